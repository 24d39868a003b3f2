"""The script's halves, and the moments of a game at which its lines are said."""

import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from assistant.blurble.commands import RaceQuestion
from assistant.commands import Context
from assistant.hosts.phrasebooks import context_of
from scripts.training.cast import Row, read_rows

HALVES = ("tune", "measure")
MOMENTS = ("between", "who", "word", "blabel")
QUESTIONERS = ("Ana", "Ben", "Cy", "Dee")


def script_of(half: str) -> dict[str, Any]:
    return dict(_read("script.toml")[half])


def questions_of(half: str) -> list[tuple[str, str]]:
    """Each with the command that it comes to."""
    name = "questions.toml" if half == "measure" else "questions_to_tune_on.toml"
    return [(text, meant) for meant, texts in _read(name).items() for text in texts]


def unmeant_of(half: str) -> dict[str, dict[str, list[str]]]:
    """By moment and by kind. After " = " stands what a phrase may give."""
    return dict(_read("unmeant.toml")[half])


def arguments_of(half: str) -> list[tuple[str, str]]:
    """Each after its kind."""
    return [(row["kind"], row["text"]) for row in _rows_of("arguments.csv", half)]


def paraphrases_of(half: str) -> list[tuple[str, str]]:
    """Each with the command that it comes to."""
    return [(row["text"], row["command"]) for row in _rows_of("paraphrases.csv", half)]


def measured_wordings() -> set[str]:
    """Which nothing may be trained on."""
    script = script_of("measure")
    tables = [*(script[moment] for moment in MOMENTS), *unmeant_of("measure").values()]
    lines = {line.partition(" = ")[0] for each in tables for own in each.values() for line in own}
    arguments = (text for _, text in arguments_of("measure"))
    return lines.union(script["remarks"], dict(questions_of("measure")), arguments)


def context_at(moment: str, players: list[str]) -> Context:
    asked = {"who": RaceQuestion.WHO, "word": RaceQuestion.WORD}.get(moment)
    context = context_of("blabel" if moment == "blabel" else "blurble", players, asked)
    return replace(context, letter="s", words=("snake",)) if asked is RaceQuestion.WORD else context


def _rows_of(name: str, half: str) -> list[Row]:
    return [row for row in read_rows(Path(__file__).with_name(name)) if row["half"] == half]


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
