"""The referee's mouth: speech in turn, tones at once, and whether the microphone can hear it."""

import logging
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from itertools import takewhile
from typing import TypeAlias

import numpy as np
import soxr

from assistant.audio import RATE_HZ, Samples
from assistant.audio.loudspeaker import REST_S, Loudspeaker, Sound
from assistant.audio.tones import Tone
from assistant.errors import PartyError
from assistant.speech.choice import VoiceChoice, chosen_voice
from assistant.speech.manner import Adjustment, Manner, amplified
from assistant.speech.voice import Recital
from assistant.speech.voices import OurVoices, Rendering

Done: TypeAlias = Callable[[bool], object]
"""Called once, on the speaker's thread, with whether all of the sound was played."""

OnSound: TypeAlias = Callable[[str, Samples, bool], Callable[[], None]]
"""Told, as a sound starts, its words if any, and whether hearing could take it for a player.

The samples are at `RATE_HZ`. A line that is not all rendered as it starts is several sounds,
each with all of its words. It gives back what to call should the sound be cut short."""

ECHO_S = 0.6
"""How long a sound may go on reaching the microphone: 300 ms of lag, then 300 ms of room."""

_POLL_S = 0.005
PAUSE_S = 0.1
"""Between phrases. One that starts a new sound gets half, since starting takes time too."""
_CLOSING_S = 2.0


@dataclass(eq=False)
class _Job:
    parts: list[Rendering]
    """Those that have yet to start."""
    done: Done | None
    is_speech: bool
    can_be_heard: bool
    """Whether hearing could take it for a player."""
    sound: Sound | None = None
    is_dropped: bool = False
    text: str = ""
    on_cut: Callable[[], None] | None = None


class Speaker:
    """Thread-safe. Nothing here waits, or raises for lack of a device or a voice: see `problem`."""

    def __init__(self, *, enabled: bool = True, voice: VoiceChoice | None = None) -> None:
        """A speaker that is not `enabled` touches no device, and answers `done(False)`.

        With no `voice`, it is the laptop's choice: raises PartyError if `PARTY_VOICE` names none.
        """
        self.on_sound: OnSound | None = None
        self.voices = OurVoices(voice or chosen_voice()) if enabled else None
        self._loudspeaker = Loudspeaker()
        self._changed = threading.Condition()
        self._jobs: list[_Job] = []
        self._manner = Manner()
        self._echo_until = 0.0
        self._device_problem: str | None = None
        self._voice_problem: str | None = None
        self._is_closed = False
        self._thread = threading.Thread(target=self._work, name="speaker", daemon=True)
        self._thread.start()

    def say(self, text: str, done: Done | None = None, *, clearly: bool = False) -> None:
        """Speak after whatever is still to be said. `clearly` is slower, for a lookout word."""
        parts = self._request(text, clearly=clearly, is_urgent=True)
        self._add(_Job(parts, done, is_speech=True, can_be_heard=True, text=text))

    def prepare(self, text: str, *, clearly: bool = False) -> None:
        """Render ahead, so that the same call to `say` starts at once."""
        self._request(text, clearly=clearly, is_urgent=False)

    def adjust(self, adjustment: Adjustment) -> bool:
        """Speak so from the next `say` on. False if there is no further to go that way."""
        with self._changed:
            before, self._manner = self._manner, self._manner.after(adjustment)
            return self._manner != before

    def play(self, sound: Tone | Samples, done: Done | None = None) -> None:
        """Play now, over any speech."""
        samples: Future[Samples] = Future()
        samples.set_result(sound.samples if isinstance(sound, Tone) else sound)
        is_filtered = isinstance(sound, Tone) and sound.is_filtered
        self._add(_Job([Rendering(samples)], done, is_speech=False, can_be_heard=not is_filtered))

    def hush(self) -> None:
        """Stop, and drop what waits. Filtered tones end by themselves: a cut would click."""
        with self._changed:
            for job in self._jobs:
                job.is_dropped = job.is_dropped or job.can_be_heard
        if self.voices is not None:
            self.voices.put_off()

    def close(self) -> None:
        """Stop everything. Later requests are ignored, and their `done` is never called."""
        with self._changed:
            self._is_closed = True
            for job in self._jobs:
                job.is_dropped = True
            self._changed.notify()
        if self.voices is not None:
            self.voices.close()
        if threading.current_thread() is not self._thread:
            self._thread.join(_CLOSING_S)

    @property
    def is_speaking(self) -> bool:
        """From `say` or `play` until the echo has passed. Filtered tones do not count."""
        with self._changed:
            is_due = self.voices is not None and any(job.can_be_heard for job in self._jobs)
            return is_due or time.monotonic() < self._echo_until

    @property
    def problem(self) -> str | None:
        """Why the last sound or sentence failed, as a line for the table; None once one works."""
        return self._device_problem or self._voice_problem

    def _request(self, text: str, *, clearly: bool, is_urgent: bool) -> list[Rendering]:
        recital = Recital(text, clearly, self._manner.pace)
        return self.voices.request(recital, is_urgent=is_urgent) if self.voices else []

    def _add(self, job: _Job) -> None:
        job.is_dropped = self.voices is None
        with self._changed:
            if not self._is_closed:
                self._jobs.append(job)
                self._changed.notify()

    def _work(self) -> None:
        if self.voices is not None:
            self._open_early()
        while jobs := self._wait_for_jobs():
            next_speech = next((job for job in jobs if job.is_speech), None)
            for job in jobs:
                outcome = self._advance(job, may_start=job is next_speech or not job.is_speech)
                if outcome is not None:
                    self._finish(job, was_played=outcome)
        self._loudspeaker.close()

    def _open_early(self) -> None:
        """So that the first sound is as prompt as the rest, and a missing speaker is known."""
        try:
            self._loudspeaker.open()
        except PartyError as error:
            self._device_problem = str(error)

    def _wait_for_jobs(self) -> list[_Job]:
        """Empty only once closed."""
        with self._changed:
            if self._jobs:
                self._changed.wait(_POLL_S)
            is_idle = not self._changed.wait_for(self._has_work, REST_S)
        if is_idle:
            self._loudspeaker.rest()
        with self._changed:
            self._changed.wait_for(self._has_work)
            return list(self._jobs)

    def _has_work(self) -> bool:
        return bool(self._jobs) or self._is_closed

    def _advance(self, job: _Job, *, may_start: bool) -> bool | None:
        """Move a job on. Returns whether it was played, or None if it is not over."""
        if job.is_dropped:
            if job.sound is not None:
                job.sound.is_cut = True
            if job.on_cut is not None:
                job.on_cut()
            return False
        if job.sound is not None:
            self._loudspeaker.check()
            if job.sound.is_cut:
                self._device_problem = "The speaker has stopped. Is it plugged in?"
                return False
            if not job.sound.is_over:
                return None
        if not job.parts:
            return True
        return self._start(job) if may_start and job.parts[0].samples.done() else None

    def _start(self, job: _Job) -> bool | None:
        """Play as much as is rendered, in one sound: its echo is then easier to cancel."""
        ready = list(takewhile(lambda part: part.samples.done(), job.parts))
        del job.parts[: len(ready)]
        if job.is_speech:
            if self.voices and not self._device_problem:
                self.voices.get_natural()  # Only a laptop that does speak downloads a voice.
            failure = next(filter(None, (part.samples.exception() for part in ready)), None)
            self._voice_problem = str(failure) if failure else None
            if failure:
                return False
        samples, rate_hz = _joined(ready, is_sequel=job.sound is not None), ready[0].rate_hz
        if not len(samples):
            return None
        if job.is_speech:
            samples = amplified(samples, rate_hz, self._manner.gain_db)
        try:
            job.sound = self._loudspeaker.start(samples, rate_hz)
        except PartyError as error:
            self._device_problem = str(error)
            return False
        self._device_problem = None
        if self.on_sound is not None:
            heard = samples if rate_hz == RATE_HZ else soxr.resample(samples, rate_hz, RATE_HZ)
            job.on_cut = self.on_sound(job.text, heard, job.can_be_heard)
        return None

    def _finish(self, job: _Job, *, was_played: bool) -> None:
        with self._changed:
            self._jobs.remove(job)
            if job.can_be_heard and job.sound is not None:
                self._echo_until = time.monotonic() + ECHO_S
        if job.done is not None:
            try:
                job.done(was_played)
            except Exception:  # A caller's fault must not silence the rest of the evening.
                logging.getLogger(__name__).exception("A callback of the speaker failed.")


def _joined(parts: list[Rendering], *, is_sequel: bool) -> Samples:
    first, *rest = (part.samples.result() for part in parts)
    pause = round(PAUSE_S * parts[0].rate_hz)
    if is_sequel:
        first = np.pad(first, (pause // 2, 0))
    return np.concatenate([first, *(np.pad(each, (pause, 0)) for each in rest if len(each))])
