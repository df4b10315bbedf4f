"""The app object, its tables, and which pictures each collection holds."""

from datetime import date

from phoneworld.apps.photos.content import LOOKS, THINGS
from phoneworld.describing import Shown, describe, listed, quoted
from phoneworld.features import MainTabs, Tab
from phoneworld.formats import MONTHS
from phoneworld.kit.material import SURFACE, TONAL, NavTab, NavTabs
from phoneworld.language import Say, Words, matches, say
from phoneworld.phone import App, Record, World
from phoneworld.ui import Style
from phoneworld.world import CITIES, BinnedFile, File, file_by_id, find_files, path_id

Ids = tuple[int, ...]
Source = tuple[str, str]
"""A collection: its kind, and which one of that kind."""
ALL, FAVOURITES, ARCHIVE, BIN = (("all", ""), ("favourites", ""), ("archive", ""), ("bin", ""))

photos: App[None] = App(
    "photos",
    Say("相册", "Photos"),
    package="com.google.android.apps.photos",
    icon="pinwheel",
    color="#b4532a",
    colors={SURFACE: "#fffbf8", TONAL: "#f6e9e2"},
    style=Style(corners=1.1, icons="outline", chips="outlined", title_bar="left", headings="large"),
)
tabs = MainTabs(
    photos,
    Tab("image", Say("照片", "Photos"), "home"),
    Tab("image_album", Say("合集", "Collections"), "collections"),
    Tab("account_multiple", Say("分享", "Sharing"), "sharing"),
    Tab("magnify", Say("搜索", "Search"), "explore"),
    look=NavTab,
    bar=NavTabs,
)


class Favourite(Record, table="photos.favourites"):
    """Like `Archived` and `Captioned`, it has the picture's key as its id."""

    photo: int


class Archived(Record, table="photos.archived"):
    """Left out of the timeline, but still in albums, places and searches."""

    photo: int


class Captioned(Record, table="photos.captions"):
    photo: int
    text: str


class Album(Record, table="photos.albums"):
    name: str
    photos: Ids
    """Keys, sorted."""


class Shared(Record, table="photos.shared", ledger=True, ignore=("day",)):
    """One picture that was sent to a person, or `received` from them. `file` is an attachment."""

    person: str
    file: int
    day: date
    received: bool = False


def key_of(file: File) -> int:
    """It follows from the content, so a picture keeps its albums when it is moved, or binned and restored."""
    return path_id(file.text)


def keys_of(files: list[File]) -> Ids:
    return tuple(sorted({key_of(file) for file in files}))


def files_of(world: World, ids: Ids) -> list[File]:
    return [file for id in ids if (file := file_by_id(world, id))]


def caption_of(world: World, file: File) -> str:
    row = world.state.get(Captioned, key_of(file))
    return row.text if row else ""


def month_of(file: File) -> str:
    return file.modified.isoformat()[:7]


def month_name(month: str) -> Say:
    year, number = map(int, month.split("-"))
    return Say(f"{year}年{number}月", f"{MONTHS[number - 1]} {year}")


def counted_photos(count: int) -> Say:
    return say("{n}张照片", "{n} photo" + "s" * (count != 1), n=count)


_CITIES = {name: city for city in CITIES for name in city}


def _is_found(world: World, file: File, query: str) -> bool:
    """The words drawn in a picture are not searched: they have to be read."""
    day = file.modified
    when = Say(f"{day.year}年{day.month}月{day.day}日", f"{MONTHS[day.month - 1]} {day.day} {day.year}")
    what = LOOKS[file.look][1] if file.look in LOOKS else THINGS.get(file.scene, "")
    if matches(query, what, _CITIES.get(file.place, file.place), caption_of(world, file), when):
        return True
    # Names and full dates are mostly digits, which a short number would match by chance.
    return len(query) > 3 and query.casefold() in f"{file.name} {day.date()}".casefold()


def pictures(world: World, source: Source = ("any", "")) -> list[File]:
    """Newest first."""
    (kind, which), state = source, world.state
    if kind == "bin":
        binned: list[File] = [file for file in state.all(BinnedFile) if file.kind == "picture"]
        return sorted(binned, key=lambda file: file.modified, reverse=True)
    every = find_files(world, kind="picture")
    match kind:
        case "all" | "month":
            hidden = {row.photo for row in state.all(Archived)}
            return [file for file in every if key_of(file) not in hidden and month_of(file).startswith(which)]
        case "favourites" | "archive":
            return [file for file in every if state.get(Archived if kind == "archive" else Favourite, key_of(file))]
        case "album":
            album = state.get(Album, int(which))
            return [file for file in every if album and key_of(file) in album.photos]
        case "place" | "look" | "folder" | "scene":
            return [file for file in every if getattr(file, kind) == which]
        case "query":
            return [file for file in every if _is_found(world, file, which)]
    return every


def _name(world: World, key: int) -> Words:
    every = (*world.state.all(File), *world.state.all(BinnedFile))
    return next((quoted(file.name) for file in every if key_of(file) == key), "a deleted photo")


def _names(world: World, keys: Ids) -> Words:
    return listed(_name(world, key) for key in keys) if keys else "no photos"


describe(Favourite, "favourite", photo=Shown("photo", _name))
describe(Archived, "archive entry", photo=Shown("for", _name))
describe(Captioned, "caption", photo=Shown("on", _name))
describe(Album, "album", photos=Shown("holding", _names))
describe(Shared, "shared photo", person=Shown("with"), file=Shown("", file_by_id))
