"""The table has the last word: on the last ruling, and on what is a word."""

from dataclasses import replace

from assistant.blurble.events import Raced, Result, WordOverruled
from assistant.blurble.legality import Judgement, Verdict
from assistant.blurble.race import Shout
from assistant.blurble.referee import Referee
from assistant.blurble.rulings import Ask, Call, Redo, Status, Win
from assistant.errors import PartyError
from assistant.hosts.blurble.choices import kept_words
from assistant.hosts.blurble.flow import Flow
from assistant.hosts.blurble.judging import card_name, game_in, race_in, series_in, typed_word
from assistant.players import find_player
from assistant.sitting.actions import action
from assistant.sitting.room import Room
from assistant.words import load_lexicon


class Overrules:
    def __init__(self, room: Room, flow: Flow) -> None:
        self._room = room
        self._flow = flow
        self._last = flow.last

    @action
    def change_winner(self, player: str) -> None:
        """They get their own word if one was heard. If not, the winning word was theirs."""
        record, evidence = self._last.required(), self._last.evidence
        player = find_player(player, game_in(self._room).players)
        if player == record.winner:
            raise PartyError(f"{player} has that point already.")
        referee = evidence.referee
        theirs = [c for c in evidence.calls if c.player == player and c.status is Status.LEGAL]
        call = theirs[0] if theirs else evidence.winner
        if call is None:
            self._change(Raced(Result.WON, record.card, record.racers, player), referee)
            return
        for other in evidence.calls:
            if other.status is Status.LEGAL and other.end_ms <= call.end_ms:
                referee = referee.dismiss(other.shout)
        referee = referee.with_shout(call.shout, referee.shouts[call.shout].said_by(player))
        self._change(Win(replace(call, player=player), 1.0), referee)

    @action
    def change_to_tie(self) -> None:
        record = self._last.required()
        if record.result is Result.TIE:
            raise PartyError("That race is a tie already.")
        self._change(Raced(Result.TIE, record.card, record.racers), self._last.evidence.referee)

    @action
    def change_word(self, word: str, shout: int | None = None) -> None:
        """A shout of the last race, by default the winning one, was really `word`."""
        record, evidence, word = self._last.required(), self._last.evidence, typed_word(word)
        referee = self._judged_afresh(record.card)
        if shout is None and record.winner and not evidence.winner:
            referee = Referee(referee.race)
            referee = referee.hear(Shout.certain(record.winner, word, at_ms=0, is_typed=True))
        else:
            call = evidence.winner or next(iter(evidence.calls), None)
            if shout is not None:
                call = next((each for each in evidence.calls if each.shout == shout), None)
            if call is None:
                raise PartyError("No such word was heard. Say who won first, then the word.")
            referee = referee.with_shout(call.shout, referee.shouts[call.shout].meaning(word))
        self._change(self._ruling(referee), referee)

    @action
    def change_card(self, name: str) -> None:
        """The table took the last picture for something else."""
        self._last.required()
        name = card_name(name)
        referee = self._judged_afresh(name)
        if self._last.evidence.calls:
            self._change(self._ruling(referee), referee, card=name)
        else:
            self._change(replace(self._last.required(), card=name), referee)

    @action
    def allow(self, word: str) -> None:
        self._rule_on(word, is_legal=True)

    @action
    def refuse(self, word: str) -> None:
        self._rule_on(word, is_legal=False)

    @action
    def keep_word(self, word: str) -> None:
        """Make this sitting's overrule on `word` last for good."""
        word = typed_word(word)
        if word not in series_in(self._room).overrules:
            raise PartyError(f"Allow or refuse “{load_lexicon().masked(word)}” first.")
        kept = kept_words(self._room.settings) | {word: series_in(self._room).overrules[word]}
        self._room.settings.set("blurble.words", kept)

    @action(anytime=True)
    def forget_word(self, word: str) -> None:
        """Stop keeping an overrule for later sittings."""
        kept = kept_words(self._room.settings)
        if kept.pop(typed_word(word), None) is None:
            raise PartyError("That word is not being kept.")
        self._room.settings.set("blurble.words", kept)

    def _rule_on(self, word: str, *, is_legal: bool) -> None:
        """Overrule a word for the sitting, and rule again on the race that it was shouted in."""
        shown, live, record = typed_word(word), self._flow.live, self._last.record
        is_winner = record is not None and shown == record.word and bool(record.spends)
        # The winning word may be shown masked.
        event = WordOverruled(record.spends[0] if record and is_winner else shown, is_legal)
        in_live = live and _call_of(shown, live.referee.calls)
        in_last = record and _call_of(shown, self._last.evidence.calls)
        if record and in_last and not in_live:
            self._rule_again_on(record, in_last, event)
            return
        self._room.record(event)
        if live and in_live and is_legal and in_live.status is Status.FOUL:
            live.allow(_allowed(in_live))
        elif live:
            live.rejudge()

    def _rule_again_on(self, record: Raced, call: Call, event: WordOverruled) -> None:
        winner = self._last.evidence.winner
        referee = self._judged_afresh(record.card, event)
        is_first = winner is None or call.end_ms < winner.end_ms
        if event.is_legal and call.status is Status.FOUL and is_first:
            self._change(Win(_allowed(call), 1.0), referee, event)
        elif not event.is_legal and (call == winner or record.result is Result.TIE):
            self._change(self._ruling(referee), referee, event)
        else:
            self._room.record(event)
            if live := self._flow.live:
                live.rejudge()

    def _judged_afresh(self, card: str, *also: WordOverruled) -> Referee:
        racers = self._last.required().racers
        race = race_in(self._room, racers, card or None, is_last_race=True, overruling=also)
        return self._last.evidence.referee.with_race(race)

    def _ruling(self, referee: Referee) -> Win | Redo | None:
        """A doubt that the table has settled stays settled. A new one is the table's to settle."""
        ruling, winner = referee.finish().ruling, self._last.evidence.winner
        if not isinstance(ruling, Ask):
            return ruling
        for call in ruling.choices:
            if winner and (call.shout, call.player) == (winner.shout, winner.player):
                return Win(call, 1.0)
        self._room.notify("Another word may have won, but it was unclear. Say who won, if anyone.")
        return None

    def _change(
        self,
        ruling: Win | Redo | Raced | None,
        referee: Referee,
        *also: object,
        card: str | None = None,
    ) -> None:
        self._last.overrule(ruling, referee, card or self._last.required().card, *also)
        self._flow.on_new_ruling()


def _call_of(word: str, calls: tuple[Call, ...]) -> Call | None:
    spellings = load_lexicon().spellings(word)
    return next((call for call in calls if call.judgement.word in spellings), None)


def _allowed(call: Call) -> Call:
    """The shout counts this time, even where the card or an earlier win is against it."""
    word = call.judgement.word
    spends = load_lexicon().spellings(word)
    judgement = Judgement(word, Verdict.LEGAL, "allowed by the table", spends)
    return replace(call, status=Status.LEGAL, judgement=judgement)
