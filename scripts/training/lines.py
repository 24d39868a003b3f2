"""What the synthetic voices are given to say: never a wording or a name that is measured on.

Most lines are drawn from `lines.toml`, some from `arguments.csv` and `paraphrases.csv`, and a few
straight from the games' grammars.
"""

import re
import tomllib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import TypeVar

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.commands import Term
from assistant.decks import built_in_deck
from assistant.hosts.phrasebooks import phrasebook_of
from assistant.listening.meaning.grammar import Sentence
from assistant.listening.meaning.sounds import A_PHONEME, sounds_of
from assistant.wordings import NAME, OTHER, SMALL_WORDS, WORD
from assistant.words import Kind, load_lexicon
from scripts.benchmarks.talking.moments import QUESTIONERS, measured_wordings, script_of
from scripts.training.cast import read_rows

FILLERS = ("um", "uh", "er", "hmm", "ah", "oh", "erm")
_LAUGHS = ("ha", "hah", "hee", "heh", "ho", "huh", "hoo", "hih")
_TRIMMINGS = (
    "okay right oh well so hey um er yes yeah all actually sorry now then laptop please thanks just"
)
"""With these before or after it, a wording is still the same wording."""
_A_LONG_WORDING, _MOST_WORDS, _MOST_WORDS_TO_MISS = 4, 11, 4
_CHOICE = re.compile(r"\(([^()\[\]]*)\)|\[([^()\[\]]*)\]")
_SCRIPT = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))

T = TypeVar("T")


@dataclass(frozen=True)
class ScriptLine:
    text: str
    """In lower case but for the players' names, with its stops."""
    moment: str
    """A game, and the question that is open if there is one: "blurble who"."""
    kind: str = ""
    """The part of `lines.toml` that it is from."""


def words_of(text: str) -> list[str]:
    """A stop is a word of its own."""
    return re.findall(r"[\w']+|[.,?]", text)


@cache
def arguments() -> list[tuple[str, str]]:
    """What is said just after "Snake for Ana", who raced Ben, and which challenge that is."""
    return _labelled("arguments.csv", "challenge")


@cache
def paraphrases() -> list[tuple[str, str]]:
    """Commands in many words, and talk that looks like them, each with its intent."""
    return _labelled("paraphrases.csv", "intent")


def _labelled(name: str, label: str) -> list[tuple[str, str]]:
    return [(row["text"], row[label]) for row in read_rows(Path(__file__).with_name(name))]


class Measured:
    """The wordings that the benchmark measures on."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = {name.lower() for name in (*names, *QUESTIONERS, NAME, OTHER)}
        self._whole = {self._words(text) for text in measured_wordings()} - {(NAME,)}
        self._bare = {bare for words in self._whole if len(bare := _bare(words)) > 1}

    def holds(self, text: str) -> bool:
        """Whether it is one, has one for a clause, or has a long one anywhere in it.

        A wording of one word is only kept from being said alone, as no command is without it.
        """
        words = self._words(text)
        clauses = (_bare(self._words(x)) for x in (text, *re.split("[.,?]", text)))
        ends = range(len(words) + 1)
        runs = (words[start:end] for start in ends for end in ends[start + _A_LONG_WORDING :])
        return words in self._whole or not self._bare.isdisjoint([*clauses, *runs])

    def _words(self, text: str) -> tuple[str, ...]:
        return tuple(NAME if x in self._names else x for x in Sentence.of(text.lower()).words)


def _bare(words: tuple[str, ...]) -> tuple[str, ...]:
    kept = [at for at, word in enumerate(words) if word not in _TRIMMINGS.split()]
    return words[kept[0] : kept[-1] + 1] if kept else ()


class Writer:
    def __init__(self, random: np.random.Generator, prose: Sequence[str] = ()) -> None:
        """`prose` are sentences about anything. Without them, it is common words in no order."""
        self._random, self._prose, lexicon = random, prose, load_lexicon()
        zipfs = {x: zipf for x, zipf in lexicon.vocabulary().items() if x.isalpha() and zipf >= 3}
        listed = sorted((x.lower() for x in zipfs if x.isascii()), key=lambda x: -lexicon.zipf(x))
        self._words = [x for x in listed if lexicon.kind(x) is Kind.WORD][:8000]
        self._things = [x.name for x in built_in_deck().cards if re.fullmatch("[a-z ]+", x.name)]
        players = {*script_of("measure")["players"], *QUESTIONERS}
        self.names = sorted(set(words_of(_SCRIPT["parts"]["GIVEN_NAME"])) - players)
        self.measured = Measured(self.names)

    def text(self, kind: str) -> str:
        """With no stops, for one of a `Manner`'s lists."""
        count = self._random.integers
        match kind:
            case "words":
                return self._any(self._words)
            case "talk":
                return " ".join(self._any(self._words[:300]) for _ in range(count(4, 9)))
            case "fillers":
                return self._any(FILLERS)
            case "laughs":
                return " ".join([self._any(_LAUGHS)] * count(3, 8))
        return re.sub("[.,?]", "", self.line().text.lower())

    def moment(self) -> str:
        return self._by_share({name: each["share"] for name, each in _SCRIPT["moments"].items()})

    def line(self) -> ScriptLine:
        moment = self.moment()
        kind = self._by_share(_SCRIPT["moments"][moment]["lines"])
        while True:
            text = self._filled(kind, moment.split()[0]).replace("let us", "let's")
            text = re.sub(r"\bI\b", "i", " ".join(text.split()))
            if len(text.split()) <= _MOST_WORDS and not self.measured.holds(text):
                return ScriptLine(text, moment, kind)

    def _filled(self, pattern: str, game: str) -> str:
        while choice := _CHOICE.search(pattern):
            is_said = choice[1] is not None or self._random.random() < 0.5
            chosen = self._any((choice[1] or choice[2]).split("|")) * is_said
            pattern = pattern[: choice.start()] + chosen + pattern[choice.end() :]
        return re.sub("[A-Z_]{2,}", lambda part: self._part(part[0], game), pattern)

    def _part(self, name: str, game: str) -> str:
        own: dict[str, Callable[[], str]] = {
            NAME: lambda: self._any(self.names),
            OTHER: lambda: self._any(self.names),
            WORD: lambda: self._any(self._words),
            "THING": lambda: self._any(self._things),
            "INVENTED": self._invented,
            "PROSE": self._scrap,
            "WORDING": lambda: self._wording(game),
            "NEAR_MISS": lambda: self._near_miss(game),
            "ARGUMENT": lambda: self._retold(arguments()),
            "PARAPHRASE": lambda: self._retold(paraphrases()),
        }
        if name in own:
            return own[name]()
        return self._filled(self._any(_SCRIPT["parts"][name].strip().splitlines()), game)

    def _wording(self, game: str) -> str:
        book = phrasebook_of(game)

        def said(term: Term) -> str:
            word = self._any(sorted(term.words))
            return self._any(list(book.fillers.get(word, [word])))

        terms = self._any(book.wordings).terms
        kept = (term for term in terms if not term.is_optional or self._random.random() < 0.5)
        return self._filled(" ".join(map(said, kept)), game)

    def _retold(self, sentences: Sequence[tuple[str, str]]) -> str:
        """Between other people, about another word."""
        text, _ = self._any(sentences)
        others = {name.lower(): self._any(self.names) for name in QUESTIONERS}
        others["snake"] = self._any(self._things)
        text = re.sub("[a-z]+", lambda word: others.get(word[0], word[0]), text.replace("-", " "))
        return text if text.endswith(("?", ".")) else f"{text}."

    def _near_miss(self, game: str) -> str:
        """A short command with one word a sound off, or the engine writes what it expects."""
        while True:
            words = self._filled("(DO|CALL|CALL|RULING|QUESTION|KEYWORD)", game).split()
            at = self._random.integers(len(words))
            if len(words) > _MOST_WORDS_TO_MISS or self.measured.holds(" ".join(words)):
                continue
            if words[at].isalpha() and words[at].islower() and words[at] not in SMALL_WORDS:
                sound = sounds_of(words[at])[0]
                near = process.extract(sound, self._sounds, scorer=Levenshtein.distance, limit=8)
                if others := [word for _, distance, word in near if 0 < distance <= A_PHONEME]:
                    return " ".join([*words[:at], self._any(others), *words[at + 1 :]])

    @cached_property
    def _sounds(self) -> dict[str, str]:
        return {word: sounds_of(word)[0] for word in self._words}

    def _scrap(self) -> str:
        words = (self._any(self._prose) if self._prose else self.text("talk")).split()
        start = self._random.integers(max(len(words) - 2, 1)) * (self._random.random() < 0.6)
        return " ".join(words[start:][: self._random.integers(1, 7)])

    def _invented(self) -> str:
        onsets, codas = [*"bdfghjklmnprstvwz", "sh", "ch", "kr", "bl"], ["", "", "", *"nlrskm"]
        vowels = [*"aeiou", "ah", "ee", "oo", "oh"]
        syllables = range(self._any([1, 2, 2, 2, 3]))
        word = "".join(self._any(x) for _ in syllables for x in (onsets, vowels, codas))
        return word if load_lexicon().kind(word) is Kind.UNKNOWN else self._invented()

    def _any(self, choices: Sequence[T]) -> T:
        return choices[int(self._random.integers(len(choices)))]

    def _by_share(self, shares: dict[str, float]) -> str:
        chances = np.array([*shares.values()]) / sum(shares.values())
        return str(self._random.choice([*shares], p=chances))
