"""Word lists."""

from phoneworld.language import Say, pairs

STEMS = pairs(
    "听澜|Tinglan;栖云|Qiyun;望荷|Lotus;沐杉|Cedar;晴川|Sunbrook;鹿鸣|Deer;竹影|Bamboo;棠溪|Tangxi;"
    "映月|Moonlit;知秋|Autumn;白鹭|Egret;青桐|Qingtong;半岚|Banlan;橘洲|Orange;芦汀|Reed;松涧|Pine"
)
ENDINGS = pairs("家园|Homes;雅苑|Yard;新村|Village")
KINDS = pairs("二手房|For sale;租房|To rent")
FACINGS = pairs("南|South;南北|North-south;东|East;西|West;北|North")
FLOORS = pairs("低楼层|Low floor;中楼层|Middle floor;高楼层|High floor")
FINISHES = pairs("毛坯|Unfinished;简装|Basic;精装|Renovated")
TENURES = pairs("未满两年|Under 2 years;满两年|Over 2 years;满五唯一|5 years, only home")
ROOMS = pairs(
    "客厅|Living room;主卧|Main bedroom;厨房|Kitchen;卫生间|Bathroom;阳台|Balcony;卧室B|Bedroom B;卧室C|Bedroom C;"
    "卧室D|Bedroom D"
)
PITCHES = pairs(
    "采光好，视野开阔|Bright, with open views;安静不临街|Quiet, off the road;户型方正|Square layout;"
    "业主诚心，价格可谈|Open to offers;近公园，配套成熟|Near parks and shops;保养好，少有人住|Well kept;"
    "中庭位置，看花园|Faces the garden;明厨明卫|Airy kitchen and bath"
)
AGENTS = pairs(
    "周晓岚|Zhou Xiaolan;周晓峰|Zhou Xiaofeng;秦立|Qin Li;陶然|Tao Ran;孟佳宁|Meng Jianing;孟佳慧|Meng Jiahui;"
    "韩冬青|Han Dongqing;乔一帆|Qiao Yifan;尹舒|Yin Shu;邵文博|Shao Wenbo;邵文静|Shao Wenjing;龚平|Gong Ping;"
    "岳珊|Yue Shan;施远|Shi Yuan;童欣|Tong Xin;童磊|Tong Lei;骆小川|Luo Xiaochuan;祁悦|Qi Yue;"
    "聂海宁|Nie Haining;阮清|Ruan Qing;柯明|Ke Ming;温雅|Wen Ya;庄毅|Zhuang Yi;庄妍|Zhuang Yan"
)
PRAISE = pairs(
    "讲解很细，缺点也如实说了。|Thorough, and honest about the drawbacks.;带看很准时，提前准备了资料。"
    "|On time, with the papers ready.;"
    "对周边很熟，税费算得清楚。|Knows the area, and explained the taxes.;回复很快，不催单。"
    "|Quick to reply, and never pushy."
)
QUESTIONS = pairs(
    "这套房带车位吗|Does it come with parking;价格还能谈吗|Is the price negotiable;"
    "最快什么时候能交房|How soon can I move in"
)
NOTES = pairs(
    "在南门等我|Meet me at the south gate;我带父母一起来|My parents are coming too;"
    "请带上户型图|Please bring the floor plan"
)
FREQUENCIES = pairs("每天|Daily;每周|Weekly;实时|Instantly")
LOANS = pairs("商业贷|Commercial;公积金贷|Provident fund;组合贷|Combined")
METHODS = pairs("等额本息|Equal instalments;等额本金|Equal principal")
PURCHASES = pairs("首套|First home;二套|Second home;三套及以上|Third or later")
WEEKENDS_ONLY = Say("业主仅周末可看房", "Viewings at weekends only")
