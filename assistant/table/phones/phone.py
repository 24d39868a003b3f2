"""The evening as one phone may see it."""

from collections.abc import Callable
from typing import Any

import msgspec

from assistant.errors import PartyError
from assistant.sitting.evening import Evening
from assistant.table.phones.seats import PhoneSeats
from assistant.table.phones.views import SeatingView, Uninvited


class Phone:
    """A phone with whatever token and invitation it showed.

    Both are checked again for every view and every tap, so a seat that is moved is lost at once.
    """

    def __init__(self, evening: Evening, seats: PhoneSeats, token: str, invitation: str) -> None:
        self._evening = evening
        self._room = evening.room
        self._seats = seats
        self._token = token
        self._invitation = invitation

    def view(self) -> dict[str, Any]:
        with self._room.lock:
            if player := self._seats.holder_of(self._token):
                return self._evening.view(player)
            seats = self._seats.open_to(self._invitation)
            view = Uninvited() if seats is None else SeatingView(self._seats.players, seats)
            return dict(msgspec.to_builtins(view))

    def act(self, action: dict[str, Any], /) -> object:
        with self._room.lock:
            if player := self._seats.holder_of(self._token):
                return self._evening.act(action, player)
            if action.get("do") != "claim" or self._seats.open_to(self._invitation) is None:
                raise PartyError("This phone has no seat. Scan the code on the laptop.")
            with self._room.changing():
                return self._seats.claim(str(action.get("player")), self._invitation)

    def watch(self, callback: Callable[[], None], /) -> Callable[[], None]:
        """A phone is here for as long as it watches."""
        with self._room.changing():
            is_seated = self._seats.holder_of(self._token) is not None
            if is_seated:
                self._seats.count_socket(self._token, +1)
            stop_watching = self._evening.watch(callback)

        def stop() -> None:
            with self._room.changing():
                stop_watching()
                if is_seated:
                    self._seats.count_socket(self._token, -1)

        return stop
