"""What real conversation would be taken for, if the engine wrote it down without a slip.

    python -m scripts.benchmarks.talking.chatter CORPORA [--half tune]

Read sentences are seldom short, and never talk back. These are, and do. CORPORA is the folder of
that name in NLTK's data, with `switchboard` and `webtext` in it.
"""

import argparse
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from assistant.commands import Context, Stake
from assistant.hearing.engines.engine import Transcript
from assistant.listening.meaning.reading import Reader
from scripts.benchmarks.talking.moments import (
    HALVES,
    QUESTIONERS,
    context_at,
    questions_of,
    script_of,
)

_TRANSCRIPTS = "switchboard/transcript", "webtext/overheard.txt"
_MOST_WORDS = 12
"""About as many as fit in a phrase."""
_CLEARLY = 0.8
_OUTCOMES = {
    Stake.HIGH: "Changes the game",
    Stake.LOW: "Moves it on",
    Stake.NONE: "Is answered, or pauses it",
}
_ASKS = "Brings a question"


def sentences_in(corpora: Path, half: str) -> Iterator[str]:
    """The halves take the conversations in turn."""
    for name in _TRANSCRIPTS:
        conversations = (corpora / name).read_text(encoding="latin-1").strip().split("\n\n")
        for conversation in conversations[HALVES.index(half) :: len(HALVES)]:
            for turn in re.findall(r"^[^:\n]+: (.*)", conversation, re.MULTILINE):
                yield from short_sentences(turn)


def short_sentences(text: str) -> Iterator[str]:
    """As the engine would write them."""
    written = re.sub(r"[^a-z0-9',.? ]+", " ", text.lower().replace("!", "."))
    for sentence in re.findall(r"\w[^.?]*\??", written):
        if len(words := sentence.split()) <= _MOST_WORDS:
            yield " ".join(words)


def print_taken(sentences: Counter[str], context: Context, *, names_them: bool) -> None:
    reader, outcomes, in_a_chat = Reader(context, {}), Counter[str](), Counter[str]()
    for sentence, count in sentences.most_common():
        heard = [Transcript(sentence, _CLEARLY)]
        if meaning := reader.read(heard) or reader.challenge_in(heard):
            stake = context.phrasebook.stake_of(meaning.command)
            outcomes[outcome := _ASKS if meaning.question else _OUTCOMES[stake]] += count
            is_a_challenge = meaning.command in context.phrasebook.challenges
            in_a_chat[outcome] += 0 if is_a_challenge or reader.is_for_anybody(meaning) else count
            if names_them:
                print(f"  {outcome}: {meaning.command} from {sentence!r}, {count} times")
    print(f"| Of {sentences.total()} sentences | Times | In a chat |\n|---|---|---|")
    for outcome in (*_OUTCOMES.values(), _ASKS):
        print(f"| {outcome} | {outcomes[outcome]} | {in_a_chat[outcome]} |")


def print_put_twice(questions: Sequence[str], context: Context) -> None:
    reader = Reader(context, {})
    heard = (reader.read([Transcript(" ".join(short_sentences(x)), _CLEARLY)]) for x in questions)
    twice = sum(reader.is_for_anybody(meaning) for meaning in heard if meaning)
    print(f"\nIn a chat, {twice} of {len(questions)} questions to us must be put twice.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--half", choices=HALVES, default="measure")
    given = parser.parse_args()
    sentences = Counter(sentences_in(given.corpora, given.half))
    for game, moment in {"Blurble": "between", "Blabel": "blabel"}.items():
        print(f"\n{game}")
        context = context_at(moment, script_of(given.half)["players"][:4])
        print_taken(sentences, context, names_them=given.half == "tune")
    questions = [text for text, meant in questions_of(given.half) if meant]
    print_put_twice(questions, context_at("between", [*QUESTIONERS]))


if __name__ == "__main__":
    main()
