"""What the intent model makes of a transcript, at one moment of a game.

People put things in too many ways for a grammar. The model finds challenges, and commands in
other words than their wordings. It has no say over a sentence that a wording fits in full.
"""

import math
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from statistics import fmean

from assistant.commands import Command, Context, Stake
from assistant.hearing.engines.engine import CUT_SHORT, Transcript
from assistant.listening.meaning.challenges import regressed_chances, role_of
from assistant.listening.meaning.fits import Fit, Fitter, Setting
from assistant.listening.meaning.grammar import Match, Parser, Sentence
from assistant.listening.meaning.intent_model import load_intent_model
from assistant.listening.meaning.mood import Mood
from assistant.listening.meaning.phrases import Cut
from assistant.listening.meaning.sounds import A_PHONEME, sounds_of

_AS_TAUGHT = {"WINNER": "ana", "LOSER": "ben", "ONLOOKER": "cy", "WORD": "snake"}
_A_PARAPHRASE, _ON_TOPIC = 0.9, 0.1
_MOST_ALLOWANCE = 2.5
_WORTH_READING = 0.1
"""Of the likeliest transcript's chance."""
_MADE_OUT = 0.05
"""What the transcripts' chances fall short of this by counts for no challenge."""


class Intents:
    """Without the model there are no paraphrases, and the regression alone finds challenges."""

    def __init__(self, context: Context, fitter: Fitter) -> None:
        self._context, self._fitter, self._model = context, fitter, load_intent_model()

    def paraphrase(self, text: str, setting: Setting) -> Fit | None:
        """One word is too easily misheard, and a scrap of talk may be taken in many ways."""
        book, sentence = self._context.phrasebook, Sentence.of(text)
        if len(words := sentence.words) < 2 or setting.cut is Cut.TAIL or CUT_SHORT in words:
            return None
        chances = self._chances(parser := self._fitter.parser_of(sentence))
        command = max(book.paraphrased, key=lambda x: chances.get(str(x), 0), default=None)
        if (chance := chances.get(str(command), 0)) < _A_PARAPHRASE:
            return None
        stake, mood = book.stake_of(command), self._fitter.mood_about(parser, command)
        is_a_scrap = setting.is_amid_talk or (setting.cut is Cut.RAISED and stake is Stake.NONE)
        if mood is Mood.UNMEANT or (is_a_scrap and not book.is_named(None, words)):
            return None
        if stake is Stake.HIGH:
            mood = Mood.UNSURE  # It is only asked about, as the model can be sure and wrong.
        match = Match(weight=len(sounds_of(" ".join(words))[0]) / A_PHONEME, meant=words)
        allowance = min(math.log(chance / (1 - chance + 1e-9)) / 2, _MOST_ALLOWANCE)
        return Fit(command, None, allowance, match, is_exact=False, mood=mood)

    def is_off_topic(self, sentence: Sentence, fit: Fit) -> bool:
        """Whether a question runs on to another subject: "whose turn is it to cook?"."""
        if not (fit.match.runs_on and fit.command in self._context.phrasebook.paraphrased):
            return False
        chances = self._chances(self._fitter.parser_of(sentence))
        return bool(chances) and sum(chances.values()) < _ON_TOPIC

    def challenge_chances(self, transcripts: Sequence[Transcript]) -> dict[Command, float]:
        read = [(self._opinions(each.text), each.chance) for each in worth_reading(transcripts)]
        total = max(sum(share for _, share in read), _MADE_OUT)
        return {
            challenge: sum(fmean(x[str(challenge)] for x in own) * share for own, share in read)
            / total
            for challenge in self._context.phrasebook.challenges
        }

    def _opinions(self, text: str) -> list[Mapping[str, float]]:
        parser = self._fitter.parser_of(Sentence.of(text))
        return [*filter(None, (self._chances(parser), regressed_chances(parser, self._context)))]

    def _chances(self, parser: Parser) -> Mapping[str, float]:
        as_taught = by_role(parser.sentence, parser.players, self._context)
        return self._model.chances(as_taught) if self._model else {}


def worth_reading(transcripts: Sequence[Transcript]) -> Iterator[Transcript]:
    return (each for each in transcripts if each.chance >= _WORTH_READING * transcripts[0].chance)


def by_role(sentence: Sentence, players: Sequence[str | None], context: Context) -> str:
    """As it would be said just after "Snake for Ana", who raced Ben, which the model was taught.

    `players` has whom each word names.
    """
    pieces = []
    for at, (word, player) in enumerate(zip_longest(sentence.words, players), 1):
        role = role_of(word, player, context)
        pieces += [_AS_TAUGHT.get(role, role), sentence.breaks.get(at, "")]
    return " ".join(filter(None, pieces)).rstrip("., ")
