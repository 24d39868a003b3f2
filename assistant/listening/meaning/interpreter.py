"""A stream of sound in, and what the table said out."""

import re
from dataclasses import replace
from functools import partial

import numpy as np

from assistant.audio import RATE_HZ, Channels, Samples
from assistant.commands import Context, Phrasebook, Point, Said
from assistant.heard import Hint
from assistant.hearing.channels import Chooser
from assistant.hearing.engines.engine import Engine, Transcript
from assistant.listening.meaning.echo import EchoCanceller, Line
from assistant.listening.meaning.grammar import Sentence
from assistant.listening.meaning.names import Learnt, plain, with_lesson
from assistant.listening.meaning.phrases import Excerpt, Phrase, PhraseFinder
from assistant.listening.meaning.reading import Reader, Reading
from assistant.listening.meaning.sounds import phones_of
from assistant.listening.meaning.turns import Turn, Turns
from assistant.wordings import SMALL_WORDS

_LONGEST_BLOCK = RATE_HZ // 10
_LINES_KEPT = 10 * RATE_HZ
_PAST_OUR_LINE = RATE_HZ // 5
_LONGEST_WORD = 3 * RATE_HZ // 4
_CLEAR, _LIKELY, _SPEECH = 0.5, 0.15, 0.05
"""Chances of a transcript. A short sound whose transcripts fall short of the last was a noise."""
_SECOND_OPINION = 0.25
"""Its chances are cut to this share, since it has only single words to choose from."""
_SURE, _SURE_OF_A_NAME = 1.4, 1.0
"""Margins of a reading."""
_MOST_WORDS_IN_A_NAME = 3
_DENIED = re.compile(r"(not|n't|nearly|almost)\W*( \w+)?$")


class Interpreter:
    """Positions are in samples of the microphone's stream. Use it from one thread."""

    def __init__(self, engine: Engine, *, names: Learnt | None = None) -> None:
        self._engine = engine
        self.names: Learnt = {player: tuple(ways) for player, ways in (names or {}).items()}
        """How this table says each name. It can be kept as JSON, and handed to the next."""
        self._context = Context(Phrasebook(()))
        self._reader: Reader | None = None
        self._lines: list[Line] = []
        self._chooser = Chooser()
        self._waiting: Samples = np.zeros(0, np.float32)
        self._start_at(0)

    @property
    def is_mid_phrase(self) -> bool:
        """Whether something may have been said that has not been reported yet."""
        return self._finder.is_mid_phrase or self._echo.is_holding or self._turns.is_holding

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
        if position != self._echo.position + len(self._waiting):
            self._start_at(position)
        self._waiting = np.concatenate([self._waiting, self._chooser.feed(block)])
        # A long block costs little more than a short one, and a quiet room is in no hurry.
        is_due = self.is_mid_phrase or len(self._waiting) >= _LONGEST_BLOCK
        return self._catch_up() if is_due else []

    def finish(self) -> list[Said]:
        said = self._catch_up()
        phrases = self._finder.feed(self._echo.finish()) + self._finder.finish()
        said += self._hear(phrases) + self._turns.release()
        self._start_at(self._echo.position)
        return said

    def learn_name(self, player: str) -> None:
        """The last phrase was this player's name, unless it was a command or plainly talk."""
        last = self._turns.last
        if last and last.said.command is None and last.transcripts:
            best = last.transcripts[0]
            if best.chance < _CLEAR or " " not in best.text:
                self._learn(player, [transcript.text for transcript in last.transcripts[:2]])

    def _start_at(self, position: int) -> None:
        self._echo, self._finder = EchoCanceller(position, self._lines), PhraseFinder(position)
        self._turns = Turns(self._finder)
        self._waiting = self._waiting[:0]

    def _catch_up(self) -> list[Said]:
        sound, self._waiting, said = self._waiting, self._waiting[:0], []
        for at in range(0, len(sound), _LONGEST_BLOCK):
            said += self._hear(self._finder.feed(self._echo.feed(sound[at : at + _LONGEST_BLOCK])))
            said += self._turns.due_at(self._echo.position)
        return said

    def _hear(self, phrases: list[Phrase]) -> list[Said]:
        return [said for phrase in phrases for said in self._hear_phrase(phrase)]

    def _hear_phrase(self, phrase: Phrase) -> list[Said]:
        if self._echo.was_ours(phrase.start, phrase.end):
            return []
        first: list[Transcript] = []
        for excerpt in phrase.excerpts:
            if self._turns.is_under_a_command(excerpt):
                continue
            if first and (first[0].chance >= _CLEAR or _DENIED.search(first[0].text)):
                break  # The whole was talk, so a part of it is too.
            transcripts = self._transcribe(excerpt)
            if self._is_ours(excerpt, transcripts):
                return []
            if _is_part_of(first, transcripts):
                continue
            reading = self._read(excerpt, transcripts)
            if not reading and _may_be_a_word(excerpt, transcripts):
                reading = self._read(excerpt, transcripts + self._as_one_word(excerpt))
            if reading:
                return self._obey(excerpt, transcripts, reading)
            first = first or transcripts
        return self._let_pass(phrase, first) if phrase.is_over else []

    def _obey(self, excerpt: Excerpt, heard: list[Transcript], reading: Reading) -> list[Said]:
        if isinstance(reading.command, Point) and reading.margin >= _SURE_OF_A_NAME:
            self._learn(reading.command.player, [reading.name_as_written])
        said = Said(reading.command, excerpt.start, excerpt.end, heard[0].text)
        may_go_on = self._context.phrasebook.may_go_on(reading.command)
        turn = Turn(said, heard, excerpt.level_db, reading.margin < _SURE, may_go_on)
        return self._turns.take(turn)

    def _let_pass(self, phrase: Phrase, heard: list[Transcript]) -> list[Said]:
        start = max(phrase.start, self._turns.obeyed_until)
        if phrase.end - start < RATE_HZ and sum(each.chance for each in heard) < _SPEECH:
            return []
        said = Said(None, start, phrase.end, heard[0].text if heard else "")
        return self._turns.take(Turn(said, heard, self._finder.level_between(start, phrase.end)))

    def _current_reader(self) -> Reader:
        self._reader = self._reader or Reader(self._context, self.names)
        return self._reader

    def _transcribe(self, excerpt: Excerpt) -> list[Transcript]:
        expected = self._current_reader().expected
        return self._engine.transcribe(excerpt.sound, expected, excerpt.focus_ms)

    def _as_one_word(self, excerpt: Excerpt) -> list[Transcript]:
        """A second opinion, from the engine's ear for shouts, which is better at lone words."""
        word = self._engine.hear_shout(excerpt.sound, *excerpt.focus_ms, Hint())
        guesses = word.guesses if word else ()
        return [Transcript(guess.word, _SECOND_OPINION * guess.chance) for guess in guesses]

    def _read(self, excerpt: Excerpt, transcripts: list[Transcript]) -> Reading | None:
        """A phrase is read as the end of the one just before it, if that makes sense."""
        read = partial(self._current_reader().read, cut=excerpt.cut, stands_out=excerpt.stands_out)
        if last := self._turns.leading_to(excerpt):
            joined = [replace(x, text=f"{last.said.text} {x.text}") for x in transcripts]
            if reading := read(joined):
                self._turns.withdraw()
                return reading
            if any(x.text.endswith(("not", "n't")) for x in last.transcripts[:3]):
                return None
        return read(transcripts, misfit_of=partial(self._misfit, excerpt))

    def _misfit(self, excerpt: Excerpt, text: str) -> float | None:
        return self._engine.misfit(excerpt.sound, excerpt.focus_ms, phones_of(text))

    def _is_ours(self, excerpt: Excerpt, transcripts: list[Transcript]) -> bool:
        """Whether it is what is left of our own line, should cancelling that have failed."""
        for line in self._lines:
            if line.start < excerpt.start and excerpt.end < line.end + _PAST_OUR_LINE:
                ours = set(Sentence.of(plain(line.text).lower()).words)
                words = Sentence.of(transcripts[0].text).words if transcripts else ()
                if 2 * sum(word in ours for word in words) >= len(words):
                    return True
        return False

    def _learn(self, player: str, texts: list[str]) -> None:
        spellings = {plain(each).lower() for each in (player, *self._context.players)}
        if texts := [text for text in map(_name_in, texts) if text and text not in spellings]:
            self.names, self._reader = with_lesson(self.names, player, texts), None


def _is_part_of(whole: list[Transcript], part: list[Transcript]) -> bool:
    """Whether these words were already heard, in a sentence that was no command."""
    return bool(whole and part) and whole[0].chance >= _LIKELY and part[0].text in whole[0].text


def _may_be_a_word(excerpt: Excerpt, transcripts: list[Transcript]) -> bool:
    is_unclear = bool(transcripts) and transcripts[0].chance < _CLEAR
    return is_unclear and excerpt.stands_out and excerpt.end - excerpt.start <= _LONGEST_WORD


def _name_in(text: str) -> str:
    """Nothing, if the text is too long or too ordinary to be learnt as a name."""
    words = Sentence.of(text).words
    is_name = len(words) <= _MOST_WORDS_IN_A_NAME and not SMALL_WORDS.issuperset(words)
    return " ".join(words) if is_name else ""
