"""Who may see what. Each view lists what it shows, field by field.

Dictionaries, hands and the picked card leave by `private_view` alone, until the game is over.
"""

from assistant.blabel.boxless.game import Attempt, BoxlessGame, Votes
from assistant.blabel.languages.dictionary import kin
from assistant.blabel.phases import Phase
from assistant.blabel.pieces import Material, Object
from assistant.blabel.turns import LAST_TURNS_OF_DAYS
from assistant.sitting.host import View

# The fields of the shared screen's view that a phone draws too.
_ALSO_ON_PHONES = (
    *("phase", "is_preparing", "players", "turn", "turns", "foreman", "lookout", "builders"),
    *("tower", "places", "sound", "countdown", "result"),
    *("moment", "has_picked", "attempt", "last_attempt", "yet_to_vote", "lesson"),
)


def shared_view(game: BoxlessGame) -> View:
    """What the shared screen adds to Blabel's own view."""
    call = game.blabel.call
    is_revealed = call is not None and call.catastrophe is not None
    return {
        "is_guided": game.is_guided,
        "has_picked": game.picked is not None,
        "attempt": _attempt(game.attempt),
        "last_attempt": _attempt(game.attempts[-1] if game.attempts else None),
        "yet_to_vote": game.yet_to_vote,
        "votes": _votes(game, game.votes) if is_revealed else [],
        "afterwards": _afterwards(game) if game.is_over else None,
    }


def private_view(game: BoxlessGame, player: str) -> View:
    """What one player holds: for their phone, or for their private look at the laptop."""
    blabel = game.blabel
    secret = blabel.secret if player == blabel.lookout else None
    return {
        "player": player,
        "dictionary": game.dictionaries[player],
        "hand": game.hand(player),
        "picked": game.picked if player == game.foreman else None,
        "secret": secret if blabel.phase in (Phase.SPOTTING, Phase.GUESSING) else None,
        "vote": game.votes.get(player),
    }


def phone_view(game: BoxlessGame, player: str, shared: View) -> View:
    return {
        **{name: shared[name] for name in _ALSO_ON_PHONES},
        "revealed": game.blabel.call and game.blabel.call.catastrophe,
        **private_view(game, player),
    }


def _attempt(attempt: Attempt | None) -> View | None:
    """At a real table everyone sees which two cards the builder touched."""
    if attempt is None or attempt.builder is None:
        return None
    return {"builder": attempt.builder, "guess": attempt.guess, "is_built": attempt.is_built}


def _votes(game: BoxlessGame, votes: Votes) -> list[View]:
    return [
        {"voter": voter, "catastrophe": votes[voter]} for voter in game.players if voter in votes
    ]


def _afterwards(game: BoxlessGame) -> View:
    dictionaries = list(game.dictionaries.values())
    turns = zip(game.blabel.turns, game.attempts, strict=True)
    calls = zip(game.blabel.calls, game.ballots, LAST_TURNS_OF_DAYS, strict=False)
    return {
        "dictionaries": dictionaries,
        "kin": {meaning: kin(dictionaries, meaning) for meaning in (*Material, *Object)},
        "turns": [
            {"foreman": turn.foreman, "wanted": attempt.wanted, "attempt": _attempt(attempt)}
            for turn, attempt in turns
        ],
        "calls": [
            {"after_turn": turn, "word": call.word, "votes": _votes(game, votes)}
            for call, votes, turn in calls
        ],
    }
