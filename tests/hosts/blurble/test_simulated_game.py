"""Games heard by the real engine in a simulated room, with no sleep and our own voice echoing."""

import pytest

from assistant.audio import RATE_HZ
from assistant.audio.tones import Tone
from assistant.blurble.play import lines
from assistant.listening.source import Condition
from scripts.simulation.voices import mix, said, spoken, voice_sample
from tests.support.blurble import PLAYERS, heard_table, keep_voices
from tests.support.host import one_card_deck

WORDS = """
    summer sister silver sugar salad sandwich soldier sudden spider student station secret sunshine
    second science season system special shoulder shadow strawberry surprise supper symbol
    service signal sentence silence sailor sausage
"""
WARM_UP_WORDS = {
    "tiger": "table tomato window telephone tunnel towel teacher",
    "banana": "butter basket bottle button bucket brother",
    "monkey": "morning music mother market middle mountain",
    "carrot": "candle castle coffee cousin circle country",
}


@pytest.fixture
def spoons(tmp_path):
    return one_card_deck(tmp_path / "deck", "spoon")


@pytest.fixture
def table(party_home):
    keep_voices(party_home, *PLAYERS[:3])
    with heard_table() as table:
        yield table


def first_minute(table):
    room = table.room
    table.until("voices")
    while table.view["phase"] == "voices":
        view = table.view
        if view["step"] == "naming":
            room.say(spoken(view["player"], view["player"]), after_s=0.2, wait=False)
        elif view["step"] == "flipping":
            words = WARM_UP_WORDS[view["picture"]["name"]].split()
            room.say(voice_sample(view["player"], words), wait=False)
        room.until(lambda was=view["step"]: room.game.get("step") != was)
    table.until("race")
    assert table.view["is_practising"]
    table.blurt("Ben", "potato")


def win(table, player, words):
    """Returns how often they had to shout again, answer or object."""
    room, hitches = table.room, 0
    room.say(spoken(words.pop(0), player), after_s=0.4, wait=False)
    while not room.within(2.5, lambda: room.game["phase"] != "race"):
        room.say(spoken(words.pop(0), player), wait=False)
        hitches += 1
    if table.view["phase"] == "asking":
        table.hear_out()
        answer = f"it was {player}" if len(table.view["choices"]) > 1 else "yes, it was"
        table.say_until(answer, "ready", "over")
        hitches += 1
    if table.ruling[1] != player:
        table.hear_out()
        table.say(f"no, {player} was first")
        hitches += 1
    return hitches


def test_a_whole_game_of_24_races_is_played_by_sound_alone(spoons):
    """Each race goes to the racer whose name comes first."""
    left = WORDS.split()
    with heard_table() as table:
        table.start(players=PLAYERS, chosen={"folder": spoons})
        first_minute(table)
        assert table.said[0].startswith("Welcome")
        assert not any("once more" in line or "Remember" in line for line in table.said)
        assert all(player["has_voice"] for player in table.view["players"])
        hitches = 0
        while table.view["phase"] != "over":
            table.hear_out()
            table.say_until("ready", "countdown")
            table.until("race")
            hitches += win(table, min(table.view["race"]["racers"]), left)
        assert (table.scores, table.view["champion"]) == ({"Ana": 12, "Ben": 8, "Cy": 4}, "Ana")
        assert hitches <= 6
        assert len(set(table.view["used_words"]) & set(WORDS.split())) >= 16
        table.hear_out()
        assert "Ana wins the game! Ben is second." in table.said[-1]
        assert len(table.evening.room.journal.lessons()) == 24
        table.say_until("play again", "ready")
        assert table.scores == {}


def test_commands_are_obeyed_but_not_in_talk_or_in_our_own_voice(table, spoons):
    table.begin(PLAYERS[:3], cards="screen", folder=spoons).race(None, "Ben snake")
    table.hear_out()
    table.room.speaker.say("Undo. Ana was first.")
    table.hear_out()
    table.say("well done, Ana")
    assert (table.view["phase"], table.scores) == ("ready", {"Ben": 1})
    assert table.view["times_let_pass"] == 1
    table.say("what's the score?")
    assert table.view["times_scores_read"] == 1
    table.hear_out()
    table.say("no, Ana was first")
    assert (table.scores, table.said[-1]) == (
        {"Ana": 1},
        "Changed: Ana with snake. Ana against Cy.",
    )
    table.hear_out()
    table.say("take that back")
    assert table.scores == {"Ben": 1}
    table.hear_out()
    table.say("redo")
    assert table.scores == {"Ana": 1}


def test_an_argument_is_put_to_the_table_and_settled_by_a_yes(table, spoons):
    table.begin(PLAYERS[:3], cards="screen", folder=spoons).race(None, "Ben snake")
    for answer, scores in (("no", {"Ben": 1}), ("yes", {"Ana": 1})):
        table.hear_out()
        table.say("I said it first!")
        table.hear_out()
        assert (table.said[-1], table.scores) == ("Shall I give it to the other racer?", {"Ben": 1})
        table.say(answer)
        assert table.scores == scores
        table.room.wait(2)


def test_with_no_voices_it_asks_and_talk_during_the_question_is_no_part_of_the_race(table):
    table.begin(PLAYERS[:3], by_key=True).flip("spoon")
    table.blurt("Ana", "summer")
    table.hear_out()
    assert (table.view["phase"], table.said[-1]) == ("asking", "Who was first: Ana or Ben?")
    table.say("seriously")
    table.say_until("neither of them", "race")
    table.blurt("Ben", "sister")
    table.hear_out()
    table.say_until("it was Ben", "ready")
    assert table.ruling == ("won", "Ben", "sister")


def test_a_question_that_nobody_answers_ends_in_a_new_card_for_the_same_pair(table):
    table.begin(PLAYERS[:3], by_key=True).flip("spoon")
    table.blurt("Ana", "summer")
    table.until("ready")
    assert (table.ruling, table.view["racers"]) == (("tie", None, ""), ["Ana", "Ben"])
    assert table.said[-2:] == ["Who was first: Ana or Ben?"] * 2


def test_a_new_card_is_offered_after_a_while_and_can_be_had_by_voice(table):
    table.begin(PLAYERS[:3]).flip("tiger")
    table.room.until(lambda: table.view["offers_new_card"])
    table.hear_out()
    assert table.said[-2:] == ["Tiger starts with T.", lines.NEW_CARD]
    table.say_until("can we skip this one?", "ready")
    assert table.ruling == ("nobody", None, "")


def test_a_protest_in_a_race_is_not_buzzed(table):
    table.begin(PLAYERS[:3]).flip("duck")
    table.blurt("Ben", "that's not, a duck!")
    assert (table.fouls, Tone.BUZZ in table.room.speaker.tones) == ([], False)


def test_the_host_answers_and_changes_its_voice_when_asked(table):
    table.begin(PLAYERS[:3]).race("spoon", "Ana fork", "Ben snake")
    for question, answer in {
        "whose turn is it?": "Ana against Cy.",
        "why didn't that count?": "I heard fork from Ana. That's the wrong letter.",
        "slower please": "Is this better?",
    }.items():
        table.hear_out()
        table.say(question)
        assert table.said[-1] == answer
    assert table.room.speaker.manner.pace < 1


def test_the_rule_is_told_on_the_first_evening_only():
    for phase in ("lesson", "voices"):
        with heard_table() as table:
            table.room.act("new_sitting")
            assert table.begin(PLAYERS[:2]).view["phase"] == phase
            table.until("voices")


def test_the_timer_waits_out_a_break(table, spoons):
    table.begin(PLAYERS[:3], cards="screen", folder=spoons).prefer(changes={"deal_after_s": 2})
    table.race(None, "Ben snake")
    table.until("race")
    table.type("Cy sun")
    table.hear_out()
    table.say("does anybody want some more tea before the kettle goes cold, or shall I sit down")
    table.room.wait(8)
    assert (table.view["phase"], table.view["is_dealing_soon"]) == ("ready", False)


def test_what_a_race_teaches_follows_its_point_and_outlasts_a_restart(party_home):
    def taught(table):
        table.room.wait(0.5)
        return [x.player for race in table.evening.room.journal.lessons().values() for x in race]

    keep_voices(party_home, *PLAYERS[:3])
    with heard_table() as table:
        table.begin(PLAYERS[:3]).flip("spoon")
        table.blurt("Ben", "summer")
        assert taught(table) == ["Ben"]
    with heard_table() as table:
        table.room.act("resume")
        assert taught(table) == ["Ben"]
        table.change_winner(player="Ana")
        assert taught(table) == ["Ana"]
        table.undo()
        assert taught(table) == ["Ben"]
        table.undo()
        assert taught(table) == []


def reach_the_warm_up(table):
    table.redo_voice(player="Ben")


def reach_a_hidden_name(table):
    table.race("spoon", "Ana fork", "Ben sun")
    table.name_card(name="tiger")


def reach_the_countdown(table):
    table.prefer(changes={"countdown": 3, "cards": "screen"})
    table.deal()


def reach_a_race(table):
    table.prefer(changes={"cards": "screen"})
    table.race(None, "Ana Sydney")


def reach_the_naming(table):
    table.prefer(changes={"cards": "box"})
    table.race(None, "Ana Sydney", "Ben rain")


def reach_a_question(table):
    table.prefer(changes={"by_key": True})
    table.flip("spoon")
    table.blurt("Ana", "summer")


def reach_the_tie_break(table):
    table.race("spoon", "Ana sun")
    table.race("spoon", "Ben sea")


WAYS = {
    "voices": reach_the_warm_up,
    "ready": reach_a_hidden_name,
    "countdown": reach_the_countdown,
    "race": reach_a_race,
    "naming": reach_the_naming,
    "asking": reach_a_question,
    "over": reach_the_tie_break,
}


def shown(table):
    """Less what belongs to one run: a race's sound, and the microphone's state."""
    view = table.view
    last = view["last"] and {**view["last"], "has_audio": None}
    players = [(each["name"], each["points"]) for each in view["players"]]
    return {
        **view,
        "last": last,
        "players": players,
        "table": None,
        "hearing": None,
    }


@pytest.mark.parametrize("phase", WAYS)
def test_every_phase_comes_back_as_it_was(phase, party_home):
    keep_voices(party_home, "Ana", "Ben")
    with heard_table() as table:
        WAYS[phase](table.begin(["Ana", "Ben"], rounds=2))
        before = shown(table)
        assert before["phase"] == phase
        table.room.act("home")
        table.room.act("blabel.start", players=PLAYERS)
        table.room.act("resume", game="blurble")
        assert shown(table) == before
    with heard_table() as table:
        table.room.act("resume", game="blurble")
        assert shown(table) == before


def test_a_question_outlasts_the_microphone_and_a_race_does_not(table):
    table.begin(PLAYERS[:3], by_key=True).flip("spoon")
    table.blurt("Ana", "summer")
    table.room.air.become(Condition(problem="It was unplugged."))
    table.room.wait(20)
    table.answer(choice=0)
    table.room.air.become(Condition("Another"))
    table.flip("spoon")
    table.room.air.become(Condition(problem="It was unplugged."))
    assert (table.view["phase"], table.scores) == ("ready", {"Ana": 1})
    assert "That race is void" in table.notices


@pytest.mark.parametrize("late_word", ["stop", "surface", "sandwich"])
def test_a_card_that_is_named_on_the_heels_of_a_late_shout_is_heard_at_once(table, late_word):
    room, late = table.room, spoken(late_word, "Ana")
    table.begin(PLAYERS[:3]).until("ready")
    table.prefer(changes={"cards": "box"})
    table.flip(None)
    room.say(spoken("summer", "Ben"), after_s=0.3, wait=False)
    table.until("naming")
    room.say(mix((0.25, late), (0.3 + len(late) / RATE_HZ, said("It was a snake.") / 2)))
    room.until_quiet()
    assert room.speaker.said[-1].startswith("Ben gets the snake with summer.")


def test_the_host_keeps_out_of_a_chat_until_it_is_asked_about_the_game(table):
    table.begin(PLAYERS[:3]).until("ready")
    table.room.until_quiet()
    said_before = list(table.room.speaker.said)
    for _ in range(6):
        table.say("And then we all went down to the shops to look for some more of that cheese.")
    table.room.wait(1)
    table.say("What happened?")
    assert table.room.speaker.said == said_before
    table.say("Whose turn is it?")
    assert "Ana" in table.room.speaker.said[len(said_before)]
