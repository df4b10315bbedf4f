"""What to say of a step on a wheel, a slider, a row that slides open, or the keyboard's keys."""

from phoneworld.datasets.sight import is_key
from phoneworld.datasets.thoughts.notes import Beat
from phoneworld.phone import grips, keyboard
from phoneworld.tasks.engine.plan import Fling, Type
from phoneworld.ui.display import Node


def about_control(beat: Beat) -> tuple[str, ...] | None:
    """A key of `SENTENCES` and its values, or None for any other step."""
    step, display = beat.step, beat.sight.display
    if step.action.x is None:
        return None
    touched = display.touched(*step.action.point)
    if isinstance(step.move, Fling) and step.purpose == "move":
        return (f"fling {step.move.to}",)
    if step.purpose == "reveal" and (row := grips.held(display, step.action)):
        inside = [it for it in beat.sight.readable if _is_in(it.node, row[0])]
        # Its title has the largest letters. Its first text may be a badge, and its largest a price.
        title = max(inside, key=lambda it: (sum(map(str.isalpha, it.text)) > 1, it.size), default=None)
        return ("reveal", title.text) if title else ("left",)
    if landed := grips.landing(display, step.action):
        node, scale, place = landed
        if scale.pages:
            return None
        if not scale.is_wheel:
            return ("slide right" if place > scale.at else "slide left",)
        if step.action.type == "tap" and touched:
            return "turn to", node.control.text, touched.control.text
        shown = (it.control.text for it in display.nodes if "selected" in it.control.flags and _is_in(it, node))
        return (
            "turn up" if step.action.end[1] < step.action.point[1] else "turn down",
            node.control.text,
            next(shown, ""),
        )
    if isinstance(step.move, Type) and step.move.keys and touched and touched.control.on_tap and is_key(touched):
        key = touched.control.on_tap.args[0]
        if key in ("backspace", keyboard.MORE):
            return ("delete" if key == "backspace" else "more candidates",)
        return "candidate" if key.startswith((keyboard.CANDIDATE, keyboard.AS_TYPED)) else "key", touched.control.text
    return None


def _is_in(inner: Node, outer: Node) -> bool:
    x, y = (inner.left + inner.right) / 2, (inner.top + inner.bottom) / 2
    return outer.left <= x <= outer.right and outer.top <= y <= outer.bottom
