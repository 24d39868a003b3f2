"""What listening keeps in the journal: its model, and how the table says its names."""

from collections.abc import Callable

from assistant.listening.listening import Names
from assistant.listening.model import ModelChosen
from assistant.sitting.equipment import Equipment
from assistant.sitting.settings import Settings
from assistant.sitting.state import Sitting


class JournalMemory:
    def __init__(
        self,
        equipment: Equipment,
        settings: Settings,
        sitting: Callable[[], Sitting],
        record: Callable[[ModelChosen], None],
    ) -> None:
        self._equipment = equipment
        self._settings = settings
        self._sitting = sitting
        self._record = record

    @property
    def model(self) -> ModelChosen:
        """A sitting keeps its model, unless the command line names another."""
        asked, default = self._equipment, ModelChosen("whisper")
        if asked.engine or asked.model:
            return ModelChosen(asked.engine or default.engine, asked.model)
        return self._sitting().model or self._settings.get("model", ModelChosen, default)

    @model.setter
    def model(self, model: ModelChosen) -> None:
        if model != self._sitting().model:
            self._record(model)

    @property
    def names(self) -> Names:
        return self._settings.get("names", dict[str, tuple[str, ...]], {})

    @names.setter
    def names(self, names: Names) -> None:
        if names:
            self._settings.set("names", names)
