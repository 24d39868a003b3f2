"""The sentences that the intent model learns from, each with what it asks of us.

Models wrote and labelled `paraphrases.csv` and `arguments.csv`, without seeing the wordings.
"""

import random
import re
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path

import numpy as np

from assistant.blurble.commands import Challenge
from assistant.hosts.phrasebooks import context_of
from assistant.listening.meaning.expectation import InForce
from assistant.listening.meaning.fits import ALONE, Fitter, best_of
from assistant.listening.meaning.grammar import Sentence
from assistant.listening.meaning.intents import by_role
from scripts.benchmarks.talking.arguments import AFTER_THE_RULING
from scripts.benchmarks.talking.chatter import short_sentences
from scripts.benchmarks.talking.moments import (
    HALVES,
    QUESTIONERS,
    measured_wordings,
    paraphrases_of,
)
from scripts.benchmarks.talking.paraphrases import AS_A_CHALLENGE
from scripts.training.lines import Writer, arguments, paraphrases

NONE = "none"
INTENTS = (NONE, *map(str, AFTER_THE_RULING.phrasebook.intents))
_SWAPPED = {"ana": "ben", "ben": "ana"}
_NO_CLAIM = {"me", "my", "mine", "you", "your", "and", "wrong", "cy", "dee"}
"""With these, a sentence may be a challenge whichever racer it names."""
_LINES = 12_000
_TO_US = "TO_US", "KEYWORD", "ASKING", "WORDING", "ON_SITE"
_NOT_TO_US = "UNMEANT", "UNMEANT_ON_SITE", "TALK", "INVENTED_TALK", "LONE_WORD", "ON_SITE"
_LEFT_OUT = "telephone", "court-transcript"
"""MASC's calls are Switchboard's, which are measured on, and in court they do challenge rulings."""
_BOOKS = "austen-sense", "bryant", "burgess", "chesterton", "edgeworth", "melville"
"""None of them is read aloud in the benchmarks' talk."""

Labelled = tuple[str, str]


def table_talk() -> set[Labelled]:
    """Commands, challenges, and what only looks like them."""
    written = [x for x in (*paraphrases(), *_scripted()) if not _writer().measured.holds(x[0])]
    written += arguments()
    written += [(x, NONE) for text, intent in written for x in _the_other_way_round(text, intent)]
    return {(_as_read(text), intent) for text, intent in written if not _is_kept_back(text)}


def other_talk(corpora: Path) -> list[str]:
    """Real sentences, and scraps of them such as the phrase finder cuts. None asks anything."""
    rng, texts = random.Random(0), set[str]()
    for paragraph in (*masc_paragraphs(corpora), *_book_paragraphs(corpora)):
        texts.update(short_sentences(paragraph))
        if words := re.findall("[a-z']+", paragraph.lower()):
            texts.add(" ".join(words[rng.randrange(len(words)) :][: rng.randint(2, 8)]))
    unnamed = (by_role(Sentence.of(x), (), AFTER_THE_RULING) for x in texts if not _is_kept_back(x))
    return sorted(set(unnamed))


def masc_paragraphs(corpora: Path) -> Iterator[str]:
    masc = corpora / "masc_tagged"
    for name, genre in map(str.split, (masc / "categories.txt").read_text("ascii").splitlines()):
        if genre not in _LEFT_OUT and (masc / name).exists():
            untagged = re.sub(r"_\S*", "", (masc / name).read_text("utf-8"))
            yield from re.sub(r" (n't|'\w|[,?])", r"\1", untagged).splitlines()


def _book_paragraphs(corpora: Path) -> Iterator[str]:
    for book in sorted((corpora / "gutenberg").iterdir()):
        if book.name.startswith(_BOOKS):
            yield from re.split(r'\n\s*\n|"', book.read_text("latin-1"))


def _scripted() -> Iterator[Labelled]:
    """The engine's own lines, as the wordings take them, so that the model knows those too."""
    for line in islice(iter(_writer().line, None), _LINES):
        game, _, asked = line.moment.partition(" ")
        text = re.sub(r"[A-Z]\w+", "ben", line.text)
        fits = best_of([*_fitter(game).fits(Sentence.of(text), ALONE)])
        command = next((str(fit.command) for fit in fits if fit.is_exact), NONE)
        intent = AS_A_CHALLENGE.get(command, command)
        if not asked and fits and line.kind in _TO_US and command != NONE:
            yield text, intent if intent in INTENTS else NONE
        elif not asked and not fits and line.kind in _NOT_TO_US:
            yield text, NONE


def _the_other_way_round(text: str, intent: str) -> Iterator[str]:
    """With the racers swapped, a claim for the loser only agrees with the ruling."""
    words = {*Sentence.of(text).words}
    if intent == Challenge.WRONG_RACER and words & _SWAPPED.keys() and not words & _NO_CLAIM:
        yield re.sub(r"\w+", lambda word: _SWAPPED.get(word[0], word[0]), text)


def _as_read(text: str) -> str:
    sentence = Sentence.of(text)
    return by_role(sentence, _fitter("blurble").parser_of(sentence).players, AFTER_THE_RULING)


def _is_kept_back(text: str) -> bool:
    return Sentence.of(text).words in _kept_back()


@cache
def _kept_back() -> set[tuple[str, ...]]:
    texts = *measured_wordings(), *(text for half in HALVES for text, _ in paraphrases_of(half))
    return {Sentence.of(text.lower()).words for text in texts}


@cache
def _fitter(game: str) -> Fitter:
    context = context_of(game, QUESTIONERS)
    return Fitter(context, InForce(context, {}))


@cache
def _writer() -> Writer:
    return Writer(np.random.default_rng(0))
