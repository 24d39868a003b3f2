"""Everything that the laptop says in a game of Blabel, and the waits between."""

from collections.abc import Callable, Iterable

from assistant.audio.tones import Tone
from assistant.blabel.respelling import respell
from assistant.hosts.blabel.preferences import Announcements, Preferences
from assistant.sitting.room import Room, Timer

BEATS = {3: "Three", 2: "Two", 1: "One", 0: "Go!"}
_SAMPLE_WORD = "blabalo"  # On no lookout card, so the sound check gives nothing away.
_LONGEST_PHRASE_S = 3.0
_LOOK_S = 0.1

Then = Callable[[bool], object]
"""Told whether the sound was played whole."""


class Voice:
    """Whatever was to follow a sound or a wait is dropped by the next `hush`."""

    def __init__(self, room: Room, preferences: Preferences) -> None:
        self._room = room
        self._speaker = room.speaker
        self._preferences = preferences
        self._hushes = 0
        self._wait: Timer | None = None

    def hush(self) -> None:
        self.stop_waiting()
        self._speaker.hush()

    def stop_waiting(self) -> None:
        """Let what is being said finish, with nothing to follow it."""
        self._hushes += 1
        if self._wait:
            self._wait.cancel()

    def wait(self, seconds: float, then: Callable[[], object]) -> None:
        if self._wait:
            self._wait.cancel()
        self._wait = self._room.after(seconds, then)

    def wait_for_quiet(self, seconds: float, then: Callable[[], object]) -> None:
        """Like `wait`, but someone who has begun to speak is heard out: it may be "hold on"."""

        def look(looks_left: int) -> None:
            if looks_left and self._room.listening.is_mid_phrase:
                self.wait(_LOOK_S, lambda: look(looks_left - 1))
            else:
                then()

        self.wait(seconds, lambda: look(round(_LONGEST_PHRASE_S / _LOOK_S)))

    def tell(self, text: str, chime: Tone, then: Then = lambda _: None) -> None:
        """Say the text or, for a table that wants no English, play the chime."""
        if self._is_in_words:
            self.answer(text, then)
        else:
            self.hush()
            self._speaker.play(chime, self._unless_hushed(then))

    def answer(self, text: str, then: Then = lambda _: None) -> None:
        """In words, whatever the setting: the table has asked."""
        self.hush()
        self._speaker.say(text, self._unless_hushed(then))

    def beat(self, number: int) -> None:
        self._speaker.play(Tone.TICK if number else Tone.GO)
        if self._is_in_words:
            self._speaker.say(BEATS[number])

    def prepare(self, words: Iterable[str]) -> None:
        """Render ahead, so that whichever is called starts at once."""
        for word in words:
            self._speaker.prepare(respell(word), clearly=True)

    def call(self, word: str, then: Then) -> None:
        """Say a lookout word once, with nothing before or after it."""
        self.hush()
        self._speaker.say(respell(word), self._unless_hushed(then), clearly=True)
        if self._is_in_words:
            for text in BEATS.values():
                self._speaker.prepare(text)

    def check(self, then: Then) -> None:
        self.answer("Sound check. A lookout word will be this loud:")
        self._speaker.say(respell(_SAMPLE_WORD), self._unless_hushed(then), clearly=True)

    @property
    def _is_in_words(self) -> bool:
        return self._preferences.announcements is Announcements.WORDS

    def _unless_hushed(self, then: Then) -> Callable[[bool], None]:
        hushes = self._hushes
        return self._room.guarded(lambda was_played: hushes == self._hushes and then(was_played))
