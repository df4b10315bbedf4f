"""The Me tab: the watch history, the watchlist, reminders and settings."""

from phoneworld.apps.iqiyi.app import GREEN, iqiyi
from phoneworld.apps.iqiyi.downloads import TITLE, downloads
from phoneworld.apps.iqiyi.membership import ORDERS, RENEWAL, VipCard, orders, renewal
from phoneworld.apps.iqiyi.parts import (
    HISTORY,
    WATCHLIST,
    Poster,
    Remind,
    ShowRow,
    preferences,
    reminders,
    shows,
    tabs,
    watchlist,
)
from phoneworld.apps.iqiyi.playback import Options
from phoneworld.apps.iqiyi.records import Kept, Watched
from phoneworld.apps.iqiyi.series import release
from phoneworld.kit import (
    Button,
    Dialog,
    Empty,
    Group,
    Heading,
    IconButton,
    IconMenu,
    Link,
    Menu,
    Note,
    OwnerHeader,
    Page,
    Progress,
    Sideways,
    TitleBar,
    timecode,
)
from phoneworld.kit.colors import GREY, INK, WHITE
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import Column, Lazy, List, Row, Spacer, Text, Widget

REMINDERS, SETTINGS, REMOVE = Say("我的预约", "Reminders"), Say("设置", "Settings"), Say("删除", "Remove")
_EMPTY = Empty(Say("这里还是空的", "Nothing here yet"), "🎬")


def recent(world: World) -> list[Watched]:
    return sorted(world.state.all(Watched), key=lambda row: -row.turn)


def stopped_at(row: Watched) -> Say:
    return say("看至第{n}集 {time}", "Episode {n} at {time}", n=row.episode, time=timecode(row.second * 1000))


def remember(world: World, show: int, episode: int, second: int, turn: int) -> None:
    """Adds an entry to the history that the owner starts with."""
    world.state.add(Watched(id=show, show=show, episode=episode, second=second, turn=turn))
    world.state.add(Kept(show=show))


def forget(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Watched, show=id), *ctx.state.all(Kept, show=id))
    ctx.back()


@iqiyi.screen
def me(view: View) -> Widget:
    def card(row: Watched) -> Widget:
        show = shows.get(view, row.show)
        return Column(
            Poster(show, 132, 74),
            Text(show.name, 12.5, lines=2),
            Note(stopped_at(row)),
            w=132,
            gap=3,
            on_tap=shows.open(show),
        )

    shortcuts = [
        ("tray_arrow_down", TITLE, Go(downloads)),
        ("playlist_plus", WATCHLIST, Go(my_watchlist)),
        ("bell", REMINDERS, Go(my_reminders)),
        ("history", HISTORY, Go(history)),
    ]
    body = List(
        VipCard(view),
        Column(IconMenu(shortcuts), pad=(0, 8)),
        Column(Heading(Say("继续观看", "Keep watching"), Link(Say("全部", "See all"), Go(history))), pad=(12, 6)),
        Sideways("recent", [card(row) for row in recent(view.world)[:4]], 8, (12, 4)),
        Menu(
            ("autorenew", RENEWAL, Go(renewal)), ("receipt_text", ORDERS, Go(orders)), ("cog", SETTINGS, Go(settings))
        ),
    )
    return Page(OwnerHeader(view, "", WHITE, INK), body, tabs.Bar(view), bg=WHITE)


@iqiyi.screen
def history(view: View) -> Widget:
    def entry(row: Watched) -> Widget:
        show = shows.get(view, row.show)
        bar = Progress(row.second, show.seconds(row.episode), GREEN, 3)
        words = Column(Text(show.name, 14.5, bold=True, lines=2), Note(stopped_at(row)), bar, flex=1, gap=5)
        remove = IconButton("trash_can_outline", REMOVE, Go(confirm_forget, row.show), GREY, 20)
        return Row(Poster(show, 116, 66), words, remove, gap=10, pad=(12, 7), on_tap=shows.open(show))

    rows = recent(view.world)
    return Page(TitleBar(HISTORY), List(Lazy(rows, entry) if rows else _EMPTY, Spacer(24)), bg=WHITE)


@iqiyi.layer
def confirm_forget(view: View, id: int) -> Widget:
    return Dialog(Say("删除这条观看历史？", "Remove from History?"), shows.get(view, id).name, REMOVE, Do(forget, id))


@iqiyi.screen
def my_watchlist(view: View) -> Widget:
    def entry(id: int) -> Widget:
        remove = Button(Say("取消加追", "Remove"), Do(watchlist.toggle, id), "quiet", h=27)
        row = view.state.get(Watched, id)
        return ShowRow(view, shows.get(view, id), remove, stopped_at(row) if row else Say("还没看过", "Not started"))

    ids = watchlist.subjects(view)
    return Page(TitleBar(WATCHLIST), List(Lazy(ids, entry) if ids else _EMPTY, Spacer(24)), bg=WHITE)


@iqiyi.screen
def my_reminders(view: View) -> Widget:
    found = sorted((shows.get(view, id) for id in reminders.subjects(view)), key=lambda own: (own.days, own.minute))
    rows = Lazy(found, lambda own: ShowRow(view, own, Remind(view, own), release(view.world, own)))
    return Page(TitleBar(REMINDERS), List(rows if found else _EMPTY, Spacer(24)), bg=WHITE)


@iqiyi.screen
def settings(view: View) -> Widget:
    spoilers = Say("收起还没看到的分集剧情", "Fold synopses of episodes ahead of you")
    others = Group(preferences.Switch(view, "wifi_only"), preferences.Switch(view, "hide_plots", spoilers))
    return Page(TitleBar(SETTINGS), List(Group(*Options(view)), others))
