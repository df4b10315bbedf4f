"""The shortest way to each screen, found by playing the app, so that routes join wherever recordings share a page."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from phoneworld.actions import Action
from phoneworld.errors import BadAction
from phoneworld.phone import Context
from phoneworld.phone.phone import Moment
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen
from phoneworld.trace_importer.live import inputs
from phoneworld.trace_importer.live.navigation import follow, go_back, usable_links
from phoneworld.trace_importer.live.scene import SCROLLER, Part, scene_of
from phoneworld.trace_importer.live.tables import Item, agrees
from phoneworld.trace_importer.placeholders import fill, fill_all, literal, slot
from phoneworld.trace_importer.player import Player
from phoneworld.trace_importer.spec import Link, Start, Step, Values

MOST_SCREENS, MOST_OF_A_PAGE = 600, 10


@dataclass(frozen=True, slots=True)
class Route:
    start: Start
    look: DraftScreen
    moment: Moment
    steps: tuple[Step, ...] = ()
    links: tuple[tuple[DraftScreen, Link], ...] = ()
    """For each step, where it is taken and what it follows."""

    @property
    def opens_row(self) -> bool:
        return any(step.row for step in self.steps)

    def until(self, place: int) -> "Route":
        """The route before the step at `place`. It is good only for wording an instruction."""
        look = self.links[place][0] if place < len(self.links) else self.look
        return replace(self, look=look, steps=self.steps[:place], links=self.links[:place])


def find_routes(draft: Draft, player: Player, start: Start, may_go_back: bool = False) -> dict[str, Route]:
    """The route from `start` to each screen, by the screen's id. No route changes a setting or a table."""
    player.start(start)
    assert player.look is not None
    phone, first = player.phone, Route(start, draft.looks[player.look.id], player.phone.moment)
    routes, queue, per_page = {first.look.id: first}, deque([first]), dict[str, int]()
    by_row: deque[Route] = deque()  # a form is better reached empty than by opening a row
    while (queue or by_row) and len(routes) < MOST_SCREENS:
        route = (queue or by_row).popleft()
        phone.moment = route.moment
        for step, link, part in list(_options(draft, player, route.look, may_go_back)):
            phone.moment = route.moment
            _take(phone.context, step, part)
            if link.search and step.gesture == "type":  # it was typed and submitted in one action
                inputs.intercept(phone.context, Action("key", key="enter"))
            look = player.look and draft.looks[player.look.id]
            if look and look.screen.results and scene_of(player.app, phone.context, phone.desk.top).blank:
                continue
            if look and look.id not in routes and per_page.get(look.page.id, 0) < MOST_OF_A_PAGE:
                per_page[look.page.id] = per_page.get(look.page.id, 0) + 1
                more = [
                    (step, link),
                    *[(Step(gesture="enter"), Link(gesture="enter", search=link.search))]
                    * (step.gesture == "type" and bool(link.search)),
                ]
                steps = (*route.steps, *(step for step, _ in more))
                links = (*route.links, *((route.look, link) for _, link in more))
                routes[look.id] = Route(start, look, phone.moment, steps, links)
                (by_row if routes[look.id].opens_row else queue).append(routes[look.id])
    return routes


def _options(
    draft: Draft, player: Player, look: DraftScreen, may_go_back: bool
) -> Iterator[tuple[Step, Link, Part | None]]:
    app, ctx = player.app, player.phone.context
    tried: set[tuple[str, str]] = set()
    if look.screen.scroll:  # off its recorded stop, the scene has the whole tall page
        ctx.scroll(SCROLLER, 0, look.screen.offset + 9)
    values = player.values
    passes = any(link.to for link in usable_links(ctx, "wait"))
    for part, _ in () if passes else scene_of(app, ctx, ctx.entry).on_screen():
        element = part.element
        is_field = element.field and not inputs.opens_another_page(app, part)
        gesture = "type" if is_field else "tap"
        links = [link for link in app.links(look.id, gesture, element.id) if link.to and not link.back]
        links = [link for link in links if is_field or agrees(values, link.when)][:1]
        is_setting = element.switch and (element.switch.value in draft.spec.settings or element.switch.look == "dial")
        if links and not is_setting and _is_harmless(draft, links[0]) and (gesture, links[0].to or "") not in tried:
            tried.add((gesture, links[0].to or ""))
            row = ctx.state.get(Item, part.row)
            cells = {name: literal(text) for name, text in row.cells} if row else {}
            yield (
                Step(gesture=links[0].gesture, on=literal(element.id), text=literal(links[0].text), row=cells),
                links[0],
                part,
            )
    for gesture in ("enter", "wait", "swipe_up", "swipe_down", "swipe_left", "swipe_right"):
        for link in usable_links(ctx, gesture)[:1]:
            if link.to and _is_harmless(draft, link):
                yield Step(gesture=link.gesture, path=_path(link)), link, None
    if may_go_back and len(ctx.desk.stack) > 1:
        yield Step(gesture="back"), Link(gesture="back"), None


def _is_harmless(draft: Draft, link: Link) -> bool:
    return not (link.save or link.delete or link.row == "select" or link.set.keys() & draft.spec.settings.keys())


def _path(link: Link) -> tuple[int, ...]:
    near, far = 500 - min(link.travel, 900) // 2, 500 + (min(link.travel, 900) + 1) // 2
    paths = {
        "up": (500, far, 500, near),
        "down": (500, near, 500, far),
        "left": (800, 500, 200, 500),
        "right": (200, 500, 800, 500),
    }
    return paths.get(link.gesture.removeprefix("swipe_"), ())


def _take(ctx: Context, step: Step, part: Part | None) -> None:
    if part:
        inputs.press(ctx, part, "tap")
    if step.gesture == "type":
        try:
            inputs.intercept(ctx, Action("type", text=fill(step.text, {}), clear=True))
        except BadAction:  # the tap led to a screen without the field
            return
    elif step.gesture == "back":
        go_back(ctx)
    elif not part:
        follow(ctx, usable_links(ctx, step.gesture))


def by_any_day(draft: Draft, route: Route) -> tuple[Route, list[Values], str]:
    """The route with its tap on a day made the slot `choice`, each day with the values it sets, and the date's name."""
    for place, (look, link) in reversed(list(enumerate(route.links))):
        if name := next((name for name in link.set if draft.meanings[name].kind == "date"), ""):
            days = (other for other in look.page.links if other.set.keys() == link.set.keys())
            choices = {day.on: {"choice": day.on} | fill_all(day.set, {}) for day in days}
            steps = (*route.steps[:place], Step(on=slot("choice")), *route.steps[place + 1 :])
            return replace(route, steps=steps), list(choices.values()), name
    return route, [], ""
