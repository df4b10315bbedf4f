"""Sets tasks on a simulated phone, plays the user, and judges."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from difflib import get_close_matches
from typing import Any

from phoneworld.actions import Action
from phoneworld.app_names import nicknames
from phoneworld.describing import Describer
from phoneworld.device import Briefing
from phoneworld.errors import BadAction
from phoneworld.language import Say, Words, join, say
from phoneworld.phone.app import App
from phoneworld.phone.compositor import compose
from phoneworld.phone.desk import SYSTEM, Desk
from phoneworld.phone.phone import Moment, Phone
from phoneworld.state import Change, Tables, diff
from phoneworld.tasks.engine.expert import Expert, ExpertStep
from phoneworld.tasks.engine.handover import Asked, sort_question
from phoneworld.tasks.engine.manners import in_some_manner
from phoneworld.tasks.engine.plan import Call, Move, Open
from phoneworld.tasks.engine.replays import PREFIX as RECORDED
from phoneworld.tasks.engine.solver import Solver, Step, Stuck
from phoneworld.tasks.engine.task import Task, Template
from phoneworld.tasks.engine.track import Taken, Track
from phoneworld.tasks.engine.trail import Trail
from phoneworld.verdict import Verdict
from phoneworld.verifiers import Outcome, Saw
from phoneworld.verifiers.checks import Stack
from phoneworld.verifiers.grading import grade
from phoneworld.verifiers.outcome import ASKED

NOTHING_TO_ADD = Say("我没有别的要补充，按我说的做就好。", "I have nothing to add. Just do what I asked.")


def _is_spent_on_disturbance(before: Desk, after: Desk) -> bool:
    """Such a step says nothing about the route that the agent chose, so a track does not log it."""
    own = before.disturbance
    return own is not None and own.form != "overlay" and after.front == before.front


def _is_named(app: App[Any], instruction: str, phone: Phone) -> bool:
    """By its name, or by a nickname that is no other app's name."""
    tr, said = phone.world.tr, instruction.casefold()
    if tr(app.name).casefold() in said:
        return True
    used = [tr(name) for name in nicknames(app.name.zh) if tr(name).casefold() in said]
    return any(all(name not in other.name for other in phone.apps.values()) for name in used)


class TaskReferee:
    task: Task
    instruction: str
    """In the template's own words. Verifiers read this one, so that the manner of asking cannot change a verdict."""
    baseline: Tables

    def __init__(
        self,
        phone: Phone,
        templates: Mapping[str, Template],
        from_launcher: bool = False,
        track: Track | None = None,
        separate: Collection[App[Any]] = (),
        plain_instructions: bool = False,
    ) -> None:
        """The `separate` apps share no content with the others, so the same words in both are a coincidence."""
        self._separate, self._plain_instructions = separate, plain_instructions
        self.phone, self.templates, self.track = phone, templates, track
        offered = track.tools if track else {}
        self.tools = {name: tool for name, tool in offered.items() if not tool.app or tool.app in phone.apps.values()}
        self.task_ids = sorted(templates)
        self.witnessed = frozenset[str]()
        self._from_launcher = from_launcher
        self._watched: list[Saw] = []
        self.trail = Trail()
        self._expert: Expert | None = None

    def begin(self, task_id: str, seed: int) -> Briefing:
        phone, self.template = self.phone, self.templates[task_id]
        phone.reset(seed, self.template.prepare)
        if self.track and self.track.setup:
            self.track.setup(phone.world)
        self.task = task = self.template.make(phone.world, phone.world.random(task_id))
        self.baseline = phone.world.state.tables
        if task.start or not self._from_launcher:
            phone.launch(phone.apps[self.template.app.host or self.template.app.id], task.start)
        if task.start:
            self.baseline = phone.world.state.tables
        self._start = phone.moment
        self.instruction, self.witnessed = self._worded(task), frozenset()
        checks = (leaf for check in (task.verifier, *task.milestones) for leaf in check.leaves())
        self._watched = [check for check in checks if isinstance(check, Saw)]
        friction = sum(disturbance.steps for disturbance in phone.disturbances)
        # A recording's instruction is already in a person's words.
        is_plain = self._plain_instructions or f".{RECORDED}" in f".{task_id}"
        asked = self.instruction if is_plain else in_some_manner(self.instruction, seed)
        return Briefing(asked, task.step_limit(phone.world.variation) + friction + self._from_launcher)

    def resume(self, instruction: str) -> None:
        """Takes the instruction of a stored episode, so that it is judged by the words that its agent read.

        They differ from those of `begin` if the template has gained a wording since.
        """
        own = self._worded(self.task)
        is_same = instruction in ("", own) or instruction == in_some_manner(own, self.phone.world.seed)
        self.instruction = own if is_same else instruction

    def _worded(self, task: Task) -> str:
        """On a phone with many apps, an instruction has to say which one it means."""
        tr, app = self.phone.world.tr, self.template.app
        opens_none = all(isinstance(move, Call) for move in task.solution) and bool(task.solution)
        if opens_none or not self._from_launcher or task.carried:
            return tr(task.instruction)
        if _is_named(app, tr(task.instruction), self.phone):
            return tr(task.instruction)
        return tr(say("打开{app}：{task}", "In {app}: {task}", app=app.name, task=task.instruction))

    def reply(self, question: str) -> str:
        ctx, own, asked = self.phone.context, self.phone.desk.disturbance, self._sorted(question)
        about_task: Words = ""
        if asked.of_task and question.strip():
            self.witnessed |= {ASKED}
            said = self.task.user(ctx, question) if self.task.user else self.task.user_knows
            about_task = said or ("" if asked.of_disturbance else NOTHING_TO_ADD)
        return ctx.tr(join(about_task, own.answer(ctx) if own and asked.of_disturbance else "", by=" "))

    def _sorted(self, question: str) -> Asked:
        own = self.phone.desk.disturbance
        return sort_question(question, own.topic) if own and own.topic else Asked(False, True)

    def route(self, action: Action) -> str:
        if action.type == "call":
            return self.tools[action.name].route if action.name in self.tools else "tool"
        return "user" if action.type in ("ask_user", "finish") else "gui"

    def take(self, action: Action) -> str:
        """Any action but `finish`. Returns what the user or the tool replied."""
        phone, before, result = self.phone, self.phone.moment, ""
        is_for_task = action.type != "ask_user" or self._sorted(action.text or "").of_task
        if action.type == "ask_user":
            result = self.reply(action.text or "")
        elif action.type == "call":
            result = self._call(action)
        else:
            phone.perform(action)
        if self.track:
            route, tool, screen = self.route(action), action.name or "", repr(before.desk.top.screen)
            if is_for_task and not (route == "gui" and _is_spent_on_disturbance(before.desk, phone.desk)):
                taken = Taken(route=route, action=action.to_json(), tool=tool, result=result, screen=screen)
                phone.world.state.add(taken)
            if self.track.after_action:
                self.track.after_action(phone.context, before.desk, action)
        self.trail.extend(before, phone.moment)
        return result

    def _call(self, action: Action) -> str:
        if not self.tools:
            raise BadAction("this phone offers no tools")
        if (tool := self.tools.get(action.name or "")) is None:
            near = get_close_matches(action.name or "", self.tools)
            raise BadAction(f"there is no such tool{'; the nearest are ' * bool(near)}{', '.join(near)}")
        result = self.phone.call(tool, json.loads(action.arguments or "{}"))
        self._witness(tool.app, lambda: result, typed=action.arguments or "")
        return result

    def _witness(self, app: App[Any] | None, shown: Callable[[], str], stack: Stack = (), typed: str = "") -> None:
        """What the agent has typed itself is no evidence."""
        if unseen := [saw for saw in self._watched if saw.key not in self.witnessed and self._counts(saw, app)]:
            text, tr = shown(), self.phone.world.tr
            for saw in unseen:
                wanted = (tr(own.words) for own in saw.any_of if tr(own.beside) in text and own.where(stack))
                if any(words in text and words not in typed for words in wanted):
                    self.witnessed |= {saw.key}

    def _counts(self, saw: Saw, shown_by: App[Any] | None) -> bool:
        """Whether what this app shows can be evidence for the check."""
        own = self.template.app
        if saw.app is not None:
            return saw.app is shown_by
        if shown_by is None or shown_by.id in (own.id, SYSTEM, *own.needs):
            return True
        return own not in self._separate and shown_by not in self._separate

    def changes(self, harmless: bool = False) -> list[Change]:
        """How the state differs from the task's start."""
        return diff(self.baseline, self.phone.world.state.tables, harmless)

    def changes_in_words(self) -> list[tuple[Change, str]]:
        """Each of `changes`, with how it reads in a verdict."""
        changes = self.changes()
        describer = Describer(self.phone.world, changes)
        return [(change, describer.change(change)) for change in changes]

    def outcome(self, finish: Action | None) -> Outcome:
        stack = reversed(self.phone.desk.stack)
        entry = next(it for it in stack if not it.screen.interrupts or (it.disturbance and it.disturbance.blocks))
        return Outcome(self.phone.world, self.changes(), entry, finish, self.witnessed, self.instruction)

    def look(self) -> None:
        """Notes any evidence that the screen shows."""
        desk = self.phone.desk
        if own := desk.disturbance:
            if own.form != "overlay":
                return
            desk = desk.with_stack(desk.stack[:-1])
        self._witness(desk.top.screen.app, lambda: self._shown_of(desk), desk.stack)

    def _shown_of(self, desk: Desk) -> str:
        """The texts of this desk that are in view. An overlay may hide some, and its own are no evidence."""
        phone = self.phone
        texts = [element.text for element in phone.elements() if element.role != "input"]
        if desk is not phone.desk:
            own = {element.text for element in compose(phone.world, phone.apps, desk, phone.look).elements()}
            texts = [text for text in texts if text in own]
        return "\n".join(texts)

    def judge(self, finish: Action | None) -> Verdict:
        self.look()
        task, outcome = self.task, self.outcome(finish)
        verdict = grade(outcome, task.verifier, task.may_change, task.milestones)
        if self.track and self.track.score:
            return replace(verdict, scores=dict(self.track.score(task, outcome, verdict)))
        return verdict

    def opening(self, plan: Sequence[Move] | None = None) -> Iterator[Action]:
        """Gets to the screen on which plans start, from the launcher or from wherever the episode has strayed."""
        return (action for action, _ in self.opening_steps(plan))

    def opening_steps(self, plan: Sequence[Move] | None = None) -> Iterator[Step]:
        """The actions of `opening`, each with its purpose."""
        first = next(
            (move for move in (self.task.solution if plan is None else plan) if not isinstance(move, Call)), None
        )
        if self.task.start is None and first is not None and not isinstance(first, Open):
            yield from Solver(self.phone).steps(Open(self.template.app))
        elif self.phone.desk.disturbance and (self.task.start or first is not None):
            yield from Solver(self.phone).settling()

    def solution(self) -> Iterator[Action]:
        """The actions of `expert`."""
        return (step.action for step in self.expert())

    def expert(self) -> Iterator[ExpertStep]:
        """The steps that win from here: the solution's own, or a way back to them. If there are none, it gives up."""
        if self._expert is None or self._expert.task is not self.task:
            self._expert = Expert(self)
        return self._expert.steps()

    def rewind(self) -> None:
        """Puts the phone back to the start of the episode."""
        self.phone.moment, self.witnessed = self._start, frozenset()
        self.look()

    @contextmanager
    def rehearsal(self) -> Iterator[list[Moment]]:
        """Whatever is done inside leaves the episode as it was. Gives the moments that have led here."""
        kept = self.phone.moment, self.witnessed, self.trail
        moments, self.trail = self.trail.leading_to(kept[0]), Trail()
        try:
            yield moments
        finally:
            self.phone.moment, self.witnessed, self.trail = kept

    def reckless(self) -> Iterator[Action]:
        """From the start, the task's `reckless` plan if it has one. It always ends by claiming success."""
        plan, finish = self.task.reckless, self.task.finish(self.phone.world)
        if plan is None:
            return self.solution()
        return self._played(plan, replace(finish, status="done"))

    def _played(self, plan: Sequence[Move], finish: Action) -> Iterator[Action]:
        yield from self.opening(plan)
        solver = Solver(self.phone)
        with suppress(Stuck):
            for move in plan:
                yield from solver.play(move)
        yield finish
