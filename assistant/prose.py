"""Parts of a sentence: lists, and what a user wrote."""

import re
from collections.abc import Iterable

DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
"""Unseen, and they can turn the rest of a line round. A name copied from a phone often has some."""
_TERMINAL_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def inert(text: str) -> str:
    """The text with nothing in it that a terminal or a page would obey. Lines and tabs stay."""
    return _TERMINAL_CONTROLS.sub("\N{REPLACEMENT CHARACTER}", DIRECTION_CONTROLS.sub("", text))


def either(choices: Iterable[object]) -> str:
    """Such as "1, 2 or 4"."""
    return _listed(choices, "or")


def all_of(items: Iterable[object]) -> str:
    """Such as "Ana, Ben and Cy"."""
    return _listed(items, "and")


def _listed(items: Iterable[object], last_joint: str) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} {last_joint} {last}" if others else last
