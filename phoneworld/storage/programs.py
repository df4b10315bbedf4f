"""Finds all that a Python file needs from its folder, by reading its source and without running it."""

import ast
import hashlib
import importlib.util
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from phoneworld.errors import InputError
from phoneworld.storage.digests import digest, imported_names
from phoneworld.storage.files import read_bytes

MAX_DATA_BYTES = 2**30
_PACKAGE = "_folder_"
"""Stands for the folder while relative imports are resolved."""
_JOINERS = ("with_name", "joinpath", "join")


@dataclass(frozen=True)
class Program:
    """A Python file, as it was when it was read."""

    file: Path
    sources: dict[Path, bytes]
    """The file, and each module of its folder that it imports, directly or not."""
    data: dict[Path, tuple[int, int]]
    """The other files of its folder that those name, each with its size and time of change."""
    digest: str
    """Of all these files. It is the same wherever the folder lies, and whatever the line ends of its source."""

    def is_current(self) -> bool:
        """Whether none of its files has changed since."""
        with suppress(OSError):
            same_code = all(path.read_bytes() == source for path, source in self.sources.items())
            return same_code and all(_stamp(path) == stamp for path, stamp in self.data.items())
        return False


def read_program(file: Path) -> Program:
    folder, queue, sources, named = file.parent, [file], dict[Path, bytes](), set[Path]()
    neighbours = {path.name for path in folder.iterdir()}
    for path in queue:
        if path not in sources:
            sources[path] = read_bytes(path)
            tree = _parsed(sources[path])
            package = ".".join([_PACKAGE, *path.parent.relative_to(folder).parts])
            queue += filter(None, (_module_file(folder, name) for name in imported_names(tree, package)))
            for base in {folder, path.parent}:
                own = neighbours if base == folder else {other.name for other in base.iterdir()}
                named.update(_data_files(tree, base, own))
    data = {path: _stamp(path) for path in named}
    hashes = {path: hashlib.sha256(source.replace(b"\r\n", b"\n")).digest() for path, source in sources.items()}
    if sum(size for size, _ in data.values()) > MAX_DATA_BYTES:
        raise InputError(f"names more than {MAX_DATA_BYTES >> 20} MiB of files in its folder", file)
    hashes |= {path: hashlib.sha256(read_bytes(path, MAX_DATA_BYTES)).digest() for path in data}
    main = hashes.pop(file)  # its own name does not count, so that it can be renamed
    others = sorted(bytes(PurePosixPath(*path.relative_to(folder).parts)) + own for path, own in hashes.items())
    return Program(file, sources, data, digest([main, *others]))


def is_sibling(folder: Path, name: str) -> bool:
    """Whether `import name` means a module of this folder, as it would under `python file.py`."""
    if name == "phoneworld":
        return False
    if (folder / f"{name}.py").is_file() or (folder / name / "__init__.py").is_file():
        return True
    # A folder without __init__.py gives way to an installed package.
    return any((folder / name).glob("*.py")) and not ((spec := importlib.util.find_spec(name)) and spec.origin)


def _stamp(path: Path) -> tuple[int, int]:
    stat = path.stat()
    return stat.st_size, stat.st_mtime_ns


def _parsed(source: bytes) -> ast.Module:
    """Without what runs only as a script. A syntax error is left for the import to report."""
    try:
        body = ast.parse(source).body
    except (SyntaxError, ValueError):
        body = []
    kept: list[ast.stmt] = []
    for node in body:
        is_main = isinstance(node, ast.If) and ast.unparse(node.test) == "__name__ == '__main__'"
        kept += node.orelse if isinstance(node, ast.If) and is_main else [node]
    return ast.Module(kept, [])


def _module_file(folder: Path, name: str) -> Path | None:
    first, *rest = name.split(".")
    parts = rest if first == _PACKAGE else [first, *rest] if first.isidentifier() and is_sibling(folder, first) else []
    options = [folder.joinpath(*parts, "__init__.py"), folder.joinpath(*parts[:-1], f"{parts[-1]}.py")] if parts else []
    return next(filter(Path.is_file, options), None)


def _data_files(tree: ast.Module, folder: Path, neighbours: set[str]) -> Iterator[Path]:
    """Any string may name a file. It names a whole folder only where it is joined to a path."""
    joined = set[ast.AST]()
    for node in ast.walk(tree):  # which visits a node before its children
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
            joined.add(node.right)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute) and node.func.attr in _JOINERS:
            joined.update(node.args)
        elif isinstance(node, ast.JoinedStr) and node in joined:
            joined.update(node.values[:1])
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            parts = PurePosixPath(node.value).parts
            if parts and parts[0] in neighbours and ".." not in parts:
                with suppress(OSError):  # a long text is no file's name
                    yield from _files_at(folder.joinpath(*parts), node in joined)


def _files_at(path: Path, whole_folder: bool) -> list[Path]:
    found = path.rglob("*") if whole_folder and path.is_dir() else [path]
    return [own for own in found if own.is_file() and own.suffix not in (".py", ".pyc") and own.name[0] != "."]
