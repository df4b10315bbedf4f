"""Search boxes: how each recorded search went on, and the buttons and chips that search as they do in every app."""

from phoneworld.trace_importer.boxes import centre, height, width
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item, Move
from phoneworld.trace_importer.inference.looks import add_item
from phoneworld.trace_importer.inference.vocabulary import (
    CLEAR,
    MORE,
    SEARCH,
    SEARCH_BUTTON,
    is_dismissal,
    is_only,
    says,
)
from phoneworld.trace_importer.instructions import bare, weight
from phoneworld.trace_importer.placeholders import literal
from phoneworld.trace_importer.spec import Link, Search

CHIP_WIDTH, CHIP_HEIGHT = 0.5, 0.07
"""The largest chip, as shares of the screen."""
LONGEST_CHIP = 40


def find_searches(draft: Draft) -> None:
    draft.spec.searches = {name: [] for name, meaning in draft.meanings.items() if meaning.kind == "query"}
    for episode in draft.episodes:
        for place, typing in enumerate(episode.moves):
            query = typing.typed_in
            if query in draft.spec.searches and bare(words := typing.link.text):
                onward = (move for move in episode.moves[place + 1 : place + 4] if not _only_dwells(move))
                if move := typing if typing.action.submit else next(onward, None):
                    _add_search(draft, query or "", words, move)


def _only_dwells(move: Move) -> bool:
    return move.link.gesture == "wait" or (move.link.gesture == "tap" and bool(move.item and move.item.element.field))


def _add_search(draft: Draft, query: str, words: str, move: Move) -> None:
    item, link = move.item, move.link
    is_submit = link.gesture == "enter" or move.action.submit
    if not is_submit and (link.gesture != "tap" or item is None or is_dismissal(item) or is_only(CLEAR, item.label)):
        return
    if move.after is move.before or link.save or link.delete or (item and item.element.switch):
        return
    label = item.name if item and not is_submit else ""
    is_button = item is not None and (is_only(SEARCH_BUTTON, item.label) or _is_beside_box(item, query))
    picks_it = move.way == "returns" and bare(words) in bare(label)
    shows_it = move.after.observed.get(query) == words and move.way == "forward" and not (item and item.element.card)
    is_direct = is_submit or is_button or picks_it or shows_it or bare(label) == bare(words)
    link.when[query] = words
    link.search, link.mode = query if is_direct else None, move.way == "stays"
    move.searched = query
    suggestion = "" if is_direct else label or words
    draft.spec.searches[query].append(Search(words=words[:400], suggestion=suggestion, link=link))


def _is_beside_box(item: Item, query: str) -> bool:
    box = item.look.box_for(query)
    x, y = centre(item.element.bounds)
    return box is not None and box.element.bounds[1] <= y < box.element.bounds[3] and x > centre(box.element.bounds)[0]


def add_search_parts(draft: Draft, linked: set[tuple[str, str]]) -> None:
    """`linked` has the page and id of each control that has a link already, and gains those made here."""
    typed_on = {move.before.page.id for move in draft.moves() if move.link.gesture == "type"}
    typed_on -= {draft.looks[draft.spec.start].page.id}
    results = {move.after for move in draft.moves() if move.searched}
    buttons = {move.item.id for move in draft.moves() if move.item and move.link.search and move.link.gesture == "tap"}
    for look, box, query in _boxes(draft):
        if look.source.keyboard and box.element.field:
            buttons.add(_add_enter_key(look).id)
        offers_chips = (look.page.id in typed_on or not box.element.field) and look not in results
        for item in look.items:
            key, is_key = (look.page.id, item.id), item.id == _enter_key(look)
            is_button = is_only(SEARCH_BUTTON, item.label) or item.id in buttons
            if item.element.is_control and (is_key or (is_button and _is_beside_box(item, query))):
                link = Link(on=item.id, search=query, origin="inferred")
            elif offers_chips and key not in linked and _is_chip(item, box, look.screen.values.get(query, "")):
                link = Link(on=item.id, set={query: literal(item.name)}, search=query, origin="inferred")
            else:
                continue
            look.page.links.append(link)
            linked.add(key)


def _boxes(draft: Draft) -> list[tuple[DraftScreen, Item, str]]:
    """Each search box with its query, and each box of a picker that opens one."""
    searches = draft.spec.searches
    fields = ((look, item) for look in draft.looks.values() for item in look.items)
    boxes = [(look, item, item.element.field) for look, item in fields if item.element.field in searches]
    for move in draft.moves():
        if move.item and move.item.element.role == "input" and move.before.page.id in draft.choosers:
            queries = [item.element.field for item in move.after.items if item.element.field in searches]
            boxes += [(move.before, move.item, queries[0])] if queries and not move.item.element.field else []
    return [(look, item, query) for look, item, query in boxes if query]


def _is_chip(item: Item, box: Item, typed: str) -> bool:
    """Whether an item is a chip: a small label under an empty search box, or a suggestion with the typed words."""
    (across, down), bounds = item.look.screen.size, item.element.bounds
    if item.element.role != "button" or item.is_bound or bounds[1] < centre(box.element.bounds)[1]:
        return False
    if not 2 <= weight(bare(item.name)) <= LONGEST_CHIP or is_dismissal(item) or is_only(CLEAR, item.name):
        return False
    if is_only(MORE, item.name) or says(SEARCH, item.name):  # such as the heading "Recent searches"
        return False
    if typed:
        return bare(typed) in bare(item.name) and "price" not in _fields(item)
    return width(bounds) < CHIP_WIDTH * across and height(bounds) < CHIP_HEIGHT * down and not item.element.card


def _fields(item: Item) -> dict[str, object]:
    cards = (card for card in item.look.source.layout.cards if card.bounds == item.seen.bounds)
    return next((dict(card.fields) for card in cards), {})


def _enter_key(look: DraftScreen) -> str:
    return f"enter key~{look.id}"


def _add_enter_key(look: DraftScreen) -> Item:
    """Adds the Enter key as an item, at the bottom right of the keyboard."""
    assert look.source.keyboard is not None
    left, top, right, bottom = look.source.keyboard
    box = (right - (right - left) // 5, bottom - (bottom - top) * 2 // 5, right, bottom)
    return look.find(_enter_key(look)) or add_item(look, _enter_key(look), "button", "", box)
