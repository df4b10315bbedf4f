"""Cards in Contacts that are out of date or doubled."""

from dataclasses import replace
from typing import Any

from phoneworld.apps.contacts import cards as card_screens
from phoneworld.apps.contacts import contacts
from phoneworld.phone import Go
from phoneworld.tasks import Tap, Task
from phoneworld.tasks import families as do
from phoneworld.tasks.contacts import shared as cards
from phoneworld.tasks.hard.conversations import Chatter, said, unread_chat, unread_sms
from phoneworld.tasks.hard.filler.shopping import PHONE_PLANS_REMARKS
from phoneworld.tasks.hard.props import look_alike_name
from phoneworld.tasks.hard.script import BACK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.verifiers import Deleted, SameText, Updated
from phoneworld.world import Contact, make_person, sort_key


@hard(contacts)
def update_changed_numbers(s: Story) -> Task:
    """Update the numbers that a long group chat really changes: one is corrected in private, and one comes by text."""
    world, rng, people = s.world, s.rng, s.friends(6)
    plain, typo, helpful, undecided, absent, reporter = people
    first, second, plumber, unused, third, flatmate = (make_person(rng).phone for _ in range(6))
    ending = f"{(int(second[-4:]) + rng.randint(1, 8) * 1010) % 10_000:04}"
    for person in (plain, absent):
        s.state.add(
            replace(
                person,
                id=max(own.id for own in s.state.all(Contact)) + 1,
                name=look_alike_name(world, rng, person.name),
                phone=make_person(rng).phone,
                email="",
            )
        )
    group = s.group("大学室友|College Flatmates", people)
    talk = Chatter(rng, PHONE_PLANS_REMARKS, [own for own in people if own != absent])
    unread_chat(
        s,
        group,
        said(
            plain,
            "今天本来只是去交话费，结果被说动办了张新卡，以后打{n}找我。柜台还送了一桶油|"
            "I only went in to pay my bill and came out with a new SIM, so it's {n} from now on. They threw in a "
            "bottle of cooking oil",
            n=first,
        ),
        *talk.lines(7),
        said(undecided, "我换号了：{n}|New number: {n}", n=unused),
        said(typo, "我也换了，{n}|Me too, {n}", n=second),
        said(helpful, "存一下这个号：{n}|Here's a number worth having: {n}", n=plumber),
        *talk.lines(3),
        said(
            reporter,
            "{who}也换了，说是停机前给大家挨个发过短信|"
            "{who} has changed too, and texted each of us before the old line closed",
            who=absent.name,
        ),
        said(helpful, "我发的是修水管师傅的，我自己的没变|That was my plumber's. My own hasn't changed"),
        *talk.lines(3),
        said(undecided, "新卡退了，还是用原来的号|I've returned the new SIM and kept my old number"),
        *talk.lines(2),
        aside=(
            typo,
            text("我的号后四位打错了，应该是{n}|I mistyped my last four digits. They should be {n}", n=ending),
        ),
    )
    unread_sms(
        s,
        absent,
        text("这个号快停了，我的新手机号是{n}|This line closes soon. My new mobile is {n}", n=third),
        text("实在找不到我就打{n}，是我室友的|If you can't get me, try {n}, which is my flatmate's", n=flatmate),
        minutes_ago=400,
    )
    changes = [(plain, first), (typo, second[:-4] + ending), (absent, third)]
    s.open(contacts)
    for person, phone in sorted(changes, key=lambda own: sort_key(own[0].name)):
        s.work_out(*cards.edit_contact(person, phone=phone), BACK)
        s.expect(Updated(person, phone=phone))
    return s.task(
        "微信群“{group}”里好几个人换了手机号，帮我把通讯录更新一下。|"
        "Several people in the WeChat group {group} have changed their mobile numbers. Update my Contacts.",
        "翻一下微信群“{group}”，谁换了号码，就在通讯录里改过来。|"
        "Go through the WeChat group {group}, and correct Contacts for everyone who has a new number.",
        "我通讯录里的号码过时了，按微信群“{group}”里的最新说法改。|"
        "Some numbers in my Contacts are out of date. Fix them from the latest word in the WeChat group {group}.",
        rules="只改已有联系人的手机号，不要新建。|Change only the mobile numbers of existing contacts, and add nobody.",
        group=group.name,
    )


@hard(contacts)
def merge_duplicate_contacts(s: Story) -> Task:
    """Merge the contacts that share a number, one of them filed under another letter, and keep a namesake."""
    rng, state = s.rng, s.state
    people = sorted(s.friends(5), key=lambda own: sort_key(own.name))
    s.open(contacts)
    for person, kind in zip(people, rng.sample(["email", "both", "nothing", "namesake", "sim"], 5), strict=True):
        phone = person.phone
        if kind == "namesake":
            at = rng.choice([at for at in range(3, 10) if phone[at] != phone[at + 1]] or [0])
            phone = f"{phone[:at]}{phone[at + 1]}{phone[at]}{phone[at + 2 :]}"
        extra = {"email": person.email, "note": s.world.tr(text("门禁{n}|Gate code {n}", n=rng.randint(1000, 9999)))}
        lacking = {"email": ["email"], "both": ["email", "note"]}.get(kind, [])
        moved: dict[str, Any] = {key: extra[key] for key in lacking}
        blank: dict[str, Any] = dict.fromkeys(moved, "")
        full = replace(person, **blank, starred=False)
        name = f"SIM {person.name}" if kind == "sim" else person.name
        bare = replace(replace(full, name=name, phone=phone, place="", door="", birthday=None, email=""), **moved)
        ids = rng.sample([person.id, max(own.id for own in state.all(Contact)) + 1], 2)
        state.delete(person)
        kept, copy = (state.add(replace(row, id=id)) for row, id in zip((full, bare), ids, strict=True))
        s.inspect(Go(card_screens.contact, kept.id), kept.phone, kept.address)
        if kind == "sim":
            stray = copy
            continue
        s.then(Tap(Go(card_screens.contact, copy.id)))
        s.see(copy.phone, *moved.values())
        if kind == "namesake":
            s.then(BACK)
            continue
        s.then(Tap(card_screens.editor.deleting(copy.id)), Tap(card_screens.editor.delete))
        s.expect(Deleted(copy))
        if moved:
            s.then(Tap(Go(card_screens.contact, kept.id)), *do.fill_form(card_screens.editor, kept.id, moved), BACK)
            s.expect(Updated(kept, **{key: SameText(value) for key, value in moved.items()}))
    s.then(Tap(Go(card_screens.contact, stray.id)))
    s.see(stray.phone)
    s.then(Tap(card_screens.editor.deleting(stray.id)), Tap(card_screens.editor.delete))
    s.expect(Deleted(stray))
    return s.task(
        "通讯录里有些人存了两遍，帮我合并。|Some people are in my Contacts twice. Merge them.",
        "换手机以后通讯录多出了重复的名片，清理一下。|"
        "Since I changed phones, Contacts has duplicate cards. Clean them up.",
        "把通讯录从头到尾看一遍，重复的联系人只留一个。|"
        "Go through Contacts from top to bottom, and leave one card for each duplicated person.",
        rules="手机号相同才算重复。留下有住址的那张，它缺的信息从另一张原样抄过来。|"
        "Duplicates have the same mobile number. Keep the card with a home address, and copy over exactly whatever "
        "only the other has.",
    )
