import json

import lxml.html
import pytest

from nltk_senseval3_es import score
from nltk_senseval3_es.errors import InputError


@pytest.fixture
def result_of(tmp_path):
    """Score words given as (name, instances, right answers, instances of the commonest sense)."""

    def run(words):
        key, answers = [], []
        for word, total, hits, commonest in words:
            for n in range(total):
                sense = "main" if n < commonest else f"other{n % 9}"
                key.append(f"{word} {n} {sense}")
                answers.append(f"{word} {n} {sense if n < hits else 'wrong'}")
        (tmp_path / "key").write_text("\n".join(key))
        (tmp_path / "answers").write_text("\n".join(answers))
        return score(tmp_path / "answers", tmp_path / "key")

    return run


def printed(table):
    return [line.split() for line in str(table).splitlines()[2:]]


def test_the_papers_counts_give_its_overall_and_part_of_speech_figures(result_of):
    result = result_of([("v.v", 1798, 1321, 1), ("a.a", 448, 347, 1), ("n.n", 1949, 1440, 1)])
    assert printed(result.table("overall")) == [
        ["all", "4195", "4195", "3108", "100.00", "74.09", "74.09", "74.09"]
    ]
    assert printed(result.table("pos")) == [
        ["a", "448", "448", "347", "100.00", "77.46", "77.46", "77.46"],
        ["n", "1949", "1949", "1440", "100.00", "73.88", "73.88", "73.88"],
        ["v", "1798", "1798", "1321", "100.00", "73.47", "73.47", "73.47"],
    ]


def test_the_papers_counts_give_its_bands(result_of):
    totals = [635, 429, 374, 618, 523, 586, 673, 357]
    hits = [608, 394, 325, 394, 361, 390, 456, 180]
    baselines = [0.97, 0.92, 0.85, 0.75, 0.65, 0.55, 0.45, 0.3]
    words = [(f"w{t}", t, h, round(t * b)) for t, h, b in zip(totals, hits, baselines, strict=True)]
    assert [(row[0], row[-1]) for row in printed(result_of(words[::-1]).table("bands"))] == [
        *[("95", "95.75"), ("90", "91.84"), ("80", "86.90"), ("70", "63.75")],
        *[("60", "69.02"), ("50", "66.55"), ("40", "67.76"), ("0", "50.42")],
    ]


def test_the_papers_counts_give_its_best_and_worst_words(result_of):
    paper = {
        "usar.v": (130, 127, "97.69"),
        "canalizar.v": (126, 122, "96.83"),
        "autoridad.n": (132, 127, "96.21"),
        "duplicar.v": (126, 121, "96.03"),
        "hermano.n": (66, 62, "93.94"),
        "conducir.v": (66, 36, "54.55"),
        "gracia.n": (38, 19, "50.00"),
        "columna.n": (64, 31, "48.44"),
        "perder.v": (106, 50, "47.17"),
        "letra.n": (114, 50, "43.86"),
    }
    words = [(word, total, hits, 1) for word, (total, hits, _) in sorted(paper.items())]
    table = result_of([("middle.n", 10, 7, 1), *words]).table("extremes")
    assert [(row[0], row[-1]) for row in printed(table)] == [(w, r[2]) for w, r in paper.items()]


def test_a_band_includes_its_lower_edge(result_of):
    table = result_of([(f"w{n}", 20, 0, n) for n in (20, 19, 14, 8, 7)]).table("bands")
    assert [(row["band"], row["total"]) for row in table.records()] == [
        *[("95 to 100", 40), ("70 to 80", 20), ("40 to 50", 20), ("0 to 40", 20)]
    ]


def test_words_confusions_and_errors_of_an_answer_file(result_of):
    result = result_of([("banda.n", 4, 1, 3)])
    assert result.table("words").records() == [
        {"word": "banda.n", "pos": "n", "senses": 2, "test": 4}
    ]
    assert result.table("confusions").rows == [
        ("banda.n", "main", "wrong", 2),
        ("banda.n", "other3", "wrong", 1),
    ]
    assert [row["id"] for row in result.table("errors").records()] == ["1", "2", "3"]
    matrix = result.confusion_matrix("banda")
    assert (matrix["main", "main"], matrix["main", "wrong"], matrix["wrong", "main"]) == (1, 2, 0)
    assert json.loads(result.format("json", ["pos"]))["tables"]["pos"][0]["recall"] == 0.25
    assert len(lxml.html.fromstring(result._repr_html_()).findall(".//table")) == 2


def test_unknown_names_list_the_known(result_of):
    result = result_of([("banda.n", 4, 1, 3)])
    for call, known in [
        (result.table, "bands"),
        (result.format, "latex"),
        (result.errors, "banda"),
    ]:
        with pytest.raises(InputError, match=known):
            call("nothing")
