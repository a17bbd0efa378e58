"""Fit the WordNet tagger's space, `allwords/space.npz`. It uses no sense label.

    python scripts/fit_space.py

It needs what `senseval3-es download --no-vectors` fetches, and takes about a minute. Run
`fit_network.py` after it.
"""

from pathlib import Path

import numpy as np
from nltk.corpus import cess_esp

from nltk_senseval3_es import allwords
from nltk_senseval3_es.allwords.contexts import running_text
from nltk_senseval3_es.allwords.semcor import read_semcor
from nltk_senseval3_es.allwords.space import open_encoder, raw_vectors, unit, whole
from nltk_senseval3_es.allwords.synsets import examples_of, gloss_text
from nltk_senseval3_es.encoder import MarkedText
from nltk_senseval3_es.wordnet import reader
from nltk_senseval3_es.wordnet.lexicon import PARTS_OF_SPEECH, open_lexicon

SIZE = 256
# EAGLES tags of common nouns, main verbs, adjectives and adverbs.
CONTENT_TAGS = "nc", "vm", "aq", "rg"


def samples():
    """Yield the kind of a text's first span, that of its other spans, and some such texts."""
    english = [(s.text, [use.span for use in s.uses]) for s in read_semcor()[::10]]
    yield "english sentence", "english word", list(map(with_sentence_span, english))
    yield "foreign sentence", "foreign word", list(map(with_sentence_span, spanish_sentences()))
    synsets = [name for pos in PARTS_OF_SPEECH for name in reader.synsets(pos)]
    yield "lemmas", "gloss", list(map(gloss_text, synsets[::12]))
    examples = [MarkedText(text, [span]) for s in synsets[::20] for text, span in examples_of(s)]
    yield "example", None, examples
    common = sorted({lemma for lemma, _ in reader.tag_counts()})
    yield "english lemma", None, [whole(lemma.replace("_", " ")) for lemma in common[::8]]
    spanish = sorted(lemma for pos in PARTS_OF_SPEECH for lemma in open_lexicon("es").lemmas(pos))
    yield "foreign lemma", None, [whole(lemma) for lemma in spanish[::12] if "_" not in lemma]


def spanish_sentences():
    for sentence in list(cess_esp.tagged_sents())[::4]:
        tagged = [(form, tag) for form, tag in sentence if not form.startswith("*")]  # elided
        text, spans = running_text(form for form, _ in tagged)
        content = [tag.startswith(CONTENT_TAGS) for _, tag in tagged]
        yield text, [span for span, wanted in zip(spans, content, strict=True) if wanted]


def with_sentence_span(sentence):
    text, spans = sentence
    return MarkedText(text, [(0, len(text)), *spans])


def main():
    vectors = {}
    for first, rest, texts in samples():
        encoded = list(raw_vectors(open_encoder(), texts))
        vectors[first] = np.array([spans[0] for spans in encoded])
        if rest:
            vectors[rest] = np.concatenate([spans[1:] for spans in encoded])
    means = {kind: found.mean(axis=0) for kind, found in vectors.items()}
    kinds = "english word", "foreign word", "gloss"
    centred = np.concatenate([vectors[kind] - means[kind] for kind in kinds])
    spread = centred.std(axis=0)
    standard = unit(centred / spread)
    _, components = np.linalg.eigh(standard.T @ standard)  # the least important first
    projection = components[:, ::-1][:, :SIZE] / spread[:, None]
    path = Path(allwords.__file__).with_name("space.npz")
    np.savez(path, projection=projection.astype(np.float16), **means)
    print(f"wrote {path}")


if __name__ == "__main__":
    main()
