"""The lists of contacts: all with an index, favourites, groups and search."""

from phoneworld.apps.contacts.app import contacts, tabs
from phoneworld.apps.contacts.cards import contact, editor
from phoneworld.kit import CHEVRON, QUERY, Avatar, Empty, LazyGrid
from phoneworld.kit.colors import ACCENT_INK, GREEN, GREY, ORANGE, SLATE, WHITE
from phoneworld.kit.material import AppBar, Disc, Fab, ListRow, LiveSearch, MaterialPage, Panel, SearchHeader, Section
from phoneworld.language import Say, Words, join, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import At, Column, Icon, Lazy, List, Row, Stack, Text, Tile, Widget
from phoneworld.world import GROUPS, Contact, sort_key

FIND = Say("搜索联系人", "Search contacts")


def initial(person: Contact) -> str:
    return sort_key(person.name)[0].replace("~", "#")


def in_order(view: View, **where: object) -> list[Contact]:
    return sorted(view.state.all(Contact, **where), key=lambda person: sort_key(person.name))


def _face(person: Contact, size: float) -> Widget:
    return Avatar(person.avatar, size, of=person.id)


def _row(person: Contact, note: Words = "") -> Widget:
    star = Icon("star", 16, ORANGE) if person.starred else None
    return ListRow(
        _face(person, 40),
        person.name,
        note or person.company,
        Go(contact, person.id),
        star,
    )


def jump(ctx: Context, row: int) -> None:
    ctx.scroll("list", row)


@contacts.screen
def home(view: View) -> Widget:
    people = in_order(view)
    first_rows = {initial(person): row for row, person in reversed(list(enumerate(people)))}

    def lettered(row: int) -> Widget:
        letter = initial(people[row])
        margin = Row(Text(letter, 15, ACCENT_INK, True) if first_rows[letter] == row else None, w=18, justify="center")
        return Row(margin, Column(_row(people[row]), flex=1), pad=(14, 0, 14, 0))

    letters = (
        Row(Text(letter, 11, SLATE, True), w=24, h=22, justify="center", on_tap=Do(jump, row))
        for letter, row in reversed(first_rows.items())
    )
    count = Row(Text(say("共{n}位联系人", "{n} contacts", n=len(people)), 13, GREY), h=80, justify="center")
    fab = Fab("plus", Say("新建联系人", "Create contact"), editor.open())
    page = MaterialPage(
        SearchHeader(FIND, Go(search)), List(Lazy(range(len(people)), lettered), count), fab=fab, tabs=tabs.Bar(view)
    )
    return Stack(page, At(Tile(Column(*letters)), 1, 0.4))


@contacts.screen
def favourites(view: View) -> Widget:
    people = in_order(view, starred=True)
    tiles = LazyGrid(
        people,
        lambda person: Column(
            _face(person, 72),
            Text(person.name, 13),
            flex=1,
            gap=8,
            pad=(4, 14),
            align="center",
            bg=WHITE,
            radius=20,
            on_tap=Go(contact, person.id),
        ),
        3,
    )
    empty = Empty(Say("在联系人名片上点星标即可收藏", "Tap the star on a card to add a favourite"), "⭐")
    return MaterialPage(
        SearchHeader(FIND, Go(search)),
        List(Section(Say("收藏的联系人", "Starred contacts")), tiles if people else empty),
        tabs=tabs.Bar(view),
    )


@contacts.screen
def groups(view: View) -> Widget:
    def panel(key: str, icon: str, color: str) -> Widget:
        members = in_order(view, group=key)
        faces = Row(*(_face(person, 32) for person in members[:6]), gap=6, pad=(72, 0, 16, 10))
        return Panel(
            ListRow(
                Disc(icon, color),
                GROUPS[key],
                say("{n}人", "{n} in this group", n=len(members)),
                Go(group, key),
                CHEVRON,
            ),
            faces,
        )

    panels = (
        panel("family", "home_heart", "#e8710a"),
        panel("friend", "account_multiple", GREEN),
        panel("colleague", "briefcase", "#1a73e8"),
    )
    return MaterialPage(SearchHeader(FIND, Go(search)), List(*panels), tabs=tabs.Bar(view))


@contacts.screen
def group(view: View, key: str) -> Widget:
    members = in_order(view, group=key)
    return MaterialPage(
        AppBar(GROUPS[key]),
        List(Lazy(members, _row) if members else Empty(Say("该分组没有联系人", "No one is in this group"))),
    )


@contacts.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    def results(query: str) -> list[Widget]:
        found = (p for p in in_order(view) if p.mentions(query))
        return [_row(person, join(person.phone, person.company)) for person in found]

    return LiveSearch(view, Say("姓名、号码或公司", "Name, number or company"), results)
