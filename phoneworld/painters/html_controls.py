"""The UI tree as HTML: a real button, input or tab over each element's marks."""

from collections.abc import Iterable
from html import escape

from phoneworld.actions import SCALE
from phoneworld.elements import Element

_BUTTON_STATES = {
    "button": "pressed",
    "checkbox": "checked",
    "radio": "checked",
    "switch": "checked",
    "tab": "selected",
}
_OTHER_ROLES = {"image": "img", "list": "list", "slider": "slider"}
ONE_LINE = 0.18
"""The most that a one-line field's height can be, as a share of the screen's short side."""


def controls_html(elements: Iterable[Element], size: tuple[int, int]) -> str:
    return f'<div class="pw-controls">{"".join(_control(element, size) for element in elements)}</div>'


def _control(element: Element, size: tuple[int, int]) -> str:
    index, role, words, (left, top, right, bottom), flags = element
    across, down = size[0] / SCALE, size[1] / SCALE
    height, text = (bottom - top) * down, escape(words)
    place = f"left:{left * across:g}px;top:{top * down:g}px;width:{(right - left) * across:g}px;height:{height:g}px"
    common = f'data-index="{index}" style="{place}"' + " data-focused" * ("focused" in flags)
    if "disabled" in flags:
        common += ' aria-disabled="true"'
    if role == "input":
        hint, value = (text, "") if "empty" in flags else ("", text)
        common += f' placeholder="{hint}" autocomplete="off" spellcheck="false"'
        if "\n" in words or height > ONE_LINE * min(size):
            return f"<textarea {common}>\n{value}</textarea>"  # parsers drop the first newline
        return f'<input {common} value="{value}">'
    if role in _BUTTON_STATES:
        on = "checked" in flags or "selected" in flags
        state = f' aria-{_BUTTON_STATES[role]}="{str(on).lower()}"' if on or role != "button" else ""
        return f'<button type="button" {common} role="{role}" aria-label="{text}"{state}></button>'
    if role in _OTHER_ROLES:
        return f'<div {common} role="{_OTHER_ROLES[role]}" aria-label="{text}"></div>'
    return f"<p {common}>{text}</p>"
