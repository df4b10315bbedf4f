"""Fictional shops and products. Each brand has two shops, which sell the same goods on different terms."""

from random import Random
from typing import NamedTuple

from phoneworld.language import Say, both, join, matches, pairs, say
from phoneworld.phone import cached_property
from phoneworld.world import CITIES

Variant = tuple[int, int]


class Axis(NamedTuple):
    name: Say
    options: tuple[Say, ...]


class Department(NamedTuple):
    name: Say
    picture: str
    brands: tuple[Say, ...]
    features: tuple[Say, ...]


class Kind(NamedTuple):
    name: Say
    picture: str
    yuan: int
    axes: tuple[Axis, Axis]
    step: int = 0
    """The percentage of the price that each later option of the second axis adds."""


class Shop(NamedTuple):
    id: int
    name: Say
    picture: str
    flagship: bool
    city: Say
    fans: int
    postage: int
    coupon: tuple[int, int]
    """The least to spend, and how much comes off."""


class Product(NamedTuple):
    id: int
    kind: Kind
    shop: Shop
    title: Say
    tint: str
    price: int
    sales: int
    rating: int
    sold_out: Variant

    def price_of(self, variant: Variant) -> int:
        return self.price + self.price * self.kind.step * variant[1] // 10_000 * 100

    def variant_name(self, variant: Variant) -> Say:
        return join(*(axis.options[at] for axis, at in zip(self.kind.axes, variant, strict=True)), by=" / ")

    @property
    def in_stock(self) -> list[Variant]:
        first, second = (range(len(axis.options)) for axis in self.kind.axes)
        return [(a, b) for a in first for b in second if (a, b) != self.sold_out]


def _axis(name: str, options: str) -> Axis:
    return Axis(both(name), pairs(options, by=","))


_COLOUR = _axis("颜色|Colour", "黑色|Black,米白|Cream,雾蓝|Mist blue,浅灰|Pale grey")
_CLOTHES = _COLOUR, _axis("尺码|Size", "S,M,L,XL")
_SHOES = _COLOUR, _axis("鞋码|Size", "37,38,39,40,41,42")
_GADGET = _COLOUR, _axis("版本|Edition", "标准版|Standard,升级版|Plus,专业版|Pro")
_SIZED = _COLOUR, _axis("规格|Size", "小号|Small,中号|Medium,大号|Large")
_WEIGHT = _axis("净含量|Weight", "250g,500g,750g")
_SNACK = _axis("口味|Flavour", "原味|Plain,海盐|Sea salt,焦糖|Caramel"), _WEIGHT
_PACKED = _axis("包装|Pack", "袋装|Pouch,罐装|Tin,礼盒|Gift box"), _WEIGHT
DEPARTMENTS = tuple(
    Department(both(name), picture, pairs(brands, by=","), pairs(features, by=","))
    for name, picture, brands, features in (
        (
            "服饰|Fashion",
            "👗",
            "棉屿|Cottonisle,拾野|Wildpick,北纬|Northline,青苔|Mosswear,云织|Cloudknit",
            "通勤百搭|Everyday,复古休闲|Retro,轻盈透气|Airy,简约纯色|Minimal,当季新款|New-season",
        ),
        (
            "数码|Digital",
            "🎧",
            "声屿|Soundisle,极光|Borealis,锐点|Keenpoint,墨石|Inkstone,星核|Starcore",
            "轻巧便携|Compact,长续航|Long-life,无线智能|Wireless,高性能|High-power,入门首选|Starter",
        ),
        (
            "家居|Living",
            "🛋️",
            "木言|Woodword,暖巢|Warmnest,素物|Plainware,半亩|Halfacre,栖居|Roost",
            "北欧风|Nordic,加厚耐用|Sturdy,日式简约|Simple,宿舍家用|Dorm,手作质感|Handmade",
        ),
        (
            "食品|Food",
            "🍪",
            "山禾|Hillgrain,果巷|Fruitlane,谷雨|Grainrain,甜仓|Sweetbarn,老灶|Oldstove",
            "新鲜现做|Fresh,产地直发|Farm-direct,低糖|Low-sugar,精选|Select,办公室零食|Office",
        ),
    )
)
KINDS = (
    Kind(Say("T恤", "T-shirt"), "👕", 69, _CLOTHES),
    Kind(Say("牛仔裤", "Jeans"), "👖", 159, _CLOTHES),
    Kind(Say("连衣裙", "Dress"), "👗", 199, _CLOTHES),
    Kind(Say("风衣", "Trench coat"), "🧥", 329, _CLOTHES),
    Kind(Say("跑鞋", "Running shoes"), "👟", 259, _SHOES),
    Kind(Say("双肩包", "Backpack"), "🎒", 139, _SIZED, 15),
    Kind(Say("耳机", "Headphones"), "🎧", 229, _GADGET, 25),
    Kind(Say("键盘", "Keyboard"), "⌨️", 199, _GADGET, 25),
    Kind(Say("鼠标", "Mouse"), "🖱️", 89, _GADGET, 25),
    Kind(Say("充电宝", "Power bank"), "🔋", 99, _GADGET, 30),
    Kind(Say("手表", "Watch"), "⌚", 399, _GADGET, 20),
    Kind(Say("相机", "Camera"), "📷", 599, _GADGET, 20),
    Kind(Say("煎锅", "Frying pan"), "🍳", 119, _SIZED, 20),
    Kind(Say("雨伞", "Umbrella"), "☂️", 49, _SIZED, 20),
    Kind(Say("茶壶", "Teapot"), "🫖", 89, _SIZED, 20),
    Kind(Say("收纳篮", "Basket"), "🧺", 39, _SIZED, 30),
    Kind(Say("餐椅", "Chair"), "🪑", 189, _SIZED, 15),
    Kind(Say("毛绒熊", "Teddy bear"), "🧸", 79, _SIZED, 40),
    Kind(Say("曲奇", "Cookies"), "🍪", 32, _SNACK, 80),
    Kind(Say("花生", "Peanuts"), "🥜", 22, _SNACK, 80),
    Kind(Say("巧克力", "Chocolate"), "🍫", 49, _SNACK, 80),
    Kind(Say("咖啡豆", "Coffee beans"), "☕", 69, _PACKED, 80),
    Kind(Say("绿茶", "Green tea"), "🍵", 89, _PACKED, 80),
    Kind(Say("板栗", "Chestnuts"), "🌰", 29, _PACKED, 80),
)
KINDS_EACH, SHOPS_EACH = 6, 10
"""For each department."""
PRODUCTS = len(KINDS) * SHOPS_EACH
_TINTS = ("#fdeee3", "#e8f1fb", "#eaf6ec", "#fbeaf0", "#f1ecfa", "#fbf5df")
_SHOP_TYPES = pairs("旗舰店|Flagship,优选店|Outlet", by=",")
COURIERS = pairs("飞雁快递|Wildgoose Express,青鸟速运|Bluebird Post,顺途快运|Easyway Freight", by=",")
BUYERS = pairs(
    "橘子汽水|Orange Soda,晚风|Evening Breeze,一颗栗子|One Chestnut,小满|Little Full,阿树|Tree,海盐芝士|Salty Cheese",
    by=",",
)
OPINIONS = tuple(
    zip(
        (5, 5, 5, 4, 4, 3),
        pairs(
            "和图片一样很满意|Just like the picture,发货很快包装严实|Sent fast and packed well,"
            "已经是第二次买了|My second time buying it,"
            "这个价格很划算|Good for the price,不错就是物流有点慢|Fine but slow to arrive,"
            "比想象中小一点|Smaller than I thought",
            by=",",
        ),
        strict=True,
    )
)
NOTES = pairs(
    "请放快递柜|Leave it in the locker,送人的请包好|Wrap it as a gift,"
    "请尽快发货|Please send it soon,不要放价格单|No price slip please",
    by=",",
)
QUESTIONS = pairs(
    "今天下单什么时候发货？|When would an order ship?,可以开发票吗？|Could I have an invoice?,"
    "最近会补货吗？|Will you restock soon?",
    by=",",
)
REPLY = Say("亲，已收到您的消息，客服稍后为您处理～", "Thanks! We have your message and will be with you shortly.")
CANCEL_REASONS = dict(
    zip(
        ("unwanted", "mistake", "slow", "dear"),
        pairs(
            "不想要了|No longer wanted,拍错了|Ordered by mistake,发货太慢|Too slow to ship,价格有点贵|Too expensive",
            by=",",
        ),
        strict=True,
    )
)
RETURN_REASONS = dict(
    zip(
        ("damaged", "wrong", "unlike", "unwanted"),
        pairs(
            "商品破损|Arrived damaged,卖家发错货|Wrong item sent,与描述不符|Not as described,"
            "七天无理由|Changed my mind",
            by=",",
        ),
        strict=True,
    )
)


class Inventory:
    """A shop or a product is drawn when it is first needed. `id ^ 1` is the same thing at the brand's other shop."""

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self._shops: dict[int, Shop] = {}
        self._products: dict[int, Product] = {}

    def shop(self, id: int) -> Shop:
        if id not in self._shops:
            rng, department = Random(f"{self.seed}:taobao shop:{id}"), DEPARTMENTS[id // SHOPS_EACH]
            name = join(department.brands[id % SHOPS_EACH // 2], _SHOP_TYPES[id % 2], by=Say("", " "))
            coupon = rng.choice(((5000, 500), (8000, 800), (10_000, 1200)))
            self._shops[id] = Shop(
                id,
                name,
                department.picture,
                id % 2 == 0,
                rng.choice(CITIES[1:]),
                rng.randint(3000, 900_000),
                rng.choice((0, 0, 0, 600, 800)),
                coupon,
            )
        return self._shops[id]

    def product(self, id: int) -> Product:
        if id not in self._products:
            rng, (index, slot) = Random(f"{self.seed}:taobao product:{id}"), divmod(id, SHOPS_EACH)
            kind, department = KINDS[index], DEPARTMENTS[index // KINDS_EACH]
            feature = department.features[(self.seed + index + slot // 2) % len(department.features)]
            self._products[id] = Product(
                id,
                kind,
                self.shop(index // KINDS_EACH * SHOPS_EACH + slot),
                say(
                    "{brand} {feature}{kind}",
                    "{brand} {feature} {kind}",
                    brand=department.brands[slot // 2],
                    feature=feature,
                    kind=kind.name,
                ),
                rng.choice(_TINTS),
                rng.randint(kind.yuan * 6 // 10, kind.yuan * 15 // 10) * 100 + rng.choice((0, 50, 80, 90)),
                rng.randint(30, 9900),
                rng.randint(43, 50),
                (rng.randrange(len(kind.axes[0].options)), rng.randrange(1, len(kind.axes[1].options))),
            )
        return self._products[id]

    def goods_of(self, shop_id: int) -> list[Product]:
        department, slot = divmod(shop_id, SHOPS_EACH)
        return [self.product((department * KINDS_EACH + at) * SHOPS_EACH + slot) for at in range(KINDS_EACH)]

    @cached_property
    def feed(self) -> list[int]:
        return Random(f"{self.seed}:taobao feed").sample(range(PRODUCTS), PRODUCTS)

    @cached_property
    def _index(self) -> list[tuple[Product, str]]:
        return [
            (
                product,
                "\n".join(
                    (*product.title, *product.shop.name, *DEPARTMENTS[product.shop.id // SHOPS_EACH].name)
                ).casefold(),
            )
            for product in map(self.product, self.feed)
        ]

    def search(self, query: str) -> list[Product]:
        found = self._index
        for word in query.casefold().split():
            found = [pair for pair in found if word in pair[1]]
        return [product for product, _ in found]


def suggestions(typed: str) -> list[Say]:
    names = (*(kind.name for kind in KINDS), *(brand for department in DEPARTMENTS for brand in department.brands))
    return [name for name in names if matches(typed, name)][:8]
