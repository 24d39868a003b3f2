import json
import random
import re
import shutil

import pytest

from assistant.audio.files import write_audio
from assistant.recorded.demo import DEMO_FOLDER
from assistant.store import fetch, find_model, intent_model, natural_voice
from scripts.simulation.voices import mix, said
from tests.support.model_server import ModelServer
from tests.support.party import refusal, run_party


def test_the_default_model_is_made_ready_and_listed():
    result = run_party("models")
    assert result.returncode == 0, result.stderr
    assert "Ready: whisper base with small.en." in result.stdout
    assert re.search(r"base \(default\) +291 MB +yes", result.stdout)
    assert re.search(r"small.en \(second opinion\) +968 MB +yes", result.stdout)


@pytest.fixture
def only_base(tmp_path):
    """The settings of a laptop that has no second opinion, and a hub that has nothing."""
    base = fetch(find_model("whisper", "base"))
    for folder in (base, fetch(intent_model())):
        (tmp_path / folder.name).symlink_to(folder)
    (tmp_path / "prepared").symlink_to(base.parent / "prepared")
    with ModelServer({}) as hub:
        yield {"PARTY_MODELS": str(tmp_path), "HF_ENDPOINT": hub.url}, hub.requests


def test_a_laptop_with_only_base_plays_says_what_it_lacks_and_asks_for_it_once(only_base):
    places, requests = only_base
    for _ in range(2):
        result = run_party("referee", DEMO_FOLDER / "races.jsonl", "--json", env=places)
        assert json.loads(result.stdout.splitlines()[0])["winner"] == "Ben", result.stderr
        assert "While online, run: party models" in result.stderr
        assert len(requests) == 1
    result = run_party("models", env=places)
    assert (result.returncode, len(requests)) == (1, 2)
    assert "small.en" in result.stderr


def test_a_damaged_second_opinion_is_told_of_and_asked_for_once(only_base, tmp_path):
    places, requests = only_base
    (home := tmp_path / "whisper-small.en").mkdir()
    for file in find_model("whisper", "small.en").files:
        with (home / file.name).open("wb") as zeros:
            zeros.truncate(file.size_bytes)
    for _ in range(2):
        result = run_party("referee", DEMO_FOLDER / "races.jsonl", "--json", env=places)
        assert json.loads(result.stdout.splitlines()[0])["winner"] == "Ben", result.stderr
        assert "While online, run: party models" in result.stderr
        assert len(requests) == 1


def test_with_no_intent_model_the_wordings_are_still_understood(only_base, tmp_path):
    places, requests = only_base
    (tmp_path / fetch(intent_model()).name).unlink()
    write_audio(path := tmp_path / "said.wav", mix((0.5, said("What's the score?"))))
    for _ in range(2):
        arguments = path, "--players", "Ana,Ben", "--model", "base", "--json"
        result = run_party("listen", *arguments, env=places)
        assert json.loads(result.stdout)["commands"] == ["score"], result.stderr
        assert "Commands are understood better after a download of 91 MB" in result.stderr
        assert len(requests) == 1


def test_the_doctor_fetches_no_second_opinion_but_says_that_it_is_missing(only_base):
    places, requests = only_base
    report = " ".join(run_party("doctor", env=places).stdout.split())
    assert "ok Model whisper base Words are heard better" in report
    assert requests == []


def test_a_voice_is_chosen_and_fetched(tmp_path):
    files = {path.name: path.read_bytes() for path in fetch(natural_voice()).iterdir()}
    with ModelServer(files) as mirror:
        places = {"PARTY_MODELS": str(tmp_path), "HF_ENDPOINT": mirror.url, "PARTY_VOICE": ""}
        result = run_party("models", "--voice", "natural", env=places)
    assert "Ready: the natural voice." in result.stdout, result.stderr
    assert re.findall(r"(\w+) MB +yes", result.stdout) == ["64"]
    assert (tmp_path / "voice.txt").read_text() == "natural\n"
    shutil.rmtree(tmp_path)


def test_an_unknown_voice_is_one_line():
    assert "Choose natural or system" in refusal(run_party("models", "--voice", "robot"))


def test_a_list_fetches_nothing(tmp_path):
    result = run_party("models", "--list", env={"PARTY_MODELS": str(tmp_path)})
    assert len(re.findall(r"MB +no", result.stdout)) == 8
    assert list(tmp_path.iterdir()) == []


def test_a_download_says_its_size_and_why_it_failed(tmp_path):
    with ModelServer({}) as mirror:
        places = {"PARTY_MODELS": str(tmp_path), "HF_ENDPOINT": mirror.url}
        result = run_party("models", "tiny", env=places)
    assert result.returncode == 1
    size, reason = result.stderr.splitlines()
    assert "152 MB" in size
    assert "answered 404" in reason


def test_a_broken_folder_is_one_line(tmp_path):
    assert "has no model.safetensors" in refusal(run_party("models", tmp_path))


@pytest.mark.parametrize("damage", [random.Random(0).randbytes(4096), bytes(9 << 20)], ids=len)
def test_a_folder_whose_weights_are_nonsense_is_one_line(tmp_path, damage):
    shutil.copytree(fetch(find_model("whisper", "base")), tmp_path / "own")
    with (tmp_path / "own" / "model.safetensors").open("r+b") as weights:
        weights.seek(200_000_000)
        weights.write(damage)
    assert "is damaged, in" in refusal(run_party("models", tmp_path / "own"))
    shutil.rmtree(tmp_path / "own")
