"""Artists, albums, songs, charts and editors' playlists. Ids nest: an artist has two albums of five songs."""

from datetime import date, timedelta
from itertools import product
from random import Random
from typing import NamedTuple

from phoneworld.features import Remark
from phoneworld.features.creators import BIOS, Creator, make_remarks
from phoneworld.language import Say, pairs
from phoneworld.phone import cached_property
from phoneworld.world import make_person

ARTIST_COUNT, ALBUM_LENGTH, SONG_COUNT, LYRIC_LINES = 12, 5, 120, 10
_ARTISTS = tuple(
    zip(
        "🧑👩🎸🦊🧔🐳👧🌵👨🦉🎹🐼",
        pairs(
            "闻舟|Wen Zhou;乔一禾|Qiao Yihe;纸飞机邮局|Paper Post Office;北纬狐狸|Northern Fox;陶知远|Tao Zhiyuan;"
            "慢速鲸|Slow Whale;"
            "温小满|Wen Xiaoman;仙人掌电台|Cactus Radio;裴星野|Pei Xingye;夜班猫头鹰|Late Shift Owls;"
            "黑白键先生|Mr Keys;竹林合唱团|Bamboo Choir"
        ),
        strict=True,
    )
)
_ALBUMS = pairs(
    "潮汐表|Tide Tables;旧地图|Old Maps;候鸟|Migrants;白噪声|White Noise;小城故事集|Town Tales;失重|Weightless;"
    "半成品|Half Done;"
    "植物学|Botany;长镜头|Long Take;回声|Echoes;第二人称|Second Person;微光|Glimmer;时差|Jet Lag;手写体|Longhand;"
    "岛屿|Islands;"
    "晴雨表|Barometer;慢车|Local Service;标本|Specimens;留白|Margins;游乐场|Fairground;边境|Borders;琥珀|Amber;"
    "季风|Monsoon;底片|Negatives"
)
_FIRSTS = pairs(
    "七月的|July;凌晨的|Dawn;南方的|Southern;蓝色|Blue;沉默的|Silent;最后的|Last;雨中的|Rainy;遥远的|Distant;"
    "橘色|Orange;冬天的|Winter;透明|Glass"
)
_SECONDS = pairs(
    "站台|Platform;来信|Letter;灯塔|Lighthouse;操场|Playground;海岸|Shore;列车|Train;窗口|Window;烟火|Fireworks;"
    "小巷|Alley;月亮|Moon;花园|Garden"
)
_LYRICS = pairs(
    "路灯把影子拉得很长|The lamps draw our shadows long;我把没说的话折成船|I fold what I left unsaid into boats;"
    "风翻过你读到的那页|The wind turns the page you were on;钟摆替我数着夜晚|A pendulum counts the nights for me;"
    "口袋里还剩半张车票|Half a ticket is left in my pocket;云在楼顶停了一会儿|A cloud rests a while on the roof;"
    "茶凉了又被重新烧热|The tea goes cold and is warmed again;你哼的调子我还记得|I still know the tune you hummed;"
    "河水绕过我们的小城|The river goes round our little town;天亮以前别急着告别|No goodbyes before the light;"
    "钥匙还在花盆的下面|The key is still under the flowerpot;我们慢慢走就不会散|Walk slowly and we will not part;"
    "收音机里下起了小雨|It is drizzling on the radio;明天的事交给明天吧|Leave tomorrow to tomorrow"
)
MIXES = tuple(
    zip(
        "🌙☕🚗📖🏃🌧🏕🛁🌅🍂🎈🚇",
        pairs(
            "深夜不想睡|Up too late;咖啡馆的下午|Cafe afternoons;公路兜风|Open road;专注学习|Deep focus;"
            "跑起来|Keep running;听雨|Rain on glass;"
            "露营篝火旁|By the campfire;放松一下|Unwind;元气早晨|Bright mornings;秋天的民谣|Autumn folk;"
            "快乐加倍|Twice as happy;通勤路上|The commute"
        ),
        strict=True,
    )
)
CHARTS = tuple(zip("🚀🌱🔥🎼", pairs("飙升榜|Rising;新歌榜|New Songs;热歌榜|Hot Songs;原创榜|Originals"), strict=True))
OWN_LISTS = pairs("单曲循环过的|Worn out;洗澡时唱|Shower songs;写作业用|Homework;旅途中|On the way;睡前|Bedtime")
MORE_LISTS = pairs(
    "做饭时|Cooking;KTV必点|Karaoke;妈妈爱听|For Mum;高中回忆|School days;加班续命|Overtime;婚礼备选|Wedding maybes;"
    "练吉他|To learn on guitar"
)
REMARKS = pairs(
    "前奏一响就回到那年夏天|The intro takes me back to that summer;循环了一整晚|On repeat all night;"
    "在末班车上听哭了|Cried to this on the last bus;"
    "现场比录音还好听|Even better live;歌词写得真好|Such good words;考完试再来听|Back after my exams;"
    "贝斯太好听了|That bass line"
)


class Song(NamedTuple):
    id: int
    title: Say
    length_ms: int
    lyricist: Say
    cover_of: int | None

    @property
    def album(self) -> int:
        return self.id // ALBUM_LENGTH

    @property
    def artist(self) -> int:
        return artist_of(self.album)


class Album(NamedTuple):
    name: Say
    picture: str
    released: date


def available(song: int) -> bool:
    """The others are listed in grey, and cannot be played."""
    return song % 20 != 7


PLAYABLE = tuple(filter(available, range(SONG_COUNT)))


def album_songs(*albums: int) -> tuple[int, ...]:
    return tuple(album * ALBUM_LENGTH + n for album in albums for n in range(ALBUM_LENGTH))


def artist_of(album: int) -> int:
    return album // 2


def albums_of(artist: int) -> tuple[int, int]:
    return artist * 2, artist * 2 + 1


class Content:
    def __init__(self, seed: int) -> None:
        self.seed = seed

    def _random(self, purpose: str) -> Random:
        return Random(f"{self.seed}:music:{purpose}")

    @cached_property
    def artists(self) -> list[Creator]:
        rng = self._random("artists")
        drawn = enumerate(rng.sample(_ARTISTS, ARTIST_COUNT))
        return [Creator(id, name, face, rng.choice(BIOS), rng.randint(20_000, 900_000)) for id, (face, name) in drawn]

    @cached_property
    def albums(self) -> list[Album]:
        rng = self._random("albums")
        days = (date(2021, 1, 1) + timedelta(days=n) for n in rng.sample(range(1800), len(_ALBUMS)))
        return [
            Album(name, rng.choice("🌊🗺🕊🌃🪐🌿🎞🏝🎠🌻🍁🌈"), day)
            for name, day in zip(rng.sample(_ALBUMS, len(_ALBUMS)), days, strict=True)
        ]

    @cached_property
    def songs(self) -> list[Song]:
        """Each artist's last song covers the next artist's first. No other titles are the same."""
        rng = self._random("songs")
        titles = rng.sample(list(product(_FIRSTS, _SECONDS)), SONG_COUNT)
        writers, songs = [make_person(rng).name for _ in range(30)], []
        for id in range(SONG_COUNT):
            original = (id + 1) % SONG_COUNT if id % 10 == 9 else None
            (first, second), writer = titles[source := id if original is None else original], writers[source * 7 % 30]
            songs.append(
                Song(
                    id,
                    Say(first.zh + second.zh, f"{first.en} {second.en}"),
                    rng.randint(185, 320) * 1000,
                    writer,
                    original,
                )
            )
        return songs

    @cached_property
    def charts(self) -> list[tuple[int, ...]]:
        rng = self._random("charts")
        return [tuple(rng.sample(PLAYABLE, 20)) for _ in CHARTS]

    @cached_property
    def mixes(self) -> list[tuple[int, ...]]:
        rng = self._random("mixes")
        return [tuple(rng.sample(PLAYABLE, rng.randint(8, 16))) for _ in MIXES]

    @cached_property
    def daily(self) -> tuple[int, ...]:
        return tuple(self._random("daily").sample(PLAYABLE, 12))

    def lyrics(self, song: Song) -> list[Say]:
        return self._random(f"lyrics:{song.title.en}").sample(_LYRICS, LYRIC_LINES)

    def remarks(self, song: int) -> list[Remark]:
        rng = self._random(f"remarks:{song}")
        return make_remarks(rng, rng.sample(REMARKS, 6))
