"""Whether words that could be said to anybody are said to us.

"Why?" is for us just after a ruling, and for another player in the midst of a chat.
"""

import re
from collections.abc import Sequence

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
_WAKE_WORD = re.compile(r"\b(?:alexa|siri|(?:hey|okay|ok),? google)\b")
_AWAKE = 2 * RATE_HZ
"""People pause after a wake word, until the device lights up."""


class Addressee:
    """Positions are in samples."""

    def __init__(self) -> None:
        self._talk = self._may_own_up_at = self._theirs_until = 0
        self._unanswered: dict[Command, int] = {}

    @property
    def is_chatting(self) -> bool:
        return self._talk >= _A_CHAT

    def we_take_part(self) -> None:
        """We have spoken or been spoken to, or the game has moved."""
        self._talk = 0
        self._unanswered.clear()

    def they_say(self, text: str, end: int, players: Sequence[str]) -> None:
        names = {name.lower()[:4] for name in players}  # "Alex" may be written as "Alexa".
        if any(word[:4] not in names for word in _WAKE_WORD.findall(text)):
            self._theirs_until = end + _AWAKE
        elif re.search(US, text):
            self._theirs_until = 0
            self.we_take_part()

    def is_another_device(self, start: int) -> bool:
        """Whether what starts here is for a smart speaker or a phone."""
        return start < self._theirs_until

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
