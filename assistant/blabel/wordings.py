"""The ways that people put Blabel's commands, in the notation of `assistant/wordings.py`."""

from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from functools import partial

from assistant.blabel.commands import (
    Built,
    Floor,
    Missed,
    NamedCatastrophe,
    SiteCommand,
    SiteQuestion,
    Votes,
)
from assistant.commands import Command, Context, Phrasebook, Plain, Slots, Wording
from assistant.wordings import (
    HARMLESS,
    IN_ANY_GAME,
    NAME,
    NOBODY,
    NUMBERS,
    OF_THEM,
    PARAPHRASED,
    QUESTIONS,
    TOPICS,
    ask,
    only_if,
    request,
    say,
    when_asked,
)

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_FILLERS: Mapping[str, Slots] = {
    "MATERIAL": {"wood": "wood", "wooden": "wood", "stone": "stone", "glass": "glass"}
    | {"gold": "gold", "golden": "gold"},
    "OBJECT": {"door": "door", "stairs": "stairs", "staircase": "stairs", "steps": "stairs"}
    | {"arch": "arch", "archway": "arch", "column": "column", "pillar": "column"}
    | {"doors": "door", "stair": "stairs", "arches": "arch", "columns": "column"},
    "NUMBER": {word: str(number) for number, word in enumerate(NUMBERS)},
    "FLOOR": {word: str(number) for number, word in enumerate(_ORDINALS, 1)}
    | {"ground": "1", "bottom": "1", "top": "top", "new": "top"},
    "CATASTROPHE": {name: name for name in ("fire", "flood", "hurricane", "earthquake")}
    | {"quake": "earthquake", "storm": "hurricane"},
}


def _floor(slots: Slots) -> Floor:
    floor = slots.get("FLOOR") or slots["NUMBER"]
    return Floor(None if floor == "top" else int(floor))


def _built(slots: Slots) -> Command:
    floor = _floor(slots) if slots.keys() & {"FLOOR", "NUMBER"} else None
    return Built(slots.get(NAME), slots.get("MATERIAL"), slots.get("OBJECT"), floor)


def _votes(slots: Slots) -> Command:
    return Votes(int(slots["NUMBER"]))


def _catastrophe(slots: Slots) -> Command:
    return NamedCatastrophe(slots["CATASTROPHE"])


def _question_about(command: Command, verb: str = "build") -> str:
    match command:
        case Built(player, material, thing):
            what = " ".join(filter(None, ["wooden" if material == "wood" else material, thing]))
            return f"Did {player or 'somebody'} {verb} {f'the {what}' if what else 'it'}?"
        case Missed(player):
            return f"Did {player or 'somebody'} miss?"
        case NamedCatastrophe(name):
            return f"Was it the {name}?"
        case Votes(right):
            return f"Did {'everybody' if right is None else right or 'nobody'} guess right?"
    return _QUESTIONS.get(command, "")


def _may_go_on(command: Command) -> bool:
    """As "Ben" may be the start of "Ben, wooden door, second floor"."""
    if isinstance(command, Built):
        return not (command.material and command.object and command.floor)
    return command is Plain.NO


def _sample(context: Context) -> str:
    about: dict[StrEnum | None, str] = {
        None: "Wooden doors, stone arches.",
        SiteQuestion.BUILT: "Glass stairs, gold columns?",
        SiteQuestion.FLOOR: "Which floor?",
        SiteQuestion.CATASTROPHE: "Fire, flood, hurricane, earthquake?",
        SiteQuestion.VOTES: "One, two, three?",
    }
    return about.get(context.asked, "")


_BUILT = "built|placed|added|laid|put_up|put_down|finished|managed|made|did|got|build|builds"
_TRIED = "tried|tries|try|guesses|guessed"
_ON_A_FLOOR = "FLOOR? floor|level? NUMBER?"
_OF_A_LOSS = " ".join(
    [
        "damage bonus much many only lose lost fall fell down collapse destroy destroyed build",
        "tower floor piece pieces",
        *(word for slot in ("MATERIAL", "OBJECT", "CATASTROPHE") for word in _FILLERS[slot]),
    ]
)
_PLACES = ("", "on|at FLOOR floor|level?", "FLOOR floor|level", "on|at? floor|level NUMBER")


def _reports(*wordings: str) -> list[Wording]:
    """With a floor or without. "On" is no small word, so a report cut off at "on the" is none."""
    placed = (f"{wording} {place}" for wording in wordings for place in _PLACES)
    return say(_built, *placed, also="some out made successfully correctly turn")


_COMMANDS = [
    *request(Plain.READY, "next one|step", "move|moving on", also="ready"),
    *request(Plain.READY, "count us? down|in", "start count|countdown", "hands are|were up"),
    *request(
        SiteCommand.NEXT_TURN,
        "next|new turn",
        "end|finish|finished|advance turn",
        "turn over|done|finished|ended|complete",
        "done|finished with turn",
        also="on of go move start begin our my",
    ),
    *request(
        SiteCommand.WHICH_TURN,
        "which|what turn",
        "how many turns",
        "who foreman",
        also="on left there number in got go",
    ),
    *say(
        Plain.NOBODY,
        f"{NOBODY} {_BUILT}|guessed",
        "nothing built",
        also=f"{OF_THEM} anything got time turn",
    ),
    *_reports(
        f"NAME {_BUILT} MATERIAL? OBJECT",
        f"NAME {_BUILT} OBJECT of|in|from MATERIAL",
        "NAME MATERIAL OBJECT",
        f"{_BUILT}? MATERIAL OBJECT",
        f"MATERIAL OBJECT {_BUILT}? by|for|from NAME",
    ),
    *say(_built, "NAME built|made|got|did it"),
    *say(
        lambda slots: Missed(slots[NAME]),
        "NAME missed|failed",
        "NAME was|got|guessed? wrong",
        f"NAME {_TRIED}? MATERIAL OBJECT missed|failed|wrong",
    ),
    *say(Missed(), "he|she|they missed", "he|she|they got|guessed wrong", "wrong guess"),
    *ask(
        Plain.NEXT_UP,
        "who build|builds|building|builder|builders|available|try|lookout",
        "can|may|am|is i|NAME build|try|available",
        also="next allowed left turn time",
    ),
    *ask(
        SiteCommand.SCORE,
        "what|tell score",
        "how we doing|getting",
        "are we winning",
        "how many floors|pieces|more|built",
        "how tall|high|big tower",
        also="far built left more",
    ),
    *ask(
        Plain.WHY,
        "why|how_come",
        "how_much|explain|what damage|sum|bonus",
        "how work|worked it|that out",
        "what happened",
        also=f"{_OF_A_LOSS} {' '.join(NUMBERS)}",
    ),
    *ask(
        Plain.HELP,
        "how build",
        "how catastrophe|catastrophes|lookout|bonus|tokens work|works",
        "what foreman|builder|lookout do",
    ),
    *say(_votes, "NUMBER right|correct", also="of them got were guessed votes people"),
    *say(lambda _: Votes(0), f"{NOBODY} right|correct", also=f"{OF_THEM} got were guessed"),
    *say(
        lambda _: Votes(None),
        "everyone|everybody|all was|were|got|guessed right|correct",
        "everyone|everybody correct",
        also=OF_THEM,
    ),
    *say(_catastrophe, "it was|is CATASTROPHE", "we drew|got CATASTROPHE"),
    *say(SiteCommand.WON, "we won|did_it", "tower finished|complete|done|built", "finished tower"),
    *say(SiteCommand.LOST, "we lost", "tower not finished|complete|done"),
]

_ANSWERS = [
    *only_if(
        lambda context: context.asked,
        *request(Plain.READY, weak="next, go, done"),
        *request(Plain.PAUSE, weak="wait, stop"),
        *request(Plain.REPEAT, weak="again"),
    ),
    *when_asked(
        SiteQuestion.BUILT,
        *say(
            _built,
            answers=f"NAME, NAME? MATERIAL OBJECT? {_ON_A_FLOOR}, NAME? OBJECT {_ON_A_FLOOR}",
            also="on some of",
        ),
        *say(Plain.NOBODY, answers=f"{NOBODY}|nothing", also=OF_THEM),
    ),
    *when_asked(
        SiteQuestion.FLOOR, *say(_floor, answers="FLOOR, NUMBER", also="on at floor level")
    ),
    *when_asked(SiteQuestion.CATASTROPHE, *say(_catastrophe, answers="CATASTROPHE")),
    *when_asked(
        SiteQuestion.VOTES,
        *say(_votes, answers="NUMBER", also="of them people votes"),
        *say(lambda _: Votes(0), answers=NOBODY, also=OF_THEM),
        *say(lambda _: Votes(None), answers="everyone|everybody|all_of", also=OF_THEM),
    ),
]

_QUESTIONS: Mapping[Command, str] = {
    **QUESTIONS,
    SiteCommand.NEXT_TURN: "Is it the next turn?",
    Plain.NOBODY: "Did nobody manage it?",
    SiteCommand.WON: "Is the tower finished?",
    SiteCommand.LOST: "Did you lose?",
}

_TOPICS = """tower floors pieces build builds builder builders foreman lookout catastrophe
    catastrophes damage bonus tokens cards winning"""

PHRASEBOOK = Phrasebook(
    (*IN_ANY_GAME, *_COMMANDS, *_ANSWERS),
    _FILLERS,
    _question_about,
    HARMLESS | {SiteCommand.WHICH_TURN, SiteCommand.SCORE},
    topics=TOPICS.union(_TOPICS.split()),
    is_among_invented_words=True,
    may_go_on=_may_go_on,
    sample=_sample,
    # Here "I missed that" and "I didn't get it" are about building.
    paraphrased=tuple(each for each in PARAPHRASED if each is not Plain.REPEAT),
)

WITHOUT_THE_BOX = replace(
    PHRASEBOOK,
    wordings=(*PHRASEBOOK.wordings, *_reports(f"NAME? {_TRIED} MATERIAL OBJECT")),
    question_about=partial(_question_about, verb="try"),
)
"""There a try may be told as one, since the laptop knows whether it was built."""

PARTS_OF_A_REPORT = (
    frozenset(_FILLERS["MATERIAL"]),
    frozenset(_FILLERS["OBJECT"]),
    frozenset(f"{_BUILT}|{_TRIED}".split("|")),
    frozenset({"floor", "level", "missed", "wrong"}),
)
