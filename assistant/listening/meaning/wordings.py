"""The ways that people put each command, in the notation of `grammar.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto

from assistant.commands import (
    Asked,
    Built,
    Command,
    Context,
    Floor,
    Missed,
    NamedCard,
    NamedCatastrophe,
    Plain,
    Playing,
    Point,
    SaidWord,
    Votes,
)
from assistant.heard import Guess
from assistant.listening.meaning.grammar import NAME, NUMBERS, OTHER, WORD, Cue, cues_of

Slots = Mapping[str, str]

_SMALL_WORDS = """
    a an the it that this is was are am be i we us me one and but so then now just please
    oh ohno ah uh um er erm hmm mm hey okay right all well yes yeah yep no actually
    sorry thanks thank
    think really definitely totally clearly surely probably maybe sure pretty reckon guess believe
    let should do did have has to
    laptop computer referee ref guys everyone everybody
"""
SMALL_WORDS = frozenset(_SMALL_WORDS.split())
"""What may stand anywhere in a command without changing it."""
_ASKING = "can could shall will would may need want like gonna wanna"
"""Small words in a request, but not in a report: "Ben would have won"."""

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
FILLERS: Mapping[str, Slots] = {
    "MATERIAL": {"wood": "wood", "wooden": "wood", "stone": "stone", "glass": "glass"}
    | {"gold": "gold", "golden": "gold"},
    "OBJECT": {"door": "door", "stairs": "stairs", "staircase": "stairs", "steps": "stairs"}
    | {"arch": "arch", "archway": "arch", "column": "column", "pillar": "column"},
    "NUMBER": {word: str(number) for number, word in enumerate(NUMBERS)},
    "FLOOR": {word: str(number) for number, word in enumerate(_ORDINALS, 1)}
    | {"ground": "1", "bottom": "1", "top": "top", "new": "top"},
    "CATASTROPHE": {name: name for name in ("fire", "flood", "hurricane", "earthquake")}
    | {"quake": "earthquake", "storm": "hurricane"},
}


class Force(Enum):
    FIRM = auto()
    """Nobody says it for another reason, so it counts even just after a remark."""
    WEAK = auto()
    """Common in talk too. It must be clear, and stand alone."""
    ANSWER = auto()
    """What was asked for. It need not be clear, and must stand alone."""


@dataclass(frozen=True)
class Wording:
    cues: tuple[Cue, ...]
    make: Callable[[Slots], Command]
    force: Force
    also: frozenset[str]
    """More words that may stand around these cues."""


def _say(
    meaning: Plain | Callable[[Slots], Command],
    *firm: str,
    weak: str = "",
    answers: str = "",
    also: str = "",
) -> list[Wording]:
    """`weak` and `answers` are lists of wordings, with commas between."""
    make = (lambda _: meaning) if isinstance(meaning, Plain) else meaning
    also = f"{also} {_ASKING}" if isinstance(meaning, Plain) else also
    lists = {Force.FIRM: firm, Force.WEAK: weak.split(","), Force.ANSWER: answers.split(",")}
    return [
        Wording(cues_of(wording), make, force, frozenset(also.split()))
        for force, wordings in lists.items()
        for wording in filter(None, wordings)
    ]


def _point(slots: Slots) -> Command:
    return Point(slots[NAME])


def _word(slots: Slots) -> Command:
    return SaidWord((Guess(slots[WORD], 1.0),))


def _card(slots: Slots) -> Command:
    return NamedCard((Guess(slots[WORD], 1.0),))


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


_MOMENT = "second|sec|moment|minute|bit|mo|tick"
_CARD = "card|picture"
_EARLY = "first|faster|quicker|fastest|quickest|earlier|sooner|ahead"
_NOBODY = "nobody|no_one|neither|none|no_body"
_OF_THEM = "of them us you those two either"
_OF_A_STEP = "last point ruling race turn move thing oops whoops you wait"
_PUT_IT_BACK = "change|put it|that back"

_EITHER_GAME = [
    *_say(
        Plain.READY,
        "ready",
        "ready steady|set go",
        "ready when you",
        "ready for next|another|more card|picture|race|round?",
        "carry|crack on",
        "keep going|playing",
        "all_set|good_to_go",
        "let_us go|play|start|begin|continue|roll",
        "bring it on",
        "go ahead",
        "let_us get going|started",
        "unpause",
        weak="resume|continue, go on, go for it, here|off we go, we are back|good, let_us do it",
        also="ready go both too here come on game playing with",
    ),
    *_say(
        Plain.PAUSE,
        "pause",
        "NAME? not ready",
        "hold|hang on",
        f"wait|hold|stop a|one|for {_MOMENT}",
        f"give me|us {_MOMENT}",
        "take|need|have a break",
        "time_out|timeout",
        "stop game|timer|clock",
        weak=f"not yet, hold it|up|your_horses, just_a|one {_MOMENT}",
        also=f"wait hold hang on yet up quite for game there quick {_MOMENT.replace('|', ' ')}",
    ),
    *_say(
        Plain.UNDO,
        "undo",
        "take it|that|point back",
        "take back that|point|last",
        "cancel|scratch|reverse|revert that|it|last",
        weak="go back",
        also=_OF_A_STEP,
    ),
    *_say(Plain.REDO, "redo", also=_OF_A_STEP),
    *_say(
        Plain.REPEAT,
        "say that|it again",
        "repeat that|it|please",
        "what did you say",
        weak="repeat, come again, say again",
        also="you",
    ),
    *_say(
        Plain.PLAY_AGAIN,
        "play again|another",
        "another|new|one_more game",
        "rematch",
        also="play start",
    ),
]

_BEFORE_AN_UNDO = _say(Plain.UNDO, _PUT_IT_BACK, also=_OF_A_STEP)
_AFTER_AN_UNDO = _say(
    Plain.REDO,
    _PUT_IT_BACK,
    "bring it|that|point back",
    "undo|cancel the|that undo",
    "not say|said|mean|want? undo",
    also=_OF_A_STEP,
)

_BLURBLE = [
    *_say(
        Plain.READY,
        f"next one|{_CARD}|race|round|please",
        f"flip it|{_CARD}",
        weak="next, go, hit me",
        also="go on ready show give bring",
    ),
    *_say(Plain.PAUSE, weak="wait, stop"),
    *_say(
        Plain.SKIP,
        "skip",
        f"new|different|another {_CARD}",
        f"change|swap {_CARD}",
        "pass on this|that",
        "different one",
        weak="pass, try another",
        also="card picture race give get try you over",
    ),
    *_say(
        Plain.SCORE,
        "score|scores|scoreboard",
        "who winning|leading|ahead",
        "who in lead",
        "how many points",
        "what points",
        "who most points",
        weak="how are we doing, where do we stand",
        also="what how tell read say give show hear out far got you again current check at moment",
    ),
    *_say(
        Plain.TIE,
        "tie",
        "they|we|both|is tied",
        "was|is|call draw",
        "dead heat",
        "both at once",
        "same time",
        "too close to call",
        "both said|got|won it? together|once?",
        "they|we said it together",
        weak="a draw",
        also="they them both were at said call exactly got finished of",
    ),
    *_say(
        Plain.NOBODY,
        f"{_NOBODY} won|wins|got|gets|said|had|scored|first",
        f"no_point|no_points for|to {_NOBODY}|anyone|anybody|either",
        "neither of them|us",
        also=f"{_OF_THEM} point race round anything",
    ),
    *_say(
        Plain.ALLOW,
        "allow|accept it|that|word",
        "that|it|should counts|count",
        "count it|that",
        "is|was a real|proper|valid? word",
        "let it stand",
        "that_is|it_is allowed|legal|valid",
        also="word does you",
    ),
    *_say(
        Plain.REFUSE,
        "not count|allow|allowed|accept|legal|valid",
        "not a real|proper? word",
        "disallow",
        "was|is a foul",
        also="does word",
    ),
    *_say(
        _point,
        f"NAME was|came|said|got|had|finished|shouted|answered|called {_EARLY} than|not? NAME?",
        "NAME said|got|had|finished|was before NAME|her|him|them|me",
        "NAME won|wins not? NAME?",
        "NAME beat NAME|her|him|them|me",
        "NAME got|had|gets|takes|deserves|get it|that|this|point",
        "point|one|that goes|go|belongs? to|for NAME",
        "give it|that|point to NAME",
        "give NAME point|that",
        "NAME is point",
        "it|that was|should_be NAME not? NAME?",
        "it_is|that_is|one_is NAME is",
        "winner NAME",
        "NAME is|was winner",
        weak="no NAME, no NAME first, NAME not NAME, NAME first, NAME said it",
        also="there in point race round who time wait wrong",
    ),
    *_say(
        lambda slots: Point(slots[OTHER]),
        f"not NAME it_was OTHER {_EARLY}?",
        f"not NAME OTHER {_EARLY}|won",
        f"NAME not {_EARLY}|win OTHER was|did",
        weak="not NAME OTHER",
    ),
    *_say(_word, "word was|is WORD"),
    *_say(_card, f"{_CARD} was|is|of WORD", also="of"),
]

AS_IT_WAS_SAID = _say(_word, "i|he|she|NAME said WORD", "i|he|she|NAME said WORD not WORD")
"""Only for a word with the card's letter, if that is known."""
NEAR_THE_CARD = _say(_word, weak="it|that was WORD, it|that was WORD not WORD, no WORD")
"""Only for a word with the card's letter."""
NEAR_A_SHOUT = _say(_word, weak="WORD")
"""Only for a word that sounds like one of the last race's."""
A_PICTURE = _say(_card, "it|that was|is a|an WORD")
"""Only for something that a card could show: not "that's a shame"."""

_BUILT = "built|made|did|got|build|builds"
_ON_A_FLOOR = "FLOOR? floor|level? NUMBER?"
_BLABEL = [
    *_say(Plain.READY, "next one|step", also="ready"),
    *_say(
        Plain.NEXT_TURN,
        "next|new turn",
        "end|finish turn",
        "turn over|done|finished",
        also="on of go start our my",
    ),
    *_say(
        Plain.WHICH_TURN,
        "which|what turn",
        "whose turn",
        "how many turns",
        "who foreman",
        also="on left there number in got",
    ),
    *_say(
        Plain.NOBODY,
        f"{_NOBODY} {_BUILT}|managed|guessed",
        "nothing built",
        also=f"{_OF_THEM} anything got time turn",
    ),
    *_say(
        _built,
        f"NAME {_BUILT} MATERIAL? OBJECT {_ON_A_FLOOR}",
        f"NAME {_BUILT} OBJECT of|in|from MATERIAL {_ON_A_FLOOR}",
        f"{_BUILT} MATERIAL OBJECT {_ON_A_FLOOR}",
        "MATERIAL OBJECT by|for|from NAME",
        "NAME built|made|got|did it",
        also="on at some out made",
    ),
    *_say(
        lambda slots: Missed(slots[NAME]),
        "NAME missed|failed",
        "NAME was|got|guessed wrong",
    ),
    *_say(_votes, "NUMBER right|correct", also="of them got were guessed votes people"),
    *_say(lambda _: Votes(0), f"{_NOBODY} right|correct", also=f"{_OF_THEM} got were guessed"),
    *_say(
        lambda _: Votes(None),
        "everyone|everybody|all was|were|got|guessed right|correct",
        also=_OF_THEM,
    ),
    *_say(_catastrophe, "it was|is CATASTROPHE"),
    *_say(Plain.WON, "we won|did_it", "tower finished|complete|done|built", "finished tower"),
    *_say(Plain.LOST, "we lost", "tower not finished|complete|done"),
]

_YES_OR_NO = [
    *_say(
        Plain.YES,
        answers="yes|yeah|yep|yup|correct|exactly|indeed|absolutely|uh_huh|of_course",
        weak="that_is right|it, it was|does|is|has, sure, i did, i think so",
        also="correct yup does",
    ),
    *_say(
        Plain.NO,
        answers="no|nope|nah|wrong|incorrect",
        weak="no way, it|that|i|of_course|definitely not, not think so, not at all",
        also="not nope wrong does",
    ),
]
_BARE_ORDERS = [
    *_say(Plain.READY, weak="next, go, done"),
    *_say(Plain.PAUSE, weak="wait, stop"),
    *_say(Plain.REPEAT, weak="again"),
]
_ANSWERS = {
    Asked.WHO: [
        *_say(_point, answers="NAME", also="first"),
        *_say(Plain.NOBODY, answers=_NOBODY, also=_OF_THEM),
        *_say(Plain.TIE, answers="tie|draw|both|together", also=_OF_THEM),
    ],
    Asked.WORD: _say(_word, answers="WORD, WORD not WORD", also="said say"),
    Asked.CARD: _say(_card, answers="WORD", also="some"),
    Asked.BUILT: [
        *_say(
            _built,
            answers=f"NAME, NAME? MATERIAL OBJECT? {_ON_A_FLOOR}, NAME? OBJECT {_ON_A_FLOOR}",
            also="on some of",
        ),
        *_say(Plain.NOBODY, answers=f"{_NOBODY}|nothing", also=_OF_THEM),
    ],
    Asked.FLOOR: _say(_floor, answers="FLOOR, NUMBER", also="on at floor level"),
    Asked.CATASTROPHE: _say(_catastrophe, answers="CATASTROPHE"),
    Asked.VOTES: [
        *_say(_votes, answers="NUMBER", also="of them people votes"),
        *_say(lambda _: Votes(0), answers=_NOBODY, also=_OF_THEM),
        *_say(lambda _: Votes(None), answers="everyone|everybody|all_of", also=_OF_THEM),
    ],
}


def wordings_for(context: Context) -> list[Wording]:
    playing, asked = context.playing, context.asked
    wordings = _EITHER_GAME + (_BLURBLE if playing is Playing.BLURBLE else _BLABEL)
    wordings += _AFTER_AN_UNDO if context.can_redo else _BEFORE_AN_UNDO
    if asked:
        wordings += _YES_OR_NO + _ANSWERS.get(asked, [])
    if asked and playing is Playing.BLABEL:
        wordings += _BARE_ORDERS
    return wordings
