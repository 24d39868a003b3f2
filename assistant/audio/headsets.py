"""Keeping off a Bluetooth headset's microphone.

A system may make it the default as soon as it is connected. Opening it drops the sound both ways to
a telephone's quality, and it is on one player's head. PortAudio does not say how a device is
connected, so each system is asked in its own way.
"""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from assistant.audio.devices import Device

_WHY = "a Bluetooth headset’s, which drops the sound both ways to a telephone’s quality"
_TIMEOUT_S = 5.0
_HIGHEST_HEADSET_HZ = 32_000

_HEADSET_NAME = re.compile(r"(?i)hands-?free|bluetooth|bluealsa|airpods|^headset \(")
"""Windows calls a wired one "Headset Microphone (...)"."""
_MICROPHONE_NAME = re.compile(r"(?i)\bmi[ck]r[oó](?!soft)")
"""In many languages. Not "Microsoft Sound Mapper", which is the default again, nor "Stereo Mix"."""

_SERVER_DEVICES = ("default", "pulse", "pipewire")
_SOURCE_VARIABLES = ("PULSE_SOURCE", "PIPEWIRE_NODE")


@dataclass(frozen=True)
class Choice:
    device: Device
    notice: str | None = None
    """For the table."""
    source: str | None = None
    """What Linux's sound server is to give through the device, in place of its default."""

    @contextmanager
    def routed(self) -> Iterator[None]:
        """Open the device inside this. The loudspeaker must not open meanwhile."""
        variables = dict.fromkeys(_SOURCE_VARIABLES, self.source) if self.source else {}
        os.environ.update(variables)
        try:
            yield
        finally:
            for name in variables:
                del os.environ[name]


def avoid_headset(device: Device, devices: list[Device], *, is_named: bool) -> Choice:
    """The microphone to open. One that the table has named is used, whatever it is."""
    if device.host_api == "ALSA" and device.name in _SERVER_DEVICES:
        is_headset, others = _on_a_sound_server(device)
    elif sys.platform == "darwin":
        is_headset, others = _on_a_mac(device, devices)
    else:
        is_headset, others = _by_name(device, devices)
    if not is_headset:
        return Choice(device)
    if is_named or not others:
        return Choice(device, f"This microphone is {_WHY}. Any other would hear better.")
    other = others[0]
    name = "another" if other.source else f"“{other.device.name}”"
    notice = f"The default microphone is {_WHY}, so {name} is used."
    return Choice(other.device, notice, other.source)


def _by_name(device: Device, devices: list[Device]) -> tuple[bool, list[Choice]]:
    return bool(_HEADSET_NAME.search(device.name)), [
        Choice(other)
        for other in devices
        if _MICROPHONE_NAME.search(other.name) and not _HEADSET_NAME.search(other.name)
    ]


def _on_a_mac(device: Device, devices: list[Device]) -> tuple[bool, list[Choice]]:
    """Asking is slow, so a microphone whose rate is too high for a headset's is not asked about."""
    if device.rate_hz > _HIGHEST_HEADSET_HZ:
        return False, []
    try:
        report = json.loads(_ask("system_profiler", "-json", "SPAudioDataType"))
        links = {
            item["_name"]: item.get("coreaudio_device_transport", "").rpartition("_type_")[2]
            for item in report["SPAudioDataType"][0]["_items"]
        }
    except (ValueError, LookupError):
        return _by_name(device, devices)
    wired = [Choice(other) for other in devices if links.get(other.name) in ("builtin", "usb")]
    return links.get(device.name, "").startswith("bluetooth"), wired


def _on_a_sound_server(device: Device) -> tuple[bool, list[Choice]]:
    """PulseAudio and PipeWire show PortAudio one device, whichever microphone is behind it."""
    if not os.environ.keys().isdisjoint(_SOURCE_VARIABLES):
        return False, []  # The user has chosen already.
    if not _ask("pactl", "get-default-source").startswith(("bluez_input.", "bluez_source.")):
        return False, []
    sources = re.findall(r"\t(alsa_input\.\S+)", _ask("pactl", "list", "short", "sources"))
    return True, [Choice(device, source=source) for source in sources]


def _ask(*command: str) -> str:
    """What a program prints; nothing if it is not there."""
    try:
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TIMEOUT_S
        )
    except (OSError, subprocess.TimeoutExpired):
        return ""
    return result.stdout.decode(errors="replace")
