"""Hears races whose truth is known, and keeps what was noticed in each before it is weighed."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from assistant.audio import RATE_HZ
from assistant.audio.files import read_channels
from assistant.blurble.card import first_letter
from assistant.heard import Lesson, Settled
from assistant.hearing.engines.engine import Engine
from assistant.hearing.listener import Noticed
from assistant.recorded.races import RecordedRace
from assistant.recorded.replay import Replayer, race_of
from scripts.truth import Truth, read_known_races

_AFTER_THE_LAST_S = 0.8
_HEARD_OUT_S = 0.2
_LEAST_IN_COMMON = 0.4


@dataclass(frozen=True)
class NoticedRace:
    recorded: RecordedRace
    truth: Truth
    events: list[Noticed | Settled]
    shouts: list[tuple[Noticed, Truth | None]]
    """Each with the true shout that it was, if any."""


def notice_races(folder: Path, engine: Engine) -> Iterator[NoticedRace]:
    """Where a race follows another, that one's true shouts have been learnt from."""
    replayer, lessons = Replayer(engine), list[Lesson]()
    for recorded, truth in read_known_races(folder):
        lessons = lessons if recorded.follows else []
        replayer.learn(recorded.voices)
        replayer.ears.teach(lessons)
        listener = replayer.ears.listen(race_of(recorded).hint(first_letter(recorded.card)))
        end_s = max(each["end"] for each in truth["shouts"] or truth["talk"]) + _AFTER_THE_LAST_S
        events = list(listener.notice(read_channels(recorded.audio)[: round(end_s * RATE_HZ)]))
        shouts = _matched([x for x in events if isinstance(x, Noticed)], truth["shouts"])
        lessons += [
            Lesson(x["player"], own.trace) for own, x in shouts if x and _is_learnt(x, truth)
        ]
        yield NoticedRace(recorded, truth, events, shouts)


def _is_learnt(shout: Truth, race: Truth) -> bool:
    """The winner's word, and a loser's that was under way in time to be heard out."""
    return bool(race["end"] and shout["end"] >= race["end"] > shout["start"] - _HEARD_OUT_S)


def _matched(noticed: list[Noticed], shouts: list[Truth]) -> list[tuple[Noticed, Truth | None]]:
    """Of two at once, a shout is known by its end. If they were heard as one, it is the first."""

    def misfit(own: Noticed, shout: Truth) -> float:
        start_ms, end_ms = round(1000 * shout["start"]), round(1000 * shout["end"])
        if (
            own.span.in_common(replace(own.span, start_ms=start_ms, end_ms=end_ms))
            < _LEAST_IN_COMMON
        ):
            return float("inf")
        return float(abs(own.span.end_ms - end_ms) + abs(own.span.start_ms - start_ms) / 3)

    pairs = sorted(
        (misfit(own, shout), at, number)
        for at, own in enumerate(noticed)
        for number, shout in enumerate(shouts)
    )
    taken: dict[int, int] = {}
    for cost, at, number in pairs:
        if cost < float("inf") and at not in taken and number not in taken.values():
            taken[at] = number
    for number, shout in enumerate(shouts):
        for at, other in taken.items():
            is_hidden = number not in taken.values() and shout["end"] < shouts[other]["end"]
            if is_hidden and misfit(noticed[at], shout) < float("inf"):
                taken[at] = number
    return [(own, shouts[taken[at]] if at in taken else None) for at, own in enumerate(noticed)]
