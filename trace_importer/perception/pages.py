"""Grouping screens into pages."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator, Sequence

from phoneworld.actions import Action
from phoneworld.trace_importer.boxes import iou, rescaled
from phoneworld.trace_importer.perception import rules
from phoneworld.trace_importer.perception.likeness import Likeness
from phoneworld.trace_importer.perception.model import Screen
from phoneworld.trace_importer.perception.neighbours import Neighbours, tokens
from phoneworld.trace_importer.perception.screens import ScreenEvidence
from phoneworld.trace_importer.perception.sequence import Visit, is_scroll, round_trips, steps
from phoneworld.trace_importer.perception.targets import is_on_row
from phoneworld.trace_importer.perception.thumbnails import GRID

CANDIDATES = 6
SPOT = 80


def group_pages(episodes: Sequence[Sequence[Visit]]) -> list[list[Screen]]:
    """The screens of each page, all in order of first appearance."""
    looks = list(dict.fromkeys(visit.look for episode in episodes for visit in episode))
    pages = _Pages(looks)
    for before, after in _links(episodes):
        pages.join(before.screen, after.screen)
    pages.match([look for look in looks if look.screen.kind in ("page", "loading", "splash")])
    pages.match_details(steps(episodes))
    # A layer belongs to its page, so pages come first.
    pages.match([look for look in looks if look.screen.kind == "layer"])
    for kind in ("launcher", "blank"):
        screens = [look.screen for look in looks if look.screen.kind == kind]
        for screen in screens:
            pages.join(screens[0], screen)
    grouped = defaultdict(list)
    for place, look in enumerate(looks):
        grouped[pages.root(place)].append(look.screen)
    return list(grouped.values())


def _may_share_page(a: ScreenEvidence, b: ScreenEvidence) -> bool:
    pairs = ((a.screen.package, b.screen.package), (a.screen.frame.activity, b.screen.frame.activity), (a.tab, b.tab))
    return all(first == second or not (first and second) for first, second in pairs)


def _links(episodes: Sequence[Sequence[Visit]]) -> Iterator[tuple[ScreenEvidence, ScreenEvidence]]:
    """Pairs of screens that the actions between them put on one page."""
    for before, action, after in steps(episodes):
        kinds = {before.screen.kind, after.screen.kind}
        if not _may_share_page(before, after) or not (kinds == {"layer"} or kinds <= {"page", "loading"}):
            continue
        types = action.type == "type" and not action.submit and not (action.text or "").endswith("\n")
        if types or is_scroll(action):
            if rules.stays_on_page(Likeness(before.mark, after.mark), types):
                yield before, after
        elif action.type == "tap" and kinds == {"page"} and rules.changed_in_place(Likeness(before.mark, after.mark)):
            yield before, after
    for left, returned in round_trips(episodes):
        if _may_share_page(left, returned) and rules.came_back(Likeness(left.mark, returned.mark)):
            yield left, returned


class _Pages:
    def __init__(self, looks: list[ScreenEvidence]) -> None:
        self._looks = looks
        self._place = {look.screen: place for place, look in enumerate(looks)}
        self._parent = list(range(len(looks)))
        self._package = [look.screen.package for look in looks]
        self._own_activities = _own_activities(looks)

    def root(self, place: int) -> int:
        while (parent := self._parent[place]) != place:
            self._parent[place] = self._parent[parent]
            place = parent
        return place

    def join(self, a: Screen, b: Screen) -> None:
        first, second = sorted((self._page(a), self._page(b)))
        # A screen that names no app must not bridge the pages of two.
        packages = {self._package[first], self._package[second]} - {""}
        if len(packages) < 2 or a.kind == b.kind == "launcher":
            self._parent[second], self._package[first] = first, min(packages, default="")

    def match(self, looks: list[ScreenEvidence]) -> None:
        neighbours = Neighbours(family=self.root)
        for look in looks:
            screen = look.screen
            found = [*tokens(look.mark), *([screen.frame.activity] * 4 if screen.frame.activity else [])]
            if screen.under:
                found += [("under", self._page(screen.under))] * 4
            near = [self._looks[place] for place in neighbours.nearest(found, CANDIDATES)]
            scores = {other.screen: score for other in near if (score := self._score(look, other))}
            best = max(scores, key=scores.__getitem__, default=None)
            for other, score in scores.items():
                if other is best or (score >= rules.SURE and screen.kind == other.kind != "loading"):
                    self.join(screen, other)
            neighbours.add(self._place[screen], found)

    def match_details(self, steps: Iterable[tuple[ScreenEvidence, Action, ScreenEvidence]]) -> None:
        """Compares what taps on one spot of a page, or on the rows of one of its lists, have opened."""
        opened: dict[tuple[int, object], deque[ScreenEvidence]] = defaultdict(lambda: deque(maxlen=CANDIDATES))
        for before, action, after in steps:
            source = self._page(before.screen)
            if action.type != "tap" or after.screen.kind != "page" or source == self._page(after.screen):
                continue
            # What kept the bar at the bottom is another tab or section, not a page of details.
            if (Likeness(before.mark, after.mark).footer or 0) >= rules.ALIKE:
                continue
            is_row = is_on_row(before.screen, action.point)
            others = opened[source, is_row or (action.point[0] // SPOT, action.point[1] // SPOT)]
            for other in others:
                is_apart = self._page(other.screen) != self._page(after.screen) and _may_share_page(other, after)
                if is_apart and rules.same_kind_of_detail(Likeness(other.mark, after.mark)):
                    self.join(other.screen, after.screen)
            if all(self._page(other.screen) != self._page(after.screen) for other in others):
                others.append(after)

    def _page(self, screen: Screen) -> int:
        return self.root(self._place[screen])

    def _score(self, a: ScreenEvidence, b: ScreenEvidence) -> float:
        """0 for different pages."""
        if not _may_share_page(a, b):
            return 0
        first, second = a.screen, b.screen
        if first.panel and second.panel:
            if first.under and second.under and self._page(first.under) != self._page(second.under):
                return 0
            panels = rescaled(first.panel, first.size, (1000, 1000)), rescaled(second.panel, second.size, (1000, 1000))
            like = Likeness(a.mark, b.mark, rescaled(first.panel, first.size, GRID))
            same = rules.same_layer(like, iou(*panels))
        else:
            like = Likeness(a.mark, b.mark)
            loading = "loading" in (first.kind, second.kind)
            same = rules.same_page(like, first.frame.activity in self._own_activities, loading)
        return rules.confidence(like) if same else 0


def _own_activities(looks: list[ScreenEvidence]) -> set[str]:
    """The activities that stand for a page. One that holds most of an app's screens is a shell around many."""
    counts = Counter(look.screen.frame.activity for look in looks if look.screen.kind != "launcher")
    del counts[""]
    return {activity for activity, count in counts.items() if count <= counts.total() / 2}
