"""A real evening with a typed game, over whose view the parts that need sound can be staged."""

import math
from collections.abc import Callable
from typing import Any

import msgspec

from assistant.decks import built_in_deck
from assistant.sitting.evening import Evening

View = dict[str, Any]

LISTENING = {
    "state": "ready",
    "microphone": "Built-in Microphone",
    "direction": "This microphone tells which direction a voice comes from.",
}
_REPLIES = {
    "microphone.level": 0.45,
    "microphone.names": ["Built-in Microphone", "USB Conference Microphone"],
    "blurble.waveform": {
        "start_ms": 100,
        "end_ms": 2100,
        "peaks": [abs(math.sin(x / 16) * math.cos(x * 0.9)) * (30 < x < 130) for x in range(160)],
    },
}


class Stage:
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._staged: View = {}
        self.watch: Callable[[Callable[[], None]], Callable[[], None]] = evening.watch
        self.picture: Callable[[str], tuple[bytes, str]] = evening.picture

    def show(self, **staged: Any) -> None:
        """Lay these over the screen or its table, in place of whatever was staged before."""
        with self._evening.room.changing():
            self._staged = staged

    def play(self, action: str, **arguments: object) -> None:
        self._evening.act({"do": f"blurble.{action}", **arguments})

    @property
    def game(self) -> View:
        game: View = self._evening.view()["game"]
        return game

    def view(self) -> View:
        view: View = msgspec.json.decode(msgspec.json.encode(self._evening.view()))
        if view["screen"] == "blurble":
            table = view["game"]["table"]
            _overlay(table, {"hearing": LISTENING})
            for name, value in self._staged.items():
                _overlay(table if name in table else view["game"], {name: value})
        elif view["start"]:
            _overlay(view["start"]["setup"]["blurble"], {"hearing": LISTENING})
        return view

    def act(self, action: View) -> object:
        return _REPLIES.get(action["do"]) or self._evening.act(action)


def _overlay(view: View, staged: View) -> None:
    for name, value in staged.items():
        if isinstance(value, dict) and isinstance(view.get(name), dict):
            _overlay(view[name], value)
        else:
            view[name] = value


def shout(
    number: int, player: str | None, word: str, end_ms: int, foul: str = "", **more: object
) -> View:
    return {
        "number": number,
        "status": "foul" if foul else "legal",
        "player": player,
        "word": word,
        "reason": foul,
        "start_ms": end_ms - 420,
        "end_ms": end_ms,
        "runners_up": [],
        **more,
    }


def card(name: str) -> View:
    found = next(card for card in built_in_deck().cards if card.name == name)
    return {"name": name, "picture": found.picture}
