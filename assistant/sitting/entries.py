"""Entries as the journal stores them: JSON, with each event under a name that never changes."""

from collections.abc import Iterator, Sequence
from typing import Any

import msgspec

from assistant.errors import PartyError
from assistant.listening.model import ModelChosen
from assistant.sitting.games import GameKind
from assistant.sitting.journal import Journal
from assistant.sitting.state import Dealt, JournalEntry, Redone, Sitting, Undone

_OWN_EVENTS = {
    "sitting.undone": Undone,
    "sitting.redone": Redone,
    "sitting.dealt": Dealt,
    "sitting.model_chosen": ModelChosen,
}


class _StoredEvent(msgspec.Struct, forbid_unknown_fields=True):
    type: str
    data: dict[str, Any]


class _StoredEntry(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    events: list[_StoredEvent]
    step: bool
    game: str = ""


def encode(entry: JournalEntry, kinds: Sequence[GameKind]) -> str:
    names = {event: name for name, event in _events(kinds).items()}
    events = [_StoredEvent(names[type(e)], msgspec.to_builtins(e)) for e in entry.events]
    return msgspec.json.encode(_StoredEntry(events, entry.is_step, entry.game)).decode()


def replay(journal: Journal, kinds: Sequence[GameKind]) -> tuple[Sitting, float | None]:
    """The journal's current sitting, and when it last changed. Names any entry that is damaged."""
    sitting, changed_at, events = Sitting(kinds), None, _events(kinds)
    for row in journal.entries():
        try:
            sitting, changed_at = sitting.after(_decode(row.body, events)), row.at
        except (msgspec.MsgspecError, PartyError) as error:
            raise journal.damaged(f"entry {row.number}: {error}") from error
    return sitting, changed_at


def _events(kinds: Sequence[GameKind]) -> dict[str, type]:
    return _OWN_EVENTS | {name: event for kind in kinds for name, event in kind.events.items()}


def _decode(body: str, events: dict[str, type]) -> JournalEntry:
    stored = msgspec.json.decode(body, type=_StoredEntry)
    happened = tuple(_decode_event(event, events) for event in stored.events)
    return JournalEntry(happened, stored.step, stored.game)


def _decode_event(event: _StoredEvent, events: dict[str, type]) -> object:
    if event.type not in events:
        raise PartyError(f"no event is called {event.type!r}")
    decoded: object = msgspec.convert(event.data, events[event.type])
    # A garbled name would otherwise be passed over, and its field take the default.
    for unknown in _unknown_fields(event.data, msgspec.to_builtins(decoded)):
        raise PartyError(f"{event.type} has no field called {unknown!r}")
    return decoded


def _unknown_fields(stored: object, read: object) -> Iterator[str]:
    """Those, at any depth, that were stored but not read."""
    if isinstance(stored, dict) and isinstance(read, dict):
        for name, value in stored.items():
            yield from _unknown_fields(value, read[name]) if name in read else [name]
    elif isinstance(stored, list) and isinstance(read, list | tuple):
        for pair in zip(stored, read, strict=False):
            yield from _unknown_fields(*pair)
