"""A year of pictures beside the phone's few, and what the owner has done with them."""

from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from phoneworld.apps.photos import content
from phoneworld.apps.photos.app import Album, Archived, Captioned, Favourite, Shared, key_of, keys_of, photos
from phoneworld.language import Say, Words
from phoneworld.phone import World, fills
from phoneworld.world import (
    CITIES,
    Attachment,
    BinnedFile,
    Contact,
    File,
    attach,
    make_file,
    path_id,
    receipt_lines,
    seed_contacts,
    seed_files,
)


class Library(NamedTuple):
    trips: list[list[File]]
    meals: list[File]
    papers: list[File]
    binned: list[File]


def make_library(world: World) -> Library:
    """Most of it is over two months old, so that what other apps' tasks plant stays near the top of their lists."""
    rng, today = world.random("photos.library"), world.start.date()
    numbers: Iterator[int] = iter(range(rng.randint(100, 400), 1000))

    def shot(days: int, place: Words, scene: str = "", look: str = "", lines: tuple[Words, ...] = ()) -> File:
        # The phone's other photos have numbers from 1000 up.
        path = f"DCIM/Camera/IMG_{str(today - timedelta(days)).replace('-', '')}_{next(numbers):04}.jpg"
        return make_file(world, path, *lines, days_ago=days, scene=scene, place=place, look=look)

    def paper(look: str, days: int, *lines: Words) -> File:
        return shot(days, CITIES[0], "", look, lines)

    scenes, trips = [*content.SIGHTS, *content.MEALS], []
    starts = [rng.randint(2, 6), *sorted(rng.sample(range(65, 325, 13), 5))]
    for days, city in zip(starts, rng.sample(CITIES[1:], 6), strict=True):
        first, seen = rng.randint(3, 5), rng.sample(scenes, rng.randint(7, 11))
        trips.append([shot(days + (at < first), city, scene) for at, scene in enumerate(seen)])
    meals = [shot(rng.randint(62, 325), CITIES[0], scene) for scene in content.MEALS]
    papers = [paper("whiteboard", rng.randint(95, 300), *content.BOARD)]
    for shop in content.SHOPS:
        days = rng.randint(95, 300)
        bought: list[tuple[Words, int]] = [(Say("消费", "Purchases"), rng.randint(90, 900) * 10)]
        papers.append(paper("receipt", days, *receipt_lines(shop, str(today - timedelta(days)), bought)))
    for show in content.SHOWS:
        days = rng.randint(95, 300)
        papers.append(paper("ticket", days, show, str(today - timedelta(days)), Say("成人票 一张", "Admit one adult")))
    return Library(trips, meals, papers, [shot(rng.randint(8, 50), CITIES[0], own) for own in rng.sample(scenes, 5)])


photos.setup(seed_files)
photos.setup(seed_contacts)


@photos.setup
@fills(File, BinnedFile)
def seed_pictures(world: World) -> None:
    own, state = make_library(world), world.state
    every = (*state.all(File), *(file for trip in own.trips for file in trip), *own.meals, *own.papers)
    # In one write, since each `add` copies the table.
    state.replace_all(File, every)
    for file in own.binned:
        state.add(BinnedFile(**{**vars(file), "id": path_id(f"bin:{file.path}")}))


@photos.setup
@fills("photos")
def seed_albums(world: World) -> None:
    own, rng, state = make_library(world), world.random("photos.albums"), world.state
    away = [file for trip in own.trips for file in trip]
    held = [
        *zip(content.TRIP_ALBUMS, (trip[1:] for trip in rng.sample(own.trips, 4)), strict=True),
        (content.FOOD_ALBUM, own.meals),
        (content.PRINT_ALBUM, rng.sample(away, 7)),
        (content.OLD_PRINT_ALBUM, rng.sample(away, 5)),
    ]
    for name, files in rng.sample(held, len(held)):
        state.add(Album(name=world.tr(name), photos=keys_of(files)))
    for key in keys_of(rng.sample(away, 11)):
        state.add(Favourite(id=key, photo=key))
    for key in keys_of([*rng.sample(own.papers, 3), *rng.sample(own.meals, 3)]):
        state.add(Archived(id=key, photo=key))
    for file, text in zip(rng.sample(away, len(content.CAPTIONS)), content.CAPTIONS, strict=True):
        state.add(Captioned(id=key_of(file), photo=key_of(file), text=world.tr(text)))


@photos.setup
@fills("photos", Attachment)
def seed_shared(world: World) -> None:
    rng, people = world.random("photos.shared"), world.state.all(Contact)
    for person in rng.sample(people, min(7, len(people))):
        for turn, days in enumerate(sorted(rng.sample(range(3, 90), 2), reverse=True)):
            for scene in rng.sample([*content.SIGHTS, *content.MEALS], rng.randint(2, 4)):
                file = make_file(world, f"PXL_{rng.randint(10**5, 10**6)}.jpg", days_ago=days, scene=scene)
                day = file.modified.date()
                world.state.add(Shared(person=person.name, file=attach(world, file), day=day, received=turn == 1))
