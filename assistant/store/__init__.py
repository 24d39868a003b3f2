"""The speech models and the voice: which there are, fetching them, and where they are kept."""

from assistant.store.catalogue import (
    ENGINES,
    Model,
    catalogue,
    find_model,
    intent_model,
    natural_voice,
    second_opinion,
    smaller_model,
)
from assistant.store.extras import advice_without, extras_of, fetch_with
from assistant.store.progress import Progress, in_parts
from assistant.store.shelf import fetch, folder_of, is_at_hand, is_damaged, is_whole

__all__ = [
    "ENGINES",
    "Model",
    "Progress",
    "advice_without",
    "catalogue",
    "extras_of",
    "fetch",
    "fetch_with",
    "find_model",
    "folder_of",
    "in_parts",
    "intent_model",
    "is_at_hand",
    "is_damaged",
    "is_whole",
    "natural_voice",
    "second_opinion",
    "smaller_model",
]
