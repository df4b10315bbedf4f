"""What the fictional web says. Names and addresses are fixed, and facts follow from the seed."""

from typing import NamedTuple

from phoneworld.language import Say, join, pairs, phrases, say
from phoneworld.phone import World
from phoneworld.world import CITIES, DISTRICTS

SEEK, PEDIA, SKY, BUS = "seek.example", "openpedia.example", "skycast.example", "citybus.example"
COUNCIL, GATHER, MANUALS, DEALS = "council.example", "gather.example", "manuals.example", "dealdrop.example"


class Site(NamedTuple):
    name: Say
    icon: str
    color: str
    about: Say
    cookies: str = ""
    """How it asks about cookies: by a "banner" under the page, or a "wall" in place of it."""


SITES = {
    SEEK: Site(Say("寻寻", "Seek"), "magnify", "#4263eb", Say("搜索整个网络", "Search the web")),
    PEDIA: Site(
        Say("开放百科", "Openpedia"),
        "book_open_page_variant",
        "#3b4048",
        Say("自由的百科全书", "The open encyclopedia"),
    ),
    SKY: Site(
        Say("观云天气", "Skycast"),
        "weather_partly_cloudy",
        "#1479c9",
        Say("七天天气预报", "Seven-day weather forecasts"),
        "banner",
    ),
    BUS: Site(
        Say("云州公交", "CityBus"),
        "bus",
        "#c62828",
        Say("云州公交线路与时刻表", "Bus routes and timetables for Yunzhou"),
    ),
    COUNCIL: Site(
        Say("云州市政", "Council"), "bank", "#00664f", Say("云州市政网上办事", "Yunzhou city services online"), "banner"
    ),
    GATHER: Site(
        Say("聚聚", "Gather"),
        "ticket_confirmation",
        "#7b2cbf",
        Say("本地免费活动报名", "Register for free local events"),
        "wall",
    ),
    MANUALS: Site(
        Say("说明书库", "Manuals"),
        "file_document",
        "#c75b00",
        Say("下载家电说明书", "Download appliance manuals"),
        "banner",
    ),
    DEALS: Site(
        Say("好价多", "DealDrop"), "sale", "#d6246e", Say("今日特价，低至三折", "Today's offers, up to 70% off")
    ),
}

LANDMARKS = pairs(
    "苍鹭桥|Heron Bridge;苍鹭水闸|Heron Lock;盐门塔|Saltgate Tower;盐门礼堂|Saltgate Hall;琥珀灯塔|Amber Lighthouse;"
    "琥珀拱廊|Amber Arcade;雾岭天文台|Mistridge Observatory;雾岭高架桥|Mistridge Viaduct"
)
BUILDERS = pairs(
    "温若岚|Ada Wenlow;温若川|Ida Wenlow;柯以南|Tomas Kerrin;柯以宁|Tobias Kerrin;纪闻秋|Mira Jessop;"
    "卓砚生|Oren Zeller;邵听澜|Lena Shawcroft;裴望舒|Piet Varrow"
)
TOWNS = pairs(
    "榆渡|Elmferry;榆滩|Elmshoal;芦汀|Reedmouth;芦泽|Reedmere;砚山镇|Slatefell;杏坞|Apricot Vale;鹤栖|Cranerest;槐埠|"
    "Locust Quay"
)
ARTICLES = (*LANDMARKS, *BUILDERS, *TOWNS)
KINDS = pairs("建筑|Landmarks;建筑师|Architects;城镇|Towns")
INTROS = phrases(
    "{it}是云州地区的一处历史建筑，以石作和铁艺闻名，现已列入保护名录。|"
    "{it} is a listed structure in the Yunzhou region, known for its stonework and iron railings.",
    "{it}是一位建筑师，毕生在云州地区设计公共建筑。|"
    "{it} was an architect whose working life was spent on public buildings in the Yunzhou region.",
    "{it}是云州地区的一座集镇，沿旧时的运盐古道发展而来。|"
    "{it} is a market town in the Yunzhou region, which grew up along the old salt road.",
)
FACT_NAMES = (
    pairs("建成年份|Opened;高度（米）|Height (m);设计者|Architect"),
    pairs("出生年份|Born;建成作品数|Works built;出生地|Birthplace"),
    pairs("人口|Population;海拔（米）|Elevation (m);友好城镇|Sister town"),
)
_RANGES = (
    (range(1870, 1935), range(18, 96)),
    (range(1818, 1846), range(7, 60)),
    (range(4200, 48000, 10), range(12, 900)),
)
# For each kind of article: headings, and paragraphs with a number in them.
SECTIONS = tuple(
    tuple(zip(pairs(headings), phrases(*texts), strict=True))
    for headings, texts in (
        (
            "规划|Planning;建造|Construction;洪水|The flood;修缮|Restoration;现状|Today",
            (
                "议会争论多年，才定下选址。公开征集共收到{n}份方案，多数因造价过高而落选。|"
                "The site was argued over for years. An open competition drew {n} entries, most of which were turned "
                "down as too costly.",
                "石料经水路运来，冬季停工。工地上最多时有{n}名石匠，住在河边的棚屋里。|"
                "Stone came by barge, and work stopped each winter. At its busiest the site employed {n} masons, who "
                "lodged in huts by the river.",
                "一场秋汛冲坏了地基，此后关闭了{n}天。墙上至今留有水位刻痕。|"
                "An autumn flood undermined the footings and closed it for {n} days. The high-water mark is still "
                "cut into the wall.",
                "修缮资金来自居民捐款。工人更换了{n}颗铆钉，并恢复了原来的绿色涂装。|"
                "Residents paid for the repairs. Workers replaced {n} rivets and brought back the original "
                "green paint.",
                "如今全年开放，由{n}名志愿者轮流讲解。每逢元宵，这里都会挂满花灯。|"
                "It is open all year, with {n} volunteers taking turns as guides. Lanterns are hung from it "
                "each spring.",
            ),
        ),
        (
            "早年|Early life;游历|Travels;执业|Practice;教学|Teaching;遗产|Legacy",
            (
                "少年时在船厂做学徒，留下{n}张船体草图。|"
                "An apprenticeship in a boatyard left a lasting taste for curves, and {n} drawings of hulls.",
                "曾沿海岸徒步{n}天，测绘沿途的码头与粮仓。|"
                "A walk of {n} days along the coast was spent measuring quays and granaries.",
                "事务所开在一家面包房楼上，先后参加过{n}次投标。|"
                "The office, above a bakery, bid for {n} commissions and lost most of them.",
                "晚年在夜校任教，共带过{n}名学生。|"
                "Later years were given to an evening school, where {n} pupils learnt to draw.",
                "市档案馆藏有其书信{n}封，可预约查阅。|"
                "The city archive holds {n} letters, which can be read by appointment.",
            ),
        ),
        (
            "历史|History;地理|Geography;经济|Economy;交通|Transport;文化|Culture",
            (
                "最早的户籍册记有{n}户人家，多以摆渡为生。|"
                "The earliest register lists {n} households, most of which lived by the ferry.",
                "镇子三面环山，境内有{n}口水井，春季多雾。|"
                "Hills close it in on three sides. It has {n} wells, and fog is common in spring.",
                "每周六的集市有{n}个摊位，以茶叶和陶器为主。|"
                "The Saturday market has {n} stalls, which deal mainly in tea and pottery.",
                "铁路支线已停运，改建的步道沿途有{n}张长椅。|"
                "The branch line has closed, and is now a footpath with {n} benches.",
                "秋季的河灯节上，会有{n}条小船顺流而下。|"
                "At the autumn festival {n} small boats are sent down the river.",
            ),
        ),
    )
)


def slug(name: Say) -> str:
    return name.en.lower().replace(" ", "-")


class Article(NamedTuple):
    name: Say
    kind: int
    figures: tuple[int, int]
    link: int
    """The article that its fact box leads to: a landmark's architect, a birthplace or a sister town."""
    counts: tuple[int, ...]
    """The number in each section."""


def article(world: World, id: int) -> Article:
    kind, place = divmod(id, 8)
    rng = world.random(f"browser.articles:{kind}")
    first, second = (rng.sample(values, 8)[place] for values in _RANGES[kind])
    order = rng.sample(range(8), 8)
    link = 8 * (kind + 1) + order[place] if kind < 2 else 16 + order[order.index(place) ^ 1]
    counts = world.random(f"browser.article:{id}").sample(range(101, 480), 5)
    return Article(ARTICLES[id], kind, (first, second), link, tuple(counts))


SKIES = tuple(zip("🌞⛅🌥🌧", pairs("晴|Sunny;多云|Cloudy;阴|Overcast;雨|Rain"), strict=True))


class Weather(NamedTuple):
    sky: int
    high: int
    low: int
    rain: int


def forecast(world: World, city: int, day: int) -> Weather:
    """No two cities have the same high on a day, and no two days of a city the same chance of rain."""
    high = world.random(f"browser.highs:{day}").sample(range(12, 27), len(CITIES))[city]
    rain = world.random(f"browser.rain:{city}").sample(range(0, 100, 5), 7)[day]
    return Weather(rain // 25, high, high - 5 - (city + day) % 5, rain)


ROUTES = ("3", "7", "7A", "12", "21", "21X")
DAYS = {"weekdays": Say("工作日", "Weekdays"), "weekends": Say("周末", "Weekends")}


def stops(world: World, route: str) -> list[Say]:
    return world.random(f"browser.stops:{route}").sample(DISTRICTS, 4)


def timetable(world: World, route: str, days: str) -> list[tuple[int, ...]]:
    """Each trip's minute at each stop."""
    rng = world.random(f"browser.trips:{route}{days}")
    first, gap = rng.randint(360, 410), rng.randint(41, 52)
    legs = (0, rng.randint(6, 11), rng.randint(15, 21), rng.randint(26, 34))
    return [tuple(first + gap * trip + leg for leg in legs) for trip in range(18)]


BINS = pairs("生活垃圾|General waste;可回收物|Recycling;大件垃圾|Bulky items")
WEEK = pairs("周一|Monday;周二|Tuesday;周三|Wednesday;周四|Thursday;周五|Friday;周六|Saturday")
PROBLEMS = pairs("路面坑洞|Pothole;路灯不亮|Broken street light;下水道堵塞|Blocked drain;树木倒伏|Fallen tree")
TERMS = pairs("3个月|3 months;6个月|6 months;12个月|12 months")
FUELS = pairs("汽油|Petrol;混合动力|Hybrid;纯电动|Electric")


def bin_days(world: World, district: int) -> list[Say]:
    return world.random(f"browser.bins:{district}").sample(WEEK, len(BINS))


EVENTS = pairs(
    "陶艺入门|Pottery Basics;陶艺进阶|Pottery Masterclass;河畔观鸟|River Bird Walk;河畔夜跑|River Night Run;"
    "屋顶观星|Rooftop Stargazing;屋顶电影|Rooftop Cinema;单车维修课|Bike Repair Class;旧书交换|Book Swap;"
    "种子交换|Seed Swap;社区合唱|Community Choir"
)
EVENT_FACES = "🏺🎨🐦🏃🔭🎬🚲📚🌱🎤"
SEATS = pairs("1人|1 person;2人|2 people;3人|3 people;4人|4 people")
SESSIONS = pairs("第一场|First session;第二场|Second session")


class Happening(NamedTuple):
    in_days: int
    district: Say
    minute: int
    places: int
    """How many are left. With none it is fully booked."""


def happening(world: World, id: int) -> Happening:
    rng, rank = world.random(f"browser.event:{id}"), world.random("browser.events").sample(range(10), 10)[id]
    return Happening(
        2 + 2 * rank, rng.choice(DISTRICTS), rng.randrange(960, 1170, 15), rng.randint(9, 60) * (rank % 4 != 1)
    )


def session_time(world: World, id: int, session: int) -> int:
    return happening(world, id).minute + 105 * session


APPLIANCES = pairs("洗衣机|Washer;烤箱|Oven;净化器|Purifier;洗碗机|Dishwasher")
MODELS = tuple(f"{letter}{number}" for letter in "WVPD" for number in ("210", "210S", "340", "430"))
PAPERS = {
    "quick-start": Say("快速入门", "Quick start guide"),
    "manual-v1": Say("用户手册（第1版，已过时）", "User manual (v1, superseded)"),
    "manual-v2": Say("用户手册（第2版）", "User manual (v2)"),
    "warranty": Say("保修条款", "Warranty terms"),
}


def model_name(model: str) -> Say:
    return join(Say("诺岚", "Norlan"), model, APPLIANCES[MODELS.index(model) // 4], by=" ")


def reset_seconds(world: World, model: str, paper: str) -> int:
    return world.random(f"browser.reset:{model}").sample(range(4, 30), len(PAPERS))[list(PAPERS).index(paper)]


def paper_pages(world: World, model: str, paper: str) -> list[Say]:
    cover = join(model_name(model), PAPERS[paper], by="\n")
    if paper == "warranty":
        return [
            cover,
            Say(
                "保修\n整机保修两年，请保留购买凭证。",
                "Warranty\nParts and labour are covered for two years. Keep your receipt.",
            ),
        ]
    setup = Say(
        "安装\n放在平整的地面上，四周留出空隙，再接通电源。",
        "Setting up\nStand it on a level surface with room on all sides, then plug it in.",
    )
    reset = say(
        "恢复出厂设置\n按住电源键{n}秒。",
        "Factory reset\nHold the power button for {n} seconds.",
        n=reset_seconds(world, model, paper),
    )
    return [cover, setup] if paper == "quick-start" else [cover, setup, reset]


OFFERS = tuple(
    zip(
        "🎧🧦🍳🎒🪴🔦",
        pairs("无线耳机|Earbuds;羊毛袜|Wool socks;平底锅|Frying pan;双肩包|Backpack;盆栽|Pot plant;手电筒|Torch"),
        strict=True,
    )
)
