"""One contact: the card, the form that edits it, and calling."""

import re
from calendar import monthrange
from datetime import date

from phoneworld.apps.contacts.app import contacts
from phoneworld.features import NEW, Editor
from phoneworld.formats import MONTHS, short_date
from phoneworld.kit import CHEVRON, Avatar, Button, Chip, ChoiceSheet, Grid, IconButton, Input, Sheet, Shortcut
from phoneworld.kit.colors import ACCENT_INK, FAINT, INK, ORANGE, RED, SLATE, WHITE
from phoneworld.kit.material import (
    DELETE,
    EDIT,
    SAVE,
    SHARE,
    TONAL,
    AppBar,
    BoxedField,
    Confirm,
    Disc,
    GonePage,
    ListRow,
    MaterialPage,
    Panel,
)
from phoneworld.language import Say, Words
from phoneworld.phone import Back, Context, Copy, DeepLink, Do, Go, Handler, Pick, Set, Share, View
from phoneworld.ui import Column, Icon, List, Row, Spacer, Text, Widget
from phoneworld.world import GROUPS, Contact, homes, is_dialable, place_named

NOT_SET = Say("未设置", "Not set")
ADDRESS = Say("住址", "Home address")
BIRTHDAY = Say("生日", "Birthday")
GROUP = Say("分组", "Group")
LEAP_YEAR = 2024


def birthday_of(birthday: tuple[int, int] | None) -> Words:
    return short_date(date(LEAP_YEAR, *birthday)) if birthday else NOT_SET


def _action(icon: str, name: Words, on_tap: Handler) -> Widget:
    return Shortcut(Row(Icon(icon, 22, ACCENT_INK), w=64, h=44, bg=TONAL, radius=22, justify="center"), name, on_tap)


@contacts.screen
def contact(view: View, contact_id: int) -> Widget:
    if (person := view.state.get(Contact, contact_id)) is None:
        return GonePage()
    star = IconButton(
        "star" if person.starred else "star_outline",
        Say("收藏", "Favourite"),
        Do(toggle_star, contact_id),
        ORANGE if person.starred else INK,
        on=person.starred,
    )
    bar = AppBar(
        "",
        IconButton("pencil_outline", EDIT, editor.open(contact_id)),
        star,
        IconButton("trash_can_outline", DELETE, editor.deleting(contact_id)),
    )
    actions = Row(
        _action("phone_outline", Say("呼叫", "Call"), Do(call, contact_id)),
        _action("message_text_outline", Say("短信", "Text"), DeepLink("messages", "thread", person.phone)),
        _action("share_variant_outline", SHARE, Share(f"{person.name} {person.phone}", Go(contact, contact_id))),
        pad=(36, 6),
    )

    def fact(icon: str, value: str, name: Words) -> Widget | None:
        return ListRow(icon, value, name, Copy(value), Icon("content_copy", 16, FAINT)) if value else None

    place = place_named(view.world, person.place) if person.place and "amap" in view.apps else None
    ways = Panel(
        fact("phone_outline", person.phone, Say("手机", "Mobile")),
        fact("email_outline", person.email, Say("邮箱", "Email")),
        fact("map_marker_outline", person.address, ADDRESS),
        ListRow("directions", Say("在地图中查看", "Show on the map"), "", DeepLink("amap", "place", place.id))
        if place
        else None,
    )
    about = Panel(
        fact("domain", person.company, Say("公司", "Company")),
        ListRow("cake_variant_outline", birthday_of(person.birthday), BIRTHDAY) if person.birthday else None,
        ListRow("label_outline", GROUPS.get(person.group, NOT_SET), GROUP),
        fact("note_text_outline", person.note, Say("备注", "Note")),
    )
    face = Column(Avatar(person.avatar, 96, of=person.id), Text(person.name, 24), gap=10, pad=(16, 4), align="center")
    return MaterialPage(bar, List(face, actions, ways, about))


def toggle_star(ctx: Context, contact_id: int) -> None:
    person = ctx.state.row(Contact, contact_id)
    ctx.state.update(person, starred=not person.starred)


def call(ctx: Context, contact_id: int) -> None:
    person = ctx.state.row(Contact, contact_id)
    ctx.log("call", person.phone)
    ctx.go(calling, person.name, person.phone, person.avatar)


@contacts.screen_with(dark=True)
def calling(view: View, name: str, phone: str, avatar: str) -> Widget:
    def toggle(key: str, icon: str, words: Words) -> Widget:
        on = view.get(key, False)
        return Shortcut(Disc(icon, "#1a73e8" if on else "#46516a", 60), words, Set(key, not on), WHITE)

    who = Column(
        Text(Say("正在呼叫…", "Calling…"), 14, FAINT),
        Text(name, 30, WHITE),
        Text(phone, 15, FAINT),
        Spacer(24),
        Avatar(avatar, 120, "#46516a", of=person.id if (person := view.state.find(Contact, phone=phone)) else None),
        gap=8,
        pad=(16, 90, 16, 0),
        align="center",
    )
    toggles = Row(
        toggle("mute", "microphone_off", Say("静音", "Mute")),
        toggle("speaker", "volume_high", Say("免提", "Speaker")),
        toggle("hold", "pause", Say("保持", "Hold")),
        pad=24,
    )
    end = Row(Disc("phone_hangup", RED, 68), on_tap=Back(), label=Say("挂断", "Hang up"))
    return Column(who, Spacer(), toggles, Row(end, justify="center"), Spacer(48), bg="#232b3d")


def dialable(text: str) -> Words | None:
    return None if is_dialable(text) else Say("请输入有效的电话号码", "Enter a valid phone number")


def email_address(text: str) -> Words | None:
    return (
        None
        if re.fullmatch(r"[^@\s]+@[^@\s]+\.[^@\s]+", text)
        else Say("邮箱格式不正确", "Enter a valid email address")
    )


def _inputs(person: Contact) -> list[Input]:
    optional = Say("选填", "Optional")
    return [
        Input("name", Say("姓名", "Name"), Say("输入姓名", "Full name"), person.name, limit=30),
        Input(
            "phone", Say("手机", "Mobile"), Say("输入号码", "Phone number"), person.phone, rule=dialable, kind="number"
        ),
        Input("email", Say("邮箱", "Email"), optional, person.email, False, email_address),
        Input("company", Say("公司", "Company"), optional, person.company, False),
        Input("note", Say("备注", "Note"), optional, person.note, False, limit=120),
        Input("door", Say("门牌号", "Block and door"), optional, person.door, False),
    ]


class ContactEditor(Editor[Contact]):
    def save(self, ctx: Context, id: int) -> None:
        """A new contact's card opens in place of the form."""
        if person := self.store(ctx, self.draft(ctx, id)):
            if id == NEW:
                ctx.swap(contact, person.id)
            else:
                ctx.back()
            ctx.toast(Say("联系人已保存", "Contact saved"))


editor = ContactEditor(
    contacts,
    Contact,
    blank=lambda view: Contact(name="", phone="", group=""),
    inputs=_inputs,
    choices=("place", "birthday", "group"),
    confirm="confirm_delete",
    closes=("contact",),
)


@contacts.screen
def edit(view: View, contact_id: int) -> Widget:
    if (person := editor.draft(view, contact_id)) is None:
        return GonePage()
    icons = ("account_outline", "phone_outline", "email_outline", "domain", "note_text_outline", "door")
    *fields, door = (BoxedField(view, input, icon) for input, icon in zip(_inputs(person), icons, strict=True))
    place, birthday, group = person.place, person.birthday, person.group
    groups = (
        Chip(name, Set("group", "" if key == group else key), key == group, bg=TONAL) for key, name in GROUPS.items()
    )
    title = Say("新建联系人", "Create contact") if contact_id == NEW else Say("编辑联系人", "Edit contact")
    rows = List(
        Row(Avatar(person.avatar, 64, of=person.id), pad=6, justify="center"),
        *fields,
        ListRow("map_marker_outline", place or NOT_SET, ADDRESS, Go(pick_place, place), CHEVRON),
        door,
        ListRow(
            "cake_variant_outline", birthday_of(birthday), BIRTHDAY, Go(pick_birthday, *(birthday or (1, 0))), CHEVRON
        ),
        Row(Icon("label_outline", 22, SLATE), Row(*groups, gap=8), gap=16, pad=(16, 10)),
    )
    return MaterialPage(AppBar(title, Button(SAVE, Do(editor.save, contact_id), h=34)), rows)


@contacts.layer
def pick_place(view: View, current: str) -> Widget:
    options = [(view.tr(place.name), place.name) for place in homes(view.world)]
    return ChoiceSheet(ADDRESS, "place", [*options, ("", NOT_SET)], current)


@contacts.layer
def pick_birthday(view: View, month: int, day: int) -> Widget:
    shown = view.get("month", month)
    months = [
        Column(Chip(Say(f"{n}月", name[:3]), Set("month", n), n == shown), flex=1) for n, name in enumerate(MONTHS, 1)
    ]
    days = range(1, monthrange(LEAP_YEAR, shown)[1] + 1)
    cells = [
        Column(Chip(str(n), Pick("birthday", (shown, n)), (shown, n) == (month, day), bg=WHITE, h=36), flex=1)
        for n in days
    ]
    return Sheet(BIRTHDAY, Column(Grid(months, 4, 6), Grid(cells, 7, 2), gap=12, pad=(16, 4, 16, 12)))


@contacts.layer
def confirm_delete(view: View, contact_id: int) -> Widget:
    warning = Say("此联系人将从手机中永久删除。", "This contact will be removed from the phone for good.")
    return Confirm(Say("删除联系人？", "Delete contact?"), warning, DELETE, Do(editor.delete, contact_id))
