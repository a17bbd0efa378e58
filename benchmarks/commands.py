"""Time every command and public call, on the sample and on three times the official Spanish task.

python benchmarks/commands.py [--data FOLDER] [--only commands|calls|one-word|encoder] [--scale N]

The large task has 138 words, 25,290 training and 12,585 test instances. It repeats the SENSEVAL-3
Spanish instances under new names, with a fifth of each text's words redrawn so that no two are
alike. Commands are timed by the clock, in a new process; calls in CPU seconds.

`encoder` times the commands that use a transformer, on the sample. It needs `senseval3-es download`
to have been run, and is left out unless it is asked for.
"""

import csv
import random
import tempfile
from itertools import cycle, islice
from pathlib import Path
from xml.sax.saxutils import escape

from common import FOLDERS, argument_parser, row, run_command, seconds, table

import nltk_senseval3_es as wsd
from nltk_senseval3_es.features import weighted_features

OFFICIAL = {"train": 8430, "test": 4195}


def generate(folder, instances, scale):
    """Write `scale` times the official numbers of instances, and the test split's key."""
    draw = random.Random(0)
    vocabulary = [form for i in instances for form in i.text.split()]

    def varied(text):
        words = (draw.choice(vocabulary) if draw.random() < 0.2 else w for w in text.split())
        return escape(" ".join(words))

    key = []
    for split, size in OFFICIAL.items():
        lines = ['<corpus lang="Spanish">']
        for copy in range(scale):
            for number, i in enumerate(islice(cycle(instances), size)):
                word = f"{i.lemma}{copy or ''}.{i.pos}"
                start, end = i.passage.head
                answer = f'<answer senseid="{i.senses[0]}"/>' * (split == "train")
                lines.append(
                    f'<lexelt item="{word}"><instance id="{word}.{number}">{answer}<context>'
                    f"{varied(i.text[:start])} <head>{i.text[start:end]}</head> "
                    f"{varied(i.text[end:])}</context></instance></lexelt>"
                )
                key += [f"{word} {word}.{number} {i.senses[0]}\n"] * (split == "test")
        (folder / f"{split}.xml").write_text("\n".join([*lines, "</corpus>"]), encoding="utf-8")
    (folder / "key").write_text("".join(key), encoding="utf-8")


def write_sample(folder):
    instances = wsd.sample.instances()
    wsd.write_corpus(instances[::2], folder / "train.xml")
    wsd.write_corpus(instances[1::2], folder / "test.xml", answers=False)
    wsd.write_key(instances[1::2], folder / "key")


def write_texts(folder):
    """Write the test split's contexts as plain text and as a table."""
    texts = [i.text for i in wsd.open_corpus(folder / "task" / "test.xml").instances()]
    (folder / "text").write_text("\n\n".join(texts), encoding="utf-8")
    (folder / "sentence").write_text(texts[0], encoding="utf-8")
    with (folder / "texts.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("id", "text"), *enumerate(texts)])


COMMANDS = [
    "--help",
    "info task",
    "train task -o model",
    "predict model task -o answers",
    "score answers task/key",
    "evaluate task",
    "evaluate task --system sensefinder",
    "evaluate task --system linear",
    "evaluate task --system ensemble",
    "explain model banda.n",
    "tag model text",
    "tag model texts.csv --column text -o tagged.csv",
    "suggest text --word banda.n --no-encoder -o sheet.xlsx",
    "install task --nltk-data nltk_data",
    "export task -o exported",
]
ENCODER_COMMANDS = [
    "train task --system contextual --no-estimate -o model",
    "tag model sentence",
    "tag model text",
    "suggest text --word banda.n --model model -o sheet.xlsx",
    "tag wordnet sentence",
    "tag model sentence --backoff wordnet",
    "explain wordnet banda.n 'La banda tocó anoche.'",
]


def commands(folders):
    table("command", "sample, s", "large, s", "large, peak MB")
    for command in COMMANDS:
        small, large = (run_command(command, folder) for folder in folders)
        row(f"`{command}`", f"{small.seconds:.2f}", f"{large.seconds:.1f}", f"{large.megabytes:,}")


def encoder_commands(folder):
    table("command", "seconds", "again, with its vectors cached", "peak MB")
    for command in ENCODER_COMMANDS:
        first, again = (run_command(command, folder) for _ in range(2))
        row(f"`{command}`", f"{first.seconds:.1f}", f"{again.seconds:.1f}", f"{first.megabytes:,}")


def calls(folder):
    """Return the seconds of each call. Each has what the earlier ones left in memory."""
    times = {}

    def timed(name, work):
        times[name], result = seconds(work)
        return result

    corpus = timed("open_corpus", lambda: wsd.open_corpus(folder / "task"))
    training, test = (corpus.instances(split=split) for split in OFFICIAL)
    timed("words", lambda: len(corpus.words()))
    timed("labeled_featuresets", lambda: len(wsd.labeled_featuresets(training)))
    model = timed("train", lambda: wsd.train(training))
    timed("Model.save", lambda: model.save(folder / "saved"))
    timed("load", lambda: wsd.load(folder / "saved"))
    answers = timed("Model.predict", lambda: model.predict(test))
    result = timed("evaluate", lambda: wsd.evaluate(model, test))
    timed("score", lambda: wsd.score(answers, test))
    timed("compare", lambda: wsd.compare(result, result.baseline).p_value)
    sentences = [instance.tokens.forms for instance in test]
    timed("SenseTagger.tag_sents", lambda: wsd.SenseTagger(model).tag_sents(sentences))
    texts = [instance.text for instance in test]
    timed("suggest", lambda: wsd.suggest(texts, "banda.n", encoder=False))
    timed("write_corpus", lambda: wsd.write_corpus(training, folder / "written.xml"))
    return times


def one_word(instances):
    """Time each classifier on one word with ever more examples, all of six senses."""
    sizes = 500, 5000, 50_000
    table("one word's examples", *(f"{size:,}" for size in sizes))
    few = [i for i in instances if i.lemma.startswith(("banda", "canal"))]
    examples = few + random.Random(0).sample(instances, max(sizes) - len(few))
    for learner, features in [
        (wsd.BoostingWSD, wsd.features.default_features),
        (wsd.MaxentWSD, wsd.features.default_features),
        (wsd.LinearWSD, weighted_features),
        (wsd.EnsembleWSD, lambda i: wsd.features.default_features(i) | weighted_features(i)),
    ]:
        data = [(features(i), str(sum(i.senses[0].encode()) % 6)) for i in examples]
        times = (seconds(lambda n=n, c=learner, d=data: c.train(d[:n]))[0] for n in sizes)
        row(f"`{learner.__name__}.train`", *(f"{time:.2f}" for time in times))


def main():
    parser = argument_parser(__doc__)
    parser.add_argument("--only", choices=["commands", "calls", "one-word", "encoder"])
    parser.add_argument("--scale", type=int, default=3)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folders = small, large = Path(scratch, "small"), Path(scratch, "large")
        for folder in folders:
            (folder / "task").mkdir(parents=True)
        write_sample(small / "task")
        write_texts(small)
        if args.only == "encoder":
            encoder_commands(small)
            return
        generate(large / "task", wsd.open_corpus(args.data / FOLDERS["S3"]).instances(), args.scale)
        write_texts(large)
        if args.only in (None, "commands"):
            commands(folders)
        if args.only in (None, "calls"):
            calls(small)  # imports and loads the lemmatiser
            on_small, on_large = map(calls, folders)
            table("call", "sample, s", "large, s")
            for name in on_small:
                row(f"`{name}`", f"{on_small[name]:.2f}", f"{on_large[name]:.1f}")
        if args.only in (None, "one-word"):
            one_word(wsd.open_corpus(large / "task" / "train.xml").instances())


if __name__ == "__main__":
    main()
