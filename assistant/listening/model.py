"""Loading the speech model, off every thread that the table is waiting on."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from assistant.errors import PartyError
from assistant.hearing.ears import Ears
from assistant.hearing.engines import Engine
from assistant.listening.meaning.intent_model import load_intent_model
from assistant.store import Progress


@dataclass(frozen=True)
class ModelChosen:
    """A sitting keeps one model, so that a word is heard the same way all evening."""

    engine: str
    model: str | None = None


class Loader(Protocol):
    def __call__(
        self,
        engine: str,
        model: str | None,
        /,
        *,
        progress: Progress | None = None,
        preparing: Progress | None = None,
    ) -> Engine: ...


class Load:
    """One try at one model. `on_change` is called on its thread."""

    def __init__(self, model: ModelChosen, loader: Loader, on_change: Callable[[], None]) -> None:
        self.model = model
        self.download: tuple[int, int] | None = None
        """Bytes so far, and in all."""
        self.preparing: tuple[int, int] | None = None
        """Parts so far, and in all, of the work that a model needs at its first start."""
        self.ears: Ears | None = None
        self.problem: str | None = None
        self._loader = loader
        self._on_change = on_change
        threading.Thread(target=self._run, name="model", daemon=True).start()

    def _run(self) -> None:
        try:
            engine = self._loader(
                self.model.engine,
                self.model.model,
                progress=self._progress,
                preparing=self._prepare,
            )
            load_intent_model()  # Or the first phrase would wait for it, perhaps in a race.
            self.ears = Ears(engine)
        except PartyError as error:
            self.problem = str(error)
        self.download = self.preparing = None
        self._on_change()

    def _progress(self, done_bytes: int, total_bytes: int) -> None:
        self.download = done_bytes, total_bytes
        self._on_change()

    def _prepare(self, done_parts: int, total_parts: int) -> None:
        self.download, self.preparing = None, (done_parts, total_parts)
        self._on_change()
