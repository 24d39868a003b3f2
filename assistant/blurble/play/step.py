"""The one way in which a live game changes: which input does what, in which phase."""

from dataclasses import replace

from assistant.blurble.card import Card
from assistant.blurble.events import Joined, Left, Result, YoungestNamed
from assistant.blurble.play import course, inputs, lines, overrules, spoken, undoing, warm_up
from assistant.blurble.play.bookmark import Bookmark, resume
from assistant.blurble.play.inputs import Cue, Input
from assistant.blurble.play.phases import (
    Asking,
    Between,
    CardUp,
    Countdown,
    Naming,
    Racing,
    Wait,
    WarmingUp,
    WarmUpStep,
)
from assistant.blurble.play.preferences import Cards, Preferences
from assistant.blurble.play.state import Play, typed_word
from assistant.commands import NamedCard, Plain
from assistant.errors import PartyError
from assistant.live import news
from assistant.live.effects import (
    Chime,
    Effect,
    GoBack,
    GoForward,
    KnowVoices,
    Notify,
    Rematch,
    Say,
)
from assistant.live.news import Elapsed, Hearing, Told
from assistant.live.state import YES_OR_NO_S
from assistant.players import tidy_name

_DRIFT_MS, _DRIFT_IN_RACE_MS = 3000, 8000
"""So much talk, and the table is taken to be on a break."""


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
        case WarmingUp() as phase, news.Counted() as counted:
            return warm_up.on_word(play, phase, counted)
        case WarmingUp(step=WarmUpStep.CHECKING) as phase, news.Sampled() as sampled:
            return warm_up.on_sample(play, phase, sampled)
        case _, Elapsed() as elapsed:
            return _on_cue(play, elapsed)
        case _, Told() as told:
            return _on_speech(play, told)
        case _, inputs.Drawn(_, card) if not play.race and not play.game.is_over:
            return course.count_in(play, card)
        case Between(Wait.HEARING_OUT), news.Sounded() as sounded:
            return course.hear_loser(play, sounded)
        case phase, news.Sounded() as sounded if isinstance(phase, CardUp):
            return course.hear(play, phase, sounded) if play.listening.shouts else play
    if isinstance(event, inputs.News):
        return _on_news(play, event)
    return _act(play, event) if isinstance(event, inputs.Action) else play


def _on_cue(play: Play, elapsed: Elapsed) -> Play:
    match play.phase, elapsed.cue:
        case Between(Wait.HEARING_OUT) as phase, Cue.HEARD_OUT:
            return course.tell_ruling(play, phase)
        case Between(Wait.SPEAKING) as phase, Cue.SPOKEN:
            return course.start_timer(play, phase)
        case Between(Wait.SPEAKING), Cue.ASKED:
            return play.after(YES_OR_NO_S, Cue.SPOKEN, patience_s=course.PATIENCE_S)
        case Between(Wait.FOR_THE_TIMER), Cue.DEAL:
            return course.deal(play)
        case Countdown(race, count), Cue.BEAT if count == elapsed.count:
            return course.beat(play, race, count - 1) if count > 1 else course.flip(play, race)
        case Racing() as phase, Cue.STUCK:
            return play.become(replace(phase, is_stuck=True))
        case Racing(race), Cue.ABANDONED:
            return course.end(play, race, Result.NOBODY, is_held=True)
        case Naming() | Asking() as phase, Cue.HEARD_OUT if phase.is_hearing_out:
            return course.ask(replace(play, talk_ms=0), phase)
        case Naming() | Asking(), Cue.SPOKEN:
            return course.await_answer(play)
        case Naming() | Asking() as phase, Cue.SILENCE:
            return course.go_unanswered(play, phase)
    return play


def _act(play: Play, action: inputs.Action) -> Play:
    if isinstance(action, inputs.RaceAction):
        if not isinstance(play.phase, CardUp):
            raise PartyError("No card is up yet.")
        return _act_in_race(play, play.phase, action)
    if isinstance(action, inputs.Overrule):
        return _overrule(play, action)
    if isinstance(action, inputs.WarmUpAction):
        return _act_in_warm_up(play, action)
    match action:
        case inputs.Deal():
            return course.deal(play)
        case inputs.Hold():
            return _hold(play)
        case inputs.NameCard(name):
            return _name_card(play, Card(play.card_name(name)))
        case inputs.Painted(number):
            return _start_clock(play, number)
        case inputs.ReadScores():
            play = replace(play, times_scores_read=play.times_scores_read + 1)
            if not isinstance(play.phase, Between):
                return play
            return course.wait_for_table(play, lines.scores(play.game), is_held=play.phase.is_held)
        case inputs.Join(player):
            return warm_up.begin_if_due(_between_races(play).record(Joined(tidy_name(player))))
        case inputs.DropOut(player):
            return warm_up.begin_if_due(_between_races(play).record(Left(play.player(player))))
        case inputs.NameYoungest(player):
            if play.game.champion:
                raise PartyError(f"{play.game.champion} has won already.")
            play = play.record(YoungestNamed(play.player(player)))
            return course.wait_for_table(play).do(Chime.WIN)


def _act_in_race(play: Play, phase: CardUp, action: inputs.RaceAction) -> Play:
    race = phase.race
    match action:
        case inputs.TypeShout(player, word):
            if not isinstance(phase, Racing):
                is_naming = isinstance(phase, Naming)
                raise PartyError(
                    "Name the card first." if is_naming else "Answer the question first."
                )
            player = _contender(play, player, may_steal=race.referee.is_open_to_thieves)
            return course.consider(play, phase, race.typing(player, typed_word(word)))
        case inputs.Correct(shout, word):
            if not 0 <= shout < len(race.referee.shouts):
                raise PartyError("No such word was heard.")
            return course.reconsider(play, phase, race.correcting(shout, typed_word(word)))
        case inputs.Answer(choice):
            if not isinstance(phase, Asking):
                raise PartyError("There is no question to answer.")
            choices = phase.question.choices
            if choice is not None and not 0 <= choice < len(choices):
                raise PartyError(f"Choose from 1 to {len(choices)}.")
            return course.answer_by_hand(play, phase, None if choice is None else choices[choice])
        case inputs.Award(player, word):
            return _award(play, phase, _contender(play, player, may_steal=True), word)
        case inputs.EndRace(result):
            return course.end(play, race, result)


def _award(play: Play, phase: CardUp, player: str, word: str) -> Play:
    race = phase.race
    if word:
        word = typed_word(word)
        if not (judgement := race.referee.race.judges[player].typed(word)).is_legal:
            raise PartyError(f"“{judgement.word}” cannot win: {judgement.reason}.")
        race = race.typing(player, word)
        race = race.claiming(race.as_word_of(player, len(race.referee.shouts) - 1, word))
    elif isinstance(phase, Asking):
        for call in phase.question.choices:
            if call.player == player:
                return course.answer_by_hand(play, phase, call)
    return course.award(play, race, player)


def _overrule(play: Play, action: inputs.Overrule) -> Play:
    match action:
        case inputs.ChangeWinner(player):
            return overrules.change_winner(play, play.player(player))
        case inputs.ChangeResult(result):
            return overrules.change_result(play, result)
        case inputs.ChangeWord(word, shout):
            return overrules.change_word(play, typed_word(word), shout)
        case inputs.ChangeCard(name):
            return overrules.change_card(play, play.card_name(name))
        case inputs.RuleOnWord(word, is_legal):
            return overrules.rule_on_word(play, typed_word(word), is_legal=is_legal)


def _act_in_warm_up(play: Play, action: inputs.WarmUpAction) -> Play:
    if isinstance(action, inputs.RedoVoice):
        if not _between_races(play).is_listening:
            raise PartyError("The laptop is not listening, so it cannot learn a voice.")
        return warm_up.redo(play, play.player(action.player))
    if not isinstance(play.phase, WarmingUp):
        raise PartyError("Nobody's voice is being asked for.")
    match action:
        case inputs.Hurry():
            return warm_up.hurry(play, play.phase)
        case inputs.KeepVoice():
            return warm_up.keep(play, play.phase)
        case inputs.SkipVoice():
            return warm_up.skip(play, play.phase)


def _on_speech(play: Play, told: Told) -> Play:
    if play.listening.commands is None:
        return play
    try:
        obeyed = _obey(play, told)
    except PartyError:  # Such as "Ben won that" of a race that he did win.
        obeyed = None
    return obeyed or _ask_if_meant(play, told) or _let_pass(play, told)


def _ask_if_meant(play: Play, told: Told) -> Play | None:
    """Only between races with no question open, and only if it would change the game."""
    phase, context = play.phase, play.listening.commands
    if told.nearly is None or not isinstance(phase, Between) or (context and context.asked):
        return None
    try:
        obeyed = _obey(play, replace(told, command=told.nearly))
    except PartyError:
        return None
    if obeyed is None or not obeyed.is_changing_the_game:
        return None
    return play.enter(replace(phase, wait=Wait.SPEAKING)).say_then(told.question, Cue.ASKED)


def _obey(play: Play, told: Told) -> Play | None:
    phase, command = play.phase, told.command
    match phase, command:
        case WarmingUp() as warming_up, _:
            return warm_up.on_speech(play, warming_up, told)
        case _ if spoken.is_a_late_shout(play, told):
            return None
        case _, Plain.UNDO:
            return play.do(GoBack(is_spoken=True))
        case _, Plain.REDO:
            return play.do(GoForward(is_spoken=True)) if spoken.awaits_redo(play) else None
        case Countdown(), Plain.READY:
            return play
        case Countdown(), Plain.PAUSE:
            return course.announce(_put_back(play), lines.HOLDING, is_held=True)
        case Between() | Naming() | Asking(), Plain.PAUSE:
            return _hold(play).do(Say(lines.HOLDING)) if isinstance(phase, Between) else _hold(play)
        case Between(line=line, is_held=is_held), Plain.REPEAT:
            return course.announce(play, line, is_held=is_held)
        case Naming() | Asking() as halted, Plain.REPEAT:
            return course.ask(play, replace(halted, times_asked=1))
        case Between(), Plain.PLAY_AGAIN if play.game.is_over:
            return play.do(Rematch())
        case Naming() as naming, Plain.NO if naming.choices:
            return course.ask(play, replace(naming, choices=naming.choices[1:], times_asked=1))
        case Naming(race) as naming, NamedCard(guesses):
            name = spoken.name_heard(play, race, guesses)
            if name.is_sure:
                return _name_card(play, Card(name.choices[0]))
            return course.ask(play, replace(naming, choices=name.choices)) if name.choices else None
    action = spoken.action_for(play, command) if command else None
    if action and isinstance(phase, Countdown):
        # An objection calls the countdown off.
        play = course.wait_for_table(_put_back(play))
    # What was let pass before a spoken answer was not that answer.
    return _act(replace(play, talk_ms=0), action) if action else None


def _let_pass(play: Play, told: Told) -> Play:
    """On the timer, a table that has drifted into talk is waited for."""
    talk_ms = play.talk_ms + told.length_ms
    play = replace(play, talk_ms=talk_ms, times_let_pass=play.times_let_pass + 1)
    if play.preferences.deal_after_s is None or play.game.is_over:
        return play
    match play.phase:
        case Between(is_held=False) if talk_ms >= _DRIFT_MS:
            return _hold(play).do(Say(lines.HOLDING))
        case Racing() if talk_ms >= _DRIFT_IN_RACE_MS:
            return course.void(play, "The table is talking, so this card is void.", lines.HOLDING)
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
        case news.WentBack(series):
            return undoing.undo(play, series)
        case news.WentForward(series, can_redo):
            return undoing.redo(play, series, can_redo=can_redo)
        case news.NotSaved():
            return course.wait_for_table(play, is_held=True) if play.race else _hold(play)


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
        play = _hold(play) if play.phase.wait is Wait.FOR_THE_TIMER else play
    return warm_up.begin_if_due(play) if is_due_a_change and not play.race else play


def _hold(play: Play) -> Play:
    match play.phase:
        case Between() as phase:
            return play.enter(replace(phase, wait=Wait.FOR_THE_TABLE, is_held=True))
        case Naming() | Asking() as phase:
            return play.enter(replace(phase, is_hearing_out=False))
        case WarmingUp() as phase:
            return warm_up.hold(play, phase)
    return play


def _put_back(play: Play) -> Play:
    """The countdown is called off. A card that was named in secret need not be typed again."""
    assert play.race
    is_secret = play.preferences.cards is not Cards.SCREEN
    return replace(play, next_card=play.race.card if is_secret else None)


def _name_card(play: Play, card: Card) -> Play:
    phase = play.phase
    if play.race is None:
        if play.preferences.cards is Cards.SCREEN:
            raise PartyError("These cards are on the screen, and have their names.")
        return replace(play, next_card=card)
    if play.race.card is not None:
        raise PartyError("This card has its name already.")
    race = replace(play.race, card=card)
    if isinstance(phase, CardUp):
        return course.reconsider(play, phase, race)
    assert isinstance(phase, Countdown)
    return play.become(replace(phase, race=race.judged_as(play.race_with(card))))


def _start_clock(play: Play, number: int) -> Play:
    """A race is timed from when its picture reached a screen, rather than from when it left."""
    match play.phase:
        case Racing(race, is_painted=False) if race.number == number and not race.referee.shouts:
            referee = replace(race.referee, settled_ms=0)
            return course.race_on(play, Racing(replace(race, referee=referee), is_painted=True))
    return play


def _contender(play: Play, typed: str, *, may_steal: bool) -> str:
    assert play.race
    player, (first, second) = play.player(typed), play.race.racers
    is_thief = may_steal and play.game.rules.thief and player in play.game.players
    if player not in (first, second) and not is_thief:
        raise PartyError(f"{player} is not in this race: it is {first} against {second}.")
    return player


def _between_races(play: Play) -> Play:
    if play.race:
        raise PartyError("Finish or skip this race first.")
    return play
