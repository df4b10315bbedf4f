"""A series' page, with its discussion, details, synopses and cast."""

from datetime import date

from phoneworld.apps.iqiyi.app import CLOUD, GOLD, GREEN, NIGHT, iqiyi, plans_of, today
from phoneworld.apps.iqiyi.content import ACTORS, Show
from phoneworld.apps.iqiyi.parts import (
    DOWNLOAD,
    EpisodeTile,
    Remind,
    ShowRow,
    Wall,
    comments,
    episode_name,
    facts,
    in_range,
    preferences,
    score,
    shows,
    status,
    tier_of,
    to,
    watchlist,
)
from phoneworld.apps.iqiyi.playback import EPISODES, GoldButton, SmallPlayer, episodes, place_in, play, resume
from phoneworld.formats import clock, long_date, money
from phoneworld.kit import ActionBar, Avatar, Card, Cover, Fact, Heading, Link, Note, Page, Sideways, Tabs, TitleBar
from phoneworld.kit.colors import INK, SLATE, WHITE
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Do, Go, Handler, Set, Share, View, World
from phoneworld.ui import At, Column, Icon, Lazy, List, Row, Spacer, Stack, Text, Widget

SYNOPSES, DETAILS = Say("分集剧情", "Synopses"), Say("详情", "Details")


def release_day(world: World, own: Show) -> date:
    return date.fromordinal(today(world) + own.days)


def release(world: World, own: Show) -> Say:
    when = join(long_date(release_day(world, own)), clock(own.minute), by=" ")
    if own.aired:
        return say("{when} 更新第{n}集", "Episode {n} on {when}", when=when, n=own.aired + 1)
    return say("{when} 首播", "Premieres {when}", when=when)


def _Dock(view: View, own: Show) -> Widget:
    def action(icon: str, name: Words, on_tap: Handler, ink: str = WHITE) -> Widget:
        return Column(Icon(icon, 21, ink), Text(name, 10, ink), w=70, gap=1, pad=(0, 7), align="center", on_tap=on_tap)

    on, follow = watchlist.has(view, own.id), Do(watchlist.toggle, own.id)
    return Row(
        action("square_edit_outline", Say("发评论", "Comment"), comments.open(own.id)),
        action("playlist_check", Say("已加追", "In Watchlist"), follow, GREEN)
        if on
        else action("playlist_plus", Say("加追", "Watchlist"), follow),
        action("tray_arrow_down", DOWNLOAD, to("choose_downloads", own.id)) if own.aired else None,
        action("share_outline", Say("分享", "Share"), Share(view.tr(own.name), shows.open(own))),
        pad=(10, 0),
        bg="#3a3b40",
        radius=26,
    )


def _Overview(view: View, own: Show) -> Widget:
    current = place_in(view, own.id).episode
    near = range(max(current - 2, 1), own.listed + 1)
    tiles = [EpisodeTile(own, number, Do(play, own.id, number), number == current) for number in near[:12]]
    links = Link(SYNOPSES, Go(synopses, own.id), INK) if own.aired else None, Link(DETAILS, Go(details, own.id), INK)
    head = Column(
        Row(Text(own.name, 18, bold=True, lines=2, flex=1), *links, gap=6),
        Note(join(score(own), facts(own)), color=SLATE),
        Heading(EPISODES, Link(status(own), Go(episodes, own.id))),
        gap=8,
        pad=(12, 6),
    )
    coming = Row(
        Text(release(view.world, own), 12.5, lines=2, flex=1), Remind(view, own), gap=8, pad=10, bg=CLOUD, radius=8
    )
    alike = [other for other in shows.all(view) if other.genre == own.genre and other is not own]
    alike.sort(key=lambda other: abs(other.id // 3 - own.id // 3))
    body = List(
        head,
        Sideways(f"episodes:{current}", tiles, 8, (12, 2)),
        None if own.is_finished else Column(coming, pad=(12, 10, 12, 0)),
        Column(Heading(Say("猜你喜欢", "More like this")), pad=(12, 12, 12, 2)),
        Wall(alike[:9], 3),
        Spacer(90),
    )
    return Stack(Column(body), At(_Dock(view, own), 0.5, 1, 0, -26), flex=1)


@iqiyi.screen_with(dark=True, ticks=True, on_open=resume)
def show(view: View, id: int) -> Widget:
    own, tab = shows.get(view, id), view.get("tab", "video")
    pitch = say("黄金VIP每月{sum}，全集抢先看", "Gold VIP from {sum} a month", sum=money(plans_of(view.world)[0].price))
    offer = Row(Text(pitch, 13, GOLD, True, flex=1), GoldButton(Say("开通会员", "Join VIP")), pad=(12, 6), bg=NIGHT)
    talk = List(comments.Thread(view, id), key="thread"), ActionBar(comments.Pill(id))
    return Page(
        SmallPlayer(view, own),
        None if tier_of(view.world) else offer,
        Tabs("tab", [("video", Say("视频", "Video")), ("talk", Say("讨论", "Discussion"))], tab, spread=False),
        *(talk if tab == "talk" else [_Overview(view, own)]),
        bg=WHITE,
    )


@iqiyi.screen
def synopses(view: View, id: int) -> Widget:
    own = shows.get(view, id)
    ranges, numbers = in_range(view, own.aired)
    shown = place_in(view, id).episode if preferences.row(view).hide_plots else own.aired

    def row(number: int) -> Widget:
        length = say("{n}分钟", "{n} min", n=own.seconds(number) // 60)
        title = Row(Text(episode_name(number), 14, bold=True), Note(join(length, "VIP" * own.needs_vip(number))), gap=8)
        hidden = number > shown and view.get("revealed", 0) != number
        plot = (
            Link(Say("显示剧情", "Show synopsis"), Set("revealed", number))
            if hidden
            else Note(own.synopsis(number), 3, SLATE)
        )
        still = Cover(own.picture, id + 120 * number, 96, 56)
        return Row(still, Column(title, plot, flex=1, gap=3), gap=10, pad=(12, 6), on_tap=Do(play, id, number))

    return Page(TitleBar(SYNOPSES), ranges, List(Lazy(numbers, row), Spacer(24), key=f"from {numbers[0]}"), bg=WHITE)


@iqiyi.screen
def details(view: View, id: int) -> Widget:
    own = shows.get(view, id)
    cast = (
        Column(
            Avatar("👨👩"[who % 2], 56, of=ACTORS[who]),
            Text(ACTORS[who], 12.5),
            flex=1,
            gap=5,
            align="center",
            on_tap=Go(actor, who),
        )
        for who in own.cast
    )
    parts = [other for other in shows.all(view) if other.id // 3 == id // 3 and other is not own]
    return Page(
        TitleBar(DETAILS),
        List(
            Card(Text(own.name, 19, bold=True, lines=2), Note(facts(own)), Text(own.pitch, 14, SLATE, lines=2)),
            Card(
                Fact(Say("总集数", "Episodes in all"), str(own.episodes)),
                Fact(Say("已播出", "Aired so far"), str(own.aired)),
                Fact(Say("热度", "Popularity"), str(own.heat)),
            ),
            Card(Heading(Say("演职人员", "Cast")), Row(*cast)),
            Card(Heading(Say("系列作品", "In this series"))),
            *(ShowRow(view, other) for other in parts),
        ),
    )


def works_of(world: World, who: int) -> list[Show]:
    return sorted((own for own in shows.all(world) if who in own.cast), key=lambda own: -own.year)


@iqiyi.screen
def actor(view: View, who: int) -> Widget:
    works = works_of(view.world, who)
    words = Column(Text(ACTORS[who], 19, bold=True), Note(say("{n}部作品", "{n} titles", n=len(works))), gap=4)
    head = Row(Avatar("👨👩"[who % 2], 64, of=ACTORS[who]), words, gap=14, pad=14)
    return Page(TitleBar(Say("明星", "Cast member")), List(head, Wall(works, 3), Spacer(24)), bg=WHITE)
