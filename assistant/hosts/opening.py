"""Putting an evening together, and taking it apart again."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from assistant.folders import data_folder
from assistant.hosts.blabel.host import BlabelHost
from assistant.hosts.blurble.host import BlurbleHost
from assistant.hosts.boxless.host import BoxlessHost
from assistant.hosts.unsealed import check_unsealed_settings
from assistant.sitting.equipment import Equipment
from assistant.sitting.evening import Evening
from assistant.sitting.host import Host
from assistant.sitting.journal import Journal
from assistant.sitting.room import Room
from assistant.speech import Speaker


@contextmanager
def open_evening(
    *, is_silent: bool = False, equipment: Equipment | None = None
) -> Iterator[Evening]:
    """The evening in the data folder. No microphone or model is touched until a game asks."""
    with ExitStack() as closing:
        journal = Journal(data_folder())
        closing.callback(journal.close)
        if not journal.is_sealed:
            check_unsealed_settings(journal)
        equipment = equipment or Equipment()
        speaker = equipment.speaker or Speaker(enabled=not is_silent)
        closing.callback(speaker.close)
        kinds = [host.kind for host in (BlurbleHost, BlabelHost, BoxlessHost)]
        room = Room(journal, speaker, equipment, kinds)
        if journal.was_emptied:
            room.notify(f"The saved games in {journal.path} were empty, so this is a fresh start.")
        hosts: list[Host] = [
            BlurbleHost(room),
            BlabelHost(room),
            BoxlessHost(room),
        ]
        evening = Evening(room, hosts)
        closing.callback(evening.close)
        yield evening
