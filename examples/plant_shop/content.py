"""Fernhollow's fictional goods, word lists and seeded generator."""

from random import Random
from typing import NamedTuple

from phoneworld.language import Say, join, pairs


class Category(NamedTuple):
    name: Say
    emoji: str
    tint: str
    kinds: tuple[Say, ...]
    faces: str  # one emoji for each kind
    styles: tuple[Say, ...]
    options: tuple[Say, ...]
    living: bool = False


SIZES = pairs("小号|Small;中号|Medium;大号|Large")
CATEGORIES = (
    Category(
        Say("绿植", "Foliage"), "🌿", "#dcebd5", pairs("蕨|Fern;竹芋|Calathea;棕竹|Palm"), "🌿🍀🌴",
        pairs("银雾|Silvermist;银月|Silvermoon;翠羽|Jadewing;翠湖|Jadelake"), SIZES, True,
    ),
    Category(
        Say("花卉", "Flowers"), "🌷", "#f8e0e4", pairs("月季|Rose;扶桑|Hibiscus"), "🌹🌺",
        pairs("朝霞|Dawnglow;朝露|Dawndew;晚霞|Duskglow;晚星|Duskstar"), SIZES, True,
    ),
    Category(
        Say("多肉", "Succulents"), "🌵", "#f3ecd0", pairs("仙人掌|Cactus;芦荟|Aloe"), "🌵🌱",
        pairs("沙丘|Sandhill;沙洲|Sandbar;石星|Stonestar;石泉|Stonewell"), SIZES, True,
    ),
    Category(
        Say("花盆", "Pots"), "🏺", "#f4dfd0", pairs("陶盆|Clay Pot;吊篮|Basket"), "🏺🧺",
        pairs("溪谷|Brookdale;溪畔|Brookside;山岚|Hillmist;山顶|Hilltop"), pairs("12厘米|12 cm;18厘米|18 cm"),
    ),
    Category(
        Say("园艺用品", "Supplies"), "🧤", "#dde8ee", pairs("手套|Gloves;营养土|Compost;水桶|Bucket"), "🧤🍂🪣",
        pairs("老园丁|Oldacre;小园丁|Littleacre;青田|Greenfield;青坡|Greenbank"),
        pairs("单件装|Single;双件装|Twin pack"),
    ),
)  # fmt: skip
KINDS = tuple(kind for category in CATEGORIES for kind in category.kinds)
PLANT_KINDS = tuple(kind for category in CATEGORIES if category.living for kind in category.kinds)
LIGHTS = pairs("耐阴|Shade;散射光|Filtered light;全日照|Full sun")
MAKERS = pairs("雾溪农场|Mistbrook Farm;苔庭园圃|Mosscourt Gardens;南坡工坊|Southslope Works;栖木小院|Perchwood Yard")
ROOMS = pairs("客厅|Living room;卧室|Bedroom;阳台|Balcony")
NICKNAMES = pairs("团团|Pudding;阿绿|Sprig;豆豆|Bean;胖墩|Chubby;小刺|Prickles;毛毛|Fuzzy;悠悠|Willow;果冻|Jelly")
SYMPTOMS = pairs("叶片发黄|Yellow leaves;烂根|Root rot;虫害|Pests;叶片掉落|Leaf drop")
PRAISE = pairs("包装很仔细|Carefully packed;和图片一样|Just like the picture;还会再买|Would buy again")
NOTES = pairs("请放在门口|Leave it at the door;请轻拿轻放|Handle with care;周末再送|Deliver at the weekend")
SLOTS = (570, 630, 840, 900, 960, 1140)


class Product(NamedTuple):
    id: int
    name: Say
    category: int
    emoji: str
    maker: Say
    price: int
    sales: int
    light: int
    water_days: int  # 0 for what is not alive
    pet_safe: bool
    sold_out: bool


def make_products(seed: int) -> list[Product]:
    rng = Random(seed)
    drafts = [
        (join(style, kind, by=Say("", " ")), place, face)
        for place, category in enumerate(CATEGORIES)
        for kind, face in zip(category.kinds, category.faces, strict=True)
        for style in category.styles
    ]
    rng.shuffle(drafts)
    prices = rng.sample(range(1500, 9900, 100), len(drafts))
    sales = rng.sample(range(20, 3000), len(drafts))
    return [
        Product(
            id,
            name,
            place,
            face,
            rng.choice(MAKERS),
            prices[id],
            sales[id],
            light=rng.randrange(len(LIGHTS)),
            water_days=rng.randint(3, 18) if CATEGORIES[place].living else 0,
            pet_safe=CATEGORIES[place].living and rng.random() < 0.65,
            sold_out=id % 9 == 4,
        )
        for id, (name, place, face) in enumerate(drafts)
    ]


def make_garden(rng: Random) -> list[tuple[Say, int, int, int]]:
    """The owner's plants: name, room, days between waterings, days since the last. Three are due."""
    due = [True] * 3 + [False] * 3
    rng.shuffle(due)
    plants = []
    for name, thirsty in zip(rng.sample(NICKNAMES, len(due)), due, strict=True):
        every = rng.randint(4, 12)
        since = every + rng.randint(1, 3) if thirsty else rng.randint(1, every - 1)
        plants.append((name, rng.randrange(len(ROOMS)), every, since))
    return plants
