"""The four main tabs, and the small screens that open from them."""

from phoneworld.apps.alipay import assets, bills, cards, transfers, utilities
from phoneworld.apps.alipay.app import BLUE, alipay
from phoneworld.apps.alipay.content import CREDIT, FREE_LIMITS, SAVINGS
from phoneworld.apps.alipay.parts import Figure, Hero
from phoneworld.apps.alipay.records import Account, BankCard, Collected, Meter, categorised, daily_interest
from phoneworld.features import MainTabs, Settings, Tab
from phoneworld.formats import counted, date_and_time, money, two_decimals
from phoneworld.kit import (
    QUERY,
    Advert,
    Avatar,
    Card,
    Empty,
    Glyph,
    Grid,
    Group,
    Heading,
    IconButton,
    Link,
    MenuRow,
    Note,
    Page,
    SearchPill,
    Sheet,
    Shortcut,
    TitleBar,
    TopBar,
)
from phoneworld.kit.colors import GREEN, GREY, WHITE
from phoneworld.kit.flat import Picker
from phoneworld.language import Say, Words, matches, say
from phoneworld.phone import Context, Copy, DeepLink, Do, Go, Handler, Swap, View
from phoneworld.ui import Column, Emoji, Gradient, Icon, Lazy, List, QrCode, Row, Spacer, Text, Widget
from phoneworld.world import balance, reference

BILLS, CARDS, FOREST = Say("账单", "Bills"), Say("银行卡", "Cards"), Say("蚂蚁森林", "Ant Forest")
SWITCHES = {
    "findable": Say("允许通过手机号找到我", "Let people find me by number"),
    "voice_alerts": Say("收款语音提醒", "Spoken payment alerts"),
}
FREE_LIMIT = Say("小额免密支付", "Password-free limit")

main_tabs = MainTabs(
    alipay,
    Tab("home", Say("首页", "Home"), "home"),
    Tab("chart_box", Say("理财", "Wealth"), "wealth"),
    Tab("message_text", Say("消息", "Messages"), "inbox"),
    Tab("account", Say("我的", "Me"), "me"),
    unwind=False,
)
preferences = Settings(alipay, Account, SWITCHES)


def _services() -> list[tuple[str, str, Say, Handler]]:
    return [
        ("swap_horizontal_bold", BLUE, Say("转账", "Transfer"), Go(transfers.transfers)),
        ("lightning_bolt", "#00b578", Say("生活缴费", "Utilities"), Go(utilities.utilities)),
        ("cellphone", "#1e9bff", Say("手机充值", "Top-up"), Go(transfers.top_up)),
        ("piggy_bank", assets.SAVINGS_ORANGE, SAVINGS, Go(assets.savings)),
        ("calendar_clock", "#3d8bff", CREDIT, Go(assets.credit)),
        ("receipt_text", "#f5a400", BILLS, Go(bills.bills, 0, "")),
        ("chart_bar", "#8a5cf6", Say("收支统计", "Statistics"), Go(bills.statistics)),
        ("pine_tree", GREEN, FOREST, Go(forest)),
        ("shopping", "#ff5000", Say("淘宝", "Taobao"), DeepLink("taobao", "home")),
        ("train", "#07b9b9", Say("火车票", "Trains"), DeepLink("railway12306", "home")),
    ]


def _Banner(emoji: str, title: Words, note: Words, on_tap: Handler) -> Widget:
    return Card(
        Row(Column(Text(title, 16, bold=True), Note(note), flex=1, gap=4), Emoji(emoji, 44)), pad=14, on_tap=on_tap
    )


@alipay.screen_with(dark=True)
def home(view: View) -> Widget:
    actions = (
        ("barcode_scan", Say("付款", "Pay"), Go(code, "pay")),
        ("qrcode", Say("收钱", "Collect"), Go(code, "collect")),
        ("bus", Say("出行", "Transport"), Go(code, "ride")),
        ("wallet_outline", Say("卡包", "Cards"), Go(cards.cards)),
    )
    header = Row(
        *(Shortcut(Icon(icon, 34, WHITE), name, go, WHITE) for icon, name, go in actions), pad=(6, 4, 6, 10), bg=BLUE
    )
    services = view.world.shuffled(_services(), "alipay services")
    grid = Grid([Shortcut(Glyph(icon, color, 32, 10), name, go) for icon, color, name, go in services], 5)
    recent = (bills.BillLine(*pair) for pair in categorised(view.state)[:2])
    unpaid = sum(account.due > 0 for account in view.state.all(Meter))
    city = Row(Text(Say("云州", "Yunzhou"), 15, WHITE, True), pad=(10, 0))
    return Page(
        TopBar(city, SearchPill(Say("搜索服务", "Search services"), Go(search)), bg=BLUE),
        List(
            header,
            Card(grid, pad=(2, 8)),
            Card(
                Heading(Say("最近消息", "Recent"), Link(Say("全部", "All"), Swap(inbox)), size=14),
                *recent,
                gap=0,
                pad=(12, 6),
            ),
            _Banner(
                "💡",
                Say("水电燃气，一键缴清", "Household bills"),
                Say(f"{unpaid}个户号待缴费", f"{counted(unpaid, 'account')} to pay"),
                Go(utilities.utilities),
            ),
            _Banner("🌳", FOREST, Say("绿色出行攒能量，种一棵真树", "Travel green, and grow a tree"), Go(forest)),
        ),
        main_tabs.Bar(view),
    )


@alipay.screen_with(focus=QUERY)
def search(view: View) -> Widget:
    def row(service: tuple[str, str, Say, Handler]) -> Widget:
        icon, color, name, go = service
        return Column(MenuRow(name, go, icon=Glyph(icon, color, 28, 8)), pad=(16, 0), bg=WHITE)

    return Picker(
        view,
        Say("搜索服务", "Search services"),
        Lazy([s for s in _services() if matches(view.get(QUERY, ""), s[2])], row),
    )


@alipay.screen
def wealth(view: View) -> Widget:
    account, cash = view.state.row(Account), balance(view.world)
    figures = (
        Figure(Say("余额", "Balance"), two_decimals(cash)),
        Figure(SAVINGS, two_decimals(account.savings), on_tap=Go(assets.savings)),
    )
    earned = say(
        "每日收益{n}元，随存随取",
        "Earns ¥{n} a day. Withdraw at any time",
        n=two_decimals(daily_interest(account.savings)),
    )
    return Page(
        TitleBar(Say("理财", "Wealth"), back=False),
        List(
            Hero(Say("总资产(元)", "Total assets (¥)"), cash + account.savings, *figures),
            _Banner("🐷", SAVINGS, earned, Go(assets.savings)),
            _Banner("💳", CREDIT, say("本期待还{n}元", "¥{n} is due", n=two_decimals(account.owed)), Go(assets.credit)),
            _Banner(
                "📊",
                Say("收支统计", "Statistics"),
                Say("看看钱都花在哪儿", "See where the money goes"),
                Go(bills.statistics),
            ),
        ),
        main_tabs.Bar(view),
    )


@alipay.screen
def inbox(view: View) -> Widget:
    notices = Lazy(
        [payment for payment, _ in categorised(view.state)[:20]],
        lambda payment: Card(
            Heading(
                Say("付款成功", "Payment made") if payment.cents > 0 else Say("到账通知", "Money received"),
                Note(date_and_time(payment.at)),
                size=14,
            ),
            Text(f"¥{two_decimals(payment.cents)}", 26, bold=True, align="center"),
            Text(payment.payee, 12.5, GREY, align="center"),
            on_tap=Go(bills.bill, payment.id),
        ),
    )
    return Page(TitleBar(Say("消息", "Messages"), back=False), List(notices), main_tabs.Bar(view))


@alipay.screen_with(dark=True)
def me(view: View) -> Widget:
    def row(icon: str, color: str, name: Words, on_tap: Handler, value: Words = "") -> Widget:
        return MenuRow(name, on_tap, value, Icon(icon, 22, color))

    owner, account = view.world.owner, view.state.row(Account)
    who = Column(
        Text(owner.name, 18, WHITE, True), Text(f"{owner.phone[:3]}******{owner.phone[-2:]}", 13, WHITE), gap=2
    )
    return Page(
        TopBar(Spacer(), IconButton("cog_outline", Say("设置", "Settings"), Go(settings), WHITE), bg=BLUE),
        List(
            Row(Avatar("🐧", 56, radius=8, of=view.world.seed), who, gap=12, pad=(16, 0, 16, 18), bg=BLUE),
            Group(
                row("receipt_text", "#f5a400", BILLS, Go(bills.bills, 0, "")),
                row("wallet", BLUE, Say("余额", "Balance"), Swap(wealth), two_decimals(balance(view.world))),
                row("piggy_bank", assets.SAVINGS_ORANGE, SAVINGS, Go(assets.savings), two_decimals(account.savings)),
                row("calendar_clock", BLUE, CREDIT, Go(assets.credit)),
                row("credit_card", "#f5a400", CARDS, Go(cards.cards), str(len(view.state.all(BankCard)))),
            ),
            Group(
                row("pine_tree", GREEN, FOREST, Go(forest)),
                row("cog", GREY, Say("支付设置", "Payment settings"), Go(settings)),
            ),
        ),
        main_tabs.Bar(view),
    )


def _limit_name(cents: int) -> Words:
    return money(cents) if cents else Say("关闭", "Off")


@alipay.screen
def settings(view: View) -> Widget:
    limit = _limit_name(preferences.row(view).free_limit)
    paying = Group(MenuRow(FREE_LIMIT, Go(choose_limit), limit), MenuRow(CARDS, Go(cards.cards)))
    switches = Group(*(preferences.Switch(view, field) for field in SWITCHES))
    return Page(TitleBar(Say("设置", "Settings")), List(paying, switches))


@alipay.layer
def choose_limit(view: View) -> Widget:
    limits = [(cents, _limit_name(cents)) for cents in FREE_LIMITS]
    return Sheet(FREE_LIMIT, *preferences.Choices(view, "free_limit", limits))


@alipay.screen_with(dark=True)
def code(view: View, purpose: str) -> Widget:
    title, color = {
        "pay": (Say("向商家付款", "Pay a merchant"), BLUE),
        "collect": (Say("个人收钱码", "Collect money"), "#e89a00"),
        "ride": (Say("云州乘车码", "Yunzhou ride code"), GREEN),
    }[purpose]
    number = reference(view.world, "code", purpose, 16)
    face = Column(QrCode(number, 230), Text(number, 15, GREY), pad=(0, 10, 0, 20), align="center", on_tap=Copy(number))
    history = MenuRow(BILLS, Go(bills.bills, 0, {"collect": "income", "ride": "travel"}.get(purpose, "")))
    return Page(TitleBar(title, bg=color, ink=WHITE), List(Card(face), Group(history)), bg=color)


def collect(ctx: Context, bubble: int, grams: int) -> None:
    ctx.state.add(Collected(id=bubble, grams=grams))


@alipay.screen
def forest(view: View) -> Widget:
    rng = view.world.random("forest")
    total = rng.randint(2000, 15_000) + sum(row.grams for row in view.state.all(Collected))
    bubbles = (
        Row(
            Text(f"{grams}g", 14, "#1c6b1c", True),
            w=56,
            h=56,
            margin=(0, at % 2 * 30, 0, 0),
            bg="#b4f05a",
            radius=28,
            justify="center",
            on_tap=Do(collect, at, grams),
        )
        for at, grams in enumerate(rng.sample(range(5, 180), 4))
        if not view.state.get(Collected, at)
    )
    scene = Column(
        Row(*bubbles, h=110, gap=18, align="start"),
        Emoji("🌳", 220),
        pad=(0, 30),
        align="center",
        bg=Gradient("#8fd8ff", "#a9e58b"),
    )
    energy = Empty(say("我的绿色能量 {n}g", "My green energy: {n}g", n=total), "🌱")
    return Page(TitleBar(FOREST), List(scene, energy))


@alipay.screen_with(interrupts=True)
def advert(view: View) -> Widget:
    return Advert(
        "📱",
        Say("话费充值有优惠", "Top up for less"),
        Say("满50元享折扣", "A discount from ¥50 up"),
        BLUE,
        Swap(transfers.top_up),
    )
