"""Excerpts as Whisper takes them in, with what it should say of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

import numpy as np
import torch
from torch import Tensor

from assistant.hearing.engines.whisper.focus import STEP_MS, focus_marks
from assistant.hearing.engines.whisper.phonemes import COLUMNS
from assistant.hearing.engines.whisper.spectrum import BANDS, frames_for, spectrogram
from assistant.hearing.spectrum import Floats
from assistant.listening.meaning.sounds import phonemes_of
from scripts.training import rooms
from scripts.training.excerpts import Excerpt, Excerpts
from scripts.training.phrase_excerpts import PhraseExcerpts
from scripts.training.rooms import Random
from scripts.training.utterances import STOPS

NOBODY = -100
"""PyTorch's mark for a row with no label."""
_FRAMES_A_SIZE = 4
"""PyTorch prepares code for each size of batch, so there should be few."""
_BATCHES_A_DRAW = 8
_HISS_DB = -36
"""Under a clear word. Nothing has been taught on true silence."""


@dataclass(frozen=True)
class Batch:
    """A row for each excerpt."""

    steps: list[int]
    texts: list[tuple[str, ...]]
    samples: list[str]
    sounds: list[list[int]]
    """The phonemes of each text, if they are known."""
    spectrograms: Tensor
    focus: Tensor
    presence: Tensor
    is_heard: Tensor
    """For each step: the rest only fill the batch out."""
    is_speech: Tensor
    is_talk: Tensor
    is_judged: Tensor
    """Whether it is plainly an answer or plainly talk, which a phrase is not."""
    clear_spectrograms: Tensor
    """Of the answer alone, with no room. They are blank unless it `is_clear`."""
    true_focus: Tensor
    is_clear: Tensor


def batches_from(excerpts: Excerpts | PhraseExcerpts, size: int, random: Random) -> Iterator[Batch]:
    """Many excerpts are drawn at once, so that a batch's can be of about one length."""
    stream = excerpts.drawn(random)
    while True:
        ranked = sorted(islice(stream, size * _BATCHES_A_DRAW), key=lambda each: len(each.sound))
        for at in random.permutation(_BATCHES_A_DRAW) * size:
            yield batch_of(ranked[at : at + size], random)


def batch_of(excerpts: Sequence[Excerpt], random: Random) -> Batch:
    frames = frames_for(max(len(excerpt.sound) for excerpt in excerpts))
    frames += -frames % _FRAMES_A_SIZE
    rows = zip(*(_rows_of(excerpt, frames, random) for excerpt in excerpts), strict=True)
    spectrograms, focus, presence, is_heard = (torch.from_numpy(np.stack(part)) for part in rows)
    clear = zip(*(_clear_rows_of(excerpt, frames, random) for excerpt in excerpts), strict=True)
    clear_spectrograms, true_focus, is_clear = (torch.from_numpy(np.stack(x)) for x in clear)
    return Batch(
        [(frames_for(len(excerpt.sound)) + 1) // 2 for excerpt in excerpts],
        [excerpt.words for excerpt in excerpts],
        [excerpt.sample for excerpt in excerpts],
        [_phonemes(excerpt.words) for excerpt in excerpts],
        *(spectrograms, focus, presence, is_heard),
        is_speech=torch.tensor([bool(x.speech) for x in excerpts]),
        is_talk=torch.tensor([bool(x.speech and not x.speech.is_answer) for x in excerpts]),
        is_judged=torch.tensor([not x.sample for x in excerpts]),
        clear_spectrograms=clear_spectrograms,
        true_focus=true_focus,
        is_clear=is_clear,
    )


def _phonemes(words: Sequence[str]) -> list[int]:
    ways = [phonemes_of(word.lower()) for word in words if word not in STOPS]
    return [COLUMNS[phoneme] for own in ways for phoneme in own[0]] if all(ways) else []


def _rows_of(excerpt: Excerpt, frames: int, random: Random) -> tuple[np.ndarray, ...]:
    """The excerpt's spectrogram, focus, presence and `is_heard`."""
    bands = spectrogram(excerpt.sound, frames_for(len(excerpt.sound)))
    if random.random() < 0.5:
        bands = _warped(bands, random)
    if random.random() < 0.25:
        hidden = bands[:, random.integers(BANDS) :][:, : random.integers(2, 10)]
        hidden[:] = hidden.mean()
    focus = focus_marks(frames, *(1000 * x for x in excerpt.focus_s))
    times_s = (np.arange(len(focus)) + 0.5) * STEP_MS / 1000
    is_heard = np.arange(len(focus)) < (len(bands) + 1) // 2
    start_s, end_s = (excerpt.speech.start_s, excerpt.speech.end_s) if excerpt.speech else (0, 0)
    presence = (start_s < times_s) & (times_s < end_s)
    return np.pad(bands, ((0, frames - len(bands)), (0, 0))), focus, presence, is_heard


def _clear_rows_of(excerpt: Excerpt, frames: int, random: Random) -> tuple[np.ndarray, ...]:
    """Its clear spectrogram, true focus and `is_clear`. Only a word that is taught has them."""
    speech, bands = excerpt.speech, np.zeros((frames, BANDS), np.float32)
    if not (speech and speech.is_answer and excerpt.words) or excerpt.sample:
        return bands, focus_marks(frames, 0, 0), np.array(False)
    sound = rooms.at_level(rooms.hum(len(excerpt.sound), random), rooms.gain(_HISS_DB))
    rooms.add(sound, rooms.at_level(speech.dry, 1), speech.sound_at_s)
    bands[: frames_for(len(sound))] = spectrogram(sound, frames_for(len(sound)))
    return bands, focus_marks(frames, 1000 * speech.start_s, 1000 * speech.end_s), np.array(True)


def _warped(rows: Floats, random: Random) -> Floats:
    """Bend the frequency axis a little, and differently as time goes by, as another accent does."""
    frames = len(rows)
    across = np.sin(np.outer([1, 2, 3], np.linspace(0, np.pi, BANDS)))
    phases = np.linspace(0, frames / 12, frames)[:, None] + random.uniform(0, 7, 3)
    shifts = np.sin(phases) * random.normal(0, 0.7, 3) @ across
    bands = (np.arange(BANDS) + shifts).clip(0, BANDS - 1)
    below = np.minimum(bands.astype(int), BANDS - 2)
    low, high = (np.take_along_axis(rows, below + step, 1) for step in (0, 1))
    return np.asarray(low + (high - low) * (bands - below), np.float32)
