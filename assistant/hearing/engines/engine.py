"""What every speech engine does: it says which word a shout was, and writes down a short phrase."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from assistant.audio import Samples
from assistant.heard import Guess, Hint

LEAD_IN_MS, LONGEST_TAIL_MS = 200, 300
"""Of the sound that an engine is given before and after a shout. The adapter expects these."""
MOST_TRANSCRIPTS = 12
CUT_SHORT = "etc"
"""Ends a transcript that was given up, since it was nothing like what was expected."""
BREAK_MS = 120
"""For an engine that writes no stops: so long a gap between words stands for one."""


@dataclass(frozen=True)
class Word:
    """Times count from the first sample that the engine was given."""

    guesses: tuple[Guess, ...]
    """Likeliest first. What their chances leave of 1 is the chance that there was no such word."""
    start_ms: int
    end_ms: int
    misfit: float = 0.0
    """In nats: how much better some other phonemes would fit the sound than the best guess."""
    spare_phonemes: float = 0.0
    """How many more were heard than it has. An engine that hears no phonemes leaves both at 0."""
    talk: float = -4.0
    """The log odds that it was a remark, or part of one. By default, those of a usual answer."""

    @property
    def chance(self) -> float:
        return sum(guess.chance for guess in self.guesses)


@dataclass(frozen=True)
class Transcript:
    """One way to write down a phrase."""

    text: str
    """In lower case. A full stop or a comma stands for a break, and none comes at the end."""
    chance: float
    """That these were the very words. It falls with length, even if each word is clear."""


@dataclass(frozen=True)
class Expected:
    """What a phrase is likely to hold. It guides the search, which may give up on anything else."""

    names: tuple[str, ...] = ()
    """As they are spelt, in plain letters."""
    cues: frozenset[str] = frozenset()
    """Words to follow up even when others are likelier."""
    small_words: frozenset[str] = frozenset()
    """What may stand around the cues."""
    sample: str = ""
    """The kind of thing that will be said, in plain letters and stops."""


NOTHING = Expected()

Phonemes = Sequence[str]
"""In ARPAbet, without stress."""
Focus = tuple[int, int]
"""The start and end of a phrase within a sound."""


class Engine(ABC):
    name: str
    """The engine and its model, to show: "whisper base"."""
    shortfall: str | None = None
    """What to do about it, if a part of the model could not be fetched."""

    def expect(self, hint: Hint) -> None:  # noqa: B027 - Only some engines have work to do ahead.
        """Shouts with this hint are to come, and will be heard sooner for the warning."""

    @abstractmethod
    def hear_shout(self, sound: Samples, start_ms: int, end_ms: int, hint: Hint) -> Word | None:
        """The word that was said at about this time. Others may be speaking too.

        A hint makes some words likelier, and never rules one out: a foul has to be heard.
        """

    @abstractmethod
    def transcribe(
        self, sound: Samples, expected: Expected = NOTHING, focus_ms: Focus | None = None
    ) -> list[Transcript]:
        """What may have been said in a few seconds, likeliest first. Noise gives none likely.

        With a focus, speech before and after it is passed over, as far as the engine is able.
        """

    def transcribe_again(
        self, sound: Samples, expected: Expected, focus_ms: Focus
    ) -> list[Transcript] | None:
        """By a larger and slower model, for a second opinion. None if this engine has none."""
        return None

    def misfit(self, sound: Samples, focus_ms: Focus, ways: Sequence[Phonemes]) -> float | None:
        """In nats, how much worse the best of these fits the sound than any phonemes could.

        None if this engine cannot say.
        """
        return None

    def surprise(self, text: str, expected: Expected) -> float | None:
        """In nats, how unlikely it takes a transcript to be before it has heard any sound.

        None if this engine cannot say.
        """
        return None


class Transcriber(Engine):
    """An engine that writes down all that it hears, with the time of each word."""

    @abstractmethod
    def hear(self, sound: Samples, hint: Hint) -> list[Word]:
        """The words, in order."""

    def hear_shout(self, sound: Samples, start_ms: int, end_ms: int, hint: Hint) -> Word | None:
        """The word that fills most of the shout."""

        def fit(word: Word) -> float:
            return word.chance * (min(word.end_ms, end_ms) - max(word.start_ms, start_ms))

        within = [word for word in self.hear(sound, hint) if fit(word) > 0]
        return max(within, key=fit, default=None)

    def transcribe(
        self, sound: Samples, expected: Expected = NOTHING, focus_ms: Focus | None = None
    ) -> list[Transcript]:
        """The likeliest ways to choose one guess for each word."""
        texts, end_ms = [Transcript("", 1.0)], None
        for word in self.hear(sound, Hint()):
            if focus_ms and not focus_ms[0] <= (word.start_ms + word.end_ms) / 2 <= focus_ms[1]:
                continue
            joint = "" if end_ms is None else ". " if word.start_ms - end_ms >= BREAK_MS else " "
            longer = [
                Transcript(text.text + joint + guess.word, text.chance * guess.chance)
                for text in texts
                for guess in word.guesses
            ]
            texts = sorted(longer, key=lambda text: -text.chance)[:MOST_TRANSCRIPTS]
            end_ms = word.end_ms
        return [text for text in texts if text.text]
