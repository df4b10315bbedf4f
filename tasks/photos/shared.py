"""Planting, moves and checks for Photos. Builders named `find`, `open_*` and `share_*` start on its first screen."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import NamedTuple

from phoneworld.apps.photos import acting, albums, browsing, editing, sharing, viewing
from phoneworld.apps.photos.app import Album, Archived, Favourite, Shared, key_of, keys_of, pictures, tabs
from phoneworld.apps.photos.content import GOODS, SUBJECTS
from phoneworld.apps.photos.grid import select, select_all
from phoneworld.kit import QUERY
from phoneworld.kit.retouching import Retouch
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import Context, Do, Go, Handler, Screen, Set, World
from phoneworld.tasks import Move, Slide, Tap, Type
from phoneworld.tasks.families import plant_photo, plant_receipt
from phoneworld.verifiers import ANY, AllOf, Check, Inserted, Like, SameText, UpdatedOrRemade
from phoneworld.world import CITIES, Contact, File, attach

SHOPS = pairs("松果便利|Pinecone Mart;蓝桥百货|Bluebridge Store;禾木杂货|Millet General;南风超市|Southwind Market")
ALBUM_NAMES = pairs(
    "最佳回忆|Best days;路上|On the road;给奶奶看|For Grandma;年度精选|Pick of the year;明信片|Postcards"
)
TO_COLLECTIONS = Tap(tabs.open("collections"))
TO_BIN = (Tap(acting.confirm_bin), Tap(acting.move_to_bin))
"""On a selection, or in the viewer."""


class Shot(NamedTuple):
    """A planted photo, and two of the same thing from other places."""

    file: File
    others: list[File]
    thing: Say
    place: Say

    @property
    def name(self) -> Say:
        return say("在{place}拍的{it}照片", "the {it} photo from {place}", it=self.thing, place=self.place)

    @property
    def query(self) -> Say:
        return join(self.thing, self.place, by=" ")


class Receipt(NamedTuple):
    file: File
    items: list[tuple[Say, int]]

    @property
    def total(self) -> int:
        return sum(cents for _, cents in self.items)


def plant_shots(world: World, rng: Random, count: int) -> list[Shot]:
    shots = []
    for scene in rng.sample(list(SUBJECTS), count):
        places, days = rng.sample(CITIES, 3), rng.sample(range(8, 60), 3)
        file, *others = (plant_photo(world, scene, place=own, days_ago=n) for own, n in zip(places, days, strict=True))
        shots.append(Shot(file, others, SUBJECTS[scene], places[0]))
    return shots


def plant_shot(world: World, rng: Random) -> Shot:
    return plant_shots(world, rng, 1)[0]


def plant_receipts(world: World, rng: Random, shops: Sequence[Say]) -> list[Receipt]:
    """One from each shop, on different days."""
    receipts = []
    for shop, days in zip(shops, rng.sample(range(1, 40), len(shops)), strict=True):
        items = list(zip(rng.sample(GOODS, 4), rng.sample(range(350, 6000, 10), 4), strict=True))
        receipts.append(Receipt(plant_receipt(world, shop, items, days), items))
    return receipts


def plant_ticket(world: World, start: Say, end: Say, day: date, seat: str, train: int, days_ago: int) -> File:
    lines = (
        Say("火车票", "TRAIN TICKET"),
        say("出发\t{it}", "From\t{it}", it=start),
        say("到达\t{it}", "To\t{it}", it=end),
        say("乘车日期\t{it}", "Travel date\t{it}", it=str(day)),
        say("车次\tD{it}", "Train\tD{it}", it=train),
        say("座位\t{it}", "Seat\t{it}", it=seat),
    )
    return plant_photo(world, "", *lines, look="ticket", days_ago=days_ago)


def set_mark(world: World, table: type[Favourite | Archived], file: File) -> Favourite | Archived:
    key = key_of(file)
    return world.state.get(table, key) or world.state.add(table(id=key, photo=key))


def trips(world: World) -> list[Say]:
    """The places away from home that have many photos."""
    places = [file.place for file in pictures(world)]
    return [city for city in CITIES[1:] if places.count(world.tr(city)) > 6]


def taken_in(world: World, place: Say) -> list[File]:
    return pictures(world, ("place", world.tr(place)))


def a_person(world: World, rng: Random) -> str:
    """A contact whose name is part of no other's."""
    names = [row.name for row in world.state.all(Contact)]
    return rng.choice([name for name in names if sum(name in own for own in names) == 1])


def newest_first(files: Sequence[File]) -> list[File]:
    return sorted(files, key=lambda file: (file.modified, file.path), reverse=True)


def find(words: Words) -> list[Move]:
    return [Tap(browsing.search), Type(QUERY, words, submit=True, free=True)]


def look_at(file: File) -> Move:
    return Tap(Handler(viewing.viewer, (file.id,)))


def open_shot(shot: Shot) -> list[Move]:
    return [*find(shot.query), look_at(shot.file)]


def open_album(album: Album) -> list[Move]:
    return [TO_COLLECTIONS, Tap(Go(albums.album, album.id))]


def open_documents(look: str) -> list[Move]:
    return [Tap(tabs.open("explore")), Tap(Go(browsing.collection, ("look", look)))]


def read_through(world: World, look: str, wanted: Sequence[File]) -> list[Move]:
    """From the first screen: pages through the documents of a kind, as far as the oldest of the `wanted`."""
    every = pictures(world, ("look", look))
    rest = every[1 : max(map(every.index, wanted)) + 1]
    turns = (Slide(Set(viewing.AT, file.id), pages=1, free=True) for file in rest)
    return [*open_documents(look), Tap(Handler(viewing.viewer, (every[0].id,)), free=True), *turns]


def choose(files: Sequence[File]) -> list[Move]:
    """On a grid: selects these."""
    return [Tap(Do(select, file.id), long=at == 0) for at, file in enumerate(newest_first(files))]


def choose_all(files: Sequence[File]) -> list[Move]:
    """On a grid of just these, newest first."""
    ids = tuple(file.id for file in files)
    return [Tap(Do(select, ids[0]), long=True, free=True), Tap(Do(select_all, ids))]


def entry(screen: Screen[...]) -> Move:
    """The line of an open menu that leads to this screen."""
    return Tap(Handler(Context.swap, (screen,)))


def into_new_album(name: Words) -> list[Move]:
    """On a selection."""
    return [Tap(albums.add_to_album), Tap(albums.new_album), Type(albums.NAME, name), Tap(albums.create)]


def send_to(person: str) -> list[Move]:
    """On a selection, or in the viewer."""
    pick = Tap(Do(sharing.choose_person, person))
    return [Tap(sharing.send), Type(QUERY, person, free=True), pick, Tap(sharing.send_photos)]


def share_photo(file: File) -> list[Move]:
    """To the phone's share sheet."""
    return [*find(file.name), look_at(file), Tap(sharing.send), Tap(sharing.to_other_app)]


def retouch(edits: Retouch) -> list[Move]:
    """In the viewer, which then shows the copy."""
    moves: list[Move] = [Tap(editing.editor)]
    if edits.filter != "none":
        moves.append(Tap(Set("filter", edits.filter)))
    if edits.crop != "original":
        moves += [Tap(Set(editing.TOOL, "crop")), Tap(Set("crop", edits.crop))]
    if edits.brightness:
        moves += [Tap(Set(editing.TOOL, "brightness")), Slide(Set("brightness", edits.brightness))]
    return [*moves, Tap(editing.save_copy)]


def copy_saved(file: File, edits: Retouch) -> Check:
    # A second try is saved under another name.
    stem = file.path.rpartition(".")[0]
    path = Like(f"beside “{file.name}”", lambda found: str(found).startswith(stem))
    return Inserted(File, path=path, **editing.edited(file, edits).content)


def all_marked(table: type[Favourite | Archived], files: Sequence[File]) -> Check:
    return AllOf(*(Inserted(table, photo=key_of(file)) for file in files))


def album_made(name: Words, files: Sequence[File]) -> Check:
    return Inserted(Album, name=SameText(name), photos=keys_of(list(files)))


def album_holds(album: Album, keys: set[int]) -> Check:
    return UpdatedOrRemade(album, photos=tuple(sorted(keys)))


def all_sent(world: World, person: str, files: Sequence[File]) -> Check:
    return AllOf(*(Inserted(Shared, person=person, file=attach(world, file), day=ANY) for file in files))
