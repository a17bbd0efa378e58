"""Tokens, sentences, languages, and each analysis by name."""

import pickle
import sys
import unicodedata

import nltk
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es.analysis import (
    get_analyzer,
    guess_language,
    language_code,
    rough_sentence_starts,
    sentence_starts,
    tokenize,
    word_class,
)
from nltk_senseval3_es.analysis.spanish.eagles import EaglesAnalyzer, read_cess_esp
from nltk_senseval3_es.errors import InputError, MissingResourceError


@pytest.mark.parametrize(
    ("lang", "text", "tokens"),
    [
        ("es", "¡Ganó el partido.Y ya!", "¡ Ganó el partido . Y ya !"),
        ("es", "-dijo- AT&T|x «sí»...", "- dijo - AT & T | x « sí » ..."),
        ("es", "EE.UU. pagó 1.200,5 a las 10:30.", "EE.UU. pagó 1.200,5 a las 10:30 ."),
        ("es", "a_cambio_de teórico-práctico", "a_cambio_de teórico-práctico"),
        ("es", "(https://ejemplo.test/a?b=1).", "( https://ejemplo.test/a?b=1 ) ."),
        ("es", "\ufeffuno\u200bdos\xa0tres", "uno dos tres"),
        ("ca", "l'art del col·legi", "l' art del col·legi"),
        ("en", "the bank's rates don't", "the bank 's rates don't"),
        ("hi", "हिन्दी भाषा।", "हिन्दी भाषा ।"),
        ("ru", "Привет, мир", "Привет , мир"),
        ("ar", "كَتَبَ الولد؟", "كَتَبَ الولد ؟"),
        ("zh", "我用GPU。", "我 用 GPU 。"),
    ],
)
def test_tokens(lang, text, tokens):
    assert tokenize(text, lang).forms == tokens.split()


@given(
    st.text(
        st.sampled_from("añe\u0301 .,'-\n1")
        | st.characters(categories=["L", "M", "N", "P", "S", "Z"])
    )
)
def test_spans_cover_the_text_as_given(text):
    forms, starts, ends = tokenize(text)
    written = [text[start:end] for start, end in zip(starts, ends, strict=True)]
    assert "".join(written) == "".join(text.split())
    assert forms == [unicodedata.normalize("NFC", form) for form in written]


def test_soft_hyphens_and_undecodable_bytes():
    assert get_analyzer().analyse("ban\xaddas \udc80").lemmas == ["banda", "?"]


def test_a_decomposed_accent_keeps_its_lemma_and_its_offsets():
    assert get_analyzer().analyse("E\u0301l actu\u0301a")[1] == ("actúa", "actuar", None, (4, 10))


@pytest.mark.parametrize(
    ("text", "starts"),
    [
        ("", []),
        ("Sí. No", [0, 2]),
        ("«Sí.» No", [0, 4]),
        ("J. Gil y etc. vino", [0]),
        ("¡Eh!, dijo", [0]),
        ("Ver pág. 5 del art. 12 de la ley.", [0]),
        ("Vive en la Avda. Goya, núm. 3, desde el s. XX. Vino de EE. UU. ayer", [0, 17]),
        ("Quiere una col. Tiene 5. 6 no.", [0, 4, 7]),
        ('Dijo: "Ya voy." Y vino.', [0, 7]),
        ('Vino. "Ya voy." "Bien", dijo.', [0, 2, 7]),
        ('Y se fue."', [0]),
    ],
)
def test_sentences(text, starts):
    assert sentence_starts(tokenize(text).forms) == starts


def test_the_sentences_of_saved_models_stay_rough():
    assert rough_sentence_starts(tokenize('Ver pág. 5, Sr. Gil." Ya').forms) == [0, 3, 9]


@pytest.mark.parametrize(
    ("letter", "tags"),
    [
        ("N", "NCFS000 np00000 NNS PROPN"),
        ("V", "VMIP3S0 vaip3s0 VBZ MD AUX"),
        ("A", "AQ0CS0 JJR ADJ"),
        ("R", "RG RN RB ADV"),
        ("F", "Fc FP , `` -LRB- PUNCT"),
        ("S", "SPS00 IN ADP"),
        ("X", "FW RP"),
    ],
)
def test_word_classes(letter, tags):
    assert set(map(word_class, tags.split())) == {letter}


def test_languages():
    names = "sp", " ES ", "español", "Catalan", "ITALIAN", "Romanian", "baq", "Swahili", "Elvish"
    codes = list(map(language_code, names))
    assert codes == ["es", "es", "es", "ca", "it", "ro", "eu", "sw", "elvish"]
    assert get_analyzer(lang="Italian").lemma("Canali") == "canale"
    assert guess_language("el gat dorm vora la llar mentre plou") == "ca"
    assert guess_language("katua sutondoan lotan dago euria bitartean") == "und"


def test_an_unknown_language_gets_prefixes_and_says_so():
    analyzer = get_analyzer(lang="Basque")
    assert analyzer.lemma("Etxeetan") == "etxee" and "prefixes" in analyzer.description


@pytest.mark.parametrize(
    ("name", "lang"), [("freeling", "es"), ("spacy:", "es"), ("eagles", "en"), ("wordnet", "es")]
)
def test_a_wrong_name_or_language(name, lang):
    with pytest.raises(InputError, match=name):
        get_analyzer(name, lang)


def test_an_analyzer_pickles_as_its_name():
    assert pickle.loads(pickle.dumps(get_analyzer())) is get_analyzer("default", "Spanish")


def test_missing_data_is_named_with_its_command(monkeypatch, tmp_path):
    monkeypatch.setattr(nltk.data, "path", [])
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    with pytest.raises(MissingResourceError, match="cess_esp"):
        EaglesAnalyzer().analyse("banda")


def test_the_perceptron_tells_a_form_by_its_neighbours():
    noun = [("el", "el", "DA0MS0"), ("canto", "canto", "NCMS000"), (".", ".", "FP")]
    verb = [("yo", "yo", "PP1CSN00"), ("canto", "cantar", "VMIP1S0"), (".", ".", "FP")]
    analyzer = EaglesAnalyzer(texts=[noun, verb] * 100)
    tokens = analyzer.analyse("yo canto. el canto.")
    assert [token[:3] for token in tokens] == verb + noun
    assert len(analyzer.analyse("")) == 0


def test_eagles_on_held_out_files(nltk_data):
    texts = read_cess_esp()
    analyzer = EaglesAnalyzer(texts=[text for at, text in enumerate(texts) if at % 10])
    gold = [leaf for text in texts[::10] for leaf in text]
    tags = analyzer.analyse_forms([form for form, _, _ in gold]).tags
    assert sum(leaf[2] == tag for leaf, tag in zip(gold, tags, strict=True)) / len(gold) > 0.965


def test_eagles_is_cached_and_picks_lemmas_by_tag(nltk_data, monkeypatch):
    text = "El tren ha partido tras el «partido»."
    tokens = EaglesAnalyzer().analyse(text)
    assert (tokens[3][1:3], tokens[7][1:3]) == (("partir", "VMP00SM"), ("partido", "NCMS000"))
    assert tokens[6].tag == "FE"
    monkeypatch.setattr(nltk.data, "path", [])
    assert EaglesAnalyzer().analyse(text) == tokens


def test_a_words_usual_class_in_wordnet(nltk_data):
    tokens = get_analyzer("wordnet", "en").analyse("A banker ate 2 red apples quickly in Xyzzy.")
    assert " ".join(tokens.tags) == "DET NOUN VERB NUM ADJ NOUN ADV ADP PROPN PUNCT"
    assert tokens.lemmas[2:6] == ["eat", "2", "red", "apple"]


def test_a_spacy_pipeline_named_by_its_folder(tmp_path):
    nlp = pytest.importorskip("spacy").blank("es")
    rules = nlp.add_pipe("attribute_ruler")
    rules.add(
        [[{"LOWER": "ha"}, {"LOWER": "partido"}]], {"POS": "VERB", "LEMMA": "Partir"}, index=1
    )
    nlp.to_disk(tmp_path)
    analyzer = get_analyzer(f"spacy:{tmp_path}")
    tokens = analyzer.analyse("Trenes:  ha partido")
    assert (tokens[0][1:3], tokens[3]) == (("tren", None), ("partido", "partir", "VERB", (12, 19)))
    assert len(analyzer.analyse("")) == 0
    with pytest.raises(InputError, match="is for 'es'"):
        get_analyzer(f"spacy:{tmp_path}", "en").analyse("band")
    with pytest.raises(MissingResourceError, match="python -m spacy download es_absent"):
        get_analyzer("spacy:es_absent").analyse("banda")


def test_without_spacy_the_error_names_the_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(MissingResourceError, match=r"nltk-senseval3-es\[spacy\]"):
        get_analyzer("spacy:any").analyse("banda")
