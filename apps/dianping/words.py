"""The words that restaurants, dishes and reviews are made of."""

from typing import NamedTuple

from phoneworld.language import Say, both, pairs


class Cuisine(NamedTuple):
    name: Say
    emoji: str
    sign: Say
    """What ends its restaurants' names."""
    least: int
    """The lowest spend per head, in yuan."""
    dishes: tuple[tuple[str, Say], ...]


def _cuisine(name: str, emoji: str, sign: str, least: int, dishes: str) -> Cuisine:
    menu = tuple((dish[0], both(dish[1:])) for dish in dishes.split(";"))
    return Cuisine(both(name), emoji, both(sign), least, menu)


CUISINES = (
    _cuisine("川菜|Sichuan", "🌶️", "川菜馆|Sichuan", 58,
        "🐟水煮鱼|Chilli-oil fish;🍲麻婆豆腐|Mapo tofu;🍗辣子鸡|Firecracker chicken;🥓回锅肉|Twice-cooked pork;"
        "🍜担担面|Dan dan noodles;🥟红油水饺|Spicy dumplings;🥬手撕包菜|Wok cabbage;🍧红糖冰粉|Ice jelly"),
    _cuisine("粤菜|Cantonese", "🥟", "茶楼|Dim Sum", 82,
        "🥟虾饺|Prawn dumplings;🍗脆皮烧鹅|Roast goose;🥓蜜汁叉烧|Honey pork;🥣艇仔粥|Sampan congee;"
        "🍜干炒牛河|Beef noodles;🥧蛋挞|Egg tarts;🐟清蒸鲈鱼|Steamed bass;🍮杨枝甘露|Mango sago"),
    _cuisine("火锅|Hot pot", "🍲", "火锅|Hot Pot", 88,
        "🥩鲜切牛肉|Fresh-cut beef;🍤手打虾滑|Prawn paste;🍲番茄锅底|Tomato broth;🍄菌菇拼盘|Mushroom platter;"
        "🍖高钙羊肉|Lamb rolls;🥓小酥肉|Crispy pork;🍜功夫面|Pulled noodles;🍡红糖糍粑|Rice cakes"),
    _cuisine("日料|Japanese", "🍣", "料理|Sushi", 128,
        "🍣三文鱼寿司|Salmon sushi;🍱鳗鱼饭|Eel rice;🍤天妇罗|Tempura;🍜豚骨拉面|Pork ramen;"
        "🍲寿喜锅|Sukiyaki;🍢鸡肉串|Chicken skewers;🥗海藻沙拉|Seaweed salad;🍡抹茶大福|Matcha mochi"),
    _cuisine("烧烤|Barbecue", "🍢", "烧烤|Grill", 66,
        "🍢羊肉串|Lamb skewers;🦪蒜蓉生蚝|Garlic oysters;🍗蜜汁鸡翅|Honey wings;🍆烤茄子|Grilled aubergine;"
        "🥓五花肉|Pork belly;🌽烤玉米|Charred corn;🦐盐烤大虾|Salted prawns;🍚蛋炒饭|Fried rice"),
    _cuisine("西餐|Western", "🥩", "西餐厅|Bistro", 138,
        "🥩肉眼牛排|Rib-eye steak;🍝肉酱意面|Beef pasta;🍕芝士披萨|Cheese pizza;🥗凯撒沙拉|Caesar salad;"
        "🥣蘑菇汤|Mushroom soup;🍔手工汉堡|House burger;🍟松露薯条|Truffle fries;🍰提拉米苏|Tiramisu"),
    _cuisine("本地菜|Local", "🥘", "食府|Table", 62,
        "🥓红烧肉|Braised pork;🐟糖醋鱼|Sweet-sour fish;🦐清炒河虾|River prawns;🍗荷叶鸡|Lotus chicken;"
        "🦀蟹粉豆腐|Crab tofu;🥟小笼包|Soup dumplings;🍜葱油拌面|Scallion noodles;🥣酒酿圆子|Sweet rice balls"),
    _cuisine("咖啡|Coffee", "☕", "咖啡|Coffee", 24,
        "☕桂花拿铁|Osmanthus latte;☕冷萃咖啡|Cold brew;🥐杏仁可颂|Almond croissant;🍰芝士蛋糕|Cheesecake;"
        "🥯烟熏贝果|Smoky bagel;🧇华夫饼|Waffles;🍵焙茶|Roasted tea;🥪鸡蛋三明治|Egg sandwich"),
)  # fmt: skip
LOCAL, COFFEE = 6, 7
BRANDS = pairs(
    "老窑|Old Kiln;新窑|New Kiln;半亩|Half Acre;半山|Half Hill;拾柴|Firewood;听雨|Soft Rain;青瓦|Grey Tile;"
    "红瓦|Red Tile;晚舟|Late Boat;灯下|Lamplight;三巷|Third Lane;九巷|Ninth Lane;竹影|Bamboo;云脚|Low Cloud;"
    "栗树|Chestnut;渡口|Ferry;白鹭|Egret;石磨|Millstone;松果|Pine Cone;月台|Platform"
)
DINERS = pairs(
    "爱吃的阿圆|Hungry Yuan;汤圆不圆|Square Dumpling;周末觅食|Weekend Forager;小鹿要加辣|Spicy Deer;"
    "半糖先生|Mr Half Sugar;"
    "橘子汽水|Orange Soda;一碗白饭|Plain Rice;夜宵队长|Captain Supper;桃桃探店|Peach Patrol;不吃香菜|No Coriander;"
    "慢半拍|Slow Beat;海苔卷|Nori Roll;老饕阿松|Gourmet Song;米粒妈妈|Millie's Mum;薄荷糖|Mint Drop;"
    "第二个胃|Second Stomach;"
    "南风吃不停|South Wind;芝麻开饭|Open Sesame;胖胖的云|Plump Cloud;筷子飞|Flying Chopsticks"
)
TAGS = pairs("性价比高|Good value;服务热情|Friendly staff;适合带娃|Good for kids;排队久|Long wait;停车信息|Parking")
PARKING = 4
REMARKS = (
    pairs(
        "分量很足，两个人没吃完。|Portions are huge, and we could not finish.;"
        "这个价位很难找到更好的。|Hard to beat at this price.;"
        "结账时比想象的便宜。|The bill was lower than we feared."),
    pairs(
        "服务员一直主动添水。|Our glasses were never empty.;店员很会推荐。|The staff know what to suggest.;"
        "过生日还送了小甜品。|They brought a birthday sweet."),
    pairs(
        "有宝宝椅和儿童餐具。|They have high chairs and small plates.;"
        "孩子在角落画了一晚上画。|The kids drew in the corner all evening.;"
        "可以做少盐的儿童餐。|They cook with less salt for children."),
    pairs(
        "饭点等了好久，建议先取号。|We waited ages, so take a number first.;"
        "周末门口全是人。|The doorway is packed at weekends.;"
        "过号要重排，别走远。|Miss your call and you queue again."),
    pairs(
        "车位不多，最好早点到。|There are few parking spaces, so come early.;"
        "停车场入口在后街。|The car park is off the back street.;"
        "停好车走两分钟就到。|It is a short walk from the car park."),
)  # fmt: skip
PRAISE = pairs(
    "{dish}一定要点，下次还来。|A must: {dish}. We will be back.;"
    "冲着{dish}来的，没有失望。|We came for one dish, {dish}, and left happy.;"
    "朋友带来的，{dish}很惊喜。|A friend brought me. Best surprise: {dish}.;"
    "第三次来了，{dish}一直很稳。|Third visit, same order: {dish}."
)
GRUMBLES = pairs(
    "这次味道一般，上菜也慢。|The food was dull this time, and slow to come.;"
    "桌子太挤，说话要靠喊。|Tables are so close that we had to shout.;"
    "没有以前好吃了。|Not as good as it used to be."
)
HEADLINES = pairs(
    "为了{dish}专程跑一趟|{dish} worth crossing town for;藏在巷子里的{dish}|{dish}, hidden down a lane;"
    "本月第三次吃{dish}|{dish}, third time this month;下班后的快乐是{dish}|{dish} after work: bliss"
)
OWN_TEXTS = pairs(
    "菜很新鲜，还会再来|Fresh food, will come again;上菜很快，分量足|Quick service and big portions;"
    "适合朋友聚餐|Good for a meal with friends;有点吵，味道不错|A bit noisy but tasty;"
    "位置好找，座位舒服|Easy to find, with comfy seats"
)
LIST_NAMES = pairs(
    "约会备选|Date nights;带爸妈吃|With my parents;带爸妈吃（去年）|With my parents (last year);工作餐|Work lunches"
)
