"""The speech models and the voice: which there are, fetching them, and where they are kept."""

from assistant.store.catalogue import (
    ENGINES,
    Model,
    catalogue,
    find_model,
    natural_voice,
    second_opinion,
    smaller_model,
)
from assistant.store.pair import advice_without, fetch_both
from assistant.store.progress import Progress, in_parts
from assistant.store.shelf import fetch, folder_of, is_at_hand, is_damaged

__all__ = [
    "ENGINES",
    "Model",
    "Progress",
    "advice_without",
    "catalogue",
    "fetch",
    "fetch_both",
    "find_model",
    "folder_of",
    "in_parts",
    "is_at_hand",
    "is_damaged",
    "natural_voice",
    "second_opinion",
    "smaller_model",
]
