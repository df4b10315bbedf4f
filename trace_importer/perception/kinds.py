"""Telling launcher, blank and loading screens from an app's pages."""

import re
from collections.abc import Sequence

import numpy as np

from phoneworld.elements import INTERACTIVE_ROLES
from phoneworld.trace_importer.boxes import centre, height, width
from phoneworld.trace_importer.perception.model import Kind, Layout
from phoneworld.trace_importer.perception.picture import Picture, extent, runs, window
from phoneworld.trace_importer.perception.views import ViewOnScreen

_LAUNCHER_PACKAGE = re.compile(r"launcher|trebuchet|(miui|sonyericsson|sonymobile)\.home$|springboard", re.IGNORECASE)
_LAUNCHER_ID = re.compile(r"launcher\w*:id/(workspace|hotseat|apps_view)|miui\.home:id/")
_WAITING = re.compile(
    r"^\W*(loading|please wait|加载中|正在加载|努力加载|请稍[候后等])|\w{3}ing\b.{0,30}(\.\.\.|…)$", re.I
)
STRONG = 40


def kind_of(picture: Picture, package: str, views: Sequence[ViewOnScreen], layout: Layout) -> Kind:
    """A splash screen is told from a loading one later, by what came before it."""
    if _LAUNCHER_PACKAGE.search(package) or any(_LAUNCHER_ID.search(view.node.resource_id) for view in views):
        return "launcher"
    if not package and not views and _looks_like_launcher(picture):
        return "launcher"
    left, top, right, bottom = picture.body
    if picture.ink[top + 2 : bottom - 2].sum() < 8 and np.ptp(picture.tone[top + 4 : bottom - 4]) < 12:
        return "blank"
    span = bottom - top
    part = window((left, top + span // 5, right, bottom - span // 8))
    middle = picture.tone[part]
    marks = extent(picture.detail[part] > STRONG)
    if marks is None:
        # A skeleton is drawn in faint shapes.
        is_loading = bool((np.ptp(middle, axis=1) > 4).mean() > 0.35 and np.ptp(middle) < 60)
    elif height(marks) > span / 4:
        # A logo may stand on a pale pattern.
        bold = extent(np.abs(middle.astype(np.int16) - middle[::8, ::8].mean()) > 80)
        is_loading = bold is not None and _is_emblem(bold, middle.shape)
    else:
        is_loading = _is_emblem(extent(picture.ink[part]) or marks, middle.shape)
    is_loading = is_loading and not says_something(layout, picture.full_size[1])
    is_sparse = marks is None or height(marks) < 0.25 * span
    waits = any(_WAITING.search(element.text) for element in layout.elements if element.role == "text")
    spins = any(
        view.class_name.endswith("ProgressBar") and width(view.bounds) < 2 * height(view.bounds) for view in views
    )
    has_form = any(element.editable for element in layout.elements if element.bounds[1] > picture.full_size[1] / 8)
    return "loading" if is_loading or (is_sparse and (waits or spins) and not has_form) else "page"


def is_bare(picture: Picture, layout: Layout) -> bool:
    """Whether it has no title bar and nothing to press, like a splash screen."""
    top = picture.body[1]
    controls = [element for element in layout.elements if element.role in INTERACTIVE_ROLES and element.text]
    return len(controls) <= 1 and (picture.detail[top + 2 : top + 28] > STRONG).sum() < 40


def _is_emblem(marks: tuple[int, int, int, int], shape: tuple[int, ...]) -> bool:
    """A lone logo or spinner in the middle. A line of text, such as "No results", is wider than it is high."""
    centred = abs(centre(marks)[0] - shape[1] / 2) < 0.05 * shape[1]
    return centred and max(width(marks), height(marks)) < 0.4 * min(shape) and width(marks) < 2.5 * height(marks)


def says_something(layout: Layout, screen_height: int) -> bool:
    """Whether words in the middle of the screen say more than that it is loading."""
    middle = [e for e in layout.elements if e.text_bounds and 0.25 * screen_height < e.bounds[1] < 0.8 * screen_height]
    return any(element.text and not _WAITING.search(element.text) for element in middle)


def _looks_like_launcher(picture: Picture) -> bool:
    """A wallpaper, with a dock of large square icons near the bottom."""
    _, top, right, bottom = picture.body
    tone = picture.tone[top:bottom:2, ::2]
    shades = np.bincount(tone.ravel() >> 3) / tone.size
    is_flat = shades.max() > (0.7 if shades.argmax() < 6 else 0.45) or shades[29:].sum() > 0.15
    if is_flat or picture.ink[top:bottom].mean() > 0.12:
        return False
    marks = picture.detail[bottom - (bottom - top) * 2 // 5 : bottom] > 24
    for start, end in runs(marks.sum(axis=1) >= 4, gap=5):
        icons = [run for run in runs(marks[start:end].any(axis=0), gap=6) if 14 <= run[1] - run[0] <= 36]
        middles = [(first + last) / 2 / right for first, last in icons]
        on_grid = any(all(abs(x * columns % 1 - 0.5) < 0.2 for x in middles) for columns in (4, 5))
        if 17 <= end - start <= 48 and len(icons) >= 3 and on_grid:
            return True
    return False
