"""What one player says against a ruling. It is put to the table, and is never obeyed.

The notation is that of `assistant/wordings.py`.
"""

from assistant.blurble.commands import Challenge, RaceCommand, WrongRacer
from assistant.blurble.free_words import has_the_letter, was_shouted
from assistant.commands import Command, Point, Slots
from assistant.wordings import KIN, NAME, request, say

EARLY = "first|faster|quicker|fastest|quickest|earlier|sooner|ahead"
BY_HOW_MUCH = "by mile miles whisker hair far fair square much little second easily"

_LATE = "second|slower|later|behind|last"
_ANOTHER = f"he|she|NAME|{KIN}"
_A_RIVAL = f"him|her|them|you|NAME|{KIN}"
_US = "you|it|laptop|computer|referee|ref|machine|thing"
_IN_PROTEST = "come on wait hang hold oi what you"
_NO_PLAYER = "dog|cat|baby|telly|television|tv|radio|phone|doorbell|door|kettle|music"
_NO_WORD = "cough|sneeze|laugh|noise|burp|hiccup"
_ILLEGAL = "name|number|acronym|abbreviation|place|brand|country|city|repeat|slang|gibberish"
_FOREIGN = "french|spanish|german|italian|latin|welsh|irish|chinese|japanese|foreign"


def _wrong_racer(slots: Slots) -> Command:
    return WrongRacer(slots.get(NAME))


def _point(slots: Slots) -> Command:
    return Point(slots[NAME])


_WHO_WON = [
    *say(
        _wrong_racer,
        f"i was|said|got|had|finished|shouted|came|answered {EARLY}",
        f"i was {EARLY} than {_A_RIVAL}",
        f"i said|got|had|was|finished before {_A_RIVAL}",
        f"i beat {_A_RIVAL}",
        f"he|she|{KIN} was|said|got|had|finished {EARLY}",
        f"he|she|{KIN} was|said|got|had|finished before {_A_RIVAL}",
        f"he|she|{KIN} beat {_A_RIVAL}",
        f"{_ANOTHER} was|came|finished {_LATE}",
        f"{_ANOTHER} was|said_it|finished slower_than|after|behind me|{_A_RIVAL}",
        "it_was|that_was me|mine|his|hers|yours",
        "that_is|card_is|point_is|one_is mine|his|hers|yours",
        "it_is|that_is|it_was|that_was|should_be my|his|her point|card",
        "took|stole|nicked|pinched my point|card",
        "give it|that|point|card to me|him|her",
        "i should_have|should won|get|got",
        "it|that was_not me|NAME",
        f"i|{_ANOTHER} was_not {EARLY}",
        f"i|{_ANOTHER} did_not win",
        "wrong person|player|racer|way_round|winner",
        "other way round|around",
        "you_got|you_have mixed_up|backwards",
        "you mixed us|them up",
        also=f"there in out mine his hers way he she at {_IN_PROTEST} {BY_HOW_MUCH}",
        unless="you was|were|got|said|had, beat me, i was way? too",
    ),
    *say(
        _point,
        "NAME should_have|should won|win|get|got|had",
        "NAME edged|nicked|pinched it|that",
        also=f"point card {_IN_PROTEST}",
    ),
    *say(WrongRacer(), "i|he|she said WORD first|before_her|before_him", takes=has_the_letter),
    *say(_point, "NAME said WORD first|before_her|before_him|before_me", takes=has_the_letter),
    *request(WrongRacer(), f"was_not|did_not i|he|she say|get|finish? {EARLY}", "was_not that me"),
    *request(_point, f"was_not|did_not NAME say|get|finish? {EARLY}", "was_not that|it NAME"),
]
_THE_WORD = [
    *say(RaceCommand.ALLOW, "is a good word"),  # It is as often praise for the winner's.
    *say(
        RaceCommand.REFUSE,
        f"it_is|that_is|it_was|that_was {_ILLEGAL}|{_FOREIGN}|two_words|made_up",
        "wrong letter",
        "illegal|invalid word",
        "no repeats|repeating|names|numbers",
        "can_not say|use that|same_word",
        "can_not have|use|say names|numbers|places|two_words",
        f"you|{_ANOTHER} made it|that up",
        "not start|begin with letter|WORD",
        "it|that starts|begins with WORD",
        "has_to|must|got_to start|begin with WORD",
        "has_to|must|got_to be one_word",
        "we_had|we_have_had it|that already|before",
        "we already had it|that",
        "that|it|word been said|done|taken|had",
        "that_one_is|word_is taken|used|gone",
        f"somebody|someone|you|{_ANOTHER} said|used|had it|that already|before|earlier|last_round",
        f"somebody|someone|you|{_ANOTHER} already said|used|had it|that",
        f"you|{_ANOTHER} said the_picture|the_card",
        also=f"does first same even person name word twice he she already before {_IN_PROTEST}",
    ),
    *say(
        RaceCommand.REFUSE,
        "WORD not count|allowed|english",
        "WORD is not a word",
        f"WORD is {_ILLEGAL}|{_FOREIGN}|made_up",
        "WORD been said|used|done|taken",
        "can_not have|say|use WORD",
        "had|used|said WORD already|before|earlier|twice|last_round",
        "already had|used|said WORD",
        also=f"does even real proper he she somebody someone {NAME} {_IN_PROTEST}",
        takes=was_shouted,
    ),
    *request(
        RaceCommand.REFUSE,
        "has_not that|it been used|said",
        "did_not|have_not we|somebody|someone have|had|use|used|say|said that|it already|before",
        also="word already before",
    ),
    *request(
        RaceCommand.REFUSE,
        "has_not WORD been used|said",
        "did_not|have_not we|somebody|someone have|had|use|used|say|said WORD already|before",
        also="already before",
        takes=was_shouted,
    ),
]
_THE_RACE = say(
    Challenge.RERUN,
    f"i|we|{_ANOTHER} was_not|were_not ready|looking|watching|playing|paying_attention",
    f"i|we|{_ANOTHER} did_not|could_not see it|screen",
    "we had_not started",
    "false start",
    "do_over|rerun|re_run",
    "do|run|race|take it|that|race|round again|over",
    f"you|{_ANOTHER} peeked|cheated|cheating|jumped_the_gun|had_help",
    f"you|{_ANOTHER} saw it|card|picture first|early|already|before",
    f"you|{_ANOTHER} went|started|looked|shouted early|too_soon|too_early",
    f"somebody|someone|you|{_ANOTHER} told {_A_RIVAL} answer|word|what_to_say",
    f"somebody|someone|you|{_ANOTHER} helped|whispered_to|whispered_it_to {_A_RIVAL}",
    "no helping|peeking|cheating",
    "that_is cheating",
    f"you|{_ANOTHER} blocking|covering|in_the_way",
    "in_the_way|blocking|covering screen|card|picture",
    f"it_was_the|that_was_the|that_was_just_the {_NO_PLAYER}",  # "A dog" may be the card.
    f"it_was|that_was {_NO_WORD}",
    "i coughed|sneezed|coughing|sneezing",
    "it_was|that_was practice",
    also=f"even yet quite properly can could of screen card picture were {_IN_PROTEST}",
)
_ANYTHING = [
    *say(
        Challenge.PROTEST,
        "that_is|that_was|it_is|you_are wrong|unfair|not_right|not_fair|not_correct|incorrect",
        "not|no fair",
        "that can_not be right",
        "that_is not how_it_went|what_happened|what_i_said",
        f"{_US} got|heard wrong",
        f"{_US} misheard",
        f"{_US} not listening",
        f"{_US} not|never hear|hears|heard me",
        "laptop|computer|referee|ref is wrong|cheating|broken|deaf",
        "made a mistake",
        "wrong|bad call|ruling|decision",
        "objection|unfair",
        "i object|protest|disagree|challenge",
        "i was robbed",
        "i did_not|never say|said that",
        weak="wrong",
        also=f"properly even at so {_IN_PROTEST}",
        unless="i|we have? made|got, i|we am|are|was|were wrong",
    ),
    *say(Challenge.PROTEST, "i did_not|never say|said WORD", takes=was_shouted),
    *request(Challenge.PROTEST, "are_you sure|certain|deaf", also="about"),
]

CHALLENGES = (*_WHO_WON, *_THE_WORD, *_THE_RACE, *_ANYTHING)
