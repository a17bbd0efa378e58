"""Grouping WordNet Domains' labels, whose file holds no hierarchy."""

from ..errors import InputError

# The children of each label that has any. One that is no child is on level 2; level 1 holds only
# the five roots, such as `social_science`.
_CHILDREN = {
    "agriculture": "animal_husbandry",
    "animal_husbandry": "veterinary",
    "animals": "entomology",
    "anthropology": "ethnology",
    "architecture": "buildings furniture town_planning",
    "art": "cinema dance drawing graphic_arts music painting photography plastic_arts theatre",
    "biology": "anatomy biochemistry genetics physiology",
    "earth": "geography geology meteorology oceanography paleontology",
    "economy": "enterprise finance tax",
    "electricity": "electronics",
    "engineering": "astronautics electrotechnology hydraulics mechanics",
    "enterprise": "book_keeping",
    "ethnology": "folklore",
    "finance": "banking exchange insurance money",
    "food": "gastronomy",
    "geography": "topography",
    "graphic_arts": "philately",
    "health": "body_care",
    "history": "archaeology heraldry",
    "linguistics": "grammar",
    "literature": "philology",
    "mathematics": "geometry statistics",
    "medicine": "dentistry pharmacy psychiatry radiology surgery",
    "paranormal": "astrology occultism",
    "pedagogy": "school university",
    "physics": "acoustics atomic_physic electricity gas optics",
    "plastic_arts": "jewellery numismatics sculpture",
    "play": "betting card chess",
    "politics": "diplomacy",
    "psychology": "psychoanalysis",
    "religion": "mythology roman_catholic theology",
    "sport": """archery athletics badminton baseball basketball bowling boxing cricket cycling
        diving fencing fishing football golf hockey hunting mountaineering racing rowing rugby
        skating skiing soccer sub swimming table_tennis tennis volleyball wrestling""",
    "telecommunication": "post telegraphy telephony",
    "transport": "aviation nautical railway vehicles",
}
_PARENT = {child: parent for parent, children in _CHILDREN.items() for child in children.split()}


def check_levels(levels: int | None) -> None:
    """Refuse a depth that the hierarchy cannot be cut at."""
    if levels not in (None, 2, 3):
        raise InputError(f"levels must be 2, 3 or None (no grouping), got {levels!r}")


def grouped(label: str, levels: int | None) -> str:
    """Return a label, or its ancestor if it lies below the first `levels` levels.

    >>> [grouped("banking", levels) for levels in (None, 3, 2)]
    ['banking', 'finance', 'economy']
    """
    lineage = [label]
    while lineage[0] in _PARENT:
        lineage.insert(0, _PARENT[lineage[0]])
    return label if levels is None else lineage[: levels - 1][-1]
