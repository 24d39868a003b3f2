"""The script's halves, and the moments of a game at which its lines are said."""

import csv
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any

from assistant.blurble.commands import RaceQuestion
from assistant.commands import Context
from assistant.hosts.phrasebooks import context_of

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
    with Path(__file__).with_name("arguments.csv").open(encoding="utf-8", newline="") as file:
        return [(x["kind"], x["text"]) for x in csv.DictReader(file) if x["half"] == half]


def paraphrases_of(half: str) -> list[tuple[str, str]]:
    """Each with the command that it comes to."""
    with Path(__file__).with_name("paraphrases.csv").open(encoding="utf-8", newline="") as file:
        return [(x["text"], x["command"]) for x in csv.DictReader(file) if x["half"] == half]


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


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))
