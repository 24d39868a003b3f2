"""The ways that people put Blurble's commands, in the notation of `assistant/wordings.py`."""

from collections.abc import Mapping
from enum import StrEnum

from assistant.blurble.commands import Challenge, RaceCommand, RaceQuestion
from assistant.blurble.free_words import (
    has_the_letter,
    is_a_thing,
    is_like_a_shout,
    is_no_description,
    is_no_remark,
    is_pictured,
    may_have_been_shouted,
)
from assistant.commands import (
    Command,
    Context,
    NamedCard,
    Phrasebook,
    Plain,
    Point,
    SaidWord,
    Slots,
)
from assistant.heard import Guess
from assistant.wordings import (
    HARMLESS,
    IN_ANY_GAME,
    LEAVING,
    NAME,
    NOBODY,
    OF_A_RULING,
    OF_THEM,
    OTHER,
    PARAPHRASED,
    QUESTIONS,
    SOMEBODY,
    TOPICS,
    WORD,
    ask,
    request,
    say,
    when_asked,
)


def _point(slots: Slots) -> Command:
    return Point(slots[NAME])


def _word(slots: Slots) -> Command:
    return SaidWord((Guess(slots[WORD], 1.0),))


def _card(slots: Slots) -> Command:
    return NamedCard((Guess(slots[WORD], 1.0),))


def _question_about(command: Command) -> str:
    match command:
        case Point(player):
            return f"Was that {player}'s point?"
        case NamedCard():
            return "Shall I change the picture's name?"
        case SaidWord():
            return "Did you mean to change the ruling?"
    return _QUESTIONS.get(command, "")


def _sample(context: Context) -> str:
    """What the talk is about, with no command in it until "skip" is awaited."""
    about: dict[StrEnum | None, str] = {
        None: "Cards and letters." + " Skip." * context.is_stalled,
        RaceQuestion.WHO: "Which player?",
        RaceQuestion.WORD: "This word?",
        RaceQuestion.CARD: "Which thing?",
    }
    return about.get(context.asked, "")


_CARD = "card|picture"
_PICTURE = f"{_CARD}|drawing|image|photo"
_EARLY = "first|faster|quicker|fastest|quickest|earlier|sooner|ahead"
_THE_WORD, _OF_A_WORD = "it|that|word|answer", "word answer my his her does anyway"
_BY_HOW_MUCH = "by mile miles whisker hair far fair square much little second easily"
_OWNED = "is|was mine|yours|hers|ours|theirs"
_JUDGED = (
    "is|was good|fine|great|better|best|fair|real|correct|valid|legal|allowed|first|in|out|used"
    "|taken|bad|worse|wrong|invalid|illegal|rubbish|nonsense|fake|easy|hard|longer|shorter"
)
"""It passes judgement on a word or a card, and does not say which that was."""
_WAS_FIRST = f"NAME was|came|said|got|had|finished|shouted|answered|called|spoke {_EARLY}"

_COMMANDS = [
    *request(
        Plain.READY,
        f"next one|{_CARD}|race|round|please",
        f"flip it|{_CARD}|away|it_over",
        "go_ahead and flip|deal",
        "start|begin race|round",
        "let_us race",
        "onto next",
        f"one_more {_CARD}",
        f"show|deal {_CARD}",
        f"turn {_CARD} over",
        f"turn over next one|{_CARD}",
        weak="next, go, hit me|us|it, turn it over, deal it, another round, let_us see it",
        also="go on ready show give bring flip deal start begin roll turn put move come for see up"
        " ahead",
        unless=f"{LEAVING}, i|we am|are right? next",
    ),
    *request(Plain.PAUSE, weak="wait, stop"),
    *request(Plain.REPEAT, weak="i|we missed that"),
    *request(
        RaceCommand.SKIP,
        "skip",
        "skip too hard|difficult|tricky|tough",
        f"new|different|another {_CARD}",
        f"change|swap|switch|replace {_CARD}|this_one|that_one",
        "swap it|this|that for another",
        "pass on this|that",
        "different|easier|a_new one|card|picture",
        "another one instead",
        f"get_rid_of|throw_away|throw_out|ditch|drop|forget|bin|lose this_one|that_one|{_CARD}",
        "get_rid_of it|this|that",
        "leave this_one",
        f"do_not like this {_CARD}",
        f"throw {_CARD} away",
        "show|give|try something else|different|easier",
        "give|giving up",
        "i|we give in",
        "i|we will? pass|surrender|quit",
        f"not|{NOBODY} think_of|come_up_with|find anything|any|one|word",
        "is too hard|difficult|tricky|tough",
        "this is impossible",
        "am|are stumped|out_of_ideas",
        "mind blank",
        "neither_of_us|none_of_us knows|know|can",
        f"{NOBODY} knows this_one",
        "new_one please",
        "i|we got|have nothing",
        "not_realise any|this_one|words",
        "not got|have anything|word",
        "i|we got|have no_idea",
        "can not do|get this|it",
        weak="try another, change it, another one, move on, too hard|difficult",
        also="card picture race give get try you over both on of for way much show my gone"
        " single pick choose at next round ahead",
        unless="it|that|this is|was a new|different, could not",
    ),
    *request(
        RaceCommand.SKIP,
        "pass this_one|that_one",
        weak="pass",
        unless="pass it|that|this? one? to? me|us",
    ),
    *request(
        RaceCommand.SCORE,
        "score|scores|scoreboard|standings|leaderboard",
        "my|our points",
        "points please",
        "who winning|leading|ahead",
        "who in lead",
        "how many points",
        "what|check|read|show|say points",
        "who most points",
        also="what tell read say give show hear out far got you again current check at moment"
        " update on my our count remind of announce get see know time",
    ),
    *request(
        RaceCommand.CLUE,
        "clue|hint|hints",
        "any|some|more clues",
        "am|are stuck",
        "say|tell|name|repeat|give|have|need letter",
        f"say|tell|name|describe|read {_PICTURE}",
        "you name it",
        f"not see|recognise|recognize|make_out|work_out {_PICTURE}",
        "not recognise|recognize it|that|this",
        f"help with {_PICTURE}",
        also="you give get got any another some little small tiny for first starting with about"
        " again use there help",
    ),
    *say(
        RaceCommand.TIE,
        "tie",
        "they|we|both|is|was tied",
        "NAME and NAME tied|drew|same_time|together",
        "was|is|call draw",
        "tie|draw between NAME and NAME",
        "dead heat",
        "photo_finish|neck_and_neck",
        "both at once",
        "same time",
        "too close to call",
        "both said|got|won it? together|once?",
        "they|we said_it|were|finished together|level",
        "was both_of_them|both_of_us|simultaneous",
        weak="a draw, they|we drew, was|were even|level|equal, both together",
        also="they them both were at said spoke shouted answered very call exactly got finished"
        " of make between game round time",
    ),
    *request(
        RaceCommand.TIE, "call|make|mark|count|declare it|that|this|a tie|draw|even", also="you as"
    ),
    *say(
        Plain.NOBODY,
        f"{NOBODY} won|wins|got|get|gets|said|had|scored|first",
        f"no_point|no_points for|to {NOBODY}|anyone|anybody|either",
        "neither of them|us",
        "no_winner|no_points",
        also=f"{OF_THEM} point race round anything word",
        unless=f"{NOBODY} said|had that",  # It is said of a word that was called used.
    ),
    *request(
        RaceCommand.ALLOW,
        f"allow|accept {_THE_WORD}",
        f"i|we will allow|accept {_THE_WORD}",
        f"{_THE_WORD}|should counts|count",
        also=f"{_OF_A_WORD} you of course",
        unless="i|we should count, this allow",  # The second is how "disallow" may be written.
    ),
    *request(
        RaceCommand.ALLOW,
        "should_be allowed",
        "is in the_dictionary",
        "count it|that|word",
        "is|was a real|proper|valid? word",
        "let it|that stand|through|go_through",
        "let him|her|them|NAME have|keep it|that|word",
        "that_is|it_is|word_is|one_is allowed|legal|valid|acceptable",
        "word is fine|good|okay|real",
        "that_one_is okay|fine",
        "is a fine|fair word",
        also="word does you perfectly anyway",
    ),
    *say(RaceCommand.ALLOW, "not a_foul", "that_was allowed"),
    *say(
        RaceCommand.REFUSE,
        "not count|allow|allowed|accept|legal|valid",
        "not a real|proper? word",
        "is a made_up word",
        "no_such word",
        "is not english",
        "is a_proper_noun",
        "disallow",
        f"reject {_THE_WORD}",
        "not in the_dictionary",
        "was|is a_foul|illegal|invalid|against_the_rules",
        "rule it|that|word out",
        "word|that_is|that_has been|already used",
        "already been said|used",
        "somebody|someone already said|used that word",
        "word used already|before",
        "already|we_have had|used that word",
        "we had|used that word already",
        "you can_not have|use that",
        also=f"{_OF_A_WORD} can even at",
        unless="i|we am|are|was|were|do|did|can not even? count|allowed",
    ),
    *say(
        _point,
        _WAS_FIRST,
        f"{_WAS_FIRST} than|not NAME",
        "NAME said|got|had|finished|was before NAME|her|him|them|me",
        "NAME won|wins",
        "NAME won|wins not NAME",
        "NAME beat NAME|her|him|them|me",
        "NAME got|had|gets|takes|deserves|get|won|wins|earned it|that|this|point|card",
        "point|one|that|card goes|go|belongs? to|for NAME",
        "it goes|go|belongs to NAME",
        "NAME is point|card",
        "it|that was|should_be NAME",
        "it|that was|should_be NAME not NAME",
        "it_is|that_is|one_is|point_is|card_is NAME is",
        "winner NAME",
        "NAME by_a mile|whisker|hair",
        "NAME is|was winner",
        weak="no NAME, no NAME first, NAME not NAME, NAME first, NAME said it, point NAME,"
        " NAME scored",
        also="there in point race round who time wait wrong bit slightly word his her hers"
        f" {_BY_HOW_MUCH}",
    ),
    *request(
        _point,
        "give|award|change|switch|move|add it|that|point|card to NAME",
        "give|award NAME point|that|card",
        "score|count|mark it|that|one for NAME",
        also="you there point race round time wait wrong instead his her",
    ),
    *say(
        lambda slots: Point(slots[OTHER]),
        f"not NAME it_was OTHER {_EARLY}?",
        f"not NAME OTHER {_EARLY}|won",
        f"NAME not {_EARLY}|win OTHER was|did",
        weak="not NAME OTHER",
    ),
    *say(_word, "word was|is WORD", also="my his her", takes=is_no_description, unless=_JUDGED),
    *say(
        _card, f"{_CARD} was|is|of WORD", also="of", takes=is_a_thing, unless=f"{_OWNED}, {_JUDGED}"
    ),
    *say(
        _word,
        "i|he|she|NAME said WORD",
        "i|he|she|NAME said WORD not WORD",
        takes=may_have_been_shouted,
        unless="said the",
    ),
    *say(_word, weak="it|that was WORD not WORD", takes=has_the_letter),
    *say(_word, weak="it|that was WORD, no WORD", takes=is_no_remark),
    *say(_word, weak="WORD", takes=is_like_a_shout),
    *say(_card, "it|that was|is a|an WORD", takes=is_pictured),
]
_FOUL = "buzz|buzzed|buzzer|buzzing|beep|beeped|foul|fouled"
_OF_A_RACE = f"""{OF_A_RULING} {_FOUL.replace("|", " ")} word answer point card first tie draw
    legal real noise sound use"""
_PLACED = (
    "winning|leading|ahead|losing|behind|last|lead|beating|most|top|bottom|doing_best|fewest|least"
)
_PLACED += "|leader|in_front|catching_up|tied|has_more"
_POINTS = "score|scores|points|total|standings|tally|rankings"
_QUESTIONS_TO_US = [
    *ask(
        Plain.NEXT_UP,
        "who|which shout|shouts|shouting|answer|answers|answering",
        f"who next|this {_CARD}",
        f"whose {_CARD}|race",
        "who taking|doing this",
        "is my|our race",
        f"am|are|is|do {SOMEBODY} racing|race|blurbler",
        loosely="who|which racing|races|race|racers|blurbler|opponent|competing|challenger",
        also="next up two pair against",
    ),
    *ask(
        Plain.WHY,
        "why|how_come",
        "what|how wrong|matter|problem|bad",
        "who_won that|it|point|race",
        "who_got that|it|point",
        "what_did_you hear",
        "how not|does count|word|allowed",
        "why can_not|not i|we say|have|use WORD",
        "what wrong|matter|problem with WORD",
        loosely=f"why|how_come|what|how {_FOUL},"
        " why|how_come word|answer|card|tie|count|wrong|allowed, why|how_come not word|good|okay,"
        f" what wrong|matter|problem word|answer, explain {_FOUL}",
        barely="who_won",
        also=_OF_A_RACE,
    ),
    *ask(
        Plain.HELP,
        "what counts as word",
        "how blurble|points|scoring work|works",
        "how many|long letters|word",
        "are|do names|plurals|numbers|words allowed|count",
        loosely="what|which words|word allowed|count|counts|need|use|shout|okay,"
        " what|which words|word i|we say,"
        f" what do_i|do_we|do_you|happens do|say|shout? when|with {_CARD}",
        also="kind kinds sort type comes up",
    ),
    *ask(
        RaceCommand.CLUE,
        f"what|which {_CARD}|thing|animal|object|creature",
        "is|are that|this|it supposed|meant to_be WORD",
        "what called|call|looking|seeing|show|shows|showing",
        "what name|word of|for",
        "what its|it_is|the name",
        "what is|are it|that|this|these|those|they",
        "what it|that|this|these|those is|are",
        "what on screen",
        "what first sound",
        loosely="what|which letter|picture|drawing|image|photo,"
        " what start|starts|starting|begin|begins|beginning with,"
        " what that|this|it supposed|meant to_be, what_is that|this thing",
        also=f"{_PICTURE.replace('|', ' ')} thing first word screen kind sort make out help"
        " start starts begin begins use using",
    ),
    *ask(
        RaceCommand.SCORE,
        "how many",
        f"who {_PLACED}",
        "who in first|second place?",
        f"do|does|have|has {SOMEBODY} more than",
        f"am|are|is {SOMEBODY} doing well|okay",
        f"am|are|is {SOMEBODY}|anyone|anybody {_PLACED}",
        f"how far|much|close {SOMEBODY}? {_PLACED}",
        "how|is_it close",
        f"how {SOMEBODY}|everyone|everybody doing|getting",
        f"what am|are|is {SOMEBODY}|everyone|everybody on",
        f"what have|has|is|did {SOMEBODY} got|scored|score",
        f"have|has|did {SOMEBODY} scored|score",
        f"do|does|have|has {SOMEBODY} any points|cards",
        "what|which place|position",
        "where i|we stand?",
        loosely=f"what|how|tell {_POINTS}, how_many points|cards|wins, who winning|leading|lead,"
        " who most|more|highest|best|lowest points|cards|score",
        also="point points cards won win wins scored far total altogether each more by up"
        " doing coming left until rankings than",
    ),
]
_ANSWERS = [
    *when_asked(
        RaceQuestion.WHO,
        *say(
            _point,
            answers="NAME",
            also=f"first for of course must time about {_BY_HOW_MUCH}",
            unless="was|is a? second, sorry|thanks|thank|hey",  # The loser is the one consoled.
        ),
        *say(_point, answers="i_say|we_say|i_would_say|i_vote|i_heard|sounded_like NAME"),
        *say(Plain.NOBODY, answers=f"{NOBODY}, not_either", also=f"{OF_THEM} at"),
        *say(
            RaceCommand.TIE,
            answers="tie|tied|draw|both|together|equal|even|same",
            also=f"{OF_THEM} they were",
        ),
    ),
    *when_asked(
        RaceQuestion.WORD,
        *say(_word, answers="WORD, WORD not WORD", also="said say", takes=has_the_letter),
    ),
    *when_asked(
        RaceQuestion.CARD,
        *say(_card, answers="WORD", also="some", unless="i|we have|do|did|am|are|should"),
    ),
]

_TOPICS = """blurble blurbler race racing card cards picture letter word words clue clues hint hints
    buzz buzzed foul count won winning losing leading lead scores scoreboard standings
    leaderboard"""
WHAT_WAS_WRONG = "What did I get wrong?"
_ALLOW, _RULE_OUT = "Shall I allow that word?", "Shall I rule the winning word out?"
_QUESTIONS: Mapping[Command, str] = {
    **QUESTIONS,
    RaceCommand.SKIP: "Shall I skip this card?",
    RaceCommand.TIE: "Was that a tie?",
    Plain.NOBODY: "Did nobody win that?",
    RaceCommand.ALLOW: _ALLOW,
    RaceCommand.REFUSE: _RULE_OUT,
    Challenge.WRONG_RACER: "Shall I give it to the other racer?",
    Challenge.GOOD_WORD: _ALLOW,
    Challenge.BAD_WORD: _RULE_OUT,
    Challenge.RERUN: "Shall we run that race again?",
    Challenge.PROTEST: WHAT_WAS_WRONG,
}
_OUR_OWN = RaceCommand.SKIP, RaceCommand.SCORE, RaceCommand.CLUE, RaceCommand.TIE
"""Other words for a point, or for allowing or refusing a word, are taken as challenges."""

PHRASEBOOK = Phrasebook(
    (*IN_ANY_GAME, *_COMMANDS, *_QUESTIONS_TO_US, *_ANSWERS),
    paraphrased=(*PARAPHRASED, *_OUR_OWN, Plain.NOBODY),
    challenges=tuple(Challenge),
    question_about=_question_about,
    harmless=HARMLESS | {RaceCommand.SCORE, RaceCommand.CLUE},
    topics=TOPICS.union(_TOPICS.split()),
    sample=_sample,
    word_question=RaceQuestion.WORD,
)
