"""A race in which nobody finds a word: a clue, then the offer of a new card, then a new card.

Nothing is heard of a race while the host speaks, so each line is short and waits for a lull.
"""

from dataclasses import replace

from assistant.blurble.play import lines, spoken
from assistant.blurble.play.inputs import Cue
from assistant.blurble.play.phases import CardUp, Racing, Stall
from assistant.blurble.play.state import Play
from assistant.heard import Heard
from assistant.live.effects import Say

_WAIT_S = {Stall.NONE: 7.0, Stall.CLUED: 8.0, Stall.OFFERED: 9.0}
_PRACTICE_WAIT_S = 4.0
_TIME_TO_SHOUT_S = 1.5
_LULL_S = 2.0
"""With the longest wait, this is how long a race can go with no sound from us."""
_YES, _NO = ("yes", "yeah", "yep", "okay", "ok", "skip"), ("no", "nope")
_CLEAR = 0.5


def wait(play: Play, phase: Racing, seconds: float | None = None) -> Play:
    """Start the wait afresh: one that is running no longer counts."""
    phase = replace(phase, waits=phase.waits + 1)
    seconds = seconds or (_PRACTICE_WAIT_S if play.is_practising else _WAIT_S[phase.stall])
    return play.become(phase).after(seconds, Cue.STUCK, phase.waits, patience_s=_LULL_S)


def say(play: Play, phase: Racing, line: str) -> Play:
    return wait(play.do(Say(line)), phase)


def give_clue(play: Play, phase: Racing) -> Play:
    phase = replace(phase, stall=max(phase.stall, Stall.CLUED))
    return say(play, phase, lines.clue(phase.race.referee.race, phase.race.number))


def ask_for_clue(play: Play, phase: Racing) -> Play:
    """At the flip, one racer's "what's that?" must not have us talk over the other's shout."""
    is_fresh = phase.stall is Stall.NONE and not spoken.is_stalled(phase.race)
    return wait(play, phase, _TIME_TO_SHOUT_S) if is_fresh else give_clue(play, phase)


def offer_new_card(play: Play, phase: Racing) -> Play:
    return say(play, replace(phase, stall=Stall.OFFERED), lines.NEW_CARD)


def wants_new_card(phase: CardUp, heard: Heard) -> bool | None:
    """A lone word is heard first as a shout, and would be buzzed, or win with a card from the box.

    None if it is a shout, and neither an answer to our offer nor a "skip" in a stalled box race.
    """
    if not isinstance(phase, Racing):
        return None
    answers: dict[bool, tuple[str, ...]] = {}
    if phase.stall is Stall.OFFERED:
        answers = {True: _YES, False: _NO}
    elif phase.race.card is None and spoken.is_stalled(phase.race):
        answers = {True: ("skip",)}
    for answer, words in answers.items():
        if sum(guess.chance for guess in heard.guesses if guess.word in words) >= _CLEAR:
            return answer
    return None
