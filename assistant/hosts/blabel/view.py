"""The game as the shared screen may see it.

This lists what is shown, field by field. It never reads `Game.secret` or a call's word, so neither
can leak through a reload, an undo or a second tab.
"""

from assistant.blabel.catastrophes import CATASTROPHES
from assistant.blabel.game import FLOORS_TO_WIN, Call, Game
from assistant.blabel.phases import Phase
from assistant.blabel.strike import FLOORS_FOR_DOUBLE_BONUS, Strike
from assistant.blabel.tower import PYRAMID
from assistant.blabel.turns import LAST_TURNS_OF_DAYS, TURNS
from assistant.hosts.blabel import narration, reminders
from assistant.sitting.host import View


def game_view(game: Game) -> View:
    is_building = game.phase is Phase.BUILDING
    return {
        "phase": game.phase,
        "announcement": narration.announcement(game),
        "mode": game.mode,
        "is_advanced": game.is_advanced,
        "is_tracked": game.is_tracked,
        "call_style": game.call_style,
        "floors_to_win": FLOORS_TO_WIN[game.mode],
        "players": game.players,
        "foreman": game.crew.foreman,
        "lookout": game.lookout,
        "builders": game.crew.builders,
        "unavailable": [player for player in game.players if player in game.crew.unavailable],
        "voters": game.voters,
        "turn": game.turn,
        "turns": TURNS,
        "tokens": {"day": game.tokens.day, "night": game.tokens.night},
        "catastrophes_after": LAST_TURNS_OF_DAYS if game.is_advanced else (),
        "catastrophe": _catastrophe(game),
        "tower": game.tower.floors,
        "pyramid": None if game.is_advanced else PYRAMID,
        "places": game.open_places if is_building and game.is_tracked else (),
        "history": game.turns,
        "calls": [_call(call) for call in game.calls],
        "call": game.call and _call(game.call),
        "result": _result(game) if game.is_over else None,
        "checklist": reminders.checklist(game),
        "talk": {
            "allowed": reminders.ALLOWED,
            "forbidden": reminders.FORBIDDEN,
            "tips": reminders.TIPS,
        },
    }


def _catastrophe(game: Game) -> View | None:
    """The one under way, or else the next: when it comes, but not what it is."""
    number = game.catastrophe_number
    if not game.is_advanced or number > CATASTROPHES:
        return None
    return {
        "number": number,
        "of": CATASTROPHES,
        "turns_left": LAST_TURNS_OF_DAYS[number - 1] - len(game.turns),
        "floors_for_double_bonus": FLOORS_FOR_DOUBLE_BONUS[number - 1],
    }


def _call(call: Call) -> View:
    return {
        "lookout": call.lookout,
        "catastrophe": call.catastrophe,
        "strike": call.strike and _strike(call.strike),
    }


def _strike(strike: Strike) -> View:
    return {
        "right": strike.right,
        "voters": strike.voters,
        "is_understood": strike.is_understood,
        "damage": strike.damage,
        "protection": strike.protection,
        "protectors": narration.protectors(strike),
        "bonus": strike.bonus,
        "total": strike.total,
        "card": strike.card,
        "house_values": narration.house_values_in(strike),
        "tower": strike.tower.floors,
        "steps": narration.strike_steps(strike),
    }


def _result(game: Game) -> View:
    headline, reason = narration.result(game)
    return {"outcome": game.outcome, "headline": headline, "reason": reason}
