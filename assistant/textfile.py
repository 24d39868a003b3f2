"""The one reader of files that people save or type.

Encodings, line ends, separators and stray spaces differ with the program that saved a file, and
none of that changes what is read. Whatever cannot be read raises `PartyError`.
"""

import csv
import io
import logging
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from assistant.errors import PartyError

MAX_BYTES = 5_000_000
"""Some 200,000 rows of words: far above any list that a table keeps."""

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# What else spreadsheets save English in. With more to choose from, a short list is often misread.
_OLDER_ENCODINGS = ("cp1252", "mac-roman")
_NOT_PLAIN_TEXT = {
    b"PK\x03\x04": "a spreadsheet, document or zip file",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}
_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")
# Byte order marks of joined files, zero-width spaces and soft hyphens.
_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u2060\xad]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_BULLET = re.compile(r"(?:[-*•–]|\d+[.)])(?:\s+|$)")
_SEPARATORS = ",;\t|"
# Room for a title and some notes above a table's header.
_HEADER_WITHIN_ROWS = 20


@dataclass(frozen=True)
class Row:
    """One row of a table: `row["word"]` is its cell in that column, trimmed, perhaps empty."""

    line: int
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells[column]


def read_bytes(path: Path, *, max_bytes: int = MAX_BYTES) -> bytes:
    """The whole of a file, unless it is larger than `max_bytes`."""
    if path.is_dir():
        raise PartyError(f"{path} is a folder, not a file")
    try:
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except FileNotFoundError:
        raise PartyError(f"{path}: no such file") from None
    except OSError as error:
        raise PartyError(f"{path} cannot be read: {error.strerror}") from error
    _check_size(content, str(path), max_bytes)
    return content


def decode(content: bytes, name: str, *, max_bytes: int = MAX_BYTES) -> str:
    """A file's text, composed (NFC) and with `\\n` line ends. Messages call the file `name`."""
    import chardet  # Slow to import, and most games read no file.

    _check_size(content, name, max_bytes)
    for signature, what in _NOT_PLAIN_TEXT.items():
        if content.startswith(signature):
            raise PartyError(f"{name} is {what}: save it as plain text or CSV")
    content = content.removesuffix(b"\x1a")  # DOS's end of file.
    encodings = _UNICODE + _OLDER_ENCODINGS
    encoding = chardet.detect(content, include_encodings=encodings, max_bytes=max_bytes)["encoding"]
    try:
        text = content.decode(encoding or "")
    except (LookupError, UnicodeDecodeError):
        raise PartyError(f"{name} is not text, or is damaged: save it as UTF-8") from None
    if not (text.isascii() or str(encoding).lower().startswith("utf")):
        advice = "%s was taken to be in %s. If its accents look wrong, save it as UTF-8."
        logging.getLogger(__name__).warning(advice, name, encoding)
    text = _INVISIBLE.sub("", _LINE_END.sub("\n", text))
    if control := _CONTROL.search(text):
        line = text.count("\n", 0, control.start()) + 1
        raise PartyError(f"{name} is not plain text: line {line} has a control character")
    return unicodedata.normalize("NFC", text)


def read_text(path: Path, *, max_bytes: int = MAX_BYTES) -> str:
    """The text of a file, as `decode` gives it."""
    return decode(read_bytes(path, max_bytes=max_bytes), str(path), max_bytes=max_bytes)


def read_lines(path: Path, *, max_bytes: int = MAX_BYTES) -> list[tuple[int, str]]:
    """The lines that are not blank, trimmed, each after its number."""
    lines = enumerate(read_text(path, max_bytes=max_bytes).split("\n"), start=1)
    return [(number, line.strip()) for number, line in lines if line.strip()]


def parse_words(text: str) -> list[str]:
    """The words of a typed list, in order and without repeats.

    They stand one a line, or between commas. Bullets, numbering, quotes and `#` comments are
    passed over.
    """
    words: dict[str, str] = {}
    for line in _LINE_END.sub("\n", text).split("\n"):
        for item in re.split(f"[{_SEPARATORS}]", line.partition("#")[0]):
            item = item.strip()
            if bullet := _BULLET.match(item):
                item = item[bullet.end() :]
            if word := " ".join(item.strip('"“”').split()):
                words.setdefault(word.casefold(), word)
    return list(words.values())


def read_table(path: Path, columns: Sequence[str]) -> list[Row]:
    """The rows of a CSV file, as `parse_table` finds them."""
    return parse_table(read_text(path), columns, str(path))


def parse_table(text: str, columns: Sequence[str], name: str) -> list[Row]:
    """The rows below the header that names `columns` (in lower case), in any order and case.

    Other columns, a title above the header, empty rows and repeats of the header are passed over.
    """
    if not text.strip():
        raise PartyError(f"{name} is empty")
    for separator in _SEPARATORS:
        records = _records(text, separator, name)
        if header := _find_header(records, columns):
            break
    else:
        raise PartyError(f"{name} needs a header row with the columns {', '.join(columns)}")
    for column in columns:
        if header.count(column) > 1:
            raise PartyError(f"{name} has two columns called {column}")
    rows = []
    for line, cells in records:
        if any(cells[len(header) :]):
            raise PartyError(
                f"{name}, line {line}: more cells than the header has; "
                f"put quotes round a cell with {separator!r} in it"
            )
        if any(cells) and _headings(cells) != header:
            found = dict(zip(header, cells, strict=False))
            rows.append(Row(line, {column: found.get(column, "") for column in columns}))
    return rows


def _check_size(content: bytes, name: str, max_bytes: int) -> None:
    if len(content) > max_bytes:
        raise PartyError(f"{name} is too large: the limit is {max_bytes / 1e6:g} MB")


def _records(text: str, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Each record's first line and trimmed cells."""
    # The added blank line reads as a record of its own, unless an open quote has swallowed it.
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    line, last_line = 1, text.count("\n") + 2
    try:
        for cells in reader:
            if cells and reader.line_num == last_line:
                raise PartyError(f"{name}, line {line}: a quote is opened and never closed")
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        raise PartyError(f"{name}, line {line}: {error}") from error


def _find_header(records: Iterator[tuple[int, list[str]]], columns: Sequence[str]) -> list[str]:
    for _line, cells in islice(records, _HEADER_WITHIN_ROWS):
        if set(columns) <= set(header := _headings(cells)):
            return header
    return []


def _headings(cells: list[str]) -> list[str]:
    return [" ".join(cell.casefold().split()) for cell in cells]
