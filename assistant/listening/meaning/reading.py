"""What a phrase means, from the ways that the engine wrote it down.

Each transcript lends its chance to the command that it fits best, less the cost of the fit. The
command with the most, if it has no near rival, is then weighed against there being none. If
that leaves it in doubt, a larger model writes it down too, and both are read together.
"""

import math
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from assistant.commands import Command, Context, NamedCard, Plain, SaidWord, Stake, Wording
from assistant.heard import Guess
from assistant.hearing.engines.engine import Transcript
from assistant.hearing.features import fitted_weights
from assistant.listening.meaning.evidence import CommandEvidence, SecondHearing, features_of
from assistant.listening.meaning.expectation import InForce
from assistant.listening.meaning.fits import ALONE, MOST_WORDS, Fit, Fitter, Setting, best_of
from assistant.listening.meaning.grammar import Match, Sentence
from assistant.listening.meaning.intents import Intents, worth_reading
from assistant.listening.meaning.mood import Mood, is_put_to_us, mood_of
from assistant.listening.meaning.names import Learnt
from assistant.listening.meaning.phrases import Cut
from assistant.listening.meaning.sounds import rhymes
from assistant.words import load_lexicon

CLEAR, LIKELY, SPEECH = 0.5, 0.15, 0.05
"""Chances of a transcript. A short sound whose transcripts fall short of the last was a noise."""
_A_CLEAR_NAME = 0.7
"""The chance of a card's transcripts."""
_CLEAR_LEAD, _LEAD_OVER_NOT_READY = 0.5, 1.5
_A_RIVAL = 0.05
"""Of the likeliest command's chance. With less, a firmer wording does not make up for it."""
_BROKEN_OFF = re.compile(r"\b(the|a|an|to|of)$")
"""A stretch of talk that ends so is part of a sentence."""
_BARELY_HEARD, _CLEARLY_HEARD = 0.02, 0.6
"""Between these chances of its likeliest transcript, even what is no command is heard again."""
_MAYBE_A_CHALLENGE, _A_CHALLENGE = 0.1, 0.55
"""Between these chances of any challenge, the second opinion decides."""

# In log odds.
SURE = 1.0
"""With less, a command is doubtful."""
_HOPELESS, _SURE_OF_ONE_WORD, _SURE_WHEN_WARY = -3.0, 2.0, 3.5
"""Between these a command gets a second opinion. We are wary of a costly one, or one amid talk.
A doubtful or costly command is held back anyway, for about as long as that takes."""
_AT_STAKE = 0.3
_WORTH_ASKING = -0.8
"""The least margin of a costly command that is asked about."""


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
class Reading:
    """The best that some transcripts come to, before it is weighed."""

    meaning: Meaning
    evidence: CommandEvidence
    is_hedged: bool


class Reader:
    def __init__(self, context: Context, learnt: Learnt) -> None:
        self.context = context
        in_force = InForce(context, learnt)
        self._fitter, self.expected = Fitter(context, in_force), in_force.for_engine
        self._intents = Intents(context, self._fitter)

    def read(self, transcripts: Sequence[Transcript], setting: Setting = ALONE) -> Meaning | None:
        if not (reading := self.notice(transcripts, setting)):
            return None
        best, features = reading.meaning, reading.evidence.features
        best = replace(best, margin=reading.evidence.odds(fitted_weights()))
        question = self.question_about(best.command)
        # One word that runs on from others may be the end of "bow tie".
        is_a_last_word = bool(question) and features.words == 1 and not setting.stands_out
        is_ambiguous = _kind(best.command) in self.context.ambiguous
        is_in_doubt = reading.is_hedged or is_a_last_word or is_ambiguous
        is_wary = self.context.phrasebook.is_among_invented_words and not self.context.asked
        least = SURE if is_wary and features.words == 1 else _AT_STAKE * bool(question)
        if best.margin >= least and not is_in_doubt:
            return best
        is_plain = (setting.cut is Cut.WHOLE or setting.is_over_talk) and not features.is_mended
        if question and is_plain and best.margin >= _WORTH_ASKING:
            return replace(best, question=question)
        return None

    def notice(self, heard: Sequence[Transcript], setting: Setting) -> Reading | None:
        """`read`, one stage short, for fitting the weights."""
        first = self._best(heard, setting)
        is_open = self._is_in_doubt(first, setting) if first else self._may_be_one(heard, setting)
        if not is_open or (again := setting.transcribe_again()) is None:
            return first
        if not (both := self._best(_together(heard, again), setting)):
            return None
        command = both.meaning.command
        if first and _kind(first.meaning.command) != _kind(command):  # The two models disagree.
            both = replace(both, is_hedged=both.is_hedged or self.is_costly(command))
        chance = sum(
            transcript.chance
            for transcript, fit in self._fits_in(again, setting)
            if _kind(fit.command) == _kind(command) and not fit.match.is_mended
            if both.evidence.features.is_paraphrase or not fit.is_paraphrase
        )
        second = SecondHearing(chance, again[0].chance if again else 0)
        return replace(both, evidence=replace(both.evidence, second=second))

    def challenge_in(self, heard: Sequence[Transcript], setting: Setting = ALONE) -> Meaning | None:
        """For speech that is no command."""
        book = self.context.phrasebook
        if self.context.asked or not (self.context.can_challenge and book.challenges):
            return None
        chances = self._intents.challenge_chances(heard)
        if _MAYBE_A_CHALLENGE < sum(chances.values()) < _A_CHALLENGE:
            chances = self._intents.challenge_chances(setting.transcribe_again() or heard)
        if sum(chances.values()) < _A_CHALLENGE:
            return None
        challenge = max(book.challenges, key=chances.__getitem__)
        return Meaning(challenge, None, SURE, question=book.question_about(challenge))

    def is_costly(self, command: Command) -> bool:
        """Whether it is worth a delay to be sure of it.

        A card that was asked for is said back with the ruling, which it must not hold up. Nor can
        a name be put right when only one player is asked for.
        """
        context = self.context
        is_final = context.asked and (isinstance(command, NamedCard) or len(context.racers) == 1)
        return context.phrasebook.stake_of(command) is Stake.HIGH and not is_final

    def question_about(self, command: Command) -> str:
        """Nothing for a cheap command, or while another question is open."""
        return "" if self.context.asked else self.context.phrasebook.question_about(command)

    def overrules(self, sentence: Sequence[Transcript], part: Meaning) -> bool:
        """Whether the whole sentence is another command, or unsays this one."""
        if whole := self.read(sentence):
            return _likeliest(whole.command) != _likeliest(part.command)
        return any(self.unsays(each.text, part) for each in sentence[:1])

    def gainsays(self, burst: Sequence[Transcript], part: Meaning, is_over_talk: bool) -> bool:
        """Whether a command that stood out from a burst was only a part of its sentence.

        Two people's words may run together as a denial, but are then seldom written clearly.
        """
        if not burst or burst[0].chance < (CLEAR if is_over_talk else SPEECH):
            return False
        if self.unsays(burst[0].text, part):
            return True
        if is_over_talk or burst[0].chance < CLEAR:
            return False
        whole = self.read(burst)
        return not whole or bool(whole.question) or _kind(whole.command) != _kind(part.command)

    def is_put_to_us(self, text: str) -> bool:
        marked = self._fitter.parser_of(Sentence.of(text)).marked(Match())
        return is_put_to_us(marked, self.context.phrasebook.topics)

    def is_for_anybody(self, meaning: Meaning) -> bool:
        """Whether it changes nothing, and names nothing of the game."""
        book = self.context.phrasebook
        is_named = book.is_named(meaning.wording, meaning.meant.split())
        return book.stake_of(meaning.command) is Stake.NONE and not is_named

    def unsays(self, text: str, meaning: Meaning) -> bool:
        """Whether the text has this command's words and does not mean them, or only rhymes."""
        return self.mood_in(text, meaning) is Mood.UNMEANT

    def mood_in(self, text: str, meaning: Meaning) -> Mood:
        book, sentence, wording = self.context.phrasebook, Sentence.of(text), meaning.wording
        if not 0 < len(sentence.words) <= MOST_WORDS:
            return Mood.MEANT
        if not wording:
            return self._fitter.mood_about(self._fitter.parser_of(sentence), meaning.command)
        stake = book.stake_of(meaning.command)
        is_wary = (stake is Stake.HIGH or book.is_among_invented_words) and not self.context.asked
        if is_wary and not meaning.name_as_written and _is_a_rhyme(sentence.words, meaning.meant):
            return Mood.UNMEANT
        parser = self._fitter.parser_of(sentence)
        command = _likeliest(meaning.command)
        same = (x for x in parser.anywhere(wording.terms) if wording.make(x.slots) == command)
        match = min(same, key=lambda x: x.places[-1].end - x.places[0].start, default=None)
        if not match or (mood := mood_of(parser.marked(match), wording, stake)) is Mood.MEANT:
            return Mood.MEANT
        # Another wording may mean it.
        moods = {fit.mood for fit in self._fitter.fits(sentence, ALONE) if fit.command == command}
        return Mood.MEANT if Mood.MEANT in moods else Mood.UNSURE if moods else mood

    def _is_in_doubt(self, reading: Reading, setting: Setting) -> bool:
        sure = _SURE_OF_ONE_WORD if reading.evidence.features.words == 1 else SURE
        is_wary = setting.is_amid_talk or self.is_costly(reading.meaning.command)
        odds = reading.evidence.odds(fitted_weights())
        return _HOPELESS < odds < (_SURE_WHEN_WARY if is_wary else sure)

    def _may_be_one(self, heard: Sequence[Transcript], setting: Setting) -> bool:
        """Whether what gave no command was said as one would be, and may have been misheard.

        Invented words are always unclear, and would get a second chance to pass for a command.
        """
        if self.context.is_racing or self.context.phrasebook.is_among_invented_words:
            return False
        is_apart = setting.cut is Cut.RAISED or (setting.stands_out and not setting.is_amid_talk)
        return is_apart and bool(heard) and _BARELY_HEARD < heard[0].chance < _CLEARLY_HEARD

    def _best(self, transcripts: Sequence[Transcript], setting: Setting) -> Reading | None:
        if setting.cut is not Cut.WHOLE and transcripts and _BROKEN_OFF.search(transcripts[0].text):
            return None
        support: defaultdict[Command, list[tuple[Fit, float]]] = defaultdict(list)
        written: dict[Command, str] = {}
        for transcript, fit in self._fits_in(transcripts, setting):
            written.setdefault(_kind(fit.command), transcript.text)
            # An engine that is sure of "store" did not hear "score".
            doubt = (1 - transcript.chance) ** 2 if fit.match.is_mended else 1
            support[_kind(fit.command)].append((fit, transcript.chance * doubt))
        if not support:
            return None
        pools = sorted(map(_pooled, support.values()), key=lambda pool: -pool[0].margin)
        likeliest = max((total for _, fit, total in pools if fit.allowance > 0), default=0)
        (best, fit, total), *rivals = (x for x in pools if x[2] >= _A_RIVAL * likeliest)
        if not all(_is_clear_of(best, rival) for rival, _, _ in rivals):
            return None
        lent = support[_kind(best.command)]
        unsure, sure = (
            sum(chance for each, chance in lent if each.mood is mood)
            for mood in (Mood.UNSURE, Mood.MEANT)
        )
        against = [each for each in transcripts if self.unsays(each.text, best)]
        denied = 0 if fit.is_question else sum(each.chance for each in against)
        if fit.allowance <= 0 or transcripts[0] in against or 2 * denied > sure + unsure:
            return None
        features = features_of(
            fit,
            Transcript(written[_kind(best.command)], total),
            setting,
            share=total / sum(each.chance for each in transcripts),
            is_mended=all(each.match.is_mended for each, _ in lent),
            is_awaited=bool(self.context.asked),
        )
        return Reading(best, CommandEvidence(features), unsure > sure)

    def _fits_in(
        self, transcripts: Sequence[Transcript], setting: Setting
    ) -> Iterator[tuple[Transcript, Fit]]:
        likely = [*worth_reading(transcripts)]
        for transcript in transcripts:
            sentence = Sentence.of(transcript.text)
            fits = best_of(list(self._fitter.fits(sentence, setting)))
            fits = [fit for fit in fits if not self._intents.is_off_topic(sentence, fit)]
            is_open = transcript in likely and not any(fit.allowance > 0 for fit in fits)
            if is_open and (paraphrase := self._intents.paraphrase(transcript.text, setting)):
                fits = [paraphrase]
            yield from ((transcript, fit) for fit in fits)


def _together(*hearings: Sequence[Transcript]) -> list[Transcript]:
    chances = defaultdict[str, float](float)
    for each in chain(*hearings):
        chances[each.text] += each.chance / len(hearings)
    return sorted(map(Transcript, chances, chances.values()), key=lambda each: -each.chance)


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


def _pooled(support: list[tuple[Fit, float]]) -> tuple[Meaning, Fit, float]:
    """From each fit of one command and its transcript's chance. With the best, and their sum."""
    best, _ = max(support, key=lambda x: x[0].allowance + x[0].heed * math.log(x[1] + 1e-30))
    lent = [
        chance * math.exp((fit.allowance - best.allowance) / best.heed) for fit, chance in support
    ]
    command, total = best.command, sum(lent) + 1e-30
    if isinstance(command, SaidWord | NamedCard):
        # Any talk fits a card's name, so an unclear one must stay unsure.
        clearness = min(total / _A_CLEAR_NAME, 1) if isinstance(command, NamedCard) else 1
        shares = zip((fit.command for fit, _ in support), lent, strict=True)
        command = _blended(shares, clearness)
    margin = best.allowance + best.heed * math.log(total)
    meant = " ".join(best.match.meant)
    return Meaning(command, best.wording, margin, best.match.name_as_written, meant), best, total


def _blended(shares: Iterable[tuple[Command, float]], sureness: float) -> Command:
    """Some spellings of one free word, each with its weight, as one list of guesses."""
    spelt = [(each, share) for each, share in shares if isinstance(each, SaidWord | NamedCard)]
    total, chances = sum(share for _, share in spelt) + 1e-30, defaultdict[str, float](float)
    for command, share in spelt:
        for guess in command.guesses:
            chances[guess.word] += sureness * guess.chance * share / total
    guesses = sorted(map(Guess, chances, chances.values()), key=lambda guess: -guess.chance)
    return type(spelt[0][0])(tuple(guesses))


def _is_clear_of(best: Meaning, rival: Meaning) -> bool:
    may_be_denied = best.command is Plain.READY and rival.command is Plain.PAUSE
    return best.margin - rival.margin >= (_LEAD_OVER_NOT_READY if may_be_denied else _CLEAR_LEAD)
