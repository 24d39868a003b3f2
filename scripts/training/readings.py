"""Real people's speech with the time of each word, to cut scraps of talk and splice lines from.

Nobody has recorded our commands. If only synthetic voices said them, the engine would learn that a
real voice never does.
"""

import json
import pickle
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

import numpy as np

from scripts.training.aligned import Timed, cut
from scripts.training.cast import is_left_out, read_casts, read_rows, readers_of
from scripts.training.rooms import RATE_HZ, Random, Samples, add, at_level, at_tempo
from scripts.training.utterances import STOPS, Utterance, read_sound, trimmed

_AROUND_S = 0.6
_SHORTEST_SCRAP_S, _LONGEST_SCRAP_S = 0.16, 2.4
_SHORTEST_WORD_S = 0.07
_JOIN_S = 0.035
"""Pieces overlap by about the length of their fades."""
_CUT_PAD_S = 0.05


@dataclass(frozen=True, eq=False)
class TimedSpeech:
    speaker: str
    sound: Samples
    words: Sequence[Timed]


def gather_recordings(shared: Path, work: Path, *, left_out: bool) -> list[TimedSpeech]:
    """Of those to train on, or of the readers who are `left_out` to fit on.

    The sentences must have been aligned, as `gather_stock` does.
    """
    cache = work / f"recordings{'-left-out' * left_out}.pkl"
    if not cache.exists():
        cache.write_bytes(pickle.dumps(_recordings(shared, work, left_out=left_out)))
    recordings: list[TimedSpeech] = pickle.loads(cache.read_bytes())
    return recordings


def _recordings(shared: Path, work: Path, *, left_out: bool) -> list[TimedSpeech]:
    times, speech = json.loads((work / "aligned.json").read_bytes()), shared / "speech"
    recordings = [
        TimedSpeech(row["speaker"], at_level(read_sound(speech / row["path"]), 1), words)
        for row in readers_of(speech, to_fit=left_out)
        if (words := [Timed(*word) for word in times.get(row["path"], ())])
    ]
    lone = [
        (row["speaker"], speech / row["path"], row["text"].lower())
        for row in read_rows(speech / "speech.csv")
        if row["path"].startswith(("shtooka_us", "kenney")) and not is_left_out(row["text"].lower())
    ]
    clips = read_casts(shared)[0].clips
    lone += [(row["speaker"], shared / "races/clips" / row["path"], row["word"]) for row in clips]
    for speaker, path, word in () if left_out else lone:
        if word.isascii() and word.isalpha() and len(sound := read_sound(path)) > RATE_HZ // 5:
            said = trimmed(sound).reading(word)
            recordings.append(TimedSpeech(speaker, said.sound, said.words))
    return recordings


def scrap_of(recording: TimedSpeech, random: Random, *, is_amid_talk: bool) -> Utterance | None:
    """A few words on their own, or with the talk around them still to be heard."""
    first = int(random.integers(len(recording.words))) * (random.random() < 0.85)
    words = recording.words[first:][: random.choice([1, 1, 2, 2, 3, 3, 4, 5, 6, 7])]
    start_s, end_s = words[0].start_s, words[-1].end_s
    if not _SHORTEST_SCRAP_S < end_s - start_s < _LONGEST_SCRAP_S:
        return None
    if not is_amid_talk:
        return trimmed(cut(recording.sound, words)).saying(words)
    from_s = max(start_s - _AROUND_S, 0)
    sound = recording.sound[round(from_s * RATE_HZ) : round((end_s + _AROUND_S) * RATE_HZ)]
    return Utterance(sound, start_s - from_s, end_s - from_s).saying(words)


class Splicer:
    """Puts a line together from the longest runs of its words, in one voice as far as it can."""

    def __init__(self, recordings: Sequence[TimedSpeech]) -> None:
        self._places: dict[str, dict[str, list[tuple[TimedSpeech, int]]]] = {}
        for recording in recordings:
            for at, word in enumerate(recording.words):
                if word.end_s - word.start_s >= _SHORTEST_WORD_S:
                    by_speaker = self._places.setdefault(word.word, defaultdict(list))
                    by_speaker[recording.speaker].append((recording, at))

    def say(self, words: Sequence[str], random: Random) -> Utterance | None:
        """None if nobody has said one of them. Stops are pauses."""
        spoken = [word for word in words if word not in STOPS]
        if not spoken or not all(word in self._places for word in spoken):
            return None
        speakers = [*min((self._places[word] for word in spoken), key=len)]
        tried = (speakers[at] for at in random.integers(len(speakers), size=4))
        speaker = max(tried, key=lambda each: sum(each in self._places[word] for word in spoken))
        track, at_s, rest = np.zeros(RATE_HZ * (len(words) + 1), np.float32), 0.0, list(words)
        while rest:
            if rest[0] in STOPS:
                at_s, rest = at_s + random.uniform(0.08, 0.3), rest[1:]
                continue
            recording, run = self._longest_run(rest, speaker, random)
            piece = cut(recording.sound, run)
            if len(recording.words) == 1 < len(spoken):  # A word said alone is drawn out.
                piece = at_tempo(piece, random.uniform(1.2, 1.6))
            add(track, piece, at_s)
            at_s, rest = at_s + len(piece) / RATE_HZ - 2 * _CUT_PAD_S - _JOIN_S, rest[len(run) :]
        return trimmed(track).reading(" ".join(words))

    def _longest_run(
        self, words: Sequence[str], speaker: str, random: Random
    ) -> tuple[TimedSpeech, Sequence[Timed]]:
        """Of runs that are as long, a slow one is likelier: it is the more clearly said."""
        by_speaker = self._places[words[0]]
        if speaker not in by_speaker:
            speaker = [*by_speaker][random.integers(len(by_speaker))]
        runs = []
        for recording, at in by_speaker[speaker]:
            pairs = zip(recording.words[at:], words, strict=False)
            same = takewhile(lambda pair: pair[0].word == pair[1], pairs)
            runs.append((recording, [timed for timed, _ in same]))

        def worth(run: Sequence[Timed]) -> tuple[int, float]:
            return len(run), (run[-1].end_s - run[0].start_s) * random.uniform(0.5, 1)

        return max(runs, key=lambda each: worth(each[1]))
