"""The laptop's side of phones: turning them on and off, and moving seats."""

import threading
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urlsplit

import msgspec

from assistant.errors import PartyError
from assistant.sitting.actions import action, actions_of
from assistant.sitting.evening import Evening
from assistant.table.phones.addresses import Address, local_addresses
from assistant.table.phones.app import serve_phones
from assistant.table.phones.phone import Phone
from assistant.table.phones.qr import qr_code
from assistant.table.phones.seats import GAME, PhoneSeats, SeatStatus
from assistant.table.phones.views import Door, Invitation, Phones
from assistant.table.server import Server

USUAL_PORT = 8652  # Clear of the ten ports that the laptop's own page may take.
UNREACHED_AFTER_S = 40.0  # Long enough to find a phone and open its camera.

_LAST_URL = "phones.url"


class TableWithPhones:
    """The evening for the shared screen, with the actions `phones.*` and `view["phones"]` added.

    Phones are off until the host turns them on, and go off when their game leaves the screen. A
    restart does not turn them on again: the laptop may be on another network by then.
    """

    def __init__(
        self,
        evening: Evening,
        *,
        say: Callable[[str], object] = lambda _: None,
        find_addresses: Callable[[], Sequence[Address]] = local_addresses,
        port: int = USUAL_PORT,
    ) -> None:
        """`say` is told whenever the server starts or stops listening on the network."""
        self._evening = evening
        self._room = evening.room
        self._say = say
        self._find_addresses = find_addresses
        self._port = port
        self._seats = PhoneSeats(evening)
        self._actions = {f"phones.{name}": each for name, each in actions_of(self).items()}
        # Taken before the room's lock, never after: a server that is closing waits for its phones.
        self._switching = threading.RLock()
        self._server: Server | None = None
        self._other_addresses: tuple[Address, ...] = ()
        self._is_reached = self._is_overdue = False

    def view(self) -> dict[str, Any]:
        with self._room.lock:
            view = self._evening.view()
            if view["screen"] == GAME:
                view["phones"] = msgspec.to_builtins(self._phones())
            return view

    def act(self, action: dict[str, Any], /) -> object:
        arguments = dict(action)
        if own := self._actions.get(str(arguments.pop("do", ""))):
            with self._switching:
                if not self._is_game_on_screen():
                    raise PartyError("Phones are for Blabel without the box.")
                return own.run(arguments, None)
        with self._room.changing():
            games_before = self._room.sitting.games_started
            is_rematch = self._is_game_on_screen()
            reply = self._evening.act(action)
            if self._room.sitting.games_started > games_before and self._is_game_on_screen():
                self._seats.reseat(is_rematch=is_rematch)
        if self._server and not self._is_game_on_screen():
            self.off()
        return reply

    def watch(self, callback: Callable[[], None], /) -> Callable[[], None]:
        return self._evening.watch(callback)

    def picture(self, name: str, /) -> tuple[bytes, str]:
        return self._evening.picture(name)

    def close(self) -> None:
        self.off()

    @action
    def on(self, ip: str | None = None) -> None:
        """Listen on a local address: by default where phones await us, or else the likeliest."""
        addresses = self._find_addresses()
        ips = [address.ip for address in addresses]
        if not ips:
            raise PartyError("This laptop is on no Wi-Fi or hotspot that phones could share.")
        if ip not in (None, *ips):
            raise PartyError(f"This laptop is not at {ip}. It is at {' and '.join(ips)}.")
        self.off()
        with self._room.lock:
            last = urlsplit(self._room.settings.get(_LAST_URL, str, ""))
            is_awaited = bool(self._seats.seated) and last.hostname in ips
        ip = ip or (last.hostname if is_awaited else None) or ips[0]
        port = last.port if is_awaited and last.port else self._port
        server = serve_phones(ip, port, self._phone)
        server.start()
        with self._room.changing():
            self._server = server
            self._other_addresses = tuple(each for each in addresses if each.ip != ip)
            self._is_reached = self._is_overdue = False
            self._note_address(server.url)
        self._room.after(UNREACHED_AFTER_S, lambda: self._give_up_waiting(server))
        self._say(f"Phones are on: devices on this network can reach {server.url}")

    @action
    def off(self) -> None:
        """Phones keep their seats, and come back by themselves when they are turned on again."""
        with self._switching:
            if self._server is None:
                return
            self._server.close()
            with self._room.changing():
                self._server = None
            self._say("Phones are off: only this laptop can reach party.")

    @action
    def move(self, player: str) -> None:
        """Take a seat from its phone, and let the next phone that scans the code claim it."""
        if self._server is None:
            self.on()
        with self._room.changing():
            self._seats.offer(player)

    @action
    def unseat(self, player: str) -> None:
        """The player goes on with paper or the laptop, and no phone can take the seat."""
        with self._room.changing():
            self._seats.close(player)

    def _phones(self) -> Phones:
        seats = self._seats.statuses()
        if self._server is None:
            return Phones(
                tuple(SeatStatus.LAPTOP if s is SeatStatus.OPEN else s for s in seats), None
            )
        # After the "#", so that it stays out of the request and out of a scanner's link preview.
        link = f"{self._server.url}#join={self._seats.invitation}"
        door = Door(
            self._server.url,
            Invitation(link, qr_code(link)) if SeatStatus.OPEN in seats else None,
            self._other_addresses,
            is_unreached=self._is_overdue and not self._is_reached,
        )
        return Phones(seats, door)

    def _note_address(self, url: str) -> None:
        """A phone looks for the laptop only where it last was, so a move must be told."""
        last, seated = self._room.settings.get(_LAST_URL, str, url), self._seats.seated
        self._room.settings.set(_LAST_URL, url)
        if last != url and seated:
            for player in seated:
                self._seats.offer(player)
            self._room.notify(
                f"The laptop has moved from {urlsplit(last).netloc} to {urlsplit(url).netloc}."
                " Every phone must scan the new code, under Phones."
            )

    def _phone(self, token: str, invitation: str) -> Phone:
        self._is_reached = True
        return Phone(self._evening, self._seats, token, invitation)

    def _give_up_waiting(self, server: Server) -> None:
        if server is self._server:
            self._is_overdue = True

    def _is_game_on_screen(self) -> bool:
        return self._room.on_screen == GAME
