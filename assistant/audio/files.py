"""Audio files and stored clips. The format is told by the header, never by the name."""

import io
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from assistant.audio import RATE_HZ, Channels, Samples
from assistant.audio.decoding import check_header, read_sound
from assistant.errors import PartyError


def read_audio(path: Path) -> Samples:
    """The mean of `read_channels`: for a sound to play. Hearing wants the channels apart."""
    return np.asarray(read_channels(path).mean(axis=1))


def read_channels(path: Path) -> Channels:
    """Read WAV, FLAC, AIFF, Ogg or MP3, at any rate. Of many channels, the two loudest are kept.

    Raises PartyError if the file is missing, empty, damaged, not audio or too long.
    """
    with _opened(path) as file:
        return read_sound(file, name=str(path))


def check_audio(path: Path) -> None:
    """Raises as `read_channels` would for all that a header shows, without reading the sound."""
    with _opened(path) as file:
        check_header(file, name=str(path))


def write_audio(path: Path, samples: Samples | Channels) -> None:
    """Write 16-bit FLAC if the name ends in `.flac`, and WAV otherwise."""
    data = _write(samples, "FLAC" if path.suffix.lower() == ".flac" else "WAV")
    try:
        path.write_bytes(data)
    except OSError as error:
        raise PartyError(f"Cannot write {path}: {error.strerror}.") from error


def encode(samples: Samples | Channels) -> bytes:
    """Pack samples as 16-bit FLAC."""
    return _write(samples, "FLAC")


def decode(data: bytes) -> Samples | Channels:
    """Unpack what `encode` made, or any format that `read_audio` reads."""
    sound = read_sound(io.BytesIO(data), name="The recording")
    return sound[:, 0] if sound.shape[1] == 1 else sound


def _write(samples: Samples | Channels, container: str) -> bytes:
    buffer = io.BytesIO()
    soundfile.write(buffer, np.clip(samples, -1, 1), RATE_HZ, "PCM_16", format=container)
    return buffer.getvalue()


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        # Opening a pipe would wait for ever, and a folder fails differently on each system.
        if not stat.S_ISREG(path.stat().st_mode):
            raise PartyError(f"{path} is not a file.")
        with path.open("rb") as file:
            yield file
    except FileNotFoundError:
        raise PartyError(f"{path} does not exist.") from None
    except OSError as error:
        raise PartyError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise PartyError(f"{str(path)!r} is not a possible file name.") from error
