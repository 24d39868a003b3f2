"""Which words were said: two speech engines behind one interface."""

from pathlib import Path

from assistant.hearing.engines import vosk
from assistant.hearing.engines.engine import Engine
from assistant.hearing.engines.whisper import checkpoint
from assistant.hearing.runtime import load_runtime
from assistant.store import (
    Progress,
    advice_without,
    fetch,
    fetch_both,
    find_model,
    second_opinion,
    smaller_model,
)

__all__ = ["Engine", "check_choice", "load_engine", "smaller_model"]


def check_choice(engine: str, model: str | None) -> None:
    """Raise PartyError for an unknown name or a broken folder. Nothing is loaded or fetched."""
    found = find_model(engine, model)
    if isinstance(found, Path):
        (vosk if engine == "vosk" else checkpoint).check_folder(found)


def load_engine(
    engine: str,
    model: str | None,
    *,
    progress: Progress | None = None,
    preparing: Progress | None = None,
) -> Engine:
    """Load a model by name, or from a folder. Raises PartyError.

    The first time, `progress` follows its download, and `preparing` the work that comes after.
    """
    from assistant.hearing.engines.whisper.engine import WhisperEngine  # Typed games never need it.

    found, larger, second = find_model(engine, model), second_opinion(engine, model), None
    load_runtime()  # With none, a download would be wasted.
    if isinstance(found, Path):
        folder, name = found, f"{engine} {found.resolve().name}"
        if engine == "whisper":
            checkpoint.check_weights(folder)
    elif larger:
        folder, second = fetch_both(found, larger, progress)
        name = f"{found} with {larger.name}" if second else str(found)
    else:
        folder, name = fetch(found, progress), str(found)
    if engine == "vosk":
        return vosk.VoskEngine(folder, name)
    loaded = WhisperEngine(folder, name, preparing=preparing, second_opinion=second)
    loaded.shortfall = advice_without(larger) if larger and not second else None
    return loaded
