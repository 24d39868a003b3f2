from xml.etree import ElementTree

import pytest

from assistant.blurble.card import Card, first_letter
from assistant.decks import built_in_deck, near_name
from assistant.errors import PartyError
from assistant.words import Kind, load_lexicon

deck = built_in_deck()


def test_most_cards_have_one_name():
    assert sum(not card.rivals for card in deck.cards) > len(deck.cards) / 2


def test_no_name_emoji_or_picture_comes_twice():
    for values in zip(*((card.name, card.emoji, card.picture) for card in deck.cards), strict=True):
        assert all(values)
        assert len(set(values)) == len(deck.cards)


def test_names_are_spelt_right_and_can_be_raced():
    names = [name for card in deck.cards for name in (card.name, *card.rivals)]
    assert {first_letter(name) for name in names}.isdisjoint({"", "x"})
    kind = load_lexicon().kind
    assert [word for name in names for word in name.split() if kind(word) is Kind.UNKNOWN] == []


def test_every_picture_is_a_plain_svg_that_keeps_its_name_to_itself():
    for card in deck.cards:
        content, media_type = deck.picture(card)
        tags = {element.tag.split("}")[1] for element in ElementTree.fromstring(content).iter()}
        assert media_type == "image/svg+xml"
        assert tags.isdisjoint({"script", "foreignObject", "image", "text", "title"}), card
        assert int(card.picture, 16)
        assert deck.card_for(card.picture) == card


def test_a_card_from_elsewhere_has_no_picture():
    assert deck.card_for("0123") is None
    with pytest.raises(PartyError, match="not in this deck"):
        deck.picture(Card("cat"))


@pytest.mark.parametrize(
    ("typed", "offer"),
    [
        ("elefant", "elephant"),
        ("Sppon", "spoon"),
        ("hot dgo", "hot dog"),
        ("wheelbarow", "wheelbarrow"),  # A common noun, though not in the deck.
        ("horse", None),
        ("hose", None),
        ("xqzzt", None),
        ("", None),
    ],
)
def test_only_a_mistyped_name_gets_an_offer(typed, offer):
    assert near_name(typed, [card.name for card in deck.cards]) == offer
