"""The bag, the checkout with its vouchers, and paying."""

from phoneworld.apps.kfc import building, menu, orders, perks, stores, usuals
from phoneworld.apps.kfc.app import CHERRY, chain, kfc
from phoneworld.apps.kfc.content import DRINKS, SIDES
from phoneworld.apps.kfc.meals import Line, Parts, energy_of, subtotal, summary
from phoneworld.apps.kfc.parts import Counter, LineRow, LineRows, Photo, kcal
from phoneworld.apps.kfc.records import (
    NOW,
    Bag,
    Order,
    Redeemed,
    Voucher,
    fitting,
    is_valid,
    obstacle,
    pickup_words,
    stamp,
    total_of,
)
from phoneworld.features import Charge, PaymentStep, changed_items
from phoneworld.formats import money
from phoneworld.kit import (
    Button,
    Card,
    Empty,
    Field,
    Grid,
    Group,
    Heading,
    MenuRow,
    Note,
    Page,
    Price,
    Stepper,
    TextAction,
    TitleBar,
    chosen_method,
)
from phoneworld.language import Say, Words, say
from phoneworld.phone import Back, Context, Do, Go, View
from phoneworld.ui import Column, List, Row, Spacer, Text, Widget

EMPTY = Say("餐袋是空的", "Your bag is empty")
VOUCHERS = Say("使用餐券", "Use vouchers")


def _redeemed(view: View) -> Redeemed:
    own = view.state.row(Bag)
    return fitting(view.world, own.lines, own.vouchers)


def _due(view: View) -> int:
    return total_of(view.world, view.state.row(Bag).lines, _redeemed(view))


def _problem(view: View) -> Words:
    own = view.state.row(Bag)
    if not own.lines:
        return EMPTY
    if own.pickup != NOW and own.pickup <= stamp(view.now):
        return Say("取餐时间已过，请重新选择", "That pick-up time has passed. Choose another")
    if any(obstacle(view.world, own.store, own.pickup, id, parts) for id, parts, _ in own.lines):
        return Say("请先修改或移除无法供应的餐品", "Change or remove what cannot be served")
    return ""


def change(ctx: Context, id: int, parts: Parts, by: int) -> None:
    own = ctx.state.row(Bag)
    lines = changed_items(own.lines, (id, parts), by)
    if any(line[2] > building.MOST for line in lines):
        ctx.toast(building.TOO_MANY)
    else:
        ctx.state.update(own, lines=lines)


def clear(ctx: Context) -> None:
    ctx.state.update(ctx.state.row(Bag), lines=(), vouchers=())


def check_out(ctx: Context) -> None:
    if why := _problem(ctx):
        ctx.toast(why)
    else:
        ctx.go(checkout)


@kfc.screen
def bag(view: View) -> Widget:
    content, own = chain(view), view.state.row(Bag)

    def card(line: Line) -> Widget:
        id, parts, count = line
        dish, why = content.dishes[id], obstacle(view.world, own.store, own.pickup, id, parts)
        edit = Button(
            Say("修改", "Edit"),
            Go(building.dish, id, parts),
            "outline",
            h=26,
            label=say("修改{it}", "Edit {it}", it=dish.name),
        )
        stepper = Stepper(count, Do(change, id, parts, -1), Do(change, id, parts, 1), dish.name)
        return Card(
            LineRow(
                view,
                line,
                Note(why, 2, CHERRY) if why else None,
                Row(edit if dish.slots or dish.changes else None, Spacer(), stepper),
            )
        )

    extras = [
        Column(
            Photo(dish, None, 70),
            Text(dish.name, 11.5),
            Row(Price(dish.cents, 14)),
            flex=1,
            gap=3,
            on_tap=Go(building.dish, dish.id, ()),
        )
        for dish in content.under(SIDES, DRINKS)[2::4]
        if not obstacle(view.world, own.store, own.pickup, dish.id)
    ]
    energy = sum(energy_of(content, parts) * count for _, parts, count in own.lines)
    return Page(
        TitleBar(Say("餐袋", "Your bag"), TextAction(Say("清空", "Clear"), Do(clear)) if own.lines else None),
        List(
            *map(card, own.lines),
            Group(MenuRow(usuals.SAVE, Go(usuals.name_usual, own.lines, -1))) if own.lines else Empty(EMPTY, "🛍️"),
            Card(Heading(Say("再来点", "Something with it?")), Grid(extras, 3, 8)) if extras else None,
        ),
        Counter(
            subtotal(content, own.lines),
            say("共{it}", "{it} in all", it=kcal(energy)),
            Say("去结算", "Check out"),
            Do(check_out),
            bool(own.lines),
        ),
    )


def set_mode(ctx: Context, mode: str) -> None:
    ctx.state.update(ctx.state.row(Bag), mode=mode)


def submit(ctx: Context) -> None:
    note = ctx.get("note", "").strip()
    if why := _problem(ctx):
        ctx.toast(why)
    elif _due(ctx):
        ctx.go(payment.page, note)
    else:
        _place(ctx, note)


@kfc.screen
def checkout(view: View) -> Widget:
    content, own, due = chain(view), view.state.row(Bag), _due(view)
    store, saving = content.stores[own.store], subtotal(content, own.lines) - due
    usable = sum(bool(fitting(view.world, own.lines, ((row.id, 1),))) for row in view.state.all(Voucher))
    offer = money(-saving) if saving else say("{n}张可用", "{n} usable", n=usable)
    note = Row(
        Text(Say("备注", "Note"), 15, bold=True),
        Field(view, "note", Say("给餐厅留言", "A word for the kitchen"), limit=40),
        gap=14,
        h=48,
    )
    return Page(
        TitleBar(Say("确认订单", "Checkout")),
        List(
            Card(
                Text(store.name, 18, bold=True),
                Note(store.address),
                stores.ModeTiles(store, own.mode, lambda mode: Do(set_mode, mode)),
            ),
            Group(
                MenuRow(Say("取餐时间", "Pick-up time"), Go(stores.store, store.id), pickup_words(own.pickup)),
                MenuRow(VOUCHERS, Go(redeem), offer, color=CHERRY),
                note,
            ),
            Card(*LineRows(view, own.lines), gap=12),
        ),
        Counter(due, say("可得{n}积分", "Earns {n} points", n=due // 100), Say("提交订单", "Place order"), Do(submit)),
    )


def use(ctx: Context, id: int, by: int) -> None:
    own, wanted = ctx.state.row(Bag), changed_items(_redeemed(ctx), (id,), by)
    if fitting(ctx.world, own.lines, wanted) == wanted:
        ctx.state.update(own, vouchers=wanted)
    else:
        ctx.toast(Say("没有更多可抵扣的餐品或次数", "No more dishes to cover, or no uses left"))


@kfc.screen
def redeem(view: View) -> Widget:
    used, ids = dict(_redeemed(view)), {line[0] for line in view.state.row(Bag).lines}

    def ticket(own: Voucher) -> Widget:
        stepper = Stepper(used.get(own.id, 0), Do(use, own.id, -1), Do(use, own.id, 1), perks.voucher_label(view, own))
        return perks.Ticket(view, own, stepper if own.dish in ids else Note(Say("未点此餐", "Not in bag")))

    held = sorted(
        (own for own in view.state.all(Voucher) if is_valid(view.world, own)), key=lambda own: own.dish not in ids
    )
    return Page(
        TitleBar(VOUCHERS),
        List(Column(Note(perks.RULE, 2), pad=(14, 8)), *map(ticket, held)),
        Counter(_due(view), Say("抵扣后应付", "Left to pay"), Say("完成", "Done"), Back()),
    )


def _charges(view: View, note: str) -> list[Charge]:
    return [] if _problem(view) else [Charge(kfc.name, summary(chain(view), view.state.row(Bag).lines), _due(view))]


def _place(ctx: Context, note: str) -> None:
    own, vouchers = ctx.state.row(Bag), _redeemed(ctx)
    order = ctx.state.add(
        Order(
            store=own.store,
            mode=own.mode,
            lines=own.lines,
            pickup=own.pickup,
            vouchers=vouchers,
            note=note,
            cents=_due(ctx),
            method=chosen_method(ctx),
            at=ctx.now,
        )
    )
    for id, uses in vouchers:
        voucher = ctx.state.row(Voucher, id)
        ctx.state.update(voucher, left=voucher.left - uses)
    ctx.state.update(own, lines=(), vouchers=(), pickup=NOW)
    ctx.close(payment.page, checkout, bag, menu.search, menu.menu)
    ctx.go(orders.order, order.id)


payment = PaymentStep(kfc, "cashier", _charges, _place)
