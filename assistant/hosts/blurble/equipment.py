"""What one run of `party` has to work with. None of it is remembered."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Equipment:
    engine: str | None = None
    model: str | None = None
    microphone: str | None = None
    is_typed_only: bool = False
    """Touch no microphone and no model."""
    shows_pictures: bool = True
    counts_down: bool = True
    """False for a pipe, whose next line is already waiting."""
