import codecs
import gzip

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.blurble.legality import Judge, WordRules
from assistant.errors import PartyError
from assistant.words import BLEEP, Kind, Lexicon, fold, load_lexicon, tidy
from assistant.words.sounds import guess_syllables
from assistant.words.table import SortedTable

lexicon = load_lexicon()


def rot13(text):
    return codecs.decode(text, "rot13")


@pytest.mark.parametrize(
    ("typed", "shown", "folded"),
    [
        (" “Café!” ", "café", "cafe"),
        ("Cafe\u0301", "café", "cafe"),
        ("You’re", "you're", "you're"),
        ("Yo‑Yo", "yo-yo", "yo yo"),
        ("hot\u00a0 dog", "hot dog", "hot dog"),
        ("E.T.A.", "e.t.a.", "e.t.a."),
        ("snake.", "snake", "snake"),
        ("sn\u200bake\x07", "snake", "snake"),
        ("Smørrebrød", "smørrebrød", "smorrebrod"),
    ],
)
def test_spellings_are_tidied_to_be_shown_and_folded_to_be_looked_up(typed, shown, folded):
    assert (tidy(typed), fold(typed)) == (shown, folded)


@pytest.mark.parametrize(
    ("word", "others"),
    [
        ("night", {"knight"}),
        ("two", {"to", "too"}),
        ("Sunday", {"sundae"}),
        ("grey", {"gray"}),
        ("its", {"it's"}),
        ("new", {"knew"}),  # Not gnu or nu.
        ("six", set()),  # Not sics.
        ("reed", set()),  # Not by way of "read" to "red".
        ("blorp", set()),
    ],
)
def test_only_common_spellings_share_a_sound(word, others):
    first, *rest = lexicon.spellings(word)
    assert (first, set(rest)) == (word.lower(), others)


def test_sounds_lead_to_words_and_back():
    assert lexicon.sounds("Wreck") == (("R", "EH", "K"),)
    assert "wreck" in lexicon.words_sounding(("R", "EH", "K"))
    assert lexicon.words_sounding(("B", "L", "AO", "R", "P")) == ()


def test_unlisted_sounds_are_put_together_from_parts():
    assert lexicon.sounds("yaks") == (("Y", "AE", "K", "S"),)
    assert lexicon.sounds("sky-blue") == (("S", "K", "AY", "B", "L", "UW"),)
    assert lexicon.sounds("blorp") == ()


def test_sound_distance_grows_with_unlikeness():
    distances = [lexicon.sound_distance("bat", word) for word in ("bat", "pat", "sat", "moon")]
    assert distances == pytest.approx([0, 1 / 6, 1 / 3, 1])
    assert lexicon.sound_distance("night", "knight") == 0
    assert 0 < lexicon.sound_distance("blorp", "blurp") < 0.3


@pytest.mark.parametrize(
    ("word", "count"),
    {"strengths": 1, "jumped": 1, "fire": 2, "yo-yo": 2, "banana": 3, "blorptastic": 3}.items(),
)
def test_syllables(word, count):
    assert lexicon.syllables(word) == count


def test_guessed_syllables_agree_with_known_ones():
    words = [word for word in lexicon.easy_words if word.isalpha()]
    agree = sum((guess_syllables(word) > 1) == (lexicon.syllables(word) > 1) for word in words)
    assert agree / len(words) > 0.97


@pytest.mark.parametrize(
    ("words", "is_noun", "is_verb"),
    [
        ("mice children selfie emojis kindness thousands ice-cream sisters-in-law", True, False),
        ("ran swam eaten is are was should don't unfollowed wrote ate", False, True),
        ("dogs run running podcast vlog hammer", True, True),
        ("it who he her you at quickly beautiful the", False, False),
    ],
)
def test_nouns_and_verbs_in_all_their_forms(words, is_noun, is_verb):
    found = {word: (lexicon.is_noun(word), lexicon.is_verb(word)) for word in words.split()}
    assert found == dict.fromkeys(words.split(), (is_noun, is_verb))


def test_singulars():
    plurals = "cats boxes cookies cherries mice knives women lenses news glass is dive"
    singulars = "cat box cookie cherry mouse knife woman lens news glass is dive"
    assert [lexicon.singular(word) for word in plurals.split()] == singulars.split()


def test_two_words_have_a_singular_whether_or_not_they_are_listed():
    singulars = {"teddy bears": "teddy bear", "toy mice": "toy mouse", "dodo eggs": "dodo egg"}
    assert {word: lexicon.singular(word) for word in singulars} == singulars
    assert all(map(lexicon.is_noun, singulars))


def test_engines_are_offered_common_two_word_answers_but_not_talk():
    answers = lexicon.two_word_answers()
    assert {"teddy bears", "board game", "cheese sandwich", "yo yo", "t rex"} <= answers.keys()
    assert answers["ice cream"] > answers["teddy bear"] > answers["sea urchin"]
    assert not {"come on", "no way", "good job", "way out", "new york", "big dog"} & answers.keys()
    assert lexicon.sounds("teddy bears") == (("T", "EH", "D", "IY", "B", "EH", "R", "Z"),)


@pytest.mark.parametrize(
    "hidden",
    [
        *("cvpnavaal", "cvpnavaavrf", "qnexrl", "qnexrlf", "tvamb", "juvgr genfu"),  # WordNet's
        *("ubaxrl", "xlxrf", "cvpxnavaavr", "sntbg", "snttvgf", "genaavr", "avtthu"),  # respelt
        *("zhynggbrf", "puvanzra", "fcnmmrq", "qnexlf", "tbbxm", "fcnmml"),  # with endings
        *("a1ttre", "xvvvvxr", "cbepu zbaxrlf", "cbepuzbaxrl", "qnexrl'f", "qnexrl qbyy"),
    ],
)
def test_other_spellings_and_endings_of_a_slur_are_masked_and_never_win_politely(hidden):
    judgement = Judge(lexicon, None, WordRules(no_swearing=True)).typed(rot13(hidden))
    assert (judgement.word, judgement.is_legal) == (BLEEP, False)


@pytest.mark.parametrize(
    "hidden", ["avttre", "AVTTREF", "avttree", "snttbg!", "ovt snttbg", "snttbg-snpr", "x.v.x.r"]
)
def test_a_slur_is_masked_in_any_form(hidden):
    assert lexicon.masked(rot13(hidden)) == BLEEP
    assert lexicon.is_rude(rot13(hidden))


def test_innocent_words_are_neither_masked_nor_rude():
    innocent = "raccoon snigger Japan spice Nigeria retardant class cockpit shiitake honky-tonk"
    innocent += " spade fairy taco spicy spikey cookie coolly dike Niger pacy whites mango darker"
    assert [word for word in innocent.split() if lexicon.is_rude(word)] == []


def test_swearing_is_rude_but_not_masked():
    for word in ("damn", "crapped", "bullshitting", "half-assed"):
        assert lexicon.is_rude(word)
        assert lexicon.masked(word) == word


def test_the_vocabulary_has_fouls_and_fillers_but_no_slur():
    vocabulary = lexicon.vocabulary()
    assert {"snake", "london", "priya", "seven", "tv", "um", "don't", "yo-yo"} <= vocabulary.keys()
    assert vocabulary["dog"] > vocabulary["dodo"] == lexicon.zipf("dodo")
    assert not {rot13("avttre"), rot13("snttbgf"), "recieve"} & vocabulary.keys()


def test_easy_words_are_plain_polite_words():
    assert [
        word
        for word in lexicon.easy_words
        if lexicon.kind(word) is not Kind.WORD or lexicon.is_rude(word)
    ] == []


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.sets(st.text("ab '", min_size=1, max_size=3)), st.text("ab 'é", max_size=3))
def test_a_table_finds_exactly_its_keys(tmp_path_factory, keys, wanted):
    path = tmp_path_factory.getbasetemp() / "table.gz"
    path.write_bytes(gzip.compress("".join(f"{key}\tx\n" for key in sorted(keys)).encode()))
    table = SortedTable(path)
    for key in {*keys, wanted}:
        assert table.find(key) == (f"{key}\tx" if key in keys else None)


@pytest.mark.parametrize(
    "content", [None, b"words", gzip.compress(b"a\tword\n" * 99, mtime=0)[:-12]]
)
def test_a_damaged_lexicon_is_named(tmp_path, content):
    if content:
        (tmp_path / "words.tsv.gz").write_bytes(content)
    with pytest.raises(PartyError, match=r"words\.tsv\.gz is missing or damaged"):
        Lexicon(tmp_path)
