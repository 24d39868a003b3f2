"""The one error that users are meant to see."""

from assistant.prose import inert


class PartyError(Exception):
    """Something that the table can mend. The message is one line, and names the cause."""

    def __str__(self) -> str:
        """It may quote a path or typed text, whose escape codes must not act."""
        return inert(super().__str__())
