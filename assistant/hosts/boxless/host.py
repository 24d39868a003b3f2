"""The host of Blabel without the box. It is Blabel's host, and also holds the cards.

A move that belongs to one player may come from that player's phone, or from the laptop on anyone's
behalf. It names the `moment` that its screen showed, so a late or doubled tap changes nothing.
"""

import secrets
from dataclasses import dataclass

from assistant.audio.tones import Tone
from assistant.blabel import events as blabel_events
from assistant.blabel.boxless import events
from assistant.blabel.boxless.events import EVENTS, Started
from assistant.blabel.boxless.game import BoxlessGame
from assistant.blabel.boxless.setup import unbox
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import CallStyle, Mode
from assistant.blabel.game import Game, Outcome
from assistant.blabel.languages import Difficulty
from assistant.blabel.phases import check_phase
from assistant.blabel.pieces import Construction
from assistant.blabel.setup import set_up
from assistant.blabel.tower import Place
from assistant.errors import PartyError
from assistant.hosts.blabel.host import BlabelHost
from assistant.hosts.blabel.voice import Sound
from assistant.hosts.boxless import guide, views
from assistant.hosts.boxless.narration import announcement
from assistant.sitting.actions import action
from assistant.sitting.games import Kind
from assistant.sitting.host import View
from assistant.sitting.room import Room
from assistant.words import load_lexicon

_CHOICES = "boxless.choices"


@dataclass(frozen=True)
class Choices:
    """What the set-up screen offers first. Only a laptop's first game is guided unasked."""

    mode: Mode = Mode.BASIC
    call_style: CallStyle = CallStyle.SCREEN
    difficulty: Difficulty = Difficulty.NORMAL
    is_guided: bool = True


class BoxlessHost(BlabelHost):
    kind = Kind(
        "boxless",
        {**BlabelHost.kind.events, **EVENTS},
        Started,
        lambda start, _: BoxlessGame.start(start),
    )

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self._moment = _new_moment()
        self._lesson: guide.Prompt | None = None

    @property
    def boxless(self) -> BoxlessGame:
        game = self.room.sitting.game_of(self.name)
        assert isinstance(game, BoxlessGame)
        return game

    @property
    def game(self) -> Game:
        return self.boxless.blabel

    def setup(self) -> View:
        return {**super().setup(), "choices": self._choices}

    def view(self) -> View:
        return {
            **super().view(),
            **views.shared_view(self.boxless),
            "announcement": announcement(self.boxless),
            "moment": self._moment,
            "lesson": self._lesson,
            "prompt": guide.prompt(self.boxless),
            "guide_steps": guide.STEPS,
        }

    def seat_view(self, seat: str) -> View:
        if seat not in self.game.players:
            return {}
        return views.phone_view(self.boxless, seat, self.view())

    def enter(self) -> None:
        if self.boxless.picked is None:
            super().enter()
        else:
            self._is_preparing = False

    def leave(self) -> None:
        """Every step and every undo passes through here."""
        super().leave()
        self._moment, self._lesson = _new_moment(), None

    # The laptop's own actions.

    @action(anytime=True)
    def start(
        self,
        players: list[str],
        mode: Mode = Mode.BASIC,
        is_tracked: bool = True,
        call_style: CallStyle = CallStyle.SCREEN,
        difficulty: Difficulty | None = None,
        is_guided: bool = False,
    ) -> None:
        """With no difficulty given, it is that of the last game."""
        difficulty = difficulty or self._choices.difficulty
        game = set_up(players, self.random, mode=mode, is_tracked=is_tracked, call_style=call_style)
        started = unbox(
            game, self.random, load_lexicon(), difficulty=difficulty, is_guided=is_guided
        )
        self.room.record(started)
        self.room.settings.set(_CHOICES, Choices(mode, call_style, difficulty, is_guided=False))

    @action
    def begin(self, after_lesson: int | None = None) -> None:
        """Move on from the seating: to a guided game's next lesson, or to the first turn."""
        done = self._lesson.number if self._lesson else 0
        if not self._is_preparing or after_lesson not in (None, done):
            return
        if self.boxless.is_guided and done < len(guide.LESSONS):
            self._lesson = guide.LESSONS[done]
            self._voice.tell(self._lesson.text, Tone.CHIME)
        else:
            self.skip_lessons()

    @action
    def skip_lessons(self) -> None:
        if self._is_preparing:
            self._is_preparing, self._lesson = False, None
            self._announce()

    @action(is_query=True)
    def look_at(self, player: str) -> View:
        """A private look, for a player with no phone. It is a reply, so no other page sees it."""
        return views.private_view(self.boxless, self._seated(player))

    @action(is_query=True)
    def dictionaries_to_print(self, players: list[str]) -> list[View]:
        dictionaries = self.boxless.dictionaries
        return [
            {"player": each, "dictionary": dictionaries[self._seated(each)]} for each in players
        ]

    @action
    def reveal(self, catastrophe: Catastrophe | None = None) -> None:
        """If every vote came from a phone, there is nothing left to count."""
        secret = self.game.secret
        if secret is None or self.boxless.yet_to_vote:
            super().reveal()
            return
        coming = secret.catastrophe
        self._record(
            blabel_events.CatastropheRevealed(coming),
            blabel_events.VotesCounted(
                self.boxless.votes_for(coming), self.preferences.cards[coming]
            ),
        )

    # The players' moves.

    @action(from_seat=True)
    def pick(self, moment: str, card: int, seat: str | None) -> None:
        self._check_move(moment, seat, "foreman", self.boxless.foreman)
        if card == self.boxless.picked:
            return
        is_first_pick = self.boxless.picked is None
        # Undo is for what the table saw, so it does not stop at a pick or at a vote.
        self.room.record(events.CardPicked(card), is_step=False)
        if is_first_pick and (prompt := guide.prompt(self.boxless)):
            self._voice.tell(prompt.text, Tone.TICK)

    @action(from_seat=True)
    def build(self, moment: str, builder: str, guess: Construction, seat: str | None) -> None:
        self._check_move(moment, seat, "builder", builder)
        tried = events.Tried(builder, guess)
        after = self.boxless.apply(tried)
        if after.attempt and after.attempt.is_built and len(self.game.open_places) == 1:
            self._record(tried, after.turn_ending(), news="Built!")
        else:
            self._record(tried)

    @action(from_seat=True)
    def finish_turn(self, moment: str, seat: str | None, place: Place | None = None) -> None:
        """Place what was built, or go on after a miss. Only the laptop may skip a turn untried."""
        self._check_move(moment, seat, "foreman", self.boxless.foreman)
        if seat is not None and self.boxless.attempt is None:
            raise PartyError("Nobody has tried to build yet.")
        self._record(self.boxless.turn_ending(place))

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
        if self._voice.sound is Sound.PLAYING:
            raise PartyError("Not yet: the word is still being said.")
        if self._countdown and self._countdown.number == 0:
            raise PartyError("Too late: the votes are in.")
        if self.boxless.votes.get(voter) is not catastrophe:
            self.room.record(events.Voted(voter, catastrophe), is_step=False)
        if not self.boxless.yet_to_vote:
            self.count_down()

    @property
    def _choices(self) -> Choices:
        return self.room.settings.get(_CHOICES, Choices, Choices())

    def _seated(self, player: str) -> str:
        if player not in self.game.players:
            raise PartyError(f"{player} is not playing.")
        return player

    def _check_move(self, moment: str, seat: str | None, role: str, player: str | None) -> None:
        if moment != self._moment:
            raise PartyError("Too late: the game has moved on.")
        if self._is_preparing:
            raise PartyError("The game has not started yet.")
        if seat not in (None, player):
            raise PartyError(f"That is for the {role} to do.")

    def _record(self, *happened: object, news: str = "") -> None:
        self.room.record(*happened)
        self.leave()
        self._is_preparing = False
        self._announce(news)
        self._look_ahead()

    def _announce(self, news: str = "") -> None:
        attempt = self.boxless.attempt
        chime = Tone.BUZZ if attempt and not attempt.is_built else Tone.CHIME
        if text := announcement(self.boxless):
            is_won = self.game.outcome is Outcome.WON
            self._voice.tell(f"{news} {text}".strip(), Tone.WIN if is_won else chime)


def _new_moment() -> str:
    """Not a count, which would start again with the server and match a tap from before."""
    return secrets.token_hex(6)
