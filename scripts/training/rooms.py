"""Simulated rooms, microphones and harsher voices, to train on."""

import numpy as np
import soxr
from numpy.typing import NDArray
from scipy.signal import butter, fftconvolve, lfilter

Samples = NDArray[np.float32]
Random = np.random.Generator

RATE_HZ = 16_000
ECHO_SAMPLES = 8_000
"""Half a second: what comes later is under the hum."""
SEATS = 4
GRAIN_HOP = 240
SPEECH_LEVEL = 0.05


def as_samples(sound: object) -> Samples:
    return np.asarray(sound, dtype=np.float32)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def at_level(sound: Samples, level: float) -> Samples:
    return sound * np.float32(level / (float(sound.std()) + 1e-9))


def add(track: Samples, sound: Samples, at_s: float) -> None:
    """Mix `sound` into `track`. Whatever falls outside the track is dropped."""
    start = round(at_s * RATE_HZ)
    sound = sound[max(-start, 0) :]
    part = track[max(start, 0) :][: len(sound)]
    part += sound[: len(part)]


def traced_room(random: Random) -> Samples:
    import pyroomacoustics

    size = random.uniform([3.2, 3.0, 2.3], [7.5, 5.5, 3.0])
    absorption, order = pyroomacoustics.inverse_sabine(random.uniform(0.22, 0.65), size)
    room = pyroomacoustics.ShoeBox(
        size, RATE_HZ, materials=pyroomacoustics.Material(absorption), max_order=min(order, 55)
    )
    microphone = np.array([*size[:2] * random.uniform(0.42, 0.58, 2), random.uniform(0.7, 1.0)])
    room.add_microphone(microphone)
    for angle in random.uniform(0, 2 * np.pi, SEATS):
        reach = random.uniform(0.3, 1.0)
        offset = [reach * np.cos(angle), reach * np.sin(angle), random.uniform(0.1, 0.45)]
        room.add_source(microphone + offset)
    room.compute_rir()
    return np.stack([_from_direct_sound(as_samples(echo)) for echo in room.rir[0]])


def _from_direct_sound(echo: Samples) -> Samples:
    direct = int(np.argmax(np.abs(echo) > np.abs(echo).max() / 2))
    echo = np.pad(echo, (0, ECHO_SAMPLES))[max(direct - 20, 0) :][:ECHO_SAMPLES]
    return as_samples(echo / np.linalg.norm(echo))


def in_room(sound: Samples, echo: Samples) -> Samples:
    return as_samples(fftconvolve(sound, echo))


def at_speed(sound: Samples, speed: float) -> Samples:
    """Faster is also higher, and sounds like a smaller person."""
    return as_samples(soxr.resample(sound, RATE_HZ * speed, RATE_HZ, quality="MQ"))


def at_tempo(sound: Samples, tempo: float) -> Samples:
    """Faster or slower at the same pitch."""
    length = int(len(sound) / tempo)
    return warped(sound, (np.arange(0, length, GRAIN_HOP) * tempo).astype(int))[:length]


def warped(sound: Samples, places: NDArray[np.int_]) -> Samples:
    """A grain for each of `places`, from wherever near it fits best with the grain before."""
    grain, slack = 2 * GRAIN_HOP, 100
    padded, window = np.pad(sound, (slack, 3 * grain + slack)), as_samples(np.hanning(grain))
    out = np.zeros(len(places) * GRAIN_HOP + grain, np.float32)
    sequel = padded[slack:][:grain]
    for at, near in enumerate(places):
        choices = padded[near : near + grain + 2 * slack]
        source = near + int(np.argmax(np.correlate(choices, sequel))) if at else slack
        out[at * GRAIN_HOP :][:grain] += padded[source : source + grain] * window
        sequel = padded[source + GRAIN_HOP :][:grain]
    return out


def coloured(sound: Samples, random: Random) -> Samples:
    """Through some other microphone: a tilt, a bump or a dip, and at times a narrow band."""
    out = lfilter([1, random.uniform(-0.6, 0.4)], 1, sound)
    centre_hz = np.exp(random.uniform(np.log(200), np.log(5000)))
    band = lfilter(*butter(1, [centre_hz / 1.4, centre_hz * 1.4], "bandpass", fs=RATE_HZ), out)
    out = out + band * random.uniform(-0.6, 1.2)
    if random.random() < 0.12:
        out = lfilter(*butter(6, random.uniform(3300, 6000), fs=RATE_HZ), out)
    return as_samples(out)


def strained(sound: Samples, effort: float) -> Samples:
    """Brighter and rougher, as a shout is. `effort` runs from 0 to 1."""
    bright = lfilter([1, -0.8 * effort], 1, sound)
    return as_samples(np.tanh(bright / (np.abs(bright).max() + 1e-9) * (0.3 + 2.5 * effort)))


def clipped(sound: Samples, overdrive_db: float) -> Samples:
    """As if its peak were `overdrive_db` too loud for the microphone."""
    limit = float(np.abs(sound).max()) / gain(overdrive_db)
    return as_samples(np.clip(sound, -limit, limit))


def hum(length: int, random: Random) -> Samples:
    """Steady noise of unit level, from a hiss to a rumble, at times with the mains in it."""
    pole = random.choice([0.0, 0.6, 0.85, 0.9, 0.95, 0.98])
    sound = at_level(as_samples(lfilter([1], [1, -pole], random.normal(size=length))), 1)
    if random.random() < 0.15:
        phase = 2 * np.pi * random.choice([50, 60, 100, 120]) * np.arange(length) / RATE_HZ
        sound += as_samples(np.sin(phase) + 0.4 * np.sin(3 * phase))
    return at_level(sound, 1)


def music(length: int, random: Random) -> Samples:
    """A made-up tune of unit level: a few parts, plucked or held, and perhaps a drum."""
    track = np.zeros(length, np.float32)
    beat_s = random.uniform(0.2, 0.6)
    for _ in range(random.integers(1, 4)):
        root_hz = 55 * 2 ** random.uniform(0, 4)
        timbre = random.random(8) / np.arange(1, 9) ** random.uniform(0.3, 2)
        step_s = beat_s * random.choice([0.5, 1, 2])
        time_s = np.arange(int(step_s * 1.2 * RATE_HZ), dtype=np.float32) / RATE_HZ
        shape = np.minimum(time_s / random.uniform(0.003, 0.06), 1)
        shape *= np.exp(-time_s * random.uniform(0, 9)) * np.minimum(time_s[::-1] / 0.03, 1)
        bent_s = time_s + np.sin(36 * time_s) * float(random.choice([0, 0, 3e-4]))
        for at_s in np.arange(0, length / RATE_HZ, step_s):
            pitch_hz = root_hz * 2 ** (random.choice([0, 2, 4, 5, 7, 9, 12]) / 12)
            partials_hz = as_samples(pitch_hz * np.arange(1, 9))
            waves = np.sin(2 * np.pi * np.outer(partials_hz, bent_s))
            note = as_samples(timbre * (partials_hz < RATE_HZ / 2)) @ waves
            add(track, as_samples(note * shape * (random.random() < 0.85)), float(at_s))
    track = at_level(track, 1)
    if random.random() < 0.5:
        for at_s in np.arange(0, length / RATE_HZ, beat_s):
            add(track, knock(random) * 0.7, float(at_s))
    return at_level(track, 1)


def knock(random: Random) -> Samples:
    """A tap, a clap, a clink or a thud, of unit level."""
    time_s = np.arange(RATE_HZ // 4) / RATE_HZ
    centre_hz = np.exp(random.uniform(np.log(80), np.log(3500)))
    width = 1 + random.uniform(0.15, 1) ** 2
    band = butter(1, [centre_hz / width, centre_hz * width], "bandpass", fs=RATE_HZ)
    burst = random.normal(size=len(time_s)) * np.exp(-time_s / random.uniform(0.003, 0.06))
    return at_level(as_samples(lfilter(*band, burst)), 1)
