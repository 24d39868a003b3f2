"""Write the page's types from the views and actions: `python -m scripts.page_types [--check]`.

Each game gets one file, which declares a global namespace. The page's modules can then say
`@param {Blabel.Screen} game` with no import, and nothing has to be built. The page's list of
games is written too.
"""

import argparse
import enum
import importlib
import json
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import get_type_hints

from msgspec import inspect

from assistant.hosts.opening import GAMES, host_of, open_evening
from assistant.sitting.actions import Action, actions_of
from assistant.sitting.equipment import Equipment
from assistant.sitting.view import View
from assistant.table.phones import TableWithPhones

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "assistant" / "table" / "static" / "types"

_HEADER = "// Made by `python -m scripts.page_types`. Do not edit.\n"
# A type belongs to the first of these that is in its module's name, or else to the shell.
_NAMESPACES = ("phones", *reversed(GAMES))
_PLAIN: dict[type, str] = {
    inspect.AnyType: "unknown",
    inspect.BoolType: "boolean",
    inspect.FloatType: "number",
    inspect.IntType: "number",
    inspect.NoneType: "null",
    inspect.StrType: "string",
}


def views() -> list[type[View]]:
    """Every view that the product defines."""
    for path in sorted((ROOT / "assistant").rglob("*.py")):
        module = path.relative_to(ROOT).with_suffix("").parts
        if "views" in module:
            importlib.import_module(".".join(module).removesuffix(".__init__"))
    return [view for view in _descendants(View) if view.__module__.startswith("assistant.")]


def actions() -> dict[str, Action]:
    """Every action that the laptop's page may send, by its name."""
    equipment = Equipment(is_typed_only=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        open_evening(is_silent=True, equipment=equipment, folder=Path(folder)) as evening,
    ):
        phones = actions_of(TableWithPhones(evening, say=print))
        return evening.actions | {f"phones.{name}": each for name, each in phones.items()}


def game_list() -> str:
    imports = "".join(f'import {game} from "../{game}/game.js";\n' for game in sorted(GAMES))
    return (
        f"{_HEADER}\n{imports}\n/** @type {{Shell.Game[]}} */\n"
        f"export const GAMES = [{', '.join(GAMES)}];\n"
    )


def declarations(
    roots: Iterable[type],
    actions: Mapping[str, Action] | None = None,
    set_ups: Mapping[str, type] | None = None,
) -> dict[str, str]:
    """The text of each file, by its name, for these types and all that they hold."""
    writer = _Writer()
    for root in inspect.multi_type_info(list(roots)):
        writer.spell(root)
    if actions:
        writer.declare_table("Actions", {name: writer.action(it) for name, it in actions.items()})
    if set_ups:
        spelt = {game: writer.spell(inspect.type_info(view)) for game, view in set_ups.items()}
        writer.declare_table("SetUps", spelt)
    return {
        f"{namespace.lower()}.d.ts": f"{_HEADER}\ndeclare namespace {namespace} {{\n"
        + "\n".join(declared[name] for name in sorted(declared))
        + "}\n"
        for namespace, declared in writer.declared.items()
    }


def stale(files: dict[str, str], folder: Path) -> list[str]:
    """The files in `folder` that are wrong, missing or left over."""
    found = {path.name: path.read_text(encoding="utf-8") for path in folder.glob("*.[jt]s")}
    return sorted(name for name in {*files, *found} if files.get(name) != found.get(name))


class _Writer:
    """Spells types as msgspec writes them in JSON, and declares each class that it meets."""

    def __init__(self) -> None:
        self.declared: defaultdict[str, dict[str, str]] = defaultdict(dict)
        self._classes: dict[str, type] = {}

    def spell(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.StructType() | inspect.DataclassType() | inspect.EnumType():
                return self._declare(kind)
            case inspect.Metadata():
                return self.spell(kind.type)
            case inspect.LiteralType():
                return " | ".join(map(json.dumps, kind.values))
            case inspect.UnionType():
                return " | ".join(map(self.spell, kind.types))
            case inspect.TupleType():
                return f"[{', '.join(map(self.spell, kind.item_types))}]"
            case inspect.CollectionType():
                item = self.spell(kind.item_type)
                return f"({item})[]" if " | " in item else f"{item}[]"
            case inspect.DictType():
                return f"Record<{self.spell(kind.key_type)}, {self.spell(kind.value_type)}>"
            case inspect.CustomType() if kind.cls is object:
                return "unknown"
            case _ if type(kind) in _PLAIN:
                return _PLAIN[type(kind)]
        raise TypeError(f"A view or an action cannot hold {kind}.")

    def action(self, action: Action) -> str:
        """An argument that has a default may be left out."""
        arguments = inspect.type_info(action.arguments)
        assert isinstance(arguments, inspect.StructType)
        details = "; ".join(
            f"{field.name}{'' if field.required else '?'}: {self.spell(field.type)}"
            for field in arguments.fields
        )
        reply = self.spell(inspect.type_info(get_type_hints(action.method)["return"]))
        return f"{{ details: {f'{{ {details} }}' if details else 'undefined'}; reply: {reply} }}"

    def declare_table(self, name: str, rows: Mapping[str, str]) -> None:
        body = "".join(f'    "{key}": {spelling};\n' for key, spelling in sorted(rows.items()))
        self.declared["Shell"][name] = f"  interface {name} {{\n{body}  }}\n"

    def _declare(self, kind: inspect.StructType | inspect.DataclassType | inspect.EnumType) -> str:
        parts = kind.cls.__module__.split(".")
        namespace = next((each for each in _NAMESPACES if each in parts), "shell").capitalize()
        name = kind.cls.__name__
        full_name = f"{namespace}.{name}"
        if full_name not in self._classes:
            self._classes[full_name] = kind.cls  # First, since a type may hold itself.
            self.declared[namespace][name] = (
                _union(kind.cls) if isinstance(kind, inspect.EnumType) else self._interface(kind)
            )
        elif (other := self._classes[full_name]) is not kind.cls:
            raise TypeError(f"{other} and {kind.cls} would both be {full_name}: rename one.")
        return full_name

    def _interface(self, kind: inspect.StructType | inspect.DataclassType) -> str:
        fields = {field.encode_name: self.spell(field.type) for field in kind.fields}
        if isinstance(kind, inspect.StructType) and kind.tag_field:
            fields = {kind.tag_field: json.dumps(kind.tag), **fields}
        body = "".join(f"    {name}: {spelling};\n" for name, spelling in fields.items())
        return f"  interface {kind.cls.__name__} {{\n{body}  }}\n"


def _union(kind: type[enum.Enum]) -> str:
    return f"  type {kind.__name__} = {' | '.join(json.dumps(each.value) for each in kind)};\n"


def _descendants(kind: type[View]) -> Iterator[type[View]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="fail if stale, and write nothing")
    is_check = parser.parse_args().check
    set_ups = {game: get_type_hints(host_of(game).setup)["return"] for game in GAMES}
    files = declarations(views(), actions(), set_ups) | {"games.js": game_list()}
    names = stale(files, FOLDER)
    if is_check and names:
        sys.exit(f"Stale: {', '.join(names)}. Run `python -m scripts.page_types`.")
    for name in names:
        FOLDER.mkdir(exist_ok=True)
        if name in files:
            (FOLDER / name).write_text(files[name], encoding="utf-8", newline="\n")
        else:
            (FOLDER / name).unlink()


if __name__ == "__main__":
    main()
