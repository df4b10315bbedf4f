"""The word lists from which titles, people, reviews and discussions are made. All of it is fictional."""

from phoneworld.language import Say, pairs

PLACES = pairs(
    "雾港|Fog Harbour;盐湖镇|Saltmere;槐花巷|Acacia Lane;北渡口|North Ferry;南渡口|South Ferry;青石岭|Slate Ridge;"
    "鹭岛站|Egret Halt;榆树湾|Elm Bay;灯芯河|Wick River;铜铃山|Bell Hill;苇塘|Reed Pond;风车坡|Mill Slope;"
    "橘园路|Citrus Road;白桦屯|Birch End;萤石谷|Fluor Vale;旧船坞|Old Dock;栗子桥|Chestnut Bridge;霜原|Rime Moor"
)
FORMS = pairs(
    "{it}来信|Letters from {it};{it}的夏天|Summer at {it};再见{it}|Farewell, {it};{it}夜车|Night Bus to {it};"
    "{it}旧事|Tales of {it};雪落{it}|Snow over {it};{it}的客人|A Guest at {it};{it}七日|Seven Days at {it};"
    "寻找{it}|Finding {it};{it}的钟声|Chimes of {it};{it}以西|West of {it};{it}小夜曲|{it} Serenade"
)
SURNAMES = pairs("闻|Wen;岑|Cen;裴|Pei;阮|Ruan;邵|Shao;柯|Ke;祁|Qi;骆|Luo")
GIVEN_NAMES = pairs("砚秋|Yanqiu;知遥|Zhiyao;牧川|Muchuan;听澜|Tinglan;若岫|Ruoxiu;望舟|Wangzhou;南枝|Nanzhi")
GENRES = (
    pairs("剧情|Drama;喜剧|Comedy;悬疑|Mystery;科幻|Sci-fi;爱情|Romance;动画|Animation"),
    pairs("小说|Fiction;散文|Essays;推理|Crime;历史|History;诗歌|Poetry;游记|Travel"),
    pairs("民谣|Folk;摇滚|Rock;爵士|Jazz;电子|Electronic;流行|Pop;古典|Classical"),
)
REGIONS = pairs("中国大陆|China;日本|Japan;法国|France;英国|UK;韩国|Korea;意大利|Italy")
HOUSES = pairs("纸鸢社|Paper Kite;半山文化|Hillside House;晚潮|Evening Tide;青苔工坊|Moss Works")
OPENINGS = pairs(
    "一位退休的邮差回到阔别三十年的故乡，|A retired postman comes home after thirty years, ;"
    "两个素不相识的人拿错了行李，|Two strangers pick up each other's luggage, ;"
    "小镇最后一家照相馆即将关门，|The last photo studio in town is about to close, ;"
    "一场大雪把七位旅客困在车站，|A blizzard strands seven travellers at a station, "
)
ENDINGS = pairs(
    "一个被所有人藏起来的秘密慢慢浮出水面。|and a secret that everyone has kept slowly comes to light.;"
    "平静的日子从此有了细小的裂缝。|and fine cracks begin to run through quiet lives.;"
    "每个人都不得不重新回答当年的那个问题。|and each of them must answer an old question again."
)
OPINIONS = (
    pairs("实在没能坚持到最后。|I could not get to the end.;空洞，而且自以为深刻。|Hollow, and sure that it is deep."),
    pairs("开头不错，后面全散了。|A good start, then it falls apart.;名气大于实力。|More fame than substance."),
    pairs("工整，但没什么惊喜。|Tidy, with no surprises.;有几段很好，其余平平。|A few fine passages among plain ones."),
    pairs(
        "克制又温柔，后劲很大。|Restrained and tender. It lingers.;细节经得起琢磨。|The details reward a second go.;"
        "差一点就是五星。|A hair short of five stars.;越到后面越好。|It keeps getting better."
    ),
    pairs(
        "今年遇到的最好的作品。|The best thing I have met this year.;"
        "结束后呆坐了很久。|I sat still long after it ended.;"
        "想推荐给每一个朋友。|I want every friend to know it.;十年后还会想起它。|I will think of it in ten years."
    ),
)
MY_REVIEWS = pairs(
    "结尾太动人了|The ending is so moving;节奏慢但值得|Slow but worth it;比想象中好很多|Far better than I expected;"
    "适合下雨天|Made for a rainy day;中段有点拖|The middle drags a little"
)
TAGS = pairs("经典|classic;治愈|comfort;周末|weekend;朋友推荐|recommended;值得重温|revisit;冷门|hidden gem")
NEW_TAGS = pairs("通勤|commute;假期|holiday;睡前|bedtime;陪爸妈|family")
USERS = pairs(
    "半糖乌龙|Half Sugar;阿柚|Pomelo;不吃香菜|No Coriander;慢半拍|Offbeat;纸飞机|Paper Plane;山间邮局|Hill Post;"
    "第七排|Row Seven;夜航西瓜|Night Melon;一只鹅|One Goose;旧毛衣|Old Jumper;海盐|Sea Salt;小满未满|Almost Full"
)
LISTS = pairs(
    "雨天片单|Rainy days;雨天片单（备选）|Rainy days (spare);和朋友一起看|With friends;私藏佳作|Quiet favourites"
)
NEW_LISTS = pairs("假期补课|Holiday catch-up;周五放映会|Friday screenings;年度必看|Must see this year")
NOTES = pairs(
    "先从这部开始|Start with this one;留到周末|Keep for the weekend;配乐很好|Great soundtrack;记得带纸巾|Bring tissues"
)
GROUPS = pairs(
    "老电影放映室|Old Film Room;老电影修复室|Old Film Repair;每月读完一本书|A Book a Month;"
    "每周读完一本书|A Book a Week;"
    "黑胶慢慢听|Slow Vinyl;磁带慢慢听|Slow Cassettes;阳台种菜互助|Balcony Growers;阳台养花互助|Balcony Florists;"
    "一个人也好好做饭|Cooking for One;两个人也好好做饭|Cooking for Two;城市散步地图|City Walks;城市骑行地图|City Rides"
)
TOPICS = pairs(
    "新人报到，说说你是怎么入坑的|New here? Tell us how you got started;"
    "本月线下聚会报名|Sign up for this month's meet-up;"
    "上月线下聚会回顾|Notes from last month's meet-up;坚持一百天之后的变化|What changed after a hundred days;"
    "求助：预算不多该从哪开始|Help: where to start on a small budget;"
    "晒一晒今年最满意的收获|Show your best find of the year;"
    "那些后悔没早知道的事|Things I wish I had known sooner;闲置交换集中帖|The swap thread;"
    "有没有人也在深夜做这件事|Does anyone else do this late at night;"
    "整理了一份入门清单|I made a checklist for beginners"
)
BODIES = pairs(
    "潜水很久，第一次发帖。最近终于有了点空闲，想听听大家的经验，也欢迎随便聊聊。|"
    "Long-time reader, first post. I finally have some spare time and would love to hear how you all go about it.;"
    "本来只是想打发时间，没想到认识了这么多有意思的人。想到什么写什么，之后慢慢补充。|"
    "I only meant to pass the time, and met so many good people. I will add to this as things come to mind."
)
REPLIES = pairs(
    "马住，回头细看|Saving this for later;同感，我也是这样|Same here;谢谢楼主整理|Thanks for writing this up;"
    "蹲一个后续|Waiting for an update;刚入组，学到了|Just joined, learnt a lot;"
    "我的经验正好相反|It was the opposite for me"
)
MY_REPLIES = pairs("算我一个|Count me in;很有帮助，谢谢|Very helpful, thanks;期待下一篇|Looking forward to more")
MY_TITLES = pairs(
    "周末有人一起吗|Anyone free this weekend;新人求建议|A newcomer needs advice;找个搭子|Looking for a buddy"
)
MY_BODIES = pairs("我住在城东，时间都可以|I live in the east and any time works;刚开始一个月|I started a month ago")
FIRST_POST = Say("来打个招呼", "Just saying hello")
