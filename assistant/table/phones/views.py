"""What the laptop shows of the phones, and what a phone with no seat shows."""

from assistant.sitting.view import View
from assistant.table.phones.addresses import Address
from assistant.table.phones.qr import QrCode
from assistant.table.phones.seats import SeatStatus


class Invitation(View, frozen=True):
    link: str
    qr: QrCode


class Door(View, frozen=True):
    """The phones' server, while it is open to the network."""

    url: str
    invitation: Invitation | None
    """None while no seat is open."""
    other_addresses: tuple[Address, ...]
    is_unreached: bool


class Phones(View, frozen=True):
    seats: tuple[SeatStatus, ...]
    door: Door | None


class SeatingView(View, frozen=True, tag_field="screen", tag="seating"):
    players: tuple[str, ...]
    open: tuple[str, ...]


class Uninvited(View, frozen=True, tag_field="screen", tag="uninvited"):
    pass
