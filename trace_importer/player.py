"""Plays an imported app without painting it, to measure it and to try its tasks before they are written down."""

from collections.abc import Mapping
from dataclasses import replace

from phoneworld.actions import SCALE, Action
from phoneworld.errors import BadAction
from phoneworld.painters.raster import RasterPainter
from phoneworld.phone.phone import Phone
from phoneworld.tasks.engine.referee import TaskReferee
from phoneworld.tasks.engine.solver import Solver, Stuck
from phoneworld.tasks.engine.task import Template
from phoneworld.trace_importer.live.goals import begin, fill_state, task_of
from phoneworld.trace_importer.live.machine import ImportedApp
from phoneworld.trace_importer.live.navigation import show
from phoneworld.trace_importer.live.scene import placement
from phoneworld.trace_importer.loading import default_size
from phoneworld.trace_importer.spec import Case, Page, ScreenSpec, Start


class Player:
    def __init__(self, app: ImportedApp) -> None:
        size = default_size(app)
        self.app, self.phone = app, Phone([app], size, RasterPainter(size), "en")

    def start(self, start: Start) -> None:
        self.phone.reset(0)
        fill_state(self.app, start, self.phone.world)
        self.phone.context.open_app(self.app)
        if start.screen:
            begin(self.phone.context, *start.via, start.screen)

    def jump_to(self, look: ScreenSpec) -> None:
        """Shows a screen, with the choices that it was recorded after."""
        ctx = self.phone.context
        ctx.open_app(self.app)
        if ctx.entry.screen is self.app.stand_in:
            ctx.back()
        self.app.store.write(ctx.state, look.needs)
        show(ctx, look.id)

    @property
    def look(self) -> ScreenSpec | None:
        """None outside the app, and on a stand-in page."""
        top = self.phone.desk.top
        return self.app.look(top) if top.screen.app is self.app and top.screen is not self.app.stand_in else None

    @property
    def page(self) -> Page | None:
        return self.app.page_of[look.id] if (look := self.look) else None

    @property
    def values(self) -> dict[str, str]:
        return self.app.values(self.phone.context)

    def perform(self, action: Action) -> bool:
        """Whether the app could explain it."""
        try:
            self.phone.perform(action)
        except BadAction:
            return False
        return not self.phone.desk.unexplained

    def as_shown(self, action: Action, size: tuple[int, int]) -> Action:
        """A recorded action on a picture of this size, which is letterboxed if it is turned the other way."""
        screen = self.phone.world.screen
        scale, origin = placement(size, screen)

        def moved(at: int | None, axis: int) -> int | None:
            return at if at is None else round((origin[axis] * SCALE + at * size[axis] * scale[axis]) / screen[axis])

        return replace(
            action, x=moved(action.x, 0), y=moved(action.y, 1), x2=moved(action.x2, 0), y2=moved(action.y2, 1)
        )

    def solves(self, case: Case, slots: Mapping[str, str]) -> bool:
        """Whether the task starts undone, and its steps do it in time."""
        template = Template("trial", self.app, lambda world, _: task_of(self.app, case, slots, world))
        referee = TaskReferee(self.phone, {"trial": template})
        try:
            _, limit = referee.begin("trial", 0)
        except LookupError:  # it names a row that this start does not have
            return False
        if referee.judge(None).progress:
            return False
        solver, steps = Solver(self.phone), 1
        try:
            for action in (action for move in referee.task.solution for action in solver.play(move)):
                self.phone.perform(action)
                steps += 1
                if case.goal.answer:
                    referee.judge(None)
        except (Stuck, BadAction):
            return False
        return steps <= limit and referee.judge(referee.task.finish(self.phone.world)).success
