"""Entries as the journal stores them: JSON, with each event under a name that never changes."""

from typing import Any

import msgspec

from assistant.errors import PartyError
from assistant.sitting.games import GAME_EVENTS
from assistant.sitting.journal import Journal
from assistant.sitting.state import Dealt, Entry, ModelChosen, Sitting, Undone, WordOverruled

_EVENTS: dict[str, type] = {
    "sitting.undone": Undone,
    "sitting.dealt": Dealt,
    "sitting.word_overruled": WordOverruled,
    "sitting.model_chosen": ModelChosen,
    **GAME_EVENTS,
}
_NAMES = {kind: name for name, kind in _EVENTS.items()}


class _StoredEvent(msgspec.Struct):
    type: str
    data: dict[str, Any]


class _StoredEntry(msgspec.Struct):
    events: list[_StoredEvent]
    step: bool


def encode(entry: Entry) -> str:
    events = [_StoredEvent(_NAMES[type(e)], msgspec.to_builtins(e)) for e in entry.events]
    return msgspec.json.encode(_StoredEntry(events, entry.is_step)).decode()


def replay(journal: Journal) -> tuple[Sitting, float | None]:
    """The journal's current sitting, and when it last changed. Names any entry that is damaged."""
    sitting, changed_at = Sitting(), None
    for row in journal.entries():
        try:
            sitting, changed_at = sitting.after(_decode(row.body)), row.at
        except (msgspec.MsgspecError, PartyError) as error:
            raise journal.damaged(f"entry {row.number}: {error}") from error
    return sitting, changed_at


def _decode(body: str) -> Entry:
    stored = msgspec.json.decode(body, type=_StoredEntry)
    return Entry(tuple(_decode_event(event) for event in stored.events), stored.step)


def _decode_event(event: _StoredEvent) -> object:
    if event.type not in _EVENTS:
        raise PartyError(f"no event is called {event.type!r}")
    decoded: object = msgspec.convert(event.data, _EVENTS[event.type])
    # A garbled name would otherwise be passed over, and its field take the default.
    if unknown := event.data.keys() - msgspec.to_builtins(decoded).keys():
        raise PartyError(f"{event.type} has no field called {min(unknown)!r}")
    return decoded
