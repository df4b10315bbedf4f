"""The feeds, the hot list, topics, columns and people."""

from phoneworld.apps.zhihu.app import PALE, library, zhihu
from phoneworld.apps.zhihu.content import EMOJI, TOPICS
from phoneworld.apps.zhihu.parts import (
    GAP,
    AnswerCard,
    Art,
    ArticleRow,
    ColumnRow,
    Entry,
    Face,
    Follow,
    PersonRow,
    QuestionRow,
    Rows,
    Title,
    followed_columns,
    followed_people,
    followed_questions,
    followed_topics,
    questions,
    tabs,
    votes_of,
)
from phoneworld.apps.zhihu.searching import search
from phoneworld.formats import large_count
from phoneworld.kit import Grid, Heading, Note, Page, PromoBanner, Shortcut, Sponsored, Tabs, TitleBar, TopBar, among
from phoneworld.kit.colors import GREY, ORANGE, RED, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Go, View
from phoneworld.ui import Column, Gradient, Lazy, List, Row, Spacer, Text, Widget

_FEEDS = [
    ("following", Say("关注", "Following")),
    ("for you", Say("推荐", "For you")),
    ("hot", Say("热榜", "Hot list")),
]
_BY = [("time", Say("最新回答", "Newest answers")), ("votes", Say("高赞回答", "Top answers"))]


def _hot_row(view: View, place: int) -> Widget:
    question, heat = library(view).hot[place]
    rank = Row(Text(str(place + 1), 17, (RED, ORANGE, ORANGE, GREY)[min(place, 3)], True), w=24)
    words = Column(Title(question.name, 16), Note(say("{n} 热度", "Heat {n}", n=large_count(heat))), flex=1, gap=6)
    row = Row(rank, words, Art(question.topic, question.id, 84, 60), gap=8, align="start")
    return Entry(row, on_tap=questions.open(question))


def _feed(view: View, name: str) -> Lazy | Widget:
    own = library(view)
    if name == "hot":
        return Lazy(range(len(own.hot)), lambda place: _hot_row(view, place))
    if name == "following":
        people, asked = followed_people.subjects(view), followed_questions.subjects(view)
        news = [it for it in own.all_answers if it.author.id in people or it.question.id in asked]
        return Rows(sorted(news, key=lambda answer: answer.days)[:40], lambda answer: AnswerCard(view, answer))

    def advert() -> Widget:
        paid = own.columns[own.feed[0] % len(own.columns)]
        line = Say("编辑精选专栏，今天开始读", "A column to start today")
        return Sponsored(PromoBanner(EMOJI[paid.id], paid.name, line, Go(column, paid.id), "#b9853b"))

    return among(Lazy(own.feed, lambda id: AnswerCard(view, own.answer(id))), [advert, advert], 3, 12)


@zhihu.screen
def home(view: View) -> Widget:
    name = view.get("feed", "for you")
    top = TopBar(Spacer(8), search.Pill())
    return Page(top, Tabs("feed", _FEEDS, name), List(_feed(view, name), key=name), tabs.Bar(view), bg=WHITE)


@zhihu.screen
def discover(view: View) -> Widget:
    cells = [Shortcut(Art(id, id, 54, 54), name, Go(topic, id)) for id, name in enumerate(TOPICS)]
    listing = List(
        Column(Heading(Say("话题广场", "Topics")), pad=(16, 8)),
        Column(Grid(cells, 4), pad=(4, 0, 4, 8)),
        GAP,
        Column(Heading(Say("精选专栏", "Columns")), pad=(16, 12, 16, 2)),
        Lazy(library(view).columns, lambda own: ColumnRow(view, own)),
    )
    return Page(TopBar(Spacer(8), search.Pill()), listing, tabs.Bar(view), bg=WHITE)


def _cover(face: Widget, name: Words, about: Words, counts: Words, follow: Widget) -> Widget:
    head = Row(face, Column(Title(name, 20), Note(about, 2), flex=1, gap=5), gap=14)
    foot = Row(Text(counts, 13, lines=2, flex=1), follow, gap=8)
    return Column(head, foot, gap=12, pad=16, bg=Gradient(PALE, WHITE))


@zhihu.screen
def topic(view: View, id: int) -> Widget:
    asked = [it for it in questions.all(view) if it.topic == id]
    counts = say("{n} 个问题", "{n} questions", n=len(asked))
    about = say("关于{it}的经验与讨论", "Experience and debate: {it}", it=TOPICS[id])
    cover = _cover(Art(id, id, 68, 68), TOPICS[id], about, counts, Follow(view, followed_topics, id))
    rows = Lazy(asked, lambda question: QuestionRow(view, question))
    return Page(TitleBar(Say("话题", "Topic"), bg=PALE), List(cover, rows), bg=WHITE)


@zhihu.screen
def column(view: View, id: int) -> Widget:
    own, written = library(view).columns[id], library(view).articles_of(id)
    followers = own.followers + followed_columns.has(view, id)
    counts = say("{a} 篇文章 · {b} 关注", "{a} articles · {b} followers", a=len(written), b=followers)
    cover = _cover(Art(id, id + 20, 68, 68), own.name, TOPICS[id], counts, Follow(view, followed_columns, id))
    rows = Lazy(written, lambda article: ArticleRow(view, article))
    return Page(TitleBar(Say("专栏", "Column"), bg=PALE), List(cover, PersonRow(view, own.author), GAP, rows), bg=WHITE)


@zhihu.screen
def person(view: View, id: int) -> Widget:
    own, order = library(view).people[id], view.get("order", "time")
    written = [answer for answer in library(view).all_answers if answer.author.id == id]
    written.sort(key=lambda answer: answer.days if order == "time" else -answer.votes)
    counts = join(
        say("{n} 获赞", "{n} agrees", n=large_count(sum(votes_of(view, answer) for answer in written))),
        say("{n} 关注者", "{n} followers", n=own.fans + followed_people.has(view, id)),
    )
    listing = List(
        _cover(Face(own, 68), own.name, own.bio, counts, Follow(view, followed_people, id)),
        *(ColumnRow(view, it) for it in library(view).columns if it.author.id == id),
        Tabs("order", _BY, order),
        Rows(written, lambda answer: AnswerCard(view, answer)),
    )
    return Page(TitleBar(Say("个人主页", "Profile"), bg=PALE), listing, bg=WHITE)
