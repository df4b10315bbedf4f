"""Looking at each frame once, and keeping one screen for all the frames that look the same."""

import hashlib
from collections.abc import Hashable
from dataclasses import dataclass, replace

import numpy as np

from phoneworld.elements import Bounds
from phoneworld.errors import InputError
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.boxes import clip, grown
from phoneworld.trace_importer.perception.fingerprint import Fingerprint, fingerprint
from phoneworld.trace_importer.perception.keyboard import find_keyboard
from phoneworld.trace_importer.perception.keys import assign_keys
from phoneworld.trace_importer.perception.kinds import is_bare, kind_of
from phoneworld.trace_importer.perception.layers import find_panel
from phoneworld.trace_importer.perception.likeness import difference
from phoneworld.trace_importer.perception.model import TAB_BAR, Layout, Screen
from phoneworld.trace_importer.perception.neighbours import Neighbours, tokens
from phoneworld.trace_importer.perception.ocr import Line
from phoneworld.trace_importer.perception.picture import decode_picture, extent
from phoneworld.trace_importer.perception.thumbnails import CELL
from phoneworld.trace_importer.perception.view_checks import needs_reading
from phoneworld.trace_importer.perception.view_layout import view_layout
from phoneworld.trace_importer.perception.views import views_within
from phoneworld.trace_importer.recording import Frame, Recording, Skipped

NOISE = 5
"""Compression moves a thumbnail's pixel by no more than this; a changed digit moves one by more."""


@dataclass(frozen=True, slots=True, eq=False)
class ScreenEvidence:
    """A screen with the evidence about it, which is dropped once the pages are known."""

    screen: Screen
    mark: Fingerprint
    tab: int
    """Which tab of the bottom bar the hierarchy says is selected, from 1, or 0."""
    bare: bool
    content: str
    """A digest of what the hierarchy says, and of the activity."""
    body: Bounds
    """The screenshot without the navigation bar."""
    needs_reading: bool
    """Its hierarchy may not tell all that it shows."""
    lines: list[Line] | None
    """The texts that the data set's own OCR found."""


class DistinctScreens:
    def __init__(self) -> None:
        self.skipped: list[Skipped] = []
        self._all: list[ScreenEvidence] = []
        self._by_digest: dict[tuple[object, ...], ScreenEvidence] = {}
        self._neighbours = Neighbours(family=lambda item: item)

    def of(self, frame: Frame, recording: Recording) -> ScreenEvidence:
        """Raises `InputError` if the image is corrupt."""
        data = frame.read_image()
        nodes = self._nodes(frame)
        digest = hashlib.sha1(data, usedforsecurity=False).hexdigest()
        key = (digest, hash(tuple(nodes)), frame.activity)
        if key not in self._by_digest:
            self._by_digest[key] = self._twin_of(_look(frame, data, digest, nodes, recording))
        return self._by_digest[key]

    def _nodes(self, frame: Frame) -> list[ViewNode]:
        try:
            return frame.read_nodes() if frame.read_nodes else []
        except InputError as error:
            self.skipped.append(Skipped(error.file or frame.name, f"{error.reason}; the screenshot is used without it"))
            return []

    def _twin_of(self, look: ScreenEvidence) -> ScreenEvidence:
        mark = look.mark
        pixels = hashlib.sha1(mark.cells[:, mark.body[1] :].tobytes(), usedforsecurity=False).digest()
        key = (pixels, look.content)
        if key not in self._by_digest:
            found: list[Hashable] = [(look.content, token) for token in tokens(mark)[::3]]
            near = (self._all[item] for item in self._neighbours.nearest(found, 3))
            twin = next((other for other in near if _are_twins(look, other)), look)
            if twin is look:
                self._neighbours.add(len(self._all), found)
                self._all.append(look)
            self._by_digest[key] = twin
        return self._by_digest[key]


def _are_twins(a: ScreenEvidence, b: ScreenEvidence) -> bool:
    differs = difference(a.mark, b.mark)[a.mark.body[1] : -1] > NOISE
    if not differs.any():
        return True
    if a.screen.layout.source != "hierarchy" or differs.sum() > 6:
        return False
    # The hierarchies say the same, so a thin upright stroke is the caret.
    rows = slice(a.mark.body[1] * CELL[1], -CELL[1])
    stroke = extent(np.abs(a.screen.thumbnail[rows].astype(np.int16) - b.screen.thumbnail[rows]) > NOISE)
    return stroke is not None and stroke[2] - stroke[0] <= 2 and any(e.editable for e in a.screen.elements)


def open_area(size: tuple[int, int], keyboard: Bounds | None, panel: Bounds | None) -> Bounds:
    """The part of a screenshot that can be touched."""
    above_keyboard = (0, 0, size[0], keyboard[1] if keyboard else size[1])
    return clip(above_keyboard, panel) if panel else above_keyboard


def _selected_tab(screen: Screen) -> int:
    bar = [element for element in screen.elements if element.bounds[1] > TAB_BAR * screen.size[1] and element.group]
    return next((element.row + 1 for element in bar if element.selected and not screen.panel), 0)


def _look(frame: Frame, data: bytes, digest: str, nodes: list[ViewNode], recording: Recording) -> ScreenEvidence:
    node_detail = recording.node_detail
    picture = decode_picture(data, frame.name)
    lines = None
    if node_detail == "detected":
        lines, nodes = [Line(node.text.strip(), node.bounds) for node in nodes if node.text.strip()] or None, []
    size = picture.full_size
    keyboard = find_keyboard(picture, nodes)
    panel = find_panel(picture, nodes, keyboard)
    slack = min(size) // 50
    views = views_within(nodes, open_area(size, keyboard, None), panel and grown(panel, slack, slack))
    layout = view_layout(views, picture, node_detail == "full") if views else Layout("pixels")
    # Games, Flutter and some web views give a hierarchy with nothing in it.
    if not any(element.text for element in layout.elements) and len(layout.elements) < 3:
        layout = Layout("pixels")
    # Another app's pop-up can lie over the app that the recorder names.
    package = next((view.node.package for view in reversed(views) if view.node.package and not view.parent), "")
    package = (
        package
        if package not in ("", "android")
        else frame.package or next((v.node.package for v in views if v.node.package), "")
    )
    kind = kind_of(picture, package, views, layout)
    if kind in ("launcher", "blank"):
        panel = None
    elif panel:
        kind = "layer"

    said = [(e.role, e.text, e.checked, e.selected, e.focused, e.enabled) for e in layout.elements]
    told = ascii((size, frame.activity, said if layout.source == "hierarchy" else None))
    content = hashlib.sha1(told.encode(), usedforsecurity=False).hexdigest()
    name = hashlib.sha1((digest + content).encode(), usedforsecurity=False).hexdigest()[:12]
    frame = frame if frame.size == size else replace(frame, size=size)
    mark = fingerprint(picture, keyboard, views, layout)
    screen = Screen(name, frame, assign_keys(layout), mark.cells, kind, panel=panel, keyboard=keyboard, package=package)
    bare = kind == "loading" and is_bare(picture, layout)
    # OCR would read a recorder's own marks.
    is_partial = layout.source == "hierarchy" and kind in ("page", "layer", "loading") and not recording.marked
    is_partial = is_partial and needs_reading(layout, views, picture, open_area(size, keyboard, panel))
    body = (0, 0, size[0], picture.to_full(picture.body)[3])
    return ScreenEvidence(screen, mark, _selected_tab(screen), bare, content, body, is_partial, lines)
