"""One race in real time, from the countdown to its ruling.

Nothing here is recorded, so a race that is dropped half-way costs the table that race alone.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import partial

from assistant.audio import RATE_HZ, Samples
from assistant.audio.tones import Tone
from assistant.blurble.card import Card
from assistant.blurble.race import Shout
from assistant.blurble.referee import Referee
from assistant.blurble.rulings import Ask, Call, Redo, Status, Unsure, Win
from assistant.errors import PartyError
from assistant.heard import Heard, Settled
from assistant.hosts.blurble import lines
from assistant.hosts.blurble.attention import LONGEST_RECORDING_S, Shouts
from assistant.hosts.blurble.judging import race_in
from assistant.hosts.blurble.listening import Listening, State
from assistant.hosts.blurble.name_catcher import NameCatcher
from assistant.sitting.room import Room, Timer

COUNT_S = 0.7
OFFER_CARD_S = 10.0
TRAIL_S = 0.7
"""How long the loser's word is waited for, after a ruling and before we speak over it."""

_ECHO_POLL_S = 0.05


class Stage(StrEnum):
    COUNTDOWN = "countdown"
    RACE = "race"
    NAMING = "naming"
    """A possible word was heard, and the card from the box is yet to be named."""
    ASKING = "asking"
    RULED = "ruled"


@dataclass(frozen=True)
class Deal:
    number: int
    racers: tuple[str, str]
    card: Card | None
    """None if it comes from the table's box, to be named afterwards."""
    knows_voices: bool
    picture_names: Collection[str]


class LiveRace:
    def __init__(
        self,
        room: Room,
        listening: Listening,
        deal: Deal,
        *,
        on_ruling: Callable[[Win | Redo | None], None],
        on_trailing_shout: Callable[[], None],
    ) -> None:
        self._room = room
        self._listening = listening
        self._on_ruling = on_ruling
        self._on_trailing_shout = on_trailing_shout
        self.deal = deal
        self.card = deal.card
        self.referee = Referee(race_in(room, deal.racers, deal.card.name if deal.card else None))
        self.stage = Stage.COUNTDOWN
        self.count = 0
        self.offers_new_card = False
        self.question: Ask | None = None
        self.was_asked_who = False
        self.was_abandoned = False
        self._timers: list[Timer] = []
        self._shouts: Shouts | None = None
        self._flipped_at = 0
        self._is_painted = False
        self._is_dropped = False
        self._buzzed: set[int] = set()
        self._halted_ms: int | None = None
        self._resumed_ms = 0
        self._catcher: NameCatcher | None = None

    @property
    def name_choices(self) -> tuple[str, ...]:
        return self._catcher.choices if self._catcher else ()

    @property
    def is_heard(self) -> bool:
        return self._shouts is not None

    @property
    def is_being_heard(self) -> bool:
        """Whether a gap in the sound could still change who wins."""
        return self.is_heard and self.stage is Stage.RACE

    @property
    def audio(self) -> Samples | None:
        return self._shouts.recording.samples if self._shouts else None

    def count_down(self, count: int) -> None:
        self.count = count
        if count:
            self._room.speaker.play(Tone.TICK)
            self._after(COUNT_S, lambda: self.count_down(count - 1))
        elif self._listening.state is State.READY and self._room.speaker.is_speaking:
            self._after(_ECHO_POLL_S, lambda: self.count_down(0))
        else:
            self._room.speaker.play(Tone.GO)
            self.stage = Stage.RACE
            self._start_clock()

    def painted(self) -> None:
        """The picture has reached a screen, so the clock starts now rather than when it left."""
        if self.stage is Stage.RACE and not self._is_painted and not self.referee.shouts:
            self._is_painted = True
            self._start_clock()

    def close(self) -> None:
        """It has its ruling. Shouts that were under way are still heard out."""
        self._stop_timers()
        self.stage, self.question = Stage.RULED, None

    def drop(self) -> None:
        self._is_dropped = True
        self._stop_timers()

    def type_shout(self, player: str, word: str) -> None:
        if self.stage is Stage.NAMING:
            raise PartyError("That race is over: name the card.")
        if self.stage is Stage.ASKING:
            raise PartyError("Answer the question first.")
        at_ms = 1 + max([self.referee.settled_ms, *(s.heard.end_ms for s in self.referee.shouts)])
        self.referee = self.referee.hear(Shout.certain(player, word, at_ms=at_ms, is_typed=True))
        self._consider()

    def name_card(self, card: Card) -> None:
        if self.card is not None:
            raise PartyError("This card has its name already.")
        self.card = card
        self.rejudge()

    def answer(self, choice: int | None) -> None:
        """`choice` counts from 0. None says that none of them wins."""
        if self.question is None:
            raise PartyError("There is no question to answer.")
        choices = self.question.choices
        if choice is not None and not 0 <= choice < len(choices):
            raise PartyError(f"Choose from 1 to {len(choices)}.")
        self._room.speaker.hush()
        if choice is None:
            for call in choices:
                self.referee = self.referee.dismiss(call.shout)
            self._go_on()
            return
        call = choices[choice]
        shout = self.referee.shouts[call.shout].said_by(call.player)
        if self.question.about is not Unsure.WHO:
            shout = replace(shout, is_confirmed=True)
        self.referee = self.referee.with_shout(call.shout, shout)
        for other in {each.shout for each in choices} - {call.shout}:
            self.referee = self.referee.dismiss(other)
        self._on_ruling(Win(call, 1.0))

    def correct(self, number: int, word: str) -> None:
        """That shout was really this word."""
        self.referee = self.referee.with_shout(number, self.referee.shouts[number].meaning(word))
        self.rejudge()

    def allow(self, call: Call) -> None:
        """The table lets a foul count. It wins, unless an earlier shout is still in question."""
        in_question = self.question.choices if self.question else ()
        if self.card is None or any(other.end_ms < call.end_ms for other in in_question):
            self.rejudge()
        elif self.referee.shouts[call.shout].heard.voices:
            self._on_ruling(Win(call, 1.0))
        else:
            choices = tuple(replace(call, player=racer) for racer in self.deal.racers)
            self._act_on(Ask(Unsure.WHO, choices))

    def rejudge(self) -> None:
        """The card, the used words or an overrule has changed."""
        race = race_in(self._room, self.deal.racers, self.card.name if self.card else None)
        self.referee = self.referee.with_race(race)
        if self.stage is not Stage.COUNTDOWN:
            self._go_on()

    def _start_clock(self) -> None:
        self._set_time_limits()
        if self._listening.state is not State.READY:
            return
        hint = self.referee.race.hint(self.card.letter if self.card else None)
        if self.card is None:
            hint = replace(hint, watch=hint.watch | frozenset(self.deal.picture_names))

        def on_events(events: list[Heard | Settled], is_paused: bool) -> None:
            with self._room.lock:
                if shouts is self._shouts and not self._is_dropped:
                    self._hear(events, is_paused)

        shouts = self._shouts = Shouts(hint, on_events)
        self._flipped_at = self._listening.position
        self._listening.attend(shouts)

    def _set_time_limits(self) -> None:
        self._stop_timers()
        self._after(OFFER_CARD_S, self._offer_new_card)
        if self._listening.state is State.READY:
            self._after(LONGEST_RECORDING_S, self._abandon)

    def _offer_new_card(self) -> None:
        self.offers_new_card = True

    def _abandon(self) -> None:
        """The table has wandered off, and its talk must not win the point."""
        self.was_abandoned = True
        self._on_ruling(None)

    def _hear(self, events: list[Heard | Settled], is_paused: bool) -> None:
        """Called fifty times a second, so the screens are told only when there is news."""
        shouts_before = len(self.referee.shouts)
        catcher = self._catcher if self.stage is Stage.NAMING else None
        for event in events:
            if isinstance(event, Heard) and not self.deal.knows_voices:
                event = replace(event, voices={})
            if isinstance(event, Settled) or self._is_part_of_the_race(event):
                self.referee = self.referee.hear(event)
            elif catcher:
                catcher.hear(event, self.deal.racers)
        has_new_shout = len(self.referee.shouts) > shouts_before
        if has_new_shout or (self.stage is Stage.RACE and self.referee.ruling):
            self._room.guarded(self._consider)()
        if catcher and catcher.has_phrase and is_paused:
            self._room.guarded(self._end_phrase)(catcher)

    def _is_part_of_the_race(self, heard: Heard) -> bool:
        """What begins while the race is halted is the table talking, not racing."""
        if self._halted_ms is not None and heard.start_ms >= self._halted_ms:
            return False
        return heard.start_ms >= self._resumed_ms

    def _end_phrase(self, catcher: NameCatcher) -> None:
        if name := catcher.end_phrase(self.referee):
            self.name_card(Card(name))

    def _go_on(self) -> None:
        """Rule again after the table has spoken."""
        if self.stage is Stage.NAMING and self.card is None:
            return
        if self.deal.card is None and self._halted_ms is not None:
            # A race from the box ended at the chime: if nothing was legal, nobody has won it.
            self.referee = self.referee.finish()
            self._act_on(self.referee.ruling)
            return
        if self.stage is Stage.ASKING and not self.referee.ruling:
            self.stage, self.question = Stage.RACE, None
            self._halted_ms, self._resumed_ms = None, self._now_ms()
            self._set_time_limits()
        elif ruling := self.referee.ruling:
            self._act_on(ruling)

    def _consider(self) -> None:
        if self.stage is Stage.RULED:
            self._on_trailing_shout()
        elif self.stage is Stage.RACE:
            if ruling := self.referee.ruling:
                self._act_on(ruling)
            else:
                self._buzz_new_fouls()

    def _buzz_new_fouls(self) -> None:
        fouls = {call.shout for call in self.referee.calls if call.status is Status.FOUL}
        if fouls - self._buzzed:
            self._buzzed |= fouls
            self._room.speaker.play(Tone.BUZZ)

    def _act_on(self, ruling: Win | Redo | Ask | None) -> None:
        if self.card is None:
            self._halt(Stage.NAMING)
            race_for = partial(race_in, self._room, self.deal.racers)
            self._catcher = NameCatcher(self._now_ms(), self.deal.picture_names, race_for)
            self._room.speaker.play(Tone.CHIME)
        elif not isinstance(ruling, Ask):
            self._on_ruling(ruling)
        elif ruling != self.question:
            self._halt(Stage.ASKING)
            self._room.speaker.play(Tone.CHIME)
            self.question = ruling
            self.was_asked_who |= len(ruling.choices) > 1
            self._after(TRAIL_S, lambda: self._room.speaker.say(lines.question(ruling)))

    def _halt(self, stage: Stage) -> None:
        self._stop_timers()
        self.stage, self.offers_new_card = stage, False
        if self._halted_ms is None:
            self._halted_ms = self._now_ms()

    def _now_ms(self) -> int:
        return (self._listening.position - self._flipped_at) * 1000 // RATE_HZ

    def _after(self, seconds: float, then: Callable[[], object]) -> None:
        self._timers.append(self._room.after(seconds, then))

    def _stop_timers(self) -> None:
        while self._timers:
            self._timers.pop().cancel()
