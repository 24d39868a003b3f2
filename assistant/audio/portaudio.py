"""The one place that touches PortAudio, which is shared by the whole process.

PortAudio lists the devices once. The only way to see one that was plugged in later is to restart
it, which ends every stream. So all streams are opened here, and `rescan` closes them in good order.
"""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from assistant.audio import MOST_CHANNELS, Channels
from assistant.errors import PartyError

Direction: TypeAlias = Literal["input", "output"]
OnBlock: TypeAlias = Callable[[Channels, bool], None]
"""Given a block to keep or to fill, and whether input was lost before it. It must not wait."""

BLOCK_MS = 20
_BUFFER_S = (
    0.06  # Three blocks: a callback may wait its turn for Python without a gap in the sound.
)
_PATIENCE_S = 4.0  # How long a rescan waits for the loudspeaker: about one sentence.
_LISTING_TIMEOUT_S = 10.0

_NOUNS = {"input": "microphone", "output": "speaker"}

_lock = threading.RLock()
_streams: set["Stream"] = set()


class UnknownDeviceError(PartyError):
    """There are devices, but no single one has that name."""


@dataclass(frozen=True)
class _Device:
    index: int
    name: str
    rate_hz: int
    channels: int
    settings: object = None
    """Those of its host API."""


class Stream:
    """A running stream at the device's own rate, since many devices refuse any other."""

    def __init__(
        self,
        direction: Direction,
        name: str | None,
        on_block: OnBlock,
        *,
        is_busy: Callable[[], bool] = lambda: False,
    ) -> None:
        """Open the named device, or the default. A rescan waits a while if `is_busy()`."""
        self.direction = direction
        self.is_busy = is_busy
        self._stream: Any = None
        self.was_rescanned = False
        """Closed by `rescan`, and so for no fault of its device."""
        with _lock:
            library = _library()
            device = _find(direction, name)
            self.name = device.name
            for way in _ways_to_open(direction, device):
                try:
                    self._start(way, on_block)
                except library.PortAudioError as error:
                    self.close()
                    refusal = error
                else:
                    break
            else:
                raise PartyError(
                    f"The {_NOUNS[direction]} “{self.name}” would not open ({refusal.args[0]}). "
                    "Another program may be using it."
                ) from refusal
            _streams.add(self)

    @property
    def is_running(self) -> bool:
        """False once the stream was closed, its device went, or its callback failed."""
        # PortAudio can hang, with the lock, if the sound service dies as another stream starts.
        # A caller's watchdog must still get its answer.
        if not _lock.acquire(timeout=BLOCK_MS / 1000):
            return self._stream is not None
        try:
            return self._stream is not None and bool(self._stream.active)
        except _library().PortAudioError:
            return False
        finally:
            _lock.release()

    def close(self) -> None:
        with _lock:
            _streams.discard(self)
            if self._stream is not None:
                self._stream.close(ignore_errors=True)
                self._stream = None

    def _start(self, device: _Device, on_block: OnBlock) -> None:
        library = _library()
        kind = library.InputStream if self.direction == "input" else library.OutputStream
        self._stream = kind(
            device=device.index,
            samplerate=device.rate_hz,
            channels=device.channels,
            extra_settings=device.settings,
            dtype="float32",
            blocksize=device.rate_hz * BLOCK_MS // 1000,
            latency=_BUFFER_S,
            callback=lambda block, _frames, _time, status: on_block(block, status.input_overflow),
        )
        self._stream.start()
        self.rate_hz: int = device.rate_hz
        self.channels: int = device.channels
        self.latency_s: float = self._stream.latency


def rescan() -> None:
    """Look for devices afresh. This closes every stream, after letting a sentence finish."""
    deadline = time.monotonic() + _PATIENCE_S
    while any(stream.is_busy() for stream in _streams.copy()) and time.monotonic() < deadline:
        time.sleep(BLOCK_MS / 1000)
    with _lock:
        is_fresh = "sounddevice" not in sys.modules
        library = _library()
        if is_fresh:
            return
        for stream in _streams.copy():
            stream.was_rescanned = True
            stream.close()
        try:
            if library._initialized:
                library._terminate()
            library._initialize()
        except library.PortAudioError as error:
            raise _no_sound_system(error) from error


def rescan_if_idle() -> bool:
    """Rescan only if no stream would suffer, and say whether it was done."""
    with _lock:
        if _streams:
            return False
        rescan()
        return True


def microphone_names() -> list[str]:
    """The microphones that are plugged in now, the default first. No stream is disturbed."""
    with _lock:
        if rescan_if_idle():
            return [device.name for device in _devices("input")]
        in_use = [stream.name for stream in _streams if stream.direction == "input"]
        known = [device.name for device in _devices("input")]
    # Another process has its own PortAudio, and so a fresh list. ALSA hides a device in use.
    try:
        command = [sys.executable, "-P", "-m", __name__]
        listing = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_LISTING_TIMEOUT_S
        )
        return list(dict.fromkeys([*json.loads(listing.stdout), *in_use]))
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return known


def _library() -> Any:
    """sounddevice, imported late: the import itself fails where PortAudio is missing."""
    try:
        import sounddevice
    except OSError as error:
        raise PartyError(
            "The sound library PortAudio is not installed. "
            "On Debian or Ubuntu: sudo apt-get install libportaudio2"
        ) from error
    except Exception as error:  # PortAudioError, which cannot be named until the import succeeds.
        raise _no_sound_system(error) from error
    return sounddevice


def _no_sound_system(error: Exception) -> PartyError:
    return PartyError(f"The system’s sound service does not answer ({error.args[0]}).")


def _devices(direction: Direction, host_api: int | None = None) -> list[_Device]:
    """The default device first. Windows lists each one four times, so keep to one host API."""
    library = _library()
    try:
        host = library.query_hostapis(library.default.hostapi if host_api is None else host_api)
        described = [library.query_devices(index) for index in host["devices"]]
    except library.PortAudioError:
        return []
    devices = [
        _Device(each["index"], each["name"], round(each["default_samplerate"]), channels)
        for each in described
        if (channels := min(each[f"max_{direction}_channels"], MOST_CHANNELS))
    ]
    return sorted(devices, key=lambda device: device.index != host[f"default_{direction}_device"])


def _ways_to_open(direction: Direction, device: _Device) -> Iterator[_Device]:
    """The best first. The last is one plain channel, which every device gives."""
    if direction == "input":
        yield from _unprocessed(device)
        if device.channels > 1:
            yield device
    yield replace(device, channels=1)


def _unprocessed(device: _Device) -> Iterator[_Device]:
    """The same microphone without Windows' effects, which gate it and blend its channels.

    That is WASAPI's raw option. Unlike its exclusive mode, it leaves other programs their sound.
    """
    library = _library()
    for host_api, host in enumerate(library.query_hostapis()):
        if host["name"] != "Windows WASAPI":
            continue
        # MME, the default host API, cuts names at 31 characters.
        alike = [each for each in _devices("input", host_api) if each.name.startswith(device.name)]
        twins = [each for each in alike if each.name == device.name] or alike
        try:
            # sounddevice declares the option and passes the field on, but has no keyword for it.
            settings = library.WasapiSettings(auto_convert=True)
            settings._streaminfo.streamOption = library._lib.eStreamOptionRaw
        except AttributeError:
            return
        if len(twins) == 1:
            yield replace(twins[0], settings=settings)


def _find(direction: Direction, name: str | None) -> _Device:
    """By name, whole or in part, because replugging changes the numbers."""
    devices, noun = _devices(direction), _NOUNS[direction]
    if not devices:
        raise PartyError(f"No {noun} was found.")
    if name is None:
        return devices[0]
    exact = [device for device in devices if device.name == name]
    partial = [device for device in devices if name.casefold() in device.name.casefold()]
    if exact or len(partial) == 1:
        return (exact or partial)[0]
    problem = f"More than one {noun} matches" if partial else f"No {noun} is called"
    choices = ", ".join(f"“{device.name}”" for device in partial or devices)
    raise UnknownDeviceError(f"{problem} “{name}”. Choose from {choices}.")


if __name__ == "__main__":
    print(json.dumps(microphone_names()))
