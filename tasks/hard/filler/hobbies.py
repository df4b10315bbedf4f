"""Talk about running and music."""

from phoneworld.tasks.hard.filler.parsing import exchanges, remarks

RUNNING_TALK = exchanges(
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
RUNNING_REMARKS = remarks(
    "河边那条道修好了，跑起来很舒服|The river path is finished, and lovely to run on",
    "我的小腿到现在还酸|My calves still ache",
    "下个月的半马你报不报|Are you entering next month's half marathon?",
    "新鞋有点磨脚后跟|The new shoes rub my heels",
    "跑完一定要拉伸，别偷懒|Do stretch afterwards",
    "桥底下那段手表最容易丢信号|Watches always lose the signal under the bridge",
    "下次早点出门，太阳太晒了|Let's start earlier next time, before the sun is up",
    "你最后那段冲得也太快了|You took that last stretch far too fast",
)
CHOIR_TALK = exchanges(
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
PIANO_TALK = exchanges(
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
ROAD_MUSIC_REMARKS = remarks(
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
