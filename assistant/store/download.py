"""Fetching one file, so that it is either whole and right or not there at all.

The requests are the Hugging Face client's, by its public calls: proxies, the system's certificates,
and patience with a busy server. It is asked for a stream, since `hf_hub_download` throws away what
a stopped run had fetched. A stream serves Vosk's site too, and carries no token and no telemetry.
"""

import hashlib
import os
import time
from http import HTTPStatus
from pathlib import Path
from typing import BinaryIO
from urllib.parse import urlsplit

from assistant.errors import PartyError
from assistant.store.catalogue import File
from assistant.store.progress import Progress

_HUB = "https://huggingface.co"
_BLOCK_BYTES = 1 << 18
_MOST_VAIN_TRIES = 5
"""In a row, that get no further than an earlier one. They span a short drop of the Wi-Fi."""
_PAUSE_S = 1.0


def has_checksum(path: Path, file: File) -> bool:
    with path.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256


def part_of(target: Path) -> Path:
    """Where a download is until it is whole."""
    return target.with_name(f"{target.name}.part")


def download(file: File, target: Path, progress: Progress) -> None:
    """Go on from an earlier try, if there was one. One program at a time may call this.

    Raises PartyError for a fault of the network or the server, and OSError for one of the disk.
    """
    path = part_of(target)
    try:
        with path.open("ab") as part:
            _Transfer(file, part, progress).finish()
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


class _Transfer:
    """The libraries are imported late: they are slow to import, and needed only once."""

    def __init__(self, file: File, part: BinaryIO, progress: Progress) -> None:
        self._file, self._part, self._progress = file, part, progress
        mirror = os.environ.get("HF_ENDPOINT") or _HUB
        self._url = file.url.replace(_HUB, mirror.rstrip("/"), 1)
        self._can_resume = True

    def finish(self) -> None:
        import httpx2
        from huggingface_hub import errors, logging

        logging.set_verbosity_error()  # type: ignore[no-untyped-call]
        self._progress(self._part.tell(), self._file.size_bytes)
        try:
            self._persist()
        except errors.HfHubHTTPError as error:
            status = error.response.status_code
            is_another_file = status == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE
            kind = _WrongContentError if is_another_file else PartyError
            raise kind(f"{self._host} answered {status} for {self._file.name}.") from None
        except errors.OfflineModeIsEnabled:
            raise PartyError("HF_HUB_OFFLINE is set.") from None
        except (ValueError, httpx2.ProxyError, httpx2.InvalidURL, httpx2.UnsupportedProtocol):
            raise PartyError("the proxy or the mirror that is set will not do.") from None
        except httpx2.HTTPError as error:
            raise PartyError(f"{self._host} answered wrongly ({error}).") from None

    @property
    def _host(self) -> str:
        return urlsplit(self._url).netloc.rpartition("@")[2]

    def _persist(self) -> None:
        import httpx2

        furthest, vain_tries = self._part.tell(), 0
        while self._part.tell() < self._file.size_bytes:
            fault = None
            try:
                self._ask_for_the_rest()
            except (httpx2.NetworkError, httpx2.TimeoutException, httpx2.ProtocolError) as error:
                fault = error
            if self._part.tell() > furthest:
                furthest, vain_tries = self._part.tell(), 0
            elif (vain_tries := vain_tries + 1) < _MOST_VAIN_TRIES:
                time.sleep(_PAUSE_S)
            elif isinstance(fault, httpx2.ConnectError | httpx2.ConnectTimeout):
                raise self._unreached(fault)
            else:
                raise self._cut_off()

    def _ask_for_the_rest(self) -> None:
        from huggingface_hub import constants, hf_raise_for_status, utils

        part, size_bytes = self._part, self._file.size_bytes
        rest = {"Range": f"bytes={part.tell()}-"} if part.tell() else {}
        # It is in `utils.__all__`, which is built in a way that mypy cannot follow.
        with utils.http_stream_backoff(  # type: ignore[attr-defined]
            "GET",
            self._url,
            headers={"Accept-Encoding": "identity", **rest},
            timeout=constants.HF_HUB_DOWNLOAD_TIMEOUT,
            retry_on_exceptions=(),
        ) as response:
            hf_raise_for_status(response)
            is_from_the_start = response.status_code != HTTPStatus.PARTIAL_CONTENT
            for number, block in enumerate(response.iter_bytes(_BLOCK_BYTES)):
                if number == 0 and is_from_the_start:
                    self._start_with(block)
                part.write(block)
                if part.tell() > size_bytes:
                    raise _WrongContentError("the server has another file by that name.")
                self._progress(part.tell(), size_bytes)

    def _start_with(self, block: bytes) -> None:
        if block.lstrip().startswith(b"<"):
            raise PartyError("a web page came instead. Must you sign in to this network?")
        if self._part.tell():
            self._can_resume = False
            self._part.truncate(self._part.seek(0))

    def _unreached(self, fault: Exception) -> PartyError:
        from urllib.request import getproxies

        if "certificate" in str(fault).lower():
            return PartyError(f"this network's certificate for {self._host} is not trusted.")
        if getproxies().keys().isdisjoint({"all", "http", "https"}):
            return PartyError(f"{self._host} cannot be reached. Is there a network?")
        return PartyError(
            f"{self._host} cannot be reached. Is the proxy that this system names running?"
        )

    def _cut_off(self) -> PartyError:
        if not self._can_resume:
            return _WrongContentError("the download is cut off each time, and cannot be resumed.")
        share = self._part.tell() / self._file.size_bytes
        return PartyError(f"it was cut off at {share:.0%}. Try again: it goes on from there.")
