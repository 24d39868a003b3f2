"""From a ruling to the event that the journal keeps of it."""

from dataclasses import replace

from assistant.blurble.events import Raced, Result
from assistant.blurble.referee import Referee
from assistant.blurble.repeats import sound_of
from assistant.blurble.rulings import Call, Redo, Status, Win

_REAL_RIVAL = 0.15  # A runner-up this likely may well be what was said.
_SURE_OF_THE_WORD = 0.6
"""Hearing shares all the chance among its guesses, so with less the word is mostly wrong."""


def record_of(ruling: Win | Redo | None, referee: Referee, card: str) -> Raced:
    racers = referee.race.racers
    if not isinstance(ruling, Win):
        return Raced(Result.TIE if ruling else Result.NOBODY, card, racers)
    call = ruling.call
    shout = referee.shouts[call.shout]
    record = Raced(
        Result.WON,
        card,
        racers,
        winner=call.player,
        word=call.judgement.word,
        spends=call.judgement.spends,
        runners_up=runners_up(call, referee, at_least=_REAL_RIVAL),
        is_confirmed=shout.is_confirmed,
        time_ms=None if shout.is_typed else call.end_ms,
        margin_ms=margin_ms(call, referee),
        sounded_like=sound_of(shout, referee.race, call) if call.judgement.spends else (),
    )
    if shout.is_confirmed or chance_of_word(call, referee) >= _SURE_OF_THE_WORD:
        return record
    # A wrong word would be laughed at, and would block an innocent one. The point is no less sure.
    return replace(record, word="", spends=(), runners_up=())


def chance_of_word(call: Call, referee: Referee) -> float:
    """That the shout was this very word, given that it was one that wins."""
    judge = referee.race.judges[call.player]
    guesses = referee.shouts[call.shout].heard.guesses
    legal = [(judge.heard(guess.word), guess.chance) for guess in guesses]
    legal = [(judgement, chance) for judgement, chance in legal if judgement.is_legal]
    same = sum(chance for judgement, chance in legal if judgement.word == call.judgement.word)
    return same / sum(chance for _, chance in legal) if same else 0.0


def runners_up(call: Call, referee: Referee, *, at_least: float = 0.0) -> tuple[str, ...]:
    """What else the shout may have been, likeliest first. Never a rude word."""
    lexicon = referee.race.lexicon
    return tuple(
        guess.word
        for guess in referee.shouts[call.shout].heard.guesses
        if guess.chance >= at_least
        and call.judgement.word not in lexicon.spellings(guess.word)
        and lexicon.is_fit_to_say(guess.word)
    )


def margin_ms(winner: Call, referee: Referee) -> int | None:
    """How much later another player's legal word ended, if one did."""
    if referee.shouts[winner.shout].is_typed:
        return None
    later = (
        call.end_ms - winner.end_ms
        for call in referee.calls
        if call.status is Status.LEGAL and call.player != winner.player
    )
    return min((ms for ms in later if ms >= 0), default=None)
