"""Resuming a saved game, or beginning another. Nothing is thrown away without a clear yes."""

from collections.abc import Mapping, Sequence
from typing import Any

from assistant.prose import all_of
from assistant.sitting.evening import Evening
from assistant.terminal.console import Console

QUIT = ("quit", "exit")

_YES_OR_NO = {"y": True, "yes": True, "n": False, "no": False}
_RESUME_OR_NOT = _YES_OR_NO | {"resume": True, "new": False}
_HINTS = {True: "Y/n", False: "y/N", None: "y/n"}

_Saved = Mapping[str, Any]


def begin(evening: Evening, console: Console, name: str, start: Mapping[str, Any]) -> None:
    """Put a game of `name` on screen. Raises EOFError if the table leaves instead."""
    screen = evening.view()["start"]
    unfinished = [each for each in screen["saved"] if not each["is_over"]]
    ours = next((each for each in unfinished if each["game"] == name), None)
    players = start["players"] or screen["players"]
    while True:
        if ours and _wants_to_resume(console, ours, start["players"] or ()):
            evening.act({"do": "resume", "game": name})
            return
        if screen["is_stale"] and _wants_a_new_sitting(evening, console, unfinished):
            evening.act({"do": "new_sitting"})
            break
        if not ours or _ask(console, f"Throw that game away, and start one of {all_of(players)}?"):
            break
    evening.act({**start, "players": players})


def _wants_to_resume(console: Console, saved: _Saved, named: Sequence[str]) -> bool:
    """Other names may be a slip or another table, so then there is no default."""
    names = {name.strip().casefold() for name in named}
    is_same_table = not names or names == {name.casefold() for name in saved["players"]}
    question = f"Resume the unfinished game of {', '.join(saved['players'])}?"
    return _ask(console, question, _RESUME_OR_NOT, default=True if is_same_table else None)


def _wants_a_new_sitting(evening: Evening, console: Console, unfinished: Sequence[_Saved]) -> bool:
    question = "Nobody has played for six hours. Start a new sitting, with every word free?"
    games = [
        f"{evening.title_of(each['game'])} ({', '.join(each['players'])})" for each in unfinished
    ]
    if games:
        question += f" That throws away the unfinished {all_of(games)}."
    return _ask(console, question, default=False)


def _ask(
    console: Console,
    question: str,
    answers: Mapping[str, bool] = _YES_OR_NO,
    *,
    default: bool | None = None,
) -> bool:
    """Until it is answered. A `default` is what Enter means, and must destroy nothing."""
    while True:
        console.show(f"{question} [{_HINTS[default]}]", "bold")
        line = console.read()
        word = line.casefold().rstrip(".!")
        if word in QUIT:
            raise EOFError
        if word in answers:
            return answers[word]
        if default is not None and not (line and console.is_interactive):
            if line:  # A pipe's lines were written for the game, not knowing that we would ask.
                console.put_back(line)
            return default
        console.show("Type yes or no, or quit.", "yellow")
