"""Finding a course, and working through it."""

from phoneworld.apps.keep import activity
from phoneworld.apps.keep.app import MINT, keep, library
from phoneworld.apps.keep.content import DISCIPLINES, LEVELS, Course, Discipline
from phoneworld.apps.keep.parts import KCAL, MINUTES, Cover, Poster, Stat, course_facts
from phoneworld.apps.keep.records import Saved, Session, course_session
from phoneworld.features import Catalogue, Filter, ItemSearch, Marks, Selector, Toggles
from phoneworld.formats import large_count
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    Chip,
    Empty,
    Heading,
    IconButton,
    Note,
    Page,
    Progress,
    Sideways,
    TitleBar,
)
from phoneworld.kit.colors import FAINT, WHITE
from phoneworld.language import Say, matches, say
from phoneworld.phone import Context, Do, Go, Set, Share, View
from phoneworld.ui import Column, Emoji, List, Row, Text, Widget

SAVED, NO_COURSES = Say("我的收藏", "Saved courses"), Say("没有找到课程", "No courses here")
NIGHT = "#26222b"


def CourseRow(view: View, own: Course) -> Widget:
    learners = say(
        "{coach}教练 · {n}人练过", "Coach {coach} · {n} trained", coach=own.coach, n=large_count(own.learners)
    )
    words = Column(Text(own.name, 14.5, bold=True), Note(course_facts(own)), Note(learners), flex=1, gap=4)
    return Row(
        Cover(own.discipline, own.name, 88, 68), words, gap=11, pad=(12, 7), bg=WHITE, on_tap=catalogue.open(own)
    )


catalogue: Catalogue[Course] = Catalogue(
    keep,
    lambda world: library(world).courses,
    get=lambda world, id: library(world).course(id),
    row=CourseRow,
    page="course",
)
search = ItemSearch(
    catalogue,
    hint=Say("搜索课程或教练", "Courses or coaches"),
    by=lambda own: (own.name, own.coach, own.discipline.name),
    ideas=lambda view: [own.topics[view.world.seed % 4] for own in DISCIPLINES],
    suggest=lambda view, typed: [topic for own in DISCIPLINES for topic in own.topics if matches(typed, topic)][:8],
    empty=NO_COURSES,
    bg=WHITE,
)
saved = Marks(keep, of=catalogue, table=Saved, on=Say("已收藏", "Saved"), off=Say("已取消收藏", "No longer saved"))
saved_courses = saved.add_screen("saved_courses", SAVED, empty=Empty(NO_COURSES, "🔍"), bg=WHITE)


def _only(discipline: Discipline) -> Filter[Course]:
    return Filter(discipline.name, lambda own: own.discipline is discipline)


disciplines = Selector(keep, "discipline", {at: _only(own) for at, own in enumerate(DISCIPLINES)})
filters = Toggles[Course]({"bare": Filter(Say("零器械", "No equipment"), lambda own: not own.equipment)})


@keep.screen
def browse(view: View, discipline: int) -> Widget:
    level = view.get("level", -1)
    found = filters.apply(view, disciplines.apply(view, catalogue.all(view), discipline))
    rows = catalogue.Rows(view, [own for own in found if level in (-1, own.level)], Empty(NO_COURSES, "🔍"))
    levels = [Chip(name, Set("level", -1 if at == level else at), at == level) for at, name in enumerate(LEVELS)]
    return Page(
        TitleBar(Say("全部课程", "All courses"), IconButton("magnify", search.hint, search.open())),
        disciplines.Tabs(view, discipline),
        Sideways("filters", [*filters.Chips(view), *levels], pad=(12, 8)),
        List(rows, key=f"{disciplines.chosen(view, discipline)}:{level}:{bool(filters.chosen(view))}"),
        bg=WHITE,
    )


@keep.screen
def course(view: View, id: int) -> Widget:
    own = catalogue.get(view, id)
    share = IconButton("share_variant_outline", Say("分享", "Share"), Share(own.name, Go(course, id)))
    done = len(view.state.all(Session, course_id=id))
    exercises = (
        Row(
            Cover(own.discipline, name, 64, 46),
            Text(name, 14.5, flex=1),
            Note(say("{n}次", "{n} reps", n=reps)),
            gap=12,
        )
        for name, reps in own.exercises
    )
    return Page(
        TitleBar(Say("课程详情", "Course"), saved.Icon(view, id), share),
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
    ctx.swap(activity.session, ctx.state.add(course_session(catalogue.get(ctx, id), ctx.now.toordinal())).id)
    ctx.toast(Say("训练完成", "Workout complete"))


@keep.screen_with(dark=True)
def workout(view: View, id: int) -> Widget:
    """Leaving before the last exercise logs nothing."""
    own, at = catalogue.get(view, id), view.get("step", 0)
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
