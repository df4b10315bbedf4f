"""What the owner has written down."""

from phoneworld.language import Say, both, phrases

FOLDERS = phrases("工作|Work", "生活|Life", "灵感|Ideas")
# Each note's folder, title and text, in which {n} is a number.
TEXTS = tuple(
    (folder, both(title), both(body))
    for folder, title, body in (
        (
            0,
            "周会纪要|Weekly meeting",
            "本周完成{n}项需求，下周重点是性能优化。|{n} tickets closed this week. Next week is about speed.",
        ),
        (
            0,
            "月会纪要|Monthly meeting",
            "新增客户{n}家，续约情况好于预期。|{n} new clients, and renewals beat the forecast.",
        ),
        (
            0,
            "报销须知|Expense rules",
            "发票须在{n}天内提交，抬头写公司全称。|Hand in receipts within {n} days, in the company's full name.",
        ),
        (
            0,
            "面试问题|Interview questions",
            "先聊项目经历，再留{n}分钟写代码。|Past projects first, then {n} minutes of coding.",
        ),
        (
            1,
            "番茄牛腩做法|Tomato beef stew",
            "牛腩焯水，番茄炒出沙，小火炖{n}分钟。|Blanch the beef, fry the tomatoes, simmer for {n} minutes.",
        ),
        (
            1,
            "番茄炒蛋做法|Tomato and egg",
            "蛋液加少许水，大火炒{n}秒先盛出。|Add a little water to the eggs and fry for {n} seconds.",
        ),
        (
            1,
            "窗帘尺寸|Curtain sizes",
            "卧室那扇比客厅窄{n}厘米，选遮光布。|The bedroom's is {n} cm narrower. Choose blackout cloth.",
        ),
        (1, "养花笔记|Plant care", "绿萝喜阴，每{n}天施一次肥。|The pothos likes shade. Feed it every {n} days."),
        (
            2,
            "短篇构思|Story idea",
            "灯塔看守人收到一封迟到{n}年的信。|A lighthouse keeper gets a letter that is {n} years late.",
        ),
        (2, "摄影选题|Photo project", "连续{n}天拍同一个街角的清晨。|Shoot one street corner at dawn for {n} days."),
        (
            2,
            "读书摘记|Reading notes",
            "第{n}页讲习惯的那一段值得重读。|The passage on habits on page {n} is worth rereading.",
        ),
    )
)
LISTS = {
    Say("买菜清单", "Groceries"): phrases(
        "鸡蛋|Eggs",
        "牛奶|Milk",
        "豆腐|Tofu",
        "菠菜|Spinach",
        "大米|Rice",
        "酱油|Soy sauce",
        "苹果|Apples",
        "生姜|Ginger",
        "面条|Noodles",
    ),
    Say("出行清单", "Packing list"): phrases(
        "身份证|ID card",
        "充电宝|Power bank",
        "雨伞|Umbrella",
        "牙刷|Toothbrush",
        "耳机|Earphones",
        "拖鞋|Slippers",
        "防晒霜|Sunscreen",
        "水杯|Flask",
        "外套|Jacket",
    ),
    Say("周末家务", "Weekend chores"): phrases(
        "洗床单|Wash sheets",
        "擦窗户|Clean windows",
        "浇花|Water plants",
        "拖地|Mop floors",
        "换灯泡|Change bulb",
        "整理书架|Tidy shelves",
        "倒垃圾|Take out rubbish",
        "除霜|Defrost freezer",
        "刷鞋|Polish shoes",
    ),
}
