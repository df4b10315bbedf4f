"""`phoneworld bench`: speed and memory beside three baselines."""

from typing import Annotated, Any

import typer
from rich.table import Table

from phoneworld.benchmark.run import OWN_APP, plan, run
from phoneworld.cli.output import JsonFlag, console, print_json, progress_bar
from phoneworld.envs.options import choice

TIMED = {
    "720x1600": "PhoneWorld, 720×1600",
    "1080x2400": "PhoneWorld, 1080×2400",
    "with_jpeg": "1080×2400, with its JPEG",
    "whole_phone": "720×1600, the whole phone",
    "lifelike": "720×1600, lifelike with photographs",
    "keeping_frames": "720×1600, keeping every frame",
    "ten_times_content": "720×1600, ten times the content",
    "browser_renderer": "720×1600, browser renderer",
    "miniwob": "MiniWoB++, 160×210",
}


def command(
    steps: Annotated[int, typer.Option(min=20, help="Steps to time, after as many to warm up.")] = 10_000,
    envs: Annotated[int, typer.Option(min=1, help="Live envs for the memory figure.")] = 1000,
    soak: Annotated[int, typer.Option(min=0, help="Also watch memory over this many steps.")] = 0,
    apps: Annotated[bool, typer.Option(help="Also time every app.")] = False,
    pictures: Annotated[
        str | None, typer.Option(metavar="PACK", help="Also time a lifelike phone with this pack.")
    ] = None,
    path: Annotated[
        list[str] | None, typer.Option(help="Also time this imported app or app file. May be repeated.")
    ] = None,
    only: Annotated[list[str] | None, typer.Option(help="Run only this part. May be repeated.")] = None,
    check: Annotated[bool, typer.Option(help="Exit 1 if a target is missed.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Measure speed and memory on Meituan. Run it on an idle machine."""
    parts = plan(steps, envs, soak, apps, pictures, path or ())
    with progress_bar("Measuring") as show:
        results = run({name: parts[choice("--only", name, list(parts))] for name in only or parts}, show)
    (print_json if as_json else _print)(results)
    raise typer.Exit(check and not all(target["met"] for target in results["targets"]))


def _print(results: dict[str, Any]) -> None:
    times = Table("ms", "Mean step", "99th percentile", "Reset", box=None)
    rows = {title: results[name] for name, title in TIMED.items() if name in results} | results.get("apps", {})
    rows |= {name.removeprefix(OWN_APP): row for name, row in results.items() if name.startswith(OWN_APP)}
    for title, row in rows.items():
        times.add_row(title, *(f"{row[key]:.2f}" for key in ("step_ms", "step_p99_ms", "reset_ms")))
    for size, ms in results.get("frame_copy_ms", {}).items():
        times.add_row(f"Copying one frame, {size}", f"{ms:.2f}")
    targets = Table("Measure", "Value", "Target", "", box=None)
    for target in results["targets"]:
        targets.add_row(
            target["name"], f"{target['value']:.4g}", target["target"], "met" if target["met"] else "MISSED"
        )
    console.print(results["machine"], times, "", targets, soft_wrap=False)
    if "feeding" in results:
        console.print(
            f"Two processes feed an instant endpoint {results['feeding']['episodes_a_second']:.1f} episodes a second."
        )
    for name, reason in results["skipped"].items():
        console.print(f"Skipped {name}: {reason}")
