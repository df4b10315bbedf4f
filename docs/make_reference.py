"""Writes docs/reference.md from the signatures and docstrings of the names that apps and tasks are written with."""

import ast
import dataclasses
import inspect
import re
import textwrap
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

PAGE = Path(__file__).with_name("reference.md")
MODULES = (
    "ui kit kit.material kit.files kit.retouching phone features tasks tasks.families "
    "verifiers language formats describing world"
)
INTRO = """# Reference for app writers

Each function and class that [an app](writing-apps.md) is written with, and the first paragraph of its docstring.
For the rest: `print(phoneworld.kit.Card.__doc__)`. `python docs/make_reference.py` writes this page.
"""
WITH_METHODS = ("App", "Context", "State", "View", "World", "Target")
"""Beside the features."""


def public_names(module: str) -> list[str]:
    row = re.search(rf"^\| `{module}` \| (.*) \|$", PAGE.with_name("api.md").read_text("utf-8"), re.M)
    assert row, f"{module} is not in api.md"
    return import_module(module).__all__ if "__all__" in row[1] else re.findall(r"`(\w+)`", row[1])


def source_of(value: Any) -> Any:
    return ast.parse(textwrap.dedent(inspect.getsource(value))).body[0]


def arguments(value: Any) -> str:
    """As the source has them, without annotations: `inspect` would spell out every default widget and colour."""
    if inspect.isclass(value):
        if not any(getattr(node, "name", "") == "__init__" for node in source_of(value).body) and (
            issubclass(value, tuple) or dataclasses.is_dataclass(value)
        ):
            fields = (node for node in source_of(value).body if isinstance(node, ast.AnnAssign))
            own = (node for node in fields if "ClassVar" not in ast.unparse(node.annotation))
            by_name = dataclasses.is_dataclass(value) and all(field.kw_only for field in dataclasses.fields(value))
            return ", ".join(["*"] * by_name + [node.target.id + "=…" * bool(node.value) for node in own])
        return arguments(value.__init__) if inspect.isfunction(value.__init__) else ""
    listed = source_of(value).args
    for node in ast.walk(listed):
        if isinstance(node, ast.arg):
            node.annotation = None
    return re.sub(r"^(self|cls)(, )?(/, )?|, \*\*_$", "", ast.unparse(listed))


def entry(name: str, value: Any, indent: str = "") -> str:
    if isinstance(value, property):
        call, value = name, value.fget
    else:
        call = f"{name}({arguments(value)})"
    paragraph = " ".join((inspect.getdoc(value) or "").partition("\n\n")[0].split())
    return f"{indent}- `{call}`: {paragraph}"


def entries(module: str) -> Iterator[str]:
    constants = []
    for name in sorted(public_names(module), key=str.casefold):
        value = getattr(import_module(module), name)
        if name == "untrack":  # compiled where possible, so it may have no source
            continue
        if not (inspect.isclass(value) or inspect.isroutine(value)) or not value.__module__.startswith("phoneworld"):
            constants.append(f"`{name}`")
            continue
        yield entry(name, value)
        is_feature = module == "phoneworld.features" and not dataclasses.is_dataclass(value)
        if inspect.isclass(value) and (is_feature or name in WITH_METHODS):
            public = set(public_names(module))
            for base in value.__mro__:
                # What a public base class has is listed under that class.
                if base.__module__.startswith("phoneworld") and (base is value or base.__name__ not in public):
                    members = ((key, own) for key, own in vars(base).items() if not key.startswith("_"))
                    kept = ((key, own) for key, own in members if inspect.isfunction(own) or isinstance(own, property))
                    yield from (entry(f".{key}", own, "  ") for key, own in kept)
    if constants:
        yield f"\nConstants and types: {', '.join(constants)}."


def page() -> str:
    modules = [f"phoneworld.{name}" for name in MODULES.split()]
    return INTRO + "".join(f"\n## {module}\n\n" + "\n".join(entries(module)) + "\n" for module in modules)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
