"""The host of Blabel with the box. The table tells it each turn, by key or, if it likes, aloud."""

from dataclasses import replace

from assistant.blabel import events
from assistant.blabel.events import CallStyle, Mode, Secret
from assistant.blabel.game import BlabelGame
from assistant.blabel.phases import check_phase
from assistant.blabel.pieces import Construction, Material, Object
from assistant.blabel.play import inputs
from assistant.blabel.play.stage import Try
from assistant.blabel.setup import set_up
from assistant.blabel.tower import Place
from assistant.errors import PartyError
from assistant.hosts.blabel import views
from assistant.hosts.blabel.preferences import BlabelChoices
from assistant.hosts.blabel.site_host import SiteHost
from assistant.sitting.actions import action
from assistant.sitting.games import GameKind


class BlabelHost(SiteHost):
    title = "Blabel"
    kind = GameKind(
        "blabel", events.EVENTS, events.GameStarted, lambda start, _: BlabelGame.start(start)
    )

    @property
    def is_listening(self) -> bool:
        return self.settings.choices.is_listening

    def setup(self) -> views.BlabelSetUp:
        return views.BlabelSetUp(self.settings.choices, self.box.view())

    def view(self) -> views.Site:
        return self.site()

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
            own_words=self.settings.own_words,
        )
        self.room.record(started)
        self.settings.choices = BlabelChoices(mode, is_tracked, call_style, is_listening)

    @action
    def play_again(self) -> None:
        game, is_listening = self.play.game, self.is_listening
        if not game.is_over:
            raise PartyError("This game is not over.")
        self.start(list(game.players), game.mode, game.is_tracked, game.call_style, is_listening)

    @action
    def listen(self, is_listening: bool) -> None:
        self.settings.choices = replace(self.settings.choices, is_listening=is_listening)
        self._listen_afresh()

    @action
    def note_try(
        self,
        turn: int,
        builder: str | None = None,
        material: Material | None = None,
        object: Object | None = None,
    ) -> None:
        self._put(inputs.NoteTry(Try(builder, material, object), turn))

    @action
    def end_turn(
        self,
        builder: str | None = None,
        construction: Construction | None = None,
        place: Place | None = None,
        turn: int | None = None,
    ) -> None:
        self._put(inputs.EndTurn(builder, construction, place, turn))

    @action
    def track(self, is_tracked: bool) -> None:
        self._put(inputs.TrackTower(is_tracked))

    @action
    def tell_outcome(self, is_win: bool) -> None:
        self._put(inputs.TellOutcome(is_win))

    @action(is_query=True)
    def look(self) -> Secret:
        """The lookout's private look: the only way out for a secret, and only until the call."""
        game = self.play.game
        check_phase(game.phase, events.WordCalled)
        if game.lookout is None:
            raise PartyError("The laptop is the lookout, and nobody may look.")
        if game.secret is None:
            raise PartyError("The lookout draws from the real cards, and types the word.")
        return game.secret


HOST = BlabelHost
