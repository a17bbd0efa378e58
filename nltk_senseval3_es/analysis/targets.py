"""Find the occurrences of a task's words in analysed text."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from .analyzer import Analyzer
from .source import Target
from .spanish.grammar import Neighbours
from .spanish.inflection import infinitive, is_known, readings, unaccented
from .tags import word_class
from .tokenizer import CACHE_SIZE, normal_form
from .tokens import Tokens


class _Match(NamedTuple):
    """A target that a form may be, as a verb or not. None where no grammar says."""

    target: Target
    as_verb: bool | None


class TargetFinder:
    """Finds words in any inflection, and passes over look-alikes of another part of speech.

    In a language other than Spanish, every token with the right lemma counts unless a tag says no.

    >>> from nltk_senseval3_es.analysis import get_analyzer
    >>> finder = TargetFinder([Target("partido.n", "partido", "n")], get_analyzer())
    >>> finder.find(get_analyzer().analyse("El tren ha partido sin los dos partidos."))
    [(7, 'partido.n')]
    """

    def __init__(self, targets: Iterable[Target], analyzer: Analyzer) -> None:
        self._spanish = analyzer.lang == "es"
        self._by_lemma: dict[str, list[Target]] = {}
        for target in targets:
            lemma = key = normal_form(target.lemma).lower()
            if self._spanish:
                lemma = (target.pos in ("v", None) and infinitive(lemma)) or lemma
                key = unaccented(lemma)
            elif not analyzer.knows_language:
                key = analyzer.lemma(lemma)
            self._by_lemma.setdefault(key, []).append(target._replace(lemma=lemma))
        self._matches = lru_cache(CACHE_SIZE)(self._match)

    def candidates(self, tokens: Tokens) -> list[int]:
        """Return the index of each token that is spelt like a form of a target."""
        matches = map(self._matches, tokens.forms, tokens.lemmas)
        return [index for index, found in enumerate(matches) if found]

    def find(
        self, tokens: Tokens, tags: Sequence[str | None] | None = None
    ) -> list[tuple[int, str]]:
        """Return the index and the word of each occurrence.

        :param tags: Part-of-speech tags to trust. The grammar decides where there is none.
        """
        found = []
        for index in self.candidates(tokens):
            matches = self._matches(tokens.forms[index], tokens.lemmas[index])
            if tags and (tagged := word_class(tags[index])):
                targets = [match.target for match in matches if _fits(match, tagged.lower())]
            elif self._spanish:
                targets = _by_grammar(matches, Neighbours(tokens.forms, index))
            else:
                targets = [match.target for match in matches]
            if targets:
                found.append((index, targets[0].word))
        return found

    def _match(self, form: str, lemma: str) -> tuple[_Match, ...]:
        form = form.lower().replace("\xad", "")
        if not self._spanish:
            named = [*self._by_lemma.get(form, ()), *self._by_lemma.get(lemma, ())]
            # Of two words with one stem, the one that is spelt out comes first.
            named.sort(key=lambda target: not form.startswith(target.lemma))
            return tuple(_Match(target, None) for target in named)
        found, known = readings(form), is_known(form)
        # A real word is not guessed to be a form of a real verb: sola is not of soler.
        verbs = self._named(found.verbs, known) or [
            target
            for target in self._named(found.guessed_verbs, known)
            if not (known and is_known(target.lemma))
        ]
        listed = found.nominals if found.verbs else (*found.nominals, lemma)
        # Only an adjective has a feminine: partida is no partido.
        others = [
            target
            for target in self._named([*listed, *found.guessed_nominals], known)
            if target.pos == "a"
            or (target.pos is None and (target.lemma in listed or not known))
            or (target.pos != "v" and _ends_in_a(form) == _ends_in_a(target.lemma))
        ]
        return (
            *(_Match(target, True) for target in verbs if target.pos in ("v", None)),
            *(_Match(target, False) for target in others),
        )

    def _named(self, lemmas: Iterable[str], known: bool) -> list[Target]:
        """Return the targets with these lemmas. An accent counts only between two real words."""
        return [
            target
            for lemma in lemmas
            for target in self._by_lemma.get(unaccented(lemma), ())
            if lemma == target.lemma or not (known and is_known(target.lemma))
        ]


def find_word(tokens: Tokens, lemma: str, pos: str | None, analyzer: Analyzer) -> list[int]:
    """Return where a word occurs in a sentence that is known to hold it.

    Look-alikes are returned only if there is nothing else.
    """
    finder = _finder(Target(lemma, lemma, pos), analyzer)
    return [index for index, _ in finder.find(tokens)] or finder.candidates(tokens)


@lru_cache(16)
def _finder(target: Target, analyzer: Analyzer) -> TargetFinder:
    return TargetFinder([target], analyzer)


def _ends_in_a(word: str) -> bool:
    return word.endswith(("a", "as"))


def _fits(match: _Match, tagged: str) -> bool:
    if match.target.pos in ("n", "v", "a", "r"):
        return match.target.pos == tagged
    return match.as_verb is None or match.as_verb == (tagged == "v")


def _by_grammar(matches: Sequence[_Match], around: Neighbours) -> list[Target]:
    verbs = [match.target for match in matches if match.as_verb]
    others = [match.target for match in matches if not match.as_verb]
    # The grammar knows only nouns, verbs and adjectives, so it rules out no other word.
    unruled = [target for target in others if target.pos not in ("n", "a", None)]
    if around.is_function_word():
        return unruled
    if around.is_verb(seeks_verb=bool(verbs), seeks_nominal=bool(others)):
        return verbs or unruled
    if any(target.pos == "a" for target in others):
        wrong = "a" if around.is_nominalised() else "n"
    else:
        wrong = "n" if around.modifies_noun() else "a"
    return [target for target in others if target.pos != wrong]
