"""The real default model, on synthetic speech."""

import pytest

from assistant.audio import RATE_HZ
from assistant.heard import Hint
from assistant.hearing.engines.engine import Expected
from assistant.hearing.engines.whisper.engine import WhisperEngine
from assistant.hearing.engines.whisper.priors import HESITATIONS
from assistant.store import fetch, find_model
from assistant.words import load_lexicon
from scripts.simulation.voices import hiss, in_a_room, mix, said, silence, spoken
from tests.support.hearing import engine

MARGIN_MS = 200


def length_ms(sound):
    return 1000 * len(sound) // RATE_HZ


def alone(text, voice="Ben"):
    sound = spoken(text, voice)
    return mix((MARGIN_MS / 1000, sound), seconds=(length_ms(sound) + 2 * MARGIN_MS) / 1000)


def heard(sound, hint, by=None):
    """With all but its margins in focus."""
    return (by or engine()).hear_shout(sound, MARGIN_MS, length_ms(sound) - MARGIN_MS, hint)


def best(word):
    return word.guesses[0].word if word and word.chance > 0.5 else None


@pytest.mark.parametrize("word", ["spider", "table", "window", "basketball"])
def test_a_word_is_heard_in_a_room(word):
    dry = alone(word)
    assert best(heard(in_a_room(dry, reverb_s=0.3)[: len(dry)], Hint(word[0]))) == word


@pytest.mark.parametrize(
    ("foul", "letter"), [("elephant", "s"), ("twenty", "t"), ("london", "l"), ("fbi", "f")]
)
def test_a_foul_is_heard_as_itself(foul, letter):
    assert best(heard(alone(foul), Hint(letter))) == foul


def test_each_of_a_cards_letters_is_favoured_as_if_it_were_the_only_one():
    clear = alone("ban")
    unclear = clear + 10 * hiss(2)[: len(clear)]

    def chance(letters):
        guesses = heard(unclear, Hint(letters)).guesses
        return sum(guess.chance for guess in guesses if guess.word.startswith("b"))

    assert chance("zb") == pytest.approx(chance("b"), abs=0.02)
    assert chance("zb") > chance("z") + 0.1


@pytest.mark.parametrize("pair", ["teddy bear", "ice cream", "chicken nuggets"])
def test_two_words_that_name_one_thing_are_one_answer(pair):
    """Even when the second alone would win, and while the first alone is still itself."""
    first, second = pair.split()
    assert best(heard(alone(pair), Hint(second[0]))) == pair
    assert best(heard(alone(first), Hint(first[0]))) == first


@pytest.mark.parametrize("letter", "spmh")
def test_a_hesitation_is_not_bent_into_a_word_with_the_letter(letter):
    assert best(heard(alone("um"), Hint(letter))) in {None, *HESITATIONS}


def test_edges_that_were_given_too_wide_are_drawn_in():
    end_ms = 350 + length_ms(spoken("table", "Ben"))
    sound = mix((0.35, spoken("table", "Ben")), seconds=end_ms / 1000 + 0.3)
    word = engine().hear_shout(sound, 200, end_ms + 150, Hint())
    assert (word.start_ms, word.end_ms) == pytest.approx((350, end_ms - 40), abs=100)


def test_homophones_are_one_guess_in_the_commonest_spelling():
    spellings = [guess.word for guess in heard(alone("weight"), Hint("w")).guesses]
    assert spellings[0] == "wait"
    assert "weight" not in spellings


def test_a_word_too_rare_to_expect_is_weighed_if_it_is_watched_for():
    sound, watch = alone("moonfish"), frozenset({"moonfish", "", "don't", "naïve", "x" * 200})
    watched, unwatched = (heard(sound, Hint(watch=words)) for words in (watch, frozenset()))
    assert "moonfish" in [guess.word for guess in watched.guesses]
    assert "moonfish" not in [guess.word for guess in unwatched.guesses]


def test_of_two_words_at_once_the_one_in_focus_is_heard():
    first, second = spoken("spider", "Ben"), spoken("table", "Ana")
    first_end_ms = MARGIN_MS + length_ms(first)
    second_ms = first_end_ms - 200, first_end_ms - 200 + length_ms(second)
    sound = mix((MARGIN_MS / 1000, first), (second_ms[0] / 1000, second))
    sound = sound[: (second_ms[1] + 120) * RATE_HZ // 1000]
    words = [
        engine().hear_shout(sound, *ms, Hint()) for ms in ((MARGIN_MS, first_end_ms), second_ms)
    ]
    assert [*map(best, words)] == ["spider", "table"]


@pytest.mark.parametrize(
    "sound", [silence(0), silence(1), hiss(0.01), hiss(1), hiss(2, level=0.3)], ids=len
)
def test_noise_is_no_word(sound):
    assert best(heard(sound, Hint("s"))) is None


def test_loudness_changes_nothing():
    loud, faint = (heard(alone("pencil") * gain, Hint()).guesses[0] for gain in (1, 0.002))
    assert (faint.word, faint.chance) == (loud.word, pytest.approx(loud.chance, abs=0.01))


def test_weights_with_no_adapter_are_prepared_and_hear_a_short_window_too(tmp_path, monkeypatch):
    folder, shares = fetch(find_model("whisper", None)), []
    monkeypatch.setenv("PARTY_MODELS", str(tmp_path))
    told = {"preparing": lambda done, total: shares.append(done / total)}
    stock = WhisperEngine(folder, "stock", adapter=tmp_path / "none.npz", **told)
    assert (shares[0], shares[-1], sorted(shares)) == (0, 1, shares)
    assert best(heard(alone("basketball"), Hint("b"), stock)) == "basketball"
    assert best(heard(hiss(1), Hint("b"), stock)) is None


@pytest.mark.parametrize(
    ("text", "say"), [("that's another thing", alone), ("who wants more pizza", said)]
)
def test_a_phrase_is_written_down_in_any_words(text, say):
    transcripts = engine().transcribe(say(text))
    assert transcripts[0].text.removesuffix("?") == text
    assert 0.2 < sum(transcript.chance for transcript in transcripts) <= 1


def test_the_larger_model_writes_a_phrase_down_too():
    sound = said("who wants more pizza")
    focus_ms = (MARGIN_MS, length_ms(sound) - MARGIN_MS)
    again = engine().transcribe_again(sound, Expected(), focus_ms)
    assert again[0].text.removesuffix("?") == "who wants more pizza"
    assert again != engine().transcribe(sound, focus_ms=focus_ms)


def test_the_phonemes_that_were_said_fit_far_better_than_others():
    sound, sounds = alone("basketball"), load_lexicon().sounds
    focus_ms = (MARGIN_MS, length_ms(sound) - MARGIN_MS)
    said, other = (engine().misfit(sound, focus_ms, sounds(x)) for x in ("basketball", "umbrella"))
    assert said + 10 < other


def test_what_is_said_at_a_games_table_surprises_it_less_than_other_words():
    expected = Expected(sample="Ana, Ben.")
    texts = ("ben won that", "hugo won that", "lantern gravy plinth")
    usual, stranger, odd = (engine().surprise(text, expected) for text in texts)
    assert 0 < usual < stranger < odd


def test_a_name_that_is_expected_is_spelt_as_the_table_spells_it():
    transcripts = engine().transcribe(alone("Jaymee was first"), Expected(sample="Jaymee, Ana."))
    assert "jaymee was first" in [transcript.text for transcript in transcripts]


@pytest.mark.parametrize("sound", [silence(0), silence(1), hiss(1)], ids=len)
def test_noise_has_no_likely_transcript(sound):
    assert sum(transcript.chance for transcript in engine().transcribe(sound)) < 0.1
