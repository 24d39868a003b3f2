"""The settings in a journal of version 1, which has no seal.

Under a garbled name a value would give way to its default, so every name must be one that it had.
"""

from collections.abc import Iterator

import msgspec

from assistant.sitting.journal import Journal

_SETTINGS = {
    "players": None,
    "microphone": None,
    "model": "engine model",
    "blurble.options": """short rounds first_blurbler king_of_the_hill thief limits three_letters
        plurals_count no_swearing handicaps player_limits""",
    "blurble.preferences": "cards folder by_key doubt countdown deal_after_s",
    "blurble.words": None,
    "blabel.announcements": None,
    "blabel.cards": "catastrophe side destroys protector damage house_values",
    "blabel.choices": "mode is_tracked call_style",
    "blabel.words": None,
    "boxless.choices": "mode call_style difficulty is_guided",
    "phones.tokens": None,
}
"""With their fields, if they have any."""


def check_unsealed_settings(journal: Journal) -> None:
    """Raises PartyError if one is damaged."""
    for name, json in journal.settings().items():
        if name not in _SETTINGS:
            raise journal.damaged(f"no setting is called {name!r}")
        try:
            for unknown in _unknown_fields(name, json):
                raise journal.damaged(f"the setting {name} has no field called {unknown!r}")
        except msgspec.MsgspecError as error:
            raise journal.damaged(f"the setting {name}: {error}") from error


def _unknown_fields(name: str, json: str) -> Iterator[str]:
    if fields := _SETTINGS[name]:
        value = msgspec.json.decode(json, type=dict[str, object])
        for record in value.values() if name == "blabel.cards" else [value]:
            yield from msgspec.convert(record, dict[str, object]).keys() - fields.split()
