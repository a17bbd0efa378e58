"""Time the encoder against transformers on the same texts, and time a tagger's first answers.

With --only definitions, measure instead how well definitions stand in for labelled examples.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from common import FOLDERS, argument_parser, row, seconds, table
from transformers import AutoModel, AutoTokenizer, logging

from nltk_senseval3_es import evaluate, open_corpus, sample, train
from nltk_senseval3_es.encoder import DEFAULT_ENCODER, Encoder, MarkedText, Pool
from nltk_senseval3_es.encoder.runtimes.pytorch import has_bfloat16

# Subwords in one of transformers' batches: enough that its products run at their full speed.
BATCH = 1024
# Words in a text, and how many such texts.
LENGTHS = {"short": (8, 140), "sentence": (25, 56), "long": (80, 18)}

# Run in a new process, on Linux. Prints the times of its answers, and its memory.
TAGGER = """
import json, re, statistics, sys, time
from nltk_senseval3_es import SenseTagger, load
tagger = SenseTagger(load(sys.argv[1], device="cpu"))
(found,) = tagger.annotate("La banda tocó anoche en la plaza.")
first, times = time.time(), []
for number in range(20):
    start = time.perf_counter()
    (found,) = tagger.annotate(f"La banda del barrio tocó {number + 2} veces en la plaza mayor, "
                               "y después todos los vecinos se fueron a cenar.")
    times.append(time.perf_counter() - start)
peak = re.search(r"VmHWM:\\s+(\\d+)", open("/proc/self/status").read())[1]
print(json.dumps([first, statistics.median(times), int(peak) / 1024]))
"""


def marked_texts(instances, words, count):
    """Return `count` texts of `words` words each, with the middle word marked."""
    texts = []
    for instance in instances[:: len(instances) // (2 * count)]:
        found = instance.text.split()[:words]
        if len(found) == words:
            start = len(" ".join(found[: words // 2])) + 1
            texts.append(MarkedText(" ".join(found), [(start, start + len(found[words // 2]))]))
    return texts[:count]


def transformers_loop(network, tokenizer, texts):
    """Return each marked word's mean in the last layer, from batches of texts of like length."""
    lengths = [len(ids) for ids in tokenizer([text for text, _ in texts])["input_ids"]]
    order = np.argsort(lengths)
    vectors = np.empty((len(texts), network.config.hidden_size))
    for batch in np.array_split(order, max(sum(lengths) // BATCH, 1)):
        inputs = tokenizer(
            [texts[index].text for index in batch],
            padding=True,
            return_offsets_mapping=True,
            return_tensors="pt",
        )
        offsets = inputs.pop("offset_mapping")
        with torch.inference_mode():
            last = network(**inputs).last_hidden_state.float()
        for index, states, bounds in zip(batch, last, offsets, strict=True):
            ((start, end),) = texts[index].spans
            vectors[index] = states[(bounds[:, 0] < end) & (bounds[:, 1] > start)].mean(dim=0)
    return vectors


def mean_cosine(vectors, reference):
    """Standardised first, because all raw vectors share a few large components."""
    mean, spread = reference.mean(axis=0), reference.std(axis=0)
    pair = (torch.from_numpy((each - mean) / spread) for each in (vectors, reference))
    return torch.cosine_similarity(*pair).mean()


def time_encoding(name, instances):
    encoder = Encoder.open(name, device="cpu")
    tokenizer = AutoTokenizer.from_pretrained(name)

    def ours(texts):
        return np.concatenate(encoder.vectors(texts, [Pool((encoder.depth,))]))[:, 0]

    def loop(precision):
        network = AutoModel.from_pretrained(name).to(precision)
        return lambda texts: transformers_loop(network, tokenizer, texts)

    runs = {"transformers, float32": loop(torch.float32), "this package": ours}
    if has_bfloat16("cpu"):
        runs["transformers, bfloat16"] = loop(torch.bfloat16)

    print(f"{name}, {torch.get_num_threads()} threads")
    table("texts", "", "subwords a second", "speed-up", "in CPU time", "cosine to float32")
    for size, (words, count) in LENGTHS.items():
        texts = marked_texts(instances, words, count)
        subwords = sum(len(tokenizer(text)["input_ids"]) for text, _ in texts)
        results = {label: best_of_two(run, texts) for label, run in runs.items()}
        base_wall, base_cpu, reference = results["transformers, float32"]
        for label, (wall, cpu, vectors) in results.items():
            row(
                f"{size}, {subwords / len(texts):.0f} subwords",
                label,
                f"{subwords / wall:,.0f}",
                f"{base_wall / wall:.1f}",
                f"{base_cpu / cpu:.1f}",
                f"{mean_cosine(vectors, reference):.3f}",
            )


def best_of_two(run, texts):
    """Return the clock's time, the CPU time and the result. The first run pays for warming up."""
    timings = []
    for _ in range(2):
        start = time.perf_counter()
        cpu, result = seconds(lambda: run(texts))
        timings.append((time.perf_counter() - start, cpu))
    return *map(min, zip(*timings, strict=True)), result


def time_tagger(name):
    table("a new process", "first answer, s", "a further sentence, ms", "peak memory, MB")
    with tempfile.TemporaryDirectory() as folder:
        model = Path(folder, "banda.wsd")
        train(sample.instances(word="banda.n"), "contextual", encoder=name).save(model)
        hub = os.environ.get("HF_HOME", str(Path.home() / ".cache" / "huggingface"))
        environment = os.environ | {"XDG_CACHE_HOME": folder, "HF_HOME": hub}
        for label in "with an empty cache", "with the encoder prepared":
            for stale in Path(folder).glob("*/vectors-*"):
                stale.unlink()
            start = time.time()
            printed = subprocess.check_output(
                [sys.executable, "-c", TAGGER, model], env=environment
            )
            first, further, memory = json.loads(printed)
            row(label, f"{first - start:.1f}", f"{1000 * further:.0f}", f"{memory:.0f}")


def measure_definitions(name, corpus):
    training, test = corpus.instances(split="train"), corpus.instances(split="test")
    options = {"dictionary": corpus.dictionary, "encoder": name}
    table("dictionary", "recall")
    for label, instances in ("with definitions alone", None), ("with unlabelled text", training):
        row(label, f"{100 * evaluate(train(instances, 'dictionary', **options), test).recall:.1f}")

    examples = defaultdict(lambda: defaultdict(list))
    for instance in training:
        if len(instance.senses) == 1:
            examples[instance.word][instance.senses[0]].append(instance)
    table("examples a sense", "recall of the missing sense", "of the others", "without definitions")
    for size in 3, 10, None:
        right = defaultdict(list)
        # In each turn, every word with so many senses has one of them left out.
        for turn in range(max(map(len, examples.values()))):
            missing = {
                w: list(senses)[turn] for w, senses in examples.items() if turn < len(senses)
            }
            kept = [
                instance
                for word in missing
                for sense, group in examples[word].items()
                if sense != missing[word]
                for instance in group[:size]
            ]
            tested = [instance for instance in test if instance.word in missing]
            for unseen in True, False:
                model = train(kept, "contextual", unseen_senses=unseen, **options)
                for instance, answer in zip(tested, model.predict(tested), strict=True):
                    left_out = instance.senses == (missing[instance.word],)
                    right[left_out, unseen].append(answer.sense in instance.senses)
        columns = (True, True), (False, True), (False, False)
        row(size or "all", *(f"{100 * np.mean(right[key]):.1f}" for key in columns))


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    parser.add_argument("--only", choices=["encoding", "tagger", "definitions"])
    args = parser.parse_args()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    if args.only in (None, "encoding"):
        time_encoding(args.encoder, open_corpus(args.data / FOLDERS["S3"]).instances())
    if args.only in (None, "tagger"):
        time_tagger(args.encoder)
    if args.only == "definitions":
        measure_definitions(args.encoder, open_corpus(args.data / FOLDERS["S2"]))


if __name__ == "__main__":
    main()
