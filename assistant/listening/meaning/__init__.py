"""From the sound of the table to what it means: commands, answers and objections.

sound ─► echo ─► phrases ─► engine ─► reading (grammar, names, mood) ─► Said
"""

from assistant.listening.meaning.interpreter import Interpreter

__all__ = ["Interpreter"]
