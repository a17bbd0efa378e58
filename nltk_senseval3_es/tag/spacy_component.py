"""The spaCy component "senseval3_es". spaCy finds this module through an entry point."""

import shutil
from collections.abc import Iterable, Iterator
from functools import cached_property, partial
from itertools import tee
from pathlib import Path
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Token

from ..corpus import FROM_FILE
from ..model import Model
from ..model.answers import MIN_FAMILIARITY
from .occurrence import synset_of
from .tagger import SenseTagger, TaggedText, open_tagger

# Each attribute of `Token._`, and the field of an occurrence that it is set from.
_ATTRIBUTES = {
    "sense": "sense",
    "sense_probability": "probability",
    "sense_definition": "definition",
    "sense_note": "note",
    "synset_id": "synset_id",
}
_DEFAULTS = {
    "model": "wordnet",
    "backoff": None,
    "min_confidence": 0.0,
    "min_familiarity": MIN_FAMILIARITY,
}


class SenseComponent:
    """Puts senses on the tokens of a document. The pipeline's own part-of-speech tags win.

    :param paths: The "model", and the "backoff" if there is one: a file, or "wordnet".
    :param limits: The tagger's `min_confidence` and `min_familiarity`.
    """

    def __init__(self, lang: str | None, paths: dict[str, str], limits: dict[str, Any]) -> None:
        self._lang, self._paths, self._limits = lang, paths, limits
        _add_attributes()

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], batch_size: int = 0) -> Iterator[Doc]:
        """Tag many documents. The tagger makes its own batches."""
        _add_attributes()  # a worker process may not have them yet
        docs, again = tee(docs)
        occurrences = self._tagger.annotate_each(map(self._text_of, again))
        for doc, found in zip(docs, occurrences, strict=True):
            for occurrence in found:
                span = doc.char_span(occurrence.start, occurrence.end, alignment_mode="expand")
                for token in span or ():
                    for attribute, field in _ATTRIBUTES.items():
                        token._.set(attribute, getattr(occurrence, field))
            yield doc

    def to_disk(self, path: str | Path, exclude: Iterable[str] = ()) -> None:
        """Save the trained models with the pipeline, so that it can be moved."""
        Path(path).mkdir(parents=True, exist_ok=True)
        for role, source in self._paths.items():
            copy = Path(path, f"{role}.wsd")
            if Path(source).is_file() and Path(source).resolve() != copy.resolve():
                shutil.copyfile(source, copy)

    def from_disk(self, path: str | Path, exclude: Iterable[str] = ()) -> "SenseComponent":
        """Use the models that were saved with the pipeline."""
        for role in self._paths:
            if (copy := Path(path, f"{role}.wsd")).is_file():
                self._paths[role] = str(copy.resolve())
        return self

    @cached_property
    def _tagger(self) -> SenseTagger:
        return open_tagger(
            self._paths["model"], self._paths.get("backoff"), lang=self._lang, **self._limits
        )

    def _text_of(self, doc: Doc) -> str | TaggedText:
        model = self._tagger.model
        # A model that learned from its corpus's tags would take universal ones for features.
        has_own_tags = isinstance(model, Model) and model.tagged and model.analysis == FROM_FILE
        if has_own_tags or not doc.has_annotation("POS"):
            return doc.text
        return TaggedText(doc.text, partial(_tag_at, doc))


@Language.factory("senseval3_es", default_config=_DEFAULTS)
def make_component(
    nlp: Language,
    name: str,
    model: str,
    backoff: str | None,
    min_confidence: float,
    min_familiarity: float,
) -> SenseComponent:
    """Return the component that ``nlp.add_pipe("senseval3_es", config=...)`` asks for."""
    paths = {"model": model} | ({"backoff": backoff} if backoff else {})
    limits = {"min_confidence": min_confidence, "min_familiarity": min_familiarity}
    return SenseComponent(None if nlp.lang == "xx" else nlp.lang, paths, limits)


def _tag_at(doc: Doc, offset: int) -> str | None:
    span = doc.char_span(offset, offset + 1, alignment_mode="expand")
    return (span[0].pos_ or None) if span else None


def _add_attributes() -> None:
    for attribute in _ATTRIBUTES:
        if not Token.has_extension(attribute):
            Token.set_extension(attribute, default=None)
    if not Token.has_extension("synset"):
        Token.set_extension("synset", getter=_synset)


def _synset(token: Token) -> Any:
    return synset_of(token._.synset_id)
