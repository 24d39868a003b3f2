"""Each graph in `models/graphs.zip` agrees with the definition that it was exported from."""

import numpy as np
import pytest

from assistant.folders import bundled
from assistant.hearing import foreground, network, timbre
from assistant.hearing.direction import CURVES
from assistant.hearing.engines.whisper.adapter import Hears, adapt, adapter_name, read_adapter
from assistant.hearing.engines.whisper.checkpoint import EMBEDDINGS, fingerprint_of, open_folder
from assistant.hearing.engines.whisper.focus import focus_marks
from assistant.hearing.engines.whisper.network import Decoder
from assistant.hearing.engines.whisper.spectrum import spectrogram
from assistant.hearing.spectrum import spectrum
from assistant.hearing.weights import bundled_arrays
from assistant.listening.meaning.intent_model import (
    ADAPTER,
    INTENT,
    WORD_PIECES,
    WordPieces,
    load_intent_model,
    published_weights,
)
from assistant.store import fetch, find_model, intent_model
from scripts.simulation.voices import mix, spoken
from tests.support.hearing import engine

torch = pytest.importorskip("torch", reason="PyTorch comes with the `training` extra")

from scripts.training.networks.foreground import ForegroundModel  # noqa: E402
from scripts.training.networks.intents import MiniLm  # noqa: E402
from scripts.training.networks.shouts import ShoutModel  # noqa: E402
from scripts.training.networks.timbre import timbre_evidence  # noqa: E402
from scripts.training.pupil import Pupil  # noqa: E402

SOUND = mix((0.2, spoken("spider", "Ben")), (0.5, spoken("table", "Ana")), seconds=1.2)
ROWS, FOCUS = spectrogram(SOUND, 123), focus_marks(123, 200, 700)
IN_EIGHT_BITS = 0.1


def as_a_batch(array):
    return torch.from_numpy(np.array(array, np.float32))[None]


def agree(exported, defined, within=1e-3):
    defined = defined.detach().numpy()[0]
    return np.linalg.norm(exported - defined) < within * np.linalg.norm(defined)


def defined_whisper(**options):
    """Stock weights, with the adapter that ships kept apart from them."""
    published, _, numbering = open_folder(fetch(find_model("whisper", None)))
    name = adapter_name(fingerprint_of(published, numbering), Hears.SHOUTS)
    whisper = Pupil(published, "cpu", **options)
    whisper.take(read_adapter(bundled("models") / name))
    return whisper


def heard_by(whisper, focus=FOCUS):
    return whisper.encode(as_a_batch(ROWS), as_a_batch(focus))


def test_adapted_whisper():
    model, whisper = engine()._model, defined_whisper()
    encoded, sound = engine()._shouts.encode(ROWS, FOCUS), heard_by(whisper)
    assert agree(encoded.presence, whisper.presence(sound), IN_EIGHT_BITS)
    assert agree(encoded.phonemes, whisper.phonemes(sound).exp(), IN_EIGHT_BITS)
    elsewhere = heard_by(whisper, focus_marks(123, 500, 1000))
    assert not agree(encoded.presence, whisper.presence(elsewhere), IN_EIGHT_BITS)

    table = engine()._table
    tokens, starts = [*table.numbering.prompt, *model.spell("walrus")], table.starts
    decoder, text = Decoder(engine()._shouts, encoded.for_decoder), table.embed(tokens)
    states = np.concatenate(
        [decoder.read(text[:4], [None, 0, 1, 2]), decoder.read(text[4:], [3, 4])]
    )
    defined = whisper.read(torch.tensor([tokens]), sound)
    assert agree(states, defined, IN_EIGHT_BITS)
    scores = defined @ whisper.weights[EMBEDDINGS][starts.tokens].T
    exact = scores[0, 3].softmax(-1).detach().numpy()
    assert exact @ np.log(exact / starts.chances(states[3])) < 0.05  # In nats.


def test_the_rough_products_of_training_stay_near_to_exact_ones():
    rough, exact = (heard_by(defined_whisper(is_rough=x)) for x in (True, False))
    assert agree(rough.detach().numpy()[0], exact, within=0.15)


def test_the_shout_network():
    model, random = ShoutModel().eval(), np.random.default_rng(0)
    model.load_state_dict({k: torch.from_numpy(v) for k, v in bundled_arrays("shouts.npz").items()})
    spectra, follower = spectrum(SOUND, 0.1), network.Follower()
    parts = follower.feed(spectra[:5]), follower.feed(spectra[1:])
    local, memories, prints, speaking = map(np.concatenate, zip(*parts, strict=True))
    defined, defined_prints = model.describe(as_a_batch(spectra))
    assert agree(local, defined)
    assert agree(prints, defined_prints)
    assert agree(memories, model.memory(defined)[0])
    assert agree(speaking, model.speaking(as_a_batch(memories)).sigmoid())

    shares = random.dirichlet(np.ones(20), 3).astype(np.float32)
    likeness = np.stack([network.likeness(prints, prints[:20], own) for own in shares])
    assert agree(
        likeness, model.likeness(defined_prints, defined_prints[:, :20], as_a_batch(shares))
    )
    agreement = random.normal(0, 0.1, (3, len(local), CURVES)).astype(np.float32)
    given = local, memories, likeness, agreement, random.random((3, network.FACTS), np.float32)
    review, (shared, own) = network.review(*given), model.review(*map(as_a_batch, given))
    assert agree(review.answers, shared[..., :3].softmax(-1))
    assert agree(np.stack([review.starts, review.ends], 1), shared[..., 3:5].sigmoid())
    assert agree(np.stack([review.answering.T, review.next_to_end.T], -1), own)


def test_the_foreground_network():
    model, sound = ForegroundModel(), np.pad(SOUND, (foreground.SAMPLES, 0))
    weights = bundled_arrays("foreground.npz")
    model.load_state_dict({name: torch.from_numpy(x) for name, x in weights.items()})
    assert agree(foreground.foreground_odds(sound), model(as_a_batch(foreground.spectra_of(sound))))


def test_whose_a_timbre_is():
    model = {name: torch.from_numpy(x) for name, x in bundled_arrays("timbre.npz").items()}
    word, *words = (
        np.random.default_rng(0).normal(size=(6, len(model["effort"]))).astype(np.float32)
    )
    voices = [(words[:2], []), (words[2:3], words[3:])]
    samples, lessons = [(words[0] + words[1]) / 2, words[2]], [0 * word, words[3] + words[4]]
    defined = timbre_evidence(model, *map(as_a_batch, (word, samples, lessons, [0, 2])))
    assert agree(timbre.timbre_evidence(word, voices), defined)


def test_the_intent_model():
    folder, text = fetch(intent_model()), "hit us with another , zorblax"
    adapter = read_adapter(bundled("models") / ADAPTER)
    weights = {x: torch.tensor(adapt(x, y, adapter)) for x, y in published_weights(folder).items()}
    embedding = MiniLm(weights).embed(weights[WORD_PIECES][WordPieces(folder).of(text)][None])
    chances = load_intent_model().chances(text)
    odds = np.log([chance / (1 - sum(chances.values())) for chance in chances.values()])
    head = np.concatenate([adapter[INTENT + intent] for intent in chances])
    assert agree(odds, embedding @ torch.from_numpy(head).T, within=0.01)
