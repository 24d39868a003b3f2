"""A stream of sound in, and what the table said out."""

import math
import re
from dataclasses import dataclass, replace
from functools import partial

from assistant.audio import RATE_HZ, Channels, Samples
from assistant.commands import Built, Command, Context, Plain, Point, Said
from assistant.heard import Hint
from assistant.hearing.channels import Chooser
from assistant.hearing.engines.engine import Engine, Transcript
from assistant.listening.meaning.echo import EchoCanceller, Line
from assistant.listening.meaning.grammar import Sentence
from assistant.listening.meaning.names import Learnt, plain, with_lesson
from assistant.listening.meaning.phrases import Excerpt, Phrase, PhraseFinder
from assistant.listening.meaning.reading import Reader, Reading
from assistant.listening.meaning.wordings import SMALL_WORDS

ONE_BREATH = 7 * RATE_HZ // 10
"""Phrases nearer than this may be one sentence: "No... Ben"."""
LONGEST_WAIT = 5 * RATE_HZ // 2
"""For the rest of a sentence, when the room never falls quiet."""
CHORUS = 12 * RATE_HZ // 10
"""The same command again so soon is somebody agreeing, and counts once."""
SIDE_TALK = 3 * RATE_HZ // 2
_LONGEST_BLOCK = RATE_HZ // 10
_LINES_KEPT = 10 * RATE_HZ
_PAST_OUR_LINE = RATE_HZ // 5
_SPEECH = 0.05
"""A short sound whose transcripts are less likely than this, all told, was a noise."""
_CLEAR, _LIKELY = 0.5, 0.15
"""Chances of a transcript."""
_SECOND_OPINION = 0.25
_LONGEST_WORD = 3 * RATE_HZ // 4
_SURE, _SURE_OF_A_NAME = 1.4, 1.0
"""Margins of a reading."""
_AS_LOUD = 4.0
"""Within so many decibels."""
_MOST_WORDS_IN_A_NAME = 3
_DENIED = re.compile(r"(not|n't|nearly|almost)\W*( \w+)?$")


@dataclass(frozen=True)
class _Past:
    said: Said
    transcripts: list[Transcript]
    level: float


@dataclass(frozen=True)
class _Held:
    """A command that waits to see what follows it."""

    said: Said
    level: float
    """What it was said at, in decibels. Infinite if it stands whatever follows."""


class Interpreter:
    """Positions are in samples of the microphone's stream. Use it from one thread."""

    def __init__(self, engine: Engine, *, names: Learnt | None = None) -> None:
        self._engine = engine
        self.names: Learnt = {player: tuple(ways) for player, ways in (names or {}).items()}
        """How this table says each name. It can be kept as JSON, and handed to the next."""
        self._context = Context()
        self._reader: Reader | None = None
        self._lines: list[Line] = []
        self._chooser = Chooser()
        self._start_at(0)

    @property
    def is_mid_phrase(self) -> bool:
        """Whether something may have been said that has not been reported yet."""
        return self._finder.is_mid_phrase or self._echo.is_holding or self._held is not None

    def expect(self, context: Context) -> None:
        if context != self._context:
            self._context, self._reader = context, None

    def we_say(self, text: str, sound: Samples, position: int) -> None:
        """Our own line starts to play at about `position`, which has not been fed yet."""
        self._lines[:] = [line for line in self._lines if line.end > position - _LINES_KEPT]
        self._lines.append(Line(text, sound, position))

    def we_stop(self, position: int) -> None:
        for line in self._lines:
            line.sound = line.sound[: max(position - line.position, 0)]

    def feed(self, block: Samples | Channels, position: int) -> list[Said]:
        """A block that does not follow on from the last drops any unfinished phrase."""
        if position != self._echo.position:
            self._start_at(position)
        sound, said = self._chooser.feed(block), []
        for at in range(0, len(sound), _LONGEST_BLOCK):
            said += self._hear(self._finder.feed(self._echo.feed(sound[at : at + _LONGEST_BLOCK])))
            if self._held:
                may_go_on = self._finder.is_mid_phrase and _may_go_on(self._held.said.command)
                wait = LONGEST_WAIT if may_go_on else ONE_BREATH
                said += self._release() if self._echo.position > self._held.said.end + wait else []
        return said

    def finish(self) -> list[Said]:
        phrases = self._finder.feed(self._echo.finish()) + self._finder.finish()
        said = self._hear(phrases) + self._release()
        self._start_at(self._echo.position)
        return said

    def learn_name(self, player: str) -> None:
        """The last phrase, if it was let pass and is short, was this player's name."""
        if self._last and self._last.said.command is None:
            texts = [_name_in(transcript.text) for transcript in self._last.transcripts[:2]]
            self._learn(player, [text for text in texts if text])

    def _start_at(self, position: int) -> None:
        self._echo, self._finder = EchoCanceller(position, self._lines), PhraseFinder(position)
        self._last: _Past | None = None
        self._obeyed: _Past | None = None
        self._held: _Held | None = None

    def _hear(self, phrases: list[Phrase]) -> list[Said]:
        return [said for phrase in phrases for said in self._hear_phrase(phrase)]

    def _hear_phrase(self, phrase: Phrase) -> list[Said]:
        if self._echo.was_ours(phrase.start, phrase.end):
            return []
        start = max(phrase.start, self._obeyed.said.end) if self._obeyed else phrase.start
        first: list[Transcript] = []
        for excerpt in phrase.excerpts:
            if self._is_under_a_command(excerpt):
                continue
            if first and (first[0].chance >= _CLEAR or _DENIED.search(first[0].text)):
                break  # The whole was talk, so a part of it is too.
            transcripts = self._transcribe(excerpt)
            if self._is_ours(excerpt, transcripts):
                return []
            if _is_part_of(first, transcripts):
                continue
            if not (reading := self._read(excerpt, transcripts)) and _may_be_a_word(
                excerpt, transcripts
            ):
                reading = self._read(excerpt, transcripts + self._as_one_word(excerpt))
            if reading:
                return self._obey(excerpt, transcripts, reading)
            first = first or transcripts
        is_short = phrase.end - start < RATE_HZ
        if not phrase.is_over or (is_short and sum(each.chance for each in first) < _SPEECH):
            return []
        said = Said(None, start, phrase.end, first[0].text if first else "")
        self._last = _Past(said, first, self._finder.level_between(start, phrase.end))
        return [*self._release(), said]

    def _is_under_a_command(self, excerpt: Excerpt) -> bool:
        """Whether it overlaps the last command, or is the fainter talk that was going on behind."""
        if not (obeyed := self._obeyed):
            return False
        is_fainter = excerpt.level < obeyed.level - _AS_LOUD
        return excerpt.start < obeyed.said.end + (SIDE_TALK if is_fainter else 0)

    def _current_reader(self) -> Reader:
        self._reader = self._reader or Reader(self._context, self.names)
        return self._reader

    def _transcribe(self, excerpt: Excerpt) -> list[Transcript]:
        expected = self._current_reader().expected
        return self._engine.transcribe(excerpt.sound, expected, excerpt.focus_ms)

    def _as_one_word(self, excerpt: Excerpt) -> list[Transcript]:
        """A second opinion, from the engine's ear for shouts, which is better at lone words."""
        word = self._engine.hear_shout(excerpt.sound, *excerpt.focus_ms, Hint())
        return (
            [Transcript(x.word, _SECOND_OPINION * x.chance) for x in word.guesses] if word else []
        )

    def _read(self, excerpt: Excerpt, transcripts: list[Transcript]) -> Reading | None:
        """A phrase is read as the end of the one just before it, if that makes sense."""
        last = self._last
        read = partial(self._current_reader().read, cut=excerpt.cut, stands_out=excerpt.stands_out)
        if last and (last.said.command is None or self._held) and _follows_on(last, excerpt):
            joined = [replace(x, text=f"{last.said.text} {x.text}") for x in transcripts]
            if reading := read(joined):
                self._held = None
                return reading
            if any(x.text.endswith(("not", "n't")) for x in last.transcripts[:3]):
                return None
        return read(transcripts)

    def _is_ours(self, excerpt: Excerpt, transcripts: list[Transcript]) -> bool:
        """Whether it is what is left of our own line, should cancelling that have failed."""
        for line in self._lines:
            if line.start < excerpt.start and excerpt.end < line.end + _PAST_OUR_LINE:
                ours = set(Sentence.of(plain(line.text).lower()).words)
                words = Sentence.of(transcripts[0].text).words if transcripts else ()
                if 2 * sum(word in ours for word in words) >= len(words):
                    return True
        return False

    def _obey(
        self, excerpt: Excerpt, transcripts: list[Transcript], reading: Reading
    ) -> list[Said]:
        said = Said(reading.command, excerpt.start, excerpt.end, transcripts[0].text)
        released, before = self._release(), self._obeyed.said if self._obeyed else None
        self._last = self._obeyed = _Past(said, transcripts, excerpt.level)
        if before and before.command == said.command and said.start - before.end < CHORUS:
            return released
        if isinstance(said.command, Point) and reading.margin >= _SURE_OF_A_NAME:
            self._learn(said.command.player, [_name_in(reading.name_as_written)])
        is_doubtful = reading.margin < _SURE
        if is_doubtful or _may_go_on(reading.command):
            self._held = _Held(said, excerpt.level if is_doubtful else math.inf)
            return released
        return [*released, said]

    def _release(self) -> list[Said]:
        """A doubtful command that its speaker talked on from was only the start of that talk."""
        held, self._held = self._held, None
        if not held:
            return []
        if (
            self._finder.level_between(held.said.end, held.said.end + ONE_BREATH)
            > held.level - _AS_LOUD
        ):
            self._obeyed = None
            return [replace(held.said, command=None)]
        return [held.said]

    def _learn(self, player: str, texts: list[str]) -> None:
        spellings = {plain(each).lower() for each in (player, *self._context.players)}
        if texts := [text for text in texts if text and text not in spellings]:
            self.names, self._reader = with_lesson(self.names, player, texts), None


def _is_part_of(whole: list[Transcript], part: list[Transcript]) -> bool:
    """Whether these words were already heard, in a sentence that was no command."""
    return bool(whole and part) and whole[0].chance >= _LIKELY and part[0].text in whole[0].text


def _may_be_a_word(excerpt: Excerpt, transcripts: list[Transcript]) -> bool:
    is_unclear = bool(transcripts) and transcripts[0].chance < _CLEAR
    return is_unclear and excerpt.stands_out and excerpt.end - excerpt.start <= _LONGEST_WORD


def _follows_on(last: _Past, excerpt: Excerpt) -> bool:
    """Whether the two could be one person's sentence."""
    is_near = 0 <= excerpt.start - last.said.end < ONE_BREATH
    return is_near and bool(last.said.text) and abs(excerpt.level - last.level) < 2 * _AS_LOUD


def _may_go_on(command: Command | None) -> bool:
    """A "no" may turn out to be "no, Ben", and "Ben" to be "Ben built a wooden door"."""
    if isinstance(command, Built):
        return not (command.material and command.object)
    return command is Plain.NO


def _name_in(text: str) -> str:
    """Nothing, if the text is too long or too ordinary to be learnt as a name."""
    words = Sentence.of(text).words
    is_name = len(words) <= _MOST_WORDS_IN_A_NAME and not SMALL_WORDS.issuperset(words)
    return " ".join(words) if is_name else ""
