"""Scenes as the shout network takes them in, with what it should say of each frame."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import pad
from torch.nn.utils.rnn import pad_sequence

from assistant.hearing.direction import bearing_of, curves_of, pointing
from assistant.hearing.network import CONTEXT_FRAMES
from assistant.hearing.spectrum import FRAME_MS, FRAME_SAMPLES, WINDOW_SAMPLES, spectrum
from scripts.training.players import Stock
from scripts.training.rooms import Random, Samples
from scripts.training.scenes import Scene, Table

SCENES_A_TABLE = 14
NOBODY = -100
"""PyTorch's mark for a frame with no label."""
_FRAME_S = FRAME_MS / 1000
_FRAMES_A_SIZE = 64
"""A GPU prepares its convolutions for each length of samples, so there should be few."""


@dataclass(frozen=True)
class Batch:
    """Some scenes at each of a few tables. "The next answer" is the one that ends soonest."""

    spectra: Tensor
    samples: Tensor
    """For each table, the spectra of every player's voice sample, end to end."""
    agreement: Tensor
    """(scenes, players, frames, curves): with the bearing of each player's sample."""
    bearings: Tensor
    """(scenes, players, lags)"""
    is_racer: Tensor

    answering: Tensor
    """For each scene and frame, as are the next five: whether each seat is, the stranger's last."""
    talking: Tensor
    edges: Tensor
    """Whether an answer starts here, and whether one ends."""
    owner: Tensor
    """Whose the next answer is."""
    weight: Tensor
    """How much that matters here: most at its end."""
    din: Tensor
    """The share of the sound that is talk or noise."""

    sample_owners: Tensor
    """(tables, frames of samples): the seat of each."""
    lessons: Tensor
    """(tables, lessons): the frames of the table's scenes in which one player answers alone."""
    lesson_owners: Tensor
    lesson_words: Tensor
    """A number for each recording, so that none is compared with itself."""
    is_new: Tensor
    """(tables, scenes, lessons): whether its recording is not in that scene."""


def batches_from(stock: Stock, tables: int, random: Random) -> Iterator[Batch]:
    while True:
        players = int(random.choice([2, 3, 4, 4, 4, 4, 6, 8]))
        yield _batch([Table(stock, players, random) for _ in range(tables)], random)


def _batch(tables: list[Table], random: Random) -> Batch:
    frames, players = 8 * int(random.integers(9, 14)), tables[0].size
    length = (frames + CONTEXT_FRAMES) * FRAME_SAMPLES
    scenes = [table.scene(length) for table in tables for _ in range(SCENES_A_TABLE)]
    samples = [
        [_whole_frames(np.hstack(x.voice_sample(y))) for y in range(players)] for x in tables
    ]
    bearings = np.array([[bearing_of(curves_of(x.T, 1)) for x in own] for own in samples])
    bearings = torch.from_numpy(pointing(bearings).repeat(SCENES_A_TABLE, axis=0))
    curves = np.stack([curves_of(_with_lead_in(scene.sound).T, 1)[-frames:] for scene in scenes])
    lead_in = np.zeros((2, CONTEXT_FRAMES * FRAME_SAMPLES), np.float32)
    counts = torch.tensor([[x.shape[1] // FRAME_SAMPLES for x in own] for own in samples])
    answering, talking, edges, owner, weight, words = _truth_of(scenes, frames, players)
    by_table = zip(answering.split(SCENES_A_TABLE), words.split(SCENES_A_TABLE), strict=True)
    places, owners, numbers, is_new = zip(*(_lessons_in(*each) for each in by_table), strict=True)
    spectra = pad_sequence([_spectra(np.hstack([lead_in, *own])[:1])[0] for own in samples], True)
    seats = [torch.arange(players).repeat_interleave(x) for x in counts]
    spare = -spectra.shape[1] % _FRAMES_A_SIZE
    return Batch(
        _spectra(np.stack([scene.sound[0] for scene in scenes])),
        pad(spectra, (0, 0, 0, spare)),
        torch.einsum("stcl,spl->sptc", torch.from_numpy(curves), bearings).half(),
        bearings,
        torch.tensor([[seat in scene.racers for seat in range(players)] for scene in scenes]),
        *(answering, talking, edges, owner, weight),
        _din_in(np.array([scene.unmixed for scene in scenes]))[:, -frames:],
        pad(pad_sequence(seats, True, NOBODY), (0, spare), value=NOBODY),
        pad_sequence(places, True),
        pad_sequence(owners, True, NOBODY),
        pad_sequence(numbers, True),
        pad_sequence(is_new, True).mT,
    )


def _lessons_in(answering: Tensor, words: Tensor) -> tuple[Tensor, ...]:
    is_alone = (answering.sum(1) == 1) & (answering[:, -1] == 0)
    is_new = (words[:, :, None] != words[is_alone]).all(1)
    places = is_alone.flatten().nonzero()[:, 0]
    return places, answering.argmax(1)[is_alone], words[is_alone], is_new.T


def _whole_frames(sound: Samples) -> Samples:
    return sound[:, : sound.shape[1] // FRAME_SAMPLES * FRAME_SAMPLES]


def _with_lead_in(sounds: Samples) -> Samples:
    """Silence in front, so that frame n of the spectrum ends where the nth 20 ms do."""
    return np.pad(sounds, ((0, 0), (WINDOW_SAMPLES - FRAME_SAMPLES, 0)))


def _spectra(sounds: Samples) -> Tensor:
    return torch.from_numpy(spectrum(_with_lead_in(sounds), 1)).half()


def _din_in(unmixed: Samples) -> Tensor:
    """Loud bands count for more, though not by their power, or the lowest would decide."""
    answers, din = (torch.exp(3 * _spectra(x).float()) for x in unmixed.swapaxes(0, 1))
    weights = (answers + din).sqrt()
    return (weights * din / (answers + din)).sum(-1) / weights.sum(-1)


def _truth_of(scenes: list[Scene], frames: int, players: int) -> list[Tensor]:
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
    return [*map(torch.from_numpy, (answering, talking, edges.clip(0, 1), owner, weight, word))]
