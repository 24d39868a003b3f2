"""The host of Blabel without the box, which also holds the cards.

A move that belongs to one player may come from that player's phone, or from the laptop on anyone's
behalf. It names the `moment` that its screen showed, so a late or doubled tap changes nothing.
"""

from dataclasses import replace

from assistant.blabel import events as blabel_events
from assistant.blabel.boxless import events
from assistant.blabel.boxless.game import BoxlessGame
from assistant.blabel.boxless.setup import unbox
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import CallStyle, GameStarted, Mode
from assistant.blabel.languages import Difficulty
from assistant.blabel.pieces import Construction
from assistant.blabel.play import inputs
from assistant.blabel.setup import set_up
from assistant.blabel.tower import Place
from assistant.errors import PartyError
from assistant.hosts.blabel.site_host import SiteHost
from assistant.hosts.boxless import views
from assistant.hosts.boxless.choices import BoxlessChoices
from assistant.sitting.actions import action
from assistant.sitting.games import GameKind
from assistant.words import load_lexicon

_CHOICES = "boxless.choices"
_EDITION = "boxless.edition"


class BoxlessHost(SiteHost):
    title = "Blabel without the box"
    kind = GameKind(
        "boxless",
        {**blabel_events.EVENTS, **events.EVENTS},
        events.Unboxed,
        lambda start, _: BoxlessGame.start(start),
    )

    @property
    def boxless(self) -> BoxlessGame:
        assert self.play.boxless
        return self.play.boxless

    @property
    def is_listening(self) -> bool:
        return self._choices.is_listening

    def setup(self) -> views.BoxlessSetUp:
        return views.BoxlessSetUp(self._choices)

    def view(self) -> views.Screen:
        return views.screen(
            self.boxless,
            self.play.stage,
            self.site(),
            moment=self.play.moment,
            printed_edition=self.settings.printed_edition or None,
        )

    def seat_view(self, seat: str) -> views.Seat | None:
        if seat not in self.play.game.players:
            return None
        return views.seat(self.view(), views.holding(self.boxless, seat))

    # The laptop's own actions.

    @action(anytime=True)
    def start(
        self,
        players: list[str],
        mode: Mode = Mode.BASIC,
        call_style: CallStyle = CallStyle.SCREEN,
        difficulty: Difficulty | None = None,
        is_guided: bool = False,
        is_listening: bool = False,
    ) -> None:
        """With no difficulty given, it is that of the last game."""
        difficulty = difficulty or self._choices.difficulty
        game = set_up(players, self.random, mode=mode, is_tracked=True, call_style=call_style)
        self._deal(game, difficulty, is_guided=is_guided)
        chosen = BoxlessChoices(
            mode, call_style, difficulty, is_guided=False, is_listening=is_listening
        )
        self.room.settings.set(_CHOICES, chosen)

    @action
    def play_again(self) -> None:
        game = self.play.game
        if not game.is_over:
            raise PartyError("This game is not over.")
        self.start(list(game.players), game.mode, game.call_style, is_listening=self.is_listening)

    @action
    def deal_again(self) -> None:
        """New languages, since a dictionary was seen. All that the table chose stays."""
        game = self.play.game
        if not self.play.stage.is_preparing:
            raise PartyError("The game has begun.")
        again = set_up(
            game.players,
            self.random,
            mode=game.mode,
            is_tracked=True,
            call_style=game.call_style,
            foreman=game.crew.foreman,
            lookout=game.crew.lookout,
        )
        self._deal(again, self._choices.difficulty, is_guided=self.boxless.is_guided)

    @action
    def listen(self, is_listening: bool) -> None:
        self.room.settings.set(_CHOICES, replace(self._choices, is_listening=is_listening))
        self._listen_afresh()

    @action
    def skip_lessons(self) -> None:
        self._put(inputs.SkipLessons())

    @action(is_query=True)
    def look_at(self, player: str) -> views.Holding:
        """A private look, for a player with no phone. It is a reply, so no other page sees it."""
        return views.holding(self.boxless, self._seated(player))

    @action(is_query=True)
    def dictionaries_to_print(self, players: list[str]) -> list[views.Paper]:
        dictionaries = self.boxless.dictionaries
        return [views.Paper(each, dictionaries[self._seated(each)]) for each in players]

    @action
    def note_printed(self) -> None:
        self.settings.printed_edition = self.boxless.edition

    # The players' moves.

    @action(from_seat=True)
    def pick(self, moment: str, card: int, seat: str | None) -> None:
        self._put(inputs.PickCard(moment, seat, card))

    @action(from_seat=True)
    def build(self, moment: str, builder: str, guess: Construction, seat: str | None) -> None:
        self._put(inputs.Build(moment, seat, builder, guess))

    @action(from_seat=True)
    def finish_turn(self, moment: str, seat: str | None, place: Place | None = None) -> None:
        self._put(inputs.FinishTurn(moment, seat, place))

    @action(from_seat=True)
    def warn(self, moment: str, word: int | str, seat: str | None) -> None:
        self._put(inputs.Warn(moment, seat, word))

    @action(from_seat=True)
    def vote(self, moment: str, voter: str, catastrophe: Catastrophe, seat: str | None) -> None:
        self._put(inputs.CastVote(moment, seat, voter, catastrophe))

    @property
    def _choices(self) -> BoxlessChoices:
        return self.room.settings.get(_CHOICES, BoxlessChoices, BoxlessChoices())

    def _deal(self, game: GameStarted, difficulty: Difficulty, *, is_guided: bool) -> None:
        settings = self.room.settings
        edition = max(settings.get(_EDITION, int, 0), self.settings.printed_edition) + 1
        dealt = unbox(game, self.random, load_lexicon(), difficulty=difficulty, is_guided=is_guided)
        self.room.record(replace(dealt, edition=edition))
        settings.set(_EDITION, edition)

    def _seated(self, player: str) -> str:
        if player not in self.play.game.players:
            raise PartyError(f"{player} is not playing.")
        return player


HOST = BoxlessHost
