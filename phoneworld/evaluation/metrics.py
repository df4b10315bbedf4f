"""The figures of a set of episodes. Faulted, ungraded and inexpressible ones are counted, and enter no score."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Any, get_args

import numpy as np

from phoneworld.catalog import TRACKS, load_track
from phoneworld.evaluation.results import Outcome, Result
from phoneworld.intervals import wilson_interval

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
Tries = dict[tuple[str, int], list[bool]]


def measure(results: Sequence[Result]) -> dict[str, Any]:
    """Returns the metrics of docs/evaluation.md for these results, by name.

    One that nothing was measured for is None.
    """
    graded, played = [r for r in results if r.graded], [r for r in results if r.played]
    outcomes, tries = Counter(result.outcome for result in results), tries_by_problem(results)
    seconds = [each for result in played for each in result.seconds]
    median, slow = np.percentile(seconds, (50, 95)).tolist() if seconds else (None, None)

    def total(field: str) -> int:
        return sum(getattr(result, field) for result in played)

    return {
        "episodes": len(results),
        "graded": len(graded),
        "successes": outcomes["success"],
        "success_rate": _mean(result.success for result in graded),
        "success_interval": _interval(outcomes["success"], len(graded), len(tries)),
        "scores": mean_scores(graded),
        "sub_sr": _mean(result.progress for result in graded),
        "rrr": _mean(r.reference_steps / r.steps for r in graded if r.success and r.reference_steps and r.steps),
        "ror": _share(total("screen_changes"), total("operations")),
        "pass_at_k": pass_at_k(tries),
        "false_finish_rate": _share(outcomes["false finish"], len(graded)),
        "side_effect_rate": _mean(result.side_effects > 0 for result in graded),
        "bad_action_rate": _share(total("bad_actions"), total("steps")),
        "mean_steps": _share(total("steps"), len(played)),
        "prompt_tokens": total("prompt_tokens"),
        "reply_tokens": total("reply_tokens"),
        "tokens_per_episode": _share(total("prompt_tokens") + total("reply_tokens"), len(played)) or None,
        "latency_median": median,
        "latency_p95": slow,
        "cloud_share": _share(total("cloud_steps"), total("steps")) if total("cloud_calls") else None,
        "cloud_calls_saved": total("steps") - total("cloud_calls") if total("cloud_calls") else None,
        "outcomes": {outcome: outcomes[outcome] for outcome in OUTCOMES},
        "out_of_context": outcomes["out of context"],
        "inexpressible": outcomes["inexpressible"],
        "ungraded": outcomes["ungraded"],
        "faults": outcomes["fault"],
        "faults_by_kind": dict(Counter(result.fault for result in results if result.fault)),
    }


def mean_scores(results: Sequence[Result]) -> dict[str, float]:
    """Each of a track's scores, over the episodes to which it applies."""
    names = dict.fromkeys(name for result in results for name in result.scores)
    means = {name: fmean(result.scores[name] for result in results if name in result.scores) for name in names}
    prefixes = {result.task.partition(".")[0] for result in results}
    for track in (load_track(name) for name in TRACKS if name in prefixes):
        joined = track.joined(results) if track.joined else {}
        means |= {name: fmean(values) for name, values in joined.items() if values}
    return means


def tries_by_problem(results: Iterable[Result]) -> Tries:
    tries: Tries = defaultdict(list)
    for result in results:
        if result.graded:
            tries[result.task, result.seed].append(result.success)
    return dict(tries)


def pass_at_k(tries: Tries) -> dict[str, float]:
    """Returns pass@k by k: the unbiased estimate that one of k attempts succeeds, over the problems with k or more."""
    most = max(map(len, tries.values()), default=0)
    chosen = sorted({most, *(k for k in (1, 2, 3, 4, 5, 8, 10, 16, 32, 64, 100) if k <= most)} - {0})
    return {str(k): _mean_pass([each for each in tries.values() if len(each) >= k], k) for k in chosen}


def _mean_pass(problems: list[list[bool]], k: int) -> float:
    from scipy.stats import hypergeom  # slow to import, and only reports need it

    # The chance of more than 0 successes among k attempts, drawn without replacement.
    return float(np.mean(hypergeom.sf(0, [len(each) for each in problems], [sum(each) for each in problems], k)))


def paired(baseline: Iterable[Result], other: Iterable[Result]) -> dict[str, Any]:
    """Compares two runs on the problems that both have graded, with an exact two-sided sign test."""
    ours, theirs = tries_by_problem(baseline), tries_by_problem(other)
    gains = [fmean(theirs[problem]) - fmean(attempts) for problem, attempts in ours.items() if problem in theirs]
    better, worse = sum(gain > 0 for gain in gains), sum(gain < 0 for gain in gains)
    return {
        "shared_problems": len(gains),
        "difference": _mean(gains),
        "better": better,
        "worse": worse,
        "p_value": _sign_test(better, worse) if gains else None,
    }


def _sign_test(better: int, worse: int) -> float:
    from scipy.stats import binomtest

    return float(binomtest(better, better + worse).pvalue) if better + worse else 1.0


def _interval(successes: int, graded: int, problems: int) -> list[float] | None:
    """Attempts at one problem are not independent, so the sample's size is the number of problems."""
    if not graded:
        return None
    whole, rest = divmod(successes * problems, graded)
    return [wilson_interval(whole, problems)[0], wilson_interval(whole + bool(rest), problems)[1]]


def _mean(values: Iterable[float]) -> float | None:
    values = list(values)
    return fmean(values) if values else None


def _share(part: float, whole: float) -> float | None:
    return part / whole if whole else None
