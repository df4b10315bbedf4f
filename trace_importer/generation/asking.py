"""Questions about what a page shows: an item's price or rating, and the number beside a label."""

import re
from collections.abc import Iterator

from phoneworld.trace_importer.generation.cases import Workshop
from phoneworld.trace_importer.generation.phrases import Phrase, phrase, quoted
from phoneworld.trace_importer.generation.places import place_name
from phoneworld.trace_importer.generation.routes import Route
from phoneworld.trace_importer.inference.draft import Card, Item, Look
from phoneworld.trace_importer.inference.vocabulary import weight
from phoneworld.trace_importer.perception.boxes import centre, height
from phoneworld.trace_importer.placeholders import slot
from phoneworld.trace_importer.spec import Answer, Case, Goal, Step, Values

_NUMBER = r"(\d{1,3}(?:,\d{3})+|\d+(?:\.\d+)?)"
_FACTS: dict[str, tuple[re.Pattern[str], Phrase]] = {
    "price": (re.compile(rf"[$¥￥€£₹] ?{_NUMBER}起?"), ("<it>的价格是多少？", "what is the price of <it>?")),
    "rating": (
        re.compile(r"(\d(?:\.\d)?)(?: out of 5 stars| stars?|分)"),
        ("<it>的评分是多少？只回答分数。", "what is the rating of <it>? Give only the number."),
    ),
    "reviews": (
        re.compile(rf"\(?{_NUMBER}(?: ratings?| [Rr]eviews?|条评[价论])\)?"),
        ("<it>有多少条评价？", "how many ratings or reviews does <it> have?"),
    ),
}
_LABELLED = re.compile(rf"([^\W\d_][^:：]{{1,30}})[:：] ?[$¥￥€£₹]?{_NUMBER}")
_VALUE = re.compile(rf"[$¥￥€£₹]? ?{_NUMBER} ?[%元个张]?")


def asking_tasks(shop: Workshop) -> None:
    for name, (pattern, question) in _FACTS.items():
        shop.add(
            f"ask_{name}",
            f"ask for a {name}" if name != "reviews" else "ask for a count",
            _about_items(shop, pattern, question),
        )
    shop.add("ask_value", "ask for a value", _about_labels(shop))


def _cards(shop: Workshop, look: Look) -> list[Card]:
    """Those of the whole tall page, if the screen scrolls."""
    strips = shop.spec.scrolls[look.screen.scroll].strips if look.screen.scroll else ()
    looks = (look, *(shop.draft.looks[strip.screen] for strip in strips))
    return list(dict.fromkeys(card for one in looks for card in one.cards if card.title and not card.title.is_bound))


def _question(shop: Workshop, route: Route, question: Phrase, facts: list[Values]) -> Case | None:
    place = place_name(shop.draft, route) if route.steps else ("当前页面", "this page")
    if not (place or route.typed):
        return None
    words = phrase(*question, it=quoted(slot("name")))
    if place and not (route.typed and route.look.screen.results):
        words = phrase("在<page>，<question>", "on <page>, <question>", page=place, question=words)
    else:
        words = phrase("回答：<question>", "answer this: <question>", question=words)
    steps = [Step(gesture="see", text=slot("name")), Step(gesture="see", text=slot("shown"))]
    names = [fact["name"] for fact in facts]
    facts = [fact for fact in facts if names.count(fact["name"]) == 1 and fact["number"] not in fact["name"]]
    return shop.case(route, words, steps, Goal(answer=Answer(kind="number", text=slot("number"))), [facts])


def _first_looks(shop: Workshop) -> Iterator[tuple[Look, Route]]:
    """Other screens of a page are reached by choices that the question would have to spell out."""
    for look, route in shop.looks():
        if route is shop.route_to(look.page) and not look.screen.loading:
            yield look, route


def _about_items(shop: Workshop, pattern: re.Pattern[str], question: Phrase) -> Iterator[Case]:
    for look, route in _first_looks(shop):
        facts = []
        for card in _cards(shop, look):
            found = [match for item in card.texts if (match := pattern.fullmatch(item.text))]
            if card.title and len(found) == 1 and weight(card.title.text) >= 6:
                facts.append({"name": card.title.text, "shown": found[0][0], "number": found[0][1]})
        # One such card is no list, and its title is then only a guess. OCR needs more of them to be believed.
        if len(facts) >= (2 if look.has_hierarchy else 3) and (case := _question(shop, route, question, facts)):
            yield case


def _about_labels(shop: Workshop) -> Iterator[Case]:
    for look, route in _first_looks(shop):
        texts = [
            item
            for item in look.items
            if item.painted and not item.is_bound and not (item.card and len(item.card.texts) > 2)
        ]
        facts = [
            {"name": m[1], "shown": m[0], "number": m[2]} for item in texts if (m := _LABELLED.fullmatch(item.text))
        ]
        for item in texts if look.has_hierarchy else ():
            if (match := _VALUE.fullmatch(item.text)) and (label := _label_of(item, texts)):
                facts.append({"name": label.text, "shown": item.text, "number": match[1]})
        if facts and (case := _question(shop, route, ("<it>是多少？", "what number is shown for <it>?"), facts)):
            yield case


def _label_of(value: Item, texts: list[Item]) -> Item | None:
    """The only other text on its line, to its left."""
    line = [
        item
        for item in texts
        if item is not value and abs(centre(item.box)[1] - centre(value.box)[1]) < height(value.box) / 2
    ]
    is_label = len(line) == 1 and line[0].box[2] <= value.box[0] and not any(map(str.isdigit, line[0].text))
    return line[0] if is_label and 3 <= weight(line[0].text) <= 30 else None
