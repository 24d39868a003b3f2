"""A game that the rest of the program has never heard of: the table counts aloud up to three."""

import sys
from dataclasses import dataclass, replace
from enum import Enum
from types import SimpleNamespace

from assistant.hosts import opening
from assistant.live import effects, news
from assistant.live.state import Live
from assistant.sitting.actions import action
from assistant.sitting.games import GameKind
from assistant.sitting.host import Host
from assistant.sitting.runner import Machine, Runner
from scripts.simulation.room import simulated_evening
from scripts.simulation.voices import hiss


@dataclass(frozen=True)
class Began:
    players: tuple[str, ...]


@dataclass(frozen=True)
class Added: ...


@dataclass(frozen=True)
class Tally:
    players: tuple[str, ...]
    count: int = 0

    @property
    def is_over(self):
        return self.count == 3

    def apply(self, event):
        return replace(self, count=self.count + 1)


@dataclass(frozen=True)
class Counting(Live):
    tally: Tally


Pause = Enum("Pause", ["TOO_LONG"])


def step(play, event):
    if play.is_stale(event):
        return play, ()
    match event:
        case Added():
            play = replace(play, tally=play.tally.apply(event)).hush().do(effects.Record((event,)))
            play = play.do(effects.Say(f"{play.tally.count}")).after(2, Pause.TOO_LONG)
        case news.Elapsed():
            play = play.do(effects.Say("Go on."))
        case news.WentBack(tally) | news.WentForward(tally):
            play = replace(play, tally=tally).hush()
    return play.finish(effects.ListenFor())


class TallyHost(Host):
    title = "Tally"
    kind = GameKind(
        "tally", {"tally.began": Began, "tally.added": Added}, Began, lambda e, _: Tally(e.players)
    )

    def __init__(self, room):
        super().__init__(room)
        self._runner = Runner(room, self.name, Machine(step))

    def setup(self):
        return {}

    def view(self):
        return self._runner.play.tally.count

    def enter(self):
        self._runner.begin(Counting(self._runner.game), None, listens=False)

    def leave(self):
        self._runner.end()

    def undo(self):
        self._runner.undo()

    def redo(self):
        self._runner.redo()

    @action(anytime=True)
    def start(self, players: list[str]) -> None:
        self.room.record(Began(tuple(players)))

    @action
    def add(self) -> None:
        self._runner.put(Added())


def test_with_its_own_modules_and_one_line_it_speaks_waits_undoes_and_resumes(monkeypatch):
    monkeypatch.setitem(sys.modules, "assistant.hosts.tally.host", SimpleNamespace(HOST=TallyHost))
    monkeypatch.setattr(opening, "GAMES", (*opening.GAMES, "tally"))
    with simulated_evening(render=lambda _: hiss(0.2)) as room:
        room.act("tally.start", players=["Ana"])
        for seconds in (1, 3):
            room.act("tally.add")
            room.wait(seconds)
        assert room.speaker.said == ["1", "2", "Go on."]
        room.act("undo")
    with simulated_evening() as room:
        room.act("resume")
        assert room.game == 1
        room.act("redo")
        assert room.game == 2
