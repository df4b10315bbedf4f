"""Writing answers and questions, their drafts, and inviting people to answer."""

from dataclasses import replace

from phoneworld.apps.zhihu.app import BLUE, library, zhihu
from phoneworld.apps.zhihu.content import TOPICS, Person
from phoneworld.apps.zhihu.parts import (
    GAP,
    Entry,
    Face,
    Pill,
    Profile,
    QuestionRow,
    Rows,
    Title,
    TopicTags,
    questions,
    to,
)
from phoneworld.apps.zhihu.records import Invitation, OwnAnswer, OwnQuestion
from phoneworld.apps.zhihu.searching import closeness
from phoneworld.features import NEW
from phoneworld.kit import (
    DIVIDER,
    ActionBar,
    Avatar,
    Button,
    Chip,
    Dialog,
    Empty,
    Field,
    Heading,
    IconButton,
    IconMenu,
    Link,
    Note,
    Page,
    Sheet,
    Switch,
    Tabs,
    TextAction,
    TitleBar,
    TopBar,
    toggled,
)
from phoneworld.kit.colors import GREY, PAPER, SLATE, WHITE
from phoneworld.kit.material import DELETE, EDIT, GonePage
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, Set, Swap, View
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget, Wrap

WRITE, ASK, INVITE = Say("写回答", "Answer"), Say("提问题", "Ask"), Say("邀请回答", "Invite")
DRAFTS, ANONYMOUS = Say("草稿箱", "Drafts"), Say("匿名", "Anonymous")
MOST_TOPICS = 3
Writing = OwnAnswer | OwnQuestion


def _stored(view: View, kind: str, key: int) -> Writing | None:
    """An "answer" goes by its question's id, and a "question" by its own."""
    return view.state.find(OwnAnswer, question=key) if kind == "answer" else view.state.get(OwnQuestion, key)


def _typed_answer(view: View, question: int) -> OwnAnswer:
    old = view.state.find(OwnAnswer, question=question) or OwnAnswer(question=question, text="", draft=True)
    return replace(old, text=view.get("text", old.text).strip(), anonymous=view.get("anonymous", old.anonymous))


def _typed_question(view: View, id: int) -> OwnQuestion:
    old = view.state.get(OwnQuestion, id) or OwnQuestion(title="", draft=True)
    return replace(
        old,
        title=view.get("title", old.title).strip(),
        detail=view.get("detail", old.detail).strip(),
        topics=view.get("topics", old.topics),
        anonymous=view.get("anonymous", old.anonymous),
    )


def _typed(view: View, kind: str, key: int) -> Writing:
    return _typed_answer(view, key) if kind == "answer" else _typed_question(view, key)


def _store(ctx: Context, old: Writing | None, new: Writing) -> Writing:
    return (
        ctx.state.update(old, **{name: getattr(new, name) for name in new.graded_fields}) if old else ctx.state.add(new)
    )


def problem_with(own: Writing) -> Say | None:
    if isinstance(own, OwnAnswer):
        return None if own.text else Say("回答不能为空", "Write your answer first")
    if len(own.title) < 4:
        return Say("问题至少要有4个字", "A question needs at least 4 characters")
    if not own.title.endswith(("?", "？")):
        return Say("问题要以问号结尾", "End the question with a question mark")
    return None if own.topics else Say("请至少选择一个话题", "Choose at least one topic")


def _would_lose_changes(view: View, kind: str, key: int) -> bool:
    own = _typed(view, kind, key)
    return not own.draft and own != _stored(view, kind, key)


def leave(ctx: Context, kind: str, key: int) -> None:
    """Closes an editor. What is unpublished becomes a draft; changes to what is published are not lost unasked."""
    old, new = _stored(ctx, kind, key), _typed(ctx, kind, key)
    if _would_lose_changes(ctx, kind, key):
        ctx.go(confirm_discard)
        return
    ctx.back()
    if not new.draft:
        return
    if new.text if isinstance(new, OwnAnswer) else new.title or new.detail:
        _store(ctx, old, new)
        ctx.toast(Say("已保存到草稿箱", "Saved to Drafts"))
    elif old:
        ctx.state.delete(old)
        ctx.toast(Say("空草稿已删除", "Empty draft deleted"))


def leave_answer(ctx: Context, question: int) -> None:
    leave(ctx, "answer", question)


def leave_question(ctx: Context, id: int) -> None:
    leave(ctx, "question", id)


def discard(ctx: Context) -> None:
    ctx.close()
    ctx.back()


@zhihu.layer
def confirm_discard(view: View) -> Widget:
    return Dialog(Say("放弃这次修改？", "Discard your changes?"), "", Say("放弃", "Discard"), Do(discard))


def publish(ctx: Context, kind: str, key: int) -> None:
    new = _typed(ctx, kind, key)
    if problem := problem_with(new):
        ctx.toast(problem)
        return
    own = _store(ctx, _stored(ctx, kind, key), replace(new, draft=False))
    if new.draft:
        ctx.log(kind, key if kind == "answer" else 0)
    if kind == "answer":
        ctx.swap(own_answer, key)
    else:
        ctx.swap(own_question, own.id)
    ctx.toast(Say("发布成功", "Published") if new.draft else Say("修改已保存", "Changes saved"))


def _editor(view: View, kind: str, key: int, title: Words, *rows: Widget) -> Widget:
    own = _typed(view, kind, key)
    close = Go(confirm_discard) if _would_lose_changes(view, kind, key) else Do(leave, kind, key)
    top = TopBar(
        IconButton("close", Say("关闭", "Close"), close),
        Text(title, 16, bold=True, flex=1),
        TextAction(Say("存草稿", "Save draft"), close, SLATE) if own.draft else None,
        Button(Say("发布", "Publish") if own.draft else Say("保存", "Save"), Do(publish, kind, key), h=32),
    )
    hide = Row(
        Icon("incognito", 20, SLATE),
        Text(ANONYMOUS, 14, flex=1),
        Switch(own.anonymous),
        h=46,
        gap=8,
        pad=(16, 0),
        on_tap=Set("anonymous", not own.anonymous),
        role="switch",
        label=ANONYMOUS,
        flags=("checked",) * own.anonymous,
    )
    return Page(top, List(*rows), DIVIDER, hide, bg=WHITE)


@zhihu.screen_with(focus="text", on_back=leave_answer)
def write_answer(view: View, question: int) -> Widget:
    old, asked = view.state.find(OwnAnswer, question=question), questions.get(view, question)
    hint = Say("分享你的经验和见解…", "Share what you know…")
    field = Field(view, "text", hint, old.text if old else "", limit=500, kind="lines", size=16, h=400)
    head = Column(Title(asked.name, 18), Note(asked.detail, 3), gap=6, pad=(16, 8))
    return _editor(view, "answer", question, Say("写回答", "Your answer"), head, DIVIDER, Row(field, pad=16))


def pick_topic(ctx: Context, topic: int) -> None:
    chosen = toggled(_typed_question(ctx, ctx.entry.args[0]).topics, topic)
    if len(chosen) > MOST_TOPICS:
        ctx.toast(say("最多选择{n}个话题", "Choose up to {n} topics", n=MOST_TOPICS))
    else:
        ctx.set(topics=chosen)


@zhihu.screen_with(focus="title", on_back=leave_question)
def ask(view: View, id: int) -> Widget:
    old, chosen = view.state.get(OwnQuestion, id) or OwnQuestion(title=""), _typed_question(view, id).topics
    hint = Say("输入问题，以问号结尾", "Your question, ending in “?”")
    title = Field(view, "title", hint, old.title, limit=60, kind="lines", size=18, h=60)
    detail = Field(view, "detail", Say("问题描述（选填）", "Details (optional)"), old.detail, kind="lines", h=92)
    chips = (Chip(name, Do(pick_topic, topic), topic in chosen) for topic, name in enumerate(TOPICS))
    topics = Column(Heading(Say("添加话题", "Topics"), size=14), Wrap(*chips, gap=8), gap=8, pad=(16, 4))
    rows = Row(title, pad=(16, 6)), DIVIDER, Row(detail, pad=(16, 8)), topics
    return _editor(view, "question", id, Say("提问题", "Your question"), *rows)


@zhihu.layer
def create(view: View) -> Widget:
    entries = [
        ("help_circle", ASK, Swap(ask, NEW)),
        ("pencil", WRITE, Swap(waiting)),
        ("file_document", DRAFTS, Swap(drafts)),
    ]
    return Sheet(Say("创作", "Create"), IconMenu(entries, 3), Spacer(24))


@zhihu.screen
def waiting(view: View) -> Widget:
    answered = {own.question for own in view.state.all(OwnAnswer, draft=False)}
    asked = [it for it in questions.all(view) if not it.closed and it.id not in answered]
    asked.sort(key=lambda it: -it.views)
    rows = Rows(asked, lambda it: QuestionRow(view, it, Pill("pencil_outline", WRITE, Go(write_answer, it.id))))
    find = IconButton("magnify", Say("搜索", "Search"), to("search", ""))
    return Page(TitleBar(Say("等你来答", "Questions for you"), find), List(rows), bg=WHITE)


def _row(title: Words, text: str, own: Writing, kind: str, key: int, opens: Handler) -> Widget:
    noun = Say("回答", "Answer") if kind == "answer" else Say("提问", "Question")
    note = join(
        noun, Say("草稿", "Draft") if own.draft else Say("我发布的", "Mine"), ANONYMOUS if own.anonymous else ""
    )
    delete = TextAction(DELETE, Go(confirm_delete, kind, key), GREY) if own.draft else None
    body = Text(text, 14.5, SLATE, lines=3) if text else None
    return Entry(Title(title), body, Row(Text(note, 12, GREY, flex=1), delete), on_tap=opens)


def OwnAnswerRow(view: View, own: OwnAnswer) -> Widget:
    opens = Go(write_answer if own.draft else own_answer, own.question)
    return _row(questions.get(view, own.question).name, own.text, own, "answer", own.question, opens)


def _shelf(view: View, title: Words, draft: bool) -> Widget:
    def row(own: OwnQuestion) -> Widget:
        opens = Go(ask if draft else own_question, own.id)
        return _row(own.title or Say("无标题", "Untitled"), own.detail, own, "question", own.id, opens)

    answers, asked = view.state.all(OwnAnswer, draft=draft)[::-1], view.state.all(OwnQuestion, draft=draft)[::-1]
    kind = view.get("kind", "answer")
    kinds = [
        ("answer", say("回答 {n}", "Answers {n}", n=len(answers))),
        ("question", say("提问 {n}", "Questions {n}", n=len(asked))),
    ]
    rows = Rows(answers, lambda own: OwnAnswerRow(view, own)) if kind == "answer" else Rows(asked, row)
    return Page(TitleBar(title), Tabs("kind", kinds, kind), List(rows, key=kind), bg=WHITE)


@zhihu.screen
def drafts(view: View) -> Widget:
    return _shelf(view, DRAFTS, True)


@zhihu.screen
def published(view: View) -> Widget:
    return _shelf(view, Say("我的创作", "My posts"), False)


def delete(ctx: Context, kind: str, key: int) -> None:
    if own := _stored(ctx, kind, key):
        ctx.state.delete(own)
    ctx.close(own_answer, own_question)
    ctx.toast(Say("已删除", "Deleted"))


@zhihu.layer
def confirm_delete(view: View, kind: str, key: int) -> Widget:
    warning = Say("删除后无法恢复", "This cannot be undone")
    return Dialog(Say("确定删除？", "Delete it?"), warning, DELETE, Do(delete, kind, key))


def _byline(view: View, own: Writing) -> Widget:
    name = Say("匿名用户", "Anonymous user") if own.anonymous else view.world.owner.name
    face = Avatar("👤", 38) if own.anonymous else Avatar("🐱", 38, of=view.world.seed)
    return Profile(face, name, Say("已发布", "Published"), None, None)


def _own_page(title: Words, kind: str, key: int, edit: Handler, *rows: Widget | Lazy | None) -> Widget:
    foot = ActionBar(Button(DELETE, Go(confirm_delete, kind, key), "quiet", flex=1), Button(EDIT, edit, flex=1))
    return Page(TitleBar(title), List(*rows), foot, bg=WHITE)


@zhihu.screen
def own_answer(view: View, question: int) -> Widget:
    if (own := view.state.find(OwnAnswer, question=question, draft=False)) is None:
        return GonePage()
    asked = questions.get(view, question)
    link = Row(Link(Say("查看全部回答", "See all answers"), questions.open(asked)))
    similar = [it for it in questions.all(view) if it.topic == asked.topic and it != asked]
    return _own_page(
        Say("我的回答", "My answer"),
        "answer",
        question,
        Go(write_answer, question),
        Entry(Title(asked.name, 19), link),
        _byline(view, own),
        Column(Text(own.text, 16, lines=60), pad=(16, 4, 16, 24)),
        GAP,
        Column(Heading(Say("相关问题", "Related questions"), size=14), pad=(16, 12, 16, 0)),
        Lazy(similar, lambda it: QuestionRow(view, it)),
    )


@zhihu.screen
def own_question(view: View, id: int) -> Widget:
    if (own := view.state.get(OwnQuestion, id)) is None:
        return GonePage()
    people = library(view).people
    names = join(*(people[person].name for person in own.invited), by=Say("、", ", "))
    return _own_page(
        Say("我的提问", "My question"),
        "question",
        id,
        Go(ask, id),
        Entry(Title(own.title, 20), TopicTags(own.topics), Text(own.detail, 14.5, SLATE, lines=20)),
        _byline(view, own),
        Row(Button(INVITE, Go(invite, id, 1), h=38, flex=1), pad=(16, 2, 16, 14)),
        GAP,
        Column(Note(say("已邀请：{it}", "Invited: {it}", it=names), 12), pad=16) if own.invited else None,
        Empty(Say("还没有回答", "No answers yet"), "💬"),
    )


def _invited(view: View, id: int, mine: int) -> tuple[int, ...]:
    if mine:
        return view.state.row(OwnQuestion, id).invited
    return tuple(row.person for row in view.state.all(Invitation, question=id))


def send_invitation(ctx: Context, person: int, id: int, mine: int) -> None:
    if person in (sent := _invited(ctx, id, mine)):
        return
    if mine:
        ctx.state.update(ctx.state.row(OwnQuestion, id), invited=toggled(sent, person))
    else:
        ctx.state.add(Invitation(question=id, person=person))
    ctx.toast(say("已邀请{it}", "Invited {it}", it=library(ctx).people[person].name))


@zhihu.screen
def invite(view: View, id: int, mine: int) -> Widget:
    """With `mine`, the id is that of one of the owner's questions."""
    own = view.state.get(OwnQuestion, id) if mine else None
    if mine and own is None:
        return GonePage()
    sent, typed, everyone = _invited(view, id, mine), view.get("who", ""), library(view).people
    answered = [] if mine else [answer.author for answer in library(view).answers(id)]
    shuffled = view.world.random(f"zhihu.invite {id}").sample(everyone, len(everyone))
    ranks = {it: rank for it in shuffled if (rank := closeness(typed, it.name)) is not None}

    def row(person: Person) -> Widget:
        end = Pill("plus", Say("邀请", "Invite"), Do(send_invitation, person.id, id, mine))
        if person.id in sent or person in answered:
            end = Note(Say("已邀请", "Invited") if person.id in sent else Say("已回答", "Has answered"))
        return Profile(Face(person, 42), person.name, person.bio, end, None)

    field = Field(view, "who", Say("搜索你想邀请的人", "Find someone to invite"))
    box = Row(Icon("magnify", 18, BLUE), field, gap=6, pad=(10, 0), bg=PAPER, radius=17)
    head = Column(Note(own.title if own else questions.get(view, id).name, 2), box, gap=8, pad=(16, 4))
    return Page(TitleBar(INVITE), head, List(Rows(sorted(ranks, key=ranks.__getitem__), row), key=typed), bg=WHITE)
