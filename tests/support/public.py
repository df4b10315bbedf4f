"""The public surface as plain facts. Run this file to record additions in tests/project/public.json."""

import importlib
import inspect
import json
import re
import sys
from pathlib import Path

import gymnasium as gym
import typer

from phoneworld.cli import build_app

ROOT = Path(__file__).parents[2]
RECORD = ROOT / "tests" / "project" / "public.json"
ROUTE = re.compile(r'@\w+\.(get|post|delete)\("([^"]*)"')
ROUTE_FILES = ("web/api.py", "adb_server/control.py")


def listed():
    """Each module of docs/api.md with its names."""
    rows = re.findall(r"^\| `(phoneworld[\w.]*)` \| (.*) \|$", (ROOT / "docs" / "api.md").read_text("utf-8"), re.M)
    return {
        module: importlib.import_module(module).__all__ if "__all__" in names else re.findall(r"`(\w+)`", names)
        for module, names in rows
    }


def parameters(function):
    """Such as `x`, `y=` for one with a default, and `*, z=`."""
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):
        return []
    stars = {"VAR_POSITIONAL": "*", "VAR_KEYWORD": "**", "KEYWORD_ONLY": "*, "}
    return [
        stars.get(p.kind.name, "") + p.name + "=" * (p.default is not p.empty) for p in signature.parameters.values()
    ]


def members(kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith("phoneworld")]
    return sorted({name for base in ours for name in vars(base) if not name.startswith(("_", "model_"))})


def surface():
    facts = {}
    for module, names in listed().items():
        for name in names:
            value = getattr(importlib.import_module(module), name)
            facts[f"{module}.{name}"] = parameters(value) if callable(value) else []
            for member in members(value) if inspect.isclass(value) else ():
                own = getattr(value, member, None)
                facts[f"{module}.{name}.{member}"] = parameters(own) if inspect.isroutine(own) else []
    for name, command in typer.main.get_command(build_app()).commands.items():
        flags = (flag for option in command.params for flag in (*option.opts, *option.secondary_opts))
        facts[f"command {name}"] = sorted(f"*, {flag}=" for flag in flags if flag.startswith("-"))
    facts |= {f"env {id}": [] for id in gym.registry if id.startswith("PhoneWorld/")}
    for file in ROUTE_FILES:
        routes = ROUTE.findall((ROOT / "phoneworld" / file).read_text("utf-8"))
        facts |= {f"route {file.partition('/')[0]} {method} {path}": [] for method, path in routes}
    return facts


def keeps_working(old, new):
    """Whether every call that the old parameters took is taken by the new."""
    bare_old, bare_new = ([name.rstrip("=") for name in each] for each in (old, new))
    in_order = [name for name in bare_old if not name.startswith("*")]
    kept = all(name in bare_new or name.removeprefix("*, ") in bare_new for name in bare_old)
    required = {name for name in new if not name.endswith("=") and (name.startswith("*, ") or name[0] != "*")}
    return kept and bare_new[: len(in_order)] == in_order and required <= set(old)


def broken(recorded, now):
    return [name for name, old in recorded.items() if name not in now or not keeps_working(old, now[name])]


if __name__ == "__main__":
    now = surface()
    if RECORD.exists() and (lost := broken(json.loads(RECORD.read_bytes()), now)):
        sys.exit(f"This would break {', '.join(lost)}")
    lines = (f" {json.dumps(name)}: {json.dumps(now[name])}" for name in sorted(now))
    RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")
