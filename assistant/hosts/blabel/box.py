"""Actions that tell the laptop about the table's own box and habits, in a game or out of one."""

from assistant.blabel.catastrophes import Catastrophe, Side
from assistant.blabel.pieces import Material, Object
from assistant.blabel.play.habits import Announcements
from assistant.blabel.play.words import sayable
from assistant.errors import PartyError
from assistant.hosts.blabel.preferences import BlabelSettings
from assistant.hosts.blabel.views import BoxView
from assistant.sitting.actions import action
from assistant.textfile import parse_words
from assistant.words import load_lexicon

MOST_OWN_WORDS = 200  # The box has 38.


class Box:
    def __init__(self, settings: BlabelSettings) -> None:
        self._settings = settings

    def view(self) -> BoxView:
        kept = self._settings
        return BoxView(tuple(kept.cards.values()), kept.announcements, len(kept.own_words))

    @action(anytime=True)
    def correct_card(
        self,
        catastrophe: Catastrophe,
        side: Side | None = None,
        destroys: list[Material] | None = None,
        protector: Object | None = None,
        damage: list[int] | None = None,
    ) -> None:
        """Take figures from the real card. A catastrophe that has struck keeps its old ones."""
        card = self._settings.cards[catastrophe]
        self._settings.keep_card(
            card.corrected(side=side, destroys=destroys, protector=protector, damage=damage)
        )

    @action(anytime=True)
    def reset_card(self, catastrophe: Catastrophe) -> None:
        self._settings.forget_card(catastrophe)

    @action(anytime=True, is_query=True)
    def own_words(self) -> list[str]:
        """The table's own lookout words. They are sent only when asked for, to be edited."""
        return list(self._settings.own_words)

    @action(anytime=True)
    def set_own_words(self, text: str) -> int:
        """Draw from these words in later games, or from ours if there are none. Says how many."""
        typed = [word for item in parse_words(text) for word in item.split()]
        if len(typed) > MOST_OWN_WORDS:
            raise PartyError(f"That is {len(typed)} lookout words. The most is {MOST_OWN_WORDS}.")
        words = []
        for number, word in enumerate(typed, 1):
            try:
                words.append(sayable(word, load_lexicon()))
            except PartyError as error:
                raise PartyError(f"Word {number} of the list: {error}") from error
        self._settings.own_words = tuple(dict.fromkeys(words))
        return len(self._settings.own_words)

    @action(anytime=True)
    def set_announcements(self, announcements: Announcements) -> None:
        self._settings.announcements = announcements
