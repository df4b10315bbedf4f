"""Tasks that turn something on or off: marks, such as favourites and follows, and switches."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from phoneworld.features import Marks, Settings
from phoneworld.language import Say, say
from phoneworld.phone import Do, World
from phoneworld.tasks import Move, Tap, Task
from phoneworld.tasks.families.target import Target, Wording, key_of
from phoneworld.verifiers import AllOf, Check, Deleted, Inserted, Updated

_TWO_SWITCHES = (
    ("在{app}的设置里{a}，并{b}", "In {app}'s settings, {a} and {b}"),
    ("帮我改一下{app}的设置：{a}，{b}", "Change two settings in {app}: {a}, and {b}"),
    ("{app}有两个设置我想调一下，{a}，再{b}", "A couple of things in my {app} settings: {a}, then {b}"),
)


def marked(world: World, marks: Marks, subject: int | str) -> Check:
    """Takes the mark off `subject` if it has one, and returns the check that it has been added."""
    marks.remove(world, subject)
    return Inserted(marks.table, **marks.fields(subject))


def mark(marks: Marks, target: Target[Any], *wordings: Wording, by: Sequence[Move] | None = None) -> Task:
    """Save, like or follow the target. It starts unmarked, and its decoys start marked.

    The solution taps the mark's toggle at the end of the route, or plays the moves `by`.
    """
    marks.add(target.world, *map(key_of, target.decoys))
    moves = [Tap(Do(marks.toggle, target.key))] if by is None else by
    return target.task(wordings, marked(target.world, marks, target.key), *moves)


def unmark(marks: Marks, target: Target[Any], *wordings: Wording, by: Sequence[Move] | None = None) -> Task:
    """Take the mark off the target. It starts marked, and so do its decoys. The solution is as for `mark`."""
    subjects = [target.key, *map(key_of, target.decoys)]
    marks.add(target.world, *target.world.random("order of marks").sample(subjects, len(subjects)))
    row = marks.row(target.world, target.key)
    assert row is not None
    return target.task(wordings, Deleted(row), *([Tap(Do(marks.toggle, target.key))] if by is None else by))


def toggle(
    world: World,
    rng: Random,
    settings: Settings[Any],
    route: Sequence[Move] | Callable[[str], Sequence[Move]],
    *wordings: Wording,
    count: int = 2,
) -> Task:
    """Flip one or two (`count`) of the app's switches. The others are the decoys.

    `route` leads to the page of switches; for one switch, it may be a function of the switch's field. In the wordings
    `{app}` is the app's name, and `{a}` and `{b}` read like "turn off “Offers”"; `{it}` and `{on_off}` are the parts of
    `{a}`. Two switches have default wordings.
    """
    if count not in (1, 2) or (count == 1 and not wordings):
        raise ValueError("toggle flips two switches, or one with wordings of your own")
    row, keys = settings.row(world), rng.sample(list(settings.switches), count)

    def request(key: str) -> Say:
        zh, en = ("关闭“{it}”", "turn off “{it}”") if getattr(row, key) else ("打开“{it}”", "turn on “{it}”")
        return say(zh, en, it=settings.switches[key])

    target = Target(world, rng, row, route(keys[0]) if callable(route) else route)
    return target.task(
        wordings or _TWO_SWITCHES,
        AllOf(*(Updated(row, **{key: not getattr(row, key)}) for key in keys)),
        *(Tap(Do(settings.flip, key)) for key in keys),
        app=settings.app.name,
        it=settings.switches[keys[0]],
        on_off=Say("关闭", "off") if getattr(row, keys[0]) else Say("打开", "on"),
        **dict(zip("ab", map(request, keys), strict=False)),
    )
