"""Commands over nearly as loud talk from another seat, in simulated rooms with two microphones."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from assistant.audio import RATE_HZ
from assistant.audio.files import read_audio
from scripts.benchmarks.talking.scenes import TalkingScene, takes_of
from scripts.benchmarks.talking.stage import TalkingStage, in_a_room, mixed
from scripts.training.seating import SEATS, traced_seating

NEAR_TALK_DB = -6
_ROOMS = 12


def stereo_scenes(stage: TalkingStage) -> Iterator[TalkingScene]:
    """Each comes twice: with both channels, and with the left alone."""
    draws = np.random.default_rng([*stage.half.encode()])
    rooms = [traced_seating(draws) for _ in range(_ROOMS)]
    for take in (take for take in takes_of(stage) if take.scene.commands):
        scene, rng = take.scene, take.rng
        start_s, (own, other) = rng.uniform(1, 2), rng.sample(range(SEATS), 2)
        seconds = start_s + len(scene.sound) / RATE_HZ + 1.2
        room, recordings = rng.choice(rooms), rng.sample(stage.talk("librispeech"), 2)
        talk = np.concatenate([read_audio(path) for path, _ in recordings])
        channels = []
        for of_own, of_other in zip(room[own, 0], room[other, 0], strict=True):
            behind = in_a_room(talk[: round(seconds * RATE_HZ)], of_other, NEAR_TALK_DB)
            placed = [(0.0, behind), (start_s, in_a_room(scene.sound, of_own))]
            channels.append(mixed(placed, seconds, rng))
        yield replace(scene, kind="over near talk, one microphone", sound=channels[0])
        yield replace(scene, kind="over near talk, two microphones", sound=np.stack(channels, 1))
