"""Tasks that go somewhere: to a page that has a name, to an item of a list, or to the results of a search."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from phoneworld.trace_importer.generation.cases import MOST_CHOICES, TaskMaker, place_key
from phoneworld.trace_importer.generation.items import cards_on, item_choices, lists_of_cards
from phoneworld.trace_importer.generation.phrases import Phrase, phrase, quoted
from phoneworld.trace_importer.generation.route_words import route_words, touched
from phoneworld.trace_importer.generation.routes import Route, by_any_day, find_routes
from phoneworld.trace_importer.inference.draft import DraftScreen
from phoneworld.trace_importer.inference.vocabulary import is_dismissal, slug
from phoneworld.trace_importer.instructions import bare, weight
from phoneworld.trace_importer.live.machine import RECORDING, SEARCHED
from phoneworld.trace_importer.placeholders import fill, literal, slot
from phoneworld.trace_importer.spec import Case, Goal, Start, Step

MOST_PAGES, MOST_STARTS = 40, 4
QUERY_WEIGHTS = range(4, 25)


def going_tasks(maker: TaskMaker) -> None:
    routes = sorted(_destinations(maker, maker.routes.values()).values(), key=lambda route: -route.look.page.visits)
    routes = routes[:MOST_PAGES]
    others = [_destinations(maker, found) for found in _from_other_pages(maker, routes)]
    for route in routes:
        key, page = place_key(route.look), route.look.page
        chosen = [text for text in route.look.screen.needs.values() if text and not text.startswith("(")]
        name = f"open_{page.id}" + ("" if route is maker.route_to(page) else f"_{slug(' '.join(chosen), 24)}")
        ways = [route, *(found[key] for found in others if key in found and len(found[key].steps) > 1)]
        maker.add(name, "open a page", (_opening(maker, way) for way in ways), key)
    for look, route in lists_of_cards(maker):
        maker.add(f"open_item_{look.page.id}", "open an item", _opening_items(maker, look, route))
    for query in maker.spec.searches:
        maker.add(f"search_{maker.draft.meanings[query].page}", "search", _searching(maker, query))


def _destinations(maker: TaskMaker, routes: Iterable[Route]) -> dict[str, Route]:
    """The shortest route to each page and set of choices that an instruction can ask for."""
    draft, found = maker.draft, dict[str, Route]()
    for route in routes:
        look, page = route.look, route.look.page
        if not route.steps or page.kind != "page" or page.outside or look.screen.loading or page.id in draft.choosers:
            continue
        if page.id in maker.spec.tables and not page.listing:
            continue  # an empty form is nothing to ask for
        (source, link), last = route.links[-1], route.steps[-1]
        item = touched(draft, source, link) if link.on else None
        is_box = item is not None and item.element.role == "input" and not link.search
        is_new = source.page is not page or bool(link.search or link.set) or source.screen.loading
        is_passed = source.page.kind == "splash" or last.gesture == "back" or (item is not None and is_dismissal(item))
        if is_new and not (is_box or is_passed or route.opens_row or maker.passes(route)) and _is_told(maker, route):
            found.setdefault(place_key(look), route)
    return found


def _is_told(maker: TaskMaker, route: Route) -> bool:
    """Whether the route can be put in words, and they end by naming what is to be open."""
    words = route_words(maker.draft, route)
    passing = next((n for n, step in enumerate(reversed(route.steps)) if step.gesture not in ("wait", "enter")), 0)
    before = route_words(maker.draft, route.until(len(route.steps) - passing - 1))
    is_named = bool(words) and (not _ends_in_tap(words) or maker.draft.is_named(route.look.page))
    return is_named and (words != before or route.links[-1][1].search is not None)


def _ends_in_tap(words: list[Phrase] | None) -> bool:
    """Whether the last words are like "tap Next", which asks for no page."""
    return bool(words and words[-1][1].startswith("tap "))


def _opening(maker: TaskMaker, route: Route) -> Case | None:
    maker.player.phone.moment = route.moment
    values, meanings = maker.player.values, maker.draft.meanings
    names = [name for name, text in route.look.screen.needs.items() if text]
    names += [name for _, link in route.links for name in link.set if meanings[name].kind == "picked"]
    goal = Goal(page=route.look.page.id, values={name: literal(values[name]) for name in names})
    loose, days, date = by_any_day(maker.draft, route)
    if not date:
        staying = phrase("停在<it>页面", "stay on the <it> page", it=quoted(literal(route.look.page.name)))
        return maker.case(route, staying if _ends_in_tap(route_words(maker.draft, route)) else None, [], goal)
    goal.values[date] = slot(date)
    is_day = loose.steps[-1].on == slot("choice") and date not in names
    return (
        maker.case(loose, phrase("打开<it>", "open <it>", it=quoted(slot(date))), [], goal, [days]) if is_day else None
    )


def _from_other_pages(maker: TaskMaker, routes: list[Route]) -> Iterator[list[Route]]:
    """Routes that start deep in the app and so join recordings, going back first if need be."""
    player = maker.player
    for origin in sorted(routes, key=lambda route: -len(route.steps))[:MOST_STARTS]:
        player.phone.moment = origin.moment
        defaults = maker.spec.values | maker.spec.settings | {RECORDING: ""}
        values = {name: text for name, text in player.values.items() if text != defaults.get(name, text)}
        via = [player.app.look(entry).id for entry in player.phone.desk.stack[:-1]]
        found = find_routes(maker.draft, player, Start(screen=origin.look.id, via=via, values=values), may_go_back=True)
        # Its words must be those of the route from the first page, or they would assume where the agent is.
        usual = {id: route_words(maker.draft, maker.routes[id]) for id in found.keys() & maker.routes.keys()}
        yield [route for id, route in found.items() if route_words(maker.draft, route) == usual.get(id)]


def _opening_items(maker: TaskMaker, look: DraftScreen, route: Route) -> Iterator[Case | None]:
    words = phrase("打开<it>", "open <it>", it=quoted(slot("item")))
    choices = item_choices(maker, look)
    if len(choices) > 1:
        yield maker.case(route, words, [Step(on=slot("on"))], Goal(card=slot("item")), [choices])


def _searching(maker: TaskMaker, query: str) -> Iterator[Case | None]:
    """The words come from the app itself: its chips, its suggestions and the short titles of its results."""
    draft, searches = maker.draft, maker.spec.searches[query]
    results = {draft.looks[search.link.to].page.id for search in searches if search.link.to}
    texts = [
        fill(link.set[query], {})
        for page in maker.spec.pages
        for link in page.links
        if link.search == query and query in link.set and not link.to
    ]
    lists = [look for look, _ in lists_of_cards(maker) if look.page.id in results]
    texts += [card.title for look in lists for card, _ in cards_on(maker, look)]
    recorded = {bare(search.words) for search in searches}
    texts = [text for text in dict.fromkeys(texts) if weight(text) in QUERY_WEIGHTS and bare(text) not in recorded]
    texts = [text for text in texts if all(letter.isalpha() or letter in " -" for letter in text)]
    for look, route in maker.looks() if len(texts) > 1 and draft.meanings[query].page not in draft.choosers else ():
        box = look.box_for(query)
        if box and look.page.id == draft.meanings[query].page:
            steps = [Step(gesture="type", on=literal(box.id), text=slot("words")), Step(gesture="enter")]
            typing = replace(route, steps=(*route.steps, steps[0]), links=(*route.links, (look, maker.typing(box))))
            # Where the instruction names no page, any search box will do.
            is_anywhere = len(route_words(draft, typing) or ()) == 1
            goal = Goal(values={SEARCHED if is_anywhere else f"{SEARCHED} {query}": slot("words")})
            yield maker.case(typing, None, steps[1:], goal, [[{"words": text} for text in texts[:MOST_CHOICES]]])
            return
