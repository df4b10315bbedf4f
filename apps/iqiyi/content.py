"""Series, episodes, remarks and plans. All are fictional."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from phoneworld.features import Remark
from phoneworld.language import Say, Words, join, pairs, say

CHANNELS = pairs("电视剧|Drama;动漫|Anime;微剧|Shorts")
GENRES = pairs("悬疑|Mystery;古装|Period;爱情|Romance;喜剧|Comedy;科幻|Sci-fi")
REGIONS = pairs("内地|Mainland;港台|HK & Taiwan;海外|Overseas")
YEARS = (2026, 2025, 2024, 2023, 2022)
_TITLES = (  # eight for each genre
    "雾港疑踪|Fogharbour Files;第七把钥匙|The Seventh Key;无声证词簿|The Mute Ledger;夜航档案|Night Ferry Case;"
    "灯塔来信|Lighthouse Letters;雨巷追影|Rain Alley Shadow;旧钟楼之谜|Belfry Riddle;白桦林旧案|Birchwood Case;"
    "青砚记|The Green Inkstone;长亭雪满|Snow on the Pavilion;锦灯行|Brocade Lantern;南渡茶事|Tea Road South;"
    "云阶令|Cloudstair Decree;折扇江湖|The Folding Fan;鹤归辞|Cranes Come Home;朱墙小吏|The Palace Clerk;"
    "橘子海的夏天|Tangerine Summer;慢半拍心动|Half a Beat Late;楼下花店|Florist Downstairs;末班车情书|Last Bus Notes;"
    "晚风收件人|Dear Evening Wind;两站之间|Two Stops Apart;借一场初雪|Borrowed Snow;海盐汽水|Sea Salt Soda;"
    "合租奇遇记|Odd Flatmates;胡同大掌柜|Boss of the Lane;爸爸转行了|Dad's New Job;六楼没电梯|Sixth Floor Walk-up;"
    "面馆风云录|Noodle Shop Wars;实习镇长|The Trainee Mayor;猫咪居委会|The Cat Committee;周一不开会|No Monday Meetings;"
    "环轨七号|Orbit Ring Seven;深蓝信标|Deep Blue Beacon;机械候鸟|Clockwork Swallows;月背邮局|Farside Post Office;"
    "昨日备份|Yesterday's Backup;星尘拾荒者|Stardust Salvage;零号温室|Greenhouse Zero;折叠航线|The Folded Route"
)
TITLES = pairs(_TITLES)
_PICTURES = "🌉🔑📜🚢🗼🌧🏰🌲🏯🏔🏮🍵🌄🎎🦢👘🍊💃💐🚌🌇🚉⛄🏖🏠🥟👨🏢🍜🏡🐱💼🚀🌊🤖🌙💻🌌🌱🛸"
_SECOND = Say(" 第二季", " Season 2")
_THIRDS = pairs("之归途|: Homeward;之前传|: Origins;之终章|: Finale;之新篇|: Anew")
ACTORS = pairs(
    "沈砚舟|Shen Yanzhou;沈砚秋|Shen Yanqiu;陆知遥|Lu Zhiyao;顾南乔|Gu Nanqiao;程亦帆|Cheng Yifan;许听澜|Xu Tinglan;"
    "温以宁|Wen Yining;贺云骁|He Yunxiao;唐栖月|Tang Qiyue;宋屿川|Song Yuchuan;叶初棠|Ye Chutang;裴景初|Pei Jingchu;"
    "乔晚晴|Qiao Wanqing;纪柏言|Ji Boyan;孟星禾|Meng Xinghe;卫临风|Wei Linfeng"
)
_PITCHES = pairs(
    "尘封十年的旧案再起波澜|A cold case stirs after ten years;小人物卷入朝堂风云|A nobody is swept into court intrigue;"
    "兜兜转转，还是遇见你|Every detour leads back to you;一群冤家的爆笑日常|Daily chaos among friendly rivals;"
    "人类最后一次远航|Humanity's last long voyage"
)
_ROLES = pairs("阿澈|Che;小梅|Mei;老周|Zhou;林溪|Xi;阿岚|Lan")
CLUES = pairs(
    "一封旧信|an old letter;半块玉佩|half a pendant;一张地图|a map;一本日记|a diary;一把铜钥匙|a brass key;"
    "一幅画像|a portrait;一只木盒|a wooden box;一枚戒指|a ring"
)
SITES = pairs(
    "码头|at the docks;阁楼|in the attic;集市|at the market;桥下|under the bridge;花园|in the garden;山洞|in a cave"
)
_TWISTS = pairs(
    "却决定瞒着大家|but tells nobody;两位老友因此争吵|and two old friends fall out;"
    "一位故人突然来访|just as an old friend returns;"
    "当晚便不告而别|and leaves that night;众人的计划被打乱|which upsets everyone's plan"
)
_LINES = pairs(
    "我们还来得及吗？|Is there still time?;这件事先别告诉他。|Don't tell him yet.;天亮就出发。|We leave at dawn."
)
SUBTITLES: tuple[Sequence[Words], ...] = (
    ("", "", ""),
    _LINES,
    ("Avons-nous encore le temps ?", "Ne lui dis rien.", "Nous partons demain."),
    ("¿Queda tiempo?", "No le digas nada.", "Salimos al amanecer."),
)
"""The same three lines for each choice of subtitles. The second is in the phone's language."""
_VIEWERS = pairs(
    "海边听雨|Seaside Rain;海边听风|Seaside Wind;追剧小熊|Binge Bear;半糖去冰|Half Sugar;熬夜冠军|Night Owl;"
    "一颗柚子|One Pomelo;北窗|North Window;爆米花队长|Captain Popcorn;慢慢|Slowly;山间小鹿|Hill Deer;"
    "不吃香菜|No Coriander;云朵收藏家|Cloud Keeper"
)
_REMARKS = pairs(
    "开播就在追，每个配角都立得住|Here since day one, and every side character holds up;"
    "第三集的长镜头看了三遍|Watched that long take in episode 3 three times;"
    "片尾曲一响就想哭|The closing song gets me every time;"
    "节奏有点慢，不过后劲很大|A bit slow, but it stays with you;"
    "美术和服装太用心了|So much care in the sets and costumes;"
    "陪爸妈看的，结果我先上头了|Put it on for my parents and got hooked myself;"
    "反派居然让人恨不起来|I can't even hate the villain;"
    "二刷才发现开头全是伏笔|On a rewatch the opening is full of hints;求求多更新几集吧|More episodes, please;"
    "台词写得真好，抄了一整页|Copied out a whole page of the dialogue;比原著改得还顺|Flows even better than the book;"
    "下饭神剧，不接受反驳|The perfect dinner show, no arguments"
)
TRAILERS, TRAILER_SECONDS, INTRO_SECONDS = 2, 60, 90
_MINUTES = ((38, 46), (20, 24), (10, 14))


class Show(NamedTuple):
    id: int
    name: Say
    picture: str
    channel: int
    genre: int
    region: int
    year: int
    rating: int  # in tenths
    heat: int
    cast: tuple[int, ...]
    episodes: int
    aired: int
    free: int  # this many of the first episodes need no membership
    days: int  # until the next episode or the premiere
    minute: int  # of that day

    @property
    def pitch(self) -> Say:
        return _PITCHES[self.genre]

    @property
    def is_airing(self) -> bool:
        return 0 < self.aired < self.episodes

    @property
    def is_finished(self) -> bool:
        return self.aired == self.episodes

    @property
    def is_free(self) -> bool:
        return self.free == self.episodes

    @property
    def listed(self) -> int:
        """How many episodes can be opened: those that have aired, and trailers of the next."""
        return min(self.aired + TRAILERS, self.episodes)

    def needs_vip(self, episode: int) -> bool:
        return self.free < episode <= self.aired

    def seconds(self, episode: int) -> int:
        least, most = _MINUTES[self.channel]
        minutes = least + (self.heat + episode * 7) % (most - least + 1)
        return TRAILER_SECONDS if episode > self.aired else minutes * 60

    def find(self, episode: int) -> tuple[Say, Say]:
        """What is found in an episode, and where. No two episodes share both, since 13 and 48 are coprime."""
        site, clue = divmod((self.heat + episode * 13) % (len(CLUES) * len(SITES)), len(CLUES))
        return CLUES[clue], SITES[site]

    def synopsis(self, episode: int) -> Say:
        clue, site = self.find(episode)
        who, twist = _ROLES[(self.id + episode * 2) % 5], _TWISTS[(self.heat + episode * 3 + episode // 5) % 5]
        return say(
            "{who}在{site}发现{clue}，{twist}。",
            "{who} finds {clue} {site}, {twist}.",
            who=who,
            site=site,
            clue=clue,
            twist=twist,
        )


def make_shows(seed: int) -> list[Show]:
    """Three parts of each title, of which the last is still on air or yet to come."""
    rng = Random(f"iqiyi {seed}")
    heats, turns = rng.sample(range(3000, 9990), 3 * len(TITLES)), rng.sample(range(len(TITLES)), len(TITLES))
    shows: list[Show] = []
    for place, (title, turn) in enumerate(zip(TITLES, turns, strict=True)):
        channel, region = (0, 1, 0, 2)[(place + seed) % 4], rng.choice((0, 0, 1, 2))
        names = title, join(title, _SECOND, by=""), join(title, rng.choice(_THIRDS), by="")
        years = *sorted(rng.sample(YEARS[1:], 2)), YEARS[0]
        for part, name in enumerate(names):
            episodes = rng.randrange(24, 49, 2)
            aired = episodes if part < 2 else rng.randint(12, episodes - 4) if turn < 28 else 0
            shows.append(
                Show(
                    len(shows),
                    name,
                    _PICTURES[place],
                    channel,
                    place // 8,
                    region,
                    years[part],
                    rating=rng.randint(68, 97),
                    heat=heats[len(shows)],
                    cast=tuple(rng.sample(range(len(ACTORS)), 3)),
                    episodes=episodes,
                    aired=aired,
                    free=episodes if rng.random() < 0.4 else rng.randint(4, 10),
                    days=turn % 7 if turn < 28 else 8 + (turn - 28) * 2 + rng.randrange(2),
                    minute=19 * 60 + 30 * rng.randrange(7),
                )
            )
    return shows


def make_remarks(seed: int, show: int) -> list[Remark]:
    rng, count = Random(f"iqiyi remarks {seed} {show}"), len(_REMARKS)
    drawn = zip(rng.sample(_VIEWERS, count), rng.sample(_REMARKS, count), rng.sample(range(900), count), strict=True)
    return [Remark(at, who, "👩👨🐻🦊"[at % 4], text, likes, at * 2) for at, (who, text, likes) in enumerate(drawn)]


GOLD_TIER, PLATINUM_TIER = 1, 2
TIERS = {GOLD_TIER: Say("黄金VIP", "Gold VIP"), PLATINUM_TIER: Say("白金VIP", "Platinum VIP")}


class Quality(NamedTuple):
    name: str
    megabytes: int  # for a minute
    tier: int


QUALITIES = (
    Quality("480P", 4, 0),
    Quality("720P", 8, 0),
    Quality("1080P", 15, GOLD_TIER),
    Quality("4K", 48, PLATINUM_TIER),
)


class Plan(NamedTuple):
    id: int
    tier: int
    term: Say
    days: int
    renews: bool
    price: int

    @property
    def name(self) -> Say:
        return join(TIERS[self.tier], self.term, by=" ")


_TERMS = pairs(
    "连续包月|Monthly;连续包季|Quarterly;连续包年|Yearly;月卡|1-month pass;季卡|3-month pass;年卡|12-month pass"
)


def make_plans(seed: int) -> list[Plan]:
    month = Random(f"iqiyi plans {seed}").randint(19, 27)
    plans: list[Plan] = []
    for tier in TIERS:
        for place, term in enumerate(_TERMS):
            base = month + 12 * (tier - 1) + 5 * (place > 2)
            yuan = (base, base * 3 - 7, base * 10 - 12)[place % 3]
            plans.append(Plan(len(plans), tier, term, (31, 93, 365)[place % 3], place < 3, yuan * 100))
    return plans
