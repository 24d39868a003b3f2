"""A picture as the page must be given it to look as it does in a photo viewer or drawing program.

Browsers turn a JPEG by its EXIF but not a WebP, refuse an SVG that is not strict XML, and show a
white drawing on nothing as a blank card.
"""

import io
import re
from contextlib import suppress
from html.entities import name2codepoint
from typing import TYPE_CHECKING
from xml.etree import ElementTree

from assistant.decks.media import SVG
from assistant.errors import PartyError
from assistant.textfile import decode

if TYPE_CHECKING:
    from PIL.Image import Image

BACKDROP = "#64748b"
"""Both white and black show on it."""
_PALE = 200  # Of 255, in each of red, green and blue.
_LONGEST_SIDE = 1600  # A card is no larger on any screen.
_NAMESPACES = {"xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink"}
_DECLARATION = re.compile(r"\A\s*<\?xml\s.*?\?>", re.DOTALL)
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_ROOT = re.compile(r"""<svg(?=[\s>])(?:[^>"']|"[^"]*"|'[^']*')*""")
_PAINT = re.compile(r"""\b(?:fill|stroke|color)\s*[:=]\s*["']?(#\w+|\w+\([^)]*\)|\w+)""")


def as_shown(content: bytes, media_type: str) -> tuple[bytes, str]:
    """The same bytes and type, unless a browser would show them wrongly. Raises PartyError."""
    if media_type == SVG:
        return strict_svg(content), SVG
    from PIL import Image  # Slow to import, and the built-in deck has no use for it.

    # What Pillow cannot read is left to the browser, which shows half a picture if there is half.
    with suppress(OSError, ValueError, SyntaxError, Image.DecompressionBombError):
        if media_type != "image/jpeg" and (mended := _mended(Image.open(io.BytesIO(content)))):
            mended.save(buffer := io.BytesIO(), "PNG", compress_level=1)
            return buffer.getvalue(), "image/png"
    return content, media_type


def strict_svg(content: bytes) -> bytes:
    """One that was copied out of a web page, or saved by a text editor, too. Raises PartyError."""
    text = decode(content, "an SVG", max_bytes=len(content))
    text = _COMMENT.sub("", _DECLARATION.sub("", text))
    text = re.sub(r"&(\w+);", _numbered_entity, text)
    text = _ROOT.sub(lambda root: _whole_root(root[0]), text, count=1)
    try:
        ElementTree.fromstring(text)
    except ElementTree.ParseError:
        raise PartyError("a damaged SVG") from None
    if _has_only_pale_paint(text):
        backdrop = f"<style>:root{{background:{BACKDROP}}}</style>"
        text = re.sub(r"(?=</svg\s*>\s*\Z)", backdrop, text)
    return text.encode()


def _numbered_entity(entity: re.Match[str]) -> str:
    """XML knows few of HTML's names, such as `&nbsp;`."""
    return f"&#{name2codepoint[entity[1]]};" if entity[1] in name2codepoint else entity[0]


def _whole_root(tag: str) -> str:
    lacking = (name for name in _NAMESPACES if not re.search(rf"\s{name}\s*=", tag))
    added = "".join(f' {name}="{_NAMESPACES[name]}"' for name in lacking)
    return re.sub(r"(?<=\s)viewbox\b", "viewBox", tag).replace("<svg", f"<svg{added}", 1)


def _has_only_pale_paint(svg: str) -> bool:
    from PIL import ImageColor

    darkest = []
    for paint in set(_PAINT.findall(svg)):
        with suppress(ValueError):  # "none", or a gradient, whose own colours are found too.
            darkest.append(min(ImageColor.getrgb(paint)[:3]))
    return min(darkest, default=0) >= _PALE


def _mended(image: "Image") -> "Image | None":
    from PIL import ExifTags, Image, ImageOps

    is_turned = image.getexif().get(ExifTags.Base.Orientation, 1) != 1
    if not (is_turned or image.has_transparency_data):
        return None
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    upright.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
    if _is_pale_on_nothing(upright):
        return Image.alpha_composite(Image.new("RGBA", upright.size, BACKDROP), upright)
    return upright if is_turned else None


def _is_pale_on_nothing(image: "Image") -> bool:
    """Whether most of what is drawn is as pale as the card."""
    import numpy as np

    pixels = np.asarray(image)
    alpha, is_pale = pixels[..., 3], pixels[..., :3].min(axis=2) >= _PALE
    return bool(not alpha.all() and alpha[is_pale].sum() > alpha[~is_pale].sum())
