"""Questions about amounts, the pantry, the plan and the log."""

from datetime import date
from random import Random

from phoneworld.apps.recipes import browsing, pantry, shopping
from phoneworld.apps.recipes.app import recipes
from phoneworld.apps.recipes.content import FOODS
from phoneworld.apps.recipes.measures import WEIGHTS, figure, quantity, wait_in
from phoneworld.apps.recipes.records import Cooked, Recipe, Stock, food_id, lacking, needs, week_days
from phoneworld.kit import QUERY
from phoneworld.phone import Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, template, wording
from phoneworld.tasks.recipes.shared import (
    JOURNAL,
    NEXT_WEEK,
    PANTRY,
    day_name,
    only_in,
    open_recipe,
    other_servings,
    set_servings,
    singles,
    versions,
)
from phoneworld.verifiers import Answer, Date, Name, Names, Number

FOOD_NAMES = [food.name for food in FOODS.values()]


def dish_names(world: World) -> list[str]:
    return sorted({row.name for row in world.state.all(Recipe)})


@template(recipes, level=2, split="test")
def scaled_amount(world: World, rng: Random) -> Task:
    """Say how much of an ingredient another number of servings takes."""
    row = rng.choice([row for row in singles(world) if any(line[2] == "g" for line in row.ingredients)])
    count = other_servings(rng, row.servings)
    food, amount, unit = rng.choice([line for line in needs(row, count) if line[2] == "g"])
    words = wording(
        rng,
        ("做{n}人份的“{it}”要多少克{food}？", "How many grams of {food} does “{it}” take for {n} servings?"),
        (
            "有{n}个人吃“{it}”，{food}要称多少克？",
            "I am making “{it}” for {n}. How many grams of {food} do I weigh out?",
        ),
        ("“{it}”换算成{n}人份，{food}是多少克？", "With “{it}” scaled to serve {n}, how many grams of {food} is it?"),
        it=row.name,
        n=count,
        food=food.lower(),
    )
    shown = quantity(amount, unit)
    route = [*open_recipe(row), *set_servings(row.servings, count), See(shown)]
    return Task(instruction=words, verifier=Answer(Number(amount // 100, "g"), (shown,)), solution=route)


@template(recipes, level=2, split="test")
def amount_in_ounces(world: World, rng: Random) -> Task:
    """Read an ingredient in US units."""
    row, (food, amount, unit) = rng.choice(
        [(row, line) for row in singles(world) for line in row.ingredients if line[2] == "g"]
    )
    words = wording(
        rng,
        ("“{it}”里的{food}是多少盎司？保留一位小数", "How many ounces of {food} are in “{it}”, to one decimal?"),
        (
            "我的秤只有盎司，“{it}”的{food}要称多少？保留一位小数",
            "My scales only show ounces. How much {food} does “{it}” need, to one decimal?",
        ),
        (
            "按美制单位显示，“{it}”要多少盎司{food}？",
            "Shown in US units, how many ounces of {food} does “{it}” call for?",
        ),
        it=row.name,
        food=food.lower(),
    )
    route = [*open_recipe(row), Tap(Set("us", True)), See(quantity(amount, unit, us=True))]
    return Task(
        instruction=words, verifier=Answer(Number(figure(round(amount / 100 / WEIGHTS["oz"], 1)))), solution=route
    )


@template(recipes, level=1, split="test")
def convert_cups(world: World, rng: Random) -> Task:
    """Convert cups to millilitres."""
    cups = rng.choice([quarters / 4 for quarters in range(3, 20) if quarters % 4])
    words = wording(
        rng,
        ("按菜谱应用的单位换算，{n}杯是多少毫升？", "By the unit converter in Recipes, how many ml is {n} cups?"),
        (
            "用菜谱里的换算工具算一下，{n}杯等于多少毫升？",
            "What does the converter in Recipes make of {n} cups, in ml?",
        ),
        (
            "我没有量杯，菜谱应用把{n}杯算作多少毫升？",
            "I have no measuring cup. How many ml does Recipes count for {n} cups?",
        ),
        n=figure(cups),
    )
    route: list[Move] = [Tap(browsing.converter), Type("amount", figure(cups))]
    return Task(
        instruction=words, verifier=Answer(Number(round(cups * 240), "ml")), solution=[*route, See(figure(cups * 240))]
    )


@template(recipes, level=2, split="test")
def what_differs(world: World, rng: Random) -> Task:
    """Name the ingredient in which two versions differ."""
    one, other = versions(world, rng)
    words = wording(
        rng,
        (
            "有两份“{it}”，一份用{food}，另一份换成了什么？",
            "One of my two “{it}” recipes has {food}. What does the other have instead?",
        ),
        ("不放{food}的那份“{it}”用什么代替？", "What stands in for the {food} in my other version of “{it}”?"),
        (
            "家里没有{food}了，另一个版本的“{it}”用的是什么？",
            "I am out of {food}. What does the second version of “{it}” use in its place?",
        ),
        it=one.name,
        food=only_in(one, other).lower(),
    )
    answer = only_in(other, one)
    name = next(name for name in FOOD_NAMES if answer in name)
    return Task(instruction=words, verifier=Answer(Name(name, FOOD_NAMES)), solution=[*open_recipe(other), See(answer)])


@template(recipes, level=2, split="test")
def total_of_timers(world: World, rng: Random) -> Task:
    """Add up the times in a recipe's steps."""
    row = rng.choice([row for row in singles(world) if sum(wait_in(step) > 0 for step in row.steps) > 1])
    timed = tuple(step for step in row.steps if wait_in(step))
    words = wording(
        rng,
        ("“{it}”各步骤里写的时间加起来是多少分钟？", "How many minutes do the times in the steps of “{it}” add up to?"),
        (
            "只算步骤里写明的时间，“{it}”一共要多少分钟？",
            "Counting only the times written in its steps, how many minutes is “{it}”?",
        ),
        (
            "做“{it}”时每一步的计时器都用一次，共多少分钟？",
            "If I run each step's timer in “{it}” once, how many minutes is that in all?",
        ),
        it=row.name,
    )
    route = [*open_recipe(row), Tap(Set("tab", "steps")), *map(See, timed)]
    return Task(instruction=words, verifier=Answer(Number(sum(map(wait_in, timed)), "min"), timed), solution=route)


@template(recipes, level=1, split="test")
def one_thing_short(world: World, rng: Random) -> Task:
    """Name the one ingredient of a recipe that the pantry lacks."""
    row = rng.choice([row for row in singles(world) if lacking(world.state, row)])
    gaps = lacking(world.state, row)
    rng.shuffle(gaps)
    for food in gaps[1:]:
        world.state.add(Stock(id=food_id(food), food=food))
    words = wording(
        rng,
        ("做“{it}”，储藏室里还缺哪样食材？", "Which ingredient of “{it}” is not in my pantry?"),
        ("想做“{it}”，家里还差什么？", "I want to make “{it}”. What is my pantry missing?"),
        ("“{it}”只差一样食材，是哪样？", "My pantry is one ingredient short of “{it}”. Which one?"),
        it=row.name,
    )
    name = next(name for name in FOOD_NAMES if gaps[0] in name)
    return Task(instruction=words, verifier=Answer(Name(name, FOOD_NAMES)), solution=[*open_recipe(row), See(gaps[0])])


@template(recipes, level=2, split="test")
def quickest_ready(world: World, rng: Random) -> Task:
    """Name the quickest recipe that the pantry covers."""
    ready = [row for row in world.state.all(Recipe) if not lacking(world.state, row)]
    best = min(ready, key=lambda row: row.minutes)
    for row in ready:
        if row.minutes == best.minutes and row.name != best.name:
            world.state.update(row, minutes=row.minutes + 5)
    words = wording(
        rng,
        ("储藏室食材齐全的菜里，哪道用时最短？", "Of the recipes that my pantry fully covers, which is quickest?"),
        (
            "不想出门买菜，现有食材能做的最快的是哪道？",
            "I do not want to go shopping. What is the quickest recipe I have everything for?",
        ),
        ("只用储藏室里的东西，哪道菜最省时间？", "Which recipe takes the least time, using only what is in my pantry?"),
    )
    route = [PANTRY, Tap(pantry.cookable)]
    return Task(
        instruction=words, verifier=Answer(Name(best.name, dish_names(world))), solution=[*route, See(best.name)]
    )


@template(recipes, level=2, split="test")
def recipes_with(world: World, rng: Random) -> Task:
    """List the recipes that use a food."""
    box, alone = world.state.all(Recipe), singles(world)
    users = {
        food: [row for row in box if any(line[0] == food for line in row.ingredients)]
        for food in map(world.tr, FOOD_NAMES)
    }
    food = rng.choice(
        [food for food, rows in users.items() if 2 <= len(rows) <= 4 and all(row in alone for row in rows)]
    )
    names = [row.name for row in users[food]]
    words = wording(
        rng,
        ("我的哪些菜谱用到{food}？", "Which of my recipes use {food}?"),
        ("{food}得赶紧用掉，哪些菜谱里有它？", "I have {food} to use up. Which recipes call for that?"),
        ("食材里有{food}的菜谱都有哪几道？", "What are all my recipes with {food} among the ingredients?"),
        food=food.lower(),
    )
    route: list[Move] = [Tap(browsing.search), Type(QUERY, food, free=True)]
    return Task(
        instruction=words, verifier=Answer(Names(names, dish_names(world))), solution=[*route, *map(See, sorted(names))]
    )


@template(recipes, level=3, split="test")
def week_total(world: World, rng: Random) -> Task:
    """Say how much of a food next week's meals take."""
    lines = shopping.planned_needs(world.state, week_days(world, 1))
    food, amount, unit = rng.choice([line for line in lines if line[2] == "g"])
    words = wording(
        rng,
        (
            "下周计划的所有餐一共要用多少克{food}？",
            "How many grams of {food} do all of next week's planned meals take?",
        ),
        (
            "按下周的用餐计划，{food}总共需要多少克？",
            "Going by the planner, how many grams of {food} will I use next week?",
        ),
        (
            "把下周每一餐加起来，{food}是多少克？",
            "Added up over next week's meal plan, how many grams of {food} is it?",
        ),
        food=food.lower(),
    )
    route = [*NEXT_WEEK, Tap(shopping.shop_plan), See(food)]
    return Task(
        instruction=words, verifier=Answer(Number(amount // 100, "g"), (quantity(amount, unit),)), solution=route
    )


@template(recipes, level=1, split="test")
def last_cooked(world: World, rng: Random) -> Task:
    """Say when a dish was last cooked."""
    row = rng.choice([row for row in singles(world) if len(world.state.all(Cooked, recipe=row.id)) > 1])
    day = max(entry.day for entry in world.state.all(Cooked, recipe=row.id))
    words = wording(
        rng,
        ("我上一次做“{it}”是几月几日？", "On what date did I last cook “{it}”?"),
        ("烹饪记录里“{it}”最近一次是哪天？", "What is the date of the latest “{it}” in my cooking log?"),
        ("好久没吃“{it}”了，上回是哪天做的？", "It has been a while since “{it}”. What date did I last make it?"),
        it=row.name,
    )
    route = [*open_recipe(row), Tap(Set("tab", "log")), See(day_name(day))]
    return Task(instruction=words, verifier=Answer(Date(date.fromordinal(day), world.now.date())), solution=route)


@template(recipes, level=1, split="test")
def most_cooked(world: World, rng: Random) -> Task:
    """Name the dish that was cooked most often."""
    row = max(singles(world), key=lambda row: len(world.state.all(Cooked, recipe=row.id)))
    words = wording(
        rng,
        ("烹饪记录里我做得最多的是哪道菜？", "Which dish is in my cooking log most often?"),
        ("我最常做的菜谱是哪个？", "Which of my recipes have I cooked the most?"),
        ("按记录，哪道菜我做的次数最多？", "Going by my log, what have I made more times than anything else?"),
    )
    route = [JOURNAL, Tap(Set("tab", "most"))]
    return Task(instruction=words, verifier=Answer(Name(row.name, dish_names(world))), solution=[*route, See(row.name)])
