"""What each action does in an imported app."""

from contextlib import suppress

from phoneworld.actions import MAX_TEXT, SCALE, Action
from phoneworld.errors import BadAction
from phoneworld.phone import Context
from phoneworld.phone.app import app_called
from phoneworld.trace_importer.boxes import holds
from phoneworld.trace_importer.live import stand_ins
from phoneworld.trace_importer.live.machine import RECORDING, ImportedApp, app_of
from phoneworld.trace_importer.live.navigation import NO_ROW, Followed, follow, go_back, show, usable_links
from phoneworld.trace_importer.live.scene import SCROLLER, Part, Scene, scene_of
from phoneworld.trace_importer.live.tables import agrees
from phoneworld.trace_importer.placeholders import fill
from phoneworld.trace_importer.spec import Element, Link

SAME_SWIPE = 4
"""A swipe this near in length to a recorded one, of 1000, scrolls as far as that did."""
TOUCH_SLOP = 15


def takes_taps(app: ImportedApp, part: Part) -> bool:
    element, look = part.element, part.source.id
    if element.is_control or element.field or (element.switch and element.switch.look != "tag"):
        return True
    return app.offers(look, "tap", element.id) or app.offers(look, "long_press", element.id)


def opens_another_page(app: ImportedApp, part: Part) -> bool:
    """As many search boxes do. Such a field acts as a button."""
    page = app.page_of[part.source.id]
    return any(
        link.to and app.page_of[link.to] is not page for link in app.links(part.source.id, "tap", part.element.id)
    )


def touch(ctx: Context, id: str, row: int = NO_ROW) -> None:
    press(ctx, _part(ctx, id, row), "tap")


def hold(ctx: Context, id: str, row: int = NO_ROW) -> None:
    press(ctx, _part(ctx, id, row), "long_press")


def clear_field(ctx: Context, name: str) -> None:
    app_of(ctx).store.write(ctx.state, {name: ""})


def swipe(ctx: Context, dx: float, dy: float) -> None:
    if follow(ctx, usable_links(ctx, swipe_gesture(dx, dy))) is not Followed.YES:
        ctx.flag_unexplained()


def swipe_gesture(dx: float, dy: float) -> str:
    if abs(dx) > abs(dy):
        return "swipe_right" if dx > 0 else "swipe_left"
    return "swipe_down" if dy > 0 else "swipe_up"


def _scene(ctx: Context) -> Scene:
    return scene_of(app_of(ctx), ctx, ctx.entry)


def _part(ctx: Context, id: str, row: int) -> Part:
    return next(part for part, _ in _scene(ctx).on_screen() if (part.element.id, part.row) == (id, row))


def press(ctx: Context, part: Part, gesture: str) -> None:
    app, element = app_of(ctx), part.element
    links = usable_links(ctx, gesture, element.id, part.source.id if part.row == NO_ROW else None)
    switch = element.switch if gesture == "tap" else None
    if element.field and not opens_another_page(app, part):
        ctx.focus(element.id)
        follow(ctx, links, may_stay=True)
    elif switch and switch.look != "tag":
        is_choice = switch.look in ("radio", "dial", "option")
        app.store.write(ctx.state, {switch.value: switch.on if is_choice or not part.on else ""})
        follow(ctx, links, may_stay=switch.look != "dial")
    elif not (_go_on(ctx, links, part.text, part.row) or element.selected):
        stand_ins.open_control(ctx, element, part.source, part.text)


def _go_on(ctx: Context, links: list[Link], label: str = "", row: int = NO_ROW) -> bool:
    """Follows the links, or shows a stand-in where their screens would contradict the state. False if there is none."""
    app, shown = app_of(ctx), [link for link in links if link.to or not link.search]
    result = follow(ctx, shown, row)
    searching = next((link for link in links if link.search), None)
    if searching and searching.search and result is not Followed.YES:
        values = app.values(ctx)
        app.store.write(ctx.state, {n: fill(text, values) for n, text in searching.set.items() if not searching.to})
        stand_ins.search(ctx, searching.search)
    elif result is Followed.UNRECORDED:
        stand_ins.open_choices(ctx, shown[0], label)
    elif result is Followed.REFUSED:
        ctx.flag_unexplained()
    return bool(links)


def _part_at(ctx: Context, point: tuple[int, int]) -> tuple[Part | None, bool]:
    """The topmost control at a point, and whether the point is outside a dialog."""
    app, scene = app_of(ctx), _scene(ctx)
    x, y = (
        (min(at, SCALE - 0.01) * side / SCALE - origin) / scale
        for at, side, origin, scale in zip(point, ctx.world.screen, scene.origin, scene.scale, strict=True)
    )
    under = (part for part, box in reversed(scene.on_screen()) if holds(box, (x, y)) and takes_taps(app, part))
    return next(under, None), scene.look.panel is not None and not holds(scene.look.panel, (x, y))


def _tap(ctx: Context, point: tuple[int, int]) -> bool:
    part, is_outside = _part_at(ctx, point)
    if part and part.element.field and part.element.id != ctx.entry.focus and not part.disabled:
        press(ctx, part, "tap")
    elif not part and is_outside and len(ctx.desk.stack) > 1:
        go_back(ctx)
    else:
        if not part and app_of(ctx).look(ctx.entry).guessed:
            ctx.flag_unexplained()
        return False
    return True


def _focused(ctx: Context) -> Element | None:
    if ctx.entry.focus is None:
        return None
    fields = (part.element for part, _ in _scene(ctx).on_screen() if part.element.field)
    return next((element for element in fields if element.id == ctx.entry.focus), None)


def intercept(ctx: Context, action: Action) -> bool:
    """Taps and scrolling are left to the widgets, and everything on the phone's own pop-ups to the phone."""
    if not isinstance(ctx.entry.screen.app, ImportedApp):
        return False
    if ctx.entry.screen is app_of(ctx).stand_in:
        if action.key == "back":
            go_back(ctx)
        return action.key == "back"
    match action.type:
        case "tap":
            return _tap(ctx, action.point)
        case "type":
            _type(ctx, action)
            return True
        case "swipe" | "drag":
            return _recorded_swipe(ctx, action)
        case "key":
            return _key(ctx, action.key or "")
        case "wait":
            return follow(ctx, usable_links(ctx, "wait")) is Followed.YES
        case "open_app" | "close_app":
            return _open_or_close(ctx, action)
    return False


def _type(ctx: Context, action: Action) -> None:
    app = app_of(ctx)
    if action.x is not None:
        part, _ = _part_at(ctx, action.point)
        if part and part.element.field and app.offers(part.source.id, "type", part.element.id):
            ctx.focus(part.element.id)
        elif part and not part.disabled:
            press(ctx, part, "tap")
    if (element := _focused(ctx)) is None or element.field is None:
        raise BadAction("no text field is there" if action.x is not None else "no text field has the focus")
    text = ("" if action.clear else app.values(ctx)[element.field]) + (action.text or "")
    if len(text) > MAX_TEXT:
        raise BadAction(f"this field takes at most {MAX_TEXT} characters")
    app.store.write(ctx.state, {element.field: text})
    links = usable_links(ctx, "type", element.id)
    submits = [link for link in links if link.search or link.save]
    if action.submit and submits and _go_on(ctx, submits, text):
        return
    page = app.page(ctx.entry)
    follow(ctx, [link for link in links if link not in submits], may_stay=True)
    if action.submit and ctx.entry.screen.app is app and (app.page(ctx.entry) is page or _focused(ctx)):
        _key(ctx, "enter")


def _recorded_swipe(ctx: Context, action: Action) -> bool:
    """A flick goes further than the finger, so a swipe like the recorded one scrolls as far as that did."""
    (x, y), (x2, y2), scene = action.point, action.end, _scene(ctx)
    if not ((scene.look.scroll or scene.look.offset) and scene.sheet) or abs(y2 - y) <= max(abs(x2 - x), TOUCH_SLOP):
        return False
    links = usable_links(ctx, swipe_gesture(0, y2 - y))
    alike = [link for link in links if link.to and abs(link.travel - abs(y2 - y)) <= SAME_SWIPE]
    if follow(ctx, alike[:1]) is not Followed.YES:
        return False
    offset = app_of(ctx).look(ctx.entry).offset + scene.offset - scene.look.offset
    ctx.scroll(SCROLLER, 0, max(offset, 0) * scene.scale[1])
    return True


def _key(ctx: Context, key: str) -> bool:
    app, links = app_of(ctx), usable_links(ctx, key)
    if key == "enter":
        query = (element := _focused(ctx)) and element.field
        links += [Link(search=query)] if query in app.spec.searches else []
        if not _go_on(ctx, links) and ctx.entry.focus:
            ctx.flag_unexplained()
        return True
    replaying = [link for link in links if app.values(ctx).get(RECORDING) in link.recordings]
    if key != "back":
        return follow(ctx, replaying) is Followed.YES
    if follow(ctx, replaying or [link for link in links if _is_way_back(ctx, link)]) is not Followed.YES:
        go_back(ctx)
    return True


def _is_way_back(ctx: Context, link: Link) -> bool:
    """Back leads to where one came from, which need not be where the recording came from."""
    app, stack = app_of(ctx), ctx.desk.stack
    if not link.to or not link.screen:
        return not link.screen
    page = app.page_of[link.to]
    return page.kind == "layer" or (len(stack) > 1 and page is app.page(stack[-2]))


def _open_or_close(ctx: Context, action: Action) -> bool:
    app, name = app_of(ctx), action.app or ""
    is_meant = False
    with suppress(BadAction):
        is_meant = app_called(name, ctx.apps.values()) is app
    links = [link for link in usable_links(ctx, action.type) if is_meant or agrees({"": name}, {"": link.text})]
    if not app.page(ctx.entry).outside:
        links = [link for link in links if app.values(ctx).get(RECORDING) in link.recordings]
    if follow(ctx, links) is Followed.YES:
        return True
    if action.type == "open_app" and is_meant and app.page(ctx.entry).outside:
        stack = ctx.desk.stack
        if inside := [place for place, entry in enumerate(stack) if not app.page(entry).outside]:
            ctx.desk = ctx.desk.with_stack(stack[: inside[-1] + 1])  # it resumes where it was left
        else:
            show(ctx, app.spec.start)
        return True
    return False
