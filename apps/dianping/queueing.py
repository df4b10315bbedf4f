"""Taking a number in a restaurant's queue, and giving it up."""

from phoneworld.apps.dianping.app import CORAL, PEACH, dianping
from phoneworld.apps.dianping.content import OPENS, Line, line_for, lines_of
from phoneworld.apps.dianping.parts import PARTY, PartyGrid, ShopLink, people, shops
from phoneworld.apps.dianping.records import Ticket
from phoneworld.formats import date_and_time
from phoneworld.kit import ActionBar, Button, Card, Dialog, Fact, Heading, Note, Page, Progress, TitleBar
from phoneworld.kit.colors import GREY, WHITE
from phoneworld.language import Say, say
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import Column, Gradient, List, Row, Text, Widget

MINUTES_EACH, LEAVE = 4, Say("取消排队", "Leave queue")
RULES = Say(
    "听到叫号请到迎宾台。过号需重新取号，号码当天有效。每家店同时只能取一个号。",
    "Come to the front desk when your number is called. A number lasts for the day, and you can hold one at each "
    "restaurant.",
)


def number(world: World, own: Ticket) -> str:
    return f"{line_for(world.seed, own.shop, own.party).letter}{own.number}"


def ahead(view: View, own: Ticket) -> int:
    seated = int((view.now - own.at).total_seconds()) // 60 // MINUTES_EACH
    return max(0, line_for(view.world.seed, own.shop, own.party).waiting - seated)


def waiting(view: View, own: Ticket) -> bool:
    return not own.left and own.at.date() == view.now.date()


def status(view: View, own: Ticket) -> Say:
    if not waiting(view, own):
        return Say("已取消", "Left") if own.left else Say("已过期", "Expired")
    return Say("排队中", "Waiting") if ahead(view, own) else Say("请到店就餐", "Your turn")


def _held(view: View, shop: int) -> Ticket | None:
    return next((it for it in view.state.all(Ticket, shop=shop) if waiting(view, it)), None)


def issue(world: World, shop: int, party: int) -> Ticket:
    line = line_for(world.seed, shop, party)
    earlier = sum(it.party in line.seats for it in world.state.all(Ticket, shop=shop))
    return world.state.add(
        Ticket(shop=shop, party=party, number=line.called + line.waiting + 1 + earlier, at=world.now)
    )


def take_number(ctx: Context, shop: int) -> None:
    if not OPENS <= ctx.now.hour * 60 + ctx.now.minute < shops.get(ctx, shop).closes:
        ctx.toast(Say("商户已打烊", "The restaurant is closed"))
    elif party := ctx.get("party", 0):
        ctx.swap(ticket, (_held(ctx, shop) or issue(ctx.world, shop, party)).id)
    else:
        ctx.toast(Say("请选择用餐人数", "Choose the party size"))


@dianping.screen
def queue(view: View, shop: int) -> Widget:
    party, held = view.get("party", 0), _held(view, shop)

    def row(line: Line) -> Widget:
        seats = say("{a}–{b}人", "{a}–{b} people", a=line.seats[0], b=line.seats[-1])
        wait = Note(say("约{n}分钟", "About {n} min", n=line.waiting * MINUTES_EACH))
        tables = Column(
            Text(say("等待{n}桌", "{n} tables waiting", n=line.waiting), 15, CORAL, True), wait, align="end"
        )
        size = Column(Text(line.name, 15, bold=True), Note(seats), flex=1)
        return Row(
            Text(line.letter, 22, CORAL, True),
            size,
            tables,
            gap=12,
            pad=10,
            radius=10,
            bg=PEACH if party in line.seats else WHITE,
        )

    listing = List(
        Card(ShopLink(view, shops.get(view, shop))),
        Card(*map(row, lines_of(view.world.seed, shop)), gap=2),
        None if held else Card(Heading(PARTY, size=14), PartyGrid(party)),
        Card(Heading(Say("排队须知", "How it works"), size=14), Note(RULES, 4)),
    )
    action = (
        (Say("查看我的号", "See my number"), Go(ticket, held.id))
        if held
        else (Say("立即取号", "Take a number"), Do(take_number, shop))
    )
    return Page(TitleBar(Say("排队取号", "Join the queue")), listing, ActionBar(Button(*action, flex=1)))


@dianping.screen
def ticket(view: View, id: int) -> Widget:
    own = view.state.row(Ticket, id)
    line, live, left = line_for(view.world.seed, own.shop, own.party), waiting(view, own), ahead(view, own)
    stub = Column(
        Text(status(view, own), 15, WHITE),
        Text(number(view.world, own), 56, WHITE, True),
        Text(line.name, 14, WHITE),
        pad=22,
        margin=12,
        align="center",
        radius=20,
        bg=Gradient("#ff9447", CORAL) if live else GREY,
    )
    progress = Card(
        Fact(Say("前方等待桌数", "Tables ahead"), str(left), CORAL),
        Progress(line.waiting - left + 1, line.waiting + 1, CORAL),
        Fact(Say("预计等待", "Expected wait"), say("{n}分钟", "{n} min", n=left * MINUTES_EACH)),
    )
    facts = Fact(PARTY, people(own.party)), Fact(Say("取号时间", "Taken at"), date_and_time(own.at))
    listing = List(
        stub,
        progress if live else None,
        Card(ShopLink(view, shops.get(view, own.shop)), *facts, gap=14),
        Card(Note(RULES, 4)),
    )
    foot = ActionBar(Button(LEAVE, Go(confirm_leave, id), "outline", flex=1)) if live else None
    return Page(TitleBar(Say("排队详情", "Queue number")), listing, foot)


def leave(ctx: Context, id: int) -> None:
    ctx.state.update(ctx.state.row(Ticket, id), left=True)
    ctx.back()


@dianping.layer
def confirm_leave(view: View, id: int) -> Widget:
    title, warning = Say("取消排队？", "Leave the queue?"), Say("号码将作废", "You will lose your number")
    return Dialog(title, warning, LEAVE, Do(leave, id), Say("继续等", "Keep waiting"))
