"""The views of a hierarchy that are on screen, as a tree."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from phoneworld.elements import Bounds
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.boxes import area, clip, iou, share_inside
from phoneworld.trace_importer.perception.keyboard import is_input_method

MAX_VIEWS = 2000
_LISTS = ("RecyclerView", "ListView", "GridView")
_SCROLLERS = (*_LISTS, "ScrollView", "ViewPager", "WebView")
_GENERATED = re.compile(r"\d{3}|[0-9a-f]{8}-|obfuscated|^\d|^[^_-]{28}|\s")


@dataclass(slots=True, eq=False)
class ViewOnScreen:
    """A node of a view hierarchy, cut to the part that is on screen."""

    node: ViewNode
    bounds: Bounds
    """The part on screen."""
    parent: "ViewOnScreen | None"
    children: list["ViewOnScreen"] = field(default_factory=list)
    viewport: Bounds = (0, 0, 0, 0)
    """Where its children can be seen."""
    scrolls: bool = False

    @property
    def view_id(self) -> str:
        return self.node.resource_id.rpartition("/")[2]

    @property
    def name(self) -> str:
        """Its id, if a programmer chose it: ids made from data differ between visits."""
        return _chosen_name(self.node.resource_id)

    @property
    def class_name(self) -> str:
        return self.node.class_name.rpartition(".")[2]

    @property
    def is_list(self) -> bool:
        return self.node.class_name.endswith(_LISTS)

    def ancestors(self) -> Iterator["ViewOnScreen"]:
        view = self.parent
        while view:
            yield view
            view = view.parent


@lru_cache(maxsize=4096)
def _chosen_name(resource_id: str) -> str:
    name = resource_id.rpartition("/")[2]
    return "" if _GENERATED.search(name) else re.sub(r"\d+", "", name)


@lru_cache(maxsize=256)
def _is_system(package: str) -> bool:
    return package == "com.android.systemui" or is_input_method(package)


def views_within(nodes: Sequence[ViewNode], screen: Bounds, panel: Bounds | None) -> list[ViewOnScreen]:
    """In drawing order. Only scrolling views clip their children, because web content overflows its parents."""
    only_system = all(_is_system(node.package) for node in nodes)
    views: list[ViewOnScreen] = []
    nearest: list[ViewOnScreen | None] = []
    for place, node in enumerate(nodes):
        parent = nearest[node.parent] if 0 <= node.parent < place else None
        viewport = parent.viewport if parent else screen
        bounds = clip(node.bounds, viewport)
        hidden = not area(bounds) or (_is_system(node.package) and not only_system)
        if hidden or len(views) >= MAX_VIEWS or (panel and share_inside(bounds, panel) < 0.6):
            nearest.append(parent)
            continue
        scrolls = node.scrollable or node.class_name.endswith(_SCROLLERS)
        view = ViewOnScreen(node, bounds, parent, viewport=bounds if scrolls else viewport, scrolls=scrolls)
        if parent:
            parent.children.append(view)
        nearest.append(view)
        views.append(view)
    return _without_those_under(views, panel) if panel else views


def _without_those_under(views: list[ViewOnScreen], panel: Bounds) -> list[ViewOnScreen]:
    """Drops what a drawer or sheet in the page's own window is drawn over."""
    fits = [place for place, view in enumerate(views) if iou(view.bounds, panel) > 0.75]
    if not fits:
        return views
    sheet = views[fits[-1]]
    sheet = [sheet, *(view for view in sheet.ancestors() if iou(view.bounds, panel) > 0.75)][-1]
    start, around = views.index(sheet), set(sheet.ancestors())
    kept = [view for view in views[:start] if view in around or share_inside(view.bounds, sheet.bounds) < 0.5]
    return kept + views[start:]
