"""Tasks that set state: switches, chips and radio buttons in any combination, and lasting changes to a page."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from random import Random

from phoneworld.trace_importer.generation.cases import Workshop
from phoneworld.trace_importer.generation.phrases import Phrase, in_turn, listed, phrase, quoted
from phoneworld.trace_importer.generation.places import directions, is_readable, place_name
from phoneworld.trace_importer.generation.routes import Route
from phoneworld.trace_importer.inference.draft import Item
from phoneworld.trace_importer.inference.vocabulary import BACK, REFUSE, is_only
from phoneworld.trace_importer.placeholders import literal, slot
from phoneworld.trace_importer.spec import Case, Goal, Link, Page, Step, Values

COMBINATIONS = 24
_NAMES = {1: "set_one", 2: "set_two", 3: "set_three"}


def setting_tasks(shop: Workshop) -> None:
    for count, name in _NAMES.items():
        shop.add(name, "set state" if count == 1 else f"set {count} things", _switching(shop, count))
    shop.add("change_page", "make a change", _pressing(shop))


def switches_on(shop: Workshop, route: Route) -> list[Item]:
    """The named settings on the screen that a tap would change."""
    shop.player.phone.moment = route.moment
    values, found = shop.player.values, []
    for item in route.look.items:
        switch = item.element.switch
        is_setting = switch and switch.value in shop.spec.settings and switch.look != "tag"
        is_setting = is_setting and _is_named(shop, item)
        if switch and is_setting and not (switch.look == "radio" and values[switch.value] == switch.on):
            found += [] if item.element.disabled else [item]
    return [item for item in found if sum(_label(shop, other) == _label(shop, item) for other in found) == 1]


def _is_named(shop: Workshop, item: Item) -> bool:
    """In words that the screen shows, which an id is not."""
    label = _label(shop, item)
    return any(map(str.isalnum, label)) and any(other.text == label for other in item.look.items)


def _label(shop: Workshop, item: Item) -> str:
    assert item.element.switch is not None
    switch = item.element.switch
    return switch.on if switch.look == "radio" else shop.draft.meanings[switch.value].label


def choice_of(shop: Workshop, route: Route, item: Item, number: int) -> Values:
    """The slots for one switch."""
    switch = item.element.switch
    assert switch is not None
    shop.player.phone.moment = route.moment
    turns_off = shop.player.values[switch.value] == switch.on
    verbs = (
        ("关闭", "turn off")
        if turns_off
        else ("选择", "select")
        if switch.look in ("chip", "radio")
        else ("打开", "turn on")
    )
    slots = {"id": item.id, "name": switch.value, "state": "" if turns_off else switch.on, "label": _label(shop, item)}
    return {f"{name}{number}": text for name, text in (slots | {"zh": verbs[0], "en": verbs[1]}).items()}


def switching_words(count: int) -> Phrase:
    return listed([phrase(f"{{zh{n}}}<it>", f"{{en{n}}} <it>", it=quoted(slot(f"label{n}"))) for n in range(count)])


def applying(page: Page, shop: Workshop) -> Link | None:
    """The button with which recordings left the page after setting something on it."""
    for episode in shop.draft.episodes:
        for earlier, move in zip(episode.moves, episode.moves[1:], strict=False):
            follows = (
                earlier.item is not None and earlier.item.element.switch is not None and earlier.before.page is page
            )
            if (
                follows
                and move.item
                and move.way != "stays"
                and not any(is_only(w, move.label) for w in (BACK, REFUSE))
            ):
                return move.link if move.item.painted and not (move.link.save or move.link.delete) else None
    return None


def _switching(shop: Workshop, count: int) -> Iterator[Case]:
    offered: set[frozenset[str]] = set()
    for look, route in shop.looks():
        items = switches_on(shop, route)
        if len(items) < count or (ids := frozenset(item.id for item in items)) in offered:
            continue
        offered.add(ids)
        groups = [
            g
            for g in combinations(items[:18], count)
            if len({i.element.switch and i.element.switch.value for i in g}) == count
        ]
        groups = Random(look.id).sample(groups, min(len(groups), COMBINATIONS))
        choices = [
            {k: v for n, item in enumerate(g) for k, v in choice_of(shop, route, item, n).items()} for g in groups
        ]
        steps = [Step(on=slot(f"id{n}")) for n in range(count)]
        goal = Goal(values={slot(f"name{n}"): slot(f"state{n}") for n in range(count)})
        goal.values |= {name: literal(text) for name, text in route.typed.items() if name in look.screen.values}
        words, arrival = switching_words(count), shop.route_to(look.page)
        if place := arrival and arrival.steps and place_name(shop.draft, arrival):
            words = phrase("在<page><what>", "on <page>, <what>", page=place, what=words)
        if (link := applying(look.page, shop)) and link.to:
            steps.append(Step(on=literal(link.on)))
            goal.page, words = (
                shop.player.app.page_of[link.to].id,
                phrase("<what>，并确认", "<what>, and confirm", what=words),
            )
        yield shop.case(route, words, steps, goal, [choices])


def _pressing(shop: Workshop) -> Iterator[Case]:
    for look, route in shop.looks():
        for link in shop.player.app.lasting.get(look.id, ()):
            item, flags = look.find(link.on), {n: t for n, t in link.set.items() if n in shop.spec.settings}
            if not item or not is_readable(item) or item.element.switch:
                continue
            words, start = phrase("点击<it>", "tap <it>", it=quoted(literal(item.text))), route
            if place := place_name(shop.draft, route):
                words = phrase("在<page><what>", "on <page>, <what>", page=place, what=words)
            elif route.steps and (way := directions(shop.draft, route)):
                words, start = in_turn([way, words]), replace(route, typed={})
            yield shop.case(start, words, [Step(on=literal(link.on))], Goal(values=flags))
