"""Lines in and out, from a person or a pipe. What is printed is always plain text."""

import getpass
import string
import sys
from contextlib import redirect_stdout
from typing import TextIO

from rich.console import Console as RichConsole
from rich.text import Text

from assistant.errors import PartyError
from assistant.prose import inert

LONGEST_LINE = 1000


class Console:
    def __init__(self, source: TextIO | None = None, sink: TextIO | None = None) -> None:
        self._source = source or sys.stdin
        self.rich = RichConsole(file=sink, soft_wrap=True, highlight=False)
        self.quick_keys = ""
        """Keys that are a whole line by themselves, with no Enter: the answers to a question."""
        self._put_back: list[str] = []

    @property
    def is_interactive(self) -> bool:
        return self._source.isatty()

    def show(self, text: str = "", style: str = "") -> None:
        self.rich.print(Text(inert(text), style=style))

    def read(self, *, is_secret: bool = False) -> str:
        """The next line, trimmed. Raises EOFError at the end of the input."""
        if self._put_back:
            return self._put_back.pop()
        if is_secret and self.is_interactive:
            return getpass.getpass("").strip()
        if self.is_interactive and self.rich.is_terminal and not self.rich.is_dumb_terminal:
            return self._edit_line().strip()
        line = self._source.readline(LONGEST_LINE)
        if not line:
            raise EOFError
        if len(line) == LONGEST_LINE and not line.endswith("\n"):
            while (rest := self._source.readline(LONGEST_LINE)) and not rest.endswith("\n"):
                pass
            raise PartyError(f"That line is over {LONGEST_LINE} characters long.")
        return line.replace("\ufeff", "").strip()

    def put_back(self, line: str) -> None:
        """It is the next to be read."""
        self._put_back.append(line)

    def erase_last_line(self) -> None:
        """Take what was just typed off the screen."""
        if self.is_interactive and self.rich.is_terminal:
            self.rich.file.write("\x1b[1A\x1b[2K")
            self.rich.file.flush()

    def _edit_line(self) -> str:
        """What is printed meanwhile goes above the line, and leaves it whole."""
        from prompt_toolkit import PromptSession
        from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
        from prompt_toolkit.patch_stdout import StdoutProxy

        def on_digit(event: KeyPressEvent) -> None:
            is_answer = not event.current_buffer.text and event.data in self.quick_keys
            event.current_buffer.insert_text(event.data)
            if is_answer:
                event.current_buffer.validate_and_handle()

        keys = KeyBindings()
        for digit in string.digits:
            keys.add(digit)(on_digit)
        session: PromptSession[str] = PromptSession("> ", key_bindings=keys)
        with StdoutProxy(sleep_between_writes=0.01, raw=True) as proxy, redirect_stdout(proxy):
            return session.prompt()
