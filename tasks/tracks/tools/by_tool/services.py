"""Bills, takeaway, music and trains."""

from datetime import date
from random import Random

from phoneworld.apps.alipay import alipay, bills
from phoneworld.apps.alipay.records import BillNote
from phoneworld.apps.meituan import meituan
from phoneworld.apps.meituan.records import CartLine
from phoneworld.apps.neteasemusic import neteasemusic
from phoneworld.apps.neteasemusic.records import Playlist, Track
from phoneworld.apps.railway12306 import railway12306
from phoneworld.formats import money, short_date
from phoneworld.language import Say
from phoneworld.phone import Payment, World
from phoneworld.tasks import Open, Tap, Task, Type, wording
from phoneworld.tasks.alipay import shared as payments
from phoneworld.tasks.families.travel import journey_words
from phoneworld.tasks.meituan import shared as takeaway
from phoneworld.tasks.neteasemusic import shared as music
from phoneworld.tasks.railway12306 import shared as trains
from phoneworld.tasks.tracks.tools.shared import (
    TODAY,
    ToolTask,
    call,
    cart_calls,
    look,
)
from phoneworld.tasks.tracks.tools.track import TRACK
from phoneworld.verifiers import AllOf, Answer, Inserted, Money, SameText, Saw, Time
from phoneworld.world import CITIES


@TRACK.template(alipay, level=2, split="test")
def spent_at_merchant(world: World, rng: Random) -> Task:
    """Add up the payments to one merchant."""
    every = world.state.all(Payment, app=alipay.id)
    bill = rng.choice([one for one in every if len(world.state.all(Payment, payee=one.payee)) > 1])
    paid = world.state.all(Payment, payee=bill.payee)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "按支付宝账单，我在{payee}一共花了多少钱？",
                "According to my Alipay bills, what have I spent at {payee} in all?",
            ),
            (
                "把支付宝里付给{payee}的钱加起来，告诉我总额",
                "Add up what I paid {payee} in Alipay, and tell me the sum",
            ),
            (
                "我好像常去{payee}，支付宝里付给它的一共有多少钱？",
                "I seem to go to {payee} a lot. What's the total I've paid them with Alipay?",
            ),
            payee=bill.payee,
        ),
        verifier=AllOf(
            Answer(
                Money(sum(one.cents for one in paid), debit=True), derived_from=tuple(money(one.cents) for one in paid)
            ),
            Saw(bill.payee, bill.title, app=alipay, what="the merchant's bills"),
        ),
        solution=[look("alipay_find_bills", query=bill.payee)],
        by_hand=[Open(alipay), *payments.find_bills(bill.payee)],
    )


@TRACK.template(alipay, level=2)
def note_a_bill(world: World, rng: Random) -> Task:
    """Write a note on one of a merchant's bills."""
    bill = payments.pick_bill(world, rng)
    note = rng.choice(
        (Say("待报销", "To claim back"), Say("替室友垫付", "Paid for my flatmate"), Say("已对账", "Checked"))
    )
    return ToolTask(
        instruction=wording(
            rng,
            (
                "给支付宝里{day}付给{payee}的那笔账单加备注“{note}”",
                "Add the note “{note}” to my Alipay bill from {payee} on {day}",
            ),
            (
                "{day}在{payee}的那笔支付宝消费，备注一下“{note}”",
                "Mark what I paid {payee} with Alipay on {day} with the note “{note}”",
            ),
            (
                "我{day}用支付宝在{payee}付过一笔，想记上“{note}”，写到账单备注里",
                "I paid {payee} with Alipay on {day}. That bill needs the note “{note}”",
            ),
            day=short_date(bill.at),
            payee=bill.payee,
            note=note,
        ),
        verifier=Inserted(BillNote, payment_id=bill.id, text=SameText(note)),
        solution=[look("alipay_find_bills", query=bill.payee), call("alipay_note_bill", bill_id=bill.id, note=note)],
        by_hand=[
            Open(alipay),
            *payments.open_bill(bill),
            Tap(bills.edit_note),
            Type("note", note),
            Tap(bills.save_note),
        ],
    )


@TRACK.template(meituan, level=2)
def fill_cart(world: World, rng: Random) -> Task:
    """Put a dish in a cart without ordering."""
    (shop, dish), count = takeaway.shop_and_dish(world, rng), rng.randint(2, 5)
    return ToolTask(
        instruction=wording(
            rng,
            (
                "把{shop}的{what}加进美团购物车，先别下单",
                "Put {what} from {shop} in my Meituan cart, and do not order yet",
            ),
            (
                "在美团{shop}加购{what}，我等会儿自己付",
                "Add {what} to my cart at {shop} on Meituan. I will pay later myself",
            ),
            (
                "我想吃{shop}的{what}，放进美团购物车就行，不用下单",
                "I'm thinking of {what} from {shop}. Just get it into my Meituan cart, without ordering",
            ),
            shop=shop.name,
            what=takeaway.portions(count, dish.name),
        ),
        verifier=Inserted(CartLine, dish_id=dish.id, count=count),
        solution=cart_calls(shop, dish, count),
        by_hand=[Open(meituan), *takeaway.open_shop(shop), *takeaway.add_dish(dish, count)],
    )


@TRACK.template(neteasemusic, level=2, split="test")
def song_to_playlist(world: World, rng: Random) -> Task:
    """Add a song to a playlist."""
    song, playlist = music.pick_song(world, rng), rng.choice(world.state.all(Playlist))
    return ToolTask(
        instruction=wording(
            rng,
            ("把{song}加到网易云音乐的歌单“{name}”", "Add {song} to my NetEase Music playlist “{name}”"),
            (
                "我的网易云歌单“{name}”还缺{song}，补进去",
                "My playlist “{name}” on NetEase Music lacks {song}. Put it in",
            ),
            (
                "我想在网易云的“{name}”歌单里听到{song}，加一下",
                "I want {song} on my playlist “{name}” in NetEase Music",
            ),
            song=music.full_name(world, song),
            name=playlist.name,
        ),
        verifier=Inserted(Track, playlist=playlist.id, song=song.id),
        solution=[
            look("music_search_songs", query=song.title),
            call("music_list_playlists"),
            call("music_add_to_playlist", playlist_id=playlist.id, song_id=song.id),
        ],
        by_hand=[Open(neteasemusic), *music.find_song(song), *music.add_to(playlist, song)],
    )


@TRACK.template(railway12306, level=2)
def last_train(world: World, rng: Random) -> Task:
    """Answer from the timetable."""
    journey, seats = next(
        (journey, seats) for journey in trains.new_journeys(world, rng) if (seats := trains.seats_on(world, journey))
    )
    (origin, destination, day), seat = journey, seats[-1]
    return ToolTask(
        instruction=wording(
            rng,
            (
                "{trip}还有二等座的火车里，最晚一班几点发车？",
                "When does the last train {trip} that still has second-class seats leave?",
            ),
            (
                "我想尽量晚走，要坐二等座：{trip}最晚能坐几点的火车？",
                "I want to leave as late as I can in second class. What time is my train {trip}?",
            ),
            (
                "{trip}，二等座有票的最后一趟火车是几点开？",
                "I need second class {trip}. What time does the last train with seats left depart?",
            ),
            trip=journey_words(journey),
        ),
        verifier=AllOf(Answer(Time(seat.train.leaves)), Saw(seat.train.code, what="the last train")),
        solution=[
            TODAY,
            call(
                "railway_find_trains",
                origin=CITIES[origin],
                destination=CITIES[destination],
                day=str(date.fromordinal(day)),
            ),
        ],
        by_hand=[Open(railway12306), *trains.open_train(seat)],
    )
