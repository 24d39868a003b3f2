"""Scenes of running talk, with or without a phrase that is said over it.

In some, one person speaks alone: their stressed words are not in the foreground.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from assistant.hearing.foreground import FRAMES, SAMPLES, spectra_of
from assistant.hearing.spectrum import FRAME_MS, WINDOW_SAMPLES
from scripts.training.cast import is_kept_back, read_rows
from scripts.training.phrase_excerpts import prose_of
from scripts.training.rooms import RATE_HZ, Random, Samples, add
from scripts.training.scenes import Speech, Table
from scripts.training.spoken_lines import record_lines, recorded_lines
from scripts.training.stock import gather_stock
from scripts.training.utterances import Utterance, read_sound, trimmed

_SEATS, _SCENES_A_TABLE = 3, 4
_RECORDINGS = {"librispeech": 700, "children": 250, "common_voice": 150}
PHRASE_SHARES = {
    "librispeech": 0.38,
    "children": 0.1,
    "common_voice": 0.07,
    "clips": 0.05,
    "shtooka_us": 0.05,
    "espeak": 0.08,
    "flite": 0.11,
    "piper": 0.16,
}
_NOW_S = SAMPLES / RATE_HZ
_TIMES_S = np.arange(FRAMES) * FRAME_MS / 1000 + WINDOW_SAMPLES / RATE_HZ / 2
_NEAR_S, _LONGEST_LINE_S = 0.3, 2.8
_ALONE_SHARE, _LINES_SHARE = 0.25, 0.4


@dataclass(frozen=True)
class Batch:
    """A row for each scene, and in it one for each frame."""

    spectra: Tensor
    is_phrase: Tensor
    is_judged: Tensor
    """A phrase with no talk near it is not: voice activity finds that."""


class TalkingTable(Table):
    def talk_over(
        self, recordings: Sequence[Utterance], lines: Sequence[Utterance]
    ) -> tuple[Samples, np.ndarray, np.ndarray]:
        """The sound, and a `Batch`'s labels."""
        random, track = self._random, self._hum[:, :SAMPLES].copy()
        if random.random() < _ALONE_SHARE:
            talk, phrases = [*self._said_alone(lines)], []
        else:
            talk, phrases = [*self._running_talk(recordings)], [*self._phrases(lines)]
        is_phrase, is_judged = np.zeros(FRAMES, bool), np.ones(FRAMES, bool)
        for each in phrases:
            during = (each.start_s < _TIMES_S) & (each.end_s > _TIMES_S)
            is_phrase |= during
            if all(max(x.start_s - each.end_s, each.start_s - x.end_s) > _NEAR_S for x in talk):
                is_judged &= ~during
        for each in (*talk, *phrases):
            add(track[0], each.sound[0], each.sound_at_s)
        if random.random() < 0.4:
            self._disturb(track, is_empty=False)
        if random.random() < 0.25:  # The stream has only just begun.
            began_s = min([random.uniform(0, 3), *(x.start_s for x in phrases)])
            track[:, : max(int(began_s * RATE_HZ), 0)] = 0
        return track[0], is_phrase, is_judged

    def _running_talk(self, recordings: Sequence[Utterance]) -> Iterator[Speech]:
        random = self._random
        at_s, level_db = random.uniform(-3, 3), self._talk_db
        while at_s < _NOW_S:
            said = recordings[int(random.integers(len(recordings)))]
            if at_s < 0:
                first = random.integers(max(len(said.sound) - 2 * RATE_HZ, 1))
                said, at_s = trimmed(said.sound[first:]), 0
            speech = self._speak(0, trimmed(said.sound[:SAMPLES]), level_db, is_answer=False)
            yield (speech := speech.starting_at(at_s))
            at_s = speech.end_s + random.uniform(0, 0.7) + _NOW_S * (random.random() < 0.2)

    def _said_alone(self, lines: Sequence[Utterance]) -> Iterator[Speech]:
        """Perhaps with an afterthought, which is mostly softer."""
        random = self._random
        is_a_line = random.random() < _LINES_SHARE
        said = lines[int(random.integers(len(lines)))] if is_a_line else self._clause(1)
        first = self._speak(1, said, self._talk_db + 6, is_answer=False)
        yield (first := first.starting_at(random.uniform(1, _NOW_S - 0.7)))
        if not is_a_line and random.random() < 0.6:
            level_db = self._talk_db + 6 + random.uniform(-6, 2)
            rest = self._speak(1, self._clause(1), level_db, is_answer=False)
            yield rest.starting_at(first.end_s + random.uniform(0.05, 0.35))

    def _phrases(self, lines: Sequence[Utterance]) -> Iterator[Speech]:
        random = self._random
        end_s, seat = _NOW_S + random.uniform(-1.8, 0.3), int(random.integers(1, _SEATS))
        over_db = random.uniform(5, 14) if random.random() < 0.85 else random.uniform(14, 26)
        level_db = self._talk_db + over_db + self._players[0].gain_db - self._players[seat].gain_db
        for _ in range(random.choice(3, p=[0.4, 0.53, 0.07])):
            is_word = random.random() < 0.3
            said = next(self._players[seat].calm_words) if is_word else self._clause(seat)
            if random.random() < _LINES_SHARE:
                said = lines[int(random.integers(len(lines)))]
            elif said.end_s < 0.7 and random.random() < 0.2:
                said = said.followed_by(self._clause(seat), random.uniform(0.05, 0.25))
            speech = self._speak(seat, said, level_db, is_answer=False)
            yield (speech := speech.moved(end_s - speech.end_s))
            end_s = speech.start_s - random.uniform(0.6, 2)

    def _clause(self, seat: int) -> Utterance:
        calm, random = self._players[seat].speaker.calm, self._random
        lines = calm.phrases or (calm.talk if random.random() < 0.8 else []) or calm.words
        return lines[random.integers(len(lines))]


class SideTalk:
    def __init__(self, shared: Path, work: Path, *, left_out: bool) -> None:
        stock = gather_stock(shared, work, left_out=left_out)
        self._stock = replace(stock, shares=PHRASE_SHARES, raised_share=0)
        rows = [x for x in read_rows(shared / "speech/speech.csv") if is_kept_back(x) == left_out]
        record_lines(work / "lines", prose_of(shared))
        lines = (said for _, said in recorded_lines(work / "lines", left_out=left_out))
        self._lines = [said for said in lines if said.end_s - said.start_s < _LONGEST_LINE_S]
        self._recordings = []
        for folder, count in _RECORDINGS.items():
            paths = [shared / "speech" / x["path"] for x in rows if x["path"].startswith(folder)]
            drawn = np.random.default_rng(0).permutation(len(paths))[: count // (1 + 7 * left_out)]
            self._recordings += [trimmed(read_sound(paths[at])) for at in drawn]

    def batches(self, count: int, random: Random) -> Iterator[Batch]:
        """Each has the scenes of `count` tables."""
        while True:
            tables = (TalkingTable(self._stock, _SEATS, random) for _ in range(count))
            speech = self._recordings, self._lines
            scenes = (x.talk_over(*speech) for x in tables for _ in range(_SCENES_A_TABLE))
            sounds, *labels = zip(*scenes, strict=True)
            spectra = np.stack([*map(spectra_of, sounds)]).astype(np.float16)
            yield Batch(*(torch.from_numpy(np.array(x)) for x in (spectra, *labels)))
