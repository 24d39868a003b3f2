"""Everything that the lexicon is made from, read once."""

from dataclasses import dataclass
from pathlib import Path

from scripts.lexicon.commonness import Zipfs, read_foreign, read_zipfs
from scripts.lexicon.pronunciation import Sounds, read_cmudict
from scripts.lexicon.scowl import Scowl, read_scowl
from scripts.lexicon.wiktionary import Wiktionary, read_wiktionary
from scripts.lexicon.wordnet import WordNet, read_wordnet


@dataclass(frozen=True)
class Sources:
    scowl: Scowl
    wordnet: WordNet
    wiktionary: Wiktionary
    cmudict: Sounds
    zipfs: Zipfs
    foreign: set[str]


def read_sources(share: Path) -> Sources:
    """`share` is where Debian's packages are: /usr/share."""
    zipfs = read_zipfs("en")
    scowl, wordnet = read_scowl(share / "dict/scowl"), read_wordnet(share / "wordnet")
    wiktionary = read_wiktionary(share / "dictd")
    return Sources(scowl, wordnet, wiktionary, read_cmudict(), zipfs, read_foreign(zipfs))
