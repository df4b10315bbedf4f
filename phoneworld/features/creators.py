"""The fictional people who publish and comment in the content apps."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from phoneworld.features.comments import Remark
from phoneworld.features.marks import Marks
from phoneworld.formats import large_count
from phoneworld.kit import Avatar, Note
from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import Handler, View
from phoneworld.ui import Column, Row, Text, Widget

__all__ = ["BIOS", "FANS", "FOLLOWING", "PRAISE", "Creator", "CreatorRow", "fans_of", "make_creators", "make_remarks"]

FOLLOWING, FANS = Say("关注", "Following"), Say("粉丝", "Followers")
"""The labels of a profile's two counts."""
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
"""Lines for a profile to say about its owner."""
PRAISE = pairs(
    "太实用了，先收藏再说|So useful, saving this for later;跟着试了一次，真的可以|Tried it once and it works;"
    "终于有人讲清楚了|At last someone explains it;蹲一个后续|Waiting for part two;"
    "已经转给室友了|Sent this to my flatmate;"
    "配色好舒服|Lovely colours;新手表示很友好|Very kind to beginners;看完心情都变好了|This made my day;"
    "细节满分|Full marks for detail;第三遍来看了|Back for the third time"
)
"""Friendly comments that suit any post or video, as texts for `make_remarks`."""


class Creator(NamedTuple):
    """Someone whom the owner can follow. `avatar` is an emoji, and `fans` does not count the owner."""

    id: int
    name: Say
    avatar: str
    bio: Say
    fans: int


def fans_of(view: View, follows: Marks, creator: Creator) -> Words:
    """The creator's number of followers as screens write it, with the owner if among them."""
    return large_count(creator.fans + follows.has(view, creator.id))


def CreatorRow(view: View, follows: Marks, creator: Creator, on_tap: Handler) -> Widget:
    """A row with the creator's avatar, name and followers, and a follow button."""
    fans = say("{n}粉丝", "{n} followers", n=fans_of(view, follows, creator))
    words = Column(Text(creator.name, 14.5, bold=True), Note(fans), flex=1, gap=1)
    button = follows.FollowButton(view, creator.id)
    return Row(Avatar(creator.avatar, 42, of=creator.name), words, button, gap=10, pad=(14, 8), on_tap=on_tap)


def make_creators(rng: Random, count: int) -> list[Creator]:
    """Draws up to 64 creators, with ids from 0. Names are unique, and many share a word, so they are look-alikes."""
    drawn = zip(rng.sample(_HANDLES, count), rng.sample(range(1200, 9900, 7), count), strict=True)
    return [Creator(id, name, face, rng.choice(BIOS), fans) for id, ((name, face), fans) in enumerate(drawn)]


def make_remarks(rng: Random, texts: Sequence[Say]) -> list[Remark]:
    """A remark for each text. Authors differ, and so do likes, by more than the owner's own like can change."""
    count = len(texts)
    likes, days = rng.sample(range(3, 900, 7), count), sorted(rng.choices(range(3), k=count))
    return [Remark(n, *who, texts[n], likes[n], days[n]) for n, who in enumerate(rng.sample(_HANDLES, count))]
