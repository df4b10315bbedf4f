"""A solution is a list of moves. They are data, so the audit can leave one out, repeat it or aim it elsewhere.

Every choice in a plan is taken to matter: the audit expects another choice to fail. Mark one that does not `free`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from phoneworld.actions import Action
from phoneworld.language import Words
from phoneworld.phone.app import App, Screen
from phoneworld.ui.widgets import Handler

Target = Handler | Screen[...] | Callable[..., None] | Words
"""A control's handler, or the start of its arguments; a screen or effect, with any arguments; or its exact text."""


@dataclass(frozen=True)
class Tap:
    """Scrolls until the target shows, and taps it. An `optional` target is tapped only if it shows already."""

    target: Target
    free: bool = False
    optional: bool = False
    long: bool = False


@dataclass(frozen=True)
class Type:
    """Replaces the text of the field with this key."""

    field: str
    text: Words
    submit: bool = False
    free: bool = False


@dataclass(frozen=True)
class See:
    """Scrolls until the screen shows this text."""

    text: Words


@dataclass(frozen=True)
class Ask:
    question: Words


@dataclass(frozen=True)
class Act:
    """An action as it is, such as `open_app` or `wait`."""

    action: Action
    free: bool = False


@dataclass(frozen=True)
class Call:
    """Calls one of a track's tools. An argument may be `Words`."""

    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    free: bool = False
    own_words: tuple[str, ...] = ()
    """Arguments that the agent may word as it likes, such as a reason."""
    derived: tuple[str, ...] = ()
    """Arguments that must be right but are worked out, such as a sum, so that nothing has shown them."""


@dataclass(frozen=True)
class Open:
    """Goes to an app's first screen. With `resume`, it returns to the app as it was left."""

    app: App[Any]
    resume: bool = False


def Press(key: str) -> Act:
    return Act(Action("key", key=key))


Move = Tap | Type | See | Ask | Act | Call | Open
