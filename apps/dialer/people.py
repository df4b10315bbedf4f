"""Favourites, contacts, service numbers and search, and saving a number to the contacts."""

from collections import Counter
from collections.abc import Callable
from itertools import groupby

from phoneworld.apps.dialer.app import dialer
from phoneworld.apps.dialer.calling import CallButton, call
from phoneworld.apps.dialer.history import recent_calls
from phoneworld.apps.dialer.lines import LINES
from phoneworld.apps.dialer.parts import (
    CALL,
    FIND,
    FOOT,
    MOBILE,
    NEW_CONTACT,
    Face,
    Labels,
    NumberInput,
    Slab,
    TabPage,
    in_order,
    name_of,
    standing,
)
from phoneworld.apps.dialer.recents import details
from phoneworld.kit import CHEVRON, QUERY, Avatar, Button, Input, LazyGrid, Note, submitted
from phoneworld.kit.material import (
    SAVE,
    AppBar,
    BoxedField,
    Confirm,
    Disc,
    GonePage,
    ListRow,
    LiveSearch,
    MaterialPage,
    Section,
)
from phoneworld.language import Say, join, matches, say
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import Column, Lazy, List, Row, Text, Widget
from phoneworld.world import Contact, sort_key

SERVICES = Say("服务热线", "Service numbers")


def _number_row(view: View, phone: str) -> Widget:
    name = name_of(view, phone)
    note = join(phone if name != phone else MOBILE, standing(view, phone))
    return Slab(Face(view, phone), Labels(name, note), CallButton(phone), on_tap=Go(details, phone))


def _person_row(person: Contact, on_tap: Handler | None = None) -> Widget:
    """With a handler of its own, it is a row of a picker."""
    face, trail = Avatar(person.avatar, 42, of=person.id), None if on_tap else CallButton(person.phone)
    return Slab(face, Labels(person.name, person.phone), trail, on_tap=on_tap or Go(details, person.phone))


def ContactPicker(view: View, on_pick: Callable[[Contact], Handler]) -> Widget:
    def results(query: str) -> list[Widget]:
        return [_person_row(person, on_pick(person)) for person in in_order(view) if person.mentions(query)]

    return LiveSearch(view, Say("搜索并选择联系人", "Search and choose a contact"), results)


@dialer.screen
def favourites(view: View) -> Widget:
    def tile(person: Contact) -> Widget:
        face = Avatar(person.avatar, 76, of=person.id)
        return Column(
            face,
            Text(person.name, 13),
            Note(CALL),
            flex=1,
            gap=4,
            pad=(0, 8),
            align="center",
            on_tap=Do(call, person.phone),
        )

    starred = in_order(view, starred=True)
    often = Counter(own.phone for own in recent_calls(view.world) if own.kind != "missed").most_common(8)
    heading = Section(Say("收藏", "Favourites")) if starred else None
    rows = Lazy([phone for phone, _ in often], lambda phone: _number_row(view, phone))
    return TabPage(view, List(heading, LazyGrid(starred, tile, 3), Section(Say("常用联系", "Frequent")), rows, FOOT))


@dialer.screen
def everyone(view: View) -> Widget:
    groups = groupby(in_order(view), lambda person: sort_key(person.name)[0].replace("~", "#"))
    rows = [part for letter, people in groups for part in (Section(letter), Lazy(list(people), _person_row))]
    add = ListRow("account_plus_outline", NEW_CONTACT, "", Go(new_contact, ""))
    return TabPage(view, List(add, ListRow("headset", SERVICES, "", Go(services), CHEVRON), *rows, FOOT))


@dialer.screen
def services(view: View) -> Widget:
    rows: list[Widget] = []
    for line in LINES.values():
        offers = join(*(option.label for option in line.menu.options))
        rows += [_number_row(view, line.number), Row(Note(offers, lines=2), pad=(24, 4, 24, 16))]
    return MaterialPage(AppBar(SERVICES), List(*rows))


@dialer.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    def results(query: str) -> list[Widget]:
        people = [person for person in in_order(view) if person.mentions(query)]
        numbers = dict.fromkeys((*LINES, *(own.phone for own in recent_calls(view.world))))
        others = [
            own
            for own in numbers
            if not view.state.find(Contact, phone=own) and matches(query, own, name_of(view, own))
        ]
        return [*map(_person_row, people), *(_number_row(view, phone) for phone in others)]

    return LiveSearch(view, FIND, results)


def _inputs(phone: str) -> list[Input]:
    return [
        Input("name", Say("姓名", "Name"), Say("输入姓名", "Full name"), limit=30),
        NumberInput(phone),
        Input("company", Say("公司", "Company"), Say("选填", "Optional"), required=False),
    ]


def save_contact(ctx: Context, phone: str) -> None:
    if (form := submitted(ctx, _inputs(phone))) is not None:
        ctx.state.add(Contact(name=form["name"], phone=form["phone"], company=form["company"], group=""))
        ctx.back()
        ctx.toast(Say("联系人已保存", "Contact saved"))


@dialer.screen
def new_contact(view: View, phone: str) -> Widget:
    icons = ("account_outline", "phone_outline", "domain")
    fields = (BoxedField(view, input, icon) for input, icon in zip(_inputs(phone), icons, strict=True))
    face = Row(Disc("account", "#8fa39c", 84), pad=12, justify="center")
    return MaterialPage(AppBar(NEW_CONTACT, Button(SAVE, Do(save_contact, phone), h=34)), List(face, *fields))


@dialer.screen
def pick_owner(view: View, phone: str) -> Widget:
    return ContactPicker(view, lambda person: Go(confirm_owner, person.id, phone))


def replace_number(ctx: Context, id: int, phone: str) -> None:
    ctx.state.update(ctx.state.row(Contact, id), phone=phone)
    ctx.close(pick_owner)
    ctx.toast(Say("联系人已更新", "Contact updated"))


@dialer.layer
def confirm_owner(view: View, id: int, phone: str) -> Widget:
    if (person := view.state.get(Contact, id)) is None:
        return GonePage()
    words = say(
        "{it}的号码将由{old}改为{new}。",
        "{it}'s number will change from {old} to {new}.",
        it=person.name,
        old=person.phone,
        new=phone,
    )
    return Confirm(
        Say("更换号码？", "Replace the number?"), words, Say("更换", "Replace"), Do(replace_number, id, phone)
    )
