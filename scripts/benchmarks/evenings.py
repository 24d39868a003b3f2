"""Whole games of Blurble, played by sound alone in a simulated room.

    python -m scripts.benchmarks.evenings RACES CLIPS SPEECH PIPER WORK [--games 10]

RACES is a folder of recorded races with their truth, and each of its tables plays one game. The
other folders are as for `scripts.benchmarks.talking`, whose voices give the commands. The table
warms up with its recorded samples, answers each question, objects to each wrong ruling, chats now
and then, and says "ready". Our own voice comes back through the microphone.

Two things are staged. The card is that of the recording, and so are the used words, since the
recordings have fewer different words than a game has races. A table has fewer recordings than races
too, so some are played twice, and the report says how many.
"""

import argparse
import hashlib
import json
import os
import random
import statistics
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np

from assistant.audio import RATE_HZ, Channels, Samples, as_channels
from assistant.audio.files import read_audio, read_channels, write_audio
from assistant.blurble.card import Card
from assistant.blurble.events import Raced, Result
from assistant.blurble.game import BlurbleGame
from assistant.blurble.series import Series
from assistant.hosts.blurble.dealer import Dealer
from assistant.speech.voice import Recital, render
from scripts.benchmarks.talking.moments import HALVES
from scripts.benchmarks.talking.stage import TalkingStage, in_a_room
from scripts.simulation.room import SimulatedRoom, simulated_evening
from scripts.simulation.voices import from_seat
from scripts.truth import read_known_races

_REACTION_S = 0.2
_PATIENCE_S = 2.5
"""For something that was said to take effect."""
_TRIES = 4
"""After which someone reaches for the keyboard."""
_LONGEST_CALL_S = 10.0
_CHATS = 0.3
_MOST_FLIPS = 80


@dataclass
class Recorded:
    card: str
    racers: frozenset[str]
    used: tuple[str, ...]
    audio: Path
    winner: str | None
    shouters: frozenset[str]
    times_played: int = 0

    def suits(self, pair: Sequence[str]) -> bool:
        """A racer who kept quiet may be swapped for an onlooker who did."""
        return self.shouters & self.racers == self.shouters & set(pair)


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    paces_s: list[float] = field(default_factory=list)


class Table:
    """Four people who can see the screen, and never touch it."""

    def __init__(
        self,
        room: SimulatedRoom,
        stage: TalkingStage,
        races: list[Recorded],
        tally: Tally,
        seed: str,
    ) -> None:
        self._room, self._stage, self._races, self._tally = room, stage, races, tally
        self._random = random.Random(seed)
        self._echo = self._random.choice(stage.rooms)
        self._truths: dict[int, str | None] = {}
        self.up = races[0]

    @property
    def game(self) -> BlurbleGame:
        series = self._room.evening.room.sitting.game_of("blurble")
        assert isinstance(series, Series)
        return series.game

    def deal(self) -> Card:
        pair = self.game.racers or ()
        suited = [race for race in self._races if race.suits(pair)]
        self.up = min(suited, key=lambda race: (race.times_played, race.racers != set(pair)))
        return Card(self.up.card)

    def warm_up(self, samples: dict[str, Path]) -> None:
        room = self._room
        while room.game["phase"] == "voices":
            self._await_the_call()
            if room.game.get("step") == "naming":
                self._say(f"{room.game['player']}.")
            room.until(lambda: room.game.get("step") not in ("naming", "counting"))
            if room.game.get("step") == "flipping":
                room.say(_faded(read_channels(samples[room.game["player"]])))
                room.until(lambda: room.game.get("step") != "flipping")
        room.until_quiet()

    def play(self) -> None:
        ruled_s = None
        for _ in range(_MOST_FLIPS):
            if self.game.is_over:
                break
            self._get_a_card(ruled_s)
            ruled_s = self._race()
        wins = [(number, race) for number, race in enumerate(self.game.races) if race.winner]
        self._tally.counts.update(
            {
                "games": 1,
                "games finished": self.game.is_over,
                "points": len(wins),
                "points right": sum(race.winner == self._truths[number] for number, race in wins),
            }
        )

    def _await_the_call(self) -> None:
        def is_over() -> bool:
            return self._room.game.get("step") not in ("calling", "checking")

        for _ in range(_TRIES):
            if self._room.within(_LONGEST_CALL_S, is_over):
                return
            self._say("Ready!")  # A name was taken for "hold on".
        self._room.until(is_over)

    def _get_a_card(self, ruled_s: float | None) -> None:
        room = self._room
        if self._random.random() < _CHATS:
            ruled_s = None
            self._chat()
        self._insist("between", "ready", lambda: "race" in room.game, "blurble.deal")
        # The simulated clock stands still while the laptop thinks, so that is added.
        thought_s = room.air.last_thought_s
        room.until(lambda: room.game["phase"] != "countdown")
        if ruled_s is not None and room.game["phase"] == "race":
            self._tally.paces_s.append(room.now_s - ruled_s + thought_s)

    def _race(self) -> float | None:
        """When it was ruled, if the table had nothing to add."""
        room, race, number = self._room, self.up, len(self.game.races)
        if room.game["phase"] != "race":
            return None
        self._truths[number] = race.winner
        self._tally.counts.update({"races": 1, "races played before": race.times_played > 0})
        race.times_played += 1
        sound = _faded(read_channels(race.audio))
        room.say(sound, wait=False)
        room.within(len(sound) / RATE_HZ + 1, lambda: room.game["phase"] != "race")
        while room.game["phase"] == "asking":
            self._answer()
        if room.game["phase"] == "race":
            meant, key = ("point:NAME", "award") if race.winner else ("skip", "skip")
            self._insist("between", meant, lambda: room.game["phase"] != "race", f"blurble.{key}")
        ruled_s = room.now_s
        self._hear_the_host_out()
        if self._ruling(number) not in (race.winner, "undone"):
            self._tally.counts["objections"] += 1
            meant = "point:NAME" if race.winner else "tie"
            self._insist("between", meant, lambda: self._ruling(number) == race.winner, key=None)
            self._hear_the_host_out()
            return None
        return ruled_s

    def _answer(self) -> None:
        room, winner = self._room, self.up.winner
        self._tally.counts["questions"] += 1
        self._hear_the_host_out()
        if room.game["phase"] != "asking":
            return
        asked = room.game["choices"]
        moment, meant = "who", "point:NAME" if winner else "nobody"
        if len(asked) == 1:
            moment, meant = "word", "yes" if winner else "no"
            if winner and winner != asked[0]["player"]:
                moment, meant = "between", "point:NAME"
        self._insist(moment, meant, lambda: room.game.get("choices") != asked, "blurble.tie")

    def _insist(
        self, moment: str, meant: str, is_done: Callable[[], bool], key: str | None
    ) -> None:
        """An objection that is never understood is given up, and costs its point."""
        room, counts = self._room, self._tally.counts
        for tries in range(_TRIES):
            if is_done():
                return
            text = self._random.choice(self._stage.script[moment][meant])
            text = "Ready!" if meant == "ready" and not tries else text
            text = text.replace("NAME", self.up.winner or "")
            length_s = self._say(text)
            is_taken = room.within(length_s + _PATIENCE_S, is_done)
            counts.update({"commands": not tries, "taken at once": is_taken and not tries})
            if is_taken:
                return
            print(f"  not taken at {room.now_s:.0f} s: {text}")
            room.until_quiet()
        if key and not is_done():
            counts["keys"] += 1
            room.act(key, **({"player": self.up.winner} if key.endswith("award") else {}))

    def _chat(self) -> None:
        script, before = self._stage.script, self.game
        is_between_races = "race" not in self._room.game
        if self._random.random() < 0.5:
            text = self._random.choice(script["remarks"] + script["between"][""])
            length_s = self._say(text.replace("NAME", self._random.choice(before.players)))
        else:
            path, _ = self._random.choice(self._stage.talk("librispeech"))
            length_s = self._place(read_audio(path)[: 5 * RATE_HZ])
        self._room.wait(length_s + 0.5)
        is_obeyed = self.game != before or "race" in self._room.game
        if is_between_races:
            self._tally.counts.update({"remarks": 1, "remarks obeyed": is_obeyed})

    def _say(self, text: str) -> float:
        voice = self._random.choice(self._stage.script["voices"])
        return self._place(self._stage.spoken(text, voice, self._random))

    def _place(self, sound: Samples) -> float:
        seated = from_seat(in_a_room(sound, self._echo), self._random.randint(-3, 3))
        self._room.say(seated, after_s=_REACTION_S, wait=False)
        return _REACTION_S + len(sound) / RATE_HZ

    def _hear_the_host_out(self) -> None:
        self._room.within(1.0, lambda: self._room.speaker.is_speaking)
        self._room.until_quiet()

    def _ruling(self, number: int) -> str | None:
        return self.game.races[number].winner if number < len(self.game.races) else "undone"


def _faded(sound: Channels) -> Channels:
    """So that the recording's hum does not start with a click."""
    places = np.arange(len(sound))
    ramp = np.minimum(1, np.minimum(places, places[::-1]) / (RATE_HZ / 10))
    return np.asarray(as_channels(sound) * ramp[:, None], np.float32)


def _our_voice(work: Path, text: str) -> Samples:
    """By the system's voice, which is slow to start, so each line is kept between runs."""
    path = work / f"ours-{hashlib.sha256(text.encode()).hexdigest()[:16]}.flac"
    if not path.exists():
        write_audio(path, render(Recital(text)))
    return read_audio(path)


def read_tables(folder: Path) -> dict[str, tuple[dict[str, Path], list[Recorded]]]:
    voices: dict[str, dict[str, Path]] = {}
    races = defaultdict(list)
    for race, truth in read_known_races(folder):
        table = str(race.id).partition("-")[0]
        voices[table] = dict(race.voices)
        shouters = frozenset(shout["player"] for shout in truth["shouts"])
        races[table].append(
            Recorded(
                race.card,
                frozenset(race.racers),
                tuple(sorted(race.used)),
                race.audio,
                truth["winner"],
                shouters,
            )
        )
    return {table: (voices[table], races[table]) for table in races}


def play_game(
    name: str, samples: dict[str, Path], races: list[Recorded], stage: TalkingStage, work: Path
) -> Tally:
    tally, channels = Tally(), read_channels(races[0].audio).shape[1]
    with (
        tempfile.TemporaryDirectory() as os.environ["PARTY_HOME"],
        simulated_evening(channels=channels, hiss=0.0005, render=partial(_our_voice, work)) as room,
    ):
        table = Table(room, stage, races, tally, seed=name)

        def wins(series: Series) -> tuple[Raced, ...]:
            used = Raced(Result.WON, "", ("", ""), "-", spends=table.up.used, is_confirmed=True)
            return used, used

        with (
            patch.object(Dealer, "deal", lambda _: table.deal()),
            patch.object(Series, "wins", property(wins)),
        ):
            room.act("blurble.start", players=list(samples))
            table.warm_up(samples)
            tally.counts["seconds of warm-up"] = round(room.now_s)
            table.play()
        tally.counts["seconds"] = round(room.now_s)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for folder in ("races", "clips", "speech", "piper", "work"):
        parser.add_argument(folder, type=Path)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--skip", type=int, default=0, help="leave out so many tables first")
    parser.add_argument("--half", choices=HALVES, default="measure")
    asked = parser.parse_args()
    stage, total = (
        TalkingStage(asked.half, asked.clips, asked.speech, asked.piper, asked.work),
        Tally(),
    )
    tables = list(read_tables(asked.races).items())[asked.skip :][: asked.games]
    for name, (samples, races) in tables:
        started = time.process_time()
        tally = play_game(name, samples, races, stage, asked.work)
        tally.counts["seconds of processor"] = round(time.process_time() - started)
        paces = [round(pace, 2) for pace in tally.paces_s]
        print(name, json.dumps({**tally.counts, "paces": paces}), flush=True)
        total.counts.update(tally.counts)
        total.paces_s += tally.paces_s
    counts = total.counts
    for label, count in counts.items():
        print(f"{label}: {count}")
    print(f"key presses: {counts['keys']}")
    print(f"final points with the right player: {counts['points right'] / counts['points']:.1%}")
    print(f"commands taken at the first try: {counts['taken at once'] / counts['commands']:.1%}")
    print(f"ruling to next picture, median: {statistics.median(total.paces_s):.2f} s")


if __name__ == "__main__":
    main()
