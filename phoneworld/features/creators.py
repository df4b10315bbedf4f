"""The fictional people who publish and comment in the content apps."""

from collections.abc import Sequence
from random import Random

from phoneworld.features.comments import Remark
from phoneworld.features.marks import Creator
from phoneworld.language import Say, join, pairs

_MOODS = pairs(
    "爱睡的|Sleepy;元气|Sunny;半糖|Mellow;路过的|Roaming;认真的|Earnest;深夜|Midnight;山间|Hillside;快乐|Merry"
)
_MASCOTS = pairs("小鹿|Deer;橘猫|Tabby;海獭|Otter;团子|Dango;柠檬|Lemon;企鹅|Penguin;桃子|Peach;刺猬|Hedgehog")
_HANDLES = [
    (join(mood, it, by=Say("", " ")), face)
    for mood in _MOODS
    for it, face in zip(_MASCOTS, "🦌🐱🦦🍡🍋🐧🍑🦔", strict=True)
]
BIOS = pairs(
    "记录普通又闪光的日子|Keeping a record of ordinary days;每周更新，慢慢来比较快|New every week, slow and steady;"
    "把喜欢的事做到底|Doing what I love, properly;好奇心是最好的老师|Curiosity is the best teacher;"
    "在云州认真生活|Living well in Yunzhou;只分享亲自试过的|I only share what I have tried"
)
PRAISE = pairs(
    "太实用了，先收藏再说|So useful, saving this for later;跟着试了一次，真的可以|Tried it once and it works;"
    "终于有人讲清楚了|At last someone explains it;蹲一个后续|Waiting for part two;"
    "已经转给室友了|Sent this to my flatmate;"
    "配色好舒服|Lovely colours;新手表示很友好|Very kind to beginners;看完心情都变好了|This made my day;"
    "细节满分|Full marks for detail;第三遍来看了|Back for the third time"
)


def make_creators(rng: Random, count: int) -> list[Creator]:
    """Names are unique, and many share a half."""
    drawn = zip(rng.sample(_HANDLES, count), rng.sample(range(1200, 9900, 7), count), strict=True)
    return [Creator(id, name, face, rng.choice(BIOS), fans) for id, ((name, face), fans) in enumerate(drawn)]


def make_remarks(rng: Random, texts: Sequence[Say]) -> list[Remark]:
    """Authors differ, and so do likes, by more than the owner can add."""
    count = len(texts)
    likes, days = rng.sample(range(3, 900, 7), count), sorted(rng.choices(range(3), k=count))
    return [Remark(n, *who, texts[n], likes[n], days[n]) for n, who in enumerate(rng.sample(_HANDLES, count))]
