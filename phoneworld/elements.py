"""What an agent can see on a screen, and its text form: the `ui_tree` observation."""

import re
from collections.abc import Iterable
from json import loads
from json.encoder import encode_basestring
from typing import NamedTuple

Bounds = tuple[int, int, int, int]

# Roles that respond to a touch. The others are "text" and "image".
INTERACTIVE_ROLES = frozenset({"button", "input", "checkbox", "radio", "switch", "tab", "list"})

_LINE = re.compile(r'\[(\d+)\] (\S+) (".*") \((\d+),(\d+),(\d+),(\d+)\)(.*)')


class Element(NamedTuple):
    index: int  # type: ignore[assignment]  # the public name shadows tuple.index
    role: str
    text: str
    bounds: Bounds
    """Left, top, right and bottom, from 0 to 1000."""
    flags: tuple[str, ...] = ()
    """Any of: disabled, checked, selected, focused, empty (an input that shows its hint)."""

    @property
    def center(self) -> tuple[int, int]:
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
    """The elements of an observation, for code that has no access to the env."""
    return [
        Element(int(m[1]), m[2], loads(m[3]), (int(m[4]), int(m[5]), int(m[6]), int(m[7])), tuple(m[8].split()))
        for line in tree.split("\n")
        if (m := _LINE.fullmatch(line))
    ]
