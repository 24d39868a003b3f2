"""What is kept of one word: how the voice sounded and where it came from, but no sound."""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec
import numpy as np

from assistant.hearing import network
from assistant.hearing.direction import bearing_of
from assistant.hearing.frames import Frame
from assistant.hearing.spans import Span
from assistant.hearing.spectrum import Floats
from assistant.hearing.timbre import timbre_of

_PRINT_LAG = 2
"""A print looks back, so those that tell of a word come a little late."""


class _Stored(msgspec.Struct, tag_field="version", tag=1):
    """As docs/formats.md describes it. The arrays are of little-endian 16-bit floats."""

    network: str
    prints: bytes
    timbre: bytes
    bearing: bytes
    alone_frames: int


@dataclass(frozen=True, eq=False)
class Trace:
    prints: Floats
    """A row a frame. None are left of a trace that another network made."""
    timbre: Floats
    bearing: Floats
    alone_frames: int
    """For how long nobody else was answering or laughing. With few, the trace is of two people."""

    @classmethod
    def of(cls, span: Span, frames: Sequence[Frame]) -> "Trace":
        """`frames` are those of the review that `span` was found in."""
        own = span.clearest
        late = np.union1d(own, np.minimum(own + _PRINT_LAG, len(frames) - 1))
        return cls(
            np.stack([frames[at].prints for at in (late if span.is_alone.all() else own)]),
            timbre_of(np.stack([frames[at].bands for at in own])),
            bearing_of(np.stack([frames[at].curves for at in own])),
            int(span.is_clear.sum()),
        )

    def pack(self) -> bytes:
        arrays = (x.astype("<f2").tobytes() for x in (self.prints, self.timbre, self.bearing))
        prints, timbre, bearing = arrays
        stored = _Stored(network.fingerprint(), prints, timbre, bearing, self.alone_frames)
        return msgspec.msgpack.encode(stored)

    @classmethod
    def unpack(cls, packed: bytes) -> "Trace":
        stored = msgspec.msgpack.decode(packed, type=_Stored)
        readable = stored.prints if stored.network == network.fingerprint() else b""
        prints, timbre, bearing = (
            np.frombuffer(x, "<f2").astype(np.float32)
            for x in (readable, stored.timbre, stored.bearing)
        )
        prints = prints.reshape(-1, network.PRINTS, network.PRINT_SIZE)
        return cls(prints, timbre, bearing, stored.alone_frames)
