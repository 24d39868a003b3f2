"""The page's types say what msgspec sends."""

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Literal

import msgspec
import pytest

from assistant.sitting.actions import action, actions_of
from scripts.page_types import declarations, stale


class Suit(StrEnum):
    RED = "red"
    BLACK = "black"


@dataclass(frozen=True)
class Card:
    suit: Suit
    under: "Card | None"


class Dealing(msgspec.Struct, tag_field="phase", tag="dealing"):
    hand: tuple[Card | None, ...]
    pair: tuple[str, float]
    counts: dict[Suit, int]
    side: Literal["left", "right"]
    is_last: bool


def test_a_view_is_declared_with_all_that_it_holds():
    assert declarations([Dealing])["shell.d.ts"].splitlines()[2:] == [
        "declare namespace Shell {",
        "  interface Card {",
        "    suit: Shell.Suit;",
        "    under: Shell.Card | null;",
        "  }",
        "",
        "  interface Dealing {",
        '    phase: "dealing";',
        "    hand: (Shell.Card | null)[];",
        "    pair: [string, number];",
        "    counts: Record<Shell.Suit, number>;",
        '    side: "left" | "right";',
        "    is_last: boolean;",
        "  }",
        "",
        '  type Suit = "red" | "black";',
        "}",
    ]


class Dealer:
    @action(from_seat=True)
    def draw(self, suit: Suit, seat: str | None, count: int = 1) -> list[Card]: ...

    @action
    def shuffle(self) -> None: ...


def test_an_action_is_declared_with_its_arguments_and_its_reply():
    lines = declarations([], actions_of(Dealer()))["shell.d.ts"].splitlines()
    assert lines[3:6] == [
        "  interface Actions {",
        '    "draw": { details: { suit: Shell.Suit; count?: number }; reply: Shell.Card[] };',
        '    "shuffle": { details: undefined; reply: null };',
    ]


def test_what_json_cannot_carry_is_refused():
    with pytest.raises(TypeError, match="cannot hold"):
        declarations([msgspec.defstruct("Folder", [("path", Path)])])


def test_two_types_of_one_name_are_refused():
    with pytest.raises(TypeError, match=r"both be Shell\.Card"):
        declarations([Card, msgspec.defstruct("Card", [("name", str)])])


def test_a_file_is_stale_if_it_differs_is_missing_or_is_left_over(tmp_path):
    for name in ("same", "changed", "old"):
        (tmp_path / f"{name}.d.ts").write_text("a")
    files = {"same.d.ts": "a", "changed.d.ts": "b", "new.d.ts": "a"}
    assert stale(files, tmp_path) == ["changed.d.ts", "new.d.ts", "old.d.ts"]
