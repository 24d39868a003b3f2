"""Has the engine hear a shout on another core, while the tracker makes sure that it is over.

Which stretch is heard depends on the sound alone. So a slow laptop, or a replay that has no use for
a head start, hears the very same words.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from assistant.heard import Hint
from assistant.hearing.engines.engine import Engine, Word
from assistant.hearing.errands import Errand
from assistant.hearing.spans import Span
from assistant.hearing.tracker import Finding
from assistant.hearing.wording import hear_word

_SAME_EDGE_MS = 40
"""The engine is trained on edges that are this far out."""
_SECOND_CORE = ThreadPoolExecutor(1, "engine")


@dataclass(frozen=True)
class _Try:
    span: Span
    hearing: Errand[Word | None]

    def suits(self, span: Span) -> bool:
        strays_ms = abs(span.start_ms - self.span.start_ms), abs(span.end_ms - self.span.end_ms)
        return max(strays_ms) <= _SAME_EDGE_MS


class HeadStart:
    def __init__(self, engine: Engine, hint: Hint, *, is_live: bool) -> None:
        """Unless the sound `is_live`, no shout is heard until its word is asked for."""
        self._engine, self._hint, self._is_live = engine, hint, is_live
        self._tries: list[_Try] = []
        if is_live:
            _SECOND_CORE.submit(engine.expect, hint)

    def expect(self, spans: list[Span], finding: Finding) -> None:
        """These will probably be asked for. Any others will not."""
        tries = [self._try_for(span) or self._begin(span, finding) for span in spans]
        for stale in self._tries:
            if not any(stale is each for each in tries):
                stale.hearing.call_off()
        self._tries = tries

    def word_of(self, span: Span, finding: Finding) -> Word | None:
        tried = self._try_for(span) or self._begin(span, finding)
        self._tries = [each for each in self._tries if each is not tried]
        return tried.hearing.result()

    def _try_for(self, span: Span) -> _Try | None:
        return next((each for each in self._tries if each.suits(span)), None)

    def _begin(self, span: Span, finding: Finding) -> _Try:
        hear = partial(hear_word, span, finding, self._engine, self._hint)
        return _Try(span, Errand(hear, _SECOND_CORE if self._is_live else None))
