"""Take the mean of some weights from one line of training, which often beats any of them.

    python -m scripts.training.average OUT WEIGHTS...

They may be adapters, or those of one of our own networks. Name a file twice to count it double.
"""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from assistant.hearing.engines.whisper.adapter import read_adapter, write_adapter


def mean_of(weights: Sequence[Mapping[str, np.ndarray]]) -> dict[str, np.ndarray]:
    shapes = [{name: x.shape for name, x in each.items()} for each in weights]
    if any(each != shapes[0] for each in shapes):
        raise ValueError("These are not weights of one network.")
    return {name: np.mean([each[name] for each in weights], axis=0) for name in weights[0]}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("out", type=Path)
    parser.add_argument("weights", type=Path, nargs="+")
    given = parser.parse_args()
    mean = mean_of([*map(read_adapter, given.weights)])
    if any(name.endswith(".down") for name in mean):
        write_adapter(given.out, mean)
    else:
        np.savez(given.out, allow_pickle=False, **{x: y.astype(np.half) for x, y in mean.items()})


if __name__ == "__main__":
    main()
