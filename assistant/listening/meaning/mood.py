"""Whether words that hold a command mean it, from what stands around them.

The patterns read a marked sentence: the wording's own words are in capitals, a player who is not
part of it is "Name", and stops stand apart. "No point for Ben, Ana" is `no POINT FOR NAME , Name`.
A question mark is followed by a stop, unless it comes last.
Nobody can list the ways to unsay a thing, so beside a costly command any remark that is not known
to be harmless casts doubt on it.
"""

import re
from enum import Enum, auto

from assistant.commands import Force, Stake, Wording
from assistant.wordings import KIN, SMALL_WORDS


class Mood(Enum):
    MEANT = auto()
    UNSURE = auto()
    UNMEANT = auto()


def _any(words: str) -> str:
    return rf"\b(?:{'|'.join(words.split()).replace('_', ' ')})\b"


_NOISES = """oh ah uh um er erm hmm mm hey okay right all_right well yes yeah yep so and but then
    now sorry please laptop computer referee ref guys oops whoops come_on actually"""
_SECOND_THOUGHTS = "no nah nope ohno wait hang_on hold_on"
_OPENING = rf"^(?:(?:{_any(f'{_NOISES} {_SECOND_THOUGHTS} really')}|[,.]) )*"
_SUBJECT = _any("i we you he she they it that this")
_IS = _any("is are am was were did does has")
_NOT = _any("not never nearly almost hardly barely doubt")
_SAYS = _any("""say says said saying tell tells told telling shout shouts shouted yell yells yelled
    goes went asks asked hear heard thinks thought reckons claims claimed insists (?:is|was)_like
    call(?:s|ed)_out cried screams screamed whispers whispered muttered wrote writes reads replied
    suggests suggested swears swore shouting yelling announced promised""")
_OTHER_TIMES = """yesterday tomorrow later earlier usually always sometimes someday
    (?:last|next|every|one|some|another)_(?:day|week|year) (?:last|next|every)_(?:time|game|night)
"""
_ELSEWHERE = _any(f"""if unless whether when whenever until suppose supposing imagine pretend wish
    wishes hope hopes hoping hopefully according apparently supposedly {_OTHER_TIMES}
    (?:should|would|could|might|ought_to)_have let_it_be
    (?:once|after|as_soon_as)_(?:i|we|you|he|she|they|everyone|everybody|Name) in_case""")

# In the command's own clause.
_DENIAL = re.compile(
    rf"(?:{_NOT}|NOT (?:think|believe|sure)).*[A-Z]{{2}}|"
    + rf"\bno (?!(?i:{_SUBJECT}|\w+ (?:it|that|this)\b|"
    + _any(f"{_NOISES} {_SECOND_THOUGHTS} name let can could not nobody neither both")
    + "))"
)
_QUESTION = re.compile(
    rf"{_OPENING}(?:{_IS}|should(?! be| count)|(?:do|have) (?:i|we|you|they)|who|why|how|what"
    + r"|would you(?= call| say| count)) \w",
    re.IGNORECASE,
)
_INQUIRY = re.compile(
    rf"{_OPENING}(?:excuse me (?:, )?)?(?:"
    + _any("""who whom whose which what(?!_an?\\b) when where why how is are am was were may
        do(?!_not) does did has have can could will would should tell(?!_you) explain remind show
        teach say""")
    + rf"|(?:i|we) .*{_any('not no forgot forgotten wonder want need would_like')})",
    re.IGNORECASE,
)
"""How a question opens, be it direct or not: "I don't see why", and not "that's why"."""
_FRAMING = re.compile(
    _any("realise knows? remember forgot(?:ten)? wonder understand see ask tell hold wait")
)
"""Before a question, these lead up to it. Within it they are what it asks: "why do you ask?"."""
_OFFER = re.compile(rf"{_any('let_me (?:i|we)_(?:will|shall)')} (?:just )?[A-Z]")
_POLITE = re.compile(_any("(?:can|could|shall|will|would|may)_(?:i|we|you) please"), re.IGNORECASE)
_HEDGE = re.compile(
    _any("""maybe perhaps guess shall (?i:i|we|you)_(?:can|could|may|will|did)(?!_NOT)
        (?:i|we)_would(?!_like) (?:would|will|can|could)_(?i:it|that|this)""")
)
_A_TAG = re.compile(r"^[^.]*, (?:right|eh|okay) $")
"""It makes a question of a report, even if the engine writes no question mark."""
_HEDGE_IN_A_REPORT = re.compile(_any("^so should(?!_NOT) be (?:has|have)_to let_us(?!_call|_CALL)"))
"""A report that opens with "so" is mostly a question, which only its tone would show."""

# Before it.
_QUOTING = re.compile(
    rf"(?<!\bi ){_SAYS}(?: me| us| you| Name)?(?: to| that(?! [,.]))?(?: [,.](?: \w+){{0,3}})? $"
)
_A_REMARK_S_TIME = re.compile(rf"({_OPENING}{_SUBJECT} [^,]*?){_any(_OTHER_TIMES)} (?=[^,]*, )")
"""A remark with a subject of its own keeps its time to itself: "you always win, ready"."""
_OF_OTHERS = re.compile(rf"{_OPENING}{_any('you he she they')}")
_EXCUSE = re.compile(rf"{_any('excuse_me my_mistake my_bad no_idea listen look')} , ")

# After it.
_TAKING_BACK = re.compile(
    rf"(?:^|[,.] )(?:{_any(f'{_NOISES} just only i')} )*(?:"
    + _any(f"""{_SECOND_THOUGHTS} not(?!_Name) never do_not
        forget ignore cancel scratch scrap leave keep take_\\w+_back or mean meant rather make_that
        as_if yeah_(?:,_)?right on_second actually_(?:,_)?\\w+""")
    + rf"|{_IS}(?: not)? {_SUBJECT}(?! \w))|\bnot(?! \w)|{_any('kidding joking joke')}"
    + rf"|(?<!\bi ){_SAYS}(?: me| us)?(?! \w)|{_ELSEWHERE}"
    + "|, (?:nearly|almost) $|^(?:all )?wrong |(?:^|, )(?:said|says|cried|shouted|yelled|replied) "
)
_CALLING_OFF = re.compile(
    _any("never_mind no_need do_not_(?:bother|worry) forget_(?:it|that) kidding joking")
)
"""It takes back even what costs nothing, where "no" or "hang on" would only be more of it."""
_ANOTHER_NAME = re.compile(r"(?<!not )(?<!than )(?<!before )Name")
_A_SLIP = re.compile(rf"[,.] (?:{_any('oops whoops wrong my_mistake my_bad')}|Name {_IS} $)")
"""It takes back a report, though it may be the reason for a request: "undo, oops"."""
_OF_ONESELF = re.compile(rf"{_OPENING}{_any('i we')}")
_NEGATIVE = re.compile(_any("NO NOT NOPE NAH WRONG NOBODY NEITHER NONE"))

_HARMLESS = re.compile(
    rf"{_OPENING}(?:(?:because )?{_SUBJECT} (?!.*\bnot (?!fair|right|understand|realise))\w+ \w.*|"
    + rf"{_any('well good nice bad hard too so what_a')} \w+|not Name|what) $"
)
"""A reason or an exclamation: "it's too hard", "well played"."""
_YES_HE_WAS = re.compile(rf"([,.] (?:yes|yeah)) [,.](?= {_SUBJECT} {_IS} (?!\w))")
"""It is one remark, with or without its comma."""
_CHIMING_IN = re.compile(
    rf"{_OPENING}(?:(?:yes|yeah) {_SUBJECT} {_IS}|"
    + _any("""(?:i_)?agreed? me_too so_do_i i_think_so(?:_too)? exactly true of_course fair_enough
        go_on(?:_then)? well_done_Name ha wow yay ugh dear rubbish no_way""")
    + ") $"
)
_A_CONDITION = re.compile(
    rf"{_OPENING}{_any('if unless when whenever until once as_soon_as')} (?!{_IS}|do\b)[^.?]*$"
)
_TO_A_PLAYER = re.compile(rf"{_OPENING}(?:Name|{KIN}) (?:please )?$")
_BY_HAND = re.compile(_any("PUT TAKE PASS THROW SWAP DROP LEAVE"))
"""What a player could do too is asked of whoever is named: "put that back, Ben"."""
_IDLE = SMALL_WORDS | {"Name", *f"{_NOISES} {_SECOND_THOUGHTS}".replace("_", " ").split()}

US = _any("laptop computer referee")
_CALLING_US = re.compile(rf"^(?:(?:hey|hello|okay) (?:, )?{US}|{US} ,)|, {US} (?:\? )?$")
_AN_OPEN_QUESTION = re.compile(
    rf"{_OPENING}{_any('who which what(?!_an?_) when where why how (?:can|could)_(?:you|we)')}"
    + r"(?!.*Name)[^.,]*"
)


def mood_of(marked: str, wording: Wording, stake: Stake, *, is_over_talk: bool = False) -> Mood:
    """Over talk, an unknown remark is likelier to be somebody else's."""
    marked, is_asked = re.sub(r"\? ", "", marked), re.search(r"[A-Z]{2}[^A-Z.]*\?[^A-Z]*$", marked)
    own = list(re.finditer(r"\b[A-Z]+\b", marked))
    before, after = marked[: own[0].start()], marked[own[-1].end() + 1 :]
    terms = marked[own[0].start() : own[-1].end() + 1]
    *remarks_before, opening = re.split(", ", _EXCUSE.sub("", before.rpartition(". ")[2]))
    closing, *remarks_after = re.split("[,.] ", _YES_HE_WAS.sub(r"\1", after))
    clause = opening + terms + closing
    if wording.force is Force.QUESTION:
        is_put = _INQUIRY.match(clause) and not _FRAMING.search(terms + closing)
        return Mood.MEANT if is_put else Mood.UNMEANT
    past = r"\b(was|were)\b" if stake is Stake.HIGH else r"\b(i|we|he|she|they|there) (was|were)\b"
    if wording.is_request and re.search(past, clause):  # "That was too hard", "I was slower".
        return Mood.UNMEANT
    if _DENIAL.search(clause) or re.search(rf"{_NOT} [,.] $", before):
        return Mood.UNMEANT
    is_to_a_player = any(map(_TO_A_PLAYER.match, remarks_before + remarks_after))
    if stake is Stake.NONE:
        is_an_offer = _OFFER.search(clause) and not _INQUIRY.match(clause)  # "Let me help."
        is_a_source = remarks_after and re.fullmatch(f"{_SAYS} ", closing)  # "The rules say, ..."
        is_theirs = is_to_a_player and not _QUESTION.match(clause)  # Anybody may answer a question.
        is_unsaid = _QUOTING.search(before) or _CALLING_OFF.search(after)
        return Mood.UNMEANT if is_an_offer or is_a_source or is_theirs or is_unsaid else Mood.MEANT
    if _NEGATIVE.search(terms):  # Then another "no" agrees with it.
        if re.search(rf"(?:[,.]|yes) (?:it|that) {_IS} $", after):
            return Mood.UNMEANT
        after = re.sub(rf"(?:(?:it|that) {_IS} )?\b(no|not|nope|nah|wrong) (?!\w)", "", after)
    if stake is Stake.LOW:
        before = _A_REMARK_S_TIME.sub(r"\1", before)
    if (
        _QUESTION.match(clause)
        or _QUOTING.search(before)
        or re.search(_ELSEWHERE, before.rpartition(".")[2] + terms)
        or _TAKING_BACK.search(after)
        or (not wording.is_request and _A_SLIP.search(after))
        or ("NAME" in terms and _ANOTHER_NAME.search(after))
    ):
        return Mood.UNMEANT
    if stake is Stake.LOW:
        return Mood.MEANT
    if is_asked and wording.force is not Force.ANSWER and not _POLITE.search(clause):
        return Mood.UNSURE if wording.is_request else Mood.UNMEANT  # "Undo?", "Ben won?"
    is_hedged = _HEDGE.search(clause) or (
        not wording.is_request and (_HEDGE_IN_A_REPORT.search(clause) or _A_TAG.match(after))
    )
    is_harmless = is_over_talk or all(
        (_HARMLESS.match(remark) and not suspect.match(remark))
        or _CHIMING_IN.match(remark)
        or (_IDLE | wording.also).issuperset(remark.split())
        # The first may bring in somebody's words, and the second a change of mind.
        for remarks, suspect in ((remarks_before, _OF_OTHERS), (remarks_after, _OF_ONESELF))
        for remark in remarks
    )
    if is_to_a_player and _BY_HAND.search(terms):
        return Mood.UNSURE
    is_sure = is_harmless and (wording.force is Force.ANSWER or not is_hedged)
    return Mood.MEANT if is_sure else Mood.UNSURE


def is_a_condition(text: str) -> bool:
    """Whether a phrase is only the first half of a sentence, such as "once we are all here"."""
    return bool(_A_CONDITION.match(text))


def is_put_to_us(marked: str, topics: frozenset[str]) -> bool:
    """Whether it calls us by name, or is an open question about the game that names no player."""
    question = _AN_OPEN_QUESTION.match(marked)
    return bool(_CALLING_US.search(marked) or (question and topics & {*question[0].split()}))
