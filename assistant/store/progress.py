"""Telling how far a long piece of work has got."""

from collections.abc import Callable
from itertools import accumulate

Progress = Callable[[int, int], None]
"""Is told how much is done, and how much there is: of a download, in bytes."""


def in_parts(progress: Progress | None, *sizes: int) -> list[Progress]:
    """For steps that come one after another, whatever each of them counts in."""
    scale = 1000 if sum(sizes) < 1000 else 1

    def part(earlier: int, size: int) -> Progress:
        def tell(done: int, total: int) -> None:
            if progress:
                progress(scale * earlier + scale * size * done // total, scale * sum(sizes))

        return tell

    return [*map(part, accumulate(sizes, initial=0), sizes)]
