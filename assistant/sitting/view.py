"""Views: all that a screen may show. The page's types are generated from them."""

import msgspec


class View(msgspec.Struct, frozen=True):
    """What one screen, or one part of it, draws. It has no field that nothing draws."""
