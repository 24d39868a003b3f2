"""Blurble's host: starting a game, and what the table can do during a race and between two."""

from dataclasses import asdict
from typing import Any

import msgspec

from assistant.audio.microphone import microphones
from assistant.blurble.card import Card
from assistant.blurble.events import EVENTS, Joined, Left, Raced, Result, Started, YoungestNamed
from assistant.blurble.game import Game
from assistant.blurble.series import Series
from assistant.errors import PartyError
from assistant.hearing.engines import smaller_model
from assistant.hosts.blurble import views
from assistant.hosts.blurble.choices import Cards, Options, Preferences, last_options, preferences
from assistant.hosts.blurble.flow import Flow
from assistant.hosts.blurble.judging import card_name, game_in, typed_word
from assistant.hosts.blurble.listening import State
from assistant.hosts.blurble.live_race import LiveRace, Stage
from assistant.hosts.blurble.overrules import Overrules
from assistant.hosts.blurble.photo_finish import PhotoFinish
from assistant.listening.model import ModelChosen
from assistant.players import find_player, tidy_name
from assistant.sitting.actions import action
from assistant.sitting.equipment import Equipment
from assistant.sitting.games import Kind
from assistant.sitting.host import Host, View
from assistant.sitting.room import Room


class BlurbleHost(Host):
    kind = Kind("blurble", EVENTS, Started, Series.begin)

    def __init__(self, room: Room, equipment: Equipment) -> None:
        super().__init__(room)
        flow = self._flow = Flow(room, equipment)
        self._photo_finish = PhotoFinish(room, flow)
        overrules = Overrules(room, flow)
        self.parts = (flow.enrolment, overrules, self._photo_finish)

    def setup(self) -> View:
        return views.setup(self.room, self._flow)

    def view(self) -> View:
        return views.game(self.room, self._flow) | {"playback": self._photo_finish.playback}

    def picture(self, key: str) -> tuple[bytes, str] | None:
        return self._flow.dealer.picture(key)

    def enter(self) -> None:
        self._flow.enter()

    def leave(self) -> None:
        self._flow.leave()

    def undo(self) -> None:
        self._flow.undo()

    def close(self) -> None:
        self._flow.listening.capture.close()

    # Setting up

    @action(anytime=True)
    def start(
        self, players: list[str], options: Options | None = None, chosen: Preferences | None = None
    ) -> None:
        options = options or Options()
        started = options.start(players)
        Game.begin(started)  # Refused before anything is remembered.
        if chosen:
            self.room.settings.set("blurble.preferences", chosen)
        if preferences(self.room.settings).cards is Cards.SCREEN:
            self._flow.dealer.check_deck()
        self.room.settings.set("blurble.options", options)
        self.room.record(started)

    @action
    def rematch(self) -> None:
        game = game_in(self.room)
        if not game.is_over:
            raise PartyError("This game is not over yet.")
        self.start(list(game.everyone), last_options(self.room.settings).only_for(game.everyone))

    @action(anytime=True)
    def prefer(self, changes: dict[str, Any]) -> None:
        """Change some of the `Preferences`. A race that is on keeps the old ones."""
        before = preferences(self.room.settings)
        if unknown := changes.keys() - asdict(before).keys():
            raise PartyError(f"There is no setting called {min(unknown)}.")
        try:
            after = msgspec.convert(asdict(before) | changes, Preferences)
        except msgspec.ValidationError as error:
            raise PartyError(f"That setting is not possible: {error}.") from error
        if changes.get("folder"):
            self._flow.dealer.read_folder(after.folder)
        self.room.settings.set("blurble.preferences", after)
        if after.cards is not before.cards:
            self._flow.next_card = None
        is_pace_changed = (after.by_key, after.deal_after_s) != (before.by_key, before.deal_after_s)
        if self._flow.is_on and is_pace_changed:
            self._flow.check_voices()

    @action(anytime=True, is_query=True)
    def level(self) -> float:
        """From 0 to 1. Asking keeps the microphone open for a moment."""
        return self._flow.listening.level()

    @action(anytime=True)
    def microphones(self) -> list[str]:
        return microphones()

    @action(anytime=True)
    def use_microphone(self, name: str | None = None) -> None:
        self._flow.listening.use_microphone(name)

    @action
    def use_smaller_model(self) -> None:
        self._between_races()
        model = self._flow.listening.model
        smaller = model and smaller_model(model.engine, model.model)
        if not (model and smaller):
            raise PartyError("There is no smaller model.")
        self.room.settings.set("model", ModelChosen(model.engine, smaller))
        self._flow.listening.use_model(ModelChosen(model.engine, smaller))

    # Between races

    @action
    def deal(self) -> None:
        self._flow.deal()

    @action
    def pause(self) -> None:
        """The table has opened a menu, so the timer must not deal under it."""
        if not self._flow.live and not self._flow.enrolment.waiting:
            self._flow.pause()

    @action
    def scores(self) -> None:
        self._flow.read_scores()

    @action
    def join(self, player: str) -> None:
        self._between_races()
        self.room.record(Joined(tidy_name(player)))
        self._flow.check_voices()

    @action
    def drop_out(self, player: str) -> None:
        self._between_races()
        self.room.record(Left(self._player(player)))
        self._flow.check_voices()

    @action
    def redo_voice(self, player: str) -> None:
        self._between_races()
        if self._flow.listening.state is not State.READY:
            raise PartyError("The laptop is not listening, so it cannot learn a voice.")
        self._flow.enrolment.ask([self._player(player)])
        self._flow.carry_on()

    @action
    def skip_voice(self) -> None:
        """Go on without this player's new sample. With none at all, a key says who won."""
        self._between_races()
        self._flow.enrolment.ask(self._flow.enrolment.waiting[1:])
        self._flow.carry_on()

    @action
    def youngest(self, player: str) -> None:
        self.room.record(YoungestNamed(self._player(player)))
        self._flow.carry_on()

    @action
    def name_card(self, name: str) -> None:
        """Name a card from the table's box: before its race, in secret, or during or after it."""
        card = Card(card_name(name))
        if self._flow.live:
            self._flow.live.name_card(card)
        elif preferences(self.room.settings).cards is Cards.SCREEN:
            raise PartyError("These cards are on the screen, and have their names.")
        else:
            self._flow.next_card = card

    # During a race

    @action
    def painted(self, race: int) -> None:
        if self._flow.live and self._flow.live.deal.number == race:
            self._flow.live.painted()

    @action
    def shout(self, player: str, word: str) -> None:
        live, player = self._race(), self._player(player)
        if player not in live.deal.racers and not live.referee.is_open_to_thieves:
            first, second = live.deal.racers
            raise PartyError(f"{player} is not in this race: it is {first} against {second}.")
        live.type_shout(player, typed_word(word))

    @action
    def correct(self, shout: int, word: str) -> None:
        """A shout of the race that is on was really `word`."""
        live = self._race()
        if not 0 <= shout < len(live.referee.shouts):
            raise PartyError("No such word was heard.")
        live.correct(shout, typed_word(word))

    @action
    def answer(self, choice: int | None = None) -> None:
        self._race().answer(choice)

    @action
    def award(self, player: str) -> None:
        """Give this race to `player`, with their word if it was heard."""
        live, player = self._race(), self._player(player)
        if player not in live.deal.racers and not game_in(self.room).rules.thief:
            raise PartyError(f"{player} is not in this race.")
        choices = [call.player for call in live.question.choices] if live.question else []
        if player in choices:
            live.answer(choices.index(player))
        else:
            self._end(Result.WON, player)

    @action
    def tie(self) -> None:
        self._end(Result.TIE)

    @action
    def skip(self) -> None:
        self._end(Result.NOBODY)

    def _end(self, result: Result, winner: str | None = None) -> None:
        live = self._race()
        self._flow.rule(
            Raced(result, live.card.name if live.card else "", live.deal.racers, winner)
        )

    def _race(self) -> LiveRace:
        live = self._flow.live
        if live is None or live.stage is Stage.COUNTDOWN:
            raise PartyError("No card is up yet.")
        return live

    def _between_races(self) -> None:
        if self._flow.live:
            raise PartyError("Finish or skip this race first.")

    def _player(self, name: str) -> str:
        return find_player(name, game_in(self.room).everyone)
