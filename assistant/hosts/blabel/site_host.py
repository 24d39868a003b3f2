"""What hosting Blabel takes with the box or without: the start, the calls and the damage.

All that it knows is the game, which is in the journal, and its `Stage`, which is the bookmark.
"""

from abc import abstractmethod
from dataclasses import replace
from random import SystemRandom

from assistant.audio.tones import Tone
from assistant.blabel import events
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import CallStyle
from assistant.blabel.game import Game, Outcome
from assistant.blabel.laptop_lookout import pick_word
from assistant.blabel.phases import Phase, check_phase
from assistant.errors import PartyError
from assistant.hosts.blabel import narration
from assistant.hosts.blabel.box import Box, sayable
from assistant.hosts.blabel.preferences import Preferences
from assistant.hosts.blabel.stage import Sound, Stage, Try
from assistant.hosts.blabel.steps import steps_of
from assistant.hosts.blabel.taken_back import TakenBack
from assistant.hosts.blabel.voice import Voice
from assistant.sitting.actions import action
from assistant.sitting.host import Host
from assistant.sitting.room import Room
from assistant.words import load_lexicon

BEAT_S = 0.8
POINTING_BEATS = 2  # After "go", so that nobody can see the answer before they have pointed.
SUM_S = 1.5
LOSS_S = 3.5  # After its line: time to find one card in the tower, and to take it out.


class SiteHost(Host):
    def __init__(self, room: Room) -> None:
        super().__init__(room)
        self.random = SystemRandom()
        self.preferences = Preferences(room.settings)
        self.box = Box(self.preferences)
        self.parts = (self.box,)
        self.voice = Voice(room, self.preferences)
        self.stage = Stage()
        self._taken_back = TakenBack()

    @property
    @abstractmethod
    def game(self) -> Game: ...

    @property
    def announcement(self) -> str:
        return narration.announcement(self.game, self.stage)

    def enter(self) -> None:
        mark = self.room.bookmarks.get(self.name, Stage)
        self._show(mark or self._unmarked())
        if self.stage.is_preparing and self.game.is_advanced and mark is None:
            self.check_sound()
        self._look_ahead()

    def leave(self) -> None:
        self.voice.hush()

    def undo(self) -> None:
        """Nothing is said, so a word that was called is not heard again."""
        before = self.game
        self.room.undo()
        self.voice.hush()
        self._taken_back.keep(before, self.stage)
        game = self.game
        if (game.turn, game.phase) == (before.turn, before.phase):
            self._show(replace(self.stage.stopped(game), tried=Try()))
        else:
            self._show(Stage.finished(game))
        self._look_ahead()

    def redo(self) -> None:
        """Back to the screen that undo left. Nothing is said here either."""
        self.room.redo()
        self.voice.hush()
        unknown = replace(Stage.unmarked(self.game), is_preparing=False)
        self._show(self._taken_back.take_stage_of(self.game) or unknown)
        self._look_ahead()

    def tell(self, news: str = "") -> None:
        """Say where the game stands, and then carry on with whatever goes by itself."""
        if text := f"{news} {self._line()}".strip():
            self.voice.tell(text, self._chime(), lambda _: self._after_telling())

    # Before the first turn.

    @action
    def choose(self, foreman: str | None = None, lookout: str | None = None) -> None:
        """Pick the first foreman, or the first lookout."""
        self._amend(events.RolesChosen(foreman, lookout))

    @action
    def check_sound(self) -> None:
        if self.game.phase is Phase.GUESSING:
            raise PartyError("Not now: the table is guessing.")
        if self.stage.is_preparing:
            self.voice.check(self._on_sounded)
            self._show(replace(self.stage, sound=Sound.PLAYING))
        else:
            self.voice.check(lambda _: self._after_telling())

    @action
    def begin(self) -> None:
        """The table is laid."""
        if self.stage.is_preparing:
            self._show(Stage())
            self.tell()

    # The lookout call.

    @action
    def set_call_style(self, call_style: CallStyle) -> None:
        self._amend(events.CallStyleChanged(call_style))
        self._look_ahead()

    @action(is_query=True)
    def prepare_word(self, word: str) -> None:
        """Render what the lookout has typed so far, in case that is all of it."""
        check_phase(self.game.phase, events.WordCalled)
        self.voice.prepare([sayable(word)])

    @action
    def call(self, word: str = "") -> None:
        """Say the lookout's word, once. The laptop as lookout picks its own."""
        game = self.game
        check_phase(game.phase, events.WordCalled)
        if game.lookout is None and game.secret is not None:
            word = pick_word(game.secret, game.calls)
        elif game.secret is None or word not in game.secret.words:
            word = self._typed_word(sayable(word))
        self.room.record(events.WordCalled(word))
        self.voice.call(word, self._on_sounded)
        self._show(Stage(sound=Sound.PLAYING))

    @action
    def say_again(self) -> None:
        self.voice.call(self._unheard_word(), self._on_sounded)
        self._show(replace(self.stage, sound=Sound.PLAYING))

    @action
    def read_word(self) -> str:
        """With no working speaker, somebody reads the word out instead."""
        word = self._unheard_word()
        self.heard_word()
        return word

    @action
    def heard_word(self) -> None:
        """The table has heard it after all: it was only cut short, or the lookout said it."""
        self._unheard_word()
        self._show(replace(self.stage, sound=Sound.READ))

    @action
    def count_down(self) -> None:
        check_phase(self.game.phase, events.CatastropheRevealed)
        if self.stage.sound is Sound.PLAYING:
            raise PartyError("Not yet: the word is still being said.")
        if self.stage.sound is Sound.FAILED:
            raise PartyError("The word never sounded. Have it said again, or read it out.")
        if self.stage.countdown is None and not self.stage.has_pointed:
            self._count(3)

    @action
    def reveal(self, catastrophe: Catastrophe | None = None) -> None:
        """Show what was coming. A lookout who drew a real card names it."""
        check_phase(self.game.phase, events.CatastropheRevealed)
        if self.game.secret is not None:
            # What was named is ignored: a refusal would tell the table what it is not.
            catastrophe = self.game.secret.catastrophe
        if catastrophe is None:
            raise PartyError(f"Say which catastrophe {self.game.lookout} drew.")
        self._advance(events.CatastropheRevealed(catastrophe))

    # The damage, which reads itself out up to its last step.

    @action
    def votes(self, right: int, abstained: int = 0) -> None:
        """The bonus needs half of the votes that were cast."""
        call = self.game.call
        check_phase(self.game.phase, events.VotesCounted)
        assert call is not None
        assert call.catastrophe is not None
        card = self.preferences.cards[call.catastrophe]
        self._advance(events.VotesCounted(right, card, abstained))

    @action
    def next_step(self, step: int | None = None) -> None:
        """Take out the next construction or, after the last, carry on with the game."""
        check_phase(self.game.phase, events.CatastrophePassed)
        if step not in (None, self.stage.step):
            raise PartyError("That step has been taken.")
        if self.is_at_last_step:
            self.pass_catastrophe()
        else:
            self._show(replace(self.stage, step=self.stage.step + 1, is_held=False))
            self.tell()

    @action
    def hold(self) -> None:
        check_phase(self.game.phase, events.CatastrophePassed)
        self.voice.stop_waiting()
        self._show(replace(self.stage, is_held=True))

    @action
    def repeat_step(self) -> None:
        check_phase(self.game.phase, events.CatastrophePassed)
        self.tell()

    @action
    def pass_catastrophe(self) -> None:
        self._advance(events.CatastrophePassed())

    @property
    def is_at_last_step(self) -> bool:
        return self.stage.step + 1 >= len(steps_of(self.game))

    # What each kind of Blabel may do its own way.

    @abstractmethod
    def _typed_word(self, word: str) -> str:
        """What to call for a word that the lookout has typed. Raises PartyError to refuse it."""

    def _unmarked(self) -> Stage:
        return Stage.unmarked(self.game)

    def _line(self) -> str:
        return self.announcement

    def _chime(self) -> Tone:
        if self.game.outcome is Outcome.WON:
            return Tone.WIN
        return Tone.TICK if self.stage.step else Tone.CHIME

    def _after_telling(self) -> None:
        if self.game.phase is Phase.DAMAGE and not (self.stage.is_held or self.is_at_last_step):
            self.voice.wait_for_quiet(LOSS_S if self.stage.step else SUM_S, self.next_step)

    def _on_pointed(self) -> None:
        if self.game.secret is None:
            self._show(replace(self.stage, countdown=None, has_pointed=True))
            self.tell()
        else:
            self._show(replace(self.stage, countdown=None))
            self.reveal()

    def _show(self, stage: Stage) -> None:
        """The one place where the stage changes."""
        if self.game.phase is Phase.COUNTING and stage.counted is None:
            stage = replace(stage, counted=self._taken_back.count_for(self.game))
        self.stage = stage
        marks, stopped = self.room.bookmarks, stage.stopped(self.game)
        if stopped != (marks.get(self.name, Stage) or self._unmarked()):
            marks.set(self.name, stopped)

    # Moving on.

    def _advance(self, *happened: object, news: str = "") -> None:
        """Move the game on, and tell the table where it now stands."""
        self.room.record(*happened)
        self.voice.hush()
        self._show(Stage())
        self.tell(news)
        self._look_ahead()

    def _amend(self, event: object, *, is_step: bool = True) -> None:
        """Record something that leaves the screen where it is.

        Before the first step it is part of the set-up, which one undo too many must not change.
        """
        self.room.record(event, is_step=is_step and self.room.sitting.can_undo(self.name))
        self._show(self.stage)

    def _look_ahead(self) -> None:
        """Do now whatever would come between the lookout's choice and the word."""
        game = self.game
        if game.phase is Phase.SPOTTING:
            load_lexicon()
            self.voice.prepare(game.secret.words if game.secret else ())
            self.voice.prepare(call.word for call in game.calls)

    def _on_sounded(self, was_played: bool) -> None:
        self._show(replace(self.stage, sound=Sound.PLAYED if was_played else Sound.FAILED))

    def _count(self, number: int) -> None:
        self.voice.beat(number)
        if number:
            self.voice.wait(BEAT_S, lambda: self._count(number - 1))
        else:
            self.voice.wait(POINTING_BEATS * BEAT_S, self._on_pointed)
        self._show(replace(self.stage, countdown=number))

    def _unheard_word(self) -> str:
        if self.game.call is None or self.game.phase is not Phase.GUESSING:
            raise PartyError("No word is waiting to be guessed.")
        if self.stage.sound not in (Sound.FAILED, Sound.READ) or self.stage.countdown is not None:
            raise PartyError("The word is said only once. If there was no sound at all, undo.")
        return self.game.call.word
