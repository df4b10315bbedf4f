"""Downloads: choosing episodes, the queue, the folders and the room that they take."""

from collections.abc import Iterable

from phoneworld.apps.iqiyi.app import CLOUD, GREEN, iqiyi, show_of
from phoneworld.apps.iqiyi.content import QUALITIES
from phoneworld.apps.iqiyi.parts import (
    DOWNLOAD,
    Choice,
    EpisodeTile,
    TileGrid,
    episode_name,
    in_range,
    preferences,
    shows,
    tier_of,
)
from phoneworld.apps.iqiyi.playback import LOCKED, is_locked, needs_tier, play
from phoneworld.apps.iqiyi.records import NONE, Download
from phoneworld.formats import counted, tenths
from phoneworld.kit import (
    ActionBar,
    Button,
    Cover,
    Dialog,
    Empty,
    Group,
    IconButton,
    MenuRow,
    Note,
    Page,
    Progress,
    Sheet,
    TextAction,
    TitleBar,
    toggle_choice,
)
from phoneworld.kit.colors import ACCENT_INK, GREY, ORANGE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, Handler, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget

ROOM = 40_000
"""The megabytes that downloads may take."""
TITLE, QUEUE, DELETE = Say("我的下载", "Downloads"), Say("正在下载", "Downloading"), Say("删除", "Delete")
_EMPTY = Empty(Say("暂无下载", "No downloads"), "📥")


def megabytes(world: World, rows: Iterable[Download]) -> int:
    return sum(show_of(world, row.show).seconds(row.episode) // 60 * QUALITIES[row.quality].megabytes for row in rows)


def size(count: int) -> str:
    return f"{count}MB" if count < 10_000 else f"{tenths(count // 100)}GB"


def is_waiting(view: View) -> bool:
    """Whether downloads wait for the Wi-Fi, which only a phone with the Settings app can turn off."""
    if not preferences.row(view).wifi_only or "settings" not in view.apps:
        return False
    from phoneworld.apps.settings.app import value_of

    return not value_of(view, "wifi")


def percent(view: View, row: Download) -> int:
    """A running download gains one per cent a minute."""
    if row.paused or row.percent == 100 or is_waiting(view):
        return row.percent
    return min(row.percent + view.world.elapsed_ms // 60_000 - row.since, 100)


def finished(view: View, show: int = NONE) -> list[Download]:
    return [row for row in view.state.all(Download) if show in (NONE, row.show) and percent(view, row) == 100]


def unfinished(view: View) -> list[Download]:
    return [row for row in view.state.all(Download) if percent(view, row) < 100]


def pick(ctx: Context, id: int, episode: int) -> None:
    if ctx.state.find(Download, show=id, episode=episode):
        ctx.toast(Say("已在下载列表中", "Already in Downloads"))
    elif is_locked(ctx, shows.get(ctx, id), episode):
        ctx.toast(LOCKED)
    else:
        toggle_choice(ctx, "picked", episode)


def pick_quality(ctx: Context, quality: int) -> None:
    if (tier := QUALITIES[quality].tier) > tier_of(ctx.world):
        ctx.toast(needs_tier(tier))
    else:
        ctx.set(quality=quality)


def _picked(view: View, id: int) -> list[Download]:
    picked: tuple[int, ...] = view.get("picked", ())
    quality, minute = view.get("quality", 1), view.world.elapsed_ms // 60_000
    return [Download(show=id, episode=episode, quality=quality, since=minute) for episode in picked]


def start(ctx: Context, id: int) -> None:
    rows = _picked(ctx, id)
    if megabytes(ctx.world, [*rows, *ctx.state.all(Download)]) > ROOM:
        ctx.toast(Say("存储空间不足", "Not enough storage"))
        return
    for row in rows:
        ctx.state.add(row)
    ctx.back()
    ctx.toast(Say("已加入下载列表", "Added to Downloads"))


def set_paused(ctx: Context, ids: tuple[int, ...], paused: bool) -> None:
    for row in unfinished(ctx):
        if row.id in ids:
            ctx.state.update(row, paused=paused, percent=percent(ctx, row), since=ctx.world.elapsed_ms // 60_000)


def erase(ctx: Context, ids: tuple[int, ...]) -> None:
    ctx.state.delete(*(row for row in ctx.state.all(Download) if row.id in ids))
    ctx.back()


def deleting(rows: Iterable[Download]) -> Handler:
    return Go(confirm_delete, tuple(row.id for row in rows))


def _Storage(view: View) -> Widget:
    used = megabytes(view.world, view.state.all(Download))
    words = say("已用{used}，剩余{left}", "{used} used, {left} free", used=size(used), left=size(ROOM - used))
    return Column(Progress(used, ROOM, GREEN, 4), Note(words), gap=5, pad=(14, 8), bg=CLOUD)


def _DeleteWatched(rows: list[Download]) -> Widget:
    watched = [row for row in rows if row.watched]
    words = say("删除已看完（{n}）", "Delete watched ({n})", n=len(watched))
    return ActionBar(Button(words, deleting(watched), "quiet", flex=1, enabled=bool(watched)))


def _Entry(view: View, id: int, title: Words, *under: Widget, end: Widget, on_tap: Handler) -> Widget:
    words = Column(Text(title, 14.5, bold=True, lines=2), *under, flex=1, gap=4)
    return Row(Cover(shows.get(view, id).picture, id, 108, 62), words, end, gap=10, pad=(12, 7), on_tap=on_tap)


def _spec(view: View, row: Download) -> Say:
    return join(QUALITIES[row.quality].name, size(megabytes(view.world, [row])))


def _Bin(row: Download) -> Widget:
    return IconButton("trash_can_outline", join(DELETE, episode_name(row.episode), by=" "), deleting([row]), GREY, 20)


@iqiyi.layer
def choose_downloads(view: View, id: int) -> Widget:
    show, rows, quality = shows.get(view, id), _picked(view, id), view.get("quality", 1)
    ranges, numbers = in_range(view, show.aired)
    held, picked = {row.episode for row in view.state.all(Download, show=id)}, [row.episode for row in rows]

    def tile(number: int) -> Widget:
        tag = Say("已添加", "Added") if number in held else ""
        return EpisodeTile(show, number, Do(pick, id, number), number in picked, tag)

    qualities = (
        Choice(own.name + " VIP" * bool(own.tier), Do(pick_quality, at), at == quality)
        for at, own in enumerate(QUALITIES)
    )
    words = say("下载{n}集（{size}）", "Download {n} ({size})", n=len(rows), size=size(megabytes(view.world, rows)))
    foot = Column(_Storage(view), ActionBar(Button(words, Do(start, id), flex=1, enabled=bool(rows))))
    return Sheet(
        join(DOWNLOAD, show.name),
        Row(*qualities, gap=4, pad=(12, 2)),
        ranges,
        TileGrid(numbers, tile),
        footer=foot,
        h=520,
    )


@iqiyi.screen
def downloads(view: View) -> Widget:
    done = finished(view)

    def row(id: int) -> Widget:
        own = [row for row in done if row.show == id]
        count = say("{n}集 · {size}", "{n} ep. · {size}", n=len(own), size=size(megabytes(view.world, own)))
        seen = Note(say("{n}集已看完", "{n} watched", n=sum(row.watched for row in own)))
        return _Entry(
            view,
            id,
            shows.get(view, id).name,
            Note(count),
            seen,
            end=Icon("chevron_right", 18, GREY),
            on_tap=Go(folder, id),
        )

    return Page(
        TitleBar(TITLE),
        List(
            Group(
                preferences.Switch(view, "wifi_only"),
                MenuRow(QUEUE, Go(queue), str(len(unfinished(view))), Icon("tray_arrow_down", 20, GREEN)),
            ),
            Lazy(list(dict.fromkeys(row.show for row in done)), row) if done else _EMPTY,
        ),
        _Storage(view),
        _DeleteWatched(done),
        bg=WHITE,
    )


@iqiyi.screen
def folder(view: View, id: int) -> Widget:
    rows = sorted(finished(view, id), key=lambda row: row.episode)

    def entry(row: Download) -> Widget:
        seen = Note(Say("已看完", "Watched")) if row.watched else Note(Say("未看完", "Not watched"), color=ACCENT_INK)
        return _Entry(
            view,
            id,
            episode_name(row.episode),
            Note(_spec(view, row)),
            seen,
            end=_Bin(row),
            on_tap=Do(play, id, row.episode),
        )

    more = IconButton("plus", Say("下载更多", "Download more"), Go(choose_downloads, id))
    listing = List(Lazy(rows, entry) if rows else _EMPTY)
    return Page(TitleBar(shows.get(view, id).name, more), listing, _Storage(view), _DeleteWatched(rows), bg=WHITE)


@iqiyi.screen
def queue(view: View) -> Widget:
    rows = unfinished(view)
    running = Say("等待Wi-Fi", "Waiting for Wi-Fi") if is_waiting(view) else Say("下载中", "Downloading")

    def entry(row: Download) -> Widget:
        flip, done = Do(set_paused, (row.id,), not row.paused), percent(view, row)
        state = Note(
            join(Say("已暂停", "Paused") if row.paused else running, f"{done}%"),
            color=ORANGE if row.paused else ACCENT_INK,
        )
        icon, label = (
            ("play_circle_outline", Say("继续", "Resume"))
            if row.paused
            else ("pause_circle_outline", Say("暂停", "Pause"))
        )
        under = Note(join(episode_name(row.episode), QUALITIES[row.quality].name)), Progress(done, 100, GREEN, 3), state
        return _Entry(
            view,
            row.show,
            shows.get(view, row.show).name,
            *under,
            end=Row(IconButton(icon, label, flip), _Bin(row)),
            on_tap=flip,
        )

    ids = tuple(row.id for row in rows)
    both = Row(
        TextAction(Say("全部暂停", "Pause all"), Do(set_paused, ids, True)),
        TextAction(Say("全部开始", "Resume all"), Do(set_paused, ids, False), ACCENT_INK),
        gap=40,
        justify="center",
    )
    listing = List(both, Lazy(rows, entry)) if rows else List(_EMPTY)
    return Page(TitleBar(QUEUE), listing, _Storage(view), Row(h=20, bg=CLOUD), bg=WHITE)


@iqiyi.layer
def confirm_delete(view: View, ids: tuple[int, ...]) -> Widget:
    freed = size(megabytes(view.world, (row for row in view.state.all(Download) if row.id in ids)))
    title = say("删除{n}个视频？", "Delete {videos}?", n=len(ids), videos=counted(len(ids), "video"))
    return Dialog(title, say("将释放{size}", "This frees {size}.", size=freed), DELETE, Do(erase, ids))
