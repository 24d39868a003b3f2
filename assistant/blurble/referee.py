"""The referee of one race: from shouts to a ruling.

Invariants:
- The first legal word to *end* wins, so shouts are taken in the order in which they end.
- A ruling depends on the shouts alone, never on when they were reported. An overrule is therefore
  the same referee, with a shout or a judge corrected.
- A guess is never a ruling: between "surely not" and "surely", the next shout is waited for.
  If that does not settle it, the table is asked.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from assistant.blurble.bids import (
    Bid,
    choices_among,
    likeliest_win,
    photo_finish,
    question_about,
)
from assistant.blurble.card import first_letter
from assistant.blurble.hindsight import BEGUN_WITHIN_MS, ENDED_WITHIN_MS, in_hindsight, is_sequel
from assistant.blurble.legality import Verdict
from assistant.blurble.race import Doubt, Race, Shout, chance_of
from assistant.blurble.repeats import earlier_word_like
from assistant.blurble.rulings import Ask, Call, Redo, Ruling, Status, Unsure
from assistant.heard import PHOTO_FINISH_MS, Heard, Settled

TIE_MS = 60
"""Words that end closer together than this cannot be told apart through a room's echo."""

# The default was chosen on the races that hearing is fitted on.
_SURELY_NOT_BELOW = {Doubt.ASK: 0.15, Doubt.BALANCED: 0.35, Doubt.CALL: 0.5}
_SURELY_FROM = {Doubt.ASK: 0.9, Doubt.BALANCED: 0.75, Doubt.CALL: 0.0}
_LIKELY = 0.5
_SURE_FOUL = 0.8  # Opening a race to The Thief by mistake gives a point to the wrong player.


@dataclass(frozen=True)
class Referee:
    race: Race
    shouts: tuple[Shout, ...] = ()
    settled_ms: int = 0
    is_under_way: bool = False
    """Whether a shout has begun that is still to be heard."""

    def hear(self, event: Heard | Settled | Shout) -> Self:
        if isinstance(event, Settled):
            settled_ms = max(self.settled_ms, event.until_ms)
            return replace(self, settled_ms=settled_ms, is_under_way=event.is_under_way)
        shout = Shout(event) if isinstance(event, Heard) else event
        return replace(self, shouts=(*self.shouts, shout.weighed(self.race)))

    def finish(self) -> Self:
        """Nothing more will be heard."""
        last_ms = max((shout.heard.end_ms for shout in self.shouts), default=0)
        return self.hear(Settled(last_ms + BEGUN_WITHIN_MS))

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
        return tuple(call for bid in self._bids() if (call := self._call(bid)))

    @property
    def is_open_to_thieves(self) -> bool:
        return any(self._opens_the_race(shout) for shout in self.shouts)

    @property
    def ruling(self) -> Ruling | None:
        """None while the race goes on."""
        bids = list(self._bids())
        for at, bid in enumerate(bids):
            if self._may_win(bid):
                is_clear = self.settled_ms >= bid.end_ms + PHOTO_FINISH_MS
                if not (is_clear or bid.shout.is_typed):
                    return None
                return self._rule(bid, before=bids[:at], after=bids[at + 1 :])
            if ask := self._ask_if_wrongly_spent(bid):
                return ask
        return None

    def _bids(self) -> Iterator[Bid]:
        contenders: Collection[str] = self.race.racers
        in_order = sorted(enumerate(self.shouts), key=lambda each: each[1].heard.end_ms)
        for at, (number, shout) in enumerate(in_order, 1):
            bid = Bid(number, shout, contenders)
            is_sure = bid.chance_for(bid.likeliest_winner) >= _SURELY_FROM[self.race.doubt]
            sequels = (x for _, x in in_order[at:] if is_sequel(x, shout))
            if not is_sure and (sequel := next(sequels, None)):
                bid = replace(bid, shout=in_hindsight(shout, sequel))
            yield bid
            if self._opens_the_race(shout):
                contenders = tuple(self.race.judges)

    def _opens_the_race(self, shout: Shout) -> bool:
        return self.race.thief and chance_of(shout.fouls(self.race.racers)) >= _SURE_FOUL

    def _may_win(self, bid: Bid) -> bool:
        return chance_of(bid.legal) >= _SURELY_NOT_BELOW[self.race.doubt]

    def _call(self, bid: Bid) -> Call | None:
        if self._may_win(bid):
            return bid.winning_call()
        if chance_of(bid.fouls) >= _LIKELY or (bid.shout.is_dismissed and bid.fouls):
            return bid.call(Status.FOUL, bid.fouls[0])
        asides = [r for r in bid.shout.readings if r.player not in bid.contenders]
        return bid.call(Status.ASIDE, asides[0]) if chance_of(asides) >= _LIKELY else None

    def _rule(self, bid: Bid, *, before: Sequence[Bid], after: Sequence[Bid]) -> Ruling | None:
        call, sure = bid.winning_call(), _SURELY_FROM[self.race.doubt]
        if rival := self._dead_heat(bid, after):
            if min(chance_of(bid.legal), chance_of(rival.legal)) >= sure:
                return Redo((call, rival.winning_call()))
            return Ask(Unsure.WHO, choices_among([bid, rival]))

        win, sequel = likeliest_win(before, bid), None
        sequels = (x for x in after if is_sequel(x.shout, bid.shout))
        if win.chance < sure and (sequel := next(sequels, None)):
            win = likeliest_win(before, bid, sequel)
        if win.chance < sure or not bid.shout.heard.voices:
            if rival := photo_finish(bid, after, sure):
                return Redo((call, rival.winning_call()))
            if not sequel and self._may_have_a_sequel(bid):
                return None
            return question_about(bid, before)
        if earlier_word := self._earlier_word_like(self.shouts[win.call.shout], win.call):
            return Ask(Unsure.USED, (win.call,), earlier_word=earlier_word)
        return win

    def _may_have_a_sequel(self, bid: Bid) -> bool:
        """Without voices to go by, it would settle nothing."""
        wait_ms = ENDED_WITHIN_MS if self.is_under_way else BEGUN_WITHIN_MS
        is_heard = bool(bid.shout.heard.voices) and not bid.shout.is_typed
        return is_heard and self.settled_ms < bid.end_ms + wait_ms

    def _dead_heat(self, bid: Bid, after: Sequence[Bid]) -> Bid | None:
        if bid.shout.is_confirmed:
            return None
        for rival in after:
            is_close = rival.end_ms - bid.end_ms < TIE_MS and self._may_win(rival)
            # With no voices to go by, two words at once must still be two people.
            if is_close and not (
                bid.shout.heard.voices and rival.likeliest_winner == bid.likeliest_winner
            ):
                return rival
        return None

    def _earlier_word_like(self, shout: Shout, call: Call) -> str | None:
        if shout.is_confirmed or self.race.doubt is Doubt.CALL or not call.judgement.spends:
            return None
        return earlier_word_like(shout, self.race, call)

    def _ask_if_wrongly_spent(self, bid: Bid) -> Ask | None:
        """A misheard winner also spends a word that nobody said, which must not be a foul now."""
        shout = bid.shout
        if shout.is_confirmed or shout.is_dismissed or self.race.doubt is Doubt.CALL:
            return None
        call = self._call(bid)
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
