"""`party` with no command."""

import json

from websockets.sync.client import connect

from tests.support.party import RunningParty, refusal, run_party
from tests.support.waiting import PATIENCE_S


def test_the_page_s_game_uses_the_engine_and_model_that_were_named(virtual_audio, tmp_path):
    nowhere = {"PARTY_MODELS": str(tmp_path), "HF_HUB_OFFLINE": "1"}
    options = ("--no-browser", "--port", 0, "--engine", "whisper", "--model", "tiny")
    with RunningParty(*options, env=nowhere) as party:
        address = party.expect(r"http://(\S+)/")[1]
        with connect(f"ws://{address}/socket", origin=f"http://{address}", proxy=None) as page:
            start = {"do": "blurble.start", "players": ["Ana", "Ben"]}
            page.send(json.dumps({"id": 1, "action": start}))
            views = (page.recv(PATIENCE_S) for _ in range(60))
            assert "(whisper tiny)" in next(view for view in views if "Cannot fetch" in view)


def test_an_unknown_model_is_refused_before_the_page_opens():
    assert "tiny" in refusal(run_party("--no-browser", "--model", "huge"))


def test_a_model_named_before_a_command_is_not_passed_over():
    assert "after `demo`" in refusal(run_party("--model", "tiny", "demo"))
