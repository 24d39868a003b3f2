"""A table with no box: an evening, both of its servers on loopback, and phones as bare sockets."""

import json
from contextlib import ExitStack, closing, contextmanager
from random import Random
from urllib.parse import urlencode, urlsplit

from websockets.sync.client import connect

from assistant.hosts.opening import open_evening
from assistant.table.app import serve
from assistant.table.phones import TableWithPhones
from assistant.table.phones.addresses import Address
from assistant.table.server import LOOPBACK
from tests.support.waiting import PATIENCE_S, wait_until

PLAYERS = ("Ana", "Ben", "Cy", "Di")
ONLY_LOOPBACK = (Address(LOOPBACK, "loopback"),)


class Page:
    """What a page's script does with its socket. `received` keeps all that it was ever sent."""

    def __init__(self, socket):
        self.socket = socket
        self.received = []
        self.view = self._receive()["view"]

    def ask(self, do, **arguments):
        """The answer, which has a "reply" or a "refusal"."""
        self.socket.send(json.dumps({"id": 1, "action": {"do": do, **arguments}}))
        while "view" in (message := self._receive()):
            self.view = message["view"]
        return message

    def act(self, do, **arguments):
        answer = self.ask(do, **arguments)
        assert "refusal" not in answer, answer
        return answer["reply"]

    def refresh(self):
        """Any answer comes after the latest view."""
        self.ask("")
        return self.view

    def _receive(self):
        while (message := self.socket.recv(PATIENCE_S)) == "{}":
            pass
        self.received.append(message)
        return json.loads(self.received[-1])


class Table:
    def __init__(self, stack, addresses, port):
        self._stack = stack
        self.said = []
        self.evening = stack.enter_context(open_evening(is_silent=True))
        table = TableWithPhones(
            self.evening, say=self.said.append, find_addresses=lambda: addresses, port=port
        )
        self.laptop = stack.enter_context(closing(table))
        self.server = stack.enter_context(serve(table, 0))

    @property
    def game(self):
        """The whole truth, secrets and all."""
        return self.evening.room.sitting.game_of("boxless")

    @property
    def phones(self):
        return json.loads(json.dumps(self.laptop.view()["phones"]))

    @property
    def door(self):
        return self.phones["door"]

    @property
    def moment(self):
        return self.evening.view()["game"]["play"]["moment"]

    @property
    def invitation(self):
        return self.door["invitation"]["link"].partition("#join=")[2]

    def act(self, do, **arguments):
        return self.laptop.act({"do": do, **arguments})

    def seed(self, seed):
        """Make the next game's deal and languages the same on every run."""
        host = self.evening._hosts["boxless"]
        host.random = Random(seed)

    def start(self, players=PLAYERS, seed=1, **choices):
        self.seed(seed)
        self.act("boxless.start", players=list(players), **choices)

    def read_the_word(self):
        """This table has no speaker."""
        wait_until(lambda: self.evening.view()["game"]["now"]["sound"] == "failed")
        self.act("boxless.read_word")

    def open_socket(self, url, **shown):
        host = urlsplit(url).netloc
        address = f"ws://{host}/socket?{urlencode(shown)}"
        return self._stack.enter_context(
            connect(address, origin=f"http://{host}", proxy=None, max_queue=None)
        )

    def phone(self, **shown):
        return Page(self.open_socket(self.door["url"], **shown))

    def claim(self, player):
        """The token for a seat."""
        guest = self.phone(join=self.invitation)
        with guest.socket:
            return guest.act("claim", player=player)

    def seat_everyone(self):
        self.act("phones.on")
        return {player: self.phone(seat=self.claim(player)) for player in self.game.players}


@contextmanager
def open_table(addresses=ONLY_LOOPBACK, port=0):
    with ExitStack() as stack:
        yield Table(stack, addresses, port)
