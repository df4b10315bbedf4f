"""Fictional brands, sellers and products, with their specifications, reviews and questions."""

from random import Random
from typing import NamedTuple

from phoneworld.language import Say, Words, join, pairs, say
from phoneworld.phone import cached_property

BRANDS = pairs("澜石|Lanstone;星禾|Starhe;北屿|Norisle;青梧|Qinwu;沐川|Muvale;岚拓|Lantor")
DEPARTMENTS = pairs("手机数码|Mobile;电脑办公|Computing;影音摄影|Sound & vision;家用电器|Appliances")
COLOURS = pairs("曜石黑|Black;月光银|Silver")
COMPANIES = pairs(
    "云杉图文设计有限公司|Spruceline Design Ltd;云杉图文印刷有限公司|Spruceline Printing Ltd;"
    "远帆物流有限公司|Farsail Freight Ltd;青禾教育咨询有限公司|Greensprout Tutoring Ltd;"
    "拾光摄影有限公司|Gleanlight Photo Ltd;木棉软件有限公司|Kapokware Ltd;橙湾餐饮有限公司|Amberbay Catering Ltd"
)
PEOPLE = pairs(
    "北方的鱼|Northfish;小满妈妈|Mia's mum;老周|Old Zhou;慢慢来|Slowly;数码控阿杰|Gadget Jay;一颗橙子|Clementine"
)
REMARKS = pairs(
    "上午下单下午就到了，包装很结实|Ordered in the morning and it came that afternoon, well packed;"
    "用了两周，做工比想象中好|Two weeks in, it is better made than I expected;"
    "给父母买的，他们说很好上手|Bought it for my parents, who find it easy to use;"
    "性价比可以，说明书字太小|Good value, but the manual's print is tiny;"
    "对比了好几款，最后选了它，没后悔|Compared several and chose this one. No regrets;"
    "刚买就降价了，好在有价保|The price fell just after I bought it, so I claimed the difference"
)
WEIGHT, POWER, ORIGIN = Say("净重", "Net weight"), Say("额定功率", "Rated power"), Say("产地", "Made in")
TOWNS = pairs("临澜|Linlan;云浦|Yunpu;青川湾|Qingchuan Bay")
CABLE = Say("附带的线有多长？", "How long is the cable that comes with it?")
TOPICS = (
    (
        "用久了发热严重吗？|Does it get hot after a while?",
        "微温，不烫手|Warm, never hot;夏天会有点热|A little in summer",
    ),
    (
        "适合送给长辈吗？|Is it a good gift for older people?",
        "适合，操作简单|Yes, it is simple to use;得教一下|They will need showing",
    ),
    ("售后怎么样？|How is the after-sales service?", "回复很快|They reply quickly;还没用到过|I have not needed it"),
    ("实物有色差吗？|Is the colour as pictured?", "基本一样|Much the same;比图片深一点|A bit darker"),
    ("包装盒有多大？|How big is the box?", "比机器大10厘米左右|About 10 cm bigger than the product;不算大|Not very"),
)
PER_KIND = 14


class Spec(NamedTuple):
    name: Say
    values: tuple[Words, ...]


class Kind(NamedTuple):
    name: Say
    emoji: str
    department: int
    yuan: int
    grams: int
    watts: int
    specs: tuple[Spec, ...]


def _kind(name: str, emoji: str, department: int, yuan: int, grams: int, watts: int, *specs: str) -> Kind:
    def spec(text: str) -> Spec:
        title, values = text.split("=")
        return Spec(pairs(title)[0], tuple(pairs(own)[0] if "|" in own else own for own in values.split(",")))

    return Kind(pairs(name)[0], emoji, department, yuan, grams, watts, tuple(map(spec, specs)))


_MEMORY, _STORAGE = "内存|Memory=8GB,12GB,16GB", "存储|Storage=128GB,256GB,512GB"
_ENERGY, _REFRESH = "能效|Energy=一级能效|Grade 1,二级能效|Grade 2", "刷新率|Refresh=60Hz,120Hz,144Hz"
KINDS = (
    _kind("智能手机|Smartphone", "📱", 0, 1800, 160, 30, _MEMORY, _STORAGE, "电池|Battery=4500mAh,5000mAh,6000mAh"),
    _kind(
        "智能手表|Smartwatch",
        "⌚",
        0,
        600,
        30,
        4,
        "表径|Case=41mm,44mm,46mm",
        "续航|Battery=7天|7 days,14天|14 days",
        "防水|Water rating=3ATM,5ATM",
    ),
    _kind(
        "充电宝|Power Bank",
        "🔋",
        0,
        120,
        190,
        20,
        "容量|Capacity=10000mAh,20000mAh",
        "接口|Ports=双口|2 ports,三口|3 ports",
        "线材|Lead=自带线|Built-in lead,分离线|Loose lead",
    ),
    _kind(
        "笔记本电脑|Laptop",
        "💻",
        1,
        3600,
        1100,
        60,
        "内存|Memory=16GB,24GB,32GB",
        "硬盘|Drive=512GB,1TB",
        "屏幕|Screen=13英寸|13-inch,14英寸|14-inch,16英寸|16-inch",
    ),
    _kind(
        "显示器|Monitor",
        "🖥️",
        1,
        800,
        3800,
        28,
        "尺寸|Size=24英寸|24-inch,27英寸|27-inch",
        "分辨率|Resolution=1080p,2K,4K",
        _REFRESH,
    ),
    _kind(
        "打印机|Printer",
        "🖨️",
        1,
        650,
        4600,
        40,
        "类型|Type=激光|Laser,喷墨|Inkjet",
        "速度|Speed=18页/分|18 ppm,30页/分|30 ppm",
        "连接|Link=Wi-Fi,USB",
    ),
    _kind(
        "耳机|Headphones",
        "🎧",
        2,
        300,
        180,
        3,
        "降噪|Noise cut=35dB,42dB,50dB",
        "续航|Battery=30小时|30 hours,60小时|60 hours",
        "佩戴|Fit=包耳|Over-ear,压耳|On-ear",
    ),
    _kind(
        "相机|Camera",
        "📷",
        2,
        3200,
        380,
        8,
        "像素|Sensor=2400万|24MP,3300万|33MP",
        "视频|Video=4K,6K",
        "防抖|Stabiliser=三轴|3-axis,五轴|5-axis",
    ),
    _kind(
        "电视|Television",
        "📺",
        2,
        2200,
        9800,
        110,
        "尺寸|Size=55英寸|55-inch,65英寸|65-inch,75英寸|75-inch",
        "面板|Panel=LCD,OLED",
        _REFRESH,
    ),
    _kind(
        "电饭煲|Rice Cooker",
        "🍚",
        3,
        260,
        3100,
        700,
        "容量|Capacity=3L,4L,5L",
        "加热|Heating=电磁加热|Induction,底盘加热|Hotplate",
        _ENERGY,
    ),
    _kind(
        "电水壶|Kettle",
        "🫖",
        3,
        110,
        800,
        1400,
        "容量|Capacity=1.2L,1.5L,1.7L",
        "材质|Body=不锈钢|Steel,玻璃|Glass",
        "保温|Keeps warm=6小时|6 hours,12小时|12 hours",
    ),
    _kind(
        "咖啡机|Coffee Maker", "☕", 3, 700, 3600, 1100, "泵压|Pressure=15bar,20bar", "水箱|Tank=1L,1.4L,1.8L", _ENERGY
    ),
)


class Seller(NamedTuple):
    id: int
    name: Say
    self_operated: bool


_MARKET = pairs(
    "极客湾数码专营店|Geek Cove Digital;好邻居电器专营店|Good Neighbour Electric;优选数码专营店|Prime Pick Digital"
)
SELLERS = (
    *(Seller(id, say("{b}京东自营旗舰店", "{b} JD Flagship", b=brand), True) for id, brand in enumerate(BRANDS)),
    *(Seller(id, name, False) for id, name in enumerate(_MARKET, len(BRANDS))),
)


class Product(NamedTuple):
    """Products come in pairs, `id` and `id ^ 1`, whose names differ in one word."""

    id: int
    name: Say
    model: str
    brand: int
    kind: Kind
    values: tuple[int, ...]
    price: int
    seller: Seller
    grams: int
    watts: int
    reviews: int
    liked: int
    sold_out: bool

    @property
    def highlights(self) -> list[Words]:
        return [spec.values[at] for spec, at in zip(self.kind.specs, self.values, strict=True)]

    @property
    def sheet(self) -> list[tuple[Say, Words]]:
        """Every line of its specifications. Products of one kind have the same lines."""
        return [
            (Say("品牌", "Brand"), BRANDS[self.brand]),
            (Say("型号", "Model"), self.model),
            (Say("类别", "Category"), self.kind.name),
            (ORIGIN, TOWNS[self.brand % len(TOWNS)]),
            *zip((spec.name for spec in self.kind.specs), self.highlights, strict=True),
            (WEIGHT, f"{self.grams} g"),
            (POWER, f"{self.watts} W"),
            (Say("颜色", "Colours"), join(*COLOURS, by="\n")),
            (Say("厂家保修", "Warranty"), Say("1年", "1 year")),
            (Say("包装清单", "In the box"), Say("主机、线、说明书", "Unit, cable, manual")),
        ]


class Thread(NamedTuple):
    """A shopper's question. An answer is (who, text)."""

    question: Say
    answers: tuple[tuple[Say, Say], ...]


class Warehouse:
    """An episode's products, made a kind at a time. Prices and weights all differ within a kind."""

    def __init__(self, seed: int) -> None:
        self._seed, self._kinds = seed, dict[int, list[Product]]()

    def of_kind(self, kind: int) -> list[Product]:
        if kind not in self._kinds:
            self._kinds[kind] = self._make(kind)
        return self._kinds[kind]

    def get(self, id: int) -> Product:
        return self.of_kind(id // PER_KIND)[id % PER_KIND]

    @cached_property
    def products(self) -> list[Product]:
        return [product for kind in range(len(KINDS)) for product in self.of_kind(kind)]

    @cached_property
    def feed(self) -> list[Product]:
        return Random(f"jd feed:{self._seed}").sample(self.products, 48)

    def cable(self, id: int) -> int:
        """In centimetres. Only the seller's answer to a question gives it."""
        return Random(f"jd cable:{self._seed}:{id}").randrange(80, 205, 5)

    def threads(self, product: Product) -> list[Thread]:
        rng, cable = Random(f"jd questions:{self._seed}:{product.id}"), self.cable(product.id)
        found = [Thread(pairs(q)[0], tuple(zip(rng.sample(PEOPLE, 2), pairs(a), strict=True))) for q, a in TOPICS]
        guess = say("没量过，大概{n}厘米吧", "Never measured it. Maybe {n} cm", n=cable + rng.choice((-30, 20, 40)))
        fact = say("您好，线长{n}厘米", "Hello, the cable is {n} cm long", n=cable)
        found.append(Thread(CABLE, ((rng.choice(PEOPLE), guess), (product.seller.name, fact))))
        return rng.sample(found, len(found))

    def _make(self, place: int) -> list[Product]:
        rng, kind, made = Random(f"jd:{self._seed}:{place}"), KINDS[place], list[Product]()
        steps, weights = rng.sample(range(40), PER_KIND), rng.sample(range(40), PER_KIND)
        market, gone = rng.sample(range(PER_KIND), 5), rng.randrange(PER_KIND)
        brands = rng.sample([*range(len(BRANDS)), rng.randrange(len(BRANDS))], PER_KIND // 2)
        for brand, number in zip(brands, rng.sample(range(11, 99), len(brands)), strict=True):
            letter = rng.choice("AKMRSX")
            for suffix in rng.sample(("Pro", "Air", "Max", "Neo"), 2):
                at, model = len(made), f"{letter}{number} {suffix}"
                product = Product(
                    id=place * PER_KIND + at,
                    name=join(BRANDS[brand], model, kind.name, by=" "),
                    model=model,
                    brand=brand,
                    kind=kind,
                    values=tuple(rng.randrange(len(spec.values)) for spec in kind.specs),
                    price=(kind.yuan + steps[at] * max(kind.yuan // 500 * 10, 5) - 1) * 100,
                    seller=rng.choice(SELLERS[len(BRANDS) :]) if at in market else SELLERS[brand],
                    grams=kind.grams + weights[at] * max(kind.grams // 90, 1),
                    watts=kind.watts + rng.randrange(8) * max(kind.watts // 20, 1),
                    reviews=rng.randint(200, 60_000),
                    liked=rng.randint(91, 99),
                    sold_out=at == gone,
                )
                made.append(product)
        return made


def tax_number(rng: Random) -> str:
    """Eighteen characters, under a region code that does not exist."""
    return f"9199{rng.randrange(1000, 9999)}MA{rng.randrange(10**6, 10**7)}{rng.choice('CFHKRX')}"
