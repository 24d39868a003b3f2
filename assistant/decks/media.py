"""Telling a picture's type from its first bytes, as a file's ending may be wrong or missing."""

import codecs
import re

SVG = "image/svg+xml"
SNIFFED_BYTES = 16_384
"""Room for the comments that drawing programs put before an SVG's first element."""

_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF.{4}WEBP",
    "image/avif": rb".{4}ftypavi[fs]",
    "image/bmp": rb"BM.{4}\0\0\0\0",
    SVG: rb"(?:\xef\xbb\xbf)?"
    rb"(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE svg[^>\[]*(?:\[.*?\]\s*)?>)*<svg[\s>]",
}
_NOT_FOR_BROWSERS = {
    "HEIC": rb".{4}ftyp(?:hei[cxms]|hev[cx]|m[is]f1)",
    "TIFF": rb"II\*\0|MM\0\*",
}


def media_type(content: bytes) -> str | None:
    """The media type, if this is a picture that every browser shows."""
    return _first_match(_SIGNATURES, content)


def unshowable_format(content: bytes) -> str | None:
    """The format's name, if this is a picture that most browsers cannot show."""
    return _first_match(_NOT_FOR_BROWSERS, content)


def _first_match(signatures: dict[str, bytes], content: bytes) -> str | None:
    head = content[:SNIFFED_BYTES]
    if head.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        head = head.decode("utf-16", "ignore").encode()
    return next((name for name, mark in signatures.items() if re.match(mark, head, re.S)), None)
