"""Following links: their effects on the state, and the screen that they lead to."""

from collections.abc import Mapping

from phoneworld.phone import Context
from phoneworld.phone.desk import Entry
from phoneworld.trace_importer.live.machine import LOOK, RECORDING, ROWS, ImportedApp, app_of
from phoneworld.trace_importer.live.tables import Item, agrees, cells_of, write_values
from phoneworld.trace_importer.placeholders import fill, unfill
from phoneworld.trace_importer.spec import Link

NO_ROW = -1
PASSING = ("launcher", "splash", "loading", "blank")
"""Back never returns to these."""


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


def follow(ctx: Context, links: list[Link], row: int = NO_ROW, may_stay: bool = False) -> bool:
    """Follows the first link. The others only offer screens, in case one shows the new state better.

    With `may_stay` the present screen is on offer too. Returns False if nothing could be done.
    """
    if not links:
        return False
    app, link = app_of(ctx), links[0]
    rows: tuple[int, ...] = ctx.get(ROWS, ())
    if item := ctx.state.get(Item, row):
        if link.row == "select":
            rows = tuple(id for id in rows if id != row) if row in rows else (*rows, row)
        else:
            rows = (row,)
            write_values(app.spec, ctx.state, dict(item.cells))
    if not _apply(ctx, link, rows):
        return False
    if link.row == "select" and _is_selecting(ctx):
        ctx.set(**{ROWS: rows})
        if not rows:
            ctx.back()
        elif link.to and link.screen == app.look(ctx.entry).id:
            ctx.set(**{LOOK: link.to})
    elif link.back:
        ctx.back()
    elif link.to:
        page = app.page_of[link.to]
        looks = [other.to for other in links if other.to and app.page_of[other.to] is page and other.mode == link.mode]
        _move(ctx, link, looks, rows if link.row or page.kind == "layer" else (), may_stay)
    return True


def _apply(ctx: Context, link: Link, rows: tuple[int, ...]) -> bool:
    app = app_of(ctx)
    values = app.values(ctx)
    changes = {name: fill(template, values) for name, template in link.set.items()}
    for pattern, template in link.unpack.items():
        changes |= unfill(pattern, fill(template, values)) or {}
    values |= changes
    chosen = [item for id in rows if (item := ctx.state.get(Item, id))]
    if link.save:
        if not all(values[column].strip() for column in app.spec.tables[link.save].required):
            return False
        cells = cells_of(app.spec, link.save, values)
        if edited := [item for item in chosen if item.of == link.save]:
            ctx.state.update(edited[0], cells=cells)
        else:
            ctx.state.add(Item(of=link.save, cells=cells))
    if link.delete:
        ctx.state.delete(*(item for item in chosen if item.of == link.delete))
    write_values(app.spec, ctx.state, changes)
    return True


def _move(ctx: Context, link: Link, looks: list[str], rows: tuple[int, ...], may_stay: bool) -> None:
    app, stack = app_of(ctx), ctx.desk.stack
    page = app.page_of[looks[0]]
    places = [place for place, entry in enumerate(stack) if app.page(entry) is page]
    if link.mode or not places:
        show(ctx, _best(app, looks, app.values(ctx)), rows, stacked=link.mode)
        return
    place = places[0] if link.save or link.delete else places[-1]
    old = stack[place]
    if may_stay or place < len(stack) - 1:
        # A link of another screen knows nothing of the screen that it returns to.
        is_own = link.screen == app.look(ctx.entry).id
        stays_first = not is_own and (may_stay or app.page(ctx.entry).kind == "layer")
        looks.insert(0 if stays_first and not link.save else len(looks), app.look(old).id)
    look = _best(app, looks, app.values(ctx))
    kept = () if link.delete else old.values.get(ROWS, ())
    new = old if look == app.look(old).id else _entry(app, look, kept, old.focus if may_stay else None)
    ctx.desk = ctx.desk.with_stack((*stack[:place], new._replace(values={LOOK: look, ROWS: kept})))


def show(ctx: Context, look: str, rows: tuple[int, ...] = (), stacked: bool = False) -> None:
    """Opens a screen over this one. Passing screens, and layers unless another opens, are closed on the way."""
    app = app_of(ctx)
    page, stack = app.page_of[look], list(ctx.desk.stack)
    while stack and not stacked:
        top = app.page(stack[-1])
        if not (top is page or top.kind in PASSING or (top.kind == "layer" != page.kind)):
            break
        stack.pop()
    ctx.desk = ctx.desk.with_stack((*(entry._replace(focus=None) for entry in stack), _entry(app, look, rows)))


def _entry(app: ImportedApp, look: str, rows: tuple[int, ...], focus: str | None = None) -> Entry:
    screen = app.screen_for[app.page_of[look].id]
    return Entry(screen, values={LOOK: look, ROWS: rows}, focus=focus or app.looks[look].focus)


def _best(app: ImportedApp, looks: list[str], values: Mapping[str, str]) -> str:
    """The screen that needs the least painting over, counting those that lasting changes have led to."""
    names = app.shown_values[app.page_of[looks[0]].id]

    def misfits(look: str) -> int:
        shown = app.looks[look].values
        return sum(shown.get(name, "") != values.get(name, "") for name in names)

    look = min(looks, key=misfits)
    while later := [link.to for link in app.lasting.get(look, ()) if link.to and misfits(link.to) < misfits(look)]:
        look = later[0]
    return look
