"""Every game's wordings. A game has them in `wordings.py` in its folder, and needs no line here."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum
from importlib import import_module
from pathlib import Path

from assistant.commands import Asked, Context, Phrasebook

GAMES = sorted(path.parent.name for path in Path(__file__).parents[1].glob("*/wordings.py"))


def phrasebook_of(game: str) -> Phrasebook:
    phrasebook: Phrasebook = import_module(f"assistant.{game}.wordings").PHRASEBOOK
    return phrasebook


def context_of(game: str, players: Sequence[str], asked: StrEnum | None = None) -> Context:
    """A moment of a game that is not being played. The first player has just beaten the second."""
    from assistant.decks import built_in_deck

    table, pictures = tuple(players), built_in_deck().cards
    context = Context(phrasebook_of(game), table, table[:2], asked, pictures=pictures)
    return replace(context, winner=next(iter(table), None), can_challenge=True)


def questions_of(game: str) -> dict[str, StrEnum]:
    """That it can ask, by name."""
    own = (wording.question for wording in phrasebook_of(game).wordings if wording.question)
    return {question.value: question for question in (*own, Asked.WHETHER)}
