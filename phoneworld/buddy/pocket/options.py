"""What the pocket policy can do on a screen, each with the features that do not depend on the past."""

from functools import lru_cache
from typing import NamedTuple

from phoneworld.actions import SCALE, Action
from phoneworld.buddy.pocket.features import Ids, Match, feature, label, match, table
from phoneworld.dialects.screen import DIRECTIONS, Screen, contains, finger_direction
from phoneworld.elements import INTERACTIVE_ROLES, Element
from phoneworld.rollouts.screen_change import STATUS_BAR

WIDTH = 12
NAMING = (0, 4, 5, 11)
"""Which of a control's features give away its name."""
REACH = 0.33
"""How far a swipe starts and ends from the middle of its list, as a share of the list's size."""
NO_MATCH = Match(0, 0)
WHOLE_SCREEN = Element(-1, "list", "", (0, 0, SCALE, SCALE))
_SQUARE = (SCALE, SCALE)
_ALWAYS = {
    "finish": Action("finish"),
    "back": Action("key", key="back"),
    "enter": Action("key", key="enter"),
    "wait": Action("wait"),
}


class Option(NamedTuple):
    kind: str
    """`tap`, `type`, `submit`, a swipe's direction, or one of `_ALWAYS`."""
    element: Element | None = None
    name: str = ""
    grade: int = 0
    """How well its text matches the instruction. An option without an element has the screen's best match."""

    @property
    def types(self) -> bool:
        return self.kind in ("type", "submit")

    def action(self, text: str = "") -> Action:
        if self.element is None:
            return _ALWAYS[self.kind]
        x, y = self.element.center
        if self.kind == "tap":
            return Action("tap", x, y)
        if self.types:
            return Action("type", text=text, clear=True, submit=self.kind == "submit")
        (across, down), (left, top, right, bottom) = DIRECTIONS[self.kind], self.element.bounds
        dx, dy = round(across * REACH * (right - left)), round(down * REACH * (bottom - top))
        return Action("swipe", x - dx, y - dy, x + dx, y + dy)


class Page(NamedTuple):
    screen: Screen
    options: list[Option]
    features: Ids
    content: int
    """Equal for screens that differ only in the status bar."""

    def find(self, action: Action) -> int | None:
        """The option that does what a demonstration did."""
        if action.type == "open_app":  # by its icon, if that is on the screen
            icons = (
                at
                for at, (kind, element, *_) in enumerate(self.options)
                if kind == "tap" and element and element.text == action.app
            )
            return next(icons, None)
        element, kinds = None, [action.key or action.type]
        if action.type == "tap":
            element = self.screen.target_at(action.point)
        elif action.type == "type":
            kinds = ["submit" if action.submit else "type"]
        elif action.type == "swipe":
            kinds = [finger_direction(action, _SQUARE)]
        elif action.type == "finish" and (action.text or action.status != "done"):
            return None
        found = [at for at, option in enumerate(self.options) if option.kind in kinds]
        if action.type == "tap":
            found = [at for at in found if self.options[at].element == element]
        elif action.type == "swipe":
            found = [at for at in found[::-1] if contains(self.options[at].element or WHOLE_SCREEN, action.point)]
        return found[0] if found else None


@lru_cache(maxsize=1024)
def read_page(ui_tree: str, instruction: str) -> Page:
    screen = Screen(_SQUARE, ui_tree)
    elements = [element for element in screen.elements if element.bounds[3] > STATUS_BAR]
    matches = [match(element.text, instruction) for element in elements]
    best = max(matches, default=NO_MATCH)
    lead = matches.index(best) if best.pairs else len(elements)
    strength = best.grade, min(best.pairs.bit_length(), 4)
    options = [Option(kind, None, kind, best.grade) for kind in _ALWAYS]
    for area in [element for element in elements if element.role == "list"] or [WHOLE_SCREEN]:
        options += [Option(kind, area, f"{kind} {_place(area)}", best.grade) for kind in _swipes(area)]
    rows = [_of_screen(option, strength) for option in options]
    since_lead: set[str] = set()
    for at, (element, own) in enumerate(zip(elements, matches, strict=True)):
        if element.role not in INTERACTIVE_ROLES or element.role == "list":
            continue
        name = label(element.text[:24])
        # A card's buttons follow its title, so the first of each name after the best match belongs to that match.
        order = "lead" if at == lead else "before" if at < lead else "later" if name in since_lead else "next"
        if at > lead:
            since_lead.add(name)
        elif at < lead < len(elements) and contains(element, elements[lead].center):
            order = "around"
        for kind in ("tap", "type", "submit") if element.role == "input" and "focused" in element.flags else ("tap",):
            options.append(Option(kind, element, name if kind == "tap" else kind, own.grade))
            rows.append(_of_control(options[-1], element, own, order, strength))
    content = hash(tuple(element[1:] for element in elements))
    return Page(screen, options, table(rows, WIDTH), content)


def _swipes(area: Element) -> tuple[str, str]:
    left, top, right, bottom = area.bounds
    return ("left", "right") if right - left > 5 * (bottom - top) else ("up", "down")


def _place(element: Element) -> tuple[int, ...]:
    left, top, right, _ = element.bounds
    return (left + right) // 700, top // 160, (right - left) // 300


def _of_screen(option: Option, strength: tuple[int, int]) -> tuple[int, ...]:
    kind = option.kind
    return feature("name", option.name), feature(kind), feature(kind, "best", strength), feature(kind, option.grade)


def _of_control(option: Option, element: Element, own: Match, order: str, strength: tuple[int, int]) -> tuple[int, ...]:
    kind, name, role = option.kind, option.name, element.role
    return (
        feature("name", name),
        feature(kind, role, _place(element)),
        feature(kind, role),
        feature(kind, role, element.flags),
        feature("head", name[:2]),
        feature("tail", name[-2:]),
        feature(kind, "grade", own.grade),
        feature(kind, "pairs", own.pairs.bit_length(), own.grade),
        feature(kind, role, own.grade),
        feature(kind, order),
        feature(kind, order, strength),
        feature(name, order, strength[0]),
    )
