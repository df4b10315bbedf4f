"""Search, with chips and with operators such as `from:` and `has:attachment`."""

import re

from phoneworld.apps.mail.app import mail
from phoneworld.apps.mail.listing import SelectionBar, ThreadRows, end_selection, selection
from phoneworld.apps.mail.post import (
    BOXES,
    LABEL,
    THROWN_OUT,
    Conversation,
    box_name,
    conversations,
    in_box,
    names_by_address,
)
from phoneworld.apps.mail.records import Label
from phoneworld.kit import DIVIDER, QUERY, BackButton, Chip, ChoiceSheet, Empty, Field, Sideways, TopBar
from phoneworld.kit.colors import SLATE, WHITE
from phoneworld.kit.material import NOTHING_FOUND, SURFACE, ListRow, MaterialPage
from phoneworld.language import Say, Words, matches, say
from phoneworld.phone import Context, Do, Go, Set, View, World
from phoneworld.ui import List, Row, Text, Widget
from phoneworld.world import Attachment

SEARCH_HINT = Say("搜索邮件", "Search in mail")
_CHOICES = {"box": Say("位置", "Label"), "sender": Say("发件人", "From"), "age": Say("日期", "Date")}
_SWITCHES = {
    "has:attachment": Say("有附件", "Attachment"),
    "is:unread": Say("未读", "Unread"),
    "is:starred": Say("星标", "Starred"),
}
_AGES = {
    "newer_than:7d": Say("最近7天", "Last 7 days"),
    "newer_than:30d": Say("最近30天", "Last 30 days"),
    "older_than:7d": Say("7天以前", "Older than 7 days"),
    "older_than:30d": Say("30天以前", "Older than 30 days"),
}
_TERM = re.compile(r'(?:(from|to|subject|label|has|is|in|newer_than|older_than):\s*)?(?:["“]([^"”]*)["”]?|(\S+))', re.I)


def find(world: World, query: str, among: list[Conversation]) -> list[Conversation]:
    """Those that meet every term of the query. A quoted phrase must occur as it is."""
    names = names_by_address(world)

    def meets(own: Conversation, operator: str, word: str) -> bool:
        thread, emails = own
        senders = [part for email in emails for part in (email.name, email.sender, names.get(email.sender, ""))]
        readers = [part for it in emails for to in (*it.to, *it.cc, *it.bcc) for part in (to, names.get(to, ""))]
        files = [world.state.row(Attachment, id).name for email in emails for id in email.files]
        match operator:
            case "has":
                return word == "attachment" and bool(files)
            case "is":
                return {"unread": thread.unread, "read": not thread.unread, "starred": thread.starred}.get(word, False)
            case "in":
                return thread.folder == word.replace("trash", "bin") or bool(in_box(world, word, [own]))
            case "newer_than" | "older_than":
                days = re.fullmatch(r"([0-9]{1,4})d", word)
                return days is not None and ((world.now - emails[-1].at).days < int(days[1])) == (
                    operator == "newer_than"
                )
        texts = {"from": senders, "to": readers, "subject": [thread.subject], "label": list(thread.labels)}
        anywhere = [thread.subject, *senders, *readers, *files, *(email.body for email in emails)]
        return any(word in text.casefold() for text in texts.get(operator, anywhere))

    for operator, phrase, word in _TERM.findall(query.casefold()):
        among = [own for own in among if meets(own, operator, phrase or word)]
    return among


def _options(view: View, key: str) -> dict[str, Words]:
    if key == "age":
        return dict(_AGES)
    if key == "box":
        boxes = [name for name in BOXES if name not in ("drafts", "all")]
        return {name: box_name(name) for name in (*boxes, *(LABEL + row.name for row in view.state.all(Label)))}
    senders = {email.name for own in conversations(view.world) for email in own.emails}
    return {name: name for name in sorted(senders)}


@mail.layer
def refine(view: View, key: str, current: str) -> Widget:
    return ChoiceSheet(_CHOICES[key], key, [("", Say("不限", "Any")), *_options(view, key).items()], current)


def hide_keyboard(ctx: Context) -> None:
    ctx.focus(None)


@mail.screen_with(focus=QUERY, on_back=end_selection)
def search(view: View) -> Widget:
    world, typed = view.world, view.get(QUERY, "")
    chosen = {key: view.get(key, "") for key in _CHOICES}
    terms = [chosen["age"], *(term for term in _SWITCHES if view.get(term, False))]
    found = find(world, " ".join([*terms, typed]), conversations(world))
    if chosen["sender"]:
        found = [own for own in found if any(email.name == chosen["sender"] for email in own.emails)]
    everywhere = not chosen["box"] and matches("in:", typed)
    shown = found if everywhere else in_box(world, chosen["box"] or "all", found)
    narrowed = bool(typed.strip() or any(terms) or any(chosen.values()))
    elsewhere = (
        ListRow(
            BOXES[name][0],
            say("“{box}”中还有{n}条结果", "{n} more in {box}", n=count, box=box_name(name)),
            on_tap=Set("box", name),
        )
        for name in THROWN_OUT
        if narrowed and not everywhere and not chosen["box"] and (count := len(in_box(world, name, found)))
    )
    total = say("{n}个会话", "{n} conversation" + "s" * (len(shown) != 1), n=len(shown))
    rows = List(
        Row(Text(total if narrowed else Say("最近的邮件", "Recent mail"), 13, SLATE), pad=(16, 8)),
        *elsewhere,
        ThreadRows(view, shown) if shown else Empty(NOTHING_FOUND, "🔍"),
        key=f"results:{typed}{terms}{chosen}",
        bg=SURFACE,
    )
    if selection(view):
        return MaterialPage(SelectionBar(view, shown), rows)
    names = {"box": box_name(chosen["box"]), "sender": chosen["sender"], "age": _AGES.get(chosen["age"], "")}
    chips = [
        Chip(names[key] or name, Go(refine, key, chosen[key]), bool(chosen[key]), bg=WHITE)
        for key, name in _CHOICES.items()
    ]
    chips += [Chip(name, Set(term, term not in terms), term in terms, bg=WHITE) for term, name in _SWITCHES.items()]
    field = Field(view, QUERY, SEARCH_HINT, on_submit=Do(hide_keyboard), size=16, h=44)
    return MaterialPage(
        TopBar(BackButton(), field, bg=SURFACE), DIVIDER, Sideways("chips", chips, 6, (12, 8), SURFACE), rows
    )
