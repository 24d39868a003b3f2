"""What is known of one race: its card, its shouts, and the word that each player was given."""

from dataclasses import dataclass, replace
from typing import Self

from assistant.blurble.card import Card
from assistant.blurble.events import Raced, Result
from assistant.blurble.legality import Judgement, Verdict
from assistant.blurble.race import Race, Shout
from assistant.blurble.record import record_of
from assistant.blurble.referee import Referee
from assistant.blurble.rulings import Call, Redo, Status, Win
from assistant.heard import Heard, Settled
from assistant.words import BLEEP

_SURELY_THEIRS = 0.85


@dataclass(frozen=True)
class Evidence:
    number: int
    """Of the deal. Zero for a race of which only the ruling is known."""
    card: Card | None
    """As it was dealt; None until a card from the table's box is named."""
    referee: Referee
    is_named_after: bool = False
    knows_voices: bool = False
    since_ms: int = 0
    """When listening last began. If not at the flip, the race was interrupted and has no time."""
    claims: tuple[Call, ...] = ()
    """The word of each player who has held the point, so that it goes back to them with it."""
    held: int | None = None
    """The shout that had the point last, though it may have lost it since."""

    @classmethod
    def of_record(cls, record: Raced, race: Race) -> Self:
        """As if the winning word had been the only one."""
        evidence = cls(0, None, Referee(race))
        if not (record.winner and record.word):
            return evidence
        word = record.spends[0] if record.spends else record.word
        is_typed = record.time_ms is None
        shout = Shout.certain(record.winner, word, at_ms=record.time_ms or 0, is_typed=is_typed)
        evidence = evidence.hearing(shout)
        return evidence.claiming(evidence.as_word_of(record.winner, 0, word))

    @property
    def racers(self) -> tuple[str, str]:
        return self.referee.race.racers

    def calls(self, winner: str | None = None) -> tuple[Call, ...]:
        """The winner's call stands as it was ruled, which may be against the referee."""
        calls = {call.shout: call for call in self.referee.calls}
        if claim := self.claim_of(winner):
            calls[claim.shout] = claim
        return tuple(sorted(calls.values(), key=lambda call: call.end_ms))

    def claim_of(self, player: str | None) -> Call | None:
        return next((call for call in self.claims if call.player == player), None)

    def call_in_question(self, winner: str | None) -> Call | None:
        """The one that "it was really…" is about: that which has the point, or had it last."""
        if winner:
            return self.claim_of(winner)
        calls = self.calls()
        return next((call for call in calls if call.shout == self.held), next(iter(calls), None))

    def foul_before_win(self, winner: str | None) -> Call | None:
        """The last foul that could have changed who won."""
        won = self.claim_of(winner)
        fouls = (call for call in reversed(self.calls(winner)) if call.status is Status.FOUL)
        return next((call for call in fouls if not won or call.end_ms <= won.end_ms), None)

    def owner_of(self, call: Call) -> str | None:
        """None if that is not known. Nobody is blamed for a foul unless it was surely theirs."""
        chance = self.referee.shouts[call.shout].heard.voices.get(call.player, 0)
        is_sure = chance >= _SURELY_THEIRS if call.status is Status.FOUL else chance > 0
        return call.player if is_sure or call in self.claims else None

    def word_of(self, call: Call) -> str:
        """Its word, even one that is shown masked. So it is not for showing."""
        if call.judgement.word != BLEEP:
            return call.judgement.word
        judge, heard = self.referee.race.judges[call.player], self.referee.shouts[call.shout].heard
        masked = (guess.word for guess in heard.guesses if judge.heard(guess.word).word == BLEEP)
        return next(masked, BLEEP)

    def word_for(self, player: str) -> Call | None:
        """Their own word if one was heard. If not, the first legal word was really theirs."""
        legal = [call for call in self.referee.calls if call.status is Status.LEGAL]
        theirs = (call for call in (*self.claims, *legal) if call.player == player)
        others = (replace(call, player=player) for call in (*self.claims, *legal))
        return next(theirs, None) or next(others, None)

    def as_word_of(self, player: str, shout: int, word: str) -> Call:
        """That shout as this player's winning word, whatever the rules have against it."""
        said, judge = self.referee.shouts[shout], self.referee.race.judges[player]
        judgement = judge.typed(word) if said.is_typed else judge.heard(word)
        if not judgement.is_legal:
            spends = judge.lexicon.spellings(word)
            judgement = Judgement(judgement.word, Verdict.LEGAL, "allowed by the table", spends)
        return Call(shout, Status.LEGAL, player, judgement, said.heard.start_ms, said.heard.end_ms)

    def record(self, ruling: Win | Redo | None, card: str) -> Raced:
        record = record_of(ruling, self.referee, card)
        return replace(record, time_ms=None) if self.since_ms else record

    def with_names(self, record: Raced) -> Raced:
        """The record, with the other fair names by which this race is judged."""
        return replace(record, rivals=self.referee.race.judges[self.racers[0]].rivals)

    def given_to(self, player: str, card: str) -> tuple[Self, Raced]:
        """The table gives the point itself."""
        if (call := self.word_for(player)) is None:
            return self, Raced(Result.WON, card, self.racers, player, is_given=True)
        return self.claiming(call), replace(self.record(Win(call, 1.0), card), is_given=True)

    def claiming(self, call: Call) -> Self:
        others = tuple(claim for claim in self.claims if claim.player != call.player)
        return replace(self, claims=(*others, call), held=call.shout)

    def crediting(self, call: Call) -> Self:
        """The table has said whose shout this was, and that outlasts the point."""
        shout = self.referee.shouts[call.shout]
        heard = replace(shout.heard, voices={call.player: 1.0})
        return self.with_shout(call.shout, replace(shout, heard=heard))

    def hearing(self, event: Heard | Settled | Shout) -> Self:
        """The times of what is heard count from `since_ms`."""
        if isinstance(event, Settled):
            event = replace(event, until_ms=event.until_ms + self.since_ms)
        elif isinstance(event, Heard):
            event = replace(
                event,
                voices=event.voices if self.knows_voices else {},
                start_ms=event.start_ms + self.since_ms,
                end_ms=event.end_ms + self.since_ms,
            )
        return replace(self, referee=self.referee.hear(event))

    def typing(self, player: str, word: str) -> Self:
        return self.hearing(Shout.certain(player, word, at_ms=self.now_ms + 1, is_typed=True))

    def with_shout(self, number: int, shout: Shout) -> Self:
        return replace(self, referee=self.referee.with_shout(number, shout))

    def confirming(self, number: int) -> Self:
        return self.with_shout(number, replace(self.referee.shouts[number], is_confirmed=True))

    def as_talk(self, number: int) -> Self:
        shout = self.referee.shouts[number]
        guesses = tuple(replace(guess, chance=0.0) for guess in shout.heard.guesses)
        return self.with_shout(number, replace(shout, heard=replace(shout.heard, guesses=guesses)))

    def correcting(self, number: int, word: str) -> Self:
        corrected = self.with_shout(number, self.referee.shouts[number].meaning(word))
        return replace(corrected, claims=tuple(c for c in self.claims if c.shout != number))

    def judged_as(self, race: Race) -> Self:
        return replace(self, referee=self.referee.with_race(race))

    def taken_up_again(self) -> Self:
        """After a question or a restart: what is heard from now on comes after all that was."""
        return replace(self, since_ms=self.now_ms + 1)

    @property
    def now_ms(self) -> int:
        ends = (shout.heard.end_ms for shout in self.referee.shouts)
        return max(self.since_ms, self.referee.settled_ms, *ends)
