"""The acquaintances and service messages that fill a phone in use. Give these functions to `app.backlog`."""

from datetime import timedelta

from phoneworld.kit.addresses import random_door
from phoneworld.language import Say, both, pairs
from phoneworld.phone import World, fills
from phoneworld.phone.world import SURNAMES
from phoneworld.world.city import homes
from phoneworld.world.people import FACES, Contact
from phoneworld.world.texts import ServiceText

ACQUAINTANCES, NOTICES = 22, 14
# No name that `make_person` draws holds one of these, or is held by one.
MORE_GIVEN_NAMES = pairs(
    "浩然|Haoran;雅琴|Yaqin;志强|Zhiqiang;慧敏|Huimin;建华|Jianhua;佩瑶|Peiyao;文博|Wenbo;秋萍|Qiuping"
)
"""The given names of acquaintances."""
_NAMES = [Say(surname.zh + given.zh, f"{surname.en} {given.en}") for surname in SURNAMES for given in MORE_GIVEN_NAMES]
_EMPLOYERS = pairs(
    "远帆贸易|Farsail Trading;石桥律所|Stonebridge Law;晴川传媒|Clearbrook Media;松果家政|Pinecone Homecare"
)
# None gives a code, a time to meet or a sum to pay, so none can be taken for the message that a task is about.
_NOTICES = [
    (both(sender), both(text))
    for sender, text in (
        (
            "云州气象|Yunzhou Weather",
            "午后局部有阵雨，降水概率{n}%，出行请带伞。|A {n}% chance of showers. Take an umbrella.",
        ),
        (
            "云州交警|Yunzhou Traffic",
            "环城高架养护施工{n}天，请提前绕行。|The ring road has works for {n} days. Go round.",
        ),
        (
            "云州图书馆|Yunzhou Library",
            "本月新到图书{n}种，欢迎到馆借阅。|We have {n} new titles this month. Come and see.",
        ),
        (
            "青松保险|Evergreen Insurance",
            "您的电子保单已更新，共{n}页，请查阅。|Your updated policy has {n} pages. Do read it.",
        ),
        ("云雀航空|Skylark Air", "您有{n}00里程将于年底到期。|{n}00 of your miles expire at the end of the year."),
        ("橙意健身|Zest Gym", "您今年已到店{n}次，继续加油！|You have been {n} times this year. Keep it up!"),
        (
            "云州疾控|Yunzhou Health",
            "勤洗手常通风，全市{n}个接种点照常开放。|Wash your hands. All {n} jab centres are open.",
        ),
        (
            "星河影城|Starstream Cinema",
            "会员积分到账{n}分，可兑换小食。|You earned {n} points, which you can swap for snacks.",
        ),
        (
            "云州应急|Yunzhou Alerts",
            "天干物燥，本周已检查{n}个小区的消防通道。|Fire exits were checked at {n} estates this week.",
        ),
        (
            "暖阳物业|Sunnyside Estates",
            "电梯例行保养，每部约停{n}分钟。|Each lift will stop for {n} minutes for its service.",
        ),
        ("云州社保|Yunzhou Social Security", "您已连续参保{n}个月。|You have now been covered for {n} months running."),
        (
            "麦浪烘焙|Wheatwave Bakes",
            "会员日上新{n}款，到店可试吃。|Members' day brings {n} new bakes to taste in store.",
        ),
        ("一路车管家|Roadwise Car Care", "距下次保养还有{n}天。|Your next service is in {n} days."),
        (
            "云州反诈中心|Yunzhou Fraud Watch",
            "本月已拦截{n}万通可疑来电，请勿轻信。|We stopped {n},000 odd calls this month.",
        ),
        ("知新课堂|Newleaf Classes", "您的课程已学完{n}%。|You are {n}% of the way through your course."),
        ("洁净洗衣|Crisp Laundry", "换季洗护周开始，{n}家门店通用。|Winter care week is on at all {n} branches."),
        ("云州博物馆之友|Museum Friends", "新展开幕，展出{n}件馆藏瓷器。|Our new show has {n} pieces of porcelain."),
        ("萌爪宠物|Softpaw Pets", "驱虫提醒：距上次已有{n}天。|It is {n} days since the last flea treatment."),
    )
]


@fills(Contact)
def add_acquaintances(world: World) -> None:
    """Adds 22 people to the contacts that `seed_contacts` made. Their names are unique."""
    rng, tr, places = world.random("acquaintances"), world.tr, homes(world)
    for name in rng.sample(_NAMES, ACQUAINTANCES):
        number = rng.randrange(10**9)
        contact = Contact(
            name=tr(name),
            phone=f"19{number:09}",
            email=f"{name.en.lower().replace(' ', '.')}@example.com",
            company=tr(_EMPLOYERS[number % len(_EMPLOYERS)]),
            place=tr(places[number % len(places)].name),
            door=tr(random_door(rng)),
            birthday=(number // 100 % 12 + 1, number // 10_000 % 28 + 1),
            avatar=rng.choice(FACES),
        )
        world.state.add(contact)


@fills(ServiceText)
def add_notices(world: World) -> None:
    """Adds text messages from 14 services: ten from the last two hours, and the rest from the last days."""
    rng, now = world.random("service notices"), world.now
    for place, (sender, text) in enumerate(rng.sample(_NOTICES, NOTICES)):
        words, at = (
            world.tr(text).format(n=rng.randint(12, 89)),
            now - timedelta(minutes=rng.randint(2, 120 if place < 10 else 6000)),
        )
        world.state.add(ServiceText(sender=world.tr(sender), text=words, at=at, read=place > 4))
