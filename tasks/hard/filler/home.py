"""Talk about a flat, its kitchen and its neighbours."""

from phoneworld.tasks.hard.filler.parsing import exchanges, remarks

FLAT_TALK = exchanges(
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
KITCHEN_REMARKS = remarks(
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
NEIGHBOURS_REMARKS = remarks(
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
