"""What a phrase means, from the ways that the engine wrote it down.

Each transcript lends its chance to the command that it fits best, less the cost of the fit. The
command with the most, if it has no near rival, is then weighed against there being none. Costs are
in nats, and were chosen on the benchmark's tuning half. The weights are fitted (docs/talking.md).
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from assistant.commands import (
    Command,
    Context,
    Force,
    NamedCard,
    Plain,
    Point,
    SaidWord,
    Stake,
    Wording,
)
from assistant.heard import Guess
from assistant.hearing.engines.engine import Transcript
from assistant.hearing.signs import CommandSigns, fitted_weights, weighed
from assistant.listening.meaning.expectation import InForce
from assistant.listening.meaning.grammar import (
    HOMOPHONE,
    Match,
    Parser,
    Sentence,
)
from assistant.listening.meaning.mood import Mood, is_put_to_us, mood_of
from assistant.listening.meaning.names import Learnt
from assistant.listening.meaning.phrases import Cut
from assistant.listening.meaning.sounds import rhymes
from assistant.wordings import NAME, REPAIR, SMALL_WORDS, WORD, must_stand_alone
from assistant.words import load_lexicon

ALLOWED = {Force.FIRM: 2.8, Force.WEAK: 1.0, Force.QUESTION: 2.2, Force.ANSWER: 2.3}
"""What a command may lose to costs. What is left counts towards its odds."""
_USUAL_PHONEMES = 4
_A_PHONEME_SHORT = 0.5
_AMID_TALK = 1.0
_AFTER_A_REMARK, _BEFORE_A_REMARK, _A_STRAY_WORD = 0.7, 1.5, 1.5
_NOT_A_RACER = 0.7
_WORD_FOR_WORD = 0.9
"""Talk that is taken for a question nearly always had to be mended, or cut."""
_A_FREE_WORD, _INAPT = 0.5, 1.6
"""Any word at all fits the slot, so a command that sounds the same comes first."""
_A_CLEAR_NAME = 0.7
"""The chance of a card's transcripts."""
_CLEAR_LEAD, _LEAD_OVER_NOT_READY = 0.5, 1.5
_MANY_WORDS, _MOST_WORDS = 6, 24
_FAINTEST, _MOST_MISFIT = 1e-4, 3.5
_BROKEN_OFF = re.compile(r"\b(the|a|an|to|of)$")
"""A stretch of talk that ends so is part of a sentence."""

_AT_STAKE = 0.3
_WORTH_ASKING = -0.8
"""The least margin of a costly command that is asked about."""

MisfitOf = Callable[[str], float | None]
"""How ill some words fit the phrase's sound, as `Engine.misfit` says."""


@dataclass(frozen=True)
class Meaning:
    command: Command
    wording: Wording | None
    margin: float
    """The log odds that it was meant. Until it is weighed, only its rank among its rivals."""
    name_as_written: str = ""
    meant: str = ""
    """The words that it takes the whole phrase to have been."""
    question: str = ""
    """If there is one, the command is only nearly sure."""


@dataclass(frozen=True)
class _Fit:
    """One way to take one transcript."""

    command: Command
    wording: Wording | None
    allowance: float
    match: Match
    is_exact: bool
    """Whether the whole transcript fits a wording as it stands, with no free word."""
    mood: Mood = Mood.MEANT

    @property
    def heed(self) -> float:
        """How much the engine's doubt counts. A long phrase is never likely word for word."""
        return float((_USUAL_PHONEMES / max(self.match.weight, _USUAL_PHONEMES)) ** 0.8)


class Reader:
    def __init__(self, context: Context, learnt: Learnt) -> None:
        self.context = context
        self._in_force = InForce(context, learnt)
        self.expected = self._in_force.for_engine

    def read(
        self,
        transcripts: Sequence[Transcript],
        cut: Cut = Cut.WHOLE,
        *,
        stands_out: bool = True,
        misfit_of: MisfitOf = lambda _: None,
    ) -> Meaning | None:
        if not (noticed := self.notice(transcripts, cut, stands_out, misfit_of)):
            return None
        best, signs, is_unsure = noticed
        best = replace(best, margin=weighed(signs, fitted_weights().command))
        question = self.context.phrasebook.question_about(best.command) * (not self.context.asked)
        is_unsure |= bool(question) and signs.words == 1 and not stands_out  # "A bow... tie."
        if best.margin >= _AT_STAKE * bool(question) and not is_unsure:
            return best
        is_plain = cut is Cut.WHOLE and not signs.is_mended
        if question and is_plain and best.margin >= _WORTH_ASKING:
            return replace(best, question=question)
        return None

    def notice(
        self, transcripts: Sequence[Transcript], cut: Cut, stands_out: bool, misfit_of: MisfitOf
    ) -> tuple[Meaning, CommandSigns, bool] | None:
        """`read`, one stage short, for fitting the weights. With whether its words are hedged."""
        if cut is not Cut.WHOLE and transcripts and _BROKEN_OFF.search(transcripts[0].text):
            return None
        support: defaultdict[Command, list[tuple[_Fit, float]]] = defaultdict(list)
        for transcript in transcripts:
            for fit in _best(list(self._fits(Sentence.of(transcript.text), cut, stands_out))):
                # An engine that is sure of "store" did not hear "score".
                doubt = (1 - transcript.chance) ** 2 if fit.match.is_mended else 1
                support[_kind(fit.command)].append((fit, transcript.chance * doubt))
        if not support:
            return None
        pools = sorted(map(_pooled, support.values()), key=lambda pool: -pool[0].margin)
        (best, fit, total), *rivals = pools
        if not all(_is_clear_of(best, rival) for rival, _, _ in rivals):
            return None
        lent = support[_kind(best.command)]
        unsure, sure = (
            sum(chance for each, chance in lent if each.mood is mood)
            for mood in (Mood.UNSURE, Mood.MEANT)
        )
        against = [each for each in transcripts if self.unsays(each.text, best)]
        is_asking = best.wording is not None and best.wording.force is Force.QUESTION
        denied = 0 if is_asking else sum(each.chance for each in against)
        if fit.allowance <= 0 or transcripts[0] in against or 2 * denied > sure + unsure:
            return None
        signs = CommandSigns(
            at_first=1,
            allowance=fit.allowance,
            chance=total,
            doubt=math.log(total + _FAINTEST),
            is_outvoted=transcripts[0].chance > sure + unsure,
            is_mended=all(each.match.is_mended for each, _ in lent),
            words=min(len(fit.match.meant), _MANY_WORDS),
            misfit=min((misfit_of(best.meant) or 0) / max(len(best.meant), 1), _MOST_MISFIT),
            is_raised=cut is Cut.RAISED,
            is_tail=cut is Cut.TAIL,
            is_unasked=is_asking and not transcripts[0].text.endswith("?"),
            is_awaited=bool(self.context.asked),
        )
        return best, signs, unsure > sure

    def is_put_to_us(self, text: str) -> bool:
        sentence = Sentence.of(text)
        marked = Parser(sentence, self._in_force.cues, SMALL_WORDS).marked(Match())
        return is_put_to_us(marked)

    def unsays(self, text: str, meaning: Meaning) -> bool:
        """Whether the text has this command's words and does not mean them, or only rhymes."""
        book, sentence, wording = self.context.phrasebook, Sentence.of(text), meaning.wording
        if not wording or not 0 < len(sentence.words) <= _MOST_WORDS:
            return False
        stake = book.stake_of(meaning.command)
        is_wary = (stake is Stake.HIGH or book.is_among_invented_words) and not self.context.asked
        if is_wary and not meaning.name_as_written and _is_a_rhyme(sentence.words, meaning.meant):
            return True
        parser = Parser(sentence, self._in_force.cues, SMALL_WORDS)
        matches = parser.matches(wording.terms, frozenset(sentence.words), 0, len(sentence.words))
        command = _likeliest(meaning.command)
        same = (x for x in matches if not x.is_mended and wording.make(x.slots) == command)
        match = min(same, key=lambda x: x.places[-1].end - x.places[0].start, default=None)
        if not match or mood_of(parser.marked(match), wording, stake) is not Mood.UNMEANT:
            return False
        fits = self._fits(sentence, Cut.WHOLE, stands_out=True)  # Another wording may mean it.
        return all(fit.command != command for fit in fits)

    def _fits(self, sentence: Sentence, cut: Cut, stands_out: bool) -> Iterator[_Fit]:
        if len(sentence.words) > _MOST_WORDS:
            return
        if self._is_the_word_in_question(word := " ".join(sentence.words)):
            command = SaidWord((Guess(word, 1.0),))
            yield _Fit(command, None, ALLOWED[Force.ANSWER], Match(), is_exact=True)
            return
        parser = Parser(sentence, self._in_force.cues, SMALL_WORDS)
        fits = list(self._fits_in(parser, cut, stands_out))
        best = {fit.command: fit for fit in sorted(fits, key=lambda fit: fit.allowance)}
        unmeant = {x.command for x in best.values() if x.mood is Mood.UNMEANT and x.allowance > 0}
        if unmeant:  # In "Ben won. Scratch that", the sentence is taken back, and not a ruling.
            unmeant.add(Plain.UNDO)
        yield from (x for x in fits if x.mood is not Mood.UNMEANT and x.command not in unmeant)

    def _fits_in(self, parser: Parser, cut: Cut, stands_out: bool) -> Iterator[_Fit]:
        words, clauses = parser.sentence.words, list(_clauses(parser.sentence, cut))
        for wording in self._in_force.wordings:
            if must_stand_alone(wording) and cut is not Cut.WHOLE:
                continue
            for start, end, cost in clauses if parser.may_match(wording.terms) else ():
                name = _name_put_right(parser, end) if start == 0 else None
                is_whole = end - start == len(words) or name is not None
                is_apart = is_whole and (cut is Cut.WHOLE or stands_out)
                if wording.force is not Force.FIRM and not (is_apart and stands_out):
                    cost += _AMID_TALK
                for match in parser.matches(wording.terms, wording.also, start, end):
                    is_an_address = NAME in match.slots and wording.force is not Force.FIRM
                    is_apt = wording.force is Force.ANSWER or self._is_apt(wording, match)
                    if not is_apt or (is_an_address and not is_apart):  # "Well done, Ben."
                        continue
                    match = replace(match, meant=(*words[:start], *match.meant, *words[end:]))
                    marked, saved = parser.marked(match), 0.0
                    if name and NAME in match.slots:
                        slots = {**match.slots, **name.slots}
                        match = replace(match, slots=slots, name_as_written="")
                        marked, saved = parser.marked(match, end), _BEFORE_A_REMARK - name.cost
                    elif name:
                        continue
                    fit = self._fit(wording, match, cost - saved, is_whole)
                    stake = self.context.phrasebook.stake_of(fit.command)
                    if stake is Stake.NONE and cut is not Cut.WHOLE and not is_whole:
                        continue  # It is not worth looking for in a scrap of a scrap.
                    mood = mood_of(marked, wording, stake, is_over_talk=cut is Cut.RAISED)
                    yield replace(fit, mood=mood)

    def _is_apt(self, wording: Wording, match: Match) -> bool:
        return not wording.takes or wording.takes(match.slots[WORD], self.context, load_lexicon())

    def _is_the_word_in_question(self, word: str) -> bool:
        """If so it is itself, even if it is "stop" or "right"."""
        context = self.context
        is_asked = bool(context.asked) and context.asked == context.phrasebook.word_question
        return is_asked and word in context.words and word not in ("yes", "no")

    def _fit(self, wording: Wording, match: Match, cost: float, is_whole: bool) -> _Fit:
        context, command = self.context, wording.make(match.slots)
        allowance = ALLOWED[wording.force] - match.cost - cost
        if wording.force is not Force.ANSWER:
            short = max(_USUAL_PHONEMES - match.weight, 0)
            allowance -= _A_PHONEME_SHORT * min(short, match.weight)
        elif WORD in match.slots:
            allowance -= _A_FREE_WORD + (0 if self._is_apt(wording, match) else _INAPT)
        if isinstance(command, Point) and context.racers and command.player not in context.racers:
            allowance -= _NOT_A_RACER
        allowance += match.weight / 1000  # Of two fits, the one with more cues is better.
        is_exact = is_whole and match.cost <= HOMOPHONE and WORD not in match.slots
        allowance += _WORD_FOR_WORD * (is_exact and wording.force is Force.QUESTION)
        return _Fit(command, wording, allowance, match, is_exact)


def _clauses(sentence: Sentence, cut: Cut) -> Iterator[tuple[int, int, float]]:
    """Where in a sentence a command may lie, and at what cost."""
    length = len(sentence.words)
    starts = dict.fromkeys(sentence.breaks, _AFTER_A_REMARK) | {0: 0.0}
    ends = dict.fromkeys(sentence.breaks, _BEFORE_A_REMARK) | {length: 0.0}
    if cut is Cut.RAISED:
        starts, ends = {1: _A_STRAY_WORD} | starts, {length - 1: _A_STRAY_WORD} | ends
    for (start, before), (end, after) in product(starts.items(), ends.items()):
        if start < end:
            yield start, end, before + after


def _name_put_right(parser: Parser, at: int) -> Match | None:
    """The rest of the sentence, if it is such as "no, Ana" or "I mean Ana".

    Without a comma, "no Ana" may be "not Ana", and "sorry Ana" an apology.
    """
    words, breaks = parser.sentence.words, parser.sentence.breaks
    for match in (
        parser.matches(REPAIR, frozenset({"wait", "or"}), at, len(words)) if at in breaks else ()
    ):
        start = match.places[1].start
        if not match.is_mended and (start in breaks or words[start - 1] not in ("no", "sorry")):
            return match
    return None


def _best(fits: list[_Fit]) -> list[_Fit]:
    """The best fit. Rival players are kept too, so that two who sound alike are not guessed at."""
    fits = sorted([fit for fit in fits if fit.is_exact] or fits, key=lambda fit: fit.allowance)
    by_command = {fit.command: fit for fit in fits}
    return [fit for fit in by_command.values() if fit is fits[-1] or isinstance(fit.command, Point)]


def _kind(command: Command) -> Command:
    """Rival spellings of a free word support one another."""
    return type(command)(()) if isinstance(command, SaidWord | NamedCard) else command


def _is_a_rhyme(words: tuple[str, ...], meant: str) -> bool:
    """Only with an invented word, since an engine often writes a real one that is a sound off."""
    return not all(map(load_lexicon().sounds, words)) and rhymes(" ".join(words), meant)


def _likeliest(command: Command) -> Command:
    if isinstance(command, SaidWord | NamedCard):
        return type(command)((Guess(command.guesses[0].word, 1.0),))
    return command


def _pooled(support: list[tuple[_Fit, float]]) -> tuple[Meaning, _Fit, float]:
    """From each fit of one command and its transcript's chance. With the best, and their sum."""
    best, _ = max(support, key=lambda x: x[0].allowance + x[0].heed * math.log(x[1] + 1e-30))
    lent = [
        chance * math.exp((fit.allowance - best.allowance) / best.heed) for fit, chance in support
    ]
    command, total = best.command, sum(lent) + 1e-30
    if isinstance(command, SaidWord | NamedCard):
        chances: dict[str, float] = defaultdict(float)
        for (fit, _), share in zip(support, lent, strict=True):
            if isinstance(fit.command, SaidWord | NamedCard):
                chances[fit.command.guesses[0].word] += share / total
        if isinstance(command, NamedCard):  # Any talk fits, so an unclear name must stay unsure.
            chances = {word: x * min(total / _A_CLEAR_NAME, 1) for word, x in chances.items()}
        guesses = sorted(map(Guess, chances, chances.values()), key=lambda guess: -guess.chance)
        command = type(command)(tuple(guesses))
    margin = best.allowance + best.heed * math.log(total)
    meant = " ".join(best.match.meant)
    return Meaning(command, best.wording, margin, best.match.name_as_written, meant), best, total


def _is_clear_of(best: Meaning, rival: Meaning) -> bool:
    may_be_denied = best.command is Plain.READY and rival.command is Plain.PAUSE
    return best.margin - rival.margin >= (_LEAD_OVER_NOT_READY if may_be_denied else _CLEAR_LEAD)
