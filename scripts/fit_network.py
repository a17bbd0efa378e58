"""Fit the WordNet tagger's network, `allwords/network.npz`, on SemCor.

    python scripts/fit_network.py [--check]

It needs PyTorch and what `senseval3-es download` fetches, and takes about 15 minutes on two cores.
With `--check` it writes nothing, and reports the accuracy on genres that it did not learn from.

SemCor is English, so it cannot show how far to trust another language's wordnet. Therefore the
network also learns from a mixed copy, in which some words are replaced by Spanish synonyms of
their synset ("he put it in the banco"), and must be found among the Spanish word's candidates.
It meets those once as the wordnet gives them, and once as a user's dictionary would.
"""

import argparse
import random
import zlib
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from nltk.corpus import cess_esp

from nltk_senseval3_es import allwords
from nltk_senseval3_es.allwords.candidates import CandidateFinder, Word
from nltk_senseval3_es.allwords.contexts import Sentence, read_contexts
from nltk_senseval3_es.allwords.network import features, sense_views, with_margins
from nltk_senseval3_es.allwords.semcor import TaggedSentence, Use, read_semcor
from nltk_senseval3_es.allwords.space import ENCODER, REVISION, open_space, packed
from nltk_senseval3_es.allwords.synsets import SynsetVectors
from nltk_senseval3_es.allwords.translations import Translator
from nltk_senseval3_es.analysis import get_analyzer
from nltk_senseval3_es.encoder import Encoder, MarkedText
from nltk_senseval3_es.wordnet import reader
from nltk_senseval3_es.wordnet.lexicon import Lexicon, open_lexicon

# The genres of the Brown corpus, in four folds. A fold's words are scored with the counts and the
# uses of the other three, since the user's text will not be like SemCor either.
FOLDS = "abcdh", "efg", "j", "klmnpr"
REPLACED = 0.3
# The Spanish wordnets lack the right sense for this share of SENSEVAL-2's training instances.
FORGOTTEN = 0.12
# Guessing finds a pair that was hidden more easily than one which those instances show to be
# missing. So a use counts for less if a guess found its sense, and for more if none did.
GUESSED_WEIGHT, MISSING_WEIGHT = 0.5, 3.0
# The share of documents that are read a sentence at a time, as a user's short texts will be.
READ_BY_SENTENCE = 0.3
HIDDEN, EPOCHS, BATCH = 48, 4, 256


class Example(NamedTuple):
    rows: np.ndarray  # (n_candidates, n_features)
    answer: int | None
    weight: float


class CachingEncoder(Encoder):
    """Each fold reads most of SemCor again."""

    def vectors(self, texts, pools, **options):
        return super().vectors(texts, pools, cached=True, **options)


class ForgetfulLexicon(Lexicon):
    """Lacks some pairs of lemma and synset, so that the network meets words with a gap."""

    def synsets(self, lemma, pos):
        return [synset for synset in super().synsets(lemma, pos) if remembered(lemma, synset)]

    def synonyms(self, synset):
        return tuple(lemma for lemma in super().synonyms(synset) if remembered(lemma, synset))


def remembered(lemma, synset):
    return zlib.crc32(f"{reader.entry(lemma)}{synset}".encode()) % 1000 >= 1000 * FORGOTTEN


def fold_of(sentence):
    genre = sentence.document.partition("br-")[2][0]
    return next(fold for fold, genres in enumerate(FOLDS) if genre in genres)


def mixed_copy(sentences):
    """Replace words by Spanish ones, the same throughout a document. Only those stay tagged."""
    lexicon, lemma_of = open_lexicon("es"), get_analyzer("default", "es").lemma
    forms = defaultdict(list)
    for form, tag in cess_esp.tagged_words():
        forms[lemma_of(form.lower()), tag[0]].append(form.lower())
    draws = random.Random(0)

    def likelihood(spanish, use):
        """A common word that shares many senses with the English one is its usual translation."""
        pos = use.synset[-1]
        senses = set(lexicon.synsets(spanish, pos))
        shared = len(senses.intersection(reader.english_synsets(use.lemma, pos)))
        frequency = (len(forms[spanish, pos]) + 0.2) / len(senses)
        return frequency * shared**1.5 * len(lexicon.listed_by(spanish, use.synset))

    def translation(use):
        synonyms = list(map(reader.entry, lexicon.synonyms(use.synset)))
        if synonyms and draws.random() < REPLACED:
            return draws.choices(synonyms, [likelihood(word, use) for word in synonyms])[0]
        return None

    chosen = {}
    for document, english, uses in sentences:
        text, copied, replaced = "", 0, []
        for use in uses:
            key = document, use.lemma, use.synset
            if key not in chosen:
                chosen[key] = translation(use)
            if lemma := chosen[key]:
                form = draws.choice(forms[lemma, use.synset[-1]] or [lemma]).replace("_", " ")
                text += english[copied : use.span[0]]
                replaced.append(Use((len(text), len(text) + len(form)), lemma, use.synset))
                text, copied = text + form, use.span[1]
        yield TaggedSentence(document, text + english[copied:], replaced)


def uses_of(space, sentences):
    """Return each use's word, right synset and context."""
    draws, documents = random.Random(0), []
    for _, group in groupby(sentences, key=lambda sentence: sentence.document):
        marked = [
            Sentence(text, [use.span for use in uses], [use.lemma for use in uses])
            for _, text, uses in group
        ]
        documents += [[each] for each in marked] if draws.random() < READ_BY_SENTENCE else [marked]
    contexts = [context for found in read_contexts(space, documents, "en") for context in found]
    uses = [use for sentence in sentences for use in sentence.uses]
    return [
        (Word(use.lemma, use.synset[-1]), use.synset, context)
        for use, context in zip(uses, contexts, strict=True)
    ]


def examples_of(uses, finder, synsets, categories):
    """Yield an example for each (word, right synset, context)."""
    by_word = defaultdict(list)
    for word, right, context in uses:
        by_word[word].append((right, context))
    found = finder.find(list(by_word))
    views = synsets.views(synset for candidates in found for synset in candidates.synsets)
    for candidates, group in zip(found, by_word.values(), strict=True):
        names, senses = candidates.synsets, sense_views(candidates, views, categories)
        rows = with_margins(features(candidates, senses, [context for _, context in group]))
        for (right, _), own_rows in zip(group, rows, strict=True):
            if right not in names:
                yield Example(own_rows, None, MISSING_WEIGHT)
            else:
                weight = 1.0 if right in candidates.listed else GUESSED_WEIGHT
                yield Example(own_rows, names.index(right), weight)


def with_dictionary(uses, finder):
    """Give each word its candidates, as a user's dictionary may: all its senses and a few more."""
    words = list(dict.fromkeys(word for word, _, _ in uses))
    draws, given = random.Random(0), {}
    for word, guessed in zip(words, finder.find(words), strict=True):
        own = open_lexicon("es").synsets(word.lemma, word.pos)
        others = [name for name in guessed.synsets if name not in own and draws.random() < 0.5]
        given[word] = word._replace(among=(*own, *others))
    return [(given[word], right, context) for word, right, context in uses]


def category_means(space, sentences):
    tagged = [sentence for sentence in sentences if sentence.uses]
    texts = [MarkedText(text, [use.span for use in uses]) for _, text, uses in tagged]
    sums = np.zeros((45, space.size))
    for sentence, vectors in zip(tagged, space.vectors(texts, "english word"), strict=True):
        np.add.at(sums, [reader.category(use.synset) for use in sentence.uses], vectors)
    return packed(sums)


def all_examples(space):
    """Return the categories' vectors, and each fold's examples of each kind."""
    semcor = read_semcor()
    complete = [sentence for sentence in semcor if not sentence.document.startswith("brownv")]
    mixed, categories = list(mixed_copy(complete)), category_means(space, complete)
    some_documents = set(sorted({sentence.document for sentence in complete})[::4])
    english = [sentence for sentence in complete if sentence.document in some_documents]
    translator, forgetful = Translator(space), ForgetfulLexicon("es")
    # Spanish words are centred as such, even in an English sentence.
    mixed_space = replace(space, means=space.means | {"english word": space.means["foreign word"]})
    folds = []
    for fold, genres in enumerate(FOLDS):
        others = [sentence for sentence in semcor if fold_of(sentence) != fold]
        counts = Counter((use.lemma, use.synset) for sentence in others for use in sentence.uses)
        synsets = SynsetVectors(space, lambda others=others: others, f"without-{genres}")
        in_english = CandidateFinder(open_lexicon("en"), translator, counts)
        in_spanish = CandidateFinder(forgetful, translator, counts)
        english_uses = uses_of(space, [s for s in english if fold_of(s) == fold])
        mixed_uses = uses_of(mixed_space, [s for s in mixed if fold_of(s) == fold])
        kinds = {
            "English": (english_uses, in_english),
            "mixed": (mixed_uses, in_spanish),
            "mixed, with a dictionary": (with_dictionary(mixed_uses[::2], in_spanish), in_spanish),
        }
        folds.append(
            {name: list(examples_of(*kind, synsets, categories)) for name, kind in kinds.items()}
        )
        print(f"read the genres {genres}", flush=True)
    return categories, folds


def fit(examples):
    """Return the network's weights, which maximise the likelihood of the right candidates."""
    torch.manual_seed(0)
    some = np.concatenate([example.rows for example in examples[::10]])
    mean, spread = some.mean(axis=0), some.std(axis=0) + 0.05
    first, last = torch.nn.Linear(len(mean), HIDDEN), torch.nn.Linear(HIDDEN, 1)
    network = torch.nn.Sequential(first, torch.nn.ReLU(), last)
    order = np.concatenate([torch.randperm(len(examples)) for _ in range(EPOCHS)])
    batches = np.array_split(order, len(order) // BATCH)
    optimiser = torch.optim.AdamW(network.parameters(), lr=0.008, weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0, len(batches))
    for indexes in batches:
        batch = [examples[index] for index in indexes]
        rows = (np.concatenate([example.rows for example in batch]) - mean) / spread
        optimiser.zero_grad()
        loss(network(torch.from_numpy(rows))[:, 0], batch).backward()
        optimiser.step()
        schedule.step()
    # The standardising of the features is folded into the first layer.
    hidden = first.weight.detach().numpy().T / spread[:, None]
    return {
        "hidden": hidden,
        "hidden_bias": first.bias.detach().numpy() - mean @ hidden,
        "output": last.weight.detach().numpy()[0],
        "output_bias": last.bias.detach().numpy(),
    }


def loss(scores, batch):
    """Return the cross-entropy, where the first column is "none of them", with a score of 0."""
    sizes = torch.tensor([len(example.rows) for example in batch])
    filled = torch.arange(sizes.max()) < sizes[:, None]
    table = torch.full(filled.shape, -torch.inf).masked_scatter(filled, scores)
    answers = torch.tensor([0 if e.answer is None else e.answer + 1 for e in batch])
    losses = torch.nn.functional.cross_entropy(
        torch.nn.functional.pad(table, (1, 0)), answers, reduction="none"
    )
    return (losses * torch.tensor([example.weight for example in batch])).mean()


def accuracy(weights, examples):
    def best(rows):
        active = np.maximum(rows @ weights["hidden"] + weights["hidden_bias"], 0)
        return (active @ weights["output"]).argmax()

    return np.mean([best(example.rows) == example.answer for example in examples])


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--check", action="store_true", help="only report held-out accuracy")
    check = parser.parse_args().check
    categories, folds = all_examples(
        replace(open_space(), encoder=CachingEncoder(ENCODER, REVISION))
    )
    held_out = folds.pop(1) if check else {}
    weights = fit([example for fold in folds for found in fold.values() for example in found])
    for name, examples in held_out.items():
        print(f"{name}: {100 * accuracy(weights, examples):.1f}% right")
    if not check:
        path = Path(allwords.__file__).with_name("network.npz")
        np.savez(path, categories=categories, **weights)
        print(f"wrote {path}")


if __name__ == "__main__":
    main()
