"""What the pictures show and say.

No scene here is among the phone's starting photos, in WeChat's album or planted by a task of Files, and no shop is one
of theirs, so their tasks still have one answer when Photos is installed.
"""

from phoneworld.language import Say, pairs
from phoneworld.world import SCENES


def _named(emojis: str, names: str) -> dict[str, Say]:
    return dict(zip(emojis, pairs(names), strict=True))


SIGHTS = _named(
    "🗻🌊🌲🍁🌵🌴🏯🚠⛲🌋🚕🍄",
    "雪山|mountain;海浪|wave;松树|pine tree;枫叶|maple leaf;仙人掌|cactus;椰子树|palm tree;古楼|pagoda;缆车|cable car;"
    "喷泉|fountain;火山|volcano;出租车|taxi;蘑菇|mushroom",
)
MEALS = _named(
    "🥟🍣🍔🥗🍦🥐🍇🌽",
    "饺子|dumpling;寿司|sushi;汉堡|burger;沙拉|salad;冰淇淋|ice cream;牛角包|croissant;葡萄|grapes;玉米|corn",
)
SUBJECTS = _named(
    "🦉🦊🐢🦀🦜🐇🚁🚜🎈🍍🦚🐙",
    "猫头鹰|owl;狐狸|fox;乌龟|turtle;螃蟹|crab;鹦鹉|parrot;兔子|rabbit;直升机|helicopter;拖拉机|tractor;气球|balloon;"
    "菠萝|pineapple;孔雀|peacock;章鱼|octopus",
)
"""No picture shows one at the start, so a task can plant it and name it."""
THINGS = {**SCENES, **SIGHTS, **MEALS, **SUBJECTS}
LOOKS = {
    "screenshot": ("cellphone_screenshot", Say("截屏", "Screenshots")),
    "receipt": ("receipt_text_outline", Say("小票", "Receipts")),
    "ticket": ("ticket_outline", Say("票券", "Tickets")),
    "whiteboard": ("presentation", Say("白板", "Whiteboards")),
}
CAPTIONS = pairs(
    "终于到了|Made it at last;排了一小时队|An hour in the queue;下次还来|Coming back here;雨刚停|After the rain"
)
TRIP_ALBUMS = pairs("周末出游|Weekend away;和家人|With the family;长假|The long holiday;公司团建|Team outing")
FOOD_ALBUM, PRINT_ALBUM, OLD_PRINT_ALBUM = pairs("好吃的|Good food;待冲印|To print;待冲印（旧）|To print (old)")
SHOPS = pairs("苔痕书屋|Mossy Step Books;半坡面包|Halfhill Bakery;拾光洗衣|Daybreak Laundry")
GOODS = pairs(
    "毛巾|Towel;电池|Batteries;胶带|Tape;雨伞|Umbrella;笔记本|Notebook;灯泡|Light bulb;肥皂|Soap;水杯|Mug;袜子|Socks"
)
SHOWS = pairs("陶瓷博物馆|Pottery Museum;夜航音乐会|Night Ferry Concert")
BOARD = pairs("值日安排|Kitchen rota;周一 倒垃圾|Mon: bins;周三 浇花|Wed: plants;周五 清冰箱|Fri: fridge")
