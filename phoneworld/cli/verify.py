"""`phoneworld verify`: audits an app's tasks, or replays and grades a saved episode."""

import os
import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import redirect_stdout
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Annotated, Any

import typer

from phoneworld.catalog import TRACKS, app_name, app_sources, is_app_file, names_hard_tasks
from phoneworld.cli.env_options import DISTURBANCES, LIFELIKE, lifelike_option
from phoneworld.cli.output import JsonFlag, console, print_json, progress_bar
from phoneworld.envs.installing import NoTasks
from phoneworld.envs.options import matching_ids
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.language import LOCALES
from phoneworld.recording.replay import replay
from phoneworld.storage.files import resolve_inside
from phoneworld.traces import TRACE_FILE
from phoneworld.verifiers.audit import Failure, Report, TaskAudit, audit_task

FAILURES_SHOWN = 30
EPISODES_WORTH_A_POOL = 200


def command(
    target: Annotated[
        str | None, typer.Argument(metavar="[APP|TRACK|DIR|FILE.py|EPISODE]", help="Every app if left out.")
    ] = None,
    seeds: Annotated[int, typer.Option(min=1, max=100_000, help="Seeds to audit for each task.")] = 5,
    task: Annotated[str | None, typer.Option(help="Only the tasks that match this id or glob.")] = None,
    locale: Annotated[str | None, typer.Option(help="zh or en. Each that the app has if left out.")] = None,
    variation: Annotated[bool, typer.Option(help="Audit with themes, pop-ups and delays on.")] = False,
    lifelike: Annotated[bool, typer.Option("--lifelike", help=LIFELIKE)] = False,
    disturbances: Annotated[str | None, typer.Option(help=DISTURBANCES)] = None,
    app: Annotated[
        list[Path] | None, typer.Option(help="For an episode: its app's folder or .py file. Repeat it for several.")
    ] = None,
    against: Annotated[
        Path | None,
        typer.Option(metavar="IMPORT", help="For a built app: check it against this import, not its own reference."),
    ] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="Processes. One a core if left out.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Audit an app's tasks and verifiers, check a built app against its recordings, or grade a saved episode."""
    is_file = target is not None and is_app_file(target)
    if against and not is_file:
        raise InputError("--against is for a built app, which is named by its file, as in DIR/app.py")
    if episode := episode_folder(target):
        result = _grade(episode, app or [])
    else:
        options = {"variation": variation, "lifelike": lifelike_option(lifelike, disturbances)}
        audit = partial(_audit_target, target, locale, options, task, seeds, jobs or os.cpu_count() or 1)
        if target and is_file:
            from phoneworld.builder.checking import check_built_app

            with redirect_stdout(sys.stderr):  # what the app prints must not spoil the JSON
                result = check_built_app(Path(target), against, audit)
        else:
            result = audit()
    (print_json if as_json else _print)(result)
    raise typer.Exit(bool(result["failures"]))


def _audit_target(
    target: str | None, locale: str | None, options: dict[str, Any], pattern: str | None, seeds: int, jobs: int
) -> dict[str, Any]:
    try:
        envs = list(_envs(target, locale, options | ({"task": pattern} if names_hard_tasks(pattern) else {})))
    except NoTasks as error:
        return {"tasks": 0, "failures": [Failure("", None, "tasks", str(error))._asdict()]}
    return _audit(envs, pattern, seeds, jobs)


def episode_folder(target: str | None) -> Path | None:
    if target is None or not (path := Path(target)).exists():
        return None
    if path.is_file():
        return path.parent if path.name.lower() == TRACE_FILE else None
    return path if resolve_inside(path, TRACE_FILE, path).exists() else None


def _grade(folder: Path, apps: list[Path]) -> dict[str, Any]:
    task, seed, steps, verdict, problems = replay(folder, *apps)
    failures = [Failure(task, seed, "replay", problem) for problem in problems]
    if not verdict.success:
        failures += (
            Failure(task, seed, "verdict", reason) for reason in verdict.reasons or ["the agent did not finish"]
        )
    summary = {"tasks": 1, "task": task, "seed": seed, "steps": steps, "success": verdict.success}
    return summary | {"verdict": verdict.to_dict(), "failures": [failure._asdict() for failure in failures]}


def _envs(target: str | None, locale: str | None, options: dict[str, Any]) -> Iterator[SimulatedEnv]:
    if target is not None and target.lower() in TRACKS and not Path(target, "app.json").is_file():
        yield from _in_each_locale(locale, track=target.lower(), **options)
    elif target is None or target.lower() == "phone" or (app_name(target) and not Path(target, "app.json").is_file()):
        names = [[name] for name in app_sources()] if target is None else [[target] if app_name(target) else None]
        yield from (env for apps in names for env in _in_each_locale(locale, apps=apps, **options))
    elif not Path(target).exists():
        raise InputError(f"is no app, folder, file or episode; the apps are {', '.join(app_sources()).lower()}", target)
    else:
        # Recordings of several apps are imported into one folder each.
        inside = [] if Path(target, "app.json").exists() else sorted(Path(target).glob("*/app.json"))
        for path in [file.parent for file in inside] or [Path(target)]:
            yield from _in_each_locale(locale, path=path, **options)


def _in_each_locale(locale: str | None, **options: Any) -> Iterator[SimulatedEnv]:
    """The one that is asked for, or the one that the app is written in, or both."""
    yield (first := SimulatedEnv(locale=locale, **options))
    if locale is None and not all(template.app.locale for template in first.referee.templates.values()):
        yield from (first.with_options(locale=other) for other in LOCALES if other != first.options["locale"])


def _audit_one(work: tuple[SimulatedEnv, str], seeds: int) -> TaskAudit:
    env, task = work
    result = audit_task(env, task, range(seeds))
    locale = env.options["locale"]
    result.failures = [failure._replace(reason=f"[{locale}] {failure.reason}") for failure in result.failures]
    return result


def _audit(envs: list[SimulatedEnv], pattern: str | None, seeds: int, jobs: int) -> dict[str, Any]:
    wanted = set(matching_ids([task for env in envs for task in env.task_ids], pattern))
    work = [(env, task) for env in envs for task in env.task_ids if task in wanted]
    report, audit_one = Report([]), partial(_audit_one, seeds=seeds)
    parallel = jobs > 1 and len(work) * seeds >= EPISODES_WORTH_A_POOL
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool, progress_bar("Auditing") as show:
        for result in pool.map(audit_one, work) if parallel else map(audit_one, work):
            report.tasks.append(result)
            show(len(report.tasks), len(work))
    by_task = {}
    for task in sorted(wanted):
        own = Report([result for result in report.tasks if result.task == task])
        steps = [count for result in own.tasks for count in result.steps]
        by_task[task] = {"steps": [min(steps, default=0), max(steps, default=0)], "attacks": own.applied}
    failures = [failure._asdict() for failure in report.failures]
    summary = {"tasks": len(wanted), "seeds": seeds, "episodes": len(work) * seeds, "attacks": report.applied}
    return summary | {"by_task": by_task, "failures": failures}


def _print(result: dict[str, Any]) -> None:
    failures = result["failures"]
    for name, count in result.get("attacks", {}).items():
        if count:
            console.print(f"  {name.replace('_', ' '):<18}{count:>8} tried")
    # One fault usually shows at many seeds, and in both locales.
    alike = defaultdict[object, list[dict[str, Any]]](list)
    for place, failure in enumerate(failures):
        alike[
            place if "verdict" in result or failure["check"] == "depth" else (failure["task"], failure["check"])
        ].append(failure)
    for first, *others in list(alike.values())[:FAILURES_SHOWN]:
        seed = "" if first["seed"] is None else f" seed {first['seed']}"
        more = f" (and {len(others)} more of this kind)" if others else ""
        console.print(f"FAIL {first['task']}{seed} ({first['check']}): {first['reason']}{more}", style="red")
    if len(alike) > FAILURES_SHOWN:
        console.print(f"… and {len(alike) - FAILURES_SHOWN} more kinds, which --json lists.")
    if "verdict" in result:
        outcome = "success" if result["success"] else "no success"
        console.print(f"{result['task']} seed {result['seed']}: {outcome} after {result['steps']} steps.")
    else:
        console.print(f"{result['tasks']} tasks, {result.get('episodes', 0)} episodes, {len(failures)} failures.")
    if "depth" in result:
        deep = f"{result['depth']['templates']} templates change with the seed"
        console.print(f"Workflows {result['workflows']:.0%}, controls {result['controls']:.0%}; {deep}.")
    if "report" in result:
        console.print(f"Report: {result['report']}, and report.html beside it")
