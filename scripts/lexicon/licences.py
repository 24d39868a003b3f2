"""The terms that must travel with the data."""

import gzip
from importlib.metadata import distribution
from pathlib import Path

from scripts.lexicon.pronunciation import cmudict_folder


def copy_licences(share: Path, folder: Path) -> None:
    """Copy each source's own text. `share` is where Debian's packages are: /usr/share."""
    scowl_readme = gzip.decompress((share / "doc/scowl/README.gz").read_bytes())
    texts = {
        "scowl.txt": (share / "doc/scowl/copyright").read_bytes(),
        "scowl-readme.txt": scowl_readme,
        "wordnet.txt": (share / "doc/wordnet-base/copyright").read_bytes(),
        "freedict.txt": (share / "doc/dict-freedict-eng-fin/copyright").read_bytes(),
        "pocketsphinx.txt": _licence_of("pocketsphinx", "LICENSE"),
        "cmudict.txt": (cmudict_folder() / "LICENSE").read_bytes(),
        "wordfreq.txt": _wordfreq_credits().encode(),
        "faker.txt": _licence_of("faker", "LICENSE.txt"),
        "apache-2.0.txt": (share / "common-licenses/Apache-2.0").read_bytes(),
    }
    folder.mkdir(exist_ok=True)
    for name, text in texts.items():
        (folder / name).write_bytes(text)


def _licence_of(package: str, name: str) -> bytes:
    return (distribution(package).read_text(f"licenses/{name}") or "").encode()


def _wordfreq_credits() -> str:
    """The end of its README, which gives the terms and credits every corpus."""
    readme = distribution("wordfreq").read_text("METADATA") or ""
    return readme[readme.index("## License") :]
