"""Vosk: Kaldi's recogniser.

It is given no grammar. One would force every foul onto a listed word, with full confidence.
"""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from assistant.audio import RATE_HZ, Samples
from assistant.errors import PartyError
from assistant.heard import Hint
from assistant.hearing.engines.engine import Transcriber, Word
from assistant.hearing.engines.guesses import LETTER_BONUS, pooled_guesses
from assistant.words import load_lexicon

ALTERNATIVES = 10

# Either layout will do, and the graph may be in one file or two.
_ACOUSTIC_MODELS = ("am/final.mdl", "final.mdl")
_FEATURE_SETTINGS = ("conf/mfcc.conf", "mfcc.conf", "conf/fbank.conf")
_GRAPHS = ("graph/HCLG.fst", "HCLG.fst", "graph/HCLr.fst", "HCLr.fst")
_KALDI_MAGIC = (b"\0B<TransitionModel>", b"<TransitionModel>")
_GRAPH_MAGIC = (bytes.fromhex("d6fdb27e"),)
_CHUNK = RATE_HZ // 10
"""Kaldi's results depend on how it is fed, so it is always fed in pieces of this size."""
_SILENT = -3
"""Below the level of its errors, which we report in our own words."""
_NOT_WORDS = ("[", "<")
"""How a model's marks start: [unk], <UNK>, [noise]."""


class VoskEngine(Transcriber):
    def __init__(self, folder: Path, name: str) -> None:
        self.name = name
        check_folder(folder)
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise PartyError(f"Vosk cannot run here ({error}). Use --engine whisper.") from None
        vosk.SetLogLevel(_SILENT)
        self._vosk = vosk
        try:
            with _ascii_path(folder) as path:
                self._model = vosk.Model(path)
        except Exception:  # Vosk raises nothing narrower.
            raise PartyError(f"The Vosk model in {folder} is damaged: it will not load.") from None

    def hear(self, sound: Samples, hint: Hint) -> list[Word]:
        # A new recogniser each time: an old one keeps its clock, and audio that Reset() missed.
        recogniser = self._vosk.KaldiRecognizer(self._model, RATE_HZ)
        recogniser.SetWords(True)
        recogniser.SetMaxAlternatives(ALTERNATIVES)
        pcm, words = (np.clip(sound, -1, 1) * 32767).astype("<i2"), []
        for at in range(0, len(pcm), _CHUNK):
            if recogniser.AcceptWaveform(pcm[at : at + _CHUNK].tobytes()):
                words += read_result(recogniser.Result(), hint)
        return words + read_result(recogniser.FinalResult(), hint)


def read_result(result: str, hint: Hint) -> list[Word]:
    """The best text's words, each with what the other texts have in its place.

    A text's "confidence" is a log-likelihood, so only its distance from the others' counts.
    """
    texts = json.loads(result).get("alternatives", [])
    if not texts:
        return []
    lexicon, words = load_lexicon(), []
    for timed in texts[0].get("result", []):
        scores: dict[str, float] = {}
        for text in texts:
            word = _word_at(timed["start"], timed["end"], text.get("result", []))
            bonus = LETTER_BONUS * word.startswith(tuple(hint.letter or ""))
            score = text["confidence"] - texts[0]["confidence"] + bonus
            scores[word] = float(np.logaddexp(scores.get(word, -np.inf), score))
        everything = np.logaddexp.reduce(list(scores.values()))
        no_word = float(np.exp(scores.pop("", -np.inf) - everything))
        if guesses := pooled_guesses(scores, 1 - no_word, lexicon):
            words.append(Word(guesses, round(timed["start"] * 1000), round(timed["end"] * 1000)))
    return words


def _word_at(start_s: float, end_s: float, timed_words: list[dict[str, Any]]) -> str:
    """The word that covers the middle of this time, or "" if none does."""
    for timed in timed_words:
        if timed["start"] <= (start_s + end_s) / 2 <= timed["end"]:
            return "" if timed["word"].startswith(_NOT_WORDS) else str(timed["word"]).lower()
    return ""


def check_folder(folder: Path) -> None:
    """Vosk 0.3.44, the last for macOS, crashes the whole program on a broken folder."""
    needs = [(_ACOUSTIC_MODELS, _KALDI_MAGIC), (_FEATURE_SETTINGS, (b"",)), (_GRAPHS, _GRAPH_MAGIC)]
    if any((folder / name).exists() for name in _GRAPHS if "HCLr" in name):
        needs.append((("graph/Gr.fst", "Gr.fst"), _GRAPH_MAGIC))
    for names, magic in needs:
        path = next((folder / name for name in names if (folder / name).is_file()), None)
        if path is None:
            raise PartyError(f"{folder} is not a Vosk model: it has no {names[0]}.")
        try:
            with path.open("rb") as file:
                start = file.read(32)
        except OSError as error:
            raise PartyError(f"Cannot read {path}: {error.strerror}.") from None
        if not (start and start.startswith(magic)):
            raise PartyError(f"The Vosk model in {folder} is damaged: see {path.name}.")


@contextmanager
def _ascii_path(folder: Path) -> Iterator[str]:
    """On Windows, Vosk cannot open a path with an accent in it, as in a user's name.

    So there the model is loaded from inside its folder.
    """
    if _opens_any_path() or str(folder).isascii():
        yield str(folder)
    else:
        with chdir(folder):
            yield os.curdir


def _opens_any_path() -> bool:
    return sys.platform != "win32"
