"""Who may see what. Each view lists what it shows, field by field.

Dictionaries, hands and the picked card leave by `holding` alone, until the game is over.
"""

import msgspec

from assistant.blabel.boxless.game import Attempt, BoxlessGame
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import Secret
from assistant.blabel.languages import Dictionary
from assistant.blabel.languages.dictionary import kin
from assistant.blabel.phases import Phase
from assistant.blabel.pieces import Construction, Material, Object
from assistant.blabel.play import guide
from assistant.blabel.play.stage import Stage
from assistant.hosts.blabel.views import Floors, Now, Site
from assistant.hosts.boxless.choices import BoxlessChoices
from assistant.sitting.view import View


class BoxlessSetUp(View, frozen=True):
    choices: BoxlessChoices


class GuessView(View, frozen=True):
    """At a real table everyone sees which two cards the builder touched."""

    builder: str
    construction: Construction
    is_built: bool


class PlayView(View, frozen=True):
    """How the turn or the vote stands, as anyone at the table could see."""

    moment: str
    lesson: guide.Tip | None
    has_picked: bool
    guess: GuessView | None
    last_guess: GuessView | None
    yet_to_vote: tuple[str, ...]


class Vote(View, frozen=True):
    voter: str
    catastrophe: Catastrophe


class PastTurn(View, frozen=True):
    foreman: str
    wanted: Construction | None
    guess: GuessView | None


class PastCall(View, frozen=True):
    lookout: str | None
    word: str


class Afterwards(View, frozen=True):
    dictionaries: tuple[Dictionary, ...]
    kin: dict[str, list[int | None]]
    """For each meaning, seat by seat: related words have the same number."""
    turns: tuple[PastTurn, ...]
    calls: tuple[PastCall, ...]


class Screen(Site, frozen=True):
    """The shared screen."""

    play: PlayView
    prompt: guide.Tip | None
    guide_steps: int
    votes: tuple[Vote, ...]
    edition: int
    printed_edition: int | None
    afterwards: Afterwards | None


class Holding(View, frozen=True):
    """What one player holds: for their phone, or for their private look at the laptop."""

    player: str
    dictionary: Dictionary
    hand: tuple[Construction, ...]
    picked: int | None
    secret: Secret | None
    vote: Catastrophe | None


class Seat(View, frozen=True):
    """One player's phone."""

    now: Now
    play: PlayView
    holding: Holding
    edition: int
    players: tuple[str, ...]
    turn: int
    turns: int
    foreman: str
    lookout: str | None
    builders: tuple[str, ...]
    tower: Floors


class Paper(View, frozen=True):
    player: str
    dictionary: Dictionary


def screen(
    game: BoxlessGame, stage: Stage, site: Site, *, moment: str, printed_edition: int | None
) -> Screen:
    call = game.blabel.call
    votes = game.votes if call and call.catastrophe else {}
    return Screen(
        **msgspec.structs.asdict(site),
        play=PlayView(
            moment,
            guide.LESSONS[stage.lesson - 1] if stage.lesson else None,
            game.picked is not None,
            _guess(game.attempt),
            _guess(game.attempts[-1] if game.attempts else None),
            game.yet_to_vote,
        ),
        prompt=guide.tip(game),
        guide_steps=guide.STEPS,
        votes=tuple(Vote(voter, votes[voter]) for voter in game.players if voter in votes),
        edition=game.edition,
        printed_edition=printed_edition,
        afterwards=_afterwards(game) if game.is_over else None,
    )


def holding(game: BoxlessGame, player: str) -> Holding:
    blabel = game.blabel
    may_see = player == blabel.lookout and blabel.phase in (Phase.SPOTTING, Phase.GUESSING)
    return Holding(
        player,
        game.dictionaries[player],
        game.hand(player),
        picked=game.picked if player == game.foreman else None,
        secret=blabel.secret if may_see else None,
        vote=game.votes.get(player),
    )


def seat(shared: Screen, held: Holding) -> Seat:
    return Seat(
        now=shared.now,
        play=shared.play,
        holding=held,
        edition=shared.edition,
        players=shared.players,
        turn=shared.turn,
        turns=shared.turns,
        foreman=shared.foreman,
        lookout=shared.lookout,
        builders=shared.builders,
        tower=shared.tower,
    )


def _guess(attempt: Attempt | None) -> GuessView | None:
    if attempt is None or attempt.builder is None or attempt.guess is None:
        return None
    return GuessView(attempt.builder, attempt.guess, attempt.is_built)


def _afterwards(game: BoxlessGame) -> Afterwards:
    dictionaries = tuple(game.dictionaries.values())
    turns = zip(game.blabel.turns, game.attempts, strict=True)
    meanings: tuple[Material | Object, ...] = (*Material, *Object)
    return Afterwards(
        dictionaries,
        {meaning.value: kin(dictionaries, meaning) for meaning in meanings},
        tuple(PastTurn(turn.foreman, attempt.wanted, _guess(attempt)) for turn, attempt in turns),
        tuple(PastCall(call.lookout, call.word) for call in game.blabel.calls),
    )
