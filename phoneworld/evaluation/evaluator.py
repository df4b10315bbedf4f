"""Plays the episodes that a run still lacks."""

import hashlib
import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

from phoneworld.agents import AgentSpec
from phoneworld.catalog import names_path
from phoneworld.envs.env import PhoneEnv
from phoneworld.envs.options import choice, positive
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.evaluation.problems import MAX_EPISODES, Problem, draw_problems
from phoneworld.evaluation.results import result_of, unplayed_result
from phoneworld.evaluation.run_writer import EPISODES, writing_run
from phoneworld.evaluation.runs import RUN_VERSION, Header, Run
from phoneworld.evaluation.task_facts import code_digests, task_facts
from phoneworld.recording.writer import phone_env
from phoneworld.rollouts import EnvMaker, Job, Keep, open_runner
from phoneworld.storage.digests import package_digest

SAVES = ("all", "failures", "none")
MAX_FAULTS_IN_A_ROW = 8


def evaluate(
    env: EnvMaker | Sequence[EnvMaker],
    agent: AgentSpec,
    out: Path | str,
    *,
    episodes: int | None = None,
    seed: int = 0,
    problems: Sequence[Problem] | None = None,
    repeats: int = 1,
    save: str = "all",
    name: str = "",
    settings: Mapping[str, Any] | None = None,
    threads: int = 1,
    ray: str | None = None,
    workers: int | None = None,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Run:
    """Plays each of `problems`, or of `episodes` drawn from the env's tasks, `repeats` times. `out` is resumed.

    `settings` is whatever else decides the score. After many faults in a row it stops, and returns the run so far.
    Tasks that the agent's dialect cannot express are recorded as such, and not played.
    """
    choice("save", save, SAVES)
    agent = agent.resolved()
    with closing((env if callable(env) else env[0])()) as probe:
        phone = phone_env(probe)
        if agent.kind == "solution" and not isinstance(phone, SimulatedEnv):
            raise InputError("only a simulated phone's tasks have solutions; name another --agent")
        if problems is None:
            problems = draw_problems(phone.task_ids, episodes, seed)
            plan = {"tasks": _digest(sorted(phone.task_ids)), "first_seed": seed}
        else:
            plan = {"problems": _digest(problems)}
        first = {problem.task: problem for problem in reversed(problems)}
        facts = {task: task_facts(phone, problem, agent) for task, problem in first.items()}
        recorded = {"env": _env_settings(phone), "code": code_digests(phone), "agent": agent_settings(agent)}
        recorded |= {"plan": plan, **(settings or {})}
    positive("repeats", repeats, 1, MAX_EPISODES // positive("problems", len(problems), 1, MAX_EPISODES))
    places = {Job(p.task, p.seed, attempt): place for attempt in range(repeats) for place, p in enumerate(problems)}
    if len(places) < len(problems) * repeats:
        raise InputError("a task is listed twice with the same seed; use repeats for that")
    header = Header(
        version=RUN_VERSION, name=name or agent.label, problems=len(problems), repeats=repeats, settings=recorded
    )
    with (
        open_runner(env, threads=threads, ray=ray, workers=workers) as runner,
        writing_run(Path(out), header, places) as (run, record),
    ):
        for job, place in places.items():
            if facts[problems[place].task].inexpressible and not run.is_done(job):
                record(unplayed_result(job, problems[place], facts[problems[place].task]))
        jobs, faults = [job for job in places if not run.is_done(job)], 0
        on_progress(len(places) - len(jobs), len(places))
        rollouts = runner.run(agent, jobs, Keep(trace=save != "none", reference=True))
        for done, rollout in enumerate(rollouts, len(places) - len(jobs) + 1):
            problem, trace = problems[place := places[rollout.job]], ""
            if rollout.files and (save == "all" or not rollout.verdict.success):
                rollout.save(run.folder / (trace := _trace_folder(place, rollout.job)))
            record(result_of(rollout, problem, facts[problem.task], trace))
            on_progress(done, len(places))
            faults = faults + 1 if rollout.fault else 0
            if faults >= MAX_FAULTS_IN_A_ROW + runner.capacity:
                break
    return run


def _env_settings(env: PhoneEnv) -> dict[str, Any]:
    # An app or a pack may move: the fingerprint tells whether it is the same one. The id names a single app.
    options = {name: value for name, value in env.options.items() if name not in ("path", "pictures")}
    if isinstance(apps := options.get("apps"), list):
        options["apps"] = [app for app in apps if not names_path(app)]
        if len(apps) == 1 and "path" not in env.options:
            del options["apps"]
    return {"id": env.spec and env.spec.id, **env.fingerprint, **options, "screen": "{}x{}".format(*env.device.size)}


def agent_settings(agent: AgentSpec) -> dict[str, Any]:
    # A dialect's prompt and parser are as much a part of the agent as its weights.
    return agent.settings() | ({"dialect_code": package_digest("phoneworld.dialects")} if agent.dialect else {})


def _trace_folder(place: int, job: Job) -> str:
    task = re.sub(r"[^\w.]+", "_", str(job.task))[:60]
    return f"{EPISODES}/{place:05}-{task}-{job.attempt}"


def _digest(items: Sequence[object]) -> str:
    return f"{len(items)}, digest {hashlib.sha256(json.dumps(items).encode()).hexdigest()[:12]}"
