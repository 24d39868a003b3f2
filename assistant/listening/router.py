"""The hearing thread's work: each block of sound, taken to whatever is being listened for.

Other threads only swap whole values in, and leave chores.
"""

from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from assistant.audio import RATE_HZ, Channels, Samples
from assistant.commands import Context
from assistant.hearing.channels import best_channel
from assistant.hearing.ears import Ears
from assistant.listening.attention import Shouts
from assistant.listening.background import Background
from assistant.listening.meaning import Interpreter
from assistant.listening.own_voice import OwnVoice
from assistant.live.effects import ListenFor
from assistant.live.news import Noisy, Sounded, Told

_A_BREATH_MS = 120
_CUT_OFF = RATE_HZ // 8
"""What starts this soon after listening does is the end of something else, such as a shout."""
_AN_ECHO = RATE_HZ // 4
_MOST_PUT_OFF = 4 * RATE_HZ


@dataclass(frozen=True)
class _Commands:
    """Those that are listened for."""

    context: Context
    epoch: int
    scene: object
    since: int
    """The position from which commands have been listened for without a break."""
    scene_began: int
    dealt_with: int
    """The position up to which the game has had the sound as shouts."""


class Router:
    def __init__(self, ears: Ears, interpreter: Interpreter, own_voice: OwnVoice) -> None:
        self.ears = ears
        self.interpreter = interpreter
        self.attention: tuple[Shouts, int] | None = None
        """With the position at which it begins."""
        self._commands: _Commands | None = None
        self._own_voice = own_voice
        self._background = Background()
        self._chores: deque[Callable[[], object]] = deque()
        self._put_off: deque[tuple[Channels, int]] = deque()

    @property
    def is_mid_phrase(self) -> bool:
        if (attending := self.attention) and attending[0].quiet_ms < _A_BREATH_MS:
            return True
        is_unread = bool(self._put_off) or self.interpreter.is_mid_phrase
        return self._commands is not None and is_unread

    def expect(self, wanted: ListenFor, now: int) -> None:
        was = self._commands
        since = was.since if was else now
        began = was.scene_began if was and was.scene == wanted.scene else now
        dealt_with = was.dealt_with if was else 0
        if wanted.dealt_with_ms and self.attention:
            dealt_with = self.attention[1] + wanted.dealt_with_ms * RATE_HZ // 1000
        if context := wanted.commands:
            self._commands = _Commands(
                context, wanted.epoch, wanted.scene, since, began, dealt_with
            )
        else:
            self._commands = None

    def later(self, chore: Callable[[], object]) -> None:
        """Run `chore` on the hearing thread, before the next block."""
        self._chores.append(chore)

    def we_say(self, text: str, sound: Samples | Channels, position: int) -> None:
        self.later(lambda: self.interpreter.we_say(text, best_channel(sound), position))

    def hear(self, block: Channels, position: int) -> Iterator[Sounded | Noisy | Told]:
        """What the block completes. Each is to be acted on before the next is asked for."""
        while self._chores:
            self._chores.popleft()()
        end = position + len(block)
        attention, since = self.attention or (None, 0)
        if attention and end > since:
            is_own_voice = self._own_voice.covers(position, end)
            if attention.is_at_the_flip:
                self._background.flip(self.ears.level)
            if self._background.hear(block, is_own_voice=is_own_voice):
                yield Noisy()
            yield attention.hear(self.ears, block, is_own_voice=is_own_voice)
        self._put_off.append((block, position))
        # Commands give way to a shout, so that they never hold up a ruling.
        is_racing = attention is not None and attention.may_bring_a_ruling
        if not is_racing or end - self._put_off[0][1] > _MOST_PUT_OFF:
            while self._put_off:
                yield from self._interpret(*self._put_off.popleft())

    def _interpret(self, block: Channels, position: int) -> Iterator[Told]:
        expected, end = self._commands, position + len(block)
        if expected is None or end <= max(expected.since, expected.dealt_with):
            return
        self.interpreter.expect(expected.context)
        for said in self.interpreter.feed(block, position):
            # One command may have changed what the next is for.
            if (current := self._commands) and said.end > current.dealt_with + _AN_ECHO:
                is_late = said.start < max(expected.since + _CUT_OFF, current.scene_began)
                length_ms = (said.end - said.start) * 1000 // RATE_HZ
                told = Told(
                    current.epoch, None, length_ms, said.text, is_over_talk=said.is_over_talk
                )
                meant = replace(
                    told, command=said.command, nearly=said.nearly, question=said.question
                )
                yield told if is_late else meant
