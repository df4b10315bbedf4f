"""Screens, their elements and members, and ids that name the same thing on every screen of a page."""

import re
from collections import Counter
from collections.abc import Sequence

from phoneworld.elements import INTERACTIVE_ROLES, Bounds
from phoneworld.trace_importer import perception as seen
from phoneworld.trace_importer.boxes import area, centre, height, holds, iou, share_inside
from phoneworld.trace_importer.inference.draft import DraftScreen, Item, Member
from phoneworld.trace_importer.inference.vocabulary import masked
from phoneworld.trace_importer.instructions import weight
from phoneworld.trace_importer.perception.tiling import FINGER
from phoneworld.trace_importer.spec import Element, Page, ScreenSpec

CHOICES = ("checkbox", "radio", "switch", "tab")
LARGEST_MEMBER = 0.5
"""The largest share of the screen that one row of a list may cover."""


def make_look(source: seen.Screen, page: Page, guessed: bool) -> DraftScreen:
    screen = ScreenSpec(
        id=source.id,
        image=source.id,
        size=source.size,
        loading=source.kind in ("loading", "blank", "splash"),
        guessed=guessed or source.layout.source != "hierarchy",
        panel=source.panel if source.panel and area(source.panel) else None,
        under=source.under.id if source.under else None,
    )
    page.screens.append(screen)
    look = DraftScreen(source, screen, page)
    fields = [element for element in source.elements if element.editable]
    # A bar that only holds a field is no second field.
    bars = [
        outer
        for outer in fields
        if any(
            o is not outer and area(o.bounds) < area(outer.bounds) and share_inside(o.bounds, outer.bounds) > 0.9
            for o in fields
        )
    ]
    look.items = [make_item(look, e) for e in source.elements if area(e.bounds) and not any(e is bar for bar in bars)]
    look.members = look.own_members = group_members(look.items, source.layout.groups, source.size)
    # Without a hierarchy only the pixels can say that two screens show the same control: see `targets.spread`.
    name_items(look.items, "" if look.has_hierarchy or len(page.screens) == 1 else f"~{len(page.screens)}")
    return look


def make_item(look: DraftScreen, found: seen.SeenElement) -> Item:
    # A tab's description, such as "Cart 2 items Tab 3 of 4", would go on saying what was so in the recording.
    text = _without_count(found.text) if found.role == "tab" and not found.text_bounds else found.text
    element = Element.model_validate(
        {"id": found.key[:200] or found.role, "role": found.role, "text": text, "bounds": found.bounds}
        | {"disabled": not found.enabled, "selected": found.selected or (found.checked and found.role == "tab")}
    )
    return Item(element, found, look, found.bounds)


def _without_count(label: str) -> str:
    return re.sub(r"(?<=\D)[\s(,]+(Tab )?\d.*", "", label).rstrip("0123456789() ") or label


def add_item(look: DraftScreen, id: str, role: str, text: str, bounds: Bounds) -> Item:
    """An element that perception did not find. It goes before those that lie inside it."""
    item = make_item(look, seen.SeenElement(role, text, bounds, key=id))
    inner = (place for place, other in enumerate(look.items) if share_inside(other.element.bounds, bounds) > 0.6)
    look.items.insert(next(inner, len(look.items)), item)
    return item


def group_members(items: list[Item], groups: Sequence[seen.Group], size: tuple[int, int]) -> list[Member]:
    """Gives each item to the outermost row that it lies in."""
    members = [
        Member(masked(group.key.partition("#")[0]), place, len(group.rows), row)
        for group in groups
        for place, row in enumerate(group.rows)
        if 0 < area(row) <= LARGEST_MEMBER * size[0] * size[1]
    ]
    largest_first = sorted(members, key=lambda member: -area(member.box))
    for item in items:
        # A low control, such as a row that the list's end cuts off, has been grown to the size of a finger.
        middle, room = centre(item.box), area(item.box) / (2 if item.element.is_control else 1.15)
        around = (member for member in largest_first if holds(member.box, middle) and room <= area(member.box))
        slivers = (member for member in members if _is_grown_from(item, member, size))
        item.member = next(around, None) or next(slivers, None) if item.element.role != "list" else None
        if item.member:
            item.member.items.append(item)
    members = [member for member in members if member.items]
    _drop_strays(members)
    repeats = Counter(
        (member.group, text) for member in members for text in {masked(item.text) for item in member.texts}
    )
    for member in members:
        member.title = _title(member, repeats)
    return members


def _is_grown_from(item: Item, member: Member, size: tuple[int, int]) -> bool:
    """Whether the member is a sliver of a row at the edge of its list, and the item is that row's control."""
    is_low = item.element.is_control and height(item.box) <= FINGER * min(size) + 1
    return is_low and item.box[::2] == member.box[::2] and share_inside(member.box, item.box) == 1


def _drop_strays(members: list[Member]) -> None:
    """A button with an id that no other row has, lying over one of many rows, floats."""
    ids = Counter(masked(item.seen.view_id) for member in members for item in member.items)
    for member in members:
        for item in list(member.items) if member.of > 3 and len(member.items) > 1 else ():
            view_id = masked(item.seen.view_id)
            if view_id and ids[view_id] == 1 and item.element.role == "button" and not item.painted:
                item.member, item.element.fixed = None, True
                member.items.remove(item)


def _title(member: Member, repeats: Counter[tuple[str, str]]) -> Item | None:
    texts = member.texts
    named = [item for item in texts if any(word in item.seen.view_id.lower() for word in ("title", "name"))]
    if named or len(texts) < 2:
        return next(iter(named or texts), None)
    worded = [item for item in texts if sum(map(str.isalpha, item.text)) >= max(len(item.text) / 2, 2)]
    own = [item for item in worded if repeats[member.group, masked(item.text)] == 1] or worded[:1]
    if not own:
        return None
    # The first that is no badge or scrap, unless a later one is far longer, as the names of goods are.
    first = next((item for item in own if weight(item.text) >= 4), own[0])
    longest = max(own, key=lambda item: weight(item.text))
    is_control = longest.element.role == "button"
    return longest if is_control and weight(longest.text) > 1.5 * weight(first.text) else first


def name_items(items: list[Item], suffix: str = "") -> None:
    used: Counter[str] = Counter()
    for item in items:
        id = _id(item, items)[:200]
        used[id] += 1
        item.element.id = (id if used[id] == 1 else f"{id}#{used[id]}") + suffix


def is_holder(item: Item) -> bool:
    """Whether it stands for its whole member."""
    return item.member is not None and iou(item.box, item.member.box) > 0.6


def choice_label(item: Item, items: list[Item]) -> str:
    """A switch often has no words of its own, or only "on" and "off": then the text on its line names it."""
    if item.text and item.text.lower() not in ("on", "off", "开", "关", "开启", "关闭"):
        return item.text
    _, top, _, bottom = item.box
    beside = [
        other for other in items if other is not item and other.painted and other.box[1] < bottom > top < other.box[3]
    ]
    return min(beside, key=lambda other: other.box[1]).text if beside else item.label


def _id(item: Item, items: list[Item]) -> str:
    found, member, role = item.seen, item.member, item.element.role
    is_title = member is not None and (member.title is item or is_holder(item))
    item.stem = masked(found.view_id) or (role if is_title or not found.text else f"{role}:{masked(found.text)[:24]}")
    if role in CHOICES:
        label = _without_count(choice_label(item, items)) if role == "tab" else choice_label(item, items)
        return f"{role}:{label[:60] or (found.row if member else found.key)}"
    if member and member.title and role != "input":
        return f"{item.stem}@{member.title.text[:60]}"
    if role in INTERACTIVE_ROLES and not (found.view_id or found.text or found.hint):
        x, y = centre(item.box)
        return f"{role}@{x * 25 // item.look.screen.size[0]},{y * 50 // item.look.screen.size[1]}"
    return found.key or role
