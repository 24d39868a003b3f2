"""What is done with each thing that the table says: it is obeyed, answered or let pass."""

from dataclasses import replace

from assistant.blurble.commands import Challenge, RaceCommand
from assistant.blurble.play import (
    actions,
    answers,
    box,
    course,
    inputs,
    lesson,
    lines,
    protests,
    spoken,
    stalls,
    warm_up,
)
from assistant.blurble.play.inputs import Cue
from assistant.blurble.play.phases import (
    Asking,
    Between,
    Countdown,
    Explaining,
    Naming,
    Racing,
    Stall,
    Wait,
    WarmingUp,
)
from assistant.blurble.play.state import Play
from assistant.blurble.word_rules import Handicap
from assistant.blurble.wordings import WHAT_WAS_WRONG
from assistant.commands import Command, NamedCard, Plain, Point, SaidWord
from assistant.errors import PartyError
from assistant.live import manners
from assistant.live.effects import (
    GoBack,
    GoForward,
    Notify,
    Rematch,
    Say,
)
from assistant.live.news import Told

_DRIFT_MS, _DRIFT_IN_RACE_MS = 3000, 8000
"""So much talk, and the table is taken to be on a break."""
_ONWARDS = frozenset({"another", "new", "move"})
"""With no card up to skip, "another one" and "move on" ask for the next."""


def on_speech(play: Play, told: Told) -> Play:
    if play.listening.commands is None:
        return play
    told = spoken.as_word_said_again(play, told) or spoken.as_giving_up(play, told) or told
    if spoken.is_a_shout(play, told) or spoken.is_a_remark(play, told):
        return _let_pass(play, told)
    if isinstance(play.phase, Racing):
        play = play.become(replace(play.phase, race=protests.without(told, play.phase.race)))
    try:
        obeyed, why_not = _obey(play, told), answers.why_not(told.command, play)
    except PartyError as error:
        obeyed, why_not = None, _refusal(play, told, error)
    if manners.is_unclear(told):
        why_not = manners.NOT_UNDERSTOOD
    why_not = spoken.what_to_say_instead(play, told) or why_not
    return obeyed or _ask_if_meant(play, told) or _decline(_let_pass(play, told), why_not)


def _refusal(play: Play, told: Told, error: PartyError) -> str:
    """Of a race that he did win, "Ben won that" is only a cheer."""
    is_a_cheer = any(told.command == Point(race.winner or "") for race in play.game.races[-1:])
    if told.command is Plain.READY and play.game.champion:
        return lines.GAME_OVER
    return "" if is_a_cheer else str(error)


def _decline(play: Play, line: str) -> Play:
    """Not in a race or over a line of ours, and not to what may be the television."""
    match play.phase:
        case Between(Wait.FOR_THE_TABLE | Wait.FOR_THE_TIMER) | Naming() | Asking():
            return actions.reply(play, line) if line and not play.is_noisy else play
    return play


def _ask_if_meant(play: Play, told: Told) -> Play | None:
    """Only between races with no question open, and only if it would change the game."""
    phase, context = play.phase, play.listening.commands
    if not told.question or not isinstance(phase, Between) or (context and context.asked):
        return None
    if len(told.words) == 1 and isinstance(told.nearly, SaidWord):
        return None  # The screen has the runners-up, and "red" was more likely "ready".
    if isinstance(told.nearly, Challenge) and play.is_noisy and not told.is_over_talk:
        return None  # It may have been the television.
    has_no_winner = not any(race.winner for race in play.game.races[-1:])
    if told.nearly is Challenge.PROTEST or (told.nearly is Challenge.WRONG_RACER and has_no_winner):
        return _explain(play, phase)
    try:
        obeyed = _obey(play, replace(told, command=told.nearly))
    except PartyError:
        return None
    if obeyed is None or not obeyed.is_changing_the_game:
        return None
    return _put_to_the_table(play, phase, told.question)


def _explain(play: Play, phase: Between) -> Play | None:
    """Not twice running."""
    line = lines.joined(answers.answer_to(Plain.WHY, play), WHAT_WAS_WRONG)
    return None if phase.line == line else _put_to_the_table(play, replace(phase, line=line), line)


def _put_to_the_table(play: Play, phase: Between, question: str) -> Play:
    """It is shown too, since a table that argues talks over us."""
    play = play.enter(replace(phase, wait=Wait.SPEAKING))
    return play.say_then(question, Cue.ASKED).do(Notify(question))


def _obey(play: Play, told: Told) -> Play | None:
    phase, command = play.phase, told.command
    match phase, command:
        case WarmingUp() as warming_up, _:
            return warm_up.on_speech(play, warming_up, told)
        case Naming() as naming, _ if named := box.hear_phrase(play, naming, told):
            return named
        case _ if command in manners.ADJUSTMENTS:
            return _adjust(play, command)
        case Explaining(), _:
            return _in_lesson(play, command)
        case _, Plain.UNDO:
            return play.do(GoBack(is_spoken=True))
        case _, Plain.REDO:
            return play.do(GoForward(is_spoken=True)) if spoken.awaits_redo(play) else None
        case Racing() as racing, RaceCommand.CLUE:
            return stalls.ask_for_clue(play, racing)
        case _ if command in answers.QUESTIONS:
            return actions.act(play, inputs.Enquire(command))
        case Countdown(), Plain.READY:
            return play
        case Countdown(), Plain.PAUSE:
            return _holding(actions.put_back(play))
        case Racing(race), Plain.PAUSE if spoken.is_stalled(race):
            return _holding(play.do(Notify("That card is void.")))
        case Between(), Plain.PAUSE if not play.game.champion:
            return actions.hold(play).do(Say(lines.HOLDING))
        case Naming() | Asking(), Plain.PAUSE:
            return actions.hold(play)
        case Between() as between, Plain.REPEAT:
            return course.announce(play, between)
        case Naming() | Asking() as halted, Plain.REPEAT:
            return course.ask(play, replace(halted, times_asked=1))
        case Racing(stall=Stall.CLUED | Stall.OFFERED) as racing, Plain.REPEAT:
            return stalls.give_clue(play, racing)
        case (Racing(race, stall=Stall.OFFERED), Plain.YES) | (Racing(race), RaceCommand.SKIP):
            return course.give_up(play, race)
        case Racing(stall=Stall.OFFERED) as racing, Plain.NO:
            return stalls.wait(play, replace(racing, stall=Stall.CLUED))
        case Racing(race) as racing, NamedCard(guesses) if spoken.is_another_name(race, guesses):
            return stalls.give_clue(play, racing)
        case Between(), RaceCommand.SKIP if _ONWARDS & {*told.words} and not play.game.is_over:
            return course.deal(play)
        case Between(), Plain.YES if play.offered:
            return actions.act(play, inputs.GiveHandicap(play.offered, Handicap.FIRST_LETTER))
        case Between(), Plain.NO if play.offered:
            return actions.reply(replace(play, offered=None), "Good for you.")
        case Between(), Plain.PLAY_AGAIN if play.game.is_over:
            return play.do(Rematch())
        case Naming() as naming, Plain.NO if naming.choices:
            return course.ask(play, replace(naming, choices=naming.choices[1:], times_asked=1))
    action = spoken.action_for(play, command) if command else None
    if action and isinstance(phase, Countdown):
        # An objection calls the countdown off.
        play = course.wait_for_table(actions.put_back(play))
    # What was let pass before a spoken answer was not that answer.
    return actions.act(replace(play, talk_ms=0), action) if action else None


def _in_lesson(play: Play, command: Command) -> Play | None:
    match command:
        case Plain.READY:
            return actions.act(play, inputs.Hurry())
        case RaceCommand.SKIP:
            return actions.act(play, inputs.SkipVoice())
        case Plain.PAUSE:
            return actions.hold(play).do(Say(lines.HOLDING))
        case Plain.REPEAT | Plain.HELP:
            return lesson.explain(play)
    return None


def _adjust(play: Play, command: Command) -> Play:
    """What was being said is said again, in the new voice."""
    adjust = manners.ADJUSTMENTS[command]
    match play.phase:
        case Explaining():
            return play.hush().do(adjust).say(lines.joined(lines.RULE, lines.EXAMPLE))
        case Between(Wait.SPEAKING) as phase:
            return play.hush().do(adjust).say(phase.line)
        case Racing() as racing:
            return stalls.wait(play.do(adjust), racing)
    return play.do(adjust)


def _holding(play: Play) -> Play:
    return course.announce(play, Between(Wait.SPEAKING, lines.HOLDING, is_held=True))


def _let_pass(play: Play, told: Told) -> Play:
    """On the timer, a table that has drifted into talk is waited for. A television is not."""
    talk_ms = play.talk_ms + told.length_ms
    play = replace(play, talk_ms=talk_ms, times_let_pass=play.times_let_pass + 1)
    if play.preferences.deal_after_s is None or play.game.is_over or play.is_noisy:
        return play
    match play.phase:
        case Between(is_held=False) if talk_ms >= _DRIFT_MS:
            return actions.hold(play).do(Say(lines.HOLDING))
        case Racing() if talk_ms >= _DRIFT_IN_RACE_MS:
            return course.void(play, "The table is talking, so this card is void.", lines.HOLDING)
    return play
