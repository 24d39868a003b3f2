"""What typed games share: the loop that reads lines, from the beginning to `quit`."""

from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Protocol

from assistant.errors import PartyError
from assistant.sitting.evening import Evening
from assistant.terminal.beginning import QUIT, begin
from assistant.terminal.console import Console


class TypedGame(Protocol):
    name: str
    """That of its host."""

    def draw(self, game: dict[str, Any], /) -> None:
        """Print what is new in the game's view. Called after each change, on any thread."""

    def obey(self, line: str) -> None:
        """Act on a typed line but for `undo`, `redo` and `quit`. Raises PartyError to refuse."""


def play(
    evening: Evening,
    console: Console,
    game: TypedGame,
    start: Mapping[str, Any],
    *,
    before_reading: Callable[[], None] = lambda: None,
) -> None:
    """Resume the saved game or begin one with the action `start`, and play until `quit`."""
    notices_shown = 0
    speaker_problem = None
    can_redo = False

    def draw() -> None:
        nonlocal notices_shown, speaker_problem, can_redo
        view = evening.view()
        for notice in view["notices"]:
            if notice["number"] > notices_shown:
                notices_shown = notice["number"]
                console.show(notice["text"], "yellow")
        if view["speaker_problem"] not in (None, speaker_problem):
            speaker_problem = view["speaker_problem"]
            console.show(speaker_problem, "yellow")
        if view["can_redo"] and not can_redo:
            console.show("“redo” puts back what was undone.", "dim")
        can_redo = view["can_redo"]
        if view["screen"] == game.name:
            game.draw(view["game"])

    stop = evening.watch(draw)
    try:
        begin(evening, console, game.name, start)
        with _awake() if console.is_interactive else nullcontext():
            _obey_until_quit(evening, console, game, before_reading)
    except (EOFError, KeyboardInterrupt):
        pass
    finally:
        stop()
    evening.act({"do": "home"})  # Where the screen stood is stored as it is left.
    if evening.room.journal.unsaved:
        console.show("Not everything was saved. The game carries on from what was.", "yellow")
    elif evening.room.sitting.game_of(game.name):
        console.show("Everything is saved. The same command carries on from here.", "dim")


def _awake() -> AbstractContextManager[object]:
    """A game by voice touches no key. A system that cannot be asked is left as it is."""
    from wakepy import keep

    return keep.presenting(on_fail="pass")


def _obey_until_quit(
    evening: Evening, console: Console, game: TypedGame, before_reading: Callable[[], None]
) -> None:
    while True:
        try:
            before_reading()
            line = console.read()
            if line.casefold() in QUIT:
                return
            before_reading()
            _obey(evening, game, line)
        except PartyError as refusal:
            console.show(str(refusal), "yellow")


def _obey(evening: Evening, game: TypedGame, line: str) -> None:
    if line.casefold() in ("undo", "redo"):
        evening.act({"do": line.casefold()})
    else:
        game.obey(line)
