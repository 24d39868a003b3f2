"""Which words were said: two speech engines behind one interface."""

from pathlib import Path

from assistant.hearing.engines import vosk
from assistant.hearing.engines.engine import Engine
from assistant.hearing.engines.whisper import checkpoint
from assistant.hearing.runtime import load_runtime
from assistant.store import (
    Progress,
    advice_without,
    extras_of,
    fetch_with,
    find_model,
    folder_of,
    is_whole,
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
    may_fetch: bool = True,
) -> Engine:
    """Load a model by name, or from a folder. Raises PartyError.

    The first time, `progress` follows its download, and `preparing` the work that comes after.
    Its extras are fetched with it, unless it is in a folder.
    """
    from assistant.hearing.engines.whisper.engine import WhisperEngine  # Typed games never need it.

    found, extras = find_model(engine, model), extras_of(engine, model)
    load_runtime()  # With none, a download would be wasted.
    if isinstance(found, Path):
        folder, name = found, f"{engine} {found.resolve().name}"
        if engine == "whisper":
            checkpoint.check_weights(folder)
    else:
        folder, name = folder_of(found), str(found)
    if may_fetch and not isinstance(found, Path):
        missing = fetch_with(found, extras, progress)
    else:
        missing = [each for each in extras if not is_whole(each)]
    loaded: Engine
    if engine == "vosk":
        loaded = vosk.VoskEngine(folder, name)
    elif (larger := second_opinion(engine, model)) and larger not in missing:
        name, second = f"{name} with {larger.name}", folder_of(larger)
        loaded = WhisperEngine(folder, name, preparing=preparing, second_opinion=second)
    else:
        loaded = WhisperEngine(folder, name, preparing=preparing)
    loaded.shortfall = advice_without(missing)
    return loaded
