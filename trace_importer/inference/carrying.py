"""A tap on one row extends to its siblings, and carries the row's texts to the pages that follow."""

from collections import defaultdict

from phoneworld.trace_importer.inference.draft import Card, Draft, Item, Look, Move
from phoneworld.trace_importer.inference.looks import is_holder
from phoneworld.trace_importer.inference.targets import cover
from phoneworld.trace_importer.inference.vocabulary import COLLECT, SETTINGS, alike, masked, says, weight
from phoneworld.trace_importer.perception.boxes import height, moved, width
from phoneworld.trace_importer.placeholders import literal, slot
from phoneworld.trace_importer.spec import Link

REACH = 10
"""Steps within which a row's texts are looked for."""

Family = tuple[str, str, str]
"""A page, a gesture, and what the touched elements have in common."""


def carry_rows(draft: Draft) -> list[tuple[Move, list[Link]]]:
    """Returns each model tap with the links made from it, so that they can share what is later learnt of it."""
    families: dict[Family, list[tuple[Move, list[Move]]]] = defaultdict(list)
    for episode in draft.episodes:
        for place, move in enumerate(episode.moves):
            item = move.item
            if item and move.is_plain_tap and item.card and item.card.title and _is_content(move.before, item.card):
                kind = item.card.group if _is_whole(item) else item.stem
                families[move.before.page.id, move.link.gesture, kind].append(
                    (move, episode.moves[place : place + REACH])
                )
    extended = []
    for taps in families.values():
        # Rows that open different pages are a menu.
        if len({move.after.page.id for move, _ in taps if not move.after.screen.loading}) == 1:
            carried = [(move, parts) for move, later in taps if (parts := _carry(draft, move, later))]
            if carried:
                extended.append((carried[0][0], _extend(draft, *carried[0], {move.link.on for move, _ in taps})))
    return extended


def _is_content(look: Look, card: Card) -> bool:
    is_wide = width(card.box) > 0.6 * look.screen.size[0]
    is_rich = len(card.texts) >= 2 and width(card.box) > 0.22 * look.screen.size[0]
    is_menu = says(SETTINGS, look.page.name) or look.page.outside or (look.page.kind == "layer" and not is_rich)
    return (is_wide or is_rich) and not is_menu and not any(item.element.role == "tab" for item in card.items)


def _is_whole(item: Item) -> bool:
    assert item.card is not None
    return is_holder(item) or item.card.title is item or item.stem == "row"


def _carry(draft: Draft, move: Move, later: list[Move]) -> dict[str, Item]:
    """Binds what the next pages repeat of the row, and returns the row's item for each value."""
    assert move.item is not None and move.item.card is not None and move.item.card.title is not None
    card, title, origin = move.item.card, move.item.card.title, move.before.page
    away = next((place for place, step in enumerate(later) if step.after.page is origin), len(later))
    looks = [step.after for step in later[:away]]
    echoes = [item for look in looks for item in _free_texts(look) if alike(item.text, title.text)]
    if not echoes and not (says(COLLECT, move.label) and not _is_whole(move.item)):
        return {}
    home = echoes[0].look if echoes else move.before
    parts = {_bind(draft, "item", echoes, home, title, "item"): title}
    for part in card.texts if echoes else ():
        same = [item for item in _free_texts(home) if item.text == part.text and not item.element.shows][:1]
        if same and part is not title and part.id != move.item.id and weight(part.text) >= 3 and same[0] not in echoes:
            parts[_bind(draft, "detail", same, home, part, same[0].stem)] = part
    for item in _free_texts(home):
        if (name := (item.element.shows or "")[1:-1]) in draft.meanings and draft.meanings[name].kind == "detail":
            parts.update((name, part) for part in card.texts if part.text == item.text)
    move.link.set |= {name: literal(part.text) for name, part in parts.items()}
    return parts


def _free_texts(look: Look) -> list[Item]:
    free = (item for item in look.items if item.painted and not (item.element.field or item.element.switch))
    return [item for item in free if item.element.row is None and not (item.card and item.card.of > 3)]


def _bind(draft: Draft, kind: str, echoes: list[Item], home: Look, part: Item, name: str) -> str:
    known = (item.element.shows[1:-1] for item in echoes if item.element.shows)
    name = next((old for old in known if old in draft.meanings), "") or draft.declare(kind, home.page, name)  # type: ignore[arg-type]
    for item in echoes:
        for twin in draft.twins(item) if item.seen.view_id and not item.card else [item]:
            twin.element.shows = slot(name)
            twin.look.observed.setdefault(name, twin.text)
        item.look.observed[name] = part.text
    return name


def _extend(draft: Draft, move: Move, parts: dict[str, Item], recorded: set[str]) -> list[Link]:
    model = move.item
    assert model is not None and model.card is not None
    links: dict[str, Link] = {}
    for look in draft.looks_of[move.before.page.id]:
        for card in look.cards:
            if card.title and (item := _counterpart_control(look, card, model)) and item.id not in recorded:
                texts = {name: _counterpart_text(card, part, model.card) for name, part in parts.items()}
                values = {name: literal(text) for name, text in texts.items()}
                to = move.link.to if move.way != "stays" else None
                links.setdefault(
                    item.id, Link(gesture=move.link.gesture, on=item.id, to=to, set=values, origin="sibling")
                )
    move.before.page.links += links.values()
    return list(links.values())


def _counterpart_control(look: Look, card: Card, model: Item) -> Item | None:
    assert model.card is not None and card.title is not None
    own = [item for item in look.items if item.card is card and not item.is_bound]
    if not _is_whole(model):
        return next((item for item in own if item.stem == model.stem and masked(item.text) == masked(model.text)), None)
    if (
        card.group != model.card.group
        or abs(width(card.box) - width(model.card.box)) > 0.2 * width(card.box)
        or not own
    ):
        return None
    if holder := next((item for item in own if is_holder(item) and item.element.role == "button"), None):
        return holder
    if model.card.title is model:
        return next((item for item in own if item.id == card.title.id), None)
    left, top, right, bottom = moved(
        card.box, *(a - b for a, b in zip(own[0].seen.bounds[:2], own[0].box[:2], strict=True))
    )
    shown = (left, max(top, 0), right, min(bottom, look.screen.size[1]))
    if look.screen.scroll:
        shown = (
            left,
            max(top, min(i.seen.bounds[1] for i in own)),
            right,
            min(bottom, max(i.seen.bounds[3] for i in own)),
        )
    return cover(look, shown, card.title) if shown[3] - shown[1] > 0.4 * height(card.box) else None


def _counterpart_text(card: Card, part: Item, model: Card) -> str:
    """The text that plays the same part in another card, or none."""
    assert card.title is not None
    if part is model.title:
        return card.title.text
    others = [item for item in card.texts if item is not card.title]
    like = [item for item in others if item.stem == part.stem]
    x, y = part.box[0] - model.box[0], part.box[1] - model.box[1]

    def distance(item: Item) -> int:
        return abs(item.box[0] - card.box[0] - x) + abs(item.box[1] - card.box[1] - y)

    nearest = min(
        like
        or [item for item in others if distance(item) < height(part.box) and _has_digits(item) == _has_digits(part)],
        key=distance,
        default=None,
    )
    return nearest.text if nearest else ""


def _has_digits(item: Item) -> bool:
    return any(map(str.isdigit, item.text))
