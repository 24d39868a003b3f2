"""What a phrase means, from the ways that the engine wrote it down.

Each transcript lends its chance to the command that it fits best, less the cost of the fit. A
command is taken if it gathers enough, and clearly more than any other. All figures are in nats, and
were chosen on the benchmark's tuning half (docs/talking.md).
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache

from assistant.commands import Asked, Command, Context, NamedCard, Playing, Point, SaidWord
from assistant.decks import built_in_deck
from assistant.heard import Guess
from assistant.hearing.engines.engine import Expected, Transcript
from assistant.listening.meaning import wordings
from assistant.listening.meaning.grammar import (
    DENIALS,
    HOMOPHONE,
    WORD,
    Cues,
    Match,
    Parser,
    Sentence,
)
from assistant.listening.meaning.names import Learnt, name_sounds, plain
from assistant.listening.meaning.phrases import Cut
from assistant.listening.meaning.wordings import FILLERS, SMALL_WORDS, Force, Wording
from assistant.words import closed, load_lexicon

BAR = {Force.FIRM: -2.0, Force.WEAK: -0.8, Force.ANSWER: -3.5}
"""The least log chance, for a wording of `_USUAL_PHONES`."""
_USUAL_PHONES, _A_PHONE, _MOST_FOR_LENGTH = 4, 0.4, 4.0
_DOUBT = 0.4
"""The share of the best transcript's own doubt that is forgiven: in a din, every chance is low."""
_AMONG_INVENTED_WORDS = 1.0
_AFTER_A_REMARK, _BEFORE_A_REMARK, _A_STRAY_WORD = 0.7, 1.5, 2.0
_NOT_A_RACER = 0.7
_A_FREE_WORD = 2.5
"""Any word at all fits the slot, so a command that sounds the same comes first."""
_CLEAR_LEAD = 0.7
_LIKE_A_SHOUT = 0.55
"""The greatest distance in sound between a word and what it was misheard as."""
_MOST_WORDS = 24

_ASKS = frozenset({"is", "are", "was", "were", "did", "does", "has"})
"""A clause that starts with one of these is a question: "was Ben first?"."""


@dataclass(frozen=True)
class Reading:
    command: Command
    margin: float
    """By how much it cleared the bar."""
    name_as_written: str = ""
    is_exact: bool = False
    """Whether the whole transcript fits a wording as it stands, with no free word."""


class Reader:
    def __init__(self, context: Context, learnt: Learnt) -> None:
        self._context, self._lexicon = context, load_lexicon()
        self._wordings = list(self._wordings_in_force())
        cues = frozenset(
            word for wording, _ in self._wordings for cue in wording.cues for word in cue.words
        )
        fillers = {slot: values for slot, values in FILLERS.items() if slot in cues}
        self._cues = Cues(cues, fillers, name_sounds(context.players, learnt))
        spoken = [*filter(str.islower, cues), *(w for x in fillers.values() for w in x)]
        self.expected = Expected(
            tuple(filter(None, map(plain, context.players))),
            frozenset(" ".join([*spoken, *context.words]).split()) - SMALL_WORDS
            | ({"yes", "no"} if context.asked else frozenset()),
            SMALL_WORDS,
        )

    def read(self, transcripts: Sequence[Transcript], cut: Cut = Cut.WHOLE) -> Reading | None:
        if not transcripts:
            return None
        doubt = -_DOUBT * math.log(max(each.chance for each in transcripts) + 1e-9)
        support: defaultdict[Command, list[Reading]] = defaultdict(list)
        for transcript in transcripts:
            readings = list(self._readings(Sentence.of(transcript.text), cut))
            readings = [reading for reading in readings if reading.is_exact] or readings
            best = max((reading.margin for reading in readings), default=0)
            by_command = {x.command: x for x in sorted(readings, key=lambda x: x.margin)}
            for reading in by_command.values():
                # Rival players are kept, so that two who sound alike are not guessed between.
                if reading.margin == best or isinstance(reading.command, Point):
                    margin = reading.margin + math.log(transcript.chance + 1e-30) + doubt
                    support[_kind(reading.command)].append(replace(reading, margin=margin))
        ranked = sorted(map(_pooled, support.values()), key=lambda reading: -reading.margin)
        if not ranked or ranked[0].margin < 0:
            return None
        is_clear = len(ranked) == 1 or ranked[0].margin - ranked[1].margin >= _CLEAR_LEAD
        return ranked[0] if is_clear else None

    def _wordings_in_force(self) -> Iterator[tuple[Wording, Callable[[str], bool]]]:
        """Each with a test of the word that fills its free slot."""
        context = self._context
        for wording in wordings.wordings_for(context.playing, context.asked):
            yield wording, lambda _: True
        if context.playing is Playing.BLURBLE:
            yield from ((wording, self._has_the_letter) for wording in wordings.NEAR_THE_CARD)
            yield from ((wording, self._is_like_a_shout) for wording in wordings.NEAR_A_SHOUT)
            yield from ((wording, self._is_pictured) for wording in wordings.A_PICTURE)

    def _has_the_letter(self, word: str) -> bool:
        return any(each[:1] == self._context.letter for each in self._lexicon.spellings(word))

    def _is_like_a_shout(self, word: str) -> bool:
        distances = (self._lexicon.sound_distance(word, shout) for shout in self._context.words)
        return self._has_the_letter(word) and min(distances, default=1) <= _LIKE_A_SHOUT

    def _is_pictured(self, word: str) -> bool:
        return not _pictured().isdisjoint(map(closed, self._lexicon.spellings(word)))

    def _readings(self, sentence: Sentence, cut: Cut) -> Iterator[Reading]:
        if len(sentence.words) > _MOST_WORDS:
            return
        if self._context.asked is Asked.WORD and (again := self._said_again(sentence)):
            yield again
            return
        parser, clauses = Parser(sentence, self._cues, SMALL_WORDS), list(_clauses(sentence, cut))
        for wording, is_apt in self._wordings:
            for start, end, cost in clauses if parser.may_match(wording.cues) else ():
                if cost and wording.force is Force.WEAK:
                    continue
                for match in parser.matches(wording.cues, wording.also, start, end):
                    if WORD not in match.slots or is_apt(match.slots[WORD]):
                        command = wording.make(match.slots)
                        margin = self._margin(wording, match, command, cut) - cost
                        if cost and wording.force is Force.ANSWER:
                            margin -= _AFTER_A_REMARK
                        is_exact = cost + match.cost <= HOMOPHONE and WORD not in match.slots
                        yield Reading(command, margin, match.name_as_written, is_exact)

    def _said_again(self, sentence: Sentence) -> Reading | None:
        """The word that was asked about is itself, even if it is "stop" or "right"."""
        word = " ".join(sentence.words)
        if word in ("yes", "no") or word not in self._context.words:
            return None
        return Reading(SaidWord((Guess(word, 1.0),)), -BAR[Force.ANSWER])

    def _margin(self, wording: Wording, match: Match, command: Command, cut: Cut) -> float:
        context = self._context
        margin = -BAR[wording.force] - match.cost
        if WORD in match.slots and wording.force is Force.ANSWER:
            margin -= _A_FREE_WORD / (2 if self._has_the_letter(match.slots[WORD]) else 1)
        elif match.weight:
            extra = _A_PHONE * (match.weight - _USUAL_PHONES)
            is_short_answer = extra < 0 and wording.force is Force.ANSWER
            margin += extra / 10 if is_short_answer else min(extra, _MOST_FOR_LENGTH)
        if isinstance(command, Point) and context.racers and command.player not in context.racers:
            margin -= _NOT_A_RACER
        if context.playing is Playing.BLABEL and not context.asked:
            margin -= _AMONG_INVENTED_WORDS
        if cut is not Cut.WHOLE and wording.force is Force.WEAK:
            margin -= _AFTER_A_REMARK
        return margin


@cache
def _pictured() -> frozenset[str]:
    cards = built_in_deck().cards
    return frozenset(closed(name) for card in cards for name in (card.name, *card.rivals))


def _clauses(sentence: Sentence, cut: Cut) -> Iterator[tuple[int, int, float]]:
    """Where in a sentence a command may lie, and at what cost."""
    words, length = sentence.words, len(sentence.words)
    starts = dict.fromkeys(sentence.breaks, _AFTER_A_REMARK)
    ends = dict.fromkeys(sentence.breaks, _BEFORE_A_REMARK) | {length: 0.0}
    if cut is Cut.RAISED:
        starts, ends = {1: _A_STRAY_WORD} | starts, {length - 1: _A_STRAY_WORD} | ends
    if cut is not Cut.RAGGED_TAIL:
        starts[0] = 0.0
    for start, before in starts.items():
        for end, after in ends.items():
            is_denied = DENIALS.intersection(words[:start][-1:] + words[end:][:2])
            if start < end and not is_denied and (words[start] not in _ASKS or end - start == 1):
                yield start, end, before + after


def _kind(command: Command) -> Command:
    """Rival spellings of a free word support one another."""
    return type(command)(()) if isinstance(command, SaidWord | NamedCard) else command


def _pooled(readings: list[Reading]) -> Reading:
    best = max(readings, key=lambda reading: reading.margin)
    shares = [math.exp(reading.margin - best.margin) for reading in readings]
    command = best.command
    if isinstance(command, SaidWord | NamedCard):
        chances: defaultdict[str, float] = defaultdict(float)
        for reading, share in zip(readings, shares, strict=True):
            if isinstance(reading.command, SaidWord | NamedCard):
                chances[reading.command.guesses[0].word] += share / sum(shares)
        guesses = sorted(map(Guess, chances, chances.values()), key=lambda guess: -guess.chance)
        command = type(command)(tuple(guesses))
    return Reading(command, best.margin + math.log(sum(shares)), best.name_as_written)
