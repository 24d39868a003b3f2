"""The host of Blabel with the box. The table tells it each turn, by key or, if it likes, aloud."""

from dataclasses import replace

from assistant.blabel import events
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import CallStyle, Mode, Secret
from assistant.blabel.game import Game
from assistant.blabel.lookout import recalled
from assistant.blabel.phases import check_phase
from assistant.blabel.pieces import Construction, Material, Object
from assistant.blabel.setup import set_up
from assistant.blabel.tower import Place
from assistant.errors import PartyError
from assistant.hosts.blabel import narration, views
from assistant.hosts.blabel.preferences import Choices
from assistant.hosts.blabel.site_host import SiteHost
from assistant.hosts.blabel.spoken import SpokenCommands
from assistant.hosts.blabel.stage import Stage, Try
from assistant.sitting.actions import action
from assistant.sitting.games import Kind
from assistant.sitting.room import Room
from assistant.words import load_lexicon

_EVERYDAY_ZIPF = 3.5  # As common as "soak" or "breeze".


class BlabelHost(SiteHost):
    kind = Kind("blabel", events.EVENTS, events.GameStarted, lambda start, _: Game.start(start))

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._spoken = SpokenCommands(self)

    @property
    def game(self) -> Game:
        game = self.room.sitting.game_of(self.name)
        assert isinstance(game, Game)
        return game

    def setup(self) -> views.SetUp:
        return views.SetUp(self.preferences.choices, self.box.view())

    def view(self) -> views.Site:
        return views.site(
            self.game, self.stage, self.announcement, self.box.view(), self._spoken.view()
        )

    def enter(self) -> None:
        super().enter()
        if self.preferences.choices.is_listening:
            self._spoken.start()

    def leave(self) -> None:
        super().leave()
        self._spoken.stop()

    @property
    def can_undo(self) -> bool:
        return self._is_mid_try or super().can_undo

    @property
    def can_redo(self) -> bool:
        return self._taken_back.has_stage_of(self.game) or super().can_redo

    def undo(self) -> None:
        """A try that is half told is a step of its own, though the journal never has it."""
        if not self._is_mid_try:
            super().undo()
            return
        self.voice.hush()
        self._spoken.stop_asking()
        if self.stage.tried != Try():
            self._taken_back.keep(self.game, self.stage)
        self._show(Stage())

    def redo(self) -> None:
        if half_a_try := self._taken_back.take_stage_of(self.game):
            self._show(half_a_try)
        else:
            super().redo()

    @action(anytime=True)
    def start(
        self,
        players: list[str],
        mode: Mode = Mode.BASIC,
        is_tracked: bool = False,
        call_style: CallStyle = CallStyle.SCREEN,
        is_listening: bool = False,
    ) -> None:
        started = set_up(
            players,
            self.random,
            mode=mode,
            is_tracked=is_tracked,
            call_style=call_style,
            own_words=self.preferences.own_words,
        )
        self.room.record(started)
        self.preferences.choices = Choices(mode, is_tracked, call_style, is_listening)

    @action
    def play_again(self) -> None:
        game, is_listening = self.game, self.preferences.choices.is_listening
        if not game.is_over:
            raise PartyError("This game is not over.")
        self.start(list(game.players), game.mode, game.is_tracked, game.call_style, is_listening)

    @action
    def listen(self, is_listening: bool) -> None:
        self.preferences.choices = replace(self.preferences.choices, is_listening=is_listening)
        self._spoken.stop()
        if is_listening:
            self._spoken.start()

    @action
    def note_try(
        self,
        turn: int,
        builder: str | None = None,
        material: Material | None = None,
        object: Object | None = None,
    ) -> None:
        """All that is known of this turn's try. If that leaves nothing to ask, the turn ends."""
        game, tried = self.game, Try(builder, material, object)
        self._check_turn(turn)
        if builder is not None:
            game.crew.check_builder(builder)
        if builder and tried.construction and len(game.open_places) == 1:
            self.end_turn(builder, tried.construction)
        else:
            self._taken_back.take_stage_of(game)  # A new try takes the place of one undone.
            self._show(Stage(tried=tried))

    @action
    def end_turn(
        self,
        builder: str | None = None,
        construction: Construction | None = None,
        place: Place | None = None,
        turn: int | None = None,
    ) -> None:
        """Naming a builder starts the tracking. Given `turn`, a late press cannot end the next."""
        game, ended = self.game, events.TurnEnded(builder, construction, place)
        self._check_turn(turn)
        if builder is not None and not game.is_tracked:
            self._advance(events.TrackingChanged(is_tracked=True), ended)
            if game.turns:
                self.room.notify("The tower is tracked from here, as if nothing had been built.")
        elif self._spoken.is_on:
            self._advance(ended, news=narration.outcome_of_turn(game, game.apply(ended).turns[-1]))
        else:
            self._advance(ended)

    @action
    def track(self, is_tracked: bool) -> None:
        self._amend(events.TrackingChanged(is_tracked))
        self._show(replace(self.stage, tried=Try()))

    @action
    def tell_outcome(self, is_win: bool) -> None:
        self._advance(events.OutcomeTold(is_win))

    @action(is_query=True)
    def look(self) -> Secret:
        """The lookout's private look: the only way out for a secret, and only until the call."""
        check_phase(self.game.phase, events.WordCalled)
        if self.game.lookout is None:
            raise PartyError("The laptop is the lookout, and nobody may look.")
        if self.game.secret is None:
            raise PartyError("The lookout draws from the real cards, and types the word.")
        return self.game.secret

    @property
    def _is_mid_try(self) -> bool:
        return self.stage.tried != Try() or self._spoken.is_asking

    def _check_turn(self, turn: int | None) -> None:
        check_phase(self.game.phase, events.TurnEnded)
        if turn not in (None, self.game.turn):
            raise PartyError(f"Turn {turn} is not the one being played.")

    def _typed_word(self, word: str) -> str:
        """The box has words that we do not know, so any will do that is not plain English."""
        game = self.game
        if game.secret is None or word in (*game.secret.words, *self.preferences.own_words):
            return word
        if earlier := recalled(word, [call.word for call in game.calls]):
            return earlier
        if word in tuple(Catastrophe) or load_lexicon().zipf(word) >= _EVERYDAY_ZIPF:
            raise PartyError("That is English. Call one of your four words, or an earlier one.")
        return word

    def _line(self) -> str:
        game, call, line = self.game, self.game.call, self.announcement
        if call and call.catastrophe and not game.is_tracked:
            card = self.preferences.cards[call.catastrophe]
            line = f"{line} {narration.reading_of(card, game.catastrophe_number)}"
        return self._spoken.with_prompt(line)

    def _after_telling(self) -> None:
        super()._after_telling()
        self._spoken.after_telling()

    def _show(self, stage: Stage) -> None:
        try:
            super()._show(stage)
        finally:
            self._spoken.follow()
