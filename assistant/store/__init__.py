"""The speech models: which there are, fetching them, and where they are kept."""

from assistant.store.catalogue import ENGINES, Model, catalogue, find_model, smaller_model
from assistant.store.download import Progress
from assistant.store.shelf import fetch, folder_of, is_at_hand, is_damaged

__all__ = [
    "ENGINES",
    "Model",
    "Progress",
    "catalogue",
    "fetch",
    "find_model",
    "folder_of",
    "is_at_hand",
    "is_damaged",
    "smaller_model",
]
