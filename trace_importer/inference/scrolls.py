"""Screens that swipes join become one page that scrolls by any distance."""

from collections import Counter

from phoneworld.elements import Bounds
from phoneworld.trace_importer import perception as seen
from phoneworld.trace_importer.boxes import area, centre, holds, moved, share_inside
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item
from phoneworld.trace_importer.inference.looks import group_members, name_items
from phoneworld.trace_importer.instructions import weight
from phoneworld.trace_importer.spec import Page, Scroll, Strip


def find_scrolls(draft: Draft, perception: seen.Perception) -> None:
    joined: dict[str, list[tuple[str, list[Item]]]] = {}
    for run in seen.scroll_runs(perception):
        looks = [draft.looks[screen.id] for screen in run.screens]
        if sum(look.screen.scroll is None for look in looks) >= 2 and (stitched := seen.stitch(run)):
            name = f"{looks[0].page.id}-{len(joined.get(looks[0].page.id, ())) + 1}"
            joined.setdefault(looks[0].page.id, []).append((name, _join(draft, name, looks, stitched)))
    for page, scrolls in joined.items():
        for look in draft.looks_of[page]:
            if not look.screen.scroll and not look.screen.loading:
                _adopt(draft, look, scrolls[:8])


def _join(draft: Draft, name: str, looks: list[DraftScreen], stitched: seen.Scroll) -> list[Item]:
    """Returns the items of the tall page."""
    viewport = stitched.viewport
    fixed = {(element.role, element.text, element.bounds) for element in stitched.fixed}
    strips, tall = [], []
    for place, (start, end) in stitched.strips.items():
        offset, look = stitched.offsets[place], looks[place]
        top, bottom = viewport[1] + start - offset, viewport[1] + end - offset
        strips.append(Strip(screen=look.id, top=max(top, 0), bottom=bottom))
        moving = _lift(look, viewport, offset, fixed)
        tall += [item for item in moving if top <= centre(item.element.bounds)[1] < bottom]
    draft.spec.scrolls[name] = Scroll(bounds=viewport, strips=strips)
    members = group_members(tall, stitched.layout.groups, looks[0].screen.size)
    name_items(tall, "" if looks[0].has_hierarchy else f"~{name}")
    for look, offset in zip(looks, stitched.offsets, strict=True):
        if look.screen.scroll is None:
            look.screen.scroll, look.screen.offset = name, offset
            _identify(_lift(look, viewport, offset, fixed), tall)
            look.members = [member for member in members if any(item.member is member for item in look.items)]
    return tall


def _lift(look: DraftScreen, viewport: Bounds, offset: int, fixed: set[tuple[str, str, Bounds]]) -> list[Item]:
    """Places a screen's moving items on the tall page."""
    moving = []
    for item in look.items:
        bounds = item.element.bounds
        if item.element.role != "list" and holds(viewport, centre(bounds)):
            item.element.fixed = (item.element.role, item.text, bounds) in fixed
            if not item.element.fixed:
                item.box = moved(bounds, -viewport[0], offset - viewport[1])
                item.scrolls = True
                moving.append(item)
    return moving


def _identify(items: list[Item], tall: list[Item]) -> None:
    for item in items:
        same = (other for other in tall if other.element.role == item.element.role and _is_one_thing(item, other))
        if twin := min(same, key=lambda other: abs(area(other.box) - area(item.box)), default=None):
            item.element.id, item.member, item.stem = twin.id, twin.member, twin.stem


def _is_one_thing(a: Item, b: Item) -> bool:
    agree = a.text == b.text or not a.look.has_hierarchy
    return agree and max(share_inside(a.box, b.box), share_inside(b.box, a.box)) > 0.6


def _adopt(draft: Draft, look: DraftScreen, scrolls: list[tuple[str, list[Item]]]) -> None:
    """A screen that nobody scrolled is a stop on a tall page that shows the same."""
    for name, tall in scrolls:
        viewport = draft.spec.scrolls[name].bounds
        if (
            tall
            and tall[0].look.screen.size == look.screen.size
            and (offset := _offset(look, tall, viewport)) is not None
        ):
            look.screen.scroll, look.screen.offset = name, offset
            moving = _lift(look, viewport, offset, set())
            _identify(moving, tall)
            look.members = list(dict.fromkeys(item.member for item in look.items if item.member))
            return


def part_screens(draft: Draft, page: Page) -> None:
    """Gives each screen its own members and boxes back. No one tall page is true to a list whose rows change."""
    for look in draft.looks_of[page.id]:
        if look.members is not look.own_members:
            for item in look.items:
                item.member, item.box = look.own_member(item), item.seen.bounds
                if item.member and item not in item.member.items:
                    item.member.items.append(item)
            look.members = look.own_members


def _offset(look: DraftScreen, tall: list[Item], viewport: Bounds) -> int | None:
    counts = Counter(item.text for item in tall)
    places = {item.text: item.box for item in tall if counts[item.text] == 1 and weight(item.text) >= 6}
    moving = [item for item in look.items if item.text and share_inside(item.element.bounds, viewport) == 1]
    votes = Counter(
        round((places[item.text][1] - item.element.bounds[1] + viewport[1]) / 4) * 4
        for item in moving
        if item.text in places and abs(places[item.text][0] + viewport[0] - item.element.bounds[0]) < 8
    )
    offset, count = votes.most_common(1)[0] if votes else (0, 0)
    titles = [item.text for item in moving if item.member and item.member.title is item and len(item.member.texts) > 2]
    return max(offset, 0) if count >= 3 and offset >= -4 and all(title in counts for title in titles) else None
