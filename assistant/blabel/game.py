"""A game of Blabel: an immutable state, and one gate through which every event passes.

The phase, the tokens and the outcome are worked out from what has happened, never stored.
"""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import assert_never

from assistant.blabel import events
from assistant.blabel.catastrophes import CATASTROPHES, Catastrophe
from assistant.blabel.crew import Crew, seat_players
from assistant.blabel.events import CallStyle, Mode, Secret
from assistant.blabel.phases import Phase, check_phase
from assistant.blabel.pieces import Construction
from assistant.blabel.strike import Strike
from assistant.blabel.tower import PYRAMID, Place, Tower
from assistant.blabel.turns import TURNS, TurnTokens, tokens_after
from assistant.errors import PartyError
from assistant.prose import either

FLOORS_TO_WIN = {Mode.BASIC: len(PYRAMID), Mode.ADVANCED: 3, Mode.CHALLENGE: 4}


class Outcome(StrEnum):
    WON = "won"
    LOST = "lost"
    UNTOLD = "untold"  # The turns have run out, and only the table knows how its tower stands.


@dataclass(frozen=True)
class EndedTurn:
    """A turn that has ended."""

    foreman: str
    builder: str | None
    construction: Construction | None
    place: Place | None


@dataclass(frozen=True)
class LookoutCall:
    """A lookout call, filled in as its catastrophe unfolds."""

    lookout: str | None  # None for the laptop.
    word: str = field(repr=False)
    catastrophe: Catastrophe | None = None  # None until it is revealed.
    strike: Strike | None = None  # None until the votes are in, and with no tower to strike.


@dataclass(frozen=True)
class BlabelGame:
    mode: Mode
    crew: Crew
    is_tracked: bool
    call_style: CallStyle
    secrets: tuple[Secret, ...] = field(repr=False)
    tower: Tower = field(default_factory=Tower)
    turns: tuple[EndedTurn, ...] = ()
    calls: tuple[LookoutCall, ...] = ()  # Those whose catastrophe has passed.
    call: LookoutCall | None = None  # The one under way.
    told: Outcome | None = None

    @classmethod
    def start(cls, event: events.GameStarted) -> "BlabelGame":
        """The game before its first turn. PartyError if it cannot be played."""
        crew = Crew(seat_players(event.players), event.foreman, event.lookout)
        if event.mode is not Mode.BASIC and len(event.secrets) != CATASTROPHES:
            raise PartyError(f"The advanced game needs {CATASTROPHES} catastrophes drawn.")
        return cls(event.mode, crew, event.is_tracked, event.call_style, event.secrets)

    @property
    def players(self) -> tuple[str, ...]:
        return self.crew.players

    @property
    def is_advanced(self) -> bool:
        return self.mode is not Mode.BASIC

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def tokens(self) -> TurnTokens:
        return tokens_after(len(self.turns))

    @property
    def turn(self) -> int:
        """The turn being played, or else the one that has just ended."""
        return len(self.turns) + (self.phase is Phase.BUILDING)

    @property
    def catastrophe_number(self) -> int:
        """Which catastrophe is under way, or comes next: 1 for the first."""
        return len(self.calls) + 1

    @property
    def phase(self) -> Phase:
        if self.call is None:
            if self._is_catastrophe_due:
                return Phase.SPOTTING
            return Phase.BUILDING if self.outcome is None else Phase.OVER
        if self.call.catastrophe is None:
            return Phase.GUESSING
        return Phase.COUNTING if self.is_tracked and self.call.strike is None else Phase.DAMAGE

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        if self.told is not None:
            return self.told
        is_tall_enough = self.tower.height >= FLOORS_TO_WIN[self.mode]
        if is_tall_enough and not self.is_advanced:
            return Outcome.WON
        if len(self.turns) < TURNS or self._is_catastrophe_due:
            return None
        if not self.is_tracked:
            return Outcome.UNTOLD
        return Outcome.WON if is_tall_enough else Outcome.LOST

    @property
    def lookout(self) -> str | None:
        """The player who calls, if there are calls and the laptop does not make them."""
        is_a_player = self.is_advanced and self.call_style is not CallStyle.LAPTOP
        return self.crew.lookout if is_a_player else None

    @property
    def voters(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player != self.lookout)

    @property
    def secret(self) -> Secret | None:
        """What the laptop drew for the catastrophe under way. Never for the shared screen."""
        if self._is_catastrophe_due and self.call_style is not CallStyle.CARDS:
            return self.secrets[len(self.calls)]
        return None

    @property
    def open_places(self) -> tuple[Place, ...]:
        """Where the next construction may go."""
        if self.is_advanced:
            return self.tower.open_places()
        place = self.tower.next_in_pyramid()
        return (place,) if place else ()

    def apply(self, event: events.Event) -> "BlabelGame":
        """The game after an event. PartyError, naming the cause, if the rules forbid it."""
        check_phase(self.phase, type(event))
        match event:
            case events.TurnEnded():
                return self._end_turn(event)
            case events.WordCalled():
                return replace(self, call=LookoutCall(self.lookout, event.word))
            case events.CatastropheRevealed():
                return self._reveal(event.catastrophe)
            case events.VotesCounted():
                return self._strike(event)
            case events.CatastrophePassed():
                return self._pass_catastrophe()
            case events.RolesChosen():
                return self._choose_roles(event)
            case events.TrackingChanged():
                return self._track(event.is_tracked)
            case events.CallStyleChanged():
                return replace(self, call_style=event.call_style)
            case events.OutcomeTold():
                return self._tell(event.is_win)
            case _:
                assert_never(event)

    @property
    def _is_catastrophe_due(self) -> bool:
        return self.is_advanced and len(self.calls) < self.tokens.removed

    def _end_turn(self, event: events.TurnEnded) -> "BlabelGame":
        if not self.is_tracked and event != events.TurnEnded():
            raise PartyError("The tower is not being tracked, so a turn just ends.")
        crew = self.crew.after_turn(event.builder)
        tower, place = self.tower, None
        if event.construction is not None:
            if event.builder is None:
                raise PartyError(f"Say who built the {event.construction}.")
            place = self._place(event.place)
            tower = tower.add(event.construction, place)
        turn = EndedTurn(self.crew.foreman, event.builder, event.construction, place)
        return replace(self, crew=crew, tower=tower, turns=(*self.turns, turn))

    def _place(self, chosen: Place | None) -> Place:
        default = self.open_places[-1]
        if not self.is_advanced and chosen not in (None, default):
            raise PartyError(
                f"The basic game builds in order: this one goes next on floor {default.floor}."
            )
        floors = sorted({place.floor for place in self.open_places})
        if chosen is None and len(floors) > 1:
            raise PartyError(f"Say where it goes: floor {either(floors)}.")
        return chosen or default

    def _reveal(self, catastrophe: Catastrophe) -> "BlabelGame":
        assert self.call is not None
        if self.secret is not None and catastrophe is not self.secret.catastrophe:
            raise PartyError("The laptop drew this catastrophe, and it cannot be changed.")
        return replace(self, call=replace(self.call, catastrophe=catastrophe))

    def _strike(self, event: events.VotesCounted) -> "BlabelGame":
        assert self.call is not None
        if not 0 <= event.abstained <= len(self.voters):
            raise PartyError(f"{len(self.voters)} may vote, so {event.abstained} cannot abstain.")
        voters = len(self.voters) - event.abstained
        if not 0 <= event.right <= voters:
            raise PartyError(f"{voters} players voted, so {event.right} cannot have been right.")
        if event.card.catastrophe is not self.call.catastrophe:
            raise PartyError(f"This is the {self.call.catastrophe}, which has another card.")
        strike = Strike(event.card, self.catastrophe_number, self.tower, event.right, voters)
        return replace(self, tower=strike.tower_after, call=replace(self.call, strike=strike))

    def _pass_catastrophe(self) -> "BlabelGame":
        assert self.call is not None
        crew = self.crew.after_catastrophe() if self.lookout else self.crew
        return replace(self, crew=crew, calls=(*self.calls, self.call), call=None)

    def _choose_roles(self, event: events.RolesChosen) -> "BlabelGame":
        if event.foreman is not None and self.turns:
            raise PartyError("Only the first foreman is chosen. After that the token passes right.")
        if event.lookout is not None and self.calls:
            raise PartyError("Only the first lookout is chosen. After that the token passes right.")
        crew = replace(
            self.crew,
            foreman=event.foreman or self.crew.foreman,
            lookout=event.lookout or self.crew.lookout,
        )
        return replace(self, crew=crew)

    def _track(self, is_tracked: bool) -> "BlabelGame":
        if is_tracked:
            return replace(self, is_tracked=True)
        # A tower that nobody keeps up would soon be wrong, so it is forgotten.
        return replace(self, is_tracked=False, tower=Tower(), crew=self.crew.rested())

    def _tell(self, is_win: bool) -> "BlabelGame":
        if self.is_tracked:
            raise PartyError("The tower is being tracked, so it decides the game.")
        if not self.is_over:
            if self.is_advanced or not is_win:
                raise PartyError("The game goes on until the last turn token has gone.")
            # The turn that finishes the tower counts, like any other.
            return replace(self._end_turn(events.TurnEnded()), told=Outcome.WON)
        return replace(self, told=Outcome.WON if is_win else Outcome.LOST)
