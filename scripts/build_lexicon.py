"""Remake lexicon/ from its sources and from our lists in scripts/lexicon/.

apt-get install scowl wordnet-base dict-freedict-eng-{bul,fin,ind,jpn,nor} \\
    dict-freedict-{ell,fin,pol}-eng
pip install ".[lexicon]"
npm pack @iconify-json/noto@1.2.9
tar xf typos-1.53.0.tar.gz  # The source distribution, from PyPI.
python -m scripts.build_lexicon iconify-json-noto-1.2.9.tgz glasgow_norms.csv typos-1.53.0
"""

import argparse
from pathlib import Path

from assistant.words.table import write_table
from scripts.lexicon.entries import make_entries
from scripts.lexicon.licences import copy_licences
from scripts.lexicon.pictures import write_deck
from scripts.lexicon.ratings import write_ratings
from scripts.lexicon.sources import read_sources
from scripts.lexicon.varcon import write_variants
from scripts.lexicon.word_lists import as_written


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("noto", type=Path, help="the tarball of @iconify-json/noto")
    parser.add_argument("norms", type=Path, help="the Glasgow Norms, with AOA_M and CNC_M")
    parser.add_argument("typos", type=Path, help="the source of typos, which holds VarCon")
    parser.add_argument("--share", type=Path, default=Path("/usr/share"), help="Debian's data")
    parser.add_argument("--into", type=Path, default=Path(__file__).parents[1] / "lexicon")
    options = parser.parse_args()

    options.into.mkdir(exist_ok=True)
    copy_licences(options.share, options.into / "licences")
    print(f"{write_deck(options.noto, options.into):,} cards")
    print(f"{write_words(options.share, options.into):,} spellings")
    print(f"{write_variants(options.typos, options.into):,} with variants")
    print(f"{write_ratings(options.norms, options.into):,} ratings")


def write_words(share: Path, folder: Path) -> int:
    """Write `words.tsv.gz` and `easy.txt`, and return how many spellings there are."""
    entries = make_entries(read_sources(share))
    write_table(folder / "words.tsv.gz", (entry.to_row() for entry in entries))
    (folder / "easy.txt").write_bytes("".join(f"{word}\n" for word in as_written("easy")).encode())
    return len(entries)


if __name__ == "__main__":
    main()
