"""What the adapter is trained on: excerpts of scenes, cut as the listener cuts them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from assistant.hearing.wording import LEAD_IN_MS
from scripts.training.aligned import Timed
from scripts.training.cast import is_left_out, read_rows
from scripts.training.rooms import RATE_HZ, Random, Samples
from scripts.training.scenes import Scene, Speech, Stock, Table
from scripts.training.speakers import Speaker, cut_out, synthetic_voice
from scripts.training.stock import gather_stock

SOURCE_SHARES = {
    "librispeech": 0.39,
    "shtooka_us": 0.2,
    "children": 0.2,
    "clips": 0.12,
    "actors": 0.04,
    "kenney": 0.01,
    "espeak": 0.04,
}
"""Actors are only ever heard beside the speech in focus. Flite's voices are kept to measure on."""
FILLERS = ("um", "uh", "er", "hmm", "ah", "oh", "erm")
LEAD_IN_S, SHORTEST_FOCUS_S = LEAD_IN_MS / 1000, 0.12
_TAILS_S = (0.06, 0.3)
_SCENE_S, _SCENES_A_TABLE = 3, 3
_ENOUGH_RECORDINGS = 10
"""A word with more is passed over the more often, or the commonest would crowd out the rest."""
_OVERLAPS_KEPT, _TALK_KEPT = 0.6, 0.5
_LONGEST_PHRASE_S = 1.5

Edges = tuple[float, float]


@dataclass(frozen=True)
class Excerpt:
    sound: Samples
    focus_end_s: float
    """The focus starts at `LEAD_IN_S`."""
    words: tuple[str, ...]
    """Those in focus. A noise has none."""
    speech: Speech | None
    """What they are, or are part of."""


class Excerpts:
    def __init__(self, shared: Path, work: Path) -> None:
        random = np.random.default_rng(0)
        stock = gather_stock(shared, work, for_engine=True)
        fillers = [synthetic_voice(random, "kal16 rms slt")(filler) for filler in FILLERS * 20]
        for speaker in stock.speakers:
            _shorten_talk(speaker, random)
            if speaker.source == "strangers":
                speaker.calm.words.extend(fillers)
        self._stock: Stock = replace(stock, shares=SOURCE_SHARES, raised_share=0.4, fillers=fillers)
        manners = [manner for each in stock.speakers for manner in (each.calm, each.loud)]
        self._recordings = Counter(_text(x.words) for manner in manners for x in manner.words)
        spoken = {y.word for manner in manners for x in manner.words + manner.talk for y in x.words}
        partys = {row["word"] for row in read_rows(shared / "races/takes/words.csv")}
        self.words = {
            word
            for word in spoken - partys
            if word.isascii() and word.replace("'", "").isalpha() and not is_left_out(word)
        }
        """All that may be taught."""

    def stream(self, random: Random) -> Iterator[Excerpt]:
        while True:
            table = Table(self._stock, 3, random)
            for _ in range(_SCENES_A_TABLE):
                yield from self._cut_up(table.scene(_SCENE_S * RATE_HZ), random)

    def _cut_up(self, scene: Scene, random: Random) -> Iterator[Excerpt]:
        if not scene.speech:
            yield from _excerpt(scene, _around_a_noise(scene.sound[0], random), (), None, random)
        for speech in scene.speech:
            if not speech.said.words:
                continue
            rivals = [x for x in scene.speech if x is not speech and x.is_answer]
            overlaps = [x for x in rivals if x.start_s < speech.end_s and speech.start_s < x.end_s]
            if speech.is_answer:
                timed, edges = speech.said.words, (speech.start_s, speech.end_s)
                kept = min(_ENOUGH_RECORDINGS / self._recordings[_text(timed)], 1) ** 0.5
                kept *= _OVERLAPS_KEPT if overlaps else 1
            else:
                (timed, edges), kept = _phrase_in(speech, random), _TALK_KEPT * (not overlaps)
            words = tuple(each.word for each in timed)
            focus = _as_found(edges, random, is_overlapped=bool(overlaps))
            # The focus may have strayed nearer to another shout.
            strays = [_distance(focus, (x.start_s, x.end_s)) for x in rivals]
            is_nearest = _distance(focus, edges) < min(strays, default=np.inf)
            if is_nearest and self.words.issuperset(words) and random.random() < kept:
                yield from _excerpt(scene, focus, words, speech, random)


def _shorten_talk(speaker: Speaker, random: Random) -> None:
    """Much talk at a table is a remark that is no longer than a long word."""
    for talk in (speaker.calm.talk, speaker.loud.talk):
        for at, line in enumerate(talk):
            if line.words and speaker.source != "espeak" and random.random() < 0.5:
                first = random.integers(len(line.words) - 1)
                words = line.words[first:][: random.integers(2, 5)]
                if len(words) > 2 or min(len(each.word) for each in words) < 4:
                    talk[at] = cut_out(line.sound, words)


def _phrase_in(talk: Speech, random: Random) -> tuple[tuple[Timed, ...], Edges]:
    """All of a short remark, or some words from the midst of talk."""
    said, edges = talk.said, (talk.start_s, talk.end_s)
    if talk.end_s - talk.start_s < _LONGEST_PHRASE_S and random.random() < 0.8:
        return said.words, edges
    words = said.words[random.integers(len(said.words)) :][: random.integers(1, 4)]
    within_s = np.interp([words[0].start_s, words[-1].end_s], (said.start_s, said.end_s), edges)
    return words, (within_s[0], within_s[1])


def _around_a_noise(sound: Samples, random: Random) -> Edges:
    loudest_s = float(np.abs(sound[RATE_HZ // 2 : -RATE_HZ]).argmax()) / RATE_HZ + 0.5
    length_s = random.uniform(SHORTEST_FOCUS_S, 0.7)
    start_s = loudest_s - length_s * random.uniform(0, 0.4)
    return start_s, start_s + length_s


def _as_found(edges: Edges, random: Random, *, is_overlapped: bool) -> Edges:
    """As far out as the shout network's are: mostly a little, and at times a syllable."""
    give_s = np.array([0.025, 0.045] if is_overlapped else [0.012, 0.025])
    is_far = random.random(2) < (0.12 if is_overlapped else 0.06)
    start_s, end_s = random.normal(edges, np.where(is_far, 0.12, give_s))
    return float(start_s), float(max(end_s, start_s + SHORTEST_FOCUS_S))


def _excerpt(
    scene: Scene, focus: Edges, words: tuple[str, ...], speech: Speech | None, random: Random
) -> Iterator[Excerpt]:
    """Nothing, if the scene does not hold all of it."""
    from_s, tail_s = focus[0] - LEAD_IN_S, min(_TAILS_S[0] + random.exponential(0.08), _TAILS_S[1])
    if from_s >= 0 and focus[1] + _TAILS_S[0] <= _SCENE_S:
        sound = scene.sound[0, round(from_s * RATE_HZ) : round((focus[1] + tail_s) * RATE_HZ)]
        yield Excerpt(sound, focus[1] - from_s, words, speech and speech.moved(-from_s))


def _distance(one: Edges, other: Edges) -> float:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _text(words: Sequence[Timed]) -> str:
    return " ".join(each.word for each in words)
