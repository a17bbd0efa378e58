"""Fetch the NLTK data and the encoder that `tag wordnet` needs.

It then computes the vectors of WordNet's senses, which takes some minutes. You may interrupt that
and go on later: a text computes whatever it finds missing.
"""

import argparse

from . import options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lang", default="es", help="the language of your texts (default: es)")
    parser.add_argument(
        "--no-vectors",
        action="store_true",
        help="leave the vectors of the senses to be computed when a text first needs them",
    )
    parser.add_argument(
        "--nltk-data",
        metavar="FOLDER",
        help="where to put the data (default: NLTK_DATA, else where NLTK downloads to)",
    )
    parser.add_argument("--index", metavar="URL", help="a mirror's index of NLTK data")
    options.add_device(parser)


def run(args: argparse.Namespace) -> None:
    from ..allwords.disambiguator import open_disambiguator
    from ..allwords.download import fetch_encoder, fetch_packages
    from ..analysis import content, language_code

    lang, device = language_code(args.lang), args.device or "auto"
    fetch_packages(lang, options.tell, args.index, args.nltk_data)
    disambiguator = open_disambiguator(lang, device)
    fetch_encoder(disambiguator.space.encoder, options.tell)
    options.tell("Preparing the cache. If you interrupt this, the tagger still works.")
    content.prepare(lang)
    disambiguator.prepare(everything=not args.no_vectors)
    flag = "" if lang == "es" else f" --lang {lang}"
    print(f"Ready. Tag a text with: senseval3-es tag wordnet TEXT_FILE{flag}")
