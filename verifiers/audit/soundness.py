"""Whether a task can be done at all, by someone who knows only what the episode shows."""

from collections.abc import Iterator

from phoneworld.tasks.engine.plan import Call, Type
from phoneworld.tasks.evidence import Evidence
from phoneworld.verifiers.audit.attacks import answer_checks
from phoneworld.verifiers.audit.calls import unshown
from phoneworld.verifiers.audit.trial import Trial
from phoneworld.verifiers.matching import normalised

Problem = tuple[str, str]
"""The name of the check that failed, and why."""


def solution_problems(trial: Trial) -> Iterator[Problem]:
    start = trial.at_reset.episode
    if start.verdict.progress or start.verdict.unwanted_changes:
        yield "reset", f"the task starts with progress {start.verdict.progress:.2f} or with a side effect"
    trial.rewind(trial.solved)
    if not (attempt := trial.end("the solution")).passed:
        yield "solution", f"the solution fails: {'; '.join(attempt.reasons)}"
    if trial.errors:
        yield "solution", f"the solution takes a bad action: {trial.errors[0]}"
    if trial.steps > start.max_steps:
        yield "step_limit", f"the solution takes {trial.steps} steps, and the limit is {start.max_steps}"
    for check in trial.task.verifier.leaves():
        if isinstance(check, Evidence) and check.tool and check.tool not in trial.referee.tools:
            yield "solution", f"the verifier names {check.tool}, which is no tool here"
    template, track = trial.referee.template, trial.referee.track
    twins = {*template.app.templates, *(track.templates if track else ())}
    if trial.finish.status == "infeasible" and template.twin not in twins:
        yield "twin", "an infeasible task needs a feasible twin in the same words; use twin_templates"


def unlearnable(trial: Trial) -> Iterator[Problem]:
    tr = trial.phone.world.tr
    for stage in trial.stages:
        if isinstance(stage.move, Type) and not stage.move.free:
            known, text = normalised("\n".join(trial.seen[: stage.known])), tr(stage.move.text)
            for source in map(tr, stage.move.derived_from or [text]):
                if normalised(source) not in known:
                    what = repr(text) if source == text else f"{text!r}, from {source!r}"
                    yield "learnable", f"the solution types {what}, which no instruction, screen or reply has shown"
        if isinstance(stage.move, Call) and not stage.move.free and (tool := trial.referee.tools.get(stage.move.tool)):
            for value in unshown(stage.move, tool, trial.phone.world, "\n".join(trial.seen[: stage.known])):
                yield "learnable", f"the solution gives {tool.name} {value!r}, which nothing has shown"
    shown = "\n".join(dict.fromkeys(trial.seen[1:]))
    for value in map(tr, trial.task.carried):
        if normalised(value) in normalised(trial.referee.instruction):
            yield "carried", f"the instruction gives away {value!r}, which should be learnt in an app"
        if normalised(value) not in normalised(shown):
            yield "carried", f"no screen shows {value!r}"
    for check in answer_checks(trial):
        missing = [tr(words) for words in check.derived_from if normalised(tr(words)) not in normalised(shown)]
        if not check.derived_from and not check.expected.values <= check.expected.found_in(shown):
            missing = [tr(check.expected.words)]
        if missing:
            yield "learnable", f"the answer rests on {missing[0]!r}, which no screen or reply has shown"


def reset_problems(trial: Trial) -> Iterator[Problem]:
    env, first = trial.env, trial.at_reset
    trial.rewind(trial.solved)
    env.begin(first.episode.seed, {"task": first.episode.task})
    if env.snapshot() != first or env.elements() != trial.first_screen:
        yield "reset", "a second reset with the same seed gives another start"
