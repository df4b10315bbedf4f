"""Geometry on boxes of left, top, right and bottom."""

from collections.abc import Iterable

from phoneworld.actions import SCALE
from phoneworld.elements import Bounds

Size = tuple[int, int]


def width(box: Bounds) -> int:
    return box[2] - box[0]


def height(box: Bounds) -> int:
    return box[3] - box[1]


def area(box: Bounds) -> int:
    return (box[2] - box[0]) * (box[3] - box[1]) if box[2] > box[0] and box[3] > box[1] else 0


def centre(box: Bounds) -> tuple[int, int]:
    return (box[0] + box[2]) // 2, (box[1] + box[3]) // 2


def clip(box: Bounds, to: Bounds) -> Bounds:
    """Its area is 0 if the two do not meet."""
    return max(box[0], to[0]), max(box[1], to[1]), min(box[2], to[2]), min(box[3], to[3])


def hull(boxes: Iterable[Bounds]) -> Bounds:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def holds(box: Bounds, point: tuple[float, float]) -> bool:
    return box[0] <= point[0] < box[2] and box[1] <= point[1] < box[3]


def share_inside(box: Bounds, other: Bounds) -> float:
    return area(clip(box, other)) / max(area(box), 1)


def iou(a: Bounds, b: Bounds) -> float:
    """Intersection over union."""
    shared = area(clip(a, b))
    return shared / max(area(a) + area(b) - shared, 1)


def moved(box: Bounds, dx: int, dy: int) -> Bounds:
    return box[0] + dx, box[1] + dy, box[2] + dx, box[3] + dy


def grown(box: Bounds, dx: int, dy: int) -> Bounds:
    return box[0] - dx, box[1] - dy, box[2] + dx, box[3] + dy


def rescaled(box: Bounds, old: Size, new: Size) -> Bounds:
    x, y = new[0] / old[0], new[1] / old[1]
    return round(box[0] * x), round(box[1] * y), round(box[2] * x), round(box[3] * y)


def to_pixels(point: tuple[int, int], size: Size) -> tuple[int, int]:
    """An action's point, from 0 to 1000, as a pixel of the screenshot."""
    return min(point[0] * size[0] // SCALE, size[0] - 1), min(point[1] * size[1] // SCALE, size[1] - 1)


def gap_across(a: Bounds, b: Bounds) -> int:
    """The room between two boxes from left to right. It is negative where they share columns."""
    return max(a[0], b[0]) - min(a[2], b[2])


def gap_down(a: Bounds, b: Bounds) -> int:
    """The room between two boxes from top to bottom. It is negative where they share rows."""
    return max(a[1], b[1]) - min(a[3], b[3])
