"""Save a model of every system with its answers, or check that saved models still give them.

`save` is run by a release and `check` by today's code, so only documented names are used.
"""

import argparse
import json
import sys
import warnings
from pathlib import Path

from nltk_senseval3_es import Instance, load, open_corpus, sample, train

SMALL_ENCODER = "sentence-transformers/all-MiniLM-L6-v2"
WITH_ENCODER = ["contextual", "dictionary"]
SUPERVISED = ["mfs", "sensefinder", "talp", "boosting", "maxent", "linear", "ensemble"]
SPANISH = [
    *SUPERVISED,
    *WITH_ENCODER,
    *("retraining", "lesk", "specification-marks", "relevant-domains", "pattern-nica"),
    *("ls-spa-su", "ls-spa-nosu", "ls-spa-pattern"),
]
ENGLISH = ["ls-eng-su", "ls-eng-nosu", "all-nosu"]
#: The tasks on which each system is trained.
SYSTEMS_OF_TASK = {
    "tagged": SPANISH,
    "sample": ["boosting", "ensemble", *WITH_ENCODER],
    "S2": [*SUPERVISED, "specification-marks", "ls-spa-pattern"],
    "S3": ["boosting", "talp"],
    "EN": ENGLISH,
}
# Probabilities may differ by rounding. An encoder's differ more, as processors round in 16 bits.
TOLERANCE, ENCODER_TOLERANCE = 1e-6, 0.05


def open_task(name: str, source: Path, data: Path) -> tuple[list[Instance], list[Instance], dict]:
    """Return a task's training instances, test instances and dictionary."""
    if name == "sample":
        return sample.instances()[::4], sample.instances()[1::4], sample.dictionary
    folders = {
        "tagged": source / "corpora_fixtures" / "official",
        "S2": data / "senseval2-spanish",
        "S3": data / "senseval3-spanish",
        "EN": data / "senseval3-english",
    }
    corpus = open_corpus(folders[name])
    if name == "S3":
        return corpus.instances()[::2], corpus.instances()[1::2], {}
    words = corpus.lexelts()[:: {"tagged": 1, "S2": 4, "EN": 20}[name]]
    training, test = (
        [instance for word in words for instance in corpus.instances(word=word, split=split)]
        for split in ("train", "test")
    )
    return training, test, corpus.dictionary


def record(path: Path, test: list[Instance]) -> dict:
    """Return what the model in a file knows, and its answers."""
    model = load(path)
    facts = {name: getattr(model, name) for name in ("sense_counts", "definitions", "pos", "lang")}
    answers = [[answer.sense, answer.probabilities] for answer in model.predict(test)]
    return json.loads(json.dumps({"facts": {**facts, "words": list(model)}, "answers": answers}))


def differences(saved: dict, now: dict, tolerance: float) -> list[str]:
    """Describe how a model's record has changed."""
    found = [f"{name} changed" for name, old in saved["facts"].items() if now["facts"][name] != old]
    for number, (old, new) in enumerate(zip(saved["answers"], now["answers"], strict=True)):
        (old_sense, old_chances), (new_sense, new_chances) = old, new
        same = old_sense == new_sense and old_chances.keys() == new_chances.keys()
        if not same or any(abs(p - new_chances[s]) > tolerance for s, p in old_chances.items()):
            found.append(f"answer {number} was {old}, and is {new}")
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["save", "check"])
    parser.add_argument("models", type=Path, help="the folder of saved models")
    parser.add_argument("source", type=Path, help="the release's source tree")
    parser.add_argument("data", type=Path, help="the folder of real corpora")
    args = parser.parse_args()
    warnings.simplefilter("ignore")

    records = {}
    for task, systems in SYSTEMS_OF_TASK.items():
        training, test, dictionary = open_task(task, args.source, args.data)
        for system in systems:
            path = args.models / f"{task}.{system}.wsd"
            if args.action == "save":
                options = {"resources": args.data / "wordnet-maps"}
                if system != "all-nosu":  # which answers with WordNet's own senses
                    options["dictionary"] = dictionary
                if system in WITH_ENCODER:
                    options["encoder"] = SMALL_ENCODER
                train(training, system, **options).save(path)
            records[path.stem] = record(path, test)

    answers_file = args.models / "answers.json"
    if args.action == "save":
        answers_file.write_text(json.dumps(records))
        return 0
    changed = 0
    for name, saved in json.loads(answers_file.read_text()).items():
        encoded = name.partition(".")[2] in WITH_ENCODER
        if found := differences(saved, records[name], ENCODER_TOLERANCE if encoded else TOLERANCE):
            print(f"{name}: {len(found)} differences, such as: {found[0]}")
            changed += 1
    print(f"{len(records) - changed} of {len(records)} models answer as they did")
    return 1 if changed else 0


if __name__ == "__main__":
    sys.exit(main())
