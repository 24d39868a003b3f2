"""The one file that an evening is kept in. docs/formats.md describes the format."""

from assistant.sitting.journal.database import FILE_NAME
from assistant.sitting.journal.journal import Journal

__all__ = ["FILE_NAME", "Journal"]
