"""What the adapter is taught: to spell the words in focus, and to name their phonemes.

It also learns to say that there are none, and to mark where they lie and whether they are talk.
"""

from collections.abc import Mapping
from itertools import compress

import torch
from torch import Tensor
from torch.nn import functional

from scripts.training.adapter_batches import Batch
from scripts.training.pupil import Pupil
from scripts.training.spelling import Speller, Spelling

WEIGHTS = {
    "spelling": 1.0,
    "speech": 1.0,
    "presence": 4.0,
    "talk": 1.0,
    "phonemes": 0.25,
}
"""Of each loss."""
_WITH_A_TEACHER = WEIGHTS | {"phonemes": 0.1}
"""Phonemes still go by labels, and would outweigh the teacher."""


class Lesson:
    def __init__(self, pupil: Pupil, speller: Speller, teacher: Pupil | None = None) -> None:
        """A `teacher` hears each answer alone and with no room, and is never changed."""
        self._pupil, self._speller, self._teacher = pupil, speller, teacher

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        """Each of those in `WEIGHTS`, for one excerpt, and the share that were spelt right."""
        pupil, unheard = self._pupil, torch.where(batch.is_heard, 0, -torch.inf)
        with pupil.roughly():
            sound = pupil.encode(batch.spectrograms, batch.focus, unheard).float()
        present, talking = pupil.presence(sound).unbind(-1)
        during = batch.focus[..., 1]
        talk = _binary_loss((talking * during).sum(1) / during.sum(1), batch.is_talk)
        presence = _binary_loss(present, batch.presence) * batch.is_heard
        spelt = self._speller.spelling(pupil, sound, unheard, batch.texts, batch.samples)
        teachers = self._teachers_spelling(batch, unheard)
        spelling = spelt.losses_beside(teachers, batch.is_clear) if teachers else spelt.losses
        return {
            "spelling": spelling.mean(),
            "speech": _binary_loss(spelt.speech_odds, batch.is_speech).mean(),
            "presence": presence.sum() / batch.is_heard.sum(),
            "talk": (talk * batch.is_judged).mean(),
            "phonemes": _phonemes_loss(pupil.phonemes(sound), batch),
            "spelt right": spelt.share_right,
        }

    def total(self, losses: Mapping[str, Tensor]) -> Tensor:
        weights = _WITH_A_TEACHER if self._teacher else WEIGHTS
        return torch.stack([losses[x] * weight for x, weight in weights.items()]).sum()

    def _teachers_spelling(self, batch: Batch, unheard: Tensor) -> Spelling | None:
        teacher, rows = self._teacher, batch.is_clear
        if not (teacher and rows.any()):
            return None
        texts, unheard = [*compress(batch.texts, rows.tolist())], unheard[rows]
        with torch.no_grad():
            with teacher.roughly():
                sound = teacher.encode(
                    batch.clear_spectrograms[rows], batch.true_focus[rows], unheard
                )
            return self._speller.spelling(teacher, sound.float(), unheard, texts, [""] * len(texts))


def _binary_loss(log_odds: Tensor, wanted: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(log_odds, wanted.float(), reduction="none")


def _phonemes_loss(chances: Tensor, batch: Batch) -> Tensor:
    wanted = torch.tensor([phoneme for sound in batch.sounds for phoneme in sound])
    lengths = torch.tensor(batch.steps), torch.tensor([len(sound) for sound in batch.sounds])
    losses = functional.ctc_loss(
        chances.transpose(0, 1), wanted, *lengths, reduction="none", zero_infinity=True
    )
    return (losses * (lengths[1] > 0).to(losses.device)).mean()
