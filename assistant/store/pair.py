"""The default model and its second opinion, which a game can do without."""

from contextlib import suppress
from pathlib import Path

from assistant.errors import PartyError
from assistant.folders import model_folder
from assistant.store.catalogue import Model
from assistant.store.progress import Progress, in_parts
from assistant.store.shelf import fetch, is_at_hand, is_whole


def fetch_both(first: Model, second: Model, progress: Progress | None) -> tuple[Path, Path | None]:
    """Their folders. Raises PartyError only for the first.

    If the second cannot be had, it is left for `party models` to fetch. So a laptop with no network
    does not wait for one at every start.
    """
    put_off = model_folder() / f"{second.engine}-{second.name}.put-off"
    if put_off.exists() and not is_whole(second):
        return fetch(first, progress), None
    sizes = [0 if is_at_hand(model) else model.size_bytes for model in (first, second)]
    for_first, for_second = in_parts(progress, *sizes) if all(sizes) else (progress, progress)
    folder = fetch(first, for_first)
    try:
        return folder, fetch(second, for_second)
    except PartyError:
        with suppress(OSError):
            put_off.touch()
        return folder, None


def advice_without(second: Model) -> str:
    """For a table that is playing without the second opinion that it should have."""
    return (
        f"Words are heard better with a second speech model ({second.size_bytes / 1e6:.0f} MB)."
        " While online, run: party models"
    )
