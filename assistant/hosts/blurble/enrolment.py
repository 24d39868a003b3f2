"""The mic check: each player calls out a few picture names, and the laptop learns their voice."""

import random
from collections.abc import Callable, Collection, Sequence
from enum import StrEnum

from assistant.audio import Samples
from assistant.audio.files import decode, encode
from assistant.blurble.card import Card
from assistant.decks import built_in_deck
from assistant.errors import PartyError
from assistant.hearing.ears import Ears, WordCounter
from assistant.hosts.blurble.attention import Recording
from assistant.hosts.blurble.listening import Listening
from assistant.sitting.actions import action
from assistant.sitting.room import Room

SAMPLE_WORDS = 6
_LONGEST_SAMPLE_MS = 15_000
_LAST_WORD_MS = 900  # Waited after the last word is counted, in case one was counted twice.


class Step(StrEnum):
    WAITING = "waiting"
    RECORDING = "recording"
    CHECKING = "checking"


class _Sample:
    """Records until enough words have been called, or time is up, or it is told to stop."""

    def __init__(self, on_word: Callable[[], None], on_end: Callable[[Ears, Samples], None]):
        self.words = 0
        self.should_stop = False
        self._on_word = on_word
        self._on_end = on_end
        self._recording = Recording()
        self._counter = WordCounter()
        self._last_word_ms = 0
        self._has_ended = False

    def feed(self, ears: Ears, block: Samples) -> None:
        if self._has_ended:
            return
        self._recording.add(block)
        now_ms = self._recording.length_ms
        if (words := self._counter.feed(block)) > self.words:
            self.words, self._last_word_ms = words, now_ms
            self._on_word()
        is_enough = self.words >= SAMPLE_WORDS and now_ms - self._last_word_ms >= _LAST_WORD_MS
        if is_enough or self.should_stop or now_ms >= _LONGEST_SAMPLE_MS:
            self._has_ended = True
            self._on_end(ears, self._recording.samples)


class Enrolment:
    def __init__(self, room: Room, listening: Listening, on_done: Callable[[], None]) -> None:
        self._room = room
        self._listening = listening
        self._on_done = on_done
        self.learnt: set[str] = set()
        self.waiting: list[str] = []
        """Those still to be heard; the first is at the microphone."""
        self.step = Step.WAITING
        self.pictures: Sequence[Card] = ()
        self.problem: str | None = None
        self._sample: _Sample | None = None
        self._doubtful: Samples | None = None

    @property
    def words(self) -> int:
        return min(self._sample.words, SAMPLE_WORDS) if self._sample else 0

    @property
    def can_keep(self) -> bool:
        return self._doubtful is not None

    def recall(self, players: Collection[str]) -> None:
        """Have the ears know these players' stored voices, and nobody else's."""
        stored = {p: flac for p, flac in self._room.journal.voices().items() if p in players}
        self.learnt = set(stored)

        def teach(ears: Ears) -> None:
            for player in set(ears.players) - stored.keys():
                ears.forget(player)
            for player in sorted(stored.keys() - set(ears.players)):
                ears.learn(player, decode(stored[player]), insist=True)

        self._listening.later(teach)

    def ask(self, players: Sequence[str]) -> None:
        """Replace the queue. With nobody in it, the check is over."""
        if self._sample:
            self._listening.attend(None)
        self.waiting = list(players)
        self.step, self.problem, self._sample, self._doubtful = Step.WAITING, None, None, None
        if self.waiting:
            plain = [card for card in built_in_deck().cards if card.name.isalpha()]
            self.pictures = random.sample(plain, SAMPLE_WORDS)

    @action
    def record_voice(self) -> None:
        """Start the sample or, while one is being recorded, end it."""
        player = self._player()
        if self._sample:
            self._sample.should_stop = True
            return

        def on_end(ears: Ears, samples: Samples) -> None:
            self._learn(ears, player, samples, sample, insist=False)

        sample = self._sample = _Sample(self._room.guarded(lambda: None), on_end)
        self.step, self.problem, self._doubtful = Step.RECORDING, None, None
        self._room.speaker.hush()
        self._listening.attend(sample)

    @action
    def keep_voice(self) -> None:
        """Use the last sample in spite of its problem."""
        player, samples = self._player(), self._doubtful
        if samples is None:
            raise PartyError("There is no sample to keep.")
        self._listening.later(lambda ears: self._learn(ears, player, samples, None, insist=True))
        self.step, self._doubtful = Step.CHECKING, None

    def _player(self) -> str:
        if not self.waiting:
            raise PartyError("Nobody's voice is being asked for.")
        return self.waiting[0]

    def _learn(
        self, ears: Ears, player: str, samples: Samples, sample: _Sample | None, *, insist: bool
    ) -> None:
        """On the hearing thread."""
        with self._room.changing():
            if sample is not self._sample or self.waiting[:1] != [player]:
                return
            self.step = Step.CHECKING
        report = ears.learn(player, samples, insist=insist)
        problem = None if report.is_learnt else report.problem
        self._room.guarded(self._checked)(player, samples, problem, report.words > 0)

    def _checked(self, player: str, samples: Samples, problem: str | None, is_usable: bool) -> None:
        if self.waiting[:1] != [player]:
            return
        self.step, self._sample, self.problem = Step.WAITING, None, problem
        if problem:
            self._doubtful = samples if is_usable else None
            return
        self._room.journal.keep_voice(player, encode(samples))
        self.learnt.add(player)
        self.ask(self.waiting[1:])
        self._on_done()
