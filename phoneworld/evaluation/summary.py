"""Everything that a report says about a run, or about several, as JSON."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any

from phoneworld.catalog import TRACKS
from phoneworld.evaluation.metrics import measure, paired
from phoneworld.evaluation.results import Result
from phoneworld.evaluation.runs import RUN_VERSION, Run
from phoneworld.storage.resuming import flatten

Summary = dict[str, Any]
BREAKDOWNS = ("split", "group", "app", "level", "task")


def summarize(run: Run) -> Summary:
    """Returns a run's scores, overall and broken down, as plain data that JSON can hold."""
    results, header = run.results, run.header
    summary = {"version": RUN_VERSION, "name": header.name, "out": str(run.folder), "planned": run.planned}
    summary |= measure(results) | {"faults_retried": run.retried, "warnings": _warnings(run)}
    breakdowns = {f"by_{field}": _by(field, results) for field in BREAKDOWNS}
    test = breakdowns["by_split"].get("test", {})
    summary |= {"split": _split(run), "test_success_rate": test.get("success_rate")}
    return summary | breakdowns | {"settings": header.settings}


def _split(run: Run) -> str:
    """The split that the tasks came from: train, test, "train + test" or, where the results do not say, unknown."""
    if splits := sorted({result.split for result in run.results} - {""}, reverse=True):
        return " + ".join(splits)
    asked = run.header.settings.get("split")
    return asked if asked in ("train", "test") else "unknown"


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
    unfair = [name for name in differing if not name.startswith(("agent.", "code."))]
    warnings = [f"The runs differ in more than their agents: {', '.join(unfair)}."] if unfair else []
    if changed := [name.removeprefix("code.") for name in differing if name.startswith("code.")]:
        how = "differs" if all("code" in run.header.settings for run in runs) else "is not recorded in every run"
        warnings.append(f"The code ({', '.join(changed)}) {how}, so the scores may not be comparable.")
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
    if overflows := [result for result in results if result.outcome == "out of context"]:
        at_once = " Even a first prompt did; lower --max-pixels or --max-tokens." * any(not r.steps for r in overflows)
        warnings.append(
            f"{len(overflows)} of the episodes outgrew the model's context, and count as failures.{at_once}"
        )
    if skipped := [result for result in results if result.outcome == "inexpressible"]:
        why = "; ".join(dict.fromkeys(reason for result in skipped for reason in result.reasons))
        share = sum(result.success for result in results) / (len(skipped) + sum(result.graded for result in results))
        warnings.append(
            f"{len(skipped)} of the episodes were not played and are not scored: {why}. "
            f"If they counted as failures, success would be {share:.1%}."
        )
    if ungraded := sum(result.outcome == "ungraded" for result in results):
        warnings.append(f"{ungraded} of the episodes are not scored, since nothing could judge them.")
    return warnings
