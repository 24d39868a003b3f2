"""What Blabel asks of its host, besides all that is in `live/effects.py`."""

from dataclasses import dataclass

from assistant.live.effects import OwnEffect


@dataclass(frozen=True)
class OpenLexicon(OwnEffect):
    """The lookout may be about to type a word, which must not then wait for the disk."""


@dataclass(frozen=True)
class KeepDeal(OwnEffect):
    """A table without the box has begun to play with this edition of the dictionaries."""

    edition: int
