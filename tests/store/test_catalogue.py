import pytest

from assistant.errors import PartyError
from assistant.folders import bundled
from assistant.store import find_model, second_opinion, smaller_model


def test_each_engine_has_a_default():
    assert str(find_model("whisper", None)) == "whisper base"
    assert str(find_model("vosk", None)) == "vosk small-en-us-0.15"


def test_only_the_default_whisper_has_a_second_opinion():
    assert str(second_opinion("whisper", None)) == "whisper small.en"
    assert second_opinion("whisper", "base") is second_opinion("vosk", None) is None


def test_a_model_is_a_name_or_a_folder(tmp_path):
    assert str(find_model("whisper", "Tiny")) == "whisper tiny"
    assert find_model("vosk", str(tmp_path)) == tmp_path


@pytest.mark.parametrize("name", ["huge", "x" * 5000, "~nobody-at-all/model", "a\0b"], ids=len)
def test_an_unknown_model_is_answered_with_the_known_ones(name):
    with pytest.raises(PartyError, match=r"tiny, base\.en, base, small"):
        find_model("whisper", name)


def test_an_unknown_engine_is_answered_with_the_known_ones():
    with pytest.raises(PartyError, match="whisper or vosk"):
        find_model("sphinx", None)


@pytest.mark.parametrize(
    ("engine", "model", "smaller"),
    [
        ("whisper", "small", "base"),
        ("whisper", "base", "tiny"),
        ("whisper", "base.en", "tiny"),
        ("whisper", None, "base"),
        ("whisper", "tiny", None),
        ("whisper", "some/folder", None),
        ("vosk", None, None),
    ],
)
def test_the_next_smaller_model(engine, model, smaller):
    assert smaller_model(engine, model) == smaller


def test_our_own_weights_stay_small():
    assert sum(path.stat().st_size for path in bundled("models").glob("*.npz")) <= 25_000_000
