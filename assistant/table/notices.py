"""A notice is news only once, so a page that opens is not sent what another has shown."""

from collections.abc import Callable
from typing import Any

from assistant.table.channel import ViewSource


class Notices:
    """How far the shared screen's pages have got through the evening's notices."""

    def __init__(self) -> None:
        self.last_sent = 0


class NewPage:
    """The evening, without the notices that had been sent to any page before this one opened."""

    def __init__(self, source: ViewSource, notices: Notices) -> None:
        self._source = source
        self._notices = notices
        self._last_old = notices.last_sent

    def view(self) -> dict[str, Any]:
        view = self._source.view()
        news = [notice for notice in view["notices"] if notice["number"] > self._last_old]
        if news:
            self._notices.last_sent = max(self._notices.last_sent, news[-1]["number"])
        return {**view, "notices": news}

    def act(self, action: dict[str, Any], /) -> object:
        return self._source.act(action)

    def watch(self, callback: Callable[[], None], /) -> Callable[[], None]:
        return self._source.watch(callback)
