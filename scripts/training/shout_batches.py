"""Scenes as the shout network takes them in, with what it should say of each frame."""

from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from assistant.hearing.direction import bearing_of, curves_of, pointing
from assistant.hearing.network import CONTEXT_FRAMES
from assistant.hearing.spectrum import FRAME_MS, FRAME_SAMPLES, WINDOW_SAMPLES, spectrum
from scripts.training.rooms import Random, Samples
from scripts.training.scenes import Scene, Stock, Table

TABLES, SCENES_A_TABLE = 2, 11
NOBODY = -100
"""PyTorch's mark for a frame with no label."""
_FRAME_S = FRAME_MS / 1000


@dataclass(frozen=True)
class Truth:
    """For each scene and frame. "The next answer" is the one under way that ends soonest."""

    answering: Tensor
    """Whether each seat is, the stranger's last."""
    talking: Tensor
    edges: Tensor
    """Whether an answer starts here, and whether one ends."""
    owner: Tensor
    """Whose the next answer is."""
    weight: Tensor
    """How much that matters here: most at its end."""
    word: Tensor
    """A number for each recording, so that none is compared with itself."""


@dataclass(frozen=True)
class Batch:
    """Some scenes at each of a few tables."""

    spectra: Tensor
    samples: Tensor
    """The spectra of every player's voice sample, end to end."""
    sample_frames: list[int]
    agreement: Tensor
    """(scenes, players, frames, curves): with the bearing of each player's sample."""
    bearings: Tensor
    """(scenes, players, lags)"""
    is_racer: Tensor
    truth: Truth


def make_batch(stock: Stock, random: Random) -> Batch:
    frames, players = int(random.integers(70, 112)), int(random.choice([2, 3, 4, 4, 4, 4, 6]))
    tables = [Table(stock, players, random) for _ in range(TABLES)]
    length = (frames + CONTEXT_FRAMES) * FRAME_SAMPLES
    scenes = [table.scene(length) for table in tables for _ in range(SCENES_A_TABLE)]
    samples = [np.hstack(table.voice_sample(seat)) for table in tables for seat in range(players)]
    samples = [x[:, : x.shape[1] // FRAME_SAMPLES * FRAME_SAMPLES] for x in samples]
    bearings = np.stack([bearing_of(curves_of(sample.T, 1)) for sample in samples])
    bearings = pointing(bearings).reshape(TABLES, players, -1).repeat(SCENES_A_TABLE, axis=0)
    curves = np.stack([curves_of(_with_lead_in(scene.sound).T, 1)[-frames:] for scene in scenes])
    lead_in = np.zeros(CONTEXT_FRAMES * FRAME_SAMPLES, np.float32)
    return Batch(
        _spectra(np.stack([scene.sound[0] for scene in scenes])),
        _spectra(np.concatenate([lead_in, *(sample[0] for sample in samples)])[None]),
        [sample.shape[1] // FRAME_SAMPLES for sample in samples],
        torch.einsum("stcl,spl->sptc", torch.from_numpy(curves), torch.from_numpy(bearings)).half(),
        torch.from_numpy(bearings),
        torch.tensor([[seat in scene.racers for seat in range(players)] for scene in scenes]),
        _truth_of(scenes, frames, players),
    )


def _with_lead_in(sounds: Samples) -> Samples:
    """Silence in front, so that frame n of the spectrum ends where the nth 20 ms do."""
    return np.pad(sounds, ((0, 0), (WINDOW_SAMPLES - FRAME_SAMPLES, 0)))


def _spectra(sounds: Samples) -> Tensor:
    return torch.from_numpy(spectrum(_with_lead_in(sounds), 1)).half()


def _truth_of(scenes: list[Scene], frames: int, players: int) -> Truth:
    shape = (len(scenes), frames)
    answering = np.zeros((len(scenes), players + 1, frames), np.float32)
    talking, weight = np.zeros((2, *shape), np.float32)
    edges, owner, word = (
        np.zeros((*shape, 2), np.float32),
        np.full(shape, NOBODY),
        np.full(shape, -1),
    )
    words: dict[object, int] = {}
    for row, scene in enumerate(scenes):
        for speech in reversed(scene.speech):
            start, end = (
                round(x / _FRAME_S) - CONTEXT_FRAMES for x in (speech.start_s, speech.end_s)
            )
            span = slice(max(start, 0), max(end, 0))
            if not speech.is_answer:
                talking[row, span] = 1
                continue
            answering[row, speech.seat, span] = 1
            word[row, span] = words.setdefault(speech.said, len(words))
            for side, edge in enumerate((start, end)):
                edges[row, :, side] += np.maximum(2 - abs(np.arange(frames) - edge), 0) / 4
            owner[row, span] = speech.seat if speech.seat < players else NOBODY
            weight[row, span] = 0.25
            weight[row, max(end - 6, span.start) : span.stop] = 1
    return Truth(
        *map(torch.from_numpy, (answering, talking, edges.clip(0, 1), owner, weight, word))
    )
