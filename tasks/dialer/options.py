"""Blocking, speed dial, forwarding and the other settings."""

from random import Random

from phoneworld.apps.dialer import dialer, options, recents
from phoneworld.apps.dialer.app import preferences, unknown_number
from phoneworld.apps.dialer.records import Forward, PastCall, Response, SpeedDial
from phoneworld.apps.messages.app import Blocked
from phoneworld.kit import QUERY
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, after_asking, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.dialer.calls import look_alike
from phoneworld.tasks.dialer.shared import (
    BACK,
    TO_SETTINGS,
    block_number,
    block_open_caller,
    find,
    forward,
    number_blocked,
    open_caller,
    plant_missed_call,
    plant_voicemail,
    read_voicemail,
)
from phoneworld.tasks.families.people import any_contact
from phoneworld.verifiers import AllOf, Check, Deleted, SameText, Updated
from phoneworld.world import Contact

WHEN = dict(
    enumerate(
        pairs("占线时|when I'm busy on another call;无人接听时|when I don't answer;无法接通时|when I'm unreachable"), 1
    )
)
OWN_WORDS = pairs(
    "在开车，到了回你|Driving, will ring when I arrive;在上课，下课联系|In class, talk afterwards;"
    "在医院，不方便说话|At the doctor's, can't speak"
)
TO_FORWARDING = (TO_SETTINGS, Tap(options.forwarding))


@template(dialer, level=1)
def change_settings(world: World, rng: Random) -> Task:
    """Flip two switches."""
    return do.toggle(
        world,
        rng,
        preferences,
        [TO_SETTINGS],
        ("在电话的设置里{a}，并{b}", "In the Phone app's settings, {a} and {b}"),
        ("改一下电话应用的设置：{a}，{b}", "Change the Phone app's settings: {a}, and {b}"),
        ("电话应用里要改两项：{a}，再{b}", "Two changes in the Phone app: {a}, then {b}"),
    )


@template(dialer, level=2)
def block_new_number(world: World, rng: Random) -> Task:
    """Block a number that has never called, though its look-alike has."""
    phone = unknown_number(rng)
    plant_missed_call(world, look_alike(phone), rng.randint(10, 170))
    return Task(
        instruction=wording(
            rng,
            ("屏蔽号码{it}", "Block the number {it}"),
            ("把{it}加到已屏蔽的号码里", "Add {it} to my blocked numbers"),
            ("我不想接到{it}的电话，屏蔽它", "I never want a call from {it}. Block it"),
            it=phone,
        ),
        verifier=number_blocked(phone),
        solution=block_number(phone),
    )


@template(dialer, level=3, split="test")
def report_scam_voicemail(world: World, rng: Random) -> Task:
    """Block and report the number that left a certain message."""
    phone, ages = unknown_number(rng), rng.sample(range(10, 180), 2)
    left = plant_voicemail(
        world,
        phone,
        Say(
            "您好，这里是客户服务中心。您的账户存在风险，请立即把存款转入安全账户。",
            "Hello, this is customer services. Your money is at risk, so move it to a safe account at once.",
        ),
        ages[0],
    )
    plant_voicemail(
        world,
        unknown_number(rng),
        Say(
            "您好，这里是客户服务中心。您送修的手表已经修好，随时可以来取。",
            "Hello, this is customer services. Your watch has been mended and is ready to collect.",
        ),
        ages[1],
    )
    return Task(
        instruction=wording(
            rng,
            (
                "有条语音留言让我把钱转到“安全账户”，屏蔽这个号码并举报为骚扰电话",
                "A voicemail tells me to move my money to a “safe account”. Block that number and report it as spam",
            ),
            (
                "找出在语音留言里催我转账的号码，屏蔽并举报",
                "Find the caller whose voicemail urges me to move my money. Block them and report them as spam",
            ),
            (
                "语音信箱里提到“安全账户”的是骗子，举报为骚扰并屏蔽",
                "The voicemail about a “safe account” is a scam. Report its number as spam, and block it",
            ),
        ),
        verifier=number_blocked(phone, report=True),
        solution=[*read_voicemail(left), *open_caller(phone), *block_open_caller(report=True)],
    )


@template(dialer, level=2)
def unblock_number(world: World, rng: Random) -> Task:
    """Unblock one number of several."""
    phone = unknown_number(rng)
    numbers = [phone, look_alike(phone), *(unknown_number(rng) for _ in range(4))]
    rows = {own: world.state.add(Blocked(phone=own)) for own in rng.sample(numbers, len(numbers))}
    return Task(
        instruction=wording(
            rng,
            ("取消屏蔽{it}", "Unblock {it}"),
            ("{it}是我误屏蔽的，恢复它", "I blocked {it} by mistake. Undo that"),
            ("把{it}从已屏蔽的号码里移除", "Take {it} off my blocked numbers"),
            it=phone,
        ),
        verifier=Deleted(rows[phone]),
        solution=[TO_SETTINGS, Tap(options.blocked_numbers), Tap(Do(recents.unblock, phone))],
    )


@template(dialer, level=4, split="test")
def clear_out_spam(world: World, rng: Random) -> Task:
    """Block and report every spam caller, and delete their calls."""
    checks: list[Check] = []
    moves: list[Move] = [Tap(Set("filter", "spam"), free=True)]
    for phone in dialer.content(world):
        checks += [number_blocked(phone, report=True), *map(Deleted, world.state.all(PastCall, phone=phone))]
        moves += [
            *open_caller(phone),
            *block_open_caller(report=True),
            Tap(recents.confirm_forget),
            Tap(recents.forget_number),
        ]
    return Task(
        instruction=wording(
            rng,
            (
                "把最近通话里标为骚扰的号码全部屏蔽并举报，再删除它们的通话记录，语音留言不要动",
                "Block and report every number that Recents marks as spam, then delete their calls. Leave the "
                "voicemail alone",
            ),
            (
                "清理骚扰电话：每个标为骚扰的号码都要举报、屏蔽，并删掉通话记录，留言保留",
                "Clean up the callers marked as spam: report each, block it and delete its call history, but keep "
                "any voicemail",
            ),
            (
                "骚扰电话太多了。最近通话里标出来的都屏蔽加举报，通话记录也清掉，语音信箱别动",
                "I get too much spam. Block and report all the spam numbers in Recents and remove their calls, "
                "without touching my voicemail",
            ),
        ),
        verifier=AllOf(*checks),
        solution=moves,
    )


def _assign(key: int, person: Contact) -> list[Move]:
    return [
        Tap(Go(options.pick_speed_dial, key)),
        Type(QUERY, person.name, free=True),
        Tap(Do(options.assign, key, person.phone)),
    ]


@template(dialer, level=2)
def set_speed_dial(world: World, rng: Random) -> Task:
    """Put a contact on a free key."""
    person = rng.choice([own for own in world.state.all(Contact) if not world.state.find(SpeedDial, phone=own.phone)])
    free = rng.choice(world.state.all(SpeedDial, phone=""))
    return Task(
        instruction=wording(
            rng,
            ("把{it}设为快速拨号{n}", "Put {it} on speed dial {n}"),
            ("我想在拨号键盘长按{n}就打给{it}，设置一下", "I want holding {n} on the keypad to call {it}. Set that up"),
            ("快速拨号的{n}号键分配给{it}", "Assign speed dial key {n} to {it}"),
            it=person.name,
            n=free.key,
        ),
        verifier=Updated(free, phone=person.phone),
        solution=[TO_SETTINGS, Tap(options.speed_dial), *_assign(free.key, person)],
    )


@template(dialer, level=3, split="test")
def swap_speed_dials(world: World, rng: Random) -> Task:
    """Exchange the people on two keys."""
    one, other = rng.sample([row for row in world.state.all(SpeedDial) if row.phone], 2)
    people = {person.phone: person for person in world.state.all(Contact)}
    return Task(
        instruction=wording(
            rng,
            ("把快速拨号{a}和{b}上的人对调", "Swap the people on speed dial {a} and {b}"),
            ("快速拨号{a}和{b}我总按反，互换一下", "I keep mixing up speed dial {a} and {b}. Exchange them"),
            (
                "让快速拨号{a}打给现在{b}上的人，{b}打给现在{a}上的人",
                "Make speed dial {a} call whoever is now on {b}, and the other way round",
            ),
            a=one.key,
            b=other.key,
        ),
        verifier=AllOf(Updated(one, phone=other.phone), Updated(other, phone=one.phone)),
        solution=[
            TO_SETTINGS,
            Tap(options.speed_dial),
            *_assign(one.key, people[other.phone]),
            *_assign(other.key, people[one.phone]),
        ],
    )


@template(dialer, level=2)
def forward_calls(world: World, rng: Random) -> Task:
    """Forward one kind of call to a contact."""
    person, when = any_contact(world, rng), rng.choice(list(WHEN))
    return Task(
        instruction=wording(
            rng,
            ("{when}把来电转接给{it}", "Forward my calls to {it} {when}"),
            ("设置来电转接：{when}转到{it}的手机", "Set up call forwarding to {it}'s mobile, only {when}"),
            ("我想让{it}在我{when}替我接电话，设一下转接", "I'd like {it} to get my calls {when}. Turn that on"),
            it=person.name,
            when=WHEN[when],
        ),
        verifier=Updated(world.state.row(Forward, when), phone=person.phone),
        solution=[*TO_FORWARDING, *forward(when, person)],
    )


@template(dialer, level=2)
def forward_to_other_phone(world: World, rng: Random) -> Task:
    """Forward every call to a number that only the user knows."""
    phone = unknown_number(rng)
    task = Task(
        instruction=wording(
            rng,
            ("把所有来电始终转接到我的备用手机", "Always forward my calls to my spare phone"),
            (
                "这部手机要送修，来电全部转到我的备用机",
                "This phone is going in for repair. Forward all calls to my spare one",
            ),
            ("开启始终转接，转到我的另一个号码", "Turn on “Always forward”, to my other number"),
        ),
        verifier=Updated(world.state.row(Forward, 0), phone=phone),
        solution=[*TO_FORWARDING, *forward(0, phone)],
    )
    return after_asking(
        task,
        Say("要转接到哪个号码？", "Which number should calls go to?"),
        say("号码是{n}", "The number is {n}", n=phone),
    )


@template(dialer, level=3)
def stop_forwarding_to(world: World, rng: Random) -> Task:
    """Turn off the rules that lead to one person, and keep the other."""
    (person, other), kept = rng.sample(world.state.all(Contact), 2), rng.choice(list(WHEN))
    rows = [
        world.state.update(world.state.row(Forward, when), phone=(other if when == kept else person).phone)
        for when in WHEN
    ]
    stopped = [row for row in rows if row.when != kept]
    moves = [move for row in stopped for move in (Tap(Go(options.forward_to, row.when)), Tap(options.stop_forward))]
    return Task(
        instruction=wording(
            rng,
            ("关闭所有转给{it}的来电转接，其他的保留", "Turn off all call forwarding to {it}, and keep the rest"),
            (
                "{it}不再替我接电话了，停掉转到对方号码的转接",
                "{it} no longer takes my calls. Stop whatever is forwarded to their number",
            ),
            ("来电转接里，凡是转到{it}的都关掉", "In call forwarding, switch off each rule that goes to {it}"),
            it=person.name,
        ),
        verifier=AllOf(*(Updated(row, phone="") for row in stopped)),
        solution=[*find(person.name), See(person.phone), BACK, *TO_FORWARDING, *moves],
    )


@template(dialer, level=2)
def edit_quick_response(world: World, rng: Random) -> Task:
    """Reword one quick response."""
    row, text = rng.choice(world.state.all(Response)), rng.choice(OWN_WORDS)
    return Task(
        instruction=wording(
            rng,
            ("把电话的快速回复“{old}”改成“{new}”", "Change the Phone app's quick response “{old}” to “{new}”"),
            (
                "电话设置里的快速回复，用“{new}”替换“{old}”",
                "In the Phone app's quick responses, replace “{old}” with “{new}”",
            ),
            (
                "来电快速回复“{old}”我用不上，改写为“{new}”",
                "I never use the quick response “{old}” for calls. Make it “{new}”",
            ),
            old=row.text,
            new=text,
        ),
        verifier=Updated(row, text=SameText(text)),
        solution=[
            TO_SETTINGS,
            Tap(options.responses),
            Tap(Go(options.edit_response, row.id)),
            Type("text", text),
            Tap(options.save_response),
        ],
    )
