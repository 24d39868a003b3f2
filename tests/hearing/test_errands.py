"""Work that is begun early, on real threads and a real graph."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event, current_thread

import numpy as np
import pytest

from assistant.hearing.errands import Errand
from assistant.hearing.network import Follower
from assistant.hearing.spectrum import BANDS

LONG_S = 30


@pytest.fixture
def cores():
    with ThreadPoolExecutor(1, "second") as second, ThreadPoolExecutor(1, "third") as third:
        yield second, third


def run_a_graph():
    return Follower().feed(np.zeros((8, BANDS), np.float32))


def test_with_no_hurry_nothing_is_done_that_is_not_asked_for(cores):
    done = []
    errand = Errand(lambda: Errand(lambda: done.append("part"), cores[1]), None)
    part = errand.result()
    cores[1].submit(done.append, "later work").result()
    part.result()
    assert done == ["later work", "part"]


def test_a_busy_core_is_not_waited_for(cores):
    is_free = Event()
    cores[0].submit(is_free.wait, LONG_S)
    assert Errand(current_thread, cores[0]).result() is current_thread()
    is_free.set()


def test_calling_off_stops_the_networks_of_an_errand_and_its_parts_and_no_others(cores, capfd):
    is_begun, is_called_off, ran = Event(), Event(), []

    def part():
        is_begun.set()
        is_called_off.wait(LONG_S)
        ran.append(run_a_graph())

    def whole():
        Errand(part, cores[1])
        is_called_off.wait(LONG_S)
        ran.append(run_a_graph())

    errand = Errand(whole, cores[0])
    assert is_begun.wait(LONG_S)
    errand.call_off()
    is_called_off.set()
    assert all(core.submit(run_a_graph).result() for core in cores)
    assert ran == []
    assert capfd.readouterr().err == ""
