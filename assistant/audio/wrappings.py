"""What tagging programs and interrupted recorders leave round a sound, which libsndfile refuses."""

import io
import re
from typing import BinaryIO

_HEAD_BYTES = 4096  # Room for the chunks that come before a WAV's samples.
_ID3_HEADER_BYTES, _ID3_TRAILER_BYTES = 10, 128
_UNFINISHED_WAV = re.compile(rb"RIFF.{4}WAVE(.*?data)\0{4}", re.DOTALL)
_TO_THE_END = b"\xff" * 4


def unwrapped(file: BinaryIO) -> BinaryIO:
    """The sound without tags or padding round it. A file that has none is not read into memory."""
    file.seek(0)
    head = file.read(_HEAD_BYTES)
    file.seek(max(file.seek(0, io.SEEK_END) - _ID3_TRAILER_BYTES, 0))
    has_trailer = file.read(3) == b"TAG" and not head.startswith((b"RIFF", b"FORM"))
    wav = _UNFINISHED_WAV.match(head)
    file.seek(0)
    if wav and wav[1].count(b"data") == 1:
        file.seek(wav.end())
        return io.BytesIO(b"RIFF" + _TO_THE_END + b"WAVE" + wav[1] + _TO_THE_END + file.read())
    if head.startswith(b"ID3"):
        size = sum(byte << shift for byte, shift in zip(head[6:10], (21, 14, 7, 0), strict=False))
        file.seek(_ID3_HEADER_BYTES + size)
    elif not (has_trailer or head.startswith(bytes(8))):
        return file
    return io.BytesIO(file.read()[: -_ID3_TRAILER_BYTES if has_trailer else None].lstrip(b"\0"))
