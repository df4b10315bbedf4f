"""The app object, its tables and its starting state."""

from datetime import datetime, timedelta
from typing import Any

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import content as c
from phoneworld.describing import HIDDEN, Shown, describe, switches
from phoneworld.features import FileAccess, Settings
from phoneworld.kit.material import SURFACE, TONAL
from phoneworld.language import Say, pairs
from phoneworld.phone import App, Record, View, World, fills
from phoneworld.ui import Style
from phoneworld.world import CITIES, DISTRICTS, file_names

NO_TAB = -1
FOLDERS = pairs("阅读|Reading;出行|Travel;家电|Appliances")
SIZES = {100: Say("标准", "Normal"), 115: Say("大", "Large"), 130: Say("特大", "Largest")}
SWITCHES = {
    "suggestions": Say("搜索建议", "Search suggestions"),
    "shortcuts": Say("新标签页快捷方式", "New tab shortcuts"),
    "ask_download": Say("下载前询问", "Ask before downloading"),
    "block_ads": Say("拦截广告", "Block ads"),
}

browser: App[None] = App(
    "browser",
    Say("浏览器", "Browser"),
    package="com.android.browser",
    icon="web",
    color="#1967d2",
    needs=("messages",),
    colors={SURFACE: "#fcfcff", TONAL: "#e9edf4"},
    style=Style(
        corners=1.3, icons="wash", buttons="rounded", chips="outlined", title_bar="left", switches="thin", cards="flat"
    ),
)


class Tab(Record, table="browser.tabs", harmless=True):
    trail: tuple[str, ...]
    place: int = 0
    private: bool = False
    draft: tuple[tuple[str, Any], ...] = ()
    """What its forms held when another tab came to the front."""
    answered: tuple[str, ...] = ()
    """The sites whose cookie question a private tab has answered."""
    opener: int = NO_TAB

    @property
    def url(self) -> str:
        return self.trail[self.place]


class Front(Record, table="browser.front", harmless=True):
    """The tab on show. With none, the start page shows, and browsing from it makes a tab."""

    tab: int = NO_TAB


class Visit(Record, table="browser.history", harmless=True):
    url: str
    at: datetime


class Cookie(Record, table="browser.cookies", harmless=True):
    site: str
    accepted: bool


class Kept(Record, table="browser.kept"):
    """Stands for a tab, history entry or cookie that the owner had. Browsing makes more of those, which is harmless,
    but losing one of the owner's is not, so this row goes with it.
    """

    kind: str
    row: int
    url: str


class Folder(Record, table="browser.folders"):
    name: str


class Bookmark(Record, table="browser.bookmarks"):
    name: str
    url: str
    folder: str = ""


class Options(Record, table="browser.options"):
    suggestions: bool = True
    shortcuts: bool = True
    ask_download: bool = False
    block_ads: bool = False
    text_size: int = 100
    homepage: str = at.NEW_TAB


class Permit(Record, table="browser.permits"):
    name: str
    phone: str
    district: int
    plate: str
    fuel: int
    term: int
    files: tuple[int, ...]


class Report(Record, table="browser.reports"):
    problem: int
    street: str
    district: int
    files: tuple[int, ...] = ()


class Ticket(Record, table="browser.tickets"):
    event: int
    name: str
    email: str
    seats: int
    session: int
    newsletter: bool


access = FileAccess(browser)
settings = Settings(browser, Options, SWITCHES)


_KINDS = {Tab.table: "tab", Visit.table: "history entry", Cookie.table: "cookie"}


def keep(world: World, row: Tab | Visit | Cookie) -> None:
    """Adds a row as one of the owner's."""
    url = row.site if isinstance(row, Cookie) else row.url
    world.state.add(Kept(kind=row.table, row=world.state.add(row).id, url=url))


def kept(world: World, *rows: Record) -> list[Kept]:
    return [own for row in rows for own in world.state.all(Kept, kind=row.table, row=row.id)]


def discard(world: World, *rows: Record) -> None:
    world.state.delete(*rows, *kept(world, *rows))


def newest_visits(view: View) -> list[Visit]:
    return sorted(view.state.all(Visit), key=lambda visit: (visit.at, visit.id), reverse=True)


@browser.setup
@fills("browser")
def seed_browser(world: World) -> None:
    rng, add = world.random("browser"), world.state.add
    add(Front(id=0))
    add(Options(id=0, suggestions=rng.random() < 0.7, ask_download=rng.random() < 0.5, block_ads=rng.random() < 0.3))
    articles = [at.article_at(id) for id in rng.sample(range(len(c.ARTICLES)), 14)]
    cities = [at.weather_at(id) for id in rng.sample(range(len(CITIES)), 5)]
    routes = [at.route_at(route) for route in rng.sample(c.ROUTES, 4)]
    models = [at.model_at(model) for model in rng.sample(c.MODELS, 5)]
    for url in rng.sample([*articles[:2], *cities[:2], *routes[:2], *models[:2]], 8):
        keep(world, Tab(trail=(at.host_of(url), url), place=1))
    shelves = (articles[2:7], [*cities[2:4], *routes[1:3]], models[1:4], [c.COUNCIL, c.GATHER, at.BINS])
    for folder, urls in zip((*map(world.tr, FOLDERS), ""), shelves, strict=True):
        if folder:
            add(Folder(name=folder))
        for url in urls:
            add(Bookmark(name=world.tr(at.title_of(url)), url=url, folder=folder))
    seen = [*articles, *cities, *routes, *models]
    for url, hours in zip(rng.sample(seen, len(seen)), range(4 * len(seen), 0, -4), strict=True):
        keep(world, Visit(url=url, at=world.now - timedelta(hours=hours, minutes=rng.randrange(100))))
    for site in (c.COUNCIL, c.PEDIA, c.BUS):
        keep(world, Cookie(site=site, accepted=True))
    for event in rng.sample([id for id in range(len(c.EVENTS)) if c.happening(world, id).places], 3):
        email = f"me{rng.randint(10, 99)}@post.example"
        add(
            Ticket(
                event=event,
                name=world.tr(world.owner.name),
                email=email,
                seats=rng.randrange(2),
                session=rng.randrange(2),
                newsletter=False,
            )
        )
    add(Report(problem=rng.randrange(4), street=world.tr(Say("磨坊巷8号", "8 Mill Lane")), district=rng.randrange(8)))


_DISTRICT, _FILES = Shown("in", DISTRICTS), Shown("with", file_names)
describe(Tab, "tab", by="trail", trail=Shown("at", lambda _, trail: trail[-1]), private="private", draft=HIDDEN)
describe(Kept, "browser item", by="kind url", kind=Shown("kind", _KINDS), url="for", row=HIDDEN)
describe(Visit, "history entry", url="for")
describe(Cookie, "cookie choice", site="for", accepted="accepted")
describe(Folder, "bookmark folder", name="")
describe(Bookmark, "bookmark", name="", url="of", folder="in the folder")
describe(
    Options, "Browser settings", by="", text_size=Shown("text size", SIZES), homepage="homepage", **switches(SWITCHES)
)
describe(
    Permit,
    "permit application",
    by="plate",
    district=_DISTRICT,
    fuel=Shown("fuel", c.FUELS),
    term=Shown("for", c.TERMS),
    files=_FILES,
)
describe(Report, "street report", problem=Shown("of", c.PROBLEMS), street="at", district=_DISTRICT, files=_FILES)
describe(
    Ticket, "registration", event=Shown("for", c.EVENTS), seats=Shown("for", c.SEATS), session=Shown("at", c.SESSIONS)
)
