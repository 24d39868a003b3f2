"""The course of a race, from the wait before it to the wait after.

    Between ─► Countdown ─► Racing ─► (Naming) ─► (Asking) ─► Between

Each function takes the play and gives it back moved on, or raises PartyError. Nothing is recorded
until the ruling, so a race that is dropped half-way costs the table that race alone.
"""

from dataclasses import replace

from assistant.blurble.card import Card
from assistant.blurble.events import Raced, Result, Trailed
from assistant.blurble.play import commentary, lines, protests, stalls
from assistant.blurble.play.effects import Draw
from assistant.blurble.play.evidence import Evidence
from assistant.blurble.play.inputs import Cue
from assistant.blurble.play.phases import (
    Asking,
    Between,
    CardUp,
    Countdown,
    Loading,
    Naming,
    Racing,
    Stall,
    Wait,
)
from assistant.blurble.play.preferences import Cards
from assistant.blurble.play.state import Play
from assistant.blurble.record import margin_ms
from assistant.blurble.referee import Referee
from assistant.blurble.rulings import Ask, Call, Redo, Status, Unsure, Win
from assistant.errors import PartyError
from assistant.heard import Heard
from assistant.live.effects import After, Chime, LearnName, Notify, Prepare
from assistant.live.news import Elapsed, Hearing, Sounded
from assistant.live.state import YES_OR_NO_S

BEAT_S = 0.2
LONGEST_RACE_S = 60.0
"""For one in which there is always something to buzz, so that it never stalls."""
HEAR_OUT_S, LONGEST_HEARING_OUT_S = 0.15, 0.75
"""The loser's word is waited for, so that we neither miss it nor speak over it."""
ANSWER_S = 4.0
TIMES_ASKED = 2
TIMES_CARD_IS_ASKED = 4
"""More, since someone may be typing its name."""
LATE_SHOUT_S = 0.6
DEAL_IN_NOISE_S = 1.0
"""Over a television, "ready" would have to be said again and again."""
PRACTICE_PICTURE = "pizza"
_WHO = "who"


# Between races.


def begin(play: Play, news: str) -> Play:
    """Play starts, or goes on after a warm-up or a restart."""
    if play.is_practising and play.is_listening:
        line = lines.joined(news, lines.practice_race(play.game))
        return announce(play, Between(Wait.SPEAKING, line, deals_at_once=True))
    is_loading = play.hearing is Hearing.STARTING
    play = replace(play, is_practising=play.is_practising and is_loading)
    return wait_for_table(play, news, is_held=True)


def wait_for_table(play: Play, news: str = "", *, is_held: bool = False) -> Play:
    """Say the news and what comes next."""
    if play.hearing is Hearing.STARTING:
        return play.enter(Loading())
    is_next_said = not (news and play.preferences.is_terse and play.game.racers)
    line = lines.joined(news, lines.whats_next(play.game) if is_next_said else "")
    return announce(play, Between(Wait.SPEAKING, line, is_held))


def announce(play: Play, phase: Between) -> Play:
    return play.enter(replace(phase, wait=Wait.SPEAKING)).say(phase.line)


def start_timer(play: Play, phase: Between) -> Play:
    """The announcement is over."""
    chosen = play.preferences
    if phase.deals_at_once and play.game.racers:
        return deal(play)
    seconds = (
        DEAL_IN_NOISE_S if chosen.deal_after_s is None and play.is_noisy else chosen.deal_after_s
    )
    can_deal = play.game.racers and chosen.cards is not Cards.BOX_NAMED_FIRST
    if seconds is None or phase.is_held or not can_deal:
        return play.become(replace(phase, wait=Wait.FOR_THE_TABLE))
    play = play.become(replace(phase, wait=Wait.FOR_THE_TIMER))
    seconds = max(seconds, YES_OR_NO_S) if play.offered else seconds
    return play.after(seconds, Cue.DEAL, patience_s=play.patience())


def deal(play: Play) -> Play:
    if play.game.is_over:
        raise PartyError("This game is over.")
    if play.race:
        raise PartyError("A race is on already.")
    if play.is_practising:
        return count_in(play, play.picture(PRACTICE_PICTURE))
    if play.preferences.cards is Cards.SCREEN:
        return play.do(Draw(play.epoch))
    if play.preferences.cards is Cards.BOX_NAMED_FIRST and play.next_card is None:
        raise PartyError("Someone who is not racing types the card's name first.")
    return count_in(play, play.next_card)


# The countdown.


def count_in(play: Play, card: Card | None) -> Play:
    referee = Referee(play.race_with(card))
    race = Evidence(
        play.deals + 1,
        card,
        referee,
        is_named_after=card is None,
        knows_voices=not play.preferences.by_key and play.voices.issuperset(referee.race.racers),
    )
    return count_down(replace(play, deals=race.number, next_card=None, offered=None), race)


def count_down(play: Play, race: Evidence) -> Play:
    count = play.preferences.countdown
    if count == 0 and not play.is_listening:
        return flip(play, race)
    return beat(play.enter(Countdown(race, count)), race, count)


def beat(play: Play, race: Evidence, count: int) -> Play:
    """The card stays down for as long as our own voice would have to be shut out of the race."""
    then = Elapsed(play.epoch, Cue.BEAT, count)
    play = play.become(Countdown(race, count))
    play = play.do(After(BEAT_S if count else 0, then, waits_for_echo=count <= 1))
    return play.do(Chime.TICK) if count else play


def flip(play: Play, race: Evidence) -> Play:
    return race_on(replace(play, talk_ms=0), Racing(race)).do(Chime.GO)


# The race.


def race_on(play: Play, phase: Racing) -> Play:
    """Start the race's clock, and the listening."""
    play = stalls.wait(play.enter(phase), phase)
    return play.after(LONGEST_RACE_S, Cue.ABANDONED) if play.is_listening else play


def hear(play: Play, phase: CardUp, sounded: Sounded) -> Play:
    race = phase.race
    for event in sounded.events:
        is_wanted = stalls.wants_new_card(phase, event) if isinstance(event, Heard) else None
        if is_wanted:
            return give_up(play, race)
        if is_wanted is None:
            race = protests.hearing(play, race, event)
    if isinstance(phase, Racing):
        return consider(play, phase, race)
    return play.become(replace(phase, race=race))


def consider(play: Play, phase: Racing, race: Evidence) -> Play:
    """There has been a shout, or a silence after one."""
    if ruling := race.referee.ruling:
        return act_on(play, race, ruling)
    is_news = len(race.referee.shouts) > len(phase.race.referee.shouts)
    if is_news and _fouls(race) - _fouls(phase.race):
        return stalls.wait(play.do(Chime.BUZZ), replace(phase, race=race))
    return play.become(replace(phase, race=race))


def stall(play: Play, phase: Racing) -> Play:
    """Nobody has shouted for a while. A typed race is left to the table in the end.

    A practice race has one card, so it goes from the clue to a word that would have won.
    """
    if phase.stall is Stall.NONE:
        return stalls.give_clue(play, phase)
    if phase.stall is Stall.CLUED and not play.is_practising:
        return stalls.offer_new_card(play, phase)
    return end(play, phase.race, Result.NOBODY, is_held=True) if play.is_listening else play


def reconsider(play: Play, phase: CardUp, race: Evidence) -> Play:
    """The table has named the card, corrected a shout or ruled on a word."""
    race = race.judged_as(play.race_with(race.card))
    if isinstance(phase, Racing):
        return consider(play, phase, race)
    if race.card is None:
        return play.become(replace(phase, race=race))
    ruling = race.referee.finish().ruling
    if isinstance(phase, Asking) and ruling == phase.question:
        return play.become(replace(phase, race=race))
    # A race from the box ended at the chime: if nothing was legal, nobody has won it.
    if ruling or race.is_named_after:
        return act_on(play, race, ruling)
    return race_on(play, Racing(race.taken_up_again(), is_painted=True)).do(Chime.GO)


def act_on(play: Play, race: Evidence, ruling: Win | Redo | Ask | None) -> Play:
    if race.card is None:
        return _halt(play, Naming(race))
    if isinstance(ruling, Ask) and play.is_practising:
        return end(play, race, Result.TIE)
    if isinstance(ruling, Ask):
        if len(ruling.choices) > 1 and race.knows_voices:
            play = replace(play, asked_who=(*play.asked_who[-5:], race.number))
        return _halt(play, Asking(race, ruling))
    if isinstance(ruling, Win):
        race = race.claiming(ruling.call)
    return rule(play, race, race.record(ruling, name_of(race)))


# Questions.


def _halt(play: Play, phase: Naming | Asking) -> Play:
    if not _is_heard(play):
        return ask(play, phase).do(Chime.CHIME)
    if isinstance(phase, Asking):
        play = play.do(Prepare(_question(play, phase, is_repeat=False)))
    play = play.become(replace(phase, is_hearing_out=True))
    return _hear_out(play, phase.race).do(Chime.CHIME)


def ask(play: Play, phase: Naming | Asking, preface: str = "") -> Play:
    is_first = not (phase.times_asked or preface)
    if isinstance(phase, Asking):
        line = _question(play, phase, is_repeat=not is_first)
        play = play.having_said(_WHO) if len(phase.question.choices) > 1 else play
    else:
        # The chime asks the first time: it comes after every race, and the table knows it.
        line = "" if is_first and not phase.choices else lines.which_card(phase.choices)
        is_new = play.times_said(commentary.PRACTISED) and not play.times_said(lines.NAME_EACH_CARD)
        if is_new and not line:
            play, line = play.having_said(lines.NAME_EACH_CARD), lines.NAME_EACH_CARD
        is_aloud = bool(line) or phase.is_asked_aloud
        phase = replace(phase, is_early=not line, is_asked_aloud=is_aloud, doubted=None)
    play = play.enter(replace(phase, is_hearing_out=False, times_asked=phase.times_asked + 1))
    if line:
        return play.say(lines.joined(preface, line))
    return await_answer(play).after(LATE_SHOUT_S, Cue.LATE_SHOUTS_OVER, patience_s=play.patience(2))


def _question(play: Play, phase: Asking, *, is_repeat: bool) -> str:
    return lines.question(phase.question, is_repeat=is_repeat, is_familiar=_WHO in play.said)


def await_answer(play: Play) -> Play:
    if not play.is_listening:
        return play
    return play.after(ANSWER_S, Cue.SILENCE, patience_s=play.patience())


def go_unanswered(play: Play, phase: Naming | Asking) -> Play:
    if isinstance(phase, Naming) and phase.misses:
        return do_without(play, phase, lines.CARD_MISSED)
    if phase.times_asked < (TIMES_CARD_IS_ASKED if isinstance(phase, Naming) else TIMES_ASKED):
        return ask(play, phase)
    return do_without(play, phase, lines.NO_ANSWER)


def do_without(play: Play, phase: Naming | Asking, preface: str) -> Play:
    """As in the rulebook, what the referees cannot decide is raced again.

    With no name for the card, a word that is surely someone's is taken to have had its letter.
    """
    race = phase.race
    record = Raced(Result.TIE, name_of(race), race.racers)
    if isinstance(phase, Naming) and isinstance(ruling := race.referee.finish().ruling, Win):
        race, record = race.claiming(ruling.call), race.record(ruling, "")
    return rule(play, race, record, preface=preface, is_held=not play.is_noisy)


def answer(play: Play, phase: Asking, call: Call | None) -> Play:
    race, question = phase.race, phase.question
    if call is None:
        for choice in question.choices:
            race = replace(race, referee=race.referee.dismiss(choice.shout))
        return reconsider(play, phase, race)
    if question.about is not Unsure.WHO:
        race = race.confirming(call.shout)
    return award(play, race.claiming(call), call.player)


def answer_by_hand(play: Play, phase: Asking, call: Call | None) -> Play:
    """If a name was said in vain first, we now know whose it was."""
    if call and play.talk_ms and len(phase.question.choices) > 1:
        play = play.do(LearnName(call.player))
    return answer(play, phase, call)


# The ruling.


def award(play: Play, race: Evidence, player: str) -> Play:
    return rule(play, *race.given_to(player, name_of(race)))


def end(play: Play, race: Evidence, result: Result, *, is_held: bool = False) -> Play:
    """A skipped card decides nothing, so naming it anew may yet find a winner. A tie stands."""
    record = Raced(result, name_of(race), race.racers, is_given=result is Result.TIE)
    return rule(play, race, record, is_held=is_held)


def rule(
    play: Play,
    race: Evidence,
    record: Raced,
    *,
    preface: str = "",
    is_held: bool = False,
    wants_a_card: bool = False,
) -> Play:
    before, is_heard, play = play.game, _is_heard(play), replace(play, talk_ms=0)
    wants_a_card = wants_a_card and not play.is_practising
    if play.is_practising:
        play, line, is_held = (
            replace(play.having_said(commentary.PRACTISED), is_practising=False),
            _after_practice(play, race, record),
            True,
        )
        play = play.do(Notify(lines.after_practice(record, race.referee.race)))
    else:
        play = replace(play.record(race.with_names(record)), last=race).teach()
        play, line = commentary.on_ruling(before, play, wants_a_card=wants_a_card)
    if record.winner:
        play = play.do(Chime.CHIME)
    phase = Between(Wait.HEARING_OUT, lines.joined(preface, line), is_held)
    phase = replace(phase, deals_at_once=wants_a_card and not play.offered)
    if is_heard:
        return _hear_out(play.become(phase).do(Prepare(phase.line)), race)
    return tell_ruling(play, phase)


def give_up(play: Play, race: Evidence) -> Play:
    """A table that asks aloud for a new card need not say "ready" as well."""
    record = Raced(Result.NOBODY, name_of(race), race.racers)
    return rule(play, race, record, wants_a_card=play.preferences.cards is Cards.SCREEN)


def _after_practice(play: Play, race: Evidence, record: Raced) -> str:
    chosen = play.preferences
    return lines.joined(
        lines.after_practice(record, race.referee.race),
        lines.BOX if chosen.cards is Cards.BOX else "",
        "Now for points." if chosen.cards is Cards.BOX_NAMED_FIRST else lines.FOR_POINTS,
    )


def hear_loser(play: Play, sounded: Sounded) -> Play:
    """A word that ends after the ruling gives the margin, and is there for an overrule."""
    if not play.game.races:  # It was the practice race.
        return play
    record, race = play.last_race()
    for event in sounded.events:
        race = race.hearing(event)
    play, winner = replace(play, last=race), race.claim_of(record.winner)
    if any(isinstance(event, Heard) for event in sounded.events):
        play = play.teach()
    margin = margin_ms(winner, race.referee) if winner else None
    is_news = margin is not None and margin != record.margin_ms
    return play.record(Trailed(margin or 0), is_step=False) if is_news else play


def tell_ruling(play: Play, phase: Between) -> Play:
    if play.hearing is Hearing.STARTING:
        return play.enter(Loading())
    play = announce(play, phase)
    return play.do(Chime.WIN) if play.game.champion else play


def void(play: Play, notice: str, news: str = "") -> Play:
    """Drop the race that is on, with no record of it."""
    return wait_for_table(play.do(Notify(notice)), news, is_held=True)


def name_of(race: Evidence) -> str:
    return race.card.name if race.card else ""


def _is_heard(play: Play) -> bool:
    """Whether the race itself is still listened to."""
    return play.listening.shouts is not None and play.listening.shouts.race is not None


def _hear_out(play: Play, race: Evidence) -> Play:
    """Once each racer has had a word that could win, whoever is still speaking is only talking."""
    have_shouted = {call.player for call in race.calls() if call.status is Status.LEGAL}
    is_done = race.card is not None and have_shouted.issuperset(race.racers)
    patience_s = 0 if is_done else LONGEST_HEARING_OUT_S - HEAR_OUT_S
    return play.after(HEAR_OUT_S, Cue.HEARD_OUT, patience_s=patience_s)


def _fouls(race: Evidence) -> set[int]:
    return {call.shout for call in race.referee.calls if call.status is Status.FOUL}
