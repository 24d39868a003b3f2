"""From one race to the next: dealing, recording the ruling, announcing it, and waiting."""

from collections import deque
from collections.abc import Callable
from itertools import count

from assistant.audio.tones import Tone
from assistant.blurble.card import Card
from assistant.blurble.events import Raced
from assistant.blurble.record import record_of
from assistant.blurble.rulings import Redo, Win
from assistant.errors import PartyError
from assistant.hosts.blurble import lines
from assistant.hosts.blurble.attention import Commands
from assistant.hosts.blurble.choices import Cards, preferences
from assistant.hosts.blurble.dealer import Dealer
from assistant.hosts.blurble.enrolment import Enrolment
from assistant.hosts.blurble.judging import game_in
from assistant.hosts.blurble.last_race import LastRace
from assistant.hosts.blurble.listening import Listening, State
from assistant.hosts.blurble.live_race import TRAIL_S, Deal, LiveRace
from assistant.sitting.equipment import Equipment
from assistant.sitting.room import Room, Timer

_RACES_WATCHED, _TOO_MANY_ASKS = 6, 3  # After so many questions of who, a key would be quicker.


class Flow:
    def __init__(self, room: Room, equipment: Equipment) -> None:
        self._room = room
        self._equipment = equipment
        self.dealer = Dealer(room, equipment)
        self.listening = Listening(room, equipment, self._on_hearing_change)
        self.enrolment = Enrolment(room, self.listening, self.carry_on)
        self.last = LastRace(room)
        self.live: LiveRace | None = None
        self.next_card: Card | None = None
        """From the table's box, named in secret for the next race."""
        self.times_scores_read = 0
        self.is_dealing_soon = False
        self.is_on = False
        self._hearing = State.OFF
        self._deal_numbers = count(1)
        self._asked_who: deque[bool] = deque(maxlen=_RACES_WATCHED)
        self._timer: Timer | None = None
        self._wait = object()

    @property
    def keeps_asking_who(self) -> bool:
        return sum(self._asked_who) >= _TOO_MANY_ASKS

    def enter(self) -> None:
        self.is_on = True
        self.listening.start()
        self._hearing = self.listening.state
        self.check_voices()

    def leave(self) -> None:
        self.is_on = False
        self.void()
        self.next_card = None
        self._asked_who.clear()
        self.enrolment.ask(())
        self.listening.stop()

    def check_voices(self) -> None:
        """Ask for any voice that is missing, and otherwise get on with the game."""
        game = game_in(self._room)
        is_due = self._hearing is State.READY and not preferences(self._room.settings).by_key
        self.enrolment.recall(game.everyone)
        missing = [player for player in game.everyone if player not in self.enrolment.learnt]
        self.enrolment.ask(missing if is_due and not game.is_over and not self.live else ())
        self.carry_on()

    def carry_on(self, *, after: str = "") -> None:
        """Say `after` and what comes next, and wait for the table."""
        if self.live:
            return
        self._stop_waiting()
        if self._hearing is State.STARTING:
            return
        if self.enrolment.waiting:
            self._room.speaker.say(lines.call_for_voice(self.enrolment.waiting[0]))
            return
        wait = self._wait

        def when_said(_: bool) -> None:
            if wait is self._wait:
                self._start_deal_timer()

        if after:
            self._room.speaker.say(after)
        self._room.speaker.say(lines.whats_next(game_in(self._room)), self._room.guarded(when_said))
        self._listen_for_commands()

    def deal(self) -> None:
        game, chosen = game_in(self._room), preferences(self._room.settings)
        if game.racers is None:
            raise PartyError("This game is over.")
        if self.live:
            raise PartyError("A race is on already.")
        if chosen.cards is Cards.BOX_NAMED_FIRST and self.next_card is None:
            raise PartyError("Someone who is not racing types the card's name first.")
        card = self.dealer.deal() if chosen.cards is Cards.SCREEN else self.next_card
        self._stop_waiting()
        self.enrolment.ask(())
        self.next_card = None
        deal = Deal(
            next(self._deal_numbers),
            game.racers,
            card,
            knows_voices=not chosen.by_key and self.enrolment.learnt.issuperset(game.racers),
            picture_names=() if card else self.dealer.names,
        )
        self.live = LiveRace(
            self._room,
            self.listening,
            deal,
            on_ruling=self.rule,
            on_trailing_shout=self.last.hear_out,
        )
        self.live.count_down(chosen.countdown if self._equipment.counts_down else 0)

    def rule(self, ruling: Win | Redo | Raced | None) -> None:
        """End the race that is on. If the ruling cannot be saved, the race is void."""
        live = self.live
        assert live
        card = live.card.name if live.card else ""
        record = ruling if isinstance(ruling, Raced) else record_of(ruling, live.referee, card)
        learn = self._lesson_of_last_race()
        try:
            self._room.record(record)
        except PartyError:
            self.void()
            self.carry_on()
            raise
        self.live = None
        live.close()
        self.last.begin(live, record, ruling.call if isinstance(ruling, Win) else None)
        self._asked_who.append(live.was_asked_who and live.deal.knows_voices)
        if record.winner:
            self._room.speaker.play(Tone.CHIME)

        def announce() -> None:
            learn()
            self._announce(record)

        if live.is_heard:
            self._timer = self._room.after(TRAIL_S, announce)
        else:
            announce()

    def on_new_ruling(self) -> None:
        """The last ruling was changed. A card that is up stands only if the same two race."""
        if self.live and self.live.deal.racers == game_in(self._room).racers:
            self.live.rejudge()
            return
        self.void("That changes who races, so this card is void.")
        self._announce(self.last.required())

    def undo(self) -> None:
        self._room.undo()
        self._room.notify("Undone. The card that was up is void." if self.live else "Undone.")
        self.void()
        self.enrolment.recall(game_in(self._room).everyone)
        self.enrolment.ask(())
        self.carry_on(after="Undone.")

    def read_scores(self) -> None:
        self.times_scores_read += 1
        self.carry_on(after=lines.scores(game_in(self._room)))

    def pause(self) -> None:
        """The table is looking into something: say nothing more, and deal no card unasked."""
        self._stop_waiting()
        self._listen_for_commands()

    def void(self, notice: str | None = None) -> None:
        """Drop the race that is on, if any, with no record of it."""
        self._stop_waiting()
        if self.live:
            self.live.drop()
            self.live = None
            if notice:
                self._room.notify(notice)

    def _announce(self, record: Raced) -> None:
        self.carry_on(after=lines.ruling(record))
        if game_in(self._room).champion:
            self._room.speaker.play(Tone.WIN)

    def _lesson_of_last_race(self) -> Callable[[], None]:
        """A win teaches its winner's voice only once it can no longer be overruled."""
        live, audio = self.last.live, self.last.audio
        evidence = self.last.evidence if live else None
        if not (live and live.deal.knows_voices and evidence and evidence.winner) or audio is None:
            return lambda: None
        player, shout = evidence.winner.player, evidence.referee.shouts[evidence.winner.shout]
        if shout.is_typed:
            return lambda: None
        return lambda: self.listening.later(lambda ears: ears.confirm(player, audio, shout.heard))

    def _stop_waiting(self) -> None:
        self._wait, self.is_dealing_soon = object(), False
        self._room.speaker.hush()
        self.listening.attend(None)
        if self._timer:
            self._timer.cancel()

    def _start_deal_timer(self) -> None:
        chosen, last = preferences(self._room.settings), self.last.live
        is_table_here = last is not None and not last.was_abandoned
        can_deal = game_in(self._room).racers and chosen.cards is not Cards.BOX_NAMED_FIRST
        if chosen.deal_after_s is not None and is_table_here and can_deal:
            self._timer = self._room.after(chosen.deal_after_s, self.deal)
            self.is_dealing_soon = True

    def _listen_for_commands(self) -> None:
        wait = self._wait

        def obey(command: str) -> None:
            if wait is self._wait:
                {"ready": self.deal, "undo": self.undo, "score": self.read_scores}[command]()

        self.listening.attend(Commands(self._room.guarded(obey)))

    def _on_hearing_change(self) -> None:
        was, now = self._hearing, self.listening.state
        self._hearing = now
        if not self.is_on or was is now:
            return
        if self.live and self.live.is_being_heard and now is not State.READY:
            self.void(f"{self.listening.problem or 'The microphone changed.'} That race is void.")
            self._room.speaker.say("I lost the sound. That race is void.")
            self.enrolment.ask(())
        else:
            self.check_voices()
