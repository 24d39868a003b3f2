"""From the Glasgow Norms, as a CSV file, to `ratings.tsv`."""

import csv
from collections import defaultdict
from pathlib import Path


def write_ratings(norms: Path, folder: Path) -> int:
    """A word with several senses is rated by the one that is learnt first."""
    senses = defaultdict(list)
    with norms.open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            word = row["word"].partition(" (")[0]
            if word.isascii() and word.isalpha() and word.islower():
                senses[word].append((float(row["AOA_M"]), float(row["CNC_M"])))
    rows = ("{}\t{:.1f}\t{:.1f}\n".format(word, *min(senses[word])) for word in sorted(senses))
    (folder / "ratings.tsv").write_bytes("".join(rows).encode("ascii"))
    return len(senses)
