"""The ways that one transcript may be a command.

Costs are in nats, and were chosen on the benchmark's tuning half.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product

from assistant.commands import Command, Context, Force, Plain, Point, SaidWord, Stake, Wording
from assistant.heard import Guess
from assistant.hearing.engines.engine import Transcript
from assistant.listening.meaning.expectation import InForce
from assistant.listening.meaning.grammar import HOMOPHONE, Match, Parser, Sentence
from assistant.listening.meaning.mood import Mood, mood_of
from assistant.listening.meaning.phrases import Cut
from assistant.wordings import NAME, REPAIR, SMALL_WORDS, WORD
from assistant.words import load_lexicon

_ALLOWED = {Force.FIRM: 2.8, Force.WEAK: 1.0, Force.QUESTION: 2.2, Force.ANSWER: 2.3}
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
MOST_WORDS = 24


@dataclass(frozen=True)
class Setting:
    """What is known of a phrase besides its transcripts."""

    cut: Cut = Cut.WHOLE
    stands_out: bool = True
    is_amid_talk: bool = False
    misfit_of: Callable[[str], float | None] = lambda _: None
    """How ill some words fit its sound, as `Engine.misfit` says."""
    surprise_of: Callable[[str], float | None] = lambda _: None
    """Of a transcript, as `Engine.surprise` says."""
    transcribe_again: Callable[[], Sequence[Transcript] | None] = lambda: None
    """As `Engine.transcribe_again` does."""
    is_over_talk: bool = False


ALONE = Setting()


@dataclass(frozen=True)
class Fit:
    """One way to take one transcript."""

    command: Command
    wording: Wording | None
    allowance: float
    match: Match
    is_exact: bool
    """Whether the whole transcript fits a wording as it stands, with no word left to chance."""
    mood: Mood = Mood.MEANT

    @property
    def is_question(self) -> bool:
        return self.wording is not None and self.wording.force is Force.QUESTION

    @property
    def is_paraphrase(self) -> bool:
        return self.wording is None and not self.is_exact

    @property
    def heed(self) -> float:
        """How much the engine's doubt counts. A long phrase is never likely word for word."""
        return float((_USUAL_PHONEMES / max(self.match.weight, _USUAL_PHONEMES)) ** 0.8)


class Fitter:
    def __init__(self, context: Context, in_force: InForce) -> None:
        self._context, self._in_force = context, in_force

    def parser_of(self, sentence: Sentence) -> Parser:
        return Parser(sentence, self._in_force.cues, SMALL_WORDS)

    def fits(self, sentence: Sentence, setting: Setting) -> Iterator[Fit]:
        if len(sentence.words) > MOST_WORDS:
            return
        if self._is_the_word_in_question(word := " ".join(sentence.words)):
            command = SaidWord((Guess(word, 1.0),))
            yield Fit(command, None, _ALLOWED[Force.ANSWER], Match(), is_exact=True)
            return
        fits = list(self._fits_in(self.parser_of(sentence), setting))
        best = {fit.command: fit for fit in sorted(fits, key=lambda fit: fit.allowance)}
        unmeant = {x.command for x in best.values() if x.mood is Mood.UNMEANT and x.allowance > 0}
        if unmeant:  # In "Ben won. Scratch that", the sentence is taken back, and not a ruling.
            unmeant.add(Plain.UNDO)
        yield from (x for x in fits if x.mood is not Mood.UNMEANT and x.command not in unmeant)

    def mood_about(self, parser: Parser, command: Command) -> Mood:
        """By any of the command's wordings that lie among other words. With none, it is meant."""
        stake, moods = self._context.phrasebook.stake_of(command), set()
        for wording in (x for x in self._in_force.wordings if parser.may_match(x.terms)):
            for match in parser.anywhere(wording.terms):
                if wording.make(match.slots) != command:
                    continue
                if wording.is_talk(parser.sentence.words):
                    return Mood.UNMEANT
                moods.add(mood_of(parser.marked(match), wording, stake))
        return next((mood for mood in Mood if mood in moods), Mood.MEANT)

    def _fits_in(self, parser: Parser, setting: Setting) -> Iterator[Fit]:
        cut, stands_out = setting.cut, setting.stands_out
        words, clauses = parser.sentence.words, list(_clauses(parser.sentence, cut))
        is_a_scrap = setting.is_amid_talk or cut is not Cut.WHOLE
        book = self._context.phrasebook
        for wording in self._in_force.wordings:
            if is_a_scrap and wording.force is Force.QUESTION and not book.is_named(wording, words):
                continue  # Any scrap of talk may have the form of a question.
            for start, end, cost in clauses if parser.may_match(wording.terms) else ():
                if wording.is_talk(words[start:end]):
                    continue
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
                    stake = book.stake_of(fit.command)
                    if stake is Stake.NONE and cut is not Cut.WHOLE and not is_whole:
                        continue  # It is not worth looking for in a scrap of a scrap.
                    mood = mood_of(marked, wording, stake, is_over_talk=cut is Cut.RAISED)
                    # A last word may be the talk behind it, or its point: "I said sun first".
                    runs_on = end < len(words) and end not in parser.sentence.breaks
                    is_unsure = runs_on and stake is Stake.HIGH and mood is Mood.MEANT
                    yield replace(fit, mood=Mood.UNSURE if is_unsure else mood)

    def _is_apt(self, wording: Wording, match: Match) -> bool:
        return not wording.takes or wording.takes(match.slots[WORD], self._context, load_lexicon())

    def _is_the_word_in_question(self, word: str) -> bool:
        """If so it is itself, even if it is "stop" or "right"."""
        context = self._context
        is_asked = bool(context.asked) and context.asked == context.phrasebook.word_question
        return is_asked and word in context.words and word not in ("yes", "no")

    def _fit(self, wording: Wording, match: Match, cost: float, is_whole: bool) -> Fit:
        context, command = self._context, wording.make(match.slots)
        allowance = _ALLOWED[wording.force] - match.cost - cost
        if wording.force is not Force.ANSWER:
            short = max(_USUAL_PHONEMES - match.weight, 0)
            allowance -= _A_PHONEME_SHORT * min(short, match.weight)
        elif WORD in match.slots:
            allowance -= _A_FREE_WORD + (0 if self._is_apt(wording, match) else _INAPT)
        elif [*match.slots] == [NAME]:  # Asked for a name, nobody says "then".
            match = replace(match, is_mended=False)
        if isinstance(command, Point) and context.racers and command.player not in context.racers:
            allowance -= _NOT_A_RACER
        allowance += match.weight / 1000  # Of two fits, the one with more cues is better.
        # On a card with a T, "I said tie" gives the word.
        has_the_letter = match.slots.get(WORD, "").startswith(tuple(context.letter or ""))
        is_bound = WORD not in match.slots or (wording.force is Force.FIRM and has_the_letter)
        is_exact = is_whole and match.cost <= HOMOPHONE and is_bound
        allowance += _WORD_FOR_WORD * (is_exact and wording.force is Force.QUESTION)
        return Fit(command, wording, allowance, match, is_exact)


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


def best_of(fits: list[Fit]) -> list[Fit]:
    """The best fit. Rival players are kept too, so that two who sound alike are not guessed at."""
    fits = sorted([fit for fit in fits if fit.is_exact] or fits, key=lambda fit: fit.allowance)
    by_command = {fit.command: fit for fit in fits}
    return [fit for fit in by_command.values() if fit is fits[-1] or isinstance(fit.command, Point)]
