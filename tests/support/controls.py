"""An app with one of each control, and the built-in templates that use them."""

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.kit import (
    Branch,
    CascadePicker,
    ContextMenu,
    Field,
    IconButton,
    Page,
    RowAction,
    Slider,
    SwipeRow,
    TopBar,
    Wheel,
)
from phoneworld.phone import App, Do, Go, Set
from phoneworld.tasks import Tap, Task, template
from phoneworld.ui import Lazy, List, Row, Text
from phoneworld.verifiers import OnScreen

TASKS = (
    "clock.create_alarm",
    "settings.set_level",
    "taobao.add_address",
    "taobao.remove_from_cart",
    "messages.delete_conversation",
    "wechat.hide_and_pin",
    "wechat.first_message",
    "notes.file_in_new_folder",
)
TREE = [Branch(a, [Branch(a + b, [Branch(a + b + c) for c in "xyz"]) for b in "123"]) for a in "ABC"]
bench = App("bench", "Bench")


def mark(ctx, number):
    ctx.close()
    ctx.set(marked=number)


@bench.screen
def home(view):
    def wheel(key, count, wraps):
        options = [(number, f"{key[0]}{number}") for number in range(count)]
        return Wheel(key, options, view.get(key, 0), lambda number: Set(key, number), wraps)

    def row(number):
        words = Row(Text(f"Row {number}"), h=50, on_tap=Set("opened", number), on_long_press=Go(menu, number))
        return SwipeRow(view, number, words, RowAction("Delete", Do(mark, number)))

    return Page(
        TopBar(Field(view, "text", "Words"), IconButton("map", "Region", Go(region))),
        List(
            Row(wheel("minute", 60, True), wheel("floor", 30, False)),
            Slider("Level", range(0, 101, 5), view.get("level", 50), lambda value: Set("level", value)),
            Lazy(range(200), row),
        ),
    )


@bench.layer
def menu(view, number):
    return ContextMenu(view, RowAction("Mark", Do(mark, number)), RowAction("Other", Do(mark, -1)))


@bench.layer
def region(view):
    return CascadePicker(view, "Where", "region", ("one", "two", "three"), TREE, (1, 2, 1))


@template(bench, level=1)
def look(world, rng):
    return Task(instruction="Open the regions", verifier=OnScreen(region), solution=[Tap(region)])


def on_bench(locale="en"):
    env = SimulatedEnv([bench], locale=locale, screen=(360, 800), max_steps=10_000)
    env.begin(0)
    return env


def moments_with_controls(screen):
    """The name and display of each new control's screen, as the built-in solutions come to it."""
    for task in TASKS:
        env, seen = SimulatedEnv([task.partition(".")[0]], screen=screen), set()
        env.begin(0, {"task": task})
        for action in env.solution():
            desk = env.device.desk
            is_telling = action.type == "drag" or "open row" in desk.top.values or desk.keyboard.startswith("pinyin")
            if (is_telling or desk.top.screen.name.endswith("_menu")) and desk.top.screen not in seen:
                seen.add(desk.top.screen)
                yield desk.top.screen, env.device.display()
            env.act(action)
