"""A solution is a list of moves. They are data, so the audit can leave one out, repeat it or aim it elsewhere.

Every choice in a plan is taken to matter: the audit expects another choice to fail. Mark one that does not `free`.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from phoneworld.actions import Action
from phoneworld.language import Say, Words
from phoneworld.phone.app import App, Screen
from phoneworld.ui.widgets import Handler

Target = Handler | Screen[...] | Callable[..., None] | Words
"""A control's handler, or the start of its arguments; a screen or effect, with any arguments; or its exact text."""


@dataclass(frozen=True)
class Tap:
    """A move that scrolls until the target shows, and taps it, or long-presses it if `long`.

    The target is usually the control's handler: `Tap(Go(product, 7))`, `Tap(Do(add_to_cart, 7))`, `Tap(Set("tab", 1))`.
    Trailing arguments may be left out. It can also be a bare screen or effect, or the control's exact text.
    A button behind a `SwipeRow` is found by its handler, and the row is swiped open first.

    The audit taps similar controls instead and expects the task to fail; mark the move `free` if another choice is as
    right. An `optional` target is tapped only if it shows already.
    """

    target: Target
    free: bool = False
    optional: bool = False
    long: bool = False


@dataclass(frozen=True)
class Type:
    """A move that taps the field whose key is `field` and replaces its text. With `submit` it then presses Enter.

    The audit expects that the instruction, a screen or the user has given the text, and that another text fails. Mark
    the move `free` where that is not so, as for a search query of the agent's own. A text that must be right but is
    worked out, such as a sum, names in `derived_from` the texts that it comes from. For words that are only pixels,
    that is the picture's name.

    With `keys` it taps the soft keyboard's keys and pinyin candidates in place of one `type` action.
    """

    field: str
    text: Words
    submit: bool = False
    free: bool = False
    keys: bool = False
    derived_from: tuple[Words, ...] = ()


@dataclass(frozen=True)
class Slide:
    """A move that moves a `Wheel`, `Slider` or `Pager` to the value whose handler is `target`, unless it is there.

    Write `Slide(Set("hour", 7))` or `Slide(Do(set_volume, 70))`; trailing arguments may be left out. The audit stops at
    a neighbouring value instead and expects the task to fail, unless the move is `free`.

    For a pager, `pages` says how many pages away the target is, so that the step limit has room for each swipe.
    """

    target: Handler
    free: bool = False
    pages: int = field(default=0, repr=False)


@dataclass(frozen=True)
class Fling:
    """A move that flings the screen's largest list until it rests at its "top" or "bottom"."""

    to: Literal["top", "bottom"]


@dataclass(frozen=True)
class See:
    """A move that scrolls until some element holds this text, such as the answer or what a `Saw` check needs."""

    text: Words


@dataclass(frozen=True)
class Ask:
    """A move that puts a question to the user, who replies with the task's `user_knows`."""

    question: Words


@dataclass(frozen=True)
class Act:
    """A move that takes an `Action` as it is, such as `Act(Action("wait", ms=5000))`. `free` is as in `Tap`."""

    action: Action
    free: bool = False


@dataclass(frozen=True)
class Call:
    """A move that calls the track's tool of this name. An argument may be a `Say`, and `free` is as in `Tap`.

    For the audit, `own_words` names the arguments that the agent may word as it likes, such as a reason. `derived`
    names those that must be right but are worked out, such as a sum, so that nothing has shown them.
    """

    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict)
    free: bool = False
    own_words: tuple[str, ...] = ()
    derived: tuple[str, ...] = ()


@dataclass(frozen=True)
class Open:
    """A move that opens an app on its first screen. With `resume`, it returns to the app as it was left."""

    app: App[Any]
    resume: bool = False


def Press(key: str) -> Act:
    """Returns the move that presses "back", "home", "enter" or "recents". "back" first hides an open keyboard."""
    return Act(Action("key", key=key))


Move = Tap | Type | Slide | Fling | See | Ask | Act | Call | Open
"""One step of a task's `solution`. It may take several actions, such as swipes and then a tap."""


KEYS_PER_CHARACTER = 5
"""Of Chinese: its pinyin, and its share of choosing a candidate."""


def length_of(moves: Iterable[Move]) -> int:
    """What a plan counts as for the step limit. A move that usually takes several actions counts as several."""

    def keys(text: str) -> int:
        return sum(1 if char.isascii() else KEYS_PER_CHARACTER for char in text)

    def length(move: Move) -> int:
        if isinstance(move, Type) and move.keys:
            return 1 + max(map(keys, (move.text.zh, move.text.en) if isinstance(move.text, Say) else (move.text,)))
        return max(2, move.pages) if isinstance(move, Slide) else 4 if isinstance(move, Fling) else 1

    return sum(map(length, moves))
