"""Commands in words that no wording has, which the intent model finds."""

from dataclasses import replace

import pytest

from assistant.hearing.engines.engine import Transcript
from assistant.listening.meaning.fits import Setting
from assistant.listening.meaning.grammar import Sentence
from assistant.listening.meaning.intent_model import WordPieces, load_intent_model
from assistant.listening.meaning.intents import by_role
from assistant.listening.meaning.phrases import Cut
from assistant.listening.meaning.reading import Reader
from assistant.store import fetch, intent_model
from scripts.simulation.voices import mix, said
from tests.listening.meaning.test_interpreter import commands
from tests.listening.meaning.test_reading import BETWEEN, BLABEL, meaning, reader_of

HARMLESS = {
    "both of us are ready": "ready",
    "hit us with the next picture": "ready",
    "hang about, i need the loo": "pause",
    "read us everybody's totals": "score",
    "a bit more volume for gran": "louder",
    "you talk much too quickly for gran": "slower",
    "run the rules past us": "help",
}
COSTLY = {
    "scrub your last decision": "Shall I undo that?",
    "chuck this picture out": "Shall I skip this card?",
    "let's have a whole new match": "Shall we play again?",
    "call it honours even": "Was that a tie?",
}


@pytest.mark.parametrize("text", HARMLESS)
def test_one_that_costs_little_is_obeyed(text):
    assert meaning(text) == HARMLESS[text]


@pytest.mark.parametrize("text", COSTLY)
def test_a_costly_one_is_only_asked_about(text):
    assert meaning(text, chance=1) == COSTLY[text]


def test_they_are_the_models_doing(monkeypatch):
    monkeypatch.setattr("assistant.listening.meaning.intents.load_intent_model", lambda: None)
    reader = Reader(BETWEEN, {})
    assert [text for text in HARMLESS | COSTLY if reader.read([Transcript(text, 0.8)])] == []
    assert reader.challenge_in([Transcript("i said it first", 0.8)]).command == "wrong-racer"
    assert reader.read([Transcript("what's the score?", 0.8)]).command == "score"


@pytest.mark.parametrize(
    "text",
    [
        *("no, no rematch", "er, are we ready?", "would that be a tie?", "no tie"),
        *("it was a tie. scratch that", "have we got a new card?", "sorry, we have to go"),
        *("what a picture", "the pizza is nearly ready", "she talks much too quickly"),
    ],
)
def test_what_unsays_a_wording_unsays_a_paraphrase_too(text):
    assert meaning(text, chance=1) is None


def test_one_that_is_barely_heard_is_let_pass():
    assert meaning("both of us are ready", chance=0.02) is None


def test_amid_talk_it_must_name_something_of_the_game():
    def amid_talk(text):
        return reader_of(BETWEEN).read([Transcript(text, 0.9)], Setting(is_amid_talk=True))

    assert amid_talk("hang about, i need the loo") is None
    assert amid_talk("hit us with the next picture").command == "ready"
    assert meaning("hit us with the next picture", cut=Cut.TAIL) is None


def test_a_game_gets_only_its_own_commands():
    assert meaning("both of us are ready", BLABEL) == "ready"
    assert meaning("chuck this picture out", BLABEL) is None


@pytest.mark.parametrize("context", [BETWEEN, BLABEL])
def test_the_model_knows_every_intent_of_a_game(context):
    assert set(load_intent_model().chances("hello")).issuperset(context.phrasebook.intents)


def test_players_and_the_winning_word_are_told_to_the_model_by_their_parts():
    context = replace(BETWEEN, racers=("Raj", "Zoë"), winner="Zoë", words=("pear", "bear"))
    sentence = Sentence.of("raj, zoe's pear beat max's bear?")
    players = ["Raj", "Zoë", None, None, None, "Max"]
    assert by_role(sentence, players, context) == "ben , ana is snake beat cy is bear ?"


def test_words_are_split_as_the_published_tokenizer_splits_them():
    pieces = WordPieces(fetch(intent_model()))
    assert pieces.of("anothr , zorblax ?") == [
        *(101, 2019, 14573, 2099, 1010, 1062, 2953, 28522, 2595, 1029, 102)
    ]
    assert len(pieces.of("word " * 1000)) < 50


def test_one_is_heard_from_sound():
    assert commands(mix((0.5, said("Both of us are ready.")))) == ["ready"]


def test_a_remark_and_a_command_are_not_joined_into_one():
    remark = said("Well played.")
    sound = mix((0.5, remark), (0.9 + len(remark) / 16_000, said("Undo the last race.")))
    assert commands(sound) == ["undo"]
