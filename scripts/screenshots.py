"""Take a screenshot of every screen of the page: python -m scripts.screenshots FOLDER

The game is real and typed. What only sound can cause (voices, questions, times) is staged.
"""

import argparse
import os
import tempfile
from pathlib import Path

from assistant.hosts.opening import open_evening
from assistant.sitting.equipment import Equipment
from assistant.table.app import serve
from scripts.screens.stage import Stage
from scripts.screens.tour import TABLES, Tour
from scripts.simulation.browser import open_page, spills

SIZES = {"720": (1280, 720), "1080": (1920, 1080)}
THEMES = ("light", "dark")


def photograph(folder: Path, table: str, size: str, theme: str) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARTY_HOME"] = home
        with open_evening(is_silent=True, equipment=Equipment(is_typed_only=True)) as evening:
            stage = Stage(evening)
            with (
                serve(stage, 0) as server,
                open_page(server.url, size=SIZES[size], color_scheme=theme) as page,
            ):
                for number, name in enumerate(Tour(page, stage, TABLES[table]), start=1):
                    path = folder / f"{table}-{size}-{theme}" / f"{number:02}-{name}.png"
                    page.mouse.move(0, 0)
                    page.screenshot(path=path)
                    if spilt := spills(page):
                        print(f"{path} does not fit: {spilt}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--players", nargs="+", choices=TABLES, default=["2", "12"])
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=SIZES)
    parser.add_argument("--themes", nargs="+", choices=THEMES, default=THEMES)
    asked = parser.parse_args()
    for table in asked.players:
        for size in asked.sizes:
            for theme in asked.themes:
                photograph(asked.folder, table, size, theme)


if __name__ == "__main__":
    main()
