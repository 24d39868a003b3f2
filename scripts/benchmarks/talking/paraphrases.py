"""Commands in the words of people who were never told what to say, and talk that looks like them.

    python -m scripts.benchmarks.talking.paraphrases [--half tune]

That reads `paraphrases.csv` as text. A model wrote and labelled it, without seeing the wordings.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import starmap

from assistant.commands import Said
from assistant.listening.meaning.reading import Reader
from scripts.benchmarks.talking.arguments import AFTER_THE_RULING, as_text, print_counts
from scripts.benchmarks.talking.moments import HALVES, paraphrases_of

AS_A_CHALLENGE = {"point:Ben": "wrong-racer", "allow": "good-word", "refuse": "bad-word"}
"""To ask about the one is to ask about the other."""
_OUTCOMES = _OBEYED, _ASKED_ABOUT, _LET_PASS, _ANOTHER_QUESTION, _ANOTHER_COMMAND = (
    "Obeyed",
    "Asked about",
    "Let pass",
    "A needless question",
    "A wrong command",
)


@dataclass(frozen=True)
class Paraphrase:
    text: str
    command: str
    """Nothing, for talk."""

    def outcome_of(self, heard: Sequence[Said]) -> str:
        if obeyed := {str(said.command) for said in heard if said.command}:
            return _OBEYED if obeyed == {self.command} else _ANOTHER_COMMAND
        if asked := {str(said.nearly) for said in heard if said.question}:
            is_right = asked & {self.command, AS_A_CHALLENGE.get(self.command)}
            return _ASKED_ABOUT if is_right else _ANOTHER_QUESTION
        return _LET_PASS


def written_for(half: str) -> Iterator[Paraphrase]:
    return starmap(Paraphrase, paraphrases_of(half))


def print_outcomes(heard: Iterable[tuple[Paraphrase, Sequence[Said]]], *, names_them: bool) -> None:
    """The measuring half's misses are not named, so that nothing can be tuned to them."""
    counts = defaultdict[str, Counter[str]](Counter)
    for each, said in heard:
        counts["Commands" if each.command else "Talk"][outcome := each.outcome_of(said)] += 1
        if names_them and outcome != (_OBEYED if each.command else _LET_PASS):
            taken = [(x.text, str(x.command or x.nearly or "")) for x in said]
            print(f"  {outcome}, {each.command or 'talk'}: {each.text}", *taken)
    print_counts(counts, _OUTCOMES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--half", choices=HALVES, default="measure")
    half, reader = parser.parse_args().half, Reader(AFTER_THE_RULING, {})
    heard = ((each, as_text(reader, each.text)) for each in written_for(half))
    print_outcomes(heard, names_them=half == "tune")


if __name__ == "__main__":
    main()
