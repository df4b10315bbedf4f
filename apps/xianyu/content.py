"""The people of the market and what they sell, made from the seed."""

from random import Random
from typing import NamedTuple

from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import cached_property


class Kind(NamedTuple):
    name: Say
    emoji: str
    category: int
    yuan: int
    flaw: Say


CATEGORIES = pairs("数码|Gadgets;户外|Outdoors;乐器|Music;家居|Home;箱包配饰|Fashion")
CATEGORY_FACES = "📷⛺🎻🪑🎒"
KINDS = [
    Kind(Say(zh, en), emoji, category, yuan, Say(*flaw.split("|")))
    for zh, en, emoji, category, yuan, flaw in (
        ("相机", "Camera", "📷", 0, 900, "闪光灯不亮了|the flash no longer fires"),
        ("耳机", "Headphones", "🎧", 0, 260, "左边偶尔没声音|the left side cuts out at times"),
        ("手柄", "Gamepad", "🎮", 0, 160, "右摇杆会漂移|the right stick drifts"),
        ("自行车", "Bicycle", "🚲", 1, 620, "后刹车失灵了|the rear brake does not work"),
        ("滑板", "Skateboard", "🛹", 1, 200, "板尾有一道裂缝|the tail has a crack"),
        ("帐篷", "Tent", "⛺", 1, 340, "下雨时一角会漏水|one corner leaks in the rain"),
        ("望远镜", "Telescope", "🔭", 1, 480, "镜片里有霉斑|there is mould inside the lens"),
        ("小提琴", "Violin", "🎻", 2, 760, "琴颈断过又粘上了|the neck broke and was glued"),
        ("小军鼓", "Drum", "🥁", 2, 300, "底部鼓皮破了|the bottom skin is torn"),
        ("萨克斯", "Saxophone", "🎷", 2, 1100, "有两个按键会卡住|two of the keys stick"),
        ("椅子", "Chair", "🪑", 3, 150, "有一条腿松了|one leg is loose"),
        ("收音机", "Radio", "📻", 3, 140, "天线断了|the aerial has snapped"),
        ("手表", "Watch", "⌚", 4, 540, "每天会慢十分钟|it loses ten minutes a day"),
        ("双肩包", "Backpack", "🎒", 4, 170, "主拉链坏了|the main zip is broken"),
        ("行李箱", "Suitcase", "🧳", 4, 240, "有个轮子不转|one wheel does not turn"),
    )
]
EACH = 9
"""Items of a kind: four names that two people each sell, and one that has been sold."""
BRANDS = pairs(
    "岚屿|Lanyu;青岬|Qingjia;栖木|Qimu;澄野|Chengye;北渚|Beizhu;鹿汀|Luting;砚川|Yanchuan;禾弦|Hexian;朔原|Shuoyuan"
)
MODELS = ("A2", "A3", "S2", "S3")
CONDITIONS = pairs("全新|Brand new;几乎全新|Like new;轻微使用|Lightly used;明显使用|Well used")
CREDITS = pairs("信用一般|Fair credit;信用良好|Good credit;信用极好|Top credit")
CITIES = pairs("同城|Local;云港|Yungang;临澜|Linlan;松陵|Songling")
SPOTS = pairs("图书馆门口|Library gate;中心站A口|Station exit A;中心站B口|Station exit B;公园南门|Park gate")
SLOTS = pairs("周六10:00|Sat 10:00;周六15:00|Sat 15:00;周日10:00|Sun 10:00;周日15:00|Sun 15:00")
COURIERS = pairs("飞雁快递|Goose Express;飞雁快运|Goose Freight;青骢速递|Colt Post;蓝鲸物流|Whale Cargo")
_MOODS = pairs("爱睡的|Sleepy;快乐|Merry;安静的|Quiet;迷路的|Lost;慢吞吞|Slow;圆滚滚|Round")
_ANIMALS = pairs("水獭|Otter;熊猫|Panda;狐狸|Fox;企鹅|Penguin;考拉|Koala;刺猬|Hedgehog;兔子|Rabbit;海豹|Seal")
SELLERS, PEOPLE = 26, len(_MOODS) * len(_ANIMALS)
"""People from `SELLERS` on only buy."""
REASONS = pairs(
    "搬家带不走，便宜出了。|Moving house and cannot take it along.;"
    "换了新的，这个就闲置了。|I got a new one, so this sits idle.;"
    "朋友送的，家里已经有一个。|It was a gift and I already have one.;"
    "柜子放不下了，找个新主人。|No room left, so it needs a new home."
)
_CARE = pairs(
    "一直放在干燥的柜子里，家里不抽烟也没有宠物。|Always stored somewhere dry, in a home with no smoke or pets.;"
    "实物拍摄，没有加滤镜，发货前会擦干净。|The photos are my own, with no filter. I will clean it before it goes.;"
    "在实体店买的，包装盒还留着。|Bought in a shop, and I still have the box."
)
_SOUND = pairs(
    "要说的是，上周检查过，哪里都没坏|I should say that I checked it last week and nothing is broken;"
    "要说的是，从没修过，一切正常|I should say that it has never needed a repair and all is well"
)
_TERMS = Say("个人闲置，售出不退，看好再拍。", "Private sale with no returns, so read before you buy.")
PRAISE = pairs(
    "和描述一样，很满意|Just as described;发货很快，包装仔细|Sent fast and packed well;"
    "卖家很好说话|Easy to deal with;价格实在，推荐|A fair price, recommended"
)
COMPLAINTS = pairs(
    "比照片旧很多|Far more worn than it looked;拖了一周才发货|Took a week to send;少了配件|A part was missing"
)
OPENERS = pairs(
    "还在吗？诚心要|Is it still there? I am keen;学生党，能便宜点吗|I am a student. Any discount?;"
    "合适的话今天就付款|I can pay today if we agree;看了好几天了|I have had my eye on this for days"
)


class Person(NamedTuple):
    id: int
    name: Say
    credit: int
    city: int
    deals: int


class Feedback(NamedTuple):
    author: Person
    good: bool
    text: Say
    days: int


class Item(NamedTuple):
    """`floor` is the least that the seller takes. A local seller meets at `spot` and `slot`."""

    id: int
    kind: Kind
    name: Say
    seller: Person
    price: int
    floor: int
    postage: int
    condition: int
    flawed: bool
    sold: bool
    wants: int
    months: int
    spot: int
    slot: int

    @property
    def local(self) -> bool:
        return self.seller.city == 0

    @property
    def description(self) -> Say:
        rng = Random(self.price + self.id)
        flaw = say("要说的是，{it}", "I should say that {it}", it=self.kind.flaw)
        state = join(flaw if self.flawed else rng.choice(_SOUND), Say("。", "."), by="")
        return join(rng.choice(REASONS), rng.choice(_CARE), state, _TERMS, by=Say("", " "))


def title(brand: Say, kind: Kind, model: str) -> Say:
    return say("{a}{b} {c}", "{a} {b} {c}", a=brand, b=kind.name, c=model)


class Market:
    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._kinds: dict[int, list[Item]] = {}

    def _random(self, purpose: str) -> Random:
        return Random(f"xianyu {self._seed} {purpose}")

    @cached_property
    def people(self) -> list[Person]:
        rng = self._random("people")
        names = [Say(mood.zh + animal.zh, f"{mood.en} {animal.en}") for mood in _MOODS for animal in _ANIMALS]
        rng.shuffle(names)
        return [Person(id, name, id % 3, id % 4, rng.randint(14, 190)) for id, name in enumerate(names)]

    def of_kind(self, number: int) -> list[Item]:
        if number not in self._kinds:
            self._kinds[number] = self._make(number)
        return self._kinds[number]

    def _make(self, number: int) -> list[Item]:
        rng, kind = self._random(f"kind {number}"), KINDS[number]
        names = [title(brand, kind, rng.choice(MODELS)) for brand in rng.sample(BRANDS, 5)]
        prices = rng.sample(range(kind.yuan * 7 // 10, kind.yuan * 13 // 10), EACH)
        # The cheapest are cheap for a reason.
        ranked = sorted(prices[:-1])
        flawed = {*ranked[: rng.randint(1, 3)], rng.choice(ranked[4:])}
        sellers = rng.sample(self.people[:SELLERS], EACH)
        return [
            Item(
                id=number * EACH + at,
                kind=kind,
                name=names[at // 2],
                seller=sellers[at],
                price=yuan * 100,
                floor=100 * (yuan if at % 4 == 3 else yuan * rng.randint(76, 88) // 100),
                postage=rng.choice((0, 0, 800, 1200)),
                condition=rng.randint(1, 3),
                flawed=yuan in flawed,
                sold=at == EACH - 1,
                wants=rng.randint(1, 60),
                months=rng.randint(3, 23),
                spot=rng.randrange(len(SPOTS)),
                slot=rng.randrange(len(SLOTS)),
            )
            for at, yuan in enumerate(prices)
        ]

    def item(self, id: int) -> Item:
        return self.of_kind(id // EACH)[id % EACH]

    @cached_property
    def items(self) -> list[Item]:
        return [item for number in range(len(KINDS)) for item in self.of_kind(number)]

    @cached_property
    def feed(self) -> list[Item]:
        unsold = [item for item in self.items if not item.sold]
        self._random("feed").shuffle(unsold)
        return unsold

    def feedback(self, person: Person) -> list[Feedback]:
        rng = self._random(f"feedback {person.id}")
        verdicts = [False] * (4 - person.credit - rng.randrange(2)) + [True] * rng.randint(7, 10)
        rng.shuffle(verdicts)
        authors = rng.sample(self.people[SELLERS:], len(verdicts))
        return [
            Feedback(author, good, rng.choice(PRAISE if good else COMPLAINTS), 2 + at * 6 + rng.randrange(6))
            for at, (author, good) in enumerate(zip(authors, verdicts, strict=True))
        ]
