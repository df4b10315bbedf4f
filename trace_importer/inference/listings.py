"""A list that shows a table's rows: its model row, and the rows that each recorded screen shows."""

import re
from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from statistics import median_high

from phoneworld.elements import Bounds
from phoneworld.trace_importer.boxes import area, centre, height, holds, hull, share_inside, width
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item, Member, values_of
from phoneworld.trace_importer.inference.looks import is_holder
from phoneworld.trace_importer.inference.scrolls import part_screens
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


def list_members(
    draft: Draft, table: str, look: DraftScreen, model: Member, values: Values, is_new: bool = False
) -> None:
    """Makes the members like `model`, on every screen of its page, the rows of a table.

    The model has `values`, and `is_new` if the recording has just added it.
    """
    page, columns = look.page, draft.spec.tables[table].columns
    part_screens(draft, page)
    like = [member for other in draft.looks_of[page.id] for member in other.members if _is_like(member, model)]
    whole = [member for member in like if not _is_cut(member)]
    seen, (model, values) = model, _readable(look, model, values, whole)
    used: set[str] = set()
    templates: dict[Item, str] = {}
    for item in [item for item in model.texts if item.element.role == "text" or is_holder(item) or item is model.title]:
        if (template := template_for(item.text, values, used)) is None:
            kind = "item" if item is model.title else "detail"
            name = draft.declare(kind, page, item.stem, humanised(item.seen.view_id) or kind)  # type: ignore[arg-type]
            # A new row starts like the one that was seen added. It takes nothing that is an older row's own.
            others = {twin.text for member in whole if (twin := _twins(member, model).get(item))}
            is_default = kind == "item" or (is_new and model is seen) or others <= {item.text}
            draft.spec.values[name], template = item.text if is_default else "", slot(name)
            columns += [name] if name not in columns else []
        templates[item] = template
    # Every row is drawn from the model's picture, which must be whole and bear no mark of a switch that is on.
    is_marked = any(text and draft.meanings[name].kind == "switch" for name, text in values.items())
    if is_marked or _is_cut(model):
        model, templates = _stand_in(model, templates, whole)
    look = _look_of(model)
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
        tops += [members[0].box[1]] if members and not other.screen.offset and not _is_cut(members[0]) else []
        order += [other.screen.rows] if len(members) > 1 else []
    row = model.box
    region = _region(look, (row[0], min(tops, default=row[1]), row[2], row[3]))
    end = max(member.box[3] for member in (model, *look.members) if member is model or _is_like(member, model))
    below = (
        i.element.bounds[1] for i in look.items if i.painted and i.element.row is None and i.box[0] < centre(row)[0]
    )
    region = (*region[:3], min([top for top in below if end <= top < region[3]], default=region[3]))
    has_picture = any(item.element.role == "image" and area(item.box) > 0.1 * area(model.box) for item in model.items)
    times = (name for name in columns if order and all(_is_sorted_time(rows, name) for rows in order))
    own = [item for item in look.items if item.member is model]
    # Cards cover most of their list, whose own colour shows beside them.
    margin = (region[0], region[1], row[0], region[3])
    page.listing = Listing(
        table=table,
        where=where,
        order=next(times, None),
        bounds=region,
        background=draft.pictures.color(look.source, margin if width(margin) > width(region) / 60 else region),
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


def _look_of(member: Member) -> DraftScreen:
    return member.items[0].look


def _edges_at(member: Member) -> tuple[bool, bool]:
    """Whether it touches the top of its list, and the bottom."""
    lists = [box for box in _look_of(member).source.layout.scrollers if share_inside(member.box, box) > 0.9]
    return any(member.box[1] <= box[1] for box in lists), any(member.box[3] >= box[3] for box in lists)


def _is_cut(member: Member) -> bool:
    """Whether an edge of its list hides a part of it."""
    heights = [height(other.box) for other in _look_of(member).members if _is_like(other, member)]
    return any(_edges_at(member)) and height(member.box) < median_high(heights or [0]) - 1


def _readable(look: DraftScreen, model: Member, values: Values, whole: list[Member]) -> tuple[Member, Values]:
    """The model and its values or, if the edge of the list hides some of its texts, a row that shows them all."""
    like = (member for member in look.members if _is_like(member, model))
    fullest = max(like, key=lambda member: height(member.box), default=model)
    is_low = _is_cut(model) or height(model.box) < 0.7 * height(fullest.box)
    if not (is_low and len(model.texts) < len(fullest.texts) and model.title):
        return model, values
    texts = {item.text for item in model.texts}
    if same := [member for member in whole if texts < {item.text for item in member.texts}]:
        return max(same, key=lambda row: sum(bool(template_for(i.text, values, set())) for i in row.texts)), values
    # No screen shows this row whole, so there is only its title to go by.
    named = [name for name, text in values.items() if text and alike(text, model.title.text)][:1]
    return fullest, dict.fromkeys(named, fullest.title.text if fullest.title else "")


def _stand_in(model: Member, templates: dict[Item, str], whole: list[Member]) -> tuple[Member, dict[Item, str]]:
    """The barest other row that has the model's texts, with their templates. Failing that, the model."""
    for member in sorted(whole, key=lambda member: len(member.items)):
        twins = _twins(member, model)
        own = {twins[part]: template for part, template in templates.items() if part in twins}
        is_other = member.title and model.title and member.title.text != model.title.text
        if is_other and len(own) == len(templates) and len(member.texts) == len(model.texts):
            return member, own
    return model, templates


def _letters(item: Item) -> Bounds:
    return item.seen.text_bounds or item.box


def _twins(member: Member, model: Member) -> dict[Item, Item]:
    """For each text of the model, the one in its place in another row."""
    # Rows are laid over each other by their lower edges where the top of one is hidden.
    edge = 3 if any(_is_cut(row) and _edges_at(row)[0] for row in (member, model)) else 1
    twins = {}
    for part in (part for part in model.texts if part is not model.title):
        like = [item for item in member.texts if item.stem == part.stem and part.seen.view_id]
        box = _letters(part)
        y = box[edge] - model.box[edge] + member.box[edge]
        near = [item for item in member.texts if abs(_letters(item)[edge] - y) < height(box) / 2]
        # A row that is one control with its own text says nothing of where that is painted.
        placed = [item for item in near if not part.seen.view_id and _letters(item) != member.box]
        if twin := min(like or placed, key=lambda item: abs(_letters(item)[0] - box[0]), default=None):
            twins[part] = twin
    # Where a row's title is hidden, another of its texts has been taken for it.
    if model.title and member.title and not (_is_cut(member) and member.title in twins.values()):
        twins[model.title] = member.title
    return twins


def _cells(member: Member, model: Member, templates: Mapping[Item, str]) -> Values:
    cells: Values = {}
    twins, is_partial = _twins(member, model), _is_cut(member) or height(member.box) < 0.9 * height(model.box)
    for part, template in templates.items():
        missing = {} if is_partial else dict.fromkeys(names_in(template), "")
        cells |= (part in twins and unfill(template, twins[part].text)) or missing
    return cells


def _mark_row(look: DraftScreen, member: Member, place: int) -> None:
    own = [item for item in look.items if item.member is member]
    # The control of a row that is cut off may have been grown beyond it.
    holders = (i for i in own if is_holder(i) or (i.element.is_control and share_inside(member.box, i.box) > 0.9))
    holder = next(holders, None) or cover(look, member.box, member.title or own[0])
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
        if item.member and _is_cut_row(item, item.member):
            continue
        if item.element.row is None and item.element.role != "list" and holds(region, centre(item.element.bounds)):
            item.element.fixed = bool(values_of(item.element)) or (
                is_control and centre(item.box)[1] > centre(region)[1]
            )


def _is_cut_row(item: Item, member: Member) -> bool:
    """The edge of a row that shows none of its texts yet is no floating button."""
    return _is_cut(member) and share_inside(member.box, item.box) > 0.9


def _is_sorted_time(rows: list[Values], name: str) -> bool:
    cells = [row.get(name, "") for row in rows]
    return all(cell[:1].isdecimal() for cell in cells) and cells == sorted(cells) and len(set(cells)) > 1
