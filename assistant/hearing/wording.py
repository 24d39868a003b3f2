"""Has the engine hear a shout that the network found, and notes how like an answer it was."""

import math
import re
from dataclasses import replace

import numpy as np

from assistant.audio import Samples
from assistant.audio.tones import ToneFilter
from assistant.heard import Hint
from assistant.hearing.beam import as_sound, beamed, frame_times_ms
from assistant.hearing.chances import log_odds
from assistant.hearing.direction import has_a_bearing
from assistant.hearing.engines.engine import LEAD_IN_MS, LONGEST_TAIL_MS, Engine, Word
from assistant.hearing.features import WordFeatures
from assistant.hearing.spans import Span
from assistant.hearing.spectrum import FRAME_MS
from assistant.hearing.tracker import Finding
from assistant.words import Kind, load_lexicon

_MARGIN_MS = 120
_USUAL_WORD_MS, _USUAL_PHONEME_MS = 360, 130
_MOST_MISPLACED_MS = 300
_USUAL_MISFIT, _MOST_MISFIT, _USUAL_SPARE_PHONEMES = 2.0, 12.0, 2.0
"""A true word leaves a little over too."""
_MOST_TALK_ODDS = 6.0
_SURELY_AN_ANSWER = 0.75
"""With less, the din in a span may be all that there is to it."""
_FAINT_TRANSCRIPT = 0.03
_A_SET_PAIR_ZIPF = 1.5


def hear_word(span: Span, finding: Finding, engine: Engine, hint: Hint) -> Word | None:
    """The word's times count as the span's do."""
    from_ms = max(span.start_ms - LEAD_IN_MS, finding.first_ms)
    sound = _towards_its_speaker(span, finding, from_ms, span.end_ms + LONGEST_TAIL_MS)
    word = engine.hear_shout(sound, span.start_ms - from_ms, span.end_ms - from_ms, hint)
    return word and replace(word, start_ms=from_ms + word.start_ms, end_ms=from_ms + word.end_ms)


def _towards_its_speaker(span: Span, finding: Finding, from_ms: int, to_ms: int) -> Samples:
    """As one channel has it, unless there are two that tell direction."""
    curves = np.stack([frame.curves for frame in finding.frames[span.frames]])
    if not has_a_bearing(curves):
        return finding.excerpt(from_ms, to_ms)
    sound = finding.channels(from_ms, to_ms)
    if (own := finding.pulled_apart(span, sound)) is not None:
        return ToneFilter().process(as_sound(own, len(sound)))
    times_ms = frame_times_ms(sound) + from_ms
    is_own = np.isin((times_ms - finding.first_ms) // FRAME_MS, span.clearest)
    is_other = (times_ms < span.start_ms - FRAME_MS) | (times_ms > span.end_ms + FRAME_MS)
    return ToneFilter().process(beamed(sound, is_own, is_other))


def word_features(span: Span, word: Word) -> WordFeatures:
    best, alone = word.guesses[0], float(span.is_alone.mean())
    # What the word leaves unexplained says nothing against it, where other sounds explain that.
    clear = float(span.is_clear.mean()) if span.chance > _SURELY_AN_ANSWER else alone
    misplaced_ms = abs(word.start_ms - span.start_ms) + abs(word.end_ms - span.end_ms)
    phonemes = max(map(len, load_lexicon().sounds(best.word)), default=len(best.word))
    return WordFeatures(
        at_first=1,
        counted=log_odds(span.chance),
        ended=span.end_chance,
        like_talk=min(max(word.talk, -_MOST_TALK_ODDS), _MOST_TALK_ODDS),
        overlapped=1 - alone,
        counted_together=log_odds(span.chance) * (1 - alone),
        shortness=max(math.log2(_USUAL_WORD_MS / span.length_ms), 0),
        engine=log_odds(word.chance),
        clearness=best.chance,
        misplaced_s=clear * min(misplaced_ms, _MOST_MISPLACED_MS) / 1000,
        misfit=clear * min(max(word.misfit - _USUAL_MISFIT, 0), _MOST_MISFIT),
        spare_phonemes=clear * max(word.spare_phonemes - _USUAL_SPARE_PHONEMES, 0),
        slowness=clear * max(math.log2(span.length_ms / phonemes / _USUAL_PHONEME_MS), 0),
    )


def many_words(span: Span, finding: Finding, engine: Engine) -> float:
    """The log odds that words ran on in this span, by writing down whatever was said."""
    sound = finding.excerpt(span.start_ms - _MARGIN_MS, span.end_ms + _MARGIN_MS)
    chances = [_FAINT_TRANSCRIPT, _FAINT_TRANSCRIPT]
    for transcript in engine.transcribe(sound):
        chances[runs_on(transcript.text)] += transcript.chance
    return math.log(chances[True] / chances[False])


def runs_on(text: str) -> bool:
    """Fillers and repeats do not count, and two words that name one thing are one."""
    lexicon = load_lexicon()
    words = dict.fromkeys(re.findall(r"[\w']+", text))
    meant = [word for word in words if lexicon.kind(word) is not Kind.FILLER or len(words) > 2]
    return len(meant) > 1 and lexicon.zipf(" ".join(meant)) < _A_SET_PAIR_ZIPF
