"""What the laptop says without the box. Of a try, it says only whether it was built."""

from assistant.blabel.boxless.game import BoxlessGame
from assistant.blabel.phases import Phase
from assistant.hosts.blabel import narration as blabel
from assistant.hosts.blabel.stage import Stage
from assistant.hosts.boxless.guide import prompt


def announcement(game: BoxlessGame, stage: Stage) -> str:
    """Where the game stands. Empty where the table must hear nothing."""
    guidance = prompt(game)
    if game.attempt:
        news = "Built!" if game.attempt.is_built else "Not built."
    elif game.blabel.phase is Phase.SPOTTING and game.blabel.lookout:
        # Nobody need look away from a lookout who has a phone.
        news = f"A catastrophe is coming. Silence! {game.blabel.lookout} is lookout."
    else:
        news = blabel.announcement(game.blabel, stage)
    return f"{news} {guidance.text}" if guidance else news
