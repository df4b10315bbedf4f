"""What a dialect is: a model family's prompt, history, image size, parser and formatter, kept together."""

import json
import re
from abc import ABC, abstractmethod
from dataclasses import asdict, dataclass
from typing import Any, ClassVar

from phoneworld.actions import SCALE, Action
from phoneworld.dialects.calls import Call, Syntax
from phoneworld.dialects.official import OfficialLayout
from phoneworld.dialects.screen import Grid, Screen, Size, contains, fit_patches
from phoneworld.dialects.tool_use import ASK, DECLINE, as_tool_call, tool_action, tool_listing
from phoneworld.errors import BadAction, InputError, PhoneWorldError
from phoneworld.tool_specs import ToolSpec

HISTORIES = ("none", "actions", "thoughts", "memory", "chat")
MIN_PIXELS = 4096
CALL_TOOL = "call_tool"
ENTER = Action("key", key="enter")
_CLEAR_BUTTON = re.compile(r"清除|清空|clear", re.IGNORECASE)
_MARKER = re.compile(r"(?<!Next Required )Action:|Action:(?=[\s`*]*(?:json\s*)?(?:\{|\w+\s*\())")
"""What a parser could take for the start of a call. A state assessment's own heading is not, before plain words."""
_TAG = re.compile(r"(?i)</?(?:think|thinking|thought|REASONING|tool_call|answer|CALLED_FUNCTION|STATE_ASSESSMENT)>")


class Inexpressible(PhoneWorldError):
    """The dialect has no way to say the action."""


@dataclass(frozen=True)
class Dialect(ABC):
    """A model family's format: its system prompt, its coordinates, and how its replies map to actions and back.

    Get one with `get_dialect`. The fields are the user's options. To add a family, set the class variables and
    implement the three abstract methods.
    """

    history: str = "actions"
    """What a prompt shows of earlier steps: one of `HISTORIES`."""
    screenshots: int = 1
    """How many screenshots a `chat` history shows, including the current one."""
    ui_tree: bool = False
    """Whether prompts include the UI tree as text."""
    prompt: str | None = None
    """Replaces our system prompt. `{width}`, `{height}` and `{instruction}` in it are filled in."""
    max_pixels: int = 16384 * 28 * 28
    """Larger screenshots are shrunk to this area before they are sent."""
    window: int = 30
    """How many of the latest steps the history shows. 0 shows them all."""
    ask_and_decline: bool = False
    """Whether prompts list the tools `ask_user` and `decline_task`, as they always do on a track."""
    official_layout: bool = False
    """Whether turns, history and images are laid out as the family's released checkpoints expect."""
    version: int = 1
    """A family's version rises when our prompt or a call's meaning changes. A saved dialect keeps its own."""

    name: ClassVar[str]
    syntax: ClassVar[Syntax]
    layout: ClassVar[tuple[str, str]]
    """The templates of a reply's thought and of its call."""
    scale: ClassVar[int | None] = SCALE
    """The coordinate of the right and bottom edges. None: pixels of the image that the model is sent."""
    patch: ClassVar[int] = 1
    min_pixels: ClassVar[int] = 1
    first_mark: ClassVar[int | None] = None
    """Where the numbers on a marked screenshot start. None: no marks."""
    single_message: ClassVar[bool] = False
    """The system prompt goes in the user's message."""
    typing_clears: ClassVar[bool] = False
    """Whether the dialect's typing action always replaces what the field holds."""
    official: ClassVar[OfficialLayout | None] = None
    """None for a family whose official layout we do not have."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "history", str(self.history).strip().lower())
        if self.history not in HISTORIES:
            raise InputError(f"history must be one of {', '.join(HISTORIES)}, not {self.history!r}")
        if self.screenshots < 1 or self.max_pixels < MIN_PIXELS:
            raise InputError(f"screenshots must be 1 or more, and max_pixels {MIN_PIXELS} or more")
        if self.window < 0:
            raise InputError("window must be a number of steps, or 0 for all of them")
        if not 1 <= self.version <= (latest := type(self).version):
            raise InputError(f"{self.name} has no version {self.version}; its latest is {latest}")
        if self.official_layout and self.official is None:
            raise InputError(f"there is no official layout for {self.name}")
        if self.official_layout and self.official and self.history != self.official.history:
            raise InputError(f"the official layout of {self.name} has the history {self.official.history}")

    @property
    def chosen_layout(self) -> OfficialLayout | None:
        """The official layout, if it is in use."""
        return self.official if self.official_layout else None

    @abstractmethod
    def instructions(self) -> str:
        """Returns the default system prompt, which describes the dialect's actions."""

    @abstractmethod
    def _read(self, call: Call, screen: Screen) -> Action | None:
        """None for a call that the dialect does not have."""

    @abstractmethod
    def _write(self, action: Action, screen: Screen) -> str | None:
        """The call for an action that needs only one. None where there is none."""

    def parse(self, reply: str, screen: Screen) -> Action:
        """Returns the action in a model's `reply` about `screen`.

        Raises `BadAction` unless it holds one clear action.
        """
        if not isinstance(reply, str):
            raise BadAction(f"a reply is a string, not {type(reply).__name__}")
        call = self.find_call(reply)[0]
        if (action := self._read(call, screen) or self._read_tool(call, screen)) is None:
            name = call.get("action") or call.name
            raise BadAction(f"{str(name)[:40]!r} is not an action; write one like {self._syntax.example}")
        return action

    def find_call(self, reply: str) -> tuple[Call, int, int]:
        """Returns the call in `reply`, and where it starts and ends. Raises `BadAction` unless one is clear."""
        return self._syntax.find(reply)

    def format(self, action: Action, screen: Screen, thought: str = "") -> list[str]:
        """The replies that carry out the action, a step each: typing may need a tap before it or Enter after it.

        What the dialect cannot say exactly, such as a swipe's length, becomes the nearest thing that it can; `parse`
        tells what that is. Raises `Inexpressible` where nothing is near.
        """
        return [self.reply(call, thought) for call in self.calls(action, screen)]

    def calls(self, action: Action, screen: Screen) -> list[str]:
        """As `format`, but returns only the call in each reply, without the thought and the markup around it."""
        steps = self._typing_steps(action, screen) if action.type == "type" else [action]
        calls = [self._write_as_tool(step, screen) or self._write(step, screen) for step in steps]
        if None in calls:
            raise Inexpressible(f"{self.name} has no way to say {action.to_json()}")
        return [call for call in calls if call is not None]

    def tools(self, screen: Screen) -> tuple[ToolSpec, ...]:
        """Returns the tools that a reply about `screen` may call besides the dialect's own actions."""
        return screen.offered or ((ASK, DECLINE) if self.ask_and_decline else ())

    def tool_instructions(self, screen: Screen) -> str:
        """Returns the part of the system prompt that lists the tools on `screen`. Empty if it offers none."""
        if not self.tools(screen):
            return ""
        example = self._closing(self._write_tool("tool_name", {"argument": "value"}))
        return (
            f"\n\nThis phone also has these tools:\n{tool_listing(self.tools(screen))}\n"
            f"You may call one in place of an action, and its result comes with the next screen:\n{example}"
        )

    def reply(self, call: str, thought: str = "", memory: str = "") -> str:
        """Returns a whole reply that holds `call`, one of the results of `calls`, and the reasoning `thought`.

        `memory` is the state assessment that a `memory` history keeps.
        """
        thought, memory = (_MARKER.sub("Action -", _TAG.sub("", text)).strip() for text in (thought, memory))
        opening = (self.chosen_layout and self.chosen_layout.opening(call, thought)) or self._opening(thought)
        return "\n".join(
            ([opening] if opening else [])
            + ([f"<STATE_ASSESSMENT>\n{memory}\n</STATE_ASSESSMENT>"] if memory else [])
            + [self._closing(call)]
        )

    def image_size(self, size: Size) -> Size:
        """Returns the width and height at which a screenshot of `size` is sent to the model.

        A dialect that counts in pixels is sent the size that its model would resize the image to.
        """
        if self.scale is not None and size[0] * size[1] <= self.max_pixels:
            return size
        return fit_patches(size, self.patch, min(self.min_pixels, self.max_pixels), self.max_pixels)

    def grid(self, screen: Screen) -> Grid:
        """Returns the `Grid` that converts between this dialect's coordinates on `screen` and ours, from 0 to 1000."""
        return Grid((self.scale, self.scale), False) if self.scale else Grid(self.image_size(screen.size), True)

    def settings(self) -> dict[str, Any]:
        """Returns the name and the options as JSON data. `get_dialect(**settings)` makes the same dialect again."""
        return {"name": self.name, **asdict(self)}

    @property
    def _syntax(self) -> Syntax:
        return self.syntax

    def _opening(self, thought: str) -> str:
        return self.layout[0].format(thought) if thought else ""

    def _closing(self, call: str) -> str:
        return self.layout[1].format(call)

    def _write_tool(self, name: str, arguments: dict[str, Any]) -> str:
        return f"{CALL_TOOL}(name={json.dumps(name)}, arguments={json.dumps(arguments, ensure_ascii=False)})"

    def _write_as_tool(self, action: Action, screen: Screen) -> str | None:
        """A question goes in the dialect's own words where it has some."""
        call = as_tool_call(action) if self.tools(screen) else None
        if call is None or (action.type == "ask_user" and self._write(action, screen)):
            return None
        return self._write_tool(*call) if any(tool.name == call[0] for tool in self.tools(screen)) else None

    def _read_tool(self, call: Call, screen: Screen) -> Action | None:
        """A tool is called by its own name, or through `call_tool`."""
        tools = {tool.name.lower(): tool for tool in self.tools(screen)}
        if call.name in tools:
            if call.unnamed:
                raise BadAction(f"give each argument of {call.name} by its name")
            return tool_action(tools[call.name], {k: v for k, v in call.named.items() if k != "action_type"})
        if not tools or CALL_TOOL not in (call.name, str(call.get("action")).lower().replace(" ", "_")):
            return None
        if (name := call.text("name", 0).strip().lower()) not in tools:
            raise BadAction(f"{name[:40]!r} is not one of the tools")
        return tool_action(tools[name], call.get("arguments", 1))

    def _typing_steps(self, action: Action, screen: Screen) -> list[Action]:
        """Focus, clear, type and Enter, for a dialect whose typing does only the typing."""
        focus = [] if action.x is None else [Action("tap", *action.point)]
        held, text = screen.held_text(action), action.text or ""
        if self.typing_clears:
            typing = [Action("type", text=text if action.clear else held + text, clear=True)]
        else:
            typing = [self._clearing(action, screen)] if action.clear and held else []
            typing += [Action("type", text=text)] if text or not typing else []
        return focus + self._submitted(typing, action.submit)

    def _submitted(self, typing: list[Action], submit: bool) -> list[Action]:
        return [*typing, ENTER] if submit else typing

    def _clearing(self, action: Action, screen: Screen) -> Action:
        field = screen.field(action)
        for element in screen.elements:
            if field and element != field and _CLEAR_BUTTON.search(element.text) and contains(field, element.center):
                return Action("tap", *element.center)
        raise Inexpressible(f"{self.name} has no way to clear a field that has no clear button")
