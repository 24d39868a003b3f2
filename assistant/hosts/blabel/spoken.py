"""Spoken commands. Each does what one of the host's actions does, or else is let pass."""

from typing import TYPE_CHECKING

from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.game import Outcome
from assistant.blabel.phases import Phase
from assistant.blabel.pieces import Material, Object
from assistant.blabel.tower import PYRAMID
from assistant.blabel.wordings import PHRASEBOOK
from assistant.commands import (
    Built,
    Command,
    Context,
    Floor,
    Missed,
    NamedCatastrophe,
    Plain,
    Said,
    Votes,
)
from assistant.errors import PartyError
from assistant.hosts.blabel.prompts import Prompt, prompt
from assistant.hosts.blabel.stage import Sound
from assistant.hosts.blabel.views import ListeningView
from assistant.listening.listening import State
from assistant.sitting.microphone import hearing_view

if TYPE_CHECKING:
    from assistant.hosts.blabel.host import BlabelHost

ANSWER_S = 8.0
SILENCE_S = 1.5  # Between "Silence, and listen" and the laptop's own call.


class SpokenCommands:
    def __init__(self, host: "BlabelHost") -> None:
        self._host = host
        self._listening = host.room.listening
        self._is_wanted = False
        self._has_greeted = False
        self._context: Context | None = None
        self._asking_in: int | None = None
        """The turn whose try the table has begun to tell us."""
        self._floor: Floor | None = None
        """One that was named before the try was whole."""
        self._asked_twice: Prompt | None = None
        self._let_pass = 0
        self._scene: tuple[int, Phase] | None = None
        self._scene_began = 0
        """Where in the stream. What was begun before then was meant for the last scene."""

    @property
    def is_on(self) -> bool:
        return self._is_wanted and self._listening.state is State.READY

    @property
    def is_asking(self) -> bool:
        """For the rest of a turn's try."""
        return self._asking_in is not None

    def stop_asking(self) -> None:
        self._asking_in = None

    def view(self) -> ListeningView | None:
        if not self._is_wanted:
            return None
        examples = self._prompt.examples + (("Redo",) if self._host.can_redo else ())
        return ListeningView(hearing_view(self._host.room), examples, self._let_pass)

    def start(self) -> None:
        self._is_wanted, self._has_greeted = True, False
        self._listening.start(self._on_change)
        self._on_change()

    def stop(self) -> None:
        if self._is_wanted:
            self._listening.stop()
        self._is_wanted, self._context, self._asking_in = False, None, None

    def follow(self) -> None:
        """Listen for what fits the game as it now stands."""
        game = self._host.game
        if game.phase is not Phase.BUILDING or self._asking_in != game.turn:
            self._asking_in = self._floor = None
        if self._scene != (game.turn, game.phase) and (source := self._listening.source):
            self._scene, self._scene_began = (game.turn, game.phase), source.position
        if not self.is_on:
            self._context = None
            return
        if self._prompt != self._asked_twice:
            self._asked_twice = None
        context = Context(
            PHRASEBOOK, game.players, asked=self._prompt.asked, can_redo=self._host.can_redo
        )
        if context != self._context:
            self._context = context
            self._listening.expect(context, self._on_said)
        if not self._has_greeted and self._host.stage.sound is not Sound.PLAYING:
            self._has_greeted = True
            self._greet()

    def with_prompt(self, line: str) -> str:
        """An announcement, with what we then ask."""
        if not self.is_on:
            return line
        is_alone = self._host.stage.is_preparing or self.is_asking
        return self._prompt.line if is_alone else f"{line} {self._prompt.line}".strip()

    def after_telling(self) -> None:
        host = self._host
        if not self.is_on:
            return
        if self._prompt.is_question:
            host.voice.wait_for_quiet(ANSWER_S, self._on_no_answer)
        elif host.game.phase is Phase.SPOTTING and host.game.lookout is None:
            host.voice.wait(SILENCE_S, host.call)

    @property
    def _prompt(self) -> Prompt:
        return prompt(self._host.game, self._host.stage, is_asking=self.is_asking)

    def _on_change(self) -> None:
        self._context = None  # Another model would not know what to expect.
        self.follow()

    def _greet(self) -> None:
        """Say where things stand, but never over a countdown, nor a loss that has been told."""
        host = self._host
        if host.game.phase is not Phase.DAMAGE and host.stage.countdown is None:
            host.tell()

    def _on_no_answer(self) -> None:
        """Ask once more. After that a turn's question lapses: the table may be playing on."""
        if self._asked_twice is None:
            self._asked_twice = self._prompt
            self._host.tell()
        else:
            self._asking_in = None
            self.follow()

    def _on_said(self, said: Said) -> None:
        try:
            is_late = said.start < self._scene_began
            if said.command is None or is_late or not self._obey(said.command):
                self._let_pass += 1
        except PartyError as refusal:
            self._host.room.notify(str(refusal))
            if self._host.game.phase is not Phase.GUESSING:
                self._host.voice.answer(str(refusal), lambda _: self.after_telling())

    def _obey(self, command: Command) -> bool:
        """Whether it means anything now."""
        host = self._host
        game, stage = host.game, host.stage
        if stage.sound is Sound.PLAYING and command is not Plain.READY:
            return False
        phase = None if stage.is_preparing else game.phase
        match phase, command:
            case None, Plain.READY | Plain.NEXT_TURN:
                host.begin()
            case _, Plain.UNDO if phase:
                host.undo()
                self._tell_of("Undone.")
            case _, Plain.REDO if host.can_redo:
                host.redo()
                self._tell_of("Redone.")
            case Phase.BUILDING, Plain.WHICH_TURN | Plain.REPEAT:
                is_repeat = command is Plain.REPEAT and self._asking_in
                line = self._prompt.line if is_repeat else host.announcement
                host.voice.answer(line, lambda _: self.after_telling())
            case Phase.BUILDING, _:
                return self._tell_try(command) if game.is_tracked else self._count_turn(command)
            case Phase.SPOTTING, Plain.READY if game.lookout is None:
                host.call()
            case Phase.GUESSING, NamedCatastrophe(name) if stage.has_pointed:
                host.reveal(Catastrophe(name))
            case Phase.GUESSING, Plain.READY if not stage.has_pointed:
                host.count_down()
            case Phase.GUESSING, Plain.REPEAT if not stage.has_pointed:
                host.say_again()
            case Phase.COUNTING, Votes(right):
                host.votes(len(game.voters) if right is None else right)
            case Phase.COUNTING, Plain.YES | Plain.READY if stage.counted is not None:
                host.votes(stage.counted)
            case Phase.COUNTING, Plain.NOBODY:
                host.votes(0)
            case Phase.DAMAGE, Plain.PAUSE:
                host.hold()
            case Phase.DAMAGE, Plain.READY | Plain.NEXT_TURN:
                host.next_step()
            case Phase.OVER, Plain.YES | Plain.WON if game.outcome is Outcome.UNTOLD:
                host.tell_outcome(is_win=True)
            case Phase.OVER, Plain.NO | Plain.LOST if game.outcome is Outcome.UNTOLD:
                host.tell_outcome(is_win=False)
            case Phase.OVER, Plain.PLAY_AGAIN:
                host.play_again()
                host.leave()
                host.enter()
            case _, Plain.REPEAT:
                host.tell()
            case _:
                return False
        return True

    def _tell_of(self, news: str) -> None:
        host = self._host
        if host.game.phase is Phase.SPOTTING and host.game.lookout is None:
            # Telling would start the laptop's call again, and leave no time for a second one.
            host.voice.answer(f"{news} Tell me when you are ready for the word.")
        else:
            host.tell(news)

    def _count_turn(self, command: Command) -> bool:
        game = self._host.game
        match command:
            case Plain.WON if not game.is_advanced and game.turn >= sum(PYRAMID):
                self._host.tell_outcome(is_win=True)
            case Plain.NEXT_TURN | Plain.NOBODY | Missed() | Built(str(), str(), str()):
                self._host.end_turn()
            case _:
                return False
        return True

    def _tell_try(self, command: Command) -> bool:
        host, tried = self._host, self._host.stage.tried
        match command:
            case Plain.NOBODY:
                host.end_turn(tried.builder if self._asking_in else None)
            case Missed(player):
                host.end_turn(player)
            case Plain.NEXT_TURN:
                self._add_to_try(Built())
            case Floor() if tried.construction:
                self._add_to_try(Built(floor=command))
            case Built():
                self._add_to_try(command)
            case _:
                return False
        return True

    def _add_to_try(self, told: Built) -> None:
        """End the turn if this was all that was lacking, or else ask for the rest."""
        host, turn = self._host, self._host.game.turn
        earlier, floor = host.stage.tried, told.floor or self._floor
        host.note_try(
            turn,
            told.player or earlier.builder,
            Material(told.material) if told.material else earlier.material,
            Object(told.object) if told.object else earlier.object,
        )
        if len(host.game.turns) == turn:
            return
        tried, tower = host.stage.tried, host.game.tower
        is_whole = tried.builder and tried.construction
        self._asking_in, self._floor = turn, None if is_whole else floor
        self.follow()
        if is_whole and floor:
            place = tower.right_end(tower.height + 1 if floor.number is None else floor.number)
            host.end_turn(tried.builder, tried.construction, place)
        else:
            host.tell()
