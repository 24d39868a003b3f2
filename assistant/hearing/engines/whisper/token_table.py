"""Whisper's token embeddings, cut down to the tokens that spell English words.

The same table turns the decoder's state into scores. Only the tokens that could come next are
scored, which is half the work or less.
"""

import re
from collections.abc import Mapping, Sequence

import numpy as np

from assistant.hearing.engines.whisper.network import softmax
from assistant.hearing.engines.whisper.spectrum import Floats
from assistant.hearing.engines.whisper.tokens import MUSIC, SPACE, Numbering
from assistant.hearing.engines.whisper.vocabulary import NO_TOKEN, Integers

_OTHERS = re.compile(
    rf"'[a-z]{{0,2}}|{SPACE}?\d\d?|{SPACE}?[a-z]*Ã[¡-¿][a-z]*"
    rf'|{SPACE}?(-|\.\.\.)|{SPACE}([(\[*"]|>>|{MUSIC})'
)
"""The ends of contractions, numbers, accented letters, and how Whisper starts to note a noise."""


class TokenSet:
    """Tokens that compete with each other."""

    def __init__(self, tokens: Sequence[int], embeddings: Floats) -> None:
        self.tokens = np.array(tokens, np.int32)
        self.columns = np.ascontiguousarray(embeddings[list(tokens)].T)
        self.places = np.full(len(embeddings), NO_TOKEN, np.int32)
        self.places[list(tokens)] = range(len(tokens))

    def scores(self, states: Floats) -> Floats:
        return states @ self.columns

    def chances(self, states: Floats) -> Floats:
        return softmax(self.scores(states))


class TokenTable:
    def __init__(
        self, embeddings: Floats, vocabulary: Mapping[str, int], numbering: Numbering
    ) -> None:
        self.numbering = numbering
        starts, sequels, others = [numbering.end], list(numbering.word_endings), []
        for text, token in vocabulary.items():
            letters = text.removeprefix(SPACE)
            if text == SPACE or (letters.isascii() and letters.isalpha()):
                (starts if text.startswith(SPACE) else sequels).append(token)
            elif _OTHERS.fullmatch(text):
                others.append(token)
        self.starts = TokenSet(starts, embeddings)
        """What may come between words: the end of the text, or the start of a word."""
        self.sequels = TokenSet(sequels, embeddings)
        """What may come inside a word: its ending, or more letters."""
        self.others = TokenSet(others, embeddings)
        """What else a sentence may hold."""
        self.prompt = embeddings[list(numbering.prompt)]
        self.earlier_text = embeddings[[numbering.earlier_text]]
        self._openings = TokenSet([numbering.no_speech, *numbering.speech], embeddings)

    def embed(self, tokens: Sequence[int]) -> Floats:
        sets = (self.sequels, self.starts, self.others)
        homes = [next(each for each in sets if each.places[token] >= 0) for token in tokens]
        return np.stack([s.columns[:, s.places[t]] for s, t in zip(homes, tokens, strict=True)])

    def chance_of_speech(self, first_state: Floats) -> float:
        return 1 - float(self._openings.chances(first_state)[0])

    def sequel_chances(self, state: Floats, scores: Floats, tokens: Integers) -> Floats:
        """Of the tokens that may follow, from a state and its row of `sequels.scores`.

        `NO_TOKEN` stands for any of the endings. The start of a second word competes with the
        sequels only where one is expected, so other words are heard as if there were no pairs.
        """
        places = np.where(tokens == NO_TOKEN, 0, self.sequels.places[tokens])
        if (starts_a_word := places == NO_TOKEN).any():
            second_words = self.starts.columns[:, self.starts.places[tokens[starts_a_word]]]
            places[starts_a_word] = len(scores) + np.arange(starts_a_word.sum())
            scores = np.append(scores, state @ second_words)
        chances = softmax(scores)
        ending = chances[: len(self.numbering.word_endings)].sum()
        return np.where(tokens == NO_TOKEN, ending, chances[places])
