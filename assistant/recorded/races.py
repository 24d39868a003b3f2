"""Lists of recorded races: one JSON object a line. docs/hearing.md describes the format."""

import json
import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any

import msgspec

from assistant.audio import Channels, Samples
from assistant.audio.files import write_audio
from assistant.blurble.card import first_letter
from assistant.errors import PartyError
from assistant.textfile import read_lines

LIST_NAME = "races.jsonl"
VERSION = 1
"""A line with no version is of this one."""
_MAX_BYTES = 50_000_000


@dataclass(frozen=True)
class Follows:
    """The race before, at the same table, and how the table settled it."""

    id: str | int
    winner: str | None = None
    word: str | None = None


@dataclass(frozen=True)
class RecordedRace:
    id: str | int
    card: str
    audio: Path
    """It starts at the flip."""
    racers: tuple[str, str]
    voices: Mapping[str, Path]
    used: frozenset[str] = frozenset()
    thief: bool = False
    follows: Follows | None = None


class _BadLineError(Exception):
    """Its message is about one line, and does not say which."""


def read_races(path: Path) -> list[RecordedRace]:
    """Every race of a list, or a PartyError that names the first line at fault."""
    races: dict[str | int, RecordedRace] = {}
    for number, line in read_lines(path, max_bytes=_MAX_BYTES):
        try:
            race = _parse(line, path.parent)
            if race.id in races:
                raise _BadLineError(f"the id {race.id!r} is already taken")
        except _BadLineError as error:
            raise PartyError(f"{path}, line {number}: {error}") from None
        races[race.id] = race
    if not races:
        raise PartyError(f"{path} has no races in it")
    return list(races.values())


def save_race(
    parent: Path,
    *,
    name: str,
    card: str,
    audio: Samples | Channels,
    racers: tuple[str, str],
    voices: Mapping[str, Samples | Channels],
    used: Iterable[str],
    thief: bool = False,
    notes: Mapping[str, Any] | None = None,
) -> Path:
    """Write one race into a new folder of `parent`, and return the path of its list.

    `notes` are for whoever reads the bug report, such as what was ruled. Nothing is overwritten.
    """
    # Files are numbered, not named after players: a name may hold anything.
    files = {player: f"voice-{number}.flac" for number, player in enumerate(voices, start=1)}
    try:
        folder = _new_folder(parent, re.sub(r"[^A-Za-z0-9]+", "-", name).strip("-")[:60] or "race")
        write_audio(folder / "race.flac", audio)
        for player, file in files.items():
            write_audio(folder / file, voices[player])
        line = {
            "version": VERSION,
            "id": folder.name,
            "card": card,
            "audio": "race.flac",
            "voices": files,
            "racers": racers,
            "used": sorted(used),
            "thief": thief,
            "notes": notes or {},
        }
        (folder / LIST_NAME).write_text(json.dumps(line) + "\n", encoding="utf-8")
    except OSError as error:
        raise PartyError(f"Cannot save the race in {parent}: {error.strerror}.") from error
    return folder / LIST_NAME


def _new_folder(parent: Path, name: str) -> Path:
    names = (name if number == 1 else f"{name}-{number}" for number in count(1))
    folder = next(parent / each for each in names if not (parent / each).exists())
    folder.mkdir(parents=True)
    return folder


def _parse(line: str, folder: Path) -> RecordedRace:
    fields = _fields(line)
    if fields.get("version", VERSION) != VERSION:
        raise _BadLineError("this race is in a newer format: update party-assistant")
    for name in ("id", "card", "audio", "racers"):
        if name not in fields:
            raise _BadLineError(f'"{name}" is missing')
    card = " ".join(_text(fields["card"], '"card"').split())
    if not first_letter(card):
        raise _BadLineError(f"the card {card!r} does not begin with a letter from A to Z")
    if not isinstance(thief := fields.get("thief", False), bool):
        raise _BadLineError('"thief" must be true or false')
    voices = _voices(fields.get("voices", {}), folder)
    return RecordedRace(
        id=_id(fields["id"], '"id"'),
        card=card,
        audio=_file(fields["audio"], '"audio"', folder),
        racers=_racers(fields["racers"], voices),
        voices=voices,
        used=frozenset(word.strip().lower() for word in _texts(fields.get("used", []), '"used"')),
        thief=thief,
        follows=_follows(fields.get("follows")),
    )


def _fields(line: str) -> dict[str, Any]:
    """Those that are null count as left out."""
    try:
        fields = json.loads(line, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise _BadLineError(
            f"not a whole race in JSON ({error.msg}, column {error.colno})"
        ) from None
    except (RecursionError, ValueError):
        fields = None
    if not isinstance(fields, dict):
        raise _BadLineError("each line must be one JSON object, from { to }")
    return {name: value for name, value in fields.items() if value is not None}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise _BadLineError(f"{name!r} is given twice")
        fields[name] = value
    return fields


def _id(value: object, what: str) -> str | int:
    return value if type(value) is int else _text(value, what)


def _follows(value: object) -> Follows | None:
    """A list of version 1 may hold anything under this name, so another shape is passed over."""
    try:
        return msgspec.convert(value, Follows | None)
    except msgspec.ValidationError:
        return None


def _voices(value: object, folder: Path) -> dict[str, Path]:
    if not isinstance(value, dict):
        raise _BadLineError('"voices" must give a file for each name: {"Ana": "ana.flac"}')
    return {
        _text(player, "a player's name"): _file(file, f"the voice of {player!r}", folder)
        for player, file in value.items()
    }


def _racers(value: object, voices: Mapping[str, Path]) -> tuple[str, str]:
    racers = _texts(value, '"racers"')
    if len(racers) != 2 or racers[0] == racers[1]:
        raise _BadLineError('"racers" must name two different players')
    for racer in racers:
        if voices and racer not in voices:
            raise _BadLineError(f'the racer {racer!r} is not among the "voices"')
    return racers[0], racers[1]


def _file(value: object, what: str, folder: Path) -> Path:
    """A list that was written on Windows has backslashes."""
    name = _text(value, what)
    for path in (folder / name, folder / name.replace("\\", "/")):
        try:
            if path.is_file():
                return path
        except OSError as error:
            raise _BadLineError(f"cannot read {name[:200]!r}: {error.strerror}") from None
    raise _BadLineError(f"there is no file {str(folder / name)!r}")


def _texts(value: object, what: str) -> list[str]:
    if not isinstance(value, list):
        raise _BadLineError(f"{what} must be a list")
    return [_text(each, f"each of {what}") for each in value]


def _text(value: object, what: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise _BadLineError(f"{what} must be text, and not empty")
    return value
