"""After the chime, catching the name of a card from the table's own box."""

from collections.abc import Callable, Collection

from assistant.blurble.card import first_letter
from assistant.blurble.naming import hear_name
from assistant.blurble.race import Race
from assistant.blurble.referee import Referee
from assistant.blurble.rulings import Win
from assistant.heard import Heard

_LATE_SHOUT_MS = 600  # A racer who speaks this soon after the chime is still racing.
_LIKELY = 0.5


class NameCatcher:
    def __init__(
        self, chime_ms: int, pictures: Collection[str], race_for: Callable[[str], Race]
    ) -> None:
        self._chime_ms = chime_ms
        self._pictures = pictures
        self._race_for = race_for
        self._phrase: list[Heard] = []
        self.choices: tuple[str, ...] = ()
        """Names that were heard, but not surely enough to be taken."""

    @property
    def has_phrase(self) -> bool:
        return bool(self._phrase)

    def hear(self, heard: Heard, racers: Collection[str]) -> None:
        is_prompt = heard.start_ms < self._chime_ms + _LATE_SHOUT_MS
        may_be_a_racer = not heard.voices or sum(heard.voices.get(r, 0) for r in racers) >= _LIKELY
        if heard.guesses and not (is_prompt and may_be_a_racer):
            self._phrase.append(heard)

    def end_phrase(self, referee: Referee) -> str | None:
        """The room has paused. Returns the card's name, if that is surely what was said."""

        def outcome(name: str) -> object:
            ruling = referee.with_race(self._race_for(name)).finish().ruling
            return (ruling.call.shout, ruling.call.player) if isinstance(ruling, Win) else ruling

        phrase, self._phrase = self._phrase, []
        naming = hear_name(
            phrase,
            lexicon=referee.race.lexicon,
            pictures=self._pictures,
            letters_shouted={first_letter(call.judgement.word) for call in referee.calls},
            outcome=outcome,
        )
        self.choices = naming.choices or self.choices
        return naming.choices[0] if naming.is_sure else None
