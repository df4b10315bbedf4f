"""Targets, moves and checks that Dianping's templates and cross-app ones share."""

from collections.abc import Callable, Sequence
from datetime import date
from random import Random
from typing import Any, NamedTuple

from phoneworld.apps.dianping import booking, browsing, collecting, writing
from phoneworld.apps.dianping.app import dianping
from phoneworld.apps.dianping.content import ASPECTS, DINNER, Shop, all_shops, full_slots, ranked
from phoneworld.apps.dianping.parts import folders, shops, tabs
from phoneworld.apps.dianping.records import Booking, CheckIn, Review, Ticket
from phoneworld.apps.dianping.words import COFFEE, CUISINES, OWN_TEXTS
from phoneworld.formats import clock, short_date
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Back, Do, Event, Go, Set, World
from phoneworld.tasks import Move, Tap, Type
from phoneworld.tasks import families as do
from phoneworld.verifiers import AllOf, Check, Inserted, SameText
from phoneworld.world import DISTRICTS

BACK = Tap(Back(), free=True)
TO_ME, TO_PLANS, TO_RANKINGS = (Tap(tabs.open(name)) for name in ("me", "plans", "rankings"))
CONFIRM, PUBLISH = Tap(booking.confirm), Tap(writing.publish)


def in_quotes(names: Sequence[Words]) -> Say:
    return join(*(say("“{it}”", "“{it}”", it=name) for name in names), by=Say("、", ", "))


def open_shop(shop: Shop) -> list[Move]:
    """From the home screen, or another restaurant's page."""
    return [*do.search_for(browsing.search, shop.name, free=True), Tap(shops.open(shop))]


def untouched(world: World) -> list[Shop]:
    """The restaurants where the owner has no booking, queue number, review or check-in."""
    state = world.state
    known = {it.shop for it in state.all(Booking)} | {it.shop for it in state.all(Ticket)}
    known |= {it.shop for it in state.all(Review)} | {it.shop for it in state.all(CheckIn)}
    return [shop for shop in all_shops(world) if shop.id not in known]


def a_shop(world: World, rng: Random, where: Callable[[Shop], object] = bool) -> do.Target[Shop]:
    """`{it}` names it. Its decoys are other branches of its chain."""
    own = rng.choice([shop for shop in untouched(world) if where(shop)])
    chain = own.name.en.partition("(")[0]
    branches = [shop for shop in all_shops(world) if shop != own and shop.name.en.startswith(chain)]
    return do.Target(world, rng, own, open_shop(own), decoys=branches[:2], it=own.name)


def narrow(shop: Shop) -> list[Move]:
    """Chooses its district and cuisine, on the rankings or a list with filters."""
    return [*map(Tap, browsing.districts.choosing(shop.district)), *map(Tap, browsing.cuisines.choosing(shop.cuisine))]


def a_winner(world: World, rng: Random, where: Callable[[Shop], object] = bool) -> do.Target[Shop]:
    """The first of a `{district}`'s `{cuisine}` by `{aspect}`, which is not its most popular. Ends on the ranking."""
    free = untouched(world)
    boards = [
        (key, district, cuisine) for key in ASPECTS for district in range(len(DISTRICTS)) for cuisine in range(COFFEE)
    ]
    for key, district, cuisine in rng.sample(boards, len(boards)):
        own, *_ = rivals = ranked(world, key, district, cuisine)
        if own in free and where(own) and own != ranked(world, "reviews", district, cuisine)[0]:
            route = [TO_RANKINGS, *narrow(own), Tap(Set("board", key))]
            words: dict[str, Any] = {"district": DISTRICTS[district], "cuisine": CUISINES[cuisine].name}
            return do.Target(world, rng, own, route, rivals=rivals, aspect=ASPECTS[key], **words)
    raise ValueError("no ranking's winner fits")


def free_times(world: World, shop: int, day: int, room: bool = False) -> list[int]:
    return [it for it in DINNER if it not in full_slots(world.seed, shop, day, room)]


class Table(NamedTuple):
    """A booking to make."""

    shop: int
    day: int
    minute: int
    party: int
    room: bool = False

    @property
    def words(self) -> dict[str, Any]:
        return {"day": short_date(date.fromordinal(self.day)), "time": clock(self.minute), "n": self.party}

    @property
    def moves(self) -> list[Move]:
        """From the restaurant's page. They fill in the form, and leave it open."""
        choices = [Set("party", self.party), *[Set("room", True)] * self.room, Set("day", self.day)]
        return [Tap(booking.book), *map(Tap, choices), Tap(Set("minute", self.minute))]

    def booked(self, **more: Any) -> Check:
        return Inserted(Booking, **self._asdict(), **more)


def a_table(world: World, rng: Random, shop: Shop, room: bool = False) -> Table:
    day = world.now.toordinal() + rng.randint(1, 6)
    minute = rng.choice(free_times(world, shop.id, day, room))
    return Table(shop.id, day, minute, rng.randint(6, 12) if room else rng.randint(3, 6), room)


class Verdict(NamedTuple):
    """A review to write. `scores` are in the order of `writing.SCORES`."""

    shop: int
    scores: tuple[int, ...]
    text: Say

    @property
    def words(self) -> Say:
        zh, en = (
            "总体{a}星，口味{b}、环境{c}、服务{d}，写“{text}”",
            "{a} stars overall, Taste {b}, Setting {c}, Service {d}, with the text “{text}”",
        )
        return say(zh, en, text=self.text, **dict(zip("abcd", self.scores, strict=True)))

    @property
    def moves(self) -> list[Move]:
        """They open the form, fill it in, and leave it open."""
        stars = (Tap(Set(key, score)) for key, score in zip(writing.SCORES, self.scores, strict=True))
        return [Tap(Go(writing.write_review, self.shop)), *stars, Type("text", self.text)]

    def posted(self, **more: Any) -> Check:
        scores = dict(zip(writing.SCORES, self.scores, strict=True))
        return AllOf(
            Inserted(Review, shop=self.shop, text=SameText(self.text), **scores, **more),
            Inserted(Event, app=dianping.id, kind="review", subject=str(self.shop)),
        )


def a_verdict(rng: Random, shop: int) -> Verdict:
    return Verdict(shop, (rng.randint(4, 5), *rng.sample((3, 4, 5), 3)), rng.choice(OWN_TEXTS))


def put_in_list(list_id: int, shop: int) -> list[Move]:
    """From the restaurant's page, and back to it."""
    return [Tap(collecting.add_to_list), Tap(Do(folders.toggle, list_id, shop)), BACK]
