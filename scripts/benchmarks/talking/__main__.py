"""Plays scenes to the interpreter, and prints how many were understood.

python -m scripts.benchmarks.talking CLIPS SPEECH PIPER WORK
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Callable, Iterable
from itertools import chain
from pathlib import Path

from assistant.audio import RATE_HZ
from assistant.commands import Plain, Said
from assistant.hearing.engines import Engine, load_engine
from assistant.listening.meaning import Interpreter
from scripts.benchmarks.talking import paraphrases, scenes
from scripts.benchmarks.talking.arguments import arguments_in, print_outcomes
from scripts.benchmarks.talking.moments import HALVES
from scripts.benchmarks.talking.scenes import TalkingScene
from scripts.benchmarks.talking.stage import TalkingStage
from scripts.benchmarks.talking.stereo import stereo_scenes
from scripts.benchmarks.talking.unmeant import Unmeant, print_obeyed, unmeant_phrases

PARTS = "commands stereo replies questions unmeant paraphrases arguments talk chat invented"


def heard_in(scene: TalkingScene, engine: Engine) -> list[Said]:
    interpreter = Interpreter(engine)
    interpreter.expect(scene.context)
    if scene.our_line:
        interpreter.we_say(*scene.our_line)
    return interpreter.feed(scene.sound, 0) + interpreter.finish()


def count_right(played: Iterable[TalkingScene], engine: Engine, *, names_misses: bool) -> None:
    """A scene is right if it gives its command and no other, and wrong if it gives another."""
    verdicts: defaultdict[str, list[str]] = defaultdict(list)
    asked = 0
    for scene in played:
        heard = heard_in(scene, engine)
        commands = tuple(str(said.command) for said in heard if said.command)
        verdict = "right" if commands == scene.commands else "wrong" if commands else "missed"
        verdicts[scene.kind].append(verdict)
        nearly = tuple(str(said.nearly) for said in heard if said.question)
        asked += verdict == "missed" and nearly == scene.commands
        if verdict != "right" and names_misses:
            print(f"  {verdict}, {scene.kind}: {scene.said}", commands, [x.text for x in heard])
    print("| Scene | Scenes | Right | Let pass | Wrong |\n|---|---|---|---|---|")
    for kind, each in {**verdicts, "all": [*chain(*verdicts.values())]}.items():
        shares = (f"{each.count(x) / len(each):.1%}" for x in ("right", "missed", "wrong"))
        print(f"| {kind} | {len(each)} |", " | ".join(shares), "|")
    print(f"{asked} of those let pass brought a question about the right command")


def count_obeyed(
    scene_of: Callable[[Unmeant, TalkingStage], TalkingScene], stage: TalkingStage, engine: Engine
) -> None:
    def taken_for(phrase: Unmeant) -> tuple[Unmeant, list[str]]:
        heard = heard_in(scene_of(phrase, stage), engine)
        return phrase, [str(said.command) for said in heard if said.command]

    print_obeyed(map(taken_for, unmeant_phrases(stage.half)), names_them=stage.half == "tune")


def count_false(played: Iterable[TalkingScene], engine: Engine) -> None:
    seconds = cpu_s = 0.0
    false = unclear = asked = 0
    for scene in played:
        began = time.process_time()
        everything = heard_in(scene, engine)
        heard = [said for said in everything if said.command]
        unclear += sum(said.nearly is Plain.UNCLEAR for said in everything)
        asked += sum(bool(said.question) for said in everything)
        cpu_s += time.process_time() - began
        seconds += len(scene.sound) / RATE_HZ
        false += len(heard)
        for said in heard:
            print(f"  false, {scene.kind}: {said.command} from {said.text!r} in {scene.said!r}")
    print(
        f"{false} false commands in {seconds / 60:.0f} minutes, at {cpu_s / seconds:.0%} of a core"
    )
    print(f"{unclear} times taken to be spoken to, and not understood")
    print(f"{asked} times taken for a challenge or nearly for a command, and so asked about")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("clips", type=Path, help="single words, listed in clips.csv")
    parser.add_argument("speech", type=Path, help="talk and rooms, listed in speech.csv")
    parser.add_argument("piper", type=Path, help="the Piper voices that script.toml names")
    parser.add_argument("work", type=Path, help="where synthetic speech is kept between runs")
    parser.add_argument("--half", choices=HALVES, default="measure")
    parser.add_argument("--only", choices=PARTS.split())
    parser.add_argument("--minutes", type=float, default=120, help="of talk; half as many invented")
    parser.add_argument("--engine", default="whisper")
    parser.add_argument("--model")
    given = parser.parse_args()
    stage = TalkingStage(given.half, given.clips, given.speech, given.piper, given.work)
    engine = load_engine(given.engine, given.model)
    is_tuning = given.half == "tune"  # Nothing can be tuned to misses that are never named.
    if given.only in (None, "commands"):
        played = chain(scenes.command_scenes(stage), scenes.real_scenes(stage))
        count_right(played, engine, names_misses=is_tuning)
    if given.only in (None, "stereo"):
        count_right(stereo_scenes(stage), engine, names_misses=is_tuning)
    if given.only in (None, "replies"):
        count_right(scenes.reply_scenes(stage), engine, names_misses=is_tuning)
        count_false(scenes.talk_over_our_lines(stage, given.minutes / 4), engine)
        count_obeyed(scenes.unmeant_over_our_line, stage, engine)
    if given.only in (None, "questions"):
        count_right(scenes.question_scenes(stage), engine, names_misses=is_tuning)
    if given.only in (None, "unmeant"):
        count_obeyed(scenes.unmeant_scene, stage, engine)
    if given.only in (None, "paraphrases"):
        put = ((x, scenes.paraphrase_scene(x, stage)) for x in paraphrases.written_for(given.half))
        heard = ((each, heard_in(scene, engine)) for each, scene in put)
        paraphrases.print_outcomes(heard, names_them=is_tuning)
    if given.only in (None, "arguments"):
        for scene_of in (scenes.argument_scene, scenes.argument_over_talk):
            said = ((x, heard_in(scene_of(x, stage), engine)) for x in arguments_in(given.half))
            print_outcomes(said, names_them=is_tuning)
    if given.only in (None, "talk"):
        count_false(scenes.talk_scenes(stage, given.minutes), engine)
    if given.only in (None, "chat"):
        count_false(scenes.running_talk(stage, given.minutes), engine)
    if given.only in (None, "invented"):
        count_false(scenes.invented_scenes(stage, given.minutes / 2, "blabel"), engine)


if __name__ == "__main__":
    main()
