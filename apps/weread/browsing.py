"""Finding books, a book's own page, and finishing and reviewing it."""

from random import Random

from phoneworld.apps.weread import shelving
from phoneworld.apps.weread.app import BLUE, GOLD, MIST, book_of, library, tabs, to, weread
from phoneworld.apps.weread.content import AUTHORS, FREE_CHAPTERS, GENRES, READERS, REVIEWS, Book, duration
from phoneworld.apps.weread.notes import NotesLink
from phoneworld.apps.weread.parts import Block, BookRow, Caption, Jacket, Plain, QueryTop, SearchTop, Tool, score
from phoneworld.apps.weread.prose import LENGTH
from phoneworld.apps.weread.records import VERDICTS, Finished, Folder, Position, Rating, Shelved
from phoneworld.formats import large_count, tenths
from phoneworld.kit import (
    QUERY,
    ActionBar,
    Button,
    Chips,
    Empty,
    Figure,
    Group,
    IconButton,
    Link,
    MenuRow,
    Note,
    Page,
    Progress,
    PromoBanner,
    Sideways,
    SwitchRow,
    Tabs,
    TextAction,
    TextArea,
    TitleBar,
)
from phoneworld.kit.colors import RED, SLATE, WHITE
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Context, Do, Go, Set, Share, View
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget

ALL = -1
MARK_FINISHED = Say("标记读完", "Mark as finished")


@weread.screen
def home(view: View) -> Widget:
    own = library(view)
    latest, *recent = sorted(view.state.all(Position), key=lambda row: -row.order)
    current = book_of(view, latest.id)
    words = Column(
        Note(Say("继续阅读", "Continue reading")),
        Text(current.name, 17, bold=True),
        Note(join(current.heading(latest.at // LENGTH), f"{current.percent(latest.at)}%")),
        Progress(latest.at, current.length, BLUE, 4),
        flex=1,
        gap=7,
    )

    def cover(row: Position) -> Widget:
        each = book_of(view, row.id)
        read = say("已读{n}%", "{n}% read", n=each.percent(row.at))
        return Column(Jacket(each, 76), Note(read), gap=4, on_tap=to("reader", row.id), label=join(each.name, read))

    today = Row(
        Text(say("今日阅读 {it}", "Today: {it}", it=duration(sum(own.days[0].values()))), 14, flex=1),
        Link(Say("阅读时长", "Reading time"), to("stats")),
    )
    return Page(
        SearchTop(),
        List(
            Block(Row(Jacket(current, 66), words, gap=14), on_tap=to("reader", current.id)),
            Block(today),
            Caption(Say("最近在读", "Recently read")),
            Sideways("recent", [cover(row) for row in recent[:7]], 12, (18, 4), MIST),
            Caption(Say("为你推荐", "For you")),
            Lazy([each for each in own.books if each not in own.owned][:16], BookRow),
        ),
        tabs.Bar(view),
    )


@weread.screen
def store(view: View) -> Widget:
    genre, chart = view.get("genre", ALL), view.get("chart", "readers")
    books = [each for each in library(view).books if genre in (ALL, each.genre)]
    books.sort(key=lambda each: -each.score if chart == "score" else -each.readers)
    charts = Chips("chart", [("readers", Say("热读榜", "Most read")), ("score", Say("好评榜", "Top rated"))], chart)
    advert = PromoBanner(
        "📚",
        Say("书币多充多送", "More coins for less"),
        Say("充12元得125书币", "125 coins for ¥12"),
        to("wallet"),
        BLUE,
    )
    rows = Lazy(list(enumerate(books, 1)), lambda each: BookRow(each[1], rank=each[0]))
    genres = Tabs("genre", [(ALL, Say("全部", "All")), *enumerate(GENRES)], genre, spread=False)
    return Page(
        SearchTop(),
        genres,
        List(advert, Column(charts, pad=(18, 8)), rows, key=f"{genre}:{chart}"),
        tabs.Bar(view),
        bg=WHITE,
    )


@weread.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    query, books = view.get(QUERY, "").strip().strip("《》“”"), library(view).books
    found = [each for each in books if matches(query, each.name, AUTHORS[each.author])] if query else books[:8]
    rows = Lazy(found, BookRow) if found else Empty(Say("没有找到相关书籍", "No books found"), "🔍")
    heading = None if query else Caption(Say("大家都在搜", "Trending"))
    return Page(
        QueryTop(view, Say("书名或作者", "Title or author")), List(heading, rows, key=f"found:{query}"), bg=WHITE
    )


@weread.screen
def author(view: View, id: int) -> Widget:
    books = [each for each in library(view).books if each.author == id]
    return Plain(AUTHORS[id], Caption(say("全部作品 {n}", "Books: {n}", n=len(books))), Lazy(books, BookRow))


def Reviews(view: View, own: Book) -> list[Widget]:
    rng, mine = Random(f"{own.stream}:reviews"), view.state.get(Rating, own.id)
    rows: list[tuple[Say, str, Say | str]] = [(Say("我", "Me"), mine.verdict, mine.text)] if mine else []
    rows += [
        (name, rng.choice(("good", "good", "fair")), text)
        for name, text in zip(rng.sample(READERS, 3), rng.sample(REVIEWS, 3), strict=True)
    ]
    return [
        Block(Row(Note(name), Text(VERDICTS[verdict], 12, GOLD), gap=8), Text(text, 14, lines=6) if text else None)
        for name, verdict, text in rows
    ]


@weread.screen
def book(view: View, id: int) -> Widget:
    own, row = book_of(view, id), view.state.get(Shelved, id)
    terms = (
        say("前{n}章免费", "First {n} chapters free", n=FREE_CHAPTERS) if own.price else Say("全本免费", "Free to read")
    )
    about = Column(
        Text(own.name, 20, bold=True, lines=2),
        Row(Link(AUTHORS[own.author], Go(author, own.author), BLUE, 14)),
        Note(join(GENRES[own.genre], terms)),
        flex=1,
        gap=8,
    )
    figures = Row(
        Figure(f"{tenths(own.score)}%", Say("推荐值", "Recommend")),
        Figure(large_count(own.readers), Say("在读", "Reading")),
        Figure(str(own.chapters), Say("章节", "Chapters")),
        justify="between",
        pad=(16, 0),
    )
    state = Say("已读完", "Finished") if view.state.get(Finished, id) else ""
    folder = view.state.get(Folder, row.group) if row else None
    links = Group(
        MenuRow(Say("目录", "Contents"), to("contents", id)),
        MenuRow(Say("热门划线", "Popular highlights"), to("popular", id)),
        MenuRow(Say("读完与点评", "Finish and review"), Go(finish, id), state),
        MenuRow(
            Say("书架分组", "Shelf group"),
            Go(shelving.move_to, (id,)),
            folder.name if folder else Say("不分组", "No group"),
        )
        if row
        else None,
        SwitchRow(shelving.PRIVATE, row.private, Do(shelving.set_private, (id,), not row.private)) if row else None,
    )
    shelve = (
        Button(Say("已在书架", "On the shelf"), Go(shelving.confirm_remove, (id,)), "quiet", flex=1)
        if row
        else Button(Say("加入书架", "Add to shelf"), Do(shelving.shelve, id), "outline", flex=1)
    )
    return Page(
        TitleBar("", IconButton("share_variant_outline", Say("分享", "Share"), Share(own.name, Go(book, id))), bg=MIST),
        List(
            Row(Jacket(own, 88), about, gap=16, pad=(20, 0, 20, 8)),
            Block(figures, Text(own.blurb(), 13, SLATE, lines=6)),
            Column(links, pad=(6, 0)),
            NotesLink(view, id),
            Caption(Say("点评", "Reviews")),
            *Reviews(view, own),
        ),
        ActionBar(shelve, Button(Say("阅读", "Read"), to("reader", id), flex=1)),
    )


def toggle_finished(ctx: Context, id: int) -> None:
    ctx.state.toggle(Finished(id=id))


def post_review(ctx: Context, id: int) -> None:
    row = ctx.state.get(Rating, id)
    verdict, text = ctx.get("verdict", row.verdict if row else ""), ctx.get("text", row.text if row else "").strip()
    if not verdict:
        ctx.toast(Say("请先选择评价", "Choose a rating first"))
        return
    if row:
        ctx.state.update(row, verdict=verdict, text=text)
    else:
        ctx.state.add(Rating(id=id, verdict=verdict, text=text))
    ctx.back()
    ctx.toast(Say("点评已发表", "Review posted"))


def delete_review(ctx: Context, id: int) -> None:
    if row := ctx.state.get(Rating, id):
        ctx.state.delete(row)
    ctx.back()


@weread.screen
def finish(view: View, id: int) -> Widget:
    own, row, done = book_of(view, id), view.state.get(Rating, id), bool(view.state.get(Finished, id))
    verdict = view.get("verdict", row.verdict if row else "")
    faces = zip(VERDICTS, ("emoticon_happy_outline", "emoticon_neutral_outline", "emoticon_sad_outline"), strict=True)
    choices = (
        Tool(
            face,
            VERDICTS[key],
            Set("verdict", key),
            BLUE if key == verdict else SLATE,
            ("selected",) * (key == verdict),
        )
        for key, face in faces
    )
    return Page(
        TitleBar(
            Say("读完与点评", "Finish and review"),
            TextAction(Say("删除", "Delete"), Do(delete_review, id), RED) if row else None,
            bg=MIST,
        ),
        List(
            Block(
                Row(Jacket(own, 44), Column(Text(own.name, 16, bold=True), Note(score(own)), gap=4), Spacer(), gap=12),
                SwitchRow(MARK_FINISHED, done, Do(toggle_finished, id)),
            ),
            Block(
                Row(*choices),
                TextArea(view, "text", Say("写点评（选填）", "Your review (optional)"), row.text if row else ""),
            ),
            Caption(Say("点评", "Reviews")),
            *Reviews(view, own),
        ),
        ActionBar(Button(Say("发表点评", "Post review"), Do(post_review, id), flex=1)),
    )
