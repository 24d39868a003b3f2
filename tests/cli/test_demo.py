import re

from assistant.recorded.demo import DEMO_FOLDER
from tests.support.party import refusal, run_party


def test_the_demo_is_ruled_as_it_was_played(tmp_path):
    result = run_party("demo", cwd=tmp_path)
    assert result.returncode == 0, result.stderr
    assert "synthetic" in result.stdout
    ruled = re.findall(r"^  (\w+)(?:, with (\w+) \(| has it)", result.stdout, re.MULTILINE)
    assert [winner for winner, _ in ruled] == ["Ben", "Ana", "Cy", "Ana", "Cy", "Cy"]
    # One unclear word may be left unsaid, but none may be wrong.
    words = ["spider", "table", "castle", "summer", "river", "winter"]
    misses = [said for (_, said), word in zip(ruled, words, strict=True) if said != word]
    assert misses in ([], [""])
    for explained in ("twenty (a number)", "spider (already used)", "rocket (not in this race)"):
        assert explained in result.stdout
    assert "No legal word." in result.stdout
    assert "Ana 2, Ben 1, Cy 3\n\nCy wins." in result.stdout


def test_a_broken_model_is_one_line(tmp_path):
    assert "not a Vosk model" in refusal(run_party("demo", "--engine", "vosk", "--model", tmp_path))


def test_the_recordings_stay_small():
    assert sum(path.stat().st_size for path in DEMO_FOLDER.iterdir()) < 400_000
