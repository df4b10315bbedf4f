"""`phoneworld demo`: the whole main job, on recordings that it makes itself."""

from pathlib import Path
from typing import Annotated

import typer

from phoneworld import demo
from phoneworld.cli.output import JsonFlag, console, errors, print_json
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.storage.files import write_atomic, write_json
from phoneworld.storage.outputs import replacing_folder
from phoneworld.trace_importer.importer import Options, import_recordings
from phoneworld.verifiers.audit import audit

MARKER = "demo.json"


def command(
    out: Annotated[Path, typer.Option(help="The folder to write to.")] = Path("out/demo"),
    locale: Annotated[str, typer.Option(help="zh or en.")] = "zh",
    as_json: JsonFlag = False,
) -> None:
    """Record Meituan, import the recordings as a new app, audit it, play a task, and draw an animation."""
    say = (errors if as_json else console).print
    with replacing_folder(out, MARKER) as folder:
        recorded = demo.record(folder / "recordings", locale)
        say(f"1. Recorded {recorded} successful episodes on the mock Meituan.")
        facts = import_recordings([folder / "recordings"], folder / "app", Options())[0].to_dict()
        say(f"2. Imported them as an app of {facts['pages']} pages and {facts['tasks']} tasks.")
        env = SimulatedEnv(path=folder / "app", locale=locale)
        report = audit(env, range(1))
        say(f"3. Tried {sum(report.applied.values())} attacks and detours: {len(report.failures)} failures.")
        task = next(id for id in env.task_ids if id.startswith("recorded."))
        reward = demo.play(env, task)
        say(f"4. Played {task}, “{env.episode.instruction}”: reward {reward:g} after {env.episode.steps} steps.")
        write_atomic(folder / "meituan.gif", demo.animation(locale))
        failures = [failure._asdict() for failure in report.failures]
        files = {"app": out / "app", "report": out / "app" / "report.html", "animation": out / "meituan.gif"}
        summary = {"episodes": recorded, "pages": facts["pages"], "tasks": facts["tasks"], "reward": reward}
        summary |= {"failures": failures} | {name: str(path) for name, path in files.items()}
        write_json(folder / MARKER, summary)
    if as_json:
        print_json(summary)
    else:
        say(f"\nReport:    {files['report']}\nAnimation: {files['animation']}")
        say(f"Play the imported app: phoneworld serve {files['app']}\nPlay Meituan:          phoneworld serve meituan")
    raise typer.Exit(bool(failures) or reward != 1)
