"""Our reading of WordNet against NLTK's, and the files of the resources folder."""

import math

import nltk
import pytest
from nltk.corpus.reader import WordNetCorpusReader
from nltk.corpus.util import LazyCorpusLoader

from nltk_senseval3_es.corpus import Sense, read_dictionary
from nltk_senseval3_es.errors import InputError, MissingResourceError, WSDWarning
from nltk_senseval3_es.knowledge.domains import noun_domains
from nltk_senseval3_es.knowledge.senses import noun_links, synset_links, wordnet_senses
from nltk_senseval3_es.wordnet import reader as wordnet
from nltk_senseval3_es.wordnet.domain_groups import grouped
from nltk_senseval3_es.wordnet.resources import DOMAINS, read_domains, read_offset_map


def named(synsets):
    return sorted(wordnet.synset_name(f"{s.offset():08}", s.pos()) for s in synsets)


@pytest.mark.filterwarnings("ignore:The multilingual functions")
def test_wordnet_is_read_as_nltk_reads_it(nltk_data):
    class English(WordNetCorpusReader):
        def map_wn(self, version="wordnet"):
            return None  # spares seconds of work for other languages

    reference = LazyCorpusLoader("wordnet", English, None)
    assert sum(len(wordnet.synsets(pos)) for pos in "nvar") == 117_659
    for pos in "nvar":
        for name, ours in list(wordnet.synsets(pos).items())[::97]:
            theirs = reference.synset_from_pos_and_offset(pos, int(name[:8]))
            assert list(ours.lemmas) == [lemma.lower() for lemma in theirs.lemma_names()]
            assert ours.definition == theirs.definition()
            above = theirs.hypernyms() + theirs.instance_hypernyms()
            below = theirs.hyponyms() + theirs.instance_hyponyms()
            assert sorted(ours.linked(wordnet.HYPERNYMS)) == named(above)
            assert sorted(ours.linked(wordnet.HYPONYMS)) == named(below)
            paths = sorted(named(path) for path in theirs.hypernym_paths())
            assert sorted(map(sorted, wordnet.paths(name))) == paths
    for lemma, pos in ("bank", "n"), ("look_away", "v"), ("ready", "a"), ("well", "r"):
        keys = [found.key() for found in reference.lemmas(lemma, pos)]
        assert [sense.id for sense in wordnet_senses(lemma, pos)] == keys


def test_old_offsets_are_mapped_and_never_looked_up_as_they_are(nltk_data, shared):
    entries = read_dictionary(shared / "data/senseval2-spanish/senseval.dict")
    links = synset_links(entries, shared / "data/wordnet-maps")
    (party,) = links["partido"]["1"]
    assert wordnet.synset(party).lemmas == ("party", "political_party")
    assert "partido" in wordnet.lemmas("es", "n")[party]


def test_a_noun_with_no_link_is_left_out_with_a_warning(nltk_data):
    entries = {
        "party": [Sense("1", synsets=(("3.0", "08256968n"),))],
        "blorp": [Sense("1", synsets=(("3.0", "00000001n"), ("key", "blorp%1:00:00::")))],
    }
    with pytest.warns(WSDWarning, match="no answers for blorp"):
        assert noun_links(entries, None) == {"party": {"1": ["08256968-n"]}}


def test_an_offset_follows_its_heaviest_link(tmp_path):
    (tmp_path / "ili-map-pwn15.tab").write_text(
        "i1\t00000010-a\t0.3\ni2\t00000010-a\t0.7\ni9\t00000020-n\t1\n"
    )
    (tmp_path / "ili-map-pwn30.tab").write_text("i1\t00000111-a\ni2\t00000222-s\n")
    assert read_offset_map(tmp_path, "1.5") == {"00000010-a": "00000222-a"}


def test_a_missing_resource_is_named(tmp_path):
    with pytest.raises(MissingResourceError, match=r"wordnet-domains-3\.2.*--resources"):
        read_domains(None)
    with pytest.raises(MissingResourceError, match=r"ili-map-pwn15\.tab .* is not in"):
        read_offset_map(tmp_path, "1.5")


def test_missing_wordnet_is_named(monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [])
    with pytest.raises(MissingResourceError, match="downloader wordnet"):
        wordnet.irregular_forms.__wrapped__("n")


@pytest.mark.parametrize("lang", ["it", "klingonese"])
def test_a_language_with_no_wordnet_is_named(nltk_data, lang):
    with pytest.raises(MissingResourceError, match=f"no language '{lang}'"):
        wordnet.lemmas(lang, "n")


def test_domains_in_another_layout_are_refused(tmp_path):
    # The original distribution has this layout, and the offsets of WordNet 2.0.
    (tmp_path / DOMAINS).write_text("00000001-n cell#n#2 biology\n00000002-n\tsport\n")
    with pytest.raises(InputError, match="line 2"):
        read_domains(tmp_path)


def test_a_nouns_domains_are_weighted_by_rarity_and_ambiguity(nltk_data, tmp_path):
    rows = "00017222-n plant#n#2 plants", "03956922-n plant#n#1 industry", "13104059-n x#n#1 plants"
    (tmp_path / DOMAINS).write_text("\n".join(rows))
    table = noun_domains("en", tmp_path)
    expected = [math.log(117_659) / 4, math.log(117_659 / 2) / 4]  # plant has four synsets
    assert table.vectors([["plant"]])[0] == pytest.approx(expected)
    assert table.heaviest(["plant"]) == ["industry", "plants"]
    assert table.heaviest(["plant", "Tree"], 1) == ["plants"]
    assert table.heaviest(["idea"]) == []


def test_grouping_gives_only_labels_of_the_file(shared):
    found = read_domains(shared / "data/wordnet-maps").values()
    labels = {label for some in found for label in some}
    two, three = ({grouped(label, levels) for label in labels} for levels in (2, 3))
    assert two < three < labels
    assert (grouped("soccer", 2), grouped("soccer", 3)) == ("sport", "soccer")
