"""Everything that a report says about a run, or about several, as JSON."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from phoneworld.catalog import TRACKS
from phoneworld.evaluation.metrics import measure, paired
from phoneworld.evaluation.results import Result
from phoneworld.evaluation.runs import RUN_VERSION, Run
from phoneworld.resuming import flatten

Summary = dict[str, Any]
BREAKDOWNS = ("group", "app", "level", "task")


def summarize(run: Run) -> Summary:
    results, header = run.results, run.header
    summary = {"version": RUN_VERSION, "name": header.name, "out": str(run.folder), "planned": run.planned}
    summary |= measure(results) | {"faults_retried": run.retried, "warnings": _warnings(run)}
    return summary | {f"by_{field}": _by(field, results) for field in BREAKDOWNS} | {"settings": header.settings}


def track_of(summary: Summary) -> str | None:
    env = summary["settings"].get("env")
    return env["track"] if isinstance(env, dict) and env.get("track") in TRACKS else None


def compare(runs: Sequence[Run]) -> Summary:
    """The first run is the baseline. Runs of one name are told apart by their folders."""
    summaries, baseline = [summarize(run) for run in runs], runs[0].results
    for tell_apart in (lambda number: runs[number].folder.resolve().name, lambda number: number + 1):
        names = Counter(summary["name"] for summary in summaries)
        for number, summary in enumerate(summaries):
            summary["name"] += f" ({tell_apart(number)})" * (names[summary["name"]] > 1)
    for run, summary in zip(runs[1:], summaries[1:], strict=True):
        summary["against_baseline"] = paired(baseline, run.results)
    settings = [flatten(run.header.settings) | {"plan.problems_drawn": run.header.problems} for run in runs]
    names_in_order = dict.fromkeys(name for each in settings for name in each)
    differing = [name for name in names_in_order if any(each.get(name) != settings[0].get(name) for each in settings)]
    unfair = [name for name in differing if not name.startswith("agent.")]
    warnings = [f"The runs differ in more than their agents: {', '.join(unfair)}."] if unfair else []
    return {"version": RUN_VERSION, "runs": summaries, "differing_settings": differing, "warnings": warnings}


def _by(field: str, results: Sequence[Result]) -> dict[str, Summary]:
    parts = defaultdict(list)
    for result in results:
        if value := getattr(result, field):
            parts[value].append(result)
    return {str(value): measure(parts[value]) for value in sorted(parts)}


def _warnings(run: Run) -> list[str]:
    results, warnings = run.results, []
    if len(results) < run.planned:
        warnings.append(f"Unfinished: {len(results)} of {run.planned} episodes were played.")
    for kind, count in Counter(result.fault for result in results if result.fault).items():
        example = next(" ".join(result.reasons) for result in results if result.fault == kind)
        warnings.append(f"{count} of the episodes met a fault of the {kind} and are not scored. One was: {example}")
    if (bad := sum(result.bad_actions for result in results)) > sum(result.steps for result in results) / 5:
        warnings.append(
            f"{bad} steps could not be read or taken. Check --dialect; the episode viewer gives each error."
        )
    if ungraded := sum(result.outcome == "ungraded" for result in results):
        warnings.append(f"{ungraded} of the episodes are not scored, since nothing could judge them.")
    return warnings
