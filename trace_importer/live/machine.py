"""An imported app, with the indexes that playing it needs."""

from collections import defaultdict
from collections.abc import Mapping

from phoneworld.phone import App, Screen, View
from phoneworld.phone.desk import Entry
from phoneworld.trace_importer import spec as model
from phoneworld.trace_importer.live.tables import read_values

LOOK, ROWS = "look", "rows"
"""An open page's own values: the recorded screen that it shows, and the ids of the rows that are chosen."""
RECORDING = "(recording)"
"""The value that names the recording that a task began in, whose links win where recordings disagree."""
MOST_BORROWED = 12
"""Links of other screens that are weighed for one gesture."""

LinkKey = tuple[str, str, str]


class ImportedApp(App[None]):
    def __init__(self, spec: model.AppSpec, images: Mapping[str, str], version: str) -> None:
        super().__init__(spec.id, spec.name, package=spec.package, color=spec.color, system_bars=False, version=version)
        self.spec, self.images = spec, images
        self.looks = {screen.id: screen for page in spec.pages for screen in page.screens}
        self.page_of = {screen.id: page for page in spec.pages for screen in page.screens}
        self.screen_for: dict[str, Screen[...]] = {}
        self.shown_values = {page.id: {name for s in page.screens for name in s.values} for page in spec.pages}
        self._own: dict[LinkKey, list[model.Link]] = defaultdict(list)
        self._shared: dict[LinkKey, list[model.Link]] = defaultdict(list)
        self.lasting: dict[str, list[model.Link]] = defaultdict(list)
        """By screen: the links that change it in place for good."""
        self.steady: set[str] = set()
        """The screens that someone acted on, so that they do not pass by themselves."""
        for page in spec.pages:
            for link in page.links:
                self._index(page, link)

    def _index(self, page: model.Page, link: model.Link) -> None:
        if link.screen:
            self._own[link.screen, link.gesture, link.on].append(link)
            if link.count and link.gesture != "wait" and not self.looks[link.screen].loading:
                self.steady.add(link.screen)
            if link.to and self.page_of[link.to] is page and link.set.keys() & self.spec.settings.keys():
                self.lasting[link.screen].append(link)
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

    def look(self, entry: Entry) -> model.Screen:
        return self.looks[entry.values.get(LOOK, self.spec.start)]

    def page(self, entry: Entry) -> model.Page:
        return self.page_of[self.look(entry).id]

    def values(self, view: View) -> dict[str, str]:
        return read_values(self.spec, view.state)


def app_of(view: View) -> ImportedApp:
    app = view.entry.screen.app
    assert isinstance(app, ImportedApp)
    return app
