"""The last race, which the table may still overrule or hear again.

The journal has its ruling. Its shouts and sound are in memory only, so after a restart it is
treated as a race in which the winning word was the only one.
"""

from dataclasses import dataclass, replace

from assistant.audio import Samples
from assistant.blurble.card import Card
from assistant.blurble.events import Overruled, Raced, Trailed
from assistant.blurble.race import Shout
from assistant.blurble.record import margin_ms, record_of
from assistant.blurble.referee import Referee
from assistant.blurble.rulings import Call, Redo, Win
from assistant.errors import PartyError
from assistant.hosts.blurble.judging import game_in, race_in
from assistant.hosts.blurble.live_race import LiveRace
from assistant.sitting.room import Room


@dataclass(frozen=True)
class Evidence:
    referee: Referee
    winner: Call | None

    @property
    def calls(self) -> tuple[Call, ...]:
        """The winning call stands as it was ruled, which may be against the referee."""
        calls = {call.shout: call for call in self.referee.calls}
        if self.winner:
            calls[self.winner.shout] = self.winner
        return tuple(sorted(calls.values(), key=lambda call: call.end_ms))


class LastRace:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._live: LiveRace | None = None
        self._place = (0, 0)
        # One for each ruling that this race has had, since undo may bring any of them back.
        self._evidence: dict[Raced, Evidence] = {}

    @property
    def record(self) -> Raced | None:
        races = game_in(self._room).races
        return races[-1] if races else None

    @property
    def live(self) -> LiveRace | None:
        return self._live if self._place == self._place_now() else None

    @property
    def audio(self) -> Samples | None:
        return self.live.audio if self.live else None

    @property
    def dealt_card(self) -> Card | None:
        return self.live.card if self.live else None

    @property
    def evidence(self) -> Evidence:
        record = self.required()
        if self._place == self._place_now() and _key(record) in self._evidence:
            return self._evidence[_key(record)]
        race = race_in(self._room, record.racers, record.card or None, is_last_race=True)
        referee = Referee(race)
        if not (record.winner and record.word):
            return Evidence(referee, None)
        word = record.spends[0] if record.spends else record.word
        is_typed = record.time_ms is None
        shout = Shout.certain(record.winner, word, at_ms=record.time_ms or 0, is_typed=is_typed)
        referee = referee.hear(shout)
        return Evidence(referee, next(iter(referee.calls), None))

    def required(self) -> Raced:
        if (record := self.record) is None:
            raise PartyError("There is no ruling to change yet.")
        return record

    def begin(self, live: LiveRace, record: Raced, winner: Call | None) -> None:
        """`live` has just been recorded as `record`."""
        self._live, self._place = live, self._place_now()
        self._evidence = {_key(record): Evidence(live.referee, winner)}

    def hear_out(self) -> None:
        """A shout has ended since the ruling: the loser's word, which gives the margin."""
        record, live = self.record, self.live
        if record is None or live is None or list(self._evidence) != [_key(record)]:
            return
        winner = self.evidence.winner
        self._evidence[_key(record)] = Evidence(live.referee, winner)
        margin = margin_ms(winner, live.referee) if winner else None
        if margin is not None and margin != record.margin_ms:
            self._room.record(Trailed(margin), is_step=False)

    def overrule(
        self, ruling: Win | Redo | Raced | None, referee: Referee, card: str, *also: object
    ) -> None:
        """Record `ruling` in place of the last one, in one step with the events `also`."""
        record = ruling if isinstance(ruling, Raced) else record_of(ruling, referee, card)
        self._room.record(*also, Overruled(record))
        if self._place != self._place_now():
            self._live, self._place, self._evidence = None, self._place_now(), {}
        winner = ruling.call if isinstance(ruling, Win) else None
        self._evidence[_key(record)] = Evidence(referee, winner)

    def _place_now(self) -> tuple[int, int]:
        return self._room.sitting.games_started, len(game_in(self._room).races)


def _key(record: Raced) -> Raced:
    """The margin may be added later, and makes it no other ruling."""
    return replace(record, margin_ms=None)
