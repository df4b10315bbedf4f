"""The words that lead along a route. They use only what a person sees, so a route without such words gives no task."""

from phoneworld.trace_importer.boxes import height, width
from phoneworld.trace_importer.generation.phrases import Phrase, phrase, quoted
from phoneworld.trace_importer.generation.routes import Route
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item
from phoneworld.trace_importer.inference.vocabulary import alike, is_dismissal
from phoneworld.trace_importer.instructions import bare, weight
from phoneworld.trace_importer.live.navigation import PASSING
from phoneworld.trace_importer.perception.words import PRICE
from phoneworld.trace_importer.placeholders import literal
from phoneworld.trace_importer.spec import Link, Step

LONGEST_LABEL = 30
"""A longer text is a sentence or an advert, unless it is a card's title."""
SEARCH_BAR, ICON = 0.14, 0.2
CHOOSING = frozenset(("tab", "option", "pick", "picked", "subject"))


class Unsayable(Exception):
    """A step that no words on the screen name."""


def touched(draft: Draft, look: DraftScreen, link: Link) -> Item | None:
    """The item that a link's gesture is on. On a page that scrolls, it may be on another screen."""
    return look.find(link.on) or next((item for item in draft.items_of(look.page) if item.id == link.on), None)


def route_words(draft: Draft, route: Route, with_pages: bool = True) -> list[Phrase] | None:
    """What the route types and chooses and, `with_pages`, the pages that it goes through. None if it has no words."""
    words: list[Phrase] = []
    arrivals = [*(look for look, _ in route.links[1:]), route.look]
    try:
        for place, ((look, link), step) in enumerate(zip(route.links, route.steps, strict=True)):
            types_next = any(later.gesture == "type" for later in route.steps[place + 1 : place + 3])
            item = touched(draft, look, link) if link.on else None
            said = _choice(draft, step, link, item)
            if said is None and with_pages and link.gesture != "type":
                said = _way(draft, step, link, item, arrivals[place], types_next)
            words += [said] if said else []
    except Unsayable:
        return None
    return words


def label_of(draft: Draft, item: Item | None) -> Phrase:
    """A card goes by its title, and a button that several cards have by its card's too."""
    card = draft.cards.get(item.element.card or "") if item else None
    if item is None or not any(map(str.isalnum, item.name)) or (not card and weight(item.name) > LONGEST_LABEL):
        raise Unsayable
    if card and PRICE.search(card.title):
        raise Unsayable  # a bar with a total, which was taken for a card
    if card and not alike(card.title, item.name):
        if not any(map(str.isalpha, item.name)) or any(map(str.isdigit, item.name)):
            raise Unsayable
        return phrase("<card>的<it>", "<it> on <card>", card=quoted(literal(card.title)), it=quoted(literal(item.name)))
    return quoted(literal(card.title if card else item.name))


def _choice(draft: Draft, step: Step, link: Link, item: Item | None) -> Phrase | None:
    kinds = {draft.meanings[name].kind for name in link.set if name in draft.meanings}
    if step.gesture == "type" and item and item.element.field:
        meaning, text = draft.meanings[item.element.field], quoted(step.text)
        if meaning.kind == "query":
            return phrase("搜索<text>", "search for <text>", text=text)
        if not item.element.hint:
            raise Unsayable
        field = quoted(literal(item.element.hint[:60]))
        return phrase("在<field>中输入<text>", "enter <text> in <field>", text=text, field=field)
    if step.row:
        return phrase("打开<it>", "open <it>", it=quoted(next(iter(step.row.values()))))
    if step.on.startswith("{") or (link.search and not kinds & CHOOSING - {"subject"}):
        return None  # a slot, which the task names itself, or the submitting of a search
    if "date" in kinds:
        return phrase("打开<it>", "open <it>", it=quoted(next(iter(link.set.values()))))
    if (
        link.when.keys() & draft.spec.searches.keys()
        or kinds & CHOOSING - {"subject"}
        or (item and item.element.switch)
    ):
        return phrase("选择<it>", "choose <it>", it=label_of(draft, item))
    if any(
        draft.meanings[name].kind == "applied" and text for name, text in link.set.items() if name in draft.meanings
    ):
        return "确认", "confirm"
    if item and item.element.card:
        is_button = not alike(draft.cards[item.element.card].title, item.name)
        return phrase(*(("点击<it>", "tap <it>") if is_button else ("打开<it>", "open <it>")), it=label_of(draft, item))
    return None


def _is_described_icon(item: Item) -> bool:
    """Its description for screen readers, such as "More options", says what its picture does."""
    is_small = max(width(item.element.bounds), height(item.element.bounds)) < ICON * item.look.screen.size[0]
    is_plain = all(letter.isalpha() or letter == " " for letter in item.text) and 3 < weight(item.text) <= 24
    return item.look.has_hierarchy and not item.painted and is_small and is_plain


def _way(
    draft: Draft, step: Step, link: Link, item: Item | None, arrival: DraftScreen, types_next: bool
) -> Phrase | None:
    """A step that only gets somewhere."""
    if link.search or step.gesture in ("wait", "enter", "back", "swipe_up", "swipe_down") or step.on.startswith("{"):
        return None
    if item and (item.look.page.kind in PASSING or is_dismissal(item) or item.element.role == "input"):
        return None
    if types_next and item and item.element.bounds[3] < SEARCH_BAR * item.look.screen.size[1]:
        return None  # it is how a search is begun
    name = arrival.page.name if draft.is_named(arrival.page) and not (item and arrival.page is item.look.page) else ""
    if item and item.name and not (name and (alike(name, item.name) or bare(item.name) in bare(name))):
        return phrase("点击<it>", "tap <it>", it=label_of(draft, item))
    # A page that is named after the label which opened it cannot be found without that label.
    is_titled = any(bare(other.name) == bare(name) for other in (*arrival.items, *([item] if item else [])))
    if not (name and is_titled):
        if item and _is_described_icon(item):
            return phrase("点击<it>图标", "tap the <it> icon", it=quoted(literal(item.text)))
        raise Unsayable
    if arrival.page.kind == "layer":
        return phrase("打开<it>", "open <it>", it=quoted(literal(name)))
    return phrase("进入<it>页面", "go to the <it> page", it=quoted(literal(name)))
