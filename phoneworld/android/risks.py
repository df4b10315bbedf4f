"""What needs a person's consent: every touch, Enter and shell command that is not known to be harmless."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from phoneworld.actions import SCALE, Action
from phoneworld.android import labels
from phoneworld.android.capture import Capture
from phoneworld.android.navigation import is_harmless, wants_a_code
from phoneworld.android.page import Control, Page
from phoneworld.boxes import area, holds

TAP_SLOP = 30
PROSE = 40
"""A longer text is not the name of a control."""
ENTER_KEY = (750, 800, SCALE + 1, SCALE + 1)
"""Where the system's keyboard, which is not in the tree, has its Enter or Send key."""
_WITH_ANY_ARGUMENTS = frozenset(("cat", "df", "du", "echo", "getprop", "grep", "head", "ls", "md5sum", "pidof", "ps"))
_WITH_ANY_ARGUMENTS |= {"sha1sum", "sha256sum", "stat", "tail", "wc"}
_READERS = re.compile(
    r"settings (--user \w+ )?(get|list) .*|content (query|read|gettype) .*|(pm|cmd package) (list|path|dump) .*"
    r"|(cmd )?appops get .*|ime list( -[as])*|wm (size|density)|date( \+.*)?"
    # With further words, as in "dumpsys battery unplug", many services take orders.
    r"|dumpsys (\w+|package [\w.]+|activity (activities|top|recents)|window (windows|displays)|notification --noredact)"
)


class Risk(NamedTuple):
    reason: str
    label: str = ""
    """The control's name, by which a user can allow it. Empty if it has none."""
    is_stated: bool = False
    """Whether the screen's own words say that it pays, orders, sends or deletes."""
    is_typing: bool = False
    """Whether it lies in the text or in Enter, and not in a touch."""


def risks_of(action: Action, screen: Capture) -> list[Risk]:
    """Why the action needs consent. Empty if it needs none."""
    submits = action.key == "enter" or action.submit or (action.type == "type" and "\n" in (action.text or ""))
    is_code = action.type == "type" and (action.text or "").strip().isdecimal()
    if action.x is None and not (submits or is_code or action.clear):
        return []
    if (page := screen.page) is None:
        return [Risk("the phone gave no UI tree, so nothing shows what it would do")]
    risks, field = [], page.focused
    if action.x is not None:
        point = screen.on_phone(action.point)
        risks = _touch_risks(action, point, page)
        field = next((control for control in page.under(point) if control.role == "input"), None)
        if field is None:
            # The guard looks again once the tap has shown which field has the focus.
            return risks
    if submits and not (field and page.is_search(field)):
        stated = field is not None and any(labels.is_serious(other.label) for other in page.beside(field))
        risks.append(Risk("Enter may send or confirm what is typed", "Enter", stated, is_typing=True))
    elif is_code and ((field and field.node.password) or wants_a_code(page)):
        risks.append(Risk("the last digit of a PIN or code may confirm something by itself", is_typing=True))
    elif action.clear and field and _holds_prose(field) and not page.is_search(field):
        risks.append(Risk("it erases a long text, and an editor may save that at once", is_typing=True))
    return risks


def _holds_prose(field: Control) -> bool:
    text = field.node.text
    return text != field.node.hint and (len(text.encode()) > PROSE or "\n" in text)


def _touch_risks(action: Action, point: tuple[int, int], page: Page) -> list[Risk]:
    controls = page.under(point)
    label = controls[-1].label if controls else ""
    if action.type == "drag":
        return [Risk("a drag may move, delete or confirm something", label)]
    if action.type == "swipe" and math.dist(action.point, action.end) >= TAP_SLOP:
        stated = any(map(_says_slide_to_commit, page.words))
        scrolls = not stated and _scrolls(action, point, page)
        return [] if scrolls else [Risk("this swipe may confirm or delete something", label, stated)]
    if page.focused and not page.keys and holds(ENTER_KEY, point) and not page.is_search(page.focused):
        pressed = [_pressing(control, page) for control in controls if not is_harmless(control, page)]
        if pressed or all(control.role != "input" for control in controls):
            return pressed or [Risk("it may press the keyboard's Enter key", "Enter")]
    if not controls:
        return _risks_without_control(point, page)
    risks = [_pressing(control, page) for control in controls if not is_harmless(control, page)]
    if not risks and action.type == "double_tap" and any(control.role != "input" for control in controls):
        return [Risk("a double tap may like something, or press what the first tap brings up", label)]
    return risks


def _pressing(control: Control, page: Page) -> Risk:
    label = control.label
    if control in page.keys:
        return Risk("it presses a key that may confirm a PIN or code, or dial")
    if control.role in ("switch", "checkbox", "radio", "slider") or control.has_toggle:
        return Risk(f"it changes {repr(label[:80]) if label else 'a setting'}", label)
    if not label:
        return Risk("it presses a control that has no name")
    question = next(filter(labels.is_serious, page.words), None) if labels.agrees(label) else None
    if question:
        return Risk(f"it presses {label!r} on a screen that says {question[:80]!r}", label, is_stated=True)
    stated = len(label) <= PROSE and labels.is_serious(label)
    return Risk(f"it presses {label[:80]!r}{'' if stated else ', which is not known to be harmless'}", label, stated)


def _risks_without_control(point: tuple[int, int], page: Page) -> list[Risk]:
    """A view may take touches without saying so. Only prose, the title and a layout's empty space are trusted."""
    if texts := [text for text in page.loose if holds(text.bounds, point)]:
        inert = [text for text in texts if len(text.label) > PROSE and not labels.has_verb(text.label)]
        return [_pressing(text, page) for text in texts if text not in inert and not is_harmless(text, page)]
    under = {place for place, box in enumerate(page.boxes) if holds(box, point)}
    innermost = under - {page.nodes[place].parent for place in under}
    parents = {node.parent for node in page.nodes}
    drawn = any(place not in parents or "WebView" in page.nodes[place].class_name for place in innermost)
    return [Risk("the UI tree does not show what is there")] if drawn or not under or not page.controls else []


def _scrolls(action: Action, point: tuple[int, int], page: Page) -> bool:
    if any(control.role == "slider" for control in page.under(point)):
        return False
    (x, y), (x2, y2) = action.point, action.end
    lists = [(box, node) for node, box in zip(page.nodes, page.boxes, strict=True) if node.scrollable]
    box, node = min(
        (pair for pair in lists if holds(pair[0], point)), key=lambda pair: area(pair[0]), default=(None, None)
    )
    if abs(y2 - y) >= abs(x2 - x):
        return node is not None or bool(page.controls)
    # Sideways, a row of an upright list is archived or deleted, and a handle slides to confirm.
    if box is None or node is None:
        return False
    return "Horizontal" in node.class_name or "Pager" in node.class_name or box[2] - box[0] > 4 * (box[3] - box[1])


def _says_slide_to_commit(text: str) -> bool:
    words = labels.plain(text)
    slide = labels.SLIDE.search(words)
    return (
        slide is not None
        and len(words) <= PROSE
        and (labels.is_serious(words) or labels.has_verb(words[slide.end() :]))
    )


def only_reads(argv: Sequence[str]) -> bool:
    """Whether a shell command only reads. A task file may be a stranger's, so any other command needs consent."""
    return argv[0] in _WITH_ANY_ARGUMENTS or (" " not in argv[0] and _READERS.fullmatch(" ".join(argv)) is not None)
