"""What typed games share: the offer to resume, and the loop that reads lines."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from assistant.errors import PartyError
from assistant.sitting.evening import Evening
from assistant.terminal.console import Console

_YES = ("y", "yes", "resume")
_NO = ("n", "no", "new")
_QUIT = ("quit", "exit")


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
        line = _begin(evening, console, game.name, start)
        while line is None or line.casefold() not in _QUIT:
            try:
                before_reading()
                if line is not None:
                    _obey(evening, game, line)
                    before_reading()
                line = console.read()
            except PartyError as refusal:
                console.show(str(refusal), "yellow")
                line = None
    except (EOFError, KeyboardInterrupt):
        pass
    finally:
        stop()
    if not evening.room.journal.is_saved:
        console.show("The last change was not saved. The game carries on from before it.", "yellow")
    elif evening.room.sitting.game_of(game.name):
        console.show("Everything is saved. The same command carries on from here.", "dim")


def _obey(evening: Evening, game: TypedGame, line: str) -> None:
    if line.casefold() in ("undo", "redo"):
        evening.act({"do": line.casefold()})
    else:
        game.obey(line)


def _begin(evening: Evening, console: Console, name: str, start: Mapping[str, Any]) -> str | None:
    """Returns a line that was typed in place of an answer, and is still to be obeyed."""
    screen = evening.view()["start"]
    saved, pending = next((each for each in screen["saved"] if each["game"] == name), None), None
    if saved and not saved["is_over"]:
        is_same_table = not start["players"] or _alike(start["players"], saved["players"])
        question = f"Resume the unfinished game of {', '.join(saved['players'])}?"
        is_resumed, pending = _ask(console, question, default=is_same_table)
        if is_resumed:
            evening.act({"do": "resume", "game": name})
            return pending
    if screen["is_stale"] and pending is None:
        question = "Nobody has played for six hours. Start a new sitting, with every word free?"
        is_new, pending = _ask(console, question, default=True)
        if is_new and (pending is None or pending.casefold() not in _QUIT):
            evening.act({"do": "new_sitting"})
    if pending is None or pending.casefold() not in _QUIT:
        evening.act({**start, "players": start["players"] or screen["players"]})
    return pending


def _ask(console: Console, question: str, *, default: bool) -> tuple[bool, str | None]:
    """The answer. A line that is no answer means the default, and is handed back."""
    console.show(f"{question} [{'Y/n' if default else 'y/N'}]", "bold")
    line = console.read()
    if line.casefold() in _YES + _NO:
        return line.casefold() in _YES, None
    return default, line or None


def _alike(names: Sequence[str], others: Sequence[str]) -> bool:
    return {name.strip().casefold() for name in names} == {name.casefold() for name in others}
