"""Finds the choices that recordings make, so that later screens can depend on them.

A choice is the item that opened a page, an option tapped in place, or what a picker gave back to the page under it.
"""

from collections import defaultdict

from phoneworld.trace_importer.boxes import area, centre, clip, height, holds, hull
from phoneworld.trace_importer.inference.draft import Draft, DraftEpisode, Item, Move
from phoneworld.trace_importer.inference.looks import add_item
from phoneworld.trace_importer.inference.vocabulary import SAVE, is_dismissal, is_only
from phoneworld.trace_importer.instructions import bare
from phoneworld.trace_importer.perception.model import TAB_BAR
from phoneworld.trace_importer.placeholders import literal, slot
from phoneworld.trace_importer.spec import ON, Link, Page

REPAINTED = 0.8
"""The mean difference in grey levels of a control in which a few letters have changed."""
LONGEST_VISIT = 30
"""Steps on a picker or sheet. A longer stay is no longer about the page under it."""


def find_subjects(draft: Draft) -> None:
    """A page that a card opens, or that several controls of one page open, is about whichever it was."""
    openers: dict[str, list[Move]] = defaultdict(list)
    for move in draft.moves():
        if move.way == "forward" and not move.before.page.outside:
            openers[move.after.page.id].append(move)
    for moves in openers.values():
        taps = [move for move in moves if move.item and move.is_plain_tap and not move.link.search]
        controls: dict[str, set[str]] = defaultdict(set)
        for move in taps:
            controls[move.before.page.id].add(move.item.id if move.item else "")
        if any(move.item and move.item.element.card for move in taps) or any(len(ids) > 1 for ids in controls.values()):
            draft.subjects[moves[0].after.page.id] = draft.declare("subject", moves[0].after.page, "subject")
            labels: dict[str, str] = {}
            for move in moves:
                move.subject = labels.setdefault(
                    move.item.id if move.item else move.link.gesture, _subject(draft, move)
                )
    for move in draft.moves():
        # The subjects of the page that is acted on, and of the one under it if that is a dialog.
        own = move.trail_before[-2:] if move.before.page.kind == "layer" else move.trail_before[-1:]
        for page, by in own:
            if (name := draft.subjects.get(page.id, "")) and by and by.subject:
                move.subjects[name] = by.subject


def _subject(draft: Draft, move: Move) -> str:
    if move.link.row:
        return "(row)"  # which one it is, its own cells say
    if move.item is None or move.link.search:
        return "(search)" if move.link.search else f"({move.link.gesture})"
    card = draft.cards.get(move.item.element.card or "")
    return card.title if card else move.item.name or f"({move.item.id})"


def find_choices(draft: Draft) -> None:
    for episode in draft.episodes:
        counts: dict[str, int] = {}
        for place, move in enumerate(episode.moves):
            if move.way == "stays" and move.is_plain_tap and move.after is not move.before and not move.searched:
                _in_place(draft, episode, place, counts)
    for episode in draft.episodes:
        for place, move in enumerate(episode.moves):
            if move.way == "returns":
                _returning(draft, episode, place)
            elif move.way == "forward" and place and _submits_switches(episode.moves[place - 1], move):
                _make_unsaved(draft, move.before.page)
    for move in draft.moves():
        if move.subject:
            move.link.set[draft.subjects[move.after.page.id]] = literal(move.subject)


def _in_place(draft: Draft, episode: DraftEpisode, place: int, counts: dict[str, int]) -> None:
    move, following = episode.moves[place], episode.moves[place + 1 : place + 2]
    item, page = move.item, move.before.page
    assert item is not None
    keyboard_moved = (move.before.source.keyboard is None) != (move.after.source.keyboard is None)
    is_loading = move.after.screen.loading or move.before.screen.loading
    if item.element.role == "input" or item.is_bound or is_loading or is_dismissal(item):
        return
    # A menu or a mode shows itself by what is done next: typing, or a tap on something that was not there.
    opens = keyboard_moved or any(
        m.link.gesture == "type" or (m.item and not move.before.find(m.item.id)) for m in following
    )
    if item.element.role == "tab":
        _tab(draft, move, item)
    elif opens and page.kind != "layer":
        move.link.mode = True
    elif episode.has_goal and not keyboard_moved:
        _option(draft, move, item, counts)


def _option(draft: Draft, move: Move, item: Item, counts: dict[str, int]) -> None:
    name = draft.declare("option", move.before.page, item.id, item.name)
    counts[name] = counts.get(name, 0) + 1
    move.link.set[name] = ON if counts[name] == 1 else str(counts[name])


def _tab(draft: Draft, move: Move, tab: Item) -> None:
    """The value is empty while the bar is on the tab that the page opened with."""
    page, (_, y) = move.before.page, centre(tab.element.bounds)
    bar = [item for item in move.before.items if item.element.role == "tab" and item.box[1] <= y < item.box[3]]
    name = draft.declare("tab", page, f"tab {y * 10 // move.before.screen.size[1]}", "tab")
    meaning, label = draft.meanings[name], tab.name or tab.id
    if not meaning.choices:
        first = next((item for item in bar if item.element.selected and item is not tab), None)
        meaning.choices.append(first.name or first.id if first else "")
        twins = (item for item in draft.items_of(page) if first and first.text and item.text == first.text)
        for id in dict.fromkeys(item.id for item in twins if item.element.role == "tab"):
            page.links.append(Link(on=id, to=move.before.id, set={name: ""}, origin="inferred"))
    move.link.set[name] = "" if label == meaning.choices[0] else literal(label)


def _submits_switches(earlier: Move, move: Move) -> bool:
    """A worded button that goes on from tick boxes or chips, as the last step of a form does."""
    switch = earlier.item.element.switch if earlier.item and earlier.before.page is move.before.page else None
    is_button = move.item is not None and move.item.element.role == "button" and not move.item.member
    return switch is not None and switch.look != "switch" and is_button and not (move.item and is_dismissal(move.item))


def _make_unsaved(draft: Draft, page: Page) -> list[str]:
    """A page's switches are choices for what comes next, not settings. Returns their names and its options'."""
    names = [n for n, m in draft.meanings.items() if m.page == page.id and m.kind in ("switch", "option")]
    for name in names:
        draft.spec.values.setdefault(name, draft.spec.settings.pop(name, ""))
    return names


def _returning(draft: Draft, episode: DraftEpisode, place: int) -> None:
    closing = episode.moves[place]
    closed, link = closing.trail_before[len(closing.trail) :], closing.link
    opening = closed[0].by if closed else None
    if link.gesture == "back" or (closing.item and is_dismissal(closing.item) and not link.set):
        # Dialogs that led on to a page have closed already.
        link.back = bool(closed) and all(page.kind != "page" == closed[-1].page.kind for page, _ in closed[:-1])
        return
    is_bar = (
        closing.item
        and closing.item.element.role == "tab"
        and closing.item.box[1] > TAB_BAR * closing.before.screen.size[1]
    )
    if not (opening and opening.item) or is_bar or link.set or link.save or link.delete or link.gesture == "wait":
        return
    recent = episode.moves[max(place - LONGEST_VISIT, 0) : place]
    if opening not in recent:
        return
    visit = recent[recent.index(opening) + 1 :]
    kinds = {draft.meanings[name].kind for move in visit for name in move.link.set if name in draft.meanings}
    if "flag" in kinds or any(move.link.save or move.link.delete for move in visit):
        return
    if "option" in kinds or any(move.item and move.item.element.switch for move in visit):
        _applying(draft, opening, closing)
    elif not (closing.item and closing.item.element.switch) and closing.after is not opening.before:
        _picking(draft, opening, closing, typed=any(move.link.gesture == "type" for move in visit))


def _applying(draft: Draft, opening: Move, closing: Move) -> None:
    """A sheet of options, such as filters, whose last button applies them to the page under it."""
    sheet, page = closing.before.page, closing.after.page
    applied = draft.declare("applied", sheet, "applied", closing.item.name if closing.item else "")
    names = _make_unsaved(draft, sheet)
    draft.choosers[sheet.id] = page.id
    sheet.drafts = list(dict.fromkeys([*sheet.drafts, *names, applied]))
    opening.link.set[applied], closing.link.set[applied] = "", ON
    for name in names:
        draft.meanings[name].owner = page.id


def _picking(draft: Draft, opening: Move, closing: Move, typed: bool) -> None:
    """A picker that gives one value back. Where the control that opened it shows the value, it is painted there."""
    opener, pictures = opening.item, draft.pictures
    assert opener is not None
    box, label = opener.element.bounds, closing.item.name if closing.item else ""
    old, new = (_texts_in(look.items, box) for look in (opening.before, closing.after))
    is_reworded = bool(old and new) and _joined(old) != _joined(new)
    is_repainted = pictures.difference(opening.before.source, closing.after.source, box) > REPAINTED
    is_option = bool(label) and not is_only(SAVE, label)
    if not (typed or is_reworded or is_repainted or is_option) or opener.element.card:
        return
    page = opening.before.page
    if is_reworded:
        name = draft.declare("picked", page, opener.id, "")
        _paint_pick(draft, name, opener)
        closing.link.set[name] = literal(_joined(new))
    else:
        name = draft.declare("pick", page, f"{opener.id} pick", opener.name)
        closing.link.set[name] = literal(label or f"({closing.link.on})")
    for opened in closing.trail_before[len(closing.trail) :]:
        draft.choosers[opened.page.id] = page.id
    if opening.subject:
        closing.link.when[draft.subjects[opening.after.page.id]] = opening.subject


def _texts_in(items: list[Item], box: tuple[int, int, int, int]) -> list[Item]:
    """The painted texts on the first line within a control."""
    inside = [item for item in items if item.painted and holds(box, centre(item.seen.text_bounds or box))]
    inside = [item for item in inside if bare(item.text) and not item.element.field]
    tallest = max(inside, key=lambda item: height(item.seen.text_bounds or box), default=None)
    _, top, _, bottom = (tallest.seen.text_bounds or box) if tallest else box
    line = {item.seen.text_bounds: item for item in inside if top <= centre(item.seen.text_bounds or box)[1] < bottom}
    return sorted(line.values(), key=lambda item: item.seen.text_bounds or box)


def _joined(texts: list[Item]) -> str:
    return " ".join(item.text for item in texts)


def _paint_pick(draft: Draft, name: str, opener: Item) -> None:
    """On each screen of the page, the control shows the value in place of the texts that were recorded in it."""
    box = opener.element.bounds
    for look in draft.looks_of[opener.look.page.id]:
        texts = _texts_in(look.items, box) if look.screen.size == opener.look.screen.size else []
        if not texts or look.screen.offset != opener.look.screen.offset:
            continue
        letters = hull([item.seen.text_bounds or box for item in texts])
        holders = [
            item for item in look.items if item.element.is_control and holds(item.element.bounds, centre(letters))
        ]
        control = look.find(opener.id) or (holders[-1] if holders and area(holders[-1].box) < 4 * area(box) else None)
        control = control or add_item(look, opener.id, "button", "", clip(box, (0, 0, *look.screen.size)))
        look.items = [item for item in look.items if item is control or item not in texts]
        control.element.id, control.element.shows, control.seen.text_bounds = opener.id, slot(name), letters
        control.element.text = look.observed[name] = _joined(texts)
