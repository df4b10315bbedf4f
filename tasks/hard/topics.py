"""What people say about a subject without deciding anything: a remark and its reply, in any order and on any day."""

from phoneworld.language import Say, phrases

Exchange = tuple[Say, ...]


def _exchanges(*lines: str) -> list[Exchange]:
    return [tuple(phrases(*line.split(" > "))) for line in lines]


WORK = _exchanges(
    "报销系统又登不上了，你那边行吗|The expenses system is down again. Can you get in? > "
    "我这边也在转圈|It just spins for me too",
    "上回的报销款到账了吗|Did your last claim come through? > 到了，比以前快|It did, and faster than usual",
    "审计的人把会议室全占了|The auditors have taken every meeting room > "
    "难怪我订不上|So that's why I couldn't book one",
    "你的工牌落在我桌上了|You left your badge on my desk > "
    "我说怎么找不着，回头来拿|I wondered where it was. I'll come by",
    "纸质单据别用订书钉，扫描仪会卡|No staples in paper receipts, they jam the scanner > "
    "好，我改用夹子|I'll use a clip",
    "客户对上一版方案评价不错|The client liked the last proposal > 那几个晚上没白熬|Those late nights paid off",
    "新来的实习生表格做得真利索|The new intern is a wizard with spreadsheets > 借我用两天|May I borrow them?",
    "出差记得带转接头，上回就吃了亏|Take the adapter when you travel. We were stuck last time > "
    "一直放在包里|It lives in my bag",
    "三楼的打印机修好了|The third-floor printer is fixed > 终于不用跑楼下了|No more running downstairs",
    "一到结账的时候我桌上就堆满单子|My desk is buried whenever we close the books > 辛苦了|I don't envy you",
    "公司的差旅培训你听了吗|Did you go to the travel training? > 听了，两个小时|Yes, all two hours of it",
)
SHOPPING = _exchanges(
    "驿站的队排得老长|The queue at the pick-up point is endless > 晚饭点去人少|It's quieter at dinner time",
    "纸箱攒了一阳台|The balcony is full of cardboard boxes > 找个空卖了吧|Time to recycle them",
    "淘宝首页天天给我推渔具|Taobao keeps showing me fishing gear > 你肯定点开过|You must have tapped on some",
    "买家秀和卖家秀差得也太远了|Buyers' photos never look like the seller's > "
    "所以我先看差评|I read the bad reviews first",
    "满减规则我算了半天没算明白|I can't make sense of these discounts > 别为凑单乱买|Don't buy things just to qualify",
    "快递员都认识我了|The courier knows me by name now > 说明买得不少|That says something",
    "同一个牌子怎么开好几家店|Why does one brand need several shops? > 名字还都差不多|And with nearly the same name",
    "拆快递的小刀又不见了|The parcel knife has vanished again > 看看鞋柜上|Try the shoe cabinet",
    "看直播差点又冲动下单|A live stream nearly got me again > 睡一觉就不想要了|Sleep on it and it passes",
    "一点点东西套了三层包装|Three layers of wrapping for one tiny thing > 太浪费了|What a waste",
    "客服回消息全是机器人|Customer service is all robots > 多发几遍转人工|Keep asking for a human",
    "气泡膜我能捏一下午|I could pop bubble wrap all afternoon > 给我留一张|Save me a sheet",
)
LUNCH = _exchanges(
    "午饭吃什么真是每天的难题|Choosing lunch is the hardest job of the day > 干脆抓阄|We should draw lots",
    "中午的电梯根本挤不上|You can't get into the lift at noon > 我都走楼梯|I take the stairs",
    "我不吃香菜，你记得吧|You remember I can't stand coriander? > 忘不了|How could I forget",
    "食堂什么时候才装修完|When will the canteen reopen? > 没人知道|Nobody knows",
    "吃完就困，下午怎么办|Lunch always makes me sleepy > 来杯浓茶|Have some strong tea",
    "微波炉前面又排长队|Another queue for the microwave > 带饭的人越来越多|More people bring their own now",
    "抽屉里攒了一把一次性筷子|My drawer is full of spare chopsticks > 我也是|Mine too",
    "现在的微辣一点都不微|There's nothing mild about mild these days > "
    "我上回喝了三杯水|I needed three glasses of water",
    "天天这么吃，体检要完|Eating like this, I dread my check-up > 多吃点青菜|Eat more greens",
    "下雨天骑手真不容易|Riders have it hard in the rain > 所以我从来不催|That's why I never hurry them",
    "前台的外卖堆成山了|Reception is piled high with takeaways > 小心拿错|Mind you take the right one",
    "我想学做饭了|I'm thinking of learning to cook > 你去年也这么说|You said that last year",
)
TRAVEL = _exchanges(
    "出门我最怕忘带充电器|I always worry about forgetting my charger > 我包里常备两个|I keep two in my bag",
    "攻略上的照片都修得太狠了|The photos in travel guides are so retouched > 看个大概就行|They give you the idea",
    "我一坐车就犯困|I doze off the moment we start moving > 还打呼噜|And you snore",
    "出去玩还是得穿旧鞋|Old shoes are best for a trip > 新鞋准磨脚|New ones always rub",
    "我的箱子轮子不太灵了|A wheel on my suitcase is going > 该换了|Time for a new one",
    "我认床，在外面总睡不好|I never sleep well in a strange bed > 带副耳塞试试|Try earplugs",
    "景区的纪念品全国都一个样|Souvenirs are the same everywhere > 我只买冰箱贴|I only buy fridge magnets",
    "手机相册又满了|My phone is full of photos again > 一个景你拍二十张|You take twenty of each view",
    "当地人去的小馆子才好吃|The best food is where the locals eat > 同意|Agreed",
    "天气预报就没准过|The forecast is never right > 伞总得带着|Always take an umbrella",
    "有生之年想去看一次极光|One day I want to see the northern lights > 先攒假期|Start saving your leave",
    "收拾行李比上班还累|Packing is harder work than work > 列个单子就好了|A list helps",
)
CHOIR = _exchanges(
    "第二段的高音我总上不去|I can never reach the high note in verse two > 先把气吸足|Take a deeper breath first",
    "排练厅的空调太冷了|The rehearsal hall is freezing > 带件外套|Bring a jacket",
    "谁捡到一个蓝色谱夹|Has anyone found a blue music folder? > 在钢琴上面|It's on the piano",
    "上次的录音听着还不错|The last recording sounds rather good > 结尾再齐一点就好了|The ending could be tighter",
    "男低音还缺人|We still need more basses > 我再问问同事|I'll ask around at work",
    "嗓子有点哑|I'm a bit hoarse > 少说话多喝水|Rest it, and drink water",
    "新曲子的歌词太难背了|The new words are so hard to learn > 我都是路上听|I listen on my way to work",
    "排练厅门口不好停车|It's hard to park at the hall > 坐地铁吧|Take the metro",
    "轮唱那段我老被带跑|I keep losing my part in the round > 捂住一只耳朵|Cover one ear",
    "指挥说我们进步了|The conductor says we've improved > 难得夸一回|Rare praise",
)
RUNNING = _exchanges(
    "腿还酸吗|Legs still sore? > 下楼得扶着墙|I need the handrail on the stairs",
    "江边那条跑道夜里灯很亮|The riverside track is well lit at night > 就是人多|But so crowded",
    "跑完记得拉伸|Remember to stretch afterwards > 每次都忘|I forget every time",
    "你那双跑鞋该换了|Your running shoes have had it > 还能再撑一阵|They'll last a bit longer",
    "我已经在想罚金怎么花了|I'm already planning how to spend your money > 别高兴太早|Don't count on it",
    "早上跑还是晚上跑好|Is it better to run early or late? > 早上我起不来|I can't get up early",
    "跑步你听歌还是听播客|Music or podcasts when you run? > 听自己喘气|Just my own panting",
    "我同事跑完全马了|A colleague of mine finished a marathon > 想都不敢想|I can't imagine it",
    "别一上来就冲太快|Don't set off too fast > 我想快也快不了|As if I could",
    "公园里那只大黄狗又追人了|That big dog in the park is chasing people again > 正好练冲刺|Good sprint practice",
    "运动完特别想吃火锅|Exercise makes me crave hotpot > 那就白跑了|That undoes it all",
    "膝盖不舒服就别硬撑|Don't push it if your knee hurts > 放心|Don't worry",
)
PIANO = _exchanges(
    "孩子左手还是有点僵，在家慢练|The left hand is still stiff. Practise slowly at home > 好的，我盯着|I'll see to it",
    "练琴请开着节拍器|Please practise with the metronome > 一开就喊烦，我再劝劝|It isn't popular, but I'll try",
    "指甲该剪了|Those nails need cutting > 今晚就剪|Tonight, I promise",
    "琴凳可以再调高一点|The stool could go up a little > 孩子最近长得快|They grow so fast",
    "水杯落在琴房了|A water bottle was left in the studio > 是我们的，下次拿|That's ours. We'll get it next time",
    "每天练一会儿比周末突击强|A little every day beats cramming at weekends > 明白|Understood",
    "平时可以多听听莫扎特|Listening to Mozart would help > 路上就放|We'll play some in the car",
    "识谱比以前快多了|Note reading has got much quicker > 多亏老师|Thanks to you",
    "谱子上的指法请别擦|Please don't rub out the fingering > 好的|We won't",
    "楼下门禁不灵，到了按门铃|The entry phone is faulty, so ring the bell > 知道了|Will do",
    "弹错了别停，先往下走|After a wrong note, keep going > 我转告孩子|I'll pass that on",
    "强弱还可以再分明些|Loud and soft could be more distinct > 我们回去练|We'll work on it",
)
FLAT = _exchanges(
    "客厅的灯又开了一夜|The living room light was on all night again > 我的错|My fault",
    "热水器好像有点响|The boiler is making a noise > 我跟房东说|I'll tell the landlord",
    "冰箱里的酸奶是你的吗|Is the yoghurt in the fridge yours? > 你喝吧|Help yourself",
    "我房间的网时好时坏|The Wi-Fi comes and goes in my room > 重启一下路由器|Restart the router",
    "抄表的师傅来过了|The meter reader has been > 好|Good",
    "阳台的衣服我帮你收了|I brought your washing in > 太感谢了|Thank you so much",
    "厨房水龙头要拧紧，不然滴水|The kitchen tap drips unless it's tight > 记住了|Noted",
    "我又忘带钥匙了|I've forgotten my keys again > 我在家|I'm home",
    "垃圾我带下去了|I took the rubbish down > 下回我来|My turn next",
    "楼上又在挪家具|Upstairs are moving furniture again > 天天挪|Every single day",
    "绿萝快被你浇死了|You're drowning the pot plant > 那我不管它了|I'll leave it be",
    "洗衣机里有只袜子|There's a sock in the washing machine > 找它好久了|I've been looking for that",
)
CATCHING_UP = _exchanges(
    "最近忙不忙|Busy these days? > 老样子|Same as ever",
    "好久没一起吃饭了|We haven't had a meal together in ages > 是该聚聚了|We really should",
    "我开始记账了|I've started tracking my spending > 能坚持吗|Will you keep it up?",
    "你推荐的书我看完了|I finished the book you recommended > 结局没想到吧|Did you see the ending coming?",
    "家里人都好吧|How is the family? > 都挺好的|All well",
    "这个月过得真快|This month is flying by > 可不是|Isn't it",
    "我在路上碰见老班长了|I ran into our old class monitor > 变样了没|Changed much?",
    "想换手机，又舍不得|I want a new phone but can't justify it > 能用就先用着|Keep it while it works",
    "我家的花终于开了|My plant has finally flowered > 不容易|At last",
    "最近总是睡得晚|I keep going to bed late > 少看手机|Put the phone down",
    "我把头发剪短了|I've had my hair cut short > 肯定精神|I bet it suits you",
    "小区门口又在修路|They're digging up our road again > 没完没了|It never ends",
    "我学会做红烧肉了|I've learnt to braise pork > 哪天让我尝尝|Let me try it some day",
    "我的伞又丢了|I've lost another umbrella > 第几把了|How many is that?",
    "有什么好看的电影吗|Any good films lately? > 我好久没看了|I haven't seen one in ages",
    "我办了张游泳卡|I've joined the swimming pool > 记得去|Now you have to go",
)
