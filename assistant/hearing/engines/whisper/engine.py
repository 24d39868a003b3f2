"""The Whisper engine: from a shout to its likely words, their chances and its edges."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cached_property, lru_cache
from heapq import nlargest
from pathlib import Path

import numpy as np

from assistant.audio import RATE_HZ, Samples
from assistant.heard import Guess, Hint
from assistant.hearing.engines.engine import (
    NOTHING,
    Engine,
    Expected,
    Focus,
    Phonemes,
    Transcript,
    Word,
)
from assistant.hearing.engines.guesses import LETTER_BONUS, pooled_guesses
from assistant.hearing.engines.whisper.adapter import Hears
from assistant.hearing.engines.whisper.dictation import Dictation
from assistant.hearing.engines.whisper.focus import edges_ms, focus_marks, talk_odds
from assistant.hearing.engines.whisper.layout import PADDING_SLOTS
from assistant.hearing.engines.whisper.model import WhisperModel
from assistant.hearing.engines.whisper.network import Decoder, Encoded, Network
from assistant.hearing.engines.whisper.phonemes import left_over, sound_features
from assistant.hearing.engines.whisper.priors import HESITATIONS, WATCHED
from assistant.hearing.engines.whisper.search import Search
from assistant.hearing.engines.whisper.second_opinion import Ask, SecondOpinion
from assistant.hearing.engines.whisper.spectrum import frames_for, spectrogram
from assistant.hearing.engines.whisper.vocabulary import Vocabulary
from assistant.hearing.features import (
    Features,
    OpinionFeatures,
    SoundFeatures,
    fitted_weights,
    weighed,
)
from assistant.hearing.spectrum import Floats
from assistant.store import Progress, in_parts
from assistant.words import load_lexicon

SHORTEST_SAMPLES = RATE_HZ // 20
LEAST_CHANCE = 0.02
"""Of there being a word, for it to be looked for."""
STOCK_FRAMES = 110
"""The shortest window for weights with no adapter: the padding's stand-ins begin here."""
STOCK_MARGIN_MS = 140
SURE_SHARE, MOST_RIVALS = 0.9, 12
"""Unless one word has this share of the chance, up to so many get a second opinion."""
RIVALS_MARGIN = 4.5
"""In nats. In 435 doubtful shouts, it never chose a word that was further behind."""
_MOST_WATCHED = 8192
"""Words whose tokens are remembered, since every used word is watched for in every race."""

Candidates = dict[str, tuple[SoundFeatures, float]]
"""For each word that a shout may have been: how it fits the sound, and its prior with the hint."""
Rivals = dict[str, tuple[OpinionFeatures, float]]


@dataclass(frozen=True)
class _Weighed:
    encoded: Encoded
    chance: float
    """That it was a word at all."""
    scores: dict[str, float]
    """By the first model alone."""
    rivals: Rivals


class WhisperEngine(Engine):
    def __init__(
        self,
        folder: Path,
        name: str,
        *,
        preparing: Progress | None = None,
        adapter: Path | None = None,
        second_opinion: Path | None = None,
    ) -> None:
        """`preparing` follows a first start. `adapter` is one to try on shouts, for ours."""
        self.name = name
        self._lexicon = load_lexicon()
        self._model = model = WhisperModel(folder, self._lexicon, adapter)
        has_both = model.is_adapted and model.knows_phrases
        parts = in_parts(preparing, 1, has_both, 1, 6 * bool(second_opinion))
        self._shouts = model.load_network(Hears.SHOUTS, parts[0])
        self._phrases = model.load_network(Hears.PHRASES, parts[1]) if has_both else self._shouts
        self._table, self._vocabulary = model.load_table(), model.load_vocabulary(parts[2])
        self._second = second_opinion and SecondOpinion(second_opinion, self._lexicon, parts[3])
        self._expectations = lru_cache(2)(self._expect)
        self._spell = lru_cache(_MOST_WATCHED)(self._model.spell)
        self._encodings = lru_cache(2)(self._encode)
        self._second_hearings = lru_cache(4)(self._transcribe_again)
        self._surprises = lru_cache(64)(self._surprise)
        self._dictation = Dictation(self._table, self._model.tokens)

    def expect(self, hint: Hint) -> None:
        self._expectations(hint)

    def hear_shout(self, sound: Samples, start_ms: int, end_ms: int, hint: Hint) -> Word | None:
        if _is_blank(sound):
            return None
        hear = self._hear_in_focus if self._model.is_adapted else self._hear_cut_out
        word = hear(sound, start_ms, end_ms, hint)
        return word if word.guesses else None

    def candidates(self, sound: Samples, focus_ms: Focus, hint: Hint) -> Candidates:
        """`hear_shout` with an adapter, before the words are weighed: for fitting the weights."""
        return self._candidates(self._encoded(sound, focus_ms, self._shouts), hint)[1]

    def rivals(self, sound: Samples, focus_ms: Focus, hint: Hint) -> Rivals:
        """The same, before they are weighed again."""
        return self._weigh(sound, focus_ms, hint).rivals

    def transcribe(
        self, sound: Samples, expected: Expected = NOTHING, focus_ms: Focus | None = None
    ) -> list[Transcript]:
        if _is_blank(sound):
            return []
        # The weights for phrases lean to what is said at a games table.
        network = self._shouts if expected == NOTHING else self._phrases
        encoded = self._encoded(sound, focus_ms or (0, 1000 * len(sound) // RATE_HZ), network)
        decoder = Decoder(network, encoded.for_decoder)
        return self._dictation.transcripts(decoder, expected, len(sound) / RATE_HZ)

    def transcribe_again(
        self, sound: Samples, expected: Expected, focus_ms: Focus
    ) -> list[Transcript] | None:
        """It is slow, so a sound is written down once, be it for a command or for a challenge."""
        return self._second_hearings(sound.astype(np.float32).tobytes(), expected, focus_ms)

    def _transcribe_again(
        self, samples: bytes, expected: Expected, focus_ms: Focus
    ) -> list[Transcript] | None:
        if not self._second:
            return None
        sound = np.frombuffer(samples, np.float32)
        inputs = self._inputs(sound, focus_ms)
        return self._second.transcripts(*inputs, expected, len(sound) / RATE_HZ)

    def misfit(self, sound: Samples, focus_ms: Focus, ways: Sequence[Phonemes]) -> float | None:
        if not (ways and self._model.is_adapted):
            return None
        return left_over(self._encoded(sound, focus_ms, self._phrases).phonemes, ways)[0]

    def surprise(self, text: str, expected: Expected) -> float | None:
        return None if self._phrases is self._shouts else self._surprises(text, expected)

    def _surprise(self, text: str, expected: Expected) -> float:
        return self._dictation.surprise(Decoder(self._phrases, self._no_sound), expected, text)

    @cached_property
    def _no_sound(self) -> dict[str, Floats]:
        """Only what stands in for the padding, which is the same after any sound."""
        encoded = self._phrases.encode(*self._inputs(np.zeros(RATE_HZ, np.float32), (0, 0)))
        return {name: x[:, :, -PADDING_SLOTS:].copy() for name, x in encoded.for_decoder.items()}

    def _encoded(self, sound: Samples, focus_ms: Focus, network: Network) -> Encoded:
        """A sound is encoded once, whatever is then asked about it."""
        samples = sound.astype(np.float32).tobytes()
        return self._encodings(samples, focus_ms, network)

    def _encode(self, samples: bytes, focus_ms: Focus, network: Network) -> Encoded:
        return network.encode(*self._inputs(np.frombuffer(samples, np.float32), focus_ms))

    def _inputs(self, sound: Samples, focus_ms: Focus) -> tuple[Floats, Floats]:
        frames = max(frames_for(len(sound)), 0 if self._model.is_adapted else STOCK_FRAMES)
        return spectrogram(sound, frames), focus_marks(frames, *focus_ms)

    def _hear_in_focus(self, sound: Samples, start_ms: int, end_ms: int, hint: Hint) -> Word:
        shout = self._weigh(sound, (start_ms, end_ms), hint)
        encoded, guesses = shout.encoded, self._guesses(shout)
        present, talking = encoded.presence.T
        sounds = self._lexicon.sounds(guesses[0].word) if guesses else ()
        return Word(
            guesses,
            *edges_ms(present),
            *left_over(encoded.phonemes, sounds),
            talk_odds(talking, start_ms, end_ms),
        )

    def _hear_cut_out(self, sound: Samples, start_ms: int, end_ms: int, hint: Hint) -> Word:
        """Stock weights cannot be told where to listen, and cannot say where a word lay."""
        from_ms, to_ms = max(start_ms - STOCK_MARGIN_MS, 0), end_ms + STOCK_MARGIN_MS
        shout = sound[from_ms * RATE_HZ // 1000 : to_ms * RATE_HZ // 1000]
        guesses = self._guesses(self._weigh(shout, (0, to_ms - from_ms), hint))
        return Word(guesses, start_ms, end_ms)

    def _weigh(self, sound: Samples, focus_ms: Focus, hint: Hint) -> _Weighed:
        inputs = self._inputs(sound, focus_ms)
        with self._second.about(*inputs) if self._second else nullcontext() as ask:
            encoded = self._shouts.encode(*inputs)
            chance, candidates = self._candidates(encoded, hint)
            scores = _scores(candidates, fitted_weights().sound)
            rivals = self._rivals(candidates, scores, ask) if ask else {}
        return _Weighed(encoded, chance, scores, rivals)

    def _guesses(self, shout: _Weighed) -> tuple[Guess, ...]:
        scores = _scores(shout.rivals, fitted_weights().opinions) or shout.scores
        return pooled_guesses(scores, shout.chance, self._lexicon)

    def _rivals(self, candidates: Candidates, scores: Mapping[str, float], ask: Ask) -> Rivals:
        """Empty, unless the word is in doubt."""
        weights = fitted_weights().sound
        guesses = pooled_guesses(scores, 1, self._lexicon)
        if not guesses or guesses[0].chance >= SURE_SHARE:
            return {}
        likeliest = nlargest(MOST_RIVALS, scores, key=scores.__getitem__)
        words = [word for word in likeliest if scores[word] >= scores[likeliest[0]] - RIVALS_MARGIN]
        fits, rivals = ask(words), Rivals()
        for word in words:
            sound, prior = candidates[word]
            opinion = OpinionFeatures(weighed(sound, weights), fits[word], sound.doublings)
            rivals[word] = opinion, prior
        return rivals

    def _candidates(self, encoded: Encoded, hint: Hint) -> tuple[float, Candidates]:
        """With the chance that it was a word at all."""
        model = self._model
        decoder = Decoder(self._shouts, encoded.for_decoder)
        search = Search(decoder, self._table, self._expectations(hint))
        chance = search.chance_of_a_word() * (1 if model.is_adapted else search.chance_of_speech())
        scores = search.scores() if chance >= LEAST_CHANCE else {}
        fits = {word: fit for word, (fit, _) in scores.items()}
        if model.is_adapted:
            features = sound_features(fits, encoded.phonemes, self._lexicon)
        else:
            features = {word: SoundFeatures(fit, 0, 0) for word, fit in fits.items()}
        return chance, {word: (features[word], prior) for word, (_, prior) in scores.items()}

    def _expect(self, hint: Hint) -> Vocabulary:
        watched = Vocabulary.spelt(dict.fromkeys(hint.watch, WATCHED), self._spell)
        vocabulary = self._vocabulary.including(watched)
        if not hint.letter:
            return vocabulary
        # A hesitation has no letter to get wrong. Without the bonus, "um" would be taken for "sum".
        hesitations = {word: prior + LETTER_BONUS for word, prior in HESITATIONS.items()}
        favoured = vocabulary.favouring(hint.letter, LETTER_BONUS)
        return favoured.including(Vocabulary.spelt(hesitations, self._spell))


def _scores(words: Mapping[str, tuple[Features, float]], weights: Features) -> dict[str, float]:
    return {word: weighed(features, weights) + prior for word, (features, prior) in words.items()}


def _is_blank(sound: Samples) -> bool:
    return len(sound) < SHORTEST_SAMPLES or np.ptp(sound) == 0
