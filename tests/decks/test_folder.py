import codecs

import pytest

from assistant.decks import folder, folder_deck, pasted_path
from assistant.decks.file_names import card_names
from assistant.decks.media import media_type
from assistant.errors import PartyError

PNG = b"\x89PNG\r\n\x1a\n" + bytes(20)
JPEG = b"\xff\xd8\xff\xe0" + bytes(20)
HEIC = b"\0\0\0\x18ftypheic" + bytes(20)


def fill(path, files):
    for name, content in files.items():
        (path / name).write_bytes(content)
    return path


@pytest.mark.parametrize(
    ("file_name", "names"),
    [
        ("Hot_Dog (2).JPG", ["Hot Dog"]),
        ("01-cat.png", ["cat"]),
        ("3. fire-truck.jpeg", ["fire-truck"]),
        ("2024-06-01 beach.jpg", ["beach"]),
        ("cafe\u0301.png", ["café"]),
        ("Copy of dog - Copy (3).png.png", ["dog"]),
        ("cat2@2x.webp", ["cat"]),
        ("teddyBear-640x480.gif", ["teddy Bear"]),
        ("ice%20cream", ["ice cream"]),
        ("St. Bernard", ["St. Bernard"]),
        ("photocopy.png", ["photocopy"]),
        ("7up.png", ["7up"]),
        ("rabbit, bunny.png", ["rabbit", "bunny"]),
        ("<b>Zoë<b>.png", ["<b>Zoë<b>"]),
        ("an-owl.png", ["owl"]),
        ("A-dog.png", ["dog"]),
        ("A-frame.png", ["A-frame"]),
        ("02 a-line skirt.png", ["a-line skirt"]),
        ("3-D glasses.png", ["3-D glasses"]),
        ("2010-frame.png", ["frame"]),
        ("104_camera.png", ["camera"]),
        ("001-TV.png", ["TV"]),
        ("001 Snuffkins.png", ["Snuffkins"]),
        ("The Sun, a star.png", ["Sun", "star"]),
        ("photo of a horse.jpg", ["horse"]),
        ("1200px-Eiffel_Tower.svg.png", ["Eiffel Tower"]),
        ("kitten-4611189_1280.jpg", ["kitten"]),
        ("Paris_2019.jpg", ["Paris"]),
        ("dog 2024-06-01.jpg", ["dog"]),
        ("polar+bear-removebg-preview.png", ["polar bear"]),
        *((f"{name}.png", [name]) for name in ("camera", "picture frame", "TV", "x-ray", "ant")),
        *((f"{name}.png", [name]) for name in ("Snuffkins", "DOG", "McDonald", "theatre", "iPad")),
    ],
)
def test_a_file_names_its_card(file_name, names):
    assert card_names(file_name) == names


MADE_UP = """
IMG_2041.JPG|IMG_E2041.JPG|IMG-20230105-WA0012.jpg|IMG_20230105_101500_BURST1.jpg|_MG_0412.jpg
PXL_20240601_101500123.PORTRAIT.jpg|DSC00412.JPG|DSCN0412.jpg|DJI_0007.jpg|SAM_0412.JPG|P1010412.JPG
GOPR0412.JPG|WIN_20230105_10_15_00_Pro.jpg|20230105_101500.jpg|20230105_101500_HDR.jpg|42.png
MicrosoftTeams-image (4).png|Image from iOS.jpg|Layer 1.png|frame_0412.png|2023-01-05 video.png
Screenshot 2024-06-01 at 10.15.00.png|Screen Shot 2019-06-01 at 10.15.00 AM.png|Screenshot (12).png
Screenshot_20230105-101500_Chrome.jpg|Bildschirmfoto 2023-01-05 um 10.15.00.png|Capture.PNG
Capture d’écran 2023-01-05 à 10.15.00.png|Photo on 05-01-23 at 10.15.jpg|FullSizeRender 2.jpg
WhatsApp Image 2023-01-05 at 10.15.00.jpeg|signal-2023-01-05-101500.jpg|Snapchat-1672913700.jpg
received_1672913700123.jpeg|photo_2023-01-05_10-15-00.jpg|mmexport1672913700123.jpg|image0.jpg
KakaoTalk_20230105_101500.jpg|FB_IMG_1672913700.jpg|unknown.png|Pasted image 20230105.png
download (3).jpeg|images.jfif|OIP (1).jpg|OIP.x7Kq2LmN.jpg|R.jpg|th.jpg|maxresdefault.jpg|giphy.gif
s-l1600.jpg|71kQ2vXbZpL._AC_SL1500_.jpg|FxKq2LmXsAEbZ7p.jpg|3f2a9c1e-77b0-4c55-a1de-9be0c4d7aa1f.png
d41d8cd98f00b204e9800998ecf8427e.jpg|shutterstock_412412.jpg|pexels-ana-lima-412412.jpg
ana-lima-x7Kq2LmN-unsplash.jpg|Untitled design (2).png|ChatGPT Image Jan 5, 2025, 10_15_00 AM.png
"""


def test_a_name_that_a_camera_or_an_app_made_up_is_no_card():
    names = MADE_UP.strip().replace("\n", "|").split("|")
    assert {name: card_names(name) for name in names if card_names(name)} == {}


@pytest.mark.parametrize(
    "pasted",
    [
        "{}",
        " {}/ ",
        '"{}"',
        "'{}'",
        "“{}”",
        "~/Zoë's cards",
        r"~/Zoë\'s\ cards",
        "{uri}",
        '"{uri}/"',
    ],
)
def test_a_folder_is_found_however_its_path_was_pasted(tmp_path, monkeypatch, pasted):
    monkeypatch.setenv("HOME", str(tmp_path))
    (cards := tmp_path / "Zoë's cards").mkdir()
    assert pasted_path(pasted.format(cards, uri=cards.as_uri())) == cards


@pytest.mark.parametrize(
    "pasted", ["~nobody-at-all/cards", "file://[", "a\0b", "x" * 5000], ids=len
)
def test_an_impossible_path_is_refused(pasted):
    with pytest.raises(PartyError):
        folder_deck(pasted_path(pasted))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (JPEG, "image/jpeg"),
        (b"GIF89a....", "image/gif"),
        (b"RIFF\n\0\0\0WEBPVP8", "image/webp"),
        (
            b'<?xml version="1.0"?>\n<!-- drawn -->\n<!DOCTYPE svg PUBLIC "x">\n<svg>',
            "image/svg+xml",
        ),
        (b"<html><svg></svg></html>", None),
        (b"RIFF\0\0\0\0WAVE", None),
        (b"BMX is a sport", None),
    ],
)
def test_a_picture_is_told_by_its_bytes(content, expected):
    assert media_type(content) == expected


def test_a_folder_is_a_deck(tmp_path):
    files = {"cat.png": JPEG, "cat (2).png": PNG, "Éclair, bun": PNG}
    deck = folder_deck(
        fill(tmp_path, files | {".DS_Store": b"x", "._cat.png": b"", "Thumbs.db": b""})
    )
    assert [(card.name, card.letter, card.rivals) for card in deck.cards] == [
        ("cat", "c", ()),
        ("cat", "c", ()),
        ("Éclair", "e", ("bun",)),
    ]
    assert [deck.picture(card) for card in deck.cards[:2]] == [
        (PNG, "image/png"),
        (JPEG, "image/jpeg"),
    ]
    assert deck.skipped == ()
    assert deck.cards == folder_deck(tmp_path).cards
    assert all(int(card.picture, 16) for card in deck.cards)


def test_each_skipped_file_is_named_with_the_reason(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "MAX_PICTURE_BYTES", 1_000_000)
    (tmp_path / "more").mkdir()
    files = {
        "IMG_1.png": PNG,
        "cat.png": PNG,
        "dog.jpg": HEIC,
        "empty.png": b"",
        codecs.decode("snttbg", "rot13") + "2.png": PNG,
        "huge.png": PNG + bytes(1_000_000),
        "notes.png": b"buy milk",
        "李.png": PNG,
    }
    deck = folder_deck(fill(tmp_path, files))
    assert [card.name for card in deck.cards] == ["cat"]
    assert deck.skipped == (
        "IMG_1.png: rename it to say what it shows",
        "dog.jpg: browsers cannot show HEIC, so save it as JPEG or PNG",
        "empty.png: an empty file",
        "[bleep]: its name cannot be shown",
        "huge.png: larger than 1 MB",
        "more: a folder, and only the files beside it are used",
        "notes.png: not a picture",
        "李.png: its name does not begin with a letter from A to Z",
    )


def test_what_is_no_deck_is_refused_with_the_cause(tmp_path, monkeypatch):
    def refusal(path):
        with pytest.raises(PartyError) as error:
            folder_deck(path)
        return str(error.value)

    assert "no such folder" in refusal(tmp_path / "gone")
    assert "it is empty" in refusal(tmp_path)
    fill(tmp_path, {"a.txt": b"a", "b.txt": b"b"})
    assert "a.txt: not a picture; b.txt" in refusal(tmp_path)
    assert "is a file" in refusal(tmp_path / "a.txt")
    monkeypatch.setattr(folder, "MAX_FILES", 1)
    assert "too many files for a deck: the limit is 1" in refusal(tmp_path)


def test_a_picture_that_changes_in_mid_game_is_refused(tmp_path):
    deck = folder_deck(fill(tmp_path, {"cat.png": PNG}))
    fill(tmp_path, {"cat.png": b"<html>"})
    with pytest.raises(PartyError, match="no longer a picture"):
        deck.picture(deck.cards[0])
    (tmp_path / "cat.png").unlink()
    with pytest.raises(PartyError, match="no such file"):
        deck.picture(deck.cards[0])
