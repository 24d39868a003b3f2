"""Whole races, typed, through the evening's one door."""

import json

import pytest

from assistant.errors import PartyError


def test_fouls_are_shown_and_the_first_legal_word_wins(table):
    table.begin().race("spoon", "Ana fork", "Ben Sydney")
    assert table.fouls == [("fork", "wrong first letter"), ("sydney", "a proper noun")]
    table.type("Ben snake")
    assert table.ruling == ("won", "Ben", "snake")
    assert (table.scores, table.view["racers"]) == ({"Ben": 1}, ["Ana", "Cy"])


def test_used_words_last_into_a_rematch_but_not_into_a_new_sitting(table):
    table.begin(["Ana", "Ben"], rounds=1).race("spoon", "Ana sea")
    assert table.view["champion"] == "Ana"
    table.rematch()
    table.race("star", "Ben sea", "Ben see")
    assert (table.scores, table.fouls) == ({}, [("sea", "already used"), ("see", "already used")])
    table.evening.act({"do": "new_sitting"})
    assert table.evening.view()["start"]["players"] == ("Ana", "Ben")
    table.begin().race("star", "Ben sea")
    assert table.scores == {"Ben": 1}


def test_undo_restores_everything_and_gives_the_word_back(table):
    table.begin().race("spoon", "Ana sun")
    before = table.view
    table.race("star", "Cy snake")
    table.undo()
    restored = ("players", "racers", "round", "used_words")
    assert [table.view[part] for part in restored] == [before[part] for part in restored]
    table.race("star", "Ana snake")
    assert table.scores == {"Ana": 2}


def test_undo_stops_at_the_start_of_the_game(table):
    with pytest.raises(PartyError, match="nothing to undo"):
        table.begin().undo()


def test_no_card_comes_twice_until_all_have_come_and_none_is_named_while_up(table, tmp_path):
    names = ["anchor", "bucket", "cactus", "donkey", "easel", "fiddle", "goblin", "hammock"]
    for name in names:
        (tmp_path / f"{name}.svg").write_text("<svg></svg>")
    table.begin(cards="screen").prefer(changes={"folder": str(tmp_path)})
    dealt = []
    for _ in 2 * names:
        table.flip()
        while_up = json.dumps(table.view["race"])
        table.skip()
        dealt.append(table.view["last"]["card"])
        assert dealt[-1] not in while_up
        table.undo()
    assert sorted(dealt[: len(names)]) == sorted(dealt[len(names) :]) == names


def test_a_name_typed_in_secret_is_in_no_view_until_the_ruling(table):
    table.begin().name_card(name="xylophone")
    views = [table.evening.view()]
    table.flip()
    assert "xylophone" not in json.dumps([*views, table.evening.view()])
    table.skip()
    assert table.view["last"]["card"] == "xylophone"


def test_a_card_that_nobody_wins_brings_words_that_would_have(table):
    table.begin().flip("spoon")
    table.skip()
    easy_words = table.view["last"]["easy_words"]
    assert len(easy_words) >= 3
    table.race("spoon", f"Ana {easy_words[0]}")
    assert table.scores == {"Ana": 1}


def test_the_timer_deals_the_next_card_but_not_the_first(table):
    table.begin(cards="box").prefer(changes={"deal_after_s": 0})
    table.flip()
    table.award(player="Ben")
    table.until("race")
    assert table.view["race"]["number"] == 2


def test_a_card_from_the_box_is_named_after_the_chime(table):
    table.begin(cards="box").race(None, "Ana Sydney", "Ben rain")
    assert (table.view["phase"], table.fouls) == ("naming", [("sydney", "a proper noun")])
    table.name_card(name="Rainbow")
    assert (table.ruling, table.view["racers"]) == (("nobody", None, ""), ["Ana", "Ben"])
    table.race(None, "Ben rain")
    table.name_card(name="rocket")
    assert table.ruling == ("won", "Ben", "rain")


def test_a_thief_is_refused_until_a_racer_fouls(table):
    table.begin(thief=True).flip("spoon")
    with pytest.raises(PartyError, match="Cy is not in this race"):
        table.type("Cy sun")
    table.type("Ana fork", "Cy sun")
    assert table.scores == {"Cy": 1}


def test_limits_and_handicaps_are_each_players_own(table):
    table.begin(handicaps={"ana": "first-letter"}, player_limits={"ben": ["six-letters"]})
    table.race("spoon", "Ben sun")
    assert table.fouls == [("sun", "under six letters")]
    table.type("Ana Sydney")
    assert (table.scores, table.view["used_words"]) == ({"Ana": 1}, [])


def test_a_thief_wins_on_the_tables_word_even_if_we_missed_the_foul(table):
    table.begin(thief=True).flip("spoon")
    with pytest.raises(PartyError, match="cannot win: wrong first letter"):
        table.award(player="Cy", word="fork")
    table.award(player="Cy", word="sun")
    assert (table.ruling, table.view["used_words"]) == (("won", "Cy", "sun"), ["sun"])


def test_a_newcomer_is_promised_a_round_only_if_one_is_coming(table):
    table.begin(rounds=2).join(player="Eve")
    assert (table.view["joining"], table.view["has_another_round"]) == (["Eve"], True)
    for word in ("sun", "sea", "sock"):
        table.race("spoon", f"Ana {word}")
    table.join(player="Flo")
    assert (table.view["joining"], table.view["has_another_round"]) == (["Flo"], False)


def test_doing_without_voices_lasts_one_sitting(table):
    table.begin(by_key=True).prefer(changes={"is_terse": True})
    table.evening.act({"do": "new_sitting"})
    chosen = table.evening.view()["start"]["setup"]["blurble"]["preferences"]
    assert (chosen["by_key"], chosen["is_terse"]) == (False, True)


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        ({"do": "blurble.start", "players": ["Ana"]}, "2 to 12 players"),
        ({"do": "blurble.start", "players": ["A", "B"], "options": {"rounds": 0}}, "rounds"),
        ({"do": "blurble.shout", "player": "Ana", "word": "sun"}, "No card is up"),
        ({"do": "blurble.shout", "player": 3}, "malformed"),
        ({"do": "blurble.deal"}, "types the card's name first"),
        ({"do": "blurble.name_card", "name": "李"}, "starts with a letter"),
        ({"do": "blurble.join", "player": "ben"}, "Two players"),
        ({"do": "blurble.prefer", "changes": {"countdown": -1}}, "not possible"),
        ({"do": "blurble.prefer", "changes": {"folder": "nowhere"}}, "no such folder"),
        ({"do": "blurble.rematch"}, "not over"),
        ({"do": "blurble.replay"}, "no recording"),
        ({"do": "blurble.leave"}, "no such action"),
    ],
)
def test_a_refused_action_names_the_cause_and_changes_nothing(table, message, cause):
    table.begin().race("spoon", "Ben snake")
    before = table.evening.view()
    with pytest.raises(PartyError, match=cause):
        table.evening.act(message)
    assert table.evening.view() == before


def test_a_phone_can_do_nothing_in_blurble_and_sees_nothing(table):
    table.begin().race("spoon", "Ben snake")
    for action in ("undo", "home", "blurble.change_to_tie"):
        with pytest.raises(PartyError, match="no such action"):
            table.evening.act({"do": action}, seat="Ana")
    assert table.evening.view("Ana") == {"screen": "blurble", "game": None}
