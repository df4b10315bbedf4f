"""What each action does on a simulated phone."""

from collections.abc import Callable
from math import hypot

from phoneworld.actions import SCALE, Action
from phoneworld.errors import BadAction
from phoneworld.phone import grips, keyboard, system
from phoneworld.phone.app import app_called
from phoneworld.phone.bars import GESTURE_BAR, STATUS_BAR
from phoneworld.phone.compositor import find_field
from phoneworld.phone.context import Context
from phoneworld.phone.flinging import travel
from phoneworld.phone.handlers import FieldSpec, field_of
from phoneworld.ui.display import Display, Node

BACK_EDGE = 8


class Gestures:
    """Applies one action to a context. `display` gives the screen as the context has it now."""

    def __init__(self, ctx: Context, display: Callable[[], Display]) -> None:
        self._ctx, self._display = ctx, display
        self._keeps_row_open = False

    def perform(self, action: Action) -> None:
        ctx = self._ctx
        if (intercept := ctx.apps[ctx.desk.front].intercept) and intercept(ctx, action):
            return
        before = ctx.desk
        match action.type:
            case "tap":
                self._tap(*action.point)
            case "double_tap":
                self._double_tap(*action.point)
            case "long_press":
                self._long_press(*action.point)
            case "swipe" | "drag":
                self._swipe(action)
            case "type":
                self._type(action)
            case "key":
                self._key(action.key)
            case "open_app" | "close_app":
                app = app_called(action.app or "", (app for app in ctx.apps.values() if app is not system.system))
                (ctx.open_app if action.type == "open_app" else ctx.close_app)(app)
        if action.x is not None and grips.OPEN_ROW in before.top.values and not self._keeps_row_open:
            grips.close_row(ctx, before)

    def _focused(self) -> FieldSpec | None:
        found = find_field(self._display().root.nodes, self._ctx.entry.focus)
        return found[0] if found else None

    def _tap(self, x: int, y: int) -> None:
        node = self._display().touched(x, y)
        if node is None or (handler := node.control.on_tap) is None:
            return
        if handler.target is keyboard.press:
            if field := self._focused():
                keyboard.press(self._ctx, field, *handler.args)
            else:
                self._ctx.focus(None)
        elif handler.target is grips.gripped:
            grips.move_scale(self._ctx, self._display(), Action("tap", x, y))
        elif field := field_of(handler):
            self._focus(field, node)
        else:
            self._ctx.run(handler)

    def _double_tap(self, x: int, y: int) -> None:
        node = self._display().touched(x, y)
        if node and (handler := node.control.on_tap) and handler.target is grips.tapped:
            self._ctx.run(handler.args[1])
            return
        # The second tap comes too soon for a screen that the first has opened.
        depth, screen = len(self._ctx.desk.stack), self._ctx.entry.screen
        self._tap(x, y)
        if (depth, screen, None) == (len(self._ctx.desk.stack), self._ctx.entry.screen, self._ctx.entry.focus):
            self._tap(x, y)

    def _long_press(self, x: int, y: int) -> None:
        node = self._display().touched(x, y)
        if node and node.control.on_long_press:
            (width, height), target = self._ctx.world.screen, node.control.on_long_press.target
            self._ctx.run(node.control.on_long_press)
            if self._ctx.entry.screen is target and target.layer:
                self._ctx.scroll(grips.ANCHOR, round(x * width / SCALE), round(y * height / SCALE))
            return
        self._tap(x, y)
        if node and field_of(node.control.on_tap) and self._ctx.desk.clipboard and (field := self._focused()):
            keyboard.press(self._ctx, field, "paste")

    def _focus(self, field: FieldSpec, node: Node) -> None:
        """Focuses a field, and scrolls it back into view if the keyboard hides any of it."""
        self._ctx.focus(field.key)
        nodes = self._display().root.nodes
        now = find_field(nodes, field.key)
        if now is not None and now[1].bottom - now[1].top >= node.bottom - node.top - 0.01:
            return
        for left, _, right, bottom, control in nodes:
            if (scroller := control.scroller) and not scroller.horizontal and left <= node.left and node.right <= right:
                self._ctx.scroll(scroller.key, *scroller.moved(node.bottom - bottom + 12))

    def _swipe(self, action: Action) -> None:
        ctx, display = self._ctx, self._display()
        (x, y), (dx, dy), width, height = action.point, grips.stroke_of(display, action), display.root.w, display.root.h
        sideways = abs(dx) > abs(dy)
        from_top, from_side = y * height / SCALE, (x if dx > 0 else SCALE - x) * width / SCALE
        edges = ctx.desk.takes_edge_swipes
        if hypot(dx, dy) < grips.TOUCH_SLOP:
            self._tap(x, y)
        elif edges and sideways and from_side <= BACK_EDGE:
            self._key("back")
        elif edges and not sideways and dy > 0 and from_top < STATUS_BAR:
            if ctx.entry.screen is not system.notifications:
                ctx.go(system.notifications)
        elif edges and not sideways and dy < 0 and from_top > height - GESTURE_BAR:
            ctx.go_home()
        elif held := grips.held(display, action):
            if isinstance(held[1], grips.Drawer):
                grips.pull(ctx, held[1], travel(action, dx))
                self._keeps_row_open = dx < 0 and held[1].is_open
            else:
                grips.move_scale(ctx, display, action)
        elif scroller := display.scroller_at(x, y, sideways):
            position = scroller.moved(-travel(action, dx if sideways else dy))
            if position != scroller.position:
                ctx.scroll(scroller.key, *position)
                if ctx.desk.keyboard_showing:
                    ctx.focus(None)
        elif on_swipe := display.swipe_handler(x, y):
            ctx.run(on_swipe._replace(args=(*on_swipe.args, dx, dy)))
        elif ctx.entry.screen is system.notifications and dy < 0:
            ctx.back()

    def _type(self, action: Action) -> None:
        if action.x is not None:
            self._tap(*action.point)
        if (field := self._focused()) is None:
            raise BadAction("no text field is there" if action.x is not None else "no text field has the focus")
        keyboard.insert(self._ctx, field, action.text or "", action.clear)
        if action.submit:
            keyboard.submit(self._ctx, field)

    def _key(self, key: str | None) -> None:
        ctx = self._ctx
        if key == "back":
            if ctx.desk.keyboard_showing:
                ctx.focus(None)
            elif on_back := ctx.entry.screen.on_back:
                on_back(ctx, *ctx.entry.args)
            else:
                ctx.back()
        elif key == "enter":
            if field := self._focused():
                keyboard.submit(ctx, field)
        else:
            ctx.go_home()
            if key == "recents":
                ctx.go(system.recents)
