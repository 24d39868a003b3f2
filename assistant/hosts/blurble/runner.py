"""Runs the state machine: inputs go through one queue, and each effect is carried out."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from assistant.audio.tones import Tone
from assistant.blurble.play import effects, inputs
from assistant.blurble.play.effects import Effect
from assistant.blurble.play.inputs import Hearing, Input
from assistant.blurble.play.place import Place, place_of
from assistant.blurble.play.preferences import Preferences
from assistant.blurble.play.state import Play
from assistant.blurble.play.step import step
from assistant.blurble.series import Series
from assistant.decks import built_in_deck
from assistant.errors import PartyError
from assistant.hosts.blurble import choices
from assistant.hosts.blurble.dealer import Dealer
from assistant.hosts.blurble.listening_effects import ListeningEffects
from assistant.sitting.room import Room, Timer
from assistant.words import load_lexicon

NAME = "blurble"
_POLL_S = 0.04
_PUT_BY_S = 0.2  # Later than a ruling is painted, and sooner than the next card can be up.


class Runner:
    """Called with the room's lock held, from `begin` to `end`."""

    def __init__(self, room: Room, dealer: Dealer, rematch: Callable[[], None]) -> None:
        self.listening = ListeningEffects(room, self.put)
        self.is_on = False
        self._room = room
        self._dealer = dealer
        self._rematch = rematch
        self._play: Play | None = None
        self._queue: deque[Input | Place] = deque()
        self._timers: list[Timer] = []
        self._putting_by: Timer | None = None

    @property
    def play(self) -> Play:
        assert self._play
        return self._play

    def begin(self) -> None:
        room, before = self._room, self._play
        room.listening.start(self._on_hearing)
        self._play = Play(
            load_lexicon(),
            built_in_deck().cards,
            self._series(),
            self._fitted(choices.preferences(room.settings)),
            choices.kept_words(room.settings),
            Hearing(room.listening.state),
            frozenset(room.journal.voices()),
            can_redo=room.sitting.can_redo(NAME),
            epoch=before.epoch + 1 if before else 0,
            deals=before.deals if before else 0,
        )
        self.is_on = True
        self.listening.recall(self.play.game.everyone)
        self.put(room.bookmarks.get(NAME, Place) or Place())

    def end(self) -> None:
        self._put_by()
        self.is_on = False
        self._stop()
        self.listening.stop()

    def put(self, event: Input | Place) -> None:
        """An input that an effect gives rise to waits until the rest of the effects are done."""
        if not self.is_on:
            return
        self._queue.append(event)
        if len(self._queue) > 1:
            return
        try:
            while self._queue:
                self._take(self._queue[0])
                self._queue.popleft()
        finally:
            self._queue.clear()

    def prefer(self, preferences: Preferences) -> None:
        self.put(inputs.Preferred(self._fitted(preferences)))

    def undo(self) -> None:
        self._room.undo()
        self.put(inputs.Undone(self._series()))

    def redo(self) -> None:
        self._room.redo()
        self.put(inputs.Redone(self._series(), self._room.sitting.can_redo(NAME)))

    def _take(self, event: Input | Place) -> None:
        before = self.play
        play, to_do = step(before, event)
        try:
            for effect in to_do:
                if isinstance(effect, effects.Record):
                    self._room.record(*effect.events, is_step=effect.is_step)
        except PartyError:
            self._take(inputs.NotSaved())
            raise
        self._play = play
        if not to_do and isinstance(event, inputs.Sounded):
            return
        with self._room.changing():
            if play.game.everyone != before.game.everyone:
                self.listening.recall(play.game.everyone)
            for effect in to_do:
                self._carry_out(effect)
            self._putting_by = self._putting_by or self._room.after(_PUT_BY_S, self._put_by)

    def _carry_out(self, effect: Effect) -> None:
        room = self._room
        match effect:
            case effects.Record():
                pass  # It came first.
            case effects.Undo():
                self.undo()
            case effects.Redo():
                self.redo()
            case effects.Rematch():
                self._timers.append(room.after(0, self._rematch))
            case effects.Draw(epoch):
                self._draw(epoch)
            case effects.Prepare(text):
                room.speaker.prepare(text)
            case effects.Say(text, then):
                room.speaker.say(text, room.guarded(lambda _: self.put(then)) if then else None)
            case effects.Chime():
                room.speaker.play(Tone[effect.name])
            case effects.Notify(text):
                room.notify(text)
            case effects.Stop():
                self._stop()
            case effects.After():
                self._wait(effect, effect.seconds, effect.patience_s)
            case _:
                self.listening.carry_out(effect)

    def _draw(self, epoch: int) -> None:
        try:
            self.put(inputs.Drawn(epoch, self._dealer.deal()))
        except PartyError:
            self._take(inputs.Hold())
            raise

    def _wait(self, wait: effects.After, seconds: float, patience_s: float) -> None:
        def ring() -> None:
            listening = self._room.listening
            if patience_s > 0 and listening.is_mid_phrase:
                self._wait(wait, _POLL_S, patience_s - _POLL_S)
            elif wait.waits_for_echo and listening.is_echoing:
                self._wait(wait, _POLL_S, patience_s)
            else:
                self.put(wait.then)

        self._timers.append(self._room.after(seconds, ring))

    def _stop(self) -> None:
        self._room.speaker.hush()
        while self._timers:
            self._timers.pop().cancel()

    def _put_by(self) -> None:
        """Store what is worth having after a restart, but not worth holding up a ruling for."""
        if self._putting_by:
            self._putting_by.cancel()
        self._putting_by = None
        with suppress(PartyError):  # A full disk is reported when it costs a ruling.
            self.listening.keep_lessons()
            if self._series().number == self.play.series.number:
                self._room.bookmarks.set(NAME, place_of(self.play))

    def _on_hearing(self) -> None:
        listening = self._room.listening
        if self.is_on and (hearing := Hearing(listening.state)) is not self.play.hearing:
            self.listening.recall(self.play.game.everyone)
            self.put(inputs.HearingChanged(hearing, listening.problem))

    def _series(self) -> Series:
        series = self._room.sitting.game_of(NAME)
        assert isinstance(series, Series)
        return series

    def _fitted(self, preferences: Preferences) -> Preferences:
        return (
            preferences if self._room.equipment.counts_down else replace(preferences, countdown=0)
        )
