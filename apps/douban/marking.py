"""The form that puts a subject on a shelf, with stars, tags, a short review, a date and privacy."""

from datetime import date

from phoneworld.apps.douban.app import douban
from phoneworld.apps.douban.content import KINDS
from phoneworld.apps.douban.parts import DELETE, PRIVATE, SAVE, Poster, day_text, subjects
from phoneworld.apps.douban.records import WANT, Interest
from phoneworld.apps.douban.words import TAGS
from phoneworld.kit import (
    ActionBar,
    Button,
    Chip,
    Dialog,
    Field,
    IconButton,
    MenuRow,
    Month,
    Note,
    Page,
    Sheet,
    StarPicker,
    SwitchRow,
    Tabs,
    TextAction,
    TextArea,
    TitleBar,
    toggled,
)
from phoneworld.kit.colors import PAPER, RED, WHITE
from phoneworld.language import Say, pairs
from phoneworld.phone import Context, Do, Go, Pick, Set, View
from phoneworld.ui import Column, List, Row, Spacer, Text, Widget, Wrap

VERDICTS = pairs("点击星星评分|Tap a star to rate;很差|Awful;较差|Poor;还行|Fair;推荐|Good;力荐|Superb")
EARLIEST = date(2005, 1, 1)


def month_of(day: int) -> int:
    """Months since the year 0."""
    when = date.fromordinal(day)
    return when.year * 12 + when.month - 1


def draft(view: View, id: int, first: int) -> Interest:
    """The mark as the form has it. A wish has no stars, and a move to another shelf is dated today."""
    today, status = view.now.toordinal(), view.get("status", first)
    old = view.state.get(Interest, id) or Interest(id=id, status=status, day=today)
    return Interest(
        id=id,
        status=status,
        stars=0 if status == WANT else view.get("stars", old.stars),
        tags=view.get("tags", old.tags),
        text=view.get("text", old.text),
        day=view.get("day", old.day if status == old.status else today),
        private=view.get("private", old.private),
    )


def _with_typed(view: View, tags: tuple[str, ...]) -> tuple[str, ...]:
    typed = " ".join(view.get("tag", "").lower().split()).lstrip("#")
    return tuple(sorted({*tags, typed} - {""}))


def add_tag(ctx: Context, id: int, first: int) -> None:
    ctx.set(tags=_with_typed(ctx, draft(ctx, id, first).tags), tag="")
    ctx.focus(None)


def flip_tag(ctx: Context, tag: str, id: int, first: int) -> None:
    ctx.set(tags=toggled(draft(ctx, id, first).tags, tag))


def save_mark(ctx: Context, id: int, first: int) -> None:
    new = draft(ctx, id, first)
    row = ctx.state.get(Interest, id) or ctx.state.add(new)
    tags = _with_typed(ctx, new.tags)
    ctx.state.update(
        row, status=new.status, stars=new.stars, tags=tags, text=new.text.strip(), day=new.day, private=new.private
    )
    ctx.back()
    ctx.toast(Say("已标记", "Marked"))


def unmark(ctx: Context, id: int) -> None:
    ctx.state.delete(*ctx.state.all(Interest, id=id))
    ctx.close(mark)
    ctx.toast(Say("已删除标记", "Mark deleted"))


@douban.screen
def mark(view: View, id: int, first: int) -> Widget:
    own, now, old = subjects.get(view, id), draft(view, id, first), view.state.get(Interest, id)
    used = sorted({tag for row in view.state.all(Interest) for tag in row.tags} | set(now.tags))
    tags = dict.fromkeys([*map(view.tr, TAGS), *used])
    adding = Do(add_tag, id, first)
    field = Field(view, "tag", Say("新标签", "New tag"), on_submit=adding, limit=20)
    clear = TextAction(Say("清除评分", "Clear rating"), Set("stars", 0)) if now.stars else None
    stars = Column(StarPicker("stars", now.stars), Row(Note(VERDICTS[now.stars]), clear, h=28, gap=8, justify="center"))
    rows = List(
        Row(Poster(own, 34), Text(own.title, 15, bold=True, lines=2, flex=1), gap=10, pad=(14, 6)),
        Tabs("status", list(enumerate(KINDS[own.kind].statuses)), now.status),
        stars if now.status != WANT else None,
        Column(TextArea(view, "text", Say("写几句短评…", "Write a short review…"), now.text, 140), pad=(14, 8)),
        Wrap(*(Chip(tag, Do(flip_tag, tag, id, first), tag in now.tags) for tag in tags), gap=8, pad=(14, 4)),
        Row(field, TextAction(Say("添加", "Add"), adding), pad=(10, 0, 0, 0), margin=(14, 6), bg=PAPER, radius=8),
        Column(
            MenuRow(Say("标记日期", "Date"), Go(pick_day, now.day), day_text(now.day)),
            SwitchRow(PRIVATE, now.private, Set("private", not now.private)),
            pad=(14, 0),
        ),
        bg=WHITE,
    )
    delete = TextAction(DELETE, Go(confirm_unmark, id), RED) if old else None
    return Page(
        TitleBar(Say("标记", "Mark"), delete), rows, ActionBar(Button(SAVE, Do(save_mark, id, first), flex=1)), bg=WHITE
    )


@douban.layer
def pick_day(view: View, day: int) -> Widget:
    days, month = range(EARLIEST.toordinal(), view.now.toordinal() + 1), view.get("month", month_of(day))

    def turn(icon: str, label: Say, by: int) -> Widget | None:
        to = min(max(month + by, month_of(days[0])), month_of(days[-1]))
        return IconButton(icon, label, Set("month", to)) if to != month else None

    arrows = Row(
        turn("chevron_double_left", Say("上一年", "Previous year"), -12),
        turn("chevron_left", Say("上个月", "Previous month"), -1),
        Spacer(),
        turn("chevron_right", Say("下个月", "Next month"), 1),
        turn("chevron_double_right", Say("下一年", "Next year"), 12),
        pad=(10, 0),
    )
    grid = Month(date(month // 12, month % 12 + 1, 1), days, range(day, day + 1), lambda it: Pick("day", it))
    return Sheet(Say("标记日期", "Date"), arrows, Column(grid, h=330))


@douban.layer
def confirm_unmark(view: View, id: int) -> Widget:
    message = Say("评分、标签和短评会一起删除。", "Its stars, tags and review go with it.")
    return Dialog(Say("删除这条标记？", "Delete this mark?"), message, DELETE, Do(unmark, id))
