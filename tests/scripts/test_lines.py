"""What the adapter for phrases is taught to expect."""

import re

import numpy as np
import pytest

from assistant.hosts.phrasebooks import questions_of
from scripts.benchmarks.talking.moments import measured_wordings, script_of
from scripts.training.lines import Writer


@pytest.fixture(scope="module")
def writer():
    return Writer(np.random.default_rng(0))


def test_every_line_is_filled_in_and_is_for_a_moment_that_its_game_has(writer):
    for line in (writer.line() for _ in range(1500)):
        game, _, asked = line.moment.partition(" ")
        assert re.fullmatch(r"(?:[A-Z]?[a-z]|[ ',.?])+", line.text)
        assert not asked or asked in questions_of(game)


def test_no_name_that_is_measured_is_taught(writer):
    assert set(writer.names).isdisjoint(script_of("measure")["players"])


def test_a_measured_wording_is_known_however_it_is_trimmed(writer):
    phrases = [x for x in measured_wordings() if x.count(" ") > 1 and "OTHER" not in x]
    assert len(phrases) > 100
    for phrase in (x.replace("NAME", writer.names[0]) for x in phrases):
        assert writer.measured.holds(phrase)
        assert writer.measured.holds(f"Okay, {phrase.rstrip('.!?')}, please.")
    assert not writer.measured.holds("the kettle is on")


@pytest.mark.parametrize("word", ["ready", "wait", "pause", "skip", "undo", "next turn"])
def test_the_words_that_people_are_told_to_say_are_taught(writer, word):
    assert any(writer.line().text == f"{word}." for _ in range(5000))


def test_arguments_are_taught_between_other_people_than_they_were_written_for(writer):
    said = [x.text for x in (writer.line() for _ in range(1500)) if x.kind == "ARGUMENT"]
    words = {word for text in said for word in re.findall("[A-Za-z]+", text)}
    assert len(said) > 100
    assert words.isdisjoint({"ana", "ben", "Ana", "Ben"})
    assert words.intersection(writer.names)
