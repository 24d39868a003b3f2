"""Progress bars for a model's first start: its download, and then its preparing.

Each draws on standard error, and only if it is called.
"""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from rich.console import Console
from rich.progress import (
    BarColumn,
    DownloadColumn,
    Progress,
    ProgressColumn,
    TaskProgressColumn,
    TimeRemainingColumn,
)

Show = Callable[[int, int], None]
"""Is told how much is done, and how much there is."""

PREPARING = "Preparing the speech model, just once."


def download_bar() -> AbstractContextManager[Show]:
    def heading(total_bytes: int) -> str:
        return f"Downloading the speech model, {total_bytes / 1e6:.0f} MB, just once."

    return _bar(heading, DownloadColumn())


def preparing_bar() -> AbstractContextManager[Show]:
    return _bar(lambda _: PREPARING, TaskProgressColumn())


@contextmanager
def _bar(heading: Callable[[int], str], figure: ProgressColumn) -> Iterator[Show]:
    console = Console(stderr=True, highlight=False)
    bar = Progress(BarColumn(), figure, TimeRemainingColumn(), console=console)

    def show(done: int, total: int) -> None:
        if not bar.task_ids:
            console.print(heading(total))
            bar.add_task("", total=total)
            if console.is_terminal:
                bar.start()
        bar.update(bar.task_ids[0], completed=done, total=total)
        if done >= total and bar.live.is_started:
            bar.stop()  # The model has yet to load, and what is printed next needs the line.

    try:
        yield show
    finally:
        if bar.live.is_started:
            bar.stop()
