"""A folder of the table's own pictures, each named by its file."""

import os
from collections.abc import Iterator
from functools import partial
from itertools import islice
from pathlib import Path

from assistant.blurble.card import Card, first_letter
from assistant.decks.deck import Deck, picture_key
from assistant.decks.file_names import card_names
from assistant.decks.media import SNIFFED_BYTES, SVG, media_type, unshowable_format
from assistant.decks.showing import as_shown, strict_svg
from assistant.errors import PartyError
from assistant.textfile import read_bytes
from assistant.words import BLEEP, load_lexicon, printable

MAX_FILES = 5000
"""Ten boxes of cards. A folder with more was chosen by mistake."""
MAX_PICTURE_BYTES = 25_000_000
"""Twice a large photograph from a phone."""

# What systems leave in folders unasked, besides files that begin with a dot.
_LITTER = frozenset({"thumbs.db", "desktop.ini", "icon\r", "__macosx"})
_SKIPS_IN_A_MESSAGE = 3
_SLUR = "its name cannot be shown"


def folder_deck(folder: Path) -> Deck:
    """A card for each picture in a folder. Raises PartyError if that makes no card at all."""
    cards, readers, skipped = [], {}, []
    for path in _visible_files(folder):
        names = card_names(path.name)
        if problem := _problem_with_file(path) or _problem_with_names(names):
            shown = load_lexicon().masked(printable(path.name))
            skipped.append(f"{BLEEP if problem == _SLUR else shown}: {problem}")
            continue
        key = picture_key(path.name)
        cards.append(Card(names[0], tuple(filter(first_letter, names[1:])), picture=key))
        readers[key] = partial(_read_picture, path.absolute())
    if not cards:
        why = "; ".join(skipped[:_SKIPS_IN_A_MESSAGE]) or "it is empty"
        raise PartyError(f"{folder} has no picture that can be a card ({why})")
    return Deck(tuple(cards), readers, tuple(skipped))


def _read_picture(path: Path) -> tuple[bytes, str]:
    content = read_bytes(path, max_bytes=MAX_PICTURE_BYTES)
    if found := media_type(content):
        return as_shown(content, found)
    raise PartyError("that card's file is no longer a picture")


def _visible_files(folder: Path) -> list[Path]:
    try:
        names = list(islice(_visible_names(folder), MAX_FILES + 1))
    except FileNotFoundError:
        raise PartyError(f"{folder}: no such folder") from None
    except NotADirectoryError:
        raise PartyError(f"{folder} is a file: a deck is a folder of pictures") from None
    except ValueError:
        raise PartyError(f"{str(folder)!r} is not a possible name for a folder") from None
    except OSError as error:
        raise PartyError(f"{folder} cannot be read: {error.strerror}") from error
    if len(names) > MAX_FILES:
        raise PartyError(f"{folder} has too many files for a deck: the limit is {MAX_FILES:,}")
    return [folder / name for name in sorted(names)]


def _visible_names(folder: Path) -> Iterator[str]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if not entry.name.startswith(".") and entry.name.lower() not in _LITTER:
                yield entry.name


def _problem_with_file(path: Path) -> str | None:
    try:
        if path.is_dir():
            return "a folder, and only the files beside it are used"
        if not path.is_file():
            return "not a picture"
        size = path.stat().st_size
        with path.open("rb") as file:
            head = file.read(SNIFFED_BYTES)
    except OSError as error:
        return f"cannot be read ({error.strerror})"
    if unshowable := unshowable_format(head):
        return f"browsers cannot show {unshowable}, so save it as JPEG or PNG"
    if not media_type(head):
        return "not a picture" if head else "an empty file"
    if size > MAX_PICTURE_BYTES:
        return f"larger than {MAX_PICTURE_BYTES / 1e6:g} MB"
    return _problem_with_svg(path) if media_type(head) == SVG else None


def _problem_with_svg(path: Path) -> str | None:
    try:
        strict_svg(read_bytes(path, max_bytes=MAX_PICTURE_BYTES))
    except PartyError:
        return "a damaged SVG"
    return None


def _problem_with_names(names: list[str]) -> str | None:
    if not names:
        return "rename it to say what it shows"
    if not first_letter(names[0]):
        return "its name does not begin with a letter from A to Z"
    if any(map(load_lexicon().is_slur, names)):
        return _SLUR
    return None
