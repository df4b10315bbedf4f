"""The menu and the stores, before a seed sets their prices and figures."""

from phoneworld.language import pairs

CATEGORIES = pairs(
    "套餐|Set meals;自选桶|Buckets;汉堡卷|Burgers;炸鸡|Chicken;小食|Sides;饮品|Drinks;甜品|Desserts;咖啡|Coffee;"
    "早餐|Breakfast;下午茶|Teatime;夜宵|Late night"
)
FACES = "🍱🍗🍔🍖🍟🥤🍦☕🥣🍰🍢"
ALLERGENS = dict(
    zip(
        "wemsfrpz",
        pairs("小麦|Wheat;鸡蛋|Egg;牛奶|Milk;大豆|Soy;鱼|Fish;虾|Shrimp;花生|Peanut;芝麻|Sesame"),
        strict=True,
    )
)

# For each category of single dishes: name, picture, yuan, kcal, allergens, and the changes that it takes.
SINGLES = {
    2: """椒香鸡腿堡|Pepper Chicken Burger,🍔,20,520,we,lmc
双层椒香鸡腿堡|Double Pepper Chicken Burger,🍔,28,760,we,lmc
蜜汁烤鸡堡|Honey Grilled Burger,🍔,21,430,ws,lmc
菌菇牛肉堡|Mushroom Beef Burger,🍔,26,610,wm,lmc
黑椒牛肉堡|Black Pepper Beef Burger,🍔,25,570,ws,lmc
香酥鳕鱼堡|Crispy Cod Burger,🍔,22,400,wfe,lmc
鲜虾脆堡|Crunchy Shrimp Burger,🍔,24,460,wre,lmc
酱香鸡肉卷|Savoury Chicken Wrap,🌯,19,490,ws,lm
田园蔬菜卷|Garden Wrap,🌯,16,330,wm,lm""",
    3: """脆皮鸡块|Crispy Chicken Piece,🍗,13,290,w,
椒盐鸡翅|Salt and Pepper Wings,🍗,13,240,w,
蜜汁烤翅|Honey Grilled Wings,🍗,14,200,s,
藤椒鸡腿|Green Pepper Drumstick,🍗,15,320,wm,
酥香鸡柳|Chicken Tenders,🍗,12,265,we,
一口鸡球|Chicken Bites,🍗,12,350,we,
孜然鸡排|Cumin Chicken Steak,🍖,16,380,ws,""",
    4: """中份薯条|Medium Fries,🍟,11,300,,t
大份薯条|Large Fries,🍟,14,420,,t
香甜玉米|Sweet Corn,🌽,9,110,,
肉汁薯泥|Mash and Gravy,🥔,8,135,mw,
爽口蔬菜沙拉|Crunchy Salad,🥗,10,85,e,m
洋葱圈|Onion Rings,🥯,12,255,w,t""",
    5: """中杯可乐|Medium Cola,🥤,9,150,,if
大杯可乐|Large Cola,🥤,11,220,,if
无糖可乐|Sugar-free Cola,🥤,9,3,,if
柠檬红茶|Lemon Tea,🍹,12,125,,ifu
鲜橙汁|Orange Juice,🍊,13,175,,if
桂花乌龙|Osmanthus Oolong,🍵,13,70,,ifu""",
    6: """牛乳甜筒|Milk Cone,🍦,6,140,mw,
草莓圣代|Strawberry Sundae,🍨,12,230,m,
可可圣代|Cocoa Sundae,🍨,12,280,ms,
酥皮蛋挞|Custard Tart,🥧,8,180,wem,
香芋派|Taro Pie,🥧,9,255,w,""",
    7: """冰美式|Iced Americano,☕,13,12,,if
冰拿铁|Iced Latte,☕,17,150,m,ifu
热拿铁|Hot Latte,☕,17,185,m,u
椰香冰咖|Iced Coconut Coffee,☕,19,215,,ifu""",
    8: """香菇鸡肉粥|Chicken Congee,🥣,9,170,s,
南瓜小米粥|Pumpkin Congee,🥣,8,130,,
火腿蛋烤饼|Ham and Egg Toastie,🥪,12,340,wem,mc
肉松饭团|Pork Floss Rice Roll,🍙,11,380,se,
香脆油条|Fried Dough Stick,🥖,6,220,w,
热豆浆|Hot Soy Milk,🥛,7,100,s,u""",
    9: """芝士小蛋糕|Little Cheesecake,🍰,15,310,wem,
蜂蜜华夫|Honey Waffle,🧇,13,350,wem,
黄油曲奇|Butter Cookies,🍪,9,240,wm,
珍珠奶茶|Bubble Tea,🧋,14,280,m,ifu""",
    10: """麻辣鸡串|Spicy Skewers,🍢,16,270,s,
卤香鸡架|Braised Chicken Frame,🍖,14,330,s,
酸辣鸡丝面|Hot and Sour Noodles,🍜,18,450,ws,
蒜香鸡胗|Garlic Gizzards,🍢,15,190,s,""",
}
SETS = pairs(
    "椒香单人餐|Pepper Meal;双层椒香单人餐|Double Pepper Meal;蜜汁烤堡餐|Honey Grill Meal;"
    "菌菇牛堡餐|Mushroom Beef Meal;黑椒牛堡餐|Black Pepper Meal;"
    "鳕鱼轻享餐|Cod Meal;鲜虾脆堡餐|Shrimp Meal;酱香卷餐|Wrap Meal"
)
BUCKETS = pairs("随心小桶|Small Mix Bucket;随心中桶|Medium Mix Bucket;随心大桶|Large Mix Bucket;聚会大桶|Party Bucket")
SLOTS = pairs("主食|Main;炸鸡|Chicken;小食|Side;饮品|Drink")
STORES = pairs(
    "星河广场店|Galaxy Plaza;星河广场二店|Galaxy Plaza II;火车东站店|East Station;火车西站店|West Station;"
    "大学城店|University Town;大学城北店|University Town North;滨江公园店|Riverside Park;钟楼店|Bell Tower;"
    "软件园店|Software Park;体育中心店|Sports Centre;老街口店|Old Street;会展中心店|Expo Centre;"
    "望湖里店|Lakeview;书城店|Book City"
)
USUALS = pairs("工作日午餐|Weekday lunch;加班餐|Working late;周末午餐|Weekend lunch;孩子最爱|Kids' choice")
