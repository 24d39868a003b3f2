import json

from assistant.audio.files import write_audio
from scripts.simulation.voices import hiss, mix, said
from tests.support.party import run_party


def recordings(folder, *texts):
    paths = [folder / f"{number}.wav" for number in range(len(texts))]
    for path, text in zip(paths, texts, strict=True):
        write_audio(path, mix((0.5, said(text))) if text else hiss(1))
    return [str(path) for path in paths]


def test_each_file_gets_a_line_of_json_in_order(tmp_path):
    files = recordings(tmp_path, "No, Ben was first", "Well done, Ben", "", "Okay, ready")
    result = run_party("listen", *files, "--players", "Ana, Ben", "--json")
    meant = [["point:Ben"], [], [], ["ready"]]
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        {"file": file, "commands": commands} for file, commands in zip(files, meant, strict=True)
    ]


def test_an_answer_is_shown_with_what_was_heard_even_if_the_file_has_no_margins(tmp_path):
    write_audio(path := tmp_path / "tight.wav", said("Nobody"))
    result = run_party("listen", str(path), "--players", "Ana,Ben", "--asked", "who")
    assert "nobody  “nobody”" in result.stdout


def test_a_missing_file_and_a_doubled_name_are_refused(tmp_path):
    missing = run_party("listen", str(tmp_path / "none.wav"), "--players", "Ana,Ben")
    doubled = run_party("listen", str(tmp_path / "none.wav"), "--players", "Ana,ana")
    assert (missing.returncode, doubled.returncode) == (1, 1)
    assert "none.wav does not exist" in missing.stderr
    assert "Two players are called Ana" in doubled.stderr
