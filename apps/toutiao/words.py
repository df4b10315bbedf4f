"""The words that the news is made of. All of it is fictional."""

from phoneworld.language import pairs

# For each topic: its name, its two sources, its subjects' emoji, its subjects, and what is reported of them.
TOPICS = (
    (
        "科技|Tech",
        "微光科技|Glimmer Tech;微光科技评论|Glimmer Review",
        "🤖🚲🔋📷",
        "送餐机器人|Delivery robot;折叠单车|Folding bike;纸电池|Paper battery;口袋相机|Pocket camera",
        "通过首轮户外测试，明年有望量产|passes its first outdoor test;"
        "拆解报告出炉，里面藏着巧思|teardown shows a clever design;"
        "用了一个月，说说真实感受|reviewed after a month of use;第二代亮相，重量减了一半|returns at half the weight",
    ),
    (
        "体育|Sport",
        "追风体育|Tailwind Sport;追风体育周刊|Tailwind Weekly",
        "🏀🏓🏊🚴",
        "青禾篮球队|Greenfield basketball;云杉乒乓队|Spruce table tennis;海豚游泳队|Dolphin swimming;"
        "山雀车队|Titmouse cycling",
        "最后时刻逆转，挺进决赛|team fights back to reach the final;"
        "公布新赛季名单，三名新人入选|squad names three newcomers;"
        "教练专访：赢在基本功|coach says basics win games;开放训练日，球迷排起长队|open day draws a long queue",
    ),
    (
        "美食|Food",
        "灶台笔记|Stove Notes;灶台故事|Stove Stories",
        "🍜🥟🍰🍲",
        "手擀面|Handmade noodles;荠菜饺子|Herb dumplings;桂花糕|Honey cakes;砂锅菜|Clay pot stews",
        "为什么家里总做不出那个味|and why they never taste right at home;"
        "老师傅公开三十年配方|from a thirty-year-old recipe;"
        "走红夜市，一晚卖出上千份|are the hit of the night market;南北做法大不同，你选哪边|divide north and south",
    ),
    (
        "旅行|Travel",
        "远方来信|Letters from Afar;远方地图|Maps from Afar",
        "🗻🌊🏰🌲",
        "银杉岭|Silver Fir Ridge;贝壳湾|Seashell Bay;石桥古镇|Stonebridge Town;鹿鸣森林|Deer Call Forest",
        "新步道开放，全程三小时|opens a three-hour trail;淡季攻略：人少景美还省钱|is best seen out of season;"
        "开通直达巴士，周末加密班次|gets a direct weekend bus;看日出的五个好位置|and five spots for the sunrise",
    ),
    (
        "科学|Science",
        "格物志|Field Journal;格物少年|Field Junior",
        "🐝🐳🐙🦉",
        "蜜蜂|Honeybees;座头鲸|Humpback whales;章鱼|Octopuses;猫头鹰|Barn owls",
        "如何认路？研究有了新线索|and how they find their way;也会做梦吗？观察记录公布|may dream, a field study hints;"
        "的一天，被镜头完整记录|filmed from dawn to dusk;给工程师带来哪些启发|give engineers a fresh idea",
    ),
    (
        "文化|Culture",
        "纸上云烟|Ink and Cloud;纸上山河|Ink and River",
        "🏮🪁🎭🎨",
        "花灯|Lantern making;风筝|Kite making;皮影戏|Shadow theatre;木版画|Woodblock printing",
        "特展开幕，百件珍品首次亮相|show opens with a hundred pieces;走进课堂，孩子们着了迷|finds young fans at school;"
        "传人收了第一位外地徒弟|master takes a new apprentice;老图样完成数字化|archive goes digital",
    ),
    (
        "家居|Living",
        "小屋研究所|Small House Lab;小屋改造家|Small House Fix",
        "🪴📚🛁🍳",
        "阳台|Balcony;书房|Study;浴室|Bathroom;厨房|Kitchen",
        "改造只花一个周末，效果惊人|makeover takes just one weekend;"
        "收纳的七个常见误区|storage and seven common mistakes;"
        "灯光怎么选？设计师这样说|lighting, as designers choose it;"
        "装修后最后悔的三件事|refit leaves owners three regrets",
    ),
    (
        "宠物|Pets",
        "爪印日报|Pawprint Daily;爪印画报|Pawprint Pictorial",
        "🐱🐶🐰🦜",
        "狸花猫|Tabby cat;柯基犬|Corgi;垂耳兔|Lop rabbit;虎皮鹦鹉|Budgie",
        "成了书店的明星店员|becomes a bookshop's star;走失三天，自己找回了家|finds its way home after three days;"
        "学会按铃要零食|learns to ring for a snack;每天准点等小主人放学|waits daily for the school bus",
    ),
    (
        "音乐|Music",
        "回声电台|Echo Radio;回声现场|Echo Live",
        "🎸🎹🎻🥁",
        "吉他|Guitar;钢琴|Piano;小提琴|Violin;架子鼓|Drum",
        "大赛落幕，冠军是位邮递员|contest is won by a postman;夜校爆满，名额一分钟抢光|night classes fill in a minute;"
        "快闪现身车站，旅客驻足|flash mob stops a station;修理铺的四十年|repair shop turns forty",
    ),
    (
        "园艺|Garden",
        "半亩花田|Half Acre;半亩菜园|Half Acre Greens",
        "🌹🌻🍅🌵",
        "月季|Roses;向日葵|Sunflowers;小番茄|Cherry tomatoes;仙人掌|Cacti",
        "叶子发黄，多半是这个原因|with yellow leaves, and the usual cause;种满屋顶，邻居都来打卡|take over a rooftop;"
        "新品种亮相花市|arrive in new varieties;安全过冬，记住这四点|need four things for winter",
    ),
)
LOCAL = (
    "📚🌳🚌🍎",
    "图书馆|library;湿地公园|wetland park;公交总站|bus station;农贸市场|farmers' market",
    "下月起延长开放时间|to stay open later from next month;翻新完工，新貌抢先看|shows off its new look;"
    "招募周末志愿者|seeks weekend volunteers;迎来二十周年，老照片展出|marks twenty years with old photos",
)
PARAGRAPHS = pairs(
    "消息传开后，不少读者在后台留言，想知道更多细节。记者为此走访了几位亲历者。|"
    "Many readers wrote in for details once word got round, so our reporter went to meet those involved.;"
    "“一开始谁也没想到会有这么多人关心。”一位受访者笑着说，这几天他的电话就没停过。|"
    "“Nobody expected so many people to care,” one of them laughed. His phone has not stopped ringing.;"
    "长期关注这一话题的人士认为，变化并非一夜发生，背后是多年一点一滴的积累。|"
    "Those who follow the subject say that it did not happen overnight, and that years of small steps lie behind it.;"
    "也有人提醒，眼下下结论还为时过早，不妨多一点耐心，再观察一段时间。|"
    "Others caution that it is early to draw conclusions, and suggest a little more patience.;"
    "采访结束时天色已晚，现场仍有人在交流心得，迟迟不愿离开。|"
    "It was dark when the interviews ended, yet people were still comparing notes, in no hurry to leave.;"
    "翻看早年的记录可以发现，类似的想法十多年前就有人提出过，只是条件还不成熟。|"
    "Old records show that a similar idea came up over a decade ago, before its time."
)
READERS = pairs(
    "晚风信箱|Evening Post Box;老周看报|Old Zhou Reads;一杯清茶|Cup of Tea;山间小路|Hill Path;爱较真的猫|Picky Cat;"
    "早起的鱼|Early Fish;南窗|South Window;慢半拍|Half a Beat"
)
REMARKS = pairs(
    "写得很细，长见识了|Thorough, and I learned a lot;希望有后续报道|Hoping for a follow-up;"
    "已经转给家里人了|Sent it to my family;"
    "配图真好看|Lovely pictures;这才是我想看的新闻|My kind of news;小时候就听说过|I heard of this as a child;"
    "有机会想去看看|I would like to see for myself;记者辛苦了|Good work by the reporter"
)
EDITORS = pairs(
    "沈知夏|Shen Zhixia;顾南星|Gu Nanxing;陆青川|Lu Qingchuan;温以宁|Wen Yining;纪云舟|Ji Yunzhou;阮小禾|Ruan Xiaohe"
)
STORY_EMOJI = "🌉🦢🚂🔭⛵🏮🦕🌳🐢🎻"
STORIES = pairs(
    "望月桥修缮|Moonview Bridge repairs;天鹅湖湿地修复|Swan Marsh restoration;老蒸汽机车复驶|Old steam train revival;"
    "山顶天文台扩建|Hilltop observatory works;古帆船复原|Sailing junk rebuild;望月楼修缮|Moonview Tower repairs;"
    "恐龙化石发掘|Dinosaur fossil dig;千年银杏复壮|Ancient ginkgo rescue;海龟湾清滩|Turtle Cove clean-up;"
    "老音乐厅翻新|Old concert hall refit"
)
# Oldest first. `{n}` is a figure that a correction may change.
UPDATES = pairs(
    "项目方案公布，开始征求公众意见。|The plan is published, and the public is asked for its views.;"
    "意见征集结束，共收到{n}条建议。|The consultation closes with {n} suggestions received.;"
    "专家组完成现场勘察，认为总体状况好于预期。|Surveyors find things in better shape than expected.;"
    "志愿者招募结束，共有{n}人报名。|Recruitment ends, and {n} volunteers have signed up.;"
    "受连日降雨影响，现场工作暂停两天。|Days of rain halt work on the site for two days.;"
    "首个开放日举行，接待访客{n}人。|The first open day welcomes {n} visitors.;"
    "第一阶段工作通过验收。|The first stage passes its inspection."
)
FIGURES = dict(
    zip((1, 3, 5), pairs("建议条数|suggestions;志愿者人数|volunteers;开放日访客人数|open day visitors"), strict=True)
)
