"""The host of Blabel without the box, which also holds the cards.

A move that belongs to one player may come from that player's phone, or from the laptop on anyone's
behalf. It names the `moment` that its screen showed, so a late or doubled tap changes nothing.
"""

import secrets
from dataclasses import replace

from assistant.audio.tones import Tone
from assistant.blabel import events as blabel_events
from assistant.blabel.boxless import events
from assistant.blabel.boxless.game import BoxlessGame
from assistant.blabel.boxless.setup import unbox
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import CallStyle, GameStarted, Mode
from assistant.blabel.game import Game
from assistant.blabel.languages import Difficulty
from assistant.blabel.lookout import recalled
from assistant.blabel.phases import check_phase
from assistant.blabel.pieces import Construction
from assistant.blabel.setup import set_up
from assistant.blabel.tower import Place
from assistant.errors import PartyError
from assistant.hosts.blabel.site_host import SiteHost
from assistant.hosts.blabel.stage import Sound, Stage
from assistant.hosts.blabel.views import site
from assistant.hosts.boxless import guide, views
from assistant.hosts.boxless.choices import Choices
from assistant.hosts.boxless.narration import announcement
from assistant.sitting.actions import action
from assistant.sitting.games import Kind
from assistant.sitting.room import Room
from assistant.words import load_lexicon

_CHOICES = "boxless.choices"
_EDITION = "boxless.edition"
_PRINTED = "boxless.printed"


class BoxlessHost(SiteHost):
    kind = Kind(
        "boxless",
        {**blabel_events.EVENTS, **events.EVENTS},
        events.Started,
        lambda start, _: BoxlessGame.start(start),
    )

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._run = _new_run()

    @property
    def boxless(self) -> BoxlessGame:
        game = self.room.sitting.game_of(self.name)
        assert isinstance(game, BoxlessGame)
        return game

    @property
    def game(self) -> Game:
        return self.boxless.blabel

    @property
    def announcement(self) -> str:
        return announcement(self.boxless, self.stage)

    def setup(self) -> views.SetUp:
        return views.SetUp(self._choices)

    def view(self) -> views.Screen:
        return views.screen(
            self.boxless,
            self.stage,
            site(self.game, self.stage, self.announcement, self.box.view(), None),
            moment=self._moment,
            printed_edition=self.room.settings.get(_PRINTED, int, 0) or None,
        )

    def seat_view(self, seat: str) -> views.Seat | None:
        if seat not in self.game.players:
            return None
        return views.seat(self.view(), views.holding(self.boxless, seat))

    def leave(self) -> None:
        super().leave()
        self._run = _new_run()

    def undo(self) -> None:
        super().undo()
        self._run = _new_run()

    def redo(self) -> None:
        super().redo()
        self._run = _new_run()

    # The laptop's own actions.

    @action(anytime=True)
    def start(
        self,
        players: list[str],
        mode: Mode = Mode.BASIC,
        call_style: CallStyle = CallStyle.SCREEN,
        difficulty: Difficulty | None = None,
        is_guided: bool = False,
    ) -> None:
        """With no difficulty given, it is that of the last game."""
        difficulty = difficulty or self._choices.difficulty
        game = set_up(players, self.random, mode=mode, is_tracked=True, call_style=call_style)
        self._deal(game, difficulty, is_guided=is_guided)
        self.room.settings.set(_CHOICES, Choices(mode, call_style, difficulty, is_guided=False))

    @action
    def play_again(self) -> None:
        game = self.game
        if not game.is_over:
            raise PartyError("This game is not over.")
        self.start(list(game.players), game.mode, game.call_style)

    @action
    def deal_again(self) -> None:
        """New languages, since a dictionary was seen. All that the table chose stays."""
        game = self.game
        if not self.stage.is_preparing:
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
    def begin(self, after_lesson: int | None = None) -> None:
        """Move on from the seating: to a guided game's next lesson, or to the first turn."""
        done = self.stage.lesson
        if not self.stage.is_preparing or after_lesson not in (None, done):
            return
        if self.boxless.is_guided and done < len(guide.LESSONS):
            self.voice.tell(guide.LESSONS[done].text, Tone.CHIME)
            self._show(Stage(is_preparing=True, lesson=done + 1))
        else:
            self.skip_lessons()

    @action
    def skip_lessons(self) -> None:
        # A table that starts without printing again has done with its old cards.
        if self.room.settings.get(_PRINTED, int, 0) != self.boxless.edition:
            self.room.settings.set(_PRINTED, 0)
        super().begin()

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
        self.room.settings.set(_PRINTED, self.boxless.edition)

    @action
    def reveal(self, catastrophe: Catastrophe | None = None) -> None:
        """If every vote came from a phone, there is nothing left to count."""
        secret = self.game.secret
        if secret is None or self.boxless.yet_to_vote:
            super().reveal()
            return
        coming = secret.catastrophe
        self._advance(
            blabel_events.CatastropheRevealed(coming),
            blabel_events.VotesCounted(
                self.boxless.votes_for(coming), self.preferences.cards[coming]
            ),
        )

    @action
    def votes(self, right: int, abstained: int = 0) -> None:
        """The count is of everyone, and must agree with what the phones said."""
        check_phase(self.game.phase, blabel_events.VotesCounted)
        assert self.game.secret is not None
        on_phones = self.boxless.votes_for(self.game.secret.catastrophe)
        if not on_phones <= right <= on_phones + len(self.boxless.yet_to_vote) - abstained:
            cast = len(self.boxless.votes)
            raise PartyError(f"That cannot be: on phones, {on_phones} of {cast} were right.")
        super().votes(right, abstained)

    # The players' moves.

    @action(from_seat=True)
    def pick(self, moment: str, card: int, seat: str | None) -> None:
        self._check_move(moment, seat, "foreman", self.boxless.foreman)
        if card == self.boxless.picked:
            return
        is_first_pick = self.boxless.picked is None
        # Undo is for what the table saw, so it does not stop at a pick or at a vote.
        self._amend(events.CardPicked(card), is_step=False)
        if is_first_pick and (prompt := guide.prompt(self.boxless)):
            self.voice.tell(prompt.text, Tone.TICK)

    @action(from_seat=True)
    def build(self, moment: str, builder: str, guess: Construction, seat: str | None) -> None:
        self._check_move(moment, seat, "builder", builder)
        tried = events.Tried(builder, guess)
        after = self.boxless.apply(tried)
        if after.attempt and after.attempt.is_built and len(self.game.open_places) == 1:
            self._advance(tried, after.turn_ending(), news="Built!")
        else:
            self._advance(tried)

    @action(from_seat=True)
    def finish_turn(self, moment: str, seat: str | None, place: Place | None = None) -> None:
        """Place what was built, or go on after a miss. Only the laptop may skip a turn untried."""
        self._check_move(moment, seat, "foreman", self.boxless.foreman)
        if seat is not None and self.boxless.attempt is None:
            raise PartyError("Nobody has tried to build yet.")
        self._advance(self.boxless.turn_ending(place))

    @action(from_seat=True)
    def warn(self, moment: str, word: int | str, seat: str | None) -> None:
        """Call one of the four words, by its place from 0, or a word that is remembered."""
        self._check_move(moment, seat, "lookout", self.game.lookout)
        check_phase(self.game.phase, blabel_events.WordCalled)
        words = self.game.secret.words if self.game.secret else ()
        if isinstance(word, int) and not 0 <= word < len(words):
            raise PartyError(f"There are {len(words)} words to pick from.")
        self.call(words[word] if isinstance(word, int) else word)

    @action(from_seat=True)
    def vote(self, moment: str, voter: str, catastrophe: Catastrophe, seat: str | None) -> None:
        """A vote may be changed until "go". The last one in starts the count."""
        self._check_move(moment, seat, "voter", voter)
        check_phase(self.game.phase, blabel_events.CatastropheRevealed)
        if self.stage.sound not in (Sound.PLAYED, Sound.READ):
            raise PartyError("Not yet: the word has not been heard.")
        if self.stage.countdown == 0:
            raise PartyError("Too late: the votes are in.")
        if self.boxless.votes.get(voter) is not catastrophe:
            self._amend(events.Voted(voter, catastrophe), is_step=False)
        if not self.boxless.yet_to_vote:
            self.count_down()

    @property
    def _moment(self) -> str:
        return f"{self._run} {self.game.turn} {self.game.phase} {bool(self.boxless.attempt)}"

    @property
    def _choices(self) -> Choices:
        return self.room.settings.get(_CHOICES, Choices, Choices())

    def _deal(self, game: GameStarted, difficulty: Difficulty, *, is_guided: bool) -> None:
        settings = self.room.settings
        edition = max(settings.get(_EDITION, int, 0), settings.get(_PRINTED, int, 0)) + 1
        dealt = unbox(game, self.random, load_lexicon(), difficulty=difficulty, is_guided=is_guided)
        self.room.record(replace(dealt, edition=edition))
        settings.set(_EDITION, edition)

    def _seated(self, player: str) -> str:
        if player not in self.game.players:
            raise PartyError(f"{player} is not playing.")
        return player

    def _check_move(self, moment: str, seat: str | None, role: str, player: str | None) -> None:
        if moment != self._moment:
            raise PartyError("Too late: the game has moved on.")
        if self.stage.is_preparing:
            raise PartyError("The game has not started yet.")
        if seat not in (None, player):
            raise PartyError(f"That is for the {role} to do.")

    def _typed_word(self, word: str) -> str:
        """There are no other lookout cards, so it can only be one that this game has heard."""
        game = self.game
        known = (*(call.word for call in game.calls), *(game.secret.words if game.secret else ()))
        if earlier := recalled(word, known):
            return earlier
        raise PartyError("No lookout has called that word in this game.")

    def _unmarked(self) -> Stage:
        stage = super()._unmarked()
        return replace(stage, is_preparing=stage.is_preparing and self.boxless.picked is None)

    def _chime(self) -> Tone:
        attempt = self.boxless.attempt
        return Tone.BUZZ if attempt and not attempt.is_built else super()._chime()


def _new_run() -> str:
    """Names a stretch of play with no undo or restart.

    Not a count, which would start again with the server and match a tap from before.
    """
    return secrets.token_hex(6)
