"""Which phone sits in which seat.

The QR code holds an invitation, which anyone who sees the screen can copy. All that it allows is to
claim a seat that is open. The claim is answered with a token, which is sent to that phone alone and
opens that seat from then on.

A seat is open while it has no phone and the game has not begun, unless the host has closed it.
After that, only the host opens it, and then only to a phone that scans the code afresh.
"""

import hashlib
import secrets
from collections import Counter
from enum import StrEnum

from assistant.errors import PartyError
from assistant.sitting.evening import Evening

GAME = "boxless"

_TOKENS = "phones.tokens"
_CLOSED = "phones.closed"
_TOKEN_BYTES = 16
_INVITATION_BYTES = 12  # Fewer, to keep the QR code coarse enough to scan from across a table.


class SeatStatus(StrEnum):
    OPEN = "open"  # Waiting for a phone to claim it.
    HERE = "here"
    AWAY = "away"  # Its phone is asleep, or out of reach.
    LAPTOP = "laptop"  # It has no phone.


class PhoneSeats:
    """Every method is called with the room's lock held."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._settings = evening.room.settings
        self._sockets: Counter[str] = Counter()  # By digest. Zero for one that has been here.
        self._invitations = [secrets.token_urlsafe(_INVITATION_BYTES)]
        self._offered: dict[str, int] = {}  # Each with the first invitation that may claim it.

    @property
    def players(self) -> tuple[str, ...]:
        return self._evening.room.players

    @property
    def seated(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player in self._digests)

    @property
    def invitation(self) -> str:
        return self._invitations[-1]

    def statuses(self) -> tuple[SeatStatus, ...]:
        """Seat by seat."""
        view = self._evening.view()
        if view["screen"] != GAME:
            return (SeatStatus.LAPTOP,) * len(self.players)
        is_seating = view["game"]["now"]["phase"] == "preparing"
        digests, closed = self._digests, self._closed

        def status(player: str) -> SeatStatus:
            if player in digests:
                return SeatStatus.HERE if self._sockets[digests[player]] else SeatStatus.AWAY
            is_open = player in self._offered or (is_seating and player not in closed)
            return SeatStatus.OPEN if is_open else SeatStatus.LAPTOP

        return tuple(map(status, self.players))

    def open_to(self, invitation: str) -> tuple[str, ...] | None:
        """The seats that an invitation may claim. None if it is not one of ours."""
        ours = list(map(_digest, self._invitations))
        if _digest(invitation) not in ours:
            return None
        number = ours.index(_digest(invitation))
        return tuple(
            player
            for player, status in zip(self.players, self.statuses(), strict=True)
            if status is SeatStatus.OPEN and number >= self._offered.get(player, 0)
        )

    def claim(self, player: str, invitation: str) -> str:
        """Give an open seat to a phone, and return its token."""
        if player not in (self.open_to(invitation) or ()):
            raise PartyError("That seat is taken. The laptop can move it to this phone.")
        token = secrets.token_urlsafe(_TOKEN_BYTES)
        self._settings.set(_TOKENS, {**self._digests, player: _digest(token)})
        self._offered.pop(player, None)
        return token

    def holder_of(self, token: str) -> str | None:
        digest = _digest(token)
        return next((player for player, kept in self._digests.items() if kept == digest), None)

    def close(self, player: str) -> None:
        """Its phone, if it has one, loses the seat at once, and no other can take it."""
        self._free(player)
        self._settings.set(_CLOSED, sorted({*self._closed, player}))

    def offer(self, player: str) -> None:
        """Open a seat for another phone, under an invitation that no phone has seen yet."""
        self._free(player)
        self._settings.set(_CLOSED, sorted(self._closed - {player}))
        self._offered[player] = len(self._invitations)
        self._invitations.append(secrets.token_urlsafe(_INVITATION_BYTES))

    def reseat(self, *, is_rematch: bool) -> None:
        """For a new game. Phones keep their seats, unless they are from another evening."""
        kept = {p for p, digest in self._digests.items() if is_rematch or digest in self._sockets}
        self._keep(kept & set(self.players))
        self._offered.clear()
        if not is_rematch:
            self._settings.set(_CLOSED, [])

    def count_socket(self, token: str, change: int) -> None:
        self._sockets[_digest(token)] += change

    @property
    def _digests(self) -> dict[str, str]:
        return self._settings.get(_TOKENS, dict[str, str], {})

    @property
    def _closed(self) -> set[str]:
        return self._settings.get(_CLOSED, set[str], set())

    def _free(self, player: str) -> None:
        if player not in self.players:
            raise PartyError(f"{player} is not playing.")
        self._keep(set(self.players) - {player})
        self._offered.pop(player, None)

    def _keep(self, players: set[str]) -> None:
        self._settings.set(_TOKENS, {p: d for p, d in self._digests.items() if p in players})


def _digest(token: str) -> str:
    """Only this is stored or compared, so neither the file nor the timing gives a token away."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
