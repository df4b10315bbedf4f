"""Facts, moves and checks for Browser. Moves start on any web page, or on its first screen, unless they say so."""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import wraps
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import content as c
from phoneworld.apps.browser import library, window
from phoneworld.apps.browser.app import Bookmark, Ticket, access
from phoneworld.apps.browser.tabs import follow
from phoneworld.apps.browser.web import forms, services
from phoneworld.apps.browser.web.parts import answer_cookies
from phoneworld.apps.messages.links import addresses_in
from phoneworld.formats import clock
from phoneworld.language import Locale, Say, Words, join, translate
from phoneworld.phone import Context, DeepLink, Do, Handler, Screen, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type
from phoneworld.tasks import families as do
from phoneworld.verifiers import ANY, Check, Expected, Inserted, Like, Number, SameText, Time
from phoneworld.world import CITIES, File


class Fact(NamedTuple):
    """Something that the web says: its value, the answer that gives it, and the moves that bring it into view."""

    value: int
    answer: Expected
    moves: list[Move]


def past_cookies(url: str) -> list[Move]:
    """Rejects the site's cookies, if it asks."""
    host = at.host_of(url)
    return [Tap(Do(answer_cookies, host, False), free=True, optional=True)] if c.SITES[host].cookies else []


def enter(text: Words) -> list[Move]:
    """Types an address or a search into the address bar."""
    return [Tap(window.omnibox, free=True), Type(window.ADDRESS, text, submit=True, free=True)]


def open_address(url: str) -> list[Move]:
    """For an address that the agent is told."""
    return [*enter(url), *past_cookies(url)]


def _known_as(url: str) -> Words:
    """What someone who has not seen a page would search for: its city, route or model, or else its title."""
    names: dict[str, Words] = {at.weather_at(id): name for id, name in enumerate(CITIES)}
    names |= {at.route_at(route, days): route for route in c.ROUTES for days in c.DAYS}
    names |= {at.model_at(model): model for model in c.MODELS}
    return names.get(url) or at.title_of(url)


def find_page(url: str) -> list[Move]:
    """Searches for a page, and opens it from the results."""
    return [*enter(_known_as(url)), Tap(Do(follow, url)), *past_cookies(url)]


def searching_as_told(make: Callable[[World, Random], Task]) -> Callable[[World, Random], Task]:
    """For a template that finds a page whose title it does not give: the search takes words of the instruction."""

    def query(url: str, instruction: Words, locale: Locale) -> str:
        host, title = at.host_of(url), translate(at.title_of(url), locale)
        pieces, by = (title.split(), " ") if locale == "en" else (list(title), "")
        runs = (by.join(pieces[start:end]) for start, end in combinations(range(len(pieces) + 1), 2))
        site = translate(c.SITES[host].name, locale), host.partition(".")[0]
        own = sorted([*runs, *site, *(translate(kind, locale) for kind in c.BINS)], key=len, reverse=True)
        told = translate(instruction, locale).casefold()
        return next((words for words in own if words.casefold() in told and url in at.search(words)), title)

    @wraps(make)
    def made(world: World, rng: Random) -> Task:
        task = make(world, rng)
        moves = list(task.solution)
        for url in (at.BINS, at.PERMIT, at.REPORT, at.TICKETS):
            words = Say(query(url, task.instruction, "zh"), query(url, task.instruction, "en"))
            moves = [enter(words)[-1] if move == enter(at.title_of(url))[-1] else move for move in moves]
        return replace(task, solution=moves)

    return made


def tap_link(address: str) -> list[Move]:
    """In another app, where it shows the address as a link."""
    return [Tap(DeepLink("browser", "visit", address)), *past_cookies(at.resolve(address))]


def from_menu(screen: Screen[...]) -> list[Move]:
    return [Tap(window.menu), Tap(Handler(Context.swap, (screen,)))]


def article_figure(world: World, id: int, which: int = 0) -> Fact:
    """One of the two numbers in an article's fact box, which `content.FACT_NAMES` names."""
    value = c.article(world, id).figures[which]
    return Fact(value, Number(value), [*find_page(at.article_at(id)), See(str(value))])


def forecast_high(world: World, city: int, day: int) -> Fact:
    """`city` is a place in `CITIES`, and `day` is from 0, for today, to 6."""
    own = c.forecast(world, city, day)
    return Fact(own.high, Number(own.high), [*find_page(at.weather_at(city)), See(f"{own.high}° / {own.low}°")])


def bus_time(world: World, route: str, days: str, trip: int, stop: int) -> Fact:
    """When a trip is at one of `content.stops`, in minutes after midnight."""
    minute = c.timetable(world, route, days)[trip][stop]
    return Fact(minute, Time(minute), [*find_page(at.route_at(route, days)), See(clock(minute))])


def download(world: World, model: str, paper: str = "manual-v2") -> tuple[File, list[Move]]:
    """The file, for `file_saved`, and the moves that put it in Download."""
    taps = Tap(Do(services.download, model, paper)), Tap(services.save_download, optional=True)
    return services.paper_file(world, model, paper), [*find_page(at.model_at(model)), *taps]


def open_download(file: File) -> list[Move]:
    return [*from_menu(library.downloads), Tap(access.open(file.id))]


def fill_form(url: str, answers: Mapping[str, Any]) -> list[Move]:
    """From a form's first step, answers and submits it. A choice is its place, and an upload is a `File`."""
    form = forms.FORMS[url]
    moves: list[Move] = []
    for questions in form.steps:
        for question in questions:
            key, value = form.key(question), answers.get(question.field)
            if value is None or value is False:
                continue
            if question.kind == "file":
                moves += Tap(access.pick_files(key)), *do.pick_files(value)
            elif question.kind == "photo":
                moves += Tap(access.pick_photos(key)), *do.pick_photos(value)
            else:
                moves.append(Tap(Set(key, value)) if question.kind in ("choice", "tick") else Type(key, value))
        moves.append(Tap(forms.next_step))
    return [*moves, Tap(forms.submit)]


def register(event: int, name: Words, email: str, seats: int, session: int) -> tuple[Check, list[Move]]:
    """The check, and the moves from the event's page. `seats` is a place in `content.SEATS`."""
    url, choices = f"{at.event_at(event)}/register", {"seats": seats, "session": session, "newsletter": False}
    check = Inserted(Ticket, event=event, name=SameText(name), email=SameText(email), **choices)
    return check, [Tap(Do(follow, url)), *fill_form(url, {"name": name, "email": email, **choices})]


def same_plate(plate: str) -> Like:
    return Like(plate, lambda found: re.sub(r"[\s-]", "", found).upper() == plate)


def add_bookmark(folder: str = "", new: bool = False) -> list[Move]:
    """Bookmarks the open page, in a folder that is there or a `new` one."""
    making = [Tap(library.name_folder), Type(library.NAME, folder), Tap(library.save_folder)]
    choosing = making if new else [Tap(Set(library.FOLDER, folder))] if folder else []
    return [*from_menu(library.edit_bookmark), *choosing, Tap(library.save_bookmark)]


def bookmarked(url: str, folder: str | Like = "") -> Check:
    return Inserted(Bookmark, url=url, folder=folder, name=ANY)


SHARE_PAGE = (Tap(window.menu), Tap(window.share_page))
"""From the open page to the share sheet."""


def link_to(url: str) -> Like:
    """A matcher for a message that is the page's address, with or without its title, as sharing or copying gives it."""

    def test(text: str) -> bool:
        found = addresses_in(text)
        titles = ("", *join(at.title_of(url)))
        return len(found) == 1 and at.as_address(found[0]) == url and text.replace(found[0], "").strip() in titles

    return Like(f"a link to “{url}”", test)
