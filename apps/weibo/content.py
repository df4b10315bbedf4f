"""Other people and what they have posted. All of it is fictional."""

from random import Random
from typing import NamedTuple

from phoneworld.features import Remark
from phoneworld.language import Say, Words, both, join, pairs, say
from phoneworld.phone import cached_property

NONE = -1
NAMES = pairs(
    "阿禾的厨房|HeCooks;阿禾的小厨房|HeCooksToo;追云的老周|CloudZhou;追云的小周|CloudyZhou;"
    "橘猫值班室|TabbyDesk;橘猫值班员|TabbyDeskmate;山野慢走|SlowTrails;山野慢跑|SlowTrials;"
    "纸页之间|PageByPage;纸页之外|PageToPage;阳台园丁|BalconyGrower;阳台园艺君|BalconyGrows;"
    "胶片阿北|FilmBei;胶片阿贝|FilmBay;晨跑小鹿|DawnDeer;夜跑小鹿|DuskDeer;"
    "一勺糖|OneSpoon;一勺盐|OneSpoonful;北窗观星|NorthStars;南窗观星|SouthStars;"
    "团子妈|MochiMum;团子爸|MochiDad;背包里的风|PackedWind;背包里的雨|PackedRain"
)
"""In pairs that look alike. None has a space, so that each can follow an @."""
CIRCLES = pairs(
    "家常菜|Home Cooking;观星|Stargazing;养猫|Cat Life;徒步|Hiking;读书|Reading;种花|Gardening;胶片|Film Photos;"
    "跑步|Running"
)
"""The super topics."""
EMBLEMS = ("🍜🍅🥟🍰", "🌙🔭🌌🌠", "🐱🐈🐟🧶", "🌄🌲⛺🍁", "📚📖☕📝", "🌷🌻🌵🌹", "📷🌇🚲🌉", "👟🏃🏅🌳")
_POSTS = (
    (
        "番茄炖牛腩终于成功了|My tomato beef stew finally worked;十分钟葱油拌面|Scallion noodles in ten minutes;"
        "第一次包虾仁饺子|First go at prawn dumplings;电饭锅也能做蛋糕|A rice cooker can bake a cake;"
        "剩米饭的三种吃法|Three uses for leftover rice"
    ),
    (
        "昨晚拍到了土星环|Caught the rings of Saturn last night;入门望远镜怎么挑|Choosing a first telescope;"
        "水库边的银河太亮了|The Milky Way over the reservoir;一小时数到九颗流星|Nine meteors in one hour;"
        "月面环形山手绘|Sketching lunar craters"
    ),
    (
        "猫又睡在键盘上了|The cat is on my keyboard again;剪指甲不挨挠的办法|Trimming claws without a scratch;"
        "纸箱比猫窝受欢迎|The box beat the cat bed;领养一周年纪念|One year since adoption day;"
        "换粮要慢慢来|Switch cat food slowly"
    ),
    (
        "雾岭环线走完了|Finished the Mist Ridge loop;雨天徒步装备清单|A kit list for wet walks;"
        "山顶的日出值得早起|That summit sunrise was worth it;下坡怎么保护膝盖|Saving your knees downhill;"
        "溪谷里捡了一袋垃圾|Carried a bag of litter out"
    ),
    (
        "今年读完的第十本书|My tenth book of the year;旧书店淘到了初版|Found a first edition;"
        "通勤路上适合读短篇|Short stories suit the commute;书架按颜色重排了|Sorted my shelves by colour;"
        "我的读书笔记方法|How I take reading notes"
    ),
    (
        "月季开了第一朵|The first rose has opened;多肉徒长还有救|Leggy succulents can be saved;"
        "薄荷占领了整个阳台|Mint has taken the balcony;出差一周怎么浇水|Watering while away for a week;"
        "郁金香种球下地了|The tulip bulbs are in"
    ),
    (
        "过期胶卷的颜色真妙|Expired film has lovely colours;在家冲洗黑白卷|Developing black and white at home;"
        "老城区扫街一下午|An afternoon in the old town;修好了外公的相机|Repaired my grandfather's camera;"
        "漏光也是一种惊喜|Light leaks can be a gift"
    ),
    (
        "第一个半马顺利完赛|Finished my first half marathon;跑鞋多久该换|When to replace running shoes;"
        "江边新跑道开放了|The riverside track is open;冬天跑步怎么穿|What to wear on winter runs;"
        "连续跑步一百天|A hundred days of running"
    ),
)
_ENDINGS = pairs(
    "过程比想象中曲折，细节晚点整理出来。|It took more doing than I thought. Details to follow.;"
    "有问题评论区见，看到都会回。|Questions are welcome below, I read them all.;"
    "记录一下，明年再回来看看。|Noting it here so I can look back next year.;"
    "感谢上次给建议的各位！|Thanks to all who gave advice last time!;"
    "先发出来，有用的话记得收藏。|Save this if it helps."
)
TOPICS = pairs(
    "今年第一场雪|First snow;地铁新线开通|New metro line;图书馆通宵开放|All-night library;"
    "你的早餐多少钱|Breakfast prices;"
    "小熊猫搬新家|Red panda moves;夜市回来了|Night market is back;周末去哪儿|Weekend plans;"
    "下班后的晚霞|Sunset after work;"
    "老街改造完成|Old street reopens;旧物改造大赛|Upcycling contest;午睡多久合适|The ideal nap;"
    "社区食堂走红|Canteen craze;"
    "候鸟抵达湿地|Wetland birds arrive;手写信的温度|Handwritten letters;城市骑行地图|City cycling map;"
    "博物馆夜场|Museum nights;"
    "今年第一场雨|First rain;地铁新线试乘|Metro trial rides"
)
_TAKES = (
    pairs(
        "关于{t}，我整理了大家最关心的几点|{t}: the main points in one place;"
        "{t}，今天身边的人都在聊|{t}: everyone here is talking about it"
    ),
    pairs("{t}，说说我的亲身经历|{t}: here is my own story;没想到{t}也能上热搜|{t}: never thought this would trend"),
)
_POLLS = (
    "豆腐脑吃什么口味|Best topping for tofu pudding;咸卤|Gravy;糖水|Syrup;辣油|Chilli oil;原味|Plain",
    "最想亲眼看的天象|The sky event you most want to see;极光|Aurora;日全食|Eclipse;彗星|Comet;流星雨|Meteors",
    "新来的小猫叫什么|A name for the new kitten;芝麻|Sesame;年糕|Mochi;布丁|Pudding;花卷|Bun",
    "下次徒步去哪里|Where to hike next;竹海|Bamboo forest;海岸|Coast;峡谷|Gorge;草甸|Meadow",
    "下个月共读哪一类|Next month's group read;推理|Mystery;历史|History;科幻|Sci-fi;诗歌|Poetry",
    "春天先种什么|What to plant first in spring;绣球|Hydrangea;茉莉|Jasmine;草莓|Strawberry;罗勒|Basil",
    "下一卷拍什么主题|A theme for the next roll;人像|Portraits;夜景|Night;建筑|Buildings;市集|Markets",
    "你一般什么时候跑|When you like to run;清晨|Dawn;午间|Noon;傍晚|Dusk;深夜|Late night",
)
_ECHOES = pairs(
    "学到了，先转再看|Learnt something, passing it on;这条必须让更多人看到|More people should see this;"
    "和我想的一模一样|Just what I was thinking;"
    "周末就照着试试|Trying this at the weekend;看完心情都好了|This made my day;说得太实在了|Plain good sense;"
    "羡慕两个字说累了|So envious;"
    "留着以后慢慢看|Keeping this for later;原来不止我一个|So it is not just me;终于等到更新|An update at last;"
    "转给需要的朋友|For anyone who needs it;今日份的快乐|Joy of the day"
)
_REMARKS = pairs(
    "前排围观|Here early;求详细教程|Please post a full guide;太真实了|So true;"
    "已收藏，谢谢分享|Saved, thanks for sharing;"
    "请问是在哪里|Where was this;我也想试试|I want to try too;蹲一个后续|Waiting for part two;"
    "花了多长时间|How long did it take;"
    "新手适合吗|Is it fine for beginners;每条都追着看|I never miss your posts;有不同意见|I see it differently;"
    "好有耐心|Such patience"
)
OWN_TEXTS = pairs(
    "今天的云像棉花糖|The clouds look like candyfloss;搬家终于收拾完了|Finally unpacked after the move;"
    "楼下的面馆涨价了|The noodle shop put its prices up;"
    "学游泳的第三天|Day three of swimming lessons;学游泳的第十天|Day ten of swimming lessons;"
    "加班到现在才吃饭|Only now eating after overtime;"
    "给自己买了一束花|Bought myself some flowers;雨伞又丢了一把|Lost yet another umbrella"
)
CHATTER = pairs(
    "最近更新好少呀|You have been quiet lately;谢谢关注！|Thanks for the follow!;"
    "上次说的清单整理好了|That list I promised is ready;周末的活动你来吗|Are you coming at the weekend"
)
_CITIES = pairs("浙江|Zhejiang;四川|Sichuan;广东|Guangdong;云南|Yunnan;山东|Shandong;湖北|Hubei")
_FACES = "👩👧👨👦🧑👧👨🧑👩🧑👵👨👦👧👧👩👩🧑👨👦👩👨🧑👧"


class User(NamedTuple):
    id: int
    name: Say
    face: str
    circle: int
    fans: int
    verified: bool
    region: Say

    @property
    def bio(self) -> Say:
        return say("{it}博主，记录日常", "Posts about {it}", it=CIRCLES[self.circle])


class Poll(NamedTuple):
    options: tuple[Words, ...]
    votes: tuple[int, ...]
    multiple: bool
    days_left: int  # 0 once it has ended


class Status(NamedTuple):
    """A post as screens show it. The owner's have the author `NONE`, and `source` is the post that it reposts."""

    id: int
    author: int
    name: Words
    minutes: int
    counts: tuple[int, ...] = (0, 0)  # reposts and likes
    more: Words = ""
    pictures: str = ""
    circle: int = NONE
    topic: int = NONE
    source: int = NONE
    poll: Poll | None = None
    files: tuple[int, ...] = ()


class Trend(NamedTuple):
    topic: int
    heat: int
    host: int


class Square:
    """One seed's people, posts and hot searches."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def _random(self, purpose: str) -> Random:
        return Random(f"weibo:{self.seed}:{purpose}")

    @cached_property
    def users(self) -> list[User]:
        rng = self._random("users")
        fans = rng.sample(range(300, 9900), len(NAMES))
        return [
            User(id, name, _FACES[id], id // 2 % len(CIRCLES), fans[id], rng.random() < 0.5, rng.choice(_CITIES))
            for id, name in enumerate(NAMES)
        ]

    @cached_property
    def trends(self) -> list[Trend]:
        """Hottest first."""
        rng, count = self._random("trends"), len(TOPICS)
        heats = sorted(rng.sample(range(120_000, 2_900_000), count), reverse=True)
        return list(map(Trend, rng.sample(range(count), count), heats, rng.sample(range(len(NAMES)), count)))

    @cached_property
    def statuses(self) -> list[Status]:
        """By id. A repost comes after its source, and is newer."""
        rng = self._random("statuses")
        made: list[Status] = []
        # Likes are two or more apart, so that the owner's own like makes no tie.
        ages, likes = rng.sample(range(200, 4000), 120), rng.sample(range(20, 3000, 3), 120)

        def new(author: int, name: Say) -> Status:
            id = len(made)
            return Status(id, author, name, ages[id], (rng.randint(12, 900), likes[id]))

        for circle, texts in enumerate(_POSTS):
            regulars = [user.id for user in self.users if user.circle == circle]
            for text in pairs(texts):
                pictures = "".join(rng.sample(EMBLEMS[circle], rng.choice((0, 1, 2, 3, 3))))
                made.append(
                    new(rng.choice(regulars), text)._replace(
                        more=rng.choice(_ENDINGS), pictures=pictures, circle=circle
                    )
                )
            question, *options = pairs(_POLLS[circle])
            poll = Poll(tuple(rng.sample(options, 4)), tuple(rng.sample(range(30, 900, 3), 4)), False, 0)
            made.append(new(rng.choice(regulars), question)._replace(circle=circle, poll=poll))
        polls = [(it, it.poll) for it in made if it.poll]
        for place, (status, poll) in enumerate(rng.sample(polls, len(polls))):
            left = 0 if place < 2 else rng.randint(1, 6)
            made[status.id] = status._replace(poll=poll._replace(multiple=place > 5, days_left=left))
        for trend in self.trends:
            for author, takes in zip((trend.host, (trend.host + 5) % len(NAMES)), _TAKES, strict=True):
                text = say(*rng.choice(takes), t=TOPICS[trend.topic])
                made.append(new(author, text)._replace(topic=trend.topic, more=rng.choice(_ENDINGS)))
        echoes = iter(rng.sample(_ECHOES, len(_ECHOES)))
        for source in rng.sample([it for it in made if it.circle != NONE and not it.poll], len(_ECHOES) // 2):
            last = source
            for author in rng.sample([id for id in range(len(NAMES)) if id != source.author], 2):
                last = new(author, next(echoes))._replace(
                    source=last.id, minutes=last.minutes // 2, counts=(rng.randint(1, 9), rng.randint(1, 19))
                )
                made.append(last)
        return made

    def remarks(self, id: int) -> list[Remark]:
        rng = self._random(f"remarks{id}")
        count = rng.randint(4, 9)
        drawn = zip(
            rng.sample(self.users, count), rng.sample(_REMARKS, count), rng.sample(range(200), count), strict=True
        )
        return [Remark(at, user.name, user.face, text, likes, 0) for at, (user, text, likes) in enumerate(drawn)]

    def members(self, circle: int) -> int:
        return self._random(f"members{circle}").randint(20_000, 900_000)

    def checked_in(self, circle: int) -> int:
        """How many others have checked in today."""
        return self._random(f"checked{circle}").randint(200, 9000)


def tag(topic: Words) -> Say:
    return join("#", topic, "#", by="")


def at(user: int) -> Say:
    return join("@", NAMES[user], by="")


ADVERT = both("云朵枕头焕新季|Cloudnap pillow sale")
