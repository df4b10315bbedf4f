"""Bills to mark for an expense claim."""

from phoneworld.apps.alipay import alipay, bills
from phoneworld.apps.alipay.content import MERCHANTS
from phoneworld.apps.alipay.records import BillNote
from phoneworld.apps.calendar import calendar
from phoneworld.apps.calendar.events import event as event_page
from phoneworld.formats import clock as hhmm
from phoneworld.formats import date_and_time
from phoneworld.phone import Go
from phoneworld.tasks import Tap, Task, Type
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.hard.conversations import Chatter, mine, unread_chat
from phoneworld.tasks.hard.filler.work import TRADE_FAIR_REMARKS
from phoneworld.tasks.hard.props import drop_bills
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.verifiers import Inserted, SameText


@hard(alipay)
def flag_trip_bills(s: Story) -> Task:
    """Put a note on each bill paid by card during a trip, which ended later than the calendar planned."""
    world, rng, (colleague,) = s.world, s.rng, s.friends(1)
    first, leave, planned = (
        s.today - rng.randint(5, 7),
        rng.randrange(11 * 60, 14 * 60, 30),
        rng.randrange(14 * 60, 17 * 60, 30),
    )
    timetabled = planned + rng.randrange(90, 150, 10)
    back, words = timetabled + rng.randrange(50, 90, 10), text("展会报销|Fair expenses")
    drop_bills(world, lambda row: row.at.toordinal() >= first - 1)
    missed = text(
        "没赶上这班。实际几点到的，在微信上问过{who}|Missed this train. Asked {who} on WeChat when we really got back",
        who=colleague.name,
    )
    rows = [
        s.event(text("展会筹备会|Trade fair: briefing"), first, 9 * 60, 10 * 60),
        s.event(text("展会出发|Trade fair: leave"), first, leave, leave + 120),
        s.event(
            text("展会返程（原定，有变）|Trade fair: return (since changed)"),
            first + 2,
            planned - 120,
            planned,
            note=missed,
        ),
    ]
    s.open(calendar)
    s.work_out(*events.find_event(text("展会|Trade fair")))
    s.see(*(row.hours for row in rows[1:]))
    s.inspect(Go(event_page, rows[2].id), missed)
    talk = Chatter(rng, TRADE_FAIR_REMARKS)
    unread_chat(
        s,
        colleague,
        mine("展会回来那天，咱们几点到的？|When did we get back, the day we left the fair?"),
        text(
            "改签的那班，票上写的是{at}到|The ticket for the later train says that it gets in at {at}",
            at=hhmm(timetabled),
        ),
        *talk(4),
        text(
            "想起来了，那班车还晚点了{n}分钟|Come to think of it, that train ran {n} minutes late", n=back - timetabled
        ),
        *talk(4),
    )
    times = [
        (2, back + 25),
        (2, back - 20),
        (2, planned + 35),
        (2, 9 * 60),
        (1, 19 * 60),
        (1, 16 * 60),
        (1, 13 * 60),
        (1, 8 * 60),
        (0, 20 * 60),
        (0, leave + 25),
        (0, leave - 45),
    ]
    between = rng.sample(["card", "card", "card", "balance", "credit", "noted", "balance", "credit"], 8)
    kinds = ["outside", "card", *between, "outside"]
    s.open(alipay, payments.OPEN_BILLS)
    for (ahead, minute), kind, shop in zip(times, kinds, rng.sample(MERCHANTS, len(times)), strict=True):
        row = s.bill(
            shop.name,
            shop.goods,
            shop.usual_yuan * rng.randint(7, 14) * 10,
            first + ahead,
            minute,
            kind if kind in ("balance", "credit") else "card",
        )
        if kind == "noted":
            s.state.add(BillNote(payment_id=row.id, text=world.tr(text("私人开销|Personal"))))
        if kind == "card":
            s.then(Tap(Go(bills.bill, row.id)), Tap(bills.edit_note), Type("note", words), Tap(bills.save_note), BACK)
            s.expect(Inserted(BillNote, payment_id=row.id, text=SameText(words)))
        elif kind != "outside":
            s.inspect(Go(bills.bill, row.id), date_and_time(row.at))
    return s.task(
        "给我出差期间用银行卡付的支付宝账单都加上备注“{words}”。|"
        "Add the note “{words}” to each Alipay bill that I paid by bank card while I was away.",
        "要报销展会的花费：支付宝账单里，出差那段时间付款方式是银行卡的，备注写“{words}”。|"
        "I'm claiming for the trade fair. In my Alipay bills, write the note “{words}” on those from the trip whose "
        "payment method was the bank card.",
        "把支付宝里出差时刷银行卡的每一笔标出来，备注填“{words}”。|"
        "Mark every Alipay payment that went on my bank card during the trip, with “{words}” as its note.",
        rules="从我出发那一刻算到返程到站，展会的行程在日历里。已经有备注的别动。|"
        "Count from the moment I left until my train got back; the trade fair is in my Calendar. Leave alone any "
        "bill that has a note already.",
        words=words,
    )
