"""Where sound comes from. A simulated evening hands in a source of its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from assistant.audio import Channels


@dataclass(frozen=True)
class Condition:
    name: str | None = None
    """Of the device; None unless it is open."""
    problem: str | None = None
    """Why it could not be opened, or was lost."""
    warning: str | None = None
    """It is open, but something is amiss."""


class Source(Protocol):
    """An unbroken stream of blocks. Positions are in samples, and never go back."""

    @property
    def condition(self) -> Condition: ...

    @property
    def position(self) -> int:
        """Now, which may be ahead of the block that is being heard."""

    @property
    def level(self) -> float:
        """From 0 to 1."""

    def connect(
        self, on_block: Callable[[Channels, int], bool], on_change: Callable[[], None]
    ) -> None:
        """Both are called on one thread: the hearing thread. A block comes with its position.

        `on_block` says whether all is quiet, so that the next blocks may come a little late.
        """

    def hold(self) -> None:
        """Open until `release`."""

    def touch(self) -> None:
        """Open for a moment."""

    def release(self) -> None: ...

    def switch_to(self, name: str | None) -> None: ...

    def close(self) -> None: ...
