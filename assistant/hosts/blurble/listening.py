"""The laptop's ears during an evening: the microphone, the model, and what they attend to.

The ears are used on the hearing thread alone. Everything else here needs the room's lock.
"""

import threading
from collections import deque
from collections.abc import Callable
from enum import StrEnum

import numpy as np

from assistant.audio import Samples
from assistant.audio.microphone import flat_advice
from assistant.errors import PartyError
from assistant.hearing.ears import Ears
from assistant.hearing.engines import load_engine
from assistant.hosts.blurble.attention import Attention
from assistant.hosts.blurble.capture import Capture
from assistant.listening.model import ModelChosen
from assistant.sitting.equipment import Equipment
from assistant.sitting.room import Room

_BEHIND_MS = 2000  # A backlog that no single slow word explains.


class State(StrEnum):
    OFF = "off"
    """The game is typed: by choice, or for the reason in `problem`."""
    STARTING = "starting"
    READY = "ready"


class Listening:
    def __init__(self, room: Room, equipment: Equipment, on_change: Callable[[], None]) -> None:
        """`on_change` is called, with the lock, when `state` may have changed."""
        self._room = room
        self._equipment = equipment
        self._on_change = on_change
        remembered = room.settings.get("microphone", str, "")
        self.capture = Capture(
            equipment.microphone or remembered or None, self._hear, room.guarded(self._look)
        )
        self.download: tuple[int, int] | None = None
        """Bytes so far, and in all."""
        self.has_fallen_behind = False
        self.model: ModelChosen | None = None
        self._ears: Ears | None = None
        self._model_problem: str | None = None
        self._is_wanted = False
        self._was_flat = False
        self._attention: tuple[Attention, int] | None = None
        self._deaf_until = 0
        self._chores: deque[Callable[[Ears], None]] = deque()

    @property
    def state(self) -> State:
        if not self._is_wanted or self.problem:
            return State.OFF
        return State.READY if self._ears and self.capture.is_open else State.STARTING

    @property
    def problem(self) -> str | None:
        return self.capture.problem or self._model_problem

    @property
    def warning(self) -> str | None:
        return flat_advice() if self.capture.microphone.is_flat else None

    @property
    def position(self) -> int:
        """Now, in samples of the microphone's stream."""
        return self.capture.microphone.position

    def start(self) -> None:
        if not self._equipment.is_typed_only:
            self._is_wanted = True
            self.capture.hold()
            if self._model_problem:
                self.model = self._model_problem = None  # The network may be back by now.
            self._load_if_due()

    def stop(self) -> None:
        self._is_wanted = False
        self._attention = None
        self.capture.release()

    def level(self) -> float:
        if self._equipment.is_typed_only:
            return 0.0
        self.capture.touch()
        return self.capture.microphone.level

    def use_microphone(self, name: str | None) -> None:
        self._room.settings.set("microphone", name or "")
        self._attention, self._deaf_until = None, 0
        self.capture.switch_to(name)

    def use_model(self, model: ModelChosen) -> None:
        self._ears = self._model_problem = self.download = None
        self.has_fallen_behind = False
        self._load(model)
        self._on_change()

    def attend(self, attention: Attention | None) -> None:
        """From this moment's sound on, however far behind hearing is."""
        self._attention = (attention, self.position) if attention else None

    def later(self, chore: Callable[[Ears], None]) -> None:
        """Run `chore` on the hearing thread, before the next block."""
        if self._ears:
            self._chores.append(chore)

    def _look(self) -> None:
        self._load_if_due()
        self._on_change()

    def _load_if_due(self) -> None:
        """With no microphone there is no point in a download."""
        if self._is_wanted and self.capture.is_open and self.model is None:
            self._load(self._model_due())

    def _model_due(self) -> ModelChosen:
        """A sitting keeps its model, unless the command line names another."""
        asked, room = self._equipment, self._room
        if asked.engine or asked.model:
            return ModelChosen(asked.engine or "whisper", asked.model)
        return room.sitting.model or room.settings.get("model", ModelChosen, ModelChosen("whisper"))

    def _load(self, model: ModelChosen) -> None:
        self.model = model
        guarded = self._room.guarded

        def load() -> None:
            try:
                engine = load_engine(model.engine, model.model, progress=guarded(self._progress))
                ears = Ears(engine)
            except PartyError as error:
                guarded(self._loaded)(model, None, str(error))
            else:
                guarded(self._loaded)(model, ears, None)

        threading.Thread(target=load, name="model", daemon=True).start()

    def _progress(self, done_bytes: int, total_bytes: int) -> None:
        self.download = done_bytes, total_bytes

    def _loaded(self, model: ModelChosen, ears: Ears | None, problem: str | None) -> None:
        if model is not self.model:
            return
        self._ears, self._model_problem, self.download = ears, problem, None
        self._on_change()
        if ears and model != self._room.sitting.model:
            self._room.record(model, is_step=False)

    def _hear(self, block: Samples) -> None:
        microphone, ears = self.capture.microphone, self._ears
        if self._room.speaker.is_speaking:
            self._deaf_until = microphone.position
        if microphone.is_flat != self._was_flat:
            with self._room.changing():
                self._was_flat = microphone.is_flat
        if ears is None:
            return
        while self._chores:
            self._chores.popleft()(ears)
        attention, since = self._attention or (None, 0)
        if attention and microphone.read_position > since:
            self.has_fallen_behind |= microphone.backlog_ms > _BEHIND_MS
            # Silence, not a gap, stands in for our own voice, so that times stay true.
            is_gated = microphone.read_position <= self._deaf_until
            attention.feed(ears, np.zeros_like(block) if is_gated else block)
