from xml.etree import ElementTree

import pytest

from assistant.blurble.card import Card, first_letter
from assistant.decks import Deck, built_in_deck, near_name
from assistant.errors import PartyError
from assistant.hosts.blurble import dealer
from assistant.words import Kind, load_lexicon
from tests.support.blurble import open_table

deck = built_in_deck()


def test_most_cards_have_one_name_and_none_has_more_than_the_page_can_offer():
    assert sum(not card.rivals for card in deck.cards) > len(deck.cards) / 2 >= 200
    assert max(len(card.rivals) for card in deck.cards) == 2


def test_no_name_emoji_or_picture_comes_twice():
    for values in zip(*((card.name, card.emoji, card.picture) for card in deck.cards), strict=True):
        assert all(values)
        assert len(set(values)) == len(deck.cards)


def test_names_are_spelt_right_and_can_be_raced():
    names = [name for card in deck.cards for name in (card.name, *card.rivals)]
    assert {first_letter(name) for name in names}.isdisjoint({"", "x"})
    kind = load_lexicon().kind
    assert [word for name in names for word in name.split() if kind(word) is Kind.UNKNOWN] == []
    assert all(map(load_lexicon().is_fit_to_say, names))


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


def test_a_saved_game_opens_and_plays_on_when_its_cards_have_left_the_deck(monkeypatch):
    otter = Card("otter", picture="0123")
    with monkeypatch.context() as earlier_release, open_table() as table:
        earlier_release.setattr(dealer, "built_in_deck", lambda: Deck((otter,), {}))
        table.begin(cards="screen").race(None, "Ben oak")
        table.flip()
    with open_table() as table:
        table.evening.act({"do": "resume"})
        assert (table.ruling, table.view["last"]["card"]) == (("won", "Ben", "oak"), "otter")
        table.type("Ana onion")
        assert table.scores == {"Ana": 1, "Ben": 1}
        table.flip()
        assert deck.card_for(table.view["race"]["picture"])
