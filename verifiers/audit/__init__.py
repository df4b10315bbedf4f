"""The audit behind `phoneworld verify`: it plays each task's solution, attacks its verifier and tries detours."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.phone.app import Screen
from phoneworld.tasks.engine.plan import Call, Type
from phoneworld.tasks.engine.solver import Stuck
from phoneworld.verifiers.audit import soundness
from phoneworld.verifiers.audit.attacks import ATTACKS, NEAR_MISSES, Attack
from phoneworld.verifiers.audit.detours import DETOURS
from phoneworld.verifiers.audit.friction import FRICTION
from phoneworld.verifiers.audit.odd_values import raised
from phoneworld.verifiers.audit.trial import Trial, is_row_choice

SEEDS_TO_JUDGE_PLACEMENT = 12


class Failure(NamedTuple):
    task: str
    seed: int | None
    check: str
    reason: str


@dataclass
class TaskAudit:
    task: str
    applied: Counter[str] = field(default_factory=Counter)
    """How often each attack and detour applied."""
    steps: list[int] = field(default_factory=list)
    """The solution's length at each seed."""
    failures: list[Failure] = field(default_factory=list)


class Report(NamedTuple):
    tasks: list[TaskAudit]

    @property
    def failures(self) -> list[Failure]:
        return [failure for task in self.tasks for failure in task.failures]

    @property
    def applied(self) -> dict[str, int]:
        names = [attack.__name__ for attack in (*ATTACKS, *DETOURS)]
        names += [name for task in self.tasks for name in task.applied]
        return {name: sum(task.applied[name] for task in self.tasks) for name in dict.fromkeys(names)}


def audit(env: SimulatedEnv, seeds: Iterable[int]) -> Report:
    """Tests each of the env's tasks at these seeds, as `phoneworld verify` does, and returns a `Report`.

    A task's solution and harmless detours from it must pass its verifier, and near misses, such as acting on the wrong
    row, must fail. `report.failures` lists each that did not, with its task, seed, check and reason.
    """
    seeds, fields_tried = list(seeds), set[tuple[Screen[...], str]]()
    return Report([audit_task(env, task, seeds, fields_tried) for task in env.task_ids])


def audit_task(
    env: SimulatedEnv, task: str, seeds: Sequence[int], fields_tried: set[tuple[Screen[...], str]] | None = None
) -> TaskAudit:
    """Audits one task. Fields in `fields_tried` get no odd values, and those that get them are added to it."""
    fields_tried = set() if fields_tried is None else fields_tried
    env, result, on_top = env.with_options(reward="progress", renderer="raster", max_steps=None), TaskAudit(task), 0
    carried, env.device.remembers = set[object](), True
    for seed in seeds:
        problems: list[soundness.Problem] = []
        try:
            trial = Trial(env, task, seed)
            trial.fields_tried = fields_tried
            problems.extend(_examine(trial, result))
            carried.add(tuple(trial.task.carried))
            on_top += _needs_no_choosing(trial)
        except Stuck as stuck:
            problems.append(("solution", str(stuck)))
        except InputError:
            raise
        except Exception as error:  # noqa: BLE001  # a fault in an app's own code is a finding, not the audit's end
            problems.append(("crash", raised(error)))
        result.failures += (Failure(task, seed, *problem) for problem in problems)
    if not result.failures and not any(result.applied[attack.__name__] for attack in NEAR_MISSES):
        result.failures.append(Failure(task, None, "near_misses", "no near miss applied, so the verifier is untested"))
    if on_top == len(seeds) >= SEEDS_TO_JUDGE_PLACEMENT:
        result.failures.append(Failure(task, None, "first_row", "the target is the first row at every seed"))
    if len(carried) == 1 and carried != {()} and len(seeds) >= SEEDS_TO_JUDGE_PLACEMENT:
        result.failures.append(Failure(task, None, "carried", "the value to carry is the same at every seed"))
    return result


def _examine(trial: Trial, result: TaskAudit) -> Iterator[soundness.Problem]:
    result.steps.append(trial.steps)
    problems = [*soundness.solution_problems(trial), *soundness.unlearnable(trial)]
    yield from problems
    if any(check == "solution" for check, _ in problems):
        return
    for attack in (*ATTACKS, *DETOURS, *FRICTION, *trial.extension.attacks):
        try:
            yield from _tried(attack, trial, result)
        except (Stuck, InputError):
            raise
        except Exception as error:  # noqa: BLE001  # a crash in one attack must not hide what the others find
            yield "crash", raised(error)
    yield from soundness.reset_problems(trial)


def _tried(attack: Attack, trial: Trial, result: TaskAudit) -> Iterator[soundness.Problem]:
    for attempt in attack(trial):
        result.applied[attack.__name__] += 1
        if attempt.passed != attempt.should_pass:
            outcome = f"fails: {'; '.join(attempt.reasons)}" if attempt.should_pass else "passes"
            yield attack.__name__, f"{attempt.description} {outcome}"


def _needs_no_choosing(trial: Trial) -> bool:
    """Whether the solution, with no search or call to narrow things down, only ever takes the first of several rows."""
    choices = [stage for stage in trial.stages if is_row_choice(stage)]
    searches = any(isinstance(stage.move, Type | Call) for stage in trial.stages)
    return bool(choices) and not searches and all(s.steps == 1 and s.handler == s.siblings[0] for s in choices)
