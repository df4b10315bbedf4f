"""Talk about online orders, parcels and phone plans."""

from phoneworld.tasks.hard.filler.parsing import exchanges, paragraphs, remarks

SHOPPING_TALK = exchanges(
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
SHOPPING_REMARKS = remarks(
    "淘宝上名字差不多的店太多了，看仔细点|So many Taobao shops have nearly the same name. Look closely",
    "我这个月的快递都快堆成山了|My parcels this month would fill a room",
    "图片都拍得一样好看，看不出区别|They all look the same in the photos",
    "上回买的用了一年多还好好的|The last one has done over a year and is still fine",
    "实体店我去看过，贵了快一倍|I looked in town, and it's nearly twice the price",
    "一起买省事，到了我去你那儿拿|One order is less bother. I'll fetch mine from you",
    "不着急用，晚两天到也没事|No hurry. A day or two more doesn't matter",
    "评论区好多都是刷的，别太当真|Half the reviews are fake, so don't go by them",
    "多少钱回头告诉我，见面给你|Tell me what I owe you when we meet",
    "我同事也问我在哪儿买的|A colleague asked me where I got mine, too",
    "包装盒别扔，万一要退|Keep the box in case it has to go back",
    "直播间里的也没便宜多少|The live streams are hardly any cheaper",
)
POST_TALK = exchanges(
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
PACKING_TIPS = paragraphs(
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
PHONE_PLANS_REMARKS = remarks(
    "最近怎么都在换号，是有什么活动吗|Why is everyone changing numbers? Is there an offer on?",
    "营业厅排了一个半小时的队，下次一定网上办|I queued an hour and a half at the phone shop. Online next time",
    "换号最麻烦的是银行卡，每一张都要重新绑|The worst of a new number is telling every single bank",
    "新套餐一个月59，流量根本用不完|The new plan is 59 a month, with more data than anyone could use",
    "老用户的套餐反而最贵，真不讲理|Old customers pay the most, which makes no sense",
    "我们小区地下车库一格信号都没有|There isn't one bar of signal in our underground car park",
    "记得先把验证码都改过去再销号|Move your verification codes over before you close a line",
    "上次打给老班长，接电话的是个陌生人|I rang our old class rep the other day and a stranger answered",
    "大学那会儿的号我到现在还背得出来|I still know my college number by heart",
    "骚扰电话一天五六个，烦死了|Five or six nuisance calls a day. It drives me mad",
    "宽带和手机绑一起好像能便宜点|I think it's cheaper if you bundle it with broadband",
    "快递的收件电话也别忘了改|Don't forget the number on your deliveries",
    "通讯录里一半的号估计都打不通了|Half the numbers in my phone are probably dead",
    "尾号好一点的还要加钱|They charge extra for a number with a nice ending",
    "聚会之前大家把联系方式都对一对|Let's all get our details straight before the reunion",
    "合约没到期的话要交违约金，先问清楚|Ask about the penalty first if you're still in contract",
)
