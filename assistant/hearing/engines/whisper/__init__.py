"""Whisper, run on a second or two of sound, and decoded along the lexicon."""
