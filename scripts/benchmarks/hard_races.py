"""How the referee does when a table is at its worst.

    python -m scripts.benchmarks.hard_races CLIPS MUSIC [--tables N] [--only NAME ...]

CLIPS is the folder of recorded words, of whose speakers only those that nothing was trained or
fitted on are used. MUSIC is the `moh` folder of Debian's asterisk-moh-opsound-wav. Needs SciPy and
pyroomacoustics.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from assistant.blurble.legality import Judge
from assistant.blurble.race import Race
from assistant.blurble.referee import Referee
from assistant.blurble.rulings import Win
from assistant.heard import Heard, Hint, Lesson
from assistant.hearing.ears import Ears
from assistant.hearing.engines import load_engine
from assistant.hearing.engines.engine import Engine
from assistant.recorded.replay import blocks_of, referee_sound
from assistant.words import load_lexicon
from scripts.benchmarks import staging
from scripts.benchmarks.clips import Clip, measured_speakers
from scripts.benchmarks.staging import USUAL, Kind, Plan, Table
from scripts.training import rooms
from scripts.training.cast import split_noises
from scripts.training.laughs import laugh
from scripts.training.rooms import RATE_HZ, Samples, gain
from scripts.training.utterances import read_sound, trimmed

OUTCOMES = ("right", "unsure", "missed", "wrong")


@dataclass(frozen=True, eq=False)
class Stage:
    speakers: list[list[Clip]]
    noises: dict[str, Samples]
    music: Samples
    engine: Engine


def plainly(stage: Stage, table: Table, plan: Plan) -> Samples:
    return table.record(plan.said)


def louder_and_higher(stage: Stage, table: Table, plan: Plan) -> Samples:
    sound = table.record([staging.excited(each, table.random) for each in plan.said])
    return rooms.as_samples(np.clip(sound * gain(10), -1, 1))


def clipped(stage: Stage, table: Table, plan: Plan) -> Samples:
    """Louder and higher, and cut off 12 dB under its peak."""
    return rooms.clipped(louder_and_higher(stage, table, plan), 12)


def with_music(stage: Stage, table: Table, plan: Plan) -> Samples:
    sound = table.record(plan.said)
    tune = stage.music[table.random.integers(len(stage.music) - len(sound)) :][: len(sound)]
    rooms.add(sound, table.placed(tune, -10), 0)
    return sound


def with_talk(stage: Stage, table: Table, plan: Plan) -> Samples:
    """Somebody's words, run together with no pause, 15 dB under the shouts."""
    sound, random = table.record(plan.said), table.random
    clips = stage.speakers[random.integers(len(stage.speakers))]
    words = [trimmed(read_sound(clips[at].path)) for at in random.integers(len(clips), size=16)]
    talk = [word.sound[int(word.start_s * RATE_HZ) : int(word.end_s * RATE_HZ)] for word in words]
    rooms.add(sound, table.placed(np.concatenate(talk), -15), -0.2)
    return sound


def with_a_laugh(stage: Stage, table: Table, plan: Plan) -> Samples:
    sound = table.record(plan.said)
    laughs = [noise for name, noise in stage.noises.items() if "laugh" in name]
    laughs.append(laugh(plan.said[0].utterance, table.random))
    chosen = laughs[table.random.integers(len(laughs))][: 2 * RATE_HZ]
    rooms.add(sound, table.placed(chosen, -6), plan.said[0].start_s - table.random.uniform(0, 0.4))
    return sound


@dataclass(frozen=True)
class Trial:
    kinds: tuple[Kind, ...] = USUAL
    record: Callable[[Stage, Table, Plan], Samples] = plainly
    players: int = 4
    only_children: bool = False
    thief: bool = False
    is_card_known: bool = True
    lessons: int = 0
    """How many confirmed wins each player has had before."""


_NO_FOUL_FIRST = tuple(kind for kind in USUAL if kind is not staging.foul)
"""With the card unknown, a wrong letter gets the chime, and by the rules ends the race."""

TRIALS = {
    "plain": Trial(),
    "louder and higher": Trial(record=louder_and_higher),
    "the same, after 4 wins each": Trial(record=louder_and_higher, lessons=4),
    "clipped": Trial(record=clipped),
    "music": Trial(record=with_music),
    "talk in the room": Trial(record=with_talk),
    "eight voices": Trial(players=8),
    "children": Trial(only_children=True),
    "The Thief": Trial((staging.theft, staging.bystander, staging.foul) * 3, thief=True),
    "card known": Trial(_NO_FOUL_FIRST),
    "card unknown": Trial(_NO_FOUL_FIRST, is_card_known=False),
    "stutter": Trial((staging.stutter,) * 4),
    "um": Trial((staging.hesitation,) * 4),
    "repeats": Trial((staging.repeats,) * 4),
    "three fouls": Trial((staging.three_fouls,) * 4),
    "laugh over the word": Trial((staging.solo,) * 4, with_a_laugh),
    "talk at the flip": Trial((staging.talk_at_the_flip,) * 4),
}


def seat(stage: Stage, trial: Trial, number: int) -> tuple[Table, Ears]:
    """Trials share their tables and their draws, so that like is compared with like."""
    seated = _seated.__wrapped__ if trial.lessons else _seated
    table, ears = seated(stage, trial.players, trial.only_children, number)
    table.random = np.random.default_rng([2, number])
    return table, ears


@cache
def _seated(stage: Stage, players: int, only_children: bool, number: int) -> tuple[Table, Ears]:
    """Every other table has one of the two speakers with a wide vocabulary."""
    random = np.random.default_rng([1, number])
    pool = [own for own in stage.speakers if own[0].is_child or not only_children]
    pool = [pool[at] for at in random.permutation(len(pool))]
    if number % 2:
        widest = sorted(pool, key=len, reverse=True)[number // 2 % 2]
        pool = [widest, *(own for own in pool if own is not widest)]
    table, ears = Table(pool[:players], random), Ears(stage.engine)
    for player, sample in table.samples.items():
        ears.learn(player, sample, insist=True)
    return table, ears


def teach(stage: Stage, trial: Trial, table: Table, ears: Ears, plans: list[Plan]) -> None:
    """Confirm some shouts of each player, never with a recording that is raced later."""
    lessons = []
    raced = {said.clip for plan in plans for said in plan.said}
    for player, clips in table.clips.items():
        for clip in [clip for clip in reversed(clips) if clip not in raced][: trial.lessons]:
            said = staging.Said(player, clip, trimmed(read_sound(clip.path)), 0.7)
            sound = trial.record(stage, table, replace(plans[0], said=[said]))
            shouts = [x for x in ears.listen(Hint()).feed(sound) if isinstance(x, Heard)]
            lessons += [Lesson(player, shout.trace) for shout in shouts[:1]]
    ears.teach(lessons)


def rule(trial: Trial, ears: Ears, plan: Plan, sound: Samples) -> Referee:
    def race_for(card: str | None) -> Race:
        judges = dict.fromkeys(ears.players, Judge(load_lexicon(), card))
        return Race(plan.racers, judges, thief=trial.thief)

    race = race_for(plan.card.name)
    if trial.is_card_known:
        return referee_sound(race, ears.listen(race.hint(plan.card.letter)), blocks_of(sound))
    blind = race_for(None)
    chimed = referee_sound(blind, ears.listen(blind.hint(None)), blocks_of(sound))
    return chimed.with_race(race)


def outcome(plan: Plan, referee: Referee) -> str:
    match referee.ruling:
        case Win(call):
            is_right = plan.winner is not None and call.player == plan.winner.player
            return "right" if is_right else "wrong"
        case None:
            return "missed" if plan.winner else "right"
    return "unsure"


def run(stage: Stage, trial: Trial, tables: int) -> Counter[str]:
    outcomes: Counter[str] = Counter()
    for number in range(tables):
        table, ears = seat(stage, trial, number)
        plans = list(table.plans(trial.kinds))
        sounds = [trial.record(stage, table, plan) for plan in plans]
        teach(stage, trial, table, ears, plans)
        for plan, sound in zip(plans, sounds, strict=True):
            outcomes[outcome(plan, rule(trial, ears, plan, sound))] += 1
    return outcomes


def wordless(stage: Stage, minutes: int) -> Counter[str]:
    """Races of ten seconds, with noises as loud as shouts, laughter and music, but no word."""
    outcomes: Counter[str] = Counter()
    for minute in range(minutes):
        table, ears = seat(stage, Trial(), minute)
        random = table.random
        for plan in table.plans((staging.solo,) * 6):
            sound = table.hum(10 * RATE_HZ)
            noises = [*stage.noises.values(), rooms.knock(random)]
            noises += [laugh(plan.said[0].utterance, random) for _ in range(2)]
            for at in random.integers(len(noises), size=4):
                noise = table.placed(noises[at][: 3 * RATE_HZ], random.uniform(-12, 0))
                rooms.add(sound, noise, random.uniform(0, 9))
            if random.random() < 0.5:
                tune = stage.music[random.integers(len(stage.music) - len(sound)) :][: len(sound)]
                rooms.add(sound, table.placed(tune, random.uniform(-15, -3)), 0)
            outcomes[outcome(replace(plan, winner=None), rule(Trial(), ears, plan, sound))] += 1
    return outcomes


def set_stage(clips: Path, music: Path) -> Stage:
    return Stage(
        measured_speakers(clips),
        {path.stem: read_sound(path) for path in split_noises(clips.parents[1]).to_measure},
        np.concatenate([read_sound(path) for path in sorted(music.iterdir())[-2:]]),
        load_engine("whisper", None),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Referee races that are hard to hear.")
    parser.add_argument("clips", type=Path)
    parser.add_argument("music", type=Path)
    parser.add_argument("--tables", type=int, default=8)
    parser.add_argument("--only", nargs="+", choices=[*TRIALS, "no words"])
    arguments = parser.parse_args()
    stage = set_stage(arguments.clips, arguments.music)
    print(f"{'':28}races", *(f"{name:>7}" for name in OUTCOMES))
    for name in arguments.only or [*TRIALS, "no words"]:
        counts = (
            run(stage, TRIALS[name], arguments.tables) if name in TRIALS else wordless(stage, 10)
        )
        shares = (f"{counts[each] / counts.total():7.1%}" for each in OUTCOMES)
        print(f"{name:28}{counts.total():5}", *shares, flush=True)


if __name__ == "__main__":
    main()
