"""The expert in a dialect's words: one reply a step, with a detour for what the dialect cannot say."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from phoneworld.actions import Action
from phoneworld.agents.interface import Decision, Observation
from phoneworld.dialects import Dialect, Inexpressible, Screen
from phoneworld.dialects.dialect import ENTER
from phoneworld.elements import format_ui_tree
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import grips, keyboard
from phoneworld.phone.app import app_called
from phoneworld.phone.compositor import find_field
from phoneworld.phone.handlers import FieldSpec
from phoneworld.phone.phone import Phone
from phoneworld.phone.tools import described
from phoneworld.tasks.engine import strokes
from phoneworld.tasks.engine.expert import ExpertStep, Purpose
from phoneworld.tasks.engine.solver import BACK, Solver, point_on
from phoneworld.ui.widgets import Handler

BACKSPACE = Handler(keyboard.press, ("backspace",))
HIDE_KEYBOARD = Handler(keyboard.press, ("hide",))
MAX_BACKS = 12


class Spoken(NamedTuple):
    """A step of the expert, whose action is exactly what its `call` means."""

    step: ExpertStep
    call: str = ""
    """Empty without a dialect."""
    gap: str = ""
    """Why the dialect cannot say the step, if it cannot."""


def screen_of(env: SimulatedEnv) -> Screen:
    """The current screen as a dialect knows it, without painting it."""
    return Screen(env.device.size, format_ui_tree(env.elements()), described(env.tools) if env.referee.track else "")


def focused_field(phone: Phone) -> FieldSpec | None:
    found = find_field(phone.display().root.nodes, phone.desk.top.focus)
    return found[0] if found else None


class Voice:
    """Says the expert's steps in `dialect`. `look` gives the screen that the next reply is about."""

    def __init__(self, env: SimulatedEnv, dialect: Dialect | None, look: Callable[[], Screen] | None = None) -> None:
        self._phone, self._dialect, self._look = env.device, dialect, look or (lambda: screen_of(env))
        self._off_plan = False

    def speak(self, plan: Callable[[], Iterator[ExpertStep]]) -> Iterator[Spoken]:
        """Step each action before taking the next. `plan` is called again when a reply has done more than it asked."""
        steps = plan()
        while step := next(steps, None):
            self._off_plan = False
            if self._dialect and step.action.type == "type":
                yield from self._typing(step)
            elif step.action.type == "close_app" and self.say(step).gap:
                yield from self._backing_out(step)
            elif step.action == ENTER:
                yield self._entering(step)
            else:
                yield self._sliding(step) or self.say(step)
            if self._off_plan:
                steps = plan()

    def say(self, step: ExpertStep) -> Spoken:
        """The first reply that carries out the step."""
        if self._dialect is None:
            return Spoken(step)
        screen = self._look()
        try:
            call = self._dialect.calls(step.action, screen)[0]
        except Inexpressible as gap:
            return Spoken(step, gap=str(gap))
        return Spoken(step._replace(action=self._dialect.parse(self._dialect.reply(call), screen)), call)

    def _sliding(self, step: ExpertStep) -> Spoken | None:
        """For a drag on a wheel or slider: of the touches that the dialect can say, the one that gets nearest."""
        display = self._phone.display()
        if step.action.type != "drag" or (landed := grips.landing(display, step.action)) is None:
            return None
        ways = [step.action, *strokes.ways_to_move(display, *landed)]
        said = {own.step.action: own for own in (self.say(step._replace(action=way)) for way in ways) if not own.gap}
        best = strokes.nearest(display, list(said), *landed[1:])
        return said[best] if best else None

    def _settling(self, step: ExpertStep) -> Iterator[Spoken]:
        """A pop-up may come between the replies of one action, or a banner may cover the field."""
        phone = self._phone
        while True:
            for action, purpose in Solver(phone).settling():
                yield self.say(step._replace(action=action, purpose=purpose))
            if phone.desk.banner == -1 or phone.desk.top.focus is None or focused_field(phone):
                return
            yield self.say(step._replace(action=Action("wait"), purpose="wait"))

    def _typing(self, step: ExpertStep) -> Iterator[Spoken]:
        action = step.action
        if action.x is not None:
            yield self.say(step._replace(action=Action("tap", *action.point), purpose="focus"))
            yield from self._settling(step)
            action = replace(action, x=None, y=None)
        field = focused_field(self._phone)
        if not (field and action.clear and field.text == action.text):
            if field and action.clear:
                yield from self._clearing(step._replace(action=action), len(field.text))
            typed = self.say(step._replace(action=action))
            yield typed
            if typed.step.action.submit:
                # Where typing always presses Enter, that may have made the plan's next move too.
                self._off_plan = not action.submit and field is not None and field.on_submit is not None
                return
        if action.submit:
            yield from self._settling(step)
            yield self._entering(step._replace(action=ENTER))

    def _entering(self, step: ExpertStep) -> Spoken:
        """Where the dialect has no Enter and the keyboard shows none, taps a control that does the same."""
        said, field = self.say(step), focused_field(self._phone)
        point = self._point_of(field.on_submit or HIDE_KEYBOARD) if said.gap and field else None
        return self.say(step._replace(action=Action("tap", *point))) if point else said

    def _point_of(self, handler: Handler) -> tuple[int, int] | None:
        display = self._phone.display()
        points = (point_on(display, node) for node in display.nodes if node.control.on_tap == handler)
        return next(filter(None, points), None)

    def _clearing(self, step: ExpertStep, characters: int) -> Iterator[Spoken]:
        """Empties the field by the dialect's own means, or else with the keyboard's delete key."""
        for _ in range(characters):
            if not ((field := focused_field(self._phone)) and field.text):
                return
            first = self.say(step)
            if first.gap:
                if (key := self._point_of(BACKSPACE)) is None:
                    return
                first = self.say(step._replace(action=Action("tap", *key)))
            elif first.step.action.text:
                return
            yield first
            yield from self._settling(step)

    def _backing_out(self, step: ExpertStep) -> Iterator[Spoken]:
        """In place of closing an app, goes back to its first screen."""
        phone = self._phone
        app = app_called(step.action.app or "", phone.apps.values())
        if phone.desk.front != app.id:
            yield self.say(step._replace(action=replace(step.action, type="open_app"), purpose="open"))
        for _ in range(MAX_BACKS):
            yield from self._settling(step)
            if len(phone.desk.stack) == 1:
                return
            purpose: Purpose = "hide_keyboard" if phone.desk.keyboard_showing else "go_back"
            yield self.say(ExpertStep(BACK, step.move, step.place, purpose))


class VoicedExpert:
    """An agent that plays the expert of `env` through a dialect's formatter and parser."""

    def __init__(self, env: SimulatedEnv, dialect: Dialect) -> None:
        self._env, self._dialect = env, dialect
        self.reset()

    def reset(self, seed: int = 0) -> None:
        """Forgets the last task's solution. `seed` is not used."""
        self._replies = Voice(self._env, self._dialect, lambda: self._screen).speak(self._env.expert)

    def act(self, observation: Observation, error: str = "") -> Decision:
        """Returns the expert's next reply, and `finish` once it has run out."""
        self._screen: Screen = Screen.of(observation)
        if (spoken := next(self._replies, None)) is None:
            return Decision(Action("finish"), reply=self._dialect.format(Action("finish"), self._screen)[0])
        if spoken.gap:
            return Decision(None, spoken.gap)
        return Decision(spoken.step.action, reply=self._dialect.reply(spoken.call))
