"""Planting, moves and checks for Files. Builders named `open_*` and `find` start on its first screen."""

from collections.abc import Sequence
from random import Random

from phoneworld.apps.files import acting, browsing
from phoneworld.apps.files.app import access
from phoneworld.apps.files.parts import select
from phoneworld.describing import listed, quoted
from phoneworld.kit import QUERY
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Context, Do, Go, Handler, Screen, Set, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks.families import file_moved, plant_file
from phoneworld.verifiers import ANY, AllOf, Check, Deleted, Inserted, Like
from phoneworld.world import STORAGE, File, attach, full_path

PAPERS = pairs(
    "租房合同|lease;体检报告|checkup;车险保单|car-policy;装修报价|renovation-quote;课程表|syllabus;保修卡|warranty;"
    "行程单|itinerary;在职证明|job-letter;健身协议|gym-terms;宽带合同|broadband"
)
FOLDERS = ("Documents/Work", "Documents/Home")


def paper_names(world: World, rng: Random, count: int) -> list[str]:
    return [world.tr(name) for name in rng.sample(PAPERS, count)]


def plant_pdf(world: World, rng: Random, path: str, days_ago: int = 0) -> File:
    """The path is without its suffix."""
    page = say("{it}\n编号 {n}", "{it}\nNo. {n}", it=path.rpartition("/")[2], n=rng.randrange(10**5, 10**6))
    return plant_file(world, f"{path}.pdf", page, days_ago=days_ago or rng.randint(2, 120))


def plant_paper(world: World, rng: Random, folder: str = "Download") -> File:
    """A PDF, beside two whose names differ only at the end."""
    (name,) = paper_names(world, rng, 1)
    for end in (Say("-草稿", "-draft"), Say(" (1)", " (1)")):
        plant_pdf(world, rng, f"{folder}/{name}{world.tr(end)}")
    return plant_pdf(world, rng, f"{folder}/{name}")


def find(words: str) -> list[Move]:
    return [Tap(browsing.search), Type(QUERY, words, free=True)]


def _steps(path: str) -> list[str]:
    parts = path.split("/") if path else []
    return [full_path("/".join(parts[: end + 1])) for end in range(len(parts))]


def open_folder(path: str) -> list[Move]:
    """The path is from the storage's top, as "Documents/Work"."""
    above = [] if path.startswith("Download") else [STORAGE]
    return [Tap(Go(browsing.folder, own), free=True) for own in (*above, *_steps(path))]


def open_file(file: File) -> list[Move]:
    return [*find(file.name), Tap(access.open(file.id))]


def menu_of(*paths: str) -> list[Move]:
    """On a list: opens the menu of one row, or selects several and opens theirs."""
    if len(paths) == 1:
        return [Tap(Handler(acting.menu, (paths,)))]
    ticks = (Tap(Do(select, path), long=place == 0) for place, path in enumerate(paths))
    return [*ticks, Tap(acting.menu)]


def menu_for(chosen: Sequence[File]) -> list[Move]:
    """Like `menu_of`, in the order in which lists start."""
    return menu_of(*(file.path for file in sorted(chosen, key=lambda file: file.modified, reverse=True)))


def entry(screen: Screen[...]) -> Move:
    """The line of an open menu that leads to this screen."""
    return Tap(Handler(Context.swap, (screen,)))


def put_in(folder: str, new: str = "", keep: bool = False) -> list[Move]:
    """On an open menu: moves, or copies if `keep`, into a folder, or into a `new` one inside it."""
    making: list[Move] = [Tap(acting.new_folder), Type(acting.NAME, new), Tap(acting.create_folder)] if new else []
    way = (Tap(Set(acting.AT, path)) for path in _steps(folder))
    return [Tap(Say("复制到", "Copy to") if keep else Say("移至", "Move to")), *way, *making, Tap(acting.put_here)]


def rename_to(name: str) -> list[Move]:
    """On an open menu."""
    return [entry(acting.rename), Type(acting.NAME, name), Tap(acting.save_name)]


def zip_as(name: str) -> list[Move]:
    """On an open menu."""
    return [entry(acting.compress), Type(acting.NAME, name), Tap(acting.make_archive)]


def share_file(file: File) -> list[Move]:
    """From the first screen to the share sheet."""
    return [*find(file.name), *menu_of(file.path), Tap(acting.share)]


TO_BIN = (entry(acting.confirm_bin), Tap(acting.move_to_bin))
"""On an open menu."""


def all_moved(chosen: Sequence[File], folder: str) -> Check:
    return AllOf(*(file_moved(file, f"{folder}/{file.name}") for file in chosen))


def all_deleted(chosen: Sequence[File]) -> Check:
    return AllOf(*map(Deleted, chosen))


def zipped(world: World, chosen: Sequence[File], path: str) -> Check:
    """A new archive of just these files."""
    ids = sorted(attach(world, file) for file in chosen)
    members = Like(listed(quoted(file.name) for file in chosen), lambda found: sorted(found) == ids)
    return Inserted(File, path=full_path(path), members=members, size=ANY)
