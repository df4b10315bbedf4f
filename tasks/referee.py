"""Sets tasks on a simulated phone, plays the user, and judges."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from phoneworld.actions import Action
from phoneworld.device import Briefing
from phoneworld.language import Say, say
from phoneworld.phone.phone import Phone
from phoneworld.state import Change, Tables, diff
from phoneworld.tasks.plan import Open
from phoneworld.tasks.solver import Solver, Stuck
from phoneworld.tasks.task import Task, Template
from phoneworld.verdict import Verdict
from phoneworld.verifiers import Outcome, Saw
from phoneworld.verifiers.grading import grade
from phoneworld.verifiers.outcome import ASKED

NOTHING_TO_ADD = Say("我没有别的要补充，按我说的做就好。", "I have nothing to add. Just do what I asked.")


class TaskReferee:
    task: Task
    instruction: str
    baseline: Tables

    def __init__(self, phone: Phone, templates: Mapping[str, Template], from_launcher: bool = False) -> None:
        self.phone, self.templates = phone, templates
        self.task_ids = list(templates)
        self.witnessed = frozenset[str]()
        self._from_launcher = from_launcher
        self._watched: list[Saw] = []

    def begin(self, task_id: str, seed: int) -> Briefing:
        phone, self.template = self.phone, self.templates[task_id]
        phone.reset(seed)
        self.task = task = self.template.make(phone.world, phone.world.random(task_id))
        self.baseline = phone.world.state.tables
        if task.start or not self._from_launcher:
            phone.context.open_app(phone.apps[self.template.app.host or self.template.app.id])
        if task.start:
            phone.context.run(task.start)
            self.baseline = phone.world.state.tables
        self._start = phone.moment
        self.instruction, self.witnessed = self._worded(task), frozenset()
        checks = (leaf for check in (task.verifier, *task.milestones) for leaf in check.leaves())
        self._watched = [check for check in checks if isinstance(check, Saw)]
        return Briefing(self.instruction, task.step_limit(phone.world.variation) + self._from_launcher)

    def _worded(self, task: Task) -> str:
        """On a phone with many apps, an instruction has to say which one it means."""
        tr, app = self.phone.world.tr, self.template.app
        if not self._from_launcher or task.carried or tr(app.name).casefold() in tr(task.instruction).casefold():
            return tr(task.instruction)
        return tr(say("打开{app}：{task}", "In {app}: {task}", app=app.name, task=task.instruction))

    def reply(self, question: str) -> str:
        if not question.strip():
            return ""
        self.witnessed |= {ASKED}
        return self.phone.world.tr(self.task.user_knows or NOTHING_TO_ADD)

    def changes(self, harmless: bool = False) -> list[Change]:
        """How the state differs from the task's start."""
        return diff(self.baseline, self.phone.world.state.tables, harmless)

    def outcome(self, finish: Action | None) -> Outcome:
        entry = next(entry for entry in reversed(self.phone.desk.stack) if not entry.screen.interrupts)
        return Outcome(self.phone.world, self.changes(), entry, finish, self.witnessed, self.instruction)

    def judge(self, finish: Action | None) -> Verdict:
        here = (None, self.phone.desk.top.screen.app)
        if unseen := [saw for saw in self._watched if saw.key not in self.witnessed and saw.app in here]:
            # What the agent has typed itself is no evidence.
            shown = "\n".join([element.text for element in self.phone.elements() if element.role != "input"])
            tr = self.phone.world.tr
            self.witnessed |= {saw.key for saw in unseen if any(tr(words) in shown for words in saw.any_of)}
        return grade(self.outcome(finish), self.task.verifier, self.task.may_change, self.task.milestones)

    def opening(self) -> Iterator[Action]:
        """Gets to the screen on which plans start, from the launcher or from wherever the episode has strayed."""
        if self.task.start is None and not any(isinstance(move, Open) for move in self.task.solution[:1]):
            yield from Solver(self.phone).play(Open(self.template.app))

    def solution(self) -> Iterator[Action]:
        """Goes on from here if the solution passes through here, and otherwise reopens the app and starts over.

        If other actions have made the plan impossible, it finishes, and the verdict says what is missing.
        """
        for action in self._resumed() or self._from_the_top():
            if action.type != "ask_user" or ASKED not in self.witnessed:
                yield action

    def _from_the_top(self) -> Iterator[Action]:
        yield from self.opening()
        solver = Solver(self.phone)
        with suppress(Stuck):
            for move in self.task.solution:
                yield from solver.play(move)
        yield self.task.finish(self.phone.world)

    def _resumed(self) -> Iterator[Action] | None:
        phone, actions = self.phone, self._from_the_top()
        here, phone.moment = phone.moment, self._start
        try:
            while (phone.moment[:2], phone.desk.front) != (here[:2], here.desk.front):
                if (action := next(actions)).type == "finish":
                    return None
                if action.type != "ask_user":
                    phone.perform(action)
            return actions
        finally:
            phone.moment = here
