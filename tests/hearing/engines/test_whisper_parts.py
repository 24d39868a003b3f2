import json
from itertools import groupby, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from assistant.errors import PartyError
from assistant.hearing.engines import check_choice
from assistant.hearing.engines.whisper.adapter import adapt, read_adapter, write_adapter
from assistant.hearing.engines.whisper.focus import edges_ms, focus_marks
from assistant.hearing.engines.whisper.network import Decoder
from assistant.hearing.engines.whisper.phonemes import (
    COLUMNS,
    NO_NEW_PHONEME,
    phoneme_fits,
    sound_features,
)
from assistant.hearing.engines.whisper.priors import prior_features, prior_of
from assistant.hearing.engines.whisper.spectrum import spectrogram
from assistant.hearing.engines.whisper.tokens import spell
from assistant.hearing.engines.whisper.vocabulary import Vocabulary
from assistant.store import fetch, find_model
from assistant.words import load_lexicon
from scripts.simulation.voices import spoken
from tests.support.hearing import engine


@pytest.fixture(scope="module")
def base():
    return fetch(find_model("whisper", None))


@pytest.mark.parametrize(
    ("word", "pieces"),
    [("snake", ["Ġsnake"]), ("walrus", ["Ġwal", "rus"]), ("London", ["ĠLondon"])],
)
def test_words_are_spelt_in_whisper_s_tokens(base, word, pieces):
    tokens = json.loads((base / "vocab.json").read_bytes())
    assert spell(word, tokens) == tuple(tokens[piece] for piece in pieces)


def test_a_pair_is_spelt_as_its_two_words(base):
    tokens = json.loads((base / "vocab.json").read_bytes())
    assert spell("walrus pie", tokens) == spell("walrus", tokens) + spell("pie", tokens)


def test_a_text_read_in_a_tree_is_unaffected_by_its_neighbours():
    model = engine()._model
    sound = (
        engine()
        ._shouts.encode(spectrogram(spoken("snake"), 60), focus_marks(60, 0, 500))
        .for_decoder
    )
    a, b, c, d = engine()._table.embed(model.spell("hot walrus pie"))
    alone = Decoder(engine()._shouts, sound).read(np.stack([a, b, d]), [None, 0, 1])
    tree = Decoder(engine()._shouts, sound)
    tree.read(np.stack([a, c, b]), [None, 0, 0])
    cousin, same = tree.read(np.stack([d, d]), [1, 2])
    assert same == pytest.approx(alone[-1], abs=0.01)
    assert cousin != pytest.approx(alone[-1], abs=0.01)


def test_a_word_s_edges_bridge_a_hush_inside_it_and_pass_over_a_blip():
    presence = np.array([-5, 1, -5, -5, 4, 4, -1, 4, -5, -5], np.float32)
    assert edges_ms(presence) == (80, 160)


def test_a_word_that_is_nowhere_still_has_edges():
    assert edges_ms(np.array([-5, -1, -5], np.float32)) == (20, 40)


def test_the_focus_marks_each_step_as_before_during_or_after():
    marks = focus_marks(39, 200, 500)
    assert marks[[0, 17], :3].argmax(axis=1).tolist() == [0, 1]
    assert focus_marks(80, 200, 500)[-1, :3].argmax() == 2
    assert (len(marks), marks[:, 3].argmax()) == (20, 10)


@pytest.mark.parametrize("sound", [("S",), ("S", "IY"), ("S", "S"), ("S", "IY", "S")])
def test_the_fit_of_some_phonemes_is_the_sum_of_every_way_to_spread_them(sound):
    chances = np.random.default_rng(0).dirichlet(np.ones(len(COLUMNS) + 1), 5)
    total = sum(
        chances[range(5), way].prod()
        for way in product([NO_NEW_PHONEME, COLUMNS["S"], COLUMNS["IY"]], repeat=5)
        if [column for column, _ in groupby(way) if column] == [COLUMNS[x] for x in sound]
    )
    assert phoneme_fits(chances, [sound, ("T", "UW", "TH", "S")])[0] == pytest.approx(np.log(total))


def test_phonemes_part_two_words_that_the_decoder_could_not():
    columns = [COLUMNS[phoneme] for phoneme in ("S", "T", "AA", "P")]
    chances = np.eye(len(COLUMNS) + 1)[np.repeat(columns, 3)] * 0.96 + 0.001
    features = sound_features(
        dict.fromkeys(["stop", "stock", "zzyzzx"], 0), chances, load_lexicon()
    )
    assert features["stop"].phonemes > features["zzyzzx"].phonemes > features["stock"].phonemes


@pytest.mark.parametrize(("blurted", "bookish"), [("spoon", "scope"), ("puppies", "pupils")])
def test_a_concrete_word_that_is_learnt_early_is_expected_over_a_commoner_one(blurted, bookish):
    lexicon = load_lexicon()
    assert lexicon.zipf(blurted) < lexicon.zipf(bookish)
    assert prior_of(blurted, lexicon) > prior_of(bookish, lexicon)


def test_a_word_is_no_likelier_for_being_commoner_than_an_everyday_one():
    lexicon = load_lexicon()
    the, house, hedge = (prior_features(x, lexicon).commonness for x in ("the", "house", "hedge"))
    assert the == house > hedge


PRIORS = st.dictionaries(st.text("abc", min_size=1, max_size=7), st.integers(-5, 0))


@settings(derandomize=True, deadline=None)
@given(PRIORS, PRIORS)
def test_including_words_is_like_having_had_them_from_the_start(old, new):
    def spelt(priors):
        return Vocabulary.spelt(priors, lambda word: tuple(20_000 * (ord(c) - 97) for c in word))

    old = {**old, "b": 0}
    both = spelt({word: max(old.get(word, -9), new.get(word, -9)) for word in old | new})
    merged = spelt(old).including(spelt(new))
    for name, array in vars(both).items():
        assert getattr(merged, name).tolist() == array.tolist()


def test_an_adapter_survives_eight_bits_and_is_merged(tmp_path):
    random = np.random.default_rng(0)
    down, up = random.normal(size=(64, 4)), random.normal(size=(4, 32)) / 100
    write_adapter(tmp_path / "a.npz", {"w.down": down, "w.up": up, "x.bias": np.ones(3)})
    adapter = read_adapter(tmp_path / "a.npz")
    assert adapt("w", np.ones((64, 32)), adapter) == pytest.approx(1 + down @ up, abs=0.002)
    assert adapt("x.bias", np.zeros(3), adapter).tolist() == [1, 1, 1]
    assert adapt("y.bias", np.zeros(3), adapter).tolist() == [0, 0, 0]


def safetensors(header):
    text = json.dumps(header).encode()
    return len(text).to_bytes(8, "little") + text + bytes(4)


ONE_NUMBER = {"x": {"dtype": "F32", "shape": [1], "data_offsets": [0, 4]}}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("model.safetensors", None, "has no model.safetensors"),
        ("model.safetensors", b"", "cut short"),
        ("model.safetensors", b"version https://git-lfs.github.com/spec/v1\n", "not safetensors"),
        ("model.safetensors", safetensors(ONE_NUMBER)[:-1], "cut short"),
        ("model.safetensors", safetensors([1, 2]), "not safetensors"),
        ("model.safetensors", safetensors(ONE_NUMBER), "not one of the Whispers"),
        ("vocab.json", None, "has no vocab.json"),
        ("vocab.json", b'{"a": ', "damaged"),
        ("vocab.json", b'{"a": 1}', "damaged"),
    ],
    ids=range(9),
)
def test_a_broken_folder_is_named_with_its_fault(base, tmp_path, name, content, cause):
    for path in base.iterdir():
        (tmp_path / path.name).symlink_to(path)
    check_choice("whisper", str(tmp_path))
    (tmp_path / name).unlink()
    if content is not None:
        (tmp_path / name).write_bytes(content)
    with pytest.raises(PartyError, match=cause):
        check_choice("whisper", str(tmp_path))
