"""How soon a ruling is on screen: python -m scripts.benchmarks.page_delay

A typed game is played in Chromium, with animation on. A ruling is timed from the winning word
reaching the host, so with its judging and its write to the journal, until the frame that shows it
has been painted. A flip is timed from the deal until the host is told that the picture is painted.
"""

import argparse
import os
import queue
import statistics
import tempfile
import time
from typing import Any

from assistant.decks import built_in_deck
from assistant.hosts.opening import open_evening
from assistant.sitting.equipment import Equipment
from assistant.sitting.evening import Evening
from assistant.table.app import serve
from assistant.words import load_lexicon
from scripts.simulation.browser import open_page

PLAYERS = ["Ana", "Ben", "Cy", "Dee", "Eli", "Flo"]
_BETWEEN_S = 0.4

# A task queued from a frame's callback runs just after that frame is painted.
_AWAIT_RULING = """() => {
  window.painted = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector(".winning-word")) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
}"""


class _Watched:
    """The evening, noting when the page reports a paint."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self.paints: queue.Queue[float] = queue.Queue()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._evening, name)

    def act(self, action: dict[str, Any]) -> object:
        if action["do"] == "blurble.painted":
            self.paints.put(time.time())
        return self._evening.act(action)


def measure(races: int) -> tuple[list[float], list[float]]:
    """The delay of each ruling, and of each flip, in milliseconds."""
    rulings, flips = [], []
    letters = {card.picture: card.letter for card in built_in_deck().cards}
    vocabulary = load_lexicon().vocabulary()
    words = sorted(vocabulary, key=vocabulary.__getitem__, reverse=True)[500:]
    with open_evening(is_silent=True, equipment=Equipment(is_typed_only=True)) as evening:

        def play(action: str, **arguments: object) -> None:
            evening.act({"do": f"blurble.{action}", **arguments})

        watched = _Watched(evening)
        play("prefer", changes={"countdown": 0})
        play("start", players=PLAYERS, options={"rounds": 100})
        with (
            serve(watched, 0) as server,
            open_page(server.url, reduced_motion="no-preference") as page,
        ):
            page.get_by_text("Same first letter").wait_for()
            for _ in range(races):
                began = time.time()
                play("deal")
                flips.append(1000 * (watched.paints.get(timeout=30) - began))
                page.evaluate(_AWAIT_RULING)
                game = evening.view()["game"]
                letter = letters[game["race"]["picture"]]
                tries = (word for word in words if word.startswith(letter))
                while evening.view()["game"]["phase"] == "race":
                    word = next(tries)
                    words.remove(word)
                    time.sleep(_BETWEEN_S)
                    began = time.time()
                    play("shout", player=game["race"]["racers"][1], word=word)
                rulings.append(page.evaluate("() => window.painted") - 1000 * began)
                time.sleep(_BETWEEN_S)
    return rulings, flips


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=40)
    races = parser.parse_args().races
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARTY_HOME"] = home
        rulings, flips = measure(races)
    for name, delays in (("ruling to paint", rulings), ("deal to paint, no countdown", flips)):
        median, high = statistics.median(delays), statistics.quantiles(delays, n=20)[-1]
        print(f"{name}: median {median:.0f} ms, 95th percentile {high:.0f} ms, of {len(delays)}")


if __name__ == "__main__":
    main()
