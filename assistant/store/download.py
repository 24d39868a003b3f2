"""Fetching one file, so that it is either whole and right or not there at all.

The transfer is the Hugging Face client's: retries, proxies and the system's certificates. It is
asked for a plain address, and not for a repository's file, because only then can a download go on
from where an earlier run stopped. That way serves Vosk's site too, and sends no token.
"""

import hashlib
import io
import logging
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from assistant.errors import PartyError
from assistant.store.catalogue import File

Progress = Callable[[int, int], None]
"""Is told the bytes so far, and the bytes in all."""

_HUB = "https://huggingface.co"
_BLOCK_BYTES = 1 << 18  # The client's own 10 MB would freeze the progress bar on a slow line.
_MOST_RESTARTS = 2
_RANGE_REFUSED = 416


def has_checksum(path: Path, file: File) -> bool:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256


def download(file: File, target: Path, progress: Progress) -> None:
    """Go on from an earlier try, if there was one. One program at a time may call this.

    Raises PartyError for a fault of the network or the server, and OSError for one of the disk.
    """
    path = target.with_name(f"{target.name}.part")
    try:
        with _Part(path, file.size_bytes, progress) as part:
            _transfer(file, part)
        if not has_checksum(path, file):
            raise _WrongContentError(f"{file.name} arrived damaged. Try again.")
        path.replace(target)
    except _WrongContentError:
        path.unlink()
        raise
    finally:
        if path.is_file() and not path.stat().st_size:
            path.unlink()


class _WrongContentError(PartyError):
    """What has arrived is of no use to a later try."""


class _Part(io.BufferedRandom):
    """The file so far, which reports its growth and takes no more than it should have."""

    def __init__(self, path: Path, size_bytes: int, progress: Progress) -> None:
        super().__init__(io.FileIO(path, "a+"))
        self._size_bytes, self._progress = size_bytes, progress
        self._restarts = 0

    def write(self, block: Any) -> int:
        if self.tell() == 0 and block.lstrip().startswith(b"<"):
            raise _WrongContentError("a web page came instead. Must you sign in to this network?")
        count = super().write(block)
        if self.tell() > self._size_bytes:
            raise _WrongContentError("the server has another file by that name.")
        self._progress(self.tell(), self._size_bytes)
        return count

    def truncate(self, size: int | None = None) -> int:
        """The client would start again for ever with a server that cannot resume."""
        self._restarts += 1
        if self._restarts > _MOST_RESTARTS:
            raise _WrongContentError("the download is cut off each time, and cannot be resumed.")
        return super().truncate(size)


def _transfer(file: File, part: _Part) -> None:
    import httpx2  # These are slow to import, and needed only once.
    from huggingface_hub import constants, errors, file_download, utils

    constants.DOWNLOAD_CHUNK_SIZE = _BLOCK_BYTES
    utils.disable_progress_bars("huggingface_hub.http_get")  # type: ignore[attr-defined]
    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)
    url = file.url.replace(_HUB, os.environ.get("HF_ENDPOINT", _HUB).rstrip("/"), 1)
    host = urlsplit(url).netloc.rpartition("@")[2]
    part.write(b"")  # To show how far an earlier try got.
    try:
        file_download.http_get(url, part, resume_size=part.tell(), expected_size=file.size_bytes)
    except errors.HfHubHTTPError as error:
        status = error.response.status_code
        kind = _WrongContentError if status == _RANGE_REFUSED else PartyError
        raise kind(f"{host} answered {status} for {file.name}.") from None
    except errors.OfflineModeIsEnabled:
        raise PartyError("HF_HUB_OFFLINE is set.") from None
    except (ValueError, httpx2.ProxyError, httpx2.InvalidURL, httpx2.UnsupportedProtocol):
        raise PartyError(f"the proxy or the mirror that is set for {host} will not do.") from None
    except httpx2.ConnectError as error:
        if "certificate" in str(error).lower():
            raise PartyError(f"this network's certificate for {host} is not trusted.") from None
        raise PartyError(f"{host} cannot be reached. {_question()}") from None
    except httpx2.HTTPError:
        pass  # It fell silent, or hung up.
    except OSError as error:
        if error.errno:  # The client's own, for a file that ends too soon, has no number.
            raise
    if part.tell() < file.size_bytes:
        share = part.tell() / file.size_bytes
        raise PartyError(f"it was cut off at {share:.0%}. Try again: it goes on from there.")


def _question() -> str:
    from urllib.request import getproxies

    has_proxy = not getproxies().keys().isdisjoint({"all", "http", "https"})
    return "Is the proxy that this system names running?" if has_proxy else "Is there a network?"
