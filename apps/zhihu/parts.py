"""The features, and the widgets that several screens share."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from phoneworld.apps.zhihu.app import BLUE, PALE, library, zhihu
from phoneworld.apps.zhihu.content import ARTICLES_EACH, EMOJI, TOPICS, Answer, Article, Periodical, Person, Question
from phoneworld.apps.zhihu.records import (
    SWITCHES,
    ArticleVote,
    Collection,
    Filed,
    FollowedColumn,
    FollowedPerson,
    FollowedQuestion,
    FollowedTopic,
    OwnAnswer,
    Preferences,
    Read,
    Vote,
    answer_name,
)
from phoneworld.features import Catalogue, Comments, Folders, History, MainTabs, Marks, Tab, switch_settings
from phoneworld.formats import days_ago
from phoneworld.kit import DIVIDER, Avatar, Cover, Empty, Note, OutlineTab, selected
from phoneworld.kit.colors import GREY, PAPER, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Do, Go, Handler, View
from phoneworld.ui import Column, Icon, Lazy, Row, Text, Widget, Wrap

T = TypeVar("T")
FOLLOW, FOLLOWING, UNFOLLOWED = Say("关注", "Follow"), Say("已关注", "Following"), Say("已取消关注", "Unfollowed")
GAP = Row(h=8, bg=PAPER)


def to(screen: str, *args: int | str) -> Handler:
    """Opens a screen by name, since nearly every module's screens lead to every other's."""
    return Go(zhihu.screens[screen], *args)


def Rows(items: Sequence[T], row: Callable[[T], Widget]) -> Lazy | Widget:
    return Lazy(items, row) if items else Empty(Say("还没有内容", "Nothing here yet"), "📭")


def Entry(*parts: Widget | None, on_tap: Handler | None = None) -> Widget:
    return Column(Column(*parts, gap=6, pad=(0, 12)), DIVIDER, pad=(16, 0), on_tap=on_tap)


def Title(words: Words, size: float = 16.5) -> Widget:
    return Text(words, size, bold=True, lines=4)


def Face(person: Person, size: float) -> Widget:
    return Avatar(person.face, size, of=person.name)


def Art(topic: int, key: int, w: float | None, h: float) -> Widget:
    return Cover(EMOJI[topic], key, w, h)


def Pill(icon: str, words: Words, on_tap: Handler, ink: str = BLUE, bg: str = PALE, on: bool = False) -> Widget:
    face = Icon(icon, 16, ink), Text(words, 13, ink, True)
    return Row(*face, h=32, gap=2, pad=(9, 0, 12, 0), bg=bg, radius=16, on_tap=on_tap, flags=selected(on))


def Follow(view: View, marks: Marks, id: int) -> Widget:
    if marks.has(view, id):
        return Pill("check", FOLLOWING, Do(marks.toggle, id), GREY, PAPER, True)
    return Pill("plus", FOLLOW, Do(marks.toggle, id))


def TopicTags(ids: Iterable[int]) -> Widget:
    return Wrap(*(Pill("pound", TOPICS[id], to("topic", id), SLATE, PAPER) for id in ids), gap=8)


def votes_of(view: View, answer: Answer) -> int:
    vote = view.state.get(Vote, answer.id)
    return answer.votes + bool(vote and vote.agrees)


def comment_count(view: View, answer: Answer) -> int:
    return answer.comments + len(comments.rows(view, answer.id))


def AnswerCard(
    view: View, answer: Answer, order: str = "votes", titled: bool = True, end: Widget | None = None
) -> Widget:
    who = answer.author
    byline = Row(Face(who, 20), Text(who.name, 13, SLATE, not titled), Text(who.bio, 12, GREY, flex=1), gap=6)
    pictured = answer.id % 3 == 0 and preferences.row(view).pictures
    excerpt = Text(answer.essay.opening, 14.5, SLATE, lines=3, flex=1)
    counts = say(
        "{a} 赞同 · {b} 评论", "{a} agree · {b} comments", a=votes_of(view, answer), b=comment_count(view, answer)
    )
    return Entry(
        Title(answer.question.name) if titled else None,
        byline,
        Row(excerpt, Art(answer.question.topic, answer.id, 92, 62) if pictured else None, gap=10, align="start"),
        Row(Text(join(counts, days_ago(answer.days)), 12, GREY, flex=1), end),
        on_tap=to("answer", answer.id, order),
    )


def question_counts(view: View, question: Question) -> Say:
    return say(
        "{a} 回答 · {b} 关注",
        "{a} answers · {b} followers",
        a=len(library(view).answers(question.id)) + bool(view.state.find(OwnAnswer, question=question.id, draft=False)),
        b=question.followers + followed_questions.has(view, question.id),
    )


def QuestionRow(view: View, question: Question, end: Widget | None = None) -> Widget:
    foot = Row(Text(question_counts(view, question), 12, GREY, flex=1), end)
    return Entry(
        Title(question.name), Text(question.detail, 13.5, SLATE, lines=2), foot, on_tap=questions.open(question)
    )


def Profile(face: Widget, name: Words, note: Words, end: Widget | None, on_tap: Handler | None) -> Widget:
    words = Column(Text(name, 15, bold=True, lines=2), Note(note, 2), flex=1, gap=3)
    return Row(face, words, end, gap=10, pad=(16, 10), on_tap=on_tap)


def PersonRow(view: View, person: Person) -> Widget:
    follow = Follow(view, followed_people, person.id)
    return Profile(Face(person, 42), person.name, person.bio, follow, to("person", person.id))


def ColumnRow(view: View, column: Periodical) -> Widget:
    note = say("专栏 · {who} · {n} 篇", "Column · {who} · {n} articles", who=column.author.name, n=ARTICLES_EACH)
    follow = Follow(view, followed_columns, column.id)
    return Profile(Art(column.id, column.id + 20, 48, 48), column.name, note, follow, to("column", column.id))


def TopicRow(view: View, id: int) -> Widget:
    return Profile(
        Art(id, id, 48, 48), TOPICS[id], Say("话题", "Topic"), Follow(view, followed_topics, id), to("topic", id)
    )


def ArticleRow(view: View, article: Article) -> Widget:
    votes = say("{n} 赞同", "{n} agree", n=article.votes + article_votes.has(view, article.id))
    return Entry(
        Title(article.name),
        Text(article.essay.opening, 14, SLATE, lines=2),
        Note(join(Say("文章", "Article"), votes, days_ago(article.days))),
        on_tap=to("article", article.id),
    )


def _tab(icon: str, name: Words, on_tap: Handler, on: bool, badge: int) -> Widget:
    if icon != "plus":
        return OutlineTab(icon, name, on_tap, on, badge)
    plus = Row(Icon(icon, 24, WHITE), w=46, h=32, bg=BLUE, radius=16, justify="center")
    return Row(plus, flex=1, h=48, justify="center", on_tap=to("create"), label=name)


tabs = MainTabs(
    zhihu,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("compass", Say("发现", "Discover"), "discover"),
    Tab("plus", Say("创作", "Create"), "create"),
    Tab("bell", Say("消息", "Inbox"), "inbox"),
    Tab("account", Say("我的", "Me"), "me"),
    look=_tab,
)
questions = Catalogue(zhihu, lambda world: library(world).questions, row=QuestionRow, page="question")
followed_questions = Marks(zhihu, table=FollowedQuestion, on=Say("已关注问题", "Question followed"), off=UNFOLLOWED)
followed_people = Marks(zhihu, table=FollowedPerson, on=Say("关注成功", "Followed"), off=UNFOLLOWED)
followed_columns = Marks(zhihu, table=FollowedColumn, on=Say("已关注专栏", "Column followed"), off=UNFOLLOWED)
followed_topics = Marks(zhihu, table=FollowedTopic, on=Say("已关注话题", "Topic followed"), off=UNFOLLOWED)
article_votes = Marks(zhihu, table=ArticleVote, on=Say("已赞同", "You agreed"), off=Say("已取消赞同", "Vote withdrawn"))
history = History(zhihu, table=Read, key="answer", most=60)
comments = Comments(zhihu, lambda world, id: library(world).remarks(id), answer_name, "thumb_up")
folders = Folders(zhihu, Collection, Filed, folder="collection", key="answer")
preferences = switch_settings(zhihu, Preferences, SWITCHES)
