from phoneworld.apps.recipes import browsing, cooking, recipes, shopping
from phoneworld.apps.recipes.content import ABSENT
from phoneworld.apps.recipes.measures import merged, parse, quantity, rescaled, usual_name, wait_in
from phoneworld.apps.recipes.records import Cooked, Item, Meal, Recipe, Stock, Timer, food_id
from phoneworld.phone import Notification
from phoneworld.tasks import Tap
from phoneworld.tasks.recipes.shared import open_recipe
from support.system_apps import opened, play


def test_amounts_scale_convert_and_merge_across_units():
    assert rescaled([("Flour", 30000, "g")], 4, 6) == [("Flour", 45000, "g")]
    assert quantity(45400, "g", us=True).en == "16 oz"
    assert quantity(36000, "ml", us=True).en == "1.5 cups"
    lines = [("Flour", *parse("1.2", "kg")), ("Salt", *parse("1", "tbsp")), ("Flour", *parse("50", "g"))]
    totals = merged([*lines, ("Salt", *parse("3", "tsp"))])
    assert [quantity(*line[1:]).en for line in totals] == ["1.25 kg", "2 tbsp"]
    assert [parse(text, "g")[0] for text in ("", "-1", "1e9", "²")] == [0] * 4


def test_typed_names_and_times_are_recognised():
    assert {usual_name(text).en for text in (" egg", "EGGS", "鸡蛋")} == {"Eggs"}
    assert [wait_in(text) for text in ("Bake at 180°C for 25 minutes", "煮8分钟", "Add 2 eggs")] == [25, 8, 0]


def test_the_list_merges_what_is_wanted_and_leaves_out_the_pantry():
    phone = opened(recipes)
    state = phone.world.state
    lines = (("Rice", 20000, "g"), ("Salt", 100, "tsp"), ("Eggs", 200, ""))
    row = state.add(Recipe(name="Test Bowl", ingredients=lines, steps=("Boil",)))
    state.replace_all(Stock, [Stock(id=food_id("Salt"), food="Salt")])
    state.replace_all(Item, [Item(id=food_id("Eggs"), food="Eggs", amount=600, unit="", ticked=True)])
    shopping.put_on_list(state, ("Rice", 5000, "g"))
    play(phone, *open_recipe(row), Tap(shopping.shop_recipe), Tap(shopping.add_lines))
    assert {(it.food, it.amount, it.ticked) for it in state.all(Item)} == {("Rice", 25000, False), ("Eggs", 200, False)}


def test_deleting_a_recipe_takes_its_meals_log_and_timers():
    phone = opened(recipes)
    state = phone.world.state
    row = state.add(Recipe(name="Test Bowl", ingredients=(("Rice", 100, "g"),), steps=("Boil 9 minutes",)))
    state.add(Meal(id=3, slot=3, recipe=row.id, servings=2))
    state.add(Cooked(recipe=row.id, day=1))
    cooking.start_timer(phone.context, row.id, 0)
    assert (state.find(Notification, app="recipes").at - phone.world.now).seconds == 540
    play(phone, *open_recipe(row), Tap(browsing.confirm_delete), Tap(browsing.delete))
    assert not any(state.all(table, recipe=row.id) for table in (Meal, Cooked, Timer))
    assert not state.all(Notification, app="recipes")


def test_no_absent_dish_is_found_by_a_name_or_an_ingredient():
    ctx = opened(recipes).context
    assert [browsing.found(ctx, name.en) for name in ABSENT] == [[]] * 5
