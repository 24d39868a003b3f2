"""Look-ups in the lexicon. Each takes a word as it was typed or heard, in any case."""

import re
import zlib
from collections.abc import Iterator
from functools import cache, cached_property, lru_cache
from itertools import product
from pathlib import Path

from assistant.folders import bundled
from assistant.words import forms, sounds
from assistant.words.entry import UNFIT, Entry, Kind, Mark
from assistant.words.ratings import Rating, read_ratings
from assistant.words.spelling import fold, letters, tidy
from assistant.words.table import SortedTable

BLEEP = "[bleep]"
"""Stands for a slur or a rude word, on screen and in speech."""

# Rarer words than this, one in thirty million, are legal but never expected.
_SHOUTED_ZIPF = 1.5
_FAMILIAR_ZIPF = 2.5
# Longer than any word or name, and it keeps the patterns quick whatever is typed.
_LONGEST_WORD = 80
# What begins with a slur this long is that slur, misspelt. Shorter ones begin innocent words.
_UNMISTAKABLE_LETTERS = 6
_REMEMBERED_ENTRIES = 8192
_LOOK_ALIKES = str.maketrans("013457@$!", "oieastasi")
_DRAWL = re.compile(r"(.)\1{2,}")
_RUN_OF_LETTERS = re.compile(r"[^\W\d_]+")


class Lexicon:
    """English words, names, acronyms, numbers and fillers, with their sounds and commonness."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._table = SortedTable(folder / "words.tsv.gz")
        self._remembered = lru_cache(_REMEMBERED_ENTRIES)(self._look_up)
        self._remembered_variants = lru_cache(_REMEMBERED_ENTRIES)(self._find_variants)

    def entry(self, text: str) -> Entry:
        """All that is known of a spelling, whether it is listed or only has a telling form."""
        return self._remembered(text)

    def kind(self, text: str) -> Kind:
        return self.entry(text).kind

    def zipf(self, word: str) -> float:
        """Commonness, from 0 (never seen) through 3 (once in a million words) to nearly 8."""
        return self.entry(word).zipf

    def spellings(self, word: str) -> tuple[str, ...]:
        """The word, then the other common spellings of its sound, commonest first."""
        return (tidy(word), *self.entry(word).homophones)

    def variants(self, word: str) -> tuple[str, ...]:
        """The word, folded, then its other spellings: "flavor" for "flavour"."""
        return self._remembered_variants(word)

    def sounds(self, word: str) -> tuple[tuple[str, ...], ...]:
        """Each known way to say the word, the usual one first, as ARPAbet phones without stress."""
        return tuple(dict.fromkeys(map(sounds.phones, self._stressed_sounds(word))))

    def words_sounding(self, phones: tuple[str, ...]) -> tuple[str, ...]:
        """The familiar words and names, rude ones too, that can be said with just these phones."""
        return tuple(self._by_sound.get(phones, ()))

    def syllables(self, word: str) -> int:
        """Where speakers differ ("fire", "hour"), the larger count."""
        if known := self._stressed_sounds(word):
            return max(map(sounds.count_syllables, known))
        return sum(map(sounds.guess_syllables, fold(word).split()))

    def sound_distance(self, first: str, second: str) -> float:
        """From 0 (the same sound) to 1 (nothing alike); by letters if a sound is not known."""
        pairs = [(one, other) for one in self.sounds(first) for other in self.sounds(second)]
        if not pairs:
            return sounds.distance(letters(first).upper(), letters(second).upper())
        return min(sounds.distance(*pair) for pair in pairs)

    def singular(self, word: str) -> str:
        """The singular of a plural; any other word, folded."""
        entry = self.entry(word)
        return entry.singular or entry.spelling

    def is_noun(self, word: str) -> bool:
        return Mark.NOUN in self.entry(word).marks

    def is_verb(self, word: str) -> bool:
        return Mark.VERB in self.entry(word).marks

    def is_easy(self, word: str) -> bool:
        return word in self._easy

    def rating(self, word: str) -> Rating | None:
        """A plural has its singular's."""
        return self._ratings.get(fold(word)) or self._ratings.get(self.singular(word))

    def is_rude(self, word: str) -> bool:
        """Whether it is swearing. Every slur is."""
        return Mark.RUDE in self.entry(word).marks or self.is_slur(word)

    def is_slur(self, text: str) -> bool:
        """Whether it is a slur, or has one among its words."""
        entry = self.entry(text)
        if entry.kind is Kind.WORD and Mark.SLUR not in entry.marks:
            return False
        bare = letters(text)[:_LONGEST_WORD]
        pieces = [text, bare, *_RUN_OF_LETTERS.findall(fold(text))]
        if entry.kind is Kind.UNKNOWN:
            undisguised = letters(fold(text)[:_LONGEST_WORD].translate(_LOOK_ALIKES))
            pieces += [_DRAWL.sub(kept, undisguised) for kept in (r"\1", r"\1\1")]
            pieces += [bare[:end] for end in range(_UNMISTAKABLE_LETTERS, len(bare))]
        return any(Mark.SLUR in self.entry(piece).marks for piece in pieces)

    def masked(self, text: str) -> str:
        """For showing people what they typed: the text, or `BLEEP` for a slur."""
        return BLEEP if self.is_slur(text) else text

    def is_fit_to_say(self, text: str) -> bool:
        """Whether we may say or offer it: no slur, no swearing and nothing indecent."""
        entry = self.entry(text)
        is_one_word = entry.kind is Kind.WORD
        pieces = () if is_one_word else _RUN_OF_LETTERS.findall(entry.spelling[:_LONGEST_WORD])
        entries = (entry, *map(self.entry, pieces))
        return all(each.marks.isdisjoint(UNFIT) for each in entries) and not self.is_slur(text)

    def polite(self, text: str) -> str:
        """For all that we say, or think we heard: the text if it is fit to say, or `BLEEP`."""
        return text if self.is_fit_to_say(text) else BLEEP

    def without_stutter(self, shout: str) -> str:
        """The word that a shout arrived at: `s-s-snake` and `um, snake` are both `snake`."""
        return forms.without_stutter(tidy(shout), self._listed)

    def vocabulary(self) -> dict[str, float]:
        """All that a person might shout, fouls and fillers included, each with its zipf.

        Spellings are in lower case, and numbers in words. There are no slurs, so none is heard.
        Those with a space are left to `two_word_answers`.
        """
        shouted = {}
        for row in self._table:
            spelling, _kind, zipf, marks, _rest = row.split("\t", 4)
            if float(zipf) >= _SHOUTED_ZIPF and Mark.SLUR not in marks:
                if Mark.HYPHENATED in marks:
                    shouted[spelling.replace(" ", "-")] = float(zipf)
                elif " " not in spelling:
                    shouted[spelling] = float(zipf)
        return shouted

    def two_word_answers(self) -> dict[str, float]:
        """The common nouns of two words, plurals too, each with its zipf. All have `sounds`.

        A hyphen is a space here: "teddy bears", "yo yo", "t rex". None is rude.
        """
        has_a_sound = cache(lambda word: bool(self.entry(word).sounds))
        return {
            entry.spelling: entry.zipf
            for entry in self._entries_from(_SHOUTED_ZIPF)
            if entry.spelling.count(" ") == 1
            and Mark.NOUN in entry.marks
            and entry.marks.isdisjoint({Mark.RUDE, Mark.SLUR})
            and all(map(has_a_sound, entry.spelling.split()))
        }

    @cached_property
    def easy_words(self) -> tuple[str, ...]:
        """Words that a child knows and that are fit to suggest."""
        return tuple((self._folder / "easy.txt").read_text(encoding="utf-8").split())

    @cached_property
    def common_nouns(self) -> tuple[str, ...]:
        """Familiar nouns that are fit to suggest, commonest first."""
        entries = sorted(self._entries_from(_FAMILIAR_ZIPF), key=lambda entry: -entry.zipf)
        return tuple(
            entry.spelling
            for entry in entries
            if entry.kind is Kind.WORD
            and Mark.NOUN in entry.marks
            and entry.marks.isdisjoint({*UNFIT, Mark.HYPHENATED})
        )

    @cached_property
    def checksum(self) -> int:
        """For telling whether what was worked out from the lexicon is out of date."""
        files = (self._folder / name for name in ("words.tsv.gz", "easy.txt", "ratings.tsv"))
        return zlib.crc32(b"".join(map(Path.read_bytes, files)))

    @cached_property
    def _easy(self) -> frozenset[str]:
        return frozenset(self.easy_words)

    @cached_property
    def _ratings(self) -> dict[str, Rating]:
        return read_ratings(self._folder / "ratings.tsv")

    @cached_property
    def _variants(self) -> SortedTable:
        return SortedTable(self._folder / "variants.tsv.gz")

    @cached_property
    def _by_sound(self) -> dict[tuple[str, ...], list[str]]:
        by_sound: dict[tuple[str, ...], list[str]] = {}
        for entry in self._entries_from(_FAMILIAR_ZIPF):
            for phones in {sounds.phones(sound) for sound in entry.sounds}:
                by_sound.setdefault(phones, []).append(entry.spelling)
        return by_sound

    def _entries_from(self, least_zipf: float) -> Iterator[Entry]:
        rows = (row for row in self._table if float(row.split("\t", 3)[2]) >= least_zipf)
        return map(Entry.from_row, rows)

    def _look_up(self, text: str) -> Entry:
        spelling = fold(text)
        if len(spelling) > _LONGEST_WORD:
            return Entry(spelling, Kind.UNKNOWN)
        return self._listed(spelling) or forms.entry_by_form(tidy(text), self._listed)

    def _find_variants(self, word: str) -> tuple[str, ...]:
        def listed(spelling: str) -> list[str]:
            row = self._variants.find(spelling)
            return re.split("[\t,]", row) if row else [spelling]

        spelling = fold(word)
        parts = spelling.split()
        by_parts = product(*map(listed, parts)) if len(parts) <= forms.LONGEST_COMPOUND else ()
        return tuple(dict.fromkeys((*listed(spelling), *map(" ".join, by_parts))))

    def _listed(self, spelling: str) -> Entry | None:
        row = self._table.find(spelling)
        return Entry.from_row(row) if row else None

    def _stressed_sounds(self, word: str) -> tuple[str, ...]:
        entry = self.entry(word)
        if entry.sounds:
            return entry.sounds
        parts = [self.entry(part).sounds for part in entry.spelling.split()]
        return (" ".join(part[0] for part in parts),) if parts and all(parts) else ()


@cache
def load_lexicon() -> Lexicon:
    """The lexicon that ships with the program."""
    return Lexicon(bundled("lexicon"))
