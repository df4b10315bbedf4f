"""Talk about relatives, birthdays and children."""

from phoneworld.tasks.hard.filler.parsing import exchanges, remarks

FAMILY_TALK = exchanges(
    "最近菜价涨了不少|Vegetables have gone up a lot > 早市便宜些|The morning market is cheaper",
    "上回那茶叶挺香|That last tea was lovely > 是今年的新茶|It was this year's picking",
    "土鸡蛋就是不一样|Farm eggs really are different > 蛋黄颜色都深|The yolks are darker",
    "现在交费都不用出门了|No need to go out to pay bills now > 是省事|It does save trouble",
    "骚扰电话真多|So many nuisance calls > 不认识的别接|Don't answer strangers",
    "老家的石榴结了不少|The pomegranate tree is doing well > 比去年还多|Even better than last year",
    "血压最近挺稳|My blood pressure has been steady > 那就好，药别停|Good. Keep taking the tablets",
    "手机字太小了|The print on this phone is tiny > 回头我给调大|I'll make it bigger next time",
    "腌的萝卜能吃了|The pickled radish is ready > 给我留一点|Save me some",
    "广场上又添了几张长椅|There are new benches in the square > 晒太阳正好|Just right for sitting in the sun",
)
BIRTHDAY_TALK = exchanges(
    "一年过得真快|Hasn't the year flown? > 一眨眼的事|In a blink",
    "去年的蛋糕太甜了|Last year's cake was too sweet > 奶油太厚|All that icing",
    "蜡烛就别按岁数插了|Let's not have a candle for every year > 哈哈，插不下|Ha, they wouldn't fit",
    "挑礼物真难|Presents are so hard to choose > 有清单就好办|A list helps",
    "去年的合影还在吗|Is last year's photo still around? > 在相册里|It's in the album",
    "生日歌每次都跑调|The birthday song is always off key > 这是传统|That's tradition",
    "小时候过生日就盼一碗面|As a child I just wanted birthday noodles > 还得加个蛋|With an egg on top",
    "包装纸总是包不好|I can never wrap things neatly > 装袋子里省事|A gift bag is easier",
    "去年许的愿实现了吗|Did last year's wish come true? > 说出来就不灵了|That would be telling",
    "贺卡现在还有人写吗|Does anyone still write cards? > 手写的才有意思|Handwritten is best",
)
CHECK_UP_REMARKS = remarks(
    "医保卡在电视柜左边的抽屉里|The insurance card is in the left drawer under the TV",
    "以前的化验单我都装在一个袋子里了|I've put the old test results together in a bag",
    "医院不好停车，打车去吧|Parking there is hopeless, so take a taxi",
    "药还够吃一个多星期|There's over a week of tablets left",
    "老人家嘴上说没事，其实挺紧张的|You'll hear that it's nothing, but there are some nerves",
    "我这阵子实在走不开，辛苦你了|I really can't get away just now. Thank you for this",
    "医生说的你记一下，回头告诉我|Write down what the doctor says and tell me later",
    "带个保温杯，候诊区空调很冷|Take a flask. The waiting room is freezing",
    "挂号费多少都没关系|The fee doesn't matter",
    "一楼可以借轮椅，要押身份证|They lend wheelchairs on the ground floor if you leave your ID",
    "最近睡得比以前好多了|Sleep has been much better lately",
    "顺便问问饮食上要注意什么|Ask about diet while you're there",
)
SCHOOL_BUS_REMARKS = remarks(
    "请提前5分钟到站，校车不等人|Please be at the stop 5 minutes early. The bus can't wait",
    "车上捡到一个蓝色水壶，请来认领|A blue water bottle was left on the bus. Please claim it",
    "孩子请假的话，头天晚上告诉我一声|If your child won't be coming, tell me the night before",
    "下午放学的校车时间不变|The afternoon bus runs as before",
    "高架修路，早高峰比平时堵得多|With the works on the flyover, the rush hour is much worse",
    "上车要刷校车卡，丢了去总务处补|Children must tap their bus cards. The office replaces lost ones",
    "车上请不要吃早饭，容易晕车|No breakfast on the bus, please. It makes them sick",
    "下雨天请给孩子穿雨衣，别带长柄伞|Raincoats on wet days, please, and no long umbrellas",
    "家长的车别停在站台上，校车靠不了边|Please don't park at the stop. The bus can't pull in",
    "低年级的孩子坐前三排|The youngest children sit in the first three rows",
    "校车换了新的，还是黄色，车牌尾号36|We have a new bus, still yellow, with a plate ending in 36",
    "安全带我每天都会检查，也请在家提醒|I check seat belts daily, but do remind them at home",
)
