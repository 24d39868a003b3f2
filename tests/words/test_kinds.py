"""What the lexicon takes words for, kind by kind."""

import tomllib
from pathlib import Path

import pytest

from assistant.blurble.legality import Judge
from assistant.words import load_lexicon

CASES = tomllib.loads(Path(__file__).with_name("cases.toml").read_text(encoding="utf-8"))

# Too rare for any source, or fair either way. Anything else that goes wrong fails the test.
KNOWN_MISSES = {
    *("neener", "textable", "infodemic", "smishing", "bumfuzzle", "grindle", "slithy"),
    *("Jiho", "Seojun", "Abebe", "Chioma", "Skittles", "poisson", "kalb"),
}


@pytest.mark.parametrize(
    ("verdict", "kind"), [(verdict, kind) for verdict, kinds in CASES.items() for kind in kinds]
)
def test_words_of_a_kind_get_their_verdict_in_any_case(verdict, kind):
    judge = Judge(load_lexicon(), card=None)
    words = {word.strip() for word in CASES[verdict][kind].split(",")}
    for recase in (str, str.lower, str.upper):
        wrong = {word for word in words if judge.typed(recase(word)).verdict != verdict}
        assert wrong == words & KNOWN_MISSES
