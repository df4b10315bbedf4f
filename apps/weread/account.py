"""The owner's page, reading time, and the friends' ranking."""

from datetime import timedelta

from phoneworld.apps.weread.app import BLUE, GOLD, MIST, book_of, library, tabs, to, weread
from phoneworld.apps.weread.coins import in_coins
from phoneworld.apps.weread.content import DAYS, FRIENDS, duration
from phoneworld.apps.weread.notes import note_count
from phoneworld.apps.weread.parts import Block, BookRow, Caption, Plain
from phoneworld.apps.weread.records import SWITCHES, Cheer, Finished, Purse, Shelved, options
from phoneworld.formats import short_date
from phoneworld.kit import Avatar, BarChart, Empty, Group, IconButton, Note, Page, TitleBar
from phoneworld.kit.colors import GREY, PAPER, RED, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, Set, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Spacer, Text, Widget
from phoneworld.world import Contact

TIME, RANKING = Say("阅读时长", "Reading time"), Say("读书排行榜", "Friends' ranking")
WEEK, DONE, SETTINGS = Say("近7天", "Last 7 days"), Say("读完的书", "Finished books"), Say("设置", "Settings")


def standings(world: World) -> list[tuple[int, Contact | None]]:
    """Minutes in the last seven days, most first. None stands for the owner."""
    own = library(world)
    rows: list[tuple[int, Contact | None]] = [
        (own.friends[each.id].total, each) for each in world.state.all(Contact) if each.id < FRIENDS
    ]
    if options.row(world).ranked:
        rows.append((sum(own.week().values()), None))
    return sorted(rows, key=lambda row: -row[0])


def my_rank(world: World) -> Say:
    place = next((n for n, (_, who) in enumerate(standings(world), 1) if who is None), 0)
    return say("第{n}名", "No. {n}", n=place) if place else Say("未参与", "Not ranked")


@weread.screen
def me(view: View) -> Widget:
    def tile(icon: str, color: str, name: Say, value: Words, on_tap: Handler) -> Widget:
        return Block(
            Row(Icon(icon, 20, color), Text(name, 13, flex=1), gap=6), Text(value, 17, bold=True), on_tap=on_tap, flex=1
        )

    def pair(*tiles: Widget) -> Widget:
        return Row(*tiles, gap=10, pad=(14, 5), align="stretch")

    name, week, state = view.world.owner.name, library(view).week(), view.state
    return Page(
        TitleBar("", IconButton("cog_outline", SETTINGS, Go(settings)), bg=MIST, back=False),
        List(
            Column(
                Avatar("🙂", 68, of=view.tr(name)), Text(name, 19, bold=True), gap=8, pad=(0, 0, 0, 14), align="center"
            ),
            pair(
                tile("wallet", GOLD, Say("书币账户", "Book coins"), in_coins(state.row(Purse).coins), to("wallet")),
                tile("podium", "#f08a3c", RANKING, my_rank(view.world), Go(ranking)),
            ),
            pair(
                tile("clock", "#ee6a80", TIME, duration(sum(week.values())), Go(stats)),
                tile("note_edit", "#7b6be6", Say("我的笔记", "My notes"), str(note_count(view)), to("notebooks")),
            ),
            pair(
                tile("check_circle", "#3dbb6c", DONE, str(len(state.all(Finished))), Go(finished)),
                tile("bookshelf", BLUE, Say("书架", "Shelf"), str(len(state.all(Shelved))), tabs.open("shelf")),
            ),
            Caption(Say("近7天读过", "Read in the last 7 days")),
            Lazy(list(week), lambda id: BookRow(book_of(view, id))),
        ),
        tabs.Bar(view),
    )


@weread.screen
def settings(view: View) -> Widget:
    return Plain(SETTINGS, Group(*(options.Switch(view, field) for field in SWITCHES)), bg=PAPER)


@weread.screen
def finished(view: View) -> Widget:
    books = [book_of(view, row.id) for row in reversed(view.state.all(Finished))]
    return Plain(DONE, Lazy(books, BookRow) if books else Empty(Say("还没有读完的书", "None finished yet"), "📚"))


@weread.screen
def stats(view: View) -> Widget:
    own, back, today = library(view), view.get("back", 0), view.world.start.date()
    days = [(today - timedelta(ago), sum(own.days[ago].values())) for ago in reversed(range(7 * back, 7 * back + 7))]
    total = sum(minutes for _, minutes in days)
    period = Row(
        IconButton("chevron_left", Say("前7天", "Earlier"), Set("back", back + 1))
        if 7 * back + 7 < DAYS
        else Spacer(38),
        Text(join(short_date(days[0][0]), short_date(days[-1][0]), by=" – "), 14, align="center", flex=1),
        IconButton("chevron_right", Say("后7天", "Later"), Set("back", back - 1)) if back else Spacer(38),
    )
    chart = BarChart(
        [(Say(f"{day.month}/{day.day}", short_date(day).en), minutes, str(minutes)) for day, minutes in days], BLUE
    )
    return Plain(
        TIME,
        Block(
            period,
            Text(duration(total), 28, bold=True),
            Note(say("日均 {it} · 下图单位：分钟", "{it} a day · bars show minutes", it=duration(total // 7))),
            chart,
        ),
        Caption(Say("各书时长", "Time by book")),
        Lazy(list(own.week(back).items()), lambda each: BookRow(book_of(view, each[0]), duration(each[1]))),
        bg=PAPER,
    )


def cheer(ctx: Context, id: int) -> None:
    if row := ctx.state.find(Cheer, friend=id):
        ctx.state.delete(row)
    else:
        ctx.state.add(Cheer(friend=id))


@weread.screen
def ranking(view: View) -> Widget:
    def row(entry: tuple[int, tuple[int, Contact | None]]) -> Widget:
        place, (minutes, who) = entry
        name = who.name if who else Say("我", "Me")
        heart: Widget = Spacer(36)
        if who:
            on = bool(view.state.find(Cheer, friend=who.id))
            heart = IconButton(
                "heart" if on else "heart_outline",
                join(Say("点赞", "Like"), name, by=" "),
                Do(cheer, who.id),
                RED if on else GREY,
                20,
                on,
            )
        return Row(
            Row(Text(str(place), 16, GOLD if place < 4 else GREY, True), w=24),
            Avatar(who.avatar if who else "🙂", 38, of=who.name if who else view.tr(view.world.owner.name)),
            Text(name, 15, flex=1),
            Text(duration(minutes), 14, BLUE),
            heart,
            gap=8,
            h=60,
            pad=(18, 0, 8, 0),
            bg=WHITE if who else "#e8f3fe",
            on_tap=Go(friend, who.id) if who else Go(stats),
            label=join(str(place), name, duration(minutes)),
        )

    return Plain(
        RANKING,
        Row(Note(join(WEEK, my_rank(view.world))), pad=(18, 6)),
        Lazy(list(enumerate(standings(view.world), 1)), row),
    )


@weread.screen
def friend(view: View, id: int) -> Widget:
    if not (who := view.state.get(Contact, id)):
        return Plain(RANKING, Empty(Say("对方已不是你的好友", "No longer a friend")))
    own = library(view).friends[id]
    head = Column(
        Avatar(who.avatar, 68, of=who.name),
        Text(who.name, 19, bold=True),
        Note(join(WEEK, duration(own.total))),
        gap=8,
        pad=8,
        align="center",
    )
    return Plain(
        "",
        head,
        Caption(Say("在读的书", "Reading now")),
        *(BookRow(book_of(view, book), duration(minutes)) for book, minutes in own.minutes.items()),
    )
