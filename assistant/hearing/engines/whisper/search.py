"""Finding the likely words for one shout, by a best-first search along the vocabulary's tree."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from assistant.hearing.engines.whisper.network import Decoder
from assistant.hearing.engines.whisper.token_table import TokenTable
from assistant.hearing.engines.whisper.vocabulary import MOST_TOKENS, NO_TOKEN, Integers, Vocabulary
from assistant.hearing.spectrum import Floats

TOKEN_BONUS = 0.6
"""In nats. Whisper holds a word's rarity against it token by token, and so does its prior."""
BEAM = 14
"""Tokens tried in one pass over the decoder's weights. Fewer would take hardly less time."""
MARGIN = 5.5
"""In nats. What cannot come this near to the best word, 1 in 250, is not tried."""
GO_ON_MARGIN = 3.0
"""Another pass is made only for what may come this near, 1 in 20."""
_TINY = 1e-30


def fits_of(tokens: Integers, chances: Floats) -> Floats:
    return np.asarray(np.log(chances + _TINY) + TOKEN_BONUS * (tokens != NO_TOKEN))


@dataclass(frozen=True)
class _Branch:
    """The words that start with the same tokens, of which the last has yet to be read."""

    token: int
    parent: int
    """The place in the decoder of the token before."""
    rows: range
    depth: int
    fit: float
    hope: float
    """No word on this branch can score more."""


class Search:
    def __init__(self, decoder: Decoder, table: TokenTable, vocabulary: Vocabulary) -> None:
        self._decoder, self._table, self._vocabulary = decoder, table, vocabulary
        self._prompted = decoder.read(table.prompt, [None, *range(len(table.prompt) - 1)])
        self._start_chances = table.starts.chances(self._prompted[-1])

    def chance_of_speech(self) -> float:
        """As stock Whisper judges it."""
        return self._table.chance_of_speech(self._prompted[0])

    def chance_of_a_word(self) -> float:
        return 1 - float(self._start_chances[self._table.starts.places[self._table.numbering.end]])

    def scores(self) -> dict[str, tuple[float, float]]:
        """In nats, for each word that is reached: how well it fits the sound, and its prior."""
        root = _Branch(NO_TOKEN, 0, range(len(self._vocabulary)), 0, 0.0, 0.0)
        tokens, firsts = self._vocabulary.branches(root.rows, root.depth)
        chances = self._start_chances[self._table.starts.places[tokens]]
        frontier = self._fork(root, len(self._prompted) - 1, tokens, firsts, chances)
        scores: dict[str, tuple[float, float]] = {}
        for _ in range(MOST_TOKENS):
            best = max(map(sum, scores.values()), default=-np.inf)
            frontier.sort(key=lambda branch: branch.hope, reverse=True)
            if not frontier or frontier[0].hope < best - GO_ON_MARGIN:
                break
            tried = [branch for branch in frontier[:BEAM] if branch.hope >= best - MARGIN]
            frontier = frontier[len(tried) :]
            for fork in self._grow(tried):
                if fork.token == NO_TOKEN:
                    word = self._vocabulary.words[fork.rows.start].decode()
                    scores[word] = fork.fit, fork.hope - fork.fit
                else:
                    frontier.append(fork)
        return scores

    def _grow(self, branches: list[_Branch]) -> Iterator[_Branch]:
        """Read each branch's token, all in one pass, and give what may follow."""
        first_place = len(self._decoder)
        embeddings = self._table.embed([branch.token for branch in branches])
        states = self._decoder.read(embeddings, [branch.parent for branch in branches])
        rows = zip(branches, states, self._table.sequels.scores(states), strict=True)
        for place, (branch, state, scores) in enumerate(rows, first_place):
            tokens, firsts = self._vocabulary.branches(branch.rows, branch.depth)
            chances = self._table.sequel_chances(state, scores, tokens)
            yield from self._fork(branch, place, tokens, firsts, chances)

    def _fork(
        self, stem: _Branch, place: int, tokens: Integers, firsts: np.ndarray, chances: Floats
    ) -> list[_Branch]:
        """The most hopeful of the branches that grow from `stem`."""
        rows = stem.rows
        fits = stem.fit + fits_of(tokens, chances)
        hopes = fits + np.maximum.reduceat(
            self._vocabulary.priors[rows.start : rows.stop], firsts - rows.start
        )
        stops = np.append(firsts[1:], rows.stop)
        best = np.argsort(-hopes)[: 2 * BEAM]
        columns = (column[best].tolist() for column in (tokens, firsts, stops, fits, hopes))
        return [
            _Branch(token, place, range(first, stop), stem.depth + 1, fit, hope)
            for token, first, stop, fit, hope in zip(*columns, strict=True)
        ]
