"""Addresses: those that the web has, what a typed text leads to, and what a search finds."""

import re
from functools import cache
from typing import NamedTuple
from urllib.parse import unquote_plus

from phoneworld.apps.browser import content as c
from phoneworld.language import Say, Words, join, say
from phoneworld.world import CITIES

NEW_TAB = ""
SEARCH = f"{c.SEEK}/search?q="
BINS, PERMIT, REPORT, REQUESTS = (f"{c.COUNCIL}/{path}" for path in ("bins", "permit", "report", "requests"))
TICKETS = f"{c.GATHER}/tickets"
_ADDRESS = re.compile(r"(?:https?://)?(?:www\.)?((?:[a-z0-9-]+\.)+[a-z]{2,})([/?#]\S*)?", re.IGNORECASE)


class Listing(NamedTuple):
    title: Words
    about: Words


def article_at(id: int) -> str:
    return f"{c.PEDIA}/wiki/{c.slug(c.ARTICLES[id])}"


def weather_at(city: int) -> str:
    return f"{c.SKY}/{c.slug(CITIES[city])}"


def route_at(route: str, days: str = "weekdays") -> str:
    return f"{c.BUS}/{route.lower()}/{days}"


def event_at(id: int) -> str:
    return f"{c.GATHER}/{c.slug(c.EVENTS[id])}"


def model_at(model: str) -> str:
    return f"{c.MANUALS}/{model.lower()}"


@cache
def directory() -> dict[str, Listing]:
    """Every page that a search can find."""
    pages = {host: Listing(site.name, site.about) for host, site in c.SITES.items()}
    for id, name in enumerate(c.ARTICLES):
        pages[article_at(id)] = Listing(name, say(*c.INTROS[id // 8], it=name))
    for id, name in enumerate(CITIES):
        pages[weather_at(id)] = Listing(
            say("{it}天气", "{it} weather", it=name),
            Say("七天预报：气温与降水概率。", "Seven-day forecast, with temperatures and the chance of rain."),
        )
    for route in c.ROUTES:
        for days, name in c.DAYS.items():
            pages[route_at(route, days)] = Listing(
                say("{n}路公交（{days}）", "Bus {n} ({days})", n=route, days=name),
                Say("线路时刻表，含各站到站时间。", "The route's timetable, with times at every stop."),
            )
    for id, name in enumerate(c.EVENTS):
        pages[event_at(id)] = Listing(
            name, Say("云州的免费活动，在线报名。", "A free event in Yunzhou. Register online.")
        )
    for model in c.MODELS:
        pages[model_at(model)] = Listing(
            c.model_name(model),
            Say("下载用户手册、说明书和快速入门（PDF）。", "Download the user manual and quick start guide as PDF."),
        )
    return pages | {
        BINS: Listing(
            Say("垃圾收运日", "Bin collection days"),
            Say("各区的生活垃圾、可回收物和大件垃圾。", "Waste, recycling and bulky items, by district."),
        ),
        PERMIT: Listing(
            Say("申请停车证", "Apply for a parking permit"),
            Say("供居民使用，需要上传住址证明。", "For residents. You will need proof of address."),
        ),
        REPORT: Listing(
            Say("报告道路问题", "Report a street problem"),
            Say("坑洞、路灯、下水道和树木。", "Potholes, lights, drains and trees."),
        ),
        REQUESTS: Listing(
            Say("我的办件", "My requests"), Say("查看或撤回申请与报告。", "See or withdraw what you have sent.")
        ),
        TICKETS: Listing(
            Say("我的报名", "My registrations"), Say("查看或取消活动报名。", "See or cancel your places at events.")
        ),
    }


def host_of(url: str) -> str:
    return url.partition("/")[0]


def query_of(url: str) -> str:
    return unquote_plus(url.removeprefix(SEARCH)) if url.startswith(SEARCH) else ""


def as_address(text: str) -> str | None:
    """The one spelling of the address that a text is, or None if it is no address."""
    if not (found := _ADDRESS.fullmatch(text.strip())):
        return None
    host, path = found[1].lower(), found[2] or ""
    return host + path if (host + path).startswith(SEARCH) else host + re.split("[?#]", path)[0].lower().rstrip("/")


def resolve(text: str) -> str:
    """Where the address bar goes: to the address, or to a search for the words."""
    return as_address(text) or SEARCH + "+".join(text.replace("%", "%25").replace("+", "%2B").split())


def title_of(url: str) -> Words:
    if url == NEW_TAB:
        return Say("新标签页", "New tab")
    if query := query_of(url):
        return join(query, c.SITES[c.SEEK].name, by=" - ")
    # The steps of a form go by the page that they lie under.
    page = url
    while page not in directory() and page.count("/") > 1:
        page = page.rpartition("/")[0]
    return directory()[page].title if page in directory() else url


def _terms(*texts: Words) -> set[str]:
    """Words, and pairs of Chinese characters, which have no spaces to part them."""
    text = " ".join(own if isinstance(own, str) else " ".join(own) for own in texts).lower()
    words = {word.removesuffix("s") if word.isalpha() else word for word in re.findall("[a-z0-9]+", text)}
    return (words | set(re.findall("(?=([一-鿿]{2}))", text))) - {"a", "the", "of", "in", "for", "and", "to", "i", ""}


@cache
def _index() -> list[tuple[str, set[str], set[str]]]:
    return [
        (url, _terms(page.title), _terms(page.about, c.SITES[host_of(url)].name, host_of(url).partition(".")[0]))
        for url, page in directory().items()
    ]


def search(query: str) -> list[str]:
    """The best twelve pages. A page need not have every word, so a whole question finds it too."""
    asked = _terms(query)
    scores = {
        url: 3 * len(asked & title) + len(asked & rest) - len(title - asked) / 100 for url, title, rest in _index()
    }
    return sorted((url for url in scores if scores[url] > 0), key=lambda url: -scores[url])[:12]
