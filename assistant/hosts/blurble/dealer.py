"""The deck on the screen."""

import random

from assistant.blurble.card import Card
from assistant.decks import Deck, built_in_deck, folder_deck, pasted_path
from assistant.hosts.blurble.choices import preferences
from assistant.sitting.room import Room
from assistant.sitting.state import Dealt


class Dealer:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._own_decks: dict[str, Deck] = {}

    def deck(self) -> Deck:
        """Raises PartyError if the folder that was chosen has gone."""
        folder = preferences(self._room.settings).folder
        if not folder or not self._room.equipment.shows_pictures:
            return built_in_deck()
        if folder not in self._own_decks:
            self.read_folder(folder)
        return self._own_decks[folder]

    def read_folder(self, folder: str) -> None:
        """Raises PartyError if it is no deck."""
        self._own_decks[folder] = folder_deck(pasted_path(folder))

    def deal(self) -> Card:
        """No card comes twice in a sitting until every card has come once."""
        cards, times = self.deck().cards, self._room.sitting.times_dealt
        fewest = min(times.get(card.name, 0) for card in cards)
        card = random.choice([card for card in cards if times.get(card.name, 0) == fewest])
        self._room.record(Dealt(card.name), is_step=False)
        return card

    def card_named(self, name: str) -> Card:
        """With its picture, if a deck that is at hand has one."""
        decks = (*self._own_decks.values(), built_in_deck())
        return next((c for deck in decks for c in deck.cards if c.name == name), Card(name))

    def picture(self, key: str) -> tuple[bytes, str] | None:
        """The picture and its media type. Safe to call without the room's lock."""
        for deck in (*self._own_decks.values(), built_in_deck()):
            if card := deck.card_for(key):
                return deck.picture(card)
        return None
