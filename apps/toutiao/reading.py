"""An article, its menu, text size, error reports, and a source's page."""

from phoneworld.apps.toutiao.app import RED, newsroom, toutiao
from phoneworld.apps.toutiao.content import SOURCES
from phoneworld.apps.toutiao.feed import NOT_INTERESTED, not_interested
from phoneworld.apps.toutiao.listening import PlayButton, QueueButton
from phoneworld.apps.toutiao.parts import (
    LATER,
    Hint,
    Logo,
    age,
    articles,
    blocked,
    comments,
    follows,
    history,
    later,
    length,
    liked,
    preferences,
    saved,
)
from phoneworld.apps.toutiao.records import FAULTS, NONE, SIZES, Report
from phoneworld.kit import (
    DIVIDER,
    ActionBar,
    Button,
    Chip,
    Chips,
    Cover,
    IconButton,
    IconMenu,
    Note,
    Page,
    Sheet,
    TextAction,
    TextArea,
    TitleBar,
)
from phoneworld.kit.colors import PAPER, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, Share, Swap, View
from phoneworld.ui import Column, List, Row, Text, Widget

TEXT_SIZE, REPORT = Say("字体大小", "Text size"), Say("内容纠错", "Report error")
BLOCK, UNBLOCK = Say("屏蔽", "Block"), Say("解除屏蔽", "Unblock")


def credit(editor: Say) -> Say:
    return say("责任编辑：{it}", "Edited by {it}", it=editor)


@toutiao.screen_with(on_open=history.visit)
def article(view: View, id: int) -> Widget:
    own, size = articles.get(view, id), preferences.row(view).size
    name = Column(Text(SOURCES[own.source], 14, bold=True), Note(age(own)), flex=1)
    byline = Row(
        Logo(view, own.source),
        name,
        follows.FollowButton(view, own.source),
        gap=8,
        pad=(16, 4),
        on_tap=Go(source, own.source),
    )
    aloud = Text(join(Say("听全文", "Listen"), length(own)), 13, flex=1)
    keep = Chip(
        Say("已加稍后读", "In Read later") if later.has(view, id) else join("+", LATER, by=" "),
        Do(later.toggle, id),
        later.has(view, id),
    )
    tools = Row(PlayButton(view, id, 26), aloud, QueueButton(view, id), keep, gap=4, pad=(8, 4, 14, 4))
    lead, *rest = (Column(Text(it, size, lines=14), pad=(16, 7)) for it in newsroom(view).body(id))
    return Page(
        TitleBar(
            "",
            IconButton("format_size", TEXT_SIZE, Go(text_size)),
            IconButton("dots_horizontal", Say("更多", "More"), Go(more, id)),
        ),
        List(
            Column(Text(own.name, size + 6, bold=True, lines=5), pad=(16, 6)),
            byline,
            tools,
            lead,
            Column(Cover(own.emoji, id, 328, 170), pad=(16, 6)) if own.pictures else None,
            *rest,
            Column(Note(credit(own.editor)), DIVIDER, gap=12, pad=(16, 8)),
            comments.Thread(view, id),
        ),
        ActionBar(
            comments.Pill(id),
            saved.Icon(view, id),
            liked.Icon(view, id, "thumb_up", Say("点赞", "Like"), RED),
            IconButton("share_outline", Say("分享", "Share"), Share(own.name, Go(article, id))),
        ),
        bg=WHITE,
    )


@toutiao.layer
def more(view: View, id: int) -> Widget:
    entries = [
        ("format_size", TEXT_SIZE, Swap(text_size)),
        ("emoticon_sad_outline", NOT_INTERESTED, Swap(not_interested, id)),
        ("file_alert_outline", REPORT, Swap(report, id)),
    ]
    return Sheet(Say("更多", "More"), Column(IconMenu(entries, 3), pad=(8, 4, 8, 24)))


@toutiao.layer
def text_size(view: View) -> Widget:
    sample = Text(
        Say("正文和标题将按此大小显示", "Articles and headlines look like this"), preferences.row(view).size, lines=2
    )
    return Sheet(
        TEXT_SIZE,
        Row(sample, h=64, pad=(16, 0), bg=PAPER),
        *preferences.Choices(view, "size", SIZES.items(), closes=False),
    )


def send_report(ctx: Context, id: int) -> None:
    fault, text = ctx.get("fault", NONE), ctx.get("text", "").strip()
    if fault == NONE or not text:
        ctx.toast(Say("请选择类型并填写说明", "Choose a kind and describe the error"))
        return
    ctx.state.add(Report(article=id, fault=fault, text=text))
    ctx.back()
    ctx.toast(Say("已提交给编辑", "Sent to the editor"))


@toutiao.screen
def report(view: View, id: int) -> Widget:
    form = Column(
        Text(articles.get(view, id).name, 16, bold=True, lines=3),
        Chips("fault", list(enumerate(FAULTS)), view.get("fault", NONE), Say("错误类型", "Kind of error")),
        TextArea(view, "text", Say("请说明哪里有误", "Say what is wrong")),
        gap=14,
        pad=14,
    )
    send = Button(Say("提交", "Submit"), Do(send_report, id), flex=1)
    return Page(
        TitleBar(REPORT),
        List(form, Hint(Say("提交后不可撤回", "A report cannot be withdrawn"))),
        ActionBar(send),
        bg=WHITE,
    )


@toutiao.screen
def source(view: View, id: int) -> Widget:
    shown, is_blocked = newsroom(view).by(id), blocked.has(view, id)
    note = (
        Say("已屏蔽，不会出现在信息流", "Blocked from your feeds")
        if is_blocked
        else say("{n}篇文章", "{n} articles", n=len(shown))
    )
    words = Column(Text(SOURCES[id], 18, bold=True, lines=2), Note(note), flex=1, gap=4)
    head = Row(Logo(view, id, 60), words, follows.FollowButton(view, id, 32), gap=12, pad=14)
    top = TitleBar("", TextAction(UNBLOCK if is_blocked else BLOCK, Do(blocked.toggle, id)))
    return Page(top, List(head, Row(h=6, bg=PAPER), articles.Rows(view, shown)), bg=WHITE)
