"""From a view hierarchy, with its hundreds of layouts, to the elements that an agent can see."""

from collections.abc import Sequence

from phoneworld.android.letterbox import Letterbox
from phoneworld.boxes import area, encloses, intersection
from phoneworld.elements import Bounds, Element
from phoneworld.recording.hierarchy import ViewNode

MAX_LABEL = 300
_CHECKABLE_ROLES = {"Radio": "radio", "Switch": "switch", "Toggle": "switch"}


def visible_elements(nodes: Sequence[ViewNode], letterbox: Letterbox) -> list[Element]:
    """A small control with no words of its own takes those of the plain views inside it. No words stand twice."""
    screen = (0, 0, *letterbox.phone)
    shown = _shown_bounds(nodes, screen)
    roles = [role_of(node) for node in nodes]
    own = [node.text or node.description or node.hint for node in nodes]
    taken: list[list[str]] = [[] for _ in nodes]
    controls: list[int] = []  # The innermost control that holds each view, or -1.
    for place, node in enumerate(nodes):
        control = controls[node.parent] if node.parent >= 0 else -1
        repeats = control >= 0 and own[place] in own[control]
        if roles[place] in ("text", "image"):
            takes = control >= 0 and not own[control] and 4 * area(nodes[control].bounds) < area(screen)
            if takes and shown[place] and own[place].strip() and own[place] not in taken[control]:
                taken[control].append(own[place])
            if takes or repeats or not own[place].strip():
                shown[place] = None
        elif repeats and own[place] and (roles[place], node.bounds) == (roles[control], nodes[control].bounds):
            shown[place] = None
        else:
            control = -1 if roles[place] == "list" else place
        controls.append(control)
    elements: list[Element] = []
    for place, (node, role, bounds) in enumerate(zip(nodes, roles, shown, strict=True)):
        if bounds and area(scaled := letterbox.scaled(bounds)):
            text = own[place] or " ".join(taken[place])[:MAX_LABEL] or _named_by_id(node, role)
            elements.append(Element(len(elements), role, text, scaled, _flags(node)))
    return elements


def _shown_bounds(nodes: Sequence[ViewNode], screen: Bounds) -> list[Bounds | None]:
    """None for a view that is off the screen, or wholly under a panel that is drawn later and takes touches."""
    last_inside = list(range(len(nodes)))
    has_words = [False] * len(nodes)
    for place in reversed(range(len(nodes))):
        if (parent := nodes[place].parent) >= 0:
            last_inside[parent] = max(last_inside[parent], last_inside[place])
            has_words[parent] |= has_words[place] or bool(nodes[place].text)
    # An empty view that takes touches is most often a clear overlay, so only one that holds text hides anything.
    panels = [place for place, node in enumerate(nodes) if node.clickable and has_words[place]]
    shown: list[Bounds | None] = []
    for place, node in enumerate(nodes):
        bounds = intersection(node.bounds, screen)
        covered = any(panel > last_inside[place] and encloses(nodes[panel].bounds, bounds) for panel in panels)
        shown.append(bounds if area(bounds) and not covered else None)
    return shown


def role_of(node: ViewNode) -> str:
    kind = node.class_name.rpartition(".")[2]
    if node.editable:
        return "input"
    if node.checkable:
        return next((role for word, role in _CHECKABLE_ROLES.items() if word in kind), "checkbox")
    if kind.endswith(("SeekBar", "Slider")):
        return "slider"
    if node.scrollable:
        return "list"
    if kind.endswith(("Tab", "TabView")):
        return "tab"
    if node.clickable or node.long_clickable or kind.endswith("Button"):
        return "button"
    return "image" if "Image" in kind else "text"


def _named_by_id(node: ViewNode, role: str) -> str:
    return node.resource_id.rpartition("/")[2] if role not in ("input", "list") else ""


def _flags(node: ViewNode) -> tuple[str, ...]:
    states = {
        "disabled": not node.enabled,
        "checked": node.checked,
        "selected": node.selected,
        "focused": node.focused and node.editable,
        "empty": node.editable and node.text in ("", node.hint),
    }
    return tuple(flag for flag, state in states.items() if state)
