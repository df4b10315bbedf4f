"""A tap on one day of a month's grid extends to every day, though the cells may have no text at all."""

import re
from datetime import date, timedelta

import numpy as np

from phoneworld.formats import MONTHS
from phoneworld.trace_importer.boxes import grown, width
from phoneworld.trace_importer.inference.draft import Draft, DraftScreen, Item, Member, Move
from phoneworld.trace_importer.perception.picture import runs
from phoneworld.trace_importer.placeholders import fill, literal, names_in, slot
from phoneworld.trace_importer.spec import MAX_PIXEL, Agenda, Link

_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_HAN_DAYS = "一二三四五六日"
_MONTH = "|".join(f"{name[:3]}(?:{name[3:]})?" for name in MONTHS)
_WEEKDAY = re.compile(rf"\b({'|'.join(f'{name[:3]}(?:{name[3:]})?' for name in _DAYS)})\b|(?<=[周期])[{_HAN_DAYS}]")
_FORMS = [
    re.compile(form)
    for form in (
        r"\b(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)\b",
        r"(?:(?P<year>\d{4})年)?(?P<month>\d\d?)月(?P<day>\d\d?)",
        rf"\b(?P<month>{_MONTH})\.? (?P<day>\d\d?)\b(?:,? (?P<year>\d{{4}}))?",
        rf"\b(?P<day>\d\d?)\.? (?P<month>{_MONTH})\b(?:,? (?P<year>\d{{4}}))?",
    )
]
_LIKELY_YEARS = range(2026, 2014, -1)
REACH = 30


def _match(text: str) -> re.Match[str] | None:
    return next(filter(None, (form.search(text) for form in _FORMS)), None) if len(text) < 60 else None


def read_date(text: str, hint: str = "") -> date | None:
    """Without a year in the text or the hint, it is the latest that has the date on the right weekday."""
    if not (match := _match(text)):
        return None
    month = int(match["month"]) if match["month"].isdecimal() else [m[:3] for m in MONTHS].index(match["month"][:3]) + 1
    years = [int(match["year"])] if match["year"] else [*map(int, re.findall(r"\b20\d\d\b", hint)), *_LIKELY_YEARS]
    for year in years:
        try:
            day = date(year, month, int(match["day"]))
        except ValueError:
            continue
        if 1900 < year < 3000 and rewrite_date(text, day) == text:
            return day
    return None


def rewrite_date(text: str, day: date) -> str:
    """The same wording for another day."""
    match = _match(text)
    assert match is not None
    padded = any(match[part].startswith("0") for part in ("month", "day")) or match.re is _FORMS[0]
    name = MONTHS[day.month - 1]
    is_short = len(match["month"]) == 3 and match["month"] != "May"
    month = f"{day.month:0{1 + padded}}" if match["month"].isdecimal() else name[:3] if is_short else name
    new = {"year": str(day.year), "month": month, "day": f"{day.day:0{1 + padded}}"}
    for part in sorted((part for part in new if match[part]), key=match.start, reverse=True):
        text = text[: match.start(part)] + new[part] + text[match.end(part) :]
    weekday = _DAYS[day.weekday()]
    return _WEEKDAY.sub(
        lambda old: (weekday[:3] if len(old[1]) == 3 else weekday) if old[1] else _HAN_DAYS[day.weekday()], text
    )


def find_dates(draft: Draft) -> None:
    wordings: dict[str, str] = {}
    grids: dict[tuple[str, ...], tuple[Move, date]] = {}
    picks: list[tuple[Move, date]] = []
    for episode in draft.episodes:
        for place, move in enumerate(episode.moves):
            member = move.item.member if move.item and move.is_plain_tap else None
            if not (member and _is_month(move.before, member)):
                continue
            days = (read_date(item.text, episode.recording.instruction) for item in move.after.items if item.painted)
            shown = member.title.text if member.title and member.title.text.isdecimal() else ""
            if day := next((day for day in days if day and shown in ("", str(day.day))), None):
                picks.append((move, day))
                grids.setdefault(_heading(move.before, member), (move, day - timedelta(days=member.place)))
                for later in episode.moves[place : place + REACH]:
                    if later is not move and later.after.page is move.before.page:
                        break
                    _bind(draft, later.after, day, wordings)
    for move, first in grids.values():
        _extend(draft, move, first, wordings)
    for move, day in picks:
        assert move.item is not None
        move.link.on, move.link.set = move.item.id, _setting(wordings, day)


def _is_month(look: DraftScreen, member: Member) -> bool:
    cells = [other for other in look.members if other.group == member.group]
    return 28 <= member.of <= 42 and len({cell.box[0] * 28 // look.screen.size[0] for cell in cells}) == 7


def _heading(look: DraftScreen, cell: Member) -> tuple[str, ...]:
    """What tells one month's grid from another's."""
    named = re.compile(rf"{_MONTH}|\d+月")
    return (look.page.id, str(cell.of), *(i.text for i in look.items if not i.member and named.search(i.text)))


def _bind(draft: Draft, look: DraftScreen, day: date, wordings: dict[str, str]) -> None:
    for item in look.items:
        if (
            item.painted
            and not item.is_bound
            and not item.member
            and _match(item.text)
            and rewrite_date(item.text, day) == item.text
        ):
            sample = rewrite_date(item.text, date(2001, 11, 23))
            name = next((name for name, known in wordings.items() if known == sample), "")
            name = name or draft.declare("date", look.page, f"date {len(wordings) + 1}" if wordings else "date", "date")
            wordings[name] = sample
            for twin in draft.twins(item):
                if _match(twin.text):
                    twin.element.shows = slot(name)
                    twin.look.observed.setdefault(name, twin.text)


def _setting(wordings: dict[str, str], day: date) -> dict[str, str]:
    return {name: literal(rewrite_date(sample, day)) for name, sample in wordings.items()}


def _extend(draft: Draft, move: Move, first: date, wordings: dict[str, str]) -> None:
    assert move.item is not None and move.item.member is not None
    model, linked = move.item.member, set()
    for look in draft.looks_of[move.before.page.id]:
        cells = [member for member in look.members if member.group == model.group]
        for member in cells if cells and _heading(look, cells[0]) == _heading(move.before, model) else ():
            day = first + timedelta(days=member.place)
            cell = next((item for item in member.items if item.stem == move.item.stem), member.items[0])
            cell.element.id, values = f"day:{day}", _setting(wordings, day)
            cell.element.text = cell.text or next(iter(values.values()), "")
            if day not in linked:
                linked.add(day)
                look.page.links.append(Link(on=cell.id, to=move.after.id, set=values, origin="sibling"))


def add_agendas(draft: Draft) -> None:
    """Where a day's page lists a table, each day of the grid shows the same rows, in place of the recorded ones."""
    listings = {look.id: look.page.listing for look in draft.looks.values()}
    for page in draft.spec.pages:
        days = {link.on: link for link in page.links if link.on.startswith("day:") and listings.get(link.to or "")}
        for look in draft.looks_of[page.id] if days else ():
            cells = [item for item in look.items if item.id in days]
            depth = _number_depth(draft, cells)
            for cell in cells:
                link = days[cell.id]
                listing = listings[link.to or ""]
                assert listing is not None
                columns = [name for element in listing.elements for name in names_in(element.shows or "")]
                left, top, right, bottom = cell.element.bounds
                if columns and listing.where and set(listing.where) <= link.set.keys() and depth < (bottom - top) / 2:
                    box = (left + 1, top + depth, right - 1, bottom - 2)
                    cell.element.agenda = Agenda(
                        table=listing.table,
                        where={name: fill(link.set[name], {}) for name in listing.where},
                        column=columns[0],
                        bounds=box,
                        background=draft.pictures.color(look.source, (0, top, look.screen.size[0], bottom)),
                    )


def _number_depth(draft: Draft, cells: list[Item]) -> int:
    """How far down a cell its number ends: the median over the cells, since most hold nothing else."""
    ends = []
    for cell in cells:
        box = grown(cell.element.bounds, -width(cell.element.bounds) // 5, -3)
        grey = np.asarray(draft.pictures.image(cell.look.source).crop(box).convert("L"), np.int16)
        bands = runs((np.abs(grey - np.median(grey)) > 60).any(axis=1), gap=2)
        ends += [max(bands, key=lambda band: band[1] - band[0])[1] + 3] if bands else []
    return int(np.median(ends) * 1.15) if ends else MAX_PIXEL
