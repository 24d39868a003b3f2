from itertools import permutations

import pytest

from assistant.blurble.events import Raced, Result
from assistant.blurble.legality import Handicap, Judge, WordRules
from assistant.blurble.race import Doubt, Race
from assistant.blurble.record import record_of
from assistant.blurble.referee import Referee
from assistant.blurble.rulings import Ask, Redo, Status, Unsure, Win
from assistant.heard import Guess, Heard, Settled
from assistant.words import load_lexicon


def race(card="spoon", *, used=(), handicapped=None, **more):
    def judge(player):
        handicap = Handicap.FIRST_LETTER if player == handicapped else Handicap.NONE
        return Judge(load_lexicon(), card, WordRules(handicap=handicap), frozenset(used))

    return Race(("Ana", "Ben"), {name: judge(name) for name in ("Ana", "Ben", "Cy")}, **more)


def shout(voices, words, end_ms, start_ms=None):
    voices = {voices: 1.0} if isinstance(voices, str) else voices
    words = {words: 1.0} if isinstance(words, str) else words
    guesses = tuple(Guess(*guess) for guess in words.items())
    return Heard(guesses, voices, end_ms - 400 if start_ms is None else start_ms, end_ms)


def hear(race, *shouts):
    referee = Referee(race)
    for each in shouts:
        referee = referee.hear(each)
    return referee.finish()


def winner(referee):
    assert isinstance(referee.ruling, Win), referee.ruling
    return referee.ruling.call.player, referee.ruling.call.judgement.word


def choices(referee, about):
    assert isinstance(referee.ruling, Ask), referee.ruling
    assert referee.ruling.about is about
    return [(call.player, call.judgement.word) for call in referee.ruling.choices]


def earlier_win(word, *runners_up):
    return Raced(Result.WON, "sun", ("Ana", "Ben"), "Ana", word, (word,), runners_up)


def test_the_first_to_finish_wins_whoever_starts_first_or_is_reported_first():
    shouts = [shout("Ana", "submarine", 1500, 600), shout("Ben", "sat", 1200, 900)]
    for order in permutations(shouts):
        referee = hear(race(), *order)
        assert winner(referee) == ("Ben", "sat")
        assert record_of(referee.ruling, referee, "spoon").margin_ms == 300


def test_nobody_wins_while_a_dead_heat_is_still_possible():
    referee = Referee(race()).hear(shout("Ben", "snake", 1000)).hear(Settled(1000))
    assert referee.ruling is None
    assert winner(referee.hear(Settled(1200))) == ("Ben", "snake")


def test_a_dead_heat_is_run_again():
    for order in permutations([shout("Ana", "sun", 1000), shout("Ben", "snake", 1020)]):
        assert isinstance(hear(race(), *order).ruling, Redo)


UNSURE = {"Ana": 0.55, "Ben": 0.45}


def test_a_photo_finish_that_we_cannot_call_is_a_dead_heat_and_no_question():
    for order in permutations([shout(UNSURE, "sun", 1000), shout(UNSURE, "snake", 1100)]):
        assert isinstance(hear(race(), *order).ruling, Redo)
    assert Referee(race()).hear(shout(UNSURE, "sun", 1000)).hear(Settled(1080)).ruling is None


def test_a_photo_finish_that_we_can_call_is_won():
    referee = hear(race(), shout("Ana", "sun", 1000), shout("Ben", "snake", 1080))
    assert winner(referee) == ("Ana", "sun")


@pytest.mark.parametrize(
    ("first", "second"),
    [
        (shout(UNSURE, "sun", 1000), shout(UNSURE, "snake", 1120)),
        (shout(UNSURE, "sun", 1000), shout(UNSURE, {"sick": 0.5, "six": 0.5}, 1080)),
        (shout(UNSURE, {"sick": 0.5, "six": 0.5}, 1000), shout(UNSURE, "snake", 1080)),
        (shout(UNSURE, "sun", 1000), shout({"Ben": 0.5, "Cy": 0.5}, "snake", 1080)),
    ],
    ids=["further apart", "the second may be a foul", "the first may be", "may be an onlooker"],
)
def test_what_the_table_could_settle_is_still_asked(first, second):
    assert isinstance(hear(race(), first, second).ruling, Ask)


def test_a_foul_does_not_make_a_dead_heat():
    referee = hear(race(), shout("Ana", "fork", 1000), shout("Ben", "snake", 1010))
    assert winner(referee) == ("Ben", "snake")


def test_fouls_cost_nothing():
    fouls = [shout("Ana", word, 600 * n) for n, word in enumerate(["fork", "seven", "spoons"], 1)]
    referee = hear(race(), *fouls)
    assert referee.ruling is None
    verdicts = [call.judgement.verdict for call in referee.calls]
    assert verdicts == ["wrong-letter", "number", "contains-card"]
    assert winner(referee.hear(shout("Ana", "sun", 3000)).finish()) == ("Ana", "sun")


def test_fillers_and_noises_are_not_even_fouls():
    referee = hear(race(), shout("Ana", "um", 700), shout("Ben", {"sun": 0.02}, 1500))
    assert (referee.calls, referee.ruling) == ((), None)


def test_a_bystander_is_ignored():
    referee = hear(race(), shout("Cy", "sun", 800), shout("Ana", "snake", 1500))
    assert winner(referee) == ("Ana", "snake")
    assert referee.calls[0].status is Status.ASIDE


def test_a_thief_may_win_only_after_a_racer_has_surely_fouled():
    steal = shout("Cy", "sun", 1500)
    assert winner(hear(race(thief=True), shout("Ana", "fork", 800), steal)) == ("Cy", "sun")
    for before in (
        shout("Ana", {"fork": 0.55}, 800),
        shout("Cy", "fork", 800),
        shout("Ana", "um", 800),
        shout("Ana", "fork", 2000),
    ):
        assert hear(race(thief=True), before, steal).ruling is None


def test_doubt_about_the_voice_is_put_to_the_table():
    referee = hear(race(), shout({"Ana": 0.52, "Ben": 0.48}, "snake", 1000))
    assert choices(referee, Unsure.WHO) == [("Ana", "snake"), ("Ben", "snake")]


def test_doubt_between_a_legal_word_and_a_foul_is_put_to_the_table():
    referee = hear(race(), shout("Ana", {"sick": 0.5, "six": 0.5}, 1000))
    assert choices(referee, Unsure.WORD) == [("Ana", "sick")]
    assert referee.ruling.or_else.word == "six"
    assert referee.dismiss(0).ruling is None


def test_doubt_between_two_legal_words_is_no_doubt_about_the_winner():
    referee = hear(race(), shout("Ana", {"snake": 0.65, "snack": 0.35}, 1000))
    record = record_of(referee.ruling, referee, "spoon")
    assert (record.winner, record.word, record.runners_up) == ("Ana", "snake", ("snack",))


def test_a_word_that_barely_leads_is_not_spent_though_its_point_is_given():
    referee = hear(race(), shout("Ana", {"snake": 0.55, "snack": 0.45}, 1000))
    record = record_of(referee.ruling, referee, "spoon")
    assert (record.winner, record.word, record.spends) == ("Ana", "", ())


def test_a_win_that_would_be_wrong_more_than_one_time_in_four_is_asked_about():
    assert choices(hear(race(), shout({"Ana": 0.72, "Ben": 0.28}, "snake", 1000)), Unsure.WHO)
    assert winner(hear(race(), shout({"Ana": 0.78, "Ben": 0.22}, "snake", 1000)))[0] == "Ana"


def test_the_table_chooses_between_asking_and_calling():
    heard = shout({"Ana": 0.8, "Ben": 0.2}, "snake", 1000)
    assert choices(hear(race(doubt=Doubt.ASK), heard), Unsure.WHO)
    assert winner(hear(race(doubt=Doubt.CALL), heard)) == ("Ana", "snake")


@pytest.mark.parametrize("doubt", Doubt)
def test_with_no_voices_a_key_always_says_who(doubt):
    referee = hear(race(doubt=doubt), shout({}, "fork", 500), shout({}, "snake", 1000))
    assert choices(referee, Unsure.WHO) == [("Ana", "snake"), ("Ben", "snake")]


def test_a_handicap_is_the_players_own():
    assert winner(hear(race(handicapped="Ben"), shout("Ben", "seven", 900))) == ("Ben", "seven")
    assert hear(race(handicapped="Ben"), shout("Ana", "seven", 900)).ruling is None


@pytest.mark.parametrize(
    ("earlier", "word"), [(earlier_win("steak", "snake"), "snake"), (earlier_win("sum"), "sun")]
)
def test_a_word_that_may_be_an_earlier_winner_misheard_is_queried(earlier, word):
    later = race(used=earlier.spends, earlier_wins=(earlier,))
    assert choices(hear(later, shout("Ben", word, 900)), Unsure.USED) == [("Ben", word)]
    assert winner(hear(later, shout("Ben", "salad", 900))) == ("Ben", "salad")


def won_with(guesses):
    referee = hear(race(), shout("Ana", guesses, 900))
    return record_of(referee.ruling, referee, "spoon")


@pytest.mark.parametrize(
    ("first", "again", "earlier_word"),
    [
        ({"surface": 0.9, "service": 0.1}, {"service": 0.9, "surplus": 0.1}, "surface"),
        ({"surface": 1.0}, {"separate": 0.95, "surface": 0.05}, "surface"),
        ({"sweat": 0.4, "slick": 0.3, "sleep": 0.3}, {"slip": 0.7, "slick": 0.3}, "slick"),
    ],
    ids=["misheard then", "misheard now", "too unsure to spend"],
)
def test_a_repeat_is_known_by_its_sound_however_it_is_spelt(first, again, earlier_word):
    earlier = won_with(first)
    later = race(used=earlier.spends, earlier_wins=(earlier,))
    ask = hear(later, shout("Ben", again, 900)).ruling
    assert (ask.about, ask.earlier_word) == (Unsure.USED, earlier_word)
    assert winner(hear(later, shout("Ben", {"salad": 0.9, "solid": 0.1}, 900))) == ("Ben", "salad")


def test_a_win_keeps_only_what_it_may_have_been_and_may_be_shown():
    earlier = won_with({"ship": 0.6, "chip": 0.2, "shit": 0.1, "sheep": 0.095, "sip": 0.005})
    assert earlier.sounded_like == (("ship", 0.75), ("sheep", 0.12))


def test_a_winner_on_another_letter_cannot_have_been_this_word():
    later = race(used=["collection"], earlier_wins=(earlier_win("collection"),))
    assert winner(hear(later, shout("Ben", "selection", 900))) == ("Ben", "selection")


def test_a_word_that_may_have_been_spent_by_mistake_is_queried_and_a_sure_one_is_a_foul():
    again = shout("Ben", "steak", 900)
    doubtful = race(used=["steak"], earlier_wins=(earlier_win("steak", "snake"),))
    assert choices(hear(doubtful, again), Unsure.USED) == [("Ben", "steak")]
    assert hear(race(used=["steak"], earlier_wins=(earlier_win("steak"),)), again).ruling is None


def test_naming_the_card_afterwards_rules_on_all_that_was_shouted():
    referee = hear(race(card=None), shout("Ana", "rain", 900), shout("Ben", "rock", 1100))
    assert winner(referee) == ("Ana", "rain")
    assert winner(referee.with_race(race("rainbow"))) == ("Ben", "rock")
    assert referee.with_race(race("spoon")).ruling is None


def test_naming_the_card_afterwards_favours_its_letter_as_a_hint_would_have():
    blind = hear(race(card=None), shout("Ana", {"bear": 0.7, "pear": 0.3}, 900))
    named = blind.with_race(race("pig"))
    assert winner(named) == ("Ana", "pear")
    assert named.with_race(race("pig")) == named
    clear = hear(race(card=None), shout("Ana", {"bear": 0.99, "pear": 0.01}, 900))
    assert clear.with_race(race("pig")).ruling is None
