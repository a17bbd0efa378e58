"""What a corpus holds, in figures."""

from collections import Counter
from typing import Any

from ...layout import Column, Table, thousands, visible
from ..names import first_few
from .base import BaseCorpus


def summarise(corpus: BaseCorpus) -> dict[str, Any]:
    """Return the counts of a corpus's words, splits and senses, as plain data.

    >>> from nltk_senseval3_es import sample
    >>> summary = summarise(sample)
    >>> summary["words"], list(summary["splits"]), summary["unlabelled"]
    (6, ['train'], 0)
    """
    instances = corpus.instances()
    sizes = Counter((instance.word, instance.split) for instance in instances)
    blank = Counter(instance.word for instance in instances if not instance.senses)
    # A sense that only the dictionary has is listed with a count of 0.
    senses: dict[str, Counter[str]] = {
        word: Counter({sense.id: 0 for sense in corpus.dictionary.get(word, ()) if sense.used})
        for word in dict.fromkeys([*corpus.lexelts(), *(word for word, _ in sizes)])
    }
    for instance in instances:
        senses[instance.word].update(instance.senses)
    defined = {
        (word, _plain(sense.id)) for word in senses for sense in corpus.dictionary.get(word, ())
    }
    return {
        "words": len(senses),
        "instances": len(instances),
        "labelled": len(instances) - blank.total(),
        "unlabelled": blank.total(),
        "unmatched": corpus.contents.unmatched,
        "senses": sum(map(len, senses.values())),
        "lang": corpus.lang,
        "analyses": sorted({instance.analysis for instance in instances}),
        "splits": dict(Counter(instance.split for instance in instances)),
        "files": {file.name: file.kind for file in corpus.files if file.kind},
        "by_word": {
            word: {
                "splits": {split: sizes[word, split] for split in corpus.splits()},
                "unlabelled": blank[word],
                "senses": dict(counts.most_common()),
            }
            for word, counts in senses.items()
        },
        "undefined": [
            [word, sense]
            for word, counts in senses.items()
            for sense in counts
            if corpus.dictionary and (word, _plain(sense)) not in defined
        ],
        "notes": corpus.notes,
    }


def format_summary(summary: dict[str, Any]) -> str:
    """Return a summary as a table of words between a few lines of totals."""
    columns = [
        Column("word", "word"),
        *(Column(split, split, thousands) for split in summary["splits"]),
        Column("senses", "senses, with their instances"),
    ]
    rows = []
    for word, entry in summary["by_word"].items():
        senses = [f"{sense} ({count:,})" for sense, count in entry["senses"].items()]
        if entry["unlabelled"]:
            senses.append(f"no sense ({entry['unlabelled']:,})")
        rows.append([word, *(entry["splits"][s] for s in summary["splits"]), ", ".join(senses)])
    rows.append(["all", *summary["splits"].values(), ""])
    facts = {
        "words": f"{summary['words']:,}, with {summary['senses']:,} senses",
        "instances": f"{summary['instances']:,}: {summary['labelled']:,} labelled, "
        f"{summary['unlabelled']:,} unlabelled",
        "language": summary["lang"],
        "analysis": ", ".join(summary["analyses"]),
        "files": first_few([f"{name} ({kind})" for name, kind in summary["files"].items()]),
    }
    if "key" in summary["files"].values():
        facts["unmatched"] = f"{summary['unmatched']:,} entries of the key name no instance"
    if summary["undefined"]:
        names = first_few([" ".join(pair) for pair in summary["undefined"]])
        facts["undefined"] = (
            f"{len(summary['undefined']):,} senses are not in the dictionary: {names}"
        )
    lines = [visible(f"{name:<9}  {fact}") for name, fact in facts.items() if fact]
    return "\n".join([str(Table("", columns, rows)), "", *lines])


def _plain(sense: str) -> str:
    """Write a satellite adjective's synset as keys do, which is with an "a"."""
    return f"{sense[:-1]}a" if sense.startswith("wn:") and sense.endswith("s") else sense
