"""Finding a course, and working through it."""

from phoneworld.apps.keep import activity
from phoneworld.apps.keep.app import MINT, keep, library
from phoneworld.apps.keep.content import DISCIPLINES, LEVELS, Course
from phoneworld.apps.keep.parts import KCAL, MINUTES, CourseRow, Cover, Poster, Stat, course_facts
from phoneworld.apps.keep.records import Saved, Session, course_session
from phoneworld.kit import (
    QUERY,
    ActionBar,
    BackButton,
    Button,
    Card,
    Chip,
    Empty,
    Heading,
    IconButton,
    Note,
    Page,
    Progress,
    SearchPage,
    SearchPill,
    Sideways,
    Tabs,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import FAINT, INK, ORANGE, PAPER, WHITE
from phoneworld.language import Say, matches, say
from phoneworld.phone import Context, Do, Go, Set, Share, Swap, View
from phoneworld.ui import Column, Emoji, Lazy, List, Row, Text, Widget

SEARCH_HINT = Say("搜索课程或教练", "Courses or coaches")
NIGHT = "#26222b"


def _CourseList(found: list[Course], key: str = "list") -> Widget:
    rows = Lazy(found, lambda own: CourseRow(own, Go(course, own.id)))
    return List(rows if found else Empty(Say("没有找到课程", "No courses here"), "🔍"), key=key)


@keep.screen
def browse(view: View, discipline: int) -> Widget:
    discipline, level, bare = view.get("discipline", discipline), view.get("level", -1), view.get("bare", False)
    found = [
        own
        for own in library(view).courses
        if own.discipline is DISCIPLINES[discipline] and level in (-1, own.level) and not (bare and own.equipment)
    ]
    chips = [Chip(name, Set("level", -1 if at == level else at), at == level) for at, name in enumerate(LEVELS)]
    return Page(
        TitleBar(Say("全部课程", "All courses"), IconButton("magnify", SEARCH_HINT, Go(search, ""))),
        Tabs("discipline", [(at, own.name) for at, own in enumerate(DISCIPLINES)], discipline),
        Sideways("filters", [Chip(Say("零器械", "No equipment"), Set("bare", not bare), bare), *chips], pad=(12, 8)),
        _CourseList(found, f"{discipline}:{level}:{bare}"),
        bg=WHITE,
    )


def _suggestions(typed: str) -> list[Say]:
    return [topic for own in DISCIPLINES for topic in own.topics if matches(typed, topic)][:8]


@keep.screen_with(focus=QUERY)
def search(view: View, initial: str) -> Widget:
    return SearchPage(
        view, results, SEARCH_HINT, [own.topics[view.world.seed % 4] for own in DISCIPLINES], _suggestions
    )


@keep.screen
def results(view: View, query: str) -> Widget:
    found = [own for own in library(view).courses if matches(query, own.name, own.coach, own.discipline.name)]
    return Page(
        TopBar(BackButton(), SearchPill(query, Swap(search, query), bg=PAPER, ink=INK)), _CourseList(found), bg=WHITE
    )


@keep.screen
def saved_courses(view: View) -> Widget:
    found = [library(view).course(row.id) for row in reversed(view.state.all(Saved))]
    return Page(TitleBar(Say("我的收藏", "Saved courses")), _CourseList(found), bg=WHITE)


def toggle_saved(ctx: Context, id: int) -> None:
    ctx.toast(Say("已收藏", "Saved") if ctx.state.toggle(Saved(id=id)) else Say("已取消收藏", "No longer saved"))


@keep.screen
def course(view: View, id: int) -> Widget:
    own, saved = library(view).course(id), view.state.get(Saved, id) is not None
    star = IconButton(
        "star" if saved else "star_outline",
        Say("收藏", "Save"),
        Do(toggle_saved, id),
        ORANGE if saved else INK,
        on=saved,
    )
    share = IconButton("share_variant_outline", Say("分享", "Share"), Share(own.name, Go(course, id)))
    done = len(view.state.all(Session, course_id=id))
    exercises = (
        Row(Cover(own.discipline, 64, 46), Text(name, 14.5, flex=1), Note(say("{n}次", "{n} reps", n=reps)), gap=12)
        for name, reps in own.exercises
    )
    return Page(
        TitleBar(Say("课程详情", "Course"), star, share),
        List(
            Poster(
                own.discipline, own.name, say("{coach}教练", "Coach {coach}", coach=own.coach), course_facts(own), h=170
            ),
            Card(
                Row(
                    Stat(own.minutes, MINUTES),
                    Stat(own.kcal, KCAL),
                    Stat(f"K{own.level + 1}", Say("难度", "Level")),
                    Stat(done, Say("已练次数", "Times done")),
                )
            ),
            Card(Heading(Say("动作列表", "Exercises")), *exercises, gap=10),
        ),
        ActionBar(Button(Say("开始训练", "Start the workout"), Go(workout, id), flex=1, h=46)),
    )


def finish_workout(ctx: Context, id: int) -> None:
    ctx.swap(activity.session, ctx.state.add(course_session(library(ctx).course(id), ctx.now.toordinal())).id)
    ctx.toast(Say("训练完成", "Workout complete"))


@keep.screen_with(dark=True)
def workout(view: View, id: int) -> Widget:
    """Leaving before the last exercise logs nothing."""
    own, at = library(view).course(id), view.get("step", 0)
    (name, reps), count = own.exercises[at], len(own.exercises)
    stage = Column(
        Emoji(own.discipline.picture, 170),
        Text(name, 24, WHITE, True),
        Text(f"×{reps}", 44, MINT, True),
        Text(say("第{a}/{b}个动作", "Exercise {a} of {b}", a=at + 1, b=count), 13, FAINT),
        flex=1,
        gap=10,
        align="center",
        justify="center",
    )
    onward = (
        Button(Say("下一个动作", "Next"), Set("step", at + 1), flex=1)
        if at + 1 < count
        else Button(Say("完成训练", "Finish"), Do(finish_workout, id), flex=1)
    )
    return Page(
        TitleBar(own.name, bg=NIGHT, ink=WHITE),
        stage,
        Column(Progress(at + 1, count, MINT), pad=(14, 10)),
        ActionBar(
            Button(Say("上一个", "Previous"), Set("step", at - 1), "quiet", flex=1) if at else None, onward, bg=NIGHT
        ),
        bg=NIGHT,
    )
