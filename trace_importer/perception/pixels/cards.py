"""Cards: a picture with the lines beside or below it, or a surface of lines."""

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import (
    area,
    centre,
    gap_across,
    gap_down,
    grown,
    height,
    holds,
    hull,
    share_inside,
    width,
)
from phoneworld.trace_importer.perception.model import TITLE_BAR
from phoneworld.trace_importer.perception.pixels.items import (
    BAR_ACTIONS,
    LARGEST_ICON,
    LINE_GAP,
    Item,
    bands,
    container_of,
    is_level,
    is_parted,
    items_in,
    remove,
)
from phoneworld.trace_importer.perception.pixels.labels import is_caption
from phoneworld.trace_importer.perception.pixels.masks import POINTS
from phoneworld.trace_importer.perception.pixels.parts import Part, Parts
from phoneworld.trace_importer.perception.words import PRICE

BACKDROP = 0.35
"""A picture that fills this much of the screen is a background, and what lies on it stands alone."""


def is_backdrop(picture: Part, found: Parts) -> bool:
    """Whether it is the artwork behind a page, its header or a grid of tiles."""
    box, (across, down) = picture.box, found.size
    is_header = box[1] < 0.04 * down and width(box) > 0.6 * across
    tiles = sum(share_inside(surface, box) > 0.9 and height(surface) > 30 for surface in found.surfaces)
    texts = sum(part.kind == "text" and share_inside(part.box, box) > 0.9 for part in found.parts)
    is_busy = width(box) > 0.6 * across and texts >= (4 if tiles >= 3 else 9)
    return area(box) > BACKDROP * across * down or is_header or is_busy


def take_cards(loose: list[Item], pictures: list[Part], found: Parts, region: Bounds) -> list[Item]:
    """Each picture, with what lies on it and its lines. One that is small and has none joins `loose` as an icon."""
    cards = [Item("card", part.box, [part]) for part in sorted(pictures, key=lambda part: part.box[1::-1])]
    for card in cards:
        on_it = items_in(loose, card.box)
        for item in on_it if width(card.box) < 0.6 * POINTS else ():
            item.kind = "label"  # A banner may carry a button, but a shape on a thumbnail is artwork.
        _give(card, on_it, loose)
    box_of = {card: card.box for card in cards}
    for card, box in box_of.items():
        is_in_bar = centre(box)[1] < TITLE_BAR * found.size[1] - 12 and height(box) <= 48
        if not is_in_bar and not any(
            item.kind == "label" and is_caption(item, box) and width(item.box) < 2 * width(box) for item in loose
        ):
            others = [other for other in box_of.values() if other is not box]
            lines = _lines_beside(box, others, loose, container_of(box, found, region), found.dividers)
            lines = [item for item in lines if not _is_bar_action(item, box, found)]
            if any(item.kind == "label" for item in lines):
                card.fills_row = True
                _give(card, lines, loose)
    icons = [card for card in cards if not card.fills_row and max(width(card.box), height(card.box)) <= LARGEST_ICON]
    remove(cards, icons)
    for icon in icons:
        around = next((card for card in cards if card.fills_row and share_inside(icon.box, card.box) > 0.6), None)
        if around:
            around.take(icon)
        else:
            loose.append(Item("icon", icon.box, icon.parts))
    for card in (card for card in cards if not card.fills_row):
        others = [box_of[other] for other in cards if other is not card]
        lines = _lines_below(card.box, others, loose, container_of(card.box, found, region), found.dividers)
        if foot := next((box for box in found.surfaces if _is_foot(box, card.box, others)), None):
            lines, card.box = items_in(loose, foot), hull([card.box, foot])
        _give(card, lines if any(item.kind == "label" for item in lines) else [], loose)
    for card in cards:
        frame = container_of(card.box, found, region)
        is_alone = not any(other is not card and share_inside(other.box, frame) > 0.3 for other in cards)
        if is_alone and area(card.box) > 0.55 * area(frame):
            _give(card, items_in(loose, frame), loose)
            card.box = hull([card.box, frame])
        _free_end_icons(card)
    return cards


def _is_bar_action(item: Item, picture: Bounds, found: Parts) -> bool:
    """Whether it stands at the right of the title bar, apart from a profile's picture and name there."""
    is_high = max(centre(item.box)[1], picture[1]) < TITLE_BAR * found.size[1] - 12
    return is_high and item.box[0] > max(BAR_ACTIONS * found.size[0], picture[2] + 30)


def _is_foot(surface: Bounds, picture: Bounds, others: list[Bounds]) -> bool:
    """Whether it is the lower part of the picture's card, in a feed of two or more columns."""
    is_in_line = abs(centre(surface)[0] - centre(picture)[0]) <= 5 and -6 <= width(surface) - width(picture) <= 30
    is_next = (
        surface[1] - picture[3] <= LINE_GAP and 24 <= surface[3] - picture[3] <= 260 and surface[1] > centre(picture)[1]
    )
    is_free = not any(share_inside(other, surface) > 0.5 for other in others)
    return is_in_line and is_next and is_free and width(surface) < 0.6 * POINTS


def _give(card: Item, items: list[Item], loose: list[Item]) -> None:
    for item in items:
        card.take(item)
    remove(loose, items)


def _lines_beside(
    picture: Bounds, others: list[Bounds], loose: list[Item], frame: Bounds, dividers: list[Bounds]
) -> list[Item]:
    """The lines to the right of a thumbnail, or to the left of one that ends its row."""
    level = [other for other in others if is_level(other, picture)]
    _, top, _, bottom = picture
    if width(picture) > 0.62 * POINTS:
        return []
    right = min((other[0] for other in level if other[0] >= picture[2] - 4), default=frame[2])
    column = (picture[2] - 4, top - 10, right + 2, frame[3])
    # The words of a tile lie on a shape of their own that starts where its picture ends.
    for item in loose:
        if (
            item.kind in ("button", "field")
            and max(abs(item.box[0] - picture[2]), abs(item.box[1] - top), abs(item.box[3] - bottom)) <= 4
        ):
            item.kind = "label"
    labels = [item for item in loose if item.kind == "label" and is_level(item.box, picture)]
    starts = [item for item in labels if picture[2] - 4 <= item.box[0] <= min(picture[2] + 30, right)]
    if not starts and not level and picture[2] > frame[2] - 30 and width(picture) > 56:
        column = (frame[0], top - 10, picture[0] + 2, frame[3])
        starts = [item for item in labels if item.box[0] < frame[0] + 30 and width(item.box) > 80]
    if not starts or (right - picture[2] < 50 and column[0] > picture[0]):
        return []
    below = [other[1] for other in others if other[1] >= bottom - 4 and gap_across(other, picture) < 0]
    column = (*column[:3], min((*below, column[3] + 6)) - 6)
    return _chain(picture, [item for item in loose if share_inside(item.box, column) > 0.7], dividers)


def _lines_below(
    picture: Bounds, others: list[Bounds], loose: list[Item], frame: Bounds, dividers: list[Bounds]
) -> list[Item]:
    if max(width(picture), height(picture)) <= LARGEST_ICON:
        return []
    level = [other for other in others if is_level(other, picture) or other[1] < picture[3] + 60 < other[3]]
    left = max((other[2] for other in level if other[2] <= picture[0] + 4), default=frame[0])
    right = min((other[0] for other in level if other[0] >= picture[2] - 4), default=frame[2])
    end = min(
        (other[1] for other in others if other[1] >= picture[3] - 4 and gap_across(other, picture) < -8),
        default=frame[3],
    )
    column = (left - 2, picture[3] - 6, right + 2, min(end + 2, frame[3], picture[3] + 230))
    under = [
        item
        for item in loose
        if share_inside(item.box, column) > 0.8 and -gap_across(item.box, picture) > 0.4 * width(item.box)
    ]
    # A product on white has a margin that cannot be seen, but the pictures beside it show where it ends.
    start = hull([picture, *((*picture[:3], o[3]) for o in level if is_level(o, picture) and o[3] < picture[3] + 30)])
    lines = _chain(
        grown(start, 0, LINE_GAP) if level else start, under, [line for line in dividers if line[1] > picture[3] + 4]
    )
    first = [item.box for item in next(iter(bands(lines)), []) if item.kind != "icon"]
    # Tabs or chips under a banner are not its title.
    return [] if len(first) >= 3 and width(picture) > 0.6 * POINTS else lines


def _chain(start: Bounds, candidates: list[Item], dividers: list[Bounds]) -> list[Item]:
    """The candidates that are level with `start`, or follow on from it line by line."""
    taken: list[Item] = []
    for item in sorted(candidates, key=lambda item: item.box[1]):
        so_far = hull([start, *(each.box for each in taken)])
        long = [line for line in dividers if width(line) > 0.9 * width(so_far) and gap_down(line, item.box) > 2]
        if item.box[1] - so_far[3] > LINE_GAP + 2 or is_parted(so_far, item.box, long):
            break
        taken.append(item)
    return taken


def _free_end_icons(card: Item) -> None:
    """An icon at the right end of a wide card, such as a plus, acts apart from the card."""
    for part in list(card.parts):
        box = part.box
        on_picture = any(other.kind == "picture" and holds(other.box, centre(box)) for other in card.parts)
        is_round = min(width(box), height(box)) >= 14 and max(width(box), height(box)) <= 56
        if (
            part.kind == "icon"
            and is_round
            and not on_picture
            and box[0] > max(card.box[0] + 0.7 * width(card.box), 0.6 * POINTS)
            and width(card.box) > 140
        ):
            card.parts.remove(part)
            card.inner.append(Item("icon", box, [part]))


def take_text_cards(loose: list[Item], cards: list[Item], found: Parts) -> None:
    """A surface of several lines with one price or few, such as a flight, is a card though it has no picture."""
    for surface in found.surfaces:
        inside = items_in(loose, surface)
        if not 50 <= height(surface) <= 200 or any(share_inside(card.box, surface) > 0.3 for card in cards):
            continue
        texts = [part for item in inside if item.kind == "label" for part in item.texts]
        priced = [part.box for part in texts if PRICE.search(part.text)]
        is_priced = bool(priced) and width(hull(priced)) < 0.5 * max(width(surface), POINTS)
        is_narrow = width(surface) < 0.55 * POINTS and len(texts) >= 1
        crossed = [line for line in found.dividers if share_inside(line, grown(surface, 0, -10)) > 0.9]
        is_form = any(item.kind == "field" for item in inside) or sum(item.kind == "button" for item in inside) > 2
        if (is_narrow or (is_priced and len(texts) >= 3)) and len(crossed) < 2 and not is_form:
            card = Item("card", surface, [])
            _give(card, inside, loose)
            cards.append(card)
