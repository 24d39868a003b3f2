"""Endless made-up moments at made-up tables, with the truth about each.

Nothing here copies a benchmark's timing. Anyone starts at any time, up to four answers run into one
another, and people talk before, after and under them. A table's players share one microphone.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy import fft

from assistant.audio.tones import ToneFilter
from scripts.training import rooms
from scripts.training.drawling import drawled
from scripts.training.gain_control import GainControl
from scripts.training.laughs import laugh
from scripts.training.noises import breath, buzz, hesitant, stuttered
from scripts.training.players import Stock, draw_players
from scripts.training.rooms import RATE_HZ, Random, Samples, as_samples, at_level, gain
from scripts.training.seating import POSES, SEATS
from scripts.training.suppression import Suppression
from scripts.training.utterances import Utterance

_RAISED_DB = 10
_DRAWLED_SHARE = 0.28
_GAIN_CONTROL_SHARE, _SUPPRESSION_SHARE, _LAUGHED_OVER_SHARE = 0.15, 0.15, 0.35


@dataclass(frozen=True)
class Speech:
    """An answer, or a stretch of talk."""

    seat: int
    """One past the last player's for a stranger, who has given no sample."""
    said: Utterance
    is_answer: bool
    start_s: float
    end_s: float
    sound: Samples
    """As the two capsules hear it, a row each."""
    dry: Samples
    """As it leaves the mouth."""
    sound_at_s: float = 0

    def moved(self, by_s: float) -> "Speech":
        start_s, end_s, at_s = (x + by_s for x in (self.start_s, self.end_s, self.sound_at_s))
        return replace(self, start_s=start_s, end_s=end_s, sound_at_s=at_s)

    def starting_at(self, start_s: float) -> "Speech":
        return self.moved(start_s - self.start_s)


@dataclass(frozen=True)
class Scene:
    sound: Samples
    """A row for each capsule, scaled so that the players' samples would be of unit level."""
    speech: list[Speech]
    racers: list[int]
    unmixed: Samples | None = None
    """At the first capsule: a row for the answers, and one for all else but the hum."""


class Table:
    """Some players and a stranger, in one room."""

    def __init__(self, stock: Stock, size: int, random: Random) -> None:
        self._stock, self._random, self.size = stock, random, size
        self._echoes = stock.seatings.draw(random)
        self._microphone = rooms.coloured(as_samples(np.eye(1, 64)[0]), random)
        self._is_raised = random.random() < stock.raised_share
        self._is_sample_raised = self._is_raised and random.random() < 0.45
        self._talk_db = -_RAISED_DB * self._is_sample_raised + random.uniform(-3, 3)
        self._hum = self._make_hum()
        has_control = random.random() < _GAIN_CONTROL_SHARE
        self._gain_control = GainControl.drawn(random) if has_control else None
        suppresses = random.random() < _SUPPRESSION_SHARE
        self._suppression = Suppression.drawn(self._hum[0], random) if suppresses else None
        self._players = draw_players(stock, size, random, is_sample_raised=self._is_sample_raised)

    def noise(self, length: int) -> Scene:
        """With no speech at all."""
        track = self._hum[:, :length].copy()
        self._disturb(track, is_empty=True)
        return Scene(self._enhanced(track), [], [])

    def voice_sample(self, seat: int) -> list[Samples]:
        """The words of a player's sample, each cut out."""
        words = self._players[seat].sample
        return [self._cut_out(self._speak(seat, word, 0, is_answer=True)) for word in words]

    def lone_answer(self, seat: int) -> Samples:
        return self._cut_out(self._answer(seat))

    def scene(self, length: int) -> Scene:
        random = self._random
        racers = [int(seat) for seat in random.permutation(self.size)]
        racers = racers[:2] if random.random() < 0.85 else racers
        answers = self._answers(racers)
        speech = answers + (self._talk_around(answers) if answers else self._talk_alone(racers))
        if speech:
            # The network is mostly asked just after something has ended.
            ended = answers if answers and random.random() < 0.9 else speech
            now_s = ended[random.integers(len(ended))].end_s + 0.04 + random.exponential(0.17)
            if random.random() < (0.2 if answers else 0.5):
                now_s = random.uniform(ended[0].start_s + 0.3, max(x.end_s for x in ended) + 0.8)
            speech = [each.moved(length / RATE_HZ - now_s) for each in speech]
        answered, track = np.zeros((2, 2, length), np.float32)
        for each in speech:
            _add(answered if each.is_answer else track, each.sound, each.sound_at_s)
        self._disturb(track, is_empty=not speech)
        if speech and random.random() < _LAUGHED_OVER_SHARE:
            self._laugh_over(speech[random.integers(len(answers or speech))], speech, track)
        unmixed = np.stack([answered[0], track[0]])
        track += answered
        if random.random() < 0.1:
            track *= gain(random.uniform(-12, 12))
        track += self._hum[:, random.integers(RATE_HZ) :][:, :length]
        if random.random() < 0.1 and track.any():
            track = rooms.clipped(track, random.uniform(0, 12))
        speech.sort(key=lambda each: each.end_s)
        return Scene(self._enhanced(track), speech, racers, unmixed)

    def _cut_out(self, speech: Speech) -> Samples:
        start, end = int(speech.start_s * RATE_HZ), int((speech.end_s + 0.04) * RATE_HZ)
        end = min(end, self._hum.shape[1])
        return self._enhanced(speech.sound[:, start:end] + self._hum[:, start:end])

    def _enhanced(self, sound: Samples) -> Samples:
        """As the microphone hands it over."""
        if self._suppression:
            sound = self._suppression.applied(sound)
        if self._gain_control:
            sound = self._gain_control.applied(sound, self._random.exponential(1.5))
        return sound

    def _make_hum(self) -> Samples:
        """Part of it is a fan, which both capsules hear alike."""
        random = self._random
        hum = ToneFilter().process(rooms.hum(RATE_HZ // 2, random))
        apart = np.resize(hum, 5 * RATE_HZ + 7000)
        pair = np.stack([apart[:-7000], apart[3000:-4000]]) + apart[7000:] * random.uniform(0, 1.2)
        level = gain(self._talk_db + random.uniform(-36, -14)) * (random.random() > 0.03)
        return at_level(as_samples(pair), level)

    def _answers(self, racers: list[int]) -> list[Speech]:
        random = self._random
        answers: list[Speech] = []
        for _ in range(random.choice(5, p=[0.22, 0.18, 0.49, 0.09, 0.02])):
            seat = self._anyone(racers)
            if answers and random.random() < 0.75:
                seat = self._anyone([each for each in racers if each != answers[-1].seat])
            start_s = random.uniform(0, 0.55) + (answers[-1].end_s if answers else 0)
            answer, timing = self._answer(seat), random.random()
            if answers and timing < 0.45:
                start_s = random.uniform(answers[-1].start_s, answers[-1].end_s)
            elif answers and timing < 0.72:  # A close finish, or one word inside the other.
                end_s = answers[-1].end_s + random.normal(0, 0.16)
                start_s = end_s - (answer.end_s - answer.start_s)
            own_ends = [x.end_s + random.uniform(0.1, 0.4) for x in answers if x.seat == seat]
            answers.append(answer.starting_at(max([start_s, *own_ends])))
        return answers

    def _anyone(self, racers: list[int]) -> int:
        random = self._random
        if random.random() < 0.84:
            return int(random.choice(racers))
        return self.size if random.random() < 0.4 else int(random.integers(self.size))

    def _answer(self, seat: int) -> Speech:
        random, player = self._random, self._players[seat]
        is_loud = random.random() < (0.9 if self._is_raised else 0.05)
        word = next(player.loud_words if is_loud else player.calm_words)
        level_db = self._talk_db + (_RAISED_DB if is_loud else 1) + random.uniform(-1, 1)
        said = drawled(word, random) if random.random() < _DRAWLED_SHARE else word
        said = stuttered(said, random) if random.random() < 0.04 else said
        if (fillers := self._stock.fillers) and random.random() < self._stock.hesitant_share:
            before = fillers[random.integers(len(fillers))] if random.random() < 0.8 else word
            said = hesitant(word, before, random)
        return replace(self._speak(seat, said, level_db, is_answer=True), said=word)

    def _talk(self, seat: int, *, calm: bool = False) -> Speech:
        random, speaker = self._random, self._players[seat].speaker
        is_loud = not calm and speaker.loud.talk and random.random() < 0.22
        if not (lines := speaker.loud.talk if is_loud else speaker.calm.talk):
            return self._talk(self.size, calm=True)
        level_db = self._talk_db + (random.uniform(4, _RAISED_DB) if is_loud else 0)
        return self._speak(seat, lines[random.integers(len(lines))], level_db, is_answer=False)

    def _talk_alone(self, racers: list[int]) -> list[Speech]:
        random = self._random
        talk: list[Speech] = []
        for _ in range(random.choice(3, p=[0.45, 0.4, 0.15])):
            start_s = talk[-1].end_s + random.uniform(-0.3, 0.4) if talk else 0
            talk.append(self._talk(self._anyone(racers)).starting_at(start_s))
        return talk

    def _talk_around(self, answers: list[Speech]) -> list[Speech]:
        random, end_s = self._random, max(each.end_s for each in answers)
        first = min(answers, key=lambda each: each.start_s)
        others = [x for x in range(self.size + 1) if all(x != each.seat for each in answers)]
        kind, other = random.random(), int(random.choice(others or [self.size]))
        if kind < 0.16:
            line = self._talk(other if random.random() < 0.65 else first.seat)
            # A word is set off from its own speaker's talk by a pause, or by a raised voice.
            stands_out = first.sound.std() > 2.5 * line.sound.std() or line.seat != first.seat
            gap_s = random.uniform(0.02 if stands_out else 0.22, 0.6)
            return [line.moved(first.start_s - gap_s - line.end_s)]
        if kind < 0.3:
            return [self._talk(other).starting_at(end_s + random.uniform(0, 0.55))]
        chat: list[Speech] = []
        at_s = first.start_s - random.uniform(0.2, 2)
        under = np.float32(
            gain(random.uniform(-4, 2) if self._is_raised else random.uniform(-16, -7))
        )
        while kind < 0.47 and at_s < end_s + 0.4:
            line = self._talk(int(random.choice(others or [self.size])), calm=True)
            chat.append(replace(line, sound=line.sound * under).starting_at(at_s))
            at_s = chat[-1].end_s + random.uniform(0, 0.35)
        return chat

    def _speak(self, seat: int, said: Utterance, level_db: float, *, is_answer: bool) -> Speech:
        random, player = self._random, self._players[seat]
        sound, speed, tempo = said.sound, player.speed * random.uniform(0.97, 1.06), 1.0
        if is_answer and random.random() < 0.08:
            tempo = random.uniform(0.8, 1.3)
            sound = rooms.at_tempo(sound, tempo)
        level = gain(level_db + player.gain_db + random.uniform(-2.5, 2.5))
        dry, pace = rooms.at_speed(sound, speed), speed * tempo
        edges_s = said.start_s / pace, said.end_s / pace
        return Speech(seat, said, is_answer, *edges_s, self._placed(dry, level, seat), dry)

    def _placed(self, sound: Samples, level: float, seat: int | None = None) -> Samples:
        random = self._random
        echo = self._echoes[random.integers(SEATS) if seat is None else seat][
            random.integers(POSES)
        ]
        colour = np.convolve(self._microphone, as_samples([1, random.uniform(-0.3, 0.3)]))
        sound = at_level(as_samples(np.convolve(sound, colour)), level)
        size = fft.next_fast_len(len(sound) + echo.shape[1], real=True)
        return as_samples(fft.irfft(fft.rfft(sound, size) * fft.rfft(echo, size), size))

    def _disturb(self, track: Samples, *, is_empty: bool) -> None:
        """Add what is nobody's speech: noises, laughter, music, and talk across the room."""
        random, length = self._random, track.shape[1]
        loudest_db = self._talk_db + _RAISED_DB * self._is_raised + (4 if is_empty else 0)
        for _ in range(1 + random.poisson(0.5) if is_empty else random.poisson(0.4)):
            level = gain(loudest_db - random.uniform(0, 14 if is_empty else 22))
            noise = self._placed(self._noise(), level)
            _add(track, noise, random.uniform(-0.5, length / RATE_HZ - 0.3))
        if random.random() < (0.3 if is_empty else 0.12):
            sound = self._stock.backgrounds[random.integers(len(self._stock.backgrounds))]
            sound = sound[random.integers(len(sound) - length) :][:length]
            level = gain(loudest_db - random.uniform(8, 26))
            _add(track, self._placed(rooms.at_speed(sound, random.uniform(0.8, 1)), level), 0)

    def _laugh_over(self, target: Speech, speech: list[Speech], track: Samples) -> None:
        """It is as often a player's as a stranger's, in their own voice and from their own seat."""
        random = self._random
        silent = [x for x in range(self.size) if all(x != each.seat for each in speech)]
        seat = int(random.choice(silent)) if silent and random.random() < 0.5 else self.size
        sound = self._laugh(seat) if random.random() < 0.8 else self._noise()
        loud_db = self._talk_db + (_RAISED_DB if self._is_raised else 1)
        start_s = random.uniform(target.start_s - len(sound) / RATE_HZ, target.end_s)
        _add(track, self._placed(sound, gain(loud_db + random.uniform(-12, 2)), seat), start_s)

    def _laugh(self, seat: int) -> Samples:
        random, player = self._random, self._players[seat]
        if random.random() < 0.25 and (laughs := self._stock.laughs):
            sound = laughs[random.integers(len(laughs))].sound
            return rooms.at_speed(sound, random.uniform(0.9, 1.6))
        words = player.loud_words if random.random() < 0.6 else player.calm_words
        return rooms.at_speed(laugh(next(words), random), player.speed)

    def _noise(self) -> Samples:
        random = self._random
        kind = random.random()
        if kind < 0.26:
            return (rooms.knock, breath, buzz)[random.integers(3)](random)
        if kind < 0.48:
            return self._laugh(int(random.integers(len(self._players))))
        noise = self._stock.noises[random.integers(len(self._stock.noises))]
        noise = noise[max(np.abs(noise).argmax() - random.integers(RATE_HZ), 0) :][: 2 * RATE_HZ]
        return rooms.coloured(rooms.at_speed(noise, random.uniform(0.65, 1.4)), random)


def _add(track: Samples, sound: Samples, at_s: float) -> None:
    for channel, own in zip(track, sound, strict=True):
        rooms.add(channel, own, at_s)
