"""The microphone and the model as a screen sees them, in any game: the actions `microphone.*`."""

from assistant.audio.microphone import microphones
from assistant.errors import PartyError
from assistant.hearing.engines import smaller_model
from assistant.listening.model import ModelChosen
from assistant.listening.source import Condition
from assistant.live.news import Hearing
from assistant.sitting.actions import action
from assistant.sitting.room import Room
from assistant.sitting.view import View

_SLOW = "This laptop is slow to hear. Close other programs, and plug it in."


class HearingView(View, frozen=True):
    state: Hearing
    microphone: str | None
    problem: str | None
    warning: str | None
    download: tuple[int, int] | None
    """Bytes so far, and in all."""
    preparing: tuple[int, int] | None
    """Parts so far, and in all, at a model's first start."""
    shortfall: str | None
    """What to do about it, if a part of the model could not be fetched."""
    slowness: str | None
    """What to do about it, if hearing has fallen behind."""
    smaller_model: str | None
    """On offer, if hearing has fallen behind."""
    direction: str | None
    """Whether this microphone tells direction; None until voices have been learnt."""


def hearing_view(room: Room) -> HearingView:
    listening, load = room.listening, room.listening.load
    condition = listening.source.condition if listening.source else Condition()
    return HearingView(
        listening.state,
        condition.name,
        listening.problem,
        condition.warning,
        load.download if load else None,
        load.preparing if load else None,
        load.ears.engine.shortfall if load and load.ears else None,
        _SLOW if listening.has_fallen_behind else None,
        _smaller(room) if listening.has_fallen_behind else None,
        listening.seating.direction,
    )


class MicrophoneActions:
    def __init__(self, room: Room) -> None:
        self._room = room

    @action(is_query=True)
    def level(self) -> float:
        """From 0 to 1. Asking keeps the microphone open for a moment."""
        if (source := self._room.listening.source) is None:
            return 0.0
        source.touch()
        return source.level

    @action
    def names(self) -> list[str]:
        return microphones()

    @action
    def use(self, name: str | None = None) -> None:
        self._room.settings.set("microphone", name or "")
        if source := self._room.listening.source:
            source.switch_to(name)

    @action
    def use_smaller_model(self) -> None:
        load, smaller = self._room.listening.load, _smaller(self._room)
        if not (load and smaller):
            raise PartyError("There is no smaller model.")
        model = ModelChosen(load.model.engine, smaller)
        self._room.settings.set("model", model)
        self._room.listening.use_model(model)


def _smaller(room: Room) -> str | None:
    load = room.listening.load
    return smaller_model(load.model.engine, load.model.model) if load else None
