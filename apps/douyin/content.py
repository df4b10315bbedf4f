"""Creators, their videos and series, sounds and the hot list."""

from random import Random
from typing import NamedTuple

from phoneworld.features import Remark
from phoneworld.language import Say, join, pairs
from phoneworld.phone import cached_property

TOPICS = pairs("美食|Food;萌宠|Pets;旅行|Travel;运动|Sport;音乐|Music;园艺|Garden;手作|Crafts;科普|Science")
# For each topic: its emoji, its subjects, and four angles, of which each of its two creators has two.
_MATTER = (
    (
        "🍜🥟🍰🍤🍲🍞",
        "葱油拌面|Scallion noodles;冰花煎饺|Crispy dumplings;草莓蛋糕|Berry cake;椒盐虾|Pepper prawns;"
        "番茄锅|Tomato hotpot;牛奶吐司|Milk bread",
        "从零学起|from scratch;翻车现场|gone wrong;外婆的做法|Grandma's way;宿舍也能做|in a dorm",
    ),
    (
        "🐱🐶🐰🐹🦜🐢",
        "橘猫|The tabby;柴犬|The puppy;垂耳兔|The bunny;仓鼠|The hamster;鹦鹉|The parrot;小乌龟|The turtle",
        "到家第一天|comes home;第一次洗澡|takes a bath;学会新本领|learns a trick;半夜在干嘛|at midnight",
    ),
    (
        "🗻🌊🏰🌋🌲🌅",
        "云顶雪山|Cloud Peak;月牙湾|Crescent Bay;青石古城|Slate Town;赤焰岭|Ember Ridge;"
        "雾松林|Misty Pines;落霞湖|Dusk Lake",
        "徒步全记录|on foot;避坑指南|without the crowds;穷游攻略|on a budget;航拍视角|from the air",
    ),
    (
        "🏀🏓🏸🏊🚴🎾",
        "篮球|Basketball;乒乓球|Ping-pong;羽毛球|Badminton;自由泳|Swimming;骑行|Cycling;网球|Tennis",
        "新手第一课|lesson one;高光时刻|highlights;常见错误|mistakes;三十天挑战|for 30 days",
    ),
    (
        "🎸🎹🎻🥁🎷🎺",
        "吉他|Guitar;钢琴|Piano;小提琴|Violin;架子鼓|Drums;萨克斯|Saxophone;小号|Trumpet",
        "入门三招|in three steps;街头即兴|on the street;睡前一曲|at bedtime;十年对比|ten years on",
    ),
    (
        "🌵🌻🌹🌷🍅🍓",
        "仙人掌|Cacti;向日葵|Sunflowers;月季|Roses;郁金香|Tulips;小番茄|Tomatoes;盆栽草莓|Strawberries",
        "阳台种植|on a balcony;延时摄影|in time-lapse;过冬秘诀|through winter;起死回生|rescued",
    ),
    (
        "🧶🏮🧸🪁👜🎨",
        "毛线围巾|A wool scarf;纸灯笼|A lantern;布偶熊|A teddy;风筝|A kite;皮包|A handbag;水彩画|A watercolour",
        "一步步做|step by step;废料改造|from scraps;老手艺|the old way;迷你版|in miniature",
    ),
    (
        "🌙🌈🚀🐝🐳🧲",
        "月亮|The moon;彩虹|Rainbows;火箭|Rockets;蜜蜂|Bees;鲸鱼|Whales;磁铁|Magnets",
        "的原理|explained;的冷知识|and odd facts;讲给孩子听|for children;的三个误解|and three myths",
    ),
)
_CREATORS = pairs(
    "阿禾的厨房|Ahe's Kitchen;阿禾小厨|Ahe Cooks;毛球日记|Furball Diary;毛球周记|Furball Weekly;"
    "小满在路上|Xiaoman Roams;小满去远方|Xiaoman Afar;大川教练|Coach Dachuan;大川爱运动|Dachuan Moves;"
    "南巷琴房|South Lane Studio;南巷乐队|South Lane Band;青苔花园|Moss Garden;青苔小院|Moss Yard;"
    "木棉手作|Kapok Crafts;木棉工坊|Kapok Works;好奇研究所|Curious Lab;好奇放映室|Curious Cinema"
)
_SERIES = pairs("必看系列|Essentials;慢慢来|Slowly")
_BIOS = pairs(
    "每周三、周六更新|New videos on Wednesdays and Saturdays;"
    "记录喜欢的小事|Small things I love;只此一个账号|My only account"
)
SOUNDS = pairs(
    "晚风慢递|Breeze by Post;橘子汽水海|Soda Sea;屋顶的猫步|Rooftop Catwalk;七点半的光|Half Past Seven;"
    "纸船远航|Paper Boat;雨后操场|Wet Playground;云朵打烊|Clouds Closing;小镇鼓点|Small Town Beat;"
    "山谷来信|Valley Letter;末班电车|Last Tram;薄荷星期天|Mint Sunday;萤火慢舞|Firefly Waltz"
)
VIEWERS = pairs(
    "半糖去冰|Half Sugar;一只咸鱼干|Dried Fish;熬夜冠军|Night Champ;北窗|North Window;芋泥波波|Taro Pop;"
    "路痴本痴|Always Lost;三花|Calico;周末失踪|Gone Weekends;柚子皮|Pomelo Peel;慢半拍|Offbeat"
)
_REMARKS = pairs(
    "看了三遍还想看|Watched it three times;收藏了等于学会了|Saved, so I have learned it;求背景音乐|What is the music?;"
    "结尾没想到|Did not expect that ending;催更催更|More, please;拍得太好了|Beautifully shot;"
    "已经转给我妈了|Sent it to my mum;周末就去试试|Trying this at the weekend;"
    "终于刷到了|Finally found it;太治愈了|So soothing"
)
CLIPS = tuple(
    zip(
        "🐱🌅🍰🎸🌻🐶🏀🍜🌊",
        pairs(
            "小猫|Cat;日出|Sunrise;蛋糕|Cake;吉他|Guitar;向日葵|Sunflower;小狗|Dog;篮球|Basketball;面条|Noodles;海浪|Waves"
        ),
        strict=True,
    )
)
CAPTIONS = pairs(
    "今天也是好天气|Another fine day;周末的小确幸|A small weekend joy;随手一拍|Just a quick shot;"
    "值得记住的一刻|A moment to keep;慢慢来比较快|Slow is fast;生活需要仪式感|Make it an occasion;"
    "好久没更新了|It has been a while;送给早起的你|For the early risers"
)
EPISODES, WORKS = 6, 12
"""A creator has `WORKS` videos with ids in a row, and the first `EPISODES` of them are a series."""
CREATORS = len(_CREATORS)
VIDEOS = CREATORS * WORKS
FEED = 40


class Creator(NamedTuple):
    id: int
    name: Say
    face: str
    handle: str
    fans: int
    bio: Say
    series: Say


class Video(NamedTuple):
    id: int
    name: Say
    subject: Say
    emoji: str
    creator: Creator
    topic: int
    sound: int
    likes: int
    seconds: int
    days: int
    closed: bool
    """Whether its creator has turned comments off."""

    @property
    def episode(self) -> int:
        """Its number in its creator's series, or 0."""
        return self.id % WORKS + 1 if self.id % WORKS < EPISODES else 0


class Library:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def _random(self, purpose: str) -> Random:
        return Random(f"douyin {self.seed} {purpose}")

    @cached_property
    def creators(self) -> list[Creator]:
        rng = self._random("creators")
        return [
            Creator(
                id,
                name,
                rng.choice("👩👨👧🧑"),
                str(rng.randrange(10**7, 10**8)),
                rng.randint(8_000, 900_000),
                rng.choice(_BIOS),
                join(TOPICS[id // 2], _SERIES[id % 2], by=Say("", " ")),
            )
            for id, name in enumerate(_CREATORS)
        ]

    @cached_property
    def videos(self) -> list[Video]:
        rng = self._random("videos")
        # No two counts read alike once they are shortened, and no video lasts just a minute.
        likes, lengths = rng.sample(range(1_200, 900_000, 1_300), VIDEOS), [*range(12, 56), *range(66, 130)]
        made: list[Video] = []
        for topic, (emoji, subjects, angles) in enumerate(_MATTER):
            things = list(zip(emoji, pairs(subjects), strict=True))
            for angle in rng.sample(pairs(angles), 4):
                ages = sorted(rng.sample(range(45), EPISODES), reverse=True)
                for (face, subject), days in zip(rng.sample(things, EPISODES), ages, strict=True):
                    id, name = len(made), join(subject, angle, by=Say("", " "))
                    facts = rng.randrange(len(SOUNDS)), likes[id], rng.choice(lengths), days, rng.random() < 0.1
                    made.append(Video(id, name, subject, face, self.creators[id // WORKS], topic, *facts))
        return made

    @cached_property
    def recommended(self) -> list[Video]:
        return self._random("feed").sample(self.videos, FEED)

    @cached_property
    def from_friends(self) -> list[Video]:
        return self._random("friends").sample(self.videos, 15)

    @cached_property
    def hot(self) -> list[tuple[Say, int]]:
        """Searches and their heat, hottest first."""
        rng = self._random("hot")
        names = [video.name for video in rng.sample(self.videos, 20)]
        return list(zip(names, sorted(rng.sample(range(100_000, 990_000, 1_000), 20), reverse=True), strict=True))

    def works(self, creator: int) -> list[Video]:
        """Newest first."""
        return sorted(self.videos[creator * WORKS : (creator + 1) * WORKS], key=lambda video: video.days)

    def episodes(self, creator: int) -> list[Video]:
        return self.videos[creator * WORKS : creator * WORKS + EPISODES]

    def remarks(self, id: int) -> list[Remark]:
        video, rng = self.videos[id], self._random(f"remarks {id}")
        count = 0 if video.closed else rng.randint(6, 10)
        ages = sorted(rng.randint(0, video.days) for _ in range(count))
        drawn = zip(*(rng.sample(pool, count) for pool in (VIEWERS, _REMARKS)), strict=True)
        likes = rng.sample(range(0, 3000, 7), count)
        return [
            Remark(at, who, rng.choice("👩👨🐱🌻"), text, likes[at], ages[at]) for at, (who, text) in enumerate(drawn)
        ]
