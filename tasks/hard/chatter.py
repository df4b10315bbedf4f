"""Talk that keeps to a chat's subject and decides nothing, so that what matters lies screens apart."""

from collections.abc import Sequence
from random import Random

from phoneworld.language import Say, Words, phrases
from phoneworld.tasks.hard.story import Line
from phoneworld.world import Contact


class Chatter:
    """Deals out one subject's remarks in a drawn order, each of them once."""

    def __init__(self, rng: Random, remarks: Sequence[Say], people: Sequence[Contact] = ()) -> None:
        self._rng, self._left, self._people = rng, rng.sample(remarks, len(remarks)), people

    def __call__(self, count: int) -> list[Words]:
        """The next remarks, for a thread with one friend."""
        return [self._left.pop() for _ in range(count)]

    def lines(self, count: int) -> list[Line]:
        """The next remarks, each from one of a group's members."""
        return [Line(self._rng.choice(self._people), words) for words in self(count)]


PHONE_PLANS = phrases(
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
HANDOVER = phrases(
    "休假前把手头的事列个清单给我|Send me a list of what's on your desk before you go",
    "邮箱记得设自动回复|Remember to set an out-of-office reply",
    "上个月的报表我看了，第三页的数再核一下|I've read last month's report. Check the figures on page three",
    "共享盘的权限交接一下，别到时候打不开|Hand over the shared drive, or nobody will get in",
    "这阵子大家都在请假，排班不太好排|Everyone wants leave just now, so the rota is a puzzle",
    "你今年的年假还剩不少，别攒到年底|You have plenty of leave left. Don't save it all for December",
    "客户那边我会打招呼，不用你操心|I'll let the client know, so don't worry about that",
    "休假就好好休，群里的消息不用回|When you're off, you're off. Ignore the team chat",
    "报销单走之前交了，财务催了两次|Put your expenses in first. Finance has asked twice",
    "新来的实习生上手挺快，杂事可以交出去|The new intern is quick and can take the odd jobs",
    "电脑锁柜子里就行，不用带走|Just lock the laptop in the cupboard",
    "合同的扫描件发我一份备着|Send me a scan of the contract, just in case",
    "系统里的请假单我回头一起签|I'll sign the leave forms in one batch",
    "回来以后咱们聊聊下半年的安排|When you're back, let's talk about the next six months",
)
SCHOOL_BUS = phrases(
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
KITCHEN = phrases(
    "橱柜的颜色你想好没有，浅色显大|Have you picked a colour for the units? Pale ones look roomier",
    "我家当时装了三个星期，天天吃外卖|Ours took three weeks, and we lived on takeaways",
    "插座一定多留几个，以后不够用|Put in more sockets than you think you need",
    "这几家的老板我都熟，说话方便|I know the owners of these firms, so it's easy to ask",
    "台面选石英石的，好打理|Get a quartz worktop. It's easy to keep clean",
    "开工前记得去物业登记|Register with the building office before work starts",
    "最近装修的人多，师傅都排得很满|Everyone is renovating, so the fitters are all busy",
    "防水做完要试水，别省这一步|Have the waterproofing tested. Don't skip that",
    "水槽要大单槽，洗锅方便|Go for one big sink, for the pans",
    "合同里把工期写清楚|Get the schedule into the contract",
)
ROAD_MUSIC = phrases(
    "上次一路就循环那五首歌，听得我想跳车|Last time it was the same five songs all the way",
    "山里没信号，歌单记得提前下载|There's no signal in the hills, so download the list first",
    "谁带根数据线，车上蓝牙老断|Someone bring a cable. The car's Bluetooth keeps dropping",
    "副驾负责切歌，不许睡觉|Whoever sits in front is the DJ, and may not sleep",
    "单程四个多小时，够听好几遍了|It's over four hours each way, so we'll hear it all several times",
    "我唱歌跑调，大家多包涵|I sing out of tune. You have been warned",
    "后排的喇叭好像有一个不响|I think one of the back speakers is dead",
    "翻唱版总觉得差点意思|Cover versions are never quite the same",
    "我再想想还有什么好听的|Let me think what else is good",
    "过隧道的时候音量调小点|Turn it down in the tunnels",
    "你们的品味还挺统一|You lot have surprisingly similar taste",
    "零食我包了，你们管音乐就行|I'll do the snacks if you do the music",
    "这个歌单回来我要收藏一份|I want a copy of this list when we're back",
    "随机播放还是按顺序，上车再说|Shuffle or in order? We can decide in the car",
)
TRADE_FAIR = phrases(
    "展会收的名片我还没整理完|I still haven't sorted the cards from the fair",
    "发票都留着吧？财务要原件|You kept the receipts? Finance wants originals",
    "站了三天，脚到现在还疼|Three days on my feet, and they still hurt",
    "样品箱已经寄回仓库了|The sample case is back in the warehouse",
    "明年的展位得早点订|We must book next year's stand earlier",
    "总结报告我来写，你补几张照片|I'll write the report if you add some photos",
    "隔壁展位的咖啡是真不错|The next stand did have good coffee",
    "有两个客户已经来问价了|Two customers have asked for prices already",
)
RUNNING = phrases(
    "河边那条道修好了，跑起来很舒服|The river path is finished, and lovely to run on",
    "我的小腿到现在还酸|My calves still ache",
    "下个月的半马你报不报|Are you entering next month's half marathon?",
    "新鞋有点磨脚后跟|The new shoes rub my heels",
    "跑完一定要拉伸，别偷懒|Do stretch afterwards",
    "桥底下那段手表最容易丢信号|Watches always lose the signal under the bridge",
    "下次早点出门，太阳太晒了|Let's start earlier next time, before the sun is up",
    "你最后那段冲得也太快了|You took that last stretch far too fast",
)
NEIGHBOURS = phrases(
    "这就搬走啦，还真舍不得|Gone already! We'll miss you",
    "快递柜最近老是满的|The parcel lockers are always full lately",
    "新家收拾得怎么样了|How is the new place coming along?",
    "上回我的快递被放到隔壁楼去了|My last parcel ended up in the next block",
    "门卫现在不给代收了|The porter won't take things in any more",
    "搬家公司是哪家，靠谱吗|Which movers did you use? Any good?",
    "驿站超过三天就要退回去|The pick-up point sends things back after three days",
    "水电燃气记得去过户|Remember to close the water and gas accounts",
    "楼道的灯终于修好了|They've fixed the light on the stairs at last",
    "有空回来坐坐|Come back and see us some time",
    "现在取件都要报单号|They always want the tracking number now",
    "你留下的那盆绿萝长得挺好|The plant you left is doing well",
)
SHOPPING = phrases(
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
HOLIDAY = phrases(
    "攻略我看了好几篇，想去的地方太多了|I've read several guides, and want to see everything",
    "上次那家酒店隔音太差，一晚上没睡着|The walls were so thin last trip that I never slept",
    "那边早晚凉，带件外套|It's cool there in the evenings, so bring a jacket",
    "酒店的照片都是广角拍的，不能全信|Hotel photos are all taken with a wide lens",
    "我想留半天去逛博物馆|I'd like half a day for the museum",
    "听说夜市很热闹，得空着肚子去|They say the night market is great. Go hungry",
    "房费回头咱俩一人一半|We'll split the room afterwards",
    "牙刷自己带吧，现在很多酒店不给了|Bring a toothbrush. Many hotels have stopped giving them",
    "我就带一个小箱子|I'm only taking a small case",
    "我想坐一回那边的游船|I'd love to take the boat trip there",
    "相机我带，你带充电宝|I'll bring the camera if you bring a power bank",
    "好久没出门了，有点激动|It's so long since I went anywhere. I can't wait",
    "楼层高低我都无所谓|I don't mind which floor we're on",
    "特产别在景区买，贵|Let's not buy souvenirs at the sights. Too dear",
    "身份证别忘了，入住要用|Don't forget your ID for the front desk",
    "天气预报说那几天都不错|The forecast looks good for the whole stay",
)
VISITING = phrases(
    "客房给你收拾好了，被子是新晒的|The spare room is ready, with the quilt freshly aired",
    "什么都别带，家里都有|Don't bring anything. We have it all",
    "机场到我家大概四十分钟|It's about forty minutes from the airport to mine",
    "楼下那家面馆你一定得尝尝|You must try the noodle place downstairs",
    "回程不急，来了再说|No hurry about the way back. We'll see when you're here",
    "这边比你们那儿潮，衣服多带两件|It's damper here, so pack some spare clothes",
    "飞机餐别吃太饱，留着肚子|Go easy on the airline food",
    "咱们都快两年没见了吧|It must be nearly two years since we met",
    "新航站楼特别大，出来要走一阵|The new terminal is huge. It's a long walk out",
    "家里养了只狗，很乖，不用怕|We have a dog now, but a very gentle one",
    "想去哪儿玩先想想|Have a think about what you'd like to see",
    "老照片我都翻出来了，等你来看|I've dug out the old photos to show you",
)
CHECK_UP = phrases(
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
TRAVEL_DESK = phrases(
    "当时怕没票，就两样都先订上了|I was afraid they'd sell out, so I booked both",
    "行程单回来以后一起交给我|Give me all the itineraries when you're back",
    "酒店都订好了，不用你管|The hotels are booked, so leave those to me",
    "这个月出差的人特别多|So many people are travelling this month",
    "市内打车的发票也留好|Keep your taxi receipts too",
    "退的钱一般很快就到账|Refunds usually come through quickly",
    "出差补贴跟下个月工资一起发|The travel allowance comes with next month's pay",
    "发票抬头别再写错了|Do get the company's name right on the invoices",
    "回程的票等日子定了再买|We'll book the returns once the dates are firm",
    "客户的地址我发你邮箱了|The clients' addresses are in your email",
    "财务最近查得很细|Finance is checking everything lately",
    "名片还够吗，不够我再印|Have you enough business cards? I can print more",
)
