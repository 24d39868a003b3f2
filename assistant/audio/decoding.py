"""From the bytes of any audio file to `Channels`. Messages call the file `name`."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import BinaryIO

import numpy as np
import soundfile
import soxr

from assistant.audio import MOST_CHANNELS, RATE_HZ, Channels
from assistant.audio.wrappings import unwrapped
from assistant.errors import PartyError

MAX_MINUTES = 30
"""A race lasts seconds; half an hour is 115 MB a channel."""

_VALUES_PER_READ = 1 << 20  # Read in pieces, so that many channels cost no more memory than two.
_UNKNOWN_LENGTH = 2**63 - 1  # What libsndfile reports of a file that was written to a pipe.
_MAY_LACK_S = 0.1  # Decoders differ over the padding at the ends of an MP3.
_FORMATS = "WAV, FLAC, AIFF, Ogg or MP3"
_TO_CONVERT = {
    "M4A or MP4": rb".{4}ftyp",
    "WebM": rb"\x1a\x45\xdf\xa3",
    "AAC": rb"\xff[\xf0\xf1\xf8\xf9]",
    "AMR": rb"#!AMR",
    "WMA": rb"\x30\x26\xb2\x75",
}
"""What phones, browsers and voice recorders save, by how each begins."""


def read_sound(file: BinaryIO, *, name: str) -> Channels:
    with _source(file, name=name) as source:
        kept = _loudest_channels(source, name=name)
        resampler = soxr.ResampleStream(source.rate_hz, RATE_HZ, num_channels=len(kept))
        pieces = []
        for frames in _pieces(source, name=name):
            piece = np.ascontiguousarray(frames[:, kept])
            if source.rate_hz != RATE_HZ:
                piece = resampler.resample_chunk(piece, last=not len(piece))
            pieces.append(piece)
    if not any(map(len, pieces)):
        raise PartyError(f"{name} is empty: it holds no sound.")
    return np.concatenate(pieces, dtype=np.float32)


def check_header(file: BinaryIO, *, name: str) -> None:
    with _source(file, name=name):
        pass


@dataclass(frozen=True)
class _Source:
    rate_hz: int
    channels: int
    frames: int
    """As the file declares them; 0 if it does not."""
    pieces: Callable[[], Iterator[Channels]]
    """From the start, each time that it is called."""


@contextmanager
def _source(file: BinaryIO, *, name: str) -> Iterator[_Source]:
    if not (head := file.read(16)):
        raise PartyError(f"{name} is empty.")
    for kind, signature in _TO_CONVERT.items():
        if re.match(signature, head, re.DOTALL):
            raise PartyError(f"{name} is {kind}, which must first be converted to {_FORMATS}.")
    try:
        source = _by_libsndfile(unwrapped(file))
        _check_length(source.frames, source, name=name)
        yield source
    except soundfile.SoundFileError as error:
        message = f"{name} is damaged, or is not audio that can be read ({_FORMATS})."
        raise PartyError(message) from error


def _by_libsndfile(file: BinaryIO) -> _Source:
    def pieces() -> Iterator[Channels]:
        with _Stream(file) as sound:
            while len(piece := sound.read(_VALUES_PER_READ // sound.channels, "float32", True)):
                yield piece

    with _Stream(file) as sound:
        if sound.format == "MP3":
            return _by_miniaudio(file)
        frames = 0 if sound.frames == _UNKNOWN_LENGTH else sound.frames
        return _Source(sound.samplerate, sound.channels, frames, pieces)


def _by_miniaudio(file: BinaryIO) -> _Source:
    """libsndfile may guess an MP3's length from its first frame, and then stops there.

    miniaudio cannot take its place, as it reads no Opus and writes no FLAC.
    """
    import miniaudio  # Slow to import.

    def pieces() -> Iterator[Channels]:
        for values in miniaudio.stream_memory(content, *form):
            yield np.frombuffer(values, np.float32).reshape(-1, info.nchannels)

    file.seek(0)
    content = file.read()
    try:
        info = miniaudio.mp3_get_info(content)
        form = (miniaudio.SampleFormat.FLOAT32, info.nchannels, info.sample_rate)
        next(pieces(), None)
    except miniaudio.MiniaudioError as error:
        raise soundfile.SoundFileError from error
    return _Source(info.sample_rate, info.nchannels, info.num_frames, pieces)


def _loudest_channels(source: _Source, *, name: str) -> list[int]:
    if source.channels <= MOST_CHANNELS:
        return list(range(source.channels))
    energies = np.sum([np.square(each).sum(axis=0) for each in _pieces(source, name=name)], axis=0)
    return sorted(np.argsort(-energies, kind="stable")[:MOST_CHANNELS].tolist())


def _pieces(source: _Source, *, name: str) -> Iterator[Channels]:
    """The last is empty."""
    frames = 0
    for piece in source.pieces():
        frames += len(piece)
        _check_length(frames, source, name=name)
        # A float file can hold anything, and one NaN would spread through every filter.
        yield np.clip(np.nan_to_num(piece), -1, 1)
    if frames < source.frames - source.rate_hz * _MAY_LACK_S:
        raise PartyError(f"{name} is damaged: it ends after {frames / source.rate_hz:.1f} seconds.")
    yield np.zeros((0, source.channels), np.float32)


def _check_length(frames: int, source: _Source, *, name: str) -> None:
    if frames > MAX_MINUTES * 60 * source.rate_hz:
        raise PartyError(f"{name} is longer than {MAX_MINUTES} minutes.")


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    """Read from its start, with none of the seeking that fails where the length is not known."""

    def __init__(self, file: BinaryIO) -> None:
        file.seek(0)
        super().__init__(_Nameless(file))

    def seekable(self) -> bool:
        return False


class _Nameless:
    """A file without its name, from which soundfile would otherwise guess at the format."""

    def __init__(self, file: BinaryIO) -> None:
        self.read, self.seek, self.tell = file.read, file.seek, file.tell
