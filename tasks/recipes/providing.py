"""The planner, the shopping list and the pantry."""

from random import Random

from phoneworld.apps.recipes import pantry, planning, shopping
from phoneworld.apps.recipes.app import recipes
from phoneworld.apps.recipes.content import EXTRAS
from phoneworld.apps.recipes.measures import Line, line_text
from phoneworld.apps.recipes.records import NEW, Item, Meal, Recipe, Stock, day_of, lacking, needs
from phoneworld.kit import QUERY, toggle_choice
from phoneworld.language import Say, say
from phoneworld.phone import Do, Handler, Set, World
from phoneworld.tasks import Move, Tap, Task, Type, after_asking, template, wording
from phoneworld.tasks.recipes.shared import (
    BACK,
    DINNER,
    LUNCH,
    NEXT_WEEK,
    PANTRY,
    SHOPPING,
    day_name,
    fill_line,
    fill_slot,
    free_slots,
    meal_day,
    next_meals,
    on_list,
    only_in,
    open_meal,
    open_recipe,
    other_servings,
    series,
    set_servings,
    singles,
    versions,
)
from phoneworld.verifiers import AllOf, Deleted, Inserted, Updated


def wanting(world: World) -> list[Recipe]:
    """Recipes that the pantry does not cover."""
    return [row for row in singles(world) if lacking(world.state, row)]


def shop_for(row: Recipe, servings: int) -> list[Move]:
    return [
        *open_recipe(row),
        Tap(shopping.shop_recipe),
        *set_servings(row.servings, servings),
        Tap(shopping.add_lines),
    ]


def shop_days(days: list[int]) -> list[Move]:
    return [Tap(shopping.shop_plan), *(Tap(Do(toggle_choice, "days", day)) for day in days), Tap(shopping.add_lines)]


@template(recipes, level=2, split="test")
def plan_version(world: World, rng: Random) -> Task:
    """Plan the version of a dish that has a certain ingredient."""
    (row, other), slot = versions(world, rng), rng.choice(free_slots(world, LUNCH))
    count = other_servings(rng, row.servings)
    words = wording(
        rng,
        (
            "把用{food}的那份“{it}”安排为{day}的午餐，{n}人份",
            "Plan the “{it}” with {food} for lunch on {day}, to serve {n}",
        ),
        (
            "{day}午餐有{n}个人，计划里排上“{it}”，要放{food}的版本",
            "We are {n} for lunch on {day}. Put “{it}” in the planner, the version with {food}",
        ),
        (
            "用餐计划加一餐：{day}午餐，{n}人份“{it}”（含{food}的）",
            "Add {n} servings of “{it}”, the one that has {food}, to my meal plan as lunch on {day}",
        ),
        it=row.name,
        food=only_in(row, other).lower(),
        day=meal_day(slot),
        n=count,
    )
    return Task(
        instruction=words,
        verifier=Inserted(Meal, slot=slot, recipe=row.id, servings=count),
        solution=[*NEXT_WEEK, *fill_slot(slot, row, count)],
    )


@template(recipes, level=2, split="test")
def move_dinner(world: World, rng: Random) -> Task:
    """Move a planned dinner to another day."""
    meal, slot = rng.choice(next_meals(world, DINNER)), rng.choice(free_slots(world, DINNER))
    words = wording(
        rng,
        ("把用餐计划里{old}的晚餐挪到{new}晚上", "In my meal plan, move the dinner of {old} to {new}"),
        (
            "{old}晚上不在家，那天计划的晚餐改到{new}做",
            "I am out on the evening of {old}. Move that planned dinner to {new}",
        ),
        (
            "原定{old}晚餐的菜改为{new}的晚餐，份数不变",
            "Reschedule the dish planned for dinner on {old} to dinner on {new}, for as many people",
        ),
        old=meal_day(meal.id),
        new=meal_day(slot),
    )
    return Task(
        instruction=words,
        verifier=AllOf(Deleted(meal), Inserted(Meal, slot=slot, recipe=meal.recipe, servings=meal.servings)),
        solution=[*NEXT_WEEK, open_meal(meal), Tap(Set("day", day_of(slot))), Tap(planning.save_meal)],
    )


@template(recipes, level=2, split="test")
def guests_for_dinner(world: World, rng: Random) -> Task:
    """Change a planned meal's servings to a number that only the user knows."""
    meal = rng.choice(next_meals(world, DINNER))
    count = meal.servings + rng.randint(2, 4)
    words = wording(
        rng,
        (
            "{day}的晚餐有客人来，把用餐计划的份数改成吃饭的人数",
            "Guests are coming to dinner on {day}. Set that planned meal's servings to how many we will be",
        ),
        (
            "{day}晚餐的人数变了，更新用餐计划里的份数",
            "The head count for dinner on {day} has changed. Update the servings in my meal plan",
        ),
        (
            "用餐计划里{day}的晚餐不够吃，改成我要的份数",
            "The dinner planned for {day} is too small. Change it to the servings that I need",
        ),
        day=meal_day(meal.id),
    )
    route = [*NEXT_WEEK, open_meal(meal), *set_servings(meal.servings, count), Tap(planning.save_meal)]
    task = Task(instruction=words, verifier=Updated(meal, servings=count), solution=route)
    return after_asking(
        task, Say("一共几个人？", "How many people in all?"), say("一共{n}个人", "We will be {n} in all", n=count)
    )


@template(recipes, level=3, split="test")
def unplan_food(world: World, rng: Random) -> Task:
    """Take next week's lunches and dinners that use a food out of the plan."""
    meals = sorted((*next_meals(world, LUNCH), *next_meals(world, DINNER)), key=lambda meal: meal.id)
    foods = {meal.id: [line[0] for line in world.state.row(Recipe, meal.recipe).ingredients] for meal in meals}
    every = [food for own in foods.values() for food in own]
    food = rng.choice([food for food in every if 1 < every.count(food) < 5] or every)
    gone = [meal for meal in meals if food in foods[meal.id]]
    words = wording(
        rng,
        (
            "把下周用到{food}的午餐和晚餐都移出计划",
            "Remove every lunch and dinner that uses {food} from next week's plan",
        ),
        (
            "下周午餐和晚餐不吃{food}，含它的都从用餐计划里去掉",
            "No {food} at lunch or dinner next week. Take those meals out of the planner",
        ),
        (
            "检查下周计划的午餐和晚餐，食材里有{food}的都取消",
            "Go through next week's planned lunches and dinners, and drop any with {food} in the ingredients",
        ),
        food=food.lower(),
    )
    route = list(NEXT_WEEK)
    for meal in meals:
        route += (
            [open_meal(meal), Tap(planning.unplan)]
            if meal in gone
            else [Tap(Handler(planning.plan_meal, (meal.recipe, meal.servings, meal.id)), free=True), BACK]
        )
    return Task(instruction=words, verifier=AllOf(*map(Deleted, gone)), solution=route)


@template(recipes, level=2, split="test")
def shop_scaled(world: World, rng: Random) -> Task:
    """List what a scaled recipe needs and the pantry lacks."""
    row = rng.choice(wanting(world))
    count = other_servings(rng, row.servings)
    words = wording(
        rng,
        (
            "把{n}人份“{it}”的食材加入采购清单，储藏室有的不加",
            "Add the ingredients for {n} servings of “{it}” to my shopping list, except what is in the pantry",
        ),
        (
            "要给{n}个人做“{it}”，把家里缺的食材加到采购清单",
            "I am making “{it}” for {n}. Add what my pantry lacks to the shopping list",
        ),
        (
            "按{n}人份把“{it}”加入采购，只加储藏室没有的",
            "Scale “{it}” to serve {n}, and add whatever is not in the pantry to the shopping list",
        ),
        it=row.name,
        n=count,
    )
    return Task(instruction=words, verifier=AllOf(*on_list(world, needs(row, count))), solution=shop_for(row, count))


@template(recipes, level=3, split="test")
def shop_two_days(world: World, rng: Random) -> Task:
    """List what two days of the plan need."""
    meals = [meal for slot in (LUNCH, DINNER) for meal in next_meals(world, slot)]
    first = rng.choice([meal for meal in meals if lacking(world.state, world.state.row(Recipe, meal.recipe))])
    days = sorted((day_of(first.id), rng.choice(sorted({day_of(meal.id) for meal in meals} - {day_of(first.id)}))))
    words = wording(
        rng,
        (
            "把{days}计划的各餐所需食材加入采购清单，储藏室有的不加",
            "Add what the meals planned for {days} need to my shopping list, leaving out what the pantry holds",
        ),
        (
            "我只为{days}买菜，按用餐计划把家里缺的加入采购清单",
            "I am shopping for {days} only. Add what my pantry lacks for those days' planned meals to the list",
        ),
        (
            "按计划采购{days}这两天的食材，跳过储藏室已有的",
            "From the planner, add the ingredients for {days} to the shopping list, skipping pantry items",
        ),
        days=series(map(day_name, days)),
    )
    checks = on_list(world, shopping.planned_needs(world.state, tuple(days)))
    return Task(instruction=words, verifier=AllOf(*checks), solution=[*NEXT_WEEK, *shop_days(days)])


@template(recipes, level=4, split="test")
def fill_the_week(world: World, rng: Random) -> Task:
    """Plan the week's free dinners, and shop for those days."""
    slots, rows = free_slots(world, DINNER), rng.sample([row for row in wanting(world) if row.category in (1, 2, 3)], 3)
    count, days = rng.choice((3, 5)), [day_of(slot) for slot in free_slots(world, DINNER)]
    words = wording(
        rng,
        (
            "下周空着的三顿晚餐按日期先后排上{dishes}，各{n}人份。再把这三天所有餐的食材加入采购清单，储藏室有的不加",
            "Fill next week's three empty dinners with {dishes}, in that order, {n} servings each. Then add "
            "what all the meals of those three days need to the shopping list, except pantry items",
        ),
        (
            "下周还有三天没排晚餐，依次安排{dishes}，都是{n}人份，然后把这三天各餐缺的食材加入采购清单",
            "Three days next week have no dinner. Plan {dishes} for them in turn, each for {n}, then add what "
            "my pantry lacks for every meal on those days to the shopping list",
        ),
        (
            "用{dishes}依次补齐下周的晚餐（各{n}人份），并按计划采购补上的这三天的全部餐，跳过储藏室已有的",
            "Complete next week's dinners with {dishes} in date order, to serve {n}, and add the ingredients of "
            "those three days' meals, all of them, to the shopping list, skipping what is in the pantry",
        ),
        dishes=series(f"“{row.name}”" for row in rows),
        n=count,
    )
    lines = [*shopping.planned_needs(world.state, tuple(days)), *(line for row in rows for line in needs(row, count))]
    route, checks = list(NEXT_WEEK), on_list(world, lines)
    for slot, row in zip(slots, rows, strict=True):
        route += fill_slot(slot, row, count)
        checks.append(Inserted(Meal, slot=slot, recipe=row.id, servings=count))
    return Task(instruction=words, verifier=AllOf(*checks), solution=[*route, *shop_days(days)])


def _extras(world: World, rng: Random, count: int) -> list[Line]:
    foods = [food for food in EXTRAS if not world.state.find(Item, food=world.tr(food.name))]
    return [(world.tr(food.name), 100 * rng.randrange(200, 950, 50), food.unit) for food in rng.sample(foods, count)]


def add_item(line: Line) -> list[Move]:
    return [Tap(Handler(shopping.edit_item, (NEW,))), *fill_line(line), Tap(shopping.save_item)]


@template(recipes, level=4, split="test")
def shop_for_party(world: World, rng: Random) -> Task:
    """List two scaled recipes, whose amounts merge, and two things more."""
    rows, count, extras = rng.sample(wanting(world), 2), rng.choice((7, 8)), _extras(world, rng, 2)
    words = wording(
        rng,
        (
            "要请客：把{dishes}各{n}人份的食材加入采购清单（储藏室有的不加），再加上{extras}",
            "I am having people over. Add {dishes}, {n} servings each, to the shopping list without what the "
            "pantry holds, and also {extras}",
        ),
        (
            "采购清单里加上{extras}，还有做{n}人份{dishes}家里缺的食材",
            "Add {extras} to my shopping list, along with what my pantry lacks for {dishes}, each for {n}",
        ),
        (
            "{n}个人聚餐，做{dishes}。把储藏室没有的食材按人数加入采购清单，另加{extras}",
            "We will be {n}, eating {dishes}. Add the ingredients for that many to the shopping list, bar "
            "pantry items, plus {extras}",
        ),
        dishes=series(f"“{row.name}”" for row in rows),
        n=count,
        extras=series(map(line_text, extras)),
    )
    route: list[Move] = []
    for row in rows:
        route += [*shop_for(row, count), BACK, Tap(Say("返回", "Back"))]
    route += [SHOPPING, *(move for line in extras for move in add_item(line))]
    lines = [*extras, *(line for row in rows for line in needs(row, count))]
    return Task(instruction=words, verifier=AllOf(*on_list(world, lines)), solution=route)


@template(recipes, level=2, split="test")
def buy_more(world: World, rng: Random) -> Task:
    """Add to an amount that is on the list."""
    item = rng.choice(
        [row for row in world.state.all(Item, ticked=False) if row.unit in ("g", "ml")]
        or world.state.all(Item, ticked=False)
    )
    line = (item.food, 100 * rng.choice((100, 200, 250, 400)), item.unit)
    words = wording(
        rng,
        ("菜谱的采购清单里，在原有数量上再加{it}", "On the shopping list in Recipes, add {it} on top of what is there"),
        ("菜谱采购清单上的量不够，再多买{it}", "The shopping list in Recipes is short. I need another {it}"),
        (
            "除了菜谱采购清单上已有的，还要{it}，加上去",
            "Besides the amount already on my Recipes shopping list, add a further {it}",
        ),
        it=line_text(line),
    )
    return Task(
        instruction=words, verifier=Updated(item, amount=item.amount + line[1]), solution=[SHOPPING, *add_item(line)]
    )


@template(recipes, level=2, split="test")
def put_shopping_away(world: World, rng: Random) -> Task:
    """Move what was bought from the list to the pantry."""
    bought = rng.sample(world.state.all(Item, ticked=False), 3)
    words = wording(
        rng,
        (
            "我买了{foods}。把它们和采购清单里已勾选的一起移到储藏室",
            "I bought {foods}. Move them from the shopping list to the pantry, with what is already ticked",
        ),
        (
            "在采购清单里再勾上{foods}，然后把所有勾选的放入储藏室",
            "Tick {foods} on the shopping list too, then move everything ticked to the pantry",
        ),
        (
            "采购回来了：已勾选的加上{foods}，都从清单转入储藏室",
            "I am back from the shop with the ticked items plus {foods}. Take them all off the list and into "
            "the pantry",
        ),
        foods=series(row.food.lower() for row in bought),
    )
    rows = [*bought, *world.state.all(Item, ticked=True)]
    return Task(
        instruction=words,
        verifier=AllOf(*map(Deleted, rows), *(Inserted(Stock, food=row.food) for row in rows)),
        solution=[SHOPPING, *(Tap(Do(shopping.tick, row.id)) for row in bought), Tap(shopping.put_away)],
    )


@template(recipes, level=2, split="test")
def update_pantry(world: World, rng: Random) -> Task:
    """Take two foods out of the pantry, and put one in."""
    gone, ((food, _, _),) = rng.sample(world.state.all(Stock), 2), _extras(world, rng, 1)
    words = wording(
        rng,
        ("更新储藏室：{gone}用完了，新添了{food}", "Update my pantry: I have run out of {gone}, and now have {food}"),
        ("从储藏室移除{gone}，加入{food}", "Remove {gone} from the pantry, and add {food}"),
        (
            "储藏室里该有{food}，而{gone}已经没了，改一下",
            "My pantry should list {food}, and no longer {gone}. Put that right",
        ),
        gone=series(row.food.lower() for row in gone),
        food=food.lower(),
    )
    adding: list[Move] = [Tap(pantry.add_stock), Type(QUERY, food, free=True), Tap(Do(pantry.stock_up, food))]
    return Task(
        instruction=words,
        verifier=AllOf(*map(Deleted, gone), Inserted(Stock, food=food)),
        solution=[PANTRY, *(Tap(Do(pantry.use_up, row.food)) for row in gone), *adding],
    )
