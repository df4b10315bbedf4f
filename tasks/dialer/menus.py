"""Service lines, whose spoken menus are worked with the keypad."""

from random import Random

from phoneworld.apps.dialer import dialer, options
from phoneworld.apps.dialer.app import preferences
from phoneworld.apps.dialer.lines import BANK, COURIER, MOBILE, POWER, figures
from phoneworld.apps.dialer.records import Forward
from phoneworld.language import Say, say
from phoneworld.phone import Do, World
from phoneworld.tasks import Tap, Task, after_asking, template, wording
from phoneworld.tasks.contacts.shared import called
from phoneworld.tasks.dialer.shared import (
    BACK,
    HANG_UP,
    TO_SETTINGS,
    clear_caller,
    forward,
    plant_voicemail,
    read_voicemail,
    redials,
    requested,
    ring_line,
)
from phoneworld.tasks.families.people import any_contact
from phoneworld.verifiers import AllOf, Answer, Code, Money, Number, Updated

REGIONS = {
    "roam_asia": Say("亚洲", "Asia"),
    "roam_europe": Say("欧洲", "Europe"),
    "roam_americas": Say("美洲", "the Americas"),
}
TIMES = {
    "morning": Say("明天上午", "tomorrow morning"),
    "evening": Say("明天晚上", "tomorrow evening"),
    "weekend": Say("周末", "the weekend"),
}


def _digits(rng: Random, count: int) -> str:
    return str(rng.randrange(10 ** (count - 1), 10**count))


@template(dialer, level=2)
def ask_points(world: World, rng: Random) -> Task:
    """Hear a figure from the carrier's line."""
    return Task(
        instruction=wording(
            rng,
            (
                "只打一次{it}（{n}），查一下我现有多少积分",
                "In a single call to {it} on {n}, find out how many reward points I have",
            ),
            (
                "我在{it}一共有多少积分？拨{n}问问，别重复拨打",
                "How many reward points do I have with {it} in all? Ring {n}, just once, to ask",
            ),
            (
                "拨打{it}热线{n}，一通电话里查出现有的积分总数",
                "Phone {it}'s line, {n}, only once, and tell me my total of reward points",
            ),
            it=MOBILE.name,
            n=MOBILE.number,
        ),
        verifier=AllOf(called(MOBILE.number), Answer(Number(figures(world)["points"]))),
        solution=ring_line(world, MOBILE, "points"),
    )


@template(dialer, level=3, split="test")
def ask_power_bill(world: World, rng: Random) -> Task:
    """Key in an account number, and hear what it owes."""
    account = _digits(rng, 6)
    return Task(
        instruction=wording(
            rng,
            (
                "只打一次{it}（{n}），查户号{a}本月应缴多少电费",
                "Make one call to {it} on {n}. How much does account {a} owe this month?",
            ),
            (
                "我的户号是{a}，这个月电费多少？拨{it}热线{n}问问，别重复拨打",
                "My account is {a}. Ring {it} on {n}, just once, and tell me this month's bill",
            ),
            (
                "拨打{n}，一通电话问清：{it}的户号{a}本月要交多少钱？",
                "What is due this month on {it} account {a}? Find out in a single call to {n}",
            ),
            it=POWER.name,
            n=POWER.number,
            a=account,
        ),
        verifier=AllOf(called(POWER.number), Answer(Money(figures(world, account)["due"]))),
        solution=ring_line(world, POWER, "due", account),
    )


@template(dialer, level=3)
def stop_card(world: World, rng: Random) -> Task:
    """Freeze or replace a card, whose number only the user knows."""
    card, kind = _digits(rng, 4), rng.choice(("freeze", "lost"))
    what = Say("临时冻结", "frozen for now") if kind == "freeze" else Say("挂失补卡", "cancelled and replaced")
    task = Task(
        instruction=wording(
            rng,
            (
                "我的银行卡找不到了，打{it}（{n}）办理{what}",
                "I can't find my card. Call {it} on {n} and have it {what}",
            ),
            ("拨打{it}热线{n}，给我的卡办{what}", "Ring {it}'s line, {n}, to get my card {what}"),
            ("我有张{it}的卡需要{what}，电话是{n}", "One of my {it} cards needs to be {what}. Their number is {n}"),
            it=BANK.name,
            n=BANK.number,
            what=what,
        ),
        verifier=requested(BANK, kind, card),
        may_change=[redials(BANK)],
        solution=ring_line(world, BANK, kind, card),
    )
    return after_asking(
        task,
        Say("卡号末四位是多少？", "What are the last four digits of the card?"),
        say("尾号{n}", "It ends in {n}", n=card),
    )


@template(dialer, level=4)
def book_redelivery(world: World, rng: Random) -> Task:
    """Take a waybill number from a voicemail to the courier's line."""
    waybill, slot = _digits(rng, 8), rng.choice(list(TIMES))
    missed = Say(
        "这里是飞鹭快运。您的快件今天派送时家中无人，运单号{w}，请致电{n}预约再次派送。",
        "This is Egret Express. Nobody was in for your parcel, waybill {w}. Call {n} to book a redelivery.",
    )
    came = Say(
        "这里是飞鹭快运。您的快件已由前台代收，运单号{w}，感谢使用。",
        "This is Egret Express. Your parcel, waybill {w}, was left at the front desk. Thank you.",
    )
    ages = rng.sample(range(10, 180), 2)
    left = plant_voicemail(world, COURIER.number, say(*missed, w=waybill, n=COURIER.number), ages[0])
    plant_voicemail(world, COURIER.number, say(*came, w=_digits(rng, 8)), ages[1])
    return Task(
        instruction=wording(
            rng,
            (
                "{it}留言说有个快件没送成，打电话约{t}再送",
                "{it} left a voicemail about a parcel they couldn't deliver. Call and rebook it for {t}",
            ),
            (
                "我错过了{it}的派送，详情在语音信箱里，预约{t}再次派送",
                "I missed a delivery from {it}; the details are in my voicemail. Book a redelivery for {t}",
            ),
            (
                "按{it}的语音留言，把没送到的快件改约到{t}",
                "Follow {it}'s voicemail, and have the undelivered parcel rebooked for {t}",
            ),
            it=COURIER.name,
            t=TIMES[slot],
        ),
        verifier=requested(COURIER, slot, waybill),
        may_change=[redials(COURIER)],
        solution=[*read_voicemail(left), BACK, *ring_line(world, COURIER, slot, waybill)],
    )


@template(dialer, level=4, split="test")
def give_meter_reading(world: World, rng: Random) -> Task:
    """Submit a reading for the account that a voicemail names, and report the reference."""
    person, account, reading = any_contact(world, rng), _digits(rng, 6), _digits(rng, 5)
    clear_caller(world, person.phone)
    text = say(
        "电表我替你看过了，读数是{r}。户号是{a}，记得打{n}报上去。",
        "I've checked the meter for you, and it reads {r}. The account is {a}. Ring {n} to hand it in.",
        r=reading,
        a=account,
        n=POWER.number,
    )
    left = plant_voicemail(world, person.phone, text, rng.randint(10, 2000))
    return Task(
        instruction=wording(
            rng,
            (
                "{who}在语音留言里说了电表读数，打电话报给{it}，告诉我业务编号",
                "{who} left the meter reading in my voicemail. Phone it in to {it}, and tell me the reference",
            ),
            (
                "按{who}的语音留言向{it}自报电表读数。业务编号是多少？",
                "Give {it} the meter reading from {who}'s voicemail. What is the reference?",
            ),
            (
                "该向{it}报电表读数了，数字在{who}的语音留言里，办完把业务编号给我",
                "{it} needs a meter reading, which is in {who}'s voicemail. Submit it and give me the reference",
            ),
            it=POWER.name,
            who=person.name,
        ),
        verifier=AllOf(
            requested(POWER, "reading", account, reading),
            Answer(Code(str(figures(world, f"{account} {reading}")["ref"]))),
        ),
        may_change=[redials(POWER)],
        solution=[*read_voicemail(left), BACK, *ring_line(world, POWER, "reading", account, reading)],
    )


@template(dialer, level=4)
def prepare_for_holiday(world: World, rng: Random) -> Task:
    """Turn on roaming by phone, forward two kinds of call, and change the greeting."""
    person, region = any_contact(world, rng), rng.choice(list(REGIONS))
    forwards = [Updated(world.state.row(Forward, when), phone=person.phone) for when in (2, 3)]
    return Task(
        instruction=wording(
            rng,
            (
                "我要去{r}度假：打{n}开通那里的漫游，把无人接听和无法接通的来电转接给{who}，语音信箱问候语改为“休假中”",
                "I'm off to {r}. Call {n} to turn on roaming there, forward calls to {who} when unanswered and when "
                "unreachable, and set my voicemail greeting to “On holiday”",
            ),
            (
                "出发前办三件事：拨{n}开通{r}漫游；无人接听时和无法接通时都转接到{who}；问候语换成“休假中”",
                "Three things before I fly: ring {n} for roaming in {r}; send unanswered and unreachable calls to "
                "{who}; switch the voicemail greeting to “On holiday”",
            ),
            (
                "把语音信箱问候语设为“休假中”，无人接听或无法接通时转接给{who}，再打{n}开通{r}漫游",
                "Choose the “On holiday” voicemail greeting, have {who} get my calls when I'm unreachable or don't "
                "answer, and phone {n} to turn on roaming in {r}",
            ),
            r=REGIONS[region],
            n=MOBILE.number,
            who=person.name,
        ),
        verifier=AllOf(requested(MOBILE, region), *forwards, Updated(preferences.row(world), greeting=2)),
        may_change=[redials(MOBILE)],
        solution=[
            *ring_line(world, MOBILE, region),
            HANG_UP,
            TO_SETTINGS,
            Tap(options.forwarding),
            *forward(2, person),
            *forward(3, person),
            BACK,
            Tap(options.greeting),
            Tap(Do(preferences.set, "greeting", 2)),
        ],
    )
