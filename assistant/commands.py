"""What listening and a game say to each other outside a race: what is expected, and what was meant.

A command's `str` is how `party listen` prints it.
"""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import TYPE_CHECKING, Protocol, TypeAlias

from assistant.heard import Guess

if TYPE_CHECKING:
    from assistant.words import Lexicon

Command: TypeAlias = Hashable
"""One of those below, or any value of a game's own."""
Slots = Mapping[str, str]
WordTest = Callable[[str, "Context", "Lexicon"], bool]


class Asked(StrEnum):
    """An open question that any game may put. A game has its others in its own folder.

    Its answers may be one bare word, which at any other time is talk.
    """

    WHETHER = "whether"
    """Takes yes or no."""


class Force(Enum):
    FIRM = auto()
    """Nobody says it for another reason, so it counts even just after a remark."""
    WEAK = auto()
    """Common in talk too. It must be clear, and stand alone."""
    QUESTION = auto()
    """Put to us. It must stand alone, and have the form of a question."""
    ANSWER = auto()
    """What was asked for. It need not be clear, and must stand alone."""


class Stake(Enum):
    """What a command costs if it was not meant."""

    NONE = auto()
    """It changes nothing, so a question may give it."""
    LOW = auto()
    HIGH = auto()
    """It changes the game. It must be clearer, and waits a moment in case it is taken back."""


@dataclass(frozen=True)
class Term:
    words: frozenset[str]
    """Any one of them will do. One in capitals is a slot."""
    is_optional: bool


@dataclass(frozen=True)
class Wording:
    terms: tuple[Term, ...]
    make: Callable[[Slots], Command]
    force: Force
    also: frozenset[str]
    """Small words of its own. With NAME among them, the players' names are small too. With WORD,
    so is one other word, at a cost."""
    is_request: bool = False
    """If not, it tells what happened."""
    is_about_the_game: bool = False
    """Plainly so, even with none of its phrasebook's `topics`."""
    takes: WordTest | None = None
    """Which words may fill its WORD. An answer takes others too, if they are very clear."""
    unless: re.Pattern[str] | None = None
    """Words that fit it, and yet are talk."""
    applies: Callable[["Context"], object] = lambda _: True
    question: StrEnum | None = None
    """The one that it answers."""

    def is_talk(self, words: Iterable[str]) -> bool:
        return bool(self.unless and self.unless.search(" ".join([*words, ""])))


@dataclass(frozen=True, eq=False)
class Phrasebook:
    """All that may be said in one game. `wordings.py` has the notation."""

    wordings: tuple[Wording, ...] = field(repr=False)
    fillers: Mapping[str, Slots] = field(default_factory=dict, repr=False)
    """For each of the game's own slots, its words and their values."""
    question_about: Callable[[Command], str] = lambda _: ""
    """What to ask when nearly sure of it. The commands that have a question are the costly ones."""
    harmless: frozenset[Command] = frozenset()
    topics: frozenset[str] = frozenset()
    """Words that show a question to be about the game, even in the midst of a chat."""
    is_among_invented_words: bool = False
    may_go_on: Callable[[Command], bool] = lambda command: command is Plain.NO
    """Whether it may be only the start of a sentence, as "no" is of "no, Ben"."""
    sample: Callable[["Context"], str] = lambda _: ""
    """Words to show the engine, which will then hear them more readily, rightly or not."""
    word_question: StrEnum | None = None
    """While this is asked, any of `Context.words` is that word said again, and no command."""
    paraphrased: tuple[Command, ...] = ()
    """The commands that the intent model knows by name, so that any words may give them."""
    challenges: tuple[Command, ...] = ()
    """They have no wordings, and only ever bring their question. That model knows them too."""

    @property
    def intents(self) -> tuple[Command, ...]:
        return *self.paraphrased, *self.challenges

    def is_named(self, wording: Wording | None, words: Iterable[str]) -> bool:
        """Whether these words, which may fit a wording, are plainly about the game."""
        return bool(wording and wording.is_about_the_game) or not self.topics.isdisjoint(words)

    def stake_of(self, command: Command) -> Stake:
        if command in self.harmless:
            return Stake.NONE
        return Stake.HIGH if self.question_about(command) else Stake.LOW


class Pictured(Protocol):
    @property
    def name(self) -> str: ...

    @property
    def rivals(self) -> Sequence[str]: ...


@dataclass(frozen=True)
class Context:
    phrasebook: Phrasebook
    players: tuple[str, ...] = ()
    racers: tuple[str, ...] = ()
    """Of the last race. Their names are likelier than the others'."""
    asked: StrEnum | None = None
    """The open question: an `Asked`, or one of the game's own."""
    letter: str | None = None
    """Of the last race's card, which may have several: "rb". Between races, a lone word with one
    of them is a word said again."""
    words: tuple[str, ...] = ()
    """What the last race's shouts may have been, the one that was asked about or ruled on first."""
    winner: str | None = None
    """Of the last race."""
    is_racing: bool = False
    """Whether a shout may come at any moment, so that there is no time to hear talk twice."""
    is_stalled: bool = False
    """Whether a race has gone on for so long that "skip" is awaited."""
    can_redo: bool = False
    """Whether something has just been undone, so that "put it back" means redo."""
    can_challenge: bool = False
    """Whether there is a ruling to dispute, and no race is on."""
    ambiguous: frozenset[Command] = frozenset()
    """Costly commands that could now be about something else, and so are only asked about. One
    with no guesses stands for all of its kind."""
    pictures: tuple[Pictured, ...] = field(default=(), repr=False)
    """What a card could show."""


class Plain(StrEnum):
    """A command of any game, with nothing to fill in."""

    READY = "ready"
    """Also "carry on", "let's go" and "next"."""
    PAUSE = "pause"
    """Also "wait" and "not ready"."""
    UNDO = "undo"
    REDO = "redo"
    PLAY_AGAIN = "again"
    REPEAT = "repeat"
    """As in "say that again"."""
    NEXT_UP = "next-up"
    """As in "whose turn is it?"."""
    WHY = "why"
    """Asks the reason for the last thing that we did."""
    HELP = "help"
    """Asks for the rules, or for what can be said."""
    SLOWER = "slower"
    FASTER = "faster"
    LOUDER = "louder"
    QUIETER = "quieter"
    UNCLEAR = "unclear"
    """We were spoken to, and did not understand. It only ever comes as `Said.nearly`."""
    YES = "yes"
    NO = "no"
    NOBODY = "nobody"


@dataclass(frozen=True)
class Point:
    """The race was this player's; or they are the answer to whichever "who?" was asked."""

    player: str

    def __str__(self) -> str:
        return f"point:{self.player}"


@dataclass(frozen=True)
class SaidWord:
    """A race's word, said again: "snake", "I said snake"."""

    guesses: tuple[Guess, ...]
    """Likeliest first, and never empty."""

    def __str__(self) -> str:
        return f"word:{self.guesses[0].word}"


@dataclass(frozen=True)
class NamedCard:
    """The picture's name: "it was a tiger"."""

    guesses: tuple[Guess, ...]
    """Likeliest first, and never empty. A name may be two words."""

    def __str__(self) -> str:
        return f"card:{self.guesses[0].word}"


@dataclass(frozen=True)
class Said:
    """One stretch of speech. Positions are in samples of the microphone's stream."""

    command: Command | None
    """None for speech that was let pass."""
    start: int
    end: int
    text: str = ""
    """As the engine wrote it down, for troubleshooting. It may be rude: keep it off the table."""
    nearly: Command | None = None
    """What speech that was let pass may well have meant."""
    question: str = ""
    """Asks about `nearly`. If we say just this, a "yes" is reported as that command."""
    is_over_talk: bool = False
    """Whether it plainly stood out from another voice, such as a television's."""
