"""Draws, moves and checks for WeRead's templates and for cross-app ones."""

from random import Random

from phoneworld.apps.weread import browsing, coins, looking_up, notes, reading
from phoneworld.apps.weread.app import library, tabs
from phoneworld.apps.weread.content import FREE_CHAPTERS, Book
from phoneworld.apps.weread.pages import leaves
from phoneworld.apps.weread.prose import LENGTH
from phoneworld.apps.weread.records import Bookmark, Purse, Shelved, Unlock
from phoneworld.apps.weread.seeding import NOTED
from phoneworld.kit import QUERY
from phoneworld.language import Words
from phoneworld.phone import Do, Go, Swap, World
from phoneworld.tasks import Move, Press, Slide, Tap, Type
from phoneworld.verifiers import AllOf, Check, Inserted, Like, Updated

BACK, MENU = Press("back"), Tap(reading.menu)
ME, SHELF = Tap(tabs.open("me")), Tap(tabs.open("shelf"))


def noted_book(world: World, rng: Random) -> Book:
    return rng.choice(library(world).owned[:NOTED])


def clean_books(world: World, free: bool = False) -> list[Book]:
    """The owner's books that have no notes. With `free`, any book with neither notes nor locked chapters."""
    own = library(world)
    if not free:
        return own.owned[NOTED:]
    return [book for book in own.books if not book.price and book not in own.owned[:NOTED]]


def paid_book(world: World, rng: Random) -> Book:
    return rng.choice([book for book in library(world).books if book.price])


def new_books(world: World) -> list[Book]:
    return [book for book in library(world).books if not world.state.get(Shelved, book.id)]


def free_chapter(rng: Random, book: Book) -> int:
    return rng.randrange(1, FREE_CHAPTERS if book.price else book.chapters)


def look_for(book: Book) -> list[Move]:
    """On the search screen."""
    return [Type(QUERY, book.name, free=True), Tap(Go(browsing.book, book.id))]


def open_book(book: Book) -> list[Move]:
    """From a main tab other than Me, to the book's own page."""
    return [Tap(browsing.search), *look_for(book)]


def open_chapter(book: Book, number: int) -> list[Move]:
    return [*open_book(book), Tap(looking_up.contents), Tap(Do(reading.jump, book.id, number * LENGTH))]


def open_notes(book: Book) -> list[Move]:
    return [ME, Tap(notes.notebooks), Tap(Go(notes.notes, book.id))]


def search_text(book: Book, query: Words) -> list[Move]:
    """From the book's own page."""
    return [Tap(reading.reader), MENU, Tap(Swap(looking_up.find, book.id)), Type(QUERY, query, free=True)]


def go_to_sentence(book: Book, at: int, query: Words) -> list[Move]:
    return [*search_text(book, query), Tap(Do(reading.jump, book.id, at))]


def turn_to(world: World, book: Book, at: int) -> list[Move]:
    """From the first page of the sentence's chapter."""
    place, leaf = next(each for each in enumerate(leaves(world, book, at // LENGTH)) if each[1].holds(at))
    return [Slide(Do(reading.turn, book.id, leaf.first), pages=place)] if place else []


def select(book: Book, at: int) -> Tap:
    return Tap(Go(notes.selection, book.id, at), long=True)


def pens(book: Book, at: int, **choices: str) -> list[Move]:
    return [Tap(Do(notes.restyle, book.id, at, field, value)) for field, value in choices.items()]


def highlight(book: Book, at: int, **choices: str) -> list[Move]:
    """On the sentence's page. It leaves the sentence selected."""
    return [select(book, at), Tap(notes.toggle_highlight), *pens(book, at, **choices)]


def bookmarked(book: Book, first: int, last: int, where: str) -> Check:
    """A new bookmark on a page that has any of the sentences from `first` to `last`, at whatever type size."""
    return Inserted(Bookmark, book=book.id, span=Like(where, lambda span: span[0] <= last and first <= span[1]))


def unlock() -> list[Move]:
    """On a locked chapter."""
    return [Tap(coins.confirm_unlock), Tap(coins.unlock)]


def unlocked(world: World, book: Book, *chapters: int, bought: int = 0) -> Check:
    purse = world.state.row(Purse)
    left = purse.coins + bought - book.price * len(chapters)
    return AllOf(*(Inserted(Unlock, book=book.id, chapter=each) for each in chapters), Updated(purse, coins=left))
