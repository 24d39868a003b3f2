"""The real larger model, on synthetic speech."""

from threading import Event

import pytest

from assistant.audio import RATE_HZ
from assistant.heard import Hint
from assistant.hearing.engines.engine import Expected
from assistant.hearing.engines.whisper.engine import MOST_RIVALS
from assistant.hearing.engines.whisper.model import WhisperModel
from assistant.hearing.engines.whisper.network import Decoder
from assistant.hearing.engines.whisper.search import Search
from assistant.hearing.engines.whisper.second_opinion import SecondOpinion
from assistant.hearing.engines.whisper.vocabulary import Vocabulary
from assistant.store import fetch, find_model
from assistant.words import load_lexicon
from scripts.simulation.voices import hiss, in_a_room, mix, spoken
from tests.support.hearing import engine


def shouted(word, noise=0.0):
    """Its sound, and when it starts and ends."""
    dry = spoken(word, "Ben")
    sound = mix((0.2, dry), seconds=len(dry) / RATE_HZ + 0.35)
    if noise:
        sound = in_a_room(sound)[: len(sound)]
        sound = sound + hiss(2, level=noise * sound.std())[: len(sound)]
    return sound, (200, 200 + 1000 * len(dry) // RATE_HZ)


@pytest.mark.parametrize("word", ["walrus", "teddy", "teddy bear", "London"])
def test_words_read_in_one_pass_fit_as_they_do_in_a_search(word):
    second, inputs = engine()._second, engine()._inputs(*shouted(word))
    rivals = ["wall", "walrus", "walnut", "teddy", "teddy bear", "London"]
    with second.about(*inputs) as ask:
        fits = ask(rivals)
    network, table = second._shouts(), second._table()
    decoder = Decoder(network, network.encode(*inputs).for_decoder)
    only = Vocabulary.spelt({word: 0}, second._model.spell)
    assert max(fits, key=fits.get) == word
    searched, _ = Search(decoder, table, only).scores()[word]
    assert fits[word] == pytest.approx(searched, abs=0.2)


def test_a_clear_word_needs_no_second_opinion():
    assert engine().rivals(*shouted("basketball"), Hint("b")) == {}


def test_an_unclear_word_s_chances_are_shared_out_again(monkeypatch):
    sound, focus_ms = shouted("fan", noise=0.5)
    rivals = {word.lower() for word in engine().rivals(sound, focus_ms, Hint())}
    together = engine().hear_shout(sound, *focus_ms, Hint())
    monkeypatch.setattr(engine(), "_second", None)
    alone = engine().hear_shout(sound, *focus_ms, Hint())
    assert 1 < len(rivals) <= MOST_RIVALS
    assert together.guesses != alone.guesses
    assert together.chance == pytest.approx(alone.chance)


def test_once_prepared_it_holds_up_a_shout_but_not_the_start(monkeypatch):
    network, is_started = engine()._second._shouts(), Event()
    monkeypatch.setattr(WhisperModel, "load_network", lambda *_: is_started.wait(60) and network)
    second = SecondOpinion(fetch(find_model("whisper", "small.en")), load_lexicon(), print)
    is_started.set()
    with second.about(*engine()._inputs(*shouted("walrus"))) as ask:
        fits = ask(["walnut", "walrus"])
    assert fits["walrus"] > fits["walnut"]


def test_a_phrase_is_written_down_with_the_adapter_for_phrases(monkeypatch):
    sound, focus_ms = shouted("whose turn is it", noise=0.1)
    (best, *_) = engine().transcribe_again(sound, Expected(), focus_ms)
    monkeypatch.setattr(engine()._second, "_phrases", engine()._second._shouts)
    as_a_shout = engine()._transcribe_again(sound.astype("float32").tobytes(), Expected(), focus_ms)
    assert best.text.removesuffix("?") == "whose turn is it"
    assert best.chance > as_a_shout[0].chance


def test_a_phrase_is_written_down_once_however_often_it_is_asked_for():
    sound, focus_ms = shouted("i was quicker")
    first = engine().transcribe_again(sound, Expected(), focus_ms)
    assert first
    assert engine().transcribe_again(sound.copy(), Expected(), focus_ms) is first
    assert engine().transcribe_again(sound, Expected(), (0, focus_ms[1])) is not first
