"""Planting files, photos and receipts, the moves that pick and share them, and checks on where they end up."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from phoneworld.describing import listed, quoted
from phoneworld.features import choose_file, finish_picking
from phoneworld.kit import QUERY
from phoneworld.language import Words
from phoneworld.phone import Do, World
from phoneworld.phone.system import share_with
from phoneworld.tasks import Move, Tap, Type
from phoneworld.verifiers import AllOf, Check, Deleted, Inserted, Like
from phoneworld.world import (
    File,
    attach,
    file_at,
    full_path,
    make_file,
    path_exists,
    receipt_lines,
    save_file,
    seed_files,
)


def plant_file(world: World, path: str, *lines: Words, **more: Any) -> File:
    """Puts a file on the phone, in place of any with that path. The arguments are those of `make_file`."""
    seed_files(world)
    if old := file_at(world, path):
        world.state.delete(old)
    return save_file(world, make_file(world, path, *lines, **more))


def plant_photo(world: World, scene: str = "", *lines: Words, days_ago: int = 2, **more: Any) -> File:
    """Adds a camera photo of the emoji `scene`, or of `lines` with a `look`. Its name gives only its date away.

    The phone starts with one photo of each of `SCENES`, so "the duck photo" needs another emoji, a date or a `place`.
    """
    day, rng = world.now - timedelta(days=days_ago), world.random(f"photo:{scene}{lines}")
    while path_exists(world, path := f"DCIM/Camera/IMG_{day:%Y%m%d}_{rng.randint(1000, 9999)}.jpg"):
        pass
    return plant_file(world, path, *lines, days_ago=days_ago, scene=scene, **more)


def plant_receipt(world: World, shop: Words, items: Sequence[tuple[Words, int]], days_ago: int = 2) -> File:
    """Adds a photo of a receipt, with its date, each (name, cents) and their total. Only its pixels say these."""
    lines = receipt_lines(shop, str(world.now.date() - timedelta(days=days_ago)), list(items))
    return plant_photo(world, "", *lines, days_ago=days_ago, look="receipt")


def pick_files(*files: File) -> list[Move]:
    """The moves that search for these files on an open file picker, tick them and tap Done."""
    ticks = ((Type(QUERY, file.name, free=True), Tap(Do(choose_file, file.id))) for file in files)
    return [*(move for moves in ticks for move in moves), Tap(finish_picking)]


def pick_photos(*photos: File) -> list[Move]:
    """The moves that tick these pictures on an open photo picker, and tap Done."""
    newest_first = sorted(photos, key=lambda photo: photo.modified, reverse=True)
    return [*(Tap(Do(choose_file, photo.id)) for photo in newest_first), Tap(finish_picking)]


def share_to(app_id: str) -> Move:
    """The move that chooses an app on the open share sheet, for a link or for files."""
    return Tap(Do(share_with, app_id))


def attached(world: World, *files: File) -> Like:
    """A matcher for a field that holds the attachments of just these files, in any order."""
    ids = sorted(attach(world, file) for file in files)
    return Like(listed(quoted(file.name) for file in files), lambda found: sorted(found) == ids)


def file_saved(file: File, path: str = "") -> Check:
    """The check that a copy of a file or attachment is new at `path`, or else in Download under its own name."""
    return Inserted(File, path=full_path(path or f"Download/{file.name}"), **file.content)


def file_moved(file: File, path: str) -> Check:
    """The check that a file is now at `path`, and no longer where it was."""
    return AllOf(Inserted(File, path=full_path(path), starred=file.starred, **file.content), Deleted(file))
