"""Dialogs, sheets, drawers and menus: finding one from its window or its scrim, and wiping out the page around it."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from phoneworld.elements import Bounds
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.boxes import area, centre, clip, grown, height, moved, share_inside, width
from phoneworld.trace_importer.perception.colours import commonest, largest_channel
from phoneworld.trace_importer.perception.keyboard import is_input_method
from phoneworld.trace_importer.perception.ocr import Line
from phoneworld.trace_importer.perception.picture import Grey, Mask, Picture, extent, runs, window

BRIGHT = 190
"""Nothing under a scrim is brighter than this."""
MOSTLY_BRIGHT = 0.9
CORNER = 11
"""The most that a sheet's rounded corner takes, in pixels of the small picture."""
SHEET_STRIP = 0.015, 0.2
"""The least and the most of the screen that shows above a tall sheet."""
EDGE_STEP = 20
"""A panel is at least this much lighter than the scrim just beside it."""
CORNER_SHARE = 0.025
"""What a panel's rounded corner leaves of the scrim, as a share of the screen's short side."""
SOLID = 0.25
"""A row of a light panel is bright for at least this share of its width."""
LEAST_LIT = 0.1
"""The least share of a text line's box that is bright, if its letters are not dimmed."""


def find_panel(picture: Picture, nodes: Sequence[ViewNode], keyboard: Bounds | None) -> Bounds | None:
    framed, lit = _window_panel(nodes, picture.full_size, keyboard), _scrim_panel(picture, keyboard)
    if not (framed and lit):
        return framed or lit
    # A dialog's window has clear margins, but a dark part of the dialog can look like more of the scrim.
    texts = [node.bounds for node in nodes if node.text and share_inside(node.bounds, framed) > 0.9]
    return (
        clip(lit, framed) if area(clip(lit, framed)) and all(share_inside(box, lit) > 0.6 for box in texts) else framed
    )


def _window_panel(nodes: Sequence[ViewNode], size: tuple[int, int], keyboard: Bounds | None) -> Bounds | None:
    """The topmost window, if it is too small to be a page."""
    screen = (0, 0, size[0], keyboard[1] if keyboard else size[1])
    windows = [
        clip(node.bounds, screen)
        for node in nodes
        if node.parent < 0 and node.package != "com.android.systemui" and not is_input_method(node.package)
    ]
    windows = [box for box in windows if area(box) > 0.02 * area(screen)]
    # Many roots mean a flat list of views, which says nothing of windows.
    if not 0 < len(windows) <= 3:
        return None
    top = windows[-1]
    floats = width(top) < 0.85 * size[0] or (top[0] > 0 and top[1] > 0.02 * size[1]) or top[1] > 0.2 * size[1]
    return top if floats and (len(windows) == 1 or height(top) > 0.12 * size[1]) else None


def _scrim_panel(picture: Picture, keyboard: Bounds | None) -> Bounds | None:
    """A bright panel beside a stretch whose brightest colour is a flat grey: white seen through a scrim."""
    left, top, right, bottom = picture.body
    body = (left, top, right, min(bottom, picture.to_small(keyboard)[1]) if keyboard else bottom)
    light, tone = picture.light[window(body)], picture.tone[window(body)]
    bright = light > BRIGHT
    if not bright.size:
        return None
    if (box := _tall_sheet(bright)) or bright.mean() > MOSTLY_BRIGHT:
        return box and picture.to_full(moved(box, left, top))
    box = _beside_scrim(bright, light, tone, 0.08)
    if box is None and (turned := _beside_scrim(bright.T, light.T, tone.T, 0.1)):
        box = turned[1], turned[0], turned[3], turned[2]
    box = box or _lit_panel(bright, picture.ink[window(body)])
    if not box:
        return None
    # A panel that hangs from the top may start in the status bar.
    left, start, right, end = moved(box, left, top)
    return picture.to_full((left, 0 if start == top else start, right, end))


def _tall_sheet(bright: Mask) -> Bounds | None:
    """A sheet that leaves only a strip of the page. A dark title bar would have a bright arrow or title in it."""
    down, across = bright.shape
    top = int(np.argmax(bright.any(axis=1)))
    is_tall = SHEET_STRIP[0] * down < top < SHEET_STRIP[1] * down
    return (0, top, across, down) if is_tall and _is_rounded(bright, top) else None


def _is_rounded(bright: Mask, top: int) -> bool:
    """Whether a sheet that fills the width, with rounded corners, starts at this row."""
    if top + CORNER >= len(bright) or bright[top + 1, [0, -1]].any():
        return False
    return bool(bright[top + CORNER, [0, -1]].all() and bright[top + 3].mean() > 0.8)


def _lit_panel(bright: Mask, ink: Mask) -> Bounds | None:
    """A dialog or sheet over dimmed artwork, which has no white to turn grey: all that is bright lies in the panel."""
    down, across = bright.shape
    box = extent(bright & (bright.mean(axis=0) > 0.05) & (bright.mean(axis=1) > 0.02)[:, None])
    if not box or area(box) < 0.08 * bright.size or height(box) < 24 or bright[window(box)].mean() < 0.55:
        return None
    if ink.sum() - ink[window(grown(box, 2, 2))].sum() < 20 or bright.sum() > 1.005 * bright[window(box)].sum():
        return None
    left, top, right, _ = box
    if left > 0.03 * across and abs(left + right - across) <= 4:
        return box
    # A sheet fills the width, so only its rounded corners tell it from a page under a dark photo.
    return (0, top, across, down) if top > 0.02 * down and _is_rounded(bright, top) else None


def _beside_scrim(bright: Mask, light: Grey, tone: Grey, least: float) -> Bounds | None:
    length = len(bright)
    share = bright.mean(axis=1)
    dim = [(start, end) for start, end in runs(share < 0.01) if end - start > least * length]
    scrims = [(start, end) for start, end in dim if _is_scrim(light[start:end], tone[start:end])]
    if not scrims:
        return None
    for start, end in scrims:
        share[start:end] = -1
    # What is left may also hold a bar that the scrim spares. The panel is the largest piece.
    start, end = max(runs(share >= 0), key=lambda run: share[run[0] : run[1]].sum(), default=(0, 0))
    solid = np.flatnonzero(share[start:end] > 0.25)
    if solid.size < 0.06 * length:
        return None
    lit = runs(share[start:end] > 0.01, gap=length // 8)
    first, last = max(lit, key=lambda run: run[1] - run[0])
    columns = np.flatnonzero(bright[start:end][solid].mean(axis=0) > 0.2)
    if not columns.size:
        return None
    # A page that fades to grey has no edge.
    usual = np.median(light[:, columns], axis=1)
    if all(np.ptp(usual[max(at - 4, 0) : at + 5]) < EDGE_STEP for at in start + solid[[0, -1]]):
        return None
    return int(columns[0]), start + first, int(columns[-1]) + 1, start + last


def _is_scrim(light: Grey, tone: Grey) -> bool:
    light, tone = light[::2, ::2], tone[::2, ::2]
    ceiling = int(np.partition(light.ravel(), rank := int(light.size * 0.9))[rank])
    return ceiling >= 45 and bool(((light <= ceiling) & (tone >= ceiling * 0.85)).mean() > 0.2)


def dimmed_panel(after: Grey, before: Grey) -> Bounds | None:
    """The part of `after` that is not `before` made darker. This also finds the dark panels of a dark theme."""
    old, new = before.astype(np.float32), after.astype(np.float32)
    edges = np.zeros(old.shape, bool)
    edges[:, 1:] = np.abs(np.diff(old, axis=1)) > 25
    darker = edges & (old > 60) & (new < 0.85 * old)
    if darker.sum() < max(0.25 * (edges & (old > 60)).sum(), 40):
        return None
    factor = float(np.median(new[darker] / old[darker]))
    dimmed = np.abs(new - factor * old) < 4
    if factor < 0.15 or (dimmed & darker).sum() < 0.6 * darker.sum() or dimmed.mean() < 0.15:
        return None
    fresh = ~dimmed & (np.abs(new - old) > 4) | (~dimmed & (old > BRIGHT))
    rows = max(runs(fresh.mean(axis=1) > 0.3, gap=3), key=lambda run: run[1] - run[0], default=(0, 0))
    if rows[1] - rows[0] < 0.06 * len(old):
        return None
    columns = np.flatnonzero(fresh[rows[0] : rows[1]].mean(axis=0) > 0.3)
    return (int(columns[0]), rows[0], int(columns[-1]) + 1, rows[1]) if columns.size else None


def without_scrim(image: Image.Image, panel: Bounds, lines: list[Line] | None) -> tuple[Image.Image, list[Line] | None]:
    """The screenshot with only the panel on it, and the lines that are not dimmed."""
    panel = clip(panel, (0, 0, *image.size))
    if not area(panel):
        return image, lines
    pixels = np.array(image.crop(panel))
    paper, corner = commonest(pixels[::4, ::4]), max(round(CORNER_SHARE * min(image.size)), 1)
    bright = largest_channel(pixels) > BRIGHT
    solid = np.flatnonzero(bright.mean(axis=1) > SOLID)
    for rows in (slice(corner), slice(-corner, None)):
        pixels[rows, :corner] = pixels[rows, -corner:] = paper
    if max(paper) > BRIGHT and solid.size and (foot := int(solid[-1]) + 1) < len(bright) - 2 * corner:
        # A close button floats under the dialog, so the panel takes in a strip of the scrim.
        pixels[foot:] = np.where(bright[foot:, :, None], 0, paper)
        lit = largest_channel(np.asarray(image)) > BRIGHT
        lines = lines and [
            line
            for line in lines
            if centre(line.bounds)[1] < panel[1] + foot or lit[window(line.bounds)].mean() > LEAST_LIT
        ]
    alone = Image.new("RGB", image.size, paper)
    alone.paste(Image.fromarray(pixels), panel[:2])
    return alone, lines
