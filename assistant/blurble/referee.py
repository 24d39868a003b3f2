"""The referee of one race: from shouts to a ruling.

Invariants:
- The first legal word to *end* wins, so shouts are taken in the order in which they end.
- A ruling depends on the shouts alone, never on when they were reported. An overrule is therefore
  the same referee, with a shout or a judge corrected.
- A guess is never a ruling: between "surely not" and "surely", the table is asked.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from math import prod
from typing import Self

from assistant.blurble.card import first_letter
from assistant.blurble.legality import Verdict
from assistant.blurble.race import Doubt, Race, Shout, WordReading, chance_of
from assistant.blurble.repeats import earlier_word_like
from assistant.blurble.rulings import Ask, Call, Redo, Ruling, Status, Unsure, Win
from assistant.heard import PHOTO_FINISH_MS, Heard, Settled
from assistant.words import BLEEP

TIE_MS = 60
"""Words that end closer together than this cannot be told apart through a room's echo."""

# The default was chosen on the races that hearing is fitted on.
_SURELY_NOT_BELOW = {Doubt.ASK: 0.15, Doubt.BALANCED: 0.35, Doubt.CALL: 0.5}
_SURELY_FROM = {Doubt.ASK: 0.9, Doubt.BALANCED: 0.7, Doubt.CALL: 0.0}
_LIKELY = 0.5
_SURE_FOUL = 0.8  # Opening a race to The Thief by mistake gives a point to the wrong player.
_SURELY_RUDE = 0.8
_MOST_CHOICES = 4
_FAINTEST_CHOICE = 0.05


@dataclass(frozen=True)
class _Turn:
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


@dataclass(frozen=True)
class Referee:
    race: Race
    shouts: tuple[Shout, ...] = ()
    settled_ms: int = 0

    def hear(self, event: Heard | Settled | Shout) -> Self:
        if isinstance(event, Settled):
            return replace(self, settled_ms=max(self.settled_ms, event.until_ms))
        shout = Shout(event) if isinstance(event, Heard) else event
        return replace(self, shouts=(*self.shouts, shout.weighed(self.race)))

    def finish(self) -> Self:
        """Nothing more will be heard."""
        last_ms = max((shout.heard.end_ms for shout in self.shouts), default=0)
        return self.hear(Settled(last_ms + PHOTO_FINISH_MS))

    def with_race(self, race: Race) -> Self:
        """The same shouts, judged afresh: the card has been named, or a word overruled."""
        shouts = self.shouts
        if race.card and not self.race.card:
            shouts = tuple(shout.leaning_to(first_letter(race.card)) for shout in shouts)
        return replace(self, race=race, shouts=tuple(shout.weighed(race) for shout in shouts))

    def with_shout(self, number: int, shout: Shout) -> Self:
        shouts = (*self.shouts[:number], shout.weighed(self.race), *self.shouts[number + 1 :])
        return replace(self, shouts=shouts)

    def dismiss(self, number: int) -> Self:
        return self.with_shout(number, replace(self.shouts[number], is_dismissed=True))

    @property
    def calls(self) -> tuple[Call, ...]:
        """Each shout that was probably a word, in the order of their ends."""
        return tuple(call for turn in self._turns() if (call := self._call(turn)))

    @property
    def is_open_to_thieves(self) -> bool:
        return any(self._opens_the_race(shout) for shout in self.shouts)

    @property
    def ruling(self) -> Ruling | None:
        """None while the race goes on."""
        turns = list(self._turns())
        for at, turn in enumerate(turns):
            if self._may_win(turn):
                if self.settled_ms < turn.end_ms + PHOTO_FINISH_MS and not turn.shout.is_typed:
                    return None
                return self._rule(turn, before=turns[:at], after=turns[at + 1 :])
            if ask := self._ask_if_wrongly_spent(turn):
                return ask
        return None

    def _turns(self) -> Iterator[_Turn]:
        contenders: Collection[str] = self.race.racers
        for number, shout in sorted(enumerate(self.shouts), key=lambda s: s[1].heard.end_ms):
            yield _Turn(number, shout, contenders)
            if self._opens_the_race(shout):
                contenders = tuple(self.race.judges)

    def _opens_the_race(self, shout: Shout) -> bool:
        return self.race.thief and chance_of(shout.fouls(self.race.racers)) >= _SURE_FOUL

    def _may_win(self, turn: _Turn) -> bool:
        return chance_of(turn.legal) >= _SURELY_NOT_BELOW[self.race.doubt]

    def _call(self, turn: _Turn) -> Call | None:
        if self._may_win(turn):
            return turn.winning_call()
        if chance_of(turn.fouls) >= _LIKELY or (turn.shout.is_dismissed and turn.fouls):
            return turn.call(Status.FOUL, turn.fouls[0])
        asides = [r for r in turn.shout.readings if r.player not in turn.contenders]
        return turn.call(Status.ASIDE, asides[0]) if chance_of(asides) >= _LIKELY else None

    def _rule(self, turn: _Turn, *, before: Sequence[_Turn], after: Sequence[_Turn]) -> Ruling:
        call, sure = turn.winning_call(), _SURELY_FROM[self.race.doubt]
        if rival := self._dead_heat(turn, after):
            if min(chance_of(turn.legal), chance_of(rival.legal)) >= sure:
                return Redo((call, rival.winning_call()))
            return Ask(Unsure.WHO, _choices([turn, rival]))

        # Each doubtful shout that was let pass might have won it for somebody else.
        chance = turn.chance_for(call.player) * prod(
            1 - chance_of(passed.legal) + passed.chance_for(call.player) for passed in before
        )
        if chance < sure or not turn.shout.heard.voices:
            if rival := _photo_finish(turn, after, sure):
                return Redo((call, rival.winning_call()))
            choices = _choices([turn, *before])
            if len({choice.player for choice in choices}) > 1 or not turn.fouls:
                return Ask(Unsure.WHO, choices)
            return Ask(Unsure.WORD, choices, or_else=turn.fouls[0].judgement)
        if earlier_word := self._earlier_word_like(turn.shout, call):
            return Ask(Unsure.USED, (call,), earlier_word=earlier_word)
        return Win(call, chance)

    def _dead_heat(self, turn: _Turn, after: Sequence[_Turn]) -> _Turn | None:
        if turn.shout.is_confirmed:
            return None
        for rival in after:
            is_close = rival.end_ms - turn.end_ms < TIE_MS and self._may_win(rival)
            # With no voices to go by, two words at once must still be two people.
            if is_close and not (
                turn.shout.heard.voices and rival.likeliest_winner == turn.likeliest_winner
            ):
                return rival
        return None

    def _earlier_word_like(self, shout: Shout, call: Call) -> str | None:
        if shout.is_confirmed or self.race.doubt is Doubt.CALL or not call.judgement.spends:
            return None
        return earlier_word_like(shout, self.race, call)

    def _ask_if_wrongly_spent(self, turn: _Turn) -> Ask | None:
        """A misheard winner also spends a word that nobody said, which must not be a foul now."""
        shout = turn.shout
        if shout.is_confirmed or shout.is_dismissed or self.race.doubt is Doubt.CALL:
            return None
        call = self._call(turn)
        if call is None or call.status is not Status.FOUL:
            return None
        if call.judgement.verdict is not Verdict.USED:
            return None
        word = call.judgement.word
        variants = {word, *self.race.lexicon.variants(word)}
        for win in self.race.unconfirmed_wins:
            if win.runners_up and not variants.isdisjoint(win.spends):
                judge = self.race.judges[call.player]
                if_free = replace(judge, used=judge.used - set(win.spends)).heard(word)
                if if_free.is_legal:
                    choice = replace(call, status=Status.LEGAL, judgement=if_free)
                    return Ask(Unsure.USED, (choice,), call.judgement, win.word)
        return None


def _photo_finish(turn: _Turn, after: Sequence[_Turn], sure: float) -> _Turn | None:
    """A rival, if only whose word came first is in doubt. It would be no use asking the table."""
    if turn.shout.is_confirmed or chance_of(turn.legal) < sure:
        return None
    close = (x for x in after if x.end_ms - turn.end_ms <= PHOTO_FINISH_MS and not x.shout.is_typed)
    return next((rival for rival in close if chance_of(rival.legal) >= sure), None)


def _choices(turns: Sequence[_Turn]) -> tuple[Call, ...]:
    """The likeliest winning word of each player who may have won, in seating order."""
    best: dict[str, tuple[float, Call]] = {}
    for turn in turns:
        for player in turn.contenders:
            if (chance := turn.chance_for(player)) > best.get(player, (_FAINTEST_CHOICE,))[0]:
                best[player] = chance, turn.call_for(player)
    kept = sorted(best, key=lambda player: -best[player][0])[:_MOST_CHOICES]
    in_order = [player for player in turns[0].contenders if player in kept]
    return tuple(best[player][1] for player in in_order) or (turns[0].winning_call(),)
