"""What fills a calendar."""

from phoneworld.language import Say

# Each title's category.
ONE_OFFS = {
    Say("项目评审", "Project review"): "work",
    Say("项目启动会", "Project kick-off"): "work",
    Say("预算评审", "Budget review"): "work",
    Say("客户拜访", "Client visit"): "work",
    Say("产品演示", "Product demo"): "work",
    Say("面试候选人", "Candidate interview"): "work",
    Say("季度总结", "Quarterly wrap-up"): "work",
    Say("安全培训", "Safety training"): "work",
    Say("看牙医", "Dentist"): "personal",
    Say("年度体检", "Annual check-up"): "personal",
    Say("理发", "Haircut"): "personal",
    Say("汽车保养", "Car service"): "personal",
    Say("同学聚会", "Class reunion"): "personal",
    Say("摄影展", "Photo exhibition"): "personal",
    Say("配眼镜", "Optician"): "personal",
    Say("陶艺体验", "Pottery taster"): "personal",
    Say("家庭聚餐", "Family meal"): "family",
    Say("家长会", "Parents' meeting"): "family",
    Say("带猫打疫苗", "Cat's vaccination"): "family",
    Say("拍全家福", "Family portrait"): "family",
    Say("看望外婆", "Visit Grandma"): "family",
    Say("修空调", "Air-con repair"): "family",
    Say("签租房合同", "Sign the lease"): "personal",
    Say("设计评审", "Design review"): "work",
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
