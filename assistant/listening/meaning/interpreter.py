"""A stream of sound in, and what the table said out."""

import re
from dataclasses import dataclass, replace

from assistant.audio import RATE_HZ, Channels, Samples
from assistant.commands import Built, Command, Context, Plain, Point, Said
from assistant.hearing.channels import Chooser
from assistant.hearing.engines.engine import Engine, Transcript
from assistant.listening.meaning.echo import EchoCanceller, Line
from assistant.listening.meaning.grammar import Sentence
from assistant.listening.meaning.names import Learnt, plain, with_lesson
from assistant.listening.meaning.phrases import Cut, Excerpt, Phrase, PhraseFinder
from assistant.listening.meaning.reading import Reader, Reading
from assistant.listening.meaning.wordings import SMALL_WORDS

ONE_BREATH = 7 * RATE_HZ // 10
"""Phrases nearer than this may be one sentence: "No... Ben"."""
LONGEST_WAIT = 5 * RATE_HZ // 2
"""For the rest of a sentence, when the room never falls quiet."""
CHORUS = 12 * RATE_HZ // 10
"""The same command again so soon is somebody agreeing, and counts once."""
_LONGEST_BLOCK = RATE_HZ // 10
_LINES_KEPT = 10 * RATE_HZ
_PAST_OUR_LINE = RATE_HZ // 5
_SPEECH = 0.05
"""A short sound whose transcripts are less likely than this, all told, was a noise."""
_SURE_OF_A_NAME = 1.5
_MOST_WORDS_IN_A_NAME = 3
_DENIED = re.compile(r"(not|n't|nearly|almost)\W*( \w+)?$")


@dataclass(frozen=True)
class _Past:
    said: Said
    transcripts: list[Transcript]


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
                wait = LONGEST_WAIT if self._finder.is_mid_phrase else ONE_BREATH
                said += self._release() if self._echo.position > self._held.end + wait else []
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
        self._obeyed: Said | None = None
        self._held: Said | None = None

    def _hear(self, phrases: list[Phrase]) -> list[Said]:
        return [said for phrase in phrases for said in self._hear_phrase(phrase)]

    def _hear_phrase(self, phrase: Phrase) -> list[Said]:
        start = max(phrase.start, self._obeyed.end) if self._obeyed else phrase.start
        if self._echo.was_ours(phrase.start, phrase.end):
            return []
        whole: list[Transcript] = []
        for excerpt in phrase.excerpts:
            if self._obeyed and excerpt.start < self._obeyed.end:
                continue
            transcripts = self._transcribe(excerpt)
            if self._is_ours(excerpt, transcripts):
                return []
            if whole and _DENIED.search(whole[0].text):
                break
            if reading := self._read(excerpt, transcripts):
                said = Said(reading.command, excerpt.start, excerpt.end, transcripts[0].text)
                return self._obey(_Past(said, transcripts), reading)
            whole = whole or transcripts
        is_short = phrase.end - start < RATE_HZ
        if not phrase.is_over or (is_short and sum(each.chance for each in whole) < _SPEECH):
            return []
        said = Said(None, start, phrase.end, whole[0].text if whole else "")
        self._last = _Past(said, whole)
        return [*self._release(), said]

    def _current_reader(self) -> Reader:
        self._reader = self._reader or Reader(self._context, self.names)
        return self._reader

    def _transcribe(self, excerpt: Excerpt) -> list[Transcript]:
        return self._engine.transcribe(excerpt.sound, self._current_reader().expected)

    def _read(self, excerpt: Excerpt, transcripts: list[Transcript]) -> Reading | None:
        """A phrase is read as the end of the one just before it, if that makes sense."""
        reader, last = self._current_reader(), self._last
        is_near = last and last.said.text and 0 <= excerpt.start - last.said.end < ONE_BREATH
        if last and is_near and (last.said.command is None or self._held):
            joined = [replace(x, text=f"{last.said.text} {x.text}") for x in transcripts]
            if reading := reader.read(joined, excerpt.cut):
                self._held = None
                return reading
            if last.said.text.endswith(("not", "n't")):
                return None
            if last.said.command is None and excerpt.cut is Cut.WHOLE:
                return reader.read(transcripts, Cut.TAIL)
        return reader.read(transcripts, excerpt.cut)

    def _is_ours(self, excerpt: Excerpt, transcripts: list[Transcript]) -> bool:
        """Whether it is what is left of our own line, should cancelling that have failed."""
        for line in self._lines:
            if line.start < excerpt.start and excerpt.end < line.end + _PAST_OUR_LINE:
                ours = set(Sentence.of(plain(line.text).lower()).words)
                words = Sentence.of(transcripts[0].text).words if transcripts else ()
                if 2 * sum(word in ours for word in words) >= len(words):
                    return True
        return False

    def _obey(self, past: _Past, reading: Reading) -> list[Said]:
        said, before = past.said, self._obeyed
        self._last, self._obeyed = past, said
        if before and before.command == said.command and said.start - before.end < CHORUS:
            return []
        if isinstance(said.command, Point) and reading.margin >= _SURE_OF_A_NAME:
            self._learn(said.command.player, [_name_in(reading.name_as_written)])
        released = self._release()
        if _may_go_on(reading.command):
            self._held = said
            return released
        return [*released, said]

    def _release(self) -> list[Said]:
        held, self._held = self._held, None
        return [held] if held else []

    def _learn(self, player: str, texts: list[str]) -> None:
        spellings = {plain(each).lower() for each in (player, *self._context.players)}
        if texts := [text for text in texts if text and text not in spellings]:
            self.names, self._reader = with_lesson(self.names, player, texts), None


def _may_go_on(command: Command) -> bool:
    """A "no" may turn out to be "no, Ben", and "Ben" to be "Ben built a wooden door"."""
    if isinstance(command, Built):
        return not (command.material and command.object)
    return command is Plain.NO


def _name_in(text: str) -> str:
    """Nothing, if the text is too long or too ordinary to be learnt as a name."""
    words = Sentence.of(text).words
    is_name = len(words) <= _MOST_WORDS_IN_A_NAME and not SMALL_WORDS.issuperset(words)
    return " ".join(words) if is_name else ""
