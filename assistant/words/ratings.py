"""How people have rated some thousands of words: the Glasgow Norms."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Rating:
    """Each is from 1 to 7."""

    age: float
    """At which it is learnt: 1 is by two years old, and 7 is at thirteen or later."""
    concreteness: float


def read_ratings(path: Path) -> dict[str, Rating]:
    rows = map(str.split, path.read_text(encoding="ascii").splitlines())
    return {word: Rating(float(age), float(concreteness)) for word, age, concreteness in rows}
