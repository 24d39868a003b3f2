"""VarCon: which spellings are one word, such as "flavour" and "flavor".

It is read from the source of the spelling checker `typos`, which holds all of it as Rust literals.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path

from assistant.words import Kind, Lexicon, fold
from assistant.words.table import write_table
from scripts.lexicon.scowl import OBSCURE

_DATA = "crates/varcon/src/codegen.rs"
_LEVEL = re.compile(r"level: (\d+)")
_VARIANT = re.compile(r'word: "(.+?)",\s+types: &\[(.*?)\]', re.DOTALL)
_TAG = re.compile(r"tag: (?:None|Some\(Tag::(\w+)\))")
_NOT_IN_USE = frozenset({"Possible", "Improper"})


def write_variants(typos: Path, folder: Path) -> int:
    """Write `variants.tsv.gz` for the words in `folder`, and return how many have a variant."""
    lexicon, variants = Lexicon(folder), defaultdict(set)
    for spellings, is_by_country in _entries(typos):
        words = [each for each in spellings if "'" not in each and lexicon.kind(each) is Kind.WORD]
        for word, other in permutations(set(words), 2):
            if is_by_country or not _are_two_words(word, other, lexicon):
                variants[word].add(other)
    rows = (f"{word}\t{','.join(sorted(others))}" for word, others in variants.items())
    write_table(folder / "variants.tsv.gz", sorted(rows))
    return len(variants)


def _entries(typos: Path) -> Iterator[tuple[list[str], bool]]:
    """The spellings in use of each form of each word, and whether only the country decides."""
    for cluster in (typos / _DATA).read_text(encoding="utf-8").split("Cluster {")[1:]:
        if int(_LEVEL.findall(cluster)[0]) > OBSCURE:
            continue
        for entry in cluster.split("Entry {")[1:]:
            if "archaic: false" in entry:
                spellings = [fold(word) for word, uses in _VARIANT.findall(entry) if _is_used(uses)]
                yield spellings, "Category::Other" not in entry and "description: None" in entry


def _is_used(uses: str) -> bool:
    return not _NOT_IN_USE.issuperset(_TAG.findall(uses))


def _are_two_words(word: str, other: str, lexicon: Lexicon) -> bool:
    """VarCon also pairs what is one word only in a rare sense: "so" and "sol", "yak" and "yuck"."""
    ways = [set(lexicon.sounds(each)) for each in (word, other)]
    return all(ways) and ways[0].isdisjoint(ways[1])
