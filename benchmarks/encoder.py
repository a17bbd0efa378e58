"""Time the encoder against plain float32 transformers loops over the same windows."""

import os
import tempfile
import time

import numpy as np
import torch
from common import FOLDERS, argument_parser, row, seconds, table
from transformers import AutoModel, AutoTokenizer, logging

from nltk_senseval3_es.corpus import open_corpus
from nltk_senseval3_es.encoder.vectors import DEFAULT_ENCODER, Encoder, excerpt_of, hardware
from nltk_senseval3_es.encoder.windows import windows


def plain_loop(network, tokenizer, cut, size):
    """Return each target's mean in the last layer, from padded batches in the corpus's order."""
    vectors = []
    for first in range(0, len(cut), size):
        batch = cut[first : first + size]
        inputs = tokenizer.pad({"input_ids": [w.ids for w in batch]}, return_tensors="pt")
        with torch.inference_mode():
            last = network(**inputs.to(network.device)).last_hidden_state.cpu()
        vectors += [
            states[w.start : w.stop].mean(0).numpy() for states, w in zip(last, batch, strict=True)
        ]
    return np.array(vectors)


def timed(work):
    """Add the wall clock's time, which is the one that counts with threads or a GPU."""
    start = time.perf_counter()
    cpu, result = seconds(work)
    return result, time.perf_counter() - start, cpu


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--encoder", default=DEFAULT_ENCODER)
    parser.add_argument("--windows", type=int, default=300, help="drawn from SENSEVAL-2 Spanish")
    args = parser.parse_args()
    logging.set_verbosity_error()
    logging.disable_progress_bar()

    instances = open_corpus(args.data / FOLDERS["S2"]).instances(split="train")
    drawn = np.random.default_rng(0).permutation(len(instances))[: args.windows]
    excerpts = [excerpt_of(instances[index]) for index in sorted(drawn)]
    machine, encoder = hardware(), Encoder.open(args.encoder)
    tokenizer = AutoTokenizer.from_pretrained(args.encoder)
    network = AutoModel.from_pretrained(args.encoder).to(machine.device, torch.float32)
    cut = windows(tokenizer, excerpts)
    # Loading, and a first call's start-up, are left out on both sides.
    plain_loop(network, tokenizer, cut[:2], 1)
    list(encoder.encode(excerpts[:2]))

    def ours():
        return np.array([v.word[len(v.word) // 2 :] for v in encoder.vectors(excerpts)])

    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = folder
        runs = {
            "float32 loop, one window at a time": lambda: plain_loop(network, tokenizer, cut, 1),
            "float32 loop, batches of 32": lambda: plain_loop(network, tokenizer, cut, 32),
            "this package, empty cache": ours,
            "this package, cached": ours,
        }
        results = {name: timed(run) for name, run in runs.items()}

    print(
        f"{args.encoder}, {len(cut)} windows, {sum(len(w.ids) for w in cut)} subwords; "
        f"{machine.device}, {machine.precision}, {torch.get_num_threads()} threads"
    )
    table("", "seconds", "CPU seconds", "speed-up", "lowest cosine to float32")
    reference, slowest, _ = next(iter(results.values()))
    for name, (vectors, wall, cpu) in results.items():
        # Centred, because all raw vectors share a few large components.
        pair = (torch.from_numpy(each - reference.mean(axis=0)) for each in (reference, vectors))
        cosine = torch.cosine_similarity(*pair).min()
        row(name, f"{wall:.2f}", f"{cpu:.2f}", f"{slowest / wall:.1f}", f"{cosine:.4f}")


if __name__ == "__main__":
    main()
