"""The read-only, seeded content of Meituan. All of it is fictional, and none is made until it is asked for."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from phoneworld.apps.meituan.content.deals import Deals
from phoneworld.apps.meituan.content.dice import Dice
from phoneworld.apps.meituan.content.films import make_cinemas, make_films, make_showings, make_taken_seats
from phoneworld.apps.meituan.content.hotels import make_hotels
from phoneworld.apps.meituan.content.kitchens import kitchens
from phoneworld.apps.meituan.content.menus import Menu
from phoneworld.apps.meituan.content.model import (
    DISH_IDS_PER_SHOP,
    SHOWING_DAYS,
    Cinema,
    Cuisine,
    Deal,
    Dish,
    Film,
    Hotel,
    Review,
    Seat,
    Shop,
    Showing,
)
from phoneworld.apps.meituan.content.reviews import make_reviews
from phoneworld.apps.meituan.content.search import ShopIndex
from phoneworld.apps.meituan.content.shops import make_shops
from phoneworld.apps.meituan.content.sights import (
    TICKET_IDS_PER_SIGHT,
    Sight,
    Ticket,
    VisitorReview,
    make_sights,
    make_visitor_reviews,
)
from phoneworld.language import Say
from phoneworld.phone import cached_property

K = TypeVar("K")
T = TypeVar("T")

MAX_SCALE = 20  # beyond this, the word lists run short of unique names
REMEMBERED = 48  # of each kind of list, so that reading every menu does not leave a megabyte behind


class Content:
    """One seed's world. An id that names nothing raises IndexError."""

    def __init__(self, seed: int, scale: int = 1) -> None:
        if not 1 <= scale <= MAX_SCALE:
            raise ValueError(f"scale must be from 1 to {MAX_SCALE}, not {scale}")
        self.seed = seed
        self.scale = scale
        self._menus: dict[int, Menu] = {}
        self._reviews: dict[int, tuple[Review, ...]] = {}
        self._showings: dict[tuple[int, int, int], tuple[Showing, ...]] = {}
        self._visitor_reviews: dict[int, tuple[VisitorReview, ...]] = {}
        self._searches: dict[str, tuple[Shop, ...]] = {}

    @cached_property
    def cuisines(self) -> tuple[Cuisine, ...]:
        return tuple(kitchen.cuisine for kitchen in kitchens())

    @cached_property
    def shops(self) -> tuple[Shop, ...]:
        return make_shops(Dice(self.seed, "shops"), 240 * self.scale)

    def menu(self, shop_id: int) -> tuple[Dish, ...]:
        """The shop's dishes, with those of one section next to each other."""
        return self.lazy_menu(shop_id).dishes

    def lazy_menu(self, shop_id: int) -> Menu:
        shop = _row(self.shops, shop_id, "shop")
        return _recall(self._menus, shop_id, lambda: Menu(Dice(self.seed, "menu", shop_id), shop))

    def dish(self, dish_id: int) -> Dish:
        shop_id, place = divmod(dish_id, DISH_IDS_PER_SHOP)
        return self.lazy_menu(shop_id).dish(place)

    def reviews(self, shop_id: int) -> tuple[Review, ...]:
        """Newest first."""
        menu, shop = self.menu(shop_id), self.shops[shop_id]
        return _recall(self._reviews, shop_id, lambda: make_reviews(Dice(self.seed, "reviews", shop_id), shop, menu))

    @cached_property
    def _index(self) -> ShopIndex:
        return ShopIndex(self.shops)

    def search_shops(self, query: str) -> tuple[Shop, ...]:
        """Shops whose name matches, then those that match by cuisine or dish. A blank query matches all."""
        return _recall(self._searches, query, lambda: self._index.find(query))

    def suggestions(self, query: str) -> tuple[Say, ...]:
        return self._index.suggest(query)

    @cached_property
    def hot_searches(self) -> tuple[Say, ...]:
        short = [name for name in self._index.on_sale if len(name.zh) <= 5 and len(name.en) <= 14]
        return tuple(Dice(self.seed, "hot").sample(short, 10))

    @cached_property
    def deals(self) -> Sequence[Deal]:
        return Deals(self.seed, 60 * self.scale)

    @cached_property
    def hotels(self) -> tuple[Hotel, ...]:
        return make_hotels(Dice(self.seed, "hotels"), 40 * self.scale)

    @cached_property
    def sights(self) -> tuple[Sight, ...]:
        return make_sights(Dice(self.seed, "sights"))

    def ticket(self, ticket_id: int) -> tuple[Sight, Ticket]:
        """The ticket, after the sight that it is for."""
        sight_id, place = divmod(ticket_id, TICKET_IDS_PER_SIGHT)
        sight = _row(self.sights, sight_id, "sight")
        return sight, _row(sight.tickets, place, "ticket at place")

    def visitor_reviews(self, sight_id: int) -> tuple[VisitorReview, ...]:
        sight, dice = _row(self.sights, sight_id, "sight"), Dice(self.seed, "visitors", sight_id)
        return _recall(self._visitor_reviews, sight_id, lambda: make_visitor_reviews(dice, sight))

    @cached_property
    def films(self) -> tuple[Film, ...]:
        """Those that are showing come first."""
        return make_films(Dice(self.seed, "films"))

    @cached_property
    def cinemas(self) -> tuple[Cinema, ...]:
        return make_cinemas(Dice(self.seed, "cinemas"))

    def showings(self, film_id: int, cinema_id: int, day: int) -> tuple[Showing, ...]:
        """Earliest first, and none for a film that has not opened."""
        film = _row(self.films, film_id, "film")
        key = (film.id, _row(self.cinemas, cinema_id, "cinema").id, _row(range(SHOWING_DAYS), day, "day"))
        return _recall(self._showings, key, lambda: make_showings(Dice(self.seed, "times", *key), film, cinema_id, day))

    def showing(self, showing_id: int) -> Showing:
        showings = self.showings(showing_id // 1000, showing_id // 100 % 10, showing_id // 10 % 10)
        return _row(showings, showing_id % 10, "showing at place")

    def taken_seats(self, showing_id: int) -> frozenset[Seat]:
        return make_taken_seats(Dice(self.seed, "seats", self.showing(showing_id).id))


def _row(rows: Sequence[T], place: int, kind: str) -> T:
    if not 0 <= place < len(rows):
        raise IndexError(f"there is no {kind} {place}")
    return rows[place]


def _recall(memory: dict[K, T], key: K, make: Callable[[], T]) -> T:
    if key not in memory:
        if len(memory) >= REMEMBERED:
            memory.clear()
        memory[key] = make()
    return memory[key]
