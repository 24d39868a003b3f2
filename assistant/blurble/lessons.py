"""What a race teaches hearing, once the table has settled it or let it stand."""

from assistant.blurble.race import Shout, chance_of
from assistant.blurble.referee import Referee
from assistant.heard import Lesson

_A_WORD = 0.5
_LIKELY_LEGAL = 0.15


def lessons_of(referee: Referee, winner: str | None) -> tuple[Lesson, ...]:
    """The shout that won was the winner's. Nothing else in a race has the table's word for it.

    The table may have named only the winner, so the shout is the one likeliest to have been a legal
    word of theirs. If hearing was sure that none was theirs, it had the owner wrong, and the
    likeliest legal word is taken.
    """
    if winner is None or winner not in referee.race.judges:
        return ()
    judge = referee.race.judges[winner]

    def fit(shout: Shout) -> float:
        legal = sum(x.chance for x in shout.heard.guesses if judge.heard(x.word).is_legal)
        return (legal + _LIKELY_LEGAL) * (shout.heard.voices.get(winner, 0) + 0.02)

    words = [x for x in referee.shouts if x.heard.trace and chance_of(x.readings) >= _A_WORD]
    return (Lesson(winner, max(words, key=fit).heard.trace),) if words else ()
