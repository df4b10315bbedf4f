"""The commands that list, find, copy, move and delete files."""

import posixpath
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from phoneworld.formats import counted, date_and_time
from phoneworld.shell import Failure, FileError
from phoneworld.tasks.tracks.tools.command_line.storage import (
    MAX_ENTRIES,
    MISSING,
    Storage,
    TerminalCall,
)
from phoneworld.world import File

MAX_OPERANDS = 2 * MAX_ENTRIES
_UNITS = {"c": 1, "": 512, "k": 2**10, "M": 2**20, "G": 2**30}
_AMOUNT = re.compile(r"([+-]?)([0-9]{1,12})([ckMG]?)")


def storage(call: TerminalCall) -> Storage:
    return call.host.files


def expanded(call: TerminalCall, patterns: Iterable[str]) -> list[str]:
    paths: list[str] = []
    for pattern in patterns:
        paths += storage(call).matching(pattern)
        if len(paths) > MAX_OPERANDS:
            raise FileError("Argument list too long")
    return paths


def operands(call: TerminalCall, name: str, flags: str, *valued: str) -> list[str]:
    """With their patterns expanded. An option that would be passed over is refused instead."""
    for last, arg in zip(["", *call.args], call.args, strict=False):
        if arg[:1] == "-" and last not in valued and arg[:2] not in valued and not set(arg[1:]) <= set(flags):
            known = " ".join([*(f"-{flag}" for flag in flags), *valued])
            raise Failure(f"{name}: unknown option {arg}; it has {known or 'none'}")
    return expanded(call, call.operands(*valued))


def _each(name: str, paths: Iterable[str], do: Callable[[str], object]) -> None:
    """Goes on after a failure, as the real commands do."""
    problems = []
    for path in paths:
        try:
            do(path)
        except FileError as error:
            problems.append(f"{name}: {path}: {error}")
    if problems:
        raise Failure("\n".join(problems))


def _needed(paths: list[str], name: str, least: int = 1) -> list[str]:
    if len(paths) < least:
        raise Failure(f"{name}: Needs {counted(least, 'argument')}")
    return paths


def walk(files: Storage, start: str) -> Iterator[str]:
    """The path and all below it, written from it."""
    if not (files.is_file(start) or files.is_folder(start)):
        raise FileError(f"{start}: {MISSING}")
    yield start
    root = files.resolve(start)
    yield from (posixpath.join(start, posixpath.relpath(inner, root)) for inner in files.below(start))


def pwd(call: TerminalCall) -> str:
    return storage(call).folder + "\n"


def cd(call: TerminalCall) -> None:
    """It lasts to the end of the line."""
    files, (path, *_) = storage(call), operands(call, "cd", "") or ["~"]
    if not files.is_folder(path):
        raise FileError(f"{path}: {MISSING}")
    files.folder = files.resolve(path)


def ls(call: TerminalCall) -> str:
    files, paths = storage(call), operands(call, "ls", "1aAdFhlRrSt") or ["."]
    found = [path for start in paths for path in list(walk(files, start))[: None if call.has_flag("R") else 1]]

    def listed(folder: str, names: list[str]) -> str:
        rows = [(name, files.file(posixpath.join(folder, name))) for name in names]
        if call.has_flag("S"):
            rows.sort(key=lambda row: row[1].bytes if row[1] else 0, reverse=True)
        elif call.has_flag("t"):
            rows.sort(key=lambda row: row[1].modified if row[1] else files.world.start, reverse=True)
        return "".join(_entry(call, *row) for row in rows[:: -1 if call.has_flag("r") else 1])

    folders = [] if call.has_flag("d") else [path for path in found if files.is_folder(path)]
    blocks = [listed("", [path for path in paths if path not in folders])]
    blocks += (f"{path}:\n" * (len(found) > 1) + listed(path, files.children(path) or []) for path in folders)
    return "\n".join(filter(None, blocks))


def _entry(call: TerminalCall, name: str, file: File | None) -> str:
    if not call.has_flag("l"):
        return name + "/" * (file is None and call.has_flag("F")) + "\n"
    if file is None:
        return f"drwxrwx--- {4096:>10} {date_and_time(storage(call).world.start)} {name}\n"
    return f"-rw-rw---- {file.bytes:>10} {date_and_time(file.modified)} {name}\n"


def mkdir(call: TerminalCall) -> None:
    paths = _needed(operands(call, "mkdir", "p"), "mkdir")
    _each("mkdir", paths, lambda path: storage(call).make_folder(path, call.has_flag("p")))


def touch(call: TerminalCall) -> None:
    files = storage(call)
    blank = File(path="", text="", modified=files.world.now)
    paths = _needed(operands(call, "touch", ""), "touch")
    _each("touch", paths, lambda path: files.put(path, replace(files.file(path) or blank, modified=blank.modified)))


def rm(call: TerminalCall) -> None:
    files, deep = storage(call), call.has_flag("r") or call.has_flag("R")

    def remove(path: str) -> None:
        if files.is_folder(path) and not deep:
            raise FileError("Is a directory")
        if files.is_file(path) or files.is_folder(path):
            files.remove(path)
        elif not call.has_flag("f"):
            raise FileError(MISSING)

    _each("rm", _needed(operands(call, "rm", "fRrv"), "rm"), remove)


def rmdir(call: TerminalCall) -> None:
    files = storage(call)

    def remove(path: str) -> None:
        if files.children(path) != []:
            raise FileError("Directory not empty" if files.is_folder(path) else MISSING)
        files.remove(path)

    _each("rmdir", _needed(operands(call, "rmdir", ""), "rmdir"), remove)


def cp(call: TerminalCall) -> None:
    _transfer(call, "cp", operands(call, "cp", "afnpRrv"), deep=any(map(call.has_flag, "aRr")))


def mv(call: TerminalCall) -> None:
    _transfer(call, "mv", operands(call, "mv", "fnv"), deep=True)


def _transfer(call: TerminalCall, name: str, paths: list[str], deep: bool) -> None:
    files, (*sources, target) = storage(call), _needed(paths, name, 2)
    if len(sources) > 1 and not files.is_folder(target):
        raise FileError(f"{target}: Not a directory")

    def transfer(source: str) -> None:
        old = files.resolve(source)
        new = posixpath.join(target, posixpath.basename(old)) if files.is_folder(target) else target
        if not (files.is_file(source) or (files.is_folder(source) and deep)):
            raise FileError("Is a directory" if files.is_folder(source) else MISSING)
        if f"{files.resolve(new)}/".startswith(f"{old.rstrip('/')}/"):
            raise FileError("Cannot be put into itself")
        if call.has_flag("n") and files.is_file(new):
            return
        for path in [old, *files.below(old)]:
            place = new + path.removeprefix(old)
            if file := files.file(path):
                files.put(place, file if name == "mv" else replace(file, starred=False))
            elif not files.is_folder(place):
                files.make_folder(place)
        if name == "mv":
            files.remove(old)

    _each(name, sources, transfer)


def find(call: TerminalCall) -> str:
    files, words = storage(call), call.args
    first_test = next((place for place, word in enumerate(words) if word[:1] in "-!"), len(words))
    tests, rest, negated, depth = [], iter(words[first_test:]), False, MAX_ENTRIES
    for word in rest:
        if word in ("!", "-not"):
            negated = True
        elif word == "-maxdepth":
            depth = _amount(next(rest, ""))[1]
        elif word not in ("-delete", "-print"):
            tests.append((_test(files, word, next(rest, "")), negated))
            negated = False
    found = [
        path
        for start in expanded(call, words[:first_test]) or ["."]
        for path in walk(files, start)
        if files.resolve(path).count("/") - files.resolve(start).rstrip("/").count("/") <= depth
        and all(test(path) != negated for test, negated in tests)
    ]
    if "-delete" not in words:
        return "".join(f"{path}\n" for path in found)
    for path in reversed(found):
        if not files.children(path):
            files.remove(path)
    return ""


def _amount(word: str) -> tuple[str, int, str]:
    if (amount := _AMOUNT.fullmatch(word)) is None:
        raise Failure(f"find: not a number: '{word}'")
    return amount[1], int(amount[2]), amount[3]


def _test(files: Storage, name: str, value: str) -> Callable[[str], bool]:
    match name:
        case "-name":
            return lambda path: fnmatchcase(posixpath.basename(path), value)
        case "-iname":
            return lambda path: fnmatchcase(posixpath.basename(path).casefold(), value.casefold())
        case "-type" if value in ("f", "d"):
            return files.is_file if value == "f" else files.is_folder
        case "-size" | "-mtime":
            sign, wanted, unit = _amount(value)

            def compare(path: str) -> bool:
                if (file := files.file(path)) is None:
                    return False
                own = -(-file.bytes // _UNITS[unit]) if name == "-size" else (files.world.now - file.modified).days
                return {"+": own > wanted, "-": own < wanted, "": own == wanted}[sign]

            return compare
    raise Failure(f"find: bad test {name} {value}; it has -name -iname -type -size -mtime -maxdepth -not -delete")
