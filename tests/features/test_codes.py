from dataclasses import replace

import pytest

from nltk_senseval3_es import Instance, WSDError
from nltk_senseval3_es.analysis import Tokens
from nltk_senseval3_es.features.codes import FIELDS, code_features, select, split_codes

SENTENCE = [
    ("Las", "el", "DA0FP0"),
    ("bandas", "banda", "NCFP000"),
    ("tocaron", "tocar", "VMIS3P0"),
    ("en", "en", "SPS00"),
    ("plazas", "plaza", "NCFP000"),
    ("y", "y", "CC"),
    ("calles", "calle", "NCFP000"),
]


def instance(rows, position):
    forms, lemmas, tags = zip(*rows, strict=True)
    tokens = Tokens(forms, lemmas, tags, [0] * len(rows), [0] * len(rows))
    return Instance.from_tokens("banda.n", tokens, position, lang="es", analysis="file")


def test_fields_of_a_sentence_worked_by_hand():
    categories = (("ANPA", "CUL"), ("IPTC", "01"), ("IPTC", "02"), ("other", "x"))
    assert code_features(replace(instance(SENTENCE, 1), categories=categories)) == {
        "target": "bandas",
        **{"word-1": "las", "word+1": "tocaron", "word+2": "en", "word+3": "plazas"},
        **{"tag-1": "DA0FP0", "tag+1": "VMIS3P0", "tag+2": "SPS00", "tag+3": "NCFP000"},
        **{"content lemma+1": "tocar", "content lemma+3": "plaza"},
        **{"content word+1": "tocaron", "content word+3": "plazas"},
        **{"lemmas-1+1": "el tocar", "lemmas+1+2": "tocar en"},
        **{"words-1+1": "las tocaron", "words+1+2": "tocaron en"},
        "nouns": {"plaza", "calle"},
        "ANPA": {"CUL"},
        "IPTC": {"01", "02"},
    }


def test_a_lone_word_has_only_its_form():
    assert code_features(instance(SENTENCE[1:2], 0)) == {"target": "bandas"}


def test_every_field_belongs_to_a_code():
    fields = set(code_features(instance(SENTENCE, 3)))
    assert fields <= {field for group in FIELDS.values() for field in group}


def test_a_capital_relaxes_the_fields_of_its_letter():
    selection = select("0dDk10")
    assert selection.plain == ("target", "governor", "nouns")
    assert selection.relaxed == ("governor",)
    assert selection.noun_percent == 10


@pytest.mark.parametrize("codes", ["", "x", "k", "k101", "0 L", "K5", "N", None, 5])
def test_bad_codes_are_refused(codes):
    with pytest.raises(WSDError, match="feature codes"):
        split_codes(codes)
