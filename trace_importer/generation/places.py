"""What a person would call a page or a control, and the words that lead along a route."""

from collections.abc import Sequence

from phoneworld.trace_importer.generation.phrases import Phrase, in_turn, phrase, quoted
from phoneworld.trace_importer.generation.routes import Route
from phoneworld.trace_importer.inference.draft import Draft, Item, Look
from phoneworld.trace_importer.inference.vocabulary import alike, weight
from phoneworld.trace_importer.perception.boxes import centre
from phoneworld.trace_importer.placeholders import literal
from phoneworld.trace_importer.spec import Link, Step

_SWIPES = {"up": "向上", "down": "向下", "left": "向左", "right": "向右"}
_REGIONS = (
    (("左上角", "top left"), ("顶部", "top"), ("右上角", "top right")),
    (("左侧", "left"), ("中部", "middle"), ("右侧", "right")),
    (("左下角", "bottom left"), ("底部", "bottom"), ("右下角", "bottom right")),
)


def touched(draft: Draft, look: Look, link: Link) -> Item | None:
    """On a page that scrolls, it may be on another screen."""
    return look.find(link.on) or next((item for item in draft.items_of(look.page) if item.id == link.on), None)


def is_readable(item: Item) -> bool:
    """Whether its text names it. OCR takes many an icon for a letter."""
    return weight("".join(filter(str.isalnum, item.text))) >= 2 or (
        item.painted and item.look.has_hierarchy and item.text.isalnum()
    )


def place_name(draft: Draft, route: Route, by_opener: bool = True) -> Phrase | None:
    """The page at the end of a route: by its search, its title, or the control that opens it."""
    if shows_results(route) and route.links[-1][0].page is not route.look.page:
        return "搜索结果页", "the results page"
    opener = _opener(draft, route.links)
    if (title := _title(draft, route.look, opener)) and (route.look.page.kind == "page" or len(route.steps) < 3):
        return title
    is_field = bool(route.links) and (item := touched(draft, *route.links[-1])) and item.element.role == "input"
    if opener and weight(opener) <= 40 and not is_field and by_opener:
        return phrase("<name>打开的页面", "the page that <name> opens", name=quoted(literal(opener)))
    return None


def shows_results(route: Route) -> bool:
    """Whether it ends on the answer to a search that it made."""
    return route.look.screen.results is not None and route.look.screen.results.value in route.typed


def _opener(draft: Draft, links: Sequence[tuple[Look, Link]]) -> str:
    item = touched(draft, *links[-1]) if links else None
    return item.text if item and not item.is_bound and is_readable(item) and any(map(str.isalpha, item.text)) else ""


def _title(draft: Draft, look: Look, opener: str) -> Phrase | None:
    name = look.page.name
    titles = [item.text for item in look.items if item.painted and not item.is_bound and item.element.role != "button"]
    is_shown = any(alike(text, name) for text in titles) or opener.casefold().split()[:1] == [name.casefold()]
    stem = name.rstrip("0123456789 ")
    if (is_shown or alike(opener, name)) and sum(
        page.name.rstrip("0123456789 ") == stem for page in draft.spec.pages
    ) == 1:
        return phrase("<name>页面", "the <name> page", name=quoted(literal(name)))
    return None


def _waypoint(draft: Draft, route: Route, start: int, end: int) -> tuple[int, Phrase] | None:
    """The last page with a title that the route arrives on by its steps from `start` to `end`, and the next step."""
    for place in range(end, start, -1):
        look = route.links[place][0]
        arrives = (
            look.page is not route.links[place - 1][0].page and look.page.kind == "page" and not look.screen.results
        )
        if arrives and (title := _title(draft, look, _opener(draft, route.links[:place]))):
            return place, phrase("打开<page>", "go to <page>", page=title)
    return None


def typing_words(draft: Draft, route: Route) -> list[Phrase]:
    """Whatever a route has to type. An app may have several search boxes, so a later search says where it is."""
    parts: list[Phrase] = []
    last = 0
    for place, (look, link) in enumerate(route.links):
        item = touched(draft, look, link) if link.gesture == "type" else None
        if item and (name := item.element.field) in route.typed:
            text, meaning = quoted(literal(route.typed[name])), draft.meanings[name]
            parts += [found[1]] if parts and (found := _waypoint(draft, route, last, place)) else []
            if meaning.kind == "query":
                parts.append(phrase("搜索<text>", "search for <text>", text=text))
            else:
                parts.append(
                    phrase("在<field>中输入<text>", "enter <text> in <field>", text=text, field=_control(item))
                )
            last = place
    return parts


def directions(draft: Draft, route: Route) -> Phrase | None:
    """For a page that no words name: each step from the last page that has a name. None if they would go back."""
    start, parts = 0, list[Phrase]()
    if (found := _waypoint(draft, route, 0, len(route.steps) - 1)) and not any(step.row for step in route.steps):
        start, parts = found[0], [*typing_words(draft, route.until(found[0])), found[1]]
    if any(step.gesture == "back" for step in route.steps[start:]):
        return None
    for (look, link), step in zip(route.links[start:], route.steps[start:], strict=True):
        parts += [] if step.gesture == "wait" else [_step_words(step, touched(draft, look, link))]
    return in_turn(parts or [("等待加载完成", "wait for the app to load")])


def _step_words(step: Step, item: Item | None) -> Phrase:
    if step.gesture == "type":
        return phrase("输入<text>", "type <text>", text=quoted(step.text))
    if item:
        cell = next(iter(step.row.values()), "")
        return phrase("点击<it>", "tap <it>", it=quoted(cell) if cell else _control(item))
    if (way := step.gesture.removeprefix("swipe_")) in _SWIPES:
        return f"{_SWIPES[way]}滑动", f"swipe {way}"
    return "按回车", "press Enter"


def _control(item: Item) -> Phrase:
    """By what can be seen of it, which a view's id cannot."""
    element = item.element
    x, y = (
        min(round(100 * at / side), 100) for at, side in zip(centre(element.bounds), item.look.screen.size, strict=True)
    )
    if element.role == "input" and y < 15 and not (element.field and element.hint and item.look.has_hierarchy):
        return "顶部的输入框", "the box at the top"
    if element.field and element.hint:
        return quoted(literal(element.hint[:60]))
    if is_readable(item) and not element.field:
        return quoted(literal(item.text[:60]))
    zh, en = _REGIONS[(y > 20) + (y > 80)][(x > 30) + (x > 70)]
    return f"{zh}的控件（距左边{x}%，距顶部{y}%）", f"the {en} control ({x}% across, {y}% down)"
