"""From transcripts to commands. No sound is involved."""

from dataclasses import replace
from functools import cache

import pytest

from assistant.blabel.commands import SiteQuestion
from assistant.blurble.commands import RaceQuestion
from assistant.commands import Asked
from assistant.hearing.engines.engine import Transcript
from assistant.hosts.phrasebooks import context_of
from assistant.listening.meaning.fits import Setting
from assistant.listening.meaning.grammar import Cues, Sentence
from assistant.listening.meaning.phrases import Cut
from assistant.listening.meaning.reading import Reader
from scripts.benchmarks.talking.moments import HALVES, MOMENTS, context_at, script_of

BETWEEN = context_of("blurble", ("Ana", "Ben", "Cy", "Dee"))
AFTER_BACK = replace(BETWEEN, letter="b", words=("back",))
BLABEL = context_of("blabel", BETWEEN.players)


@cache
def reader_of(context):
    return Reader(context, {})


def meaning(text, context=BETWEEN, *, asked=None, chance=0.8, cut=Cut.WHOLE, learnt=None):
    context = replace(context, asked=asked)
    reader = Reader(context, learnt) if learnt else reader_of(context)
    reading = reader.read([Transcript(text, chance)], Setting(cut))
    return reading and (reading.question or str(reading.command))


@pytest.mark.parametrize("context", [BETWEEN, BLABEL])
def test_every_cue_can_be_matched_as_it_is_written(context):
    cues = {x for each in context.phrasebook.wordings for term in each.terms for x in term.words}
    known = Cues(frozenset(cues), {}, {})
    for cue in filter(str.islower, cues):
        assert cue in {alike.cue for alike in known.likenesses(Sentence.of(cue).words, 0)}


@pytest.mark.parametrize("text", ["but we won", "then it was quicker", "but that was first"])
def test_the_word_that_opens_a_clause_is_not_taken_for_a_name(text):
    assert meaning(text, chance=1) is None
    assert meaning(text, chance=0.3) is None


@pytest.mark.parametrize("text", ["that was bad", "it was done", "that was when"])
def test_a_common_word_that_the_engine_is_sure_of_is_no_name(text):
    assert meaning(text, chance=0.95) is None
    assert meaning("that was benn", chance=0.95) == "point:Ben"


def test_mum_and_dad_are_players_only_if_they_gave_those_names():
    assert [meaning(text, chance=1) for text in ("mum won", "dad won that")] == [None, None]
    assert meaning("dad was first", context_of("blurble", ("Dad", "Dan"))) == "point:Dad"


@pytest.mark.parametrize("text", ["ben got it wrong", "ben had it all wrong", "ben said it wrong"])
def test_to_get_it_wrong_is_not_to_get_it(text):
    assert meaning(text, chance=1) is None
    assert meaning("wrong, ben got it") == "point:Ben"


@pytest.mark.parametrize(
    "text", ["that was brilliant", "it was boring", "no, behave", "that was bad"]
)
def test_a_remark_that_only_has_the_letter_corrects_no_word(text):
    assert meaning(text, AFTER_BACK, chance=1) is None
    assert meaning("no, it was bag", AFTER_BACK) == "word:bag"


@pytest.mark.parametrize("text", ["who won that?", "who got the point?", "what did you hear?"])
def test_to_ask_what_was_ruled_is_to_ask_why(text):
    assert meaning(text) == "why"


@pytest.mark.parametrize(
    ("clear", "faint", "meant"),
    [("same again", "say it again", "again"), ("hold your horses", "undo that point", "pause")],
)
def test_a_firm_wording_that_was_barely_heard_is_no_rival_to_a_clear_one(clear, faint, meant):
    reading = reader_of(BETWEEN).read([Transcript(clear, 0.9), Transcript(faint, 0.03)])
    assert (reading.command, reading.question) == (meant, "")


def least_chance(is_taken):
    """The least, of some, at which it holds."""
    return next((0.9**n for n in range(80, 0, -1) if is_taken(0.9**n)), 1)


def least_for(text, meant):
    return least_chance(lambda chance: meaning(text, chance=chance) == meant)


def cases(**texts):
    pairs = [(text, name) for name, listed in texts.items() for text in listed.split("/")]
    return pytest.mark.parametrize(("text", "command"), pairs)


@cases(
    ready="ready/okay, ready/we're ready/ready ready/let's go/carry on/next one please/reddy",
    pause="wait/not ready/i'm not ready yet/hang on a second/can we pause the game/paws",
    skip="skip/let's skip this one/can we have a different card",
    undo="undo/no, undo that/take that back/un do/put it back",
    redo="redo/no, redo that/re do",
    score="score/what's the score/who's winning",
    again="play again/let's play again/let's have another game",
    repeat="say that again/pardon?/i didn't hear that/what did you say",
    tie="that was a tie/it's a draw/they said it at the same time/that was a thai"
    "/can we call that a draw?",
    nobody="nobody won that/neither of them got it",
    allow="allow it/that counts/that's a real word",
    refuse="that doesn't count/don't allow it/that's not a word",
)
def test_commands_between_races(text, command):
    assert meaning(text) == command


@cases(
    ready="ready to roll/start the race/you can carry on/flip it over",
    pause="can you pause the game?/let's pause here/give us two minutes/nobody's ready",
    skip="switch the card/let's skip this round",
    undo="undo her last point/undo ben's point/reverse that decision/take that point off ben",
    score="can i get the score?/remind us of the score",
    tie="ana and ben tied/that round was a draw",
    allow="i'll allow it/my word counts/accept her answer/that wasn't a foul",
    refuse="his word doesn't count/we've had that word/that's not even a word",
)
def test_a_command_may_name_the_things_of_the_game(text, command):
    assert meaning(text) == command


@pytest.mark.parametrize("text", ["give me the card", "we had that one", "you got it"])
def test_a_pronoun_is_not_bent_into_a_name(text):
    assert meaning(text, context_of("blurble", ("Dee", "Lou", "Sue"))) is None


@pytest.mark.parametrize(
    ("text", "asked", "command"),
    [
        ("ben, of course", RaceQuestion.WHO, "point:Ben"),
        ("they both did", RaceQuestion.WHO, "tie"),
        ("yes, that's what i said", RaceQuestion.WORD, "yes"),
        ("no, she didn't say that", RaceQuestion.WORD, "no"),
    ],
)
def test_an_answer_may_be_a_whole_sentence(text, asked, command):
    assert meaning(text, AFTER_BACK, asked=asked) == command


@pytest.mark.parametrize(
    "text",
    [
        *("no, ben was first", "ben won that", "ben one that", "been was first", "no, ben"),
        *("i think ben definitely said it first", "give it to ben", "that's ben's point"),
        *("ben beat ana", "it was ben, not ana", "not ana, ben", "ben said it before ana"),
        *("ben was first, come on, that's not fair", "could you give ben the point, please?"),
    ],
)
def test_an_objection_names_the_winner(text):
    assert meaning(text) == "point:Ben"


@pytest.mark.parametrize(
    "text",
    [
        *("well done, ben", "ben", "ben, pass the crisps", "ben was first in the bath"),
        *(
            "was ben first",
            "ben nearly won",
            "ben would have won",
            "oh no, ben",
            "that was close",
        ),
        *("are you ready", "dinner is ready", "already", "steady", "don't skip it"),
        *(
            "i can't wait",
            "yes",
            "no",
            "okay",
            "that's a shame",
            "it was great",
            "i need a new tie",
            "it will carry on",
            "you would skip that",
            "i tell you what it's like",
            "tell you what it's like",
            "so quiet, so still",
            "pass me the card",
            "i'm new to the area",
        ),
    ],
)
def test_talk_changes_nothing(text):
    assert meaning(text) is None


@cases(
    redo="redo/put it back/bring that back/don't undo that/i didn't say undo/undo the undo",
    undo="undo/undo, undo/take that back",
    ready="ready",
)
@pytest.mark.parametrize("context", [BETWEEN, BLABEL])
def test_commands_after_an_undo(text, command, context):
    assert meaning(text, replace(context, can_redo=True)) == command


def test_a_command_counts_after_a_remark_unless_it_is_common_in_talk():
    assert meaning("oh, that was close. ready") == "ready"
    assert meaning("and so we had to, wait") is None


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_engine_is_shown_no_wording_that_the_benchmark_measures(moment):
    def bare(text):
        return f" {' '.join(Sentence.of(text.lower()).words)} "

    shown = bare(Reader(context_at(moment, ["Ana", "Ben"]), {}).expected.sample)
    said = [x for half in HALVES for texts in script_of(half)[moment].values() for x in texts]
    assert not any(bare(text.replace("NAME ", "")) in shown for text in said)


@pytest.mark.parametrize(("text", "asked"), [("undo", None), ("pen", RaceQuestion.WHO)])
def test_a_doubtful_command_is_sunk_by_phonemes_that_do_not_fit(text, asked):
    reader, meant = reader_of(replace(BETWEEN, asked=asked)), text.replace("pen", "ben")

    def least(misfit):
        return least_chance(
            lambda chance: reader.read(
                [Transcript(text, chance)], Setting(misfit_of={meant: misfit}.get)
            )
        )

    assert least(0) == least(None) < least(4) < 1


def test_words_that_the_engine_is_used_to_must_be_heard_more_clearly_than_new_ones():
    def least(surprise):
        setting = Setting(surprise_of=lambda _: surprise)
        return least_chance(lambda x: reader_of(BETWEEN).read([Transcript("hang on", x)], setting))

    assert least(24) < least(None) < least(10)


def test_a_command_amid_talk_or_that_carries_a_sentence_on_must_be_heard_more_clearly():
    def least(text, **how):
        reader, setting = reader_of(BETWEEN), Setting(**how)
        return least_chance(lambda chance: reader.read([Transcript(text, chance)], setting))

    assert least("keep going") < least("keep going", is_amid_talk=True)
    assert least("now keep going") < least("and keep going")


def heard_twice(first, second, context=BETWEEN, **how):
    """By the engine and by its larger model. With whether that one was asked."""
    asked = []

    def again():
        asked.append(True)
        return [Transcript(*second)]

    reading = reader_of(context).read([Transcript(*first)], Setting(transcribe_again=again, **how))
    return reading and (reading.question or str(reading.command)), bool(asked)


def test_a_larger_model_settles_a_command_that_is_in_doubt():
    faint = "hang on", 0.8 * least_for("hang on", "pause")
    assert heard_twice(faint, ("hang on", 0.6)) == ("pause", True)
    assert heard_twice(faint, ("hand on", 0.6)) == (None, True)


def test_a_larger_model_finds_a_command_in_what_was_said_apart_and_heard_badly():
    misheard, meant = ("neck swan", 0.3), ("next one", 0.9)
    assert heard_twice(misheard, meant) == ("ready", True)
    assert heard_twice(misheard, meant, is_amid_talk=True) == (None, False)


def test_in_a_race_no_time_is_spent_on_hearing_talk_twice():
    racing = replace(BETWEEN, is_racing=True)
    assert heard_twice(("neck swan", 0.3), ("next one", 0.9), racing) == (None, False)


def test_among_invented_words_a_lone_word_is_not_obeyed_while_it_is_in_doubt():
    def least(context):
        return least_chance(lambda chance: reader_of(context).read([Transcript("pause", chance)]))

    assert least(BETWEEN) < least(BLABEL) < 1


def test_an_invented_word_gets_no_second_chance_to_pass_for_a_command():
    assert heard_twice(("blorta", 0.3), ("next turn", 0.9), BLABEL) == (None, False)


def test_where_the_two_models_hear_different_rulings_the_table_is_asked():
    assert heard_twice(("ben was first", 0.2), ("ana was first", 0.9))[0] == "Was that Ana's point?"


def test_a_denial_that_only_the_larger_model_hears_stops_a_command():
    assert heard_twice(("skip it", 0.5), ("don't skip it", 0.8)) == (None, True)


def test_a_ruling_is_not_changed_if_a_larger_model_hears_the_opposite():
    refusal = "that shouldn't count", 0.5
    assert heard_twice(refusal, refusal) == ("refuse", True)
    assert heard_twice(refusal, ("that should count", 0.8))[0] != "refuse"


@pytest.mark.parametrize(
    ("asked", "kind"), [(RaceQuestion.WORD, "word"), (RaceQuestion.CARD, "card")]
)
def test_the_larger_model_has_a_say_in_which_word_it_was(asked, kind):
    def word_if(*again):
        setting = Setting(transcribe_again=lambda: [Transcript(*again)])
        reader = reader_of(replace(AFTER_BACK, asked=asked))
        return str(reader.read([Transcript("bottle", 0.2)], setting).command)

    assert word_if("beetle", 0.7) == f"{kind}:beetle"
    assert word_if("beetle", 0.1) == f"{kind}:bottle"


def test_the_larger_model_is_spared_talk_and_a_clear_command_that_costs_little():
    other = "something else", 0.9
    assert heard_twice(("pass the crisps", 0.9), other) == (None, False)
    assert heard_twice(("next one", 0.9), other) == ("ready", False)
    assert heard_twice(("next one", 0.9), other, is_amid_talk=True)[1]


def test_a_costly_command_is_only_asked_about_if_other_words_are_likelier():
    def read(*others):
        chance = least_for("it did not count", "refuse") * 1.2
        return reader_of(BETWEEN).read([*others, Transcript("it did not count", chance)])

    assert read(Transcript("it will not come", 0.6)).question
    assert not read().question


def test_an_unlikely_transcript_needs_a_long_wording():
    assert least_for("ben said it first", "point:Ben") < least_for("next", "ready") / 2


@cases(
    **{"point:Ben": "ben/it was ben/ben, i think/um, ben/no, ben/then"},
    **{"point:Ana": "anna/onna"},
    nobody="nobody/neither/no one",
    tie="tie/both of them",
    yes="yes/yeah",
    no="no",
)
def test_answers_to_who(text, command):
    assert meaning(text, asked=RaceQuestion.WHO) == command


@pytest.mark.parametrize("text", ["i don't know", "don't know", "i know", "no idea", "not sure"])
@pytest.mark.parametrize("asked", [RaceQuestion.WHO, Asked.WHETHER])
def test_not_knowing_is_no_answer(text, asked):
    assert meaning(text, asked=asked) is None


def test_a_bare_name_that_is_part_of_something_else_is_no_answer():
    reader = Reader(replace(BETWEEN, asked=RaceQuestion.WHO), {})
    assert reader.read([Transcript("ben", 0.9)], Setting(Cut.TAIL, stands_out=False)) is None
    assert meaning("well done, ben", asked=RaceQuestion.WHO) is None


def test_a_word_that_the_engine_is_sure_of_is_not_mended():
    assert meaning("store", chance=0.95) is None
    assert least_for("what's the score", "score") < least_for("what is the store", "score")


def test_a_small_word_is_not_mended_into_a_cue():
    assert meaning("then we all", chance=0.3) is None
    assert meaning("what was the rush", chance=0.3) is None
    assert meaning("what does she want", chance=0.3) is None


def test_a_stretch_of_talk_that_breaks_off_is_no_command():
    heard = [Transcript("it was a tie to", 0.3), Transcript("it was a tie", 0.2)]
    assert not Reader(BETWEEN, {}).read(heard, Setting(Cut.RAISED))
    assert Reader(BETWEEN, {}).read(heard[1:], Setting(Cut.RAISED))


def test_two_names_that_sound_alike_are_not_guessed_between():
    table = context_of("blurble", ("Jon", "John", "Cy"))
    assert meaning("john", table, asked=RaceQuestion.WHO) is None
    assert meaning("sigh", table, asked=RaceQuestion.WHO) == "point:Cy"


@cases(
    yes="yes/yes it was/that's right/yep/yeah, he did",
    no="no/nope/no it wasn't/no, it wasn't/no, that isn't/no, she didn't",
    undo="undo",
    **{"word:back": "back/yes, back", "word:battle": "battle/no, battle/i said battle"},
)
def test_answers_to_a_word(text, command):
    assert meaning(text, AFTER_BACK, asked=RaceQuestion.WORD) == command


def test_the_word_in_question_is_itself_even_if_it_is_a_command():
    context = replace(BETWEEN, letter="s", words=("skip",))
    assert meaning("skip", context, asked=RaceQuestion.WORD) == "word:skip"


def test_a_misheard_word_is_put_right_only_by_one_like_it():
    assert meaning("battle", AFTER_BACK) == "word:battle"
    assert meaning("no, it was balloon", AFTER_BACK) == "word:balloon"
    assert meaning("brilliant", AFTER_BACK) is None
    assert meaning("pack", AFTER_BACK) is None


def test_a_word_may_have_the_letter_of_either_name_of_a_picture():
    context = replace(BETWEEN, letter="rb")
    assert meaning("i said battle", context) == "word:battle"
    assert meaning("i said cattle", context) is None


def test_a_card_is_named_as_people_name_it():
    assert meaning("it was a tiger") == "card:tiger"
    assert meaning("tiger") is None
    assert meaning("the picture was a trebuchet") == "card:trebuchet"
    assert meaning("the card is on") is None
    for text in ("teddy bear", "it's a teddy bear", "that was a teddy bear, i think"):
        assert meaning(text, asked=RaceQuestion.CARD) == "card:teddy bear"


@pytest.mark.parametrize(
    ("player", "written"),
    [
        *(("José", "hosay"), ("Дима", "dee ma"), ("Xiu", "shoe"), ("Niamh", "neeve")),
        *(("Jürgen", "yurgen"), ("Ben Okafor", "ben"), ("민준", "min june"), ("Łukasz", "lucas")),
    ],
)
def test_a_name_is_known_by_its_sound_in_any_language(player, written):
    table = context_of("blurble", ("Margaret", player))
    assert meaning(f"{written} was first", table) == f"point:{player}"


def test_a_name_with_no_letters_is_known_once_it_is_learnt():
    table = context_of("blurble", ("Ana", "???"))
    assert meaning("mystery", table, asked=RaceQuestion.WHO) is None
    assert (
        meaning("mystery", table, asked=RaceQuestion.WHO, learnt={"???": ("mystery",)})
        == "point:???"
    )


@cases(
    **{
        "next-turn": "next turn/okay, on to the next turn",
        "which-turn": "which turn is it/what turn are we on",
        "built:Ben:wood:door": "ben built a wooden door/ben made the door out of wood",
        "built:Dee:stone:arch:floor:2": "dee built a stone arch on the second floor",
        "built:Ana:gold:column:floor:top": "ana built a golden pillar on top",
        "missed:Ben": "ben missed/ben got it wrong",
        "votes:2": "two right/2 of them got it right/to write",
        "votes:0": "nobody was right",
        "votes:all": "everybody got it right",
        "catastrophe:flood": "it was the flood",
    },
    nobody="nobody did/no one built it",
    undo="undo",
    won="the tower is finished",
)
def test_blabel(text, command):
    assert meaning(text, BLABEL) == command


@pytest.mark.parametrize(
    ("text", "asked", "command"),
    [
        ("two", SiteQuestion.VOTES, "votes:2"),
        ("none", SiteQuestion.VOTES, "votes:0"),
        ("flood", SiteQuestion.CATASTROPHE, "catastrophe:flood"),
        ("ben", SiteQuestion.BUILT, "built:Ben::"),
        ("stairs", SiteQuestion.BUILT, "built:::stairs"),
        ("the ground floor", SiteQuestion.FLOOR, "floor:1"),
        ("wait", Asked.WHETHER, "pause"),
    ],
)
def test_in_blabel_a_bare_answer_counts_only_when_it_is_asked_for(text, asked, command):
    assert meaning(text, BLABEL, asked=asked) == command
    assert meaning(text, BLABEL) is None


def test_a_card_s_name_is_no_surer_than_its_words_were():
    def chance_of_name(chance):
        reader = reader_of(replace(BETWEEN, asked=RaceQuestion.CARD))
        return reader.read([Transcript("that's a ladder", chance)]).command.guesses[0].chance

    assert chance_of_name(0.1) < 0.2 < 0.9 < chance_of_name(0.9)


def test_one_costly_word_that_does_not_stand_out_from_the_talk_before_it_is_asked_about():
    def question(text, stands_out):
        setting = Setting(stands_out=stands_out)
        return reader_of(BETWEEN).read([Transcript(text, 0.9)], setting).question

    assert question("undo", False)
    assert [question("undo", True), question("undo that", False), question("ready", False)] == [
        ""
    ] * 3


@cases(
    ready="onto the next/one more card/whenever you're ready/you can start now",
    skip="nobody knows this one/new one please",
    undo="back up one",
    repeat="we missed that/again please",
    tie="call it even",
    allow="that one's okay",
    refuse="that's been used/that's not english/no such word",
    **{"point:Ben": "score one for ben/ben by a mile"},
)
def test_idioms_of_the_table(text, command):
    assert meaning(text) == command


@pytest.mark.parametrize("text", ["ben was second", "sorry ben", "sorry, ben", "thanks ben"])
def test_a_name_is_no_answer_if_it_is_the_losers(text):
    assert meaning(text, asked=RaceQuestion.WHO, chance=1) is None
    assert meaning("ben by a second", asked=RaceQuestion.WHO) == "point:Ben"
    assert meaning("sorry, it was ben", asked=RaceQuestion.WHO) == "point:Ben"


@pytest.mark.parametrize("text", ["i said tie", "the word was undo", "my word was pause"])
def test_a_word_with_the_cards_letter_is_no_command(text):
    word = text.split()[-1]
    assert meaning(text, replace(BETWEEN, letter=word[0])) == f"word:{word}"
    assert meaning("i said tie", AFTER_BACK) == "tie"


@pytest.mark.parametrize(
    "text",
    [
        *("my word was valid", "my word was fine", "her word is wrong", "that word's out"),
        *("his word was longer", "that picture's crooked", "the picture is blurry"),
        *("the card was rubbish", "that word was ridiculous"),
    ],
)
def test_what_is_said_about_a_word_or_a_card_does_not_replace_it(text):
    assert not (meaning(text, chance=1) or "").startswith(("word:", "card:"))


def test_a_description_with_the_cards_letter_may_be_the_word():
    assert meaning("my word was blurry", AFTER_BACK) == "word:blurry"


def test_a_hedged_command_is_asked_about_over_talk_but_not_as_a_scrap_of_it():
    def read(**how):
        heard = [Transcript("maybe ben won", 0.9)]
        return reader_of(BETWEEN).read(heard, Setting(Cut.RAISED, **how))

    assert read(is_over_talk=True).question == "Was that Ben's point?"
    assert read() is None


@pytest.mark.parametrize(
    ("burst", "chance", "of_one_voice", "of_two"),
    [
        ("it was never a tie", 0.9, True, True),
        ("it was never a tie", 0.2, True, False),
        ("she is wearing a tie", 0.9, True, False),
        ("she is wearing a tie", 0.2, False, False),
        ("a tie, please", 0.9, False, False),
    ],
)
def test_a_burst_must_be_clearer_to_unsay_what_was_over_talk(burst, chance, of_one_voice, of_two):
    reader, whole = reader_of(BETWEEN), [Transcript(burst, chance)]
    part = reader.read([Transcript("a tie", 0.9)])
    assert reader.gainsays(whole, part, is_over_talk=False) == of_one_voice
    assert reader.gainsays(whole, part, is_over_talk=True) == of_two


@pytest.mark.parametrize("text", ["that was a tie once", "ben won nothing", "undo that button"])
def test_over_talk_a_costly_command_with_a_word_after_it_is_not_obeyed(text):
    def read(words):
        setting = Setting(Cut.RAISED, is_over_talk=True)
        return reader_of(BETWEEN).read([Transcript(words, 0.95)], setting)

    assert not read(text.rpartition(" ")[0]).question
    assert (meaning := read(text)) is None or meaning.question
