"""The inbox, and the owner's own page and lists."""

from phoneworld.apps.zhihu.app import BLUE, PALE, library, zhihu
from phoneworld.apps.zhihu.collecting import COLLECTIONS, collections
from phoneworld.apps.zhihu.content import Person
from phoneworld.apps.zhihu.parts import (
    GAP,
    AnswerCard,
    ColumnRow,
    Entry,
    Face,
    Follow,
    PersonRow,
    Pill,
    QuestionRow,
    Rows,
    Title,
    TopicRow,
    followed_columns,
    followed_people,
    followed_questions,
    followed_topics,
    history,
    preferences,
    questions,
    tabs,
    to,
)
from phoneworld.apps.zhihu.records import Collection, OwnAnswer, OwnQuestion, Vote
from phoneworld.apps.zhihu.searching import KINDS
from phoneworld.apps.zhihu.writing import DRAFTS, WRITE, OwnAnswerRow, drafts, own_answer, published, write_answer
from phoneworld.formats import days_ago
from phoneworld.kit import Figure, Heading, IconMenu, Link, Note, OwnerHeader, Page, Tabs, TextAction, TitleBar
from phoneworld.kit.colors import INK, SLATE, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Do, Go, View
from phoneworld.ui import Column, List, Row, Text, Widget

HISTORY, AGREED, FOLLOWS = Say("最近浏览", "History"), Say("我的赞同", "Agreed"), Say("我的关注", "Following")


def _actor(person: Person, did: Words, days: int) -> Widget:
    words = Text(say("{who} {did}", "{who} {did}", who=person.name, did=did), 13.5, SLATE, lines=2, flex=1)
    return Row(Face(person, 28), words, Note(days_ago(days)), gap=8)


@zhihu.screen
def inbox(view: View) -> Widget:
    own, wanted = library(view), preferences.row(view)
    rows = []
    for days, (who, asked) in enumerate(own.invitations):
        done = view.state.find(OwnAnswer, question=asked.id, draft=False)
        end = Note(Say("已回答", "Answered")) if done else Pill("pencil_outline", WRITE, Go(write_answer, asked.id))
        title = Row(Column(Title(asked.name, 15.5), flex=1), end, gap=8)
        rows.append(
            Entry(_actor(who, Say("邀请你回答", "invited you to answer"), days), title, on_tap=questions.open(asked))
        )
    if wanted.agrees:
        for who, mine in zip(own.fans, view.state.all(OwnAnswer, draft=False)[:3], strict=False):
            actor = _actor(who, Say("赞同了你的回答", "agreed with your answer"), 5)
            rows.append(Entry(actor, Text(mine.text, 14, lines=2), on_tap=Go(own_answer, mine.question)))
    if wanted.fans:
        for days, who in enumerate(own.fans, 6):
            rows.append(Entry(_actor(who, Say("关注了你", "followed you"), days), on_tap=to("person", who.id)))
    return Page(TitleBar(Say("消息", "Inbox"), back=False), List(*rows), tabs.Bar(view), bg=WHITE)


@zhihu.screen
def me(view: View) -> Widget:
    answers = view.state.all(OwnAnswer, draft=False)
    posts = len(answers) + len(view.state.all(OwnQuestion, draft=False))
    follows = sum(len(it.rows(view)) for it in (followed_questions, followed_people, followed_columns, followed_topics))
    counts = (
        Figure(str(posts), Say("创作", "Posts"), Go(published)),
        Figure(str(follows), Say("关注", "Following"), Go(following)),
        Figure(str(len(view.state.all(Collection))), COLLECTIONS, Go(collections)),
    )
    figures = Row(*(Row(count, flex=1, justify="center") for count in counts), pad=(0, 12))
    tools = [
        ("file_document", DRAFTS, Go(drafts)),
        ("clock", HISTORY, Go(recent)),
        ("thumb_up", AGREED, Go(agreed)),
        ("cog", Say("设置", "Settings"), to("settings")),
    ]
    heading = Heading(Say("我的回答", "My answers"), Link(Say("全部创作", "All my posts"), Go(published), BLUE))
    listing = List(
        figures,
        GAP,
        IconMenu(tools),
        GAP,
        Column(heading, pad=(16, 12, 16, 0)),
        Rows(answers[::-1], lambda own: OwnAnswerRow(view, own)),
    )
    return Page(OwnerHeader(view, Say("保持好奇", "Staying curious"), PALE, INK), listing, tabs.Bar(view), bg=WHITE)


@zhihu.screen
def following(view: View) -> Widget:
    kind, own = view.get("kind", "question"), library(view)
    rows = {
        "question": Rows(
            followed_questions.subjects(view),
            lambda id: QuestionRow(view, own.questions[id], Follow(view, followed_questions, id)),
        ),
        "person": Rows(followed_people.subjects(view), lambda id: PersonRow(view, own.people[id])),
        "column": Rows(followed_columns.subjects(view), lambda id: ColumnRow(view, own.columns[id])),
        "topic": Rows(followed_topics.subjects(view), lambda id: TopicRow(view, id)),
    }
    kinds = Tabs("kind", [(key, KINDS[key]) for key in rows], kind)
    return Page(TitleBar(FOLLOWS), kinds, List(rows[kind], key=kind), bg=WHITE)


@zhihu.screen
def recent(view: View) -> Widget:
    ids = history.subjects(view)
    top = TitleBar(HISTORY, TextAction(Say("清空", "Clear"), Do(history.clear)) if ids else None)
    return Page(top, List(Rows(ids, lambda id: AnswerCard(view, library(view).answer(id)))), bg=WHITE)


@zhihu.screen
def agreed(view: View) -> Widget:
    rows = Rows(view.state.all(Vote, agrees=True)[::-1], lambda vote: AnswerCard(view, library(view).answer(vote.id)))
    return Page(TitleBar(AGREED), List(rows), bg=WHITE)
