"""Fictional albums, hosts, tracks and transcripts. Tracks are made only when they are shown."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from phoneworld.features import Remark
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import cached_property

TRACKS_EACH = 1000
"""A track's id is its album's times this, plus its number."""
FREE_TRACKS = 10
LINES = 10


class Category(NamedTuple):
    name: Say
    editions: tuple[Say, ...]
    pictures: str
    works: tuple[Say, ...]


_CASTS, _SEASONS = pairs("多人有声剧|Full Cast;单播版|Solo Reading"), pairs("第一季|Season 1;第二季|Season 2")
CATEGORIES = (
    Category(
        Say("小说", "Fiction"),
        _CASTS,
        "🚀🌊🚂🌙🐉🌾",
        pairs(
            "星渊来信|Letters from the Void;盐海孤舟|The Salt Sea Boat;慢车向北|Slow Train North;"
            "月港旧事|Moon Harbour Days;云脊龙吟|Cloudridge Dragon;麦浪三十里|Miles of Barley"
        ),
    ),
    Category(
        Say("悬疑", "Mystery"),
        _CASTS,
        "🔍🔑🏮🦉📷🎭",
        pairs(
            "雾巷探案录|Fog Lane Cases;第九把铜钥匙|The Ninth Brass Key;纸灯客栈|Paper Lantern Inn;"
            "夜枭档案|The Night Owl Files;褪色的底片|The Faded Negative;空戏台|The Empty Stage"
        ),
    ),
    Category(
        Say("播客", "Podcasts"),
        _SEASONS,
        "☕🎤🚲🍜🌵📻",
        pairs(
            "半杯闲话|Half a Cup of Talk;下班别走|Stay After Work;两轮看城|Town on Two Wheels;"
            "碗底有故事|Bottom of the Bowl;窗台观察员|Windowsill Watch;凌晨调频|Small Hours Radio"
        ),
    ),
    Category(
        Say("历史", "History"),
        _SEASONS,
        "🏯📜🐫⛵🍵🐎",
        pairs(
            "城墙下的千年|Under the City Wall;小吏日记|A Clerk's Diary;驼铃商道|The Camel Bell Road;"
            "漕船往事|Grain Barge Years;一盏茶的朝代|Dynasties over Tea;驿站风云|The Post Riders"
        ),
    ),
    Category(
        Say("儿童", "Kids"),
        _SEASONS,
        "🐻🦊🐧🐳🐰🦕",
        pairs(
            "栗子熊晚安|Night, Chestnut Bear;小狐邮差|Little Fox Postman;企鹅修理铺|Penguin Repair Shop;"
            "鲸背上的学校|School on a Whale;长耳侦探社|Long Ear Detectives;恐龙转学生|The New Dino in Class"
        ),
    ),
    Category(
        Say("评书", "Tales"),
        _SEASONS,
        "🏹🐯🥁🍶🦅🎣",
        pairs(
            "铁弓镖局|Iron Bow Escorts;卧虎岗传奇|Tiger Ridge Legend;鼓楼群英|Drum Tower Heroes;"
            "醉掌柜|The Tipsy Landlord;塞外飞鹰记|Hawk of the Frontier;渔隐奇侠|The Hermit Angler"
        ),
    ),
)
_HOSTS = pairs(
    "青砚说书|Inkstone Tales;青砚剧社|Inkstone Players;晚灯姐姐|Sister Lamplight;老柏讲古|Old Cypress;"
    "阿禾有声|Ahe Aloud;半山电台|Halfhill Radio;南枝|Nanzhi;鹿鸣工坊|Deercall Studio;小满夜读|Xiaoman at Night;"
    "一苇先生|Mister Reed;橘井声场|Orange Well Audio;白汀|Baiting"
)
_PLACES = pairs(
    "渡口|Ferry;钟楼|Belfry;老街|Old Street;山门|Hill Gate;集市|Market;石桥|Stone Bridge;灯塔|Lighthouse;"
    "茶馆|Teahouse;后院|Backyard;书房|Study;码头|Wharf;竹林|Bamboo Grove;车站|Station;阁楼|Attic;磨坊|Mill;"
    "河湾|River Bend;药铺|Herb Shop;果园|Orchard;井边|Well;谷仓|Barn"
)
_EVENTS = pairs(
    "来客|A Guest;夜雨|Night Rain;重逢|Reunion;旧约|An Old Vow;风波|Trouble;密信|A Secret Note;告别|Farewell;"
    "初雪|First Snow;脚印|Footprints;灯火|Lamplight;奇遇|A Surprise;回声|Echoes;误会|A Mix-up;清晨|Daybreak;"
    "赌局|A Wager;笛声|A Flute"
)
_SENTENCES = pairs(
    "风从北边的山口吹来|The wind came down from the pass;门缝里透出一线灯光|A thread of light showed under the door;"
    "谁也没有先开口|Nobody wanted to speak first;"
    "远处传来了狗叫声|A dog barked far away;桌上的茶早就凉了|The tea had long gone cold;"
    "他把地图折好收进怀里|He folded the map into his coat;雨点敲着青瓦|Rain tapped on the grey tiles;"
    "她忽然想起那句老话|She recalled the old saying;船夫摇了摇头|The boatman shook his head;"
    "墙角放着一把旧伞|An old umbrella stood in the corner;天边泛起了鱼肚白|The sky began to pale;"
    "信封上没有署名|The envelope bore no name;孩子们一哄而散|The children scattered;炉火噼啪作响|The stove crackled"
)
_REMARKS = pairs(
    "通勤路上全靠它了|This gets me through my commute;声音太有画面感|I can see every scene;催更催更|More, please;"
    "片头有点长|The intro is a bit long;二刷了，还是好听|Second time through and still good;"
    "配乐声音偏大|The music is rather loud;睡前必听|My bedtime habit;前面慢，后面精彩|Slow start, great finish"
)
_LISTENERS = pairs(
    "爱听书的猫|Listening Cat;北窗|North Window;糖炒栗子|Roast Chestnut;慢半拍|Half a Beat;夜班司机|Night Driver;"
    "小雨点|Raindrop;山那边|Over the Hill;阿布|Abu"
)
NOTES = pairs(
    "这里有伏笔|A clue here;回头再听|Hear this again;写得真好|Lovely writing;讲给孩子听|Tell the kids;"
    "关键转折|Turning point;摘抄备用|Worth quoting;没听明白|Lost me here;配乐好听|Nice music"
)


class Host(NamedTuple):
    id: int
    name: Say
    face: str
    fans: int


class Album(NamedTuple):
    """`access` is "free", "vip" or "paid"; the last costs `cents` a track. Its last `fresh` tracks are new."""

    id: int
    name: Say
    work: Say
    category: int
    picture: str
    host: Host
    track_count: int
    plays: int
    subscribers: int
    score: int
    access: str
    cents: int
    finished: bool
    fresh: int
    downloadable: bool


class Track(NamedTuple):
    id: int
    album: Album
    number: int
    title: Say
    ms: int
    plays: int

    @property
    def name(self) -> Say:
        return say("第{n}集 {it}", "Ep. {n} {it}", n=self.number, it=self.title)


class Line(NamedTuple):
    second: int
    text: Say


class Plan(NamedTuple):
    name: Say
    days: int
    cents: int


PLANS = (
    Plan(Say("月卡", "Monthly"), 31, 2500),
    Plan(Say("季卡", "Quarterly"), 93, 6800),
    Plan(Say("年卡", "Yearly"), 366, 23800),
)
CHARTS: tuple[tuple[Say, Callable[[Album], int]], ...] = (
    (Say("热播榜", "Most played"), lambda album: -album.plays),
    (Say("订阅榜", "Most subscribed"), lambda album: -album.subscribers),
    (Say("口碑榜", "Top rated"), lambda album: -album.score),
)


def track_id(album: int, number: int) -> int:
    return album * TRACKS_EACH + number


class Archive:
    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._tracks: dict[int, Track] = {}

    def _random(self, purpose: str) -> Random:
        return Random(f"ximalaya {self.seed} {purpose}")

    @cached_property
    def hosts(self) -> list[Host]:
        rng = self._random("hosts")
        return [Host(id, name, "🧔👩👨👵"[id % 4], rng.randint(20_000, 3_000_000)) for id, name in enumerate(_HOSTS)]

    @cached_property
    def albums(self) -> list[Album]:
        rng = self._random("albums")
        drafts = [
            (at, work, picture, edition)
            for at, own in enumerate(CATEGORIES)
            for work, picture in zip(own.works, own.pictures, strict=True)
            for edition in own.editions
        ]
        rng.shuffle(drafts)
        size = len(drafts)
        plays, fans, scores = (rng.sample(range(12, 990), size) for _ in range(3))
        kinds = rng.sample(["free"] * (size - 30) + ["streamed"] * 8 + ["vip"] * 14 + ["paid"] * 8, size)
        hosts, albums = rng.sample(self.hosts * (size // len(_HOSTS)), size), []
        for id, (category, work, picture, edition) in enumerate(drafts):
            finished, kind = id % 3 == 0, kinds[id]
            albums.append(
                Album(
                    id,
                    join(work, edition, by=" "),
                    work,
                    category,
                    picture,
                    hosts[id],
                    rng.randint(120, 320),
                    plays[id] * 100_000,
                    fans[id] * 1000,
                    8000 + scores[id] * 2,
                    "free" if kind == "streamed" else kind,
                    rng.choice((20, 30, 50)),
                    finished,
                    0 if finished else rng.randint(1, 9),
                    kind != "streamed",
                )
            )
        return albums

    def track(self, id: int) -> Track:
        if id not in self._tracks:
            (album, number), rng = divmod(id, TRACKS_EACH), self._random(f"track {id}")
            # 67 shares no factor with the count of titles, so none comes twice in an album.
            place, event = divmod((number * 67 + album * 29 + self.seed) % (len(_PLACES) * len(_EVENTS)), len(_EVENTS))
            title = say("{p}{e}", "{e} at the {p}", p=_PLACES[place], e=_EVENTS[event])
            self._tracks[id] = Track(
                id, self.albums[album], number, title, rng.randint(600, 1500) * 1000, rng.randint(3000, 400_000)
            )
        return self._tracks[id]

    def steps_counted(self, track: Track) -> int:
        """The one figure that a track's transcript gives."""
        return self._random(f"steps {track.id}").randint(21, 480)

    def transcript(self, track: Track) -> list[Line]:
        rng = self._random(f"transcript {track.id}")
        texts = rng.sample(_SENTENCES, LINES - 2)
        texts.insert(
            rng.randint(2, 7),
            say("一路数下来，台阶共有{n}级", "They counted {n} stone steps", n=self.steps_counted(track)),
        )
        texts.insert(0, say("欢迎收听《{it}》", "Welcome to “{it}”", it=track.album.work))
        return [Line(track.ms // 1000 * at // LINES, text) for at, text in enumerate(texts)]

    def chart(self, kind: int, category: int = -1) -> list[Album]:
        return sorted((own for own in self.albums if category in (-1, own.category)), key=CHARTS[kind][1])[:20]

    def albums_of(self, host: int) -> list[Album]:
        return [album for album in self.albums if album.host.id == host]

    def remarks(self, album: int) -> list[Remark]:
        rng = self._random(f"remarks {album}")
        drawn = zip(rng.sample(_LISTENERS, 8), rng.sample(_REMARKS, 8), rng.sample(range(900), 8), strict=True)
        return [
            Remark(at, who, "🐱🐼🦊🐨"[at % 4], text, likes, at * 3 + 1) for at, (who, text, likes) in enumerate(drawn)
        ]
