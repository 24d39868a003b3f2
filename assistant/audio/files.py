"""Audio files and stored clips. The format is told by the header, never by the name."""

import io
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from assistant.audio import MOST_CHANNELS, RATE_HZ, Channels, Samples
from assistant.errors import PartyError

MAX_MINUTES = 30
"""A race lasts seconds; half an hour is 115 MB a channel."""

_VALUES_PER_READ = 1 << 20  # Read in pieces, so that many channels cost no more memory than two.


def read_audio(path: Path) -> Samples:
    """The mean of `read_channels`: for a sound to play. Hearing wants the channels apart."""
    return np.asarray(read_channels(path).mean(axis=1))


def read_channels(path: Path) -> Channels:
    """Read WAV, FLAC, AIFF, Ogg or MP3, at any rate. Of many channels, the two loudest are kept.

    Raises PartyError if the file is missing, empty, damaged, not audio or too long.
    """
    try:
        # Opening a pipe would wait for ever, and a folder fails differently on each system.
        if not stat.S_ISREG(path.stat().st_mode):
            raise PartyError(f"{path} is not a file.")
        with path.open("rb") as file:
            return _read(file, name=str(path))
    except FileNotFoundError:
        raise PartyError(f"{path} does not exist.") from None
    except OSError as error:
        raise PartyError(f"Cannot read {path}: {error.strerror}.") from error
    except ValueError as error:
        raise PartyError(f"{str(path)!r} is not a possible file name.") from error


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
    sound = _read(io.BytesIO(data), name="The recording")
    return sound[:, 0] if sound.shape[1] == 1 else sound


def _write(samples: Samples | Channels, container: str) -> bytes:
    buffer = io.BytesIO()
    soundfile.write(buffer, np.clip(samples, -1, 1), RATE_HZ, "PCM_16", format=container)
    return buffer.getvalue()


def _read(file: BinaryIO, *, name: str) -> Channels:
    if not file.read(1):
        raise PartyError(f"{name} is empty.")
    file.seek(0)
    try:
        with soundfile.SoundFile(_Nameless(file)) as sound:
            samples = _at_our_rate(sound, name=name)
    except soundfile.SoundFileError as error:
        raise PartyError(
            f"{name} is damaged, or is not audio that can be read (WAV, FLAC, AIFF, Ogg or MP3)."
        ) from error
    if not len(samples):
        raise PartyError(f"{name} is empty: it holds no sound.")
    return samples


def _at_our_rate(sound: soundfile.SoundFile, *, name: str) -> Channels:
    if sound.frames > MAX_MINUTES * 60 * sound.samplerate:
        raise PartyError(f"{name} is longer than {MAX_MINUTES} minutes.")
    kept = _loudest_channels(sound)
    resampler = soxr.ResampleStream(sound.samplerate, RATE_HZ, num_channels=len(kept))
    pieces = []
    for frames in _pieces(sound):
        piece = np.ascontiguousarray(frames[:, kept])
        is_ours = sound.samplerate == RATE_HZ
        pieces.append(piece if is_ours else resampler.resample_chunk(piece, last=not len(piece)))
    return np.concatenate(pieces, dtype=np.float32)


def _loudest_channels(sound: soundfile.SoundFile) -> list[int]:
    if sound.channels <= MOST_CHANNELS:
        return list(range(sound.channels))
    energies = np.sum([np.square(piece).sum(axis=0) for piece in _pieces(sound)], axis=0)
    sound.seek(0)
    return sorted(np.argsort(-energies, kind="stable")[:MOST_CHANNELS].tolist())


def _pieces(sound: soundfile.SoundFile) -> Iterator[Channels]:
    """The last is empty."""
    is_last = False
    while not is_last:
        frames = sound.read(_VALUES_PER_READ // sound.channels, dtype="float32", always_2d=True)
        is_last = not len(frames)
        # A float file can hold anything, and one NaN would spread through every filter.
        yield np.clip(np.nan_to_num(frames), -1, 1)


class _Nameless:
    """A file without its name, from which soundfile would otherwise guess at the format."""

    def __init__(self, file: BinaryIO) -> None:
        self.read, self.seek, self.tell = file.read, file.seek, file.tell
