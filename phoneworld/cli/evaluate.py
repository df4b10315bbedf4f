"""`phoneworld eval`: scores an agent, and writes the reports."""

from itertools import count
from pathlib import Path
from typing import Annotated, Any

import typer

from phoneworld.agents import AgentSpec
from phoneworld.agents.models import is_url
from phoneworld.cli.agent_options import agent_flags, with_flags
from phoneworld.cli.compare import print_comparison
from phoneworld.cli.device_options import Phones, device_flags
from phoneworld.cli.env_options import env_flags
from phoneworld.cli.output import JsonFlag, errors, print_json, progress_bar
from phoneworld.cli.stopping import resumable
from phoneworld.envs.options import matching_ids
from phoneworld.errors import InputError
from phoneworld.evaluation import Problem, Suite, evaluate, load_suite, suite_names, write_reports
from phoneworld.rollouts import EnvRecipe

ENDPOINT_THREADS = 8
RESUME = "Run the same command with --out {} to play the rest."


def _flag(text: str) -> Any:
    return typer.Option(help=text, rich_help_panel="Speed")


@with_flags(agent=agent_flags, env_options=env_flags, phones=device_flags)
def command(
    agent: AgentSpec,
    env_options: dict[str, Any],
    phones: Phones | None,
    target: Annotated[
        str | None, typer.Argument(metavar="[APP|DIR|FILE.py|device]", help="Default: phone, every app.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(help="The run's folder, resumed if it exists. Default: a new one.")
    ] = None,
    split: Annotated[str | None, typer.Option(help="all (the default), train or test.")] = None,
    episodes: Annotated[int | None, typer.Option(help="Problems, going round the tasks. Default: one each.")] = None,
    seed: Annotated[int | None, typer.Option(help="The first problem's seed. Default: 0.")] = None,
    suite: Annotated[str | None, typer.Option(help=f"{', '.join(suite_names())}, or a JSON file.")] = None,
    repeats: Annotated[int, typer.Option(help="Attempts at each problem, for pass@k.")] = 1,
    save: Annotated[str, typer.Option(help="Which episodes' traces to keep: all, failures or none.")] = "all",
    name: Annotated[str, typer.Option(help="The run's name in reports. Default: the agent's.")] = "",
    threads: Annotated[int | None, _flag("Episodes at once in a process. Default: 8 for an endpoint, or 1.")] = None,
    ray: Annotated[str | None, _flag("Run on Ray: a cluster's address, auto, or local to start one here.")] = None,
    workers: Annotated[int | None, _flag("Ray processes. Default: one for each CPU.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Score an agent on an app, a suite or a real phone."""
    problems, settings = None, {"task": env_options.get("task", "*")}
    if suite is None:
        settings["split"] = split or "all"
        env_options |= {"split": split} if split else {}
    else:
        if any(value is not None for value in (split, episodes, seed)):
            raise InputError("a suite fixes its tasks and seeds, so it takes no --split, --episodes or --seed")
        chosen = load_suite(suite, target)
        problems, settings["suite"] = _narrowed(chosen, env_options.pop("task", None)), Path(suite).stem.lower()
        target, env_options = chosen.app, chosen.options.model_dump(exclude_none=True) | env_options
    env = _env(target or "phone", env_options, phones)
    if threads is None:
        waits = is_url(agent.agent) and phones is None
        threads = ENDPOINT_THREADS if waits else 1
    out = out or next(path for n in count(1) if not (path := Path("runs", f"eval-{n:03}")).exists())
    if repeats > 1 and agent.kind in ("model", "policy") and not agent.options.temperature:
        errors.print("At --temperature 0 the attempts will hardly differ, so pass@k will say little.", style="yellow")
    with resumable(RESUME.format(out)), progress_bar("Evaluating") as on_progress:
        run = evaluate(
            env,
            agent,
            out,
            episodes=episodes,
            seed=seed or 0,
            problems=problems,
            repeats=repeats,
            save=save,
            name=name,
            settings=settings | ({"device": phones.settings} if phones else {}),
            threads=threads,
            ray=ray,
            workers=workers,
            on_progress=on_progress,
        )
    report = write_reports([run], run.folder)
    (summary,) = report["runs"]
    report["notes"] += [RESUME.format(out)] if summary["faults"] else []
    if as_json:
        print_json(summary | {"reports": report["reports"], "notes": report["notes"]})
    else:
        print_comparison(report)
    raise typer.Exit(bool(summary["faults"]))


def _narrowed(suite: Suite, pattern: str | None) -> list[Problem]:
    wanted = set(matching_ids([entry.task for entry in suite.tasks], pattern))
    return [problem for problem in suite.problems if problem.task in wanted]


def _env(target: str, options: dict[str, Any], phones: Phones | None) -> EnvRecipe | list[EnvRecipe]:
    if target.lower() != "device":
        if phones:
            raise InputError("the device's flags need `phoneworld eval device`")
        return EnvRecipe.of(target, **options)
    if not phones or sum(source in phones.each[0] for source in ("tasks", "instruction", "control")) != 1:
        raise InputError("a device needs one of --tasks, --instruction and --control")
    if options.keys() & {"locale", "variation", "lifelike", "pictures", "plain_instructions"}:
        raise InputError(
            "--locale, --variation, --lifelike, --pictures and --plain-instructions are for simulated phones; "
            "for adb-serve, give them to it"
        )
    return [EnvRecipe.of("device", **options, **own) for own in phones.each]
