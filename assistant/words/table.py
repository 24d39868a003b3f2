"""A file of sorted rows, searched where it lies, so that loading it parses nothing."""

import gzip
import zlib
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from io import BytesIO
from pathlib import Path

from assistant.errors import PartyError


class SortedTable:
    """Gzipped ASCII rows of tab-separated cells, sorted by their first cell."""

    def __init__(self, path: Path) -> None:
        try:
            self._text = gzip.decompress(path.read_bytes())
        except (OSError, EOFError, zlib.error) as error:
            raise PartyError(f"{path} is missing or damaged: install party again") from error

    def __iter__(self) -> Iterator[str]:
        return (row.decode().rstrip("\n") for row in BytesIO(self._text))

    def find(self, key: str) -> str | None:
        """The row whose first cell is `key`, if there is one."""
        wanted = key.encode(errors="replace") + b"\t"
        row = self._row_around(bisect_left(range(len(self._text)), wanted, key=self._row_around))
        return row.decode() if row.startswith(wanted) else None

    def _row_around(self, offset: int) -> bytes:
        start = self._text.rfind(b"\n", 0, offset) + 1
        return self._text[start : self._text.find(b"\n", offset)]


def write_table(path: Path, rows: Iterable[str]) -> None:
    """With no date in it, the same rows make the same file."""
    path.write_bytes(gzip.compress("".join(f"{row}\n" for row in rows).encode("ascii"), mtime=0))
