"""Looking people up, and adding, changing and removing them."""

from datetime import date
from random import Random

from phoneworld.apps.contacts.app import contacts, tabs
from phoneworld.apps.contacts.cards import birthday_of, call, contact, editor, toggle_star
from phoneworld.apps.contacts.lists import group
from phoneworld.kit.addresses import random_door
from phoneworld.language import Say, say
from phoneworld.phone import Back, Go, Set, World
from phoneworld.tasks import Move, Tap, Task, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.contacts.shared import (
    add_contact,
    called,
    choose_birthday,
    choose_place,
    contact_added,
    edit_contact,
    find_contact,
    no_such_contact,
    open_contact,
)
from phoneworld.tasks.families.people import any_contact, stranger
from phoneworld.verifiers import (
    AllOf,
    Date,
    Infeasible,
    Name,
    PhoneNumber,
    SameText,
    Updated,
    end_of_list,
)
from phoneworld.world import COMPANIES, GROUPS, Contact, homes, sort_key

REMARKS = (
    Say("对花生过敏", "Allergic to peanuts"),
    Say("周末才方便接电话", "Only call at weekends"),
    Say("羽毛球搭档", "Badminton partner"),
    Say("大学室友", "College roommate"),
    Say("借了我的相机", "Has my camera"),
)


def _card(world: World, rng: Random, person: Contact) -> do.Target[Contact]:
    """A contact, with the route to their card. `{name}` is their name."""
    return do.Target(world, rng, person, open_contact(person), name=person.name)


@template(contacts, level=1)
def find_number(world: World, rng: Random) -> Task:
    """Read a phone number."""
    person = any_contact(world, rng)
    return do.look_up(
        _card(world, rng, person),
        PhoneNumber(person.phone),
        ("通讯录里{name}的手机号是多少？", "What is {name}'s mobile number in Contacts?"),
        ("在通讯录查一下{name}的电话号码", "Look up {name}'s phone number in Contacts"),
        (
            "我要联系{name}，通讯录里存的手机号是多少？",
            "I need to reach {name}. What mobile number do I have in Contacts?",
        ),
    )


@template(contacts, level=1, split="test")
def find_birthday(world: World, rng: Random) -> Task:
    """Read a birthday."""
    person, day = any_contact(world, rng), date(world.now.year, rng.randint(1, 12), rng.randint(1, 28))
    world.state.update(person, birthday=(day.month, day.day))
    return do.look_up(
        _card(world, rng, person),
        Date(day, any_year=True),
        ("通讯录里{name}的生日是几月几日？", "When is {name}'s birthday, according to Contacts?"),
        ("看看{name}的联系人名片，生日是哪天？", "What birthday is on {name}'s contact card?"),
        (
            "我怕错过{name}的生日，通讯录里记的是哪天？",
            "I don't want to miss {name}'s birthday. What date is it in Contacts?",
        ),
    )


@template(contacts, level=1)
def whose_number(world: World, rng: Random) -> Task:
    """Find who has a number, beside one that differs by a digit."""
    person, other = rng.sample(world.state.all(Contact), 2)
    world.state.update(other, phone=person.phone[:-1] + str((int(person.phone[-1]) + 1) % 10))
    return do.look_up(
        do.Target(world, rng, person, find_contact(person.phone), phone=person.phone),
        Name(person.name, [p.name for p in world.state.all(Contact)]),
        ("{phone}是通讯录里谁的号码？", "Whose number is {phone} in my contacts?"),
        ("刚才{phone}打来电话，查查通讯录是谁", "{phone} just rang. Check Contacts: who is it?"),
        ("有个未接来电{phone}，是通讯录里的哪位？", "I missed a call from {phone}. Which of my contacts is that?"),
    )


@template(contacts, level=1)
def star_contact(world: World, rng: Random) -> Task:
    """Add a favourite."""
    person = world.state.update(any_contact(world, rng), starred=False)
    return do.edit(
        _card(world, rng, person),
        {"starred": True},
        ("在通讯录里收藏{name}", "Add {name} to my favourites in Contacts"),
        ("给联系人{name}加上星标", "Star the contact {name}"),
        ("我经常联系{name}，在通讯录里设成收藏", "I ring {name} all the time. Make them a favourite in Contacts"),
        by=[Tap(toggle_star)],
    )


@template(contacts, level=2)
def create_contact(world: World, rng: Random) -> Task:
    """Add a name and a number."""
    name, phone = stranger(world, rng)
    return do.add(
        world,
        rng,
        editor,
        {"name": name, "phone": phone},
        ("新建联系人{name}，手机号{phone}", "Create a contact {name} with the number {phone}"),
        ("把{phone}存进通讯录，名字是{name}", "Save {phone} in Contacts as {name}"),
        (
            "刚认识了{name}，电话是{phone}，存到通讯录",
            "I've just met {name}, whose number is {phone}. Add them to my contacts",
        ),
    )


@template(contacts, level=4, split="test")
def create_full_contact(world: World, rng: Random) -> Task:
    """Add a contact with a company, a group and a birthday."""
    (name, phone), company, key = stranger(world, rng), rng.choice(COMPANIES), rng.choice(list(GROUPS))
    born = rng.randint(1, 12), rng.randint(1, 28)
    return Task(
        instruction=wording(
            rng,
            (
                "新建联系人{name}：手机{phone}，公司{company}，生日{born}，放进“{group}”分组",
                "Create a contact {name}: mobile {phone}, company {company}, birthday {born}, in the {group} group",
            ),
            (
                "在通讯录的“{group}”分组添加{company}的{name}，号码{phone}，生日是{born}，公司也填上",
                "Add {name} to the {group} group in Contacts, with the company {company}, "
                "the number {phone} and the birthday {born}",
            ),
            (
                "存个联系人，叫{name}，电话{phone}。公司填{company}，生日{born}，分到“{group}”",
                "Here's someone for my contacts: {name}, on {phone}. Put {company} as the company, "
                "{born} as the birthday and {group} as the group",
            ),
            name=name,
            phone=phone,
            company=company,
            born=birthday_of(born),
            group=GROUPS[key],
        ),
        verifier=contact_added(name, phone, company=SameText(company), group=key, birthday=born),
        solution=add_contact(name, phone, *choose_birthday(*born), Tap(Set("group", key)), company=company),
    )


@template(contacts, level=2)
def update_number_asking(world: World, rng: Random) -> Task:
    """Change a number that only the user knows."""
    person, (_, phone) = any_contact(world, rng), stranger(world, rng)
    task = do.edit(
        _card(world, rng, person),
        {"phone": phone},
        ("{name}换号了，帮我在通讯录里改一下", "{name} has a new number. Update it in Contacts"),
        ("把联系人{name}的手机号改成新的", "Change the contact {name}'s mobile number to the new one"),
        (
            "通讯录里{name}的号码是旧的，更新一下",
            "The number I have for {name} in Contacts is out of date. Put the new one in",
        ),
        by=editor,
        implied=["phone"],
    )
    return after_asking(
        task, Say("新号码是多少？", "What is the new number?"), say("新号码是{phone}。", "It is {phone}.", phone=phone)
    )


@template(contacts, level=2, split="test")
def add_remark(world: World, rng: Random) -> Task:
    """Write a note on a card."""
    person, remark = any_contact(world, rng), rng.choice(REMARKS)
    return do.edit(
        _card(world, rng, person),
        {"note": remark},
        ("给联系人{name}添加备注“{note}”", "Add the note “{note}” to the contact {name}"),
        ("在通讯录里{name}的备注栏写上“{note}”", "In Contacts, write “{note}” in {name}'s note field"),
        (
            "关于{name}有件事要记一下：“{note}”，写到通讯录的备注里",
            "I want to remember something about {name}. Put “{note}” in the note on their contact card",
        ),
        by=editor,
    )


@template(contacts, level=3)
def move_house(world: World, rng: Random) -> Task:
    """Change an address."""
    person = any_contact(world, rng)
    place = rng.choice([name for home in homes(world) if (name := world.tr(home.name)) != person.place])
    while world.tr(door := random_door(rng)) == person.door:
        pass
    return do.edit(
        do.Target(world, rng, person, name=person.name),
        {"place": place, "door": door},
        (
            "{name}搬家了，把通讯录里的住址改成{place}，门牌号“{door}”",
            "{name} has moved. In Contacts, set the home address to {place} and the door to “{door}”",
        ),
        (
            "更新联系人{name}的住址：{place}，门牌号“{door}”",
            "Update the contact {name}'s address: {place}, door “{door}”",
        ),
        (
            "{name}现在住{place}，门牌号“{door}”，通讯录里改一下",
            "{name} now lives at {place}, door “{door}”. Change that in Contacts",
        ),
        by=edit_contact(person, *choose_place(place), door=door),
    )


@template(contacts, level=3, split="test")
def call_by_description(world: World, rng: Random) -> Task:
    """Call the one member of a group who works at a company."""
    person, decoy = rng.sample(world.state.all(Contact), 2)
    for other in world.state.all(Contact, group=person.group, company=person.company):
        if other.id != person.id:
            world.state.update(other, group=rng.choice([key for key in GROUPS if key != person.group]))
    world.state.update(decoy, company=person.company, group=rng.choice([key for key in GROUPS if key != person.group]))
    return Task(
        instruction=wording(
            rng,
            (
                "给通讯录“{group}”分组里在{company}工作的那位打个电话",
                "Call the person in my {group} group in Contacts who works at {company}",
            ),
            (
                "通讯录的“{group}”分组里有一位在{company}，呼叫这个人",
                "Someone in the {group} group of Contacts is at {company}. Phone them",
            ),
            (
                "我想不起名字了，就是通讯录“{group}”分组里{company}的那个人，打个电话过去",
                "I forget the name, but they work at {company} and are in my {group} group in Contacts. "
                "Give them a call",
            ),
            group=GROUPS[person.group],
            company=person.company,
        ),
        verifier=called(person.phone),
        solution=[Tap(tabs.open("groups")), Tap(Go(group, person.group)), Tap(Go(contact, person.id)), Tap(call)],
    )


@template(contacts, level=4)
def star_company(world: World, rng: Random) -> Task:
    """Star everyone at a company."""
    company, *rest = map(world.tr, rng.sample(COMPANIES, len(COMPANIES)))
    for person in world.state.all(Contact, company=company):
        world.state.update(person, company=rng.choice(rest))
    people = [
        world.state.update(p, company=company, starred=False)
        for p in rng.sample(world.state.all(Contact), rng.randint(2, 4))
    ]
    visits: list[Move] = [
        move for p in people for move in (Tap(Go(contact, p.id)), Tap(toggle_star), Tap(Back(), free=True))
    ]
    return Task(
        instruction=wording(
            rng,
            ("把通讯录里所有{company}的人都加入收藏", "Add everyone at {company} to my favourites in Contacts"),
            ("给公司是{company}的联系人全部加上星标", "Star every contact whose company is {company}"),
            (
                "最近常跟{company}打交道，通讯录里这家公司的人都收藏上",
                "I deal with {company} a lot these days. Make all my contacts there favourites",
            ),
            company=company,
        ),
        verifier=AllOf(*(Updated(person, starred=True) for person in people)),
        solution=[*find_contact(company), *visits[:-1]],
    )


@twin_templates(contacts, infeasible="delete_unknown_contact", level=2, split="test")
def delete_contact(world: World, rng: Random, feasible: bool) -> Task:
    """Delete a contact, or say that there is no such person."""
    person = any_contact(world, rng)
    wordings = (
        ("把{name}从通讯录里删掉", "Delete {name} from Contacts"),
        ("删除联系人{name}", "Remove the contact {name}"),
        ("我跟{name}不联系了，通讯录里删了吧", "I've lost touch with {name}. Take them out of my contacts"),
    )
    if feasible:
        return do.delete(_card(world, rng, person), *wordings, by=[Tap(editor.deleting(person.id)), Tap(editor.delete)])
    name, last = stranger(world, rng)[0], max((p.name for p in world.state.all(Contact)), key=sort_key)
    verifier = Infeasible(no_such_contact(name), end_of_list(last, name))
    return Task(instruction=wording(rng, *wordings, name=name), verifier=verifier, solution=find_contact(name))
