"""Tasks that set state: switches, chips and radio buttons in any combination, and lasting changes to a page."""

from collections.abc import Iterator
from itertools import combinations
from random import Random

from phoneworld.trace_importer.generation.cases import TaskMaker, place_key
from phoneworld.trace_importer.generation.phrases import Phrase, listed, phrase, quoted
from phoneworld.trace_importer.generation.routes import Route
from phoneworld.trace_importer.inference.draft import DraftScreen, Item
from phoneworld.trace_importer.placeholders import literal, slot
from phoneworld.trace_importer.spec import ON, Case, Goal, Link, Page, Step, Values

COMBINATIONS = 24
_NAMES = {1: "set_one", 2: "set_two", 3: "set_three"}


def setting_tasks(maker: TaskMaker) -> None:
    for count, name in _NAMES.items():
        maker.add(name, "set state" if count == 1 else f"set {count} things", _switching(maker, count))
    for look, case in _pressing(maker):
        maker.add(f"change_{look.page.id}", "make a change", [case], place_key(look))


def switches_on(maker: TaskMaker, route: Route) -> list[Item]:
    """The named settings on the screen that a tap would change."""
    maker.player.phone.moment = route.moment
    values, found = maker.player.values, []
    for item in route.look.items:
        switch = item.element.switch
        is_kept = switch and (switch.value in maker.spec.settings or switch.value in route.look.page.drafts)
        is_setting = is_kept and _is_named(maker, item)
        if switch and is_setting and not (switch.look == "radio" and values[switch.value] == switch.on):
            found += [] if item.element.disabled else [item]
    return [item for item in found if sum(_label(maker, other) == _label(maker, item) for other in found) == 1]


def _is_named(maker: TaskMaker, item: Item) -> bool:
    """In words that the screen shows, which an id is not."""
    label = _label(maker, item)
    return any(map(str.isalnum, label)) and any(other.name == label for other in item.look.items)


def _label(maker: TaskMaker, item: Item) -> str:
    assert item.element.switch is not None
    switch = item.element.switch
    return switch.on if switch.look == "radio" else maker.draft.meanings[switch.value].label


def choice_of(maker: TaskMaker, route: Route, item: Item, number: int) -> Values:
    """The slots for one switch."""
    switch = item.element.switch
    assert switch is not None
    maker.player.phone.moment = route.moment
    turns_off = maker.player.values[switch.value] == switch.on
    verbs = (
        ("关闭", "turn off")
        if turns_off
        else ("选择", "select")
        if switch.look in ("chip", "radio") or switch.value not in maker.spec.settings
        else ("打开", "turn on")
    )
    slots = {"id": item.id, "name": switch.value, "state": "" if turns_off else switch.on, "label": _label(maker, item)}
    return {f"{name}{number}": text for name, text in (slots | {"zh": verbs[0], "en": verbs[1]}).items()}


def switching_words(count: int) -> Phrase:
    return listed([phrase(f"{{zh{n}}}<it>", f"{{en{n}}} <it>", it=quoted(slot(f"label{n}"))) for n in range(count)])


def _applying(maker: TaskMaker, page: Page) -> tuple[Link, str] | None:
    """The button that applies a sheet's options, and the value that it sets."""
    sets = ((link, name) for link in page.links for name, text in link.set.items() if text and name in page.drafts)
    return next(((link, name) for link, name in sets if maker.draft.meanings[name].kind == "applied"), None)


def _switching(maker: TaskMaker, count: int) -> Iterator[Case | None]:
    offered: list[tuple[str, Values]] = []
    for look, route in maker.looks():
        items = switches_on(maker, route)
        if len(items) < count or (look.page.id, look.screen.needs) in offered:
            continue
        offered.append((look.page.id, look.screen.needs))
        groups = [
            g
            for g in combinations(items[:18], count)
            if len({i.element.switch and i.element.switch.value for i in g}) == count
        ]
        # A combination that a recording applied is that recording's goal already.
        recorded = [{n for n in look.page.drafts if other.screen.needs.get(n)} for other in maker.draft.looks.values()]
        groups = [g for g in groups if {i.element.switch and i.element.switch.value for i in g} not in recorded]
        groups = Random(look.id).sample(groups, min(len(groups), COMBINATIONS))
        choices = [
            {k: v for n, item in enumerate(g) for k, v in choice_of(maker, route, item, n).items()} for g in groups
        ]
        steps = [Step(on=slot(f"id{n}")) for n in range(count)]
        goal = Goal(values={slot(f"name{n}"): slot(f"state{n}") for n in range(count)})
        words = switching_words(count)
        if applying := _applying(maker, look.page):
            maker.player.phone.moment = route.moment
            # The later of two equal names wins, so every other option must stay as it is.
            others = {literal(name): literal(maker.player.values[name]) for name in look.page.drafts}
            goal.values = others | goal.values | {literal(applying[1]): ON}
            steps.append(Step(on=literal(applying[0].on)))
            words = phrase("<what>，并确认", "<what>, and confirm", what=words)
        yield maker.case(route, words, steps, goal, [choices])


def _pressing(maker: TaskMaker) -> Iterator[tuple[DraftScreen, Case | None]]:
    """Each comes with the screen that shows the change."""
    for look, route in maker.looks():
        for link in maker.player.app.changing.get(look.id, ()):
            item, flags = look.find(link.on), {n: t for n, t in link.set.items() if n in maker.spec.settings}
            if item and item.name and not (item.element.switch or item.element.card):
                words = phrase("点击<it>", "tap <it>", it=quoted(literal(item.name)))
                yield (
                    maker.draft.looks[link.to or ""],
                    maker.case(route, words, [Step(on=literal(link.on))], Goal(values=flags)),
                )
