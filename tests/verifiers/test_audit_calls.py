"""The audit attacks tool calls, and checks on the step log hold an agent to a route."""

from dataclasses import replace

import pytest

from phoneworld.actions import Action
from phoneworld.phone import Context
from phoneworld.phone.tools import Tool
from phoneworld.tasks import Call, Task
from phoneworld.tasks.engine.track import Track
from phoneworld.tasks.evidence import Avoided, Used
from phoneworld.verifiers import AllOf, Allow, AnyOf, Inserted
from phoneworld.verifiers.audit import audit_task
from support.groceries import groceries as app
from support.groceries import groceries_env

ADDED = Inserted(app.Item, name="quince", count=47)
ADD = Call("add", {"name": "quince", "count": 47})
SOUND = Task(
    instruction="Add 47 of quince, and leave the screen alone.",
    verifier=AllOf(ADDED, Used(tool="add"), Avoided(route="gui")),
    solution=[ADD],
)


def add(ctx: Context, name: str, count: int) -> int:
    return ctx.state.add(app.Item(name=name, count=count)).id


@pytest.fixture
def env_with(monkeypatch):
    def make(**fields):
        def add_quince(world, rng):
            return replace(SOUND, **fields)

        track = Track("tools", {"add": Tool("add", add), "put": Tool("put", add, route="command")})
        track.template(app.groceries, level=1)(add_quince)
        monkeypatch.setattr("phoneworld.envs.simulated.load_track", lambda name: track)
        return groceries_env(track="tools", screenshot=False)

    return make


def test_a_sound_task_survives_every_attack_on_its_calls(env_with):
    result = audit_task(env_with(), "tools.add_quince", range(2))
    assert result.failures == []
    counts = [result.applied[name] for name in ("wrong_argument", "repeated_call", "wrong_route", "bad_call")]
    assert counts == [4, 2, 4, 2]


@pytest.mark.parametrize(
    ("check", "fields"),
    [
        ("wrong_argument", {"verifier": Inserted(app.Item, name="quince")}),
        ("repeated_call", {"may_change": [Allow(app.Item, most=5)]}),
        ("wrong_route", {"verifier": AnyOf(ADDED, SOUND.verifier)}),
        ("learnable", {"instruction": "Add some quince."}),
        ("learnable", {"instruction": "Add 47 of that fruit."}),
        ("solution", {"verifier": AllOf(ADDED, Avoided(tool="ad"))}),
    ],
)
def test_each_fault_in_a_call_is_caught(env_with, check, fields):
    assert check in {failure.check for failure in audit_task(env_with(**fields), "tools.add_quince", [0]).failures}


@pytest.mark.parametrize(("marked", "verifier"), [("derived", ADDED), ("own_words", Inserted(app.Item, name="quince"))])
def test_an_argument_may_be_marked_as_not_shown(env_with, marked, verifier):
    solution = [replace(ADD, **{marked: ("count",)})]
    env = env_with(instruction="Add some quince.", verifier=verifier, solution=solution)
    assert audit_task(env, "tools.add_quince", [0]).failures == []


@pytest.mark.parametrize(
    ("tool", "before", "success"),
    [
        ("add", Action("wait"), True),
        ("add", Action("ask_user", text="?"), True),
        ("add", Action("open_app", app="no such app"), True),
        ("add", Action("key", key="home"), False),
        ("put", Action("wait"), False),
    ],
)
def test_the_log_decides_between_equal_rows(env_with, tool, before, success):
    env = env_with()
    assert env.reset(seed=0)[1]["progress"] == 0
    env.step(before)
    env.step(Action("call", name=tool, arguments=ADD.arguments))
    assert env.step(Action("finish"))[4]["success"] is success
