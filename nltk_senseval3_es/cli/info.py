"""Show a corpus's words, senses and splits, and all that is unlabelled or unmatched."""

import argparse

from .options import add_corpus, add_json, corpus_from, print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_corpus(parser)
    add_json(parser)


def run(args: argparse.Namespace) -> None:
    from ..corpus import format_summary, summarise

    summary = summarise(corpus_from(args))
    if args.json:
        print_json(summary)
    else:
        print(format_summary(summary))
