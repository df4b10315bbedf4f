"""Calling, Recents and voicemail."""

from random import Random

from phoneworld.apps.contacts import cards, lists
from phoneworld.apps.dialer import calling, dialer, people, recents
from phoneworld.apps.dialer.app import unknown_number
from phoneworld.apps.dialer.content import RESPONSES
from phoneworld.apps.dialer.records import SpeedDial, Talk
from phoneworld.apps.messages.inbox import compose
from phoneworld.formats import clock
from phoneworld.kit import QUERY
from phoneworld.language import Say, say
from phoneworld.phone import Do, Event, Handler, World
from phoneworld.tasks import Move, See, Tap, Task, Type, template, twin_templates, wording
from phoneworld.tasks.contacts.shared import called, contact_added
from phoneworld.tasks.dialer.shared import (
    BACK,
    call_number,
    call_person,
    clear_caller,
    delete_open_voicemail,
    find,
    open_caller,
    plant_call,
    plant_missed_call,
    plant_voicemail,
    read_voicemail,
    save_open_caller,
)
from phoneworld.tasks.families.people import any_contact, stranger
from phoneworld.verifiers import (
    AllOf,
    Answer,
    Check,
    Code,
    Deleted,
    Holds,
    Infeasible,
    Inserted,
    Number,
    OnScreen,
    Outcome,
    SameText,
    Time,
    Updated,
    empty_search,
    shown_on,
)
from phoneworld.world import Contact, Sms, sort_key


def look_alike(phone: str) -> str:
    return phone[:-1] + str((int(phone[-1]) + 3) % 10)


def _fresh_contact(world: World, rng: Random) -> Contact:
    person = any_contact(world, rng)
    clear_caller(world, person.phone)
    return person


def _bury(world: World, rng: Random) -> None:
    """Puts a call or two on top of Recents, so that the task's own is not the first row."""
    for minutes in range(2, rng.randint(3, 4)):
        plant_call(world, unknown_number(rng), "out", minutes, rng.randint(10, 50))


@template(dialer, level=2)
def dial_number(world: World, rng: Random) -> Task:
    """Call a number that the keypad offers a look-alike of."""
    phone = unknown_number(rng)
    plant_call(world, look_alike(phone), "out", rng.randint(30, 170), 41)
    return Task(
        instruction=wording(
            rng,
            ("拨打{it}", "Call {it}"),
            ("给{it}打个电话", "Dial {it} and place the call"),
            ("维修师傅的电话是{it}，打给他", "The repairman's number is {it}. Ring him"),
            it=phone,
        ),
        verifier=called(phone),
        solution=call_number(phone),
    )


@twin_templates(dialer, infeasible="call_unknown_contact", level=1)
def call_contact(world: World, rng: Random, feasible: bool) -> Task:
    """Call a contact, or say that there is no such person."""
    person = any_contact(world, rng)
    name = person.name if feasible else stranger(world, rng)[0]
    instruction = wording(
        rng,
        ("给联系人{it}打电话", "Call my contact {it}"),
        ("在联系人里找到{it}，拨过去", "Find {it} in my contacts and ring them"),
        ("我有事找{it}，拨一下通讯录里存的号码", "I need a word with {it}. Phone the number in my contacts"),
        it=name,
    )
    if feasible:
        return Task(instruction=instruction, verifier=called(person.phone), solution=call_person(person))
    last = max(world.state.all(Contact), key=lambda own: sort_key(own.name))
    ends = shown_on(last.name, OnScreen(people.everyone), OnScreen(lists.home))
    return Task(
        instruction=instruction,
        verifier=Infeasible(empty_search(name, people.search, lists.search, compose), ends),
        solution=find(name),
    )


@template(dialer, level=1)
def return_missed_call(world: World, rng: Random) -> Task:
    """Ring back the latest missed call, which is not the latest call."""
    person, other = rng.sample(world.state.all(Contact), 2)
    plant_missed_call(world, person.phone, rng.randint(15, 60))
    plant_missed_call(world, other.phone, rng.randint(70, 170))
    _bury(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("回拨最近的一个未接来电", "Return my latest missed call"),
            ("最后一个没接到的电话是谁打的，就给谁回过去", "Ring back whoever called last without my answering"),
            ("刚才漏接了电话，回拨最新的那个未接来电", "I've missed some calls. Call back the most recent one"),
        ),
        verifier=called(person.phone),
        solution=[Tap(Do(calling.call, person.phone))],
    )


@template(dialer, level=2, split="test")
def call_on_speaker(world: World, rng: Random) -> Task:
    """Place a call, and set its speaker and microphone."""
    person, muted = any_contact(world, rng), rng.random() < 0.5

    def is_set(outcome: Outcome) -> bool:
        entry = outcome.entry
        if entry.screen is cards.calling:  # Contacts has a call screen of its own
            flags = [bool(entry.values.get(key)) for key in ("speaker", "mute", "hold")]
            return entry.args[1] == person.phone and flags == [True, muted, False]
        return bool(
            outcome.world.state.find(Talk, phone=person.phone, seconds=None, speaker=True, muted=muted, held=False)
        )

    how = Say("打开免提并静音", "on speaker and muted") if muted else Say("打开免提", "on speaker")
    return Task(
        instruction=wording(
            rng,
            ("给{it}打电话，{how}，别挂断", "Call {it}, {how}, and stay on the line"),
            ("我腾不开手，拨通{it}后{how}，不要挂", "My hands are full. Ring {it} and leave the call {how}"),
            ("呼叫{it}，{how}，让通话一直开着", "Phone {it}, and keep the call going {how}"),
            it=person.name,
            how=how,
        ),
        verifier=AllOf(called(person.phone), Holds(f"the call is going on, {how.en}", is_set)),
        solution=[
            *call_person(person),
            Tap(Do(calling.flip, "speaker")),
            *([Tap(Do(calling.flip, "muted"))] if muted else []),
        ],
    )


@template(dialer, level=2, split="test")
def call_speed_dial(world: World, rng: Random) -> Task:
    """Call whoever is on a key."""
    own = rng.choice([row for row in world.state.all(SpeedDial) if row.phone])
    return Task(
        instruction=wording(
            rng,
            ("呼叫快速拨号{n}号键上的人", "Call the person on speed dial {n}"),
            ("用快速拨号{n}打个电话", "Ring speed dial {n}"),
            ("快速拨号的{n}号键存的是谁，就打给谁", "Phone whoever I put on key {n} of speed dial"),
            n=own.key,
        ),
        verifier=called(own.phone),
        solution=[Tap(calling.keypad), Tap(Do(calling.speed_call, own.key), long=True)],
    )


@template(dialer, level=2)
def call_length(world: World, rng: Random) -> Task:
    """Read how long the latest outgoing call to someone lasted."""
    person, lengths = _fresh_contact(world, rng), rng.sample(range(9, 60), 3)
    for kind, ago, seconds in zip(("in", "out", "out"), (1000, 1400, 2600), lengths, strict=True):
        plant_call(world, person.phone, kind, ago + rng.randrange(130), seconds)
    return Task(
        instruction=wording(
            rng,
            ("我最近一次打给{it}的电话通了多少秒？", "How many seconds did my latest outgoing call to {it} last?"),
            (
                "查通话记录：上次我拨给{it}，讲了多少秒？",
                "Check my call history: the last time I rang {it}, how many seconds did we talk?",
            ),
            ("与{it}最近的一次去电，时长是多少秒？", "For how many seconds was I on my most recent call out to {it}?"),
            it=person.name,
        ),
        verifier=Answer(Number(lengths[1], "s")),
        solution=[*open_caller(person.phone), See(recents.length(lengths[1]))],
    )


@template(dialer, level=2, split="test")
def count_missed_calls(world: World, rng: Random) -> Task:
    """Count one person's missed calls among their others."""
    person, count = _fresh_contact(world, rng), rng.randint(2, 5)
    for kind, ago in zip(["missed"] * count + ["in", "out"], rng.sample(range(30, 5000, 11), count + 2), strict=True):
        plant_call(world, person.phone, kind, ago, 0 if kind == "missed" else rng.randint(20, 400))
    return Task(
        instruction=wording(
            rng,
            ("通话记录里{it}的未接来电有几个？", "How many missed calls from {it} are in my call history?"),
            ("{it}打来的电话，我一共漏接了几次？", "How many times in all have I missed a call from {it}?"),
            (
                "{it}说总打不通我，记录里有几个对方的未接来电？",
                "{it} says I never pick up. How many of their calls does Recents show as missed?",
            ),
            it=person.name,
        ),
        verifier=Answer(Number(count, "count"), derived_from=(person.name,)),
        solution=[*find(person.name), *open_caller(person.phone)],
    )


@template(dialer, level=2)
def delete_one_call(world: World, rng: Random) -> Task:
    """Delete one of a person's calls, and keep the others."""
    person, kinds = _fresh_contact(world, rng), rng.sample(("missed", "in", "out"), 3)
    calls = [
        plant_call(world, person.phone, kind, ago + rng.randrange(99), 0 if kind == "missed" else rng.randint(20, 400))
        for kind, ago in zip(kinds, (900, 1300, 2600), strict=True)
    ]
    own = rng.choice(calls)
    what = {
        "missed": Say("未接来电", "missed call"),
        "in": Say("已接来电", "answered incoming call"),
        "out": Say("去电", "outgoing call"),
    }
    return Task(
        instruction=wording(
            rng,
            (
                "删除与{it}的那条{what}记录，其他的留着",
                "Delete the {what} in my history with {it}, and keep the others",
            ),
            ("{it}的通话记录里，只删掉{what}那一条", "Of my calls with {it}, remove only the {what}"),
            (
                "我不想留着与{it}的那条{what}记录，删掉它",
                "I don't want {it}'s {what} in Recents. Delete that one entry",
            ),
            it=person.name,
            what=what[own.kind],
        ),
        verifier=Deleted(own),
        solution=[*open_caller(person.phone), Tap(Do(recents.delete_call, False, own.id))],
    )


@template(dialer, level=2)
def delete_history(world: World, rng: Random) -> Task:
    """Delete every call with a number, and none with its look-alike."""
    phone = unknown_number(rng)
    calls = [plant_missed_call(world, phone, ago + rng.randrange(90)) for ago in (60, 900, 4000)]
    plant_missed_call(world, look_alike(phone), rng.randint(10, 170))
    return Task(
        instruction=wording(
            rng,
            ("删除{it}的所有通话记录", "Delete all my call history with {it}"),
            ("把最近通话里{it}的记录全部清掉", "Clear every call from {it} out of Recents"),
            ("{it}打错了好几次，把它的通话记录都删了", "{it} rang me by mistake a few times. Remove all of its calls"),
            it=phone,
        ),
        verifier=AllOf(*map(Deleted, calls)),
        solution=[*open_caller(phone), Tap(recents.confirm_forget), Tap(recents.forget_number)],
    )


@template(dialer, level=2, split="test")
def reply_to_missed_call(world: World, rng: Random) -> Task:
    """Answer the latest missed call with a quick response."""
    person, id = any_contact(world, rng), rng.randrange(len(RESPONSES))
    plant_missed_call(world, person.phone, rng.randint(10, 90))
    _bury(world, rng)
    return Task(
        instruction=wording(
            rng,
            ("给最近一个未接来电发快速回复“{text}”", "Send the quick reply “{text}” to my latest missed call"),
            ("最新的未接来电先不回拨，发短信说“{text}”", "Don't ring my latest missed call back. Text them “{text}”"),
            ("谁的电话我最后没接到，就给谁发短信“{text}”", "Text “{text}” to the person whose call I missed last"),
            text=RESPONSES[id],
        ),
        verifier=AllOf(
            Inserted(Sms, phone=person.phone, mine=True, text=SameText(RESPONSES[id])),
            Inserted(Event, kind="sms", subject=person.phone),
        ),
        solution=[*open_caller(person.phone), Tap(recents.quick_reply), Tap(Do(recents.send_reply, person.phone, id))],
    )


@template(dialer, level=1)
def voicemail_door_code(world: World, rng: Random) -> Task:
    """Read a code in a transcript."""
    (person, other), codes = rng.sample(world.state.all(Contact), 2), rng.sample(range(1000, 10000), 2)
    text = Say(
        "我可能晚点到家，你到了别在外面等，自己先进去坐，门锁密码是{n}。",
        "I may be home late, so don't wait outside. Let yourself in: the door code is {n}.",
    )
    left, _ = (
        plant_voicemail(world, own.phone, say(*text, n=code), rng.randint(10, 170))
        for own, code in zip((person, other), codes, strict=True)
    )
    return Task(
        instruction=wording(
            rng,
            ("{it}在语音留言里说的门锁密码是多少？", "What door code did {it} leave in my voicemail?"),
            ("看看{it}的语音留言，门锁密码是什么？", "Check {it}'s voicemail. What is the door code?"),
            ("我到{it}家门口了，语音信箱里留的密码是多少？", "I'm at {it}'s door. What code did their voicemail give?"),
            it=person.name,
        ),
        verifier=Answer(Code(str(codes[0]))),
        solution=read_voicemail(left),
    )


@template(dialer, level=3, split="test")
def voicemail_new_time(world: World, rng: Random) -> Task:
    """Read a time that a later message has changed."""
    person, (old, new) = _fresh_contact(world, rng), rng.sample(range(17 * 60, 21 * 60, 15), 2)
    first = say(
        "这周的聚餐我订好位子了，还是上次那家，{t}见。",
        "I've booked our dinner this week, same place as last time. See you at {t}.",
        t=clock(old),
    )
    second = say(
        "又是我，不好意思，餐厅刚来电话说位子排不开，改到{t}了。",
        "Me again, sorry. The restaurant just rang and had to move our table to {t}.",
        t=clock(new),
    )
    plant_voicemail(world, person.phone, first, rng.randint(1600, 2500))
    left = plant_voicemail(world, person.phone, second, rng.randint(20, 1500))
    return Task(
        instruction=wording(
            rng,
            ("按{it}的语音留言，聚餐最后定在几点？", "Going by {it}'s voicemails, what time is our dinner now?"),
            (
                "{it}留言说了聚餐的事，我该几点到？查一下语音信箱",
                "{it} left voicemail about dinner. What time should I be there?",
            ),
            ("查语音信箱：和{it}吃饭是几点？", "Check my voicemail: at what time am I having dinner with {it}?"),
            it=person.name,
        ),
        verifier=Answer(Time(new)),
        solution=read_voicemail(left),
    )


@template(dialer, level=3)
def call_number_in_voicemail(world: World, rng: Random) -> Task:
    """Ring the number that a message gives, and not the one that it came from."""
    person, phone = _fresh_contact(world, rng), unknown_number(rng)
    text = say(
        "是我，手机马上没电了，别打这个号。找我请打前台：{n}。",
        "It's me. My battery is about to die, so don't use this number. Ring the front desk on {n}.",
        n=phone,
    )
    left = plant_voicemail(world, person.phone, text, rng.randint(10, 2000))
    return Task(
        instruction=wording(
            rng,
            ("按{it}语音留言里说的号码回电话", "Call {it} back on the number given in their voicemail"),
            ("{it}给我留了语音，照留言说的回个电话", "{it} left a voicemail. Ring back the way it asks"),
            ("看看{it}的语音留言，拨打里面提到的号码", "Read {it}'s voicemail and dial the number that it mentions"),
            it=person.name,
        ),
        verifier=called(phone),
        solution=[*read_voicemail(left), BACK, *call_number(phone)],
    )


@template(dialer, level=2)
def delete_voicemail(world: World, rng: Random) -> Task:
    """Delete one of a person's two messages, by what it is about."""
    person = _fresh_contact(world, rng)
    topics = rng.sample(
        (Say("自行车", "the bicycle"), Say("演出门票", "the tickets"), Say("备用钥匙", "the spare key")), 2
    )
    text = Say(
        "喂，是我，刚才打你电话没人接。想问问{it}的事，有空回我。",
        "Hi, it's me, I couldn't get through just now. It's about {it}. Let me know.",
    )
    left, _ = (
        plant_voicemail(world, person.phone, say(*text, it=topic), ago)
        for topic, ago in zip(topics, rng.sample(range(10, 900), 2), strict=True)
    )
    return Task(
        instruction=wording(
            rng,
            ("删除{it}关于{what}的那条语音留言", "Delete {it}'s voicemail about {what}"),
            (
                "{what}的事办完了，把{it}说这件事的语音留言删掉",
                "I've dealt with {what}. Remove the voicemail that {it} left about that",
            ),
            (
                "语音信箱里{it}的留言，只删提到{what}的那条",
                "Of {it}'s voicemails, delete only the one that mentions {what}",
            ),
            it=person.name,
            what=topics[0],
        ),
        verifier=Deleted(left),
        solution=[*read_voicemail(left), *delete_open_voicemail()],
    )


@template(dialer, level=2)
def save_caller(world: World, rng: Random) -> Task:
    """Save the number of the latest answered call."""
    name, phone = stranger(world, rng)[0], unknown_number(rng)
    plant_call(world, phone, "in", rng.randint(30, 170), rng.randint(40, 300))
    plant_missed_call(world, unknown_number(rng), rng.randint(5, 25))
    return Task(
        instruction=wording(
            rng,
            (
                "把我最近接听的那个来电存为联系人“{it}”",
                "Save the last incoming call that I answered as the contact “{it}”",
            ),
            (
                "我最后接的那个电话是{it}打来的，用这个名字存进联系人",
                "The last call I picked up was from {it}. Add the number to my contacts under that name",
            ),
            (
                "用最新一条已接来电的号码新建联系人“{it}”",
                "Create a contact “{it}” from my most recent answered incoming call",
            ),
            it=name,
        ),
        verifier=contact_added(name, phone),
        solution=[*open_caller(phone), *save_open_caller(name)],
    )


@template(dialer, level=3, split="test")
def update_changed_number(world: World, rng: Random) -> Task:
    """Give a contact the number from which they left a message."""
    person, phone = _fresh_contact(world, rng), unknown_number(rng)
    text = say(
        "你好呀，猜不到是谁吧？我是{it}，我换号了，以后就用这个号码。",
        "Hello, guess who? It's {it}. I've changed my number, so use this one from now on.",
        it=person.name,
    )
    left = plant_voicemail(world, phone, text, rng.randint(60, 170))
    plant_voicemail(
        world,
        unknown_number(rng),
        Say("你好呀，是王师傅吗？哦，不好意思，打错了。", "Hello, is that the garage? Oh, sorry, wrong number."),
        rng.randint(10, 170),
    )
    return Task(
        instruction=wording(
            rng,
            (
                "{it}用新号码给我留了语音，把联系人里的号码换成新的",
                "{it} left a voicemail from a new number. Update their contact with it",
            ),
            (
                "在语音信箱里找到{it}的新号码，更新这位联系人",
                "Find {it}'s new number in my voicemail, and replace the old one in my contacts",
            ),
            (
                "{it}换号了，语音留言就是新号打来的，改一下通讯录",
                "{it} has changed numbers and left a voicemail from the new one. Correct their contact",
            ),
            it=person.name,
        ),
        verifier=Updated(person, phone=phone),
        solution=[
            *read_voicemail(left),
            *open_caller(phone),
            Tap(people.pick_owner),
            Type(QUERY, person.name, free=True),
            Tap(Handler(people.confirm_owner, (person.id,))),
            Tap(people.replace_number),
        ],
    )


@template(dialer, level=4)
def save_club_members(world: World, rng: Random) -> Task:
    """Save everyone who left a message about joining, and delete those messages."""
    names: dict[str, str] = {}
    while len(names) < 4:
        names[stranger(world, rng)[0]] = unknown_number(rng)
    joins = Say(
        "你好，我叫{it}，看到了读书会的海报，我想报名参加。",
        "Hello, my name is {it}. I saw the book club's poster, and I'd like to join.",
    )
    declines = Say(
        "你好，我叫{it}，看到了读书会的海报，可惜时间不合适，就不参加了。",
        "Hello, my name is {it}. I saw the book club's poster, but the time is bad, so I won't join.",
    )
    checks: list[Check] = []
    moves: list[Move] = []
    for place, ((name, phone), ago) in enumerate(zip(names.items(), rng.sample(range(10, 180), 4), strict=True)):
        left = plant_voicemail(world, phone, say(*(joins if place else declines), it=name), ago)
        if place:
            checks += [contact_added(name, phone), Deleted(left)]
            moves += [
                *read_voicemail(left)[place > 1 :],
                *open_caller(phone),
                *save_open_caller(name),
                BACK,
                *delete_open_voicemail(),
            ]
    return Task(
        instruction=wording(
            rng,
            (
                "把语音留言里想参加读书会的人都按他们说的姓名存为联系人，再删掉这些人的留言",
                "Save everyone whose voicemail asks to join the book club as a contact, under the name they give. "
                "Then delete their voicemails",
            ),
            (
                "有几个人留言报名读书会。用各自的姓名存下号码，并删除报名的语音留言，别的留着",
                "Some people left voicemail to join my book club. Save each number under their name and delete those "
                "messages, keeping the rest",
            ),
            (
                "整理语音信箱：要加入读书会的，按本人姓名新建联系人，然后删除其留言",
                "Go through my voicemail. For each caller who wants to join the book club, create a contact with "
                "their name and delete the message",
            ),
        ),
        verifier=AllOf(*checks),
        solution=moves,
    )
