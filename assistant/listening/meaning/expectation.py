"""What may be said at one moment of a game: the wordings in force, and what the engine is told."""

from collections.abc import Callable, Iterator
from functools import cache

from assistant.commands import Asked, Context, Playing
from assistant.decks import built_in_deck
from assistant.hearing.engines.engine import Expected
from assistant.listening.meaning import wordings
from assistant.listening.meaning.grammar import Cues
from assistant.listening.meaning.names import Learnt, name_sounds, plain
from assistant.listening.meaning.wordings import FILLERS, SMALL_WORDS, Wording
from assistant.words import closed, load_lexicon

LIKE_A_SHOUT = 0.55
"""The greatest distance in sound between a word and what it was misheard as."""
_TALK_ZIPF = 5.3
"""Commoner words are the stuff of talk: "he said first", "I said nothing"."""

# An engine that is shown a word hears it everywhere. So a sample has only answers, long phrases,
# and "undo", which Whisper would otherwise write as "and you".
_SAMPLES = {
    Playing.BLURBLE: "Undo.",
    Playing.BLABEL: (
        "Built a wooden door, a stone arch, glass stairs, a gold column. Undo. Next turn."
    ),
    Asked.WHO: "Nobody. Neither. Tie.",
    Asked.WORD: "Yes. No.",
    Asked.WHETHER: "Yes. No.",
    Asked.CATASTROPHE: "Fire, flood, hurricane, earthquake.",
    Asked.VOTES: "None, one, two, three.",
}
_WHEN_STALLED = "Skip."
_AFTER_AN_UNDO = "Redo."

IsApt = Callable[[str], bool]


class Expectation:
    def __init__(self, context: Context, learnt: Learnt) -> None:
        self._context, self._lexicon = context, load_lexicon()
        self.wordings = list(self._in_force())
        """Each with a test of the word that fills its free slot."""
        cues = frozenset(word for each, _ in self.wordings for x in each.cues for word in x.words)
        fillers = {slot: values for slot, values in FILLERS.items() if slot in cues}
        self.cues = Cues(cues, fillers, name_sounds(context.players, learnt))
        spoken = [*filter(str.islower, cues), *(word for x in fillers.values() for word in x)]
        answers = {"yes", "no"} if context.asked else set()
        names = tuple(filter(None, map(plain, context.players)))
        sample = _SAMPLES.get(context.asked or context.playing, _SAMPLES[context.playing])
        sample = _WHEN_STALLED if context.is_stalled else sample
        sample = f"{sample} {_AFTER_AN_UNDO}" if context.can_redo else sample
        self.for_engine = Expected(
            names,
            frozenset(" ".join([*spoken, *context.words]).split()) - SMALL_WORDS | answers,
            SMALL_WORDS.union(*(wording.also for wording, _ in self.wordings)),
            f"{', '.join(names)}. {sample}" if names else sample,
        )

    def has_letter(self, word: str) -> bool:
        return any(each[:1] == self._context.letter for each in self._lexicon.spellings(word))

    def _in_force(self) -> Iterator[tuple[Wording, IsApt]]:
        context = self._context
        tests: list[tuple[list[Wording], IsApt]] = [(wordings.wordings_for(context), bool)]
        if context.playing is Playing.BLURBLE:
            tests += [
                (wordings.AS_IT_WAS_SAID, self.has_letter if context.letter else self._is_a_thing),
                (wordings.NEAR_THE_CARD, self.has_letter),
                (wordings.NEAR_A_SHOUT, self._is_like_a_shout),
                (wordings.A_PICTURE, self._is_pictured),
            ]
        return ((wording, test) for listed, test in tests for wording in listed)

    def _is_a_thing(self, word: str) -> bool:
        return self._lexicon.is_noun(word) and self._lexicon.zipf(word) < _TALK_ZIPF

    def _is_like_a_shout(self, word: str) -> bool:
        distances = (self._lexicon.sound_distance(word, shout) for shout in self._context.words)
        return self.has_letter(word) and min(distances, default=1) <= LIKE_A_SHOUT

    def _is_pictured(self, word: str) -> bool:
        return not _pictured().isdisjoint(map(closed, self._lexicon.spellings(word)))


@cache
def _pictured() -> frozenset[str]:
    cards = built_in_deck().cards
    return frozenset(closed(name) for card in cards for name in (card.name, *card.rivals))
