"""Harvested cards as the values of slots, and tasks that add one of them to a list such as a cart."""

from collections.abc import Iterator
from itertools import permutations, takewhile
from random import Random

from phoneworld.trace_importer.generation.cases import MOST_CHOICES, TaskMaker, place_key
from phoneworld.trace_importer.generation.phrases import Phrase, listed, phrase, quoted
from phoneworld.trace_importer.generation.routes import Route
from phoneworld.trace_importer.inference.draft import DraftScreen, Item, Move
from phoneworld.trace_importer.instructions import bare, weight
from phoneworld.trace_importer.placeholders import literal, slot
from phoneworld.trace_importer.spec import Card, CardAction, Case, Goal, RowGoal, Step, Values

SHORTEST_TITLE = 6
MOST_LISTS, PAIRS = 24, 12


def lists_of_cards(maker: TaskMaker) -> list[tuple[DraftScreen, Route]]:
    """The first screen that each page shows for each set of choices, where the page has cards."""
    firsts: dict[str, tuple[DraftScreen, Route]] = {}
    # A page that opens only to be typed on shows suggestions, and no words lead there.
    suggesting = {
        move.after
        for episode in maker.draft.episodes
        for place, move in enumerate(episode.moves)
        if move.way == "forward" and _types_next(episode.moves[place + 1 : place + 3])
    }
    for look, route in maker.looks():
        if look.page.id in maker.spec.cards and not (look.screen.loading or route.opens_row or look in suggesting):
            firsts.setdefault(place_key(look), (look, route))
    return list(firsts.values())[:MOST_LISTS]


def _types_next(moves: list[Move]) -> bool:
    """Whether these moves begin with typing, at once or after a tap on the field."""
    on_fields = takewhile(lambda move: move.item and move.item.element.field, moves)
    return any(move.link.gesture == "type" for move in on_fields)


def cards_on(maker: TaskMaker, look: DraftScreen) -> list[tuple[Card, Item]]:
    """The cards of the whole scrolling page, each with its control. A card needs a sure title that no other has."""
    strips = maker.spec.scrolls[look.screen.scroll].strips if look.screen.scroll else ()
    looks = (look, *(maker.draft.looks[strip.screen] for strip in strips))
    found: dict[str, tuple[Card, Item]] = {}
    for item in (item for one in looks for item in one.items):
        title = item.text if item.look.has_hierarchy else item.name
        card = maker.draft.cards.get(item.element.card or "")
        whole = (bare(other.title) for other in item.look.source.layout.cards if other.whole)
        is_whole = item.look.has_hierarchy or bare(title) in whole
        if card and is_whole and bare(title) == bare(card.title):
            found.setdefault(card.id, (card, item))
    titles = [bare(card.title) for card, _ in found.values()]
    clear = (pair for pair in found.values() if sum(bare(pair[0].title) in title for title in titles) == 1)
    worded = (pair for pair in clear if weight("".join(filter(str.isalpha, pair[0].title))) >= SHORTEST_TITLE)
    return [pair for pair in worded if _is_complete(pair[0].title)][:MOST_CHOICES]


def _is_complete(title: str) -> bool:
    """OCR may have only the first line of a title."""
    return sum(map(title.count, "(（【[《")) == sum(map(title.count, ")）】]》"))


def item_choices(maker: TaskMaker, look: DraftScreen) -> list[Values]:
    """Cards that no recording acted on, so that their tasks share no goal with a recorded one."""
    recorded = {move.item.element.card for move in maker.draft.moves() if move.item}
    return [{"item": card.title, "on": item.id} for card, item in cards_on(maker, look) if card.id not in recorded]


def collecting_tasks(maker: TaskMaker) -> None:
    by_table: dict[str, list[tuple[CardAction, Route, list[Values]]]] = {}
    for look, route in lists_of_cards(maker):
        if action := maker.spec.cards[look.page.id].action:
            by_table.setdefault(action.save, []).append((action, route, item_choices(maker, look)))
    for table, lists in by_table.items():
        maker.add(table, "add an item", _collecting(maker, lists, 1))
        maker.add(f"{table}_two", "add two items", _collecting(maker, lists, 2))


def _collecting(
    maker: TaskMaker, lists: list[tuple[CardAction, Route, list[Values]]], count: int
) -> Iterator[Case | None]:
    for action, route, choices in lists:
        groups = list(permutations(choices[:8] if count > 1 else choices, count))
        groups = Random(action.save).sample(groups, min(len(groups), PAIRS if count > 1 else MOST_CHOICES))
        slots = [{f"{name}{n}": text for n, one in enumerate(group) for name, text in one.items()} for group in groups]
        adding = [[Step(on=slot(f"on{n}")), Step(on=literal(action.label)), Step(gesture="back")] for n in range(count)]
        column = maker.spec.tables[action.save].columns[0]
        goal = Goal(rows=[RowGoal(table=action.save, now={column: slot(f"item{n}")}) for n in range(count)])
        words = _words(action.label, listed([quoted(slot(f"item{n}")) for n in range(count)]))
        yield maker.case(route, words, [step for steps in adding for step in steps][:-1], goal, [slots])


def _words(label: str, what: Phrase) -> Phrase:
    """A button that reads "Add to cart" gives its own words. Any other is quoted."""
    zh, en = phrase("对<what>点击<button>", "tap <button> for <what>", what=what, button=quoted(literal(label)))
    verb, _, place = label.casefold().partition(" to ")
    if verb in ("add", "save") and place:
        en = f"{verb} {what[1]} to {literal(place)}"
    elif bare(label).startswith("加入"):
        zh = f"把{what[0]}{bare(label)}"
    return zh, en
