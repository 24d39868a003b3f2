import codecs
import string
from itertools import permutations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from assistant.blurble.card import Card
from assistant.blurble.legality import Handicap, Judge, Limit, Verdict, WordRules
from assistant.words import BLEEP, load_lexicon


def judge(card, *, used=(), overrules=None, limits=(), **rules):
    word_rules = WordRules(limits=frozenset(limits), **rules)
    return Judge(load_lexicon(), card, word_rules, frozenset(used), overrules or {})


def verdicts(judging, words):
    """The verdicts on some words, as one line that reads like the words."""
    return " ".join(judging(word).verdict for word in words.split())


@pytest.mark.parametrize(
    ("name", "letter"),
    {"Teddy Bear": "t", "éclair": "e", "'ukulele": "u", "8 ball": "e", "李": "", "": ""}.items(),
)
def test_a_cards_letter(name, letter):
    assert Card(name).letter == letter


@pytest.mark.parametrize(
    ("card", "word", "verdict"),
    [
        ("knife", "kitten", "legal"),
        ("knife", "night", "wrong-letter"),
        ("éclair", "Elbow", "legal"),
        ("polar bear", "bee", "wrong-letter"),
        ("butterfly", "butter", "inside-card"),
        ("piñata", "pinata", "inside-card"),
        ("light bulb", "lightbulb", "inside-card"),
        ("yo-yo", "yoyos", "contains-card"),
        ("bee", "bumblebee", "contains-card"),
        ("sun", "s", "inside-card"),
        ("umbrella", "uh", "not-english"),
        ("sun", "", "wrong-letter"),
    ],
)
def test_typed_words_are_judged_as_spelt(card, word, verdict):
    assert judge(card).typed(word).verdict == verdict


@pytest.mark.parametrize(
    ("card", "word", "verdict"),
    [
        ("dog", "seven", "number"),  # And the wrong letter.
        ("tent", "ten", "number"),  # And inside the card.
        ("rainbow", "bow", "wrong-letter"),  # And inside the card.
        ("benches", "Ben", "inside-card"),  # And a name.
        ("cat", "Catherine", "contains-card"),  # And a name.
        ("cat", "catz", "contains-card"),  # And not English.
        ("tree", "TV", "acronym"),
        ("tree", "Texas", "proper-noun"),
        ("tree", "trlb", "not-english"),
        ("tree", "tall", "used"),
    ],
)
def test_the_first_of_several_reasons_is_given(card, word, verdict):
    assert judge(card, used=[word], limits=Limit).typed(word).verdict == verdict


@pytest.mark.parametrize(
    ("card", "heard", "shown", "verdict"),
    [
        ("knife", "night", "knight", "legal"),
        ("nose", "knight", "night", "legal"),
        ("whale", "one", "won", "legal"),
        ("owl", "won", "one", "number"),
        ("fish", "four", "for", "legal"),
        ("egg", "eight", "eight", "number"),
        ("goat", "Jim", "gym", "legal"),
        ("scissors", "c", "see", "legal"),
        ("goat", "new", "new", "wrong-letter"),  # "Gnu" is too rare.
        ("sun", "six", "six", "number"),  # So is "sics".
        ("rainbow", "reign", "reign", "inside-card"),
        ("pear", "pair", "pair", "inside-card"),
        ("sun", "son", "son", "inside-card"),
        ("bee", "beach", "beach", "contains-card"),  # As "beech".
        ("sun", "s-s-snake", "snake", "legal"),
        ("sun", "um, snake", "snake", "legal"),
        ("yak", "yo-yo", "yo-yo", "legal"),
    ],
)
def test_a_heard_word_stands_for_every_common_spelling(card, heard, shown, verdict):
    judgement = judge(card).heard(heard)
    assert (judgement.word, judgement.verdict) == (shown, verdict)


@pytest.mark.parametrize("handicap", Handicap)
@pytest.mark.parametrize("filler", ["um", "Ummm", "er", "u-u-u", "uh, um", ""])
def test_a_filler_is_no_word_at_all(filler, handicap):
    judging = judge("unicorn", handicap=handicap)
    assert judging.heard(filler).verdict is Verdict.FILLER
    assert not judging.typed(filler).is_legal


def test_a_win_spends_the_sound():
    spent = judge("sun").heard("sea").spends
    assert spent == ("sea", "see")
    later = judge("sock", used=spent)
    assert verdicts(later.heard, "sea see c seas") == "used used used legal"
    assert verdicts(later.typed, "SEA see seas") == "used used legal"


def test_one_used_spelling_is_enough_to_stop_a_sound():
    later = judge("kite", used=["Night"])
    assert (later.heard("knight").verdict, later.typed("knight").verdict) == ("used", "legal")


def test_a_word_is_used_however_it_is_joined_or_accented():
    assert verdicts(judge("cup", used=["café", "co-op"]).typed, "cafe coop") == "used used"


def test_a_foul_spends_nothing():
    assert judge("sun").heard("moon").spends == ()


@pytest.mark.parametrize(
    ("limits", "words", "expected"),
    [
        ([Limit.NOUN], "socks swam slowly", "legal not-a-noun not-a-noun"),
        ([Limit.VERB], "swam sofa", "legal not-a-verb"),
        ([Limit.SIX_LETTERS], "stream so-so snake", "legal too-short too-short"),
        ([Limit.TWO_SYLLABLES], "sofa squeezed", "legal one-syllable"),
        (Limit, "signal sofas stream", "legal not-a-verb one-syllable"),
    ],
)
def test_the_brainiacs_limits(limits, words, expected):
    assert verdicts(judge("sun", limits=limits).typed, words) == expected


def test_one_spelling_must_meet_every_limit():
    assert judge("sun", limits=[Limit.VERB]).heard("sea").word == "see"
    assert not judge("nest", limits=[Limit.SIX_LETTERS]).heard("night").is_legal


@pytest.mark.parametrize(
    ("rule", "card", "word", "verdict"),
    [
        ("three_letters", "ship", "so", "too-short"),
        ("plurals_count", "bus", "boxes", "used"),
        ("plurals_count", "goat", "goose", "used"),
        ("plurals_count", "mouse", "mice", "inside-card"),
        ("plurals_count", "cherries", "cherry", "inside-card"),
        ("plurals_count", "carrot", "cars", "inside-card"),
        ("no_swearing", "dog", "damn", "swearing"),
    ],
)
def test_house_rules_are_off_until_chosen(rule, card, word, verdict):
    used = ["box", "geese"]
    assert judge(card, used=used).typed(word).is_legal
    assert judge(card, used=used, **{rule: True}).typed(word).verdict == verdict


def test_a_plural_card_is_not_widened_to_all_that_contains_its_singular():
    assert judge("peas", plurals_count=True).typed("peace").is_legal


def test_first_letter_only_forgives_all_else():
    child = judge("snake", used=["sun"], handicap=Handicap.FIRST_LETTER)
    for word in ("snake", "snakes", "Sam", "7", "SOS", "snorf", "sun"):
        assert (child.typed(word).is_legal, child.typed(word).spends) == (True, ())
    assert verdicts(child.typed, "moon nine") == "wrong-letter wrong-letter"
    assert child.typed("sock").spends == ("sock",)


def test_any_real_word_forgives_all_but_nonsense_and_the_card():
    child = judge("snowman", used=["sun"], handicap=Handicap.ANY_WORD)
    for word in ("snow", "Sam", "seven", "sun"):
        assert (child.typed(word).is_legal, child.typed(word).spends) == (True, ())
    assert (
        verdicts(child.typed, "snowman snowmen snorf s moon")
        == "inside-card inside-card not-english not-english wrong-letter"
    )


def test_a_handicap_is_not_used_where_a_spelling_wins_outright():
    judgement = judge("tree", handicap=Handicap.FIRST_LETTER).heard("two")
    assert (judgement.word, set(judgement.spends)) == ("to", {"to", "too", "two"})


def test_no_handicap_lifts_what_the_table_forbids():
    child = judge("dog", handicap=Handicap.FIRST_LETTER, no_swearing=True, overrules={"dig": False})
    assert verdicts(child.typed, "damn dig") == "swearing refused"


def test_an_allowed_word_must_still_fit_the_card_and_be_unused():
    allowed = dict.fromkeys(["Lego", "lampy", "blorp", "lol"], True)
    judging = judge("lamp", used=["lol"], overrules=allowed, limits=[Limit.NOUN])
    assert (
        verdicts(judging.typed, "lego lampy blorp lol") == "legal contains-card wrong-letter used"
    )
    assert judging.heard("LEGO").spends == ("lego",)


def test_refusing_a_word_refuses_its_sound():
    judging = judge("sun", overrules={"sea": False})
    assert verdicts(judging.heard, "sea see") == "refused refused"
    assert verdicts(judging.typed, "sea see") == "refused legal"


def test_with_the_card_unknown_only_the_word_is_judged():
    assert (
        verdicts(judge(None, used=["sun"]).heard, "zebra one seven London TV blorp son um f")
        == "legal legal number proper-noun acronym not-english used filler not-english"
    )


def test_a_slur_is_never_shown():
    slur = codecs.decode("snttbg", "rot13")
    for judging in (judge("fish"), judge("dog"), judge("fish", no_swearing=True)):
        assert judging.heard(slur).word == judging.typed(slur).word == BLEEP


@pytest.mark.parametrize("letter", sorted(set(string.ascii_lowercase) - {"x"}))
def test_there_are_easy_words_under_every_limit(letter):
    for limit in Limit:
        judging = judge(f"{letter}qq", limits=[limit])
        words = judging.easy_words(2)
        assert len(set(words)) == 2
        assert all(judging.heard(word).is_legal for word in words)


def test_easy_words_leave_out_what_would_not_win():
    assert set(judge("zoo", used=["zebra", "zip"], limits=[Limit.SIX_LETTERS]).easy_words(9)) == {
        *("zigzag", "zipper", "zombie", "zucchini")
    }


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text(max_size=12) | st.text("ab-.' 1é", max_size=12))
@example("1" * 5000)
@example("one " * 19 + "x")
@example("a." * 39 + "!x")
@example("\udc80")
def test_any_text_gets_a_verdict_that_is_safe_to_show(text):
    for judgement in (judge("apple").typed(text), judge("apple").heard(text)):
        assert judgement.word.isprintable()
        assert "apple" not in judgement.reason
        assert bool(judgement.spends) == judgement.is_legal


TWO_SPELLINGS = """flavour flavor, organise organize, yoghurt yogurt, doughnut donut, centre center,
travelled traveled, pyjamas pajamas, plough plow, aluminium aluminum, jewellery jewelry, axe ax,
moustache mustache, defence defense, catalogue catalog, paediatric pediatric, colouring-book
coloring-book"""


@pytest.mark.parametrize("pair", TWO_SPELLINGS.split(","), ids=lambda pair: pair.split()[0])
@pytest.mark.parametrize("way", [Judge.typed, Judge.heard])
def test_one_word_with_two_spellings_wins_once_and_never_on_its_own_card(pair, way):
    for one, other in permutations(pair.split()):
        assert way(judge(None, used=way(judge(None), one).spends), other).verdict == "used"
        assert way(judge(None, used=[one]), other).verdict == "used"
        assert way(judge(one), other).reason == "the card's own name"
        assert way(judge(None, overrules={one: False}), other).verdict == "refused"


def test_another_spelling_of_the_cards_name_is_still_contained():
    assert verdicts(judge("yoghurt").typed, "yogurts yoga") == "contains-card legal"
    assert verdicts(judge("yoghurt", plurals_count=True).typed, "yogurts") == "inside-card"
    assert verdicts(judge("colouring book").heard, "color") == "inside-card"


def test_a_spelling_that_nobody_used_takes_no_other_word_away():
    assert verdicts(judge("axe").typed, "axle") == "legal"
    assert verdicts(judge("doughnut").typed, "don") == "legal"
    assert verdicts(judge("bowl").heard, "boulder") == "legal"
    assert verdicts(judge(None, used=["yak", "so"]).typed, "yuck yaks sol") == "legal legal legal"
