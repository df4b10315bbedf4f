"""Book coins: buying them, and spending them on locked chapters."""

from phoneworld.apps.weread.app import BLUE, GOLD, book_of, weread
from phoneworld.apps.weread.content import Book
from phoneworld.apps.weread.parts import Block, BookRow, Caption, Plain
from phoneworld.apps.weread.records import Purse, Unlock, is_locked
from phoneworld.features import Charge, PaymentStep
from phoneworld.formats import money
from phoneworld.kit import Button, Dialog, Grid, Note
from phoneworld.kit.colors import PAPER, RED, SLATE, WHITE
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, View
from phoneworld.ui import Column, Icon, Row, Text, Widget

PACKS = {10: 100, 30: 300, 60: 600, 125: 1200, 320: 3000, 740: 6800}
"""What so many coins cost, in cents."""
TOO_FEW, TOP_UP, UNLOCK = Say("书币不足", "Not enough coins"), Say("充值", "Top up"), Say("解锁本章", "Unlock chapter")


def in_coins(count: int) -> Say:
    return say("{n} 书币", "{n} coins", n=count)


def unlock(ctx: Context, id: int, chapter: int) -> None:
    book, purse = book_of(ctx, id), ctx.state.row(Purse)
    ctx.close()
    if purse.coins < book.price:
        ctx.toast(TOO_FEW)
    elif is_locked(ctx.state, book, chapter):
        ctx.state.update(purse, coins=purse.coins - book.price)
        ctx.state.add(Unlock(book=id, chapter=chapter))


@weread.layer
def confirm_unlock(view: View, id: int, chapter: int) -> Widget:
    book = book_of(view, id)
    return Dialog(
        book.heading(chapter),
        say("将花费 {it}", "This costs {it}.", it=in_coins(book.price)),
        Say("解锁", "Unlock"),
        Do(unlock, id, chapter),
    )


def Paywall(view: View, book: Book, chapter: int) -> Widget:
    held = view.state.row(Purse).coins
    short = held < book.price
    return Column(
        Row(Icon("lock_outline", 36, GOLD), justify="center"),
        Text(Say("本章为付费章节", "This is a paid chapter"), 15, SLATE, align="center"),
        Text(in_coins(book.price), 24, bold=True, align="center"),
        Text(say("余额 {it}", "You have {it}", it=in_coins(held)), 13, SLATE, align="center"),
        Text(TOO_FEW, 13, RED, align="center") if short else None,
        Button(TOP_UP, Go(wallet)) if short else Button(UNLOCK, Go(confirm_unlock, book.id, chapter)),
        gap=12,
        pad=(60, 0),
    )


def _due(view: View, count: int) -> list[Charge]:
    return [Charge(weread.name, in_coins(count), PACKS[count], join(weread.name, in_coins(count)))]


def _paid(ctx: Context, count: int) -> None:
    purse = ctx.state.row(Purse)
    ctx.state.update(purse, coins=purse.coins + count)
    ctx.back()
    ctx.toast(Say("充值成功", "Topped up"))


buying = PaymentStep(weread, "cashier", _due, _paid)


@weread.screen
def wallet(view: View) -> Widget:
    def pack(count: int) -> Widget:
        return Column(
            Text(in_coins(count), 15, BLUE, True),
            Note(money(PACKS[count])),
            flex=1,
            gap=4,
            pad=(0, 16),
            align="center",
            bg=WHITE,
            radius=12,
            on_tap=Go(buying.page, count),
        )

    def bought(row: Unlock) -> Widget:
        book = book_of(view, row.book)
        return BookRow(book, join(book.heading(row.chapter), in_coins(book.price)))

    rule = Say("书币用于解锁付费章节，解锁后可永久阅读。", "Coins unlock paid chapters, which then stay yours.")
    return Plain(
        Say("书币账户", "Book coins"),
        Block(Note(Say("余额", "Balance")), Text(in_coins(view.state.row(Purse).coins), 30, bold=True), Note(rule, 2)),
        Caption(TOP_UP),
        Column(Grid([pack(count) for count in PACKS], 3, 8), pad=(14, 4)),
        Caption(Say("已购章节", "Chapters bought")),
        *(
            [bought(row) for row in reversed(view.state.all(Unlock))]
            or [Block(Note(Say("还没有购买记录", "None yet")))]
        ),
        bg=PAPER,
    )
