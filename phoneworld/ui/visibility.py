"""Cuts nodes down to the part that can be seen."""

from phoneworld.ui.display import Area, RawNode

SLIVER = 3.0
"""Less than this many dp of an element cannot be read or touched."""


def shifted(nodes: list[RawNode], dx: float, dy: float) -> list[RawNode]:
    return [(x + dx, y + dy, r + dx, b + dy, control) for x, y, r, b, control in nodes] if dx or dy else nodes


def clipped(nodes: list[RawNode], clip: Area) -> list[RawNode]:
    left, top, right, bottom = clip
    kept = []
    for node in nodes:
        x, y, r, b, control = node
        if x >= left and y >= top and r <= right and b <= bottom:
            kept.append(node)
        elif _shows(node, part := (max(x, left), max(y, top), min(r, right), min(b, bottom))):
            kept.append((*part, control))
    return kept


def uncovered(nodes: list[RawNode], cover: Area) -> list[RawNode]:
    """Drops what the cover hides. A node whose middle it hides shrinks to its largest free side."""
    left, top, right, bottom = cover
    kept = []
    for node in nodes:
        x, y, r, b, control = node
        if b <= top or y >= bottom or r <= left or x >= right:
            kept.append(node)
            continue
        spans = (left <= x and r <= right) or (top <= y and b <= bottom)
        hides_middle = left <= (x + r) / 2 <= right and top <= (y + b) / 2 <= bottom
        if not spans and not hides_middle:
            kept.append(node)
            continue
        sides = ((x, y, r, top), (x, bottom, r, b), (x, y, left, b), (right, y, r, b))
        part = max(sides, key=lambda side: max(side[2] - side[0], 0) * max(side[3] - side[1], 0))
        if _shows(node, part):
            kept.append((*part, control))
    return kept


def _shows(node: RawNode, part: Area) -> bool:
    _, top, _, bottom, control = node
    # The top or bottom third of a line of text is not enough to read it.
    least_height = (bottom - top) * 0.4 if control.role == "text" else 0
    return part[2] - part[0] >= SLIVER and part[3] - part[1] >= max(SLIVER, min(least_height, 10))
