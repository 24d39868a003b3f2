"""Copying a set of races, as another microphone would have recorded them."""

import shutil
from collections.abc import Callable
from pathlib import Path

from assistant.audio import Channels
from assistant.audio.files import read_channels, write_audio


def rerecord(races: Path, out: Path, microphone: Callable[[Channels], Channels]) -> None:
    """The voice samples go through it too."""
    shutil.copytree(races, out)
    for path in out.rglob("*.flac"):
        write_audio(path, microphone(read_channels(path)))
