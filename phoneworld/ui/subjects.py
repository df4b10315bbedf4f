"""What a picture is of. An item's name and a photograph's file name are read by the same rule, so that they meet."""

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

_ASIDES = re.compile(r"\([^)]*\)|\[[^\]]*\]|【[^】]*】")
_PORTIONS = re.compile(r"([单双一二三四五六七八\d]+人[餐份票]|套餐|礼盒|拼盘)$")
_FOR_WHOM = re.compile(r"(?<=[^男女])[男女]+[士款]?$| (?:wo)?mens?(?: s)?$")
"""As in a shop's "跑鞋男" and "jacket women", which are no portraits."""
_AFTER_THE_HEAD = re.compile(r" (?:with|in|on|for|at|from|by) .*")
_HAN = re.compile("[\u4e00-\u9fff]")
_LOOK_ALIKES = (
    *("桌面", "页面", "界面", "封面", "画面", "背面", "正面", "侧面", "表面", "里面", "外面", "上面", "下面", "前面"),
    *("后面", "地面", "路面", "水面", "海面", "湖面", "墙面", "见面", "对面", "店面", "门面", "平面", "截面", "场面"),
    *("吃饭", "做饭", "喝茶", "钓鱼", "肌肉", "多肉", "果肉", "卷肉", "手串", "字符串", "酱汁", "汤汁", "墨汁", "料汁"),
    *("熊猫", "天猫", "热狗", "核桃", "杨桃", "凤梨", "围裙", "螺帽", "降落伞", "子女", "轮椅", "公鸡", "母鸡", "小鸡"),
    *("screen cap", "bottle cap", "wing chair", "spider man", "car park", "ice cream truck"),
)
"""Each ends in a subject's word and is something else: 桌面, a desktop, is no kind of 面, noodles."""


class Subject(NamedTuple):
    id: str
    parent: str
    """The id of the subject that it is a kind of, or empty."""
    setting: str
    """How it is drawn, such as "plate" or "studio"."""
    color: str
    """Of the food or drink, in the settings that draw one."""
    emoji: tuple[str, ...]
    words: tuple[str, ...]
    description: str
    """For a model. Empty if no photograph may stand for the subject."""


@cache
def subjects() -> dict[str, Subject]:
    """Every subject, by its id."""
    found = {}
    for line in (Path(__file__).parent / "data" / "subjects.txt").read_text("utf-8").splitlines():
        if line and line[0] != "#":
            id, parent, look, emoji, chinese, english = line.split("|")
            setting, _, color = look.partition(" ")
            words = (*chinese.split(), *filter(None, english.lower().split(",")))
            found[id] = Subject(id, parent, setting, color, tuple(emoji.split()), words, english.split(",")[0])
    return found


def photographed() -> list[str]:
    """The ids of the subjects that a pack may hold."""
    return [id for id, subject in subjects().items() if subject.description]


def lineage(id: str) -> list[str]:
    """The id and those of all that it is a kind of: fried rice is a rice dish."""
    return [id, *lineage(subjects()[id].parent)] if id else []


@cache
def _by_word() -> dict[str, Subject | None]:
    return {word: subject for subject in subjects().values() for word in subject.words} | dict.fromkeys(_LOOK_ALIKES)


@cache
def _by_emoji() -> dict[str, Subject]:
    return {emoji: subject for subject in subjects().values() for emoji in subject.emoji}


def named(name: str) -> Subject | None:
    """The subject that a name ends in. Both languages put the main noun last: 牛肉面 is noodles, "cat food" no cat."""
    text = _ASIDES.sub(" ", unicodedata.normalize("NFKC", name).lower()[-200:])
    text = " ".join(re.findall(r"[^\W\d_]+", _PORTIONS.sub("", text.strip())))
    text = _FOR_WHOM.sub("", text).strip()
    if _HAN.search(text[-2:]):
        endings = [text[start:] for start in range(len(text))]
    else:
        words = _AFTER_THE_HEAD.sub("", _HAN.sub(" ", text)).split()
        phrases = (" ".join(words[start:]) for start in range(len(words)))
        endings = [form for phrase in phrases for form in (phrase, *_singulars(phrase))]
    return next((_by_word()[ending] for ending in endings if ending in _by_word()), None)


def _singulars(phrase: str) -> tuple[str, ...]:
    return (phrase[:-1], phrase.removesuffix("es"), re.sub("ies$", "y", phrase)) if phrase.endswith("s") else ()


@lru_cache(maxsize=4096)
def subject_of(emoji: str, name: str = "") -> Subject | None:
    """The name decides where it can, since 🍊 may stand for orange juice and 🐟 for fish oil."""
    return named(name) or _by_emoji().get(emoji.replace("\ufe0f", ""))
