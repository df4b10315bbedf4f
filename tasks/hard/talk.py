"""What fills a long chat or note. It keeps to the subject, and settles nothing, whoever says it."""

from phoneworld.language import Say, phrases

Exchange = tuple[Say, ...]
"""A remark, and someone else's reply."""


def _exchanges(*texts: str) -> tuple[Exchange, ...]:
    return tuple(phrases(*own.split(" > ")) for own in texts)


def _paragraphs(*texts: str) -> tuple[Say, ...]:
    """Each has an empty line before it, so that a note's last lines are below the fold in either language."""
    return tuple(Say(f"\n{own.zh}", f"\n{own.en}") for own in phrases(*texts))


EVERYDAY = _exchanges(
    "最近睡得怎么样|Sleeping any better lately? > 还行，就是醒得早|Not bad, I just wake up early",
    "外面风好大|It's blowing a gale out there > 阳台上的衣服记得收|Better get the washing in",
    "有什么好看的电影吗|Seen any good films? > 好久没进电影院了|I haven't been to the cinema in ages",
    "我的绿萝又黄了|My houseplant has gone yellow again > 水浇多了吧|Too much water, I bet",
    "咖啡又涨价了|Coffee has gone up again > 自己冲吧，省不少|Make your own, it saves a lot",
    "耳机又丢了一只|I've lost another earbud > 沙发缝里找找|Try down the back of the sofa",
    "楼下那只橘猫又胖了|The ginger cat downstairs is fatter > 整栋楼都在喂它|The whole block feeds it",
    "昨晚的月亮真圆|What a moon last night > 可惜手机拍不出来|Never comes out in a photo",
    "第一次烤面包，硬得像砖|My first loaf came out like a brick > 多半是没发起来|It can't have risen",
    "脖子疼了一天|My neck has ached all day > 少低头看手机|Less looking down at the phone",
    "河边的步道修好了|The riverside path is finished > 总算修好了|About time",
    "又忘了邮箱密码|Forgot my email password again > 我也老这样|Happens to me all the time",
    "那本小说看完了，结尾一般|Finished that novel. Weak ending > 别剧透|No spoilers",
    "家里的网又卡了|The wifi is crawling again > 重启一下路由器|Restart the router",
    "梦见自己在考试|I dreamt I was sitting an exam > 考过了吗|Did you pass?",
    "新理的头发太短了|They cut my hair far too short > 过两周就好了|It'll grow back",
    "洗衣机响得像拖拉机|The washing machine sounds like a tractor > 是不是没放平|Is it standing level?",
    "拼图只差一块，找不到了|One piece of my jigsaw is missing > 看看吸尘器里|Look in the vacuum cleaner",
    "快递柜又满了|The parcel lockers are full again > 最近大家都在买买买|Everyone's been shopping",
    "今天走了一万多步|I've done over ten thousand steps today > 比我强多了|Better than me",
    "眼镜又找不到了|Can't find my glasses > 摸摸头顶|Check the top of your head",
    "邻居家孩子开始学小提琴了|The child next door has taken up the violin > 同情你|My sympathies",
    "想学游泳，一直没下决心|I keep meaning to learn to swim > 先把泳镜买了|Start by buying goggles",
    "冰箱里翻出半年前的饺子|Found some ancient dumplings in the freezer > 还是扔了吧|I'd throw them out",
    "自行车胎又瘪了|My bike has another flat > 该换胎了|Time for a new tyre",
    "手机内存又满了|My phone is out of storage again > 全是照片吧|All photos, I suppose",
    "下午喝了茶，半夜还精神|Tea in the afternoon keeps me up all night > 换成白开水|Stick to water",
    "街角的书店要重新装修|The corner bookshop is being done up > 只要不关门就好|As long as it isn't closing",
    "窗台上来了一对斑鸠|Two doves have moved onto my windowsill > 说不定要做窝|Maybe they'll nest",
    "袜子总是少一只|I'm always one sock short > 买一样的就没这烦恼|Buy them all the same",
)
PARTY = _exchanges(
    "今年年会的主题定了吗|Is there a theme for the party yet? > 开会的时候一起定|That's one for the meeting",
    "去年的节目单还在吗|Do we still have last year's programme? > 在共享盘里|It's on the shared drive",
    "抽奖别再送加湿器了|No more humidifiers in the raffle > 我家已经有三个了|I have three at home",
    "去年彩排拖了两个小时|Last year's rehearsal ran two hours over > 都怪音响|That was the sound system",
    "主持人有人选了吗|Any thoughts on a host? > 有两个人报名|Two people have volunteered",
    "预算批下来了吗|Has the budget come through? > 财务还在看|Finance is still looking at it",
    "会议室有投影吗|Is there a projector in the room? > 有，上个月刚换的|Yes, new last month",
    "海报初稿挺好看|The draft poster looks good > 字再大一点就更好了|The lettering could be bigger",
    "去年的合唱谁排的|Who ran last year's choir? > 行政那边|Someone in admin",
    "桌牌要不要重做|Do we need new place cards? > 旧的还能用|The old ones will do",
    "开会别又跑题|Let's stay on topic this time > 列个议程就好|An agenda would help",
    "摄影师还请去年那位吗|Same photographer as last year? > 得先问问价|Depends on the price",
    "场地看了几家了|How many venues have we seen? > 三家，各有各的毛病|Three, all with drawbacks",
    "领导致辞能短点吗|Could the speeches be shorter? > 每年都这么盼|We hope so every year",
)
DINNER = _exchanges(
    "一说吃的就饿了|All this talk of food is making me hungry > 先吃块饼干垫垫|Have a biscuit",
    "上次聚餐的照片谁有|Who has the photos from last time? > 回头我找找|I'll dig them out",
    "那一带好停车吗|Is parking easy round there? > 不好说，看运气|It's pot luck",
    "上回那家太吵了|The last place was so loud > 说话全靠喊|We had to shout",
    "上次点太多，剩了半桌|We left half the food last time > 打包吃了两天|I ate leftovers for two days",
    "还是老规矩AA吧|Splitting the bill as usual? > 当然|Of course",
    "现在饭馆的空调都开得好冷|Restaurants are always freezing > 带件外套|Bring a jacket",
    "网上的评价能信吗|Can you trust online reviews? > 只看差评就行|Only the bad ones",
    "有没有人最近在减肥|Is anyone on a diet? > 吃完这顿再说|After this meal",
    "上次谁把伞落下了|Who left an umbrella last time? > 到现在也没人认|Still unclaimed",
    "菜单上的图都好好看|Menu photos always look so good > 图片仅供参考|For illustration only",
    "上次等位等了好久|We queued for ages last time > 瓜子都嗑饱了|I filled up on the free nuts",
    "多久没一起吃饭了|How long since we all ate together? > 少说三个月|Three months at least",
    "这回记得拍张合影|Let's remember a group photo > 每次都吃完才想起来|We always think of it too late",
)
OUTING = _exchanges(
    "那边天气怎么样|What's the weather like there? > 预报一天一个样|The forecast changes daily",
    "出门记得带身份证|Remember ID cards > 上回就有人忘了|Somebody forgot last time",
    "那边有什么好吃的|What's good to eat there? > 听说面不错|The noodles, I hear",
    "要走很多路吗|Is there a lot of walking? > 穿运动鞋保险|Trainers would be wise",
    "充电宝别忘了|Don't forget a power bank > 还有线|And the cable",
    "攻略上说人不少|The guide says it gets busy > 哪儿都一样|Where doesn't?",
    "上次出门淋了一路雨|It poured the whole way last time > 鞋三天才干|My shoes took three days to dry",
    "那边拍照好看吗|Is it good for photos? > 傍晚光线最好|The light is best towards evening",
    "那边蚊子多吗|Are there mosquitoes? > 水边多一点|A few by the water",
    "要带现金吗|Will we need cash? > 基本都能扫码|Nearly everywhere takes phones",
    "有什么特产值得带|Any local things worth bringing home? > 到了再看|We'll see when we're there",
    "老街还值得逛吗|Is the old street still worth it? > 往里走才有意思|It gets better further in",
    "好久没出去玩了|It's ages since I went anywhere > 是该透透气了|High time",
    "那边的博物馆怎么样|What's the museum like? > 不大，挺有看头|Small but good",
)
CAMP = _exchanges(
    "营地有信号吗|Is there a signal at the site? > 时有时无|On and off",
    "晚上会不会很冷|Will it be cold at night? > 山里温差大|It drops a lot in the hills",
    "上次帐篷搭了一个小时|The tent took an hour last time > 因为没人看说明书|Nobody read the instructions",
    "那儿能看到银河吗|Can you see the Milky Way there? > 没云就能|If it's clear",
    "营地让带狗吗|Are dogs allowed? > 牵着绳就行|On a lead",
    "厕所远不远|How far are the toilets? > 走两分钟|Two minutes' walk",
    "进山的路好走吗|How is the road up? > 最后一段是石子路|The last stretch is gravel",
    "上次半夜有东西翻垃圾袋|Something raided the rubbish last time > 是只刺猬|It was a hedgehog",
    "附近有小卖部吗|Is there a shop nearby? > 山脚下有一家|One at the foot of the hill",
    "溪水能下去玩吗|Can you paddle in the stream? > 浅的地方可以|In the shallows",
    "早上能看日出吗|Can you see the sunrise? > 起得来就能|If you can get up",
    "几点以后要安静|When is quiet time? > 晚上十点|From ten",
    "垃圾要自己带走吗|Do we take our rubbish home? > 门口有回收点|There are bins at the gate",
    "地面是草地还是土|Is it grass or bare earth? > 大半是草地|Mostly grass",
)
POST = _exchanges(
    "上回的快递压扁了一个角|The last parcel had a corner crushed > 多缠几圈胶带就好|More tape should do it",
    "那几本书好看吗|Are the books any good? > 第二本最好看|The second is the best",
    "果酱是什么口味的|What kind of jam is it? > 杏子的|Apricot",
    "搬一次家才知道东西多|Moving shows how much stuff you own > 可不是嘛|It certainly does",
    "那条毛毯用了好多年了|That blanket has been around for years > 还是那么暖和|And it's as warm as ever",
    "现在寄东西真方便|Posting things is so easy now > 以前还得去邮局排队|No more post office queues",
    "新家住得惯了，就是东西不全|I've settled in, but things are still missing > 慢慢添|Give it time",
    "这边的快递员挺客气|The couriers here are very polite > 那就好|Good to hear",
    "收包裹跟拆礼物似的|A parcel always feels like a present > 哪怕是自己的东西|Even when it's your own stuff",
    "老麻烦你，怪不好意思的|Sorry to keep troubling you > 顺手的事|No trouble",
)
ROTA = _exchanges(
    "值班室的灯又坏了|The duty room light has gone again > 已经报修了|It's been reported",
    "登记本快写满了|The logbook is nearly full > 柜子里有新的|There's a new one in the cupboard",
    "上次值班一个电话都没有|Not one call on my last duty > 那是运气好|Lucky",
    "谁把杯子落在值班室了|Whose mug is in the duty room? > 放那儿好久了|It's been there for ages",
    "钥匙还在门卫那儿吗|Is the key still with the porter? > 对，签个字就能拿|Yes, just sign for it",
    "值班有补贴吗|Do we get paid for these? > 想得美|In your dreams",
    "那把椅子坐着腰疼|That chair is bad for the back > 带个靠垫|Bring a cushion",
    "后门的锁有点涩|The back door lock sticks > 往上提一下再拧|Lift it as you turn",
    "饮水机没水了|The water cooler is empty > 已经叫人送了|More is on its way",
    "手电筒放哪儿了|Where's the torch kept? > 第二个抽屉|Second drawer",
    "三楼的窗户总有人忘关|That upstairs window is always left open > 贴张纸条吧|Let's put up a sign",
    "值班能带书看吗|May we read on duty? > 别漏接电话就行|As long as you hear the phone",
    "晚上楼里真安静|The building is so quiet at night > 就冰箱在响|Only the fridge hums",
    "登记本上的字认不出来|I can't read the writing in the logbook > 像医生写的|A doctor's hand",
)
BIRTHDAY = _exchanges(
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
FAMILY = _exchanges(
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
FRUIT = _exchanges(
    "这桃是脆的还是软的|Are these peaches firm or soft? > 听说放两天就软|They soften in a couple of days, I hear",
    "李子酸不酸|Are the plums sour? > 皮有点酸|Only the skin",
    "水果要放冰箱吗|Should fruit go in the fridge? > 熟了再放|Once it's ripe",
    "去年那批真甜|Last year's were so sweet > 雨水少就甜|It was a dry summer",
    "吃不完可以做果酱|Any left over can go into jam > 好主意|Good idea",
    "超市的桃没什么味道|Supermarket peaches taste of nothing > 摘得太早了|Picked too early",
    "果园的照片真好看|The orchard looks lovely in the photos > 开花时更好看|Even better in blossom",
    "桃毛怎么洗|How do you get the fuzz off a peach? > 用盐搓|Rub it with salt",
    "纸箱还挺结实|Those fruit boxes are sturdy > 留着装书正好|Just right for books",
    "李子泡酒怎么样|How about making plum wine? > 得等半年|It takes six months",
    "油桃和毛桃哪个好吃|Nectarines or peaches, which is better? > 各有各的好|Both have their points",
    "桃核能种活吗|Would a peach stone grow? > 得先冻一冬天|After a winter in the cold",
    "李子上那层白霜是什么|What's the white film on plums? > 果粉，新鲜才有|It's natural, and means they're fresh",
    "团购挺费心的吧|Is organising this a lot of work? > 主要是对账麻烦|Mostly the sums",
)

PACKING_TIPS = _paragraphs(
    "打包|Packing",
    "重的放底下，轻的放上面，空隙都塞满，晃一晃没有声音才行|Heavy things first, and fill every gap",
    "玻璃瓶先拧紧，各套一个袋子，不要挨着箱壁|Tighten any jars, bag each one, and keep them away from the sides",
    "书用塑料袋包好，免得路上受潮|Wrap books in plastic in case the box gets wet on the way",
    "旧箱子上的面单要撕干净|Peel the old labels off the box",
    "胶带封成工字形，底下多缠一圈|Tape every seam, and go round the bottom twice",
    "封箱前拍张照，万一坏了好说话|Take a photo before sealing it, in case of a claim",
    "上次的教训|Lessons from last time",
    "电池和喷雾不让寄，当场被退了回来|Batteries and sprays aren't allowed, and were handed straight back",
    "快递员会开箱看，别提前封死|The courier looks inside, so don't seal it beforehand",
    "底单留到对方收到再扔|Keep the receipt until it has arrived",
    "剪刀和胶带在鞋柜最上面一层|The scissors and tape are on top of the shoe cupboard",
)
TRAVEL_TIPS = _paragraphs(
    "前一晚|The night before",
    "身份证放进外套口袋，别放箱子里|ID card in the jacket pocket, not in the suitcase",
    "手机、耳机、充电宝都充满|Charge the phone, the earphones and the power bank",
    "垃圾带下楼，冰箱里的剩菜处理掉|Take the rubbish down, and clear the leftovers out of the fridge",
    "箱子收好放在门口，早上不要再开|Leave the case packed by the door, and don't open it again",
    "给花浇水，关好窗户和燃气|Water the plants, shut the windows and turn off the gas",
    "到了车站|At the station",
    "车停地下二层，拍下车位号|Park on the lower level, and take a photo of the bay number",
    "安检走最里面那条，人最少|The far security lane has the shortest queue",
    "水杯过了安检再接水|Fill the water bottle after security",
    "看清大屏上的检票口，别只看票面|Check the gate on the big board as well as on the ticket",
    "站里的东西贵，纸巾自己带|Everything there is dear, so bring tissues",
)
DUTY_TIPS = _paragraphs(
    "值班须知|What to do",
    "到门卫处签字领钥匙，走时交回|Sign for the key at the porter's desk, and hand it back on leaving",
    "每层走一遍，看门窗和灯有没有关好|Walk every floor, checking doors, windows and lights",
    "来电记在登记本上，写清是谁、什么事|Put calls in the logbook, with who rang and why",
    "漏水、停电先找物业，不要自己修|For leaks and power cuts call the building office. Don't try to fix them",
    "快递放前台的架子上，不要代拆|Parcels go on the shelf at reception, unopened",
    "访客要登记，走的时候送到门口|Sign visitors in, and see them to the door",
    "后门平时不开，看一眼锁|The back door stays shut, so just check the lock",
    "急救箱在茶水间的柜子里|The first-aid box is in the kitchen cupboard",
)
FRUIT_TIPS = _paragraphs(
    "到货以后|When it comes",
    "先点箱数再签收，压坏的当场拍照|Count the boxes before signing, and photograph any that are crushed",
    "箱子不要摞太高，放在阴凉的地方|Don't stack them high, and keep them in the shade",
    "每箱写上名字，免得拿错|Write a name on each box, so that none goes astray",
    "提醒大家到家就开箱透气|Remind everyone to open theirs as soon as it's home",
    "坏果超过三个，果园管补|The orchard replaces any box with more than three bad ones",
    "小推车找门卫借，用完就还|Borrow the porter's trolley, and take it straight back",
    "空箱子拆平，放到回收点|Flatten the empty boxes for recycling",
    "下回早点统计，别拖到最后一天|Next time, collect orders before the last day",
    "问问果园秋天有没有梨|Ask the orchard about pears in the autumn",
    "记得跟果园要收据|Ask the orchard for a receipt",
)
