"""What an agent can see on a screen, and its text form: the `ui_tree` observation."""

import re
from collections.abc import Iterable
from json import loads
from json.encoder import encode_basestring
from typing import NamedTuple

Bounds = tuple[int, int, int, int]

# Roles that respond to a touch. The others are "text" and "image".
INTERACTIVE_ROLES = frozenset({"button", "input", "checkbox", "radio", "switch", "tab", "slider", "list"})

_LINE = re.compile(r'\[(\d+)\] (\S+) (".*") \((\d+),(\d+),(\d+),(\d+)\)(.*)')


class Element(NamedTuple):
    """One control, text or image on the screen: a line of the `ui_tree` observation.

    `index` is its number in the tree. `role` is "button", "input", "checkbox", "radio", "switch", "tab", "slider",
    "list", "text" or "image". `bounds` are left, top, right and bottom, from 0 to 1000 as in actions. `flags` holds any
    of "disabled", "checked", "selected", "focused" and "empty", which marks an input whose `text` is only its hint.
    """

    index: int  # type: ignore[assignment]  # the public name shadows tuple.index
    role: str
    text: str
    bounds: Bounds
    flags: tuple[str, ...] = ()

    @property
    def center(self) -> tuple[int, int]:
        """The (x, y) of its middle, to tap it: `Action("tap", *element.center)`."""
        left, top, right, bottom = self.bounds
        return (left + right) // 2, (top + bottom) // 2


def format_ui_tree(elements: Iterable[Element]) -> str:
    lines = []
    for element in elements:
        index, role, text, (left, top, right, bottom), flags = element[:]
        line = f"[{index}] {role} {encode_basestring(text)} ({left},{top},{right},{bottom})"
        lines.append(f"{line} {' '.join(flags)}" if flags else line)
    # JSON may leave these raw, but str.splitlines breaks on them.
    return "\n".join(lines).replace("\x85", r"\u0085").replace("\u2028", r"\u2028").replace("\u2029", r"\u2029")


def parse_ui_tree(tree: str) -> list[Element]:
    """Returns the elements of an observation's `ui_tree` text, in order. Lines of any other form are skipped."""
    return [
        Element(int(m[1]), m[2], loads(m[3]), (int(m[4]), int(m[5]), int(m[6]), int(m[7])), tuple(m[8].split()))
        for line in tree.split("\n")
        if (m := _LINE.fullmatch(line))
    ]
