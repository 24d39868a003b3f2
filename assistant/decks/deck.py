"""A deck: cards, and the way to their pictures."""

import hashlib
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from assistant.blurble.card import Card
from assistant.errors import PartyError


@dataclass(frozen=True)
class Deck:
    """Cards in a fixed order. Shuffling them is the game's business."""

    cards: tuple[Card, ...]
    readers: Mapping[str, Callable[[], tuple[bytes, str]]]
    """For each card's `picture` key, what fetches its bytes and their media type."""
    skipped: tuple[str, ...] = ()
    """The files that were left out, each as a line that says why."""

    def card_for(self, picture: str) -> Card | None:
        """The card with this `picture` key, if the deck has it."""
        return next((card for card in self.cards if card.picture == picture), None)

    def picture(self, card: Card) -> tuple[bytes, str]:
        """A card's picture and its media type. Raises PartyError if it is no longer there."""
        if card.picture not in self.readers:
            raise PartyError("that card is not in this deck")
        return self.readers[card.picture]()


def picture_key(file_name: str) -> str:
    """A key that is the same in every run, and that nobody can read the name from."""
    return hashlib.blake2s(os.fsencode(file_name), digest_size=8).hexdigest()
