"""Foods and dishes. Amounts, servings and times differ between seeds."""
# ruff: noqa: E501

import re
from random import Random
from typing import NamedTuple

from phoneworld.language import Say, pairs

CATEGORIES = pairs("早餐|Breakfast;汤|Soups;主菜|Mains;沙拉|Salads;烘焙|Baking")
AISLES = pairs(
    "蔬果|Fruit and veg;肉和鱼|Meat and fish;蛋奶|Dairy and eggs;粮油干货|Dry goods;调料|Seasoning;其他|Other"
)
_SHELVES = (
    "洋葱|Onions|;蒜瓣|Garlic cloves|;番茄|Tomatoes|g;土豆|Potatoes|g;胡萝卜|Carrots|g;蘑菇|Mushrooms|g;菠菜|Spinach|g;"
    "南瓜|Pumpkin|g;西兰花|Broccoli|g;黄瓜|Cucumbers|;柠檬|Lemons|;青柠|Limes|;香蕉|Bananas|;苹果|Apples|;蓝莓|Blueberries|g;"
    "树莓|Raspberries|g;韭葱|Leeks|;生姜|Ginger|g;卷心菜|Cabbage|g",
    "鸡肉|Chicken|g;牛肉|Beef|g;三文鱼|Salmon|g;虾仁|Prawns|g;培根|Bacon|g;火腿|Ham|g",
    "鸡蛋|Eggs|;牛奶|Milk|ml;黄油|Butter|g;奶油|Cream|ml;酸奶|Yoghurt|g;切达奶酪|Cheddar|g;菲达奶酪|Feta|g;豆腐|Tofu|g",
    "面粉|Flour|g;白糖|Sugar|g;大米|Rice|g;意面|Pasta|g;面条|Noodles|g;燕麦|Oats|g;红扁豆|Lentils|g;鹰嘴豆|Chickpeas|g;"
    "核桃|Walnuts|g;杏仁|Almonds|g;花生|Peanuts|g;腰果|Cashews|g;葡萄干|Raisins|g;可可粉|Cocoa|g;椰浆|Coconut milk|ml;高汤|Stock|ml",
    "盐|Salt|tsp;橄榄油|Olive oil|tsp;酱油|Soy sauce|tsp;蜂蜜|Honey|tsp;醋|Vinegar|tsp;孜然|Cumin|tsp;红椒粉|Paprika|tsp;"
    "肉桂粉|Cinnamon|tsp;咖喱粉|Curry powder|tsp;泡打粉|Baking powder|tsp",
    "咖啡豆|Coffee beans|g;橙汁|Orange juice|ml;苏打水|Soda water|ml;玉米片|Cornflakes|g;果酱|Jam|g;绿茶|Green tea|g;"
    "饼干|Crackers|g;橄榄|Olives|g",
)


class Food(NamedTuple):
    name: Say
    unit: str
    aisle: int


FOODS = {
    en: Food(Say(zh, en), unit, aisle)
    for aisle, shelf in enumerate(_SHELVES)
    for zh, en, unit in (entry.split("|") for entry in shelf.split(";"))
}
EXTRAS = [food for food in FOODS.values() if food.aisle == len(AISLES) - 1]
"""No recipe uses these."""

# Name, emoji and category; amounts for one serving, where "a/b" is a food and its stand-in in a second version; steps.
_DISHES = """
松软薄饼|Fluffy Pancakes|🥞|0
Flour 60,Milk 80,Eggs 0.5,Butter 10,Baking powder 0.5,Blueberries/Raspberries 30
把干料拌匀。|Stir the dry things together.;加入牛奶和鸡蛋搅成面糊，静置#10分钟。|Whisk in the milk and eggs, and rest the batter for #10 minutes.;舀入抹了黄油的锅中，撒上浆果。|Ladle into a buttered pan and scatter with berries.;每面煎#2分钟。|Fry for #2 minutes a side.

苹果燕麦粥|Apple Porridge|🥣|0
Oats 50,Milk 200,Apples 0.5,Cinnamon 0.5,Honey 1
苹果擦成丝。|Grate the apples.;燕麦加牛奶小火煮#6分钟。|Simmer the oats in the milk for #6 minutes.;拌入苹果和肉桂粉。|Fold in the apples and cinnamon.;淋上蜂蜜。|Drizzle with honey.

菠菜蛋饼|Spinach Omelette|🍳|0
Eggs 2,Spinach 40,Butter 10,Salt 0.5,Cheddar/Feta 25
鸡蛋加盐打散。|Beat the eggs with the salt.;用黄油把菠菜炒软。|Wilt the spinach in the butter.;倒入蛋液，小火煎#4分钟。|Pour in the eggs and cook gently for #4 minutes.;撒上奶酪，对折。|Add the cheese and fold.

蜂蜜烤麦片|Honey Granola|🥣|0
Oats 60,Honey 3,Almonds 20,Raisins 15,Butter 10
黄油和蜂蜜一起化开。|Melt the butter with the honey.;拌入燕麦和杏仁。|Toss with the oats and almonds.;160°C烤#22分钟。|Bake at 160°C for #22 minutes.;放凉后加葡萄干。|Add the raisins once cool.

番茄焗蛋|Eggs in Tomato Sauce|🍳|0
Eggs 2,Tomatoes 200,Onions 0.5,Paprika 0.5,Olive oil 3
用油把洋葱炒软。|Soften the onions in the oil.;加番茄和红椒粉煮#12分钟。|Add tomatoes and paprika, and simmer for #12 minutes.;挖几个小坑，打入鸡蛋。|Make hollows and crack in the eggs.;加盖焖#5分钟。|Cover for #5 minutes.

南瓜浓汤|Pumpkin Soup|🍲|1
Pumpkin 250,Onions 0.5,Stock 200,Salt 0.5,Cream/Coconut milk 40
南瓜和洋葱切块。|Chop the pumpkin and onions.;200°C烤#25分钟。|Roast at 200°C for #25 minutes.;加高汤煮#10分钟。|Simmer in the stock for #10 minutes.;加入其余材料打成泥。|Blend with everything else.

红扁豆汤|Red Lentil Soup|🍲|1
Lentils 60,Carrots 70,Onions 0.5,Stock 300,Cumin 0.5,Lemons 0.5
红扁豆洗净。|Rinse the lentils.;洋葱、胡萝卜加孜然炒#5分钟。|Fry onions, carrots and cumin for #5 minutes.;加扁豆和高汤煮#20分钟。|Add lentils and stock, and simmer for #20 minutes.;挤入柠檬汁。|Finish with lemon juice.

韭葱土豆汤|Leek and Potato Soup|🍲|1
Leeks 1,Potatoes 150,Stock 250,Butter 15,Milk 50
韭葱切片洗净。|Slice and wash the leeks.;用黄油焖#8分钟。|Sweat them in butter for #8 minutes.;加土豆和高汤煮#18分钟。|Boil with potatoes and stock for #18 minutes.;加牛奶压成泥。|Mash in the milk.

姜汁鸡汤面|Ginger Chicken Broth|🍜|1
Chicken 120,Ginger 10,Noodles 70,Stock 350,Soy sauce 3
生姜切片，放入高汤。|Slice the ginger into the stock.;放入鸡肉煮#20分钟。|Poach the chicken in it for #20 minutes.;捞出鸡肉撕成丝。|Lift out the chicken and shred it.;下面条煮#4分钟。|Boil the noodles for #4 minutes.;放回鸡丝，加酱油。|Return the chicken and add soy sauce.

烤番茄汤|Roast Tomato Soup|🍅|1
Tomatoes 300,Garlic cloves 1,Olive oil 3,Stock 150,Salt 0.5
番茄对半切开。|Halve the tomatoes.;加蒜和油烤#30分钟。|Roast with garlic and oil for #30 minutes.;加热高汤打匀。|Blend with hot stock.;加盐调味。|Season with salt.

蘑菇烩饭|Mushroom Risotto|🍚|2
Rice 80,Mushrooms 100,Onions 0.5,Stock 300,Butter 15,Cheddar 20
蘑菇用黄油煎#6分钟。|Brown the mushrooms in butter for #6 minutes.;加入洋葱和大米翻炒。|Stir in the onions and rice.;分次加高汤，搅煮#18分钟。|Ladle in the stock, stirring for #18 minutes.;拌入奶酪。|Beat in the cheese.

家常咖喱|Weeknight Curry|🍛|2
Onions 0.5,Coconut milk 100,Tomatoes 100,Curry powder 2,Rice 75,Chicken/Chickpeas 130
先把米饭煮上。|Put the rice on.;洋葱加咖喱粉炒#5分钟。|Fry onions and curry powder for #5 minutes.;加入其余材料。|Add everything else.;小火炖#20分钟。|Simmer for #20 minutes.

慢炖牛肉|Slow Beef Stew|🥘|2
Beef 180,Potatoes 150,Carrots 90,Onions 0.5,Stock 200,Flour 10,Paprika 1
牛肉裹上面粉和红椒粉。|Dust the beef with flour and paprika.;大火煎#7分钟。|Sear it for #7 minutes.;加洋葱和高汤炖#70分钟。|Braise with onions and stock for #70 minutes.;土豆和胡萝卜切块。|Cube the potatoes and carrots.;下锅再炖#25分钟。|Add them for the last #25 minutes.

柠檬三文鱼|Lemon Salmon Tray|🐟|2
Salmon 150,Potatoes 200,Broccoli 100,Lemons 0.5,Olive oil 3
土豆切片，拌上油。|Slice the potatoes and oil them.;200°C烤#20分钟。|Roast at 200°C for #20 minutes.;铺上三文鱼、西兰花和柠檬。|Lay on the salmon, broccoli and lemons.;再烤#12分钟。|Roast for #12 minutes more.

蛋炒饭|Egg Fried Rice|🍚|2
Rice 80,Eggs 1,Carrots 40,Soy sauce 3,Ham/Prawns 50
大米煮#14分钟，摊开放凉。|Boil the rice for #14 minutes and let it cool.;鸡蛋炒散盛出。|Scramble the eggs and set aside.;其余材料炒#3分钟。|Fry the rest for #3 minutes.;全部倒回锅中炒匀。|Toss it all together.

蒜香意面|Garlic Pasta|🍝|2
Pasta 100,Garlic cloves 2,Olive oil 6,Salt 0.5
意面加盐煮#9分钟。|Boil the pasta with salt for #9 minutes.;蒜切薄片。|Slice the garlic thinly.;用油小火煎至金黄。|Turn it golden in the oil.;加一勺面汤拌匀。|Toss with a ladle of pasta water.

培根焗意面|Bacon Pasta Bake|🍝|2
Pasta 90,Bacon 50,Cream 60,Cheddar 35,Broccoli 80
意面和西兰花煮#7分钟。|Boil pasta and broccoli for #7 minutes.;培根煎脆。|Crisp the bacon.;加奶油拌匀，铺上奶酪。|Mix with cream and top with cheese.;190°C烤#20分钟。|Bake at 190°C for #20 minutes.

豆腐炒面|Tofu Noodles|🍜|2
Noodles 90,Tofu 120,Cabbage 80,Soy sauce 3,Ginger 5,Peanuts/Cashews 20
豆腐压#15分钟去水。|Press the tofu for #15 minutes.;切块煎至金黄。|Cube it and fry until golden.;加姜、卷心菜和煮好的面炒#4分钟。|Add ginger, cabbage and boiled noodles for #4 minutes.;加酱油和果仁。|Finish with soy sauce and nuts.

鹰嘴豆沙拉|Chickpea Salad|🥗|3
Chickpeas 120,Cucumbers 0.5,Tomatoes 100,Feta 40,Olive oil 3,Lemons/Limes 0.5
鹰嘴豆沥干。|Drain the chickpeas.;蔬菜切丁。|Dice the vegetables.;加油和果汁腌#10分钟。|Dress with oil and juice, and leave for #10 minutes.;撒上奶酪碎。|Crumble the feta over.

苹果卷心菜沙拉|Apple Slaw|🥗|3
Cabbage 100,Apples 0.5,Carrots 50,Yoghurt 40,Vinegar 1
蔬菜切细丝。|Shred the vegetables.;加醋腌#15分钟。|Leave in the vinegar for #15 minutes.;苹果切条。|Cut the apples into sticks.;加酸奶拌匀。|Toss it all with yoghurt.

温土豆沙拉|Warm Potato Salad|🥔|3
Potatoes 200,Bacon 30,Onions 0.5,Vinegar 2,Olive oil 3
土豆煮#16分钟。|Boil the potatoes for #16 minutes.;培根和洋葱煎#5分钟。|Fry bacon and onions for #5 minutes.;锅中加醋和油。|Add vinegar and oil to the pan.;趁热浇在土豆上。|Pour over the hot potatoes.

拍黄瓜|Smashed Cucumbers|🥒|3
Cucumbers 1,Garlic cloves 1,Vinegar 2,Soy sauce 1,Salt 0.5
黄瓜拍裂切段。|Crack the cucumbers and chop them.;加盐腌#12分钟。|Salt them for #12 minutes.;倒掉汁水。|Pour off the water.;加蒜末、醋和酱油。|Dress with garlic, vinegar and soy sauce.

香蕉面包|Banana Bread|🍞|4
Bananas 0.5,Flour 50,Sugar 25,Butter 20,Eggs 0.5,Walnuts/Raisins 15
香蕉压成泥。|Mash the bananas.;加黄油、糖和鸡蛋打匀。|Beat in butter, sugar and eggs.;拌入其余材料。|Fold in the rest.;175°C烤#50分钟。|Bake at 175°C for #50 minutes.

可可布朗尼|Cocoa Brownies|🍫|4
Cocoa 15,Butter 35,Sugar 45,Eggs 0.5,Flour 20,Walnuts 15
黄油加可可粉化开。|Melt the butter with the cocoa.;鸡蛋加糖打#4分钟。|Whisk eggs and sugar for #4 minutes.;所有材料翻拌均匀。|Fold everything together.;180°C烤#24分钟。|Bake at 180°C for #24 minutes.

苹果酥粒|Apple Crumble|🥧|4
Apples 1,Flour 40,Oats 20,Butter 30,Sugar 25,Cinnamon 0.5
苹果切片，拌上肉桂粉。|Slice the apples and dust with cinnamon.;其余材料搓成碎粒。|Rub the rest into crumbs.;冷藏#10分钟后铺在苹果上。|Chill for #10 minutes, then heap on the fruit.;180°C烤#35分钟。|Bake at 180°C for #35 minutes.

奶酪司康|Cheese Scones|🧀|4
Flour 60,Butter 15,Cheddar 25,Milk 35,Baking powder 1
黄油搓进面粉和泡打粉。|Rub the butter into flour and baking powder.;加奶酪和牛奶揉成团。|Bind with cheese and milk.;切块，冷藏#20分钟。|Cut out and chill for #20 minutes.;210°C烤#13分钟。|Bake at 210°C for #13 minutes.
"""
NOTES = pairs(
    "下次少放点盐|Less salt next time;孩子们很爱吃|The children loved it;第二天更好吃|Better the next day;要用大一点的锅|Needs a bigger pan;"
    "边上有点焦|Caught at the edges;适合招待客人|Good for guests;分量可以加倍|Worth doubling;比想的费时间|Took longer than I thought"
)
NEW_STEPS = pairs(
    "把盘子温一下|Warm the plates;尝尝味道|Taste and adjust;备齐所有材料|Weigh everything out;擦干净台面|Wipe the worktop"
)
NEW_NAMES = pairs("周日小食|Sunday Snack;外婆的拿手菜|Gran's Standby;雨天一锅|Rainy Day Pot;深夜加餐|Midnight Bowl")
ABSENT = pairs("番茄挞|Tomato Tart;胡萝卜蛋糕|Carrot Cake;牛肉馅饼|Beef Pie;柠檬挞|Lemon Tart;南瓜烩饭|Pumpkin Risotto")
"""Dishes that are never in the box."""


class Dish(NamedTuple):
    """`parts` are foods and their amounts for one serving, in hundredths of the food's unit."""

    name: Say
    emoji: str
    category: int
    servings: int
    minutes: int
    parts: tuple[tuple[Food, int], ...]
    steps: tuple[Say, ...]


def _versions(rng: Random, text: str) -> list[Dish]:
    head, foods, method = text.split("\n")
    zh, en, emoji, category = head.split("|")
    steps, minutes = [], rng.choice((5, 10, 15))
    for step in method.split(";"):
        if found := re.search(r"#(\d+)", step):
            wait = int(found[1]) + rng.randint(0, 1 + int(found[1]) // 4)
            step, minutes = step.replace(found[0], str(wait)), minutes + wait
        steps.append(Say(*step.split("|")))
    parts = []
    for part in foods.split(","):
        names, number = part.rsplit(" ", 1)
        amount = float(number) + 5 * rng.randint(0, int(float(number)) // 20)
        parts.append(([FOODS[name] for name in names.split("/")], round(amount * 100)))
    rng.shuffle(parts)
    dish = Dish(Say(zh, en), emoji, int(category), rng.choice((2, 4, 4, 6)), minutes, (), tuple(steps))
    ends = rng.sample((0, -1), 2) if "/" in foods else [0]
    return [dish._replace(parts=tuple((either[end], amount) for either, amount in parts)) for end in ends]


def make_dishes(seed: int) -> list[Dish]:
    rng = Random(f"recipes {seed}")
    dishes = [dish for text in _DISHES.strip().split("\n\n") for dish in _versions(rng, text)]
    rng.shuffle(dishes)
    return dishes
