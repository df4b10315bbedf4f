"""Accounts, categories and payees. All are fictional."""

from phoneworld.language import Say, both, pairs

ACCOUNTS = pairs("现金|Cash;储蓄卡|Debit card;信用卡|Credit card;定期存款|Savings;旅行存款|Travel savings")
CASH, DEBIT, CREDIT, SAVINGS, TRAVEL = range(5)
ACCOUNT_KINDS = {"cash": both("现金|Cash"), "bank": both("银行|Bank"), "credit_card": both("信用|Credit")}
"""By the name of the icon."""
KINDS = {"expense": both("支出|Expense"), "income": both("收入|Income"), "transfer": both("转账|Transfer")}
PERIODS = {"week": both("每周|Weekly"), "month": both("每月|Monthly"), "year": both("每年|Yearly")}
STATUSES = {"draft": both("草稿|Draft"), "submitted": both("已提交|Submitted"), "paid": both("已到账|Reimbursed")}

TREE = (
    ("silverware_fork_knife", "#e8710a", "餐饮|Food;买菜|Groceries;下馆子|Restaurants;咖啡|Coffee"),
    ("bus", "#1a73e8", "交通|Transport;打车|Taxi;地铁|Metro;火车|Train"),
    ("home", "#7b52ab", "居家|Home;房租|Rent;水电|Utilities;日用品|Household"),
    ("shopping", "#d81b60", "购物|Shopping;衣服|Clothes;礼物|Gifts;数码|Electronics"),
    ("heart_pulse", "#2e9e5b", "健康|Health;药品|Medicine;健身|Fitness"),
    ("drama_masks", "#b8860b", "休闲|Leisure;电影|Cinema;图书|Books;会员|Subscriptions"),
    ("briefcase", "#546e7a", "工作|Work;酒店|Hotels;办公用品|Stationery;招待|Client meals"),
    ("cash_plus", "#00897b", "收入|Earnings;工资|Salary;兼职|Freelance;报销款|Reimbursements"),
)
"""Each main category's icon and colour, and its name before those of its subcategories. The last is for income."""
CATEGORIES = [(top, name) for top, (_, _, names) in enumerate(TREE) for name in pairs(names)]
"""A category's id is its place here."""
ID = {name.en: id for id, (_, name) in enumerate(CATEGORIES)}


def _payees(*lines: str) -> list[tuple[Say, int, int, int]]:
    rows = (line.split(",") for line in lines)
    return [(both(name), ID[category], int(low) * 100, int(high) * 100) for name, category, low, high in rows]


REGULARS = _payees(
    "青篱菜场|Greenhedge Market,Groceries,18,140",
    "青篱便利|Greenhedge Mini,Household,9,70",
    "半勺面馆|Halfspoon Noodles,Restaurants,22,90",
    "灯芯咖啡|Wick Coffee,Coffee,14,42",
    "萤火出租|Firefly Cabs,Taxi,16,85",
    "环城地铁|Loopline Metro,Metro,3,12",
    "棉田服饰|Cottonfield,Clothes,79,320",
    "白芷药房|Angelica Pharmacy,Medicine,12,95",
    "月台影城|Platform Pictures,Cinema,38,110",
    "折角书店|Dog-ear Books,Books,25,130",
    "回形针文具|Clip and Quill,Stationery,8,75",
    "石臼小厨|Mortar Kitchen,Restaurants,48,190",
)
"""Payees of the starting entries, with their category and the range of their sums."""
OTHERS = _payees(
    "榛子烘焙|Hazel Bakehouse,Groceries,21,95",
    "芦苇小馆|Reed Bistro,Restaurants,60,190",
    "鹭鸶专车|Egret Cars,Taxi,25,120",
    "铜铃礼品|Brassbell,Gifts,45,190",
    "火花数码|Sparkgap,Electronics,49,190",
    "岩羊攀岩|Bharal Climbing,Fitness,60,160",
    "松果五金|Pinecone Hardware,Household,15,130",
    "雾岭咖啡|Mistridge Roasters,Coffee,18,66",
)
"""Payees that no starting entry has, for tasks."""
BILLS = _payees(
    "榆树公寓|Elm Court Lettings,Rent,2200,3200",
    "清渠水电|Clearbrook Utilities,Utilities,110,260",
    "铁杉健身|Hemlock Gym,Fitness,150,290",
    "浮光视频|Glimmer Video,Subscriptions,18,40",
    "浮光音乐|Glimmer Music,Subscriptions,8,17",
)
EMPLOYER = both("远帆设计|Farsail Design")
NOTES = pairs("和同事一起|With colleagues;用了优惠券|Used a voucher;周末|Weekend;帮妈妈买的|For Mum;下雨天|Rainy day")
TRIP = _payees(
    "北雁铁路|Northgoose Rail,Train,210,480",
    "泊舟酒店|Moorings Hotel,Hotels,260,640",
    "桂香楼|Cassia House,Client meals,80,190",
)
CLAIMS = pairs("供应商拜访|Supplier visit;设计展|Design fair;客户培训|Client training")
NEW_CLAIMS = pairs("工厂验收|Factory audit;校园招聘|Campus hiring;门店调研|Store survey;年度峰会|Annual summit")
GOODS = pairs("商品|Goods;服务费|Service;包装|Packaging")
