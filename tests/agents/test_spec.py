import json
import sys
from types import SimpleNamespace

import pytest
import typer
from typer.testing import CliRunner

from phoneworld.actions import Action
from phoneworld.agents import AgentSpec, ModelOptions
from phoneworld.agents.spec import POLICY_MODULE
from phoneworld.cli.agent_options import agent_flags, with_flags
from phoneworld.dialects import get_dialect, save_dialect
from phoneworld.errors import InputError
from support.observations import observation

CODE = """
from dataclasses import dataclass

def plain(observation):
    return {"type": "type", "text": observation["instruction"]}

def talks(observation, error):
    return f'finish(message="{error}")'

def wrong(observation):
    return {"type": "fly"}

@dataclass
class Counts:
    steps: int = 0
    def reset(self, seed):
        self.steps = seed
    def act(self, observation):
        self.steps += 1
        return {"type": "wait", "ms": self.steps}
"""


@pytest.fixture
def code(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", list(sys.path))
    file = tmp_path / "我的 agents" / "my_agents.py"
    file.parent.mkdir()
    file.write_text(CODE, encoding="utf-8-sig")
    return file


def test_functions_and_classes_from_a_file_or_a_module(code, monkeypatch):
    assert AgentSpec(f"{code}:plain").build().act(observation()).action == Action("type", text="Order tea")
    talker = AgentSpec(f"{code}:talks", get_dialect("autoglm")).build()
    assert talker.act(observation(), "oops").action == Action("finish", text="oops")
    assert "unknown action type" in AgentSpec(f"{code}:wrong").build().act(observation()).error
    monkeypatch.chdir(code.parent)
    counter = AgentSpec("my_agents:Counts").build()
    counter.reset(10)
    assert [counter.act(observation()).action.ms for _ in range(2)] == [11, 12]


def test_editing_the_code_changes_the_settings(code):
    before = AgentSpec(f"{code}:plain").settings()
    code.write_text(CODE + "\n# tuned")
    assert AgentSpec(f"{code}:plain").settings() != before


def test_code_that_cannot_be_used(code):
    for name, reason in ((f"{code}:absent", "no function"), (f"{code}x.py:f", "no such file"), ("no_such:f", "import")):
        with pytest.raises(InputError, match=reason):
            AgentSpec(name).build()
    with pytest.raises(InputError, match="--dialect"):
        AgentSpec(f"{code}:talks").build().act(observation())


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("Qwen/Qwen3-VL", "hf:NAME"),
        ("x" * 5000, "not an agent"),
        ("localhost:8000", "not an agent"),
        ("http://model.invalid/v1", "--dialect"),
        ("http://[bad", "not valid"),
        ("http://me:secret@model.invalid/v1", "may hold no key"),
    ],
    ids=lambda value: value[:20],
)
def test_names_that_are_no_agent(name, reason):
    with pytest.raises(InputError, match=reason) as error:
        AgentSpec(name)
    assert "secret" not in str(error.value)


@pytest.mark.parametrize("options", [{"temperature": float("nan")}, {"extra_body": "[1]"}, {"key_env": "sk-abc"}])
def test_bad_options(options):
    with pytest.raises(InputError):
        ModelOptions(**options)


def test_a_checkpoint_brings_its_dialect_and_is_told_from_the_next(tmp_path):
    (tmp_path / "adapter_config.json").write_text("{}")
    save_dialect(get_dialect("mai-ui", screenshots=2), tmp_path)
    before = AgentSpec(str(tmp_path)).settings()
    (tmp_path / "adapter_model.safetensors").write_bytes(b"new")
    assert before["dialect"]["screenshots"] == 2
    assert AgentSpec(str(tmp_path)).settings()["weights"] != before["weights"]


def test_a_policy_folder_goes_to_the_trainers_loader(tmp_path, monkeypatch):
    (tmp_path / "policy.json").write_text("{}")
    monkeypatch.setitem(sys.modules, POLICY_MODULE, SimpleNamespace(load_agent=lambda *arguments: arguments))
    assert AgentSpec(str(tmp_path), options=ModelOptions(temperature=0.5)).build() == (tmp_path, 0.5)


def test_random_follows_its_seed():
    def play(seed):
        agent = AgentSpec("random").build()
        agent.reset(seed)
        return [agent.act(observation()).action for _ in range(100)]

    assert play(1) == play(1) != play(2)
    assert {action.type for action in play(1)} == {"tap", "swipe", "type", "key", "finish"}


def test_every_flag_that_changes_a_score_is_in_the_settings(tmp_path):
    app = typer.Typer()

    @app.command()
    @with_flags(agent=agent_flags)
    def command(agent: AgentSpec):
        print(json.dumps(agent.settings()))

    def settings(*flags):
        base = ["--agent", "http://model.invalid/v1", "--dialect", "mai-ui", "--cloud", "http://large.invalid/v1"]
        return CliRunner().invoke(app, [*base, *flags], catch_exceptions=False).stdout

    (tmp_path / "prompt.txt").write_text("Be brief.", encoding="utf-16")
    changes = [
        *([], ["--model", "m"], ["--temperature", "1"], ["--max-tokens", "9"], ["--extra-body", '{"top_k": 1}']),
        *(["--dialect", "autoglm"], ["--history", "memory"], ["--screenshots", "2"], ["--ui-tree"]),
        *(["--max-pixels", "9999"], ["--prompt-file", str(tmp_path / "prompt.txt")]),
        *(["--cloud-model", "m"], ["--cloud-dialect", "autoglm"]),
    ]
    assert len({settings(*flags) for flags in changes}) == len(changes)
    assert settings("--timeout", "1", "--retries", "0", "--max-requests", "1") == settings()
