"""The owner's page, posts, saved posts, muting and privacy."""

from phoneworld.apps.weibo.app import weibo
from phoneworld.apps.weibo.cards import Cards, Face, Pill, UserRow
from phoneworld.apps.weibo.content import NONE, Status
from phoneworld.apps.weibo.inbox import MY_COMMENTS, MY_LIKES, my_comments, my_likes
from phoneworld.apps.weibo.model import as_status, follows, go, joined, muted, privacy, saved, status_by_id, tabs
from phoneworld.apps.weibo.people import follow_groups, following
from phoneworld.apps.weibo.records import MUTE_DAYS, SWITCHES, MutedWord, Post
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chips,
    Field,
    Figure,
    Group,
    Heading,
    IconMenu,
    Note,
    Page,
    Sheet,
    TitleBar,
)
from phoneworld.kit.colors import PAPER, WHITE
from phoneworld.language import Say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, List, Row, Text, Widget

MY_POSTS, SAVED, MUTING = Say("我的微博", "My posts"), Say("我的收藏", "Saved"), Say("屏蔽设置", "Muting")
PRIVACY, ADD_WORD, UNMUTE = Say("隐私设置", "Privacy"), Say("添加屏蔽词", "Mute a word"), Say("解除", "Unmute")


def _own(view: View) -> list[Status]:
    return [as_status(view, it) for it in sorted(view.state.all(Post), key=lambda it: (not it.pinned, -it.id))]


@weibo.screen
def me(view: View) -> Widget:
    posts = _own(view)
    words = Column(
        Text(view.world.owner.name, 18, bold=True),
        Note(Say("简介：随手记点小事", "Bio: small things, as they happen")),
        flex=1,
        gap=5,
    )
    counts = Row(
        Figure(str(len(posts)), Say("微博", "Posts"), Go(my_posts)),
        Figure(str(len(follows.rows(view))), Say("关注", "Following"), Go(following)),
        Figure(str(len(joined.rows(view))), Say("超话", "Super topics"), tabs.open("super_topics")),
    )
    entries = [
        ("star", SAVED, Go(saved_posts)),
        ("thumb_up", MY_LIKES, Go(my_likes)),
        ("comment_processing", MY_COMMENTS, Go(my_comments)),
        ("account_group", Say("关注分组", "Groups"), Go(follow_groups)),
        ("square_edit_outline", Say("写微博", "Write"), go("compose", NONE, "")),
        ("poll", Say("发起投票", "New poll"), go("new_poll")),
        ("eye_off", MUTING, Go(muting)),
        ("shield_lock", PRIVACY, Go(settings)),
    ]
    return Page(
        TitleBar(Say("我", "Me"), back=False),
        List(Card(Row(Face(view, NONE, 60), words, gap=12), counts), Card(IconMenu(entries)), Cards(view, posts)),
        tabs.Bar(view),
    )


@weibo.screen
def my_posts(view: View) -> Widget:
    return Page(TitleBar(MY_POSTS), List(Cards(view, _own(view))))


@weibo.screen
def saved_posts(view: View) -> Widget:
    return Page(
        TitleBar(SAVED), List(Cards(view, [it for id in saved.subjects(view) if (it := status_by_id(view, id))]))
    )


@weibo.screen
def settings(view: View) -> Widget:
    return Page(TitleBar(PRIVACY), List(Group(*(privacy.Switch(view, field) for field in SWITCHES))))


def unmute_word(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(MutedWord, id=id))


@weibo.screen
def muting(view: View) -> Widget:
    words = (
        Row(
            Text(it.word, 15, flex=1),
            Note(MUTE_DAYS[it.days]),
            Pill(UNMUTE, Do(unmute_word, it.id), False),
            gap=10,
            pad=(14, 9),
            bg=WHITE,
        )
        for it in view.state.all(MutedWord)
    )
    return Page(
        TitleBar(MUTING),
        List(
            Row(Note(Say("屏蔽的内容不会出现在首页和发现页", "What you mute stays out of Home and Discover")), pad=14),
            Column(Heading(Say("屏蔽词", "Muted words"), size=14), pad=(14, 6)),
            *words,
            Column(Heading(Say("屏蔽的人", "Muted people"), size=14), pad=(14, 14, 14, 6)),
            *(UserRow(view, user, Pill(UNMUTE, Do(muted.toggle, user), False)) for user in muted.subjects(view)),
        ),
        ActionBar(Button(ADD_WORD, Go(add_word), flex=1)),
    )


def mute_word(ctx: Context) -> None:
    if not (word := ctx.get("word", "").strip()):
        ctx.toast(Say("请输入屏蔽词", "Type a word"))
    elif any(it.word.casefold() == word.casefold() for it in ctx.state.all(MutedWord)):
        ctx.toast(Say("已经屏蔽过这个词", "That word is already muted"))
    else:
        ctx.state.add(MutedWord(word=word, days=ctx.get("days", 0)))
        ctx.back()


@weibo.screen_with(layer=True, focus="word")
def add_word(view: View) -> Widget:
    field = Row(Field(view, "word", Say("一个词或短语", "One word or phrase"), limit=30, h=40), pad=(10, 0), bg=PAPER)
    length = Chips("days", list(MUTE_DAYS.items()), view.get("days", 0), Say("屏蔽时长", "For how long"))
    return Sheet(
        ADD_WORD,
        Column(field, length, gap=12, pad=(16, 6)),
        footer=ActionBar(Button(Say("屏蔽", "Mute"), Do(mute_word), flex=1)),
    )
