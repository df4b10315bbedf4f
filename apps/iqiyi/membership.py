"""VIP: plans, paying for one, auto-renewal and past orders."""

from datetime import date

from phoneworld.apps.iqiyi.app import BRONZE, CLOUD, GOLD, NIGHT, iqiyi, plans_of, today
from phoneworld.apps.iqiyi.browsing import filtered
from phoneworld.apps.iqiyi.content import GOLD_TIER, TIERS, Plan
from phoneworld.apps.iqiyi.parts import Wall, tabs, tier_of
from phoneworld.apps.iqiyi.playback import GoldButton
from phoneworld.apps.iqiyi.records import NONE, Membership, Purchase
from phoneworld.features import Charge, PaymentStep
from phoneworld.formats import money
from phoneworld.kit import (
    ActionBar,
    Button,
    Card,
    ChoiceRow,
    Dialog,
    Empty,
    Fact,
    Grid,
    Group,
    Heading,
    MenuRow,
    Note,
    Page,
    Price,
    Sheet,
    Tabs,
    TitleBar,
    TopBar,
    selected,
)
from phoneworld.kit.colors import LINE, WHITE
from phoneworld.language import Say, Words, say
from phoneworld.phone import Context, Do, Go, Set, View, World
from phoneworld.ui import Column, Gradient, Icon, Lazy, List, Row, Text, Widget

RENEWAL, ORDERS = Say("自动续费管理", "Auto-renewal"), Say("交易记录", "VIP orders")


def day_name(day: int) -> str:
    return date.fromordinal(day).isoformat()


def after_buying(world: World, plan: Plan) -> dict[str, int]:
    """The fields of the tier's membership once the plan is paid for. A pass leaves auto-renewal as it is."""
    row = world.state.row(Membership, plan.tier)
    return {"until": max(row.until, today(world)) + plan.days, "renewal": plan.id if plan.renews else row.renewal}


def _due(view: View, id: int) -> list[Charge]:
    plan = plans_of(view.world)[id]
    return [Charge(iqiyi.name, plan.name, plan.price, plan.name)]


def _paid(ctx: Context, id: int) -> None:
    plan = plans_of(ctx.world)[id]
    ctx.state.update(ctx.state.row(Membership, plan.tier), **after_buying(ctx.world, plan))
    ctx.state.add(Purchase(plan=id, day=today(ctx.world)))
    ctx.close(payment.page, plans)
    ctx.toast(Say("开通成功", "Your membership is active"))


payment = PaymentStep(iqiyi, "cashier", _due, _paid)


def renew_as(ctx: Context, tier: int, plan: int) -> None:
    ctx.state.update(ctx.state.row(Membership, tier), renewal=plan)
    ctx.back()
    ctx.toast(
        Say("已取消自动续费", "Auto-renewal is off")
        if plan == NONE
        else Say("下次续费时生效", "Applies from the next renewal")
    )


def VipCard(view: View) -> Widget:
    tier = tier_of(view.world)
    name: Words = Say("你还不是VIP会员", "You are not a VIP member")
    note = Say("开通后畅看全部剧集", "Join to watch every episode")
    if tier:
        name, note = (
            TIERS[tier],
            say("{day}到期", "Expires {day}", day=day_name(view.state.row(Membership, tier).until)),
        )
    words = Column(Text(name, 15, GOLD, True, lines=2), Text(note, 12, "#c9b48a"), flex=1, gap=4)
    button = GoldButton(Say("续费", "Extend") if tier else Say("开通会员", "Join VIP"))
    return Row(
        Icon("crown", 28, GOLD),
        words,
        button,
        gap=10,
        pad=14,
        margin=(12, 6),
        bg=Gradient("#3d3222", NIGHT, True),
        radius=14,
    )


@iqiyi.screen
def vip(view: View) -> Widget:
    body = List(
        VipCard(view),
        Group(MenuRow(RENEWAL, Go(renewal)), MenuRow(ORDERS, Go(orders))),
        Column(Heading(Say("会员热播", "Hits for members")), pad=(12, 8)),
        Wall(filtered(view.world, is_free=0)[:18], 3),
    )
    return Page(TopBar(Row(Text(Say("VIP会员", "VIP"), 19, BRONZE, True), pad=(8, 0))), body, tabs.Bar(view), bg=WHITE)


@iqiyi.screen
def plans(view: View) -> Widget:
    tier, term = view.get("tier", GOLD_TIER), view.get("term", 0)
    offered = [plan for plan in plans_of(view.world) if plan.tier == tier]
    chosen = offered[term]

    def card(at: int) -> Widget:
        plan, on = offered[at], at == term
        return Column(
            Text(plan.term, 13, bold=True),
            Price(plan.price, 26, BRONZE),
            Note(Say("自动续费", "Auto-renews") if plan.renews else Say("不自动续费", "No renewal")),
            flex=1,
            gap=8,
            pad=(2, 16),
            align="center",
            bg="#fff3dc" if on else WHITE,
            border="#d9a441" if on else LINE,
            radius=12,
            on_tap=Set("term", at),
            flags=selected(on),
        )

    terms = (
        say(
            "每{n}天自动扣费{sum}，可随时取消",
            "Renews at {sum} every {n} days until you cancel.",
            n=chosen.days,
            sum=money(chosen.price),
        )
        if chosen.renews
        else say("一次性购买{n}天", "One payment for {n} days.", n=chosen.days)
    )
    perks = Card(
        Heading(Say("会员权益", "Benefits")),
        Fact(Say("VIP剧集", "VIP episodes"), Say("观看和下载", "Watch and download")),
        Fact(Say("最高清晰度", "Best quality"), "1080P" if tier == GOLD_TIER else "4K"),
        Fact(Say("生效时间", "Starts"), Say("立即生效，时长可叠加", "Now, added to any time left")),
        Fact(Say("购买后有效期至", "Would last until"), day_name(after_buying(view.world, chosen)["until"])),
    )
    words = Text(say("确认并支付{sum}", "Confirm and pay {sum}", sum=money(chosen.price)), 15, BRONZE, True)
    return Page(
        TitleBar(Say("开通会员", "VIP plans")),
        Tabs("tier", list(TIERS.items()), tier),
        List(Column(Grid([card(at) for at in range(len(offered))], 3, 8), Note(terms, 2), gap=10, pad=12), perks),
        ActionBar(Row(words, flex=1, h=44, bg=GOLD, radius=22, justify="center", on_tap=Go(payment.page, chosen.id))),
        bg=WHITE,
    )


@iqiyi.screen
def renewal(view: View) -> Widget:
    def card(row: Membership) -> Widget:
        plan = plans_of(view.world)[row.renewal]
        return Card(
            Heading(plan.name),
            Fact(Say("下次扣费日期", "Next charge on"), day_name(row.until)),
            Fact(Say("下次扣费金额", "Next charge"), money(plan.price)),
            Row(
                Button(Say("取消自动续费", "Turn off"), Go(confirm_cancel, row.tier), "quiet", h=36, flex=1),
                Button(Say("更换套餐", "Change plan"), Go(change_plan, row.tier), h=36, flex=1),
                gap=10,
            ),
            gap=12,
        )

    cards = [card(row) for row in view.state.all(Membership) if row.renewal != NONE]
    rules = Say(
        "到期当天自动扣费。取消后，会员权益保留至到期日。更换套餐从下次扣费起生效，现在不收费。",
        "You are charged on the day your membership expires. If you turn renewal off, you keep your benefits until "
        "then. A change of plan costs nothing now, and applies from the next charge.",
    )
    none = Empty(Say("未开通自动续费", "Auto-renewal is off"), "👑")
    help = Card(Heading(Say("续费说明", "How it works")), Note(rules, 6))
    return Page(
        TitleBar(RENEWAL), List(VipCard(view), *(cards or [none]), help, Group(MenuRow(ORDERS, Go(orders)))), bg=CLOUD
    )


@iqiyi.layer
def change_plan(view: View, tier: int) -> Widget:
    current = view.state.row(Membership, tier).renewal
    offered = (plan for plan in plans_of(view.world) if plan.tier == tier and plan.renews)
    rows = (
        ChoiceRow(plan.term, plan.id == current, Do(renew_as, tier, plan.id), money(plan.price)) for plan in offered
    )
    return Sheet(Say("更换套餐", "Change plan"), *rows, Row(h=20))


@iqiyi.layer
def confirm_cancel(view: View, tier: int) -> Widget:
    kept = say(
        "会员权益保留至{day}",
        "Benefits last until {day}.",
        day=day_name(view.state.row(Membership, tier).until),
    )
    title = Say("取消自动续费？", "Turn off auto-renewal?")
    return Dialog(title, kept, Say("确认取消", "Turn off"), Do(renew_as, tier, NONE), Say("再想想", "Keep it"))


@iqiyi.screen
def orders(view: View) -> Widget:
    def row(order: Purchase) -> Widget:
        plan = plans_of(view.world)[order.plan]
        words = Column(Text(plan.name, 14.5, bold=True), Note(day_name(order.day)), flex=1, gap=4)
        return Row(
            Icon("crown_outline", 24, BRONZE), words, Text(money(plan.price), 16, bold=True), gap=12, pad=(16, 14)
        )

    return Page(TitleBar(ORDERS), List(Lazy(view.state.all(Purchase)[::-1], row)), bg=WHITE)
