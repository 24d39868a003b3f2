"""Actions: the only way in from a key, a tap or a typed line.

An action arrives as `{"do": name, ...arguments}`. Its arguments are checked against the type hints
of the method that takes it, so a method never sees a value of the wrong shape.
"""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, TypeVar, get_type_hints, overload

import msgspec

from assistant.errors import PartyError

Method = TypeVar("Method", bound=Callable[..., object])
_MARK = "_action"


@dataclass(frozen=True)
class Action:
    method: Callable[..., object]
    arguments: type[msgspec.Struct]
    anytime: bool
    from_seat: bool
    is_query: bool

    def run(self, arguments: Mapping[str, object], seat: str | None) -> object:
        try:
            checked = msgspec.structs.asdict(msgspec.convert(arguments, self.arguments))
        except msgspec.ValidationError as error:
            raise PartyError(f"That action is malformed: {error}.") from error
        return self.method(**checked, seat=seat) if self.from_seat else self.method(**checked)


@overload
def action(method: Method, /) -> Method: ...
@overload
def action(
    *, anytime: bool = False, from_seat: bool = False, is_query: bool = False
) -> Callable[[Method], Method]: ...
def action(
    method: Method | None = None,
    /,
    *,
    anytime: bool = False,
    from_seat: bool = False,
    is_query: bool = False,
) -> Method | Callable[[Method], Method]:
    """Mark a method as an action. What it returns goes to its sender alone.

    `anytime` allows it while its host's game is not on screen. `from_seat` allows it from a phone,
    and passes `seat`: that phone's player, or None for the laptop. No other action is open to one.
    `is_query` says that it changes nothing, so no screen is redrawn for it.
    """

    def mark(method: Method) -> Method:
        setattr(method, _MARK, (anytime, from_seat, is_query))
        return method

    return mark(method) if method else mark


def actions_of(owner: object) -> dict[str, Action]:
    """The marked methods of `owner`, by name."""
    found = {}
    for name, function in inspect.getmembers(type(owner), lambda member: hasattr(member, _MARK)):
        method = getattr(owner, name)
        anytime, from_seat, is_query = getattr(function, _MARK)
        found[name] = Action(method, _arguments(function, from_seat), anytime, from_seat, is_query)
    return found


@cache
def _arguments(function: Callable[..., object], from_seat: bool) -> type[msgspec.Struct]:
    hints = get_type_hints(function, include_extras=True)
    fields: list[tuple[str, Any, Any]] = [
        (name, hints[name], msgspec.NODEFAULT if given.default is given.empty else given.default)
        for name, given in inspect.signature(function).parameters.items()
        if name != "self" and not (from_seat and name == "seat")
    ]
    return msgspec.defstruct("Arguments", fields, kw_only=True, forbid_unknown_fields=True)
