"""What a device's name and channels mean. Nothing here touches one."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from assistant.audio import MOST_CHANNELS
from assistant.errors import PartyError

Direction: TypeAlias = Literal["input", "output"]

NOUNS = {"input": "microphone", "output": "speaker"}

_NUMBERING = re.compile(r"(?<=\(hw:)\d+(?=,)|(?<=\()\d+- ")
"""ALSA's card in "C920: USB Audio (hw:2,0)", and Windows' socket in "Microphone (2- C920)"."""
_MME_NAME_LENGTH = 31
_RESPEAKER_CHANNELS = 6
_RESPEAKER_PAIR = (2, 4)
"""Its first channel is processed, and the next four are its capsules. These two face each other."""


class UnknownDeviceError(PartyError):
    """There are devices, but no single one has that name."""


@dataclass(frozen=True)
class Device:
    index: int
    name: str
    host_api: str
    rate_hz: int
    channels: int
    """As many as are to be opened."""
    kept: tuple[int, ...] | None = None
    """Those to listen to, if not all."""
    settings: object = None
    """Those of its host API."""


def channels_to_use(name: str, offered: int) -> tuple[int, tuple[int, ...] | None]:
    """A device's `channels` and `kept`."""
    if "respeaker" in name.casefold() and offered == _RESPEAKER_CHANNELS:
        return offered, _RESPEAKER_PAIR
    return min(offered, MOST_CHANNELS), None


def find(devices: list[Device], direction: Direction, name: str | None) -> Device:
    """By name, whole or in part, because replugging changes the numbers. None gives the first."""
    noun = NOUNS[direction]
    if not devices:
        raise PartyError(f"No {noun} was found.")
    if name is None:
        return devices[0]
    exact = [device for device in devices if device.name == name]
    renumbered = [device for device in devices if _is_renumbered(device.name, name)]
    partial = [device for device in devices if name.casefold() in device.name.casefold()]
    if exact or renumbered or len(partial) == 1:
        return (exact or renumbered or partial)[0]
    problem = f"More than one {noun} matches" if partial else f"No {noun} is called"
    choices = ", ".join(f"“{device.name}”" for device in partial or devices)
    raise UnknownDeviceError(f"{problem} “{name}”. Choose from {choices}.")


def _is_renumbered(one: str, other: str) -> bool:
    """A number can push the end of a name past where MME cuts it."""
    bare = {name: _NUMBERING.sub("", name) for name in (one, other)}
    cut = [len(bare[name]) for name in bare if len(name) == _MME_NAME_LENGTH and bare[name] != name]
    shown = min(cut, default=None)
    return bare[one][:shown] == bare[other][:shown]
