"""The restaurant's menu, whose prices and sales change with the seed."""

from random import Random
from typing import NamedTuple

from phoneworld.language import Say, both, phrases

RESTAURANT = Say("禾间小馆", "Paddy Kitchen")
TABLES = tuple(f"{area}{number}" for area in "ABC" for number in range(1, 7))
SPICES = {"none": Say("不辣", "No chilli"), "mild": Say("微辣", "Mild"), "hot": Say("重辣", "Very hot")}
SERVICES = {
    "water": Say("加茶水", "More tea"),
    "tableware": Say("加餐具", "More tableware"),
    "tissues": Say("要纸巾", "Napkins"),
    "chair": Say("宝宝椅", "High chair"),
    "boxes": Say("打包盒", "Takeaway boxes"),
    "hurry": Say("催菜", "Hurry the kitchen"),
}
TABLE_SIZES = {
    "S": (Say("小桌", "Small table"), 2),
    "M": (Say("中桌", "Medium table"), 5),
    "L": (Say("大桌", "Large table"), 10),
}
"""By the letter on a queue ticket: the name, and the most people that it seats."""
# Each category's name, tint, range of prices in yuan, and dishes. Those marked * come in several strengths.
_MENU = (
    (
        "招牌菜|Signatures",
        "#ffe2d6",
        (48, 99),
        (
            "🐟酸菜鱼|Pickled Cabbage Fish*",
            "🐟水煮鱼|Sichuan Boiled Fish*",
            "🦆脆皮烤鸭|Crispy Roast Duck",
            "🦐香辣虾|Chilli Prawns*",
            "🍖红烧排骨|Braised Ribs",
        ),
    ),
    (
        "小炒|Stir-fries",
        "#ffedcc",
        (22, 47),
        (
            "🥩小炒黄牛肉|Stir-fried Beef*",
            "🥓农家小炒肉|Farmhouse Pork*",
            "🍗宫保鸡丁|Kung Pao Chicken*",
            "🍅番茄炒蛋|Tomato and Egg",
            "🥦蒜蓉西兰花|Garlic Broccoli",
            "🍆鱼香茄子|Garlic Aubergine",
        ),
    ),
    (
        "凉菜|Cold dishes",
        "#e0f3da",
        (9, 27),
        (
            "🥒拍黄瓜|Smashed Cucumber",
            "🍗口水鸡|Cold Sesame Chicken*",
            "🥜老醋花生|Vinegar Peanuts",
            "🍄凉拌木耳|Wood Ear Salad",
            "🥚皮蛋豆腐|Century Egg Tofu",
        ),
    ),
    (
        "汤羹|Soups",
        "#fdf3cf",
        (16, 40),
        (
            "🌽玉米排骨汤|Corn and Rib Soup",
            "🍲酸辣汤|Hot and Sour Soup",
            "🍄菌菇鸡汤|Mushroom Chicken Soup",
            "🥬青菜豆腐汤|Greens and Tofu Soup",
        ),
    ),
    (
        "主食|Staples",
        "#f1e8dc",
        (6, 25),
        (
            "🍚蛋炒饭|Egg Fried Rice",
            "🍛牛肉炒饭|Beef Fried Rice",
            "🍜葱油拌面|Scallion Noodles",
            "🥟鲜肉水饺|Pork Dumplings",
            "🫓葱油饼|Scallion Pancake",
        ),
    ),
    (
        "饮品|Drinks",
        "#dcecf7",
        (6, 20),
        ("🧃酸梅汤|Sour Plum Drink", "🍋柠檬茶|Lemon Tea", "🍉西瓜汁|Watermelon Juice", "🥛现磨豆浆|Fresh Soy Milk"),
    ),
)
CATEGORIES = phrases(*(category[0] for category in _MENU))


class Dish(NamedTuple):
    id: int
    category: int
    name: Say
    picture: str
    tint: str
    cents: int
    sales: int
    spicy: bool


def make_menu(seed: int) -> tuple[Dish, ...]:
    """Within a category no two dishes share a price or their sales."""
    rng, dishes = Random(f"{seed}:tableorder"), list[Dish]()
    for category, (_, tint, prices, lines) in enumerate(_MENU):
        count = len(lines)
        for line, yuan, sales in zip(
            rng.sample(lines, count), rng.sample(range(*prices), count), rng.sample(range(40, 900), count), strict=True
        ):
            name = both(line[1:].rstrip("*"))
            dishes.append(Dish(len(dishes), category, name, line[0], tint, yuan * 100, sales, line.endswith("*")))
    return tuple(dishes)
