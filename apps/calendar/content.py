"""What fills a calendar."""

from phoneworld.language import Say

# Each title's category.
ONE_OFFS = {
    Say(zh, en): category
    for zh, en, category in (
        row.split("|")
        for row in (
            *(
                "项目评审|Project review|work",
                "项目启动会|Project kick-off|work",
                "预算评审|Budget review|work",
                "客户拜访|Client visit|work",
            ),
            *(
                "产品演示|Product demo|work",
                "面试候选人|Candidate interview|work",
                "季度总结|Quarterly wrap-up|work",
                "安全培训|Safety training|work",
            ),
            *(
                "看牙医|Dentist|personal",
                "年度体检|Annual check-up|personal",
                "理发|Haircut|personal",
                "汽车保养|Car service|personal",
            ),
            *(
                "同学聚会|Class reunion|personal",
                "摄影展|Photo exhibition|personal",
                "配眼镜|Optician|personal",
                "陶艺体验|Pottery taster|personal",
            ),
            *(
                "家庭聚餐|Family meal|family",
                "家长会|Parents' meeting|family",
                "带猫打疫苗|Cat's vaccination|family",
                "拍全家福|Family portrait|family",
            ),
            *(
                "看望外婆|Visit Grandma|family",
                "修空调|Air-con repair|family",
                "签租房合同|Sign the lease|personal",
                "设计评审|Design review|work",
            ),
        )
    )
}
ROUTINES = (
    Say("瑜伽课", "Yoga class"),
    Say("游泳", "Swimming"),
    Say("吉他课", "Guitar lesson"),
    Say("羽毛球", "Badminton"),
    Say("读书会", "Book club"),
    Say("英语角", "Language exchange"),
)
CATEGORIES = {
    "personal": (Say("个人", "Personal"), "#0b8043"),
    "work": (Say("工作", "Work"), "#3f51b5"),
    "family": (Say("家庭", "Family"), "#e2571e"),
}
REPEATS = {
    "none": Say("不重复", "Does not repeat"),
    "daily": Say("每天", "Every day"),
    "weekly": Say("每周", "Every week"),
    "monthly": Say("每月", "Every month"),
    "yearly": Say("每年", "Every year"),
}
NO_REMINDER = -1
# By minutes before the start.
REMINDERS = {
    NO_REMINDER: Say("不提醒", "No reminder"),
    0: Say("开始时", "At the start"),
    **{n: Say(f"提前{n}分钟", f"{n} minutes before") for n in (5, 10, 15, 30)},
    60: Say("提前1小时", "1 hour before"),
    1440: Say("提前1天", "1 day before"),
}
