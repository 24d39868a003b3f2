"""Setting a game up: the only place where Blabel's rules meet chance."""

from collections.abc import Sequence
from random import Random

from assistant.blabel.crew import seat_players
from assistant.blabel.events import CallStyle, GameStarted, Mode
from assistant.blabel.lookout import draw_secrets
from assistant.players import tidy_name


def set_up(
    players: Sequence[str],
    random: Random,
    *,
    mode: Mode = Mode.BASIC,
    is_tracked: bool = False,
    call_style: CallStyle = CallStyle.SCREEN,
    foreman: str | None = None,
    lookout: str | None = None,
    own_words: Sequence[str] = (),
) -> GameStarted:
    """The event that starts a game. By default the first player is foreman, the second lookout."""
    players = seat_players(map(tidy_name, players))
    return GameStarted(
        players=players,
        mode=mode,
        foreman=foreman or players[0],
        lookout=lookout or players[1],
        is_tracked=is_tracked,
        call_style=call_style,
        secrets=() if mode is Mode.BASIC else draw_secrets(random, own_words),
    )
