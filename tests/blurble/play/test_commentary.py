"""What is said with each ruling, over whole games."""

from itertools import pairwise
from random import Random

import pytest

from assistant.blurble.feats import Feat, feat_of
from assistant.blurble.play import lines
from assistant.blurble.play.inputs import Cue
from assistant.commands import Plain, SaidWord
from assistant.heard import Guess
from assistant.hosts.blurble.choices import Options
from assistant.live.news import Told
from tests.support.play import Bench, heard

WORDS = """sun sock sand soup star stone sister summer salad spider silver sugar station secret
    sailor snow shark storm school street smile swim sofa sandwich"""
UNSURE = {"sock": 0.35, "sack": 0.33, "sick": 0.3}


def play(winners, bench=None):
    bench = bench or Bench(("Ana", "Ben"))
    for winner, word in zip(winners, WORDS.split(), strict=False):
        bench.race(heard({"A": "Ana", "B": "Ben"}[winner], word, 2000))
    return bench


def test_the_host_tells_of_fouls_leads_and_the_end_unless_it_is_terse():
    def lines_of(**preferences):
        bench = Bench(("Ana", "Ben", "Cy"), options=Options(rounds=2), **preferences)
        bench.race(heard("Ben", "sydney", 500), heard("Ana", "sun"))
        bench.race(heard("Ana", "sydney", 400), heard("Cy", "sea", 800))
        for player, text in (("Cy", "sock"), ("Ben", "soapy")):
            bench.race(heard(player, text))
        return bench.said[1:]

    assert lines_of() == [
        "Ana with sun. Sorry Ben, names don't count. Now Cy.",
        "sea for Cy. Last round! Ben against Cy.",
        "Cy with sock. Cy is ahead. Last race! Ben against Ana.",
        "soapy for Ben. Cy wins the game! The longest word was soapy, from Ben."
        " Cy had the fastest shout. Well played, everyone! Say play again for a rematch.",
    ]
    assert lines_of(is_terse=True) == [
        *("Ana with sun.", "Cy with sea.", "Cy with sock."),
        "Ben with soapy. Cy wins the game!",
    ]


@pytest.mark.parametrize(
    ("winners", "shouts", "feat"),
    [
        ("AAABB", [heard("Ben", "song", 2000)], Feat.COMEBACK),
        ("AABB", [heard("Ben", "song", 2000)], None),
        ("AB", [heard("Ben", "strawberry", 2000)], Feat.LONG_WORD),
        ("ABA", [heard("Ben", "song", 900)], Feat.FAST_WORD),
        ("A", [heard("Ben", "song", 900)], None),
        ("AAA", [heard("Ben", "song", 2000)], Feat.DROUGHT_ENDED),
        ("AB", [heard("Ben", "song", 2000), heard("Ana", "sky", 2100)], Feat.CLOSE_RACE),
    ],
)
def test_a_feat_is_noticed(winners, shouts, feat):
    assert feat_of(play(winners).race(*shouts).journal.game) is feat


def test_praise_is_short_varied_and_never_comes_twice_running():
    bench, random = Bench(), Random(0)
    for number, word in enumerate(WORDS.split()):
        bench.race(heard(random.choice(bench.play.game.racers), word, 1400 - 20 * number))
    cheers = [
        (number, cheer)
        for number, line in enumerate(bench.said)
        for cheer in ("Lightning!", "Fastest yet!", "So quick!", "Speedy!")
        if cheer in line
    ]
    assert len({cheer for _, cheer in cheers}) == 4
    assert all(b[0] - a[0] >= 3 and a[1] != b[1] for a, b in pairwise(cheers))


def test_a_player_who_keeps_losing_is_offered_a_handicap_that_can_be_undone():
    bench = play("AAAAA")
    assert bench.said[-1].endswith(lines.handicap_offer("Ben"))
    assert bench.tell(Plain.YES).said[-1] == "Ben needs only the right letter now."
    assert bench.race(heard("Ben", "spoon")).ruling == ("won", "Ben", "spoon")
    assert bench.tell(Plain.UNDO).tell(Plain.UNDO).journal.game.rules.handicaps == {}


@pytest.mark.parametrize("answer", [Plain.NO, None])
def test_the_offer_is_made_once_and_lapses_with_the_next_card(answer):
    bench = play("AAAAA").tell(answer).race(heard("Ana", "song")).tell(Plain.YES)
    assert sum("boost" in line for line in bench.said) == 1
    assert bench.journal.game.rules.handicaps == {}


def test_a_late_shout_that_outlasts_the_ruling_does_not_replace_a_sure_word():
    bench = Bench().race(heard("Ben", {"sock": 0.8, "sack": 0.15}))
    assert bench.tell(SaidWord((Guess("soap", 0.9),)), text="soap").ruling[2] == "sock"
    assert bench.tell(SaidWord((Guess("sack", 0.9),)), text="sack").ruling[2] == "sack"
    assert bench.tell(SaidWord((Guess("soap", 0.9),)), text="i said soap").ruling[2] == "soap"


def test_the_winner_says_an_unsure_word_again_even_over_the_ruling_and_it_is_then_spent():
    bench = Bench().flip().shout(heard("Ben", UNSURE)).cue(Cue.HEARD_OUT)
    assert bench.said[-1] == "That's Ben. Now Cy. Ben, what was your word?"
    assert bench.play.listening.commands.letter == "s"
    bench.tell(SaidWord((Guess("soap", 0.9),)), text="soap")
    assert bench.ruling == ("won", "Ben", "")
    bench.tell(SaidWord((Guess("sack", 0.9),)), text="sack")
    assert (bench.said[-1], bench.journal.wins[0].spends[0]) == ("sack. Got it.", "sack")
    bench.flip().shout(heard("Cy", "sack"))
    assert bench.play.race.calls()[0].judgement.reason == "already used"


def test_an_unsure_word_that_is_said_again_need_be_only_nearly_sure():
    bench = Bench().race(heard("Ben", UNSURE))
    sack = SaidWord((Guess("sack", 0.9),))
    bench.put(Told(bench.play.epoch, None, 400, "sack", sack, "Did you mean it?"))
    assert bench.ruling == ("won", "Ben", "sack")


def test_an_unsure_word_that_is_said_again_is_no_command():
    bench = Bench().race(heard("Ben", {"sock": 0.35, "stop": 0.33, "sick": 0.3}))
    assert bench.tell(Plain.PAUSE, text="Stop!").ruling == ("won", "Ben", "stop")


def test_a_word_unlike_the_shout_is_taken_only_when_it_was_asked_for():
    soap = SaidWord((Guess("soap", 0.9),))
    bench = Bench().race(heard("Ben", UNSURE))
    assert bench.tell(soap, text="soap").ruling == ("won", "Ben", "soap")
    sofa = SaidWord((Guess("sofa", 0.9),))
    assert bench.race(heard("Cy", UNSURE)).tell(sofa, text="sofa").ruling == ("won", "Cy", "")


def test_a_new_round_s_pair_is_named_in_brief():
    bench = Bench(("Ana", "Ben", "Cy"), options=Options(rounds=3))
    bench.race(heard("Ana", "sun")).race(heard("Cy", "sea"))
    assert bench.said[-1].endswith(" Ben and Cy.")


def test_a_game_that_is_won_has_nothing_to_hold():
    bench = Bench(("Ana", "Ben"), options=Options(rounds=1)).race(heard("Ana", "sun"))
    assert "Ana wins the game!" in bench.tell(Plain.PAUSE).said[-1]
