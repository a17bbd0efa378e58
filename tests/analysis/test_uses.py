from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es.analysis import get_analyzer
from nltk_senseval3_es.analysis.source import Target
from nltk_senseval3_es.analysis.targets import TargetFinder
from nltk_senseval3_es.analysis.uses import UseFinder

TARGETS = [Target("banco.n", "banco", "n"), Target("tipo de interés", "tipo de interés", None)]


def test_a_use_comes_with_its_sentence():
    text = "Nada. Ver pág. 3 del\nbanco. Fin\n\nSuben los tipos de interés del eco-banco"
    found = [
        (text[slice(*u.span)], text[slice(*u.sentence)]) for u in UseFinder(TARGETS).find(text)
    ]
    last = "Suben los tipos de interés del eco-banco"
    assert found == [
        *(("banco", "Ver pág. 3 del\nbanco."), ("tipos de interés", last), ("banco", last))
    ]


@given(st.lists(st.sampled_from(["los bancos", "tipo de", "interés", "y " * 330, "Fin.", "\n"])))
def test_skimming_finds_what_reading_everything_does(parts):
    text = " ".join(parts).replace("\n \n", "\n y \n").replace("\n \n", "\n y \n")
    tokens = get_analyzer().analyse(text)
    mentions = TargetFinder.of(TARGETS, get_analyzer()).find(tokens)
    expected = [(tokens.starts[m.first], tokens.ends[m.stop - 1]) for m in mentions]
    assert [use.span for use in UseFinder(TARGETS).find(text)] == expected
