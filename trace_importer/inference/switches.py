"""Switches, tick boxes, chips and radio buttons keep their state."""

from collections import Counter

from phoneworld.trace_importer.boxes import centre, grown, height, hull, iou, share_inside, width
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item, Move
from phoneworld.trace_importer.inference.looks import add_item, choice_label
from phoneworld.trace_importer.inference.vocabulary import COLLECT, is_only
from phoneworld.trace_importer.spec import ON, Switch
from phoneworld.ui.look import rgba

TOGGLES = ("checkbox", "switch", "radio")
TINT = 14
"""A chip whose fill is this far from its neighbours' is on."""


def find_switches(draft: Draft) -> None:
    for page in draft.spec.pages:
        toggles = [item for item in draft.items_of(page) if item.element.role in TOGGLES and not item.is_bound]
        is_flagged = any(item.seen.checked for item in toggles)
        chips = _chips(toggles)
        for item in toggles:
            _make_switch(draft, item, item.id in chips)
        for look in draft.looks_of[page.id] if toggles else ():
            _observe(draft, look, is_flagged)
    for move in draft.moves():
        if move.way == "stays" and move.item and move.is_plain_tap and move.after is not move.before:
            if move.before.has_hierarchy:
                _row_of_switch(draft, move, move.item)
            elif move.item.element.role not in ("tab", "input") and not is_only(COLLECT, move.label):
                _picture_switch(draft, move, move.item)


def _chips(toggles: list[Item]) -> set[str]:
    """The ids of tick boxes that are drawn as short labels, and of others of the same height among two or more."""
    worded = [item for item in toggles if item.element.role != "switch" and item.text]
    narrow = [item for item in worded if width(item.box) < 0.45 * item.look.screen.size[0]]
    sure = [item for item in narrow if item.painted and 1.2 * height(item.box) < width(item.box)]
    counts = Counter((item.look, height(item.box)) for item in sure)
    like = (item for item in narrow if sum(counts[item.look, height(item.box) + d] for d in range(-3, 4)) > 1)
    return {item.id for item in (*sure, *like)}


def _make_switch(draft: Draft, item: Item, is_chip: bool) -> None:
    look, role = item.look, item.element.role
    label = choice_label(item, look.items) or item.id
    if role == "radio":
        name = draft.declare("switch", look.page, item.member.group if item.member else "choice", "", lasting=True)
        item.element.switch = Switch(value=name, on=label, look="radio")
        draft.meanings[name].choices += [label] if label not in draft.meanings[name].choices else []
    else:
        # A chip narrows what is shown, and is no setting.
        name = draft.declare("switch", look.page, item.id.partition(":")[2] or item.id, label, lasting=not is_chip)
        item.element.switch = Switch(
            value=name, look="chip" if is_chip else "switch" if role == "switch" else "checkbox"
        )


def _observe(draft: Draft, look: DraftScreen, is_flagged: bool) -> None:
    """Web views often never say that a chip is on. Then its colour does."""
    switches = [(item, item.element.switch) for item in look.items if item.element.switch]
    chips = {item: draft.pictures.color(look.source, item.element.bounds) for item, s in switches if s.look == "chip"}
    usual = Counter(chips.values()).most_common(1)[0][0] if chips else ""
    for item, switch in switches:
        is_on = item.seen.checked or (item.seen.selected and switch.look == "chip")
        if item in chips:
            switch.background = usual
            is_tinted = max(abs(a - b) for a, b in zip(rgba(chips[item]), rgba(usual), strict=True)) > TINT
            is_on = is_on or (is_tinted and not is_flagged and len(chips) > 2)
        if is_on:
            look.observed[switch.value] = switch.on
        elif is_flagged or item in chips:
            look.observed.setdefault(switch.value, "")


def _row_of_switch(draft: Draft, move: Move, row: Item) -> None:
    """A tap on a row that flips the switch in it."""
    for item in move.before.items:
        switch = item.element.switch
        states = {look.observed.get(switch.value) for look in (move.before, move.after)} if switch else set()
        is_flipped = len(states) == 2 and move.after.find(item.id) is not None
        if is_flipped and row.box[1] <= centre(item.box)[1] < row.box[3] and not (switch and switch.look == "chip"):
            for twin in draft.twins(item):
                if twin.element.switch and (around := twin.look.find(row.id)):
                    twin.element.switch.bounds = twin.element.switch.bounds or twin.element.bounds
                    twin.element.bounds = hull([twin.element.bounds, around.element.bounds])
            move.item, move.link.on = item, item.id
            return


def _picture_switch(draft: Draft, move: Move, item: Item) -> None:
    """Without a hierarchy, a tap that changes only its own line has flipped a switch."""
    before, after, pictures = move.before, move.after, draft.pictures
    spot = pictures.changed(before.source, after.source)
    line = grown((0, item.element.bounds[1], before.screen.size[0], item.element.bounds[3]), 0, height(item.box) // 3)
    if not spot or share_inside(spot, line) < 0.9:
        return
    label = item.name or choice_label(item, before.items)
    name = draft.declare("switch", before.page, label or item.id, label, lasting=True)
    switch = Switch(value=name, look="picture", bounds=spot, pictures=(before.id, after.id))
    for look in draft.looks_of[before.page.id]:
        off, on = (pictures.difference(model.source, look.source, spot) for model in (before, after))
        if min(off, on) < max(off, on) / 4:
            placed = (other for other in look.items if other.element.is_control and iou(other.box, item.box) > 0.7)
            twin = look.find(item.id) or next(placed, None)
            twin = twin or add_item(look, item.id, "button", item.text, item.element.bounds)
            twin.element.id, twin.element.role, twin.element.switch = item.id, "switch", switch
            look.observed[name] = ON if on < off else ""
