"""Finding the uses of a few chosen words, such as those that a model was trained on."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from .analyzer import Analyzer
from .source import Mention, Target
from .spanish import locutions
from .spanish.grammar import Neighbours
from .spanish.inflection import infinitive, is_known, positives, readings, unaccented
from .spanish.pronominal import is_past_of_ser_or_ir, is_pronominal, ser_or_ir
from .tags import word_class
from .terms import is_acronym, multiword_at, spells_acronym, without_overlaps, words_of
from .tokenizer import CACHE_SIZE, Spans
from .tokens import Tokens


class Vocabulary:
    """A few words, to be looked up by their first word in any case and with or without accents."""

    def __init__(self, targets: Iterable[Target], analyzer: Analyzer) -> None:
        self._analyzer = analyzer
        self._targets: dict[str, list[Target]] = {}
        for target in targets:
            first, *rest = words_of(target.lemma, analyzer.lang) or [""]
            # A multiword is often named in the plural, as derechos humanos is.
            names = [first, analyzer.lemma(first)] if rest else [first]
            for key in dict.fromkeys(map(self._key, names)):
                self._targets.setdefault(key, []).append(target)

    def lookup(self, lemma: str) -> Sequence[Target]:
        """Return the words with this lemma, and the multiwords that start with it."""
        return self._targets.get(self._key(lemma), ())

    def _key(self, lemma: str) -> str:
        if self._analyzer.lang == "es":
            return unaccented(lemma)
        return lemma if self._analyzer.knows_language else self._analyzer.lemma(lemma)


class _Match(NamedTuple):
    """A target that a form may be, or may begin.

    :param as_verb: Whether the form is then a verb. None where no grammar says.
    :param length: The number of the target's words.
    :param verb: The infinitive of a Spanish verb, without *se*.
    :param pronominal: Whether the target is that verb with *se*.
    """

    target: Target
    as_verb: bool | None
    length: int = 1
    verb: str | None = None
    pronominal: bool = False


class TargetFinder:
    """Finds words in any inflection, and passes over look-alikes of another part of speech.

    In a language other than Spanish, every token with the right lemma counts unless a tag says no.

    :param lookup: Gives the words with a lemma, as `Vocabulary.lookup` does.

    >>> from nltk_senseval3_es.analysis import get_analyzer
    >>> finder = TargetFinder.of([Target("partido.n", "partido", "n")], get_analyzer())
    >>> tokens = get_analyzer().analyse("El tren ha partido sin los dos partidos.")
    >>> [mention.first for mention in finder.find(tokens)]
    [7]
    """

    def __init__(self, lookup: Callable[[str], Sequence[Target]], analyzer: Analyzer) -> None:
        self._lookup = lookup
        self._analyzer = analyzer
        self._spanish = analyzer.lang == "es"
        self._matches = lru_cache(CACHE_SIZE)(self._find_matches)

    @classmethod
    def of(cls, targets: Iterable[Target], analyzer: Analyzer) -> "TargetFinder":
        """Return the finder of these words."""
        return cls(Vocabulary(targets, analyzer).lookup, analyzer)

    def knows(self, form: str) -> bool:
        """Tell whether a form is spelt like one of a word, or of a multiword's first word."""
        return bool(self._matches(form))

    def find(
        self, tokens: Spans | Tokens, tags: Sequence[str | None] | None = None
    ) -> list[Mention]:
        """Return each use of a word. Of two that overlap, the earlier or else the longer wins.

        :param tokens: With their lemmas, or else each form has the analyzer's.
        :param tags: Part-of-speech tags to trust. The grammar decides where there is none.
        """
        found = []
        for index, matches in self._spelt_alike(tokens):
            tagged = word_class(tags[index]) if tags else None
            matches = [m for m in matches if not m.verb or _is_that_verb(m, tokens.forms, index)]
            if multiword := self._multiword(matches, tokens.forms, index):
                found.append(multiword)
            elif targets := self._single_words(matches, tokens.forms, index, tagged):
                found.append(Mention(index, index + 1, targets[0]))
        return without_overlaps(found)

    def look_alikes(self, tokens: Spans | Tokens) -> list[Mention]:
        """Return all that is spelt like a form of a word, whatever the grammar says of it."""
        found = []
        for index, matches in self._spelt_alike(tokens):
            if multiword := self._multiword(matches, tokens.forms, index):
                found.append(multiword)
            elif matches[-1].length == 1:
                found.append(Mention(index, index + 1, matches[-1].target))
        return without_overlaps(found)

    def _spelt_alike(self, tokens: Spans | Tokens) -> list[tuple[int, Sequence[_Match]]]:
        if isinstance(tokens, Tokens):
            all_matches = list(map(self._matches, tokens.forms, tokens.lemmas))
        else:
            all_matches = list(map(self._matches, tokens.forms))
        return list(compress(enumerate(all_matches), all_matches))

    def _multiword(
        self, matches: Sequence[_Match], forms: Sequence[str], index: int
    ) -> Mention | None:
        for match in matches:
            if match.length > 1 and (
                mention := multiword_at(forms, index, match.target, self._analyzer)
            ):
                return mention
        return None

    def _single_words(
        self, matches: Sequence[_Match], forms: Sequence[str], index: int, tagged: str | None
    ) -> list[Target]:
        matches = [match for match in matches if match.length == 1]
        if tagged:
            return [match.target for match in matches if _fits(match, tagged.lower())]
        if not (self._spanish and matches) or matches[0].as_verb is None:
            return [match.target for match in matches]
        return _by_grammar(matches, forms, index)

    def _find_matches(self, form: str, lemma: str | None = None) -> tuple[_Match, ...]:
        """Return all that a form may be: the longest first, then those with its own capitals."""
        word = form.lower().replace("\xad", "")
        lemma = self._analyzer.lemma(form) if lemma is None else lemma
        matching = self._spanish_matches if self._spanish else self._by_lemma
        matches = [m for m in matching(word, lemma) if not is_acronym(m.target.lemma)]
        if not form.islower():
            matches[:0] = self._acronyms(form)
        matches.sort(key=lambda m: (-m.length, m.target.lemma[:1].isupper() != form[:1].isupper()))
        return tuple(matches)

    def _acronyms(self, form: str) -> list[_Match]:
        word = form.lower().replace(".", "")
        return [
            _Match(target, None)
            for name in dict.fromkeys([word, word.removesuffix("s")])
            for target in self._lookup(name)
            if is_acronym(target.lemma) and spells_acronym(form, target.lemma)
        ]

    def _by_lemma(self, word: str, lemma: str) -> list[_Match]:
        targets = [*self._lookup(word), *self._lookup(lemma)]
        # Of two words with one stem, the one that is spelt out comes first.
        targets.sort(key=lambda target: not word.startswith(target.lemma.lower()))
        return [_Match(target, None, len(self._words(target))) for target in targets]

    def _spanish_matches(self, word: str, lemma: str) -> list[_Match]:
        found, known = readings(word), is_known(word)
        verbs = ("ser", "ir") if is_past_of_ser_or_ir(word) else found.verbs
        matches = self._verbs(verbs, known) or [
            match
            for match in self._verbs(found.guessed_verbs, known)
            # A real word is not guessed to be a form of a real verb: sola is not of soler.
            if not (known and is_known(match.verb or ""))
        ]
        listed = found.nominals if found.verbs else (*found.nominals, lemma)
        for target in self._named([*listed, *found.guessed_nominals], known):
            first, *rest = self._words(target)
            if rest:
                fits = target.pos not in ("v", "r") or word == first
            elif target.pos == "a" or (target.pos is None and (first in listed or not known)):
                fits = True
            else:  # only an adjective has a feminine: partida is no partido
                fits = target.pos != "v" and _ends_in_a(word) == _ends_in_a(first)
            if fits and not _is_pronominal_infinitive(first):
                matches.append(_Match(target, False, 1 + len(rest)))
        for target in self._named(positives(word), known=False):
            if target.pos in ("a", None):
                matches.append(_Match(target, False, len(self._words(target))))
        return matches

    def _verbs(self, verbs: Sequence[str], known: bool) -> list[_Match]:
        """Return the targets that are these verbs, the pronominal ones first."""
        matches = []
        for target in self._named([verb + end for end in ("se", "") for verb in verbs], known):
            first, *rest = self._words(target)
            verb = infinitive(first) or first
            if target.pos in ("v", None):
                matches.append(_Match(target, True, 1 + len(rest), verb, first != verb))
        return matches

    def _named(self, lemmas: Iterable[str], known: bool) -> list[Target]:
        """Return the targets with these lemmas. An accent counts only between two real words."""
        found = []
        for lemma in lemmas:
            for target in self._lookup(lemma):
                first, *rest = self._words(target)
                if rest or lemma == first or not (known and is_known(first)):
                    found.append(target)
        return found

    def _words(self, target: Target) -> tuple[str, ...]:
        return words_of(target.lemma, self._analyzer.lang)


def _is_that_verb(match: _Match, forms: Sequence[str], index: int) -> bool:
    """Tell the verbs that share a form: *ser* from *ir*, and *quedarse* from *quedar*."""
    if is_past_of_ser_or_ir(forms[index].lower()) and match.verb != ser_or_ir(forms, index):
        return False
    return not match.pronominal or is_pronominal(forms, index, match.verb or "")


def _is_pronominal_infinitive(word: str) -> bool:
    return infinitive(word) not in (None, word) and bool(readings(word).verbs)


def _ends_in_a(word: str) -> bool:
    return word.endswith(("a", "as"))


def _fits(match: _Match, tagged: str) -> bool:
    if match.target.pos in ("n", "v", "a", "r"):
        return match.target.pos == tagged
    return match.as_verb is None or match.as_verb == (tagged == "v")


def _by_grammar(matches: Sequence[_Match], forms: Sequence[str], index: int) -> list[Target]:
    verbs = [match.target for match in matches if match.as_verb]
    others = [match.target for match in matches if not match.as_verb]
    # The grammar knows only nouns, verbs and adjectives, so it rules out no other word.
    unruled = [target for target in others if target.pos not in ("n", "a", None)]
    around = Neighbours(forms, index)
    if around.is_function_word() or locutions.OPAQUE.cover(forms, index):
        return unruled
    if around.is_verb(seeks_verb=bool(verbs), seeks_nominal=bool(others)):
        return verbs or unruled
    if any(target.pos == "a" for target in others):
        wrong = "a" if around.is_nominalised() else "n"
    else:
        wrong = "n" if around.modifies_noun() else "a"
    return [target for target in others if target.pos != wrong]
