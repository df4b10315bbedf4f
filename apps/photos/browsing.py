"""The ways to a picture: the timeline, months, collections, places and search."""

from collections.abc import Callable

from phoneworld.apps.photos import albums
from phoneworld.apps.photos.acting import GridPage, confirm_erase
from phoneworld.apps.photos.app import (
    ALL,
    ARCHIVE,
    BIN,
    FAVOURITES,
    Album,
    Source,
    counted_photos,
    month_name,
    month_of,
    photos,
    pictures,
    tabs,
)
from phoneworld.apps.photos.content import LOOKS, THINGS
from phoneworld.apps.photos.grid import CoverOf, end_selection, ids_of
from phoneworld.kit import QUERY, Field, Grid, IconButton, LazyGrid, Sideways, TextAction, TopBar
from phoneworld.kit.colors import ACCENT, ACCENT_INK, SLATE, WHITE
from phoneworld.kit.material import (
    NOTHING_FOUND,
    SURFACE,
    TONAL,
    AppBar,
    ListRow,
    MaterialPage,
    SearchHeader,
    Section,
)
from phoneworld.language import Say, Words
from phoneworld.phone import Back, Go, Handler, Set, View
from phoneworld.ui import At, Column, Icon, Lazy, List, Row, Stack, Text, Widget
from phoneworld.world import File

PLACES, MONTHS, ALBUMS = Say("地点", "Places"), Say("按月查看", "Months"), Say("影集", "Albums")
HINT = Say("搜索事物、地点、日期或说明", "Things, places, dates, captions")
_NAMES = {FAVOURITES: Say("收藏", "Favourites"), ARCHIVE: Say("归档", "Archive"), BIN: Say("回收站", "Bin")}


def _grouped(files: list[File], by: Callable[[File], str]) -> dict[str, list[File]]:
    groups: dict[str, list[File]] = {}
    for file in files:
        if name := by(file):
            groups.setdefault(name, []).append(file)
    return groups


def _by_place(view: View) -> dict[str, list[File]]:
    return _grouped(pictures(view.world), lambda file: file.place)


def _Poster(files: list[File], name: Words, on_tap: Handler, w: float, h: float) -> Widget:
    words = Row(Text(name, 12.5, WHITE, True), w=w, h=28, pad=(8, 0, 2, 0), bg="#00000080", radius=(0, 0, 16, 16))
    cover = CoverOf([file for file in files if not file.look] or files, w, h)
    return Stack(cover, At(words, 0, 1), w=w, h=h, on_tap=on_tap, label=name)


def _Card(view: View, files: list[File], name: Words, on_tap: Handler) -> Widget:
    cover = CoverOf(files, (view.world.screen[0] - 36) // 2, 128)
    note = Text(counted_photos(len(files)), 12, SLATE)
    return Column(cover, Text(name, 14, bold=True, lines=2), note, flex=1, gap=2, on_tap=on_tap)


def _Note(words: Words) -> Widget:
    return Row(Text(words, 13, SLATE, lines=3, flex=1), pad=(12, 4))


@photos.screen_with(on_back=end_selection)
def home(view: View) -> Widget:
    bar = TopBar(
        Row(Icon("pinwheel", 26, ACCENT), Text(photos.name, 21), flex=1, gap=8, pad=(8, 0)),
        TextAction(MONTHS, Go(months), ACCENT_INK),
        IconButton("magnify", Say("搜索照片", "Search photos"), Go(search)),
        bg=SURFACE,
    )
    trips = [(name, files) for name, files in _by_place(view).items() if len(files) > 6][:5]
    memories = (_Poster(files, name, Go(collection, ("place", name)), 104, 140) for name, files in trips)
    return GridPage(view, bar, ALL, Sideways("memories", memories, 8, (12, 6), SURFACE), foot=tabs.Bar(view))


@photos.screen
def months(view: View) -> Widget:
    groups = _grouped(pictures(view.world, ALL), month_of)

    def card(month: str) -> Widget:
        return _Card(view, groups[month], month_name(month), Go(collection, ("month", month)))

    return MaterialPage(AppBar(MONTHS), List(LazyGrid(list(groups), card, 2, 12)))


def _title(source: Source) -> Words:
    kind, which = source
    if kind == "month":
        return month_name(which)
    if kind == "look":
        return LOOKS[which][1]
    return _NAMES.get(source) or THINGS.get(which) or which.rpartition("/")[2]


@photos.screen_with(on_back=end_selection)
def collection(view: View, source: Source) -> Widget:
    return GridPage(view, AppBar(_title(source)), source, _Note(counted_photos(len(pictures(view.world, source)))))


@photos.screen_with(on_back=end_selection, name="archive")
def archived(view: View) -> Widget:
    note = Say(
        "归档的照片不在“照片”页显示，但仍在影集和搜索结果中。",
        "Archived photos are hidden from the Photos tab. They still show in albums and searches.",
    )
    return GridPage(view, AppBar(_NAMES[ARCHIVE]), ARCHIVE, _Note(note))


@photos.screen_with(on_back=end_selection, name="bin")
def binned(view: View) -> Widget:
    ids = ids_of(pictures(view.world, BIN))
    empty = TextAction(Say("清空", "Empty bin"), Go(confirm_erase, ids), ACCENT_INK) if ids else None
    note = Say("删除的照片会留在这里，直到永久删除。", "Deleted photos stay here until you delete them for ever.")
    return GridPage(view, AppBar(_NAMES[BIN], empty), BIN, _Note(note))


@photos.screen
def collections(view: View) -> Widget:
    def button(icon: str, name: Words, on_tap: Handler) -> Widget:
        face = Icon(icon, 21, ACCENT_INK), Text(name, 14)
        return Row(*face, flex=1, h=48, gap=10, pad=(14, 0), bg=TONAL, radius=16, on_tap=on_tap)

    def card(own: Album) -> Widget:
        return _Card(view, pictures(view.world, ("album", str(own.id))), own.name, Go(albums.album, own.id))

    def folder(path: str) -> Widget:
        files, source = folders[path], ("folder", path)
        return ListRow(
            CoverOf(files, 48, radius=10), _title(source), counted_photos(len(files)), Go(collection, source)
        )

    folders = _grouped(pictures(view.world), lambda file: file.folder)
    buttons = [
        button("star_outline", _NAMES[FAVOURITES], Go(collection, FAVOURITES)),
        button("map_marker_outline", PLACES, Go(places)),
        button("archive_arrow_down_outline", _NAMES[ARCHIVE], Go(archived)),
        button("delete_outline", _NAMES[BIN], Go(binned)),
    ]
    new = TextAction(albums.NEW_ALBUM, Go(albums.new_album, ()), ACCENT_INK)
    return MaterialPage(
        AppBar(Say("合集", "Collections"), new, back=False),
        List(
            Column(Grid(buttons, 2, 8), pad=(12, 4)),
            Section(ALBUMS),
            LazyGrid(view.state.all(Album)[::-1], card, 2, 12),
            Section(Say("此设备上", "On this device")),
            Lazy(list(folders), folder),
        ),
        tabs=tabs.Bar(view),
    )


@photos.screen
def places(view: View) -> Widget:
    groups = _by_place(view)

    def row(name: str) -> Widget:
        files = groups[name]
        strip = Row(*(CoverOf([file], 50, radius=8) for file in files[:3]), gap=3)
        return ListRow("map_marker", name, counted_photos(len(files)), Go(collection, ("place", name)), strip)

    return MaterialPage(AppBar(PLACES), List(Lazy(list(groups), row)))


@photos.screen
def explore(view: View) -> Widget:
    every = pictures(view.world)
    things = _grouped(every, lambda file: file.scene if file.scene in THINGS else "")
    common = sorted(things, key=lambda scene: -len(things[scene]))[:6]
    cities = (
        _Poster(files, name, Go(collection, ("place", name)), 104, 104)
        for name, files in list(_by_place(view).items())[:5]
    )
    scenes = (_Poster(things[own], THINGS[own], Go(collection, ("scene", own)), 104, 104) for own in common)
    papers = (
        ListRow(icon, name, counted_photos(sum(file.look == look for file in every)), Go(collection, ("look", look)))
        for look, (icon, name) in LOOKS.items()
    )
    return MaterialPage(
        SearchHeader(HINT, Go(search)),
        List(
            Row(Row(Section(PLACES), flex=1), TextAction(Say("查看全部", "View all"), Go(places), ACCENT_INK)),
            Sideways("places", cities, 8, (12, 2), SURFACE),
            Section(Say("文档", "Documents")),
            *papers,
            Section(Say("事物", "Things")),
            Sideways("things", scenes, 8, (12, 2, 12, 12), SURFACE),
        ),
        tabs=tabs.Bar(view),
    )


@photos.screen_with(focus=QUERY, on_back=end_selection)
def search(view: View) -> Widget:
    back = IconButton("arrow_left", Say("返回", "Back"), Back())
    bar = TopBar(back, Field(view, QUERY, HINT, size=16, h=44), bg=TONAL)
    if query := view.get(QUERY, "").strip():
        return GridPage(view, bar, ("query", query), empty=NOTHING_FOUND)
    ideas: list[tuple[str, Words]] = [*LOOKS.values(), *(("map_marker_outline", name) for name in _by_place(view))]
    rows = Lazy(ideas, lambda idea: ListRow(idea[0], idea[1], on_tap=Set(QUERY, view.world.tr(idea[1]))))
    return MaterialPage(bar, List(rows))
