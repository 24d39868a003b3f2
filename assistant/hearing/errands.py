"""Work that is begun on another core before it is known to be needed, and may be called off."""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextvars import ContextVar
from typing import Any, Generic, TypeVar

from assistant.hearing.runtime import Brake

Result = TypeVar("Result")
_under_way: ContextVar["Errand[Any] | None"] = ContextVar("errand", default=None)


class Errand(Generic[Result]):
    def __init__(self, work: Callable[[], Result], core: Executor | None) -> None:
        """With no `core` there is no hurry: nothing is done until the result is asked for.

        One that is made in the course of another is hurried only if that is, and is called off
        with it.
        """
        whole = _under_way.get()
        self._work, self._brake = work, Brake()
        self._parts: list[Errand[Any]] = []
        self._begun: Future[Result] | None = None
        self._is_hurried: bool = core is not None and (whole is None or whole._is_hurried)
        if whole:
            whole._parts.append(self)
        if core and self._is_hurried:
            self._begun = core.submit(self._run)

    def result(self) -> Result:
        """If its core has not yet got to it, it is done on this one."""
        return self._begun.result() if self._begun and not self._begun.cancel() else self._run()

    def call_off(self) -> None:
        """Its core is soon free, even if it was in the middle of a network."""
        if self._begun:
            self._begun.cancel()
        self._brake.pull()
        for part in self._parts:
            part.call_off()

    def _run(self) -> Result:
        earlier = _under_way.set(self)
        try:
            with self._brake.fitted():
                return self._work()
        finally:
            _under_way.reset(earlier)
