"""What the adapter for shouts is trained on: excerpts of scenes, cut as the listener cuts them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from assistant.hearing.beam import beamed, frame_times_ms
from assistant.hearing.engines.engine import LEAD_IN_MS
from scripts.training.aligned import Timed
from scripts.training.cast import is_left_out, read_rows
from scripts.training.rooms import RATE_HZ, Random, Samples
from scripts.training.scenes import Scene, Speech, Table
from scripts.training.stock import gather_stock
from scripts.training.utterances import Speaker, Utterance, cut_out

WORD_SHARES = {
    "librispeech": 0.33,
    "shtooka_us": 0.19,
    "children": 0.23,
    "clips": 0.08,
    "common_voice": 0.06,
    "actors": 0.05,
    "kenney": 0.01,
    "espeak": 0.01,
    "flite": 0.01,
    "piper": 0.03,
}
"""Actors teach that a shout is speech, and where it lies, but never which word it is."""
_SEATS = 4
LEAD_IN_S, SHORTEST_FOCUS_S = LEAD_IN_MS / 1000, 0.12
_TAILS_S = (0.06, 0.3)
_SCENE_S, _SCENES_A_TABLE = 3, 4
_ENOUGH_RECORDINGS = 10
"""A word with more is passed over the more often, or the commonest would crowd out the rest."""
_TALK_KEPT, _BEAMED = 0.5, 0.35
_LONGEST_WORD_S = 1.4

Edges = tuple[float, float]


@dataclass(frozen=True)
class Excerpt:
    sound: Samples
    focus_s: Edges
    words: tuple[str, ...]
    """Those in focus. A noise has none, and nor has an actor."""
    speech: Speech | None
    """What they are, or are part of."""
    sample: str = ""
    """What the decoder is told was said before, as it is for a phrase."""


class Excerpts:
    def __init__(self, shared: Path, work: Path, *, left_out: bool = False) -> None:
        random, stock = np.random.default_rng(0), gather_stock(shared, work, left_out=left_out)
        stock = replace(stock, speakers=[_with_remarks(each, random) for each in stock.speakers])
        self._stock = replace(stock, shares=WORD_SHARES, raised_share=0.5, hesitant_share=0.03)
        manners = [manner for each in stock.speakers for manner in (each.calm, each.loud)]
        self._recordings = Counter(_text(x.words) for manner in manners for x in manner.words)
        said = (x for each in manners for x in (*each.words, *each.talk))
        partys = {row["word"] for row in read_rows(shared / "races/takes/words.csv")}
        self.words = {
            word
            for word in {timed.word for each in said for timed in each.words} - partys
            if word.isascii() and word.replace("'", "").isalpha()
            if left_out or not is_left_out(word)
        }
        """All that may be taught."""

    def drawn(self, random: Random) -> Iterator[Excerpt]:
        """Answers, and the talk and noises that might be taken for them."""
        while True:
            table = Table(self._stock, _SEATS, random)
            scenes = [table.scene(_SCENE_S * RATE_HZ) for _ in range(_SCENES_A_TABLE)]
            scenes += [table.noise(_SCENE_S * RATE_HZ)] if random.random() < 0.4 else []
            yield from (excerpt for scene in scenes for excerpt in self._cut_up(scene, random))

    def _cut_up(self, scene: Scene, random: Random) -> Iterator[Excerpt]:
        if not scene.speech:
            yield from cut_around(scene, around_a_noise(scene.sound[0], random), (), None, random)
        for speech in scene.speech:
            rivals = [x for x in scene.speech if x is not speech and x.is_answer]
            overlaps = [x for x in rivals if x.start_s < speech.end_s and speech.start_s < x.end_s]
            timed, edges = speech.said.words, (speech.start_s, speech.end_s)
            if speech.is_answer:
                recordings = self._recordings[_text(timed)] if timed else 1
                kept = (_ENOUGH_RECORDINGS / recordings) ** 0.5
            else:
                (timed, edges), kept = _part_of(speech, random), _TALK_KEPT * (not overlaps)
            words = tuple(each.word for each in timed)
            focus = _as_found(edges, random, is_overlapped=bool(overlaps))
            # The focus may have strayed nearer to another shout.
            strays = [_distance(focus, (x.start_s, x.end_s)) for x in rivals]
            is_nearest = _distance(focus, edges) < min(strays, default=np.inf)
            is_short = focus[1] - focus[0] < _LONGEST_WORD_S
            if is_nearest and is_short and self.words.issuperset(words) and random.random() < kept:
                yield from cut_around(scene, focus, words, speech, random, rivals=overlaps)


def _with_remarks(speaker: Speaker, random: Random) -> Speaker:
    """Much talk at a table is a remark that is no longer than a long word."""
    if speaker.source in ("espeak", "flite", "piper"):  # Their words are not timed.
        return speaker
    calm, loud = (
        replace(manner, talk=[*manner.talk, *_remarks_in(manner.talk, random)])
        for manner in (speaker.calm, speaker.loud)
    )
    return replace(speaker, calm=calm, loud=loud)


def _remarks_in(talk: Sequence[Utterance], random: Random) -> Iterator[Utterance]:
    for line in talk:
        if line.words and random.random() < 0.4:
            first = random.integers(len(line.words) - 1)
            words = line.words[first:][: random.integers(2, 5)]
            if len(words) > 2 or min(len(each.word) for each in words) < 4:
                yield cut_out(line.sound, words)


def _part_of(talk: Speech, random: Random) -> tuple[tuple[Timed, ...], Edges]:
    """All of a short remark, or some words from the midst of talk."""
    said, edges = talk.said, (talk.start_s, talk.end_s)
    if talk.end_s - talk.start_s < _LONGEST_WORD_S and random.random() < 0.8:
        return said.words, edges
    if not said.words:
        start_s = random.uniform(talk.start_s, max(talk.end_s - 0.3, talk.start_s))
        return (), (start_s, min(start_s + random.uniform(0.3, 0.8), talk.end_s))
    words = said.words[random.integers(len(said.words)) :][: random.integers(1, 4)]
    within_s = np.interp([words[0].start_s, words[-1].end_s], (said.start_s, said.end_s), edges)
    return words, (within_s[0], within_s[1])


def around_a_noise(sound: Samples, random: Random) -> Edges:
    loudest_s = float(np.abs(sound[RATE_HZ // 2 : -RATE_HZ // 2]).argmax()) / RATE_HZ + 0.5
    length_s = random.uniform(SHORTEST_FOCUS_S, 0.7)
    start_s = loudest_s - length_s * random.uniform(0, 0.4)
    return start_s, start_s + length_s


def _as_found(edges: Edges, random: Random, *, is_overlapped: bool) -> Edges:
    """As far out as the shout network's are: mostly a little, and at times a syllable."""
    give_s = np.array([0.025, 0.045] if is_overlapped else [0.012, 0.025])
    is_far = random.random(2) < (0.12 if is_overlapped else 0.06)
    start_s, end_s = random.normal(edges, np.where(is_far, 0.12, give_s))
    return float(start_s), float(max(end_s, start_s + SHORTEST_FOCUS_S))


def cut_around(
    scene: Scene,
    focus: Edges,
    words: tuple[str, ...],
    speech: Speech | None,
    random: Random,
    *,
    rivals: Sequence[Speech] = (),
    tail_s: float = 0,
) -> Iterator[Excerpt]:
    """Nothing, if the scene does not hold all of it."""
    from_s = focus[0] - LEAD_IN_S * (1 if random.random() < 0.93 else random.random())
    to_s = focus[1] + (tail_s or min(_TAILS_S[0] + random.exponential(0.09), _TAILS_S[1]))
    if from_s < 0 or focus[1] + _TAILS_S[0] > scene.sound.shape[1] / RATE_HZ:
        return
    both = scene.sound[:, round(from_s * RATE_HZ) : round(to_s * RATE_HZ)].T
    sound = both[:, 0]
    if not tail_s and random.random() < _BEAMED:
        times_s = frame_times_ms(both) / 1000 + from_s
        is_during = is_own = (focus[0] < times_s) & (times_s < focus[1])
        for rival in rivals:
            is_own = is_own & ((times_s < rival.start_s) | (rival.end_s < times_s))
        sound = beamed(both, is_own if is_own.sum() > 7 else is_during, ~is_during)
    speech = speech and replace(speech.moved(-from_s), sound=sound)
    yield Excerpt(sound, (focus[0] - from_s, focus[1] - from_s), words, speech)


def _distance(one: Edges, other: Edges) -> float:
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


def _text(words: Sequence[Timed]) -> str:
    return " ".join(each.word for each in words)
