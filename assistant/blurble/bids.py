"""Each shout as a bid for the point, and what a run of them comes to."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from assistant.blurble.race import Shout, WordReading, chance_of
from assistant.blurble.rulings import Ask, Call, Status, Unsure, Win
from assistant.heard import PHOTO_FINISH_MS
from assistant.words import BLEEP

_SURELY_RUDE = 0.8
_MOST_CHOICES = 4
_FAINTEST_CHOICE = 0.05


@dataclass(frozen=True)
class Bid:
    """A shout, and who could win at the time."""

    number: int
    shout: Shout
    contenders: Collection[str]

    @property
    def legal(self) -> list[WordReading]:
        return [] if self.shout.is_dismissed else self.shout.legal(self.contenders)

    @property
    def fouls(self) -> list[WordReading]:
        return self.shout.fouls(self.contenders)

    @property
    def end_ms(self) -> int:
        return self.shout.heard.end_ms

    @property
    def likeliest_winner(self) -> str:
        return max(self.contenders, key=self.chance_for)

    def chance_for(self, player: str) -> float:
        return chance_of([reading for reading in self.legal if reading.player == player])

    def call(self, status: Status, reading: WordReading) -> Call:
        start_ms = self.shout.heard.start_ms
        return Call(self.number, status, reading.player, reading.judgement, start_ms, self.end_ms)

    def winning_call(self) -> Call:
        return self.call_for(self.likeliest_winner)

    def call_for(self, player: str) -> Call:
        """Their likeliest legal word. A rude one must be surely heard: it may have been "beach"."""
        legal = self.shout.legal([player])
        polite = [reading for reading in legal if reading.judgement.word != BLEEP]
        is_surely_rude = chance_of(polite) <= (1 - _SURELY_RUDE) * chance_of(legal)
        return self.call(Status.LEGAL, (legal if is_surely_rude else polite)[0])


def likeliest_win(passed: Sequence[Bid], *bids: Bid) -> Win:
    """A shout wins if it was legal and none before it was. So may one that was let pass."""
    wins: dict[str, dict[int, float]] = {player: {} for player in bids[0].contenders}
    still_open = 1.0
    for bid in (*passed, *bids):
        for player, own in wins.items():
            own[bid.number] = still_open * bid.chance_for(player)
        still_open *= 1 - chance_of(bid.legal)
    player = max(wins, key=lambda x: sum(wins[x][bid.number] for bid in bids))
    best = max(bids, key=lambda bid: wins[player][bid.number])
    return Win(best.call_for(player), sum(wins[player].values()))


def question_about(bid: Bid, passed: Sequence[Bid]) -> Ask:
    choices = choices_among([bid, *passed])
    if len({choice.player for choice in choices}) > 1 or not bid.fouls:
        return Ask(Unsure.WHO, choices)
    return Ask(Unsure.WORD, choices, or_else=bid.fouls[0].judgement)


def photo_finish(bid: Bid, after: Sequence[Bid], sure: float) -> Bid | None:
    """A rival, if only whose word came first is in doubt. It would be no use asking the table."""
    if bid.shout.is_confirmed or chance_of(bid.legal) < sure:
        return None
    close = (x for x in after if x.end_ms - bid.end_ms <= PHOTO_FINISH_MS and not x.shout.is_typed)
    return next((rival for rival in close if chance_of(rival.legal) >= sure), None)


def choices_among(bids: Sequence[Bid]) -> tuple[Call, ...]:
    """The likeliest winning word of each player who may have won, in seating order."""
    best: dict[str, tuple[float, Call]] = {}
    for bid in bids:
        for player in bid.contenders:
            if (chance := bid.chance_for(player)) > best.get(player, (_FAINTEST_CHOICE,))[0]:
                best[player] = chance, bid.call_for(player)
    kept = sorted(best, key=lambda player: -best[player][0])[:_MOST_CHOICES]
    in_order = [player for player in bids[0].contenders if player in kept]
    return tuple(best[player][1] for player in in_order) or (bids[0].winning_call(),)
