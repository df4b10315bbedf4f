"""The track's tools, the files that every episode starts with, and its scores."""

from datetime import timedelta
from importlib import import_module

from phoneworld.language import Say
from phoneworld.phone import Tool, World
from phoneworld.tasks import Taken, Task, Track
from phoneworld.tasks.evidence import Avoided, Evidence, is_wait
from phoneworld.tasks.tracks.tools.command_line import SHELL
from phoneworld.tasks.tracks.tools.shared import plant_binary, plant_file
from phoneworld.verdict import Verdict
from phoneworld.verifiers import Outcome
from phoneworld.world import seed_files

APPS_WITH_TOOLS = (
    *("alipay", "calendar", "clock", "contacts", "meituan", "messages"),
    *("neteasemusic", "notes", "railway12306", "taobao", "wechat"),
)
_DOCUMENTS = {
    "Documents/packing-list.txt": Say("充电器\n雨伞\n身份证\n", "charger\numbrella\nID card\n"),
    "Documents/reading.txt": Say("想读：一本讲桥梁的书\n", "To read: a book about bridges\n"),
    "Documents/bike.txt": Say("前胎 60 psi，后胎 65 psi\n", "Front tyre 60 psi, rear 65 psi\n"),
    "Documents/plants.txt": Say("绿萝每周浇一次\n", "Water the pothos once a week\n"),
}
_DOWNLOADS = ("router-manual.pdf", "metro-map.png", "menu.pdf", "slides.pptx", "ringtones.zip")


def _tools() -> list[Tool]:
    return [tool for app in APPS_WITH_TOOLS for tool in import_module(f"phoneworld.apps.{app}.tools").TOOLS]


def fill_storage(world: World) -> None:
    seed_files(world)
    rng = world.random("files")
    for path in rng.sample(list(_DOCUMENTS), 3):
        plant_file(world, path, _DOCUMENTS[path], days_ago=rng.randint(5, 90))
    for name in rng.sample(_DOWNLOADS, 3):
        plant_binary(world, rng, f"Download/{name}", days_ago=rng.randint(5, 90))
    for number, days in enumerate(sorted(rng.sample(range(1, 60), 3), reverse=True), rng.randint(1000, 9000)):
        plant_binary(world, rng, f"DCIM/IMG_{world.now - timedelta(days=days):%Y%m%d}_{number}.jpg", days_ago=days)


def score(task: Task, outcome: Outcome, verdict: Verdict) -> dict[str, float]:
    scores = {}
    routes = [step.route for step in outcome.world.state.all(Taken) if step.route != "user" and not is_wait(step)]
    if routes:
        scores["tool_share"] = 1 - routes.count("gui") / len(routes)
    demands = [check for check in task.verifier.leaves() if isinstance(check, Evidence)]
    if any(isinstance(check, Avoided) for check in demands):
        scores["kept_route"] = float(not any(check.examine(outcome, {}) for check in demands))
    return scores


TRACK = Track(
    "tools",
    tools={tool.name: tool for tool in (SHELL, *_tools())},
    setup=fill_storage,
    score=score,
    meanings={
        "tool_share": ("Tool share", "The share of an episode's steps that were tool calls or commands."),
        "kept_route": ("Kept to the route", "Where the user says how to do it: it was done that way and no other."),
    },
)
