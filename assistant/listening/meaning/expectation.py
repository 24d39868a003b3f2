"""What may be said at one moment of a game: the wordings in force, and what the engine is told."""

from collections.abc import Iterable

from assistant.commands import Context, Force, Wording
from assistant.hearing.engines.engine import Expected
from assistant.listening.meaning.grammar import Cues
from assistant.listening.meaning.names import Learnt, name_sounds, plain
from assistant.wordings import REPAIR, SMALL_WORDS


class InForce:
    def __init__(self, context: Context, learnt: Learnt) -> None:
        book = context.phrasebook
        self.wordings = [wording for wording in book.wordings if wording.applies(context)]
        cues = _words_of(self.wordings)
        fillers = {slot: values for slot, values in book.fillers.items() if slot in cues}
        self.cues = Cues(
            cues.union(*(term.words for term in REPAIR)),
            fillers,
            name_sounds(context.players, learnt),
        )
        # A question is in common words, which the engine hears well enough with little help.
        stressed = _words_of(x for x in self.wordings if x.force is not Force.QUESTION)
        spoken = [*filter(str.islower, stressed), *(word for x in fillers.values() for word in x)]
        answers = {"yes", "no"} if context.asked else set()
        self.for_engine = Expected(
            _names(context),
            frozenset(" ".join([*spoken, *context.words]).split()) - SMALL_WORDS | answers,
            SMALL_WORDS.union(cues, *(wording.also for wording in self.wordings)),
            sample_of(context),
        )


def sample_of(context: Context) -> str:
    """What the engine is told was just said. The adapter for phrases has learnt what follows it."""
    names = ", ".join(_names(context))
    shown = (
        names + "." * bool(names),
        context.phrasebook.sample(context),
        "Redo." * context.can_redo,
    )
    return " ".join(filter(None, shown))


def _names(context: Context) -> tuple[str, ...]:
    return tuple(filter(None, map(plain, context.players)))


def _words_of(wordings: Iterable[Wording]) -> frozenset[str]:
    return frozenset(word for each in wordings for term in each.terms for word in term.words)
