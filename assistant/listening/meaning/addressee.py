"""Whether words that could be said to anybody are said to us.

"Why?" is for us just after a ruling, and for another player in the midst of a chat.
"""

import re

from assistant.audio import RATE_HZ
from assistant.commands import Command
from assistant.listening.meaning.mood import US

_A_SENTENCE = 3 * RATE_HZ // 2
"""Shorter speech is no chat: it may be a shout, a cheer or invented words."""
_A_CHAT = 15 * RATE_HZ
"""So much talk in sentences, with no part in it for us."""
_PUT_AGAIN = 6 * RATE_HZ
"""Whoever gets no answer asks again within this."""
_BETWEEN_OWNING_UP = 30 * RATE_HZ


class Addressee:
    """Positions are in samples."""

    def __init__(self) -> None:
        self._talk = self._may_own_up_at = 0
        self._unanswered: dict[Command, int] = {}

    @property
    def is_chatting(self) -> bool:
        return self._talk >= _A_CHAT

    def we_take_part(self) -> None:
        """We have spoken or been spoken to, or the game has moved."""
        self._talk = 0
        self._unanswered.clear()

    def they_say(self, text: str) -> None:
        if re.search(US, text):
            self.we_take_part()

    def they_talk(self, start: int, end: int) -> None:
        if end - start >= _A_SENTENCE:
            self._talk += end - start

    def is_us(self, command: Command, start: int, end: int) -> bool:
        """Of a command in everyday words. In a chat, only once it has been put twice."""
        before = self._unanswered.get(command)
        self._unanswered[command] = end
        return not self.is_chatting or (before is not None and 0 <= start - before < _PUT_AGAIN)

    def owns_up(self, position: int) -> bool:
        """Whether to say that we did not understand, which soon grows tiresome."""
        if is_due := position >= self._may_own_up_at:
            self._may_own_up_at = position + _BETWEEN_OWNING_UP
        return is_due
