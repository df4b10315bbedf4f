"""Plain pages for what no recording shows. Each is made only from the control, card or choices that opened it."""

from collections.abc import Iterator

from phoneworld.language import Say
from phoneworld.phone import Context, Do, Handler, View
from phoneworld.phone.compositor import SHORT_SIDE
from phoneworld.phone.desk import Entry
from phoneworld.trace_importer.instructions import bare
from phoneworld.trace_importer.live.machine import LOOK, ImportedApp, app_of
from phoneworld.trace_importer.live.navigation import Followed, follow, go_back, searched
from phoneworld.trace_importer.live.tables import agrees
from phoneworld.trace_importer.spec import ON, Bounds, Card, Element, Link, ScreenSpec, Search
from phoneworld.ui import Bitmap, Column, Icon, List, Row, Text, Widget

INK, FAINT, LINE = "#202020", "#8a8a8a", "#e6e6e6"
TOP_INSET, PICTURE_SIDE = 28, 240
MOST_RELATED = 8
CARD, CONTROL, SEARCH, CHOICES = "card", "control", "search", "choices"
WORDS = {
    "back": Say("返回", "Back"),
    "done": Say("已完成", "Done"),
    "related": Say("相关搜索", "Related searches"),
    CONTROL: Say("这里没有更多内容", "There is nothing more here"),
    SEARCH: Say("没有可显示的结果", "There are no results to show"),
    CHOICES: Say("当前的选择下没有可显示的内容", "There is nothing to show for these choices"),
}


def _open(ctx: Context, kind: str, title: str, key: str = "", details: tuple[str | int, ...] = ()) -> None:
    app = app_of(ctx)
    entry = Entry(app.stand_in, (kind, title, key, details), {LOOK: app.look(ctx.entry).id})
    ctx.desk = ctx.desk.with_stack((*ctx.desk.stack, entry))
    ctx.flag_unexplained()


def open_control(ctx: Context, element: Element, source: ScreenSpec, text: str) -> None:
    """For a control that leads nowhere."""
    if element.card:
        card, table = app_of(ctx).cards[element.card]
        _open(ctx, CARD, card.title, element.card)
        if table.action and bare(text) == bare(table.action.label) != "":
            save_card(ctx, element.card)
    else:
        _open(ctx, CONTROL, text, source.id, element.bounds)


def open_choices(ctx: Context, link: Link, title: str) -> None:
    """For a link whose destination was recorded after other choices. It lists those that were made."""
    app, values = app_of(ctx), app_of(ctx).values(ctx)
    table = app.spec.tables[link.save].columns if link.save else []
    needs, lines = app.looks[link.to or ""].needs, []
    for name in dict.fromkeys([*table, *needs]):
        if (text := values.get(name, "")) and (label := app.spec.labels.get(name)):
            lines += [label] if text == ON else [f"{label}: {line}" for line in text.splitlines()]
    is_saved = bool(link.save or link.delete or link.set.keys() & {*app.spec.settings, *app.page(ctx.entry).drafts})
    lists_rows = any(values.get(table.added or "") for table in app.spec.tables.values() if table.added in needs)
    _open(ctx, CHOICES, title, "done" if is_saved else "" if lists_rows else CHOICES, tuple(dict.fromkeys(lines)))


def search(ctx: Context, query: str) -> None:
    """Submits a search box: to the recorded results for its words, or else to a page of related searches."""
    app = app_of(ctx)
    words = app.values(ctx)[query].strip()
    if not words:
        return
    same = [s.link for s in _available(app, ctx, query) if not s.suggestion and agrees({"": words}, {"": s.words})]
    if follow(ctx, same) is not Followed.YES:
        app.store.write(ctx.state, searched(query, words))
        _open(ctx, SEARCH, words, query)


def _available(app: ImportedApp, view: View, query: str) -> Iterator[Search]:
    values = app.values(view)
    return (s for s in app.spec.searches[query] if agrees(values | {query: s.words}, s.link.when))


def _related(app: ImportedApp, view: View, query: str, words: str) -> dict[str, Search]:
    """Recorded searches that contain the words or are contained in them, by their labels."""
    own = bare(words)
    near = (s for s in _available(app, view, query) if own and (own in bare(s.words) or bare(s.words) in own))
    return dict(list({s.suggestion or s.words: s for s in near}.items())[:MOST_RELATED])


def take_related(ctx: Context, label: str) -> None:
    app, (_, words, query, _) = app_of(ctx), ctx.entry.args
    chosen = _related(app, ctx, query, words)[label]
    ctx.back()
    app.store.write(ctx.state, {query: chosen.words})
    if follow(ctx, [chosen.link]) is Followed.UNRECORDED:
        open_choices(ctx, chosen.link, label)


def save_card(ctx: Context, id: str) -> None:
    app = app_of(ctx)
    card, table = app.cards[id]
    assert table.action is not None
    app.store.add_row(ctx.state, table.action.save, {app.spec.tables[table.action.save].columns[0]: card.title})
    ctx.set(saved=True)


def close(ctx: Context) -> None:
    go_back(ctx)


def draw(view: View, kind: str, title: str, key: str, details: tuple[str | int, ...]) -> Widget:
    app = app_of(view)

    def say(words: str) -> str:
        return WORDS[words].zh if app.spec.language == "zh" else WORDS[words].en

    body: list[Widget | None]
    if kind == CARD:
        card, table = app.cards[key]
        body = _card(app, card)
        if table.action and view.get("saved", False):
            body.append(_note(f"{table.action.label}: {say('done')}", "check_circle"))
        elif table.action:
            label = Text(table.action.label, 15, "#ffffff", bold=True)
            body.append(Row(label, h=44, radius=22, bg=app.color, justify="center", on_tap=Do(save_card, key)))
    elif kind == SEARCH and (related := _related(app, view, key, title)):
        body = [Text(say("related"), 13, FAINT)]
        body += [_line(label, "magnify", on_tap=Do(take_related, label)) for label in related]
    elif kind == CHOICES:
        body = [_line(str(line), "check") for line in details]
        body.append(_note(say(key), "check_circle" if key == "done" else None) if key else None)
    else:
        left, top, right, bottom = map(int, details or (0, 0, 0, 0))
        side = max(right - left, bottom - top) * SHORT_SIDE / min(app.looks[key].size) if details else 0
        picture = _picture(app, key, (left, top, right, bottom), min(side * 1.5, 320)) if details else None
        body = [picture, _note(say(kind))]
    back = Row(Icon("arrow_left", 24, INK), w=52, h=52, justify="center", on_tap=Do(close), label=say("back"))
    bar = Row(back, Text("" if kind == CARD else title, 18, INK, bold=True, flex=1), pad=(0, TOP_INSET, 16, 0))
    return Column(bar, Row(h=1, bg=LINE), List(Column(*body, pad=16, gap=12)), bg="#ffffff")


def _card(app: ImportedApp, card: Card) -> list[Widget | None]:
    price = card.fields.get("price")
    more = [f"★ {card.fields['rating']}"] if "rating" in card.fields else [] if price else [*card.fields.values()][:2]
    return [
        _picture(app, card.screen, card.picture, PICTURE_SIDE) if card.picture else None,
        Text(card.title, 18, INK, bold=True, lines=4),
        Text(price, 22, app.color, bold=True) if price else None,
        *(Text(text, 14, FAINT, lines=2) for text in more),
    ]


def _picture(app: ImportedApp, screen: str, box: Bounds, side: float) -> Widget | None:
    width, height = app.looks[screen].size
    left, top, right, bottom = max(box[0], 0), max(box[1], 0), min(box[2], width), min(box[3], height)
    if right <= left or bottom <= top:
        return None
    scale = side / max(right - left, bottom - top)
    crop = (left / width, top / height, right / width, bottom / height)
    return Row(Bitmap(app.images[screen], (right - left) * scale, (bottom - top) * scale, crop), justify="center")


def _line(text: str, icon: str, on_tap: Handler | None = None) -> Widget:
    return Row(Icon(icon, 20, FAINT), Text(text, 15, INK, lines=2, flex=1), gap=10, pad=(0, 10), on_tap=on_tap)


def _note(text: str, icon: str | None = None) -> Widget:
    return Row(Icon(icon, 20, "#2e9e5b") if icon else None, Text(text, 15, FAINT), gap=6, pad=(0, 32), justify="center")
