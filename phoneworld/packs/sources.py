"""Finds photographs in folders and in imported apps, with the names that may say what they show."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PIL import Image

from phoneworld.elements import Bounds
from phoneworld.errors import InputError
from phoneworld.packs.pack import PACK_FILE
from phoneworld.storage.files import IMAGE_SUFFIXES, MAX_IMAGE_BYTES, in_natural_order, opened_image, read_bytes
from phoneworld.trace_importer.loading import image_paths, read_spec
from phoneworld.trace_importer.spec import APP_FILE

LONGEST_SIDE = 720
_SAYS_NOTHING = re.compile(
    r"(?<![a-z0-9])(?=[a-f]*\d)[0-9a-f]{8,}(?![a-z0-9])"  # a hash
    r"|(?<![a-z])(?:img|dsc[fn]?|pxl|dcim|wa|mmexport"
    r"|(?:image|photo|picture|pic)s?|copy|final|result|[a-z](?=\d))(?![a-z])"
    r"|微信图片|成品图?|图片|照片|副本"
)
"""What cameras, messengers and people put in a file's name, whatever it shows."""


class Candidate(NamedTuple):
    where: str
    """Its file, or its card in an app, for the report."""
    name: str
    """What may say what it shows. Empty if nothing does."""
    load: Callable[[], Image.Image]
    from_app: bool = False


def find_candidates(sources: Sequence[Path]) -> list[Candidate]:
    """Each source is an image file, an imported app, or a folder that holds either at any depth."""
    found: list[Candidate] = []
    for source in sources:
        if not source.exists():
            raise InputError("no such file or folder", source)
        if (source / PACK_FILE).is_file():
            raise InputError("is a pack already; name the photographs that it was made from", source)
        if source.is_dir():
            own = list(_in_folder(source))
        elif source.name == APP_FILE:
            own = list(_cards(source))
        else:
            own = [_photograph(source, source.parent)]
        if not own:
            raise InputError("holds no photographs, and no imported app whose cards have pictures", source)
        found += own
    return found


def _in_folder(top: Path) -> Iterator[Candidate]:
    for parent, folders, files in os.walk(top):
        is_output = APP_FILE in files or PACK_FILE in files
        folders[:] = () if is_output else in_natural_order(name for name in folders if _is_visible(name))
        if APP_FILE in files:
            yield from _cards(Path(parent, APP_FILE))
        elif not is_output:
            images = (name for name in files if _is_visible(name) and name.lower().endswith(IMAGE_SUFFIXES))
            yield from (_photograph(Path(parent, name), top) for name in in_natural_order(images))


def _is_visible(name: str) -> bool:
    return not name.startswith(".") and name not in ("__MACOSX", "@eaDir")


def _photograph(file: Path, top: Path) -> Candidate:
    """Its name is the file's own or, where that says nothing, as in cat/IMG_0012.jpg, that of the nearest folder."""
    names = (file.stem, *reversed(file.relative_to(top).parts[:-1]), top.resolve().name)
    telling = (_SAYS_NOTHING.sub(" ", name.lower()) for name in names)
    name = next((name for name in telling if any(map(str.isalpha, name))), "")
    return Candidate(str(file), name, partial(_shrunk, file))


def _shrunk(file: Path) -> Image.Image:
    with opened_image(read_bytes(file, MAX_IMAGE_BYTES), file) as image:
        image.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
        image.load()
        return image


def _cards(file: Path) -> Iterator[Candidate]:
    spec = read_spec(file)
    images, sizes = image_paths(spec, file), {screen.id: screen.size for page in spec.pages for screen in page.screens}
    for card in (card for table in spec.cards.values() for card in table.rows):
        if card.picture:
            cut = partial(_cut_out, Path(images[card.screen]), sizes[card.screen], card.picture)
            yield Candidate(f"{file}, card {card.id}", card.title, cut, True)


def _cut_out(file: Path, size: tuple[int, int], bounds: Bounds) -> Image.Image:
    """`bounds` are on a screen of that `size`, which its image need not have."""
    with opened_image(read_bytes(file, MAX_IMAGE_BYTES), file) as screen:
        left, top, right, bottom = (
            min(max(edge, 0), size[n % 2]) * screen.size[n % 2] // size[n % 2] for n, edge in enumerate(bounds)
        )
        picture = screen.crop((left, top, right, bottom))
    picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    return picture
