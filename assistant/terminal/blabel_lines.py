"""Reading the longer lines of typed Blabel: a builder's try, and a catastrophe card."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from assistant.blabel.catastrophes import Catastrophe, Side
from assistant.blabel.pieces import Material, Object
from assistant.errors import PartyError
from assistant.hosts.blabel.views import Floors
from assistant.players import find_player

CATASTROPHES: Mapping[str, Catastrophe] = {
    **{catastrophe.value: catastrophe for catastrophe in Catastrophe},
    "quake": Catastrophe.EARTHQUAKE,
}
_MATERIALS: Mapping[str, Material] = {
    **{material.value: material for material in Material},
    "wooden": Material.WOOD,
    "golden": Material.GOLD,
}
_OBJECTS: Mapping[str, Object] = {
    **{kind.value: kind for kind in Object},
    "doors": Object.DOOR,
    "stair": Object.STAIRS,
    "arches": Object.ARCH,
    "columns": Object.COLUMN,
}
_SIDES: Mapping[str, Side] = {side.value: side for side in Side}
_PADDING = {"a", "an", "and", "the", "on", "from", "by", "damage", "destroys", "protected"}

_TRY = re.compile(r"(?P<name>.+) (?P<verb>built|builds|missed|failed|wrong)\b(?P<rest>.*)", re.I)
_PLACE = re.compile(r"(?:floor )?(?P<floor>-?\d+)(?: (?:position )?(?P<spot>left|right|-?\d+))?")
_WORD = re.compile(r"(?<!\w)-\d+|\d+\.\d+|\d+|[^\W\d]+")
_BUILD_EXAMPLE = "Type it like this: {name} built wood door floor 2"
_CARD_EXAMPLE = "Type it like this: card fire 1 2 3 3 wood glass door bottom"


def words_of(line: str) -> list[str]:
    """Small words and whole numbers, whatever stood between them."""
    words = _WORD.findall(unicodedata.normalize("NFKC", line).casefold().replace("−", "-"))
    return [re.sub(r"\.0+$", "", word) for word in words if word not in _PADDING]


def read_try(line: str, players: Sequence[str], tower: Floors) -> dict[str, Any] | None:
    """The arguments of `end_turn` for "Ben missed" or "Ben built ...". None for any other line."""
    match = _TRY.fullmatch(" ".join(line.split()))
    if match is None:
        return None
    builder = find_player(match["name"], players)
    if match["verb"].casefold() not in ("built", "builds"):
        return {"builder": builder}

    words = words_of(match["rest"])
    materials = [_MATERIALS[word] for word in words if word in _MATERIALS]
    objects = [_OBJECTS[word] for word in words if word in _OBJECTS]
    example = _BUILD_EXAMPLE.format(name=builder)
    if len(materials) != 1:
        raise PartyError(f"Name one material: {', '.join(Material)}. {example}")
    if len(objects) != 1:
        raise PartyError(f"Name one object: {', '.join(Object)}. {example}")
    arguments = {
        "builder": builder,
        "construction": {"material": materials[0], "object": objects[0]},
    }

    where = " ".join(word for word in words if word not in _MATERIALS and word not in _OBJECTS)
    if not where:
        return arguments
    place = _PLACE.fullmatch(where)
    if place is None:
        raise PartyError(f"“{where}” is not a place. {example}")
    return {**arguments, "place": _place(int(place["floor"]), place["spot"], tower)}


def read_card(text: str) -> dict[str, Any]:
    """The arguments of `correct_card`: a catastrophe, and any of its figures, in any order."""
    words = words_of(text)
    known = {*CATASTROPHES, *_MATERIALS, *_OBJECTS, *_SIDES}
    damage = [int(word) for word in words if word.removeprefix("-").isdecimal()]
    for word in words:
        if word not in known and not word.removeprefix("-").isdecimal():
            raise PartyError(f"No catastrophe card says “{word}”. {_CARD_EXAMPLE}")
    catastrophe = _only(words, CATASTROPHES, "catastrophe")
    figures = {
        "damage": damage or None,
        "destroys": [_MATERIALS[word] for word in words if word in _MATERIALS] or None,
        "protector": _only(words, _OBJECTS, "protective object"),
        "side": _only(words, _SIDES, "side to start from"),
    }
    if catastrophe is None or not any(figures.values()):
        raise PartyError(f"Name a catastrophe, and what its card says. {_CARD_EXAMPLE}")
    return {"catastrophe": catastrophe, **figures}


def _place(floor: int, spot: str | None, tower: Floors) -> dict[str, int]:
    if spot is None or spot == "right":
        width = len(tower[floor - 1]) if 1 <= floor <= len(tower) else 0
        return {"floor": floor, "position": width + 1}
    return {"floor": floor, "position": 1 if spot == "left" else int(spot)}


def _only(words: list[str], meanings: Mapping[str, str], what: str) -> str | None:
    found = list(dict.fromkeys(meanings[word] for word in words if word in meanings))
    if len(found) > 1:
        raise PartyError(f"Name one {what}, not both {found[0]} and {found[1]}.")
    return found[0] if found else None
