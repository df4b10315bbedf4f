"""The busy groups and the acquaintances' chats that make the list of chats long."""

from datetime import timedelta

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.content import GROUP_TALK, NOTICES
from phoneworld.apps.wechat.records import FIRST_GROUP, ChatGroup, Message, Prefs
from phoneworld.language import phrases
from phoneworld.phone import World, fills
from phoneworld.world import Contact, add_acquaintances

# They differ in their first words, since the list cuts them off.
GROUPS = phrases(
    "梧桐苑三期业主交流群（禁广告，进群改房号）|Wutong Court Phase 3 Residents (no adverts)",
    "邻里鲜每日团购福利二群，当天下单次日自提|Neighbour Fresh Daily Group Buys, Group 2",
    "向阳小学三年级二班家校沟通群|Sunward Primary Year 3 Parents and Teachers",
    "云州跑团·环湖夜跑约跑与赛事报名|Lakeside Night Runners: Meets and Race Entries",
    "闲置好物转让互助群（仅限同城面交）|Second-hand Swaps (local collection only)",
    "驾校科目三十月班学员答疑群|Driving School October Class Questions",
    "公司楼下午饭拼单群（十一点截单）|Office Lunch Orders (closes at eleven sharp)",
    "小区流浪猫救助与领养志愿者群|Stray Cat Rescue and Adoption Volunteers",
    "大学校友会云州分会通知群|Alumni Association, Yunzhou Branch Notices",
    "城东早晚高峰顺风车拼车群|East Side Rush Hour Car Shares",
    "每月一本书线上共读打卡营|A Book a Month: Online Reading Circle",
    "相亲相爱一家人|One Big Happy Family",
)
REMARKS = phrases(
    "好的，回头聊|All right, talk later",
    "谢谢，帮大忙了|Thanks, that was a great help",
    "好久不见，最近好吗|Long time no see. How are you?",
    "麻烦帮我朋友圈第一条点个赞|Could you like my latest post?",
    "节日快乐，万事顺意|Happy holidays, and all the best",
    "我通过了你的好友请求，现在可以开始聊天了|I have accepted your request. Now we can chat",
)
PINNED = 3

wechat.backlog(add_acquaintances)


@wechat.backlog
@fills("wechat")
def add_chats(world: World) -> None:
    """Three of the groups are pinned, and the others have all had a message in the last ten minutes."""
    rng, state, tr, now = world.random("wechat backlog"), world.state, world.tr, world.now
    people, first = [contact.id for contact in state.all(Contact)], FIRST_GROUP + len(state.all(ChatGroup))
    for place, name in enumerate(rng.sample(GROUPS, 11)):
        id, members = first + place, tuple(sorted(rng.sample(people, 5)))
        state.add(ChatGroup(id=id, name=tr(name), members=members, admin=members[0], notice=tr(NOTICES[0])))
        at = now - timedelta(minutes=rng.randint(1, 900 if place < PINNED else 9))
        state.add(Message(chat=id, sender=members[-1], text=tr(rng.choice(GROUP_TALK)), at=at))
        state.add(Prefs(id=id, chat=id, pinned=place < PINNED, muted=place >= PINNED))
    talking = {message.chat for message in state.all(Message)}
    for friend, words in zip(
        rng.sample([id for id in people if id not in talking], len(REMARKS)), REMARKS, strict=True
    ):
        state.add(
            Message(chat=friend, sender=friend, text=tr(words), at=now - timedelta(minutes=rng.randint(130, 2000)))
        )
