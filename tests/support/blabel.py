"""Short ways to write towers and games of Blabel."""

from contextlib import contextmanager
from random import Random

import msgspec

from assistant.blabel import events
from assistant.blabel.catastrophes import HOUSE_CARDS, Catastrophe
from assistant.blabel.events import CallStyle, Mode
from assistant.blabel.game import BlabelGame
from assistant.blabel.phases import Phase
from assistant.blabel.pieces import Construction, Material, Object
from assistant.blabel.setup import set_up
from assistant.blabel.tower import Tower
from assistant.hosts.opening import open_evening

NAMES = ("Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo")


def built(name):
    material, kind = name.split()
    return Construction(Material(material), Object(kind))


def tower(*floors):
    """From the ground up: tower("wood door, gold arch", "glass stairs")."""
    return Tower(tuple(tuple(built(name) for name in floor.split(",")) for floor in floors))


def new_game(players=3, seed=1, **choices):
    return BlabelGame.start(set_up(NAMES[:players], Random(seed), **choices))


def random_start(random):
    players = NAMES[: random.randint(3, 9)]
    return set_up(
        players,
        random,
        mode=random.choice(list(Mode)),
        is_tracked=random.random() < 0.8,
        call_style=random.choice(list(CallStyle)),
        foreman=random.choice(players),
        lookout=random.choice(players),
    )


def random_event(game, random):
    """A legal event that moves the game on."""
    match game.phase:
        case Phase.BUILDING if not game.is_tracked:
            return events.TurnEnded()
        case Phase.BUILDING if random.random() < 0.2:
            return events.TurnEnded(random.choice(game.crew.builders))
        case Phase.BUILDING:
            construction = Construction(random.choice(list(Material)), random.choice(list(Object)))
            builder = random.choice(game.crew.builders)
            return events.TurnEnded(builder, construction, random.choice(game.open_places))
        case Phase.SPOTTING:
            return events.WordCalled(random.choice(game.secret.words) if game.secret else "kerp")
        case Phase.GUESSING:
            drawn = game.secret.catastrophe if game.secret else random.choice(list(Catastrophe))
            return events.CatastropheRevealed(drawn)
        case Phase.COUNTING:
            right = random.randint(0, len(game.voters))
            return events.VotesCounted(right, HOUSE_CARDS[game.call.catastrophe])
        case Phase.DAMAGE:
            return events.CatastrophePassed()


def play_until(game, is_there, seed=1):
    random = Random(seed)
    while not is_there(game):
        game = game.apply(random_event(game, random))
    return game


class Hosted:
    """An evening with Blabel on its screen."""

    def __init__(self, evening):
        self.evening = evening

    @property
    def game(self):
        return self.evening.room.sitting.game_of("blabel")

    @property
    def view(self):
        return msgspec.json.decode(msgspec.json.encode(self.evening.view()["game"]))

    @property
    def now(self):
        return self.view["now"]

    def act(self, name, **arguments):
        return self.evening.act({"do": f"blabel.{name}", **msgspec.to_builtins(arguments)})

    def undo(self):
        self.evening.act({"do": "undo"})

    def redo(self):
        self.evening.act({"do": "redo"})

    def start(self, started):
        """Begin from a known event, since the host's own draws cannot be seeded."""
        with self.evening.room.lock:
            self.evening.room.record(started)
            self.evening.act({"do": "resume"})

    def play(self, event):
        """Bring about an event through the action that makes it."""
        match event:
            case events.TurnEnded(builder, construction, place):
                self.act("end_turn", builder=builder, construction=construction, place=place)
            case events.WordCalled(word):
                self.act("call", word=word)
            case events.CatastropheRevealed(catastrophe):
                self.act("reveal", catastrophe=catastrophe)
            case events.VotesCounted(right):
                self.act("votes", right=right)
            case events.CatastrophePassed():
                self.act("pass_catastrophe")

    def play_on(self):
        self.play(random_event(self.game, Random(1)))

    def play_to(self, phase):
        random = Random(1)
        while self.game.phase is not phase:
            self.play(random_event(self.game, random))


@contextmanager
def hosted(players=3, *, seed=1, is_silent=True, **choices):
    """A new game, advanced unless `choices` say otherwise."""
    with open_evening(is_silent=is_silent) as evening:
        table = Hosted(evening)
        table.start(set_up(NAMES[:players], Random(seed), **{"mode": Mode.ADVANCED, **choices}))
        yield table


@contextmanager
def resumed():
    """The saved game, as after a restart."""
    with open_evening(is_silent=True) as evening:
        evening.act({"do": "resume"})
        yield Hosted(evening)
