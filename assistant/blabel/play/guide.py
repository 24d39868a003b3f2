"""The guided first turn: three short lessons, then the real turn with a tip at each step."""

from dataclasses import dataclass

from assistant.blabel.boxless.game import BoxlessGame


@dataclass(frozen=True)
class Tip:
    number: int  # From 1 to STEPS.
    title: str
    text: str


STEPS = 7
LESSONS = (
    Tip(
        1,
        "A language each",
        "You are building a tower together, but you each speak a different language. "
        "Read your own dictionary now, and let nobody see it.",
    ),
    Tip(
        2,
        "Alike means the same",
        "Words that sound alike mean the same. "
        "You share one material and one object with each other player, so listen for them.",
    ),
    Tip(
        3,
        "Teach your yes and no",
        "Go round the table. Say your word for yes, and nod. "
        "Say your word for no, and shake your head.",
    ),
)


def tip(game: BoxlessGame) -> Tip | None:
    """What to do now, from the start of a guided game's first turn to the start of its second."""
    foreman, attempt = game.foreman, game.attempt
    if not game.is_guided:
        return None
    if len(game.attempts) == 1 and game.picked is None:
        text = "Learn from every try, and borrow each other’s words. From here on, no English."
        return Tip(7, "That is the whole game", text)
    if game.attempts:
        return None
    if game.picked is None:
        text = f"{foreman} is foreman, and picks one of three cards to have built."
        return Tip(4, "Pick a card", text)
    if attempt is None:
        text = (
            f"{foreman}, say its two words, material first. "
            "Builders, if one sounds like yours, guess the other and try."
        )
        return Tip(5, "Say it, and guess it", text)
    if attempt.is_built:
        text = f"{foreman} chooses where it goes. No floor may be wider than the one below."
        return Tip(6, "Place it", text)
    text = f"{foreman}, say each word again, with your yes or no. That is how the table learns."
    return Tip(6, "Which half was right?", text)
