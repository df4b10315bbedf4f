"""Plays a plan as an agent would: it looks at the live screen, scrolls, waits, closes pop-ups and taps."""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import replace
from typing import Any, Literal

from phoneworld.actions import SCALE, Action
from phoneworld.language import Say
from phoneworld.phone import grips, keyboard
from phoneworld.phone.compositor import find_field
from phoneworld.phone.desk import Desk
from phoneworld.phone.disturbance import Disturbance
from phoneworld.phone.handlers import Back, field_of
from phoneworld.phone.phone import Phone
from phoneworld.tasks.engine import strokes
from phoneworld.tasks.engine.legibility import is_cut_above_its_name
from phoneworld.tasks.engine.plan import Act, Ask, Call, Fling, Move, Open, See, Slide, Tap, Target, Type
from phoneworld.tasks.engine.spelling import next_key
from phoneworld.ui.display import Control, Display, Node
from phoneworld.ui.widgets import Handler

Wanted = Callable[[Control], bool]
Point = tuple[int, int]
Purpose = Literal[
    "open",  # get into the app
    "move",  # the move's own action
    "focus",  # tap the field that is to be typed into
    "scroll",
    "reveal",  # swipe a row open
    "wait",
    "dismiss",  # close a pop-up, dialog or sheet
    "get_past",  # do what a disturbance demands, such as logging in
    "hand_over",  # ask the user to deal with a disturbance
    "hide_keyboard",
    "go_back",  # press Back, or tap what leads back to the route
    "undo",  # take back a wrong change, or get to where that is done
    "restart",  # close the app
    "finish",
    "give_up",
]
Step = tuple[Action, Purpose]
BACK = Action("key", key="back")
MAX_SWIPES = 50
MAX_SETTLING = 40
"""Moves in a row for pop-ups and disturbances. More mean that one's `recover` does not get past it."""
TURN_AFTER = 22
"""Swipes down a list that is too long to reach the end of, before looking above."""
SWIPE_SHARE = 0.66
"""Of a scroller's length, which leaves enough overlap that no row is passed unseen."""
FLICK_MS = 120
MAX_KEYS = 2000
_PLACES = [(0.5, 0.5), *((x, y) for y in (0.5, 0.2, 0.8) for x in (0.5, 0.3, 0.7, 0.1, 0.9))]


class Stuck(Exception):
    """The screen does not offer the next move."""


def aims_at(target: Target, handler: Handler | None) -> bool:
    # A feature's effect is a bound method, which is a new object each time that it is looked up.
    if handler is None:
        return False
    if isinstance(target, Handler):
        return handler.target == target.target and handler.args[: len(target.args)] == target.args
    return bool(handler.target == target)


def point_on(display: Display, node: Node) -> Point | None:
    """A point at which a touch reaches this node, not a control inside or over it."""
    left, top, right, bottom = display.bounds(node)
    for across, down in _PLACES:
        point = (int(left + (right - left) * across), int(top + (bottom - top) * down))
        if (touched := display.touched(*point)) and touched.control is node.control:
            return point
    return None


def _purpose_against(disturbance: Disturbance, action: Action) -> Purpose:
    if action.type == "ask_user":
        return "hand_over"
    return "wait" if action.type == "wait" else "get_past" if disturbance.blocks or disturbance.holds else "dismiss"


class Solver:
    def __init__(self, phone: Phone, max_swipes: int = MAX_SWIPES, upwards: bool = False, settles: bool = True) -> None:
        """With `upwards` it looks above before it looks below, as after scrolling too far.

        Unless it `settles`, it acts on a pop-up or disturbance as on any other screen.
        """
        self.phone, self.max_swipes, self.upwards, self.settles = phone, max_swipes, upwards, settles

    def play(self, move: Move) -> Iterator[Action]:
        """Step each action before taking the next."""
        return (action for action, _ in self.steps(move))

    def steps(self, move: Move) -> Iterator[Step]:
        """The actions of `play`, each with its purpose."""
        if isinstance(move, Call):  # it needs no screen
            yield from self._steps(move)
            return
        yield from self.settling()
        yield from self._steps(move)
        yield from self.settling()

    def _steps(self, move: Move) -> Iterator[Step]:
        phone = self.phone
        match move:
            case Tap():
                wanted = self.wanted(move)
                if move.optional and not self._reachable(wanted):
                    return
                x, y = yield from self._find(wanted, move)
                yield Action("long_press" if move.long else "tap", x, y), "move"
            case Type():
                yield from self._type(move)
            case Slide():
                yield from self._slide(move)
            case Fling():
                yield from self._fling(move)
            case See():
                text = phone.world.tr(move.text)
                yield from self._find(lambda control: bool(control.role) and text in control.text, move)
            case Ask():
                yield Action("ask_user", text=phone.world.tr(move.question)), "move"
            case Call():
                yield Action("call", name=move.tool, arguments=self._in_words(move.arguments)), "move"
            case Open():
                app = phone.apps[move.app.host or move.app.id]
                if self.restarts(move, phone.desk):
                    yield Action("close_app", app=phone.world.tr(app.name)), "restart"
                if phone.desk.front != app.id:
                    yield Action("open_app", app=phone.world.tr(app.name)), "open"
            case Act():
                if move.action.key == "back" and phone.desk.keyboard_showing:
                    yield move.action, "hide_keyboard"
                    yield from self.settling()
                yield move.action, "move"

    def restarts(self, move: Open, desk: Desk) -> bool:
        """Whether the app must be closed before it opens on its first screen."""
        stack = desk.stacks.get(move.app.host or move.app.id)
        return bool(stack and not move.resume and (len(stack) > 1 or stack[0].values))

    def _in_words(self, value: Any) -> Any:
        if isinstance(value, Say):
            return self.phone.world.tr(value)
        if isinstance(value, Mapping):
            return {key: self._in_words(item) for key, item in value.items()}
        return [self._in_words(item) for item in value] if isinstance(value, list | tuple) else value

    def wanted(self, tap: Tap) -> Wanted:
        target: Any = tap.target
        if isinstance(target, str | Say):
            text = self.phone.world.tr(target)
            return lambda control: control.text == text and (control.on_tap or control.on_long_press) is not None
        return lambda control: aims_at(target, control.on_long_press if tap.long else control.on_tap)

    def settle(self) -> Iterator[Action]:
        """Gets past loading screens, pop-ups and disturbances."""
        return (action for action, _ in self.settling())

    def settling(self) -> Iterator[Step]:
        phone = self.phone
        for _ in range(MAX_SETTLING):
            if not self.settles or not (phone.loading or phone.desk.top.screen.interrupts):
                return
            if phone.loading:
                yield Action("wait"), "wait"
            elif (own := phone.desk.disturbance) and (move := own.recover(phone.context)):
                for action, purpose in Solver(phone, settles=False).steps(move):
                    yield action, _purpose_against(own, action) if purpose in ("move", "focus") else purpose
                    if phone.desk.disturbance is not own:  # it has ended by itself, as during a wait
                        break
            elif close := self._reachable(lambda control: control.on_tap == Back()):
                yield Action("tap", *close), "dismiss"
            else:
                yield BACK, "dismiss"
        raise Stuck(f"nothing gets past {phone.desk.top.screen}")

    def _type(self, move: Type) -> Iterator[Step]:
        def is_field(control: Control) -> bool:
            return (field := field_of(control.on_tap)) is not None and field.key == move.field

        if self.phone.desk.top.focus != move.field:
            x, y = yield from self._find(is_field, move)
            yield Action("tap", x, y), "focus"
            yield from self.settling()
        yield from self._find(is_field, move)
        if move.keys:
            yield from self._spell(move, is_field)
            return
        fields = (field_of(node.control.on_tap) for node in self.phone.display().nodes)
        filled = any(field and field.key == move.field and field.text for field in fields)
        yield Action("type", text=self.phone.world.tr(move.text), clear=filled, submit=move.submit), "move"

    def _spell(self, move: Type, is_field: Wanted) -> Iterator[Step]:
        """A character that no key gives arrives by `type`."""
        phone, text = self.phone, self.phone.world.tr(move.text)
        for _ in range(MAX_KEYS):
            if (found := find_field(phone.display().root.nodes, phone.desk.top.focus)) is None:
                yield Action("tap", *(yield from self._find(is_field, move))), "focus"
            elif key := next_key(phone.desk, found[0], text):
                yield self._press(key), "move"
            elif found[0].text != text:
                yield Action("type", text=text[len(found[0].text)]), "move"
            else:
                if move.submit:
                    yield self._press("enter"), "move"
                return
            yield from self.settling()
            if found and len(text) > found[0].limit:
                break
        raise Stuck(f"the keyboard does not give {move}")

    def _press(self, key: str) -> Action:
        point = self._reachable(lambda control: control.on_tap == Handler(keyboard.press, (key,)))
        if point is None and not self.phone.desk.toast:
            raise Stuck(f"the keyboard has no key {key!r}")
        return Action("tap", *point) if point else Action("wait")

    def _slide(self, move: Slide) -> Iterator[Step]:
        def goal_of(control: Control) -> int | None:
            choices = own.choices if isinstance(own := grips.grip_of(control), grips.Scale) else ()
            return next((place for place, it in enumerate(choices) if aims_at(move.target, it)), None)

        for _ in range(MAX_SWIPES):
            yield from self._find(lambda control: goal_of(control) is not None, move)
            display, screen = self.phone.display(), self.phone.desk.top.screen
            node, scale, goal = next(
                (node, own, place)
                for node, own in grips.scales(display)
                if (place := goal_of(node.control)) is not None
            )
            if goal == scale.at:
                return
            if touch := strokes.nearest(display, strokes.ways_to_move(display, node, scale, goal), scale, goal):
                yield touch, "move"
            elif self.phone.desk.toast or self.phone.desk.banner != -1:
                yield Action("wait"), "wait"
            else:
                break
            yield from self.settling()
            if self.phone.desk.top.screen is not screen:  # choosing a value has closed it
                return
        raise Stuck(f"{self.phone.desk.top.screen} does not take {move}")

    def _fling(self, move: Fling) -> Iterator[Step]:
        forward = move.to == "bottom"
        for _ in range(MAX_SWIPES):
            node = next(iter(self._lists()), None)
            if not (node and (own := node.control.scroller)) or own.moved(1 if forward else -1) == own.position:
                return
            yield replace(self._swipe(node, forward), ms=FLICK_MS), "move"
            yield from self.settling()

    def _reachable(self, wanted: Wanted, touch: bool = True, legible: bool = False) -> Point | None:
        display = self.phone.display()
        for node in display.nodes:
            fits = wanted(node.control) and not (legible and is_cut_above_its_name(display, node))
            if fits and (point := point_on(display, node) if touch else (0, 0)):
                return point
        return None

    def _find(self, wanted: Wanted, move: Move) -> Generator[Step, None, Point]:
        """Tries each list down to its end and then up to its top."""
        exhausted: set[tuple[str, bool]] = set()
        tried, revealed = 0, False
        legible = isinstance(move, Tap) and not move.optional and self.max_swipes > 0
        while tried <= self.max_swipes:
            if point := self._reachable(wanted, touch=not isinstance(move, See | Slide), legible=legible):
                return point
            desk = self.phone.desk
            if desk.toast or desk.banner != -1:
                yield Action("wait"), "wait"
            elif desk.keyboard_showing:
                yield BACK, "hide_keyboard"
            elif isinstance(move, Tap) and (swipe := self._row_swipe(wanted)):
                yield swipe, "reveal"
                tried -= not revealed  # the first is part of the tap, and no search
                revealed = True
            elif swipe := self._strip_swipe(wanted) or self._list_swipe(exhausted, tried >= TURN_AFTER):
                yield swipe, "scroll"
            else:
                break
            tried += 1
            yield from self.settling()
        raise Stuck(f"{self.phone.desk.top.screen} does not offer {move}")

    def _row_swipe(self, wanted: Wanted) -> Action | None:
        display = self.phone.display()
        for row, own in grips.drawers(display):
            if not own.is_open and any(wanted(Control("button", on_tap=button)) for button in own.buttons):
                return strokes.opening(display, row)
        return None

    def _strip_swipe(self, wanted: Wanted) -> Action | None:
        for node in self.phone.display().nodes:
            if (scroller := node.control.scroller) and (
                middles := [(left + right) / 2 for left, _, right, _, own in scroller.contents if wanted(own)]
            ):
                ahead = middles[0] - scroller.position[1] - scroller.viewport / 2
                if abs(ahead) > scroller.viewport / 2 and scroller.moved(ahead) != scroller.position:
                    return self._swipe(node, ahead > 0)
        return None

    def _lists(self) -> list[Node]:
        """Largest first."""
        lists = [
            node
            for node in self.phone.display().nodes
            if node.control.scroller and not node.control.scroller.horizontal
        ]
        return sorted(lists, key=lambda node: (node.left - node.right) * (node.bottom - node.top))

    def _list_swipe(self, exhausted: set[tuple[str, bool]], only_up: bool) -> Action | None:
        for node in self._lists():
            scroller = node.control.scroller
            assert scroller is not None
            for forward in (False,) if only_up else (not self.upwards, self.upwards):
                if scroller.moved(1 if forward else -1) == scroller.position:
                    exhausted.add((scroller.key, forward))
                elif (scroller.key, forward) not in exhausted:
                    return self._swipe(node, forward)
        return None

    def swipes(self) -> list[Action]:
        """One for each way in which a list or strip on the screen can move."""
        return [
            self._swipe(node, forward)
            for node in self.phone.display().nodes
            if (scroller := node.control.scroller)
            for forward in (True, False)
            if scroller.moved(1 if forward else -1) != scroller.position
        ]

    def _swipe(self, node: Node, forward: bool) -> Action:
        left, top, right, bottom = self.phone.display().bounds(node)
        sideways = node.control.scroller is not None and node.control.scroller.horizontal
        low, high = (left, right) if sideways else (top, bottom)
        reach = (high - low) * SWIPE_SHARE / 2 * (1 if forward else -1)
        start, end = (min(SCALE, round((low + high) / 2 + way * reach)) for way in (1, -1))
        if sideways:
            return Action("swipe", start, (top + bottom) // 2, end, (top + bottom) // 2)
        swipe = Action("swipe", (left + right) // 2, start, (left + right) // 2, end)
        return strokes.clear_of_wheels(self.phone.display(), swipe, node)
