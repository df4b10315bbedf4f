"""`phoneworld list`: the apps and their tasks."""

from typing import Annotated, Any

import typer
from rich.table import Table

from phoneworld.catalog import app_name, app_sources, env_target
from phoneworld.cli.output import JsonFlag, console, print_json
from phoneworld.envs.simulated import SimulatedEnv


def command(
    target: Annotated[str | None, typer.Argument(metavar="[APP|DIR]", help="Every app if left out.")] = None,
    locale: Annotated[str, typer.Option(help="The language of the example instructions: zh or en.")] = "zh",
    as_json: JsonFlag = False,
) -> None:
    """Show the apps and their tasks."""
    apps = [_describe(name, locale) for name in ([target] if target else app_sources())]
    if as_json:
        print_json({"apps": apps, "tasks": [task["id"] for app in apps for task in app["tasks"]]})
        return
    for app in apps:
        title = f"{app['name']} · {app['env']} · {app['screens']} screens · {len(app['tasks'])} tasks"
        table = Table("Task", "Level", "Split", "Example", box=None)
        table.columns[0].no_wrap = True
        for task in app["tasks"]:
            table.add_row(task["id"], str(task["level"]), task["split"], task["example"])
        console.print(title, style="bold")
        console.print(table, soft_wrap=False)
        console.print()


def _describe(target: str, locale: str) -> dict[str, Any]:
    env_id, options = env_target(target)
    env = SimulatedEnv([target] if app_name(target) and not options else None, locale=locale, **options)
    tasks = []
    for id, template in env.referee.templates.items():
        env.begin(0, {"task": id})
        about = {"id": id, "level": template.level, "split": template.split, "infeasible": bool(template.twin)}
        tasks.append(about | {"summary": template.summary, "example": env.episode.instruction})
    apps = list(dict.fromkeys(template.app for template in env.referee.templates.values()))
    names = {"id": ", ".join(app.id for app in apps), "name": ", ".join(env.device.world.tr(app.name) for app in apps)}
    return names | {"env": env_id, "screens": sum(len(app.screens) for app in apps), "tasks": tasks}
