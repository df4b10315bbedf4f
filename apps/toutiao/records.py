"""The tables, and how they read in verdicts."""

from phoneworld.apps.toutiao.app import newsroom
from phoneworld.apps.toutiao.content import CHANNELS, SOURCES, TOWNS
from phoneworld.describing import Shown, describe, listed, quoted, switches, time_of_day
from phoneworld.language import Say, pairs
from phoneworld.phone import Record, World

REASONS = pairs("看过了|Seen it already;内容太水|Too shallow;标题夸张|Overblown headline;旧闻重发|Old news")
FAULTS = pairs("错别字|Typo;数字有误|Wrong figure;图文不符|Wrong picture;时间有误|Wrong time")
SIZES = dict(
    zip((14, 16, 18, 20, 23), pairs("小|Small;标准|Standard;大|Large;特大|Extra large;超大|Huge"), strict=True)
)
SPEEDS = {75: "0.75x", 100: "1.0x", 125: "1.25x", 150: "1.5x", 200: "2.0x"}
VOICES = pairs("亲切女声|Warm woman;清亮女声|Bright woman;沉稳男声|Calm man;活力男声|Lively man")
ALERTS = pairs("仅重大进展|Major updates only;每条进展|Every update;仅更正|Corrections only;不提醒|No alerts")
LIMITS = {0: Say("不限", "No limit"), **{n: Say(f"每天{n}条", f"{n} a day") for n in (3, 5, 10, 20)}}
PUSHES = {
    "breaking": Say("要闻推送", "Top news"),
    "digest": Say("早间简报", "Morning digest"),
    "local": Say("本地资讯", "Local news"),
    "sources": Say("关注来源的更新", "New from followed sources"),
    "replies": Say("评论与回复", "Comments and replies"),
}
NONE = -1


class Lineup(Record, table="toutiao.lineup"):
    """The channels after the fixed ones."""

    channels: tuple[int, ...]


class Preferences(Record, table="toutiao.preferences"):
    town: int = 0
    size: int = 16
    speed: int = 100
    voice: int = 0


class Push(Record, table="toutiao.push"):
    breaking: bool
    digest: bool
    local: bool
    sources: bool
    replies: bool
    limit: int = 0
    quiet: bool = False
    start: int = 23 * 60
    end: int = 8 * 60


class Queue(Record, table="toutiao.queue"):
    articles: tuple[int, ...]


class Playback(Record, table="toutiao.playback", harmless=True):
    """`heard` ms of the article had been read when the clock stood at `since`, which is NONE in a pause."""

    article: int = NONE
    heard: int = 0
    since: int = NONE


class Later(Record, table="toutiao.later"):
    article: int


class Saved(Record, table="toutiao.saved"):
    article: int


class Liked(Record, table="toutiao.liked"):
    article: int


class Opened(Record, table="toutiao.opened", harmless=True):
    article: int


class Dismissed(Record, table="toutiao.dismissed"):
    article: int
    reason: int


class Followed(Record, table="toutiao.followed"):
    source: int


class BlockedSource(Record, table="toutiao.blocked_sources"):
    source: int


class BlockedWord(Record, table="toutiao.blocked_words"):
    word: str


class Tracked(Record, table="toutiao.tracked"):
    story: int
    alerts: int = 0


class Report(Record, table="toutiao.reports", ledger=True):
    article: int
    fault: int
    text: str


def headline(world: World, id: int) -> Say:
    return quoted(newsroom(world).article(id).name)


_ARTICLE, _SOURCE = Shown("article", headline), Shown("source", SOURCES)
describe(
    Lineup, "Toutiao channels", by="", channels=Shown("order", lambda world, ids: listed(CHANNELS[id] for id in ids))
)
describe(
    Preferences,
    "Toutiao preferences",
    by="",
    town=Shown("city", TOWNS),
    size=Shown("text size", SIZES),
    speed=Shown("speed", SPEEDS),
    voice=Shown("voice", VOICES),
)
describe(
    Push,
    "Toutiao push settings",
    by="",
    **switches({**PUSHES, "quiet": "quiet hours"}),
    limit=Shown("daily limit", LIMITS),
    start=Shown("quiet from", time_of_day),
    end=Shown("quiet until", time_of_day),
)
describe(
    Queue,
    "listening queue",
    by="",
    articles=Shown("articles", lambda world, ids: listed(headline(world, id) for id in ids)),
)
describe(Playback, "playback", by="", article=_ARTICLE)
describe(Later, "entry of Read later", article=_ARTICLE)
describe(Saved, "saved article", article=_ARTICLE)
describe(Liked, "like", article=_ARTICLE)
describe(Opened, "entry of the history", article=_ARTICLE)
describe(Dismissed, "“not interested” mark", article=_ARTICLE, reason=Shown("reason", REASONS))
describe(Followed, "follow", source=_SOURCE)
describe(BlockedSource, "block", source=_SOURCE)
describe(BlockedWord, "blocked word")
describe(
    Tracked,
    "tracked story",
    story=Shown("story", lambda world, id: newsroom(world).stories[id].name),
    alerts=Shown("alerts", ALERTS),
)
describe(Report, "error report", article=_ARTICLE, fault=Shown("kind", FAULTS))
