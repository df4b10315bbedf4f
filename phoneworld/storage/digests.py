"""Digests of Python code, by which a run notices that the code behind its score has changed."""

import ast
import hashlib
import importlib.util
import inspect
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from typing import Any

from phoneworld.storage.files import read_bytes

MAX_MODULES = 500
"""How many of a user's modules are followed, the nearest first."""


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:16]


def package_digest(*names: str, without: tuple[str, ...] = ()) -> str:
    """Of the source and data files of packages or modules, apart from the files and folders named in `without`.

    It is the same wherever they are installed, and whatever their line ends.
    """
    files: list[Path] = []
    for spec in filter(None, map(_find, names)):
        for folder in map(Path, spec.submodule_search_locations or ()):
            inside = (path for path in folder.rglob("*") if path.suffix == ".py" or path.parent.name == "data")
            kept = (path for path in inside if path.is_file() and not set(path.relative_to(folder).parts) & {*without})
            files += sorted(kept, key=Path.as_posix)
        files += [Path(spec.origin)] if spec.origin and spec.submodule_search_locations is None else []
    return digest(read_bytes(file).replace(b"\r\n", b"\n") for file in files)


def module_digest(name: str) -> str:
    """Of a loaded module's file, and of the user's own modules that it imports, directly or not.

    Imports are read from the source, so one inside a function counts before it has run. The user's own modules are
    those of the same package, and those that are neither installed nor part of PhoneWorld.
    """
    module = sys.modules[name]
    if not (file := getattr(module, "__file__", None)) or not Path(file).is_file():
        return ""
    top, queue = name.partition(".")[0], [(Path(file), module.__package__ or "")]
    sources, seen = [], {Path(file).resolve()}
    for path, package in queue:
        sources.append(read_bytes(path))
        for imported in dict.fromkeys(_imports(sources[-1], package)):
            first = imported.partition(".")[0]
            spec = None if first == "phoneworld" else _find(imported)
            if not spec or not spec.has_location or not spec.origin or (origin := Path(spec.origin).resolve()) in seen:
                continue
            if len(queue) < MAX_MODULES and origin.is_file() and (first == top or not _is_installed(origin)):
                seen.add(origin)
                queue.append((origin, spec.parent or ""))
    return digest(sources)


def user_code_digests(callables: Iterable[Any]) -> list[bytes]:
    """Of the modules that define these functions or objects, apart from PhoneWorld's own."""
    found: dict[str, bytes] = {}
    for each in callables:
        while isinstance(each, partial):
            each = each.func
        module = getattr(each, "__module__", None) or ""
        if module == "__main__":
            # The script also holds the call that starts the run, which may change.
            with suppress(OSError, TypeError):
                source = inspect.getsource(each if inspect.isroutine(each) else type(each))
                found[source] = source.encode()
        elif module in sys.modules and module not in found and module.partition(".")[0] != "phoneworld":
            found[module] = module_digest(module).encode()
    return sorted(found.values())


def _imports(source: bytes, package: str) -> Iterator[str]:
    try:
        tree = ast.parse(source)
    except (SyntaxError, ValueError):
        return
    yield from imported_names(tree, package)


def imported_names(tree: ast.AST, package: str) -> Iterator[str]:
    """Every name that may be an imported module, with the packages above it."""
    for node in ast.walk(tree):
        names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom):
            with suppress(ImportError):
                base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
                names = [f"{base}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("import_module", "__import__")):
            names = [a.value for a in node.args[:1] if isinstance(a, ast.Constant) and isinstance(a.value, str)]
        for parts in (name.split(".") for name in names):
            yield from (".".join(parts[:end]) for end in range(1, len(parts) + 1))


def _find(name: str) -> ModuleSpec | None:
    """Without importing it or, unless it is PhoneWorld's, the packages above it."""
    parent = name.rpartition(".")[0]
    with suppress(ImportError, ValueError, KeyError):
        if not parent or name.startswith("phoneworld."):
            return importlib.util.find_spec(name)
        if (above := _find(parent)) and above.submodule_search_locations:
            return PathFinder.find_spec(name, list(above.submodule_search_locations))
    return None


def _is_installed(file: Path) -> bool:
    roots = (sysconfig.get_path("stdlib"), *site.getsitepackages())
    return "site-packages" in file.parts or any(file.is_relative_to(Path(root).resolve()) for root in roots)
