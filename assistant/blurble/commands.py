"""The spoken commands and the questions that only Blurble has. `party listen` prints the values."""

from enum import StrEnum


class RaceCommand(StrEnum):
    SKIP = "skip"
    """Also giving up."""
    SCORE = "score"
    """Also asking for one's own points."""
    CLUE = "clue"
    """As in "what's that picture?" and "which letter?"."""
    TIE = "tie"
    ALLOW = "allow"
    """A word that was ruled out should count."""
    REFUSE = "refuse"
    """A word that won should not count."""


class Challenge(StrEnum):
    """What one player says against the last ruling. It is only ever asked about."""

    WRONG_RACER = "wrong-racer"
    BAD_WORD = "bad-word"
    """The one that won."""
    GOOD_WORD = "good-word"
    """One that was buzzed."""
    RERUN = "rerun"
    """The race was no fair one: somebody peeked, or was not ready."""
    PROTEST = "protest"
    """The ruling is wrong, and nothing says how."""


class RaceQuestion(StrEnum):
    WHO = "who"
    """Takes a name, "nobody", "tie", yes or no."""
    WORD = "word"
    """Takes yes, no, or the word said again."""
    CARD = "card"
    """Takes the name of a card from the table's own box."""
