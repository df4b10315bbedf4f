"""What a run records about its tasks: where each belongs, whether the agent can express it, and their code."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from phoneworld.actions import Action
from phoneworld.agents import AgentSpec
from phoneworld.catalog import is_app_file, paths_in
from phoneworld.dialects import Dialect, Inexpressible, Screen
from phoneworld.envs.env import PhoneEnv
from phoneworld.envs.options import matching_ids
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.errors import InputError
from phoneworld.evaluation.problems import Problem
from phoneworld.storage.digests import digest, package_digest, user_code_digests
from phoneworld.tasks.engine.plan import Ask

if TYPE_CHECKING:
    from phoneworld.android.referee import CheckingReferee

_APP_CODE = ("phoneworld.apps", "phoneworld.disturbances", "phoneworld.kit", "phoneworld.phone")
"""The apps, and the shared parts that decide what a tap does."""


class TaskFacts(NamedTuple):
    app: str
    level: int | None = None
    split: str = ""
    """Empty where it is not known."""
    inexpressible: str = ""
    """What the task needs that the agent's dialect cannot say."""


def task_facts(env: PhoneEnv, problem: Problem, agent: AgentSpec) -> TaskFacts:
    task = problem.task
    if list(matching_ids(env.task_ids, task)) != [task]:
        raise InputError(f"a problem names one task by its id, not {task!r}")
    prefix = task.partition(".")[0]
    if not isinstance(env, SimulatedEnv):
        referee = _checking(env)
        return TaskFacts(prefix, split=referee.tasks[task].split if referee else "")
    template = env.referee.templates[task]
    app = prefix if prefix in ("cross", "hard") else template.app.id
    return TaskFacts(app, template.level, template.split, _inexpressible(env, problem, _dialects(agent)))


def _checking(env: PhoneEnv) -> "CheckingReferee | None":
    """A real phone's referee, unless its verdicts come from a server."""
    from phoneworld.android.referee import CheckingReferee  # It loads the adb client.

    return env.referee if isinstance(env.referee, CheckingReferee) else None


def _dialects(agent: AgentSpec) -> list[Dialect]:
    """Those in which the agent acts. Empty if it can give any action."""
    if agent.dialect is None or agent.kind in ("policy", "random", "idle"):
        return []
    return [agent.dialect, *([agent.cloud_dialect] if agent.cloud and agent.cloud_dialect else [])]


def _inexpressible(env: SimulatedEnv, problem: Problem, dialects: Sequence[Dialect]) -> str:
    """Only what no other route avoids counts: a missing gesture does not. On a track every dialect has the means."""
    if not dialects or env.referee.track:
        return ""
    env.begin(problem.seed, {"task": problem.task})
    task = env.referee.task
    finish = task.finish(env.device.world)
    asks = any(isinstance(move, Ask) for move in task.solution)
    needs = {"ask the user": Action("ask_user", text="?")} if asks else {}
    if not asks and not any(_can_say(it, Action("ask_user", text="?"), Screen(env.device.size)) for it in dialects):
        needs = {f"ask the user, for the {own}": Action("ask_user", text="?") for own in _handovers(env)}
    needs |= {f"declare a task {finish.status}": finish} if finish.status != "done" else {}
    for need, action in needs.items():
        if not any(_can_say(dialect, action, Screen(env.device.size)) for dialect in dialects):
            return f"the {dialects[0].name} dialect has no way to {need}"
    return ""


def _handovers(env: SimulatedEnv) -> list[str]:
    """The disturbances for which the solution asks the user."""
    names = []
    for step in env.expert() if any(own.needs_user for own in env.device.disturbances) else ():
        if step.purpose == "hand_over" and (own := env.device.desk.disturbance):
            names.append(own.name)
        if any(env.act(step.action)[1:]):
            break
    return names


def _can_say(dialect: Dialect, action: Action, screen: Screen) -> bool:
    try:
        return dialect.parse(dialect.format(action, screen)[-1], screen).status == action.status
    except Inexpressible:
        return False


def code_digests(env: PhoneEnv) -> dict[str, str]:
    """Of the code that sets the tasks, of the code that judges them and, on a simulated phone, of the apps."""
    verifiers = package_digest("phoneworld.verifiers", without=("audit",))
    if isinstance(env, SimulatedEnv):
        apps = env.device.apps.values()
        own_tasks = user_code_digests(template.make for template in env.referee.templates.values())
        own_apps = user_code_digests(screen.build for app in apps for screen in app.screens.values())
        imported = ["phoneworld.trace_importer.live"] if not all(map(is_app_file, paths_in(env.options))) else []
        return {
            "tasks": digest([package_digest("phoneworld.tasks", *imported).encode(), *own_tasks]),
            "verifiers": verifiers,
            "apps": digest([package_digest(*_APP_CODE).encode(), *own_apps]),
        }
    if (referee := _checking(env)) is None:
        return {"tasks": package_digest("phoneworld.tasks"), "verifiers": verifiers}
    from phoneworld.android.passwords import without_told

    # A PIN could be found from a digest that held it.
    tasks = [task.model_copy(update={"instruction": without_told(task.instruction)}) for task in referee.tasks.values()]
    checkers = referee.shared_checkers
    built_in = package_digest(*(f"phoneworld.android.{name}" for name in ("checkers", "referee", "typed_text")))
    # A built-in checker's repr holds its arguments. Any other may hold an address, which differs in each process.
    names = [
        repr(each) if type(each).__module__ == "phoneworld.android.checkers" else getattr(each, "__name__", "")
        for each in checkers
    ]
    return {
        "tasks": digest(task.model_dump_json(exclude_defaults=True).encode() for task in tasks),
        "verifiers": digest([*(text.encode() for text in (verifiers, built_in, *names)), *user_code_digests(checkers)]),
    }
