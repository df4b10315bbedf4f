"""The four main tabs."""

from phoneworld.apps.keep import account, activity, body, courses, schedule
from phoneworld.apps.keep.app import MINT, PLUM, keep, library
from phoneworld.apps.keep.content import DISCIPLINES, PLANS, SPORTS
from phoneworld.apps.keep.parts import KCAL, MINUTES, Poster, Stat, course_facts, kilos
from phoneworld.apps.keep.records import Enrolment, Profile, Session, weights
from phoneworld.features import MainTabs, Tab
from phoneworld.features.forms import ServiceCard
from phoneworld.formats import amount
from phoneworld.kit import (
    Advert,
    Avatar,
    Card,
    Glyph,
    Group,
    Heading,
    IconButton,
    MenuRow,
    Note,
    Page,
    SearchPill,
    Shortcut,
    Tabs,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import PAPER, SLATE, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Go, Handler, Swap, View
from phoneworld.ui import Column, Emoji, Icon, Lazy, List, Row, Spacer, Text, Widget

main_tabs = MainTabs(
    keep,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("play_circle", Say("运动", "Sports"), "sports"),
    Tab("calendar_check", Say("计划", "Plans"), "plans"),
    Tab("account", Say("我的", "Me"), "me"),
    unwind=False,
)


def _Title(words: Words) -> Widget:
    return Row(Text(words, 16, bold=True), pad=(14, 10, 14, 6))


@keep.screen
def home(view: View) -> Widget:
    kinds = Row(
        *(Shortcut(Emoji(own.picture, 32), own.name, Go(courses.browse, at)) for at, own in enumerate(DISCIPLINES))
    )
    tools = (
        ("video", "#f2545b", schedule.LIVE, Go(schedule.live_classes)),
        ("chart_bar", MINT, activity.STATISTICS, Go(activity.statistics)),
        ("history", PLUM, activity.HISTORY, Go(activity.history)),
        ("scale_bathroom", "#3f8fc9", body.WEIGHT, Go(body.weight_log)),
        ("flag", "#ff9f1a", body.GOALS, Go(body.goals)),
    )
    shortcuts = Row(
        *(
            Shortcut(Glyph(icon, color, 32, 16), name, go)
            for icon, color, name, go in view.world.shuffled(tools, "keep tools")
        )
    )
    course, order = library(view).course, library(view).order
    pick = course(order[0])
    return Page(
        TopBar(Spacer(6), SearchPill(courses.search.hint, courses.search.open(), bg=PAPER)),
        List(
            Poster(
                pick.discipline,
                pick.name,
                Say("今日推荐", "Today's pick"),
                course_facts(pick),
                on_tap=courses.catalogue.open(pick),
            ),
            Card(kinds, shortcuts, pad=(2, 6), gap=0),
            body.WeekProgress(view, Go(activity.statistics)),
            ServiceCard(view, Say("赛事与活动", "Events")),
            _Title(Say("为你推荐", "For you")),
            Lazy(order[1:20], lambda id: courses.CourseRow(view, course(id))),
        ),
        main_tabs.Bar(view),
    )


@keep.screen
def sports(view: View) -> Widget:
    sport = view.get("sport", "run")
    past = sorted(view.state.all(Session, sport=sport), key=lambda own: -own.day)
    go = Column(
        Icon(SPORTS[sport].icon, 40, WHITE),
        Text(Say("记录", "Log"), 17, WHITE, True),
        w=116,
        h=116,
        bg=MINT,
        radius=58,
        align="center",
        justify="center",
        on_tap=Go(activity.log_sport, sport),
    )
    total = Text(amount(sum(own.metres for own in past) // 10), 52, bold=True)
    top = Column(
        Note(Say("累计距离（公里）", "Total distance (km)")),
        total,
        Spacer(10),
        go,
        pad=(0, 26),
        align="center",
        bg=WHITE,
    )
    return Page(
        TitleBar(Say("运动", "Sports"), back=False),
        Tabs("sport", [(key, own.name) for key, own in SPORTS.items()], sport),
        List(
            top,
            _Title(Say("最近记录", "Recent")) if past else None,
            Lazy(past, lambda own: activity.SessionRow(view, own)),
            key=sport,
        ),
        main_tabs.Bar(view),
    )


@keep.screen
def plans(view: View) -> Widget:
    joined = [own.plan_id for own in view.state.all(Enrolment)]

    def posters(ids: list[int]) -> Lazy:
        return Lazy(ids, lambda id: schedule.PlanPoster(view, id, Go(schedule.plan, id)))

    others = [id for id in range(len(PLANS)) if id not in joined]
    return Page(
        TitleBar(Say("训练计划", "Plans"), back=False),
        List(
            _Title(Say("我的计划", "My plans")) if joined else None,
            posters(joined),
            _Title(Say("更多计划", "More plans")),
            posters(others),
        ),
        main_tabs.Bar(view),
    )


@keep.screen_with(dark=True)
def me(view: View) -> Widget:
    def row(icon: str, name: Words, on_tap: Handler, value: Words = "") -> Widget:
        return MenuRow(name, on_tap, value, Icon(icon, 21, SLATE))

    own, past, log = view.state.row(Profile), view.state.all(Session), weights(view.state)
    words = Column(
        Text(own.nickname, 19, WHITE, True), Text(say("身高{n}cm", "{n} cm tall", n=own.height), 12, WHITE), gap=3
    )
    totals = Row(
        Stat(sum(s.minutes for s in past), MINUTES),
        Stat(sum(s.kcal for s in past), KCAL),
        Stat(len(past), Say("次数", "Sessions")),
    )
    return Page(
        TopBar(Spacer(), IconButton("cog_outline", account.SETTINGS, Go(account.settings), WHITE), bg=PLUM),
        List(
            Row(
                Avatar("🏃", 60, of=view.world.seed),
                words,
                gap=14,
                pad=(18, 0, 18, 20),
                bg=PLUM,
                on_tap=Go(account.profile),
            ),
            Card(Heading(Say("总运动", "All time"), size=14), totals, on_tap=Go(activity.statistics)),
            Group(
                row("history", activity.HISTORY, Go(activity.history)),
                row("scale_bathroom", body.WEIGHT, Go(body.weight_log), kilos(log[-1].tenths) if log else ""),
                row("flag_outline", body.GOALS, Go(body.goals)),
            ),
            Group(
                row("star_outline", courses.SAVED, Go(courses.saved_courses)),
                row("video_outline", schedule.LIVE, Go(schedule.live_classes)),
            ),
        ),
        main_tabs.Bar(view),
    )


@keep.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Advert(
        "🏅",
        Say("本周直播课上新", "New live classes"),
        Say("和教练一起练", "Train along with a coach"),
        PLUM,
        Swap(schedule.live_classes),
    )
