"""What the adapter is taught: to hear the shout in focus as stock Whisper hears it dry and alone.

That needs no spelling, so real voices can teach it. Spelling the word, saying that there is none,
marking where it lies and naming its phones are taught besides.
"""

import re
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
from assistant.hearing.engines.whisper.tokens import MULTILINGUAL, SPACE, as_written, spell
from assistant.words import load_lexicon
from scripts.training.adapted_whisper import Whisper
from scripts.training.rooms import Random
from scripts.training.utterances import LEAD_IN_S, Example

END, PROMPT, WORD_ENDINGS = MULTILINGUAL.end, MULTILINGUAL.prompt, MULTILINGUAL.word_endings
WEIGHTS = {
    "likeness": 2.0,
    "opinion": 1.0,
    "spelling": 0.6,
    "speech": 1.0,
    "presence": 3.0,
    "phones": 0.25,
}
"""Of each loss. Likeness is to the teacher's encoding, and opinion to its chances for tokens."""
TEMPERATURE = 2.0
_FRAMES_A_SIZE = 4
"""PyTorch prepares code for each size of batch, so there should be few."""
_BESIDE_THE_WORD = 0.15
"""How much it matters that the steps before and after the word are heard as silence."""

Spelt = tuple[int, ...]


@dataclass(frozen=True)
class Batch:
    examples: Sequence[Example]
    spectrograms: Tensor
    dry_spectrograms: Tensor
    focus: Tensor
    presence: Tensor

    @classmethod
    def of(cls, examples: Sequence[Example], random: Random) -> "Batch":
        frames = frames_for(max(len(example.sound) for example in examples))
        frames += -frames % _FRAMES_A_SIZE
        rows = [_rows_of(example, frames, random) for example in examples]
        return cls(examples, *(torch.from_numpy(np.stack(x)) for x in zip(*rows, strict=True)))


class Lesson:
    def __init__(
        self, pupil: Whisper, teacher: Whisper, tokens: Mapping[str, int], words: Iterable[str]
    ) -> None:
        self._pupil, self._teacher = pupil, teacher
        kind, embeddings = load_lexicon().kind, pupil.weights["decoder.embed_tokens.weight"]
        self._spelt = {word: spell(as_written(word, kind(word)), tokens) for word in words}
        # In spelling, only tokens of training words compete, so no other is taught to be unlikely.
        starts = [END, *sorted({spelt[0] for spelt in self._spelt.values()})]
        sequels = [*WORD_ENDINGS, *sorted({t for ts in self._spelt.values() for t in ts[1:]})]
        self._starts, self._sequels = embeddings[starts].T, embeddings[sequels].T
        self._start_row = {token: row for row, token in enumerate(starts)}
        self._sequel_row = {token: row for row, token in enumerate(sequels)}
        self._all_starts, self._all_sequels = (
            embeddings[[*endings, *(t for text, t in tokens.items() if re.fullmatch(form, text))]].T
            for endings, form in (((), f"{SPACE}[a-z]+"), (WORD_ENDINGS, "[a-z]+"))
        )

    def losses(self, batch: Batch) -> Tensor:
        """Each of those in `WEIGHTS`, summed over the batch."""
        shouts = [example.shout for example in batch.examples]
        words = [self._spelt[x.spelling] if x and x.spelling else () for x in shouts]
        texts = pad_sequence([torch.tensor([*PROMPT, *tokens]) for tokens in words], True, END)
        sound = self._pupil.encode(batch.spectrograms, batch.focus)
        states = self._pupil.decode(texts, sound)[:, len(PROMPT) - 1 :]
        with torch.no_grad():
            dry_sound = self._teacher.encode(batch.dry_spectrograms)
            dry_states = self._teacher.decode(texts, dry_sound)[:, len(PROMPT) - 1 :]
        is_speech = torch.tensor([shout is not None for shout in shouts])
        presence = functional.binary_cross_entropy_with_logits(
            self._pupil.presence(sound), batch.presence, reduction="none"
        )
        return torch.stack(
            [
                _likeness_loss(sound, dry_sound, batch.presence),
                self._opinion_loss(states, dry_states, words, is_speech),
                *self._spelling_losses(states, words, is_speech),
                presence.mean(1).sum(),
                _phones_loss(self._pupil.phones(sound), batch.examples),
            ]
        )

    def _opinion_loss(
        self, states: Tensor, dry_states: Tensor, words: Sequence[Spelt], is_speech: Tensor
    ) -> Tensor:
        """The teacher's runners-up keep each word in its place among those that sound like it."""
        is_inside = torch.arange(states.shape[1] - 1) < torch.tensor([*map(len, words)])[:, None]
        firsts = [x[is_speech, 0] @ self._all_starts for x in (states, dry_states)]
        sequels = [x[:, 1:][is_inside] @ self._all_sequels for x in (states, dry_states)]
        return _divergence(*firsts) + _divergence(*map(_with_one_ending, sequels))

    def _spelling_losses(
        self, states: Tensor, words: Sequence[Spelt], is_speech: Tensor
    ) -> tuple[Tensor, Tensor]:
        """For which word it is, and for whether there is one."""
        scores = states[:, 0] @ self._starts
        firsts = scores[:, 1:].log_softmax(-1)
        sequels = _with_one_ending(states[:, 1:] @ self._sequels).log_softmax(-1)
        fit = torch.zeros(())
        for row, tokens in enumerate(words):
            if tokens:
                rest = [self._sequel_row[token] - len(WORD_ENDINGS) + 1 for token in tokens[1:]]
                fit = fit + firsts[row, self._start_row[tokens[0]] - 1]
                fit = fit + sequels[row, range(len(tokens)), [*rest, 0]].sum()
        odds = scores[:, 1:].logsumexp(-1) - scores[:, 0]
        binary = functional.binary_cross_entropy_with_logits
        return -fit, binary(odds, is_speech.float(), reduction="sum")


def _with_one_ending(scores: Tensor) -> Tensor:
    """Any of the endings will do to end a word, so they become the first column."""
    endings, letters = scores.tensor_split([len(WORD_ENDINGS)], -1)
    return torch.cat([endings.logsumexp(-1, keepdim=True), letters], -1)


def _divergence(scores: Tensor, wanted: Tensor) -> Tensor:
    own, taught = ((each / TEMPERATURE).log_softmax(-1) for each in (scores, wanted))
    return functional.kl_div(own, taught, reduction="sum", log_target=True) * TEMPERATURE**2


def _phones_loss(chances: Tensor, examples: Sequence[Example]) -> Tensor:
    sounds = {
        row: torch.tensor([COLUMNS[phone] for phone in ways[0]])
        for row, example in enumerate(examples)
        if example.shout and (ways := load_lexicon().sounds(example.shout.spelling or ""))
    }
    if not sounds:
        return torch.zeros(())
    lengths = (chances.shape[1],) * len(sounds), tuple(map(len, sounds.values()))
    steps, wanted = chances[list(sounds)].transpose(0, 1), torch.cat(list(sounds.values()))
    return functional.ctc_loss(steps, wanted, *lengths, reduction="sum", zero_infinity=True)


def _likeness_loss(sound: Tensor, dry_sound: Tensor, presence: Tensor) -> Tensor:
    spread = dry_sound.std((0, 1))
    misfit = functional.smooth_l1_loss(sound / spread, dry_sound / spread, reduction="none")
    near_word = functional.max_pool1d(presence, 5, stride=1, padding=2)
    weights = near_word.clamp(min=_BESIDE_THE_WORD) * near_word.amax(1, keepdim=True)
    return ((misfit.mean(-1) * weights).sum(1) / weights.sum(1).clamp(min=1)).sum()


def _rows_of(example: Example, frames: int, random: Random) -> tuple[Floats, ...]:
    """The example's part of each of a batch's tensors."""
    both = np.stack([spectrogram(sound, frames) for sound in (example.sound, example.dry)])
    if random.random() < 0.5:
        both = _warped(both, random)
    focus = focus_marks(frames, 1000 * LEAD_IN_S, 1000 * example.focus_end_s)
    presence = np.zeros(len(focus), np.float32)
    if shout := example.shout:
        times_s = (np.arange(len(focus)) + 0.5) * STEP_MS / 1000
        presence[(shout.start_s < times_s) & (times_s < shout.end_s)] = 1
    return both[0], both[1], focus, presence


def _warped(spectrograms: Floats, random: Random) -> Floats:
    """Bend the frequency axis a little, and differently as time goes by, as another accent does."""
    frames = spectrograms.shape[1]
    across = np.sin(np.outer([1, 2, 3], np.linspace(0, np.pi, BANDS)))
    phases = np.linspace(0, frames / 12, frames)[:, None] + random.uniform(0, 7, 3)
    shifts = np.sin(phases) * random.normal(0, 0.7, 3) @ across
    bands = (np.arange(BANDS) + shifts).clip(0, BANDS - 1)[None]
    below = np.minimum(bands.astype(int), BANDS - 2)
    low, high = (np.take_along_axis(spectrograms, below + step, 2) for step in (0, 1))
    return np.asarray(low + (high - low) * (bands - below), np.float32)
