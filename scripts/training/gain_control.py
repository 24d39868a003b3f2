"""A microphone that sets its own gain, as many laptops' and most speakerphones' do.

It turns down at once for a loud sound and creeps up again after it. So a shout is hardly louder
than talk, its start is louder than its end, and hum and echo swell in the pauses.
"""

from dataclasses import dataclass

import numpy as np

from scripts.training.rooms import RATE_HZ, Random, Samples, as_samples

_STEP = RATE_HZ // 100
_PEAK_DB = 7.0
"""Of the loudest hundredth of a second in a word of unit level."""


@dataclass(frozen=True)
class GainControl:
    most_gain_db: float
    recovery_db_a_second: float
    strength: float
    """At 1, every peak comes out at the same level."""

    @classmethod
    def drawn(cls, random: Random) -> "GainControl":
        recovery = float(np.exp(random.uniform(np.log(2), np.log(25))))
        return cls(random.uniform(6, 26), recovery, min(random.uniform(0.6, 1.3), 1))

    def applied(self, sound: Samples, quiet_for_s: float) -> Samples:
        """`sound` has a row for each capsule, and follows a word of unit level by that long."""
        steps = np.pad(sound[0], (0, -sound.shape[1] % _STEP)).reshape(-1, _STEP)
        over_db = 10 * np.log10(np.square(steps).mean(axis=1) + 1e-12) - _PEAK_DB
        recovered_db = self.recovery_db_a_second * (
            quiet_for_s + np.arange(len(steps)) * _STEP / RATE_HZ
        )
        held_db = np.maximum.accumulate(np.maximum(over_db + recovered_db, 0)) - recovered_db
        gains = 10 ** (self.strength * np.minimum(-held_db, self.most_gain_db) / 20)
        smooth = np.interp(np.arange(sound.shape[1]), _STEP * np.arange(len(steps)), gains)
        return sound * as_samples(smooth)
