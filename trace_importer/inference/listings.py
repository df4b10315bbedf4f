"""A list that shows a table's rows: its model row, and the rows that each recorded screen shows."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import area, centre, height, holds, hull, share_inside, width
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item, Member, values_of
from phoneworld.trace_importer.inference.looks import is_holder
from phoneworld.trace_importer.inference.targets import cover
from phoneworld.trace_importer.inference.vocabulary import alike, humanised
from phoneworld.trace_importer.lettering import lettering_of
from phoneworld.trace_importer.placeholders import literal, names_in, slot, unfill
from phoneworld.trace_importer.spec import Element, Listing, Values

ROW = "row"
"""The id of every row of a listing."""


def template_for(text: str, values: Mapping[str, str], used: set[str]) -> str | None:
    """`text` with placeholders for the values in it, if it has any."""
    unused = {name: value for name, value in values.items() if value and name not in used}
    if whole := [name for name, value in unused.items() if text == value or (value not in text and alike(text, value))]:
        used.add(whole[0])
        return slot(whole[0])
    return _with_placeholders(text, values, used)


def _with_placeholders(text: str, values: Mapping[str, str], used: set[str]) -> str | None:
    for name, value in sorted(values.items(), key=lambda pair: -len(pair[1])):
        if (
            value
            and name not in used
            and (found := re.search(rf"(?<![A-Za-z\d]){re.escape(value)}(?![A-Za-z\d])", text))
        ):
            used.add(name)
            head, tail = text[: found.start()], text[found.end() :]
            parts = [_with_placeholders(part, values, used) or literal(part) for part in (head, tail)]
            return slot(name).join(parts)
    return None


def list_members(draft: Draft, table: str, look: DraftScreen, model: Member, values: Values) -> None:
    """Makes the members like `model`, on every screen of its page, the rows of a table. The model has `values`."""
    page, columns = look.page, draft.spec.tables[table].columns
    fullest = max(
        (member for member in look.members if _is_like(member, model)),
        key=lambda member: height(member.box),
        default=model,
    )
    if height(model.box) < 0.7 * height(fullest.box) and len(model.texts) < len(fullest.texts) and model.title:
        # The edge of the list cuts it off, so a whole row is the model, with only its title to go by.
        named = [name for name, text in values.items() if text and alike(text, model.title.text)][:1]
        model, values = fullest, dict.fromkeys(named, fullest.title.text if fullest.title else "")
    used: set[str] = set()
    templates: dict[Item, str] = {}
    for item in [item for item in model.texts if item.element.role == "text" or is_holder(item) or item is model.title]:
        if (template := template_for(item.text, values, used)) is None:
            kind = "item" if item is model.title else "detail"
            name = draft.declare(kind, page, item.stem, humanised(item.seen.view_id) or kind)  # type: ignore[arg-type]
            draft.spec.values[name], template = item.text, slot(name)
            columns += [name] if name not in columns else []
        templates[item] = template
    where = [
        name for name in columns if name not in used and draft.meanings[name].kind == "date" and name in look.observed
    ]
    gaps: Counter[int] = Counter()
    tops, order = [], []
    for other in draft.looks_of[page.id]:
        members = [
            member
            for member in other.members
            if _is_like(member, model) and any(i.member is member for i in other.items)
        ]
        for place, member in enumerate(members):
            cells = _cells(member, model, templates) | {name: other.observed.get(name, "") for name in where}
            other.screen.rows.append(cells)
            _mark_row(other, member, place)
        gaps.update(b.box[1] - a.box[3] for a, b in pairwise(members))
        tops += [_on_screen(members[0], other)[1]] if members and not other.screen.offset else []
        order += [other.screen.rows] if len(members) > 1 else []
    row = _on_screen(model, look)
    region = _region(look, (row[0], min(tops, default=row[1]), row[2], row[3]))
    end = max(
        _on_screen(member, look)[3] for member in (model, *look.members) if member is model or _is_like(member, model)
    )
    others = (
        i.element.bounds[1] for i in look.items if i.painted and i.element.row is None and i.box[0] < centre(row)[0]
    )
    region = (*region[:3], min([top for top in others if end <= top < region[3]], default=region[3]))
    has_picture = any(item.element.role == "image" and area(item.box) > 0.1 * area(model.box) for item in model.items)
    times = (name for name in columns if order and all(_is_sorted_time(rows, name) for rows in order))
    own = [item for item in look.items if item.member is model]
    page.listing = Listing(
        table=table,
        where=where,
        order=next(times, None),
        bounds=region,
        background=draft.pictures.color(look.source, region),
        screen=look.id,
        row=row,
        gap=max(gaps.most_common(1)[0][0], 0) if gaps else height(row) // 10,
        plain=has_picture or height(row) > look.screen.size[1] / 5,
        elements=[_model_element(draft, item, templates, model, row) for item in own],
    )
    _float_over(draft, look, region)


def _is_like(member: Member, model: Member) -> bool:
    is_as_wide = abs(width(member.box) - width(model.box)) < 0.1 * width(model.box)
    return member.group == model.group and is_as_wide and member.title is not None


def _on_screen(member: Member, look: DraftScreen) -> Bounds:
    own = [item for item in look.items if item.member is member]
    dx, dy = (a - b for a, b in zip(own[-1].seen.bounds[:2], own[-1].box[:2], strict=True))
    return member.box[0] + dx, member.box[1] + dy, member.box[2] + dx, member.box[3] + dy


def _cells(member: Member, model: Member, templates: Mapping[Item, str]) -> Values:
    cells: Values = {}
    for part, template in templates.items():
        like = [item for item in member.texts if item.stem == part.stem and part.seen.view_id]
        top = part.box[1] - model.box[1] + member.box[1]
        placed = [
            item for item in member.texts if abs(item.box[1] - top) < height(part.box) / 2 and not part.seen.view_id
        ]
        twin = (
            member.title
            if part is model.title
            else min(like or placed, key=lambda i: abs(i.box[0] - part.box[0]), default=None)
        )
        missing = {} if height(member.box) < 0.9 * height(model.box) else dict.fromkeys(names_in(template), "")
        cells |= (twin and unfill(template, twin.text)) or missing
    return cells


def _mark_row(look: DraftScreen, member: Member, place: int) -> None:
    own = [item for item in look.items if item.member is member]
    holder = next((item for item in own if is_holder(item)), None) or cover(
        look, _on_screen(member, look), member.title or own[0]
    )
    holder.element.role = "button"
    for item in {*own, holder}:
        item.element.row, item.element.switch = place, None
        item.element.id = ROW if item is holder else f"{ROW} {item.stem}"


def _model_element(draft: Draft, item: Item, templates: Mapping[Item, str], model: Member, row: Bounds) -> Element:
    element = item.element.model_copy(update={"row": None})
    if item.id == ROW and model.title and model.title in templates:
        element.shows = templates[model.title]
    if item in templates:
        element.shows, element.lettering = templates[item], lettering_of(draft.pictures, item, within=row)
    return element


def _region(look: DraftScreen, box: Bounds) -> Bounds:
    """Down to the end of the list that holds the box."""
    across, bottom = look.screen.size
    around = [scroller for scroller in look.source.layout.scrollers if share_inside(box, scroller) > 0.9]
    if around:
        left, _, right, bottom = min(around, key=area)
        return left, box[1], right, bottom
    below = [
        item.element.bounds[1] for item in look.items if item.box[1] >= max(box[3], 0.8 * bottom) and not item.member
    ]
    return hull([box, (0, box[1], across, min(below, default=bottom * 19 // 20))])


def _float_over(draft: Draft, model: DraftScreen, region: Bounds) -> None:
    for item in draft.items_of(model.page):
        is_control = item.element.role in ("button", "input") or item.look.screen.guessed
        if item.element.row is None and item.element.role != "list" and holds(region, centre(item.element.bounds)):
            item.element.fixed = bool(values_of(item.element)) or (
                is_control and centre(item.box)[1] > centre(region)[1]
            )


def _is_sorted_time(rows: list[Values], name: str) -> bool:
    cells = [row.get(name, "") for row in rows]
    return all(cell[:1].isdecimal() for cell in cells) and cells == sorted(cells) and len(set(cells)) > 1
