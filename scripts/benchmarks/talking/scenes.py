"""Scenes with a known meaning, and hours with none. All are the same on every run."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import cycle, product

import numpy as np

from assistant.audio import RATE_HZ, Samples
from assistant.audio.files import read_audio
from assistant.blabel.languages import invent_languages
from assistant.blabel.lookout import LOOKOUT_WORDS
from assistant.blabel.respelling import respell
from assistant.commands import Context
from assistant.words import load_lexicon
from scripts.benchmarks.talking.arguments import AFTER_THE_RULING, Argument
from scripts.benchmarks.talking.moments import MOMENTS, QUESTIONERS, context_at, questions_of
from scripts.benchmarks.talking.paraphrases import Paraphrase
from scripts.benchmarks.talking.stage import TalkingStage, in_a_room, mixed
from scripts.benchmarks.talking.unmeant import Unmeant
from scripts.simulation.voices import our_voice

SIDE_TALK_DB = -10
TALK_SHARES = {"librispeech": 0.65, "children": 0.134, "common_voice": 0.1, "shtooka_us": 0.058}
"""The rest is the meetings' talk, all of it."""
_OUR_LINES = "Ana with apple. Ben is up.", "Point to Lucy. Well done!", "Who was first: Tom or Mei?"
_COMMAND_WORDS = """
    ready skip pause paws wait weight stop undo score scores next go tie tied tide pass continue
    resume repeat pardon allow accept rematch why help clue hint slower louder quieter
"""


@dataclass(frozen=True)
class TalkingScene:
    kind: str
    said: str
    sound: Samples
    context: Context
    commands: tuple[str, ...] = ()
    our_line: tuple[str, Samples, int] | None = None
    """As `Interpreter.we_say` is told of it."""


Placing = Callable[[TalkingScene, TalkingStage, random.Random], TalkingScene]


@dataclass(frozen=True)
class Take:
    """One wording in one voice, with no room yet."""

    scene: TalkingScene
    moment: str
    text: str
    voice: str
    rng: random.Random


def takes_of(stage: TalkingStage) -> Iterator[Take]:
    script = stage.script
    for moment in MOMENTS:
        wordings = [(text, meant) for meant, texts in script[moment].items() for text in texts]
        for (text, meant), voice in product(wordings, script["voices"]):
            rng = random.Random(f"{moment} {text} {voice}")
            context = context_at(moment, rng.sample(script["players"], 4))
            name = rng.choice(context.racers)
            text = text.replace("NAME", name)
            commands = (meant.replace("NAME", name),) if meant else ()
            sound = stage.spoken(text, voice, rng)
            scene = TalkingScene("", f"{text} ({voice})", sound, context, commands)
            yield Take(scene, moment, text, voice, rng)


def command_scenes(stage: TalkingStage) -> Iterator[TalkingScene]:
    script = stage.script
    for take in takes_of(stage):
        scene, voice, rng = take.scene, take.voice, take.rng
        if not scene.commands:
            yield alone(replace(scene, kind="talk at the table"), stage, rng)
            continue
        yield alone(replace(scene, kind="alone"), stage, rng)
        yield over_talk(replace(scene, kind="over side talk"), stage, rng)
        others = [other for other in script["voices"] if other != voice]
        if is_ready := scene.commands == ("ready",):
            rival = stage.spoken(take.text, rng.choice(others), rng)
            yield _with(rival, rng.uniform(0, 0.25), "both racers", scene, stage, rng)
        if take.moment == "between" and (is_ready or rng.random() < 0.3):
            remark = stage.spoken(rng.choice(script["remarks"]), rng.choice([voice, *others]), rng)
            lead_s = len(remark) / RATE_HZ + rng.uniform(0.1, 0.4)
            yield _with(remark, lead_s, "after a remark", scene, stage, rng)


def reply_scenes(stage: TalkingStage) -> Iterator[TalkingScene]:
    """Each command comes just after a line of ours, under which somebody was talking."""
    for take in takes_of(stage):
        scene, rng = take.scene, take.rng
        if scene.commands:
            room, start_s = rng.choice(stage.rooms), 3 + rng.uniform(0.05, 0.35)
            talk = read_audio(rng.choice(stage.talk("librispeech"))[0])[RATE_HZ:]
            talk = in_a_room(talk[: round(rng.uniform(0.5, 2) * RATE_HZ)], room, rng.uniform(-6, 3))
            said_s = (len(talk) - len(room)) / RATE_HZ
            placed = [(3 - rng.uniform(0, 0.3) - said_s, talk)]
            placed.append((start_s, in_a_room(scene.sound, room)))
            sound = mixed(placed, start_s + len(scene.sound) / RATE_HZ + 1.5, rng)
            yield with_our_line(replace(scene, kind="a reply", sound=sound), 3, room, rng)


def talk_over_our_lines(stage: TalkingStage, minutes: float) -> Iterator[TalkingScene]:
    """Each line ends just before the talk does, so that what is left could pass for a reply."""
    for scene in talk_scenes(stage, minutes):
        if 3 < (seconds := len(scene.sound) / RATE_HZ) < 30:
            rng = random.Random(scene.said)
            end_s = max(seconds - rng.uniform(0.6, 1.8), 2.5)
            yield with_our_line(scene, end_s, rng.choice(stage.rooms), rng)


def with_our_line(
    scene: TalkingScene, end_s: float, room: Samples, rng: random.Random
) -> TalkingScene:
    """The laptop's loudspeaker is nearer than any player, and distorts a little."""
    ours = our_voice(text := rng.choice(_OUR_LINES))
    position = round(end_s * RATE_HZ) - len(ours)
    echo = np.pad(in_a_room(np.tanh(ours), room, 6), (position, len(scene.sound)))
    sound = scene.sound + echo[: len(scene.sound)]
    return replace(scene, sound=sound, our_line=(text, ours, position))


def question_scenes(stage: TalkingStage) -> Iterator[TalkingScene]:
    """Each is said once, between races, by the half's voices in turn."""
    context, voices = context_at("between", list(QUESTIONERS)), cycle(stage.script["voices"])
    for text, meant in questions_of(stage.half):
        rng, voice = random.Random(text), next(voices)
        sound, commands = stage.spoken(text, voice, rng), (meant,) if meant else ()
        scene = TalkingScene(meant or "talk", f"{text} ({voice})", sound, context, commands)
        yield alone(scene, stage, rng)


def unmeant_scene(phrase: Unmeant, stage: TalkingStage) -> TalkingScene:
    return _said(phrase.kind, phrase.text, phrase.context, stage, alone)


def unmeant_over_our_line(phrase: Unmeant, stage: TalkingStage) -> TalkingScene:
    """The line ends in the midst of the phrase, whose last words could then pass for a reply."""
    scene, rng = unmeant_scene(phrase, stage), random.Random(phrase.text)
    end_s = 3 + rng.uniform(0.2, 0.7) * (len(scene.sound) / RATE_HZ - 1.5)
    later = replace(scene, sound=mixed([(2.5, scene.sound)], len(scene.sound) / RATE_HZ + 2.5, rng))
    return with_our_line(later, end_s, rng.choice(stage.rooms), rng)


def argument_scene(argument: Argument, stage: TalkingStage) -> TalkingScene:
    return _said(argument.kind, argument.text, AFTER_THE_RULING, stage, alone)


def argument_over_talk(argument: Argument, stage: TalkingStage) -> TalkingScene:
    return _said(argument.kind, argument.text, AFTER_THE_RULING, stage, over_talk)


def paraphrase_scene(paraphrase: Paraphrase, stage: TalkingStage) -> TalkingScene:
    scene = _said("paraphrase", paraphrase.text, AFTER_THE_RULING, stage, alone)
    return replace(scene, commands=(paraphrase.command,) if paraphrase.command else ())


def _said(
    kind: str, text: str, context: Context, stage: TalkingStage, placed: Placing
) -> TalkingScene:
    """The text decides the voice and the room."""
    rng = random.Random(text)
    sound = stage.spoken(text, rng.choice(stage.script["voices"]), rng)
    return placed(TalkingScene(kind, text, sound, context), stage, rng)


def real_scenes(stage: TalkingStage) -> Iterator[TalkingScene]:
    for number, (word, sound) in enumerate(stage.real_words("yes", "no", "marvin", "sheila")):
        rng = random.Random(number)
        is_name = word not in ("yes", "no")
        context = context_at("who" if is_name else "word", ["Marvin", "Sheila", "Ana", "Ben"])
        meant = f"point:{word.title()}" if is_name else word
        scene = TalkingScene("real voices, alone", word, sound, context, (meant,))
        yield alone(scene, stage, rng)
        yield over_talk(replace(scene, kind="real voices, over side talk"), stage, rng)


def talk_scenes(stage: TalkingStage, minutes: float) -> Iterator[TalkingScene]:
    """Between races. A word that is a command is left out of the words that are said alone."""
    commands = _COMMAND_WORDS.split()
    for folder, share in (TALK_SHARES | {"ami": 1 - sum(TALK_SHARES.values())}).items():
        rng, left_s = random.Random(folder), minutes * 60 * share
        recordings = [(path, text) for path, text in stage.talk(folder) if text not in commands]
        drawn, first = rng.sample(recordings, len(recordings)), len(recordings) // 6
        # The first recordings of the draw are those that the most rules were made from.
        for path, text in drawn[first:] + drawn[:first]:
            if left_s <= 0:
                break
            sound = read_audio(path)
            left_s -= len(sound) / RATE_HZ
            yield talk_scene(folder, text or path.name, sound, stage, rng)


def running_talk(stage: TalkingStage, minutes: float) -> Iterator[TalkingScene]:
    """The same talk as a table's chat: a minute at a time, with a breath between sentences."""
    rng, placed, at_s = random.Random(0), [], 0.0
    for scene in talk_scenes(stage, minutes):
        placed.append((at_s, scene.sound))
        at_s += len(scene.sound) / RATE_HZ + rng.uniform(0.2, 2)
        if at_s >= 60:
            yield replace(scene, said="a chat", sound=mixed(placed, at_s, rng))
            placed, at_s = [], 0.0


def talk_scene(
    kind: str, text: str, sound: Samples, stage: TalkingStage, rng: random.Random
) -> TalkingScene:
    echoed = in_a_room(sound, rng.choice(stage.rooms))
    context = context_at("between", rng.sample(stage.script["players"], 4))
    return TalkingScene(kind, text, mixed([(0, echoed)], len(sound) / RATE_HZ, rng), context)


def invented_scenes(stage: TalkingStage, minutes: float, moment: str) -> Iterator[TalkingScene]:
    """A minute at a time, each with new languages: a material, an object, both, yes or no."""
    for minute in range(round(minutes)):
        rng = random.Random(f"{stage.half} {minute}")
        languages = invent_languages(4, rng.getrandbits(32), load_lexicon())
        room, placed, at_s = rng.choice(stage.rooms), [], 0.5
        while at_s < 58:
            seat = rng.randrange(len(languages))
            language, voices = languages[seat], stage.script["voices"]
            pair = [rng.choice(list(x.values())) for x in (language.materials, language.objects)]
            others = [language.yes], [language.no], [rng.choice(LOOKOUT_WORDS)]
            words = rng.choice([pair, pair[:1], pair[1:], *others])
            text = " ".join(map(respell, words)).capitalize() + "!"
            sound = stage.spoken(text, voices[seat % len(voices)], rng)
            placed.append((at_s, in_a_room(sound, room, rng.uniform(-4, 4))))
            at_s += len(sound) / RATE_HZ + rng.uniform(0.4, 3)
        context = context_at(moment, rng.sample(stage.script["players"], 4))
        yield TalkingScene(f"invented words, {moment}", "", mixed(placed, 60, rng), context)


def alone(scene: TalkingScene, stage: TalkingStage, rng: random.Random) -> TalkingScene:
    placed = [(0.5, in_a_room(scene.sound, rng.choice(stage.rooms)))]
    return replace(scene, sound=mixed(placed, len(scene.sound) / RATE_HZ + 1.5, rng))


def _with(
    first: Samples,
    lead_s: float,
    kind: str,
    scene: TalkingScene,
    stage: TalkingStage,
    rng: random.Random,
) -> TalkingScene:
    room = rng.choice(stage.rooms)
    other = in_a_room(first, room, rng.uniform(-3, 3))
    placed = [(0.5, other), (0.5 + lead_s, in_a_room(scene.sound, room))]
    return replace(
        scene, kind=kind, sound=mixed(placed, lead_s + len(scene.sound) / RATE_HZ + 2, rng)
    )


def over_talk(scene: TalkingScene, stage: TalkingStage, rng: random.Random) -> TalkingScene:
    start_s = rng.uniform(1, 2)
    seconds = start_s + len(scene.sound) / RATE_HZ + 1.2
    room, recordings = rng.choice(stage.rooms), rng.sample(stage.talk("librispeech"), 2)
    talk = np.concatenate([read_audio(path) for path, _ in recordings])[: round(seconds * RATE_HZ)]
    placed = [(0.0, in_a_room(talk, room, SIDE_TALK_DB)), (start_s, in_a_room(scene.sound, room))]
    return replace(scene, sound=mixed(placed, seconds, rng))
