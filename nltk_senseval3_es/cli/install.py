"""Copy your distribution of the corpus into nltk_data.

Afterwards it loads like NLTK's own corpora: from nltk_senseval3_es import senseval3_es
"""

import argparse

from .options import add_json, print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("path", nargs="+", metavar="PATH", help="a folder, an archive, or files")
    parser.add_argument(
        "--nltk-data",
        metavar="FOLDER",
        help="where to install (default: NLTK_DATA, else where NLTK downloads to)",
    )
    parser.add_argument("--force", action="store_true", help="replace another installed corpus")
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..corpus import install

    folder = install(*args.path, nltk_data=args.nltk_data, force=args.force)
    if args.json:
        print_json({"folder": str(folder)})
    else:
        print(f"Installed in {folder}\nIn Python: from nltk_senseval3_es import senseval3_es")
