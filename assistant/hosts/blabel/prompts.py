"""What a listening laptop asks at each point of a game, and what may be said to it there."""

from dataclasses import dataclass

from assistant.blabel.game import Game, Outcome
from assistant.blabel.phases import Phase
from assistant.blabel.tower import PYRAMID
from assistant.commands import Asked
from assistant.hosts.blabel.stage import Sound, Stage
from assistant.hosts.blabel.steps import steps_of
from assistant.prose import either


@dataclass(frozen=True)
class Prompt:
    examples: tuple[str, ...] = ()
    """Of what may be said, for the screen."""
    line: str = ""
    """Spoken after the announcement."""
    asked: Asked | None = None
    """Lets one bare word count, so it is never set while invented words fill the room."""
    is_question: bool = False
    """The game waits for its answer, so it is put a second time if none comes."""


def prompt(game: Game, stage: Stage, *, is_asking: bool) -> Prompt:
    """`is_asking` says that the table has begun to tell a turn, and we may ask for the rest."""
    if stage.is_preparing:
        return Prompt(("We’re ready",), "Tell me when the table is laid and you are ready to go.")
    match game.phase:
        case Phase.BUILDING if is_asking:
            return _rest_of_try(game, stage)
        case Phase.BUILDING:
            return _turn(game)
        case Phase.SPOTTING:
            hands = "After the word, tell me when all hands are up and you are ready to point."
            return Prompt(() if game.lookout else ("We’re ready",), "" if game.calls else hands)
        case Phase.GUESSING if stage.has_pointed:
            line = f"{game.lookout}, which was it?"
            return Prompt(("It was the flood",), line, Asked.CATASTROPHE, is_question=True)
        case Phase.GUESSING if stage.sound is Sound.FAILED:
            return Prompt(("Say that again",))
        case Phase.GUESSING:
            is_waiting = stage.sound is not Sound.PLAYING and stage.countdown is None
            return Prompt(("We’re ready",) if is_waiting else ())
        case Phase.COUNTING if stage.counted is not None:
            line = f"{stage.counted} right, as before?"
            return Prompt(("Yes", "Two right"), line, Asked.VOTES, is_question=True)
        case Phase.COUNTING:
            return Prompt(("Two right",), "How many were right?", Asked.VOTES, is_question=True)
        case Phase.DAMAGE:
            is_first_wait = not game.calls and stage.step + 1 == len(steps_of(game))
            line = "Tell me to carry on when you have done." if is_first_wait else ""
            return Prompt(("Hold on", "Say that again", "Carry on"), line, Asked.WHETHER)
    if game.outcome is Outcome.UNTOLD:
        return Prompt(("Yes", "No"), "Does it?", Asked.WHETHER, is_question=True)
    return Prompt(("Play again",))


def _turn(game: Game) -> Prompt:
    if game.is_tracked:
        builder = game.crew.builders[0]
        line = "" if game.turns else "After each turn, tell me who built what."
        return Prompt((f"{builder} built a wooden door", f"{builder} missed", "Nobody did"), line)
    line = "" if game.turns else "Tell me when it is the next turn, and I will keep count."
    may_be_won = not game.is_advanced and game.turn >= sum(PYRAMID)
    return Prompt(("Next turn", "We won" if may_be_won else "Which turn is it?", "Undo"), line)


def _rest_of_try(game: Game, stage: Stage) -> Prompt:
    tried = stage.tried
    asked = Asked.BUILT
    if tried.builder is None:
        line, examples = "Who tried to build?", (game.crew.builders[0], "Nobody")
    elif tried.construction:
        floors = sorted({place.floor for place in game.open_places})
        line, examples = f"Which floor: {either(floors)}?", ("The first floor", "On top")
        asked = Asked.FLOOR
    elif tried.material:
        line, examples = f"{tried.material.capitalize()} what?", ("A door", "Stairs")
    elif tried.object:
        line, examples = "In which material?", ("Wood", "Stone")
    else:
        line, examples = f"What did {tried.builder} build?", ("A wooden door", "Nothing")
    return Prompt(examples, line, asked, is_question=True)
