"""Following links: their effects on the state, and the screen that they lead to."""

from collections.abc import Mapping
from enum import Enum, auto

from phoneworld.phone import Context
from phoneworld.phone.desk import Entry
from phoneworld.trace_importer.live.machine import LOOK, OFFSET, RECORDING, ROWS, SEARCHED, UNDO, ImportedApp, app_of
from phoneworld.trace_importer.live.tables import agrees
from phoneworld.trace_importer.placeholders import fill, unfill
from phoneworld.trace_importer.spec import Link, Page

NO_ROW = -1
PASSING = ("launcher", "splash", "loading", "blank")
"""Back never returns to these."""


class Followed(Enum):
    YES = auto()
    NO_LINK = auto()
    REFUSED = auto()
    """A form lacks a value that it requires."""
    UNRECORDED = auto()
    """Each screen that the links lead to was recorded after other choices. A change that lasts is still made."""


def usable_links(ctx: Context, gesture: str, on: str = "", source: str | None = None) -> list[Link]:
    """The links whose conditions hold, the best first. `source` is the screen that the element is drawn from."""
    app = app_of(ctx)
    look, values = source or app.look(ctx.entry).id, app.values(ctx)
    unfit = "open" if _is_selecting(ctx) else "select" if gesture == "tap" else ""
    links = [link for link in app.links(look, gesture, on) if agrees(values, link.when) and link.row != unfit]
    recording = values.get(RECORDING)
    if gesture == "wait" and look in app.steady:  # what came of waiting here once was chance
        links = [link for link in links if recording in link.recordings or not link.count]
    return sorted(links, key=lambda link: (link.screen != look, recording not in link.recordings, -len(link.when)))


def _is_selecting(ctx: Context) -> bool:
    return bool(ctx.get(ROWS, ())) and app_of(ctx).page(ctx.entry).listing is not None


def follow(ctx: Context, links: list[Link], row: int = NO_ROW, may_stay: bool = False) -> Followed:
    """Follows the first link that leads to a screen which is true to the state.

    The others offer their screens too, in case one shows the state better. With `may_stay` so does the present one.
    """
    if not links:
        return Followed.NO_LINK
    app, before = app_of(ctx), (ctx.desk, ctx.state.tables)
    for link in links:
        result = _take(ctx, link, links, row, may_stay)
        if result is Followed.YES:
            if ctx.entry.screen.app is app:
                app.store.write(ctx.state, app.look(ctx.entry).sets)
            return result
        ctx.desk, ctx.state.tables = before
        if result is Followed.REFUSED:
            return result
    link = links[0]
    lasts = bool(link.save or link.delete or link.set.keys() & app.spec.settings.keys())
    place = _place_of(ctx, app.page_of[link.to or ""], link)
    if lasts or (place is not None and place < len(ctx.desk.stack) - 1):
        _apply(ctx, link, _touch_row(ctx, link, row))
    if lasts and place is not None:
        ctx.desk = ctx.desk.with_stack(ctx.desk.stack[: place + 1])
    return Followed.UNRECORDED


def _place_of(ctx: Context, page: Page, link: Link) -> int | None:
    """Where in the stack the link returns to, if the page is open."""
    places = [place for place, entry in enumerate(ctx.desk.stack) if app_of(ctx).page(entry) is page]
    return None if link.mode or not places else places[0] if link.save or link.delete else places[-1]


def _take(ctx: Context, link: Link, links: list[Link], row: int, may_stay: bool) -> Followed:
    app, was_selecting = app_of(ctx), _is_selecting(ctx)
    page, earlier = app.page_of[link.to] if link.to and not link.back else None, app.values(ctx)
    place = _place_of(ctx, page, link) if page else None
    if page and place is None and not link.mode:
        kept = app.page(ctx.entry).drafts  # a sheet of filters may be where an episode starts
        app.store.write(ctx.state, {name: app.spec.values[name] for name in page.resets if name not in kept})
    rows = _touch_row(ctx, link, row)
    if not _apply(ctx, link, rows):
        return Followed.REFUSED
    if link.row == "select" and was_selecting:
        ctx.set(**{ROWS: rows})
        if not rows:
            ctx.back()
        elif link.to and link.screen == app.look(ctx.entry).id:
            ctx.set(**{LOOK: link.to})
    elif link.back:
        go_back(ctx, link)
    elif page:
        values = app.values(ctx)
        others = (o.to for o in links if o.to and app.page_of[o.to] is page and o.mode == link.mode and o is not link)
        looks = [look for id in (link.to or "", *others) if (look := app.fitting(id, values))]
        if place is not None:
            return _return(ctx, link, place, looks, may_stay)
        if not looks:
            return Followed.UNRECORDED
        left = ctx.entry
        show(ctx, _best(app, looks, values), rows if link.row or page.kind == "layer" else (), stacked=link.mode)
        if link.mode and not link.jumps:
            ctx.desk = ctx.desk.with_stack((*ctx.desk.stack[:-1], _kept_in_place(app, left, ctx.entry)))
        if page.drafts and not link.mode:
            ctx.set(**{UNDO: tuple((name, earlier[name]) for name in page.drafts)})
    return Followed.YES


def _touch_row(ctx: Context, link: Link, row: int) -> tuple[int, ...]:
    """The rows that are chosen once this one is touched."""
    rows: tuple[int, ...] = ctx.get(ROWS, ())
    if not (item := app_of(ctx).store.row(ctx.state, row)):
        return rows
    if link.row == "select":
        return tuple(id for id in rows if id != row) if row in rows else (*rows, row)
    app_of(ctx).store.write(ctx.state, dict(item.cells))
    return (row,)


def _apply(ctx: Context, link: Link, rows: tuple[int, ...]) -> bool:
    app = app_of(ctx)
    values = app.values(ctx)
    changes = {name: fill(template, values) for name, template in link.set.items()}
    for pattern, template in link.unpack.items():
        changes |= unfill(pattern, fill(template, values)) or {}
    values |= changes
    if link.search:
        changes |= searched(link.search, values[link.search])
    chosen = [item for id in rows if (item := app.store.row(ctx.state, id))]
    if link.save:
        if not all(values[column].strip() for column in app.spec.tables[link.save].required):
            return False
        if edited := [item for item in chosen if item.of == link.save]:
            ctx.state.update(edited[0], cells=app.store.cells(link.save, values))
        else:
            app.store.add_row(ctx.state, link.save, values)
    if link.delete:
        app.store.delete_rows(ctx.state, [item for item in chosen if item.of == link.delete])
    app.store.write(ctx.state, changes)
    return True


def searched(query: str, words: str) -> dict[str, str]:
    """The values that say what was last searched for."""
    return {SEARCHED: words, f"{SEARCHED} {query}": words}


def _return(ctx: Context, link: Link, place: int, looks: list[str], may_stay: bool) -> Followed:
    """Goes back to an open page, or changes the one on top."""
    app, stack, values = app_of(ctx), ctx.desk.stack, app_of(ctx).values(ctx)
    old = stack[place]
    if (may_stay or place < len(stack) - 1) and (same := app.fitting(app.look(old).id, values)):
        # A link of another screen knows nothing of the screen that it returns to.
        is_own = link.screen == app.look(ctx.entry).id
        stays_first = not is_own and (may_stay or app.page(ctx.entry).kind == "layer")
        looks.insert(0 if stays_first and not link.save else len(looks), same)
    if not looks:
        return Followed.UNRECORDED
    new = _showing(app, old, _best(app, looks, values), old.focus if may_stay else None)
    if not link.jumps and (place < len(stack) - 1 or link.save or link.delete or link.row):
        new = _kept_in_place(app, old, new)
    elif link.jumps:
        new = new._replace(values=_unscrolled(new), scrolls={})
    kept = {ROWS: ()} if link.delete else {}
    ctx.desk = ctx.desk.with_stack((*stack[:place], new._replace(values={**new.values, **kept})))
    return Followed.YES


def _showing(app: ImportedApp, entry: Entry, look: str, focus: str | None = None) -> Entry:
    """The same open page on another of its screens."""
    if look == app.look(entry).id:
        return entry
    return Entry(entry.screen, values={**_unscrolled(entry), LOOK: look}, focus=focus or app.looks[look].focus)


def _unscrolled(entry: Entry) -> dict[str, object]:
    return {name: value for name, value in entry.values.items() if name != OFFSET}


def _kept_in_place(app: ImportedApp, old: Entry, new: Entry) -> Entry:
    """A listing stays where the agent left it, wherever the recording of its new screen was scrolled to."""
    if new is old or app.page(new) is not app.page(old) or not app.page(new).listing:
        return new
    offset = old.values.get(OFFSET, app.look(old).offset)
    values = _unscrolled(new) | ({} if offset == app.look(new).offset else {OFFSET: offset})
    return new._replace(values=values, scrolls=old.scrolls)


def go_back(ctx: Context, link: Link | None = None) -> None:
    """Closes the page on top and drops its drafts. The page under it shows any change that was made meanwhile."""
    app, left = app_of(ctx), ctx.entry
    app.store.write(ctx.state, dict(left.values.get(UNDO, ())))
    ctx.back()
    if ctx.entry.screen.app is not app:
        return
    values, now = app.values(ctx), app.look(ctx.entry).id
    is_recorded = link and link.to and link.screen == app.look(left).id and app.page_of[link.to] is app.page_of[now]
    looks = [
        look for id in ([link.to] if link and is_recorded else []) + [now] if (look := app.fitting(id or "", values))
    ]
    if looks:
        new = _showing(app, ctx.entry, _best(app, looks, values))
        new = new if link and is_recorded and link.jumps else _kept_in_place(app, ctx.entry, new)
        ctx.desk = ctx.desk.with_stack((*ctx.desk.stack[:-1], new))


def show(ctx: Context, look: str, rows: tuple[int, ...] = (), stacked: bool = False) -> None:
    """Opens a screen over this one. Passing screens, and layers unless another opens, are closed on the way."""
    app = app_of(ctx)
    page, stack = app.page_of[look], list(ctx.desk.stack)
    while stack and not stacked:
        top = app.page(stack[-1])
        if not (top is page or top.kind in PASSING or (top.kind == "layer" != page.kind)):
            break
        stack.pop()
    entry = Entry(app.screen_for[page.id], values={LOOK: look, ROWS: rows}, focus=app.looks[look].focus)
    ctx.desk = ctx.desk.with_stack((*(entry._replace(focus=None) for entry in stack), entry))


def _best(app: ImportedApp, looks: list[str], values: Mapping[str, str]) -> str:
    """The screen that needs the least painting over, counting those that lasting changes have led to."""
    names = app.shown_values[app.page_of[looks[0]].id]

    def misfits(look: str) -> int:
        shown = app.looks[look].values
        return sum(shown.get(name, "") != values.get(name, "") for name in names)

    def is_better(other: str | None) -> bool:
        return other is not None and misfits(other) < misfits(look) and agrees(values, app.looks[other].needs)

    look = min(looks, key=misfits)
    while later := [link.to for link in app.changing.get(look, ()) if is_better(link.to)]:
        look = later[0] or look
    return look
