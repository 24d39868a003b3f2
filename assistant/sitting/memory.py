"""What listening keeps in the journal: its model, and how the table says its names."""

from typing import TYPE_CHECKING

from assistant.listening.listening import Names
from assistant.listening.model import ModelChosen

if TYPE_CHECKING:
    from assistant.sitting.room import Room


class JournalMemory:
    def __init__(self, room: "Room") -> None:
        self._room = room

    @property
    def model(self) -> ModelChosen:
        """A sitting keeps its model, unless the command line names another."""
        room, asked = self._room, self._room.equipment
        if asked.engine or asked.model:
            return ModelChosen(asked.engine or "whisper", asked.model)
        return room.sitting.model or room.settings.get("model", ModelChosen, ModelChosen("whisper"))

    @model.setter
    def model(self, model: ModelChosen) -> None:
        if model != self._room.sitting.model:
            self._room.record(model, is_step=False)

    @property
    def names(self) -> Names:
        return self._room.settings.get("names", dict[str, tuple[str, ...]], {})

    @names.setter
    def names(self, names: Names) -> None:
        if names:
            self._room.settings.set("names", names)
