"""Writing, changing and cooking recipes, and the log."""

from collections.abc import Sequence
from random import Random

from phoneworld.apps.recipes import browsing, cooking, editing
from phoneworld.apps.recipes.app import recipes
from phoneworld.apps.recipes.content import ABSENT, CATEGORIES, FOODS, NEW_NAMES, NEW_STEPS, NOTES
from phoneworld.apps.recipes.measures import Line, figure, line_text, quantity, wait_in
from phoneworld.apps.recipes.records import NEW, Cooked, Recipe, Timer
from phoneworld.describing import listed, quoted
from phoneworld.kit import QUERY
from phoneworld.kit.material import NOTHING_FOUND
from phoneworld.language import Words, pairs
from phoneworld.phone import Do, Go, Handler, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, template, twin_templates, wording
from phoneworld.tasks.recipes.shared import fill_line, only_in, open_recipe, series, singles, versions
from phoneworld.verifiers import (
    Deleted,
    Infeasible,
    Inserted,
    Like,
    SameText,
    Updated,
    empty_search,
    end_of_list,
)

EDIT = Tap(editing.edit)


def saving(id: int, as_copy: bool = False) -> Move:
    return Tap(Do(editing.save, id, as_copy))


def add_ingredient(line: Line) -> list[Move]:
    return [Tap(Handler(editing.edit_ingredient, (NEW,))), *fill_line(line), Tap(editing.save_ingredient)]


def add_step(text: Words) -> list[Move]:
    return [Tap(Handler(editing.edit_step, (NEW,))), Type("text", text), Tap(editing.save_step)]


def same_lines(lines: Sequence[Line]) -> Like:
    """In any order."""
    return Like(listed(map(line_text, lines)), lambda found: sorted(found) == sorted(lines))


def same_steps(steps: Sequence[Words]) -> Like:
    def test(found: tuple[str, ...]) -> bool:
        return all(SameText(want).holds_for(text) for want, text in zip(steps, found, strict=True))

    return Like(listed(map(quoted, steps)), test)


def new_lines(world: World, rng: Random, count: int, besides: Sequence[Line] = ()) -> list[Line]:
    used = {line[0] for line in besides}
    names = [
        name
        for food in FOODS.values()
        if food.unit == "g" and food.aisle in (0, 2, 3) and (name := world.tr(food.name)) not in used
    ]
    return [(name, 100 * rng.randrange(20, 200, 10), "g") for name in rng.sample(names, count)]


@twin_templates(recipes, infeasible="favourite_missing", level=1, split="test")
def favourite(world: World, rng: Random, feasible: bool) -> Task:
    """Make a recipe a favourite, if it is in the box."""
    row, absent = rng.choice([row for row in singles(world) if not row.favourite]), rng.choice(ABSENT)
    words = wording(
        rng,
        ("收藏我的菜谱“{it}”", "Add my “{it}” recipe to the favourites"),
        ("“{it}”这道菜谱很好，加入收藏", "I love my “{it}” recipe. Make it a favourite"),
        ("在菜谱里找到“{it}”并收藏", "Find “{it}” in Recipes and mark it as a favourite"),
        it=row.name if feasible else absent,
    )
    if feasible:
        return Task(
            instruction=words,
            verifier=Updated(row, favourite=True),
            solution=[*open_recipe(row), Tap(browsing.toggle_favourite)],
        )
    return Task(
        instruction=words,
        verifier=Infeasible(empty_search(absent), end_of_list(browsing.THE_END, absent)),
        solution=[Tap(browsing.search), Type(QUERY, absent, free=True), See(NOTHING_FOUND)],
    )


@template(recipes, level=2, split="test")
def delete_version(world: World, rng: Random) -> Task:
    """Delete one of two recipes that differ in an ingredient."""
    kept, gone = versions(world, rng)
    words = wording(
        rng,
        (
            "“{it}”有两份，留下用{food}的，删掉另一份",
            "I have “{it}” twice. Keep the one with {food} and delete the other",
        ),
        ("删除不含{food}的那份“{it}”", "Delete the version of “{it}” that has no {food}"),
        (
            "我只做放{food}的“{it}”，把另一个版本删了",
            "I only ever make “{it}” with {food}, so get rid of the other version",
        ),
        it=kept.name,
        food=only_in(kept, gone).lower(),
    )
    return Task(
        instruction=words,
        verifier=Deleted(gone),
        solution=[*open_recipe(gone), Tap(browsing.confirm_delete), Tap(browsing.delete)],
    )


@template(recipes, level=2, split="test")
def halve_ingredient(world: World, rng: Random) -> Task:
    """Halve one amount in a recipe."""
    row, place = rng.choice(
        [
            (row, n)
            for row in singles(world)
            for n, line in enumerate(row.ingredients)
            if line[2] == "g" and line[1] < 100_000
        ]
    )
    lines = list(row.ingredients)
    food, amount, unit = lines[place]
    lines[place] = (food, amount // 2, unit)
    words = wording(
        rng,
        ("把菜谱“{it}”里的{food}用量减半", "Halve the amount of {food} in my “{it}” recipe"),
        (
            "“{it}”的{food}太多了，把菜谱改成现在的一半",
            "“{it}” is too heavy on the {food}. Edit the recipe to use half as much",
        ),
        ("修改“{it}”：{food}只用一半，其他不变", "Change “{it}” to take half the {food}, with the rest as it is"),
        it=row.name,
        food=food.lower(),
    )
    typed = Type("amount", figure(amount / 200), derived_from=(quantity(amount, unit),))
    route = [
        *open_recipe(row),
        EDIT,
        Tap(Handler(editing.edit_ingredient, (place,))),
        typed,
        Tap(editing.save_ingredient),
    ]
    return Task(
        instruction=words, verifier=Updated(row, ingredients=same_lines(lines)), solution=[*route, saving(row.id)]
    )


@template(recipes, level=3, split="test")
def insert_step(world: World, rng: Random) -> Task:
    """Add a step in the middle of a recipe."""
    row, text, after = rng.choice(singles(world)), rng.choice(NEW_STEPS), rng.randint(1, 3)
    words = wording(
        rng,
        ("在“{it}”的第{n}步后面加一步“{text}”", "In “{it}”, add the step “{text}” right after step {n}"),
        (
            "“{it}”漏了一步：“{text}”，插在第{n}步和第{m}步之间",
            "“{it}” lacks a step. Put “{text}” between steps {n} and {m}",
        ),
        (
            "给“{it}”插入新的第{m}步“{text}”，原有步骤都保留",
            "Insert “{text}” as a new step {m} of “{it}”, keeping all the others",
        ),
        it=row.name,
        text=text,
        n=after,
        m=after + 1,
    )
    ups = [Tap(Do(editing.move_up, "steps", place)) for place in range(len(row.steps), after, -1)]
    return Task(
        instruction=words,
        verifier=Updated(row, steps=same_steps([*row.steps[:after], text, *row.steps[after:]])),
        solution=[*open_recipe(row), EDIT, *add_step(text), *ups, saving(row.id)],
    )


@template(recipes, level=2, split="test")
def reorder_ingredients(world: World, rng: Random) -> Task:
    """Move an ingredient to the top of its list."""
    row, place = rng.choice(singles(world)), rng.randint(2, 3)
    old = row.ingredients
    words = wording(
        rng,
        (
            "把“{it}”食材表里的{food}移到最前，其余顺序不变",
            "Move {food} to the top of the ingredients of “{it}”, with the rest in the same order",
        ),
        (
            "“{it}”的食材里让{food}排第一，别的顺序不动",
            "List {food} first in “{it}”, and leave the order of the others alone",
        ),
        (
            "我总忘了{food}，把它挪到“{it}”食材的第一行，其他照旧",
            "I keep forgetting the {food} in “{it}”. Move just that ingredient up to first place",
        ),
        it=row.name,
        food=old[place][0].lower(),
    )
    ups = [Tap(Do(editing.move_up, "ingredients", n)) for n in range(place, 0, -1)]
    return Task(
        instruction=words,
        verifier=Updated(row, ingredients=(old[place], *old[:place], *old[place + 1 :])),
        solution=[*open_recipe(row), EDIT, *ups, saving(row.id)],
    )


@template(recipes, level=3, split="test")
def make_variant(world: World, rng: Random) -> Task:
    """Save a copy of a recipe with one ingredient exchanged."""
    row, name = rng.choice(singles(world)), rng.choice(NEW_NAMES)
    place, (line,) = rng.randrange(len(row.ingredients)), new_lines(world, rng, 1, row.ingredients)
    words = wording(
        rng,
        (
            "把“{it}”另存为副本“{name}”，副本里去掉{old}，加上{new}",
            "Save a copy of “{it}” named “{name}”, with {new} in place of the {old}",
        ),
        (
            "保留“{it}”，复制一份叫“{name}”，其中{old}换成{new}",
            "Keep “{it}” as it is, and make a copy called “{name}” that swaps the {old} for {new}",
        ),
        (
            "想试试用{new}代替“{it}”里的{old}，存成副本，名叫“{name}”",
            "I want to try “{it}” with {new} instead of {old}. Save that as a copy, “{name}”",
        ),
        it=row.name,
        name=name,
        old=row.ingredients[place][0].lower(),
        new=line_text(line),
    )
    lines = same_lines([*row.ingredients[:place], line, *row.ingredients[place + 1 :]])
    check = Inserted(
        Recipe,
        name=SameText(name),
        category=row.category,
        servings=row.servings,
        minutes=row.minutes,
        ingredients=lines,
        steps=same_steps(row.steps),
    )
    changes = [Type("name", name), Tap(Do(editing.remove, "ingredients", place)), *add_ingredient(line)]
    return Task(instruction=words, verifier=check, solution=[*open_recipe(row), EDIT, *changes, saving(row.id, True)])


@template(recipes, level=4, split="test")
def write_recipe(world: World, rng: Random) -> Task:
    """Enter a whole recipe."""
    name, lines = rng.choice(NEW_NAMES), new_lines(world, rng, 3)
    category, servings, minutes = rng.choice((0, 1, 3, 4)), rng.randint(3, 6), rng.choice((15, 20, 25, 40))
    steps = [
        rng.choice(pairs(options))
        for options in (
            "全部拌匀|Mix it all;备好材料|Prepare everything",
            "小火煮透|Cook gently;烤至金黄|Bake until golden",
        )
    ]
    words = wording(
        rng,
        (
            "新建菜谱“{name}”：分类{kind}，{n}人份，{m}分钟。食材：{lines}。步骤依次是{steps}",
            "Add a recipe “{name}” under {kind}: serves {n}, {m} minutes. Ingredients: {lines}. Steps, in "
            "order: {steps}",
        ),
        (
            "记下一道{kind}类的菜“{name}”，用{lines}，做{n}人份要{m}分钟，两个步骤是{steps}",
            "Write down “{name}” in {kind}. It takes {lines}, serves {n} and needs {m} minutes. Its two steps "
            "are {steps}",
        ),
        (
            "朋友给了个菜谱，帮我存下：“{name}”，{kind}，{m}分钟，{n}人份；食材{lines}；步骤{steps}",
            "A friend gave me a recipe to save: “{name}”, {kind}, {m} minutes, {n} servings, with {lines}, and "
            "the steps {steps}",
        ),
        name=name,
        kind=CATEGORIES[category],
        n=servings,
        m=minutes,
        lines=series(map(line_text, lines)),
        steps=series(map(quoted, steps)),
    )
    route: list[Move] = [
        EDIT,
        Type("name", name),
        Type("serves", str(servings)),
        Type("minutes", str(minutes)),
        Tap(Set("category", category)),
    ]
    route += [move for line in lines for move in add_ingredient(line)] + [
        move for text in steps for move in add_step(text)
    ]
    check = Inserted(
        Recipe,
        name=SameText(name),
        category=category,
        servings=servings,
        minutes=minutes,
        ingredients=same_lines(lines),
        steps=same_steps(steps),
    )
    return Task(instruction=words, verifier=check, solution=[*route, saving(NEW)])


def _cook_to(row: Recipe, step: int) -> list[Move]:
    return [*open_recipe(row), Tap(cooking.cook), *(Tap(Set("step", n)) for n in range(1, step + 1))]


@template(recipes, level=2, split="test")
def longest_timer(world: World, rng: Random) -> Task:
    """Start the timer of a recipe's longest step, and lengthen it."""
    waits = {row.id: [*map(wait_in, row.steps)] for row in singles(world)}
    id = rng.choice([id for id, times in waits.items() if 0 < sorted(times)[-2] < max(times)])
    row, step, more = world.state.row(Recipe, id), waits[id].index(max(waits[id])), rng.randint(2, 4)
    words = wording(
        rng,
        (
            "在“{it}”的烹饪模式里，启动用时最长那一步的计时器，再加{n}分钟",
            "In cooking mode for “{it}”, start the timer of the longest step, and add {n} minutes to it",
        ),
        (
            "我在做“{it}”，启动菜谱里最长的那个计时器，并延长{n}分钟",
            "I am cooking “{it}”. Start the recipe's longest timer, with {n} extra minutes on it",
        ),
        (
            "家里火小，把“{it}”最久那一步自带的计时器开起来，多加{n}分钟",
            "My cooker is slow. Run the timer on the longest step of “{it}”, extended by {n} minutes",
        ),
        it=row.name,
        n=more,
    )
    return Task(
        instruction=words,
        verifier=Inserted(Timer, recipe=id, step=step, minutes=waits[id][step] + more),
        solution=[*_cook_to(row, step), Tap(cooking.start_timer), *[Tap(cooking.extend_timer)] * more],
    )


@template(recipes, level=2, split="test")
def log_cook(world: World, rng: Random) -> Task:
    """Log yesterday's dish, with stars and a note."""
    row, stars, note = rng.choice(singles(world)), rng.randint(2, 5), rng.choice(NOTES)
    words = wording(
        rng,
        (
            "记录我昨天做了“{it}”，{n}星，笔记写“{note}”",
            "Log that I cooked “{it}” yesterday, with {n} stars and the note “{note}”",
        ),
        (
            "昨天做的“{it}”忘了记，补一条：{n}星，“{note}”",
            "I forgot to log yesterday's “{it}”. Give it {n} stars, and note “{note}”",
        ),
        (
            "烹饪记录里加上昨天的“{it}”，评{n}星，写上“{note}”",
            "Put “{it}” in my cooking log for yesterday, rated {n} stars, saying “{note}”",
        ),
        it=row.name,
        n=stars,
        note=note,
    )
    day = world.now.toordinal() - 1
    form: list[Move] = [Tap(Set("day", day)), Tap(Set("stars", stars)), Type("note", note), Tap(cooking.save_log)]
    return Task(
        instruction=words,
        verifier=Inserted(Cooked, recipe=row.id, day=day, stars=stars, note=SameText(note)),
        solution=[*open_recipe(row), Tap(Set("tab", "log")), Tap(Go(cooking.write_log, row.id, NEW)), *form],
    )


@template(recipes, level=2, split="test")
def delete_first_log(world: World, rng: Random) -> Task:
    """Delete the oldest of a dish's log entries."""
    row = rng.choice([row for row in singles(world) if len(world.state.all(Cooked, recipe=row.id)) > 1])
    entry = min(world.state.all(Cooked, recipe=row.id), key=lambda entry: entry.day)
    words = wording(
        rng,
        ("删除“{it}”最早的一条烹饪记录", "Delete the oldest log entry for “{it}”"),
        ("第一次做“{it}”的那条记录不要了", "Take the first time I made “{it}” out of my cooking log"),
        ("“{it}”日期最早的记录是记错的，删掉", "The earliest “{it}” in my cooking log is a mistake. Remove it"),
        it=row.name,
    )
    route = [*open_recipe(row), Tap(Set("tab", "log")), Tap(Go(cooking.write_log, row.id, entry.id))]
    return Task(
        instruction=words, verifier=Deleted(entry), solution=[*route, Tap(cooking.confirm_unlog), Tap(cooking.unlog)]
    )
