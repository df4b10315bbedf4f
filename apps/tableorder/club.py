"""The free membership, which takes a share off every dish."""

from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.content import RESTAURANT
from phoneworld.apps.tableorder.records import MEMBER_PERCENT, Membership
from phoneworld.apps.wechat.mini import MiniBar
from phoneworld.apps.wechat.people import name_of
from phoneworld.apps.wechat.records import ME
from phoneworld.kit import ActionBar, Button, Card, Fact, Heading, Page
from phoneworld.kit.colors import INK
from phoneworld.language import Say
from phoneworld.phone import Context, Do, View
from phoneworld.ui import Column, Emoji, Gradient, List, Text, Widget

MEMBER = Say("会员卡", "Membership")


def join_club(ctx: Context) -> None:
    ctx.state.add(Membership())
    ctx.toast(Say("已开通会员", "Welcome to the club"))


@tableorder.screen
def membership(view: View) -> Widget:
    joined = bool(view.state.all(Membership))
    status = Text(Say("已开通", "Member") if joined else Say("未开通", "Not a member yet"), 13, INK)
    card = Column(
        Heading(RESTAURANT, Emoji("👑", 34), size=20),
        Text(name_of(view, ME), 16),
        status,
        gap=14,
        pad=20,
        margin=12,
        bg=Gradient("#f3cf86", "#d9a343"),
        radius=14,
    )
    perks = Card(
        Heading(Say("会员权益", "What members get")),
        Fact(Say("菜品折扣", "Off every dish"), f"{MEMBER_PERCENT}%"),
        Fact(Say("会费", "Fee"), Say("免费", "Free")),
    )
    return Page(
        MiniBar(view, MEMBER),
        List(card, perks),
        None if joined else ActionBar(Button(Say("免费开通", "Join for free"), Do(join_club), flex=1)),
    )
