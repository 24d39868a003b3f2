"""A secret leaves the host only as the answer to the lookout's look."""

import json
import re
from dataclasses import replace
from random import Random

import pytest

from assistant.blabel.catastrophes import Catastrophe
from assistant.blabel.events import CallStyle, Mode, Secret
from assistant.blabel.phases import Phase
from assistant.blabel.setup import set_up
from assistant.errors import PartyError
from tests.support.blabel import NAMES, hosted, random_event, resumed
from tests.support.waiting import wait_until


@pytest.mark.parametrize("style", [CallStyle.SCREEN, CallStyle.LAPTOP])
def test_the_screen_is_the_same_whatever_was_drawn(style):
    started = set_up(NAMES[:4], Random(1), mode=Mode.ADVANCED, is_tracked=True, call_style=style)

    def screens(table, secret):
        def settled():
            wait_until(lambda: table.now.get("sound") != "playing")
            return table.evening.view(), table.evening.view("Ana")

        table.start(replace(started, secrets=(secret,) * 4))
        table.play_to(Phase.SPOTTING)
        yield settled()
        table.act("call", word=secret.words[0])
        yield settled()
        table.act("reveal")
        table.undo()
        yield settled()
        table.undo()
        yield settled()

    with hosted() as table:
        fire = list(screens(table, Secret(Catastrophe.FIRE, ("kitak", "kerp", "shu", "ugt"))))
        flood = list(screens(table, Secret(Catastrophe.FLOOD, ("blulo", "huho", "gluma", "hufa"))))
    assert fire == flood


def test_no_word_is_ever_written_on_the_shared_screen():
    with hosted(is_tracked=True) as table:
        shown = []
        table.evening.watch(lambda: shown.append(json.dumps(table.evening.view())))
        table.play_to(Phase.OVER)
        words = {word for secret in table.game.secrets for word in secret.words}
    assert len(shown) > 20
    assert words.isdisjoint(re.findall("[a-z]+", "".join(shown).lower()))


def test_undo_and_a_restart_draw_nothing_again():
    random = Random(1)

    def looks(table):
        while not table.game.is_over:
            if table.game.phase is Phase.SPOTTING:
                yield table.act("look")
            table.play(random_event(table.game, random))

    with hosted(is_tracked=True) as table:
        first = list(looks(table))
        while table.evening.view()["can_undo"]:
            table.undo()
    with resumed() as table:
        assert list(looks(table)) == first
    assert len(first) == 4


@pytest.mark.parametrize("phase", [Phase.BUILDING, Phase.GUESSING, Phase.DAMAGE, Phase.OVER])
def test_there_is_no_look_but_before_the_call(phase):
    with hosted() as table:
        table.play_to(phase)
        with pytest.raises(PartyError, match=r"Not now|over"):
            table.act("look")


def test_nobody_looks_when_the_laptop_is_lookout():
    with hosted(call_style=CallStyle.LAPTOP) as table:
        table.play_to(Phase.SPOTTING)
        with pytest.raises(PartyError, match="nobody may look"):
            table.act("look")


def test_a_word_whose_sound_failed_may_be_read_out_after_a_restart_too():
    with hosted() as table:
        table.play_to(Phase.GUESSING)
        wait_until(lambda: table.now.get("sound") == "failed")
    with resumed() as table:
        assert table.act("read_word") == table.game.call.word
        table.act("reveal")
        table.undo()
        with pytest.raises(PartyError, match="only once"):
            table.act("read_word")
