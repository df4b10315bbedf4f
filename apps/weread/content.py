"""The books, what others have marked in them, and how long everyone has read."""

from random import Random
from typing import NamedTuple

from phoneworld.apps.weread.prose import HEADINGS, LENGTH, Chapter, cast, write_chapter
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import cached_property

GENRES = pairs("文学|Literary;悬疑|Mystery;历史|Historical;家族|Family;爱情|Romance;冒险|Adventure")
_PLACES = pairs(
    "雾津|Mistford;苇湾|Reed Bay;盐桥|Saltbridge;鹭洲|Egret Isle;槐巷|Locust Lane;枫渡|Maple Ferry;砚山|Inkstone Hill;"
    "霜河|Rime River;萤谷|Firefly Vale"
)
_FORMS = (
    ("{it}来信", "Letters from {it}"),
    ("{it}旧事", "Old {it}"),
    ("{it}的冬天", "Winter in {it}"),
    ("重返{it}", "Back to {it}"),
    ("{it}夜话", "{it} Nights"),
    ("{it}的客人", "A Guest at {it}"),
)
AUTHORS = pairs(
    "闻砚秋|Wen Yanqiu;祁望舒|Qi Wangshu;岑小楼|Cen Xiaolou;简牧川|Jian Muchuan;商晚晴|Shang Wanqing;裴野渡|Pei Yedu;"
    "阮青禾|Ruan Qinghe;祁望川|Qi Wangchuan;邵听澜|Shao Tinglan;骆南枝|Luo Nanzhi;蔺拾光|Lin Shiguang"
)
GROUPS = pairs("睡前读|Bedtime;通勤|Commute;读书会|Book club")
NEW_GROUPS = pairs("假期书单|Holiday;年度最爱|Best of the year;慢慢读|Slow reads;值得重读|To reread;周末|Weekends")
OLD_THOUGHTS = pairs(
    "想起了外婆家|Reminds me of Grandma's;这里是伏笔吧|Surely a clue;写得真安静|So quietly written;"
    "没太看懂|I do not quite follow"
)
THOUGHTS = pairs(
    "读书会上聊聊这句|Bring this to book club;画面感很强|I can picture this;值得再读一遍|Worth a second look;"
    "说到心里去了|This hits home"
)
REVIEWS = pairs(
    "节奏很慢但耐读|Slow but it stays with you;人物写得很真|The people feel real;结尾有点仓促|The ending is rushed;"
    "适合下雨天读|One for a rainy day;前半本更好看|The first half is better"
)
READERS = pairs("半页书|Half a Page;山间邮差|Hill Postman;橘子汽水|Orange Soda;不熬夜|Early Night;纸飞机|Paper Plane")
_HUES = ("#2f4858", "#8c4a3c", "#3f6b5a", "#b5833a", "#4a5590", "#7a4a6a", "#33708f", "#5d5a4e")
_MOTIFS = (
    "weather_night",
    "sail_boat",
    "pine_tree",
    "bridge",
    "bird",
    "lighthouse",
    "waves",
    "leaf_maple",
    "home_variant",
)
FREE_CHAPTERS, DAYS, OWNED, FRIENDS = 5, 28, 18, 16


class Book(NamedTuple):
    id: int
    name: Say
    author: int
    genre: int
    chapters: int  # even, since chapters mention each other's things in pairs
    price: int  # coins for each chapter after the free ones, or 0
    score: int  # tenths of a per cent
    readers: int
    hue: str
    motif: str
    stream: str

    @property
    def length(self) -> int:
        return self.chapters * LENGTH

    def percent(self, at: int) -> int:
        return at * 100 // self.length

    def chapter(self, number: int) -> Chapter:
        return write_chapter(self.stream, number)

    def sentence(self, at: int) -> Say:
        return self.chapter(at // LENGTH).sentences[at % LENGTH]

    def headings(self) -> list[Say]:
        return Random(f"{self.stream}:headings").sample(HEADINGS, self.chapters)

    def heading(self, number: int) -> Say:
        return say("第{n}章 {it}", "Chapter {n}: {it}", n=number + 1, it=self.headings()[number])

    def blurb(self) -> Say:
        first, second, *_ = cast(self.stream)
        return say(
            "离乡多年的{a}回到小镇，发现{b}还守着一个没有说完的约定。几件旧物，几场夜谈，把两代人的心事慢慢牵了出来。",
            "{a} comes home after many years to find {b} still keeping an unfinished promise. A few old things and "
            "some late talks draw out what two generations left unsaid.",
            a=first,
            b=second,
        )

    def popular(self) -> dict[int, int]:
        """How many have highlighted each popular sentence, in the book's order. All lie in free chapters."""
        rng = Random(f"{self.stream}:popular")
        places = [at for number in range(FREE_CHAPTERS) for at in sorted(rng.sample(self.chapter(number).maxims, 2))]
        return dict(zip(places, rng.sample(range(120, 9000), len(places)), strict=True))


class Friend(NamedTuple):
    minutes: dict[int, int]  # by book, in the last seven days

    @property
    def total(self) -> int:
        return sum(self.minutes.values())


class Library:
    def __init__(self, seed: int) -> None:
        self._seed, rng = seed, Random(f"{seed}:weread.books")
        titles = rng.sample([(place, form) for place in _PLACES for form in _FORMS], 48)
        scores = rng.sample(range(680, 965), len(titles))
        self.books = [
            Book(
                id,
                say(*form, it=place),
                rng.randrange(len(AUTHORS)),
                id % len(GENRES),
                rng.choice((10, 12)),
                rng.randint(12, 45) if id % 5 < 2 else 0,
                scores[id],
                rng.randint(800, 90_000),
                rng.choice(_HUES),
                rng.choice(_MOTIFS),
                f"{seed}:weread.{id}",
            )
            for id, (place, form) in enumerate(titles)
        ]
        self.owned = rng.sample(self.books, OWNED)

    @cached_property
    def days(self) -> list[dict[int, int]]:
        """The owner's minutes by book, for today and each day before it. No two days have the same total."""
        rng, days = Random(f"{self._seed}:weread.days"), []
        for total in rng.sample(range(8, 130), DAYS):
            first, second = rng.sample(self.owned[:8], 2)
            share = rng.randint(2, total - 2)
            days.append({first.id: share, second.id: total - share})
        return days

    def week(self, back: int = 0) -> dict[int, int]:
        """The owner's minutes by book in seven days, longest first."""
        minutes: dict[int, int] = {}
        for day in self.days[7 * back : 7 * back + 7]:
            for id, count in day.items():
                minutes[id] = minutes.get(id, 0) + count
        return dict(sorted(minutes.items(), key=lambda each: -each[1]))

    @cached_property
    def friends(self) -> list[Friend]:
        """By contact. Totals differ from each other and from the owner's, and some lie on either side of that."""
        rng, mine, friends = Random(f"{self._seed}:weread.friends"), sum(self.week().values()), []
        totals = [*rng.sample(range(40, mine), FRIENDS // 2), *rng.sample(range(mine + 1, mine + 900), FRIENDS // 2)]
        others = [book for book in self.books if book not in self.owned]
        for total in rng.sample(totals, FRIENDS):
            shares = [total * share // 100 for share in (26, 17, 11, 6)]
            shares = rng.sample([total - sum(shares), *shares], 5)
            friends.append(Friend({book.id: share for book, share in zip(rng.sample(others, 5), shares, strict=True)}))
        return friends


def duration(minutes: int) -> Say:
    hours, rest = divmod(minutes, 60)
    return join(
        say("{n}小时", "{n} h", n=hours) if hours else "",
        say("{n}分钟", "{n} min", n=rest) if rest or not hours else "",
        by=Say("", " "),
    )
