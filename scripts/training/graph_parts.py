"""The parts of the networks that are run as graphs, with the names of their inputs and outputs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from functools import partial

import torch
from torch import Tensor, nn

from assistant.hearing import foreground
from assistant.hearing.direction import CURVES
from assistant.hearing.engines.whisper import layout, spectrum
from assistant.hearing.engines.whisper.eight_bits import SCALES
from assistant.hearing.engines.whisper.layout import HEAD_WIDTH, MARKS, SIZES, Size
from assistant.hearing.engines.whisper.network import ATTENTION, layer_names
from assistant.hearing.engines.whisper.token_table import CHUNK
from assistant.hearing.network import FACTS, PRINT_SIZE, PRINTS, Review
from assistant.hearing.spectrum import BANDS
from assistant.hearing.weights import bundled_arrays
from assistant.listening.meaning.intent_model import published_weights
from assistant.store import fetch, intent_model
from scripts.training.networks import intents
from scripts.training.networks.eight_bits import InEightBits
from scripts.training.networks.foreground import ForegroundModel
from scripts.training.networks.shouts import LOCAL, MEMORY, ShoutModel
from scripts.training.networks.timbre import timbre_evidence

Tensors = Mapping[str, Tensor]
Inputs = dict[str, tuple[int | str, ...]]
"""The shape of each. A name stands for an axis of any length."""

TRIAL_LENGTHS = {"frames": 18, "steps": 9, "new": 3, "old": 4, "all": 7, "sound": 25, "players": 5}


@dataclass(frozen=True)
class Part:
    name: str
    inputs: Inputs
    run: Callable[[Tensors, Tensors], Tensors]
    """From the weights and the inputs to the outputs."""
    weights: Tensors


def every_part() -> Iterator[Part]:
    yield from _shout_parts()
    weights = {name: x.detach() for name, x in ForegroundModel().named_parameters()}
    spectra: Inputs = {"spectra": (foreground.FRAMES, BANDS)}
    yield Part("foreground", spectra, partial(_foreground, ForegroundModel()), weights)
    timbres = {name: torch.from_numpy(x) for name, x in bundled_arrays("timbre.npz").items()}
    width = len(timbres["effort"])
    known: Inputs = dict.fromkeys(("samples", "lessons"), ("players", width))
    yield Part("timbre", {"timbre": (width,), **known, "counts": ("players",)}, _timbre, timbres)
    minilm = {x: torch.from_numpy(y) for x, y in published_weights(fetch(intent_model())).items()}
    yield Part("intents", {"pieces": ("steps", intents.WIDTH)}, _embed, minilm)
    for size in SIZES:
        yield from _whisper_parts(size)


def _shout_parts() -> Iterator[Part]:
    weights = {name: x.detach() for name, x in ShoutModel().named_parameters()}
    stream: Inputs = {"spectra": ("frames", BANDS), "memory": (MEMORY,), "cell": (MEMORY,)}
    yield Part("shouts-follow", stream, partial(_follow, ShoutModel().eval()), weights)
    prints = PRINTS, PRINT_SIZE
    voice: Inputs = {"prints": ("frames", *prints), "known": ("all", *prints), "shares": ("all",)}
    yield Part("shouts-likeness", voice, _likeness, {})
    evidence: Inputs = {
        "local": ("frames", LOCAL),
        "memories": ("frames", MEMORY),
        "likeness": ("players", "frames", PRINTS),
        "agreement": ("players", "frames", CURVES),
        "facts": ("players", FACTS),
    }
    yield Part("shouts-review", evidence, partial(_review, ShoutModel().eval()), weights)


def _follow(model: ShoutModel, weights: Tensors, given: Tensors) -> Tensors:
    _lend(weights, model)
    local, prints = model.describe(given["spectra"][None])
    state = given["memory"][None, None], given["cell"][None, None]
    memories, (_, cell) = model.memory(local, state)
    rows = {"local": local[0], "prints": prints[0], "memories": memories[0]}
    return rows | {"speaking": model.speaking(memories[0]).sigmoid(), "next_cell": cell[0, 0]}


def _likeness(_: Tensors, given: Tensors) -> Tensors:
    prints, known, shares = given.values()
    return {"likeness": ShoutModel.likeness(prints, known, shares[None])[0]}


def _review(model: ShoutModel, weights: Tensors, given: Tensors) -> Tensors:
    _lend(weights, model)
    shared, own = (x[0] for x in model.review(*(x[None] for x in given.values())))
    of_frames = shared[:, :3].softmax(-1), *shared[:, [3, 4, 6]].sigmoid().unbind(1)
    rows = *of_frames, *own.transpose(0, 1).unbind(2)
    return dict(zip((field.name for field in fields(Review)), rows, strict=True))


def _foreground(model: ForegroundModel, weights: Tensors, given: Tensors) -> Tensors:
    _lend(weights, model)
    return {"odds": model(given["spectra"])}


def _lend(weights: Tensors, model: nn.Module) -> None:
    """PyTorch's own `functional_call` cannot be traced."""
    for name, tensor in weights.items():
        owner, _, own = name.rpartition(".")
        model.get_submodule(owner)._parameters[own] = tensor


def _timbre(weights: Tensors, given: Tensors) -> Tensors:
    return {"evidence": timbre_evidence(weights, *given.values())}


def _embed(weights: Tensors, given: Tensors) -> Tensors:
    return {"embedding": intents.MiniLm(weights).embed(given["pieces"][None])[0]}


def _whisper_parts(size: Size) -> Iterator[Part]:
    shapes = layout.published_shapes(size) | {x: y.shape for x, y in layout.additions(size).items()}
    weights: dict[str, Tensor] = {}
    for name, shape in shapes.items():
        is_large = layout.is_large_matrix(name, shape)
        weights |= _in_bytes(name, shape) if is_large else {name: torch.zeros(shape)}
    sound: Inputs = {"spectrogram": ("frames", spectrum.BANDS), "focus": ("steps", MARKS)}
    yield Part(f"whisper-{size.name}-encode", sound, partial(_encode, size), weights)
    text: Inputs = {"embeddings": ("new", size.width), "depths": ("new",), "unseen": ("new", "all")}
    for of, axis in (("sound", "sound"), ("earlier", "old")):
        text |= dict.fromkeys(layer_names(of, size.layers), (1, size.heads, axis, HEAD_WIDTH))
    yield Part(f"whisper-{size.name}-decode", text, partial(_decode, size), weights)
    states: Inputs = {"states": ("new", size.width)}
    columns = _in_bytes("columns", (size.width, CHUNK))
    yield Part(f"whisper-{size.name}-scores", states, partial(_scores, size), columns)


def _in_bytes(name: str, shape: tuple[int, ...]) -> dict[str, Tensor]:
    matrix = torch.zeros((), dtype=torch.int8).expand(shape)
    return {name: matrix, name + SCALES: torch.zeros(shape[1])}


def _encode(size: Size, weights: Tensors, given: Tensors) -> Tensors:
    network = InEightBits(weights, size)
    sound = network.encode(given["spectrogram"][None], given["focus"][None])
    return {
        "presence": network.presence(sound[0]),
        "phonemes": network.phonemes(sound[0]).exp(),
        **_by_layer("sound", network.for_decoder(sound)),
        **_by_layer("own", [*(network.attended or {}).values()], ATTENTION),
    }


def _decode(size: Size, weights: Tensors, given: Tensors) -> Tensors:
    def pairs(of: str) -> list[tuple[Tensor, Tensor]]:
        arrays = [given[name] for name in layer_names(of, size.layers)]
        return list(zip(arrays[::2], arrays[1::2], strict=True))

    network = InEightBits(weights, size)
    tokens = given["embeddings"][None], given["depths"], given["unseen"]
    states, text = network.decode(*tokens, pairs("sound"), pairs("earlier"))
    queries = _by_layer("sound", [x[:1] for x in (network.attended or {}).values()], ATTENTION[:1])
    return {"states": states[0], **_by_layer("text", text), **queries}


def _scores(size: Size, weights: Tensors, given: Tensors) -> Tensors:
    return {"scores": InEightBits(weights, size).product("columns", given["states"])}


def _by_layer(
    of: str, layers: Sequence[Sequence[Tensor]], parts: Sequence[str] = ATTENTION[1:]
) -> Tensors:
    tensors = (tensor for layer in layers for tensor in layer)
    return dict(zip(layer_names(of, len(layers), parts), tensors, strict=True))
