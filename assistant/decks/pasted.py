"""A folder's path as it arrives from a file manager, a terminal or a browser's address bar."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit


def pasted_path(text: str) -> Path:
    """`~/Pictures`, `"C:\\My cards"`, `/Users/ana/My\\ cards` and `file:///home/ana/My%20cards`."""
    if os.path.lexists(text):
        return Path(text)
    text = re.sub(r"""^["'“‘](.*)["'”’]$""", r"\1", text.strip())
    if text.lower().startswith("file:"):
        from urllib.request import url2pathname  # Slow to import.

        address = urlsplit(text.replace("[", "%5B").replace("]", "%5D"))
        share = "" if address.netloc in ("", "localhost") else f"//{address.netloc}"
        return Path(share + url2pathname(address.path))
    if os.sep == "/" and not os.path.lexists(text):
        text = re.sub(r"\\(.)", r"\1", text)  # As a Mac's terminal writes what is dropped on it.
    return Path(os.path.expanduser(text))  # noqa: PTH111 - Path's own raises for an unknown user.
