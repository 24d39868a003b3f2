import subprocess
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from assistant.blabel.catastrophes import HOUSE_CARDS, Catastrophe
from assistant.blabel.events import Secret
from assistant.blabel.game import LookoutCall
from assistant.blabel.laptop_lookout import likeness, pick_word
from assistant.blabel.lookout import LOOKOUT_WORDS, clean_word, draw_secrets
from assistant.blabel.respelling import respell
from assistant.blabel.strike import Strike
from assistant.errors import PartyError
from assistant.words import load_lexicon
from tests.support.blabel import tower
from tests.support.needs import need_program

WORDS = ("grodo", "swisha", "kitak", "blulo")


def as_spoken(words):
    """Each word, respelt, in the phonetic alphabet, as eSpeak NG would say it."""
    text = "".join(f"{respell(word)}.\n\n" for word in words)
    command = [need_program("espeak-ng"), "-q", "--ipa", "-v", "en-us"]
    said = subprocess.run(command, input=text, capture_output=True, encoding="utf-8", check=True)
    return dict(zip(words, filter(None, said.stdout.splitlines()), strict=True))


def test_there_are_38_words_and_none_that_we_invented_is_english_or_rude():
    lexicon = load_lexicon()
    assert len(set(LOOKOUT_WORDS)) == 38
    english = lexicon.vocabulary()
    for word in LOOKOUT_WORDS[8:]:
        for spelling in (word, respell(word)):
            assert spelling not in english
            assert not lexicon.is_rude(spelling)
            assert not lexicon.is_slur(spelling)


def test_every_catastrophe_has_words_that_suit_it():
    for catastrophe in Catastrophe:
        assert sum(likeness(word, catastrophe) > 0 for word in LOOKOUT_WORDS) >= 7


def test_a_catastrophe_card_goes_back_and_a_lookout_card_does_not():
    games = [draw_secrets(Random(seed)) for seed in range(400)]
    assert all(len({word for secret in game for word in secret.words}) == 16 for game in games)
    assert any(len({secret.catastrophe for secret in game}) < 4 for game in games)
    drawn = Counter(secret.catastrophe for game in games for secret in game)
    assert all(340 < drawn[catastrophe] < 460 for catastrophe in Catastrophe)


@pytest.mark.parametrize("count", [3, 20])
def test_the_tables_own_words_come_before_ours(count):
    own = [f"zu{letter}" for letter in "abcdefghijklmnopqrst"[:count]]
    drawn = {word for secret in draw_secrets(Random(1), own) for word in secret.words}
    assert (len(drawn), len(drawn & set(own))) == (16, min(count, 16))


@pytest.mark.parametrize(
    ("catastrophe", "word"),
    [("earthquake", "grodo"), ("hurricane", "swisha"), ("fire", "kitak"), ("flood", "blulo")],
)
def test_the_laptop_picks_by_sound(catastrophe, word):
    assert pick_word(Secret(Catastrophe(catastrophe), WORDS), ()) == word


def test_the_laptop_reuses_a_word_unless_the_table_misunderstood_it():
    fire = Secret(Catastrophe.FIRE, WORDS)
    uncounted = LookoutCall("Ana", "shu", Catastrophe.FIRE)

    def counted(right):
        return replace(uncounted, strike=Strike(HOUSE_CARDS["fire"], 1, tower(), right, voters=4))

    assert pick_word(fire, [counted(right=2)]) == "shu"
    assert pick_word(fire, [uncounted]) == "shu"
    assert pick_word(fire, [counted(right=1)]) == "kitak"
    assert pick_word(Secret(Catastrophe.FLOOD, WORDS), [counted(right=4)]) == "blulo"


@pytest.mark.parametrize("typed", ["Krinak", " KRINAK! ", "“krinak”", "krinák", "\ufeffｋrinak"])
def test_a_word_is_taken_however_it_is_typed(typed):
    assert clean_word(typed) == "krinak"


@pytest.mark.parametrize("typed", ["", "kri nak", "krinak2", "<b>krinak", "李", "krinak" * 4])
def test_a_refusal_does_not_repeat_the_word(typed):
    with pytest.raises(PartyError, match="A lookout word") as refusal:
        clean_word(typed)
    assert "kri" not in str(refusal.value)


def test_our_words_come_out_as_written():
    vowels = {"u": "uː", "i": "iː"}
    for word, sounds in as_spoken(LOOKOUT_WORDS).items():
        assert "j" not in sounds, f"A “y” has crept into {word}."
        assert "dʒ" not in sounds
        assert sounds.count("ˈ") == 1, f"{word} is spelt out."
        for letter, sound in vowels.items():
            assert sounds.count(sound) == word.count(letter) or "ur" in word, (word, sounds)


def test_no_typed_word_is_spelt_out_whatever_it_begins_with():
    consonants = "bcdfghjklmnpqrstvwxyz"
    openings = [first + second for first in consonants for second in ("", *consonants)]
    spoken = as_spoken([opening + rest for opening in openings for rest in ("", "a", "ulo")])
    # Letter names each carry a stress, so a spelt word has one before its main stress, or two.
    spelt = {word: sounds for word, sounds in spoken.items() if sounds.count("ˈ") != 1}
    spelt |= {word: sounds for word, sounds in spoken.items() if "ˌ" in sounds.partition("ˈ")[0]}
    assert spelt == {}
