"""Writes what the rules have found into the pages of the app."""

from phoneworld.trace_importer.boxes import share_inside
from phoneworld.trace_importer.inference.cards import drop_unused_cards
from phoneworld.trace_importer.inference.dates import add_agendas
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item
from phoneworld.trace_importer.lettering import lettering_of, locate_mark, tight_panel
from phoneworld.trace_importer.spec import Lettering, Link, Page

RECORDINGS_NAMED = 20


def assemble(draft: Draft) -> None:
    drop_unused_cards(draft)
    add_agendas(draft)
    draft.spec.labels |= {name: meaning.label for name, meaning in draft.meanings.items() if meaning.label}
    recorded: dict[str, list[Link]] = {page.id: [] for page in draft.spec.pages}
    for move in draft.moves():
        if move.item and not move.link.row:
            move.link.on = move.item.id
        recorded[move.before.page.id].append(move.link)
    for page in draft.spec.pages:
        ids = {"", *(item.id for item in draft.items_of(page))}
        page.links = _merged([link for link in (*recorded[page.id], *page.links) if link.on in ids])
        _letter(draft, page)
        linked = {link.on for link in page.links}
        for look in draft.looks_of[page.id]:
            _list_elements(look, linked)
            look.screen.panel = look.screen.panel and tight_panel(look, look.screen.panel)
    draft.spec.color = draft.pictures.accent(draft.looks[draft.spec.start].source) or draft.spec.color


def _merged(links: list[Link]) -> list[Link]:
    """Each distinct link once, the most recorded first."""
    merged: dict[str, Link] = {}
    for link in links:
        key = link.model_dump_json(exclude={"count", "recordings"})
        if known := merged.get(key):
            known.count += link.count
            known.recordings = list(dict.fromkeys(known.recordings + link.recordings))[:RECORDINGS_NAMED]
        else:
            merged[key] = link.model_copy()
    return sorted(merged.values(), key=lambda link: -link.count)


def _letter(draft: Draft, page: Page) -> None:
    known: dict[object, Lettering] = {}
    inks: dict[str, Lettering] = {}
    items = [item for item in draft.items_of(page) if item.is_bound and item.element.row is None]
    for item in items:
        element = item.element
        if element.field or element.shows:
            key = (element.id, element.bounds, element.text, None if element.field else item.look.id)
            element.lettering = known[key] = known.get(key) or lettering_of(draft.pictures, item)
            if element.field and item.text and item.look.screen.values.get(element.field):
                inks.setdefault(element.id, element.lettering)
        if element.switch and element.switch.look in ("checkbox", "radio", "switch"):
            locate_mark(draft.pictures, item, element.switch)
    for item in items:
        # A field that was recorded empty showed only its pale hint.
        if (
            item.element.field
            and (own := item.element.lettering)
            and not item.look.screen.values.get(item.element.field)
        ):
            dark = sum(bytes.fromhex(own.background[1:])) > 380
            own.color = inks[item.id].color if item.id in inks else "#202020" if dark else "#f0f0f0"


def _list_elements(look: DraftScreen, linked: set[str]) -> None:
    """Lists a screen's elements in drawing order.

    The recorded text inside a control that is painted afresh is left out.
    """
    painted = [item for item in look.items if (item.element.field or item.element.shows) and item.element.is_control]
    for item in look.items:
        if not item.element.is_control and item.id in linked:
            item.element.role = "button"
    look.screen.elements = [
        item.element
        for item in look.items
        if item.element.role != "text" or item.is_bound or not any(_is_text_of(item, other) for other in painted)
    ]


def _is_text_of(text: Item, control: Item) -> bool:
    is_same = control.element.field is not None or text.text == control.text
    return is_same and control.element.row is None and share_inside(text.element.bounds, control.element.bounds) > 0.8
