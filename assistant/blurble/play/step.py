"""The one way in which a live game changes: which input does what, in which phase."""

from dataclasses import replace

from assistant.blurble.events import Result
from assistant.blurble.play import (
    actions,
    box,
    course,
    inputs,
    lines,
    obeying,
    spoken,
    undoing,
    warm_up,
)
from assistant.blurble.play.bookmark import Bookmark, resume
from assistant.blurble.play.inputs import Cue, Input
from assistant.blurble.play.phases import (
    Asking,
    Between,
    CardUp,
    Countdown,
    Explaining,
    Naming,
    Racing,
    Wait,
    WarmingUp,
    WarmUpStep,
)
from assistant.blurble.play.preferences import Cards, Preferences
from assistant.blurble.play.state import Play
from assistant.live import news
from assistant.live.effects import (
    Effect,
    KnowVoices,
    Notify,
    Say,
)
from assistant.live.news import Elapsed, Hearing, Told
from assistant.live.state import YES_OR_NO_S

_NOISY_FOR_DEALS = 18
"""Hearing tells us again after six noisy races running, and a pause in a programme resets that."""


def step(play: Play, event: Input | Bookmark) -> tuple[Play, tuple[Effect, ...]]:
    """Raises PartyError to refuse one of the table's actions. A `Bookmark` comes first."""
    if play.is_stale(event):
        return play, ()
    was, play = play, _take(play, event)
    everyone = play.game.everyone
    if isinstance(event, Bookmark) or (everyone, play.hearing) != (was.game.everyone, was.hearing):
        play = replace(play, effects=(KnowVoices(everyone), *play.effects))
    return play.finish(spoken.listening_for(play))


def _take(play: Play, event: Input | Bookmark) -> Play:
    match play.phase, event:
        case _, Bookmark() as bookmark:
            return resume(play, bookmark)
        case WarmingUp() as phase, Elapsed() as elapsed:
            return warm_up.on_cue(play, phase, elapsed)
        case WarmingUp() as phase, news.Sounded() as sounded:
            return warm_up.on_sound(play, phase, sounded)
        case WarmingUp(step=WarmUpStep.CHECKING) as phase, news.Sampled() as sampled:
            return warm_up.on_sample(play, phase, sampled)
        case _, Elapsed() as elapsed:
            return _on_cue(play, elapsed)
        case _, Told() as told:
            return obeying.on_speech(play, told)
        case _, inputs.Drawn(_, card) if not play.race and not play.game.is_over:
            return course.count_in(play, card)
        case Between(Wait.HEARING_OUT), news.Sounded() as sounded:
            return course.hear_loser(play, sounded)
        case Naming(is_hearing_out=False) as phase, news.Sounded() as sounded:
            return box.hear_shouts(play, phase, sounded)
        case phase, news.Sounded() as sounded if isinstance(phase, CardUp):
            return course.hear(play, phase, sounded) if play.listening.shouts else play
    if isinstance(event, inputs.News):
        return _on_news(play, event)
    return actions.act(play, event) if isinstance(event, inputs.Action) else play


def _on_cue(play: Play, elapsed: Elapsed) -> Play:
    match play.phase, elapsed.cue:
        case Explaining(), Cue.SPOKEN:
            return actions.act(play, inputs.Hurry())
        case Between(Wait.HEARING_OUT) as phase, Cue.HEARD_OUT:
            return course.tell_ruling(play, phase)
        case Between(Wait.SPEAKING) as phase, Cue.SPOKEN:
            return course.start_timer(play, phase)
        case Between(Wait.SPEAKING), Cue.ASKED:
            return play.after(YES_OR_NO_S, Cue.SPOKEN, patience_s=play.patience())
        case Between(Wait.FOR_THE_TIMER), Cue.DEAL:
            return course.deal(play)
        case Countdown(race, count), Cue.BEAT if count == elapsed.count:
            return course.beat(play, race, count - 1) if count > 1 else course.flip(play, race)
        case Racing() as phase, Cue.STUCK if phase.waits == elapsed.count:
            return course.stall(play, phase)
        case Racing(race), Cue.ABANDONED:
            return course.end(play, race, Result.NOBODY, is_held=True)
        case Naming() | Asking() as phase, Cue.HEARD_OUT if phase.is_hearing_out:
            return course.ask(replace(play, talk_ms=0), phase)
        case Naming() as phase, Cue.LATE_SHOUTS_OVER:
            return play.become(replace(phase, is_early=False))
        case Naming() as phase, Cue.UNDOUBTED:
            return box.settle_doubt(play, phase)
        case Naming() as phase, Cue.SPOKEN:
            return course.await_answer(play.become(replace(phase, overheard=())))
        case Asking(), Cue.SPOKEN:
            return course.await_answer(play)
        case Naming() | Asking() as phase, Cue.SILENCE:
            return course.go_unanswered(play, phase)
    return play


def _on_news(play: Play, event: inputs.News) -> Play:
    match event:
        case news.HearingChanged(hearing, problem):
            return _on_hearing(play, hearing, problem) if hearing is not play.hearing else play
        case inputs.Preferred(preferences):
            return _prefer(play, preferences)
        case inputs.WordsKept(words):
            return replace(play, kept_words=words)
        case news.VoiceKept(player):
            return replace(play, voices=play.voices | {player})
        case news.Moved(players):
            play = play.do(Notify(lines.moved(players)))
            if isinstance(play.phase, Between) and play.phase.wait is Wait.HEARING_OUT:
                line = lines.joined(play.phase.line, lines.moved(players))
                return play.become(replace(play.phase, line=line))
            return play.do(Say(lines.moved(players))) if isinstance(play.phase, Between) else play
        case news.Noisy():
            return replace(play, noisy_until=play.deals + _NOISY_FOR_DEALS)
        case news.WentBack(series):
            return undoing.undo(play, series)
        case news.WentForward(series, can_redo):
            return undoing.redo(play, series, can_redo=can_redo)
        case news.NotSaved():
            return course.wait_for_table(play, is_held=True) if play.race else actions.hold(play)


def _on_hearing(play: Play, hearing: Hearing, problem: str | None) -> Play:
    was_listening, play = play.is_listening, replace(play, hearing=hearing)
    match play.phase:
        case Racing() if was_listening:
            # A gap in the sound could change who wins.
            notice = f"{problem or 'The microphone changed.'} That race is void."
            return course.void(play, notice, lines.SOUND_LOST)
        case Racing(race) as phase:
            return course.race_on(play, replace(phase, race=race.taken_up_again()))
        case Naming() | Asking() as phase:
            return course.ask(play, replace(phase, times_asked=0))
        case Countdown():
            return play
    return warm_up.begin_if_due(play)


def _prefer(play: Play, now: Preferences) -> Play:
    was, play = play.preferences, replace(play, preferences=now)
    if now.cards is not was.cards:
        play = replace(play, next_card=None)
    if now.by_key != was.by_key:
        play = replace(play, excused=frozenset())
    is_due_a_change = (now.by_key, now.deal_after_s) != (was.by_key, was.deal_after_s)
    if isinstance(play.phase, Between) and now.cards is Cards.BOX_NAMED_FIRST:
        play = actions.hold(play) if play.phase.wait is Wait.FOR_THE_TIMER else play
    return warm_up.begin_if_due(play) if is_due_a_change and not play.race else play
