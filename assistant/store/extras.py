"""The models that help an engine's own, and that a game can do without."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from assistant.errors import PartyError
from assistant.folders import model_folder
from assistant.store.catalogue import Model, intent_model, second_opinion
from assistant.store.progress import Progress, in_parts
from assistant.store.shelf import fetch, is_at_hand, is_whole


def extras_of(engine: str, name: str | None) -> list[Model]:
    return [*filter(None, (second_opinion(engine, name), intent_model()))]


def fetch_with(model: Model, extras: Sequence[Model], progress: Progress | None) -> list[Model]:
    """Returns the extras that cannot be had. Raises PartyError only for the model itself.

    Those are left for `party models` to fetch. So a laptop with no network does not wait for one at
    every start.
    """
    missing = [each for each in extras if _put_off(each).exists() and not is_whole(each)]
    wanted = [model, *(each for each in extras if each not in missing)]
    absent = [each for each in wanted if not is_at_hand(each)]
    parts = dict(zip(absent, in_parts(progress, *(x.size_bytes for x in absent)), strict=True))
    fetch(model, parts.get(model, progress))
    for each in wanted[1:]:
        try:
            fetch(each, parts.get(each, progress))
        except PartyError:
            missing.append(each)
            with suppress(OSError):
                _put_off(each).touch()
    return missing


def advice_without(missing: Sequence[Model]) -> str | None:
    """For a table that is playing without the extras that it should have."""
    if not missing:
        return None
    gain = "Commands are understood" if missing == [intent_model()] else "Words are heard"
    size_mb = sum(each.size_bytes for each in missing) / 1e6
    return f"{gain} better after a download of {size_mb:.0f} MB. While online, run: party models"


def _put_off(extra: Model) -> Path:
    return model_folder() / f"{extra.engine}-{extra.name}.put-off"
