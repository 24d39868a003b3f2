"""Blabel's host. It uses the speaker, and never the microphone or a speech model."""

from random import SystemRandom

from assistant.audio.tones import Tone
from assistant.blabel import events
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import CallStyle, Mode, Secret
from assistant.blabel.game import Game
from assistant.blabel.laptop_lookout import pick_word
from assistant.blabel.phases import Phase, check_phase
from assistant.blabel.pieces import Construction
from assistant.blabel.setup import set_up
from assistant.blabel.tower import Place
from assistant.errors import PartyError
from assistant.hosts.blabel.box import Box, sayable
from assistant.hosts.blabel.countdown import Countdown
from assistant.hosts.blabel.narration import strike_steps
from assistant.hosts.blabel.preferences import Choices, Preferences
from assistant.hosts.blabel.view import game_view
from assistant.hosts.blabel.voice import Sound, Voice
from assistant.sitting.actions import action
from assistant.sitting.games import Kind
from assistant.sitting.host import Host, View
from assistant.sitting.room import Room
from assistant.words import load_lexicon


class BlabelHost(Host):
    kind = Kind("blabel", events.EVENTS, events.GameStarted, lambda start, _: Game.start(start))

    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.random = SystemRandom()
        self.preferences = Preferences(room.settings)
        self._box = Box(self.preferences)
        self.parts = (self._box,)
        self._voice = Voice(room, self.preferences)
        # What follows is only the pacing of the screen, so it is not in the journal.
        self._is_preparing = False
        self._countdown: Countdown | None = None
        self._has_pointed = False
        self._step = 0

    @property
    def game(self) -> Game:
        game = self.room.sitting.game_of(self.name)
        assert isinstance(game, Game)
        return game

    def setup(self) -> View:
        return {"choices": self.preferences.choices, **self._box.view()}

    def view(self) -> View:
        return {
            **game_view(self.game),
            **self._box.view(),
            "is_preparing": self._is_preparing,
            "sound": self._voice.sound,
            "countdown": self._countdown and self._countdown.number,
            "has_pointed": self._has_pointed,
            "step": self._step,
        }

    def enter(self) -> None:
        self._is_preparing = not self.game.turns
        if self._is_preparing and self.game.is_advanced:
            self._voice.check()
        self._look_ahead()

    def leave(self) -> None:
        self._voice.hush()
        if self._countdown:
            self._countdown.cancel()
        self._countdown, self._has_pointed, self._step = None, False, 0

    def undo(self) -> None:
        """Nothing is said, so a word that was called is not heard again."""
        self.room.undo()
        self.leave()
        self._look_ahead()

    # Before the first turn.

    @action(anytime=True)
    def start(
        self,
        players: list[str],
        mode: Mode = Mode.BASIC,
        is_tracked: bool = False,
        call_style: CallStyle = CallStyle.SCREEN,
    ) -> None:
        self.room.record(self._set_up(players, Choices(mode, is_tracked, call_style)))

    @action
    def choose(self, foreman: str | None = None, lookout: str | None = None) -> None:
        """Pick the first foreman, or the first lookout."""
        self.room.record(events.RolesChosen(foreman, lookout))

    @action
    def check_sound(self) -> None:
        if self.game.phase is Phase.GUESSING:
            raise PartyError("Not now: the table is guessing.")
        self._voice.check()

    @action
    def begin(self) -> None:
        """The table is laid."""
        if self._is_preparing:
            self._is_preparing = False
            self._voice.announce(self.game)

    # Turns.

    @action
    def end_turn(
        self,
        builder: str | None = None,
        construction: Construction | None = None,
        place: Place | None = None,
        turn: int | None = None,
    ) -> None:
        """Naming a builder starts the tracking. Given `turn`, a doubled tap cannot end two."""
        game, ended = self.game, events.TurnEnded(builder, construction, place)
        if turn not in (None, game.turn):
            raise PartyError(f"Turn {turn} is not the one being played.")
        if builder is None or game.is_tracked:
            self._record(ended)
            return
        self._record(events.TrackingChanged(is_tracked=True), ended)
        if game.turns:
            self.room.notify("The tower is tracked from here, as if nothing had been built before.")

    @action
    def track(self, is_tracked: bool) -> None:
        self.room.record(events.TrackingChanged(is_tracked))

    @action
    def set_call_style(self, call_style: CallStyle) -> None:
        self.room.record(events.CallStyleChanged(call_style))
        self._look_ahead()

    @action
    def tell_outcome(self, is_win: bool) -> None:
        self._record(events.OutcomeTold(is_win))

    # The lookout call.

    @action(is_query=True)
    def look(self) -> Secret:
        """The lookout's private look: the only way out for a secret, and only until the call."""
        check_phase(self.game.phase, events.WordCalled)
        if self.game.lookout is None:
            raise PartyError("The laptop is the lookout, and nobody may look.")
        if self.game.secret is None:
            raise PartyError("The lookout draws from the real cards, and types the word.")
        return self.game.secret

    @action(is_query=True)
    def prepare_word(self, word: str) -> None:
        """Render what the lookout has typed so far, in case that is all of it."""
        check_phase(self.game.phase, events.WordCalled)
        self._voice.prepare([sayable(word)])

    @action
    def call(self, word: str = "") -> None:
        """Say the lookout's word, once. The laptop as lookout picks its own."""
        game = self.game
        check_phase(game.phase, events.WordCalled)
        if game.lookout is None and game.secret is not None:
            word = pick_word(game.secret, game.calls)
        else:
            word = sayable(word)
        self._record(events.WordCalled(word))
        self._voice.call(word)

    @action
    def say_again(self) -> None:
        self._voice.call(self._unheard_word())

    @action(is_query=True)
    def read_word(self) -> str:
        """With no working speaker, somebody reads the word out instead."""
        return self._unheard_word()

    @action
    def count_down(self) -> None:
        check_phase(self.game.phase, events.CatastropheRevealed)
        if self._voice.sound is Sound.PLAYING:
            raise PartyError("Not yet: the word is still being said.")
        if self._countdown is None and not self._has_pointed:
            self._countdown = Countdown(self.room, self._voice.beat, self._on_go)

    @action
    def reveal(self, catastrophe: Catastrophe | None = None) -> None:
        """Show what was coming. A lookout who drew a real card names it."""
        check_phase(self.game.phase, events.CatastropheRevealed)
        if self.game.secret is not None:
            # What was named is ignored: a refusal would tell the table what it is not.
            catastrophe = self.game.secret.catastrophe
        if catastrophe is None:
            raise PartyError(f"Say which catastrophe {self.game.lookout} drew.")
        self._record(events.CatastropheRevealed(catastrophe))

    # The damage.

    @action
    def votes(self, right: int) -> None:
        call = self.game.call
        check_phase(self.game.phase, events.VotesCounted)
        assert call is not None
        assert call.catastrophe is not None
        self._record(events.VotesCounted(right, self.preferences.cards[call.catastrophe]))

    @action
    def next_step(self, step: int | None = None) -> None:
        """Take out the next construction or, after the last, carry on with the game."""
        call = self.game.call
        check_phase(self.game.phase, events.CatastrophePassed)
        if step not in (None, self._step):
            raise PartyError("That step has been taken.")
        steps = strike_steps(call.strike) if call and call.strike else ()
        if self._step + 1 < len(steps):
            self._step += 1
            self._voice.tell(steps[self._step].text, Tone.TICK)
        else:
            self.pass_catastrophe()

    @action
    def pass_catastrophe(self) -> None:
        self._record(events.CatastrophePassed())

    def _set_up(self, players: list[str], choices: Choices) -> events.GameStarted:
        started = set_up(
            players,
            self.random,
            mode=choices.mode,
            is_tracked=choices.is_tracked,
            call_style=choices.call_style,
            own_words=self.preferences.own_words,
        )
        self.preferences.choices = choices
        return started

    def _record(self, *happened: object) -> None:
        """Move the game on, and tell the table where it now stands."""
        self.room.record(*happened)
        self.leave()
        self._is_preparing = False
        self._voice.announce(self.game)
        self._look_ahead()

    def _look_ahead(self) -> None:
        """Do now whatever would come between the lookout's choice and the word."""
        game = self.game
        if game.phase is Phase.SPOTTING:
            load_lexicon()
            self._voice.prepare(game.secret.words if game.secret else ())
            self._voice.prepare(call.word for call in game.calls)

    def _on_go(self) -> None:
        """Everybody is pointing."""
        self._countdown = None
        if self.game.secret is None:
            self._has_pointed = True
        else:
            self.reveal()

    def _unheard_word(self) -> str:
        if self.game.call is None or self.game.phase is not Phase.GUESSING:
            raise PartyError("No word is waiting to be guessed.")
        if self._voice.sound is not Sound.FAILED:
            raise PartyError("The word is said only once. If there was no sound at all, undo.")
        return self.game.call.word
