"""How well Whisper spells some known texts, by their labels or beside a teacher."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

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
from scripts.training.adapter_batches import NOBODY
from scripts.training.pupil import Pupil
from scripts.training.utterances import STOPS

LABELS_SHARE = 0.2
"""Of the loss, where there is a teacher."""
_DISTRUST = 0.3
"""Of a label, for each nat by which it surprises the teacher. Many words are badly cut or said."""
_ANY_ENDING = 0


@dataclass(frozen=True)
class Spelling:
    """A row for each text."""

    chances: Tensor
    """The log chance of each token that competes, at each place."""
    is_wanted: Tensor
    """For each place: the rest only fill the batch out."""
    losses: Tensor
    speech_odds: Tensor
    """The log odds that there is any word."""
    is_right: Tensor

    @property
    def share_right(self) -> Tensor:
        return self.is_right.sum() / self.is_wanted[:, 0].sum()

    def losses_beside(self, teachers: "Spelling", rows: Tensor) -> Tensor:
        """The teacher has spelt the `rows` that are true, and its chances largely replace labels.

        A label asks for certainty about a word that may be unclear, which only learning the
        recording by heart can give. The teacher's chances also tell which words sound alike.
        """
        own = self.chances[rows, : teachers.chances.shape[1]]
        apart = functional.kl_div(own, teachers.chances, reduction="none", log_target=True)
        soft = (apart.sum(-1) * teachers.is_wanted).sum(1)
        hard = self.losses[rows] * (-_DISTRUST * teachers.losses).exp()
        return self.losses.masked_scatter(rows, torch.lerp(soft, hard, LABELS_SHARE))


class Speller:
    """Only the tokens of training words compete, so that no other is taught to be unlikely."""

    def __init__(
        self, pupil: Pupil, tokens: Mapping[str, int], numbering: Numbering, words: Iterable[str]
    ) -> None:
        self._numbering, self._vocabulary, self._device = numbering, tokens, pupil.device
        self._spelt = {word: spell(_written(word), tokens) for word in words}
        self._spelt |= {stop: (tokens[stop],) for stop in STOPS}
        taught = {token for spelt in self._spelt.values() for token in spelt}
        taught |= {token for piece, token in tokens.items() if OTHERS.fullmatch(piece)}
        rivals = [*numbering.word_endings, *sorted(taught - {*numbering.word_endings})]
        self._columns = pupil.weights[EMBEDDINGS][rivals].T.contiguous()
        self._column = {token: column for column, token in enumerate(rivals, 1)}
        starts = {x for piece, x in tokens.items() if piece[:1] == SPACE and piece.isalpha()}
        self._is_no_start = self._tensor([[token not in starts for token in rivals]])

    def spelling(
        self,
        model: Pupil,
        sound: Tensor,
        unheard: Tensor,
        said: Sequence[Sequence[str]],
        samples: Sequence[str],
    ) -> Spelling:
        """Of the words that were `said`, each after its sample of earlier text."""
        numbering, endings = self._numbering, len(self._numbering.word_endings)
        prompts = [[*self._earlier(sample), *numbering.prompt] for sample in samples]
        texts = [self._tokens(text) for text in said]
        # Where it is not known how a text ends, any ending will do.
        is_open = [not text or text[-1] not in STOPS for text in said]
        whole = zip(prompts, texts, is_open, strict=True)
        read = self._tensor([[*a, *b, *[FULL_STOP] * c] for a, b, c in whole], numbering.end)
        with model.roughly():
            states = model.read(read, sound, unheard)
        steps = range(max(map(len, texts)) + 2)
        places = self._tensor([[len(prompt) - 1 + step for step in steps] for prompt in prompts])
        states = states.take_along_dim(places.clamp(max=read.shape[1] - 1)[..., None], 1)
        scores = states.contiguous() @ self._columns
        firsts = scores[:, 0].masked_fill(self._is_no_start, -torch.inf)
        odds = firsts.logsumexp(-1) - scores[:, 0, endings - 1]
        chances = scores.log_softmax(-1)
        pooled = torch.cat([chances[..., :endings].logsumexp(-1, keepdim=True), chances], -1)
        column = self._column.__getitem__
        rows = [
            [*map(column, text), *[_ANY_ENDING] * ends_anyhow, column(numbering.end)] * bool(text)
            for text, ends_anyhow in zip(texts, is_open, strict=True)
        ]
        wanted = self._tensor(rows, NOBODY, chances.shape[1])
        misfits = functional.nll_loss(pooled.flatten(0, 1), wanted.flatten(), reduction="none")
        is_taught = wanted[:, 0] != NOBODY
        # Whether there is any word is a loss of its own, so the first token does not pay for it.
        losses = misfits.view_as(wanted).sum(1) + functional.logsigmoid(odds) * is_taught
        is_right = ((chances.argmax(-1) + 1 == wanted) | (wanted <= _ANY_ENDING)).all(1)
        return Spelling(chances, wanted != NOBODY, losses, odds, is_right & is_taught)

    def _earlier(self, sample: str) -> list[int]:
        return [self._numbering.earlier_text, *spell(sample, self._vocabulary)] if sample else []

    def _tokens(self, words: Sequence[str]) -> list[int]:
        return [token for word in words for token in self._spelt[word]]

    def _tensor(self, rows: Sequence[Sequence[int]], filler: int = 0, width: int = 0) -> Tensor:
        width = width or max(map(len, rows))
        filled = torch.tensor([[*row, *[filler] * (width - len(row))] for row in rows])
        return filled.to(self._device, non_blocking=True)


def _written(word: str) -> str:
    if word.startswith("i'"):
        return word.capitalize()
    return as_written(word, load_lexicon().kind(word)) if word.islower() else word
