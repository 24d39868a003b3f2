"""Stages races from the recordings that training left out, in rooms that it never heard."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from string import ascii_lowercase

import numpy as np

from assistant.blurble.card import Card
from assistant.blurble.legality import Judge
from assistant.decks import built_in_deck
from assistant.words import load_lexicon
from scripts.benchmarks.clips import Clip
from scripts.training import rooms
from scripts.training.noises import stuttered
from scripts.training.rooms import RATE_HZ, SPEECH_LEVEL, Random, Samples, at_level, gain
from scripts.training.utterances import Utterance, read_sound

SAMPLE_WORDS = 6
_DRAWS = 3000


@dataclass(frozen=True)
class Said:
    player: str
    clip: Clip | None
    """None for what is no word."""
    utterance: Utterance
    start_s: float = 0.0

    @property
    def length_s(self) -> float:
        return self.utterance.end_s - self.utterance.start_s

    @property
    def end_s(self) -> float:
        return self.start_s + self.length_s

    def after(self, other: "Said", gap_s: float) -> "Said":
        return replace(self, start_s=other.end_s + gap_s)


@dataclass(frozen=True)
class Plan:
    card: Card
    racers: tuple[str, str]
    said: Sequence[Said]
    winner: Said | None


class NoSuchWordError(Exception):
    """This player has no word that fits this card."""


class Draw:
    """A card, and the players in a new order: the first two race."""

    def __init__(self, table: "Table", seats: list[str]) -> None:
        self._table, self.random = table, table.random
        self.one, self.other, self.onlooker = seats[:3]
        cards = _cards_by_letter()[self.random.choice(list(_cards_by_letter()))]
        self._card = cards[self.random.integers(len(cards))]

    def word(self, player: str, *, is_legal: bool = True) -> Said:
        clips = self._table.words[player]
        clips = [clip for clip in clips if _is_legal(self._card.name, clip.word) == is_legal]
        if not clips:
            raise NoSuchWordError
        clip = clips[self.random.integers(len(clips))]
        return Said(player, clip, _utterance(clip), self.random.uniform(0.6, 1.4))

    def plan(self, *said: Said, winner: Said | None) -> Plan:
        one, other = sorted((self.one, self.other))
        return Plan(self._card, (one, other), said, winner)


Kind = Callable[[Draw], Plan]


def solo(draw: Draw) -> Plan:
    word = draw.word(draw.one)
    return draw.plan(word, winner=word)


def apart(draw: Draw) -> Plan:
    first = draw.word(draw.one)
    return draw.plan(
        first, draw.word(draw.other).after(first, draw.random.uniform(0, 0.6)), winner=first
    )


def overlap(draw: Draw) -> Plan:
    """Either may have started first."""
    first, second = draw.word(draw.one), draw.word(draw.other)
    margin_s = draw.random.uniform(0.15, min(0.45, max(second.length_s, 0.15)))
    return draw.plan(first, second.after(first, margin_s - second.length_s), winner=first)


def foul(draw: Draw) -> Plan:
    first = draw.word(draw.one, is_legal=False)
    word = draw.word(draw.other).after(first, draw.random.uniform(0.1, 0.6))
    return draw.plan(first, word, winner=word)


def nobody(draw: Draw) -> Plan:
    return draw.plan(draw.word(draw.one, is_legal=False), winner=None)


def bystander(draw: Draw) -> Plan:
    first = draw.word(draw.onlooker)
    word = draw.word(draw.one).after(first, draw.random.uniform(0.1, 0.6))
    return draw.plan(first, word, winner=word)


def theft(draw: Draw) -> Plan:
    first = draw.word(draw.one, is_legal=False)
    word = draw.word(draw.onlooker).after(first, draw.random.uniform(0.1, 0.6))
    return draw.plan(first, word, winner=word)


def stutter(draw: Draw) -> Plan:
    word = draw.word(draw.one)
    word = replace(word, utterance=stuttered(word.utterance, draw.random))
    return draw.plan(word, winner=word)


def hesitation(draw: Draw) -> Plan:
    """No "um" was recorded, so a vowel of the player's own is drawn out and muffled."""
    source = draw.word(draw.one, is_legal=False)
    peak = int(np.argmax(np.abs(source.utterance.sound)))
    vowel = rooms.at_tempo(source.utterance.sound[max(peak - 600, 0) :][:1600], 0.2)[:6400]
    drone = np.convolve(vowel, np.hanning(24)) * np.hanning(len(vowel) + 23) ** 0.3
    um = Said(draw.one, None, Utterance(rooms.as_samples(drone), 0, 0.4), source.start_s)
    word = draw.word(draw.one).after(um, draw.random.uniform(0.05, 0.5))
    return draw.plan(um, word, winner=word)


def repeats(draw: Draw) -> Plan:
    said = [draw.word(draw.one)]
    for _ in range(2):
        said.append(said[0].after(said[-1], draw.random.uniform(0.02, 0.2)))
    return draw.plan(*said, winner=said[0])


def three_fouls(draw: Draw) -> Plan:
    said = [draw.word(draw.one, is_legal=False)]
    for player, is_legal in ((draw.other, False), (draw.one, False), (draw.other, True)):
        word = draw.word(player, is_legal=is_legal)
        said.append(word.after(said[-1], draw.random.uniform(0.05, 0.5)))
    return draw.plan(*said, winner=said[-1])


def talk_at_the_flip(draw: Draw) -> Plan:
    """An onlooker's words run together, from before the flip until about the first shout."""
    said = [replace(draw.word(draw.onlooker, is_legal=False), start_s=-0.2)]
    while said[-1].end_s < 0.8:
        said.append(draw.word(draw.onlooker, is_legal=False).after(said[-1], -0.05))
    word = draw.word(draw.one).after(said[-1], draw.random.uniform(-0.15, 0.5))
    return draw.plan(*said, word, winner=word)


USUAL: tuple[Kind, ...] = (solo, apart, overlap, foul, overlap, nobody, apart, overlap, bystander)


class Table:
    def __init__(self, speakers: Sequence[Sequence[Clip]], random: Random) -> None:
        self.random = random
        self._echoes = rooms.traced_room(random)
        self._hum_level = SPEECH_LEVEL * gain(random.uniform(-30, -20))
        self.clips: dict[str, list[Clip]] = {}
        self.words: dict[str, list[Clip]] = {}
        self.samples: dict[str, Samples] = {}
        for number, own in enumerate(speakers, start=1):
            player = f"Player {number}"
            clips = sorted(
                (own[at] for at in random.permutation(len(own))), key=lambda c: c.is_clear
            )
            self.clips[player] = clips
            self.words[player] = [clip for clip in clips[SAMPLE_WORDS:] if clip.is_clear]
            said = [Said(player, None, _utterance(clips[0]), 0.4)]
            for clip in clips[1:SAMPLE_WORDS]:
                said.append(Said(player, clip, _utterance(clip)).after(said[-1], 0.5))
            self.samples[player] = self.record(said)

    def plans(self, kinds: Sequence[Kind]) -> Iterator[Plan]:
        """One of each kind that these players have the words for."""
        for kind in kinds:
            for attempt in range(_DRAWS):
                # Seats are kept for many cards, or the widest vocabulary would win every race.
                if attempt % 100 == 0:
                    seats = [str(player) for player in self.random.permutation(list(self.words))]
                try:
                    yield kind(Draw(self, seats))
                    break
                except NoSuchWordError:
                    continue

    def record(self, said: Sequence[Said]) -> Samples:
        length = int((max(each.end_s for each in said) + 1) * RATE_HZ)
        track = self.hum(length)
        for each in said:
            sound = self.placed(each.utterance.sound, self.random.uniform(-4, 4))
            rooms.add(track, sound, each.start_s - each.utterance.start_s)
        return track

    def hum(self, length: int) -> Samples:
        return rooms.hum(length, self.random) * np.float32(self._hum_level)

    def placed(self, sound: Samples, level_db: float) -> Samples:
        """From any seat: nobody can be told by their echo."""
        echo = self._echoes[self.random.integers(rooms.SEATS)]
        return rooms.in_room(at_level(sound, SPEECH_LEVEL * gain(level_db)), echo)


def excited(said: Said, random: Random) -> Said:
    """Up to three semitones higher, and strained."""
    speed = random.uniform(1.08, 1.19)
    sound = rooms.at_tempo(rooms.at_speed(said.utterance.sound, speed), 1 / speed)
    sound = rooms.strained(sound, random.uniform(0.4, 1))
    return replace(said, utterance=replace(said.utterance, sound=sound))


@cache
def _utterance(clip: Clip) -> Utterance:
    return Utterance(read_sound(clip.path), clip.start_s, clip.end_s)


@cache
def _is_legal(card: str, word: str) -> bool:
    return Judge(load_lexicon(), card).heard(word).is_legal


@cache
def _cards_by_letter() -> dict[str, list[Card]]:
    cards = built_in_deck().cards
    groups = {letter: [c for c in cards if c.letter == letter] for letter in ascii_lowercase}
    return {letter: group[:3] for letter, group in groups.items() if group}
