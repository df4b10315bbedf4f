"""Courses, workouts, plans and live classes."""

from dataclasses import replace
from datetime import timedelta
from random import Random

from phoneworld.apps.keep import courses, schedule
from phoneworld.apps.keep.app import keep, library
from phoneworld.apps.keep.content import DISCIPLINES, FEELINGS, PLANS, Course
from phoneworld.apps.keep.records import Booking, Enrolment
from phoneworld.formats import WEEKDAYS, short_date
from phoneworld.language import Say, join
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Ask, Move, Tap, Task, only_best, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.keep.shared import new_course, open_course, open_live_class, open_tab, work_out, worked_out
from phoneworld.verifiers import AllOf, Asked, Deleted, Infeasible, Inserted, Number, OnScreen


def _days(weekdays: tuple[int, ...]) -> Say:
    return join(*(WEEKDAYS[day] for day in weekdays), by=Say("、", ", "))


def _open_plan(id: int) -> list[Tap]:
    return [open_tab("plans"), Tap(Go(schedule.plan, id))]


def _named_course(world: World, rng: Random) -> do.Target[Course]:
    """A course that is new to the owner, with the route to its page. `{it}` is its name."""
    course = new_course(world, rng)
    return do.Target(world, rng, course, open_course(course), it=course.name)


def _hardest_within(world: World, rng: Random) -> tuple[Course, int, list[Move]]:
    """The course of a discipline that burns most, without equipment and within some minutes, and the way to it."""
    options = [(at, limit) for at in range(len(DISCIPLINES)) for limit in (20, 25, 30)]
    for at, limit in rng.sample(options, len(options)):
        rivals = (
            c
            for c in library(world).courses
            if c.discipline is DISCIPLINES[at] and not c.equipment and c.minutes <= limit
        )
        if best := only_best(rivals, lambda course: -course.kcal):
            browsing = Tap(Go(courses.browse, at)), Tap(courses.filters.turning("bare"))
            return best, limit, [*browsing, Tap(courses.catalogue.open(best))]
    raise AssertionError("every discipline ties")


@template(keep, level=1)
def save_course(world: World, rng: Random) -> Task:
    """Save a course at the right level."""
    return do.mark(
        courses.saved,
        _named_course(world, rng),
        ("在Keep收藏课程“{it}”", "In Keep, save the course “{it}”"),
        ("把Keep的“{it}”加入收藏", "Add “{it}” to my saved courses in Keep"),
        ("Keep上“{it}”这节课我想以后练，先收藏", "I'd like to do the Keep course “{it}” some time. Save it"),
    )


@template(keep, level=1, split="test")
def course_calories(world: World, rng: Random) -> Task:
    """Say what a course burns."""
    course = _named_course(world, rng)
    return do.look_up(
        course,
        Number(course.item.kcal, "kcal"),
        ("Keep课程“{it}”能消耗多少千卡？", "How many kcal does the Keep course “{it}” burn?"),
        ("查一下Keep里“{it}”练一次消耗几千卡", "In Keep, find the kcal of one go of “{it}”"),
        ("练一遍Keep的“{it}”，能烧掉多少千卡？", "If I do “{it}” on Keep, how many kcal will I burn?"),
    )


@template(keep, level=2)
def complete_course(world: World, rng: Random) -> Task:
    """Work through a course."""
    course = new_course(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("在Keep完成一次“{it}”", "Complete the Keep course “{it}” once"),
            ("打开Keep的“{it}”，一直练到结束", "In Keep, go through “{it}” to its end"),
            (
                "我要练Keep的“{it}”，开始课程，走完一整遍",
                "I'm doing “{it}” on Keep. Start it and run it through to the finish",
            ),
            it=course.name,
        ),
        verifier=worked_out(course),
        solution=[*open_course(course), *work_out(course)],
        milestones=(OnScreen(courses.workout, course.id),),
    )


@template(keep, level=4, split="test")
def complete_hardest_course(world: World, rng: Random) -> Task:
    """Find the course that fits three constraints, complete it, and say how it felt."""
    (course, limit, moves), feeling = _hardest_within(world, rng), rng.choice(list(FEELINGS))
    return Task(
        instruction=wording(
            rng,
            (
                "在Keep的{kind}类里完成不超过{n}分钟、零器械且消耗最高的课，感受选“{how}”",
                "In Keep's {kind} courses, do the no-equipment one of at most {n} min with most kcal. Mark it “{how}”",
            ),
            (
                "Keep{kind}分类中，零器械、{n}分钟以内（含）千卡最多的课练一遍，标为“{how}”",
                "Complete Keep's highest-kcal {kind} course with no equipment and up to {n} min, and rate it “{how}”",
            ),
            (
                "我没器械，最多练{n}分钟。在Keep的{kind}分类里挑消耗最高的课完成，感受选“{how}”",
                "I have no equipment and {n} minutes at most. "
                "Complete whichever {kind} course on Keep burns the most kcal, then mark it “{how}”",
            ),
            kind=course.discipline.name,
            n=limit,
            how=FEELINGS[feeling],
        ),
        verifier=worked_out(course, feeling=feeling),
        solution=[*moves, *work_out(course), Tap(FEELINGS[feeling])],
        milestones=(OnScreen(courses.workout, course.id),),
    )


@template(keep, level=3)
def save_longest_in_plan(world: World, rng: Random) -> Task:
    """Save the longest course of a plan."""
    for id in rng.sample(range(len(PLANS)), len(PLANS)):
        if course := only_best(library(world).courses_of(PLANS[id]), lambda course: -course.minutes):
            break
    assert course is not None, "every plan ties"
    return do.mark(
        courses.saved,
        do.Target(world, rng, course, [*_open_plan(id), Tap(courses.catalogue.open(course))], it=PLANS[id].name),
        ("收藏Keep计划“{it}”里时长最长的那节课", "Save the longest course of the Keep plan “{it}”"),
        (
            "Keep的“{it}”计划里哪节课最久？把它收藏",
            "In Keep, find which course of the plan “{it}” takes longest, and save it",
        ),
        (
            "Keep计划“{it}”里有好几节课，我只想收藏时间最长的那节",
            "The Keep plan “{it}” has several courses. I only want the longest one saved",
        ),
    )


def _joining(world: World, rng: Random) -> tuple[int, tuple[int, ...], list[Move]]:
    id = rng.choice([id for id in range(len(PLANS)) if not world.state.find(Enrolment, plan_id=id)])
    days = tuple(sorted(rng.sample(range(7), rng.randint(2, 4))))
    return (
        id,
        days,
        [*_open_plan(id), *(Tap(Set(schedule.day_key(day), True)) for day in days), Tap(schedule.save_plan)],
    )


@template(keep, level=2)
def join_plan(world: World, rng: Random) -> Task:
    """Join a plan on given weekdays."""
    id, days, moves = _joining(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("在Keep加入计划“{it}”，训练日选{days}", "Join the Keep plan “{it}”, training on {days}"),
            ("我想每{days}练Keep的“{it}”计划，帮我加入", "Sign me up for “{it}” in Keep's plans, every {days}"),
            (
                "{days}我有空锻炼，按这几天加入Keep的“{it}”计划",
                "I can train on {days}. Put me on Keep's plan “{it}” for those days",
            ),
            it=PLANS[id].name,
            days=_days(days),
        ),
        verifier=Inserted(Enrolment, plan_id=id, weekdays=days),
        solution=moves,
    )


@template(keep, level=3, split="test")
def join_plan_on_free_days(world: World, rng: Random) -> Task:
    """Join a plan on the weekdays that only the user knows."""
    id, days, moves = _joining(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("加入Keep计划“{it}”，训练日选我有空的那几天", "Join the Keep plan “{it}”, on the days that I am free"),
            (
                "把Keep的“{it}”计划安排在我不加班的日子",
                "Start “{it}” in Keep's plans, on the days when I do not work late",
            ),
            (
                "我想练Keep的“{it}”计划，哪几天练先问我，再加入",
                "I'd like to join the Keep plan “{it}”. Check with me which days to train",
            ),
            it=PLANS[id].name,
        ),
        verifier=AllOf(Inserted(Enrolment, plan_id=id, weekdays=days), Asked()),
        solution=[Ask(Say("是星期几？", "Which weekdays?")), *moves],
        user_knows=_days(days),
    )


@template(keep, level=2, split="test")
def move_training_day(world: World, rng: Random) -> Task:
    """Move one training day of the current plan."""
    (joined,) = world.state.all(Enrolment)
    old, new = rng.choice(joined.weekdays), rng.choice([day for day in range(7) if day not in joined.weekdays])
    # The current plan is always on top; the choice here is of the days.
    route = [replace(move, free=True) for move in _open_plan(joined.plan_id)]
    return do.edit(
        do.Target(world, rng, joined, route, a=WEEKDAYS[old], b=WEEKDAYS[new]),
        {"weekdays": tuple(sorted({*joined.weekdays, new} - {old}))},
        ("把我Keep计划里{a}的训练挪到{b}", "In my Keep plan, move the training on {a} to {b}"),
        ("Keep当前计划的训练日，{a}换成{b}，其他不变", "Swap {a} for {b} among the days of my current Keep plan"),
        ("以后{a}我没空，Keep计划里那天改到{b}练", "{a} no longer works for me. Have my Keep plan use {b} instead"),
        by=[Tap(Set(schedule.day_key(old), False)), Tap(Set(schedule.day_key(new), True)), Tap(schedule.save_plan)],
    )


@template(keep, level=4)
def switch_plans(world: World, rng: Random) -> Task:
    """Leave the current plan, and join another on the same days."""
    (joined,), id = world.state.all(Enrolment), _joining(world, rng)[0]
    days = (Tap(Set(schedule.day_key(day), True)) for day in joined.weekdays)
    leaving = [*_open_plan(joined.plan_id), Tap(schedule.confirm_leave), Tap(schedule.leave_plan)]
    return Task(
        instruction=wording(
            rng,
            ("退出Keep现在的计划，改练“{it}”，训练日照旧", "Leave my Keep plan and join “{it}”, on the same days"),
            (
                "把Keep的计划换成“{it}”：旧的退出，沿用原来的训练日",
                "Replace my plan in Keep with “{it}”, keeping the old one's training days",
            ),
            (
                "Keep现在的计划练腻了，退掉换“{it}”，还是原来那几天练",
                "I've had enough of my Keep plan. Quit it and start “{it}”, with the training days I have now",
            ),
            it=PLANS[id].name,
        ),
        verifier=AllOf(Deleted(joined), Inserted(Enrolment, plan_id=id, weekdays=joined.weekdays)),
        solution=[*leaving, Tap(Go(schedule.plan, id)), *days, Tap(schedule.save_plan)],
    )


@twin_templates(keep, infeasible="book_full_class", level=1)
def book_live_class(world: World, rng: Random, feasible: bool) -> Task:
    """Book a live class, unless it is full."""
    live = rng.choice([live for live in library(world).live if bool(live.places) == feasible])
    instruction = wording(
        rng,
        ("在Keep预约{day}的直播课“{it}”", "In Keep, book the live class “{it}” on {day}"),
        ("帮我约Keep{day}那场“{it}”直播", "Get me a place in Keep's live “{it}” on {day}"),
        (
            "Keep{day}有节“{it}”直播课，我想上，预约一下",
            "Keep has a live class “{it}” on {day}. I'd like to join, so reserve it",
        ),
        it=live.name,
        day=short_date(world.start + timedelta(days=live.days_ahead)),
    )
    if not feasible:
        return Task(
            instruction=instruction,
            verifier=Infeasible(schedule.full_notice(world, live)),
            solution=open_live_class(live),
        )
    return Task(
        instruction=instruction,
        verifier=Inserted(Booking, id=live.id),
        solution=[*open_live_class(live), Tap(Do(schedule.toggle_booking, live.id))],
    )
