"""Talk about the office, leave, duties and business trips."""

from phoneworld.tasks.hard.filler.parsing import exchanges, paragraphs, remarks

WORK_TALK = exchanges(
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
PARTY_TALK = exchanges(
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
ROTA_TALK = exchanges(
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
DUTY_TIPS = paragraphs(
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
HANDOVER_REMARKS = remarks(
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
TRADE_FAIR_REMARKS = remarks(
    "展会收的名片我还没整理完|I still haven't sorted the cards from the fair",
    "发票都留着吧？财务要原件|You kept the receipts? Finance wants originals",
    "站了三天，脚到现在还疼|Three days on my feet, and they still hurt",
    "样品箱已经寄回仓库了|The sample case is back in the warehouse",
    "明年的展位得早点订|We must book next year's stand earlier",
    "总结报告我来写，你补几张照片|I'll write the report if you add some photos",
    "隔壁展位的咖啡是真不错|The next stand did have good coffee",
    "有两个客户已经来问价了|Two customers have asked for prices already",
)
TRAVEL_DESK_REMARKS = remarks(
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
