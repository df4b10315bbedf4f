"""Elements and groups from the pixels, with the lines of text that OCR read if there are any."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from phoneworld.elements import Bounds
from phoneworld.trace_importer.perception.blocks import Outlines, cut_blocks
from phoneworld.trace_importer.perception.boxes import centre, clip, grown, height, holds, hull, width
from phoneworld.trace_importer.perception.model import Group, Layout, SeenElement
from phoneworld.trace_importer.perception.ocr import Line
from phoneworld.trace_importer.perception.picture import SHORT_SIDE, Picture, window

# Lengths are in a picture's pixels.
TEXT_HEIGHT = 13
ICON_SIZE = 34
MAX_BLOCKS = 400


def pixel_layout(picture: Picture, within: Bounds, lines: Sequence[Line] | None = None) -> Layout:
    """`within` is the part of the screenshot to look at."""
    region = clip(picture.to_small(within), picture.body)
    ink = picture.ink.copy()
    elements = []
    for text, bounds in lines or ():
        if holds(region, centre(box := picture.to_small(bounds))):
            elements.append(SeenElement("text", text, box, text_bounds=bounds))
            ink[window(grown(box, 1, 1))] = False
    for box in cut_blocks(ink, region)[:MAX_BLOCKS] if width(region) > 0 else ():
        if lines is None and height(box) <= TEXT_HEIGHT and width(box) > 1.4 * height(box):
            elements.append(SeenElement("text", "", box, text_bounds=picture.to_full(grown(box, 1, 1))))
        elif min(width(box), height(box)) >= 5 and width(box) + height(box) >= 12:
            elements.append(SeenElement("image", "", box))
    elements.sort(key=lambda element: (element.bounds[1], element.bounds[0]))

    elements = _with_captions(_with_outlines(elements, Outlines(picture.tone)))
    groups = _bars(elements) + _lists(elements, region)
    for element in elements:
        element.bounds = picture.to_full(clip(element.bounds, region))
    groups = [Group(group.key, tuple(picture.to_full(clip(row, region)) for row in group.rows)) for group in groups]
    return Layout("pixels" if lines is None else "ocr", elements, groups)


def _with_outlines(elements: list[SeenElement], outlines: Outlines) -> list[SeenElement]:
    """A label in a shape of its own is a button, or a field if it sits at the left of a long one."""
    shapes: list[Bounds] = []
    for element in elements:
        if element.role == "text" and (shape := outlines.around(element.bounds)) and shape not in shapes:
            before, after = element.bounds[0] - shape[0], shape[2] - element.bounds[2]
            is_field = width(shape) > 0.5 * SHORT_SIDE and before < 0.25 * width(shape) and after > 1.5 * before
            element.role, element.bounds = "input" if is_field else "button", shape
            shapes.append(shape)
    return [
        element
        for element in elements
        if element.role != "image" or not any(_is_trim(element.bounds, shape) for shape in shapes)
    ]


def _is_trim(box: Bounds, shape: Bounds) -> bool:
    """A button's icon or rounded end. The icons in a field are controls of their own."""
    return holds(shape, centre(box)) and (width(shape) < 0.5 * SHORT_SIDE or height(box) > 0.8 * height(shape))


def _with_captions(elements: list[SeenElement]) -> list[SeenElement]:
    """An icon with a label centred under it is one button."""
    labels: dict[int, list[SeenElement]] = defaultdict(list)
    for element in elements:
        if element.role in ("text", "image") and height(element.bounds) <= TEXT_HEIGHT - 3:
            labels[element.bounds[1]].append(element)
    absorbed = set()
    for icon in elements:
        box = icon.bounds
        if icon.role != "image" or id(icon) in absorbed or not (7 <= height(box) <= ICON_SIZE >= width(box)):
            continue
        for label in (label for top in range(box[3] - 2, box[3] + 8) for label in labels.get(top, ())):
            centred = abs(centre(label.bounds)[0] - centre(box)[0]) <= 3
            if centred and label.role != "button" and label is not icon and width(label.bounds) < 1.4 * ICON_SIZE:
                label.role, label.bounds = "button", hull([box, label.bounds])
                absorbed.add(id(icon))
                break
    return [element for element in elements if id(element) not in absorbed]


def _bars(elements: list[SeenElement]) -> list[Group]:
    """Three or more buttons on one line."""
    lines: list[list[Bounds]] = []
    for box in sorted((element.bounds for element in elements if element.role == "button"), key=lambda box: box[3]):
        if lines and box[3] - lines[-1][0][3] <= 2:
            lines[-1].append(box)
        else:
            lines.append([box])
    return [Group("cells", tuple(sorted(line))) for line in lines if len(line) >= 3]


def _lists(elements: list[SeenElement], region: Bounds) -> list[Group]:
    """Rows that each start with a like picture or label at the same indent, at about equal steps."""
    starts = [element.bounds for element in elements if element.role != "button" and element.bounds[0] < region[0] + 45]
    groups: list[Group] = []
    taken: list[Bounds] = []
    for first in sorted(starts, key=lambda box: -height(box)):
        if any(holds(box, centre(first)) for box in taken):
            continue
        slack = max(0.25 * height(first), 2)
        column = [box for box in starts if abs(box[0] - first[0]) <= 3 and abs(height(box) - height(first)) <= slack]
        column = [box for box in column if not any(holds(other, centre(box)) for other in taken)]
        if rows := _rows(column, first, region):
            groups.append(Group("rows", rows))
            taken.append(hull(rows))
    return groups


def _rows(column: list[Bounds], first: Bounds, region: Bounds) -> tuple[Bounds, ...]:
    steps = [below[1] - above[1] for above, below in pairwise(column)]
    if len(steps) < 2:
        return ()
    step = sorted(steps)[(len(steps) - 1) // 2]
    if not 16 <= step <= max(3 * height(first), 45):
        return ()
    start = end = column.index(first)
    while start > 0 and 0.75 * step <= steps[start - 1] <= 1.5 * step:
        start -= 1
    while end < len(steps) and 0.75 * step <= steps[end] <= 1.5 * step:
        end += 1
    if end - start < 2:
        return ()
    margin = min((step - height(first)) // 2, 10)
    tops = [box[1] - margin for box in column[start : end + 1]]
    ends = [*tops[1:], tops[-1] + step]
    return tuple((region[0], top, region[2], end) for top, end in zip(tops, ends, strict=True))
