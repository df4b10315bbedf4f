"""Questions about what a page shows: a card's price or rating, and the number beside a label."""

import re
from collections.abc import Iterator

from phoneworld.trace_importer.boxes import centre, height, share_inside
from phoneworld.trace_importer.generation.cases import TaskMaker
from phoneworld.trace_importer.generation.items import cards_on, lists_of_cards
from phoneworld.trace_importer.generation.phrases import Phrase, phrase, quoted
from phoneworld.trace_importer.generation.routes import Route
from phoneworld.trace_importer.inference.draft import DraftScreen, Item
from phoneworld.trace_importer.instructions import bare, weight
from phoneworld.trace_importer.legibility import is_legible
from phoneworld.trace_importer.placeholders import slot
from phoneworld.trace_importer.spec import Answer, Case, Goal, Step, Values

_NUMBER = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
_AMOUNT = re.compile(rf"[$¥￥€£₹] ?{_NUMBER}")
_FIELDS: dict[str, tuple[re.Pattern[str], Phrase]] = {
    "price": (_AMOUNT, ("<it>的价格是多少？", "what is the price of <it>?")),
    "rating": (re.compile(r"^[0-5]\.\d(?!\d)"), ("<it>的评分是多少？", "what is the rating of <it>?")),
}
_LABELLED = re.compile(rf"([^\W\d_][^:：]{{1,30}})[:：] ?([$¥￥€£₹]?{_NUMBER})")
_VALUE = re.compile(rf"[$¥￥€£₹]? ?{_NUMBER} ?[%元个张]?")


def asking_tasks(maker: TaskMaker) -> None:
    for field in _FIELDS:
        for look, route in lists_of_cards(maker):
            maker.add(f"ask_{field}_{look.page.id}", f"ask for a {field}", [_about_cards(maker, look, route, field)])
    for look, route in maker.looks():
        if (
            route is maker.route_to(look.page)
            and look.page.kind == "page"
            and not look.screen.loading
            and not look.screen.results
        ):
            maker.add(f"ask_value_{look.page.id}", "ask for a value", [_about_labels(maker, look, route)])


def _question(maker: TaskMaker, route: Route, question: Phrase, facts: list[Values]) -> Case | None:
    words = phrase("回答：<question>", "answer this: <question>", question=phrase(*question, it=quoted(slot("name"))))
    steps = [Step(gesture="see", text=slot("name")), Step(gesture="see", text=slot("answer"))]
    names = [fact["name"] for fact in facts]
    facts = [
        fact for fact in facts if names.count(fact["name"]) == 1 and bare(fact["answer"]) not in bare(fact["name"])
    ]
    if not route.steps:
        return None  # the answer is on the first screen, so there is nothing to do on the phone
    return maker.case(route, words, steps, Goal(answer=Answer(text=slot("answer"))), [facts])


def _is_shown(maker: TaskMaker, item: Item, text: str) -> bool:
    """OCR has read the pixels already. A hierarchy may say more than they do."""
    look, pictures = item.look, maker.draft.pictures
    if not look.has_hierarchy:
        return bool(item.name) and item.painted
    return maker.reads_pixels and is_legible(str(pictures.path(look.source)), look.screen, item.element.bounds, text)


def _about_cards(maker: TaskMaker, look: DraftScreen, route: Route, field: str) -> Case | None:
    pattern, question = _FIELDS[field]
    rows, facts = maker.spec.cards[look.page.id].rows, []
    for card, control in cards_on(maker, look):
        found = pattern.search(card.fields.get(field, ""))
        is_steady = len({other.fields.get(field) for other in rows if bare(other.title) == bare(card.title)}) == 1
        # From pixels alone, nothing says which of several amounts is the price.
        is_only = look.has_hierarchy or sum(len(pattern.findall(text)) for text in card.fields.values()) == 1
        texts = (item for item in control.look.items if share_inside(item.element.bounds, control.element.bounds) > 0.8)
        if found and is_steady and is_only and any(found[0] in i.text and _is_shown(maker, i, found[0]) for i in texts):
            facts.append({"name": card.title, "answer": found[0]})
    # One such card is no list, and then the field's meaning is only a guess.
    return _question(maker, route, question, facts) if len(facts) > 1 else None


def _about_labels(maker: TaskMaker, look: DraftScreen, route: Route) -> Case | None:
    cards = [card.bounds for card in look.source.layout.cards]
    texts = [item for item in look.items if item.painted and item.name and not item.is_bound]
    texts = [item for item in texts if not any(share_inside(item.element.bounds, card) > 0.5 for card in cards)]
    facts = list(_labelled(maker, look, texts))
    return _question(maker, route, ("<it>是多少？", "what number is shown for <it>?"), facts) if facts else None


def _labelled(maker: TaskMaker, look: DraftScreen, texts: list[Item]) -> Iterator[Values]:
    for item in texts:
        if (match := _LABELLED.fullmatch(item.text)) and _is_shown(maker, item, match[2]):
            yield {"name": match[1], "answer": match[2]}
        elif look.has_hierarchy and _VALUE.fullmatch(item.text) and (label := _label_of(item, texts)):
            yield from [{"name": label.text, "answer": item.text}] if _is_shown(maker, item, item.text) else []


def _label_of(value: Item, texts: list[Item]) -> Item | None:
    """The only other text on its line, to its left."""
    middle, reach = centre(value.box)[1], height(value.box) / 2
    line = [item for item in texts if item is not value and abs(centre(item.box)[1] - middle) < reach]
    is_label = len(line) == 1 and line[0].box[2] <= value.box[0] and not any(map(str.isdigit, line[0].text))
    return line[0] if is_label and 3 <= weight(line[0].text) <= 30 else None
