"""Loading a speech model for a command, whose user must see that a first start is under way."""

import sys

from assistant.hearing.engines import Engine, load_engine
from assistant.terminal.download import download_bar, preparing_bar


def load_with_bars(engine: str, model: str | None) -> Engine:
    with download_bar() as progress, preparing_bar() as preparing:
        loaded = load_engine(engine, model, progress=progress, preparing=preparing)
    if loaded.shortfall:
        print(loaded.shortfall, file=sys.stderr)
    return loaded
