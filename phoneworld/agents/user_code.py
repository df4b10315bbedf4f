"""A user's Python code, named as `module:function` or `file.py:function`."""

import importlib
import importlib.util
import inspect
import os
import sys
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import Any

from phoneworld.actions import Action
from phoneworld.agents.interface import Decision, Observation
from phoneworld.agents.model_agent import decide
from phoneworld.dialects import Dialect
from phoneworld.errors import BadAction, InputError
from phoneworld.storage.digests import digest, module_digest
from phoneworld.storage.files import read_bytes

_IMPORTING = threading.RLock()
_FILES: dict[str, ModuleType] = {}


def is_code(name: str) -> bool:
    source, _, attribute = name.rpartition(":")
    return attribute.isidentifier() and (_is_file(source) or all(part.isidentifier() for part in source.split(".")))


def load_code(name: str) -> Callable[..., Any]:
    source, _, attribute = name.rpartition(":")
    found = getattr(_module(source), attribute, None)
    if not callable(found):
        raise InputError(f"has no function or class named {attribute}", source)
    return found  # type: ignore[no-any-return]


def code_digest(name: str) -> str:
    """Changes when the file that holds the code is edited, or any of the user's own modules that it imports."""
    load_code(name)
    return module_digest(_module(name.rpartition(":")[0]).__name__)


class PythonAgent:
    """Calls `function(observation)`, with `error=` too if it takes that.

    The function returns an action or its dict, a `Decision`, or a raw reply in the dialect.
    """

    def __init__(
        self, function: Callable[..., Any], dialect: Dialect | None = None, reset: Callable[..., Any] | None = None
    ) -> None:
        self._function = function
        self._dialect = dialect
        self._reset = reset

    def reset(self, seed: int = 0) -> None:
        if self._reset:
            self._reset(**_if_taken(self._reset, seed=seed))

    def act(self, observation: Observation, error: str = "") -> Decision:
        start = time.perf_counter()
        result = self._function(observation, **_if_taken(self._function, error=error))
        if isinstance(result, Decision):
            return result
        return replace(self._decision(result, observation), seconds=time.perf_counter() - start)

    def _decision(self, result: object, observation: Observation) -> Decision:
        if isinstance(result, str):
            if self._dialect is None:
                raise InputError("the agent's function returned text; name the dialect that it is in with --dialect")
            return decide(result, self._dialect, observation)
        try:
            return Decision(Action.parse(result))
        except BadAction as error:
            return Decision(None, str(error))


def python_agent(name: str, dialect: Dialect | None) -> PythonAgent:
    """A class is made with no arguments. Its `act`, or else the object itself, is called; `reset` is optional."""
    code = load_code(name)
    if not inspect.isclass(code):
        return PythonAgent(code, dialect)
    instance: Any = code()
    return PythonAgent(getattr(instance, "act", instance), dialect, getattr(instance, "reset", None))


def _if_taken(function: Callable[..., Any], **arguments: Any) -> dict[str, Any]:
    return {name: value for name, value in arguments.items() if name in inspect.signature(function).parameters}


def _is_file(source: str) -> bool:
    return source.lower().endswith(".py")


def _module(source: str) -> ModuleType:
    # As under `python file.py`, the code may import its neighbours.
    folder = str(Path(source).resolve().parent if _is_file(source) else Path.cwd())
    with _IMPORTING:
        if folder not in sys.path:
            sys.path.append(folder)
        try:
            return _import_file(Path(source)) if _is_file(source) else importlib.import_module(source)
        except (ImportError, SyntaxError) as error:
            raise InputError(f"cannot be imported ({error})", source) from error


def _import_file(path: Path) -> ModuleType:
    name = f"phoneworld_user_{digest([read_bytes(path) + bytes(path.resolve())])}"
    if name not in _FILES:
        loader = SourceFileLoader(name, str(path.resolve()))
        spec = importlib.util.spec_from_loader(name, loader)
        assert spec is not None
        # Dataclasses look their module up while it runs.
        sys.modules[name] = importlib.util.module_from_spec(spec)
        loader.exec_module(sys.modules[name])
        _FILES[name] = sys.modules[name]
    return _FILES[name]


def _unlock_in_child() -> None:
    global _IMPORTING
    _IMPORTING = threading.RLock()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_unlock_in_child)
