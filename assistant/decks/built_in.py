"""The deck that ships with the program: pictures from Noto Emoji."""

import zipfile
from functools import cache, partial

from assistant.blurble.card import Card
from assistant.decks.deck import Deck, picture_key
from assistant.decks.media import SVG
from assistant.errors import PartyError
from assistant.folders import bundled
from assistant.textfile import parse_table, read_bytes


@cache
def built_in_deck() -> Deck:
    """Every card has an emoji as well as a picture."""
    cards, readers = [], {}
    text = read_bytes(bundled("lexicon") / "deck.csv").decode()
    for row in parse_table(text, ("name", "rivals", "emoji", "icon"), "deck.csv"):
        key = picture_key(row["icon"])
        rivals = tuple(row["rivals"].split("/")) if row["rivals"] else ()
        cards.append(Card(row["name"], rivals, row["emoji"], key))
        readers[key] = partial(_read_icon, row["icon"])
    return Deck(tuple(cards), readers)


def _read_icon(icon: str) -> tuple[bytes, str]:
    path = bundled("lexicon") / "pictures.zip"
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.read(f"{icon}.svg"), SVG
    except (OSError, KeyError, zipfile.BadZipFile) as error:
        raise PartyError(f"{path} is missing or damaged: install party again") from error
