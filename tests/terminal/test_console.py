import io
import os
import subprocess
import sys

import pytest

from assistant.errors import PartyError
from assistant.terminal.console import LONGEST_LINE, Console

_READ_TWO_LINES = """
import sys
from assistant.terminal.console import Console
console = Console()
console.quick_keys = "012"
print([console.read(), console.read()], file=sys.stderr)
"""


@pytest.mark.skipif(not hasattr(os, "openpty"), reason="Windows has no pseudo-terminals")
def test_an_answer_needs_no_enter_but_a_digit_inside_a_line_is_no_answer():
    ours, theirs = os.openpty()
    with subprocess.Popen(
        [sys.executable, "-c", _READ_TWO_LINES],
        stdin=theirs,
        stdout=theirs,
        stderr=subprocess.PIPE,
        env={**os.environ, "TERM": "xterm"},
    ) as reader:
        os.close(theirs)
        while b">" not in os.read(ours, 4096):
            pass
        os.write(ours, b"ben 21\r2")
        lines = reader.communicate(timeout=60)[1]
    os.close(ours)
    assert lines.strip() == b"['ben 21', '2']"


def test_an_endless_line_is_refused_whole_and_the_next_is_read():
    console = Console(io.StringIO("x" * 5 * LONGEST_LINE + "\n\ufeff skip \n"))
    with pytest.raises(PartyError, match="characters long"):
        console.read()
    assert console.read() == "skip"


def test_what_is_shown_is_never_obeyed_by_the_terminal():
    Console(sink=(sink := io.StringIO())).show("\u202eAna\x1b[2J wins")
    assert sink.getvalue() == "Ana\ufffd[2J wins\n"
