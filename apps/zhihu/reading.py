"""A question, its answers, and articles."""

from phoneworld.apps.zhihu.app import BLUE, PALE, library, zhihu
from phoneworld.apps.zhihu.content import Answer, Essay
from phoneworld.apps.zhihu.parts import (
    GAP,
    AnswerCard,
    Art,
    ColumnRow,
    PersonRow,
    Pill,
    Title,
    TopicTags,
    article_votes,
    comment_count,
    comments,
    followed_questions,
    history,
    preferences,
    question_counts,
    questions,
    to,
    votes_of,
)
from phoneworld.apps.zhihu.records import Filed, OwnAnswer, Vote
from phoneworld.apps.zhihu.searching import search
from phoneworld.apps.zhihu.writing import INVITE, WRITE, OwnAnswerRow
from phoneworld.formats import days_ago, large_count
from phoneworld.kit import DIVIDER, ActionBar, Chip, IconButton, Link, Note, Page, TitleBar, selected
from phoneworld.kit.colors import FAINT, GREY, INK, ORANGE, PAPER, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, Set, Share, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Sticky, Text, Widget

CLOSED = Say("问题已关闭，不再接受新回答", "This question is closed to new answers")
ORDERS = {"votes": Say("按赞同", "Top voted"), "time": Say("按时间", "Newest")}


def _bar(title: Words, name: Words, opens: Handler) -> Widget:
    return TitleBar(
        title,
        IconButton("magnify", Say("搜索", "Search"), search.open()),
        IconButton("share_variant_outline", Say("分享", "Share"), Share(name, opens)),
    )


def _action(icon: str, name: Words, on_tap: Handler, ink: str = INK, on: bool = False) -> Widget:
    face = Icon(icon, 18, ink), Text(name, 13.5, ink, True)
    return Row(*face, flex=1, h=46, gap=4, justify="center", on_tap=on_tap, flags=selected(on))


def _actions(view: View, id: int) -> Widget:
    mine, on = view.state.find(OwnAnswer, question=id), followed_questions.has(view, id)
    words = Say("已关注", "Following") if on else Say("关注问题", "Follow")
    follow = _action("check" if on else "plus", words, Do(followed_questions.toggle, id), GREY if on else BLUE, on)
    if questions.get(view, id).closed:
        notice = Row(Icon("lock_outline", 16, ORANGE), Text(CLOSED, 13, ORANGE), gap=6, pad=(16, 10), bg="#fff4e8")
        return Column(notice, Row(follow))
    name = WRITE if mine is None else Say("继续写", "Resume") if mine.draft else Say("编辑回答", "Edit answer")
    write = _action("pencil_outline", name, to("write_answer", id), BLUE)
    return Column(DIVIDER, Row(_action("account_plus_outline", INVITE, to("invite", id, 0)), write, follow))


@zhihu.screen
def question(view: View, id: int) -> Widget:
    own, order = questions.get(view, id), view.get("order", "votes")
    mine = view.state.find(OwnAnswer, question=id, draft=False)
    counts = join(question_counts(view, own), say("{n} 浏览", "{n} views", n=large_count(own.views)))
    head = Column(
        Title(own.name, 20),
        TopicTags([own.topic]),
        Text(own.detail, 14.5, SLATE, lines=6),
        Note(counts),
        gap=8,
        pad=(16, 4, 16, 12),
    )
    chips = (Chip(name, Set("order", key), key == order) for key, name in ORDERS.items())
    listing = List(
        head,
        _actions(view, id),
        GAP,
        Sticky(Row(Text(Say("全部回答", "All answers"), 14, bold=True, flex=1), *chips, gap=6, pad=(16, 8), bg=WHITE)),
        OwnAnswerRow(view, mine) if mine else None,
        Lazy(library(view).answers(id, order), lambda it: AnswerCard(view, it, order, titled=False)),
        key=order,
    )
    return Page(_bar(Say("问题", "Question"), own.name, Go(question, id)), listing, bg=WHITE)


def _body(view: View, essay: Essay) -> Lazy:
    size = 17.5 if preferences.row(view).large else 16

    def block(part: tuple[str, Say]) -> Widget:
        kind, words = part
        if kind == "heading":
            return Column(Title(words, size + 2), pad=(16, 14, 16, 4))
        if kind == "picture":
            return Column(Art(essay.subject // 3, essay.subject, None, 150), pad=(16, 8))
        if kind == "quote":
            quote = Column(Text(words, size - 1, SLATE, lines=12), flex=1, pad=10, bg=PAPER, radius=6)
            return Row(Icon("format_quote_open", 20, FAINT), quote, gap=4, pad=(16, 8), align="start")
        return Column(Text(words, size, lines=20), pad=(16, 8))

    return Lazy(essay.blocks, block)


def vote(ctx: Context, id: int, agrees: bool) -> None:
    """The same button again withdraws the vote, and the other one changes it."""
    old = ctx.state.get(Vote, id)
    if old and old.agrees == agrees:
        ctx.state.delete(old)
        ctx.toast(Say("已取消", "Vote withdrawn"))
        return
    if old:
        ctx.state.update(old, agrees=agrees)
    else:
        ctx.state.add(Vote(id=id, agrees=agrees))
    ctx.toast(Say("已赞同", "You agreed") if agrees else Say("已反对", "You disagreed"))


def _vote_button(icon: str, words: Words, on_tap: Handler, on: bool) -> Widget:
    return Pill(icon, words, on_tap, WHITE if on else BLUE, BLUE if on else PALE, on)


def _agree(count: int, on_tap: Handler, on: bool) -> Widget:
    words = say("已赞同 {n}", "Agreed {n}", n=count) if on else say("赞同 {n}", "Agree {n}", n=count)
    return _vote_button("menu_up", words, on_tap, on)


def _tool(icon: str, words: Words, on_tap: Handler, label: Words, ink: str = SLATE) -> Widget:
    return Column(Icon(icon, 21, ink), Text(words, 10, ink), w=40, align="center", on_tap=on_tap, label=label)


def _foot(view: View, own: Answer) -> Widget:
    cast, kept = view.state.get(Vote, own.id), view.state.find(Filed, answer=own.id)
    save = Say("已收藏", "Saved") if kept else Say("收藏", "Save")
    return Row(
        _agree(votes_of(view, own), Do(vote, own.id, True), bool(cast and cast.agrees)),
        _vote_button("menu_down", Say("反对", "Disagree"), Do(vote, own.id, False), bool(cast and not cast.agrees)),
        Spacer(),
        _tool("star" if kept else "star_outline", save, to("collect", own.id), save, ORANGE if kept else SLATE),
        _tool("comment_outline", str(comment_count(view, own)), Go(discussion, own.id), Say("评论", "Comments")),
        flex=1,
        gap=4,
    )


def next_answer(ctx: Context, id: int, order: str) -> None:
    ctx.swap(answer, id, order)


@zhihu.screen_with(on_open=history.visit)
def answer(view: View, id: int, order: str) -> Widget:
    own = library(view).answer(id)
    siblings, asked = library(view).answers(own.question.id, order), questions.open(own.question)
    place = siblings.index(own) + 1
    head = Column(
        Title(own.question.name, 19),
        Row(Link(Say("查看全部回答", "See all answers"), asked)),
        gap=4,
        pad=(16, 4, 16, 8),
        on_tap=asked,
    )
    posted = Column(Note(say("发布于 {it}", "Posted {it}", it=days_ago(own.days))), pad=(16, 2))
    listing = List(head, DIVIDER, PersonRow(view, own.author), posted, _body(view, own.essay), Spacer(20))
    where = join(own.author.name, f"{place}/{len(siblings)}", ORDERS[order])
    onward = (
        Pill(
            "chevron_double_down",
            Say("下一个回答", "Next answer"),
            Do(next_answer, siblings[place].id, order),
            INK,
            WHITE,
        )
        if place < len(siblings)
        else Note(Say("已是最后一个", "Last answer"))
    )
    pager = Row(Text(where, 12, GREY, flex=1), onward, h=42, gap=6, pad=(16, 0, 10, 0), bg=PAPER)
    top = _bar(Say("回答", "Answer"), own.name, Go(answer, id, "votes"))
    return Page(top, listing, pager, ActionBar(_foot(view, own)), bg=WHITE)


@zhihu.screen
def discussion(view: View, id: int) -> Widget:
    about = Column(Note(library(view).answer(id).name, 2), pad=(14, 8), bg=PAPER)
    listing = List(about, comments.Thread(view, id))
    return Page(TitleBar(Say("评论", "Comments")), listing, ActionBar(comments.Pill(id)), bg=WHITE)


@zhihu.screen
def article(view: View, id: int) -> Widget:
    own, on = library(view).articles[id], article_votes.has(view, id)
    listing = List(
        Column(Title(own.name, 21), Note(days_ago(own.days)), gap=6, pad=(16, 4)),
        PersonRow(view, own.column.author),
        _body(view, own.essay),
        GAP,
        ColumnRow(view, own.column),
    )
    foot = ActionBar(
        _agree(own.votes + on, Do(article_votes.toggle, id), on),
        Spacer(),
        Link(own.column.name, to("column", own.column.id), BLUE, 13),
    )
    return Page(_bar(Say("文章", "Article"), own.name, Go(article, id)), listing, foot, bg=WHITE)
