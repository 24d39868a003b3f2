"""Hearing the name of a card from the table's box, among the last shouts of its race.

"It was a tiger" is plain enough. A lone word may be the loser's, a moment late, or a shout said
again, so it waits for a better name and is never taken unasked if it would cost the point.

A lone word comes twice: first as a shout, which is heard sooner, better and over talk, and then as
a phrase. A clear name or a late shout is dealt with at the first, so that a name on its heels is a
phrase of its own. Otherwise the two are weighed together.
"""

import re
from dataclasses import replace

from assistant.blurble.card import Card, first_letter
from assistant.blurble.naming import HeardName
from assistant.blurble.play import course, lines, spoken
from assistant.blurble.play.evidence import Evidence
from assistant.blurble.play.inputs import Cue
from assistant.blurble.play.phases import Naming
from assistant.blurble.play.state import Play
from assistant.commands import NamedCard, Point
from assistant.heard import Guess, Heard
from assistant.live.news import Sounded, Told

_BETTER_NAME_S, _BETTER_THAN_NO_PICTURE_S = 1.0, 2.0
_CLEAR = 0.5
"""The chance of a shout's likeliest word. With less, it is often a scrap of a sentence."""
_SHORT_WORDS, _SHORT_MS = 2, 1200
"""A lone name may be written as two: "key wing"."""
_NAMING = re.compile(r"\b(?:it|that|this)(?:'s| is| was)(?: an?| the)? (\S+(?: \S+)?)$")
_LONGEST_ANSWER_MS, _MOST_MISSES = 1500, 2
_UNVOUCHED = 0.8
"""The chance of a name that is read from a phrase's text alone."""


def hear_shouts(play: Play, phase: Naming, sounded: Sounded) -> Play:
    words = (each for each in sounded.events if isinstance(each, Heard))
    word = max(words, key=lambda each: each.guesses[0].chance, default=None)
    return _hear_word(play, phase, word) if word else play


def _hear_word(play: Play, phase: Naming, word: Heard) -> Play:
    """A name with a letter that nobody shouted would cost the point, so is left to its phrase."""
    spellings = play.lexicon.spellings(word.guesses[0].word)
    heard = spoken.name_heard(play, phase.race, word.guesses)
    is_a_picture = heard.is_pictured and heard.choices[0].lower() in spellings
    is_early = phase.is_early and word.start_ms < 1000 * course.LATE_SHOUT_S
    is_clear = word.guesses[0].chance >= _CLEAR
    if not (is_clear or is_a_picture):
        return play
    dealt_with = replace(phase, overheard=(), dealt_with=(play.epoch, word.end_ms))
    if is_early and not is_a_picture:
        return play.become(replace(dealt_with, race=_with_late_shout(phase.race, word)))
    if spoken.letters_shouted(phase.race).isdisjoint(map(first_letter, spellings)):
        return play
    if is_clear and is_a_picture and heard.is_sure:
        return _weigh(play, replace(dealt_with, is_early=is_early), heard, is_alone=True)
    return play.become(replace(phase, overheard=word.guesses))


def _with_late_shout(race: Evidence, word: Heard) -> Evidence:
    """It wins if the word that got the chime turns out to have been a foul."""
    gap_ms = race.now_ms - race.since_ms
    return race.hearing(replace(word, start_ms=word.start_ms + gap_ms, end_ms=word.end_ms + gap_ms))


def hear_phrase(play: Play, phase: Naming, told: Told) -> Play | None:
    """None if it named no card."""
    guesses = _name_in(told)
    is_short = len(told.words) <= _SHORT_WORDS and told.length_ms <= _SHORT_MS
    if told.command and not guesses:
        return None
    overheard = phase.overheard
    if overheard and (is_short or spoken.name_heard(play, phase.race, overheard).is_pictured):
        guesses += overheard
    heard = spoken.name_heard(play, phase.race, guesses)
    is_an_answer = phase.is_asked_aloud and told.words and told.length_ms <= _LONGEST_ANSWER_MS
    if is_an_answer and not heard.is_sure and not isinstance(told.command, Point):
        phase = replace(phase, misses=phase.misses + 1)
        if phase.misses >= _MOST_MISSES and not (heard.is_pictured and told.command):
            return course.do_without(play, phase, lines.CARD_MISSED)
    is_a_thing = heard.is_pictured or any(map(play.lexicon.is_noun, heard.choices[:1]))
    is_a_remark = told.command is None or not (is_a_thing or phase.is_asked_aloud)
    if not heard.choices or (is_a_remark and not heard.is_sure):
        return None if phase == play.phase else play.become(phase)
    if not (isinstance(told.command, NamedCard) or _leaves_a_winner(play, phase, heard.choices[0])):
        heard = replace(heard, is_sure=False)
    is_alone = len(told.words) <= len(heard.choices[0].split()) or (is_short and not told.command)
    return _weigh(play, replace(phase, overheard=()), heard, is_alone=is_alone)


def _name_in(told: Told) -> tuple[Guess, ...]:
    """A phrase that began under other talk comes as no command, though its end may be plain.

    Before any ruling, "it was Ana" is more likely to have been "it was an ant".
    """
    if isinstance(told.command, NamedCard):
        return told.command.guesses
    may_be_one = told.command is None or isinstance(told.command, Point)
    found = _NAMING.search(" ".join(told.words)) if may_be_one else None
    return (Guess(found[1], _UNVOUCHED),) if found else ()


def _weigh(play: Play, phase: Naming, heard: HeardName, *, is_alone: bool) -> Play:
    name, may_be_late = heard.choices[0], phase.is_early and not _have_both_shouted(phase)
    phase = replace(phase, is_early=False, doubted=None)
    is_unprompted = is_alone and name not in phase.choices[:1]
    if is_unprompted and (may_be_late or _was_shouted(play, phase, name)):
        seconds = _BETTER_NAME_S if heard.is_pictured else _BETTER_THAN_NO_PICTURE_S
        play = play.become(replace(phase, doubted=heard))
        return play.after(seconds, Cue.UNDOUBTED, patience_s=play.patience())
    if heard.is_sure or name in phase.choices[:1]:  # They have said it twice.
        return _take(play, phase, name)
    return course.ask(play, replace(phase, choices=heard.choices))


def settle_doubt(play: Play, phase: Naming) -> Play:
    """No better name has come."""
    if (heard := phase.doubted) is None:
        return play
    name, phase = heard.choices[0], replace(phase, doubted=None)
    is_harmless = _leaves_a_winner(play, phase, name) and not _was_shouted(play, phase, name)
    if heard.is_sure and is_harmless:
        return _take(play, phase, name)
    return course.ask(play, replace(phase, choices=heard.choices))


def _take(play: Play, phase: Naming, name: str) -> Play:
    return course.reconsider(play, phase, replace(phase.race, card=Card(play.card_name(name))))


def _leaves_a_winner(play: Play, phase: Naming, name: str) -> bool:
    return bool(phase.race.judged_as(play.race_with(Card(name))).referee.finish().ruling)


def _have_both_shouted(phase: Naming) -> bool:
    return {call.player for call in phase.race.calls()}.issuperset(phase.race.racers)


def _was_shouted(play: Play, phase: Naming, name: str) -> bool:
    spellings = play.lexicon.spellings(name)
    return any(call.judgement.word in spellings for call in phase.race.calls())
