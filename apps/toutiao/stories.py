"""Developing stories, with their timelines and corrections."""

from datetime import timedelta

from phoneworld.apps.toutiao.app import AMBER, BLUE, RED, newsroom, toutiao
from phoneworld.apps.toutiao.content import Story, Update
from phoneworld.apps.toutiao.parts import NOTHING, Hint, tabs, tracked
from phoneworld.apps.toutiao.records import ALERTS, Tracked
from phoneworld.apps.toutiao.words import FIGURES
from phoneworld.formats import clock, large_count, short_date
from phoneworld.kit import ActionBar, Button, ChoiceRow, Cover, Empty, Link, Note, Page, Sheet, Tabs, Tag, TitleBar
from phoneworld.kit.colors import GREY, PAPER, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget

ENDED = Say("报道已结束，无法追踪", "Coverage has ended and cannot be tracked")
TITLE, CORRECTIONS = Say("事件追踪", "Developing stories"), Say("更正", "Corrections")


def _day(view: View, days: int) -> Say:
    return short_date(view.world.now.date() - timedelta(days))


def _about(view: View, own: Story) -> Widget:
    state = Tag(Say("已结束", "Ended"), GREY, "wash") if own.ended else Tag(Say("持续更新", "Developing"), RED, "wash")
    return Row(state, Note(say("{n}人追踪", "{n} tracking", n=large_count(own.followers))), gap=6)


def StoryRow(view: View, own: Story) -> Widget:
    words = Column(Text(own.name, 16, bold=True, lines=2), _about(view, own), flex=1, gap=6)
    bell = Icon("bell_check", 18, RED) if tracked.has(view, own.id) else None
    return Row(
        Cover(own.emoji, own.id, 76, 58),
        words,
        bell,
        gap=10,
        pad=10,
        margin=(14, 4),
        bg=PAPER,
        radius=10,
        on_tap=Go(story, own.id),
    )


@toutiao.screen
def stories(view: View) -> Widget:
    tab = view.get("tab", "all")
    shown = [it for it in newsroom(view).stories if tab == "all" or tracked.has(view, it.id)]
    options = [("all", Say("全部", "All")), ("mine", Say("我的追踪", "Tracked"))]
    rows = Lazy(shown, lambda it: StoryRow(view, it)) if shown else NOTHING
    return Page(TitleBar(TITLE, back=False), Tabs("tab", options, tab), List(rows, key=tab), tabs.Bar(view), bg=WHITE)


def _step(view: View, id: int, update: Update, newest: bool) -> Widget:
    ink = RED if newest else GREY
    when = Row(
        Icon("circle", 9, ink), Text(join(_day(view, update.days), clock(update.minute), by=" "), 12.5, ink), gap=8
    )
    link = (
        Row(Link(Say("本条已更正", "This was corrected"), Go(correction, id, update.id), BLUE, 13))
        if update.figures[1:]
        else None
    )
    body = Column(Text(update.text, 15, lines=4), link, gap=2, pad=(12, 4, 0, 10), flex=1)
    return Column(when, Row(Column(w=1, bg="#dddddd", margin=(4, 0, 0, 0)), body, align="stretch"), pad=(16, 2))


def correction_text(update: Update, turn: int) -> Say:
    return say(
        "{what}应为{new}，此前误作{old}，特此更正。",
        "The number of {what} should be {new}, not {old} as we reported.",
        what=FIGURES[update.id],
        new=update.figures[turn],
        old=update.figures[turn - 1],
    )


def _notices(view: View, updates: tuple[Update, ...]) -> list[Widget]:
    """Newest first. An update's corrections come on the days after it."""
    dated = sorted((it.days - turn, correction_text(it, turn)) for it in updates for turn in range(1, len(it.figures)))
    return [
        Column(
            Row(Tag(Say("更正", "Correction"), AMBER, "solid"), Note(_day(view, days)), gap=8),
            Text(text, 15, lines=4),
            gap=6,
            pad=12,
            margin=(14, 5),
            bg="#fff7ec",
            radius=10,
        )
        for days, text in dated
    ]


@toutiao.screen
def story(view: View, id: int) -> Widget:
    own, tab, row = newsroom(view).stories[id], view.get("tab", "timeline"), view.state.find(Tracked, story=id)
    head = Column(
        Cover(own.emoji, id, 332, 110), Text(own.name, 20, bold=True, lines=2), _about(view, own), gap=8, pad=(14, 6)
    )
    options = [
        ("timeline", Say("事件脉络", "Timeline")),
        ("corrections", join(CORRECTIONS, str(own.corrections), by=" ")),
    ]
    if tab == "timeline":
        rows = [_step(view, id, it, at == 0) for at, it in enumerate(reversed(own.updates))]
    else:
        rows = _notices(view, own.updates) or [Empty(Say("没有更正记录", "No corrections"), "📰")]
    if own.ended:
        foot = ActionBar(Text(ENDED, 14, GREY, align="center", flex=1))
    elif row:
        alerts = Button(say("提醒：{it}", "Alerts: {it}", it=ALERTS[row.alerts]), Go(story_alerts, id), "quiet", flex=1)
        foot = ActionBar(alerts, Button(Say("取消追踪", "Untrack"), Do(tracked.toggle, id), "quiet"))
    else:
        foot = ActionBar(Button(Say("追踪此事件", "Track this story"), Do(tracked.toggle, id), flex=1))
    return Page(TitleBar(TITLE), List(head, Tabs("tab", options, tab), Row(h=8), *rows), foot, bg=WHITE)


@toutiao.layer
def correction(view: View, id: int, step: int) -> Widget:
    update = newsroom(view).stories[id].updates[step]
    return Sheet(
        CORRECTIONS,
        *_notices(view, (update,)),
        Hint(say("原文：{it}", "First published: {it}", it=update.text)),
        Row(h=20),
    )


def set_alerts(ctx: Context, id: int, alerts: int) -> None:
    for row in ctx.state.all(Tracked, story=id):
        ctx.state.update(row, alerts=alerts)
    ctx.back()


@toutiao.layer
def story_alerts(view: View, id: int) -> Widget:
    row = view.state.find(Tracked, story=id)
    rows = (
        ChoiceRow(name, row is not None and row.alerts == at, Do(set_alerts, id, at)) for at, name in enumerate(ALERTS)
    )
    return Sheet(Say("进展提醒", "Alerts"), *rows)
