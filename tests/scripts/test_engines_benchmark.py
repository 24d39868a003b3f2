import json
import shutil
from xml.etree import ElementTree

from assistant.recorded.demo import DEMO_FOLDER
from scripts.benchmarks import engines
from scripts.benchmarks.engine_chart import draw_chart
from tests.support.hearing import engine


def test_races_are_scored_against_the_truth_and_drawn(tmp_path, monkeypatch, capsys):
    """The demo's first two races. The truth gives the second to its loser, so one is wrong."""
    folder = shutil.copytree(DEMO_FOLDER, tmp_path / "races")
    truths = [
        {"id": 1, "kind": "solo", "winner": "Ben", "spellings": ["spider"], "end": 1.1},
        {"id": 2, "kind": "foul", "winner": "Cy", "spellings": ["table"], "end": 2.1},
    ]
    lines = (json.dumps({**truth, "shouts": []}) for truth in truths)
    (folder / "truth.jsonl").write_text("\n".join(lines))
    monkeypatch.setattr(engines, "engines_at_hand", lambda _folders: [engine()])
    (row,) = engines.compare(folder, 2, [])
    assert (row.right, row.wrong, row.spelt) == (0.5, 0.5, 1)
    assert row.median_s > 0
    assert "| whisper base with small.en | 50% | 0% | 50% | 100% |" in capsys.readouterr().out
    assert engine().name in ElementTree.fromstring(draw_chart([row])).itertext()
