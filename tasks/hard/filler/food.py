"""Talk about meals and fruit."""

from phoneworld.tasks.hard.filler.parsing import exchanges, paragraphs

LUNCH_TALK = exchanges(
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
DINNER_TALK = exchanges(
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
FRUIT_TALK = exchanges(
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
FRUIT_TIPS = paragraphs(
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
