"""What every generator of tasks shares: routes through the app, and trying and auditing a case before it is kept."""

from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.phone import Screen
from phoneworld.trace_importer.audit import EXTENSION
from phoneworld.trace_importer.generation.phrases import Phrase, in_turn, quoted, sentence
from phoneworld.trace_importer.generation.route_words import route_words
from phoneworld.trace_importer.generation.routes import Route, find_routes
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item, Move
from phoneworld.trace_importer.instructions import bare
from phoneworld.trace_importer.live.goals import template_of
from phoneworld.trace_importer.live.navigation import PASSING, usable_links
from phoneworld.trace_importer.loading import default_size
from phoneworld.trace_importer.perception.pipeline import OnProgress
from phoneworld.trace_importer.placeholders import literal, names_in
from phoneworld.trace_importer.player import Player
from phoneworld.trace_importer.recording import Skipped
from phoneworld.trace_importer.spec import Case, Goal, Link, Page, Start, Step, Task, Values
from phoneworld.verifiers.audit import audit_task

MOST_CASES, MOST_CHOICES, MOST_STARTS = 12, 42, 20
MOST_CLAUSES = 7
"""A longer instruction only dictates a recording."""


def place_key(look: DraftScreen) -> str:
    """The same for screens that show one page after the same choices."""
    return f"{look.page.id} {sorted(bare(text) for text in look.screen.needs.values() if text)}"


def deletion_key(table: str) -> str:
    """Tasks that delete rows draw on the same few rows, so they count as having one goal."""
    return f"delete from {table}"


def step_of(move: Move) -> Step:
    link, action = move.link, move.action
    is_skipped = move.item is not None and move.before.page.kind == "splash"
    if (
        move.before.page.kind in PASSING
        and not is_skipped
        and move.after is not move.before
        and not move.before.page.outside
    ):
        return Step(gesture="wait")  # whatever was done, it was time that took the splash screen away
    if link.gesture.startswith("swipe"):
        return Step(gesture=link.gesture, path=(*action.point, *action.end))
    text = literal(link.text) if link.gesture == "type" else ""
    return Step(
        gesture=link.gesture, on=literal(link.on), text=text, row={k: literal(v) for k, v in (move.rows or {}).items()}
    )


def _is_same(a: Case, b: Case) -> bool:
    return (a.instruction, a.start, a.goal, a.steps, a.slots) == (b.instruction, b.start, b.goal, b.steps, b.slots)


class TaskMaker:
    def __init__(self, draft: Draft, player: Player, reads_pixels: bool) -> None:
        self.draft, self.spec, self.player, self.reads_pixels = draft, draft.spec, player, reads_pixels
        self.tasks: dict[str, Task] = {}
        self.goal_keys: dict[str, str] = {}
        self._proven: set[str] = set()
        """The ids in slots that a solution has been seen to reach, each after the steps that led there."""
        self.routes = find_routes(draft, player, Start())
        # Some recordings begin, or go on after a gap, where no route leads that can be put in words.
        seen = ((episode, look) for episode in draft.episodes for look in episode.looks)
        apart = ((e, look) for e, look in seen if self._is_start(look) and not self._is_told(self.route_to(look.page)))
        for episode, look in islice(apart, MOST_STARTS):
            start = Start(screen=look.id, values=episode.values | look.screen.needs)
            found = find_routes(draft, player, start)
            self.routes |= {id: route for id, route in found.items() if not self._is_told(self.routes.get(id))}

    def _is_told(self, route: Route | None) -> bool:
        return route is not None and route_words(self.draft, route) is not None

    def _is_start(self, look: DraftScreen) -> bool:
        is_unchanged = not any(name in self.player.app.lasting for name in look.screen.needs)
        return look.page.kind == "page" and not (look.page.outside or look.screen.loading) and is_unchanged

    def route_to(self, page: Page) -> Route | None:
        routes = (self.routes[look.id] for look in self.draft.looks_of[page.id] if look.id in self.routes)
        return min(
            routes, key=lambda route: (route.look.screen.loading, route.opens_row, len(route.steps)), default=None
        )

    def looks(self) -> Iterable[tuple[DraftScreen, Route]]:
        """The screens on which a task may end, each with the route to it."""
        return ((r.look, r) for r in self.routes.values() if not r.look.page.outside and not self.passes(r))

    def passes(self, route: Route) -> bool:
        """Whether waiting at its end leads to another page."""
        self.player.phone.moment = route.moment
        onward = (link.to for link in usable_links(self.player.phone.context, "wait") if link.to)
        return any(self.draft.looks[look].page is not route.look.page for look in onward)

    def label(self, name: str, without: str = "") -> Phrase:
        """What a form calls a value. `without` is a word that the sentence has already."""
        label = literal(self.draft.meanings[name].label.removeprefix(f"{without} "))
        return quoted(label)[0], label

    def typing(self, field: Item) -> Link:
        return Link(gesture="type", on=field.id)

    def case(
        self,
        route: Route,
        words: Phrase | None,
        steps: Sequence[Step],
        goal: Goal,
        slots: Sequence[list[Values]] = (),
        with_pages: bool = True,
    ) -> Case | None:
        """Goes by `route` and then takes `steps`. None if the route cannot be put in words."""
        way = route_words(self.draft, route, with_pages)
        if way is None or not 0 < len(parts := [*way, *filter(None, [words])]) <= MOST_CLAUSES:
            return None
        # Not validated yet: `sound` drops a case with an empty slot.
        return Case.model_construct(
            instruction=sentence(in_turn(parts)),
            slots=list(slots),
            start=route.start,
            steps=[*route.steps, *steps],
            goal=goal,
        )

    def add(self, name: str, kind: str, cases: Iterable[Case | None], goal_key: str = "") -> None:
        """Keeps the cases, and the choices in them, that can be played. They join a task of the same name."""
        id = f"{self.spec.id}.{name}"
        kept = self.tasks[id].cases if id in self.tasks else []
        for case in islice(filter(None, cases), 2 * MOST_CASES):
            if len(kept) < MOST_CASES and self.sound(case) and not any(_is_same(case, other) for other in kept):
                kept.append(case)
        self.keep(id, kind, kept, goal_key)

    def keep(self, id: str, kind: str, cases: list[Case], goal_key: str = "") -> None:
        """Adds a task, if it has cases. Tasks that share a goal share a `goal_key`, which keeps them in one split."""
        if cases:
            length = max(len(case.steps) for case in cases)
            level = 1 + (length > 3) + (length > 7) + (length > 12)
            self.tasks[id] = Task.model_validate({"id": id, "kind": kind, "level": level, "cases": cases})
            self.goal_keys.setdefault(id, goal_key or id)

    def sound(self, case: Case) -> bool:
        """Drops each choice that fails. One that changes only typed text, or taps what others have, is not played."""
        if not all(case.slots):
            return False
        ways = (" ".join(step.on for step in case.steps[:place]) for place in range(len(case.steps)))
        tapped = {
            name: f"{case.start.screen} {way}"
            for step, way in zip(case.steps, ways, strict=True)
            for name in names_in(step.on)
        }
        in_rows = {name for step in case.steps for text in step.row.values() for name in names_in(text)}
        rng = Random(0)
        tries = (
            {k: v for group in case.slots for k, v in rng.choice(group).items()} for _ in range(4 if case.slots else 1)
        )
        if (base := next((slots for slots in tries if self.player.solves(case, slots)), None)) is None:
            return False

        def works(choice: Values) -> bool:
            ids = {f"{tapped[name]} {choice[name]}" for name in tapped.keys() & choice.keys()}
            is_known = ids <= self._proven and not (case.goal.answer or in_rows & choice.keys())
            if is_known or self.player.solves(case, base | choice):
                self._proven |= ids
                return True
            return False

        case.slots = [[choice for choice in group[:MOST_CHOICES] if works(choice)] for group in case.slots]
        return all(case.slots)


def drop_failing(maker: TaskMaker, on_progress: OnProgress) -> list[Skipped]:
    """Returns each task that lost a case, with the first finding."""
    dropped, total, fields_tried = [], len(maker.tasks), set[tuple[Screen[...], str]]()
    for done, task in enumerate(list(maker.tasks.values()), start=1):
        findings = [_first_finding(maker, task, case, fields_tried) for case in task.cases]
        task.cases = [case for case, finding in zip(task.cases, findings, strict=True) if not finding]
        if finding := next(filter(None, findings), ""):
            what = "a case of it was dropped" if task.cases else "it was dropped"
            dropped.append(Skipped(task.id, f"{what}, because {finding}"))
        if not task.cases:
            del maker.tasks[task.id]
        on_progress("Auditing tasks", done, total)
    return dropped


def _first_finding(maker: TaskMaker, task: Task, case: Case, fields_tried: set[tuple[Screen[...], str]]) -> str:
    app = maker.player.app
    app.templates = {task.id: template_of(app, task.model_copy(update={"cases": [case]}))}
    env = SimulatedEnv([app], screen=default_size(app), locale=maker.spec.language, screenshot=False)
    failures = audit_task(env, task.id, [0], fields_tried).failures
    if not failures:
        return ""
    # The general checks describe moves as code, which says nothing to someone who only has recordings.
    _, _, check, reason = failures[0]
    detail = f": {reason}" if check in (attack.__name__ for attack in EXTENSION.attacks) else ""
    return f"it fails the audit's check for {check.replace('_', ' ')}{detail}"
