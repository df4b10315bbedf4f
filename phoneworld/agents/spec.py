"""An agent by name: what `--agent` and its flags mean. A spec pickles, so workers build their own agents from it."""

import importlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import gymnasium as gym

from phoneworld.agents.baselines import IdleAgent, RandomAgent, SolutionAgent
from phoneworld.agents.device_cloud import DeviceCloudAgent
from phoneworld.agents.interface import Agent
from phoneworld.agents.model_agent import ModelAgent
from phoneworld.agents.models import ModelOptions, ModelSpec, folder_digest, holds, is_model
from phoneworld.agents.routing import RoutingAgent
from phoneworld.agents.user_code import code_digest, is_code, python_agent
from phoneworld.dialects import DIALECT_FILE, DIALECTS, Dialect, load_dialect
from phoneworld.errors import InputError

BASELINES = ("solution", "random", "careful", "reckless", "idle")
POLICY_FILE = "policy.json"
# Named, not imported, since the runtime does not depend on the trainer. It has `load_agent(folder, temperature)`.
POLICY_MODULE = "phoneworld.buddy.pocket_agent"


@dataclass(frozen=True)
class AgentSpec:
    """A picklable description of an agent, as `--agent` and its flags give it. `build` makes the agent.

    For example, `AgentSpec("http://localhost:8000/v1", get_dialect("qwen3.5"))` or `AgentSpec("random")`.
    """

    agent: str
    """One of `BASELINES`, a URL, `hf:NAME`, a model's or policy's folder, `module:function` or `file.py:function`."""
    dialect: Dialect | None = None
    """The format of the model's prompts and replies. Every model needs one; a folder may name it in `dialect.json`."""
    options: ModelOptions = ModelOptions()  # noqa: RUF009 (frozen)
    cloud: ModelSpec | None = None
    """A large model that rates the task, watches `agent` and takes over when it is stuck."""
    cloud_dialect: Dialect | None = None
    """By default the same as `dialect`."""
    router: ModelSpec | None = None
    """A model that calls a track's tools, and hands `agent` what needs the screen."""

    def __post_init__(self) -> None:
        if self.kind == "model":
            ModelSpec(self.agent)
            if self.dialect is None and holds(self.agent, DIALECT_FILE):
                object.__setattr__(self, "dialect", load_dialect(Path(self.agent)))
        if self.router and self.kind in ("solution", "careful", "reckless"):
            raise InputError(f"{self.kind} plays a whole task, so a router cannot hand it a goal; name a GUI --agent")
        if self.cloud and self.cloud_dialect is None:
            object.__setattr__(self, "cloud_dialect", self.dialect)
        if (self.kind == "model" and self.dialect is None) or (self.cloud and self.cloud_dialect is None):
            raise InputError(f"name the model's dialect with --dialect: one of {', '.join(DIALECTS)}")

    @property
    def kind(self) -> str:
        """What sort of agent this is: a baseline's name, "policy", "model" or "python". Raises `InputError` if none."""
        if self.agent in BASELINES:
            return self.agent
        if holds(self.agent, POLICY_FILE):
            return "policy"
        if is_model(self.agent):
            return "model"
        if is_code(self.agent):
            return "python"
        raise InputError(
            f"{self.agent[:200]!r} is not an agent. Give {', '.join(BASELINES)}, an endpoint's URL, hf:NAME, "
            "the folder of a model or a trained policy, module:function or file.py:function"
        )

    @property
    def label(self) -> str:
        """A short name for tables."""
        name = self.options.name or self.agent
        return " + ".join([name, *(model.options.name or model.source for model in (self.cloud, self.router) if model)])

    def resolved(self) -> "AgentSpec":
        """Returns a copy with the model names filled in, asking each endpoint where none was given.

        Call it once, before `settings` and before workers start.
        """
        options = self._model.resolved().options if self.kind == "model" else self.options
        cloud, router = (model.resolved() if model else None for model in (self.cloud, self.router))
        return replace(self, options=options, cloud=cloud, router=router)

    def settings(self) -> dict[str, Any]:
        """Returns every setting that can change a score, as JSON data for a run's record. It never holds an API key."""
        settings: dict[str, Any] = {"agent": self.agent, "kind": self.kind}
        if self.kind == "model":
            settings |= self._model.settings()
        elif self.kind == "policy":
            settings |= {"weights": folder_digest(self.agent), "temperature": self.options.temperature}
        elif self.kind == "python":
            settings["code"] = code_digest(self.agent)
        if self.dialect:
            settings["dialect"] = self.dialect.settings()
        if self.cloud and self.cloud_dialect:
            settings["cloud"] = self.cloud.settings() | {"dialect": self.cloud_dialect.settings()}
        if self.router:
            settings["router"] = self.router.settings()
        return settings

    def build(self, env: gym.Env[Any, Any] | None = None) -> Agent:
        """Returns a new agent. The solution agents need `env`, which must be the env that they will play."""
        agent = self._build_alone(env)
        if self.cloud and self.cloud_dialect:
            agent = DeviceCloudAgent(agent, ModelAgent(self.cloud.open(), self.cloud_dialect, env))
        return RoutingAgent(self.router.open(), agent) if self.router else agent

    @property
    def _model(self) -> ModelSpec:
        return ModelSpec(self.agent, self.options)

    def _build_alone(self, env: gym.Env[Any, Any] | None) -> Agent:
        match self.kind:
            case "solution" | "careful" | "reckless":
                return SolutionAgent(env, self.dialect, reckless=self.kind == "reckless")
            case "idle":
                return IdleAgent()
            case "random":
                return RandomAgent()
            case "python":
                return python_agent(self.agent, self.dialect)
            case "policy":
                policy: Agent = importlib.import_module(POLICY_MODULE).load_agent(
                    Path(self.agent), self.options.temperature
                )
                return policy
        assert self.dialect is not None
        return ModelAgent(self._model.open(), self.dialect, env)
