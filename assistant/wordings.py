"""How wordings are written, and those that every game shares. A game's own are in its folder.

A wording is a row of terms: `NAME was|came first`. Between and around them any small words may
stand ("I think Ben was definitely first"), and nothing else ("Ben was first in the bath").

`a|b` is either word, `a_b` is two words with nothing between, and `a?` may be left out. A term in
capitals is a slot: NAME and OTHER are any players, WORD is any word that is not small, and the rest
have lists of fillers.

Small words can make talk of a command: "go", but "I have to go". `unless` lists such rows of terms,
which take no words between them.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import StrEnum

from assistant.commands import Command, Context, Force, Plain, Slots, Term, Wording, WordTest

NAME, OTHER, WORD = "NAME", "OTHER", "WORD"
NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")

_SMALL_WORDS = """
    a an the it that this is was are am be i we us me one and but so then now just please
    oh ohno ah uh um er erm hmm mm hey okay right all well yes yeah yep no actually
    sorry thanks thank
    think really definitely totally clearly surely probably maybe sure pretty reckon guess believe
    obviously certainly honestly
    let should do did have has to
    laptop computer referee ref guys everyone everybody
"""
SMALL_WORDS = frozenset(_SMALL_WORDS.split())
"""What may stand anywhere in a command without changing it."""
_ASKING = "can could shall will would may need want like gonna wanna"
"""Small words in a request, but not in a report: "Ben would have won"."""
IN_A_QUESTION = f"""
    {NAME} {_ASKING} you your my our mine ours he she they him her them these those there here
    does were had been being get gets getting got might must not of for in on at with about or
    again yet still exactly even earth heck supposed meant going say said
    tell explain remind show ask realise understand remember forgot forgotten wonder see idea
    hang hold wait excuse anyone anybody someone somebody know knows game round
    current currently moment anyway ever kindly quickly mean ones
"""
"""What frames a question, and says nothing of its subject: "can you remind us...", "...again"."""
_OF_THE_GAME = """
    game round race turn move point card picture word answer ruling call decision command result
    mistake previous
    my our his her their last whole here there for on anyway instead bit thing
"""
"""What may stand around a word that is seldom said but as a command: "undo her last point"."""


def say(
    meaning: Command | Callable[[Slots], Command],
    *firm: str,
    weak: str = "",
    answers: str = "",
    also: str = "",
    takes: WordTest | None = None,
    unless: str = "",
) -> list[Wording]:
    """`weak`, `answers` and `unless` are lists of wordings, with commas between."""
    make = meaning if callable(meaning) else lambda _: meaning
    lists = {Force.FIRM: firm, Force.WEAK: weak.split(","), Force.ANSWER: answers.split(",")}
    small, talk = frozenset(also.split()), _pattern_of(unless)
    return [
        Wording(terms_of(wording), make, force, small, takes=takes, unless=talk)
        for force, wordings in lists.items()
        for wording in filter(None, wordings)
    ]


def request(
    command: Command | Callable[[Slots], Command],
    *firm: str,
    weak: str = "",
    also: str = "",
    unless: str = "",
) -> list[Wording]:
    """One that may be put politely: "can we...", "I'd like to..."."""
    wordings = say(command, *firm, weak=weak, also=f"{also} {_ASKING}", unless=unless)
    return [replace(wording, is_request=True) for wording in wordings]


def ask(
    command: Command, *wordings: str, loosely: str = "", barely: str = "", also: str = ""
) -> list[Wording]:
    """A question to us. Only the words that tell it from other questions need be given.

    `loosely` lists those that are so plainly about the game that any one word may stand in them,
    and `barely` those that are so common in talk that they take no frame.
    """
    small = frozenset(f"{also} {IN_A_QUESTION}".split())
    lists = {small: wordings, small | {WORD}: loosely.split(","), frozenset(): barely.split(",")}
    asked = (
        Wording(terms_of(each), lambda _: command, Force.QUESTION, words)
        for words, listed in lists.items()
        for each in filter(None, listed)
    )
    return [
        replace(x, is_about_the_game=True) if WORD in x.also else replace(x, unless=_SUPPOSING)
        for x in asked
    ]


def only_if(applies: Callable[[Context], object], *wordings: Wording) -> list[Wording]:
    return [replace(wording, applies=applies) for wording in wordings]


def when_asked(question: StrEnum, *wordings: Wording) -> list[Wording]:
    answers = (replace(wording, question=question) for wording in wordings)
    return only_if(lambda context: context.asked == question, *answers)


def terms_of(wording: str) -> tuple[Term, ...]:
    return tuple(
        Term(frozenset(part.removesuffix("?").replace("_", " ").split("|")), part.endswith("?"))
        for part in wording.split()
    )


def _pattern_of(wordings: str) -> re.Pattern[str] | None:
    rows = (
        "".join(f"(({'|'.join(term.words)}) ){'?' * term.is_optional}" for term in terms_of(each))
        for each in wordings.split(",")
    )
    return re.compile(rf"\b({'|'.join(rows)})") if wordings else None


_SUPPOSING = _pattern_of("why would i|we|you|he|she|they|anyone|anybody")
"""Unless it is plainly about the game, it is asked of a person, and wants no answer."""
LEAVING = "i|we have|need|got|want|should|must to? go"
_MOMENT = "second|seconds|sec|secs|moment|minute|minutes|bit|mo|tick"
KIN = "mum|mom|mummy|mommy|mam|dad|daddy|gran|granny|grandma|grandad|grandpa|nan|nana|auntie|uncle"
NOBODY = "nobody|no_one|neither|none|no_body"
OF_THEM = "of them us you those two either"
_OF_A_STEP = "last point ruling race round turn move thing oops whoops you my wait"
_OF_A_WAIT = (
    "wait hold hang yet up quite quick short little you two five few couple of "
    + _MOMENT.replace("|", " ")
)
_PUT_IT_BACK = "change|put it|that back"
_A_WORD = "word|answer is|was undo|pause"

_ALWAYS = [
    *request(
        Plain.READY,
        "ready",
        "ready steady|set go",
        "ready when you",
        "whenever you_are ready",
        "ready to roll|race|rumble|start|begin|continue",
        "ready and waiting",
        "ready for next|another|more|my|our|it|you card|picture|race|round|turn|go?",
        "carry|crack on",
        "keep going|playing|moving|coming",
        "all_set|good_to_go",
        "let_us go|play|start|begin|continue|roll|resume",
        "bring it on",
        "go_ahead|fire_away|play_on",
        "let_us get going|playing|started|cracking|moving|back_to_it",
        "get on_with",
        "on_with game",
        "resume|continue|start|begin game|playing",
        "back to game|playing",
        "you_can continue|carry_on|flip|start|begin",
        "unpause",
        "three two one go",
        weak="resume|continue, get going, go on, go for it, here|off|on we|you go,"
        " we_are|i_am|everyone_is|everybody_is back|good|set|here,"
        " let_us do it|this, start, time_to play",
        also="ready were go both too here come on game playing play with them",
        unless=LEAVING,
    ),
    *request(Plain.PAUSE, f"pause {_MOMENT}?", also=f"{_OF_THE_GAME} {_OF_A_WAIT}", unless=_A_WORD),
    *request(
        Plain.PAUSE,
        "NAME? not ready",
        f"{NOBODY} is ready",
        "i_am|we_are not set",
        "hold|hang on",
        f"wait|hold|stop a|one|for {_MOMENT}",
        f"give_me|give_us|need|can_i_have|can_we_have {_MOMENT}",
        "take|need|have|time_for a break|breather|rest",
        "stop for_now",
        "take_five|break_time",
        "time_out|timeout",
        "stop|hold|freeze game|timer|clock|everything",
        "put on pause|hold",
        "not start|go|flip|begin|show|deal yet",
        "bear with me|us",
        weak=f"not_yet|not_quite_yet|not_just_yet, hold it|up|your_horses,"
        f" just_a|one|two {_MOMENT}, wait up|there|a_little|a_while|for_me|for_us, wait_for NAME",
        also=f"{_OF_A_WAIT} on for game there",
        unless="was|were not",
    ),
    *request(
        Plain.UNDO, "undo", also=f"{_OF_THE_GAME} {_OF_A_STEP} {NAME} step what", unless=_A_WORD
    ),
    *request(
        Plain.UNDO,
        "cancel|scratch|reverse|revert|scrap|delete|erase|strike|rewind that|it|last",
        "take|roll back|away that|point|last",
        also=f"{_OF_THE_GAME} {_OF_A_STEP}",
    ),
    *request(
        Plain.UNDO,
        "take|roll it|that|point|one back",
        "take point away|off NAME?",
        "remove|cancel|get_rid_of point",
        "go|step back one|step",
        "back_up one|step",
        weak="go|roll back, rewind",
        also=f"{_OF_A_STEP} step what from",
        unless=f"{LEAVING} back",
    ),
    *request(Plain.REDO, "redo", also=_OF_A_STEP),
    *request(
        Plain.REPEAT,
        "say that|it again|once_more|one_more_time",
        "repeat that|it|please|yourself|last|what_you_said",
        "tell me|us again",
        "what did you|it say",
        "beg your pardon",
        "what was that you_said|again",
        "not catch|hear that|what_you_said",
        "did_not get that",
        "did_not catch|hear you",
        "once_more|one_more_time|again please",
        weak="repeat, come again, say again, pardon, sorry_what",
        also="you quite thing last bit",
        unless="a repeat",
    ),
    *request(
        Plain.PLAY_AGAIN,
        "play again|another|one_more|once_more",
        "another_game|new_game|one_more_game|fresh_game",
        "rematch|replay",
        "let_us go|do_it again",
        "let_us have one_more",
        "restart",
        "reset game",
        "start from beginning|scratch",
        weak="start over|again, same_again, another_go",
        also="play start begin go for game time round",
    ),
]

SOMEBODY = "i|we|he|she|they|NAME"
_PLAYING = "next|up|go|goes|going|play|plays|playing|against|versus|facing|starts|starting"
_IN_THE_WRONG = "wrong|matter|problem|reason|mistake|issue|bad|grounds|illegal"
OF_A_RULING = """wrong right count counts counted allow allowed accept accepted win wins won lose
    lost give given gave take taken go goes went reject rejected refuse refused enough valid
    invalid illegal correct incorrect work nobody from away off out instead decide ruling call
    score scored thrown throw used against rules break lost cancel disallow disallowed rule ruled
    fail failed"""
_HOW_TO = "play|played|work|works"
_DOING = "do|doing|say|saying|shout|ask|answer|tell"
_RULES = "rule|rules|instructions|commands"
_QUESTIONS_TO_US = [
    *ask(
        Plain.NEXT_UP,
        f"who|whom {_PLAYING}|between|after|on|on_deck|waiting_for",
        "whose round",
        "who in this",
        "who call|called|asking|pick|picked|players|get_ready|head_to_head",
        "are you waiting_for me|us",
        f"am|are|is|do|does|when|should i|we|NAME {_PLAYING}|turn|on",
        f"am|are|is {SOMEBODY} in this",
        "is it|this me|us|mine|ours|back_to_me",
        "is it NAME now|next|and|against|or",
        loosely="whose|who turn|go|move, who|whom up|is|goes|go|plays next|now,"
        " who|whom playing|play|plays|up|going against|this|now|first,"
        f" which|who two|pair|player|players|people|team|of_us {_PLAYING}|on|now|is_it,"
        " who next pair|two|player|players, is|when my|our|NAME turn|go",
        barely="who_is_it|who_was_it this_time|now|again",
        also=f"{_PLAYING.replace('|', ' ')} first after turn two come comes having taking off"
        " who needs time",
    ),
    *ask(
        Plain.WHY,
        "why|how_come",
        "why|how_come not|no good",
        f"how {_IN_THE_WRONG}|not|fair|possible",
        f"how did|does|has {SOMEBODY}|that win|won|lose|happen",
        f"how did|does|has {SOMEBODY} get it|that|point",
        f"what {_IN_THE_WRONG}|happened",
        "what did i|we|NAME do",
        "what made wrong|illegal|invalid",
        "was|is|did something|anything wrong",
        loosely="why|how_come count|counted|allowed|accept|accepted|rejected|point|wrong|lose|win,"
        " what|which rule break|broke|broken",
        barely="what_for, what_was that for|about",
        also=f"{OF_A_RULING} happen happened point",
    ),
    *request(
        Plain.WHY,
        "explain",
        "give reason|explanation",
        also="you why yourself ruling decision point",
    ),
    *ask(
        Plain.HELP,
        "how play|played",
        "how it|this|that work|works|go|goes",
        "how do|can|does i|we|you|someone|anyone do|win|score|start|get|earn|use|talk",
        "what|which aim|goal|idea|options|choices",
        f"what do|should|can|shall|must|am|are i|we {_DOING}",
        f"what i|we should|can|have|need|are|am {_DOING}",
        "what_to do|say|shout",
        "what do_you_want me|us do|say|shout",
        "what can|do you do|understand",
        "what game about",
        "what_is this_game",
        "what you listening|listen for",
        "what is not? allowed",
        "can|could|will someone|somebody|anyone explain",
        loosely=f"how game {_HOW_TO}, how do_you|do_we|do_i play, how game go|goes, how to play,"
        f" what|which|tell|remind|realise|list {_RULES},"
        " what point|object|idea|aim|goal of game, what i|we supposed|meant|allowed do|say|shout,"
        " how do|can i|we|you get|score|earn|win point|points|cards|game,"
        " what do_i|do_we do when|if",
        barely="what_now|what_next|now_what, what_happens now|next",
        also="point points teach work next out trying thing things else kind sort",
    ),
    *request(
        Plain.HELP,
        "help",
        "rules|instructions|commands",
        "explain|teach game|how",
        "teach me|us",
        "explain again",
        "walk|talk|take me|us through",
        "i|we do_not understand|follow|get_it|get_this",
        "never|not_ever played",
        "am|are confused|lost",
        also="you some with here out tell say read explain remind repeat hear go over of again"
        " game rules bit little run through for give forgot forgotten before quick list",
        unless="i can|could|will|may? help",
    ),
]

_OF_OUR_VOICE = """you your talk talking speak speaking say saying go going make turn put voice
    sound volume game bit little tiny lot much way far more even get any take things notch
    touch tad try read mind again from on over here"""
_FAST, _SOUND = "fast|quick|quickly", "it|that|volume|sound|voice|yourself"
_ABOUT_OUR_VOICE = [
    *request(
        Plain.SLOWER,
        "slower|slowly",
        "slow|slowing down",
        f"too|less|bit {_FAST}",
        f"not|stop so|as|that {_FAST}",
        "talk|speak|go|take slow",
        "not keep up",
        also=_OF_OUR_VOICE,
    ),
    *request(Plain.SLOWER, "talk|speak slower|slowly", also=f"{_OF_OUR_VOICE} {WORD}"),
    # A bare "too slow" or "quicker" is said to a player.
    *request(
        Plain.FASTER,
        "talk|speak|go faster|quicker|more_quickly",
        "speed up",
        "talk|talking|speak|speaking too slow|slowly",
        also=_OF_OUR_VOICE,
    ),
    *request(
        Plain.LOUDER,
        "louder|more_loudly",
        "speak|speaking|talk|volume|sound up",
        f"turn|turning|crank|pump|bump {_SOUND} up",
        f"turn|turning|crank|pump|bump up {_SOUND}",
        "raise|increase|more|higher|up volume|voice",
        "too|bit quiet|quietly|soft|softly|faint",
        "volume|sound too_low",
        "not loud enough",
        "can_not|could_not|hardly|barely|hard_to|nobody_can|no_one_can hear",
        weak="very|so quiet|quietly|softly|faint",
        also=f"{_OF_OUR_VOICE} what properly very word thing anything",
    ),
    *request(Plain.LOUDER, "talk|speak louder", "can_not hear you", also=f"{_OF_OUR_VOICE} {WORD}"),
    *request(
        Plain.QUIETER,
        "quieter|softer|more_quietly",
        "volume|sound down",
        f"turn {_SOUND} down",
        f"turn down {_SOUND}",
        "lower|less volume|voice",
        "too loud|loudly",
        "not so loud",
        also=_OF_OUR_VOICE,
    ),
]

_BEFORE_AN_UNDO = request(Plain.UNDO, _PUT_IT_BACK, also=_OF_A_STEP)
_AFTER_AN_UNDO = request(
    Plain.REDO,
    _PUT_IT_BACK,
    "bring it|that|point back",
    "undo|cancel the|that undo",
    "not say|said|mean|want? undo",
    also=_OF_A_STEP,
)

_YES_OR_NO = [
    *say(
        Plain.YES,
        answers="yes|yeah|yep|yup|correct|exactly|indeed|absolutely|uh_huh|mm_hmm|of_course"
        "|aye|true|affirmative, that_is what i|he|she said, that_is the_word",
        weak="that_is right|it|the_one, it was|does|is|has, sure|definitely|certainly|spot_on,"
        " i|he|she did, i|he|she said that, i think so, you got it,"
        " you are|heard right, that_was it, please do, sounds right|good|like_it",
        also="correct yup does quite you",
    ),
    *say(
        Plain.NO,
        answers="no|nope|nah|wrong|incorrect|negative, not what i|he|she said, not the_word,"
        " i|he|she did_not say that",
        weak="no way, it|that|i|he|she|of_course|definitely|certainly|absolutely not,"
        " not think so, not at all, not that|quite|really, you are|heard wrong, you misheard",
        also="not nope wrong does word",
    ),
]

REPAIR = terms_of("no|mean|meant|rather|wait|make|oops|sorry NAME was|did|is?")
"""After a command with a name in it, this puts the name right."""
HARMLESS = frozenset(
    {
        Plain.PAUSE,
        Plain.REPEAT,
        Plain.NEXT_UP,
        Plain.WHY,
        Plain.HELP,
        Plain.SLOWER,
        Plain.FASTER,
        Plain.LOUDER,
        Plain.QUIETER,
    }
)
PARAPHRASED = (Plain.READY, Plain.UNDO, Plain.PLAY_AGAIN, *sorted(HARMLESS))
_TOPICS = """game rule rules instructions commands play playing turn round next score point points
    pause volume louder quieter slower"""
TOPICS = frozenset(_TOPICS.split())
QUESTIONS: Mapping[Command, str] = {
    Plain.UNDO: "Shall I undo that?",
    Plain.REDO: "Shall I put that back?",
    Plain.PLAY_AGAIN: "Shall we play again?",
}
IN_ANY_GAME = (
    *_ALWAYS,
    *_QUESTIONS_TO_US,
    *_ABOUT_OUR_VOICE,
    *only_if(lambda context: not context.can_redo, *_BEFORE_AN_UNDO),
    *only_if(lambda context: context.can_redo, *_AFTER_AN_UNDO),
    *only_if(lambda context: context.asked, *_YES_OR_NO),
)
