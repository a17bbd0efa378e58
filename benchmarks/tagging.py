"""How well the tagger finds its words, how fast it is, and how much memory a pipe takes."""

import os
import tempfile
from collections import Counter
from pathlib import Path

import nltk
from common import FOLDERS, argument_parser, row, run_command, seconds, table

from nltk_senseval3_es import SenseTagger, load, open_corpus, train
from nltk_senseval3_es.analysis import get_analyzer, joined, sentence_starts, tokenize
from nltk_senseval3_es.analysis.content import ContentFinder
from nltk_senseval3_es.analysis.content.spanish import SpanishClasses
from nltk_senseval3_es.analysis.source import Target
from nltk_senseval3_es.analysis.spanish.eagles import EaglesAnalyzer, read_cess_esp
from nltk_senseval3_es.analysis.targets import TargetFinder
from nltk_senseval3_es.corpus import split_word


def by_lemma(words):
    lemmas = {split_word(word)[0]: word for word in words}
    return lambda tokens: [(n, lemmas[x]) for n, x in enumerate(tokens.lemmas) if x in lemmas]


def by_finder(words):
    finder = TargetFinder.of([Target(word, *split_word(word)) for word in words], get_analyzer())
    return lambda tokens: [(found.first, found.target.word) for found in finder.find(tokens)]


def gold_word(lemma, tag):
    return f"{lemma}.{tag[0]}".lower()


def scores(find, words, files):
    """Return the number of gold targets, precision and recall, on the treebank's own tokens."""
    right = found = total = 0
    for leaves in files:
        gold = {(n, w) for n, leaf in enumerate(leaves) if (w := gold_word(*leaf[1:])) in words}
        answers = set(find(get_analyzer().analyse_forms([form for form, _, _ in leaves])))
        right, found, total = right + len(gold & answers), found + len(answers), total + len(gold)
    return f"{total:,}", f"{100 * right / found:.1f}", f"{100 * right / total:.1f}"


def common_words(files, pos):
    """Return the words seen five times, less auxiliaries, names, ordinals and participles."""
    counts = Counter(
        gold_word(lemma, tag)
        for leaves in files
        for _, lemma, tag in leaves
        if tag[:2] == {"n": "NC", "v": "VM", "a": "AQ"}[pos] and lemma.isalpha()
        if not (pos == "a" and tag.endswith("P"))
    )
    return {word for word, count in counts.items() if count >= 5}


def finding(words, files):
    # The rules were written on the even-numbered files.
    development, held_out = files[::2], files[1::2]
    rows = [("the task's 46, development half", set(words), development)]
    rows += [("the task's 46, held-out half", set(words), held_out)]
    for pos, name in {"v": "verbs", "n": "nouns", "a": "adjectives"}.items():
        common = common_words(held_out, pos)
        rows += [(f"{len(common):,} common {name}, held-out half", common, held_out)]
    table("words", "targets", "precision", "recall", "lemmas alone: precision", "recall")
    for name, chosen, half in rows:
        _, *plain = scores(by_lemma(sorted(chosen)), chosen, half)
        row(name, *scores(by_finder(sorted(chosen)), chosen, half), *plain)


def content_words(files):
    """Measure lemma and class from raw text, with a tagger that has seen only the other half."""
    lookup = load("wordnet").lookup
    finder = ContentFinder(lookup, "es", SpanishClasses(lookup, EaglesAnalyzer(texts=files[::2])))
    counts = Counter()
    for leaves in files[1::2]:
        gold = joined([form.replace("_", " ") for form, _, _ in leaves])
        by_span = dict(zip(zip(gold.starts, gold.ends, strict=True), leaves, strict=True))
        tokens = tokenize(" ".join(gold.forms))
        for found in finder.find(tokens):
            leaf = by_span.get((tokens.starts[found.first], tokens.ends[found.stop - 1]))
            if leaf is None:  # the treebank joins other multiwords than WordNet does
                counts["without a gold token"] += 1
                continue
            listed = found.target in lookup(found.target.lemma.lower().split()[0])
            for kind in ["all", "listed in WordNet"][: 1 + listed]:
                counts[kind] += 1
                counts[kind, "right"] += is_right(found, *leaf[1:])
    table("content words of the held-out half", "words", "lemma and class right")
    for kind in "listed in WordNet", "all":
        row(kind, f"{counts[kind]:,}", f"{100 * counts[kind, 'right'] / counts[kind]:.1f}")
    row("without a gold token", f"{counts['without a gold token']:,}", "")


def is_right(found, lemma, tag):
    """The treebank writes most pronominal verbs without their se, so either form is right."""
    lemmas = [found.target.lemma, found.plain if found.target.pos == "v" else None]
    same_lemma = lemma.replace("_", " ").lower() in [each.lower() for each in lemmas if each]
    return same_lemma and found.target.pos == tag[0].lower()


def speed(model, text):
    forms = tokenize(text).forms
    starts = sentence_starts(forms)
    sentences = [forms[a:b] for a, b in zip(starts, [*starts[1:], None], strict=True)]
    tagger = SenseTagger(model)
    calls = {
        "`annotate`, raw text, first time": lambda: list(tagger.annotate(text)),
        "`annotate`, raw text, again": lambda: list(tagger.annotate(text)),
        "`tag_sents`": lambda: tagger.tag_sents(sentences),
        "`tag`, a sentence a call": lambda: list(map(tagger.tag, sentences)),
    }
    tagger.tag("La banda tocó.")  # loads the lexicon
    table(f"{len(forms):,} tokens", "tokens a second")
    for name, call in calls.items():
        row(name, f"{len(forms) / seconds(call)[0]:,.0f}")


def pipes(model, text, repeats):
    size, line = len(tokenize(text).forms), text.replace("\n", " ")
    texts = {
        "one sentence": ("La banda tocó.", 4),
        "paragraphs": (text, size),
        f"paragraphs, {repeats} times over": (text * repeats, size * repeats),
        f"one line, {repeats} times over": (line * repeats, size * repeats),
    }
    table("piped to `tag`", "tokens", "CPU seconds", "tokens a second", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        model.save(Path(folder) / "es.wsd")
        for name, (piped, tokens) in texts.items():
            _, cpu, megabytes = run_command("tag es.wsd", folder, piped=piped)
            rate = f"{tokens / cpu:,.0f}" if tokens > 4 else ""
            row(name, f"{tokens:,}", f"{cpu:.1f}", rate, megabytes)


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--repeats", type=int, default=10, help="of the text, on the long pipes")
    args = parser.parse_args()
    nltk.data.path.insert(0, str((args.data / "nltk_data").resolve()))
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

    corpus = open_corpus(args.data / FOLDERS["S3"])
    model = train(corpus.instances(), system="boosting")
    news = nltk.corpus.conll2002.sents(["esp.train", "esp.testa", "esp.testb"])
    text = "".join(" ".join(s) + (" " if n % 5 else "\n\n") for n, s in enumerate(news, 1))
    speed(model, text)
    pipes(model, text, args.repeats)
    files = read_cess_esp()
    finding(corpus.lexelts(), files)
    content_words(files)


if __name__ == "__main__":
    main()
