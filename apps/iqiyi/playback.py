"""The player: where the owner is in a series, the picture with its controls, and the sheets that set it up."""

from phoneworld.apps.iqiyi.app import BRONZE, GOLD, GREEN, MIST, NIGHT, iqiyi
from phoneworld.apps.iqiyi.content import INTRO_SECONDS, QUALITIES, SUBTITLES, TIERS, Show
from phoneworld.apps.iqiyi.parts import (
    TRAILER,
    Choice,
    EpisodeTile,
    TileGrid,
    comments,
    episode_name,
    in_range,
    preferences,
    shows,
    status,
    tier_of,
    to,
)
from phoneworld.apps.iqiyi.records import CHOICES, NONE, Download, Watched
from phoneworld.kit import BackButton, Cover, Group, Heading, IconButton, Page, SeekBar, Sheet, TextAction, TopBar
from phoneworld.kit.colors import WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import At, Column, Row, Spacer, Stack, Text, Widget, Wrap

LOCKED = Say("本集仅限VIP会员观看和下载", "Only VIP members can watch or download this episode")
EPISODES, PLAYBACK = Say("选集", "Episodes"), Say("播放设置", "Playback")
SINCE = "since"
"""The screen's value that holds when playing began, on the phone's clock, or `NONE` while paused."""


def place_in(view: View, id: int) -> Watched:
    return view.state.get(Watched, id) or Watched(id=id, show=id)


def is_locked(view: View, show: Show, episode: int) -> bool:
    return show.needs_vip(episode) and not tier_of(view.world)


def position(view: View, id: int) -> int:
    """The second that is on screen."""
    place, since, show = place_in(view, id), view.get(SINCE, NONE), shows.get(view, id)
    if since == NONE or is_locked(view, show, place.episode):
        return place.second
    played = (view.world.elapsed_ms - since) * preferences.row(view).speed // 100_000
    return min(place.second + played, show.seconds(place.episode))


def _store(ctx: Context, id: int, episode: int, second: int) -> None:
    turn = 1 + max([0, *(row.turn for row in ctx.state.all(Watched))])
    row = ctx.state.get(Watched, id) or ctx.state.add(Watched(id=id, show=id))
    ctx.state.update(row, episode=episode, second=second, turn=turn)
    if second >= shows.get(ctx, id).seconds(episode) * 0.9:
        for download in ctx.state.all(Download, show=id, episode=episode):
            ctx.state.update(download, watched=True)


def _start(ctx: Context, id: int, episode: int) -> None:
    skips = preferences.row(ctx).skip_intro and episode <= shows.get(ctx, id).aired
    _store(ctx, id, episode, INTRO_SECONDS * skips)


def resume(ctx: Context, id: int) -> None:
    """Plays on from the history, or starts the first episode."""
    if row := ctx.state.get(Watched, id):
        _store(ctx, id, row.episode, row.second)
    else:
        _start(ctx, id, 1)
    ctx.set(since=ctx.world.elapsed_ms)


def play(ctx: Context, id: int, episode: int) -> None:
    """Plays an episode in the open player, or else opens the series' page."""
    ctx.close()
    if not ctx.state.find(Watched, show=id, episode=episode):
        _start(ctx, id, episode)
    if ctx.entry.screen.on_open is resume and ctx.entry.args == (id,):
        ctx.set(since=ctx.world.elapsed_ms)
    else:
        ctx.run(to("show", id))


def seek(ctx: Context, ms: int) -> None:
    id = ctx.entry.args[0]
    assert isinstance(id, int)
    _store(ctx, id, place_in(ctx, id).episode, ms // 1000)
    if ctx.get(SINCE, NONE) != NONE:
        ctx.set(since=ctx.world.elapsed_ms)


def jump(ctx: Context, id: int, seconds: int) -> None:
    length = shows.get(ctx, id).seconds(place_in(ctx, id).episode)
    seek(ctx, min(max(position(ctx, id) + seconds, 0), length) * 1000)


def pause(ctx: Context, id: int) -> None:
    jump(ctx, id, 0)
    ctx.set(since=NONE)


def enlarge(ctx: Context, id: int) -> None:
    pause(ctx, id)
    ctx.go(player, id)


def set_up(ctx: Context, field: str, value: int) -> None:
    if field == "quality" and (tier := QUALITIES[value].tier) > tier_of(ctx.world):
        ctx.toast(needs_tier(tier))
    else:
        preferences.set(ctx, field, value)


def needs_tier(tier: int) -> Say:
    return say("该清晰度需要{tier}", "This quality needs {tier}", tier=TIERS[tier])


def GoldButton(words: Words) -> Widget:
    return Row(Text(words, 13, BRONZE, True), h=30, pad=(14, 0), bg=GOLD, radius=15, on_tap=to("plans"))


def playing_name(view: View, show: Show) -> Say:
    episode = place_in(view, show.id).episode
    return join(episode_name(episode), TRAILER if episode > show.aired else "", by=" ")


def Frame(view: View, show: Show, h: float) -> Widget:
    """The picture, with subtitles and bullet comments, or the paywall."""
    episode, second, chosen = place_in(view, show.id).episode, position(view, show.id), preferences.row(view)
    if is_locked(view, show, episode):
        wall = Text(LOCKED, 14, GOLD, lines=2, align="center"), GoldButton(Say("开通会员", "Join VIP"))
        return Column(*wall, h=h, gap=14, pad=(40, 0), align="center", justify="center", bg=NIGHT)
    line = SUBTITLES[chosen.subtitles][second // 20 % 3]
    said = Row(Text(line, 12, WHITE), pad=(6, 1), bg="#00000077")
    bullet = Row(Text(comments.remarks(view.world, show.id)[episode % 12].text, 11, WHITE), pad=(6, 1), bg="#00000055")
    skip = Text(Say("跳过片头", "Skip intro"), 12, WHITE, True)
    skipping = Row(skip, h=28, pad=(10, 0), bg=GREEN, radius=14, on_tap=Do(seek, INTRO_SECONDS * 1000))
    return Stack(
        Cover(show.picture, show.id + 120 * episode, None, h, 0),
        At(bullet, 1, 0, -6, 6) if chosen.bullets else None,
        At(said, 0.5, 1, 0, -6) if line else None,
        At(skipping, 0, 1, 8, -40) if second < INTRO_SECONDS and episode <= show.aired else None,
    )


def Bar(view: View, show: Show, w: float) -> Widget:
    return SeekBar(position(view, show.id) * 1000, show.seconds(place_in(view, show.id).episode) * 1000, seek, w, GREEN)


def PlayButton(view: View, id: int, size: float) -> Widget:
    if view.get(SINCE, NONE) == NONE:
        return IconButton("play", Say("播放", "Play"), Do(resume, id), WHITE, size)
    return IconButton("pause", Say("暂停", "Pause"), Do(pause, id), WHITE, size)


def NextButton(view: View, show: Show, size: float) -> Widget | None:
    after = place_in(view, show.id).episode + 1
    label = Say("下一集", "Next episode")
    return IconButton("skip_next", label, Do(play, show.id, after), WHITE, size) if after <= show.listed else None


def SmallPlayer(view: View, show: Show) -> Widget:
    title = Text(join(show.name, playing_name(view, show)), 13, WHITE, flex=1, keep_end=True)
    top = TopBar(BackButton(WHITE), title, IconButton("dots_horizontal", PLAYBACK, Go(options), WHITE), bg="#000000")
    full = IconButton("fullscreen", Say("全屏", "Full screen"), Do(enlarge, show.id), WHITE)
    controls = Row(
        PlayButton(view, show.id, 22), NextButton(view, show, 22), Bar(view, show, 160), full, justify="center"
    )
    locked = is_locked(view, show, place_in(view, show.id).episode)
    return Column(top, Frame(view, show, 150), None if locked else controls, bg="#000000")


@iqiyi.screen_with(dark=True, ticks=True, on_open=resume)
def player(view: View, id: int) -> Widget:
    show, chosen = shows.get(view, id), preferences.row(view)
    buttons = Row(
        IconButton("rewind_10", Say("后退10秒", "Back 10 seconds"), Do(jump, id, -10), WHITE, 28),
        PlayButton(view, id, 44),
        IconButton("fast_forward_10", Say("快进10秒", "Forward 10 seconds"), Do(jump, id, 10), WHITE, 28),
        NextButton(view, show, 28),
        gap=18,
        justify="center",
    )
    values = (
        Column(
            Text(names[getattr(chosen, field)], 14, WHITE, True),
            Text(label, 11, MIST),
            flex=1,
            gap=2,
            pad=(0, 8),
            align="center",
            on_tap=Go(options),
        )
        for field, (label, names) in CHOICES.items()
    )
    locked = is_locked(view, show, place_in(view, id).episode)
    return Page(
        TopBar(BackButton(WHITE), Text(show.name, 15, WHITE, True, flex=1), bg="#000000"),
        Spacer(),
        Frame(view, show, 250),
        Row(Text(playing_name(view, show), 16, WHITE, True), pad=16),
        Spacer(),
        None if locked else Column(Bar(view, show, 260), buttons, gap=6),
        Row(*values, TextAction(EPISODES, Go(episodes, id), WHITE), pad=(8, 14, 8, 30)),
        bg="#000000",
    )


def Options(view: View) -> list[Widget]:
    chosen, rows = preferences.row(view), list[Widget]()
    for field, (label, names) in CHOICES.items():
        chips = (Choice(name, Do(set_up, field, id), id == getattr(chosen, field)) for id, name in names.items())
        rows.append(Column(Heading(label, size=14), Wrap(*chips, gap=4), gap=4, pad=(0, 8)))
    return [*rows, preferences.Switch(view, "skip_intro"), preferences.Switch(view, "bullets")]


@iqiyi.layer
def options(view: View) -> Widget:
    return Sheet(PLAYBACK, Group(*Options(view)), Spacer(20))


@iqiyi.layer
def episodes(view: View, id: int) -> Widget:
    show, current = shows.get(view, id), place_in(view, id).episode
    ranges, numbers = in_range(view, show.listed, current)
    grid = TileGrid(numbers, lambda number: EpisodeTile(show, number, Do(play, id, number), number == current))
    return Sheet(join(EPISODES, status(show)), ranges, grid, h=420)
