"""Made-up accents, each a few of the ways in which English speakers differ.

A synthesiser has a handful of accents at most, and an engine that is taught on those alone takes
anybody else's vowels for other words. Vowels are named by their lexical sets.
"""

import re

from scripts.training.rooms import Random

_VOWEL = "[aeiouæɐɑɒɔəɚɛɜɪʊʌᵻː]"
_FINAL = r"(?![^\s.,?!])"
HABITS = {
    "GOAT": ("[oə]ʊ|oː(?!ɹ)", "oː o ʌʊ ɔː ɛʊ"),
    "FACE": ("eɪ|eː", "eː e æɪ ɛː ʌɪ"),
    "PRICE": ("aɪ", "ʌɪ ɑː ɔɪ əɪ ɑɪ ɛɪ"),
    "MOUTH": ("aʊ", "ʌʊ æʊ ɛʊ æː əu"),
    "TRAP": ("[aæ](?![ɪʊː])", "a ɛ ɑ ɛə ʌ"),
    "DRESS": ("ɛ", "e ɪ æ eɪ"),
    "KIT": (f"(?<!{_VOWEL})ɪ", "i ɛ ə e"),
    "STRUT": ("ʌ", "ʊ a ɔ ɑ"),
    "LOT": ("ɒ|ɑː(?!ɹ)", "ɔ o a ʌ"),
    "THOUGHT": ("ɔː", "ɑː oː ɔ oə"),
    "GOOSE": ("uː", "ʊ ɪu əu u"),
    "FOOT": (f"(?<!{_VOWEL})ʊ", "u ʌ ə"),
    "FLEECE": ("iː", "ɪ əi i"),
    "NURSE": ("ɜːɹ?", "ɛɹ ʌɹ ɛː ʌɾ ɜːɹ"),
    "commA": (f"(?<!{_VOWEL})ə(?!ʊ)", "ɛ a ɪ"),
    "happY": (f"i{_FINAL}", "e ɪ eɪ"),
    "thin": ("θ", "f t s"),
    "this": ("ð", "d v z"),
    "red": ("ɹ", "ɾ r w"),
    "hat": ("h", "- x"),
    "what": (f"(?<={_VOWEL})[tɾ](?![ˈˌʃɹ])", "ʔ - d"),
    "first": (f"(?<=[snlkpf])[td]{_FINAL}", "-"),
    "well": (f"(?<={_VOWEL})l(?![ˈˌ]?{_VOWEL})", "ʊ o"),
    "win": ("w", "v"),
    "very": ("v", "w b f"),
    "playing": (f"ŋ{_FINAL}", "n ŋɡ"),
    "please": (f"z{_FINAL}", "s"),
    "word": (f"d{_FINAL}", "t"),
    "lisp": ("s", "θ ʃ"),
}
"""What is said otherwise, in the IPA, and what may be said for it. A dash is nothing."""
_MOST_HABITS = 10


def with_an_accent(ipa: str, random: Random) -> str:
    names = random.choice([*HABITS], random.integers(_MOST_HABITS + 1), replace=False)
    ways = {str(name): str(random.choice(HABITS[name][1].split())).strip("-") for name in names}
    # In one pass, or one habit would alter what another had made.
    habits = "|".join(f"(?P<{name}>{HABITS[name][0]})" for name in ways)
    return re.sub(habits, lambda found: ways[str(found.lastgroup)], ipa) if ways else ipa
