"""Tasks that go somewhere: to a page, an item, a tab or a search, from the first page or from another."""

from collections.abc import Iterator
from dataclasses import replace

from phoneworld.trace_importer.generation.cases import Phrase, Workshop, phrase, quoted
from phoneworld.trace_importer.generation.routes import Route, find_routes, varied
from phoneworld.trace_importer.generation.samples import new_texts
from phoneworld.trace_importer.graph import is_destination
from phoneworld.trace_importer.inference.draft import Item, Look
from phoneworld.trace_importer.inference.vocabulary import alike, weight
from phoneworld.trace_importer.live.machine import RECORDING
from phoneworld.trace_importer.perception.boxes import centre
from phoneworld.trace_importer.placeholders import fill, literal, slot
from phoneworld.trace_importer.spec import Case, Goal, Link, Page, Start, Step

MOST_PAGES, MOST_STARTS = 40, 6
_SWIPES = {"up": "向上", "down": "向下", "left": "向左", "right": "向右"}


def going_tasks(shop: Workshop) -> None:
    pages = sorted((page for page in shop.spec.pages if is_destination(page)), key=lambda page: -page.visits)
    routes = [route for page in pages[: 2 * MOST_PAGES] if (route := shop.route_to(page)) and route.steps]
    routes = [route for route in routes if not route.look.screen.loading or route.look.has_hierarchy][:MOST_PAGES]
    for route in routes:
        shop.add(f"open_{route.look.page.id}", "open a page", [_opening(shop, route)])
    shop.add("join_routes", "join routes", _joined(shop, routes))
    shop.add("search", "search", _searches(shop))
    shop.add("choose_tab", "choose a tab", _tabs(shop))


def about(shop: Workshop, route: Route) -> tuple[Route, list[dict[str, str]], str]:
    """The route with its choice of an item or a day made a slot, the choices, and the value that names one."""
    loose, choices = varied(route)
    names = [name for name in choices[0] if name != "choice"] if choices else []
    name = next((name for name in names if shop.draft.meanings[name].kind in ("item", "date")), "")
    texts = [choice.get(name) for choice in choices]
    return (loose, [one for one in choices if texts.count(one[name]) == 1], name) if name else (route, [], "")


def touched(shop: Workshop, look: Look, link: Link) -> Item | None:
    """On a page that scrolls, it may be on another screen."""
    return look.find(link.on) or next((item for item in shop.draft.items_of(look.page) if item.id == link.on), None)


def place_name(shop: Workshop, route: Route, by_opener: bool = True) -> Phrase | None:
    """What a person would call the page: its title, or the control that opens it."""
    page, look = route.look.page, route.look
    last = touched(shop, *route.links[-1]) if route.links else None
    opener = last.label if last and not last.is_bound and any(map(str.isalpha, last.label)) else ""
    titles = [item.text for item in look.items if item.painted and not item.is_bound and item.element.role != "button"]
    stem = page.name.rstrip("0123456789 ")
    is_unique = sum(other.name.rstrip("0123456789 ") == stem for other in shop.spec.pages) == 1
    if (
        is_unique
        and any(alike(text, page.name) for text in (*titles, opener))
        and (page.kind == "page" or len(route.steps) < 3)
    ):
        return phrase("<name>页面", "the <name> page", name=quoted(literal(page.name)))
    if look.screen.results and look.screen.results.value in route.typed and route.steps[-1].gesture == "enter":
        return "搜索结果页", "the results page"
    if opener and weight(opener) <= 40 and (by_opener or len(route.steps) == 1):
        return phrase("<name>打开的页面", "the page that <name> opens", name=quoted(literal(opener)))
    return None


def _opening(shop: Workshop, route: Route) -> Case:
    loose, choices, name = about(shop, route)
    goal = Goal(
        page=route.look.page.id,
        values={literal(n): literal(t) for n, t in route.typed.items() if n in route.look.screen.values},
    )
    place = place_name(shop, route, by_opener=False)
    if name and (name in route.look.screen.values or shop.draft.meanings[name].kind == "item"):
        goal.values[name] = slot(name)
        if loose.steps[-1].on == slot("choice"):
            tapped = touched(shop, *route.links[-1])
            if (
                tapped
                and tapped.painted
                and tapped.card
                and tapped.card.title
                and tapped.text != tapped.card.title.text
            ):
                words = phrase(
                    "点击<it>的<button>",
                    "tap <button> for <it>, and stop there",
                    it=quoted(slot(name)),
                    button=quoted(literal(tapped.text)),
                )
                return shop.case(loose, words, [], goal, [choices])
            return shop.case(loose, phrase("打开<it>", "open <it>", it=quoted(slot(name))), [], goal, [choices])
        if place:
            return shop.case(
                loose,
                phrase("从<it>进入<page>", "go by way of <it> to <page>", it=quoted(slot(name)), page=place),
                [],
                goal,
                [choices],
            )
        del goal.values[name]
    if place:
        return shop.case(route, phrase("打开<page>", "go to <page>", page=place), [], goal)
    return shop.case(replace(route, typed={}), directions(shop, route), [], goal)


def directions(shop: Workshop, route: Route) -> Phrase:
    """For a page that no words name: each step, by its label or else its place."""
    parts: list[Phrase] = []
    for (look, link), step in zip(route.links, route.steps, strict=True):
        item = touched(shop, look, link)
        if step.gesture == "wait":
            continue
        if step.gesture == "type":
            parts.append(phrase("输入<text>", "type <text>", text=quoted(step.text)))
        elif item and item.label and not (item.label.isdecimal() and item.element.role == "tab"):
            parts.append(
                phrase("点击<it>", "tap <it>", it=quoted(literal(next(iter(step.row.values()), "") or item.label[:60])))
            )
        elif item:
            x, y = (
                round(100 * at / side) for at, side in zip(centre(item.element.bounds), look.screen.size, strict=True)
            )
            parts.append(
                (f"点击距左边{x}%、距顶部{y}%处的控件", f"tap the control {x}% across and {y}% down the screen")
            )
        elif (way := step.gesture.removeprefix("swipe_")) in _SWIPES:
            parts.append((f"{_SWIPES[way]}滑动", f"swipe {way}"))
        else:
            parts.append(("按回车", "press Enter") if step.gesture == "enter" else ("返回", "go back"))
    parts = parts or [("等待加载完成", "wait for the app to load")]
    return "，然后".join(part[0] for part in parts), ", then ".join(part[1] for part in parts)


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
        yield from (_opening(shop, found[turn]) for found in onward if turn < len(found))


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
        if (
            name in route.typed
            and len(route.steps) - typing[-1] <= 2
            and route.links[typing[-1]][0].page is not look.page
        ):
            steps = list(route.steps)
            steps[typing[-1]] = Step(gesture="type", on=steps[typing[-1]].on, text=slot(name))
            before = replace(
                route, steps=(), typed={other: text for other, text in route.typed.items() if other != name}
            )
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
            place = place_name(shop, arrival) or ("当前页面", "this page")
            words = phrase(
                "在<page>切换到<tab>", "on <page>, switch to the <tab> tab", page=place, tab=quoted(*tabs.values())
            )
            yield shop.case(route, words, [], Goal(page=look.page.id, values=tabs))
