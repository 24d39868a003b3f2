"""Living rooms with a laptop on the table: how each seat sounds at its two capsules."""

from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from scipy.signal import fftconvolve

from assistant.audio.tones import ToneFilter
from scripts.training.rooms import ECHO_SAMPLES, RATE_HZ, Random, Samples, as_samples, gain

SEATS, POSES = 9, 4
"""Heads move, so each seat has several echoes."""
_ROOMS = 160
_SOUND_M_S = 343.0
_TRACED_S = 0.035
"""Reflections are traced for this long. After that they are too many to tell from noise."""
_LEAD = 20


class Seatings:
    """Each is (`SEATS`, `POSES`, 2, samples), of unit energy, and with the tones filtered out."""

    def __init__(self, cache: Path, measured: list[Samples]) -> None:
        if not cache.exists():
            random = np.random.default_rng(0)
            with ProcessPoolExecutor() as cores:
                rooms = list(cores.map(traced_seating, random.spawn(_ROOMS)))
            rooms += [_finished(_measured(echo, random)) for echo in measured * 4]
            dry = _finished(as_samples(np.broadcast_to(np.eye(1, ECHO_SAMPLES), rooms[0].shape)))
            np.save(cache, np.stack(rooms + [dry] * (_ROOMS // 20)))
        self._rooms: Samples = np.load(cache, mmap_mode="r")

    def draw(self, random: Random) -> Samples:
        return as_samples(self._rooms[random.integers(len(self._rooms))][random.permutation(SEATS)])


def traced_seating(random: Random) -> Samples:
    import pyroomacoustics

    size, decay_s = random.uniform([3.6, 3.4, 2.3], [7.5, 5.5, 3.0]), random.uniform(0.22, 0.7)
    absorption, _ = pyroomacoustics.inverse_sabine(decay_s, size)
    walls = pyroomacoustics.Material(absorption)
    room = pyroomacoustics.ShoeBox(size, RATE_HZ, materials=walls, max_order=5)
    laptop = np.array([*size[:2] * random.uniform(0.42, 0.58, 2), random.uniform(0.7, 1.0)])
    apart_m, facing = np.exp(random.uniform(np.log(0.03), np.log(0.18))), random.uniform(0, 7)
    half_way = np.array([np.cos(facing), np.sin(facing), 0]) * apart_m / 2
    room.add_microphone_array(np.c_[laptop - half_way, laptop + half_way])
    for angle in np.arange(SEATS) * 2 * np.pi / SEATS + random.uniform(-0.25, 0.25, SEATS):
        reach_m, height_m = random.uniform(0.35, 1.1), random.uniform(0.1, 0.45)
        head = laptop + np.array([reach_m * np.cos(angle), reach_m * np.sin(angle), height_m])
        for _ in range(POSES):
            room.add_source(head + random.uniform(-0.13, 0.13, 3))
    room.compute_rir()
    # By Sabine: the energy of the whole echo, as a share of a direct sound's from one metre.
    echo_at_1_m = 16 * np.pi * decay_s / (0.161 * size.prod()) * gain(random.uniform(-6, 6))
    echoes = []
    for source, *pair in zip(room.sources, *room.rir, strict=True):
        early = np.stack([np.pad(each, (0, ECHO_SAMPLES))[:ECHO_SAMPLES] for each in pair])
        direct = int(np.argmax(np.abs(early[0]) > np.abs(early[0]).max() / 2))
        early = np.roll(early, _LEAD - direct, axis=1)
        early /= np.linalg.norm(early[0, : 2 * _LEAD])
        early[:, int(_TRACED_S * RATE_HZ) :] = 0
        share = echo_at_1_m * np.sum((source.position - laptop) ** 2)
        echoes.append(early + _diffuse(decay_s, apart_m, random) * np.sqrt(share))
    return _finished(as_samples(np.reshape(echoes, (SEATS, POSES, 2, -1))))


def _diffuse(decay_s: float, apart_m: float, random: Random) -> Samples:
    """Sound from everywhere at once, which two capsules hear alike only in the bass."""
    hz, time_s = np.fft.rfftfreq(ECHO_SAMPLES, 1 / RATE_HZ), np.arange(ECHO_SAMPLES) / RATE_HZ
    alike = np.sinc(2 * hz * apart_m / _SOUND_M_S)
    one, other = np.fft.rfft(random.normal(size=(2, ECHO_SAMPLES)))
    spectra = np.stack([one, alike * one + np.sqrt(1 - alike**2) * other])
    bass, whole = np.fft.irfft(spectra / (1 + (hz / 2000) ** 2)), np.fft.irfft(spectra)
    fade = 1e-3 ** (time_s / decay_s)
    tail = bass * fade + (whole - bass) * fade ** random.uniform(1, 1.4)
    return as_samples(tail / np.linalg.norm(tail[0]) * (time_s > _TRACED_S))


def _measured(echo: Samples, random: Random) -> Samples:
    """A real room, by one microphone, with each head at its own distance."""
    echo = np.pad(echo[np.abs(echo).argmax() :], (0, ECHO_SAMPLES))[:ECHO_SAMPLES]
    room = np.zeros((SEATS, POSES, 2, ECHO_SAMPLES), np.float32)
    for seat in room:
        level = gain(random.uniform(-8, 7)) / np.linalg.norm(echo)
        for pose in seat:
            lag = random.integers(10, 120)
            pose[:, lag:] = echo[:-lag] * level
    room[..., 0] = 1
    return room


def _finished(room: Samples) -> Samples:
    tone_filter = ToneFilter().process(np.eye(1, 1536, dtype=np.float32)[0])
    room = room / np.linalg.norm(room[:, :, :1], axis=-1, keepdims=True)
    return as_samples(fftconvolve(room, tone_filter[None, None, None], axes=-1)[..., :ECHO_SAMPLES])
