"""Each network is written twice: in PyTorch to be trained, and in numpy to be run."""

import numpy as np
import pytest

from assistant.hearing import network
from assistant.hearing.direction import CURVES
from assistant.hearing.engines.whisper.checkpoint import EMBEDDINGS, open_folder
from assistant.hearing.engines.whisper.focus import focus_marks
from assistant.hearing.engines.whisper.model import WhisperModel
from assistant.hearing.engines.whisper.network import Decoder, inputs_first
from assistant.hearing.engines.whisper.phones import phone_chances
from assistant.hearing.engines.whisper.spectrum import spectrogram
from assistant.hearing.spectrum import spectrum
from assistant.hearing.weights import bundled_arrays
from assistant.store import fetch, find_model
from scripts.simulation.voices import mix, spoken
from tests.support.hearing import engine

torch = pytest.importorskip("torch", reason="PyTorch comes with the `training` extra")

from scripts.training.adapted_whisper import Whisper  # noqa: E402
from scripts.training.shout_model import ShoutModel  # noqa: E402

SOUND = mix((0.2, spoken("spider", "Ben")), (0.5, spoken("table", "Ana")), seconds=1.2)


def as_a_batch(array):
    return torch.from_numpy(np.array(array, np.float32))[None]


def agree(ours, twins, within=0.01):
    """The two have slightly different curves for GELU."""
    twins = twins.detach().numpy()[0]
    return np.linalg.norm(ours - twins) < within * np.linalg.norm(twins)


def twin_of(model: WhisperModel, **options):
    """Stock weights, with the adapter that ships kept apart from them."""
    published = open_folder(fetch(find_model("whisper", None)))[0]
    stock = {name: inputs_first(name, tensor) for name, tensor in published.items()}
    padding = {name: x for name, x in model.network.weights.items() if "padding" in name}
    twin = Whisper(stock | padding, **options)
    twin.add_adapter()
    twin.adapter = {name: torch.from_numpy(model.network.weights[name]) for name in twin.adapter}
    return twin


def test_adapted_whisper_agrees_with_its_twin():
    model = engine()._model
    twin, tokens = twin_of(model), [*model.table.numbering.prompt, *model.spell("walrus")]
    rows, focus = spectrogram(SOUND, 124), focus_marks(124, 200, 700)
    steps, twins = model.network.encode(rows, focus), twin.encode(*map(as_a_batch, (rows, focus)))
    assert agree(steps, twins)
    assert not agree(model.stock.encode(rows), twins)
    assert agree(model.network.linear("presence", steps), twin.presence(twins))
    assert agree(phone_chances(model.network, steps), twin.phones(twins).exp(), within=0.02)
    text = twin.weights[EMBEDDINGS][tokens].numpy()
    states = Decoder(model.network, steps).read(text, [None, *range(len(tokens) - 1)])
    assert agree(states, twin.decode(torch.tensor([tokens]), twins))


def test_rough_products_stay_near_to_exact_ones():
    model = engine()._model
    rows, focus = spectrogram(SOUND, 124), focus_marks(124, 200, 700)
    rough = twin_of(model, is_rough=True).encode(as_a_batch(rows), as_a_batch(focus))
    assert agree(model.network.encode(rows, focus), rough, within=0.15)


def test_the_shout_network_agrees_with_its_twin():
    twin, random = ShoutModel(), np.random.default_rng(0)
    twin.load_state_dict({k: torch.from_numpy(v) for k, v in bundled_arrays("shouts.npz").items()})
    spectra, follower = spectrum(SOUND, 0.1), network.Follower()
    (local, prints), (twins, twin_prints) = (
        network.describe(spectra),
        twin.describe(as_a_batch(spectra)),
    )
    assert agree(local, twins)
    assert agree(prints, twin_prints)
    memory = np.stack([(follower.step(frame), follower.memory)[1] for frame in local])
    assert agree(memory, twin.memory(twins)[0])

    shares = random.dirichlet(np.ones(20), 3).astype(np.float32)
    likeness = np.stack([network.likeness(prints, prints[:20], own) for own in shares])
    assert agree(likeness, twin.likeness(twin_prints, twin_prints[0, :20], as_a_batch(shares)))
    agreement = random.normal(0, 0.1, (3, len(local), CURVES)).astype(np.float32)
    given = local, memory, likeness, agreement, random.random((3, network.FACTS), np.float32)
    review, (shared, own) = network.review(*given), twin.review(*map(as_a_batch, given))
    assert agree(review.answers, shared[..., :3].softmax(-1))
    assert agree(np.stack([review.starts, review.ends, review.talk], 1), shared[..., 3:].sigmoid())
    assert agree(np.stack([review.answering.T, review.next_to_end.T], -1), own)
