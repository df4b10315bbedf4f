"""What people say and post, the names of things, and the bills from before the episode."""

from random import Random
from typing import NamedTuple

from phoneworld.language import Say, phrases

TALKS = (
    phrases(
        "周末有空吗？想去爬山|Free this weekend? I fancy a hike",
        "周六可以，周日要加班|Saturday works, I'm busy on Sunday",
        "那就周六，我来开车|Saturday then. I'll drive",
        "好，我带水果|Great, I'll bring fruit",
    ),
    phrases(
        "上次借你的书看完了吗|Have you finished the book I lent you?",
        "还差最后一章|Just the last chapter to go",
        "不急，慢慢看|No hurry at all",
    ),
    phrases(
        "方案我改好了，发你邮箱了|I've revised the plan and emailed it",
        "收到，我下午看|Got it, I'll read it this afternoon",
        "重点看预算那部分|Mind the budget part",
        "明白|Will do",
    ),
    phrases(
        "降温了，记得多穿点|It's getting cold, wrap up warm",
        "知道啦，你也是|I will. You too",
        "给你寄了一箱橙子|I've posted you a box of oranges",
    ),
    phrases(
        "楼下新开的面馆不错|The new noodle place downstairs is good",
        "辣不辣？|Is it spicy?",
        "可以选不辣的，下次一起去|There's a mild one. Come along next time",
    ),
    phrases(
        "你家猫好点了吗|Is your cat any better?",
        "好多了，今天开始吃东西了|Much better, she ate today",
        "那就放心了|What a relief",
    ),
    phrases(
        "照片我整理好了|I've sorted the photos",
        "拍得真好看|They came out so well",
        "挑几张洗出来吧|Let's print a few",
        "好主意|Good idea",
    ),
    phrases(
        "羽毛球拍落在你车上了|I left my racket in your car",
        "看到了，明天带给你|Found it. I'll bring it tomorrow",
        "太感谢了|Thanks so much",
    ),
    phrases(
        "最近在追什么剧|What are you watching lately?",
        "一部讲灯塔的纪录片|A documentary about lighthouses",
        "听起来很安静|Sounds peaceful",
    ),
    phrases(
        "搬家的事定了吗|Is the move settled?",
        "定了，下个月|Yes, next month",
        "需要帮忙就说一声|Shout if you need a hand",
    ),
    phrases(
        "生日快乐！|Happy birthday!",
        "谢谢，你还记得|Thanks for remembering",
        "改天请你吃饭|Dinner is on me one of these days",
    ),
    phrases(
        "钥匙放在花盆下面了|The key is under the flowerpot",
        "找到了|Found it",
        "走的时候记得关窗|Shut the windows when you go",
    ),
    phrases(
        "推荐个牙医吧|Know a good dentist?",
        "我常去的那家不错|Mine is good",
        "回头把地址给我|Send me the address some time",
    ),
    phrases("我到门口了|I'm at the gate", "马上下来|Coming right down"),
)
# Names come in pairs that look alike.
GROUP_NAMES = phrases(
    "周末羽毛球|Weekend Badminton",
    "周三羽毛球|Wednesday Badminton",
    "产品项目组|Product Team",
    "产品设计组|Product Design",
    "老同学聚会|Class Reunion",
    "老同事聚餐|Old Colleagues",
)
GROUP_TALK = phrases(
    "大家最近都忙什么呢|What has everyone been up to?",
    "这周谁有空？|Who is free this week?",
    "我都可以，听大家的|Anything suits me",
    "算我一个|Count me in",
    "这次我可能去不了|I may not make it this time",
    "上次的照片谁有？|Who has the photos from last time?",
    "收到|Noted",
    "辛苦啦|Thanks for organising",
    "记得带伞，好像要下雨|Bring an umbrella, it looks like rain",
    "哈哈哈太真实了|Haha, so true",
    "有新消息群里说|Post any news here",
    "我晚一点到|I'll be a little late",
)
NOTICES = phrases(
    "欢迎新朋友，请勿发广告|Welcome, and no adverts please",
    "有事请提前在群里说一声|Tell the group early if you can't come",
)
POSTS = tuple(
    zip(
        phrases(
            "山顶的日出，值得早起|Sunrise from the summit was worth the early start",
            "第一次烤面包，居然成功了|My first loaf, and it actually rose",
            "它又霸占了我的键盘|She has taken over my keyboard again",
            "海边的风把烦恼都吹走了|The sea wind blew my worries away",
            "阳台上的花终于开了|The balcony flowers are out at last",
            "夜跑打卡，继续坚持|Another night run done",
            "雨天适合读书喝茶|A rainy day for books and tea",
            "今晚的火锅局|Hotpot night",
            "露营看到了好多星星|So many stars at the campsite",
            "学吉他的第一个月|One month of learning the guitar",
            "草莓园大丰收|A fine haul at the strawberry farm",
            "骑车绕湖一整圈|Cycled all the way round the lake",
            "看了一场很棒的展|Saw a wonderful exhibition",
            "加班后的一碗热汤面|Hot noodles after a late shift",
        ),
        (
            ("🌄", "⛰️", "🥾"),
            ("🍞", "🥐"),
            ("🐈",),
            ("🏖️", "🌊", "🐚"),
            ("🌷", "🌼", "🪴"),
            ("🏃",),
            ("📚", "🍵"),
            ("🍲", "🥬", "🥩"),
            ("⛺", "🌌"),
            ("🎸",),
            ("🍓", "🧺"),
            ("🚲", "🏞️"),
            ("🖼️", "🏛️", "🎨"),
            ("🍜",),
        ),
        strict=True,
    )
)
COMMENTS = phrases(
    "太美了|Lovely",
    "下次带上我|Take me next time",
    "厉害了|Well done",
    "这是在哪里？|Where is this?",
    "看起来真不错|That looks great",
    "羡慕|So jealous",
)
ALBUM = dict(
    zip(
        "🌄🐈🍜🌷🎂🚲⛺🐕🌉🍓🎡🌈",
        phrases(
            "日出|Sunrise",
            "猫|Cat",
            "面条|Noodles",
            "郁金香|Tulip",
            "蛋糕|Cake",
            "自行车|Bicycle",
            "帐篷|Tent",
            "狗|Dog",
            "大桥|Bridge",
            "草莓|Strawberry",
            "摩天轮|Big wheel",
            "彩虹|Rainbow",
        ),
        strict=True,
    )
)
NICKNAMES = phrases(
    "晚风|Evening Breeze", "小满|Little Harvest", "一颗橙子|One Orange", "山间客|Hill Walker", "慢半拍|Half a Beat"
)
SIGNATURES = phrases(
    "慢慢来，比较快|Slow is smooth",
    "今天也要好好吃饭|Eat well today too",
    "保持好奇|Stay curious",
    "去看更大的世界|Off to see the world",
    "早睡早起|Early to bed",
)
MET_AT = phrases(
    "读书会|the book club",
    "健身房|the gym",
    "摄影课|the photo class",
    "行业展会|the trade fair",
    "徒步活动|the hiking trip",
)
GREETING = Say("恭喜发财，大吉大利", "Best wishes")
MERCHANTS = tuple(
    zip(
        phrases(
            "小满便利店|Harvest Corner Shop",
            "小满水果店|Harvest Fruit Shop",
            "巷口早餐铺|Lane End Breakfast",
            "巷口理发店|Lane End Barber",
            "青石书屋|Bluestone Books",
            "青石花坊|Bluestone Florist",
            "白鹭洗衣|Egret Laundry",
            "白鹭药房|Egret Pharmacy",
        ),
        "🏪🍉🥟💈📚💐🧺💊",
        strict=True,
    )
)
KINDS = {
    "file": Say("文件", "File"),
    "photo": Say("照片", "Photo"),
    "place": Say("位置", "Location"),
    "contact": Say("个人名片", "Contact card"),
    "card": Say("链接", "Link"),
    "packet": Say("红包", "Red packet"),
    "transfer": Say("转账", "Transfer"),
}
ICONS = {
    "file": "folder",
    "photo": "image",
    "place": "map_marker",
    "contact": "account",
    "card": "link",
    "packet": "wallet_giftcard",
    "transfer": "swap_horizontal_circle",
}
FIELDS = {
    "remark": Say("备注名", "Alias"),
    "name": Say("群聊名称", "Group Name"),
    "notice": Say("群公告", "Group Notice"),
    "nickname": Say("名字", "Name"),
    "signature": Say("个性签名", "What's Up"),
}
AUDIENCES = {
    "public": Say("公开", "Public"),
    "family": Say("仅家人", "Family only"),
    "colleague": Say("仅同事", "Colleagues only"),
    "private": Say("私密", "Private"),
}
STATUSES = {
    "waiting": Say("待领取", "Not yet accepted"),
    "taken": Say("已领取", "Accepted"),
    "returned": Say("已退还", "Returned"),
}
SCOPES = {
    "nickname": Say("获取你的昵称、头像", "Use your name and photo"),
    "phone": Say("获取你的手机号", "Use your mobile number"),
}
SWITCHES = {
    "alerts": Say("新消息通知", "Message alerts"),
    "previews": Say("通知显示消息详情", "Show previews"),
    "vetting": Say("加我为朋友时需要验证", "Require friend requests"),
    "findable": Say("可通过手机号找到我", "Find me by mobile number"),
}


class Bill(NamedTuple):
    payee: Say
    picture: str
    cents: int
    days_ago: int
    minute: int


def past_bills(seed: int) -> tuple[Bill, ...]:
    """Newest first: three with each merchant, no two on one day or of one amount."""
    rng, count = Random(f"{seed}:wechat bills"), 3 * len(MERCHANTS)
    rows = zip(
        rng.sample(MERCHANTS * 3, count),
        rng.sample(range(600, 16_000, 10), count),
        sorted(rng.sample(range(1, 45), count)),
        strict=True,
    )
    return tuple(Bill(*merchant, cents, days, rng.randint(480, 1260)) for merchant, cents, days in rows)
