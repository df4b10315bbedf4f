"""What the order of frames, and the actions between them, say about screens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from phoneworld.actions import Action
from phoneworld.trace_importer.boxes import centre, holds, hull, rescaled
from phoneworld.trace_importer.perception.layers import dimmed_panel
from phoneworld.trace_importer.perception.model import Screen
from phoneworld.trace_importer.perception.screens import ScreenEvidence
from phoneworld.trace_importer.perception.thumbnails import THUMBNAIL

EDGE = 30
"""A swipe from this near the screen's edge, of 1000, is the system's."""


@dataclass(frozen=True, slots=True)
class Visit:
    look: ScreenEvidence
    action: Action | None


def steps(episodes: Sequence[Sequence[Visit]]) -> Iterator[tuple[ScreenEvidence, Action, ScreenEvidence]]:
    for episode in episodes:
        for before, after in pairwise(episode):
            if before.action and before.look is not after.look:
                yield before.look, before.action, after.look


def round_trips(episodes: Sequence[Sequence[Visit]]) -> Iterator[tuple[ScreenEvidence, ScreenEvidence]]:
    """The page screens on either side of a stay in layers, or of a tap and a press of back."""
    for episode in episodes:
        pages = [place for place, visit in enumerate(episode) if visit.look.screen.kind == "page"]
        for start, end in pairwise(pages):
            between = episode[start + 1 : end]
            if between and all(visit.action and visit.look.screen.kind == "layer" for visit in between):
                yield episode[start].look, episode[end].look
        for first, second, third in zip(episode, episode[1:], episode[2:], strict=False):
            goes_back = first.action and first.action.type == "tap" and second.action and second.action.key == "back"
            if goes_back and first.look.screen.kind == third.look.screen.kind == "page":
                yield first.look, third.look


def is_scroll(action: Action) -> bool:
    if action.type not in ("swipe", "drag"):
        return False
    (x, y), (x2, y2) = action.point, action.end
    return abs(y2 - y) > max(abs(x2 - x), 20) and EDGE < y < 1000 - EDGE


def settle_kinds(episodes: Sequence[Sequence[Visit]]) -> None:
    """Finds the launchers, splash screens and layers that only their neighbours give away."""
    for before, action, after in steps(episodes):
        old, new = before.screen, after.screen
        if action.key == "home" and not new.package:
            new.kind, new.panel = "launcher", None
        elif old.kind == new.kind == "page" and old.size == new.size and action.type in ("tap", "long_press"):
            _try_as_layer(after, before)
    for episode in episodes:
        if (
            episode
            and episode[0].action
            and episode[0].action.type == "open_app"
            and not episode[0].look.screen.package
        ):
            episode[0].look.screen.kind, episode[0].look.screen.panel = "launcher", None
        under: Screen | None = None
        starting = True
        for visit in episode:
            screen = visit.look.screen
            if starting and visit.look.bare and screen.kind == "loading":
                screen.kind = "splash"
            if screen.kind == "layer":
                screen.under = screen.under or (under if under and _in_one_activity(screen, under) else None)
            else:
                under = screen if screen.kind in ("page", "loading") else None
            opens_app = visit.action is not None and visit.action.type == "open_app"
            starting = opens_app or screen.kind == "launcher" or (starting and screen.kind in ("splash", "blank"))
        for visit, following in reversed(list(pairwise(episode))):
            layer, screen = visit.look.screen, following.look.screen
            if layer.kind == "layer" and not layer.under and screen.kind == "page" and _shows_through(screen, layer):
                layer.under = screen


def _in_one_activity(a: Screen, b: Screen) -> bool:
    return a.frame.activity == b.frame.activity or not (a.frame.activity and b.frame.activity)


def _shows_through(page: Screen, layer: Screen) -> bool:
    """Whether the page that follows a layer is the one under it."""
    same_activity = page.frame.activity == layer.frame.activity != ""
    return same_activity or dimmed_panel(layer.thumbnail, page.thumbnail) is not None


def _try_as_layer(look: ScreenEvidence, under: ScreenEvidence) -> None:
    if box := dimmed_panel(look.screen.thumbnail, under.screen.thumbnail):
        screen = look.screen
        screen.kind, screen.panel = "layer", (panel := rescaled(box, THUMBNAIL, screen.size))
        layout = screen.layout
        layout.elements = [element for element in layout.elements if holds(panel, centre(element.bounds))]
        layout.groups = [group for group in layout.groups if holds(panel, centre(hull(group.rows)))]
        layout.scrollers = [box for box in layout.scrollers if holds(panel, centre(box))]
