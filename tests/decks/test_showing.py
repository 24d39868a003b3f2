"""Own pictures, as people really save them, drawn by Chromium on the card's paper."""

import base64
import io

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw

from assistant.decks import folder_deck
from assistant.decks.media import media_type
from assistant.decks.showing import as_shown
from scripts.simulation.browser import chromium

ROOF = "M0 50 50 0 100 50Z"
SVG = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100"><path d="{ROOF}"/></svg>'
BARE = SVG.replace(' xmlns="http://www.w3.org/2000/svg"', "")


def roof(colour="black", ground=(0, 0, 0, 0)):
    image = Image.new("RGBA", (100, 100), ground)
    ImageDraw.Draw(image).polygon([(0, 50), (50, 0), (100, 50)], colour)
    return image


def saved(image, form, **options):
    image.save(buffer := io.BytesIO(), form, **options)
    return buffer.getvalue()


def on_its_side(form):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    return saved(roof(ground="white").convert("RGB").rotate(90), form, exif=exif)


PICTURES = {
    "plain SVG": SVG.encode(),
    "no namespace": BARE.encode(),
    "from a web page": BARE.replace("viewBox", "viewbox")
    .replace("<path", '<title>a&nbsp;roof</title><use xlink:href="#a"/><path id="a"')
    .encode(),
    "blank line first": f'\r\n<?xml version="1.0"?>\r\n{SVG}'.encode("utf-8-sig"),
    "long preamble": f"<!-- <svg> {'-- licence ' * 400}-->{BARE}".encode(),
    "UTF-16": f'<?xml version="1.0" encoding="UTF-8"?>{SVG}'.encode("utf-16"),
    "Windows-1252": SVG.replace("<path", "<desc>Zoë’s café</desc><path").encode("cp1252"),
    "white SVG": SVG.replace("<path", '<path style="fill: #FFF"').encode(),
    **{f"white {form}": saved(roof("white"), form) for form in ("PNG", "GIF", "WEBP", "AVIF")},
    "white in greys": saved(roof("white").convert("LA"), "PNG"),
    **{f"turned {form}": on_its_side(form) for form in ("JPEG", "PNG", "WEBP", "AVIF")},
    "CMYK": saved(roof(ground="white").convert("CMYK"), "JPEG"),
    "BMP": saved(roof(ground="white").convert("RGB"), "BMP"),
}


@pytest.fixture(scope="module")
def drawn():
    """Each of the pictures in greys, from one screenshot."""

    def tag(content):
        content, kind = as_shown(content, media_type(content))
        source = f"data:{kind};base64,{base64.b64encode(content).decode()}"
        return f'<img src="{source}" style="display: block; width: 100px; height: 100px">'

    page = chromium().new_page(viewport={"width": 100, "height": 100 * len(PICTURES)})
    tags = "".join(map(tag, PICTURES.values()))
    page.set_content(f'<body style="margin: 0; background: #fffdf7">{tags}')
    greys = np.asarray(Image.open(io.BytesIO(page.screenshot())).convert("L"), int)
    page.close()
    return dict(zip(PICTURES, np.split(greys, len(PICTURES)), strict=True))


@pytest.mark.parametrize("how", PICTURES)
def test_the_roof_can_be_seen_and_is_upright(drawn, how):
    is_drawn = abs(drawn[how] - drawn[how][95, 5]) > 100
    assert (is_drawn == (np.asarray(roof())[..., 3] > 0)).mean() > 0.97


def test_a_picture_that_browsers_show_rightly_is_left_as_it_is():
    for content in (saved(roof("red"), "PNG"), saved(roof("white", "white"), "PNG")):
        assert as_shown(content, "image/png") == (content, "image/png")


def test_a_folders_pictures_are_mended_or_named_as_damaged(tmp_path):
    (tmp_path / "roof.webp").write_bytes(PICTURES["turned WEBP"])
    (tmp_path / "tent.svg").write_text(SVG[:-10])
    deck = folder_deck(tmp_path)
    assert deck.picture(*deck.cards) == as_shown(PICTURES["turned WEBP"], "image/webp")
    assert deck.skipped == ("tent.svg: a damaged SVG",)
