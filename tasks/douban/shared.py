"""Targets, moves and checks that Douban's templates and cross-app ones share."""

from collections.abc import Iterable
from random import Random
from typing import Any

from phoneworld.apps.douban import account, discover, groups, lists, marking
from phoneworld.apps.douban.app import library
from phoneworld.apps.douban.content import FILM, IDS, Group, Person, Subject
from phoneworld.apps.douban.discover import search
from phoneworld.apps.douban.parts import people, subjects, tabs
from phoneworld.apps.douban.records import Doulist, Interest
from phoneworld.language import Words
from phoneworld.phone import Back, Go, Handler, Pick, Set, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.verifiers import Check, Inserted

ME, BACK, SAVE = Tap(tabs.open("me")), Tap(Back()), Tap(marking.save_mark)


def unique(world: World, kind: int = FILM) -> list[Subject]:
    """The subjects that a name alone tells apart."""
    everything = library(world).subjects
    names = [it.name for it in everything]
    return [everything[id] for id in IDS[kind] if names.count(names[id]) == 1]


def unmarked(world: World, kind: int = FILM) -> list[Subject]:
    return [it for it in unique(world, kind) if not world.state.get(Interest, it.id)]


def clear_marks(world: World, items: Iterable[Subject]) -> None:
    world.state.delete(*(row for it in items for row in world.state.all(Interest, id=it.id)))


def plant_mark(world: World, rng: Random, own: Subject, status: int, **fields: Any) -> Interest:
    clear_marks(world, [own])
    return world.state.add(
        Interest(id=own.id, status=status, day=world.start.toordinal() - rng.randint(12, 60), **fields)
    )


def open_subject(own: Subject) -> list[Move]:
    """From the home or Explore tab."""
    return [*do.search_for(search, own.name), Tap(subjects.open(own))]


def aim_at(world: World, rng: Random, own: Subject) -> do.Target[Subject]:
    return do.Target(world, rng, own, open_subject(own), it=own.name, year=own.year)


def open_person(own: Person) -> list[Move]:
    return [*do.search_for(search, own.name), Tap(people.open(own))]


def open_shelf(kind: int, status: int) -> list[Move]:
    return [ME, Tap(Go(account.shelf, kind, status))]


def open_chart(genre: int, decade: int) -> list[Move]:
    """The films of a genre and a decade."""
    return [
        Tap(tabs.open("explore")),
        Tap(Go(discover.chart, FILM)),
        Tap(Set("genre", genre)),
        Tap(Set("decade", decade)),
    ]


def open_list(own: Doulist) -> list[Move]:
    return [ME, Tap(lists.doulists), Tap(Go(lists.doulist, own.id))]


def open_group(own: Group) -> list[Move]:
    return [*do.search_for(search, own.name), Tap(Go(groups.group, own.id))]


def open_form(own: Subject, status: int) -> Tap:
    """On the subject's page. For a subject that has a mark, `status` is that mark's."""
    return Tap(Go(marking.mark, own.id, status))


def choose_day(shown: int, day: int) -> list[Move]:
    """On the form, whose date is `shown`, for an earlier `day`."""
    months = range(marking.month_of(shown) - 1, marking.month_of(day) - 1, -1)
    return [Tap(marking.pick_day), *(Tap(Set("month", it)) for it in months), Tap(Pick("day", day))]


def choose_tag(world: World, tag: Words) -> Tap:
    return Tap(Handler(marking.flip_tag, (world.tr(tag),)))


def add_to_list(into: int | str, note: Words = "") -> list[Move]:
    """On the subject's page. `into` is the list's id or its name."""
    choice = Tap(into if isinstance(into, str) else Set("into", into))
    return [Tap(lists.add_to_list), choice, *([Type("note", note)] if note else []), Tap(lists.collect)]


def marked(own: Subject, status: int, **fields: Any) -> Check:
    return Inserted(Interest, id=own.id, status=status, **fields)
