"""What a table needs to be told: how to lay the game out, and what it may say."""

from assistant.blabel.events import CallStyle
from assistant.blabel.game import BlabelGame

ALLOWED = (
    "Any word from anyone’s dictionary, even if you get it a little wrong.",
    "Signs for yes, no, “no idea”, “again”, and word one or word two.",
    "Each other’s names, and pointing at people.",
)
FORBIDDEN = (
    "Real languages, and words that you made up.",
    "Miming what a word means.",
    "Pointing at a card, unless you are building it.",
    "Clues by order, such as reading your page from the top.",
)
TIPS = (
    "Words that sound alike mean the same.",
    "Say the material first, then the object.",
    "Builders who are not available can still help.",
)


def checklist(game: BlabelGame) -> tuple[str, ...]:
    steps = [
        "Mix the material and object cards, and lay them out in two rows.",
        "Deal everyone three construction cards, to keep hidden.",
        "Give everyone a builder token, available side up.",
        "Make each a dictionary: two covers, and a language card from one set.",
        "Turn every bookmark towards the same cover.",
    ]
    if game.is_advanced:
        steps.append("Lay out the four catastrophe cards, to point at.")
        if game.call_style is CallStyle.CARDS:
            steps.append("Put the lookout cards face down.")
    return tuple(steps)
