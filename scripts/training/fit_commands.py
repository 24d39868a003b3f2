"""Fit the weights that say whether a phrase meant a command.

    python -m scripts.training.fit_commands SHARED WORK PIPER

It plays the tuning half of the talking benchmark, more talk, and lines in voices that the adapter
for phrases was never taught, with what is in `models/`. The weights go to `models/hearing.json`.
PIPER is as for that benchmark. It takes about half an hour.
"""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from assistant.audio.files import read_audio
from assistant.hearing.engines import Engine, load_engine
from assistant.hearing.features import (
    CommandFeatures,
    SecondHearingFeatures,
    Weights,
    fitted_weights,
)
from assistant.listening.meaning.evidence import CommandEvidence
from assistant.listening.meaning.reading import Reader
from scripts.benchmarks.talking import scenes
from scripts.benchmarks.talking.__main__ import heard_in
from scripts.benchmarks.talking.moments import QUESTIONERS, context_at
from scripts.benchmarks.talking.paraphrases import written_for
from scripts.benchmarks.talking.scenes import TalkingScene
from scripts.benchmarks.talking.stage import TalkingStage
from scripts.benchmarks.talking.unmeant import commands_in, unmeant_phrases
from scripts.simulation.voices import trimmed
from scripts.training.cast import readers_of
from scripts.training.fit_hearing import keep, likeliest, yes_or_no
from scripts.training.lines import ScriptLine, Writer, words_of
from scripts.training.phrase_excerpts import context_for
from scripts.training.readings import Splicer, gather_recordings
from scripts.training.rooms import at_speed
from scripts.training.spoken_lines import recorded_lines
from scripts.training.stock import arguments_for
from scripts.training.utterances import Utterance

TALK_MINUTES, INVENTED_MINUTES, SPLICED_LINES, TAUGHT_SENTENCES = 110, 15, 350, 1500
_CAUTION = 1.5
"""In nats. A table talks far more than it commands, and a false command is worse than a missed
one. More than this costs many real voices' commands, and saves few false ones."""
_TRUST = 1.0
"""So much of that is given back while a question is open."""
_CAUTION_WITH_QUESTIONS = 0.2
"""On top of it, since most false commands are questions that people put to each other. With more,
a clear lone "why?" would be lost."""
_NEVER_COMMANDS = ("TALK", "PROSE", "LONE_WORD", "INVENTED_TALK")
_LONE_COMMANDS = {"go": "ready", "start": "ready", "stop": "pause"} | {
    word: word for word in ("yes", "no", "repeat", "help")
}

Example = tuple[CommandEvidence, bool]


def fitting_scenes(stage: TalkingStage, shared: Path, work: Path) -> Iterator[TalkingScene]:
    yield from scenes.command_scenes(stage)
    yield from scenes.real_scenes(stage)
    yield from scenes.question_scenes(stage)
    unmeant = (each for each in unmeant_phrases(stage.half) if each.kind != "correction")
    yield from (scenes.unmeant_scene(phrase, stage) for phrase in unmeant)
    yield from (scenes.paraphrase_scene(each, stage) for each in written_for(stage.half))
    yield from line_scenes(stage, shared, work)
    yield from lone_command_scenes(stage, shared / "speech/an4")
    yield from scenes.talk_scenes(stage, TALK_MINUTES)
    yield from taught_talk_scenes(stage, shared / "speech")
    yield from scenes.invented_scenes(stage, INVENTED_MINUTES, "blabel")


def lone_command_scenes(stage: TalkingStage, folder: Path) -> Iterator[TalkingScene]:
    """AN4 has the only real voices that give commands, and names each file by its word."""
    for path in sorted(folder.glob("*.opus")):
        word = re.split("[-_]", path.stem)[0]
        context = context_at("word" if word in ("yes", "no") else "between", [*QUESTIONERS])
        if meant := _LONE_COMMANDS.get(word):
            sound = trimmed(read_audio(path), has_a_hiss=True)
            scene = TalkingScene("real commands", word, sound, context, (meant,))
            yield scenes.alone(scene, stage, random.Random(path.stem))


def taught_talk_scenes(stage: TalkingStage, speech: Path) -> Iterator[TalkingScene]:
    """False commands are too rare in the tuning half's talk alone.

    The adapter has heard scraps of these readers, but is fooled by them no less often.
    """
    rng = random.Random(0)
    for row in rng.sample(readers_of(speech, to_fit=False), TAUGHT_SENTENCES):
        sound = at_speed(read_audio(speech / row["path"]), rng.uniform(0.9, 1.12))
        yield scenes.talk_scene("taught talk", row["text"], sound, stage, rng)


def line_scenes(stage: TalkingStage, shared: Path, work: Path) -> Iterator[TalkingScene]:
    """A line means what its text does, unless it is talk. Any other is left out."""
    draws, rng = np.random.default_rng(0), random.Random(0)
    writer, splicer = Writer(draws), Splicer(gather_recordings(shared, work, left_out=True))

    def spliced() -> Iterator[tuple[ScriptLine, Utterance]]:
        for line in iter(writer.line, None):
            if said := splicer.say(words_of(line.text), draws):
                yield line, said

    lines = recorded_lines(work / "lines", left_out=True)
    for line, said in (*lines, *islice(spliced(), SPLICED_LINES)):
        context = context_for(line.moment, words_of(line.text), writer, draws)
        if line.kind == "NEAR_MISS":  # Some would pass for the command among people too.
            continue
        is_talk = line.kind in _NEVER_COMMANDS and not context.asked
        meant = () if is_talk else tuple(commands_in(line.text, context))
        scene = TalkingScene(line.kind, line.text, said.sound, context, meant)
        if meant or line.kind.startswith((*_NEVER_COMMANDS, "UNMEANT")):
            yield rng.choice([scenes.alone, scenes.over_talk])(scene, stage, rng)


def examples_in(scene: TalkingScene, engine: Engine) -> list[Example]:
    """Each unhedged reading that was weighed while it was played, and whether it was right."""
    examples, notice = [], Reader.notice

    def watched(*given: Any) -> Any:
        if (reading := notice(*given)) and not reading.is_hedged:
            was_meant = _is_among(str(reading.meaning.command), scene.commands)
            examples.append((reading.evidence, was_meant))
        return reading

    with patch.object(Reader, "notice", watched):
        heard_in(scene, engine)
    return examples


def _is_among(command: str, meant: Sequence[str]) -> bool:
    """A word that is misspelt was still meant, and the game weighs its guesses."""
    kind = command.partition(":")[0]
    return command in meant or (kind in ("word", "card") and any(kind in each for each in meant))


def fit(examples: Sequence[Example]) -> Weights:
    command = CommandFeatures(*likeliest([yes_or_no(x.features, was, 1) for x, was in examples]))
    command = replace(
        command,
        at_first=round(command.at_first - _CAUTION, 3),
        is_question=round(command.is_question - _CAUTION_WITH_QUESTIONS, 3),
        is_awaited=round(command.is_awaited + _TRUST, 3),
    )
    again = ((x.second_features(command), was) for x, was in examples)
    second = SecondHearingFeatures(*likeliest([yes_or_no(x, was, 1) for x, was in again if x]))
    second = replace(second, at_first=round(second.at_first - _CAUTION, 3))
    return replace(fitted_weights(), command=command, second_hearing=second)


def main() -> None:
    parser = arguments_for(__doc__)
    parser.add_argument("piper", type=Path)
    given, engine = parser.parse_args(), load_engine("whisper", None)
    clips, speech = given.shared / "races/clips", given.shared / "speech"
    stage = TalkingStage("tune", clips, speech, given.piper, given.work / "spoken")
    played = fitting_scenes(stage, given.shared, given.work)
    keep(fit([example for scene in played for example in examples_in(scene, engine)]))


if __name__ == "__main__":
    main()
