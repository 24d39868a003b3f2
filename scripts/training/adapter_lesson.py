"""What the adapter is taught: to spell the words in focus, and to name their phonemes.

It also learns to say that there are none, and to mark where they lie and whether they are talk.
"""

from collections.abc import Iterable, Mapping, Sequence

import torch
from torch import Tensor
from torch.nn import functional

from assistant.hearing.engines.whisper.checkpoint import EMBEDDINGS
from assistant.hearing.engines.whisper.token_table import OTHERS
from assistant.hearing.engines.whisper.tokens import (
    FULL_STOP,
    SPACE,
    Numbering,
    as_written,
    spell,
)
from assistant.words import load_lexicon
from scripts.training.adapter_batches import NOBODY, Batch
from scripts.training.pupil import Pupil
from scripts.training.utterances import STOPS

WEIGHTS = {
    "spelling": 1.0,
    "speech": 1.0,
    "presence": 4.0,
    "talk": 1.0,
    "phonemes": 0.25,
}
"""Of each loss."""
_ANY_ENDING = 0


class Speller:
    """Only the tokens of training words compete, so that no other is taught to be unlikely."""

    def __init__(
        self, pupil: Pupil, tokens: Mapping[str, int], numbering: Numbering, words: Iterable[str]
    ) -> None:
        self._pupil, self._numbering, self._vocabulary = pupil, numbering, tokens
        self._spelt = {word: spell(_written(word), tokens) for word in words}
        self._spelt |= {stop: (tokens[stop],) for stop in STOPS}
        taught = {token for spelt in self._spelt.values() for token in spelt}
        taught |= {token for piece, token in tokens.items() if OTHERS.fullmatch(piece)}
        self.rivals = [*numbering.word_endings, *sorted(taught - {*numbering.word_endings})]
        self._columns = pupil.weights[EMBEDDINGS][self.rivals].T.contiguous()
        self._column = {token: column for column, token in enumerate(self.rivals, 1)}
        starts = {x for piece, x in tokens.items() if piece[:1] == SPACE and piece.isalpha()}
        self._is_no_start = self._tensor([[token not in starts for token in self.rivals]])

    def losses(self, sound: Tensor, unheard: Tensor, batch: Batch) -> tuple[Tensor, Tensor, Tensor]:
        """For which words they are, and for whether there are any; and the share spelt right."""
        numbering, endings = self._numbering, len(self._numbering.word_endings)
        prompts = [[*self._earlier(sample), *numbering.prompt] for sample in batch.samples]
        texts = [self._tokens(text) for text in batch.texts]
        # Where it is not known how a text ends, any ending will do.
        is_open = [not text or text[-1] not in STOPS for text in batch.texts]
        whole = zip(prompts, texts, is_open, strict=True)
        read = self._tensor([[*a, *b, *[FULL_STOP] * c] for a, b, c in whole], numbering.end)
        with self._pupil.roughly():
            states = self._pupil.read(read, sound, unheard)
        steps = range(max(map(len, texts)) + 2)
        places = self._tensor([[len(prompt) - 1 + step for step in steps] for prompt in prompts])
        states = states.take_along_dim(places.clamp(max=read.shape[1] - 1)[..., None], 1)
        scores = states.contiguous() @ self._columns
        firsts = scores[:, 0].masked_fill(self._is_no_start, -torch.inf)
        odds = firsts.logsumexp(-1) - scores[:, 0, endings - 1]
        # Whether there is any word is a loss of its own, so the first token does not pay for it.
        chances = scores.log_softmax(-1)
        chances = torch.cat([chances[..., :endings].logsumexp(-1, keepdim=True), chances], -1)
        given_speech = functional.logsigmoid(odds)
        column = self._column.__getitem__
        rows = [
            [*map(column, text), *[_ANY_ENDING] * ends_anyhow, column(numbering.end)] * bool(text)
            for text, ends_anyhow in zip(texts, is_open, strict=True)
        ]
        wanted = self._tensor(rows, NOBODY, chances.shape[1])
        misfits = functional.nll_loss(chances.flatten(0, 1), wanted.flatten(), reduction="none")
        is_taught = wanted[:, 0] != NOBODY
        spelling = misfits.view_as(wanted).sum(1) + given_speech * is_taught
        is_right = ((chances[..., 1:].argmax(-1) + 1 == wanted) | (wanted <= _ANY_ENDING)).all(1)
        right = (is_right & is_taught).sum() / is_taught.sum()
        return spelling.mean(), _binary_loss(odds, batch.is_speech).mean(), right

    def _earlier(self, sample: str) -> list[int]:
        return [self._numbering.earlier_text, *spell(sample, self._vocabulary)] if sample else []

    def _tokens(self, words: Sequence[str]) -> list[int]:
        return [token for word in words for token in self._spelt[word]]

    def _tensor(self, rows: Sequence[Sequence[int]], filler: int = 0, width: int = 0) -> Tensor:
        width = width or max(map(len, rows))
        filled = torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows])
        return filled.to(self._pupil.device, non_blocking=True)


class Lesson:
    def __init__(self, pupil: Pupil, speller: Speller) -> None:
        self._pupil, self._speller = pupil, speller

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        """Each of those in `WEIGHTS`, for one excerpt, and the share that were spelt right."""
        pupil, unheard = self._pupil, torch.where(batch.is_heard, 0, -torch.inf)
        with pupil.roughly():
            sound = pupil.encode(batch.spectrograms, batch.focus, unheard).float()
        present, talking = pupil.presence(sound).unbind(-1)
        during = batch.focus[..., 1]
        talk = _binary_loss((talking * during).sum(1) / during.sum(1), batch.is_talk)
        presence = _binary_loss(present, batch.presence) * batch.is_heard
        spelling, speech, right = self._speller.losses(sound, unheard, batch)
        return {
            "spelling": spelling,
            "speech": speech,
            "presence": presence.sum() / batch.is_heard.sum(),
            "talk": (talk * batch.is_judged).mean(),
            "phonemes": _phonemes_loss(pupil.phonemes(sound), batch),
            "spelt right": right,
        }


def total(losses: Mapping[str, Tensor]) -> Tensor:
    return torch.stack([losses[x] * weight for x, weight in WEIGHTS.items()]).sum()


def _written(word: str) -> str:
    if word.startswith("i'"):
        return word.capitalize()
    return as_written(word, load_lexicon().kind(word)) if word.islower() else word


def _binary_loss(log_odds: Tensor, wanted: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(log_odds, wanted.float(), reduction="none")


def _phonemes_loss(chances: Tensor, batch: Batch) -> Tensor:
    wanted = torch.tensor([phoneme for sound in batch.sounds for phoneme in sound])
    lengths = torch.tensor(batch.steps), torch.tensor([len(sound) for sound in batch.sounds])
    losses = functional.ctc_loss(
        chances.transpose(0, 1), wanted, *lengths, reduction="none", zero_infinity=True
    )
    return (losses * (lengths[1] > 0).to(losses.device)).mean()
