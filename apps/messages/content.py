"""What people and services write."""

from phoneworld.language import Say, phrases

# Each chat is theirs, the owner's reply, and theirs again.
CHATS = tuple(
    phrases(*chat)
    for chat in (
        ("到家了吗？|Are you home yet?", "刚进门|Just got in", "那早点休息|Get some rest, then"),
        (
            "伞落在你那儿了|I left my umbrella at yours",
            "看到了，下次带给你|Found it. I'll bring it",
            "不着急，谢啦|No rush, thanks",
        ),
        (
            "方案发你邮箱了|I've emailed you the plan",
            "好，我下午看|OK, I'll read it later",
            "有问题随时说|Shout if anything is unclear",
        ),
        (
            "周末去爬山吗？|Hiking this weekend?",
            "看天气吧|Depends on the weather",
            "预报说是晴天|The forecast says sun",
        ),
        (
            "给你寄了一箱橙子|I've sent you a box of oranges",
            "太好了，谢谢|Lovely, thank you",
            "记得放冰箱|Keep them in the fridge",
        ),
        ("那本书看完了吗？|Finished that book?", "还剩最后一章|One chapter to go", "结局很精彩|The ending is great"),
        (
            "楼下新开了家面馆|A noodle place opened downstairs",
            "味道怎么样？|Any good?",
            "改天带你去尝尝|I'll take you some time",
        ),
        (
            "照片洗出来了|The photos are printed",
            "拍得怎么样？|How did they come out?",
            "张张都好看|Every one is a keeper",
        ),
        (
            "降温了，多穿点|It's turning cold. Wrap up",
            "知道啦，你也是|Will do. You too",
            "有空回来吃饭|Come for dinner soon",
        ),
    )
)
LOCKER = Say("小蜂快递柜", "Beehive Lockers")
PARCEL = Say(
    "您的包裹已存入{n}号柜，取件码{code}，请及时领取。",
    "Your parcel is in locker {n}. Pick-up code {code}. Please collect it soon.",
)
CARRIER = Say("云州通信", "Yunzhou Mobile")
NOTICES = (
    (LOCKER, PARCEL),
    (
        CARRIER,
        Say(
            "您的话费余额为{n}元，套餐将于下月1日续订。",
            "Your credit is ¥{n}. Your plan renews on the first of next month.",
        ),
    ),
    (
        Say("云州水务", "Yunzhou Water"),
        Say(
            "本周管网检修，水压可能偏低，给您带来不便敬请谅解。",
            "Mains work this week may lower your water pressure. We are sorry for the trouble.",
        ),
    ),
)
