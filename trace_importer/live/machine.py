"""An imported app, with the indexes that playing it needs."""

from collections import defaultdict
from collections.abc import Mapping

from phoneworld.phone import App, Screen, View
from phoneworld.phone.desk import Entry
from phoneworld.trace_importer import spec as model
from phoneworld.trace_importer.live.tables import AppTables, Store, agrees
from phoneworld.trace_importer.visible_names import VisibleNames

LOOK, ROWS, UNDO = "look", "rows", "undo"
"""An open page's own values: the screen that it shows, the ids of the chosen rows, and its drafts as they were."""
OFFSET = "offset"
"""An open page's own value: how far its listing stays scrolled, if that is not as far as its screen shows it."""
RECORDING = "(recording)"
"""The value that names the recording that a task began in, whose links win where recordings disagree."""
SEARCHED = "(searched)"
"""The value that holds the words last searched for. `SEARCHED + " " + query` holds those of one search box."""
MOST_BORROWED = 12
"""Links of other screens that are weighed for one gesture."""

LinkKey = tuple[str, str, str]


class ImportedApp(App[None]):
    stand_in: Screen[...]

    def __init__(self, spec: model.AppSpec, images: Mapping[str, str], version: str, tables: AppTables) -> None:
        super().__init__(
            spec.id,
            spec.name,
            package=spec.package,
            color=spec.color,
            system_bars=False,
            version=version,
            aliases=spec.aliases,
        )
        self.spec, self.images, self.store = spec, images, Store(spec, tables)
        self.min_height = 0  # its pictures stretch to any shape
        self.notes["unexplained"] = lambda view: view.desk.unexplained
        self.looks = {screen.id: screen for page in spec.pages for screen in page.screens}
        self.page_of = {screen.id: page for page in spec.pages for screen in page.screens}
        self.screen_for: dict[str, Screen[...]] = {}
        self.shown_values = {page.id: {name for s in page.screens for name in s.values} for page in spec.pages}
        self.names = VisibleNames(spec)
        self.cards = {card.id: (card, table) for table in spec.cards.values() for card in table.rows}
        self.lasting = {*spec.settings, *(table.added for table in spec.tables.values() if table.added)}
        """The values that record a change for good."""
        self._own: dict[LinkKey, list[model.Link]] = defaultdict(list)
        self._shared: dict[LinkKey, list[model.Link]] = defaultdict(list)
        self.changing: dict[str, list[model.Link]] = defaultdict(list)
        """By screen: the links that change it in place for good."""
        self.steady: set[str] = set()
        """The screens that someone acted on, so that they do not pass by themselves."""
        modes = {link.to for page in spec.pages for link in page.links if link.mode}
        self._variants = {p.id: [s for s in p.screens if s.needs and s.id not in modes] for p in spec.pages}
        for page in spec.pages:
            for link in page.links:
                self._index(page, link)

    def _index(self, page: model.Page, link: model.Link) -> None:
        if link.screen:
            self._own[link.screen, link.gesture, link.on].append(link)
            if link.count and link.gesture != "wait" and not self.looks[link.screen].loading:
                self.steady.add(link.screen)
            if link.to and self.page_of[link.to] is page and link.set.keys() & self.spec.settings.keys():
                self.changing[link.screen].append(link)
        if link.on or link.gesture == "enter" or not link.screen:
            shared = self._shared[page.id, link.gesture, link.on]
            if sum(other.when == link.when for other in shared) < MOST_BORROWED:
                shared.append(link)

    def links(self, look: str, gesture: str, on: str = "") -> list[model.Link]:
        """Those recorded on this screen, and then those of the rest of its page."""
        shared = self._shared.get((self.page_of[look].id, gesture, on), ())
        return [*self._own.get((look, gesture, on), ()), *(link for link in shared if link.screen != look)]

    def offers(self, look: str, gesture: str, on: str) -> bool:
        return (self.page_of[look].id, gesture, on) in self._shared

    def fitting(self, look: str, values: Mapping[str, str]) -> str | None:
        """`look` or another screen of its page that is true to the values, or None if every one contradicts them."""
        wanted = self.looks[look]
        holds = agrees(values, wanted.needs)

        def replaces(other: model.ScreenSpec) -> bool:
            more = other.needs.keys() - wanted.needs.keys()
            is_later = bool(more) and more <= self.lasting
            return wanted.needs.keys() <= other.needs.keys() and (is_later or not holds) and agrees(values, other.needs)

        others = [other for other in self._variants[self.page_of[look].id] if replaces(other)]
        best = min(others, key=lambda s: (s.loading, -len(s.needs), abs(s.offset - wanted.offset)), default=None)
        return best.id if best else look if holds else None

    def look(self, entry: Entry) -> model.ScreenSpec:
        """For a stand-in page, the screen that it was opened from."""
        return self.looks[entry.values.get(LOOK, self.spec.start)]

    def page(self, entry: Entry) -> model.Page:
        return self.page_of[self.look(entry).id]

    def values(self, view: View) -> dict[str, str]:
        return self.store.read(view.state)


def app_of(view: View) -> ImportedApp:
    app = view.entry.screen.app
    assert isinstance(app, ImportedApp)
    return app
