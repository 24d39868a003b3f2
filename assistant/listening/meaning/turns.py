"""What one phrase has to do with the last: it may finish it, take it back or chorus it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from assistant.audio import RATE_HZ
from assistant.commands import Said
from assistant.hearing.engines.engine import Transcript
from assistant.listening.meaning.phrases import Cut, Excerpt, PhraseFinder
from assistant.listening.meaning.reading import Meaning

ONE_BREATH = 7 * RATE_HZ // 10
"""Phrases nearer than this may be one sentence: "No... Ben"."""
A_PAUSE = 11 * RATE_HZ // 10
"""Across one, a phrase may still unsay another: "Ben won... only joking"."""
_A_FEW_SYLLABLES = 4 * RATE_HZ // 10
LONGEST_WAIT = 3 * RATE_HZ
"""For the rest of a sentence, when the room never falls quiet."""
CHORUS = 12 * RATE_HZ // 10
"""The same command again so soon is somebody agreeing, and counts once."""
SIDE_TALK = 3 * RATE_HZ // 2
"""For so long after a command, anything fainter is the talk that was going on behind it."""
_AS_LOUD_DB = 4.0


@dataclass(frozen=True)
class Remark:
    said: Said
    transcripts: Sequence[Transcript]
    level_db: float
    meaning: Meaning | None = None
    is_doubtful: bool = False
    is_costly: bool = False
    may_go_on: bool = False


def as_a_question(said: Said, question: str) -> Said:
    return replace(said, command=None, nearly=said.command or said.nearly, question=question)


class Turns:
    """Holds a command back while what follows could change it."""

    def __init__(self, finder: PhraseFinder) -> None:
        self._finder = finder
        self.last: Remark | None = None
        self._obeyed: Remark | None = None
        self._held: Remark | None = None

    @property
    def is_holding(self) -> bool:
        return self._held is not None

    @property
    def obeyed_until(self) -> int:
        return self._obeyed.said.end if self._obeyed else 0

    def is_under_a_command(self, excerpt: Excerpt) -> bool:
        if not (obeyed := self._obeyed) or (excerpt.cut is Cut.WHOLE and self.leading_to(excerpt)):
            return False
        is_fainter = excerpt.level_db < obeyed.level_db - _AS_LOUD_DB
        return excerpt.start < obeyed.said.end + (SIDE_TALK if is_fainter else 0)

    def held_within(self, excerpt: Excerpt) -> Remark | None:
        """A costly command that stood out from this burst, and is not yet obeyed."""
        held = self._held
        if held and held.is_costly and excerpt.cut is Cut.WHOLE and excerpt.start < held.said.end:
            return held
        return None

    def leading_to(self, excerpt: Excerpt) -> Remark | None:
        """The last phrase, if the two could be one person's sentence and it is not yet obeyed."""
        last = self.last
        if not last or not last.said.text or (last.meaning and not self._held):
            return None
        is_near = 0 <= excerpt.start - last.said.end < A_PAUSE
        most_db = _AS_LOUD_DB if excerpt.cut is Cut.RAISED else 2 * _AS_LOUD_DB
        is_as_loud = -2 * _AS_LOUD_DB < excerpt.level_db - last.level_db < most_db
        return last if is_near and is_as_loud else None

    def in_the_same_voice(self, excerpt: Excerpt) -> Remark | None:
        """The same, if the two are so much alike that neither can be side talk."""
        last = self.leading_to(excerpt)
        is_alike = last and abs(excerpt.level_db - last.level_db) < _AS_LOUD_DB
        return last if is_alike and excerpt.cut is Cut.WHOLE else None

    def is_amid_talk(self, excerpt: Excerpt, text: str) -> bool:
        """Whether it may be only the next words of what was let pass. Not if it says that again."""
        if excerpt.cut is Cut.TAIL:
            return True
        if not (last := self.last) or last.meaning or last.said.text == text.removesuffix("?"):
            return False
        is_near = last.said.start < excerpt.start < last.said.end + SIDE_TALK
        is_as_loud = excerpt.level_db - last.level_db < 2 * _AS_LOUD_DB
        return is_near and is_as_loud

    def withdraw(self) -> None:
        """What is held back was only the start of a sentence."""
        if self._held:
            self._held = self._obeyed = self.last = None

    def ask_instead(self, question: str) -> None:
        """What is held back may have been unsaid."""
        if self._held and question:
            self._held = replace(self._held, said=as_a_question(self._held.said, question))

    def take(self, turn: Remark) -> list[Said]:
        """What can be reported now that this has been said."""
        said, before, self.last = turn.said, self._obeyed, turn
        if not turn.meaning:
            return [*self.release(), said]
        held = self._held
        # A doubtful command that a louder voice follows was the talk behind that voice.
        is_behind = held and held.is_doubtful and turn.level_db > held.level_db + _AS_LOUD_DB
        is_settled = held and held.said.question and said.command
        released = [held.said] if held and not (is_behind or is_settled) else []
        self._held, self._obeyed = None, turn
        is_same = before and said.command and before.said.command == said.command
        if before and is_same and said.start - before.said.end < CHORUS:
            return released
        if turn.is_doubtful or turn.is_costly or turn.may_go_on:
            self._held = turn
            return released
        return [*released, said]

    def due_at(self, position: int) -> list[Said]:
        if not (held := self._held):
            return []
        wait = A_PAUSE if held.is_costly else ONE_BREATH
        if self._finder.is_mid_phrase:
            wait += _A_FEW_SYLLABLES * held.is_costly
            is_as_loud = held.is_costly and self._is_talked_on_from(held, wait, 2 * _AS_LOUD_DB)
            wait = LONGEST_WAIT if held.may_go_on or is_as_loud else wait
        return self.release() if position > held.said.end + wait else []

    def release(self) -> list[Said]:
        """A doubtful command that its speaker talked on from was only a scrap of that talk."""
        held, self._held = self._held, None
        if not held:
            return []
        if held.is_doubtful and self._is_talked_on_from(held, ONE_BREATH, _AS_LOUD_DB):
            self._obeyed = None
            return [replace(held.said, command=None, nearly=None, question="")]
        return [held.said]

    def _is_talked_on_from(self, turn: Remark, within: int, within_db: float) -> bool:
        after_db = self._finder.level_between(turn.said.end, turn.said.end + within)
        return after_db > turn.level_db - within_db
