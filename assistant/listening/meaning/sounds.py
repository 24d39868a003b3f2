"""How written words sound, in a form that is quick to compare.

A sound is a string with three characters to a phoneme: for a consonant, how and where it is made
and whether it is voiced. So the edit distance is 1 between "Ben" and "den", and 3 for one lost.
"""

import re
from functools import lru_cache
from itertools import islice, product

from rapidfuzz.distance import Levenshtein

from assistant.words import load_lexicon

A_PHONEME = 3

_PHONEMES = """
    P:sb- B:sb+ T:st- D:st+ K:sk- G:sk+ CH:sj- JH:sj+ F:fb- V:fb+ TH:fd- DH:fd+ S:ft- Z:ft+
    SH:fj- ZH:fj+ HH:fk- M:nb+ N:nt+ NG:nk+ L:lt+ R:lj+ W:lb+ Y:ly+
    IY:VI1 IH:VI2 EY:VE1 EH:VE2 AE:VE3 AH:VA2 AA:VA3 AY:VA1 AW:VA4 ER:VA5
    AO:VO3 OW:VO4 OY:VO1 UH:VU2 UW:VU4
"""
_FEATURES = dict(pair.split(":") for pair in _PHONEMES.split())
_PHONEME_OF = {features: phoneme for phoneme, features in _FEATURES.items()}

# Spelling to phonemes, for words that the lexicon lacks. The first rule that fits is taken.
_CONSONANTS = (
    "t?sch:SH t?ch:CH sh:SH sz:SH cz:CH zh:JH th:TH ph:F gh:G kh:K bh:B dh:D ck:K qu:K,W ng$:NG"
    " c(?=[eiy]):S c:K q:K ^x:Z x:K,S j:JH h(?![aeiouy]): h:HH"
    " b:B d:D f:F g:G k:K l:L m:M n:N p:P r:R s:S t:T v:V w:W z:Z"
)
_Y = "y(?=[aeiou]):Y "
_ENGLISH = (
    "e[ea]:IY oo:UW a[iy]:EY e[iy]$:IY ei:EY ie:IY oa:OW o[uw]:AW o[iy]:OY a[uw]:AO igh:AY"
    " [eiu]r(?![aeiouyr]):ER a(?=r):AA a(?=[^aeiou]e$):EY i(?=[^aeiou]e$):AY o(?=[^aeiou]e$):OW"
    " (?<=[aeiou][^aeiou])e$: ah?$:AH [eiy]$:IY o$:OW u$:UW a:AE e:EH [iy]:IH o:AA u:AH "
)
_CONTINENTAL = "a[iy]:AY a[uo]:AW e[iy]:EY ee:IY o[ou]:UW a:AA e$:EY e:EH [iy]:IY o:OW u:UW "
_SPELLINGS = (
    _ENGLISH,
    _CONTINENTAL,
    "j:HH g(?=[ei]):HH ll:Y qu:K gu(?=[ei]):G ^h: z:S " + _CONTINENTAL,  # Spanish
    "j:Y [eu]r(?![aeiou]):ER e(?=[nl]$):AH w:V ei:AY ie:IY ch:K z:T,S e$:AH "
    + _CONTINENTAL,  # German, Nordic and Slavic
    "x:SH q(?!u):CH c(?!h):T,S (?<=[xqj])i(?=[aou]): i(?=[aou]):Y u(?=[aeio]):W "
    + _CONTINENTAL,  # Pinyin
    "[bm]h:V [dg]h: aoi:IY s(?=[ei]):SH ia:IY io:IH ea:AO ai:AA e$:AH " + _CONTINENTAL,  # Irish
    "ch:SH j:ZH g(?=[ei]):ZH oi:W,AA e?au:OW qu:K ^h: e?s?$: " + _CONTINENTAL,  # French
    "gi(?=[aou]):JH g(?=[ei]):JH ch:K c(?=[ei]):CH gn:N,Y " + _CONTINENTAL,  # Italian
)
_RULES = [
    [
        (re.compile(a), b.split(","))
        for a, b in (r.split(":") for r in (_Y + s + _CONSONANTS).split())
    ]
    for s in _SPELLINGS
]
_MOST_SOUNDS = 4


@lru_cache(4096)
def sounds_of(text: str) -> tuple[str, ...]:
    """The ways that an English speaker would say these words."""
    ways = [
        [_sound(phonemes) for phonemes in load_lexicon().sounds(word)]
        or [_spelt_out(word, _RULES[0])]
        for word in text.split()
    ]
    return tuple(map("".join, islice(product(*ways), _MOST_SOUNDS)))


def phonemes_of(text: str) -> list[tuple[str, ...]]:
    """The same ways, in ARPAbet."""
    return [
        tuple(_PHONEME_OF[sound[at : at + A_PHONEME]] for at in range(0, len(sound), A_PHONEME))
        for sound in filter(None, sounds_of(text))
    ]


def rhymes(text: str, other: str) -> bool:
    """Whether they differ in the consonants that they start with, and hardly after."""
    parts = [re.match("(.*?)(V.*|$)", sounds_of(each)[0]) for each in (text, other)]
    (onset, rest), (other_onset, other_rest) = (part.groups() for part in parts if part)
    return onset != other_onset and Levenshtein.distance(rest, other_rest) <= len(rest) // 5


def foreign_sounds_of(word: str) -> tuple[str, ...]:
    """The ways that it would be said if it came from one of the common spelling traditions."""
    return tuple(dict.fromkeys(_spelt_out(word, rules) for rules in _RULES))


def _spelt_out(word: str, rules: list[tuple[re.Pattern[str], list[str]]]) -> str:
    phonemes: list[str] = []
    at = 0
    while at < len(word):
        fits = ((found, said) for rule, said in rules if (found := rule.match(word, at)))
        found, said = next(fits, (None, []))
        phonemes += [phoneme for phoneme in said if phoneme and [phoneme] != phonemes[-1:]]
        at = max(found.end() if found else 0, at + 1)
    return _sound(phonemes)


def _sound(phonemes: tuple[str, ...] | list[str]) -> str:
    return "".join(_FEATURES[phoneme] for phoneme in phonemes)
