"""Price alerts, one for each stock."""

from phoneworld.apps.tonghuashun.app import stocks
from phoneworld.apps.tonghuashun.parts import Bar, Cell, Heads, Line, Named, SearchButton, Stat, gain, page, tone
from phoneworld.apps.tonghuashun.records import Alert
from phoneworld.formats import two_decimals
from phoneworld.kit import ActionBar, Button, Card, Field, Heading, Note, Page, scaled
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import List, Row, Text, Widget

THRESHOLDS = {
    "above": Say("股价涨到", "Rises to"),
    "below": Say("股价跌到", "Falls to"),
    "move": Say("日涨跌幅%", "Day move %"),
}


def saved_text(row: Alert | None, key: str) -> str:
    return two_decimals(getattr(row, key)) if row and getattr(row, key) else ""


def save_alert(ctx: Context, id: int) -> None:
    row, price = ctx.state.find(Alert, stock=id), stocks(ctx)[id].price
    texts = [ctx.get(key, saved_text(row, key)).strip() for key in THRESHOLDS]
    above, below, move = (scaled(text, 2) for text in texts)
    if not any(texts) or any(text and not scaled(text, 2) for text in texts):
        ctx.toast(Say("请输入数字，最多两位小数", "Enter a number with up to two decimals"))
    elif 0 < above <= price or below >= price:
        ctx.toast(Say("涨到须高于现价，跌到须低于现价", "Rises must be above the last price, falls below"))
    elif move > 1000:
        ctx.toast(Say("日涨跌幅不能超过10%", "A day's move is at most 10%"))
    else:
        ctx.state.update(row or ctx.state.add(Alert(stock=id)), above=above, below=below, move=move)
        ctx.back()
        ctx.toast(Say("预警已保存", "Alert saved"))


def delete_alert(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Alert, stock=id))
    ctx.back()


@page
def alert(view: View, id: int) -> Widget:
    own, row = stocks(view)[id], view.state.find(Alert, stock=id)
    ink = tone(own.change)
    quote = Card(
        Heading(own.name),
        Row(
            Stat(Say("最新", "Last"), two_decimals(own.price), ink),
            Stat(Say("涨幅", "Change"), gain(own.change, "%"), ink),
        ),
    )
    fields = (
        Line(
            Row(Text(name, 14), w=110),
            Field(view, key, Say("未设置", "Not set"), saved_text(row, key), kind="number", limit=8, h=44),
        )
        for key, name in THRESHOLDS.items()
    )
    delete = Button(Say("删除预警", "Delete alert"), Do(delete_alert, id), "outline", flex=1) if row else None
    note = Row(Note(Say("留空的条件不会提醒", "Leave a line empty to turn it off")), pad=10)
    return Page(
        Bar(Say("股价预警", "Price alert")),
        List(quote, *fields, note),
        ActionBar(delete, Button(Say("保存", "Save"), Do(save_alert, id), flex=1)),
    )


@page
def alerts(view: View) -> Widget:
    def line(row: Alert) -> Widget:
        own = stocks(view)[row.stock]
        cells = (Cell(saved_text(row, key) or "--") for key in THRESHOLDS)
        return Line(Named(own.name, own.code), *cells, on_tap=Go(alert, own.id))

    return Page(
        Bar(Say("我的预警", "My alerts"), SearchButton()),
        Heads(Say("名称", "Name"), *THRESHOLDS.values()),
        List(*map(line, view.state.all(Alert))),
    )
