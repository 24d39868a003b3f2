"""Which words may fill a wording's WORD: a tiger may have been the card, but not a joke."""

from assistant.commands import Context
from assistant.words import Kind, Lexicon, closed

_LIKE_A_SHOUT, _NEARLY_A_SHOUT = 0.55, 0.3
"""The greatest distance in sound from what a word was misheard as: for a thing, and for any."""
_CONCRETE = 5.0
"""Of the Glasgow Norms' scale, from 1 to 7."""
_TALK_ZIPF = 5.3
"""Commoner words are the stuff of talk: "he said first", "I said nothing"."""


def has_the_letter(word: str, context: Context, lexicon: Lexicon) -> bool:
    return any(each.startswith(tuple(context.letter or "")) for each in lexicon.spellings(word))


def may_have_been_shouted(word: str, context: Context, lexicon: Lexicon) -> bool:
    if context.letter:
        return has_the_letter(word, context, lexicon)
    requests = (x for x in context.phrasebook.wordings if x.is_request)
    is_a_command = any(word in x.terms[0].words for x in requests)
    return not is_a_command and lexicon.is_noun(word) and lexicon.zipf(word) < _TALK_ZIPF


def is_like_a_shout(word: str, context: Context, lexicon: Lexicon) -> bool:
    return (
        is_no_remark(word, context, lexicon)
        and _distance_from_shouts(word, context, lexicon) <= _LIKE_A_SHOUT
    )


def may_answer_for_a_shout(word: str, context: Context, lexicon: Lexicon) -> bool:
    """To "was that snake?", "sausage" or "sneaky" is the word, and "seriously" is not."""
    is_near = _distance_from_shouts(word, context, lexicon) <= _LIKE_A_SHOUT
    return is_near or is_no_remark(word, context, lexicon)


def is_no_remark(word: str, context: Context, lexicon: Lexicon) -> bool:
    """Not "that was slow", unless the shout itself may well have been "slow"."""
    rating = lexicon.rating(word)
    is_concrete = rating is not None and rating.concreteness >= _CONCRETE
    return has_the_letter(word, context, lexicon) and (
        is_concrete
        or is_pictured(word, context, lexicon)
        or _distance_from_shouts(word, context, lexicon) <= _NEARLY_A_SHOUT
    )


def _distance_from_shouts(word: str, context: Context, lexicon: Lexicon) -> float:
    return min((lexicon.sound_distance(word, shout) for shout in context.words), default=1)


def is_a_thing(word: str, context: Context, lexicon: Lexicon) -> bool:
    """Not "the card is on", nor "the picture is blurry"."""
    is_rare = lexicon.zipf(word) < _TALK_ZIPF
    return is_pictured(word, context, lexicon) or (is_rare and _may_be_a_noun(word, lexicon))


def is_no_description(word: str, context: Context, lexicon: Lexicon) -> bool:
    """Not "my word was ridiculous", unless that could have been the shout."""
    is_named = _may_be_a_noun(word, lexicon) or lexicon.is_verb(word)
    return is_named or has_the_letter(word, context, lexicon)


def _may_be_a_noun(word: str, lexicon: Lexicon) -> bool:
    last = word.split()[-1]
    return lexicon.kind(last) is not Kind.WORD or lexicon.is_noun(last)


def is_pictured(word: str, context: Context, lexicon: Lexicon) -> bool:
    """Something that a card could show: not "that's a shame"."""
    names = (closed(name) for card in context.pictures for name in (card.name, *card.rivals))
    return not set(map(closed, lexicon.spellings(word))).isdisjoint(names)
