"""A stream of sound in, and what the table said out."""

from dataclasses import replace
from functools import partial

import numpy as np

from assistant.audio import RATE_HZ, Channels, Samples, as_channels
from assistant.commands import (
    Asked,
    Context,
    Phrasebook,
    Plain,
    Point,
    Said,
    Stake,
)
from assistant.hearing.channels import Chooser
from assistant.hearing.engines.engine import Engine, Transcript
from assistant.listening.meaning.addressee import Addressee
from assistant.listening.meaning.checking import Check
from assistant.listening.meaning.echo import EchoCanceller, Line
from assistant.listening.meaning.fits import ALONE, Setting
from assistant.listening.meaning.grammar import Sentence
from assistant.listening.meaning.mood import Mood, is_a_condition
from assistant.listening.meaning.names import Learnt, plain, with_lesson
from assistant.listening.meaning.phrases import Cut, Excerpt, Phrase, PhraseFinder
from assistant.listening.meaning.reading import CLEAR, LIKELY, SPEECH, SURE, Meaning, Reader
from assistant.listening.meaning.sounds import phonemes_of
from assistant.listening.meaning.stereo import Stereo
from assistant.listening.meaning.turns import ONE_BREATH, Remark, Turns, as_a_question
from assistant.wordings import SMALL_WORDS
from assistant.words import load_lexicon

_LONGEST_BLOCK = RATE_HZ // 10
_LINES_KEPT = 10 * RATE_HZ
_PAST_OUR_LINE = RATE_HZ // 5
_SHORTEST_WORD = RATE_HZ // 5
_PLAUSIBLE = 0.25
"""Of the best transcript's chance, for another to take a command back."""
_MOST_WORDS_IN_A_NAME = 3
_ONE_PROTEST = 2 * RATE_HZ
"""What follows a command or a challenge so soon is more of the same."""


class Interpreter:
    """Positions are in samples of the microphone's stream. Use it from one thread."""

    def __init__(self, engine: Engine, *, names: Learnt | None = None) -> None:
        self._engine = engine
        self.names: Learnt = {player: tuple(ways) for player, ways in (names or {}).items()}
        """How this table says each name. It can be kept as JSON, and handed to the next."""
        self._context = Context(Phrasebook(()))
        self._reader: Reader | None = None
        self._check, self._addressee = Check(), Addressee()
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
            # Once the game has moved on, "yes" would be about something else.
            if context != replace(self._context, letter=context.letter):
                self._check.close()
            self._context, self._reader = context, None
            self._addressee.we_take_part()

    def we_say(self, text: str, sound: Samples, position: int) -> None:
        """Our own line starts to play at about `position`, which has not been fed yet."""
        self._lines[:] = [line for line in self._lines if line.end > position - _LINES_KEPT]
        self._lines.append(Line(text, sound, position))
        self._check.we_say(text, position + len(sound))
        self._addressee.we_take_part()

    def we_stop(self, position: int) -> None:
        for line in self._lines:
            line.sound = line.sound[: max(position - line.position, 0)]

    def feed(self, block: Samples | Channels, position: int) -> list[Said]:
        """A block that does not follow on from the last drops any unfinished phrase."""
        if position != self._echo.position + len(self._waiting):
            self._start_at(position)
        self._stereo.feed(as_channels(block), position)
        self._waiting = np.concatenate([self._waiting, self._chooser.feed(block)])
        # A long block costs little more than a short one, and a quiet room is in no hurry.
        is_due = self.is_mid_phrase or len(self._waiting) >= _LONGEST_BLOCK
        return list(map(self._check.as_reported, self._catch_up())) if is_due else []

    def finish(self) -> list[Said]:
        said = self._catch_up()
        phrases = self._finder.feed(self._echo.finish()) + self._finder.finish()
        said += self._hear(phrases) + self._turns.release()
        self._start_at(self._echo.position)
        return list(map(self._check.as_reported, said))

    def learn_name(self, player: str) -> None:
        """The last phrase was this player's name, unless it was a command or plainly talk."""
        last = self._turns.last
        if last and last.said.command is None and last.transcripts:
            best = last.transcripts[0]
            if best.chance < CLEAR or " " not in best.text:
                self._learn(player, [transcript.text for transcript in last.transcripts[:2]])

    def _start_at(self, position: int) -> None:
        self._echo, self._finder = EchoCanceller(position, self._lines), PhraseFinder(position)
        self._turns, self._stereo = Turns(self._finder), Stereo()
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
        our_end = max((line.end for line in self._lines), default=0)
        reply = self._finder.reply_in(phrase, our_end)
        if self._echo.was_ours(phrase.start, reply.start if reply else phrase.end):
            after = (reply,) if reply else tuple(x for x in phrase.excerpts if x.start >= our_end)
            if not after:
                return []
            phrase, reply = replace(phrase, start=after[0].start, excerpts=after), None
        self._check.they_speak(phrase.start)
        if reply and (reading := self._read_reply(reply, phrase)):
            return self._obey(reply, *reading)
        # Our own line has been taken out of one channel only.
        beamed = (self._stereo.towards(x, since=our_end) for x in phrase.excerpts)
        return self._try_excerpts(replace(phrase, excerpts=tuple(beamed)))

    def _read_reply(
        self, reply: Excerpt, phrase: Phrase
    ) -> tuple[list[Transcript], Meaning] | None:
        """It may end a sentence that our line drowned, so a costly one is only ever asked about."""
        if self._turns.is_holding or self._turns.is_under_a_command(reply):
            return None
        if not (reading := self._read(reply, heard := self._transcribe(reply))):
            return None
        reader = self._current_reader()
        question = reader.question_about(reading.command)
        if not question and self._context.phrasebook.stake_of(reading.command) is Stake.HIGH:
            return None
        whole = self._whole_of(phrase)
        self._addressee.they_say(_text_of(whole), phrase.end, self._context.players)
        if self._addressee.is_another_device(reply.start) or reader.overrules(whole, reading):
            return None
        return heard, replace(reading, question=question)

    def _try_excerpts(self, phrase: Phrase) -> list[Said]:
        first: list[Transcript] = []
        reader, setting = self._current_reader(), ALONE
        for excerpt in phrase.excerpts:
            held = self._turns.held_within(excerpt)
            if not held and self._turns.is_under_a_command(excerpt):
                continue
            if first and first[0].chance >= CLEAR:
                break  # The whole was talk, so a part of it is too.
            transcripts = self._transcribe(excerpt)
            if held and held.meaning:
                if not reader.gainsays(transcripts, held.meaning, held.said.is_over_talk):
                    continue  # The rest was the talk behind it.
                self._turns.withdraw()
            if self._is_ours(excerpt, transcripts):
                return []
            if _is_part_of(first, transcripts):
                continue
            self._addressee.they_say(_text_of(transcripts), excerpt.end, self._context.players)
            reading = self._read(excerpt, transcripts)
            whole = self._whole_of(phrase) if reading and excerpt.is_over_talk else first
            if reading and (meant := self._as_meant(reading, excerpt, transcripts, whole)):
                return self._obey(excerpt, transcripts, meant)
            self._doubt_what_is_held(excerpt, transcripts)
            if transcripts and not first:
                first, setting = transcripts, self._setting_of(excerpt, transcripts[0].text)
        if setting.is_over_talk and not self._turns.is_holding:
            own = phrase.excerpts[0]
            return self._let_pass(replace(phrase, start=own.start, end=own.end), first, setting)
        if phrase.is_over:
            return self._let_pass(phrase, first, setting)
        if first and not self._turns.is_holding:  # It may be the start of a sentence.
            said = Said(None, phrase.start, phrase.end, _text_of(first))
            self._turns.last = Remark(said, first, phrase.excerpts[0].level_db)
        return []

    def _obey(self, excerpt: Excerpt, heard: list[Transcript], reading: Meaning) -> list[Said]:
        command, book = reading.command, self._context.phrasebook
        said = Said(command, excerpt.start, excerpt.end, _text_of(heard))
        said = replace(said, is_over_talk=excerpt.is_over_talk)
        self._addressee.we_take_part()
        if reading.question:
            said = as_a_question(said, reading.question)
        elif isinstance(command, Point) and reading.margin >= SURE:
            self._learn(command.player, [reading.name_as_written])
        is_costly = self._current_reader().is_costly(command)
        if self._check.is_open and command is Plain.NO:
            self._check.close()  # At once: one "no" outweighs any "yes".
            said = replace(said, command=None)
        is_costly |= self._check.is_open and command is Plain.YES
        may_be_a_stress = excerpt.cut is Cut.RAISED and not excerpt.is_over_talk
        how = reading.margin < SURE or may_be_a_stress, is_costly, book.may_go_on(command)
        return self._turns.take(Remark(said, heard, excerpt.level_db, reading, *how))

    def _let_pass(self, phrase: Phrase, heard: list[Transcript], setting: Setting) -> list[Said]:
        start = max(phrase.start, self._turns.obeyed_until)
        # What is left of our own line is more like speech than other noises are.
        least = LIKELY if self._lines_over(start, phrase.end) else SPEECH
        if phrase.end - start < RATE_HZ and sum(each.chance for each in heard) < least:
            return []
        if self._echo.was_ours(start, phrase.end):  # All that followed a command.
            return []
        said = Said(None, start, phrase.end, _text_of(heard), is_over_talk=setting.is_over_talk)
        level_db = self._finder.level_between(start, phrase.end)
        self._addressee.they_talk(start, phrase.end)
        if self._addressee.is_chatting or self._addressee.is_another_device(start):
            return self._turns.take(Remark(said, heard, level_db))
        is_apart = not self._turns.obeyed_until or start > self._turns.obeyed_until + _ONE_PROTEST
        if is_apart and (meant := self._current_reader().challenge_in(heard, setting)):
            said = replace(said, nearly=meant.command, question=meant.question)
            return self._turns.take(Remark(said, heard, level_db, meant, is_costly=True))
        clear = (each.text for each in heard[:1] if each.chance >= SPEECH)
        if any(map(self._current_reader().is_put_to_us, clear)) and self._addressee.owns_up(start):
            said = replace(said, nearly=Plain.UNCLEAR)
        return self._turns.take(Remark(said, heard, level_db))

    def _current_reader(self) -> Reader:
        context = self._context
        if self._check.is_open and not context.asked:
            context = replace(context, asked=Asked.WHETHER)
        if not self._reader or self._reader.context != context:
            self._reader = Reader(context, self.names)
        return self._reader

    def _transcribe(self, excerpt: Excerpt) -> list[Transcript]:
        expected = self._current_reader().expected
        return self._engine.transcribe(excerpt.sound, expected, excerpt.focus_ms)

    def _whole_of(self, phrase: Phrase) -> list[Transcript]:
        return next((self._transcribe(x) for x in phrase.excerpts if x.cut is Cut.WHOLE), [])

    def _read(self, excerpt: Excerpt, transcripts: list[Transcript]) -> Meaning | None:
        """A phrase is read as the end of the one just before it, if that makes sense."""
        if not transcripts:
            return None
        reader, setting = self._current_reader(), self._setting_of(excerpt, transcripts[0].text)
        if last := self._turns.leading_to(excerpt):
            of_both = Setting(setting.cut, setting.stands_out, setting.is_amid_talk)
            read = partial(reader.read, setting=of_both)

            def after_it(joint: str) -> list[Transcript]:
                return [replace(x, text=last.said.text + joint + x.text) for x in transcripts]

            both = after_it(", ")
            plausible = (x.text for x in both if x.chance >= _PLAUSIBLE * both[0].chance)
            if (
                last.meaning
                and excerpt.cut is Cut.WHOLE
                and any(reader.unsays(text, last.meaning) for text in plausible)
            ):
                self._turns.withdraw()
                return read([x for x in both if reader.unsays(x.text, last.meaning)])
            is_whole = last.is_costly and not (last.is_doubtful or last.may_go_on)
            opening = last.transcripts[0]
            is_whole |= opening.text.endswith("?") or excerpt.start - last.said.end >= ONE_BREATH
            joined = [replace(x, chance=x.chance * opening.chance) for x in after_it(" ")]
            # A paraphrase would take in any remark before a command, and cast doubt on it.
            if not is_whole and (reading := read(joined)) and reading.wording:
                self._turns.withdraw()
                return reading
        return reader.read(transcripts, setting)

    def _setting_of(self, excerpt: Excerpt, text: str) -> Setting:
        # What is left of our own line is no talk, so whatever stands out from it stands alone.
        is_over_ours = any(line.start < excerpt.start < line.end for line in self._lines)
        expected = self._current_reader().expected
        return Setting(
            Cut.WHOLE if excerpt.cut is Cut.RAISED and is_over_ours else excerpt.cut,
            excerpt.stands_out,
            self._turns.is_amid_talk(excerpt, text),
            lambda words: self._engine.misfit(excerpt.sound, excerpt.focus_ms, phonemes_of(words)),
            partial(self._engine.surprise, expected=expected),
            lambda: self._engine.transcribe_again(excerpt.sound, expected, excerpt.focus_ms),
            excerpt.is_over_talk,
        )

    def _as_meant(
        self, reading: Meaning, excerpt: Excerpt, heard: list[Transcript], whole: list[Transcript]
    ) -> Meaning | None:
        """The phrase that it is part of, or the one just before, may unsay it or cast doubt."""
        reader, mood = self._current_reader(), Mood.MEANT
        if self._addressee.is_another_device(excerpt.start):
            return None
        if (last := self._turns.leading_to(excerpt)) and not last.meaning:
            is_costly = self._context.phrasebook.stake_of(reading.command) is Stake.HIGH
            is_one_sentence = is_costly or is_a_condition(last.said.text)
            both = last.said.text + (", " if is_one_sentence else ". ") + heard[0].text
            mood = reader.mood_in(both, reading)
        if mood is Mood.UNMEANT or reader.gainsays(whole, reading, excerpt.is_over_talk):
            return None
        is_for_anybody = reader.is_for_anybody(reading)
        if is_for_anybody and not self._addressee.is_us(
            reading.command, excerpt.start, excerpt.end
        ):
            return None
        if mood is Mood.UNSURE and self._turns.in_the_same_voice(excerpt):
            return replace(reading, question=reader.question_about(reading.command))
        return reading

    def _doubt_what_is_held(self, excerpt: Excerpt, heard: list[Transcript]) -> None:
        """Talk that follows a costly command may take it back in words that we do not know."""
        reader, last = self._current_reader(), self._turns.in_the_same_voice(excerpt)
        if not (last and last.meaning and sum(each.chance for each in heard) >= SPEECH):
            return
        is_invented = not all(map(load_lexicon().sounds, Sentence.of(heard[0].text).words))
        mood = reader.mood_in(f"{last.said.text}, {heard[0].text}", last.meaning)
        if mood is Mood.UNSURE and not is_invented:
            self._turns.ask_instead(reader.question_about(last.meaning.command))

    def _is_ours(self, excerpt: Excerpt, transcripts: list[Transcript]) -> bool:
        """Whether it is what is left of our own line, should cancelling that have failed."""
        for line in self._lines_over(excerpt.start, excerpt.end):
            ours = set(Sentence.of(plain(line.text).lower()).words)
            words = Sentence.of(transcripts[0].text).words if transcripts else ()
            is_a_scrap = excerpt.end - excerpt.start < _SHORTEST_WORD
            if is_a_scrap or 2 * sum(word in ours for word in words) >= len(words):
                return True
        return False

    def _lines_over(self, start: int, end: int) -> list[Line]:
        return [x for x in self._lines if x.start < start and end < x.end + _PAST_OUR_LINE]

    def _learn(self, player: str, texts: list[str]) -> None:
        spellings = {plain(each).lower() for each in (player, *self._context.players)}
        if texts := [text for text in map(_name_in, texts) if text and text not in spellings]:
            self.names, self._reader = with_lesson(self.names, player, texts), None


def _text_of(heard: list[Transcript]) -> str:
    return heard[0].text.removesuffix("?") if heard else ""


def _is_part_of(whole: list[Transcript], part: list[Transcript]) -> bool:
    """Whether these words were already heard, in a sentence that was no command."""
    return bool(whole and part) and whole[0].chance >= LIKELY and part[0].text in whole[0].text


def _name_in(text: str) -> str:
    """Nothing, if the text is too long or too ordinary to be learnt as a name."""
    words = Sentence.of(text).words
    is_name = len(words) <= _MOST_WORDS_IN_A_NAME and not SMALL_WORDS.issuperset(words)
    return " ".join(words) if is_name else ""
