"""Writing a post, a repost or a poll, and editing one."""

from dataclasses import replace

from phoneworld.apps.weibo.app import BLUE, QUOTE, square, weibo
from phoneworld.apps.weibo.cards import Quoted, UserRow, circle_name
from phoneworld.apps.weibo.content import CIRCLES, NAMES, NONE, TOPICS, at, tag
from phoneworld.apps.weibo.model import chain, files, status_by_id
from phoneworld.apps.weibo.records import AUDIENCES, POLL_DAYS, Post
from phoneworld.features import Comment
from phoneworld.kit import QUERY, Button, Chips, ChoiceSheet, Field, Group, Link, MenuRow, Page, SwitchRow, TitleBar
from phoneworld.kit.colors import INK, WHITE
from phoneworld.kit.material import SAVE, GonePage
from phoneworld.language import Say, Words, matches, say
from phoneworld.phone import Context, Do, Go, Handler, Set, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Text, Widget

WHO, NEW_POLL, SUPER = Say("可见范围", "Visibility"), Say("发起投票", "New poll"), Say("超话", "Super topic")
TEXT, LONGEST, MOST_OPTIONS = "text", 500, 5


def _initial(view: View) -> Post | None:
    """What the open form started from, or None if that has been deleted."""
    screen, args, blank = view.entry.screen, view.entry.args, Post(text="", at=view.now)
    if screen is edit_post:
        return view.state.get(Post, args[0])
    if screen is compose:
        return replace(blank, circle=args[0], text=args[1])
    if screen is repost:
        return replace(blank, source=args[0])
    return replace(blank, files=args[0]) if screen is receive_photos else blank


def _draft(view: View) -> Post | None:
    if (own := _initial(view)) is None:
        return None
    own = replace(
        own,
        text=view.get(TEXT, own.text).strip(),
        circle=view.get("circle", own.circle),
        files=view.get("files", own.files),
        audience=view.get("audience", own.audience),
    )
    if view.entry.screen is not new_poll:
        return own
    options = tuple(filter(None, (view.get(f"option{n}", "").strip() for n in range(MOST_OPTIONS))))
    return replace(own, options=options, multiple=view.get("multiple", False), days=view.get("days", 1))


def problem_with(own: Post, poll: bool) -> Say | None:
    if not (own.text or (not poll and (own.files or own.source != NONE))):
        return Say("请输入内容", "Write something first")
    if poll and len(own.options) < 2:
        return Say("至少填写两个选项", "Give at least two options")
    if len({option.casefold() for option in own.options}) < len(own.options):
        return Say("选项不能重复", "Options must differ")
    return None


def add_post(ctx: Context, own: Post) -> None:
    ctx.state.add(own)
    ctx.log(*(("post", own.circle) if own.source == NONE else ("repost", own.source)))
    ctx.toast(Say("已发送", "Posted") if own.source == NONE else Say("已转发", "Reposted"))


def publish(ctx: Context) -> None:
    if (own := _draft(ctx)) is None:
        return
    if problem := problem_with(own, ctx.entry.screen is new_poll or bool(own.options)):
        ctx.toast(problem)
        return
    if ctx.entry.screen is edit_post:
        ctx.state.update(own, text=own.text, circle=own.circle, files=own.files, audience=own.audience, edited=True)
    else:
        add_post(ctx, own)
        if ctx.get("also", False):
            ctx.state.add(
                Comment(app=weibo.id, subject=own.source, text=own.text or ctx.tr(Say("转发微博", "Reposted")))
            )
            ctx.log("comment", own.source)
    ctx.back()


def _tool(icon: str, name: Words, on_tap: Handler) -> Widget:
    return Column(Icon(icon, 23, INK), Text(name, 10.5), flex=1, gap=1, pad=(0, 6), align="center", on_tap=on_tap)


def _form(view: View, title: Words, hint: Words, *more: Widget) -> Widget:
    first, own = _initial(view), _draft(view)
    if first is None or own is None:
        return GonePage()
    original = own.source == NONE
    send = Button(SAVE if view.entry.screen is edit_post else Say("发送", "Send"), Do(publish), h=30)
    field = Field(view, TEXT, hint, first.text, limit=LONGEST, kind="lines", size=16, h=56 if more else 150)
    circle = Link(SUPER if own.circle == NONE else circle_name(own.circle), Go(choose_circle, own.circle), BLUE, 13)
    audience = Link(AUDIENCES[own.audience], Go(choose_audience, own.audience), BLUE, 13)
    return Page(
        TitleBar(title, send, Spacer(6)),
        List(Row(field, pad=14), files.Picked(view, "files", first.files), *more),
        Row(
            *((Icon("diamond_stone", 15, BLUE), circle) if original else ()),
            Spacer(),
            Icon("eye_outline", 15, BLUE),
            audience,
            gap=2,
            pad=(14, 6),
        ),
        Row(
            _tool("image_outline", Say("图片", "Photos"), files.pick_photos("files", 9, first.files)),
            _tool("at", Say("提及", "Mention"), Go(mention)),
            _tool("pound", Say("话题", "Topic"), Go(choose_topic)),
            bg=QUOTE,
        ),
        bg=WHITE,
    )


_HINT, _WRITE = Say("分享新鲜事…", "What's new?"), Say("发微博", "New post")


@weibo.screen
def compose(view: View, circle: int, text: str) -> Widget:
    return _form(view, _WRITE, _HINT)


@weibo.screen
def receive_photos(view: View, ids: tuple[int, ...]) -> Widget:
    return _form(view, _WRITE, _HINT)


@weibo.screen
def edit_post(view: View, id: int) -> Widget:
    return _form(view, Say("编辑微博", "Edit post"), _HINT)


@weibo.screen
def repost(view: View, id: int) -> Widget:
    if (source := status_by_id(view, id)) is None:
        return GonePage()
    also = view.get("also", False)
    switch = Group(SwitchRow(Say("同时评论", "Also comment"), also, Set("also", not also)))
    return _form(
        view,
        Say("转发微博", "Repost"),
        Say("说说分享心得…", "Add your thoughts…"),
        switch,
        Quoted(view, chain(view, source)[1]),
    )


@weibo.screen
def new_poll(view: View) -> Widget:
    count, multiple = view.get("count", 2), view.get("multiple", False)
    rows = [
        Row(
            Field(view, f"option{n}", say("选项{n}", "Option {n}", n=n + 1), limit=30, h=38),
            pad=(10, 0),
            margin=(14, 3),
            bg=QUOTE,
        )
        for n in range(count)
    ]
    if count < MOST_OPTIONS:
        rows.append(
            Row(
                Icon("plus", 18, BLUE),
                Text(Say("添加选项", "Add option"), 14, BLUE),
                gap=4,
                pad=(14, 9),
                on_tap=Set("count", count + 1),
            )
        )
    return _form(
        view,
        NEW_POLL,
        Say("投票标题", "Ask a question"),
        *rows,
        Group(SwitchRow(Say("允许多选", "Multiple choice"), multiple, Set("multiple", not multiple))),
        Column(Chips("days", list(POLL_DAYS.items()), view.get("days", 1), Say("投票时长", "Poll length")), pad=14),
    )


@weibo.layer
def choose_audience(view: View, current: str) -> Widget:
    return ChoiceSheet(WHO, "audience", list(AUDIENCES.items()), current)


@weibo.layer
def choose_circle(view: View, current: int) -> Widget:
    return ChoiceSheet(SUPER, "circle", [(NONE, Say("不选择", "None")), *enumerate(CIRCLES)], current)


def insert(ctx: Context, kind: str, id: int) -> None:
    """Adds a mention or a topic to the form under the picker."""
    ctx.back()
    if own := _draft(ctx):
        token = ctx.tr(at(id) if kind == "user" else tag(TOPICS[id]))
        if len(text := f"{own.text} {token} ".lstrip()) <= LONGEST:
            ctx.set(text=text)
        else:
            ctx.toast(Say("字数已达上限", "The post is too long"))


@weibo.screen
def mention(view: View) -> Widget:
    def rows(query: str) -> list[Widget]:
        return [
            UserRow(view, id, on_tap=Do(insert, "user", id)) for id, name in enumerate(NAMES) if matches(query, name)
        ]

    return _picker(view, Say("提及谁", "Mention"), rows(view.get(QUERY, "").lstrip("@")))


@weibo.screen
def choose_topic(view: View) -> Widget:
    found = [it.topic for it in square(view).trends if matches(view.get(QUERY, "").strip("#"), TOPICS[it.topic])]
    return _picker(
        view,
        Say("添加话题", "Add a topic"),
        [Group(MenuRow(tag(TOPICS[id]), Do(insert, "topic", id))) for id in sorted(found)],
    )


def _picker(view: View, title: Words, rows: list[Widget]) -> Widget:
    field = Row(
        Icon("magnify", 18, BLUE),
        Field(view, QUERY, Say("搜索", "Search")),
        gap=6,
        pad=(10, 0),
        margin=(14, 6),
        bg=QUOTE,
    )
    return Page(TitleBar(title), field, List(*rows, key=f"found:{view.get(QUERY, '')}"), bg=WHITE)
