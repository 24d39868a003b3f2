"""The adapter for shouts learns from a teacher who hears each answer alone and with no room."""

import numpy as np
import pytest

from assistant.folders import bundled
from assistant.hearing.engines.whisper.adapter import Hears, adapter_name, read_adapter
from assistant.hearing.engines.whisper.checkpoint import fingerprint_of, open_folder
from assistant.store import fetch, find_model
from scripts.simulation.voices import spoken

torch = pytest.importorskip("torch", reason="PyTorch comes with the `training` extra")

from scripts.training import rooms  # noqa: E402
from scripts.training.adapter_batches import batch_of  # noqa: E402
from scripts.training.adapter_lesson import Lesson  # noqa: E402
from scripts.training.excerpts import Excerpt  # noqa: E402
from scripts.training.pupil import Pupil  # noqa: E402
from scripts.training.scenes import Speech  # noqa: E402
from scripts.training.spelling import Speller  # noqa: E402
from scripts.training.utterances import trimmed  # noqa: E402


@pytest.fixture(scope="module")
def spelling_losses():
    """By labels alone, and with a teacher who is the pupil's twin."""
    published, tokens, numbering = open_folder(fetch(find_model("whisper", None)))
    name = adapter_name(fingerprint_of(published, numbering), Hears.SHOUTS)
    whisper = Pupil(published, "cpu")
    whisper.take(read_adapter(bundled("models") / name))
    speller = Speller(whisper, tokens, numbering, ["spider", "table", "window"])

    def losses(*excerpts):
        batch = batch_of(excerpts, np.random.default_rng(0))
        lessons = Lesson(whisper, speller), Lesson(whisper, speller, teacher=whisper)
        return [lesson.losses(batch)["spelling"].item() for lesson in lessons]

    return losses


def excerpt(said, *, label=None, heard=None, is_answer=True):
    word, hum = trimmed(spoken(said, "Ben")), rooms.hum(20_000, np.random.default_rng(1))
    sound = rooms.at_level(hum, 0.02)
    rooms.add(sound, trimmed(spoken(heard or said, "Ben")).sound, 0.3)
    speech = Speech(0, word, is_answer, word.start_s, word.end_s, sound, word.sound).moved(0.3)
    return Excerpt(sound, (speech.start_s, speech.end_s), (label or said,), speech)


def test_a_label_that_the_clear_word_does_not_bear_out_is_hardly_taught(spelling_losses):
    by_labels, with_a_teacher = spelling_losses(excerpt("spider", label="window"))
    assert by_labels > 8
    assert with_a_teacher < 1


def test_a_word_that_only_the_pupil_mishears_is_taught_in_full(spelling_losses):
    by_labels, with_a_teacher = spelling_losses(excerpt("spider", heard="table"))
    assert with_a_teacher > 0.7 * by_labels > 5


def test_talk_goes_by_its_label_in_a_batch_with_answers(spelling_losses):
    talk = excerpt("table", label="window", is_answer=False)
    by_labels, with_a_teacher = spelling_losses(talk, excerpt("spider"))
    assert with_a_teacher == pytest.approx(by_labels, rel=0.1)
    assert by_labels > 4
