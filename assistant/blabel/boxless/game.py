"""A game without the box: Blabel's own game, and beside it what each player holds in private.

- The foreman picks a card before anyone tries to build, and may pick another until someone has.
- A turn has one try. Whether it was built follows from the card, never from anyone's word for it.
- The tower is always tracked, and the laptop draws the catastrophes.
- No refusal depends on a secret, so none gives one away.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from assistant.blabel import events as blabel
from assistant.blabel.boxless import events
from assistant.blabel.boxless.cards import HAND
from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import TurnEnded
from assistant.blabel.game import BlabelGame
from assistant.blabel.languages import Dictionary
from assistant.blabel.phases import check_phase
from assistant.blabel.pieces import Construction
from assistant.blabel.tower import Place
from assistant.errors import PartyError

Votes = Mapping[str, Catastrophe]

_ALWAYS_TRACKED = "Without the box, the tower is always tracked."


@dataclass(frozen=True)
class Attempt:
    """What the foreman picked in one turn, and what came of it."""

    wanted: Construction | None = field(repr=False)
    builder: str | None = None
    guess: Construction | None = None

    @property
    def is_built(self) -> bool:
        return self.guess is not None and self.guess == self.wanted


@dataclass(frozen=True)
class BoxlessGame:
    blabel: BlabelGame
    dictionaries: Mapping[str, Dictionary] = field(repr=False)
    cards: Mapping[str, tuple[Construction, ...]] = field(repr=False)
    is_guided: bool
    edition: int = 1
    picked: int | None = field(default=None, repr=False)  # A place in the foreman's hand.
    attempt: Attempt | None = None  # This turn's, once a builder has tried.
    attempts: tuple[Attempt, ...] = ()  # One for each turn that has ended.
    votes: Votes = field(default_factory=dict, repr=False)  # On the catastrophe under way.
    ballots: tuple[Votes, ...] = ()  # One for each catastrophe that has passed.

    @classmethod
    def start(cls, event: events.Unboxed) -> "BoxlessGame":
        game = BlabelGame.start(event.game)
        _check_call_style(game.call_style)
        if not game.is_tracked:
            raise PartyError(_ALWAYS_TRACKED)
        if not len(game.players) == len(event.dictionaries) == len(event.cards):
            raise PartyError("Every player needs a dictionary and a hand.")
        return cls(
            game,
            dict(zip(game.players, event.dictionaries, strict=True)),
            dict(zip(game.players, event.cards, strict=True)),
            event.is_guided,
            event.edition,
        )

    @property
    def players(self) -> tuple[str, ...]:
        return self.blabel.players

    @property
    def is_over(self) -> bool:
        return self.blabel.is_over

    @property
    def foreman(self) -> str:
        return self.blabel.crew.foreman

    @property
    def wanted(self) -> Construction | None:
        return None if self.picked is None else self.hand(self.foreman)[self.picked]

    @property
    def yet_to_vote(self) -> tuple[str, ...]:
        return tuple(voter for voter in self.blabel.voters if voter not in self.votes)

    def hand(self, player: str) -> tuple[Construction, ...]:
        return self.cards[player][:HAND]

    def votes_for(self, catastrophe: Catastrophe) -> int:
        return sum(vote is catastrophe for vote in self.votes.values())

    def turn_ending(self, place: Place | None = None) -> TurnEnded:
        """The event that ends this turn as it stands."""
        if self.attempt is None:
            return TurnEnded()
        if not self.attempt.is_built:
            return TurnEnded(self.attempt.builder)
        return TurnEnded(self.attempt.builder, self.attempt.guess, place)

    def apply(self, event: events.Event) -> "BoxlessGame":
        """The game after an event. PartyError, naming the cause, if the rules forbid it."""
        match event:
            case events.CardPicked():
                return self._pick(event.card)
            case events.Tried():
                return self._try(event)
            case events.Voted():
                return self._vote(event)
            case TurnEnded():
                return self._end_turn(event)
            case blabel.CatastrophePassed():
                ballots = (*self.ballots, self.votes)
                return replace(self, blabel=self.blabel.apply(event), votes={}, ballots=ballots)
            case blabel.RolesChosen() if event.foreman and self.picked is not None:
                raise PartyError(f"{self.foreman} has picked a card already.")
            case blabel.TrackingChanged():
                raise PartyError(_ALWAYS_TRACKED)
            case blabel.CallStyleChanged():
                _check_call_style(event.call_style)
        return replace(self, blabel=self.blabel.apply(event))

    def _pick(self, card: int) -> "BoxlessGame":
        self._check_untried()
        if not 0 <= card < HAND:
            raise PartyError(f"A hand has {HAND} cards.")
        return replace(self, picked=card)

    def _try(self, event: events.Tried) -> "BoxlessGame":
        self._check_untried()
        self.blabel.crew.check_builder(event.builder)
        if self.picked is None:
            raise PartyError(f"{self.foreman} has not picked a card yet.")
        return replace(self, attempt=Attempt(self.wanted, event.builder, event.guess))

    def _check_untried(self) -> None:
        check_phase(self.blabel.phase, TurnEnded)
        if self.attempt is not None:
            raise PartyError(f"{self.attempt.builder} has had this turn’s try.")

    def _end_turn(self, event: TurnEnded) -> "BoxlessGame":
        if event != self.turn_ending(event.place):
            raise PartyError("Without the box, the foreman’s card decides what is built.")
        attempt = self.attempt or Attempt(self.wanted)
        cards = list(self.cards[self.foreman])
        if attempt.is_built and self.picked is not None:
            cards[self.picked] = cards.pop(HAND)
        return replace(
            self,
            blabel=self.blabel.apply(event),
            cards={**self.cards, self.foreman: tuple(cards)},
            picked=None,
            attempt=None,
            attempts=(*self.attempts, attempt),
        )

    def _vote(self, event: events.Voted) -> "BoxlessGame":
        check_phase(self.blabel.phase, blabel.CatastropheRevealed)
        if event.voter not in self.blabel.voters:
            raise PartyError(f"{event.voter} has no vote on this catastrophe.")
        return replace(self, votes={**self.votes, event.voter: event.catastrophe})


def _check_call_style(call_style: blabel.CallStyle) -> None:
    if call_style is blabel.CallStyle.CARDS:
        raise PartyError("Without the box there are no lookout cards to draw.")
