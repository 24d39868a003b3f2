"""A view holds nothing that no screen draws."""

import re

from assistant.table.app import STATIC
from scripts.page_types import ROOT, views


def test_every_field_of_every_view_is_named_by_the_page_or_the_terminal():
    screens = [*STATIC.rglob("*.js"), *(ROOT / "assistant" / "terminal").glob("*.py")]
    code = "".join(path.read_text(encoding="utf-8") for path in screens)
    # After a dot, in a subscript, or in the braces that take an object apart.
    named = {*re.findall(r"""(?:\.|\[["']|[{,]\s+)(\w+)\b(?!\()""", code)}
    fields = {(view.__name__, field) for view in views() for field in view.__struct_fields__}
    assert len(fields) > 100
    assert {(view, field) for view, field in fields if field not in named} == set()
