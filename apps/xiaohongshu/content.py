"""Notes and their authors. Some notes visit a place in the shared city, and some ask readers to recommend one."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from phoneworld.features import Editions, Remark
from phoneworld.features.creators import PRAISE, Creator, make_creators, make_remarks
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import DeepLink, World, cached_property
from phoneworld.world import CATEGORIES, DISTRICTS, Place, places

AUTHOR_COUNT, NOTE_COUNT = 20, 100
TOPICS = pairs(
    "美食|Food;穿搭|Style;家居|Home;运动|Fitness;萌宠|Pets;探店|CityFinds;求推荐|AskLocals;周末|Weekend;日常|Daily;"
    "新手|Beginners"
)
VISITS, REQUESTS = 5, 6
"""Two of the topics. They and those before them are the feed's channels."""
SIDE_TOPICS = range(REQUESTS + 1, len(TOPICS))
PHOTOS = tuple(
    zip(
        "🌅🍰🐈🌷☕🚲🍜🌉📚🌊🍓🎡",
        pairs(
            "日出|sunrise;蛋糕|cake;小猫|cat;郁金香|tulip;咖啡|coffee;单车|bicycle;面条|noodles;大桥|bridge;"
            "书本|books;海浪|wave;草莓|strawberry;摩天轮|Ferris wheel"
        ),
        strict=True,
    )
)
BOARD_NAMES = pairs("想吃的|To eat;想去的|To visit;装修参考|Home ideas;变美笔记|Looks;学起来|To learn")
OWN_TITLES = pairs(
    "早起看日出|Up for the sunrise;第一次做蛋糕|My first cake;楼下的小猫|The cat downstairs;"
    "阳台的花开了|The balcony is in bloom;新买的杯子|My new mug;江边骑行日记|A ride by the river;"
    "一个人的晚餐|Dinner for one;桥上的夜景|The bridge at night;整理了书架|Sorted my shelves"
)
"""Each goes with the photo in the same place."""
GREETINGS = pairs(
    "谢谢关注，常来看看呀|Thanks for following, drop by often;链接整理好啦，在主页|The list is on my profile now;"
    "下周会更新哦|More is coming next week"
)
_SUBJECTS = tuple(
    zip(
        "🍰🍜🥗🥟👗🧥👟👒🪴🛋🕯🧺🧘🏃🏸🏊🐈🐕🐇🐠",
        pairs(
            "巴斯克蛋糕|Basque cheesecake;葱油拌面|Scallion noodles;减脂沙拉|Light salads;手工水饺|Dumplings;"
            "通勤连衣裙|Office dresses;风衣叠穿|Trench layering;小白鞋搭配|White trainers;草帽造型|Straw hats;"
            "阳台绿植|Balcony plants;小客厅改造|Small lounges;香薰蜡烛|Scented candles;衣柜收纳|Wardrobe storage;"
            "睡前瑜伽|Bedtime yoga;晨跑|Morning runs;羽毛球|Badminton;自由泳|Front crawl;"
            "养猫|Keeping a cat;遛狗|Dog walking;养兔子|Keeping rabbits;桌面鱼缸|Desk aquariums"
        ),
        strict=True,
    )
)
_FORMS = pairs(
    "{it}保姆级攻略|{it}: the full guide;{it}避坑清单|{it}: mistakes to avoid;{it}一个月心得|{it}: one month in"
)
_TIPS = pairs(
    "别急着买齐装备，先从手边有的开始。|Start with what you have before buying more.;"
    "每次只改一个地方，才知道哪里有用。|Change one thing at a time.;"
    "拍照记录，回头看进步很明显。|Take photos, and the progress shows.;"
    "贵的不一定合适，多比较。|Dearer is not always better."
)
_KINDS = {
    "cafe": Say("咖啡馆", "cafe"),
    "restaurant": Say("餐厅", "restaurant"),
    "park": Say("公园", "park"),
    "mall": Say("商场", "mall"),
    "gym": Say("体育馆", "sports hall"),
}
_OCCASIONS = pairs("约会|a date;带爸妈|parents;朋友聚会|a get-together;一个人放空|time alone")
_PRAISES = pairs("不想公开的|My secret;去了三次的|My go-to;本地人才懂的|The locals';超出片的|The prettiest")
_RECOMMENDATIONS = pairs(
    "首推{it}，去过都说好|{it}, no question;{it}不错，人也不多|{it} is nice and quiet;我常去{it}|I always go to {it};"
    "试试{it}，交通方便|Try {it}, easy to reach;投{it}一票|One vote for {it}"
)
UNFINISHED = pairs(
    "还没想好标题|No title yet;上个月的碎片|Bits of last month;相册清理|Clearing my album;随便拍拍|Just snaps"
)


class Story(NamedTuple):
    """Somebody else's note."""

    id: int
    title: Say
    caption: Say
    body: Say
    picture: str
    topics: tuple[int, int]
    author: int
    likes: int
    saves: int
    days: int
    closed: bool
    """To comments."""
    kind: str
    """The category of place that it visits or asks about, if any."""
    district: int
    cost: int


_EDITIONS = pairs(
    "后续来了！{it}，评论区问得最多的都在这篇|Update! {it}, with answers to everything that you asked me;"
    "跟风试了{it}，说点大实话，不喜勿喷|I copied “{it}” and here is my honest opinion of it;"
    "学生党版：{it}|Student version: {it};"
    "去年的{it}|Last year's: {it}"
)


def _edition(note: Story, id: int, title: Say, rng: Random) -> Story:
    """By another author, and liked less than any original, so that it is nobody's most liked."""
    other, likes = (note.author + rng.randrange(1, AUTHOR_COUNT)) % AUTHOR_COUNT, rng.randrange(2, 38)
    body = join(*rng.sample(_TIPS, 2), by="\n")
    first, second = rng.sample(SIDE_TOPICS, 2) if note.kind else note.topics
    plain = note._replace(topics=(first, second), kind="", closed=False, body=body)
    return plain._replace(id=id, title=title, author=other, likes=likes, saves=likes // 3)


class Content:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._remarks: dict[int, list[Remark]] = {}

    @cached_property
    def authors(self) -> list[Creator]:
        return make_creators(Random(f"{self.seed}:xiaohongshu authors"), AUTHOR_COUNT)

    @cached_property
    def notes(self) -> Sequence[Story]:
        """In the feed's order. Titles are unique, and so are likes."""
        rng = Random(f"{self.seed}:xiaohongshu notes")
        drafts = [
            (say(*form, it=it), it, face, n // 4, "") for n, (face, it) in enumerate(_SUBJECTS) for form in _FORMS
        ]
        for kind, noun in _KINDS.items():
            face = CATEGORIES[kind][1]
            drafts += [
                (say("{a}宝藏{b}", "{a} {b} in town", a=a, b=noun), TOPICS[VISITS], face, VISITS, kind)
                for a in _PRAISES
            ]
            drafts += [
                (say("云州哪个{b}适合{a}", "Best {b} for {a}", a=a, b=noun), a, face, REQUESTS, kind)
                for a in _OCCASIONS
            ]
        rng.shuffle(drafts)
        likes, authors = rng.sample(range(40, 9900, 7), NOTE_COUNT), rng.sample(range(NOTE_COUNT), NOTE_COUNT)
        notes = []
        for id, (title, caption, face, topic, kind) in enumerate(drafts):
            cost = rng.randint(23, 188)
            if topic == VISITS:
                body = say(
                    "工作日下午人最少，待多久都舒服。人均{n}元，位置放在下面啦。",
                    "Quietest on weekday afternoons. It cost ¥{n} a head. The place is tagged below.",
                    n=cost,
                )
            elif topic == REQUESTS:
                body = Say(
                    "刚搬来云州不久，评论区交给你们了，点赞最多的我就去！",
                    "New to Yunzhou. I will go to whichever gets the most likes!",
                )
            else:
                body = join(*rng.sample(_TIPS, 2), by="\n")
            topics, closed = (topic, rng.choice(SIDE_TOPICS)), not kind and id % 7 == 3
            figures = (authors[id] % AUTHOR_COUNT, likes[id], likes[id] * rng.randint(2, 7) // 10, rng.randint(3, 40))
            notes.append(
                Story(
                    id,
                    title,
                    caption,
                    body,
                    face,
                    topics,
                    *figures,
                    closed,
                    kind,
                    rng.randrange(len(DISTRICTS)),
                    cost * 100,
                )
            )
        return Editions(notes, f"{self.seed}:note editions", _EDITIONS, lambda note: note.title, _edition)

    def recommended(self, world: World, note: Story) -> list[Place]:
        """What each remark under a request recommends."""
        among = [place for place in places(world) if place.category == note.kind]
        return Random(f"{self.seed}:recommended:{note.id}").sample(among, len(_RECOMMENDATIONS))

    def remarks(self, world: World, note: Story) -> list[Remark]:
        if note.id not in self._remarks:
            rng = Random(f"{self.seed}:xiaohongshu remarks:{note.id}")
            if note.topics[0] == REQUESTS:
                spots = self.recommended(world, note)
                plain = make_remarks(
                    rng, [say(*form, it=spot.name) for form, spot in zip(_RECOMMENDATIONS, spots, strict=True)]
                )
                remarks = [
                    r._replace(link=(spots[r.id].name, DeepLink("amap", "place", spots[r.id].id))) for r in plain
                ]
            else:
                remarks = make_remarks(rng, [] if note.closed else rng.sample(PRAISE, rng.randint(4, 6)))
            self._remarks[note.id] = remarks
        return self._remarks[note.id]


def visited(world: World, note: Story) -> Place | None:
    if note.topics[0] != VISITS:
        return None
    return [place for place in places(world) if place.category == note.kind][note.district]
