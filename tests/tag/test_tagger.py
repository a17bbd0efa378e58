import io
import pickle
import tracemalloc
import unicodedata
from dataclasses import replace
from itertools import islice, pairwise, repeat
from pathlib import Path
from types import SimpleNamespace

import nltk
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es import Instance, SenseTagger, open_corpus, sample, train
from nltk_senseval3_es.analysis import get_analyzer
from nltk_senseval3_es.errors import InputError, WSDWarning
from nltk_senseval3_es.model import Model
from nltk_senseval3_es.tag import NO_ANSWER, records, stream

MUSIC = "La banda tocó sus canciones en el concierto."
CRIME = "La policía detuvo al jefe de la banda de atracadores."


@pytest.fixture(scope="module")
def model():
    return train(sample.instances(), dictionary=sample.dictionary)


@pytest.fixture(scope="module")
def tagger(model):
    return SenseTagger(model)


@pytest.fixture
def seen(monkeypatch):
    """The instances that models are asked about."""
    instances, predict = [], Model.predict

    def spy(self, batch, **options):
        instances.extend(batch)
        return predict(self, batch, **options)

    monkeypatch.setattr(Model, "predict", spy)
    return instances


def senses(tagged):
    return [sense for _, sense in tagged if sense]


def test_tokens_pairs_and_raw_text_get_the_same_senses(tagger):
    expected = [("La", None), ("banda", "banda.1"), ("tocó", "tocar.2")]
    pairs = [("La", "DET"), ("banda", "NOUN"), ("tocó", "VERB")]
    assert isinstance(tagger, nltk.TaggerI)
    assert tagger.tag(["La", "banda", "tocó"]) == tagger.tag("La banda tocó") == expected
    assert tagger.tag(iter(pairs)) == list(zip(pairs, [None, "banda.1", "tocar.2"], strict=True))
    assert tagger.tag_sents(s for s in ([], "", ["y"])) == [[], [], [("y", None)]]


def test_given_tags_decide_what_is_a_target_and_stay_out_of_the_features(tagger, seen):
    assert senses(tagger.tag([("el", "DET"), ("partido", "VERB")])) == []
    assert len(senses(tagger.tag([("ha", "AUX"), ("partido", "NOUN")]))) == 1
    assert not any(seen[0].tokens.tags)


def test_a_sentence_gets_the_answer_of_its_instance(model, tagger):
    instances = [i for i in sample.instances() if i.text == i.parts[1] and not i.categories][::4]
    for instance, answer in zip(instances, model.predict(instances), strict=True):
        head = instance.tokens[instance.position].span
        for found in tagger.annotate(instance.text):
            if (found.start, found.end) == head:
                assert found.probabilities == pytest.approx(answer.probabilities)
                break
        else:
            assert instance.word.endswith(".v")  # a verb may pass for a noun or an adjective


def test_offsets_count_the_text_as_given(tagger):
    text = "\ufeff" + unicodedata.normalize("NFD", f"¿Él tocó?\r\n\r\n🎸 «BANDAS»\r\n{CRIME}")
    found = list(tagger.annotate(text))
    assert [(f.start, f.end) for f in found[:2]] == [(6, 11), (19, 25)]
    assert [text[f.start : f.end] for f in found] == ["toco\u0301", "BANDAS", "banda"]
    assert [f.form for f in found] == ["toco\u0301", "BANDAS", "banda"]
    assert (found[2].sense, found[2].definition) == (
        "banda.2",
        sample.senses("banda.n")[1].definition,
    )


def test_a_model_of_lone_sentences_sees_only_the_sentence(tagger, seen):
    assert senses(tagger.tag(f"{CRIME} {MUSIC}")) == ["banda.2", "banda.1", "tocar.2"]
    assert [instance.text for instance in seen] == [CRIME, MUSIC, MUSIC]


def test_a_model_of_longer_contexts_sees_as_much_within_the_paragraph(seen):
    context = "Uno dos tres. La <head>banda</head> vino. Fin."
    tagger = SenseTagger(train([Instance.from_sentence("banda.n", context, "a")], system="mfs"))
    text = "Era ya muy tarde ayer. Su banda huyó.\nNadie lo vio.\n \nOtra banda."
    list(tagger.annotate(text))
    list(tagger.annotate(text, by_line=True))
    assert [instance.text for instance in seen] == [
        *("muy tarde ayer. Su banda huyó.\nNadie lo", "Otra banda."),
        *("muy tarde ayer. Su banda huyó.", "Otra banda."),
    ]


PARTS = [
    MUSIC,
    CRIME,
    "ha",
    "partido",
    "el",
    "ganó",
    " ",
    " ",
    " ",
    "\n",
    "\r\n",
    ",",
    "sin fin " * 60,
]


@given(st.lists(st.sampled_from(PARTS), max_size=60), st.lists(st.integers(0, 3000)))
def test_answers_depend_neither_on_chunks_nor_on_pieces(model, tagger, parts, cuts):
    text = " ".join(parts)
    whole = list(tagger.annotate(text))
    chunks = [text[a:b] for a, b in pairwise([0, *sorted(cuts), None])]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(stream, "PIECE", 200)
        found, tagged = list(tagger.annotate(iter(chunks))), tagger.tag(text)
    assert [(f.start, f.end, f.sense) for f in found] == [(f.start, f.end, f.sense) for f in whole]
    assert [f.probability for f in found] == pytest.approx([f.probability for f in whole])
    assert [form for form, _ in tagged] == get_analyzer().analyse(text).forms
    assert senses(tagged) == [f.sense for f in whole]


def test_an_open_file_is_read(tagger):
    assert list(tagger.annotate(io.StringIO(MUSIC))) == list(tagger.annotate(MUSIC)) != []


def test_an_endless_line_is_answered_as_it_comes(tagger):
    found = list(islice(tagger.annotate(repeat("y otra banda más ")), 1500))
    assert [f.start for f in found] == list(range(7, 1500 * 17, 17))


@pytest.mark.parametrize("filler", ["y más ", "y" + " " * 200, "{0:08x}"])
def test_memory_does_not_grow_with_a_line(tagger, filler):
    def peak(chunks):
        body = ((filler * (16_000 // len(filler))).format(n) for n in range(chunks))
        tracemalloc.start()
        try:
            assert not list(tagger.annotate(body))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    peak(1)
    assert peak(20) < 1.2 * peak(5) + 50_000


def test_scores_count_only_tokens_that_have_a_sense(tagger):
    gold = [
        [("La", None), ("banda", "banda.1"), ("tocó", "tocar.1"), ("hoy", None)],
        [("La", None), ("banda", None), ("tocó", "tocar.2"), ("rock", "rock.1")],
    ]
    assert tagger.accuracy(iter(sentence) for sentence in gold) == 2 / 4
    matrix = tagger.confusion(gold)
    assert (matrix["tocar.1", "tocar.2"], matrix["rock.1", NO_ANSWER]) == (1, 1)
    assert tagger.precision(gold)["tocar.2"] == 0.5
    assert tagger.recall(gold)["banda.1"] == 1
    assert "tocar.2" in tagger.evaluate_per_tag(gold)


def test_an_unsure_answer_is_withheld(model, tagger):
    least, most = sorted(found.probability for found in tagger.annotate(MUSIC))
    careful = SenseTagger(model, min_confidence=(least + most) / 2)
    assert [found.probability for found in careful.annotate(MUSIC)] == [most]
    assert len(senses(pickle.loads(pickle.dumps(careful)).tag(MUSIC))) == 1


def test_a_word_without_a_suffix_takes_the_models_part_of_speech():
    instance = Instance.from_sentence("verde", "Un campo verde.", "color")
    text = "Los verdes aman los campos verdes."
    for pos, starts in (None, [4, 27]), ("a", [27]):
        tagger = SenseTagger(train([replace(instance, pos=pos)], system="mfs"))
        assert [found.start for found in tagger.annotate(text)] == starts


def test_another_language():
    rows = {"The banks lend money.": "money", "We fished from the river bank.": "river"}
    instances = [
        Instance.from_sentence("bank.n", text, sense, "en") for text, sense in rows.items()
    ]
    tagger = SenseTagger(train(instances, system=nltk.NaiveBayesClassifier.train))
    assert senses(tagger.tag("Banks lend money. I fished from the river bank.")) == [
        "money",
        "river",
    ]


def test_a_model_of_a_tagged_corpus_takes_tags_from_the_caller(seen):
    pairs = [("La", "DA0FS0"), ("banda", "NCFS000")]
    tokens = replace(get_analyzer().analyse("La banda"), tags=[tag for _, tag in pairs])
    instance = Instance.from_tokens("banda.n", tokens, 1, analysis="file", senses=("a",))
    tagger = SenseTagger(train([instance], system="sensefinder"))
    with pytest.warns(WSDWarning, match="same set"):
        assert senses(tagger.tag(pairs)) == ["a"]
    assert seen[0].context == pairs
    assert tagger.tag([]) == []


def test_real_terms_are_trained_and_tagged_as_one_token(seen):
    rows = {"tipo de interés": "Sube el <head>tipo de interés</head>.", "PP": "Ganó el PP."}
    tagger = SenseTagger(train([Instance.from_sentence(w, s, w) for w, s in rows.items()], "mfs"))
    text = "El pacto CiU-PP baja los tipos de\ninterés (pp. 3)."
    assert [found.form for found in tagger.annotate(text)] == ["PP", "tipos de\ninterés"]
    assert [i.tokens[i.position].form for i in seen] == ["PP", "tipos de\ninterés"]
    assert senses(tagger.tag(text)) == ["PP", *["tipo de interés"] * 3]
    assert tagger.tag(["los", "tipos_de_interés", "CiU-PP"]) == [
        *(("los", None), ("tipos_de_interés", "tipo de interés"), ("CiU-PP", "PP"))
    ]


@pytest.mark.parametrize("token", ["¿Banda", "¡Bandas", "«banda»", "banda.", "—banda", "ex-banda"])
def test_a_word_is_found_inside_a_token_that_keeps_its_marks(tagger, token):
    (first, sense), second = tagger.tag([token, "?"])
    assert (first, sense[:6], second) == (token, "banda.", ("?", None))


def test_rows_are_texts_of_their_own(tagger):
    pandas = pytest.importorskip("pandas")
    rows = pandas.Series(["Vio la banda ", None, "Nada", MUSIC])
    for table in rows, rows.to_numpy(), rows.to_frame():
        with pytest.raises(InputError, match="annotate_each"):
            list(tagger.annotate(table))
    found = list(tagger.annotate_each(rows))
    assert [[each.start for each in row] for row in found] == [[7], [], [], [3, 9]]
    assert found[3] == list(tagger.annotate(MUSIC))


def test_a_backoff_answers_the_words_that_the_first_tagger_leaves(model, tagger):
    rows = [
        ("banda.n", "La banda.", "mine"),
        ("jefe de la banda", "El <head>jefe de la banda</head>.", "boss"),
    ]
    own = train([Instance.from_sentence(*row) for row in rows], "mfs")
    both = SenseTagger(own, backoff=tagger)
    assert senses(both.tag(MUSIC)) == ["mine", "tocar.2"]
    assert [found.sense for found in both.annotate(CRIME)] == ["boss"]
    assert pickle.loads(pickle.dumps(both)).tag(MUSIC) == both.tag(MUSIC)
    unsure = SenseTagger(model, min_confidence=1, backoff=SenseTagger(own))
    assert senses(unsure.tag(MUSIC)) == ["mine"]


def test_an_unfamiliar_use_is_none_of_these(tagger, monkeypatch):
    def unfamiliar(self, instances, min_familiarity, **options):
        chances = {"banda.1": 0.9, "banda.2": 0.1}
        return [SimpleNamespace(probabilities=chances, unfamiliar=min_familiarity > 0)]

    monkeypatch.setattr(Model, "predict", unfamiliar)
    (found,) = tagger.annotate("La banda ancha")
    assert (found.sense, found.note, found.probability) == (None, "none of these", 0)
    assert records.line(found) == "3-8\tbanda\t(none of these)"
    assert senses(tagger.tag("La banda ancha")) == []
    backoff = SenseTagger(tagger.model, min_familiarity=0)
    (found,) = SenseTagger(tagger.model, backoff=backoff).annotate("La banda ancha")
    assert (found.sense, found.note) == ("banda.1", None)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda t: SenseTagger("es.wsd"), "train or load"),
        (lambda t: SenseTagger(t.model, min_confidence=2), "between 0 and 1"),
        (lambda t: SenseTagger(t.model, backoff=t.model), "must be a tagger"),
        (lambda t: list(t.annotate_each("La banda")), "several texts"),
        (lambda t: t.tag([["La", "banda", "tocó"]]), "a token or a"),
        (lambda t: t.tag_sents("La banda"), "list of sentences"),
        (lambda t: list(t.annotate(b"La banda")), "decode it"),
        (lambda t: list(t.annotate(io.BytesIO(b"La banda"))), "decode it"),
        (lambda t: t.accuracy([[("La", None)]]), "no token"),
        (lambda t: t.accuracy([("La", None), ("banda", "banda.1")]), "sentences of"),
        (lambda t: t.tag(None), "a text or its tokens"),
        (lambda t: list(t.annotate(Path("news.txt"))), "an open file"),
        (lambda t: list(t.annotate(["La", "banda", "tocó"])), "run together"),
        (lambda t: list(t.annotate(["Vio la banda", "Ganó"], by_line=True)), "run together"),
    ],
)
def test_refusals(tagger, call, message):
    with pytest.raises(InputError, match=message):
        call(tagger)


def test_a_model_gets_the_tags_of_its_own_analysis(nltk_data, seen):
    tagger = SenseTagger(train(sample.instances(word="banda.n"), "sensefinder", analysis="eagles"))
    tagger.tag_sents(["La banda tocó.", [("La", "DET"), ("banda", "NOUN"), ("tocó", "VERB")]])
    assert [instance.tokens.tags[:2] for instance in seen] == [["DA0FS0", "NCFS000"]] * 2


def test_a_list_of_lines_is_one_text(tagger):
    lines = ["Vio la banda\n", "Ganó el partido"]
    assert [found.start for found in tagger.annotate(lines)] == [7, 13, 21]


def test_a_dictionarys_links_become_synsets(nltk_data, shared):
    corpus = open_corpus(shared / "data" / "senseval2-spanish")
    options = {"dictionary": corpus.dictionary, "resources": shared / "data" / "wordnet-maps"}
    model = train(corpus.instances(word="partido", split="train"), "mfs", **options)
    (found,) = SenseTagger(model).annotate("Votó al partido.")
    assert found.definition == "Grupo de personas dedicadas a la política"
    assert found.synset.name() == "party.n.01"
    assert "partido político" in found.synonyms
