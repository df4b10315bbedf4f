"""The words of the starting mailbox. `{n}` is a number that varies by seed."""

from phoneworld.language import both, pairs

LABELS = pairs("工作|Work;家庭|Family;账单|Bills;旅行|Travel")
WORK, FAMILY, BILLS, TRAVEL = LABELS

# A label or None, an attachment's name or None, the subject, and messages that the two sides write in turn.
TALKS = [
    (label, both(file) if file else None, pairs(text))
    for label, file, text in (
        (
            WORK,
            "周报.pdf|weekly-report.pdf",
            "本周周报|Weekly report;周报见附件。本周关闭了{n}个工单，剩下的下周一再过一遍。|"
            "This week's report is attached. We closed {n} tickets, and will go through the rest on Monday.;"
            "收到，第二页的图表很清楚。|Got it. The chart on page two is very clear.;谢谢，下周沿用这个格式。|"
            "Thanks, I will keep that layout next week.",
        ),
        (
            WORK,
            "",
            "打印机又卡纸了|Printer jammed again;三楼的打印机今天卡了{n}次纸，维修师傅下午来，先用前台那台吧。|"
            "The third-floor printer jammed {n} times today. The engineer comes this afternoon, so use the one at "
            "reception.",
        ),
        (
            WORK,
            "",
            "新同事入职|New starter on Monday;下周一有新同事入职，坐{n}号工位。你能带她熟悉一下系统吗？|"
            "A new colleague joins us on Monday, at desk {n}. Could you show her around our systems?;"
            "没问题，上午我都在。|Of course. I am in all morning.;太好了，我把账号先开好。|"
            "Great, I will set up her accounts first.",
        ),
        (
            WORK,
            "路线图.pdf|roadmap.pdf",
            "路线图第二稿|Roadmap, second pass;按上次的意见改了{n}处，主要是把搜索改版挪到了后面。|"
            "I made {n} changes after your comments. The main one is that the search redesign now comes later.",
        ),
        (
            WORK,
            "",
            "会议纪要|Minutes from the stand-up;今天定了三件事：冻结需求，补齐测试，{n}天后再评估一次。|"
            "We agreed three things today: freeze the scope, finish the tests, and look again in {n} days.;"
            "测试这块我来跟。|I will take the tests.",
        ),
        (
            WORK,
            "",
            "门禁卡|Your door pass;你的门禁卡落在{n}号会议室了，我放在前台抽屉里。|"
            "You left your door pass in room {n}. I have put it in the drawer at reception.",
        ),
        (
            FAMILY,
            "红烧肉.txt|braised-pork.txt",
            "外婆的菜谱|Grandma's recipe;终于抄下来了。关键是小火炖{n}分钟以后再放盐。|"
            "I finally wrote it down. The trick is to simmer for {n} minutes before any salt goes in.;周末就试试！|"
            "I will try it this weekend!",
        ),
        (
            FAMILY,
            "",
            "过节回家吗|Coming home for the holiday?;家里都问你哪天到。客房收拾好了，还晒了{n}斤红薯干。|"
            "Everyone is asking when you arrive. The spare room is ready, and we have dried {n} trays of sweet "
            "potato.;还在看车票，定了告诉你。|I am still looking at trains, and will let you know.;"
            "不急，路上注意安全。|No rush. Travel safely.",
        ),
        (
            FAMILY,
            "",
            "老照片|Old photo albums;整理阁楼翻出{n}本相册，要不要找个时间一起扫描？|"
            "I found {n} albums while clearing the attic. Shall we scan them together some time?",
        ),
        (
            TRAVEL,
            "行李清单.txt|packing-list.txt",
            "露营装备|Camping gear;帐篷我带，你带炉子就行。营地晚上很冷，离停车场要走{n}分钟。|"
            "I will bring the tent if you bring the stove. It gets cold at night, and the pitch is {n} minutes from "
            "the car park.;好，我再带两盏灯。|Fine. I will bring two lamps as well.",
        ),
        (
            TRAVEL,
            "",
            "海边民宿|That cottage by the sea;上次说的民宿还有房，走到沙滩{n}分钟，可以带狗。|"
            "The cottage I mentioned is still free. It is {n} minutes from the beach, and dogs are welcome.",
        ),
        (
            None,
            "",
            "借你的书|The book you lent me;还剩{n}页就看完了，下次见面还你。结局千万别剧透。|"
            "Only {n} pages to go, so you can have it back when we next meet. Do not tell me the ending.;"
            "慢慢看，我还有续集。|Take your time. I have the sequel too.",
        ),
        (
            None,
            "",
            "周日羽毛球|Badminton on Sunday;订到了{n}号场，还差一个人，你来吗？|"
            "I got court {n}, and we are one player short. Are you in?;来，球拍我自己带。|"
            "Yes, and I will bring my own racket.;好，门口见。|Good. See you at the door.",
        ),
        (
            None,
            "",
            "帮忙浇花|Watering my plants;我要出门{n}天，能帮我浇两次花吗？仙人掌不用管。|"
            "I am away for {n} days. Could you water my plants a couple of times? The cactus can look after itself.",
        ),
        (
            None,
            "节目单.pdf|programme.pdf",
            "合唱团演出|Choir concert;我们排了{n}周，终于要演出了。节目单在附件里，给你留了座位。|"
            "After {n} weeks of practice we are on stage at last. The programme is attached, and I have kept you a "
            "seat.",
        ),
        (
            None,
            "",
            "二手自行车|Second-hand bicycle;邻居在卖一辆车，骑了{n}个月，刚换过刹车。有兴趣吗？|"
            "My neighbour is selling a bicycle. It is {n} months old and has new brakes. Interested?;车架多大？|"
            "What size is the frame?",
        ),
        (
            None,
            "",
            "好久不见|Long time no see;搬到新城市{n}周了，总算安顿下来。有空来玩，楼下的面馆很不错。|"
            "It is {n} weeks since the move, and I have settled in at last. Come and visit. The noodle shop "
            "downstairs is excellent.",
        ),
        (
            None,
            "",
            "推荐个牙医|Know a good dentist?;我的牙医退休了，看了{n}年。你常去的那家怎么样？|"
            "My dentist has retired after {n} years. How do you like yours?;挺好的，就是要提前约。|"
            "Very much, but book well ahead.",
        ),
    )
]

# The category, the address, the name, and then a subject and a body for each email.
SERVICES = [
    (category, address, pairs(text))
    for category, address, text in (
        (
            "promotions",
            "offers@fernhome.example.com",
            "蕨屋家居|Fern Home;床品满{n}件再减|{n} new linens, all reduced;"
            "换季了，给卧室添点颜色。会员包邮，周日截止。|"
            "A new season calls for new colours. Members get free delivery until Sunday.;你看过的台灯降价了|"
            "The lamp you liked is cheaper;库存只剩{n}盏。|Only {n} are left in stock.;收纳好物清单|"
            "Small flat, big ideas;{n}个让玄关变整齐的办法。|{n} ways to tidy a hallway.",
        ),
        (
            "promotions",
            "hello@driftair.example.com",
            "浮云航空|Drift Air;{n}条航线特价|Low fares on {n} routes;周末出发，轻装上路。特价票不含托运行李。|"
            "Leave this weekend and travel light. Sale fares include no checked bag.;里程即将过期|"
            "Your miles expire soon;你还有{n}00里程可以兑换。|You have {n}00 miles left to spend.",
        ),
        (
            "promotions",
            "club@inkleaf.example.org",
            "墨叶书店|Inkleaf Books;本月{n}本新书|{n} new books this month;从深海到火星，编辑们挑了这些。|"
            "From the deep sea to Mars, here is what our editors chose.;作者见面会|Meet the author;"
            "还有{n}个座位，到店即可报名。|{n} seats remain. Sign up in the shop.;旧书换新|Trade in your old books;"
            "每本最多抵{n}元。|Get up to ¥{n} for each.",
        ),
        (
            "promotions",
            "news@emberbean.example.com",
            "炭豆咖啡|Ember Bean;新豆上市|A new roast has landed;带柑橘香的浅烘，首批只有{n}袋。|"
            "A light roast with citrus notes. The first batch is just {n} bags.;第二杯半价|Second cup half price;"
            "带上朋友，{n}家门店通用。|Bring a friend to any of our {n} shops.",
        ),
        (
            "updates",
            "notice@citylibrary.example.org",
            "云州图书馆|Yunzhou Library;预约的图书已到馆|Your reserved book is in;请到{n}号书架自取，保留一周。|"
            "Collect it from shelf {n}. We will hold it for a week.;借阅即将到期|A loan is due soon;"
            "还有{n}天到期，可以在线续借。|It is due in {n} days, and can be renewed online.",
        ),
        (
            "updates",
            "billing@clearwave.example.com",
            "清波宽带|Clearwave Broadband;本月账单已出|Your bill is ready;本月应缴1{n}元，将自动扣款。|"
            "This month's bill is ¥1{n}, and will be paid automatically.;线路维护通知|Planned maintenance;"
            "周三凌晨网络将中断约{n}分钟。|Your line will be down for about {n} minutes early on Wednesday.",
        ),
        (
            "updates",
            "alerts@cloudnest.example.com",
            "云巢网盘|Cloudnest;存储空间已用{n}%|Storage is {n}% full;视频占用的空间最多。|"
            "Videos take up most of it.;新设备登录|New sign-in on a tablet;"
            "如果是你本人，无需任何操作。此设备是第{n}次登录。|"
            "If this was you, there is nothing to do. It is sign-in number {n} on this device.;备份完成|"
            "Backup finished;已备份{n}张新照片。|{n} new photos were backed up.",
        ),
        (
            "updates",
            "digest@trailfolk.example.org",
            "山友会|Trailfolk;本周{n}条新路线|{n} new trails this week;北坡的步道重新开放了，雨后路滑。|"
            "The north ridge is open again, but slippery after rain.;有人回复了你的帖子|Someone replied to your post;"
            "“溪边那段要走{n}分钟，值得。”|“The part by the stream takes {n} minutes, and is worth it.”",
        ),
        (
            "spam",
            "winner@luckydraw.example.com",
            "幸运抽奖|Lucky Draw;恭喜中奖！|You have WON!;你是第{n}位幸运用户，奖品等你来领。|"
            "You are lucky visitor number {n}, and a prize is waiting.;最后机会|Final notice about your prize;"
            "奖品{n}小时后失效。|It expires in {n} hours.",
        ),
        (
            "spam",
            "coach@richquick.example.com",
            "财富导师|Wealth Coach;{n}天财务自由|Retire in {n} days;银行不想让你知道的秘密。|"
            "The secret that banks do not want you to know.;名额有限|Only a few places left;已有{n}人报名。|"
            "{n} people have joined already.",
        ),
    )
]
DRAFTS = [
    pairs("读书会书单|Book club list;我想到的有三本，先写在这里|I have three in mind so far"),
    pairs("搬家的事|About the move;纸箱够用了，还差一辆车|We have enough boxes, but still need a van"),
]
GREETING = both("{to}，你好：\n\n{text}\n\n{name}|Hi {to},\n\n{text}\n\n{name}")
FOOTER = both(
    "{text}\n\n{name}团队\n\n你收到这封邮件，是因为你用此地址注册过{name}。本邮件由系统发出，请勿回复。"
    "|{text}\n\nThe {name} team\n\nYou are getting this because you signed up to {name} with this address. Replies "
    "are not read."
)
SIGNATURES = pairs("发自我的手机|Sent from my phone;祝好|Best wishes;顺祝安好|Kind regards")
