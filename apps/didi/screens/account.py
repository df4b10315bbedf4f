"""The owner's page: usual addresses, emergency contacts and settings."""

from collections.abc import Callable

from phoneworld.apps.didi.app import didi, tabs
from phoneworld.apps.didi.records import SWITCHES, Guardian, Ride, Switches, Usual, fare_of
from phoneworld.apps.didi.screens import billing
from phoneworld.features import Settings, switch_settings
from phoneworld.features.forms import ServiceCard
from phoneworld.features.place_search import USUAL, PlaceFinder
from phoneworld.kit import (
    QUERY,
    STATUS_BAR,
    ActionBar,
    Avatar,
    Button,
    Card,
    Group,
    Heading,
    IconButton,
    IconMenu,
    Menu,
    MenuRow,
    Note,
    Page,
    Price,
    TitleBar,
)
from phoneworld.kit.colors import GREY, INK, SLATE, WHITE
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Go, Handler, View
from phoneworld.ui import Column, Emoji, Lazy, List, Row, Text, Widget
from phoneworld.world import Contact, balance, places

MOST_GUARDIANS = 3

settings = switch_settings(didi, Switches, SWITCHES, "Didi settings")
home_and_work = Settings(didi, Usual)


@didi.screen
def me(view: View) -> Widget:
    km = sum(fare_of(view.world, ride).metres for ride in view.state.all(Ride, status="paid")) // 1000
    owner = view.world.owner
    ridden = Row(Text(say("里程{n}公里", "{n} km ridden", n=km), 12, WHITE), pad=(10, 3), bg="#2b3245", radius=12)
    number = Text(f"{owner.phone[:3]}****{owner.phone[-4:]}", 13, SLATE)
    words = Column(Text(owner.name, 26, bold=True), Row(ridden, number, gap=8), flex=1, gap=6)
    header = Row(words, Avatar("🙂", 64, of=owner.name), pad=(22, STATUS_BAR + 22, 22, 16))
    tools = IconMenu(
        [
            ("text_box", Say("全部行程", "All trips"), tabs.open("trips")),
            ("receipt_text", Say("开发票", "Invoices"), Go(billing.invoices)),
            ("shield_check", Say("安全中心", "Safety"), Go(safety)),
            ("cog", Say("设置", "Settings"), Go(didi.screens["settings"])),
        ]
    )
    usual = Group(
        *(
            MenuRow(name, Go(choose_usual, key), places(view.world)[getattr(view.state.row(Usual), key)].name)
            for key, name in USUAL.items()
        )
    )
    wallet = Card(Heading(Say("钱包余额", "Wallet balance"), Price(balance(view.world), 18, INK), size=15))
    more = Menu(
        ("history", Say("开票历史", "Invoice history"), Go(billing.invoice_history)),
        ("calculator", Say("计价规则", "Rates"), Go(billing.rates)),
    )
    return Page(
        header,
        List(Card(tools, pad=6), ServiceCard(view, Say("更多服务", "More services")), wallet, usual, more),
        tabs.Bar(view),
    )


@didi.screen_with(focus=QUERY)
def choose_usual(view: View, key: str) -> Widget:
    return PlaceFinder(
        view, say("设置{it}的地址", "Set {it}", it=USUAL[key]), lambda id: Do(home_and_work.choose, key, id)
    )


@didi.screen
def safety(view: View) -> Widget:
    guardians = view.state.all(Guardian)
    words = Column(
        Text(Say("紧急联系人", "Emergency contacts"), 18, bold=True),
        Note(say("遇到危险时通知他们，最多{n}位", "Up to {n} people to alert in an emergency", n=MOST_GUARDIANS), 2),
        flex=1,
    )
    cards = (
        Card(
            Row(
                Text(row.name, 15, bold=True, flex=1),
                Note(row.phone),
                IconButton(
                    "trash_can_outline",
                    say("删除{it}", "Remove {it}", it=row.name),
                    Do(remove_guardian, row.id),
                    GREY,
                    19,
                ),
            )
        )
        for row in guardians
    )
    add = Button(
        Say("从通讯录添加", "Add from contacts"), Go(choose_guardian), flex=1, enabled=len(guardians) < MOST_GUARDIANS
    )
    return Page(
        TitleBar(Say("安全中心", "Safety")),
        List(Card(Row(Emoji("🛡️", 54), words, gap=12), pad=16), *cards),
        ActionBar(add),
    )


def ContactRows(view: View, on_pick: Callable[[Contact], Handler]) -> Lazy:
    def row(contact: Contact) -> Widget:
        return Row(
            Avatar(contact.avatar, 32, of=contact.id),
            Text(contact.name, 15, flex=1),
            Note(contact.phone),
            h=46,
            gap=10,
            pad=(16, 0),
            bg=WHITE,
            on_tap=on_pick(contact),
        )

    return Lazy(view.state.all(Contact), row)


@didi.screen
def choose_guardian(view: View) -> Widget:
    return Page(
        TitleBar(Say("选择联系人", "Choose a contact")),
        List(ContactRows(view, lambda contact: Do(add_guardian, contact.id))),
        bg=WHITE,
    )


def add_guardian(ctx: Context, contact_id: int) -> None:
    contact = ctx.state.row(Contact, contact_id)
    if not ctx.state.find(Guardian, phone=contact.phone):
        ctx.state.add(Guardian(name=contact.name, phone=contact.phone))
    ctx.back()


def remove_guardian(ctx: Context, id: int) -> None:
    ctx.state.delete(ctx.state.row(Guardian, id))
