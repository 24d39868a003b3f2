"""A game of Blurble, played through the door that the page and the terminal use."""

import json
from contextlib import contextmanager

from assistant.audio.files import encode
from assistant.hosts.opening import open_evening
from assistant.sitting.entries import replay
from assistant.sitting.equipment import Equipment
from assistant.sitting.journal import Journal
from scripts.simulation.room import simulated_evening
from scripts.simulation.voices import mix, said, spoken, voice_sample
from tests.support.waiting import wait_until

PLAYERS = ["Ana", "Ben", "Cy", "Dee"]


def keep_voices(home, *players):
    """As if they had given their samples earlier in the evening."""
    journal = Journal(home)
    for player in players:
        journal.keep_voice(player, encode(mix((0, voice_sample(player)))))
    journal.close()


class Table:
    def __init__(self, evening):
        self.evening = evening

    def __getattr__(self, action):
        """`table.shout(player=..., word=...)` is the action `blurble.shout`."""
        return lambda **arguments: self.evening.act({"do": f"blurble.{action}", **arguments})

    @property
    def view(self):
        """The screen's own fields and those of its `table`, together."""
        screen = json.loads(json.dumps(self.evening.view()["game"]))
        return screen | screen["table"]

    @property
    def scores(self):
        return {each["name"]: each["points"] for each in self.view["players"] if each["points"]}

    @property
    def ruling(self):
        last = self.view["last"]
        return last["result"], last["winner"], last["word"]

    @property
    def fouls(self):
        shouts = self.view["race"]["shouts"]
        return [(each["word"], each["reason"]) for each in shouts if each["status"] == "foul"]

    @property
    def notices(self):
        return " ".join(notice["text"] for notice in self.evening.view()["notices"])

    def begin(
        self, players=PLAYERS, *, cards="box-named-first", by_key=False, folder="", **options
    ):
        """By default the test names each card, so that it knows which words are legal."""
        chosen = {"cards": cards, "countdown": 0, "by_key": by_key, "folder": folder}
        self.start(players=players, options=options, chosen=chosen)
        return self

    def flip(self, card=None):
        if card:
            self.name_card(name=card)
        self.deal()
        self.until("race")

    def race(self, card, *shouts):
        """Each shout is "Ben snake"."""
        self.flip(card)
        self.type(*shouts)

    def type(self, *shouts):
        for shout in shouts:
            player, word = shout.split(" ", 1)
            self.shout(player=player, word=word)

    def has_had_its_say(self):
        """The loser has been heard out, and the host has spoken and is listening for commands."""
        room = self.evening.room
        with room.lock:
            play = self.evening._hosts["blurble"]._runner.play
            return play.listening.commands is not None and not room.speaker.is_speaking

    def undo(self):
        self.evening.act({"do": "undo"})

    def redo(self):
        self.evening.act({"do": "redo"})

    def until(self, phase):
        wait_until(lambda: self.view["phase"] == phase, what=f"the phase {phase}")


@contextmanager
def open_table(*, is_typed=True, **equipment):
    """On closing, checks that the journal alone gives the sitting that was played."""
    equipment = Equipment(is_typed_only=is_typed, **equipment)
    with open_evening(is_silent=is_typed, equipment=equipment) as evening:
        yield Table(evening)
        _check_journal(evening.room)


class HeardTable(Table):
    """In a simulated room, where time passes only while the test waits."""

    def __init__(self, room):
        super().__init__(room.evening)
        self.room = room

    def __getattr__(self, action):
        return lambda **arguments: self.room.act(f"blurble.{action}", **arguments)

    @property
    def said(self):
        return self.room.speaker.said

    def until(self, phase):
        self.room.until(lambda: self.room.game["phase"] == phase)

    def blurt(self, player, word):
        self.room.say(spoken(word, player), after_s=0.3)
        self.room.wait(0.8)

    def say(self, words):
        self.room.say(said(words), after_s=0.3)
        self.room.wait(1.4)  # A costly command is held back for 1.1 s.

    def say_until(self, words, *phases):
        """It is said once, and it must bring one of these phases."""
        self.room.say(said(words), after_s=0.3, wait=False)
        self.room.until(lambda: self.room.game["phase"] in phases, seconds=5)

    def hear_out(self):
        """Until the host has said its piece."""
        self.room.within(1, lambda: self.room.speaker.is_speaking)
        self.room.until_quiet()


@contextmanager
def heard_table(**options):
    with simulated_evening(**options) as room:
        yield HeardTable(room)
        _check_journal(room.evening.room)


def _check_journal(room):
    with room.lock:
        assert replay(room.journal, room.sitting.kinds)[0] == room.sitting
