"""Matching a wording to a transcript, by sound. A cue is one of the words that a term may be."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from assistant.commands import Term
from assistant.listening.meaning.names import plain
from assistant.listening.meaning.sounds import A_PHONEME, sounds_of
from assistant.wordings import IN_A_QUESTION, KIN, NAME, NUMBERS, OTHER, SMALL_WORDS, WORD
from assistant.words import Kind, load_lexicon

# Costs are in nats.
HOMOPHONE = 0.3
A_SLIP = 1.2
"""For each feature by which a word that was written differs from the cue that it is taken for."""
A_SLIP_IN_A_NAME = 0.9
"""Less, since an engine writes the English words nearest to a name that it does not know."""
_A_STRAY_WORD = 0.8
_MOST_SLIPS, _MOST_SLIPS_IN_A_NAME = 0.3, 0.34
"""As shares of the cue's features."""
_PLAINLY_A_NAME, _EVERYDAY_ZIPF, _COMMON_ZIPF = 1.5, 5.3, 4.3
_MOST_JOINED = 3
_SET_PAIR_ZIPF = 1.5

_CONTRACTIONS = (
    (r"\bcan't|\bcannot", "can not"),
    (r"\bwon't", "will not"),
    (r"\bain't", "am not"),
    (r"\blet'?s\b", "let us"),
    (r"n't", " not"),
    (r"'s\b", " is"),
    (r"'re\b", " are"),
    (r"'m\b", " am"),
    (r"'ve\b", " have"),
    (r"'ll\b", " will"),
    (r"\b(why|how|what|where)'d\b", r"\1 did"),
    (r"'d\b", " would"),
    (r"\b(i|we|not) know\b", r"\1 realise"),  # Or it would be taken for "no".
    (r"\b(it|that|you) (shall|will|would|may)\b", r"\1 might"),  # A forecast is no request.
    (r"\boh,? no\b", "ohno"),
    (r"\bok\b", "okay"),
    (r"\balright\b", "all right"),
)
_NO_NAMES = f"i|me|we|you|he|she|they|the|is|was|say|said|says|{KIN}".split("|")
"""They stand where a name would: "Dad won" is not "Dan won", nor "not say Ben" "not Cy, Ben"."""
_SUBJECTS = frozenset({"i", "we", "it", "that", "this"})
"""A small word before one is itself: "but we won" is not "Ben, we won"."""
_PLAIN_WORDS = SMALL_WORDS.union(IN_A_QUESTION.split())
"""They are too common to be taken for a cue: "we" is not "why", nor "does" "buzz"."""
DENIALS = frozenset({"not", "never", "nearly", "almost"})
"""These are never taken for a word that they sound like."""


@dataclass(frozen=True)
class Sentence:
    words: tuple[str, ...]
    breaks: Mapping[int, str]
    """The stop, comma or question mark that came before a word, or after the last."""

    @classmethod
    def of(cls, text: str) -> "Sentence":
        """Contractions are spelt out, and a word that is said over and over counts once."""
        for pattern, long_form in _CONTRACTIONS:
            text = re.sub(pattern, long_form, text)
        words: list[str] = []
        breaks = {}
        for piece in re.findall(r"\w+|[.,?]", text):
            word = NUMBERS[int(piece)] if re.fullmatch("[0-9]", piece) else piece
            if word in ".,?":
                breaks[len(words)] = word
            elif [word] == words[-1:] and word not in ("it", "that"):  # "Skip it, it's hard."
                breaks.pop(len(words), None)
            else:
                words.append(word)
        return cls(tuple(words), breaks)


@dataclass(frozen=True)
class _Alike:
    """Something that some words may have been. For a slot, `value` is what fills it."""

    start: int
    end: int
    cue: str
    cost: float
    value: str = ""


@dataclass(frozen=True)
class Match:
    cost: float = 0.0
    weight: float = 0
    """The cues' phonemes, and one for each small word. The more, the less likely it is chance."""
    slots: Mapping[str, str] = field(default_factory=dict)
    """Where a slot comes twice, the first counts."""
    name_as_written: str = ""
    is_mended: bool = False
    """Whether a word was taken for a cue that it only sounds like."""
    meant: tuple[str, ...] = ()
    """The words, with each that was mended put right."""
    places: tuple[_Alike, ...] = ()
    """Of its terms."""
    runs_on: bool = False
    """Whether a stray word follows its terms, as one may in some questions."""


class Cues:
    """Knows the cues, the slots' fillers and the names, and finds them by sound."""

    def __init__(
        self,
        cues: frozenset[str],
        fillers: Mapping[str, Mapping[str, str]],
        names: Mapping[str, Mapping[str, float]],
    ) -> None:
        """`fillers` gives each slot's words with their values, and `names` each player's sounds."""
        self._meanings: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for cue in cues - {NAME, OTHER, WORD, *fillers}:
            self._meanings[cue].append((cue, ""))
        for slot, values in fillers.items():
            for word, value in values.items():
                self._meanings[word].append((slot, value))
        self._words = [word for word in self._meanings for _ in sounds_of(word)]
        self._sounds = [sound for word in self._meanings for sound in sounds_of(word)]
        self._names = names
        self._alike = lru_cache(2048)(self._find_alike)

    def likenesses(self, words: tuple[str, ...], at: int) -> Iterator[_Alike]:
        for end in range(at + 1, min(at + _MOST_JOINED, len(words)) + 1):
            opens_a_clause = words[at] in SMALL_WORDS and _SUBJECTS & {*words[at + 1 : end + 1]}
            for (cue, value), cost in self._alike(" ".join(words[at:end])).items():
                if not (opens_a_clause and cue in (NAME, OTHER) and cost > HOMOPHONE):
                    yield _Alike(at, end, cue, cost, value)

    def _find_alike(self, text: str) -> dict[tuple[str, str], float]:
        costs: dict[tuple[str, str], float] = dict.fromkeys(self._meanings.get(text, ()), 0.0)

        def note(meaning: tuple[str, str], cost: float) -> None:
            costs[meaning] = min(cost, costs.get(meaning, cost))

        for sound in sounds_of(text) if DENIALS.isdisjoint(text.split()) else ():
            near = process.extract(
                sound, self._sounds, scorer=Levenshtein.distance, score_cutoff=A_PHONEME, limit=None
            )
            for other, slips, place in near:
                may_slip = text not in _PLAIN_WORDS or self._words[place] in SMALL_WORDS
                if slips <= _MOST_SLIPS * len(other) * may_slip:
                    for meaning in self._meanings[self._words[place]]:
                        note(meaning, HOMOPHONE + A_SLIP * slips)
            for player, ways in self._names.items():
                for way, cost in ways.items():
                    slips = Levenshtein.distance(sound, way)
                    if slips <= _MOST_SLIPS_IN_A_NAME * len(way) * (text not in _NO_NAMES):
                        note((NAME, player), cost + A_SLIP_IN_A_NAME * slips)
                        note((OTHER, player), cost + A_SLIP_IN_A_NAME * slips)
        return costs


class Parser:
    """Matches wordings to one sentence."""

    def __init__(self, sentence: Sentence, known: Cues, small_words: frozenset[str]) -> None:
        self.sentence, self._words, self._small_words = sentence, sentence.words, small_words
        self._likenesses = [
            [*known.likenesses(sentence.words, at), *self._free_words(at)]
            for at in range(len(sentence.words))
        ]

    @cached_property
    def _cues_heard(self) -> frozenset[str]:
        return frozenset(alike.cue for likenesses in self._likenesses for alike in likenesses)

    def may_match(self, terms: tuple[Term, ...]) -> bool:
        return all(term.is_optional or term.words & self._cues_heard for term in terms)

    def matches(
        self, terms: tuple[Term, ...], also: frozenset[str], start: int, end: int
    ) -> Iterator[Match]:
        """Every way that the words from `start` to `end` fit. `also` holds more small words."""
        if terms and terms[0].is_optional:
            yield from self.matches(terms[1:], also, start, end)
        if start == end:
            if not terms:
                yield Match()
            return
        if (word := self._words[start]) in self._small_words or word in also:
            for rest in self.matches(terms, also, start + 1, end):
                yield replace(rest, weight=rest.weight + 1, meant=(word, *rest.meant))
        elif WORD in also and word not in DENIALS and not self._is_spoken_to(start):
            for rest in self.matches(terms, also - {WORD}, start + 1, end):
                cost, meant = rest.cost + _A_STRAY_WORD, (word, *rest.meant)
                yield replace(rest, cost=cost, meant=meant, runs_on=not terms)
        for alike in (each for each in self._likenesses[start] if each.end <= end):
            if terms and alike.cue in terms[0].words:
                for rest in self.matches(terms[1:], also, alike.end, end):
                    yield self._with(alike, rest, terms[0].is_optional)
            elif alike.cue == NAME and NAME in also and not self._is_spoken_to(start):
                for rest in self.matches(terms, also, alike.end, end):
                    yield replace(rest, cost=rest.cost + alike.cost, meant=(word, *rest.meant))

    def anywhere(self, terms: tuple[Term, ...]) -> Iterator[Match]:
        """Every way that the terms lie among any other words, as they are written."""
        matches = self.matches(terms, frozenset(self._words), 0, len(self._words))
        return (match for match in matches if not match.is_mended)

    @cached_property
    def players(self) -> list[str | None]:
        """Whom each word plainly names."""
        return [self._player_at(at) for at in range(len(self._words))]

    def _player_at(self, at: int) -> str | None:
        if (word := self._words[at]) in self._small_words:
            return None
        names = (x for x in self._likenesses[at] if x.cue == NAME and _is_a_name(word, x))
        return min(((x.cost, x.value) for x in names), default=(0, None))[1]

    def marked(self, match: Match, end: int | None = None) -> str:
        """The sentence up to `end`, as `mood.py` reads it."""
        words = ["Name" if self.players[at] else x for at, x in enumerate(self._words[:end])]
        for alike in match.places:
            cue = NAME if alike.cue == OTHER else alike.cue.upper()
            words[alike.start : alike.end] = [cue] + [""] * (alike.end - alike.start - 1)
        stops = {at: stop.replace("?", "? .") for at, stop in self.sentence.breaks.items()}
        pieces = [piece for at, word in enumerate(words) for piece in (stops.get(at), word)]
        pieces.append("?" * (self.sentence.breaks.get(len(words)) == "?"))
        return "".join(f"{piece} " for piece in pieces if piece)

    def _is_spoken_to(self, at: int) -> bool:
        """Whether the word is set off as a name then is: "why, Ben?"."""
        return "," in map(self.sentence.breaks.get, (at, at + 1))

    def _with(self, alike: _Alike, rest: Match, is_optional: bool) -> Match:
        written = " ".join(self._words[alike.start : alike.end])
        weight = len(sounds_of(written)[0]) / A_PHONEME
        if self._small_words.issuperset(alike.cue.split()):
            weight = 1.5 * len(alike.cue.split())
        if alike.cue == WORD or (is_optional and alike.cost):
            weight = 0
        meant = written if alike.cost <= HOMOPHONE else plain(alike.value or alike.cue).lower()
        return Match(
            alike.cost + rest.cost,
            weight + rest.weight,
            {**rest.slots, alike.cue: alike.value} if alike.value else rest.slots,
            written if alike.cue == NAME else rest.name_as_written,
            rest.is_mended or _is_mended(written, alike, is_last=alike.end == len(self._words)),
            (meant, *rest.meant),
            (alike, *rest.places),
            rest.runs_on,
        )

    def _free_words(self, at: int) -> Iterator[_Alike]:
        """One word, or two that name one thing."""
        lexicon = load_lexicon()
        for end in range(at + 1, min(at + 2, len(self._words)) + 1):
            words = self._words[at:end]
            kind = lexicon.kind(text := " ".join(words))
            is_known = (
                lexicon.zipf(text) >= _SET_PAIR_ZIPF if len(words) > 1 else kind is not Kind.FILLER
            )
            is_free = self._small_words.isdisjoint(words) and "not" not in words
            if is_known and is_free and not lexicon.is_slur(text):
                yield _Alike(at, end, WORD, 0.0, text)


def _is_mended(written: str, alike: _Alike, *, is_last: bool) -> bool:
    """A name may be written in any odd way, but "that was bad" is seldom "that was Ben"."""
    if alike.cue not in (NAME, OTHER):
        return alike.cost > HOMOPHONE
    nearest = HOMOPHONE if is_last else A_SLIP_IN_A_NAME
    return alike.cost > nearest and load_lexicon().zipf(written) >= _COMMON_ZIPF


def _is_a_name(word: str, alike: _Alike) -> bool:
    """An everyday word that only comes near one is itself: "say" is not Cy."""
    is_everyday = load_lexicon().zipf(word) >= _EVERYDAY_ZIPF
    return alike.cost <= (HOMOPHONE if is_everyday else _PLAINLY_A_NAME)
