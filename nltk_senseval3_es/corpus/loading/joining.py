"""Making one whole of files that overlap, or that spell a word or a sense in different ways."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...errors import InputError
from ..instance import Instance
from ..names import WordIndex, respelling_notes, sense_spellings, word_spellings
from ..passage import FROM_FILE
from ..senses import Dictionary


def joined_files(files: Iterable[tuple[list[Instance], bool]]) -> list[Instance]:
    """Return the instances of a split's files. One that two files hold counts once.

    :param files: The instances of each file, and whether it is a table.
    """
    instances: dict[tuple[str, str], Instance] = {}
    for number, (parsed, is_table) in enumerate(files, 1):
        for instance in parsed:
            earlier = instances.get((instance.word, instance.id))
            if earlier is None:
                kept = instance
            elif (conflict := _conflict(earlier, instance)) is None:
                kept = _merged(earlier, instance)
            elif is_table:  # the sheets of several rounds number their rows alike
                kept = replace(instance, id=f"{instance.id}-{number}")
            else:
                raise InputError(
                    f"{earlier.source} and {instance.source} are both in the {instance.split} "
                    f"split, and give the id {instance.id!r} different {conflict}; "
                    "name only one of them or, if one is the test set, name it with --test"
                )
            instances[kept.word, kept.id] = kept
    return list(instances.values())


def _conflict(first: Instance, second: Instance) -> str | None:
    """Return what keeps two instances of one id from being copies, one perhaps tagged."""
    one_is_tagged = (first.analysis == FROM_FILE) != (second.analysis == FROM_FILE)
    if not one_is_tagged and first.passage != second.passage:
        return "contexts"
    if first.senses and second.senses and set(first.senses) != set(second.senses):
        return "senses"
    return None


def _merged(first: Instance, second: Instance) -> Instance:
    if second.analysis == FROM_FILE and first.analysis != FROM_FILE:
        first, second = second, first
    senses, categories = first.senses or second.senses, first.categories or second.categories
    return replace(first, senses=senses, categories=categories)


def with_one_spelling(
    instances: Sequence[Instance], notes: list[str], *, senses: bool
) -> list[Instance]:
    """Spell each word in one way and, if they too were typed by hand, each sense."""
    lang = instances[0].lang if instances else "es"
    # The words of an all-words task are lemmas of running text, whose capitals tell of names.
    words = word_spellings((each.word for each in instances if each.document is None), lang)
    ids = sense_spellings((id for each in instances for id in each.senses), lang) if senses else {}
    if all(old == new for spellings in (words, ids) for old, new in spellings.items()):
        return list(instances)
    notes += respelling_notes("words", words) + respelling_notes("senses", ids)
    return [
        replace(
            each,
            word=words.get(each.word, each.word),
            senses=tuple(dict.fromkeys(ids.get(id, id) for id in each.senses)),
        )
        for each in instances
    ]


def named_as(
    dictionary: Dictionary, words: Iterable[str], *, any_accents: bool = False
) -> Dictionary:
    """Return a dictionary whose entries for these words stand under their names.

    :param any_accents: As for `WordIndex`. A task's dictionary has the task's words and no others.
    """
    words = dict.fromkeys(words)
    missing = [word for word in words if word not in dictionary]
    index = WordIndex(dictionary, any_accents=any_accents)
    takers: dict[str, list[str]] = {}
    for word in missing:
        if (name := index.find(word)) is not None:
            names = takers.setdefault(name, [name] if name in words else [])
            # "Estado.n" and "estado.n" share an entry, but "banda.n" and "banda.v" do not.
            if not names or names[0].lower() == word.lower():
                names.append(word)
    return {
        word: senses for name, senses in dictionary.items() for word in takers.get(name, [name])
    }


def senses_named_as(dictionary: Dictionary, instances: Iterable[Instance]) -> Dictionary:
    """Return typed definitions whose senses have the capitals and accents of the instances'."""
    used: dict[str, set[str]] = {}
    for instance in instances:
        used.setdefault(instance.word, set()).update(instance.senses)
    renamed = dict(dictionary)
    for word in used.keys() & dictionary.keys():
        defined = {sense.id for sense in dictionary[word]}
        spellings = sense_spellings(sorted(defined ^ used[word]))
        undefined = {spellings[id]: id for id in sorted(used[word] - defined)}
        renamed[word] = tuple(
            sense
            if sense.id in used[word]
            else replace(sense, id=undefined.pop(spellings[sense.id], sense.id))
            for sense in dictionary[word]
        )
    return renamed
