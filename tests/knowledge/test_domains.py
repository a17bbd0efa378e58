"""Relevant Domains, against its formulas written out plainly."""

import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from nltk_senseval3_es.knowledge import relevant_domains as module
from nltk_senseval3_es.knowledge.domains import DomainTable
from nltk_senseval3_es.knowledge.relevant_domains import RelevantDomainsWSD, association_ratios
from nltk_senseval3_es.wordnet.resources import DOMAINS

GLOSS = st.tuples(
    st.lists(st.sampled_from("abcdef"), min_size=1, max_size=6),
    st.lists(st.sampled_from(["art", "law", "sport", "factotum"]), min_size=1, unique=True),
)


@given(st.lists(GLOSS, min_size=3, max_size=8))
def test_association_ratios_follow_the_formula(glosses):
    table = association_ratios(glosses)
    pairs = [(word, label) for words, labels in glosses for word in words for label in labels]
    assert "factotum" not in table.domains
    for word in {word for word, _ in pairs}:
        overall = sum(w == word for w, _ in pairs) / len(pairs)
        shares = [pairs.count((word, d)) / sum(x == d for _, x in pairs) for d in table.domains]
        expected = [
            share * math.log2(share / overall) if share > overall else 0 for share in shares
        ]
        assert table.vectors([[word]])[0] == pytest.approx(expected, abs=1e-6)


def court(margin=0.0):
    table = DomainTable(["judge", "ball"], ["law", "sport"], [[3.0, 0], [0, 2.0]])
    return RelevantDomainsWSD(["tribunal", "pitch"], np.eye(2), table, margin)


def test_the_highest_cosine_wins_and_the_evidence_adds_up_to_it():
    context = {"words": ("ball", "judge", "ball", "the")}  # (3, 4)
    assert court().scores([context]).tolist() == [[0.6, 0.8]]
    assert [(e.test, e.votes) for e in court().explanation(context)] == [
        ("domain sport (ball)", {"tribunal": 0, "pitch": 0.8}),
        ("domain law (judge)", {"tribunal": 0.6, "pitch": 0}),
    ]
    assert [court(margin).classify(context) for margin in (0.1, 0.3)] == ["pitch", None]


@pytest.mark.parametrize("words", [(), ("the",)])
def test_a_context_with_no_domain_gets_no_answer(words):
    assert court().classify({"words": words}) is None
    assert court().explanation({"words": words}) == []


def test_the_cache_follows_the_file_and_the_grouping_and_heals(tmp_path, monkeypatch):
    builds = []

    def glosses(resources, levels):
        builds.append(levels)
        return [(["ball"], ["sport"]), (["idea"], ["factotum"])]

    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setattr(module, "_labelled_glosses", glosses)
    for text, levels in ("a", None), ("a", None), ("a", 2), ("b", 2):
        (tmp_path / DOMAINS).write_text(text)
        assert module.relevant_domains(tmp_path, levels).words == ["ball"]
    assert builds == [None, 2, 2]
    for cached in tmp_path.glob("*/*.zip"):
        cached.write_bytes(b"cut short")
    assert module.relevant_domains(tmp_path, 2).words == ["ball"]
