"""A group's outings: who brings what, and who rides with whom."""

from phoneworld.apps.contacts import cards as card_screens
from phoneworld.apps.contacts import contacts
from phoneworld.apps.notes import notes, writing
from phoneworld.apps.wechat import wechat
from phoneworld.apps.wechat.records import ChatGroup
from phoneworld.apps.wechat.screens import details
from phoneworld.kit import toggle_choice
from phoneworld.language import pairs
from phoneworld.phone import Do, Go, Handler
from phoneworld.tasks import Tap, Task, Type
from phoneworld.tasks.hard.conversations import mine, said, thread, unread_sms
from phoneworld.tasks.hard.filler.travel import CAMP_TALK, OUTING_TALK
from phoneworld.tasks.hard.story import Story, hard, text
from phoneworld.tasks.notes import shared as memos
from phoneworld.verifiers import Inserted, Number, SameText, Updated
from phoneworld.world import Contact, homes, sort_key

_CAMPING = pairs(
    "帐篷|"
    "Tent;天幕|Tarp;睡袋|Sleeping "
    "bags;防潮垫|Mats;炉子|Stove;气罐|Gas;折叠桌|Table;折叠椅|Chairs;营地灯|Lantern;保温箱|Cool box;急救包|First-aid "
    "kit;水桶|Water can;驱蚊液|Bug spray"
)


@hard(notes)
def update_packing_list(s: Story) -> Task:
    """Bring a checklist into line with who has promised, withdrawn or passed on each thing."""
    world, rng, people = s.world, s.rng, s.friends(4)
    (a, b, c, d), it = people, [world.tr(own) for own in rng.sample(_CAMPING, 13)]
    group, items = s.group("露营小分队|Camping Crew", people), rng.sample(it[:12], 12)
    *_, private, _, texted, _ = thread(
        s,
        group,
        CAMP_TALK,
        2,
        said(d, "{x}我已经放进后备箱了，我带|{x}: already in my boot, so that's covered", x=it[11]),
        8,
        mine("剩下的也分一分吧|Let's share out the rest as well"),
        said(a, "我带：{x}、{y}|I'll bring: {x}, {y}", x=it[0], y=it[1]),
        said(b, "我带：{x}、{y}|Mine: {x}, {y}", x=it[2], y=it[3]),
        said(c, "{x}谁有？我没有|Who has this: {x}? I don't", x=it[4]),
        said(d, "{x}我之前答应了，但是坏了，带不了|{x}: I promised, but it's broken, so no", x=it[5]),
        3,
        said(
            c,
            "{x}交给我。{y}要是没有别人带，也算我的|{x}: leave it to me. {y}: me too, if nobody else brings it",
            x=it[6],
            y=it[7],
        ),
        said(a, "车里放不下，我刚才说的第二样不带了|No room in the car, so I'm not bringing the second thing I named"),
        said(b, "我那两样都借不到了，抱歉|Sorry, I can't get hold of either of mine"),
        3,
        said(d, "{who}说的第一样我有，我来带|I have the first thing that {who} named. I'll bring it", who=b.name),
        said(c, "管清单的，我那份有点变化，私聊你了|Keeper of the list, I've messaged you about my share"),
        said(a, "营地提供这个，从清单上删掉：{x}|The site provides this, so take it off the list: {x}", x=it[8]),
        2,
        said(
            b,
            "我翻了翻储藏室，刚才没网，给管清单的发了短信|"
            "Been through the cellar. No data down there, so I texted the list's keeper",
        ),
        said(c, "清单上再加一项“{x}”，还没人带|Add “{x}” to the list. Nobody has it yet", x=it[12]),
        5,
    )
    lost, brought = rng.sample(it[6:8], 2)
    thread(
        s,
        c,
        CAMP_TALK,
        text(
            "{x}我找不到了，带不了，另一样照带|"
            "{x}: I can't find mine, so count that out. I'll still bring the other thing",
            x=lost,
        ),
        4,
        minutes_ago=s.ago(private),
    )
    found = rng.choice((it[1], it[4], it[10]))
    unread_sms(
        s, b, text("找到了这个，我来带：{x}|Found this, and I'll bring it: {x}", x=found), minutes_ago=s.ago(texted) + 1
    )
    title, ticked = text("露营装备|Camping gear"), {it[0], it[2], brought, it[9], it[11], found}
    memo = s.state.update(
        memos.plant_checklist(world, title, items), done=tuple(own for own in items if own in (it[5], it[9]))
    )
    kept = [own for own in items if own != it[8]]
    s.open(notes, *memos.open_note(memo))
    s.then(*(Tap(Do(writing.tick_item, memo.id, own)) for own in items if (own in ticked) != (own in memo.done)))
    s.then(Tap(Do(writing.remove_item, memo.id, it[8])), *memos.add_items([it[12]]))
    s.expect(
        Updated(
            memo, items=memos.SameItems([*kept, it[12]]), done=memos.SameItems(own for own in kept if own in ticked)
        )
    )
    s.tell(group, Number(len(kept) + 1 - len(ticked)))
    return s.task(
        "按微信群“{group}”的聊天更新便签清单“{title}”。|"
        "Update my Notes checklist “{title}” from the chat in the WeChat group {group}.",
        "微信群“{group}”里在分谁带什么，便签里的“{title}”已经对不上了，帮我改好。|"
        "The WeChat group {group} has been sorting out who brings what, and “{title}” in Notes is out of date. Put it "
        "right.",
        "看一遍微信群“{group}”，把大家最后说定的同步到便签清单“{title}”上。|"
        "Read through the WeChat group {group}, and carry what they have settled on over to the checklist “{title}” "
        "in Notes.",
        rules="打勾表示有人带，没人提的保持原样。最后往群里只发一个数字：还有几项没打勾。|"
        "Ticked means that someone is bringing it; leave what nobody mentions as it is. Then post just the number "
        "of unticked items in the group.",
        group=group.name,
        title=title,
    )


@hard(wechat)
def start_car_share_group(s: Story) -> Task:
    """Start a group of those who finally want a lift and live on the way, where two have moved house."""
    world, rng, people = s.world, s.rng, s.friends(8)
    near, far = (world.tr(place.name) for place in rng.sample(homes(world), 2))
    keen, late, follower, moved_in, quitter, driver, distant, moved_out = people
    for person in people:
        s.state.update(person, place=far if person in (distant, moved_in) else near)
    # A search of Contacts for the place finds this card too.
    s.state.update(s.state.row(Contact, distant.id), note=world.tr(text("父母住{it}|Parents live at {it}", it=near)))
    group, name = s.group("团建通知|Team Outing", people), text("顺风车|Car Share")
    asks = [
        said(keen, "我想搭车|I'd like a lift"),
        said(quitter, "带上我|Take me too"),
        said(distant, "求捎一段|Any room for me?"),
        said(moved_in, "我也搭，从新家走|Me too, from the new flat"),
        said(moved_out, "算我一个，搬完家正好出去透透气|I'll ride with you. I need a day off after the move"),
    ]
    rng.shuffle(asks)
    *_, pointer, _ = thread(
        s,
        group,
        OUTING_TALK,
        said(moved_out, "总算收拾完了，我现在住{it}|Unpacked at last. I live at {it} now", it=far),
        2,
        said(moved_in, "我上周也搬了，在{it}|I moved last week too, to {it}", it=near),
        7,
        mine("我开车去，谁要搭车？|I'm driving. Who wants a lift?"),
        said(late, "我坐地铁就行|I'll take the metro"),
        *asks[:3],
        3,
        said(follower, "{who}怎么去我就怎么去|I'll go however {who} goes", who=late.name),
        *asks[3:],
        said(driver, "我自己开车|I'm driving myself"),
        3,
        said(quitter, "搭车的事我私聊你了|I've messaged you about the lift"),
        said(late, "地铁那天停运，我还是搭你的车吧|The metro is shut that day, so I do need a lift from you"),
        5,
    )
    thread(
        s,
        quitter,
        OUTING_TALK,
        text("我改坐{who}的车了|I'll ride with {who} instead", who=driver.name),
        2,
        minutes_ago=s.ago(pointer),
    )
    s.open(contacts)
    for own in sorted((keen, late, follower, distant), key=lambda own: sort_key(own.name)):
        s.inspect(Go(card_screens.contact, own.id), far if own is distant else near)
    s.accept(keen.name, late.name, follower.name)
    members = tuple(sorted(own.id for own in (keen, late, follower, moved_in)))
    s.open(
        wechat,
        Tap(details.pick_members),
        *(Tap(Do(toggle_choice, details.TICKED, id)) for id in members),
        Tap(details.save_members),
    )
    s.then(
        Tap(details.chat_info),
        Tap(Handler(details.edit_text, ("name",))),
        Type(details.TEXT, name),
        Tap(details.save_text),
    )
    s.expect(Inserted(ChatGroup, name=SameText(name), members=members))
    return s.task(
        "把微信群“{group}”里要搭我车、又住在{place}的人拉一个新群，群名“{name}”。|"
        "Start a WeChat group called “{name}” with those in {group} who want a lift from me and live at {place}.",
        "我只顺路接住{place}的人。看微信群“{group}”里最后谁要搭我的车，和其中住那儿的建个群，取名“{name}”。|"
        "I can only pick up at {place}. See who in the WeChat group {group} ends up wanting a lift from me, and make "
        "a new group named “{name}” with the ones who live there.",
        "新建微信群“{name}”，成员是“{group}”群里确定坐我车的人，只要住在{place}的。|"
        "Create the WeChat group “{name}” for the people in {group} who are set on riding with me, but only residents "
        "of {place}.",
        rules="通讯录里存过大家的住址。只建群，别的不用动，也不用发消息。|"
        "I have addresses for them in Contacts. Just make the group: change nothing else, and send no message.",
        group=group.name,
        place=near,
        name=name,
    )
