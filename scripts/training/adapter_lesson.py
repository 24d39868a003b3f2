"""What the adapter is taught: to spell the words in focus, and to name their phones.

It also learns to say that there are none, and to mark where they lie and whether they are talk.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from assistant.hearing.engines.whisper.focus import STEP_MS, focus_marks
from assistant.hearing.engines.whisper.phones import COLUMNS
from assistant.hearing.engines.whisper.spectrum import BANDS, Floats, frames_for, spectrogram
from assistant.hearing.engines.whisper.tokens import SPACE, Numbering, as_written, spell
from assistant.words import load_lexicon
from scripts.training.adapted_whisper import Whisper
from scripts.training.excerpts import LEAD_IN_S, Excerpt
from scripts.training.rooms import RATE_HZ, Random

WEIGHTS = {
    "spelling": 1.0,
    "speech": 1.0,
    "presence": 3.0,
    "talk": 1.0,
    "phones": 0.25,
}
"""Of each loss."""
_FRAMES_A_SIZE = 4
"""PyTorch prepares code for each size of batch, so there should be few."""
_UNTAUGHT = -100


@dataclass(frozen=True)
class Batch:
    excerpts: Sequence[Excerpt]
    spectrograms: Tensor
    focus: Tensor
    presence: Tensor

    @classmethod
    def of(cls, excerpts: Sequence[Excerpt], random: Random) -> "Batch":
        frames = frames_for(max(len(excerpt.sound) for excerpt in excerpts))
        frames += -frames % _FRAMES_A_SIZE
        rows = [_rows_of(excerpt, frames, random) for excerpt in excerpts]
        return cls(excerpts, *(torch.from_numpy(np.stack(x)) for x in zip(*rows, strict=True)))


class Speller:
    """Only the tokens of training words compete, so that no other is taught to be unlikely."""

    def __init__(
        self, model: Whisper, tokens: Mapping[str, int], numbering: Numbering, words: Iterable[str]
    ) -> None:
        self._model, self._numbering, kind = model, numbering, load_lexicon().kind
        self._spelt = {word: spell(as_written(word, kind(word)), tokens) for word in words}
        taught = sorted({token for spelt in self._spelt.values() for token in spelt})
        starts = {token for piece, token in tokens.items() if piece.startswith(SPACE)}
        rivals = [*numbering.word_endings, *taught]
        self._columns = model.weights["decoder.embed_tokens.weight"][rivals].T.contiguous()
        self._column = {token: column for column, token in enumerate(taught, 1)}
        self._is_no_start = torch.tensor([token not in starts for token in taught])

    def losses(self, sound: Tensor, excerpts: Sequence[Excerpt]) -> tuple[Tensor, Tensor]:
        """For which words they are, and for whether there are any."""
        prompt, endings = self._numbering.prompt, len(self._numbering.word_endings)
        texts = [[token for word in x.words for token in self._spelt[word]] for x in excerpts]
        read = pad_sequence([torch.tensor([*prompt, *x]) for x in texts], True, self._numbering.end)
        scores = self._model.decode(read, sound)[:, len(prompt) - 1 :] @ self._columns
        firsts = scores[:, 0, endings:].masked_fill(self._is_no_start, -torch.inf)
        # Any of the endings will do to end a text, so they become the first column.
        ending = scores[:, 1:, :endings].logsumexp(-1, keepdim=True)
        sequels = torch.cat([ending, scores[:, 1:, endings:]], -1)
        rows = [[*map(self._column.__getitem__, x), 0] if x else [_UNTAUGHT] for x in texts]
        wanted = pad_sequence([*map(torch.tensor, rows)], True, _UNTAUGHT)
        is_speech = wanted[:, 0] != _UNTAUGHT
        misfit = functional.cross_entropy
        spelling = misfit(firsts[is_speech], wanted[is_speech, 0] - 1, reduction="sum")
        spelling += misfit(sequels.flatten(0, 1), wanted[:, 1:].flatten(), reduction="sum")
        odds = firsts.logsumexp(-1) - scores[:, 0, endings - 1]
        return spelling, _binary_loss(odds, is_speech.float()).sum()


class Lesson:
    def __init__(self, pupil: Whisper, speller: Speller) -> None:
        self._pupil, self._speller = pupil, speller

    def losses(self, batch: Batch) -> Tensor:
        """Each of those in `WEIGHTS`, summed over the batch."""
        sound = self._pupil.encode(batch.spectrograms, batch.focus)
        present, talking = self._pupil.presence(sound).unbind(-1)
        during = batch.focus[..., 1]
        is_talk = [bool(x.speech and not x.speech.is_answer) for x in batch.excerpts]
        talk_odds = (talking * during).sum(1) / during.sum(1)
        return torch.stack(
            [
                *self._speller.losses(sound, batch.excerpts),
                _binary_loss(present, batch.presence).mean(1).sum(),
                _binary_loss(talk_odds, torch.tensor(is_talk).float()).sum(),
                _phones_loss(self._pupil.phones(sound), batch.excerpts),
            ]
        )


def _binary_loss(log_odds: Tensor, wanted: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(log_odds, wanted, reduction="none")


def _phones_loss(chances: Tensor, excerpts: Sequence[Excerpt]) -> Tensor:
    sounds = {
        row: torch.tensor([COLUMNS[phone] for word in ways for phone in word[0]])
        for row, excerpt in enumerate(excerpts)
        if (ways := [*map(load_lexicon().sounds, excerpt.words)]) and all(ways)
    }
    if not sounds:
        return torch.zeros(())
    lengths = (chances.shape[1],) * len(sounds), tuple(map(len, sounds.values()))
    steps, wanted = chances[list(sounds)].transpose(0, 1), torch.cat(list(sounds.values()))
    return functional.ctc_loss(steps, wanted, *lengths, reduction="sum", zero_infinity=True)


def _rows_of(excerpt: Excerpt, frames: int, random: Random) -> tuple[Floats, ...]:
    """The excerpt's part of each of a batch's tensors."""
    bands = spectrogram(excerpt.sound, frames)
    if random.random() < 0.5:
        bands = _warped(bands, random)
    focus = focus_marks(frames, 1000 * LEAD_IN_S, 1000 * excerpt.focus_end_s)
    presence = np.zeros(len(focus), np.float32)
    if speech := excerpt.speech:
        times_s = (np.arange(len(focus)) + 0.5) * STEP_MS / 1000
        end_s = min(speech.end_s, len(excerpt.sound) / RATE_HZ)
        presence[(speech.start_s < times_s) & (times_s < end_s)] = 1
    return bands, focus, presence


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
