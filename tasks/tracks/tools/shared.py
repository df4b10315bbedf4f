"""What the track's templates share: their kind of task, calls, planted files, and checks on files."""

import posixpath
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from fnmatch import fnmatchcase
from random import Random
from shlex import quote

from phoneworld.apps.meituan.content.model import Dish, Shop
from phoneworld.describing import listed
from phoneworld.language import Words, join
from phoneworld.phone import World
from phoneworld.tasks import Call, Move, Task, steps_for
from phoneworld.tasks.evidence import Used
from phoneworld.tasks.tracks.tools.command_line import SHELL
from phoneworld.tasks.tracks.tools.command_line.storage import HOME, Storage
from phoneworld.verifiers import AllOf, Check, Deleted, Inserted, Like, SameText, Updated
from phoneworld.world import File

STEPS_TO_LOOK_AROUND = 6
BY_COMMAND = Used(route="command")
"""The shell's description says to read files with it, so reading one in an app does not stand in for a command."""


@dataclass(frozen=True, kw_only=True)
class ToolTask(Task):
    by_hand: Sequence[Move] = ()
    """The same on the screen alone, where that is allowed and possible. The step limit leaves room for it."""

    def step_limit(self, variation: bool) -> int:
        return steps_for(max(len(self.solution), len(self.by_hand)), variation) + STEPS_TO_LOOK_AROUND


def call(tool: str, /, **arguments: object) -> Call:
    return Call(tool, arguments)


def look(tool: str, /, **arguments: object) -> Call:
    """A search, which other words would do as well."""
    return Call(tool, arguments, own_words=("query",))


def run(command: str, *words: object) -> Call:
    """A command line, with each `{}` in it replaced by one of the words, quoted."""
    return call(SHELL.name, command=command.format(*(quote(str(word)) for word in words)))


TODAY = run("date")
"""An instruction names no year."""


def cart_calls(shop: Shop, dish: Dish, count: int) -> list[Call]:
    return [
        look("meituan_search_shops", query=shop.name),
        look("meituan_get_menu", shop_id=shop.id, query=dish.name),
        call("meituan_add_to_cart", dish_id=dish.id, count=count),
    ]


def cat(file: File) -> Call:
    return run("cat {}", short(file))


def short(file: File) -> str:
    """Its path as the owner would say it."""
    return file.path.removeprefix(f"{HOME}/")


def plant_file(world: World, path: str, *lines: Words, days_ago: int = 2, size: int = 0) -> File:
    """The path is from /sdcard."""
    files, text = Storage(world), "".join(world.tr(line).rstrip("\n") + "\n" for line in lines)
    files.make_folder(posixpath.dirname(path), parents=True)
    modified = world.now - timedelta(days=days_ago, minutes=len(path) * 7)
    return files.put(path, File(path="", text=text, size=size, modified=modified))


def clear_files(world: World, pattern: str) -> None:
    """Removes the starting files that a template's own would be mistaken for. `*` crosses folders."""
    world.state.delete(*(file for file in world.state.all(File) if fnmatchcase(short(file), pattern)))


def plant_binary(world: World, rng: Random, path: str, days_ago: int = 2, size: int = 0) -> File:
    token = f"(binary data {rng.getrandbits(32):08x})"
    return plant_file(world, path, token, days_ago=days_ago, size=size or rng.randint(200_000, 6_000_000))


def SameLines(lines: Sequence[Words], ordered: bool = True) -> Like:
    """A text with these lines and no others, blank ones apart."""
    wanted = [SameText(line) for line in lines]

    def test(text: str) -> bool:
        found = [line for line in text.splitlines() if line.strip()]
        if len(found) != len(wanted):
            return False
        if ordered:
            return all(like.test(line) for like, line in zip(wanted, found, strict=True))
        return all(any(map(like.test, found)) for like in wanted)

    return Like(join("of the lines", listed(like.description for like in wanted), by=" "), test)


def written(path: str, text: Like) -> Check:
    return Inserted(File, path=f"{HOME}/{path}", text=text)


def appended(file: File, line: Words | Like) -> Check:
    """One more line, after those that it had."""
    last = line if isinstance(line, Like) else SameText(line)

    def test(text: str) -> bool:
        added = text.removeprefix(file.text).strip()
        return text.startswith(file.text) and "\n" not in added and last.test(added)

    return Updated(file, text=Like(join("as it was, and then a line", last.description, by=" "), test))


def copied(file: File, path: str) -> Check:
    return Inserted(File, path=f"{HOME}/{path}", text=file.text, size=file.size)


def moved(file: File, path: str) -> Check:
    return AllOf(copied(file, path), Deleted(file))
