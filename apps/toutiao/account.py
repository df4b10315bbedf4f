"""The owner's page, lists, blocking and push settings."""

from phoneworld.apps.toutiao.app import toutiao
from phoneworld.apps.toutiao.arranging import cities
from phoneworld.apps.toutiao.content import TOWNS
from phoneworld.apps.toutiao.feed import NOT_INTERESTED, add_word
from phoneworld.apps.toutiao.listening import QueueButton
from phoneworld.apps.toutiao.parts import (
    LATER,
    NOTHING,
    REMOVE,
    Entry,
    Hint,
    SourceRow,
    articles,
    blocked,
    follows,
    history,
    later,
    liked,
    preferences,
    pushes,
    saved,
    tabs,
)
from phoneworld.apps.toutiao.reading import TEXT_SIZE, UNBLOCK, text_size
from phoneworld.apps.toutiao.records import FAULTS, LIMITS, PUSHES, REASONS, SIZES, BlockedWord, Dismissed, Report
from phoneworld.formats import clock
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Field,
    Group,
    Heading,
    IconButton,
    IconMenu,
    MenuRow,
    Note,
    OwnerHeader,
    Page,
    Sheet,
    SwitchRow,
    Tabs,
    TimeWheels,
    TitleBar,
)
from phoneworld.kit.colors import GREY, INK, PAPER, WHITE
from phoneworld.kit.material import SAVE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Set, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget

SAVED, HISTORY, LIKED = Say("收藏", "Saved"), Say("历史", "History"), Say("点赞", "Liked")
FOLLOWS, BLOCKING, PUSH = (
    Say("我的关注", "Sources I follow"),
    Say("屏蔽管理", "Blocking"),
    Say("推送设置", "Push settings"),
)
QUIET, LIMIT, REPORTS = (
    Say("免打扰时段", "Quiet hours"),
    Say("每日推送上限", "Daily limit"),
    Say("我的纠错", "My error reports"),
)

saved_list = saved.add_screen("saved", SAVED, bg=WHITE)
liked_list = liked.add_screen("liked", LIKED, bg=WHITE)
opened_list = history.add_screen("history", HISTORY, bg=WHITE)


@toutiao.screen
def me(view: View) -> Widget:
    own = preferences.row(view)
    lists = [
        ("clock_outline", LATER, Go(read_later)),
        ("star_outline", SAVED, Go(saved_list)),
        ("thumb_up_outline", LIKED, Go(liked_list)),
        ("history", HISTORY, Go(opened_list)),
    ]
    settings = Group(
        MenuRow(PUSH, Go(push)),
        MenuRow(BLOCKING, Go(blocking)),
        MenuRow(TEXT_SIZE, Go(text_size), SIZES[own.size]),
        MenuRow(Say("本地频道城市", "Local city"), Go(cities), TOWNS[own.town]),
    )
    mine = Group(MenuRow(FOLLOWS, Go(following), str(len(follows.rows(view)))), MenuRow(REPORTS, Go(reports)))
    recent = [articles.get(view, id) for id in history.subjects(view)[:3]]
    read = (
        Column(Column(Heading(Say("最近在读", "Recently read")), pad=(14, 10)), *map(Entry, recent), bg=WHITE)
        if recent
        else None
    )
    return Page(OwnerHeader(view, "", WHITE, INK), List(Card(IconMenu(lists)), mine, settings, read), tabs.Bar(view))


@toutiao.screen
def read_later(view: View) -> Widget:
    def row(id: int) -> Widget:
        return Entry(
            articles.get(view, id), QueueButton(view, id), IconButton("close", REMOVE, Do(later.toggle, id), GREY, 18)
        )

    ids = later.subjects(view)
    return Page(
        TitleBar(LATER),
        List(Hint(say("共{n}篇", "Articles: {n}", n=len(ids))), Lazy(ids, row) if ids else NOTHING),
        bg=WHITE,
    )


@toutiao.screen
def following(view: View) -> Widget:
    rows = [SourceRow(view, id, follows.FollowButton(view, id)) for id in follows.subjects(view)]
    return Page(TitleBar(FOLLOWS), List(*rows or [NOTHING]), bg=WHITE)


@toutiao.screen
def reports(view: View) -> Widget:
    rows = [
        Card(
            Text(articles.get(view, it.article).name, 15, bold=True, lines=2),
            Note(join(FAULTS[it.fault], it.text), 6),
            on_tap=articles.open(articles.get(view, it.article)),
        )
        for it in reversed(view.state.all(Report))
    ]
    return Page(TitleBar(REPORTS), List(*rows or [NOTHING]))


def block_typed(ctx: Context) -> None:
    if len(word := " ".join(ctx.get("word", "").split())) < 2:
        ctx.toast(Say("请至少输入两个字", "Type two characters or more"))
        return
    ctx.set(word="")
    ctx.focus(None)
    add_word(ctx, word)


def unblock_word(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(BlockedWord, id=id))


def restore(ctx: Context, article: int) -> None:
    ctx.state.delete(*ctx.state.all(Dismissed, article=article))


@toutiao.screen
def blocking(view: View) -> Widget:
    tab, form = view.get("tab", "words"), None
    if tab == "words":
        field = Row(
            Field(view, "word", Say("输入要屏蔽的词", "A word to block"), on_submit=Do(block_typed), limit=30),
            flex=1,
            pad=(10, 0),
            bg=PAPER,
            radius=8,
        )
        form = Row(field, Button(Say("添加", "Add"), Do(block_typed), h=34), gap=8, pad=(14, 8))
        rows: list[Widget] = [
            Row(Text(it.word, 15, flex=1), Button(UNBLOCK, Do(unblock_word, it.id), "quiet", h=28), h=50, pad=(14, 0))
            for it in reversed(view.state.all(BlockedWord))
        ]
    elif tab == "sources":
        rows = [
            SourceRow(view, id, Button(UNBLOCK, Do(blocked.remove, id), "quiet", h=28)) for id in blocked.subjects(view)
        ]
    else:
        rows = [
            Row(
                Column(Text(articles.get(view, it.article).name, 15, lines=2), Note(REASONS[it.reason]), flex=1, gap=3),
                Button(Say("撤销", "Undo"), Do(restore, it.article), "quiet", h=28),
                gap=10,
                pad=(14, 9),
            )
            for it in reversed(view.state.all(Dismissed))
        ]
    options = [("words", Say("关键词", "Words")), ("sources", Say("来源", "Sources")), ("articles", NOT_INTERESTED)]
    hint = Hint(
        Say(
            "这些内容不会出现在信息流中，搜索、置顶和热榜不受影响",
            "Kept out of your feeds, but not search, pinned news or the hot board",
        )
    )
    return Page(TitleBar(BLOCKING), Tabs("tab", options, tab), form, List(hint, *rows or [NOTHING], key=tab), bg=WHITE)


@toutiao.screen
def push(view: View) -> Widget:
    own = pushes.row(view)
    hours = f"{clock(own.start)} – {clock(own.end)}" if own.quiet else Say("未开启", "Off")
    switches = view.world.shuffled([pushes.Switch(view, field) for field in PUSHES], "toutiao.push")
    pace = Group(MenuRow(QUIET, Go(quiet_hours), hours), MenuRow(LIMIT, Go(daily_limit), LIMITS[own.limit]))
    return Page(
        TitleBar(PUSH),
        List(
            Hint(Say("接收哪些推送", "What to send")),
            Group(*switches),
            Hint(Say("推送时间与频率", "When and how often")),
            pace,
        ),
    )


@toutiao.layer
def daily_limit(view: View) -> Widget:
    return Sheet(LIMIT, *pushes.Choices(view, "limit", LIMITS.items()))


def _draft(view: View) -> tuple[bool, int, int]:
    own = pushes.row(view)
    return view.get("quiet", own.quiet), view.get("start", own.start), view.get("end", own.end)


def save_quiet(ctx: Context) -> None:
    on, start, end = _draft(ctx)
    if start == end:
        ctx.toast(Say("开始和结束时间不能相同", "The start and end must differ"))
        return
    ctx.state.update(pushes.row(ctx), quiet=on, start=start, end=end)
    ctx.back()


@toutiao.screen
def quiet_hours(view: View) -> Widget:
    on, start, end = _draft(view)
    until = say("次日 {at}", "{at} next day", at=clock(end)) if end < start else clock(end)
    rows = Group(
        SwitchRow(QUIET, on, Set("quiet", not on), Say("这段时间内不发送推送", "Nothing is sent between these times")),
        MenuRow(Say("开始时间", "From"), Go(pick_time, "start", start), clock(start)),
        MenuRow(Say("结束时间", "Until"), Go(pick_time, "end", end), until),
    )
    return Page(TitleBar(QUIET), List(rows), ActionBar(Button(SAVE, Do(save_quiet), flex=1)))


@toutiao.layer
def pick_time(view: View, key: str, current: int) -> Widget:
    return TimeWheels(view, key, current)
