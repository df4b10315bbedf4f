"""A tool is a typed function that an agent calls by name, instead of working a screen."""

import inspect
import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from phoneworld.errors import BadAction
from phoneworld.phone.app import App
from phoneworld.phone.context import Context
from phoneworld.storage.forking import cached_property
from phoneworld.tool_specs import ToolSpec, format_tools


@dataclass(frozen=True)
class Tool:
    """A function that an agent calls by `name` with the `call` action, instead of working a screen.

    `run(ctx, ...)` returns text or plain data, or raises `BadAction`. Its docstring and the types of its arguments
    describe it to the agent. `route` is what traces call its steps: "tool" or "command".
    """

    name: str
    run: Callable[..., object]
    app: App[Any] | None = None
    """It is offered only where this app is installed."""
    route: str = "tool"

    @property
    def description(self) -> str:
        """What the agent is told that it does: the docstring of `run`."""
        return inspect.getdoc(self.run) or ""

    @cached_property
    def _arguments(self) -> type[BaseModel]:
        _, *parameters = inspect.signature(self.run, eval_str=True).parameters.values()
        fields: dict[str, Any] = {
            p.name: (p.annotation, ... if p.default is p.empty else p.default) for p in parameters
        }
        config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, allow_inf_nan=False)
        return create_model(self.name, __config__=config, **fields)

    @property
    def schema(self) -> dict[str, Any]:
        """The JSON Schema of its arguments."""
        return self._arguments.model_json_schema()

    def call(self, ctx: Context, arguments: dict[str, Any]) -> str:
        """Runs it with `arguments` and returns the result as text. Raises `BadAction` if they do not fit `schema`."""
        try:
            checked = self._arguments.model_validate(arguments)
        except ValidationError as error:
            first = error.errors()[0]
            raise BadAction(f"{self.name}: {'.'.join(map(str, first['loc']))[:60]}: {first['msg']}") from None
        result = self.run(ctx, **dict(checked))
        return result if isinstance(result, str) else json.dumps(result, ensure_ascii=False, default=str)


@lru_cache(maxsize=64)
def described(tools: tuple[Tool, ...]) -> str:
    """The observation's `tools`."""
    return format_tools(ToolSpec(tool.name, tool.description, tool.schema, tool.route) for tool in tools)
