import pytest

from nltk_senseval3_es import Instance, SenseTagger, load, sample, train

spacy = pytest.importorskip("spacy")
pytest.importorskip("nltk_senseval3_es.tag.spacy_component")

TEXT = "La banda tocó.  Subió el tipo de interés."


@pytest.fixture
def nlp(tmp_path):
    rate = Instance.from_sentence("tipo de interés", "Sube el tipo de interés.", "rate")
    train([*sample.instances(), rate], dictionary=sample.dictionary).save(tmp_path / "es.wsd")
    nlp = spacy.blank("es")
    nlp.add_pipe("senseval3_es", config={"model": str(tmp_path / "es.wsd")})
    return nlp


def senses(doc):
    return [(token.text, token._.sense) for token in doc if token._.sense]


def test_tokens_get_the_taggers_senses(nlp, tmp_path):
    doc = nlp(TEXT)
    assert senses(doc) == [
        pair for pair in SenseTagger(load(tmp_path / "es.wsd")).tag(TEXT) if pair[1]
    ]
    assert [sense for _, sense in senses(doc)] == ["banda.1", "tocar.2", *["rate"] * 3]
    assert 0.5 < doc[1]._.sense_probability <= 1
    assert doc[1]._.sense_definition == sample.senses("banda.n")[0].definition
    assert doc[1]._.synset is None
    assert [senses(each) for each in nlp.pipe([TEXT, "", TEXT])] == [senses(doc), [], senses(doc)]


def test_the_pipelines_tags_win(nlp):
    assert len(senses(nlp("el partido"))) == 1
    rules = nlp.add_pipe("attribute_ruler", first=True)
    rules.add([[{"LOWER": "partido"}]], {"POS": "VERB"})
    assert senses(nlp("el partido")) == []


def test_a_saved_pipeline_holds_its_model_and_a_saved_document_its_senses(nlp, tmp_path):
    doc = nlp(TEXT)
    nlp.to_disk(tmp_path / "pipeline")
    (tmp_path / "es.wsd").unlink()
    assert senses(spacy.load(tmp_path / "pipeline")(TEXT)) == senses(doc)
    assert senses(spacy.tokens.Doc(nlp.vocab).from_bytes(doc.to_bytes())) == senses(doc)
