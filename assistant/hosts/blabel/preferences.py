"""What a table tells us once about Blabel, and we remember for good."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from assistant.blabel.catastrophes import HOUSE_CARDS, Catastrophe, CatastropheCard
from assistant.blabel.events import CallStyle, Mode
from assistant.blabel.play.habits import Announcements, Habits
from assistant.sitting.settings import Settings

Cards = dict[Catastrophe, CatastropheCard]


@dataclass(frozen=True)
class BlabelChoices:
    """How the last game was set up."""

    mode: Mode = Mode.BASIC
    is_tracked: bool = False
    call_style: CallStyle = CallStyle.SCREEN
    is_listening: bool = False


class BlabelSettings:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    @property
    def habits(self) -> Habits:
        return Habits(self.cards, self.own_words, self.announcements)

    @property
    def cards(self) -> Mapping[Catastrophe, CatastropheCard]:
        return {**HOUSE_CARDS, **self._corrected_cards}

    def keep_card(self, card: CatastropheCard) -> None:
        self._settings.set("blabel.cards", {**self._corrected_cards, card.catastrophe: card})

    def forget_card(self, catastrophe: Catastrophe) -> None:
        cards = self._corrected_cards
        cards.pop(catastrophe, None)
        self._settings.set("blabel.cards", cards)

    @property
    def own_words(self) -> Sequence[str]:
        """The lookout words in the table's own box."""
        return self._settings.get("blabel.words", tuple[str, ...], ())

    @own_words.setter
    def own_words(self, words: Sequence[str]) -> None:
        self._settings.set("blabel.words", words)

    @property
    def announcements(self) -> Announcements:
        return self._settings.get("blabel.announcements", Announcements, Announcements.WORDS)

    @announcements.setter
    def announcements(self, announcements: Announcements) -> None:
        self._settings.set("blabel.announcements", announcements)

    @property
    def choices(self) -> BlabelChoices:
        return self._settings.get("blabel.choices", BlabelChoices, BlabelChoices())

    @choices.setter
    def choices(self, choices: BlabelChoices) -> None:
        self._settings.set("blabel.choices", choices)

    @property
    def printed_edition(self) -> int:
        """Of the dictionaries that a table without the box has on paper; 0 for none."""
        return self._settings.get("boxless.printed", int, 0)

    @printed_edition.setter
    def printed_edition(self, edition: int) -> None:
        self._settings.set("boxless.printed", edition)

    @property
    def _corrected_cards(self) -> Cards:
        return self._settings.get("blabel.cards", Cards, {})
