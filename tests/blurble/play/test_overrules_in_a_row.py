"""Each overrule does what its button says, whichever two came before it.

The buttons are those that the page offers for the view of the last race.
"""

from copy import copy
from dataclasses import dataclass, replace

import pytest

from assistant.blurble.events import Result
from assistant.blurble.play import inputs
from assistant.blurble.play.inputs import Cue
from assistant.blurble.rulings import Status
from assistant.blurble.word_rules import Handicap
from assistant.hosts.blurble.choices import Options
from tests.support.play import PLAYERS, Bench, heard

RACERS = PLAYERS[:2]


RACES = {
    "a foul, then a win": lambda: Bench().race(heard("Ana", "fork", 500), heard("Ben", "sun")),
    "two legal words": lambda: Bench().race(heard("Ben", "sun", 500), heard("Ana", "soap")),
    "the same word twice": lambda: Bench().race(heard("Ana", "sun", 500), heard("Ben", "sun")),
    "only fouls": lambda: (
        Bench()
        .flip()
        .shout(heard("Ana", "fork", 500), heard("Ben", "spoon"))
        .put(inputs.EndRace(Result.NOBODY))
        .cue(Cue.HEARD_OUT)
    ),
    "no voices": lambda: Bench(by_key=True).race(heard("Ben", "sun")).put(inputs.Answer(1)),
    "a handicap": lambda: Bench(options=Options(handicaps={"Ben": Handicap.FIRST_LETTER})).race(
        heard("Ana", "seven", 500), heard("Ben", "seven")
    ),
    "a rude word": lambda: Bench().race(heard("Ana", "fork", 500), heard("Ben", "shit")),
}


@dataclass(frozen=True)
class Table:
    """What the table would remember of the race, and the play itself."""

    bench: Bench
    held: tuple[int, str] | None = None
    """The shout that last had the point, and whose point it was."""

    @property
    def record(self):
        return self.bench.play.last_race()[0]

    @property
    def calls(self):
        return self.bench.play.last_race()[1].calls(self.record.winner)

    @property
    def winning(self):
        return self.bench.play.last_race()[1].claim_of(self.record.winner)

    def after(self, *events):
        bench = copy(self.bench)
        bench.done, bench.due, bench.lessons = [], [], {}
        for event in events:
            bench.put(event)
        now = replace(self, bench=bench)
        return replace(now, held=(now.winning.shout, now.winning.player)) if now.winning else now


def give(table, player):
    now = table.after(inputs.ChangeWinner(player))
    assert now.record.winner == player
    return now


def tie(table):
    now = table.after(inputs.ChangeResult(Result.TIE))
    assert now.record.result is Result.TIE
    return now


def refuse(table):
    word = table.record.word
    now = table.after(inputs.RuleOnWord(word, is_legal=False))
    assert now.record.word != word
    return now


def allow(table, foul):
    word = foul.judgement.word
    first = next(x for x in table.calls if x.status is Status.FOUL and x.judgement.word == word)
    now = table.after(inputs.RuleOnWord(word, is_legal=True))
    assert now.record.word == word
    assert all(now.bench.play.series.overrules.get(each, True) for each in now.record.spends)
    is_held = table.held and table.held[0] == now.winning.shout
    assert now.record.winner == (table.held[1] if is_held else first.player)
    return now


def other_word(table, word):
    """It is about the word that has the point or, failing that, the one that had it last."""
    was, now = table.record, table.after(inputs.ChangeWord(word))
    if table.held and (table.winning or not was.winner):
        shout, player = table.held
        assert [x.judgement.word for x in now.calls if x.shout == shout] == [word]
        if now.winning and now.winning.shout == shout:
            assert now.record.winner == player
        corrected = next(x for x in now.calls if x.shout == shout)
        assert was.is_given or now.record.winner or corrected.status is Status.FOUL
    assert_given_stands(was, now.record)
    return now


def other_card(table, name):
    now = table.after(inputs.ChangeCard(name))
    assert now.record.card == name
    assert_given_stands(table.record, now.record)
    if table.held and now.winning and now.winning.shout == table.held[0]:
        assert now.record.winner == table.held[1]
    return now


def assert_given_stands(was, now):
    assert not was.is_given or (now.result, now.winner) == (was.result, was.winner)


def buttons(table):
    record, winning = table.record, table.winning
    for player in RACERS:
        if player != record.winner:
            yield f"give it to {player}", give, player
    if record.result is not Result.TIE:
        yield "tie", tie
    if record.word:
        yield "refuse", refuse
    fouls = [x for x in table.calls if x.status is Status.FOUL]
    if fouls := [x for x in fouls if not winning or x.end_ms <= winning.end_ms]:
        yield "allow", allow, fouls[-1]
    for word in ("sock", "toe"):
        yield f"it was {word}", other_word, word
    yield "another card", other_card, "star" if record.card == "tiger" else "tiger"


@pytest.mark.parametrize("race", RACES)
def test_every_three_overrules_in_a_row_do_what_their_buttons_say(race):
    def press_each(table, pressed):
        count = 0
        for label, press, *arguments in buttons(table):
            try:
                now = press(table, *arguments)
                undone = now.after()
                assert undone.after(undone.bench.undo()).record == table.record
            except Exception as error:
                error.add_note(f"After: {', '.join((*pressed, label))}")
                raise
            count += press_each(now, (*pressed, label)) if len(pressed) < 2 else 1
        return count

    assert press_each(Table(RACES[race]()).after(), ()) > 150
