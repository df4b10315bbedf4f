"""The rows of Meituan's content.

Money is in cents, ratings are in tenths, and a time of day is in minutes after midnight. An id is a list position
unless a comment says otherwise. A `picture` is one emoji, and its `tint` is the "#rrggbb" that goes behind it.
"""

from typing import Literal, NamedTuple

from phoneworld.language import Say

Channel = Literal["food", "drinks", "market", "fruit", "flowers", "pharmacy"]
DealCategory = Literal["food", "leisure", "beauty", "ktv", "sights"]
Seat = tuple[int, int]  # row and column, each counted from 1 as on a ticket

DISH_IDS_PER_SHOP = 100
SHOWING_DAYS = 3
HALL_ROWS = 7
HALL_COLUMNS = 9


class Cuisine(NamedTuple):
    id: int
    name: Say
    picture: str
    channel: Channel


class Discount(NamedTuple):
    spend: int
    save: int


class Shop(NamedTuple):
    id: int
    name: Say
    brand: Say
    cuisine: Cuisine
    rating: int
    monthly_sales: int
    minutes: int
    distance_m: int
    minimum: int
    delivery_fee: int
    per_person: int
    discounts: tuple[Discount, ...]  # by rising spend; may be empty
    tags: tuple[Say, ...]
    notice: Say
    address: Say
    hours: tuple[int, int]  # opens, closes (at most 1440)
    phone: str
    picture: str
    tint: str
    stock: int  # a bit mask of the dishes that it sells, over its cuisine's list


class Choice(NamedTuple):
    name: Say
    surcharge: int


class OptionGroup(NamedTuple):
    name: Say
    choices: tuple[Choice, ...]  # pick one; the first is free


class Dish(NamedTuple):
    id: int  # shop_id * 100 + its place on the menu
    shop_id: int
    section: Say
    name: Say
    blurb: Say
    price: int
    old_price: int  # 0 unless it is on offer
    monthly_sales: int
    liked: int  # percent
    picture: str
    tint: str
    options: tuple[OptionGroup, ...]
    sold_out: bool


class Review(NamedTuple):
    id: int
    author: Say
    avatar: str
    stars: int  # 1 to 5
    days_ago: int
    text: Say
    dish: Say
    reply: Say | None


class Deal(NamedTuple):
    id: int
    title: Say  # other venues may offer the same title; the venue is unique
    venue: Say
    category: DealCategory
    price: int
    list_price: int
    sold: int
    rating: int
    distance_m: int
    items: tuple[Say, ...]
    valid_days: int
    picture: str
    tint: str


class Film(NamedTuple):
    id: int
    title: Say
    genre: Say
    minutes: int
    score: int  # tenths, out of 10; 0 until it opens
    wants: int
    director: Say
    cast: tuple[Say, ...]
    synopsis: Say
    picture: str
    tint: str  # dark
    opens_in_days: int  # 0 if it is showing; otherwise it has no showings


class Cinema(NamedTuple):
    id: int
    name: Say
    address: Say
    distance_m: int
    tags: tuple[Say, ...]


class Showing(NamedTuple):
    id: int  # its decimal digits are the film, cinema, day and place in the day
    film_id: int
    cinema_id: int
    day: int  # 0 is today
    start: int
    hall: Say
    format: Say
    price: int


class Room(NamedTuple):
    id: int  # its place in the hotel's rooms
    name: Say
    bed: Say
    area: int  # square metres
    breakfast: bool
    free_cancellation: bool
    price: int  # a night


class Hotel(NamedTuple):
    id: int
    name: Say
    district: Say
    stars: int  # 2 to 5
    rating: int
    review_count: int
    distance_m: int
    amenities: tuple[Say, ...]
    picture: str
    tint: str
    rooms: tuple[Room, ...]  # by rising price

    @property
    def price(self) -> int:
        return self.rooms[0].price
