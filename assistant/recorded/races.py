"""Lists of recorded races: one JSON object a line. docs/hearing.md describes the format."""

import json
import logging
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Annotated, Any

import msgspec

from assistant.audio import Channels, Samples
from assistant.audio.files import write_audio
from assistant.blurble.card import first_letter
from assistant.errors import PartyError
from assistant.players import name_key
from assistant.textfile import read_lines

LIST_NAME = "races.jsonl"
VERSION = 1
"""A line with no version is of this one."""
_MAX_BYTES = 50_000_000
_ONE_A_LINE = "each line must be one JSON object, from { to }"

_Text = Annotated[str, msgspec.Meta(pattern=r"\S")]
Id = _Text | int


@dataclass(frozen=True)
class Follows:
    """The race before, at the same table, and how the table settled it."""

    id: Id
    winner: str | None = None
    word: str | None = None


@dataclass(frozen=True)
class RecordedRace:
    id: Id
    card: str
    audio: Path
    """It starts at the flip."""
    racers: tuple[str, str]
    voices: Mapping[str, Path]
    used: frozenset[str] = frozenset()
    thief: bool = False
    follows: Follows | None = None

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(self.voices) or self.racers


class _Line(msgspec.Struct):
    id: Id
    card: _Text
    audio: _Text
    racers: tuple[_Text, _Text]
    voices: dict[_Text, _Text] = {}
    used: list[_Text] = []
    thief: bool = False
    follows: Follows | None = None


class _BadLineError(Exception):
    """Its message is about one line, and does not say which."""


def read_races(path: Path) -> list[RecordedRace]:
    """Every race of a list, or a PartyError that names the first line at fault."""
    races: dict[Id, RecordedRace] = {}
    for number, line in read_lines(path, max_bytes=_MAX_BYTES):
        try:
            race = _parse(line, path.parent, races)
        except _BadLineError as error:
            raise PartyError(f"{path}, line {number}: {error}") from None
        if race.follows and race.follows.id not in races:  # Part of a list is a list too.
            advice = "%s, line %d: no earlier line has the id %r, so this race stands alone."
            logging.getLogger(__name__).warning(advice, path, number, race.follows.id)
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


def _parse(text: str, folder: Path, earlier: Mapping[Id, RecordedRace]) -> RecordedRace:
    fields = _fields(text)
    if fields.get("version", VERSION) != VERSION:
        raise _BadLineError("this race is in a newer format: update party-assistant")
    try:
        line = msgspec.convert(fields, _Line)
    except msgspec.ValidationError as error:
        raise _BadLineError(_in_json_words(error)) from None
    if line.id in earlier:
        raise _BadLineError(f"the id {line.id!r} is already taken")
    card = " ".join(line.card.split())
    if not first_letter(card):
        raise _BadLineError(f"the card {card!r} does not begin with a letter from A to Z")
    before = earlier.get(line.follows.id) if line.follows else None
    known = before.players if before else ()
    voices = {_name(player, known): _file(file, folder) for player, file in line.voices.items()}
    if len(set(map(name_key, voices))) < len(line.voices):
        raise _BadLineError('"voices" has one player twice')
    return RecordedRace(
        id=line.id,
        card=card,
        audio=_file(line.audio, folder),
        racers=_racers([_name(racer, (*voices, *known)) for racer in line.racers], voices),
        voices=voices,
        used=frozenset(word.strip().lower() for word in line.used),
        thief=line.thief,
        follows=_follows(line.follows, before),
    )


def _fields(line: str) -> dict[str, Any]:
    """Those that are null count as left out."""
    try:
        fields = json.loads(line, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise _BadLineError(
            f"not a whole race in JSON ({error.msg}, column {error.colno}); {_ONE_A_LINE}"
        ) from None
    except (RecursionError, ValueError):
        fields = None
    if not isinstance(fields, dict):
        raise _BadLineError(_ONE_A_LINE)
    return {name: value for name, value in fields.items() if value is not None}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        if name in fields:
            raise _BadLineError(f"{name!r} is given twice")
        fields[name] = value
    return fields


def _in_json_words(error: msgspec.ValidationError) -> str:
    """msgspec names Python's types, and the pattern by which we tell text that is not blank."""
    message = re.sub(r"`str` matching regex \S+", "text that is not blank", str(error))
    return message.replace("$.", "").replace("`str`", "text").replace("`bool`", "true or false")


def _name(written: str, known: Iterable[str]) -> str:
    """As it was first written, if it is a player who is known."""
    same = (player for player in known if name_key(player) == name_key(written))
    return next(same, " ".join(written.split()))


def _racers(racers: Sequence[str], voices: Mapping[str, Path]) -> tuple[str, str]:
    first, second = racers
    if name_key(first) == name_key(second):
        raise _BadLineError('"racers" must name two different players')
    for racer in racers:
        if voices and racer not in voices:
            raise _BadLineError(f'the racer {racer!r} is not among the "voices"')
    return first, second


def _follows(follows: Follows | None, before: RecordedRace | None) -> Follows | None:
    if follows is None or not follows.winner or before is None:
        return follows
    if (winner := _name(follows.winner, before.players)) not in before.players:
        raise _BadLineError(f'"follows" has the winner {winner!r}, who was not at {before.id!r}')
    return replace(follows, winner=winner)


def _file(name: str, folder: Path) -> Path:
    """A list that was written on Windows has backslashes."""
    for path in (folder / name, folder / name.replace("\\", "/")):
        try:
            if path.is_file():
                return path
        except OSError as error:
            raise _BadLineError(f"cannot read {name[:200]!r}: {error.strerror}") from None
    raise _BadLineError(f"there is no file {str(folder / name)!r}")
