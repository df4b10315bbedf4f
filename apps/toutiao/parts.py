"""The features, and the cards that several screens share."""

from phoneworld.apps.toutiao import records
from phoneworld.apps.toutiao.app import RED, newsroom, toutiao
from phoneworld.apps.toutiao.content import SOURCES, Article
from phoneworld.features import Catalogue, Comments, History, MainTabs, Marks, Settings, Tab
from phoneworld.formats import days_ago
from phoneworld.kit import DIVIDER, Cover, Empty, Note
from phoneworld.kit.colors import WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, View
from phoneworld.ui import Column, Row, Text, Widget

LATER, REMOVE = Say("稍后读", "Read later"), Say("移除", "Remove")
NOTHING = Empty(Say("暂无内容", "Nothing here yet"), "📰")
_LOGOS = (RED, "#2f7fe0", "#1f9d6b", "#f08a24", "#8a5cd6")


def age(article: Article) -> Say:
    return say("{n}小时前", "{n}h ago", n=article.hours) if article.hours < 24 else days_ago(article.hours // 24)


def length(article: Article) -> Say:
    return say("{n}分钟", "{n} min", n=article.minutes)


def Logo(view: View, source: int, size: float = 36) -> Widget:
    letter = Text(view.tr(SOURCES[source])[0], size * 0.45, WHITE, True)
    return Row(letter, w=size, h=size, bg=_LOGOS[source % len(_LOGOS)], radius=size / 2, justify="center")


def NewsCard(view: View, article: Article, end: Widget | None = None) -> Widget:
    """A headline with no picture, one beside it, or three under it."""
    title = Text(article.name, preferences.row(view).size, lines=4)
    count = say("{n}评论", "{n} comments", n=article.comments)
    about = join(SOURCES[article.source], "" if article.pictures == 1 else count, age(article), by="  ")
    foot = Row(Column(Note(about), flex=1), end, h=26)
    body: tuple[Widget, ...] = (title, foot)
    if article.pictures == 1:
        body = (
            Row(
                Column(title, foot, flex=1, gap=4),
                Cover(article.emoji, article.id, 104, 72),
                gap=8,
                margin=(0, 0, 0, 6),
            ),
        )
    elif article.pictures:
        body = (title, Row(*(Cover(article.emoji, article.id + n, 108, 72) for n in range(3)), gap=4), foot)
    return Column(*body, DIVIDER, gap=4, pad=(14, 10, 14, 0), on_tap=articles.open(article))


def Entry(article: Article, *ends: Widget, lead: Widget | None = None) -> Widget:
    """A compact row with its length, for Read later and the queue."""
    words = Column(
        Text(article.name, 14.5, lines=3), Note(join(SOURCES[article.source], length(article))), flex=1, gap=3
    )
    row = Row(lead or Cover(article.emoji, article.id, 52, 52), words, Row(*ends), gap=8, pad=(0, 9))
    return Column(row, DIVIDER, pad=(14, 0, 6, 0), on_tap=articles.open(article))


def SourceRow(view: View, id: int, end: Widget) -> Widget:
    opens = Go(toutiao.screens["source"], id)
    return Row(Logo(view, id), Text(SOURCES[id], 15, flex=1), end, h=56, gap=10, pad=(14, 0), on_tap=opens)


def Hint(words: Words) -> Widget:
    return Column(Note(words, 3), pad=(14, 8))


articles: Catalogue[Article] = Catalogue(
    toutiao,
    lambda world: newsroom(world).articles,
    row=NewsCard,
    page="article",
    get=lambda world, id: newsroom(world).article(id),
)
tabs = MainTabs(
    toutiao,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("timeline_text", Say("追踪", "Stories"), "stories"),
    Tab("microphone", Say("听头条", "Listen"), "listen"),
    Tab("account", Say("我的", "Me"), "me"),
)
preferences = Settings(toutiao, records.Preferences)
pushes = Settings(toutiao, records.Push, records.PUSHES)
later = Marks(
    toutiao,
    of=articles,
    table=records.Later,
    key="article",
    on=Say("已加入稍后读", "Added to Read later"),
    off=Say("已移出稍后读", "Removed from Read later"),
)
saved = Marks(toutiao, of=articles, table=records.Saved, key="article", on=Say("已收藏", "Saved"))
liked = Marks(toutiao, of=articles, table=records.Liked, key="article")
follows = Marks(toutiao, table=records.Followed, key="source")
blocked = Marks(toutiao, table=records.BlockedSource, key="source")
tracked = Marks(toutiao, table=records.Tracked, key="story")
history = History(toutiao, of=articles, table=records.Opened, key="article")
comments = Comments(toutiao, lambda world, id: newsroom(world).remarks(id), records.headline, "thumb_up")
