"""Measure the WordNet tagger: its accuracy beside two baselines, and its speed.

Run `senseval3-es download` first. The speeds are by the clock, so they need an idle machine.
"""

import tempfile
from itertools import groupby

import numpy as np
from common import argument_parser, row, run_command, table
from nltk.corpus import conll2002
from nltk.wsd import lesk

from nltk_senseval3_es import SenseTagger, load, open_corpus, train
from nltk_senseval3_es.allwords.contexts import running_text
from nltk_senseval3_es.wordnet.lexicon import open_lexicon
from nltk_senseval3_es.wordnet.names import find_synset, nltk_synset

SPANISH = "semeval-spanish-all-words"
TASKS = {
    "ES13": f"{SPANISH}/semeval2013-es",
    "ES15": f"{SPANISH}/semeval2015-es",
    "EN-AW": "senseval3-english-all-words/senseval3",
}
SENTENCE = "Dejé el dinero en el banco y me senté en un banco del parque.\n"


def system_answers(instances, dictionary):
    answers = train(instances, "wordnet", dictionary=dictionary).predict(instances)
    return [(a.sense and find_synset(a.sense), a.probability) for a in answers]


def raw_text_answers(instances):
    """Tag each document's plain text, and answer a target with whatever was found over it."""
    tagger = SenseTagger(load("wordnet", lang=instances[0].lang))
    for document, group in groupby(instances, key=lambda instance: instance.document):
        text, spans = running_text(document.spans.forms)
        at = {
            place: found
            for found in tagger.annotate(text)
            for place in range(found.start, found.end)
        }
        for instance in group:
            found = at.get(spans[instance.document_position][0])
            yield (find_synset(found.sense), found.probability) if found else (None, 0)


def baseline_answers(instances, dictionary):
    """Return the commonest synsets, and those of `nltk.wsd.lesk`, from the same candidates."""
    lexicon, commonest, overlapping = open_lexicon(instances[0].lang), [], []
    for instance in instances:
        given = [find_synset(sense.id) for sense in (dictionary or {}).get(instance.word, ())]
        synsets = given or lexicon.synsets(instance.lemma, instance.pos)
        commonest.append((lexicon.commonest(instance.lemma, instance.pos, synsets), 0))
        sentence = [instance.tokens.forms[index] for index in instance.sentence]
        best = lesk(sentence, instance.lemma, synsets=list(map(nltk_synset, synsets)))
        overlapping.append((best and find_synset(best.name()), 0))
    return commonest, overlapping


def scores(instances, answers):
    """Return F1, and the gap between probability and accuracy, averaged over ten bins."""
    judged = [
        (synset in map(find_synset, instance.senses), probability)
        for instance, (synset, probability) in zip(instances, answers, strict=True)
        if synset
    ]
    right, probabilities = np.array(judged).T
    gaps = np.bincount(np.minimum(probabilities * 10, 9).astype(int), right - probabilities)
    f1 = 2 * right.sum() / (len(right) + len(instances))
    return f"{100 * f1:.1f}", f"{np.abs(gaps).sum() / len(right):.3f}"


def accuracy(data):
    table("task", "candidates", "F1", "calibration error", "commonest", "nltk.wsd.lesk")
    for name, stem in TASKS.items():
        inventory = data / SPANISH / "inventory.es.txt" if name != "EN-AW" else None
        corpus = open_corpus(
            data / f"{stem}.data.xml", key=data / f"{stem}.gold.key.txt", dictionary=inventory
        )
        instances = [instance for instance in corpus.instances() if instance.senses]
        official = {"official": corpus.dictionary} if inventory else {}
        for candidates, dictionary in (official | {"NLTK's": None}).items():
            baselines = [scores(instances, b)[0] for b in baseline_answers(instances, dictionary)]
            row(
                name,
                candidates,
                *scores(instances, system_answers(instances, dictionary)),
                *baselines,
            )
        row(name, "NLTK's, from raw text", *scores(instances, raw_text_answers(instances)), "", "")


def speed(tokens):
    table("case", "seconds", "tokens a second", "peak MB")
    with tempfile.TemporaryDirectory() as folder:
        run_command("download --no-vectors", cache=folder)
        seconds, _, memory = run_command("tag wordnet", piped=SENTENCE, cache=folder)
        row("one sentence, after download --no-vectors", f"{seconds:.1f}", "", memory)
    seconds, _, memory = min(run_command("tag wordnet", piped=SENTENCE) for _ in range(3))
    row("one sentence, after download", f"{seconds:.1f}", "", memory)
    words = conll2002.words("esp.train")
    for count in tokens // 10, tokens:
        text = running_text(words[:count])[0]
        seconds, _, memory = run_command("tag wordnet", piped=text)
        row(f"{count:,} tokens of news", f"{seconds:.1f}", round(count / seconds), memory)


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=["accuracy", "speed"])
    parser.add_argument("--tokens", type=int, default=100_000, help="the length of the long text")
    args = parser.parse_args()
    if args.only != "accuracy":
        speed(args.tokens)
    if args.only != "speed":
        accuracy(args.data)


if __name__ == "__main__":
    main()
