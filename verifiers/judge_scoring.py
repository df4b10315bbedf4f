"""How far a judge can be trusted: its verdicts against our verifiers', on right and wrong mock episodes."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import asdict, dataclass, replace
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple

from phoneworld.actions import Action
from phoneworld.device import Pixels
from phoneworld.dialects.screen import contains
from phoneworld.elements import INTERACTIVE_ROLES, Element
from phoneworld.envs.env import PhoneEnv
from phoneworld.errors import MachineryFault
from phoneworld.intervals import wilson_interval
from phoneworld.verifiers.episodes import Checker, Episode, verdict_of

# Half of the plays aim to succeed. The label is always the verifier's, whatever the aim.
PLAYS = ("solved", "stops_early", "detour", "wrong_answer", "solved", "wrong_tap", "detour", "idle")


class _Seen(NamedTuple):
    screenshot: Pixels
    elements: Sequence[Element]
    package: str
    action: Action


@dataclass(frozen=True)
class Case:
    task: str
    seed: int
    play: str
    verifier: bool
    judge: bool | None
    """None where the judge gave no verdict."""
    verifier_reasons: list[str]
    judge_reasons: list[str]


def score_judge(
    judge: Checker,
    make_env: Callable[[], PhoneEnv],
    episodes: int,
    seed: int = 0,
    workers: int = 1,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> dict[str, Any]:
    def try_case(number: int) -> Case:
        play = PLAYS[number % len(PLAYS)]
        with closing(make_env()) as env:
            env.begin(seed + number)
            episode = _played(env, play, Random(seed + number))
            passed, reasons = _judged(judge, episode)
            return Case(
                env.episode.task, seed + number, play, env.verdict.success, passed, env.verdict.reasons, reasons
            )

    cases: list[Case] = []
    pool = ThreadPoolExecutor(workers)
    try:
        for case in pool.map(try_case, range(episodes)):
            cases.append(case)
            on_progress(len(cases), episodes)
    finally:
        pool.shutdown(cancel_futures=True)
    return {
        **_counts(cases),
        "by_play": {play: _counts([case for case in cases if case.play == play]) for play in dict.fromkeys(PLAYS)},
        "disagreements": [asdict(case) for case in cases if case.judge != case.verifier],
    }


def _counts(cases: Sequence[Case]) -> dict[str, Any]:
    counts: dict[str, Any] = {"episodes": len(cases), "errors": sum(case.judge is None for case in cases)}
    for kind, plural, truth in (("false_pass", "false_passes", False), ("false_fail", "false_fails", True)):
        judged = [case for case in cases if case.judge is not None and case.verifier == truth]
        wrong = sum(case.judge != truth for case in judged)
        counts["successes" if truth else "failures"], counts[plural] = len(judged), wrong
        counts[f"{kind}_rate"] = wrong / len(judged) if judged else None
        counts[f"{kind}_interval"] = wilson_interval(wrong, len(judged)) if judged else None
    return counts


def _judged(judge: Checker, episode: Episode) -> tuple[bool | None, list[str]]:
    try:
        verdict = verdict_of(judge, episode)
    except MachineryFault as fault:
        return None, [str(fault)]
    return (verdict.success, verdict.reasons) if verdict.graded else (None, ["the judge could not tell"])


def _played(env: PhoneEnv, play: str, rng: Random) -> Episode:
    steps, questions = [], []
    for action in _actions(env, play, rng):
        if env.episode.steps + 1 >= env.episode.max_steps and action.type != "finish":
            action = Action("finish")
        steps.append(_Seen(env.device.screenshot(), env.elements(), env.device.package, action))
        env.act(action)
        if action.type == "ask_user":
            questions.append((action.text or "", env.episode.message))
        if env.episode.over:
            break
    # A simulated phone has no shell, and a judge that needs one cannot be scored here.
    return Episode(env.episode.instruction, steps, env.device, questions)  # type: ignore[arg-type]


def _actions(env: PhoneEnv, play: str, rng: Random) -> Iterator[Action]:
    """The solution, spoiled in one way. It still ends with the claim that the task is done."""
    if play == "detour":
        yield from (Action("swipe", 500, 700, 500, 400), Action("swipe", 500, 400, 500, 700), Action("wait"))
    if play in ("solved", "detour"):
        yield from env.solution()
        return
    *steps, finish = _rehearsed(env)
    taps = [place for place, action in enumerate(steps) if action.type == "tap"] or [0]
    if play == "stops_early":
        yield from steps[: rng.choice(taps[-2:])]
    elif play == "wrong_answer" and finish.text:
        yield from steps
    elif play != "idle":
        slip = rng.choice(taps)
        for place, action in enumerate(takewhile(lambda action: action.type != "finish", env.solution())):
            yield _near_miss(action, env, rng) if place == slip and action.type == "tap" else action
    # An agent that never saw the answer would not know it.
    yield replace(finish, text=_wrong(finish.text, env, rng)) if finish.text else finish


def _rehearsed(env: PhoneEnv) -> list[Action]:
    start, solution = env.snapshot(), []
    for action in env.solution():
        solution.append(action)
        if not env.episode.over:
            env.act(action)
    env.restore(start)
    return solution


def _wrong(answer: str, env: PhoneEnv, rng: Random) -> str:
    if re.search(r"\d", answer):
        return re.sub(r"\d", lambda digit: str((int(digit[0]) + rng.randint(1, 8)) % 10), answer, count=1)
    return rng.choice([element.text for element in env.elements() if element.text not in answer] or ["?"])


def _near_miss(tap: Action, env: PhoneEnv, rng: Random) -> Action:
    """A tap on one of the controls next to the right one."""
    others = [e for e in env.elements() if e.role in INTERACTIVE_ROLES - {"list"} and not contains(e, tap.point)]
    others.sort(key=lambda element: math.dist(element.center, tap.point))
    return Action("tap", *rng.choice(others[:3]).center) if others else Action("wait")
