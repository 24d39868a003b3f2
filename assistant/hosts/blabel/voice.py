"""Everything that the laptop says in a game of Blabel."""

from collections.abc import Iterable
from enum import StrEnum

from assistant.audio.tones import Tone
from assistant.blabel.game import Game, Outcome
from assistant.blabel.respelling import respell
from assistant.hosts.blabel.narration import announcement
from assistant.hosts.blabel.preferences import Announcements, Preferences
from assistant.sitting.room import Room

BEATS = {3: "Three", 2: "Two", 1: "One", 0: "Go!"}
_SAMPLE_WORD = "blabalo"  # On no lookout card, so the sound check gives nothing away.


class Sound(StrEnum):
    """How the last lookout word, or the sound check, has gone."""

    PLAYING = "playing"
    PLAYED = "played"
    FAILED = "failed"


class Voice:
    def __init__(self, room: Room, preferences: Preferences) -> None:
        self.sound: Sound | None = None
        self._room = room
        self._speaker = room.speaker
        self._preferences = preferences
        self._hushes = 0

    def hush(self) -> None:
        """What was being said is out of date, and so is the news that it was cut off."""
        self._hushes += 1
        self.sound = None
        self._speaker.hush()

    def announce(self, game: Game) -> None:
        if text := announcement(game):
            self.tell(text, Tone.WIN if game.outcome is Outcome.WON else Tone.CHIME)

    def tell(self, text: str, chime: Tone) -> None:
        """Say the text or, for a table that wants no English, play the chime."""
        self.hush()
        if self._is_in_words:
            self._speaker.say(text)
        else:
            self._speaker.play(chime)

    def beat(self, number: int) -> None:
        self._speaker.play(Tone.TICK if number else Tone.GO)
        if self._is_in_words:
            self._speaker.say(BEATS[number])

    def prepare(self, words: Iterable[str]) -> None:
        """Render ahead, so that whichever is called starts at once."""
        for word in words:
            self._speaker.prepare(respell(word), clearly=True)

    def call(self, word: str) -> None:
        """Say a lookout word once, with nothing before or after it."""
        self.hush()
        self._say_word(word)
        if self._is_in_words:
            for text in BEATS.values():
                self._speaker.prepare(text)

    def check(self) -> None:
        self.hush()
        self._speaker.say("Sound check. A lookout word will be this loud:")
        self._say_word(_SAMPLE_WORD)

    @property
    def _is_in_words(self) -> bool:
        return self._preferences.announcements is Announcements.WORDS

    def _say_word(self, word: str) -> None:
        hushes = self._hushes

        def done(was_played: bool) -> None:
            if hushes == self._hushes:
                self.sound = Sound.PLAYED if was_played else Sound.FAILED

        self.sound = Sound.PLAYING
        self._speaker.say(respell(word), self._room.guarded(done), clearly=True)
