"""A language's words and their synsets, from all that NLTK's data has for it."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import cache, cached_property

from ..nltk_data import open_if_installed
from . import omw, reader
from .reader import entry

PARTS_OF_SPEECH = "nvar"


class Lexicon:
    """The words of one language. Get it from `open_lexicon`.

    A lemma may be given in any case, with spaces or underscores. A part of speech is n, v, a or r.

    :ivar sources: The NLTK packages that were read, as in ``("omw-1.4", "extended_omw")``.
    """

    def __init__(self, lang: str) -> None:
        self.lang = lang
        # For each part of speech, entry and synset: the packages that list the pair.
        self._listed: dict[str, dict[str, dict[str, tuple[str, ...]]]] = {
            pos: {} for pos in PARTS_OF_SPEECH
        }
        self._synonyms: dict[str, list[str]] = {}
        self._definitions: dict[str, str] = {}
        self.sources = self._read_sources()

    def synsets(self, lemma: str, pos: str) -> list[str]:
        """Return the synsets of a lemma, or none if it is not listed."""
        return list(filter(reader.exists, self._listed[pos].get(entry(lemma), ())))

    def lemmas(self, pos: str) -> Collection[str]:
        """Return every lemma of a part of speech, in lower case and with underscores."""
        return self._listed[pos].keys()

    def commonest(self, lemma: str, pos: str, among: Iterable[str] | None = None) -> str | None:
        """Return the synset of a lemma that is commonest in SemCor: the baseline to beat.

        :param among: The synsets to choose from, if they are not the lemma's own.
        """
        synsets = self.synsets(lemma, pos) if among is None else among
        return max(synsets, key=reader.synset_counts().__getitem__, default=None)

    def listed_by(self, lemma: str, synset: str) -> tuple[str, ...]:
        """Return those of the `sources` that give a lemma this synset."""
        return self._listed[synset[-1]].get(entry(lemma), {}).get(synset, ())

    def synonyms(self, synset: str) -> tuple[str, ...]:
        """Return a synset's lemmas in this language, with their capitals and spaces."""
        return tuple(self._synonyms.get(synset, ()))

    def definition(self, synset: str) -> str:
        """Return a synset's definition: in this language if it has one, or else in English."""
        return self._definitions.get(synset) or reader.synset(synset).definition

    def classes(self, lemma: str) -> str:
        """Return the parts of speech that a lemma is listed with, as in "nv"."""
        return "".join(pos for pos in PARTS_OF_SPEECH if entry(lemma) in self.lemmas(pos))

    def is_name(self, lemma: str, synset: str) -> bool:
        """Tell whether a synset is a name, which both English and this language give capitals."""
        if synset[-1] != "n" or any(map(str.islower, reader.written_lemmas(synset))):
            return False
        spellings = [word for word in self.synonyms(synset) if entry(word) == entry(lemma)]
        return not any(map(str.islower, spellings)) or "@i" in reader.synset(synset).pointers

    @cached_property
    def paraphrases(self) -> dict[str, dict[str, str]]:
        """Unlisted ways to say a multiword noun, each with its synsets and their listed lemmas.

        Spanish has *tasa de interés*, which WordNet calls a kind of *tipo*. So *tipo de interés*
        may mean the same. Only lemmas of three words or more take part, since in a pair the second
        word may have to agree with the first.
        """
        nouns = self._listed["n"]
        found: dict[str, dict[str, str]] = {}
        for lemma in (lemma for lemma in nouns if lemma.count("_") >= 2):
            for synset in self.synsets(lemma, "n"):
                kinds = reader.synset(synset).linked(["@"])
                for head in (word for kind in kinds for word in self.synonyms(kind)):
                    other = f"{head.lower()}_{lemma.partition('_')[2]}"
                    if " " not in head and other not in nouns:
                        found.setdefault(other, {})[synset] = lemma
        return found

    def _read_sources(self) -> tuple[str, ...]:
        extended = [omw.EXTENDED] if open_if_installed(omw.EXTENDED) else []
        read = []
        for package in omw.release(), *extended:
            with suppress(omw.NoWordnetError):  # many languages are in only one of them
                self._read(package)
                read.append(package)
        if not read:
            raise omw.NoWordnetError(self.lang)
        return tuple(read)

    def _read(self, package: str) -> None:
        for synset, kind, text in omw.rows(self.lang, package):
            if kind == "def":
                self._definitions.setdefault(synset, text)
            elif kind == "lemma" and synset[-1] in self._listed:
                listed = self._listed[synset[-1]].setdefault(entry(text), {})
                if synset not in listed:
                    self._synonyms.setdefault(synset, []).append(text.replace("_", " "))
                if package not in listed.get(synset, ()):
                    listed[synset] = *listed.get(synset, ()), package


class _English(Lexicon):
    """WordNet's own words, whose synsets come commonest first."""

    def synsets(self, lemma: str, pos: str) -> list[str]:
        return reader.english_synsets(entry(lemma), pos)

    def lemmas(self, pos: str) -> Collection[str]:
        return reader.english_lemmas(pos)

    def commonest(self, lemma: str, pos: str, among: Iterable[str] | None = None) -> str | None:
        own = self.synsets(lemma, pos)
        allowed = own if among is None else list(among)
        return next((synset for synset in [*own, *allowed] if synset in allowed), None)

    def listed_by(self, lemma: str, synset: str) -> tuple[str, ...]:
        return self.sources if entry(lemma) in reader.synset(synset).lemmas else ()

    def synonyms(self, synset: str) -> tuple[str, ...]:
        return tuple(reader.written_lemmas(synset))

    def _read_sources(self) -> tuple[str, ...]:
        return ("wordnet",)


@cache
def open_lexicon(lang: str) -> Lexicon:
    """Return the lexicon of a language, given its ISO 639 code. It is read once."""
    return _English(lang) if lang in ("en", "eng") else Lexicon(lang)
