"""What a race teaches hearing, once the table has settled it or let it stand."""

from collections.abc import Sequence

from assistant.blurble.hindsight import GOING_ON
from assistant.blurble.race import Race
from assistant.blurble.referee import Referee
from assistant.heard import Heard, Lesson

_A_WORD = 0.5
_MISHEARD = 0.1
"""The chance that the winning word was taken for a foul, or for nothing like itself."""
_MISPLACED = 0.4
"""How far hearing's choice of owner is discounted: it is what the table may be correcting."""
_SURELY_THE_RIVAL = 0.7


def lessons_of(referee: Referee, winner: str | None, word: str | None = None) -> tuple[Lesson, ...]:
    """The shout that won was the winner's, and so the next was very likely their rival's.

    The table may have named only the winner. Their shout is then the likeliest to have been the
    first legal word from a racer.
    """
    race = referee.race
    heard = sorted((shout.heard for shout in referee.shouts), key=lambda each: each.end_ms)
    shouts = [x for x in heard if x.trace and sum(g.chance for g in x.guesses) >= _A_WORD]
    if winner is None or winner not in race.judges or not shouts:
        return ()
    fits = _fits(shouts, race, winner, word)
    won, *later = shouts[fits.index(max(fits)) :]
    rivals = [racer for racer in race.racers if racer != winner]
    if later and len(rivals) == 1 and _is_the_rivals(later[0], won, winner, rivals[0]):
        return Lesson(winner, won.trace), Lesson(rivals[0], later[0].trace)
    return (Lesson(winner, won.trace),)


def _fits(shouts: Sequence[Heard], race: Race, winner: str, word: str | None) -> list[float]:
    judge, spellings = race.judges[winner], race.lexicon.spellings(word) if word else ()
    fits, still_open = [], 1.0
    for shout in shouts:
        legal = sum(x.chance for x in shout.guesses if judge.heard(x.word).is_legal)
        named = any(x.word in spellings for x in shout.guesses)
        owner = shout.voices.get(winner, 0) + _MISPLACED
        fits.append(still_open * (legal + _MISHEARD) * owner * (1 if named else _MISHEARD))
        by_a_racer = min(sum(shout.voices.get(racer, 0) for racer in race.racers) + _MISPLACED, 1)
        still_open *= 1 - legal * by_a_racer * (1 - _MISHEARD)
    return fits


def _is_the_rivals(shout: Heard, won: Heard, winner: str, rival: str) -> bool:
    is_again = shout.guesses[0].word == won.guesses[0].word
    may_be_winner = 0 if shout.start_ms < won.end_ms else 1 if is_again else GOING_ON
    others = 1 - shout.voices.get(winner, 0) * (1 - may_be_winner)
    return shout.voices.get(rival, 0) > _SURELY_THE_RIVAL * others
