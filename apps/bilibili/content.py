"""Videos and their uploaders. Each subject is filmed in four ways, so every title has look-alikes."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from phoneworld.features import Editions, Remark
from phoneworld.features.creators import PRAISE, Creator, make_creators, make_remarks
from phoneworld.language import Say, pairs, say
from phoneworld.phone import cached_property

UPLOADER_COUNT, VIDEO_COUNT, SHORTEST_MS = 16, 96, 480_000
ZONES = pairs("知识|Learning;美食|Food;游戏|Games;音乐|Music;科技|Tech;旅行|Travel")
ZONE_ICONS = ("school", "noodles", "gamepad_variant", "music", "chip", "airplane")
FOLDER_NAMES = pairs("学习资料|Study;下饭视频|Dinner viewing;反复观看|On repeat;灵感|Ideas")
BULLETS = pairs(
    "前方高能|Here it comes;学到了|Learnt something;哈哈哈哈|Hahaha;打卡|Checking in;太强了|So good;"
    "原来如此|Now I get it;名场面|Iconic"
)
_CHAPTERS = pairs(
    "背景介绍|Background;准备工作|Getting ready;正式开始|Main part;常见问题|Questions;幕后花絮|Outtakes;总结|Summing up"
)
_SUBJECTS = tuple(
    zip(
        "🪐🦖📐🌋🍲🍞🍣🌶🏰🏎🧩👾🎸🎹🥁🎻🤖📷💻🚀🏔🏜🚂🏝",
        pairs(
            "土星环|Saturn's rings;恐龙化石|Dinosaur fossils;微积分|Calculus;火山|Volcanoes;"
            "砂锅菜|Claypot cooking;酸种面包|Sourdough;手握寿司|Sushi;辣椒酱|Chilli sauce;"
            "像素城堡|Pixel castles;拉力赛车|Rally racing;解谜游戏|Puzzle games;街机|Arcade games;"
            "指弹吉他|Folk guitar;爵士钢琴|Jazz piano;架子鼓|Drumming;小提琴|The violin;"
            "机械臂|Robot arms;胶片相机|Film cameras;装机|PC building;模型火箭|Model rockets;"
            "雪山徒步|Alpine hiking;沙漠公路|Desert roads;绿皮火车|Slow trains;海岛露营|Island camping"
        ),
        strict=True,
    )
)
_FORMS = pairs(
    "从零开始了解{it}|{it} from scratch;我花了100天研究{it}|{it}: my 100 days;关于{it}的十个误区|{it}: ten myths;"
    "{it}到底有多难|{it}: how hard is it"
)
_EDITIONS = pairs(
    "【精彩片段】{it}，全程高能名场面合集，建议收藏反复观看|[Highlights] {it}, all the best moments, back to back;"
    "【观后感】看完{it}，我有些话不吐不快|[Reaction] Watching “{it}” for the very first time, with my flatmate;"
    "【续集】{it}第二期|[Part 2] {it};"
    "【逐帧解析】{it}里你没注意到的二十个细节，最后一个绝了|[Breakdown] Twenty details that you missed in “{it}”;"
    "【方言版】{it}|[Dubbed] {it}"
)


class Video(NamedTuple):
    id: int
    title: Say
    subject: Say
    picture: str
    zone: int
    uploader: int
    length_ms: int
    views: int
    likes: int
    coins: int
    days: int
    reposted: bool
    chapters: tuple[Say, ...]
    """Of equal length."""

    @property
    def most_coins(self) -> int:
        return 1 if self.reposted else 2

    def chapter_start(self, chapter: int) -> int:
        return self.length_ms * chapter // len(self.chapters)

    def chapter_at(self, ms: int) -> int:
        return min(ms * len(self.chapters) // self.length_ms, len(self.chapters) - 1)


def _edition(video: Video, id: int, title: Say, rng: Random) -> Video:
    """By another uploader, and played less than any original, so that it is nobody's most played."""
    other, views = (video.uploader + rng.randrange(1, UPLOADER_COUNT)) % UPLOADER_COUNT, rng.randrange(300, 9900)
    figures: dict[str, Any] = {
        "views": views,
        "likes": views // 20,
        "coins": views // 90,
        "days": rng.randint(3, video.days),
    }
    return video._replace(
        id=id, title=title, uploader=other, length_ms=SHORTEST_MS + rng.randrange(900) * 1000, **figures
    )


class Content:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    @cached_property
    def uploaders(self) -> list[Creator]:
        return make_creators(Random(f"{self.seed}:uploaders"), UPLOADER_COUNT)

    @cached_property
    def videos(self) -> Sequence[Video]:
        """In the feed's order. Titles and ages are unique, and so are views as they are shown."""
        rng = Random(f"{self.seed}:videos")
        drafts = [(say(*form, it=it), it, face, n // 4) for n, (face, it) in enumerate(_SUBJECTS) for form in _FORMS]
        rng.shuffle(drafts)
        views, days = rng.sample(range(12_000, 990_000, 1000), VIDEO_COUNT), rng.sample(range(3, 120), VIDEO_COUNT)
        owners = rng.sample(range(VIDEO_COUNT), VIDEO_COUNT)
        originals = [
            Video(
                id,
                *draft,
                owners[id] % UPLOADER_COUNT,
                SHORTEST_MS + rng.randrange(900) * 1000,
                views[id],
                views[id] // rng.randint(9, 30),
                rng.randint(120, 9000),
                days[id],
                id % 6 == 4,
                tuple(_CHAPTERS[n] for n in sorted(rng.sample(range(6), 4))),
            )
            for id, draft in enumerate(drafts)
        ]
        return Editions(originals, f"{self.seed}:video editions", _EDITIONS, lambda video: video.title, _edition)

    @cached_property
    def popular(self) -> list[Video]:
        return sorted(self.videos, key=lambda video: -video.views)

    def remarks(self, video: int) -> list[Remark]:
        rng = Random(f"{self.seed}:video remarks:{video}")
        return make_remarks(rng, rng.sample(PRAISE, 6))
