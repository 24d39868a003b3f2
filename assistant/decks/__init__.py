"""Decks of pictures: the one that ships, or a folder of the table's own."""

from assistant.decks.built_in import built_in_deck
from assistant.decks.deck import Deck
from assistant.decks.folder import folder_deck
from assistant.decks.near import near_name
from assistant.decks.pasted import pasted_path

__all__ = ["Deck", "built_in_deck", "folder_deck", "near_name", "pasted_path"]
