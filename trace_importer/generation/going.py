"""Tasks that go somewhere: to a page, an item, a tab or a search, from the first page or from another."""

from collections.abc import Iterator
from dataclasses import replace

from phoneworld.trace_importer.generation.cases import MOST_CHOICES, Workshop
from phoneworld.trace_importer.generation.phrases import Phrase, phrase, quoted
from phoneworld.trace_importer.generation.places import directions, place_name, shows_results, touched
from phoneworld.trace_importer.generation.routes import Route, find_routes, varied
from phoneworld.trace_importer.generation.samples import new_texts
from phoneworld.trace_importer.graph import is_destination
from phoneworld.trace_importer.inference.vocabulary import weight
from phoneworld.trace_importer.live.machine import RECORDING
from phoneworld.trace_importer.placeholders import fill, literal, slot
from phoneworld.trace_importer.spec import Case, Goal, Page, Start, Step

MOST_PAGES, MOST_STARTS = 40, 6


def going_tasks(shop: Workshop) -> None:
    pages = sorted((page for page in shop.spec.pages if is_destination(page)), key=lambda page: -page.visits)
    routes = [route for page in pages[: 2 * MOST_PAGES] if (route := shop.route_to(page)) and route.steps]
    routes = [route for route in routes if not route.look.screen.loading or route.look.has_hierarchy][:MOST_PAGES]
    for route in routes:
        shop.add(f"open_{route.look.page.id}", "open a page", _opening(shop, route))
    shop.add("join_routes", "join routes", _joined(shop, routes))
    shop.add("search", "search", _searches(shop))
    shop.add("choose_tab", "choose a tab", _tabs(shop))


def about(shop: Workshop, route: Route) -> tuple[Route, list[dict[str, str]], str]:
    """The route with its choice of an item or a day made a slot, the choices, and the value that names one."""
    loose, choices = varied(route)
    names = [name for name in choices[0] if name != "choice"] if choices else []
    name = next((name for name in names if shop.draft.meanings[name].kind in ("item", "date")), "")
    if not name:
        return route, [], ""
    texts = [choice[name] for choice in choices]

    def is_clear(text: str) -> bool:
        """What OCR takes for a row's title may be a badge, or only the start of it."""
        if route.look.has_hierarchy:
            return texts.count(text) == 1
        return weight(text) >= 6 and sum(text in other for other in texts) == 1

    clear = [choice for choice in choices[: 4 * MOST_CHOICES] if is_clear(choice[name])]
    return (loose, clear, name) if clear else (route, [], "")


def _opening(shop: Workshop, route: Route) -> Iterator[Case]:
    if shop.passes(route):
        return
    draft, (loose, choices, name) = shop.draft, about(shop, route)
    typed = {literal(n): literal(text) for n, text in route.typed.items() if n in route.look.screen.values}
    goal, place = Goal(page=route.look.page.id, values=typed), place_name(draft, route, by_opener=False)
    is_about = name and (name in route.look.screen.values or draft.meanings[name].kind == "item")
    if is_about and (words := _opening_one(shop, loose, quoted(slot(name)), place)):
        goal.values[name] = slot(name)
        yield shop.case(loose, words, [], goal, [choices])
    elif shows_results(route) and route.steps[-1].gesture in ("type", "enter"):
        yield shop.case(route, None, [], goal)
    elif place:
        yield shop.case(route, phrase("打开<page>", "go to <page>", page=place), [], goal)
    elif words := directions(draft, route):
        yield shop.case(replace(route, typed={}), words, [], goal)


def _opening_one(shop: Workshop, route: Route, it: Phrase, place: Phrase | None) -> Phrase | None:
    """For a route by way of any one of some siblings."""
    if route.steps[-1].on != slot("choice"):
        return place and phrase("打开<it>，然后进入<page>", "open <it>, then go to <page>", it=it, page=place)
    item = touched(shop.draft, *route.links[-1])
    if item and item.painted and item.card and item.card.title and item.text != item.card.title.text:
        button = quoted(literal(item.text))
        return phrase("点击<it>的<button>，然后停下", "tap <button> for <it>, and stop there", it=it, button=button)
    return phrase("打开<it>", "open <it>", it=it)


def _joined(shop: Workshop, routes: list[Route]) -> Iterator[Case]:
    """From one page to another that no single recording goes on to."""
    player, onward = shop.player, []
    for origin in sorted(routes, key=lambda route: -len(route.steps))[:MOST_STARTS]:
        player.phone.moment = origin.moment
        defaults = shop.spec.values | shop.spec.settings | {RECORDING: ""}
        values = {name: text for name, text in player.values.items() if text != defaults[name]}
        via = [player.app.look(entry).id for entry in player.phone.desk.stack[:-1]]
        found = find_routes(shop.draft, player, Start(screen=origin.look.id, via=via, values=values), may_go_back=True)
        taken = _pages_after(shop, origin.look.page)
        firsts = {route.look.page.id: route for route in reversed(found.values())}
        new = [
            r
            for id, r in firsts.items()
            if id not in taken and is_destination(r.look.page) and r.steps[-1].gesture != "back"
        ]
        onward.append([route for route in new if len(route.steps) > 1 and not route.look.screen.loading])
    for turn in range(4):
        yield from (case for found in onward if turn < len(found) for case in _opening(shop, found[turn]))


def _pages_after(shop: Workshop, page: Page) -> set[str]:
    later = {page.id}
    for episode in shop.draft.episodes:
        ids = [look.page.id for look in episode.looks]
        later.update(ids[ids.index(page.id) :] if page.id in ids else ())
    return later


def _searches(shop: Workshop) -> Iterator[Case]:
    for look, route in shop.looks():
        name = look.screen.results.value if look.screen.results else ""
        typing = [place for place, step in enumerate(route.steps) if step.gesture == "type"]
        is_first = list(route.typed) == [name]  # an instruction could not say which box a later search is for
        if is_first and len(route.steps) - typing[-1] <= 2 and route.links[typing[-1]][0].page is not look.page:
            steps = list(route.steps)
            steps[typing[-1]] = Step(gesture="type", on=steps[typing[-1]].on, text=slot(name))
            before = replace(route, steps=(), typed={})
            words = phrase("搜索<text>", "search for <text>", text=quoted(slot(name)))
            texts = [{name: text} for text in new_texts(route.typed[name], is_search=True)]
            yield shop.case(before, words, steps, Goal(page=look.page.id, values={name: slot(name)}), [texts])


def _tabs(shop: Workshop) -> Iterator[Case]:
    for look, route in shop.looks():
        link = route.links[-1][1] if route.links else None
        tabs = {n: t for n, t in link.set.items() if shop.draft.meanings[n].kind == "tab"} if link else {}
        arrival = shop.route_to(look.page)
        if (
            tabs
            and arrival
            and arrival.steps
            and route.links[-1][0].page is look.page
            and not any(fill(t, {}).isdecimal() for t in tabs.values())
        ):
            place = place_name(shop.draft, arrival) or ("当前页面", "this page")
            words = phrase(
                "在<page>切换到<tab>", "on <page>, switch to the <tab> tab", page=place, tab=quoted(*tabs.values())
            )
            yield shop.case(route, words, [], Goal(page=look.page.id, values=tabs))
