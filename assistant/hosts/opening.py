"""Putting an evening together, and taking it apart again."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path

from assistant.folders import data_folder
from assistant.hosts.unsealed import check_unsealed_settings
from assistant.sitting.equipment import Equipment
from assistant.sitting.evening import Evening
from assistant.sitting.host import Host
from assistant.sitting.journal import Journal
from assistant.sitting.room import Room
from assistant.speech import Speaker

GAMES = ("blurble", "blabel", "boxless")
"""In the start screen's order. Each has a `HOST` in `hosts/<game>/host.py`."""


def host_of(game: str) -> type[Host]:
    host: type[Host] = import_module(f"assistant.hosts.{game}.host").HOST
    return host


@contextmanager
def open_evening(
    *, is_silent: bool = False, equipment: Equipment | None = None, folder: Path | None = None
) -> Iterator[Evening]:
    """In the data folder, by default. No microphone or model is touched until a game asks."""
    with ExitStack() as closing:
        journal = Journal(folder or data_folder())
        closing.callback(journal.close)
        if not journal.is_sealed:
            check_unsealed_settings(journal)
        equipment = equipment or Equipment()
        speaker = equipment.speaker or Speaker(enabled=not is_silent)
        closing.callback(speaker.close)
        hosts = list(map(host_of, GAMES))
        room = Room(journal, speaker, equipment, [host.kind for host in hosts])
        if journal.was_emptied:
            room.notify(f"The saved games in {journal.path} were empty, so this is a fresh start.")
        evening = Evening(room, [host(room) for host in hosts])
        closing.callback(evening.close)
        yield evening
