"""`phoneworld list`: the apps and their tasks."""

from typing import Annotated, Any

import typer

from phoneworld.catalog import TRACKS, app_name, app_sources, env_target
from phoneworld.cli.output import JsonFlag, console, print_json
from phoneworld.envs.simulated import SimulatedEnv


def command(
    target: Annotated[
        str | None, typer.Argument(metavar="[APP|TRACK|DIR|FILE.py]", help="Every app if left out.")
    ] = None,
    locale: Annotated[str | None, typer.Option(help="zh or en; by default zh, or the app's own.")] = None,
    seeds: Annotated[
        int, typer.Option(min=0, max=100, help="Also show each task at this many seeds, with what its verifier checks.")
    ] = 0,
    as_json: JsonFlag = False,
) -> None:
    """Show the apps and their tasks."""
    apps = [_describe(name, locale, seeds) for name in ([target] if target else app_sources())]
    if as_json:
        print_json({"apps": apps, "tasks": [task["id"] for app in apps for task in app["tasks"]]})
        return
    for app in apps:
        title = f"{app['name']} · {app['env']} · {len(app['tasks'])} tasks"
        console.print(title, style="bold")
        for task in app["tasks"]:
            console.print(f"{task['id']} (level {task['level']}, {task['split']})", style="cyan")
            for drawn in task.get("seeds") or [{"instruction": task["example"], "checks": []}]:
                console.print(f"    {drawn['instruction']}")
                for check in drawn["checks"]:
                    console.print(f"        {check}", style="dim")
        console.print()


def _describe(target: str, locale: str | None, seeds: int) -> dict[str, Any]:
    env_id, options = ("PhoneWorld/Phone-v0", {"track": target}) if target in TRACKS else env_target(target)
    env = SimulatedEnv([target] if app_name(target) and not options else None, locale=locale, **options)
    tasks = []
    for id, template in env.referee.templates.items():
        env.begin(0, {"task": id})
        about = {"id": id, "level": template.level, "split": template.split, "infeasible": bool(template.twin)}
        tasks.append(about | {"summary": template.summary, "example": env.referee.instruction})
        if seeds:
            tasks[-1]["seeds"] = [_drawn(env, id, seed) for seed in range(seeds)]
    apps = list(dict.fromkeys(template.app for template in env.referee.templates.values()))
    names = {"id": ", ".join(app.id for app in apps), "name": ", ".join(env.device.world.tr(app.name) for app in apps)}
    return names | {"env": env_id, "screens": sum(len(app.screens) for app in apps), "tasks": tasks}


def _drawn(env: SimulatedEnv, task: str, seed: int) -> dict[str, Any]:
    env.begin(seed, {"task": task})
    checks = [f"{own.check}: {own.expected}".removesuffix(": this to hold") for own in env.verdict.findings]
    return {"instruction": env.referee.instruction, "checks": checks}
