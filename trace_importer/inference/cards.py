"""Harvests the cards of each page into a table: every item once, with its own title, picture and fields."""

from collections import defaultdict
from hashlib import blake2b
from itertools import islice

from phoneworld.elements import Bounds
from phoneworld.trace_importer import perception as seen
from phoneworld.trace_importer.boxes import area, centre, height, holds, hull, share_inside, width
from phoneworld.trace_importer.graph import is_destination
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item
from phoneworld.trace_importer.instructions import bare
from phoneworld.trace_importer.spec import Card, CardTable

MOST_PEERS = 40
SLACK = 0.025
"""By how much of the screen's width the measures of two like cards may differ."""


def harvest_cards(draft: Draft) -> None:
    for page in filter(is_destination, draft.spec.pages):
        sightings = [
            (look, card)
            for look in draft.looks_of[page.id]
            for card in look.source.layout.cards
            if bare(card.title) and not card.advert
        ]
        sightings = _with_peers(sightings)
        # The fullest sighting of an item gives its row, and those that an edge cuts off join it.
        sightings.sort(key=lambda pair: (not pair[1].whole, -area(pair[1].picture or (0, 0, 0, 0))))
        by_title: dict[str, list[Card]] = {}
        places: dict[tuple[str, str], Bounds] = {}
        for look, found in sightings:
            card = _row_for(page.id, look, found, by_title.setdefault(bare(found.title), []))
            members = [item for item in look.items if _lies_in(item, found.bounds)]
            for item in members:
                item.element.card = card.id
            if members and (scroll := look.screen.scroll):
                known = places.get((scroll, card.id))
                places[scroll, card.id] = hull([*(item.box for item in members), *([known] if known else [])])
        _join_cut_off(draft.looks_of[page.id], places)
        if by_title:
            draft.spec.cards[page.id] = CardTable(rows=[card for cards in by_title.values() for card in cards])
    draft.cards = {card.id: card for table in draft.spec.cards.values() for card in table.rows}


def _with_peers(sightings: list[tuple[DraftScreen, seen.Card]]) -> list[tuple[DraftScreen, seen.Card]]:
    """An item has a picture and some text besides its title, or a price, and its page shows others of its shape."""
    items = [(look, card) for look, card in sightings if (card.picture and card.fields) or "price" in card.fields]
    by_width: dict[int, dict[str, tuple[DraftScreen, seen.Card]]] = defaultdict(dict)
    for look, card in sorted(items, key=lambda pair: not pair[1].whole):
        by_width[round(look.screen.size[0] / width(card.bounds))].setdefault(bare(card.title), (look, card))
    sure = {
        title
        for peers in by_width.values()
        for title, (look, card) in peers.items()
        if any(
            other is not card and (look.has_hierarchy or _is_laid_out_alike(card, other, look.screen.size[0]))
            for _, other in islice(peers.values(), MOST_PEERS)
        )
    }
    return [(look, card) for look, card in items if bare(card.title) in sure]


def _is_laid_out_alike(a: seen.Card, b: seen.Card, across: int) -> bool:
    """In pixels, a banner or a heading can pass for a card. A list's items have their pictures in one place."""

    def measures(card: seen.Card) -> tuple[int, ...]:
        picture = card.picture or card.bounds
        return width(card.bounds), picture[0] - card.bounds[0], width(picture), height(picture)

    return all(abs(first - second) <= SLACK * across for first, second in zip(measures(a), measures(b), strict=True))


def _row_for(page: str, look: DraftScreen, found: seen.Card, same_title: list[Card]) -> Card:
    """The same title at another price is another offer."""
    fields = {name: element.text for name, element in found.fields.items() if element.text and not element.doubtful}
    price = fields.get("price")
    if known := next((card for card in same_title if card.fields.get("price", price) == price or not price), None):
        known.fields |= {name: fields[name] for name in ("price", "rating") if name in fields.keys() - known.fields}
        return known
    id = blake2b(f"{page} {found.title} {price}".encode(errors="replace"), digest_size=5).hexdigest()
    picture = found.picture if found.picture and area(found.picture) else None
    same_title.append(Card(id=id, title=found.title[:400], fields=fields, screen=look.id, picture=picture))
    return same_title[-1]


def _lies_in(item: Item, box: Bounds) -> bool:
    is_own = item.element.role not in ("tab", "input") and not item.element.fixed
    return item.element.is_control and is_own and share_inside(item.element.bounds, box) > 0.9


def _join_cut_off(looks: list[DraftScreen], places: dict[tuple[str, str], Bounds]) -> None:
    """On a page that scrolls, a control belongs to a card also where the card's title is off the screen."""
    for look in looks:
        own = [(id, box) for (scroll, id), box in places.items() if scroll == look.screen.scroll]
        for item in look.items if own else ():
            if item.scrolls and item.element.is_control and not item.element.card:
                item.element.card = next((id for id, box in own if holds(box, centre(item.box))), None)


def drop_unused_cards(draft: Draft) -> None:
    """The rows of a listing, and a picker's options, were no cards after all."""
    for page, table in list(draft.spec.cards.items()):
        elements = [item.element for look in draft.looks_of[page] for item in look.items]
        taken = {element.card for element in elements if element.row is not None}
        for element in elements:
            element.card = None if element.card in taken or element.switch or element.field else element.card
        used = {element.card for element in elements}
        table.rows = [card for card in table.rows if card.id in used]
        if not table.rows:
            del draft.spec.cards[page]
