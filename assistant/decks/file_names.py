"""A card's name from its file's, as people really name files.

A name that a camera or an app made up must not become a card, or a dog is raced on I for IMG.
"""

import re
import unicodedata
from urllib.parse import unquote

from assistant.words import Kind, fold, load_lexicon, printable
from assistant.words.entry import Mark

_ENDINGS = re.compile(r"(?:\.(?:png|jpe?g|jfif|gif|webp|avif|bmp|svg|heic|tiff?))+$", re.I)
# 01-cat, 3. dog, (2) fox, 2024-06-01 beach, 800px-owl. But "7up" and "3-D" are names.
_NUMBERING = r"\d+(?:px|x\d+)[ -]|(?!\d-D\b)[(#]?\d+[ .)-]+|\d{2,}"
# A place in a set, or a year. Cameras and apps put their numbers last, or write whole dates.
_PLACE_IN_A_SET = re.compile(r"^[(#]?\d{1,4}[ .)-]+(?=[^\W\d])")
_INTRODUCTION = (
    r"(?:copy|picture|photo|image|drawing)[ -]of[ -]|file:|cropped-|stock-photo-"
    r"|(?:an?|the|my|our)[ -]"
)
_LEADER = re.compile(f"{_NUMBERING}|{_INTRODUCTION}", re.I)
_A_AND_WORD = re.compile(r"a-([a-z]+)", re.I)
# cat (2), cat - Copy, cat copy 3, cat2, cat-640x480, cat@2x, cat-removebg-preview
_TRAILER = re.compile(
    r"(?:\(\d+\)|@\dx|\d+x\d+|\d+(?:px)?|[ .~-]"
    r"|[ -](?:copy|edited|scaled|cropped|resized|min|removebg-preview))$",
    re.I,
)
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z][a-z])")
_WORD = re.compile(r"[^\W\d_]+")
_SERIAL_NUMBER = re.compile(r"\d{3,}|\d\d[.-]\d\d[.-]\d\d")
_TIME_STAMP = re.compile(r"\d{6,}|\d\d[.-]\d\d[.-]\d\d")
# A hash or an address: digits among letters, or capitals among small ones.
_CODE = re.compile(r"[A-Za-z]\d+[A-Za-z]|^\d+[A-Za-z]{3}|[a-z][A-Z]{2}|[a-z][A-Z][a-z]?[A-Z]")
_SAYABLE = re.compile(r"(?=.*[aeiouy])(?!.*[^aeiouy]{5})[a-z]{3,}")
_EVERYDAY_ACRONYM_ZIPF = 3.5  # TV and UFO are pictures. DSC is a camera.

_SAYS_NOTHING = re.compile(
    r"im(?:g|ages?|agen)|photo|foto|pic(?:ture)?|scan(?:ned)?|untitled|unnamed|unknown|download"
    r"|screen(?:shot|cap)|capture|snapshot|attachment|file|index|original|preview|thumbnail"
    r"|[a-z]*default|full|size|render|large|medium|small|new|design|project|document|pasted"
    r"|graphic|generated|output|temp|tmp|edit(?:ed)?|copy|final|giphy|tenor|media|source|layer|artboard"
    r"|at|on|th"
)
"""A name made only of these is no name."""
_WRITES_FILES = re.compile(
    r"screen|camera|cam|win|video|burst|pano(?:rama)?|portrait|signal|line|telegram|messenger"
    r"|received|clipboard|annotation|snip|frame|save|shared?|export|selfie|sticker|resized"
)
"""These may name a picture, but not with a serial number or a date after them."""
_SITES = re.compile(
    r"unsplash|pexels|shutterstock|istock|getty ?images|adobe ?stock|depositphotos|dreamstime"
    r"|whats ?app|tumblr|chat ?gpt|gemini generated|dall.e"
)
"""The rest of such a name is a photographer's, or a code."""


def card_names(file_name: str) -> list[str]:
    """The card's name, then any rivals: `rabbit, bunny.png`. Empty if nobody has named the file."""
    whole = _ENDINGS.sub("", unicodedata.normalize("NFC", unquote(file_name)).strip())
    whole = printable(re.sub("[_+]", " ", whole))
    stem = _without_leaders(whole)
    while _TRAILER.search(stem):
        stem = _TRAILER.sub("", stem)
    names = (_without_leaders(_HUMP.sub(" ", name).strip(" -")) for name in stem.split(","))
    is_made_up = _is_made_up(stem, _PLACE_IN_A_SET.sub("", whole))
    return [] if is_made_up else [name for name in names if name]


def _without_leaders(name: str) -> str:
    while (leader := _LEADER.match(name)) and not _begins_with_the_letter_a(name):
        name = name[leader.end() :]
    return name


def _begins_with_the_letter_a(name: str) -> bool:
    """As "A-frame" does. In "a-dog" it is the article."""
    start = _A_AND_WORD.match(name)
    return start is not None and Mark.HYPHENATED in load_lexicon().entry(f"a {start[1]}").marks


def _is_made_up(stem: str, whole: str) -> bool:
    words = _WORD.findall(fold(_HUMP.sub(" ", stem)))
    if all(map(_SAYS_NOTHING.fullmatch, words)) or _SITES.search(fold(whole)):
        return True
    if not {"image", "img", "imagejpeg"}.isdisjoint(words):
        return True
    if any(map(_CODE.search, stem.split()[:1])) and load_lexicon().kind(stem) is not Kind.NAME:
        return True
    first, entry = words[0], load_lexicon().entry(words[0])
    if _SERIAL_NUMBER.search(whole):
        is_a_program = _SAYS_NOTHING.fullmatch(first) or _WRITES_FILES.fullmatch(first)
        # "Paris 2019" is a picture's name, but "Snapchat-1717243200" and "SAM_0412" are not.
        is_a_name = entry.kind in (Kind.NAME, Kind.NUMBER) and not _TIME_STAMP.search(whole)
        is_a_name &= not stem.isupper()
        return bool(is_a_program) or not (entry.kind is Kind.WORD or is_a_name)
    if entry.kind is Kind.LETTER:
        return len(words) == 1
    if entry.kind is Kind.ACRONYM:
        return entry.zipf < _EVERYDAY_ACRONYM_ZIPF
    # A pet's name is in no dictionary, but it can be said.
    is_a_code = first.isascii() and (stem.isupper() or not _SAYABLE.fullmatch(first))
    return is_a_code and entry.kind is Kind.UNKNOWN
