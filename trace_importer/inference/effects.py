"""Taps that change something for good: an item is added to a list such as a cart, or a flag is set."""

from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.boxes import area
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, DraftScreen, Move
from phoneworld.trace_importer.inference.looks import add_item
from phoneworld.trace_importer.inference.vocabulary import COLLECT, DELETE, REFUSE, alike, is_only, slug
from phoneworld.trace_importer.placeholders import literal, slot
from phoneworld.trace_importer.spec import ON, Card, CardAction, Table


def find_effects(draft: Draft) -> None:
    for episode in draft.episodes:
        counts: dict[str, int] = {}
        for place, move in enumerate(episode.moves):
            if not move.is_plain_tap or move.after is move.before or not _commits(episode, place):
                continue
            assert move.item is not None
            move.link.when |= move.subjects
            if is_only(COLLECT, move.label) and (found := _card_of(draft, move)):
                _add_row(draft, episode, place, *found)
                continue
            about = " ".join([move.item.base_id, *move.subjects.values()])
            name = draft.declare("flag", move.before.page, about, move.label, lasting=True)
            counts[name] = counts.get(name, 0) + 1
            move.link.set[name] = ON if counts[name] == 1 else str(counts[name])


def _commits(episode: DraftEpisode, place: int) -> bool:
    """Whether a move commits a change: its button says so, or it agrees to a dialog that such a button opened."""
    move, earlier = episode.moves[place], episode.moves[max(place - 1, 0)]
    if move.before.screen.loading or move.before.page.outside or (move.item and move.item.element.role == "tab"):
        return False
    if move.way == "forward":
        return move.after.page.kind != "layer" and is_only(DELETE, move.label)
    asked = move.before.page.kind == "layer" and move.way == "returns" and is_only(DELETE, earlier.label)
    return is_only(COLLECT, move.label) or is_only(DELETE, move.label) or (asked and not is_only(REFUSE, move.label))


def _card_of(draft: Draft, move: Move) -> tuple[str, Card] | None:
    """The card that holds the button, or that opened a page which repeats its title. Returns its page too."""
    assert move.item is not None
    texts = [item.text for item in move.before.items if item.text]
    openers = [opened.by for opened in reversed(move.trail_before[-2:]) if opened.by]
    for opener in openers if move.before.page.kind == "layer" else (move, *openers):
        if opener.item and (card := draft.cards.get(opener.item.element.card or "")):
            is_direct = opener is move or (opener.after.page is move.before.page and opener.after.page.kind == "layer")
            if is_direct or any(alike(text, card.title) for text in texts):
                return opener.before.page.id, card
    return None


def _add_row(draft: Draft, episode: DraftEpisode, place: int, page: str, card: Card) -> None:
    move, spec = episode.moves[place], draft.spec
    name = slug(move.label) or "items"
    name = f"{name}-items" if name in draft.looks_of else name
    if name not in spec.tables:
        column = draft.declare("item", move.before.page, f"{name} item", "item")
        spec.tables[name] = Table(columns=[column], added=draft.declare("added", move.before.page, name, move.label))
        spec.labels[f"(table) {name}"] = move.label
    table = spec.tables[name]
    move.link.save, move.link.set[table.columns[0]] = name, literal(card.title)
    move.card = card
    spec.cards[page].action = spec.cards[page].action or CardAction(label=move.label[:400], save=name)
    if not table.count and (badge := _badge(episode.moves[: place + 1])):
        table.count = draft.declare("count", move.before.page, f"{name} count")
        for look in draft.looks.values():
            if (node := _numbers(look).get(badge)) and not look.screen.panel:
                item = next((item for item in look.items if item.painted and item.seen.bounds == node.bounds), None)
                item = item or add_item(look, f"{name} count", "text", node.text, node.bounds)
                item.element.shows, item.seen.text_bounds = slot(table.count), node.bounds
                look.observed[table.count] = node.text


def _numbers(look: DraftScreen) -> dict[str, ViewNode]:
    """The views of a screen that hold only a small number, by their ids."""
    read = look.source.frame.read_nodes if look.has_hierarchy else None
    nodes = (node for node in (read() if read else ()) if node.resource_id and area(node.bounds))
    return {node.resource_id: node for node in nodes if node.text.isdecimal() and len(node.text) < 4}


def _badge(moves: list[Move]) -> str:
    """The id of a number that the last move put up by one, where it stood."""
    now = _numbers(moves[-1].after)
    before = {id: node for move in moves[-2:] for id, node in _numbers(move.before).items()} if now else {}
    same = (id for id in now if id in before and before[id].bounds[1] == now[id].bounds[1])
    return next((id for id in same if int(now[id].text) == int(before[id].text) + 1), "")
