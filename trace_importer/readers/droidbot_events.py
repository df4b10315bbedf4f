"""DroidBot's and Kea's input events, from an event file or from their one-line form in `utg.js`."""

import re
from dataclasses import replace
from pathlib import Path

from phoneworld.actions import Action
from phoneworld.errors import InputError
from phoneworld.storage.files import validate
from phoneworld.trace_importer.readers.droidbot_states import DroidBotView, State
from phoneworld.trace_importer.readers.fields import Loose, Number, Text, Word
from phoneworld.trace_importer.readers.gestures import CoordinateSpace, Point, centre, key_press, scroll, unknown_action
from phoneworld.trace_importer.recording import Frame

SCROLL_SHARE = 0.8

_TOUCHES = dict.fromkeys(("touch", "click", "select", "unselect"), "tap")
_TOUCHES |= dict.fromkeys(("long_touch", "long_click"), "long_press")
_NOT_BY_HAND = re.compile(r"|exit|manual|spawn|(fresh_)?reinstall.*|rotate.*|killandrestart.*")


class Event(Loose):
    event_type: Word = ""
    view: DroidBotView | None = None
    x: Number | None = None
    y: Number | None = None
    start_view: DroidBotView | None = None
    start_x: Number | None = None
    start_y: Number | None = None
    end_view: DroidBotView | None = None
    end_x: Number | None = None
    end_y: Number | None = None
    direction: Word = "down"
    name: Text = ""
    text: Text = ""
    intent: Text = ""
    stop_intent: Text = ""
    start_intent: Text = ""


def signature(event_str: str) -> str:
    """What an event is, without the screen that it was seen on: the graph and the log often disagree on that."""
    return re.sub(r"state=\w+, |(?<=view=)([0-9a-f]+)\(.{0,300}?\)(?=, \w+=|\)$)", r"\1", event_str, flags=re.DOTALL)


def parse_event(kind: str, event_str: str, state: State, file: Path) -> Event:
    """Rebuilds an event whose own file is lost."""
    line = signature(event_str)
    line, _, text = line.removesuffix(")").partition(", text=")
    fields: dict[str, object] = dict(re.findall(r"\b(\w+)='?([^,']*)", line))
    views = {view.view_str: view for view in state.views()} if "view=" in line else {}
    for name in ("view", "start_view", "end_view"):
        fields[name] = views.get(str(fields.get(name)))
    return validate(Event, fields | {"event_type": kind, "text": text}, file)


def acted_on(frame: Frame, screen: CoordinateSpace, event: Event, file: Path) -> Frame:
    """The frame with its action. Raises `InputError` for rotations, broadcasts and touches off the screen."""
    if (action := _action(event, screen, file)) is None:
        name = " ".join(filter(None, (event.event_type or "nameless", event.name)))[:60]
        raise InputError(f"the {name} event is off the screen, or is nothing that an agent can do")
    return replace(frame, action=action, target=screen.bounds(event.view.bounds, frame.size) if event.view else None)


def _action(event: Event, screen: CoordinateSpace, file: Path) -> Action | None:
    kind = event.event_type
    point = _point(event.x, event.y, event.view, screen)
    if kind in _TOUCHES:
        return screen.touch(_TOUCHES[kind], point) if point else None
    if kind in ("set_text", "set_text_and_search"):
        return screen.type(event.text, point, clear=True, submit=kind != "set_text") if point else None
    if kind == "scroll":
        left, top, right, bottom = box = event.view.bounds if event.view else (0, 0, screen.width, screen.height)
        point = point or centre(box)
        if left >= right or top >= bottom or not screen.holds(point):
            return None
        return scroll(screen, point, event.direction, (right - left) * SCROLL_SHARE, (bottom - top) * SCROLL_SHARE)
    if kind in ("swipe", "drag"):
        start = _point(event.start_x, event.start_y, event.start_view, screen)
        end = _point(event.end_x, event.end_y, event.end_view, screen)
        return screen.swipe(start, end, kind) if start and end else None
    if kind in ("key", "search"):
        return key_press(event.name if kind == "key" else "enter")
    if kind in ("intent", "kill_app"):
        # Kea's restart is two actions in one.
        return None if event.start_intent else _launch_or_stop(event.intent or event.stop_intent)
    if _NOT_BY_HAND.fullmatch(kind):
        return None
    raise unknown_action(kind, file)


def _point(x: float | None, y: float | None, view: DroidBotView | None, screen: CoordinateSpace) -> Point | None:
    point = (x, y) if x is not None and y is not None else centre(view.bounds) if view else None
    return point if point and screen.holds(point) else None


def _launch_or_stop(command: str) -> Action | None:
    if match := re.match(r"am force-stop ([\w.]+)", command):
        return Action("close_app", app=match[1])
    match = re.match(r"am start (?:.* )?([\w.]+)/[\w.$]+$|am start ([\w.]+)$", command.strip())
    return Action("open_app", app=match[1] or match[2]) if match else None
