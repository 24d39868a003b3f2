"""Any word at all, said alone, for the adapter for phrases.

Nearly all the lone words among its lines are commands. Without these it learns that a lone word
must be one, and writes "pause" for "horse".
"""

from collections import defaultdict
from collections.abc import Collection, Sequence

import numpy as np

from assistant.words import Kind, load_lexicon
from scripts.training.cast import is_left_out
from scripts.training.lines import Measured
from scripts.training.rooms import Random
from scripts.training.utterances import Speaker, Utterance


class LoneWords:
    def __init__(
        self, speakers: Sequence[Speaker], words: Collection[str], *, left_out: bool
    ) -> None:
        """Of those `words`, whichever the speakers have said and no benchmark holds."""
        by_word: dict[str, list[Utterance]] = defaultdict(list)
        for said in (each for speaker in speakers for each in speaker.calm.words):
            if len(said.words) == 1 and (word := said.words[0].word) in words:
                by_word[word].append(said)
        lexicon, measured = load_lexicon(), Measured(())
        self._recordings = [
            own
            for word, own in by_word.items()
            if lexicon.kind(word) is Kind.WORD and not measured.holds(word)
            if left_out or not is_left_out(word)
        ]
        # Commands are short, and a word with many recordings has many voices.
        worth = np.array(
            [len(own) ** 0.5 / len(own[0].words[0].word) ** 2 for own in self._recordings]
        )
        self._shares = worth / worth.sum()

    def drawn(self, random: Random) -> Utterance:
        own = self._recordings[random.choice(len(self._shares), p=self._shares)]
        return own[random.integers(len(own))]
