"""The flags that name an agent, for every command that takes one."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from phoneworld.agents import AgentSpec, ModelOptions, ModelSpec
from phoneworld.dialects import DIALECTS, HISTORIES, Dialect, get_dialect
from phoneworld.errors import InputError
from phoneworld.storage.files import read_text

Command = Callable[..., Any]


def with_flags(**groups: Command) -> Callable[[Command], Command]:
    """Replaces each named parameter with the flags of a function, and passes what that function returns.

    @with_flags(agent=agent_flags)
    def command(app: str, agent: AgentSpec, as_json: JsonFlag = False) -> None: ...
    """

    def decorate(command: Command) -> Command:
        flags = {name: inspect.signature(group).parameters for name, group in groups.items()}

        @functools.wraps(command)
        def expanded(**values: Any) -> Any:
            made = {name: groups[name](**{flag: values.pop(flag) for flag in flags[name]}) for name in groups}
            return command(**values, **made)

        parameters = [
            flag.replace(kind=inspect.Parameter.KEYWORD_ONLY)
            for name, parameter in inspect.signature(command).parameters.items()
            for flag in flags.get(name, {name: parameter}).values()
        ]
        expanded.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
        expanded.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        return expanded

    return decorate


def _flag(panel: str, text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel=panel)


def model_flags(
    model: Annotated[str, _flag("Model", "The endpoint's name for the model. Default: its only one.")] = "",
    temperature: Annotated[float, _flag("Model", "0 is greedy.")] = ModelOptions.temperature,
    max_tokens: Annotated[int, _flag("Model", "The longest reply.")] = ModelOptions.max_tokens,
    extra_body: Annotated[str, _flag("Model", "More request fields, as a JSON object.")] = "",
    key_env: Annotated[str, _flag("Model", "The API key's variable. OPENAI_API_KEY goes only to its own URL.")] = "",
    timeout: Annotated[float, _flag("Model", "Seconds to wait for a reply.")] = ModelOptions.timeout,
    retries: Annotated[int, _flag("Model", "Further tries of a failed request, with back-off.")] = ModelOptions.retries,
    max_requests: Annotated[int, _flag("Model", "Requests in flight, in each process.")] = ModelOptions.concurrency,
) -> ModelOptions:
    return ModelOptions(model, temperature, max_tokens, extra_body, key_env, timeout, retries, max_requests)


def dialect_flags(
    dialect: Annotated[str, _flag("Prompt", f"One of {', '.join(DIALECTS)}.")] = "",
    history: Annotated[str | None, _flag("Prompt", f"One of {', '.join(HISTORIES)}. Default: the dialect's.")] = None,
    screenshots: Annotated[int | None, _flag("Prompt", "Screenshots in a chat history, with the current one.")] = None,
    ui_tree: Annotated[bool, _flag("Prompt", "Put the UI tree in the prompt.", "--ui-tree")] = False,
    prompt_file: Annotated[
        Path | None, _flag("Prompt", "A prompt to use in place of ours, such as the model's own.")
    ] = None,
    max_pixels: Annotated[int | None, _flag("Prompt", "Shrink screenshots to this many pixels.")] = None,
    window: Annotated[
        int | None, _flag("Prompt", f"Steps in the history; 0 for all. Default: {Dialect.window}.")
    ] = None,
    ask_and_decline: Annotated[
        bool, _flag("Prompt", "Give the dialect tools to ask the user and to decline a task.", "--ask-and-decline")
    ] = False,
    official_layout: Annotated[
        bool | None,
        _flag(
            "Prompt",
            "Lay out turns and images as the family's released checkpoints expect. "
            "Default: with --prompt-file and no --history.",
            "--official-layout/--plain-layout",
        ),
    ] = None,
) -> Dialect | None:
    prompt = None if prompt_file is None else read_text(prompt_file)
    if prompt is not None and not prompt.strip():
        raise InputError("the prompt is empty", prompt_file)
    options = {"history": history, "screenshots": screenshots, "prompt": prompt, "max_pixels": max_pixels}
    options |= {"window": window, "ui_tree": ui_tree or None, "ask_and_decline": ask_and_decline or None}
    options |= {"official_layout": official_layout}
    if dialect:
        return get_dialect(dialect, **options)
    if any(value is not None for value in options.values()):
        raise InputError(f"the prompt's options need a --dialect: one of {', '.join(DIALECTS)}")
    return None


@with_flags(options=model_flags, speech=dialect_flags)
def agent_flags(
    options: ModelOptions,
    speech: Dialect | None,
    agent: Annotated[
        str, typer.Option(help="solution, random, an endpoint's URL, hf:NAME, a folder, or file.py:function.")
    ] = "solution",
    cloud: Annotated[str, _flag("Cloud", "A large model that watches the agent and takes over.")] = "",
    cloud_model: Annotated[str, _flag("Cloud", "The endpoint's name for it.")] = "",
    cloud_dialect: Annotated[str, _flag("Cloud", "Default: the agent's.")] = "",
    cloud_key_env: Annotated[str, _flag("Cloud", "The environment variable with its key.")] = ModelOptions.key_env,
    router: Annotated[str, _flag("Router", "A model that calls a track's tools, and hands the agent the rest.")] = "",
    router_model: Annotated[str, _flag("Router", "The endpoint's name for it.")] = "",
    router_key_env: Annotated[str, _flag("Router", "The environment variable with its key.")] = ModelOptions.key_env,
) -> AgentSpec:
    def second(source: str, name: str, key_env: str) -> ModelSpec | None:
        return ModelSpec(source, replace(options, name=name, key_env=key_env, extra_body="")) if source else None

    if not cloud and (cloud_model or cloud_dialect):
        raise InputError("--cloud-model and --cloud-dialect need --cloud")
    if router_model and not router:
        raise InputError("--router-model needs --router")
    large, spoken = second(cloud, cloud_model, cloud_key_env), get_dialect(cloud_dialect) if cloud_dialect else None
    return AgentSpec(agent, speech, options, large, spoken, second(router, router_model, router_key_env))
