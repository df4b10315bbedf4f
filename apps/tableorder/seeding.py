"""Past meals, and an empty basket."""

from datetime import timedelta

from phoneworld.apps.tableorder.app import tableorder
from phoneworld.apps.tableorder.content import TABLES
from phoneworld.apps.tableorder.records import Basket, Meal
from phoneworld.phone import World, fills


@tableorder.setup
@fills("tableorder")
def seed(world: World) -> None:
    rng, menu = world.random("tableorder"), tableorder.content(world)
    world.state.add(Basket(id=0))
    for id, days in enumerate(sorted(rng.sample(range(2, 60), 5), reverse=True)):
        items = sorted(
            (dish.id, "mild" * dish.spicy, rng.choice((1, 1, 2))) for dish in rng.sample(menu, rng.randint(3, 4))
        )
        at = world.now.replace(hour=rng.choice((12, 18, 19)), minute=rng.randrange(60)) - timedelta(days=days)
        world.state.add(Meal(id=id, table_name=rng.choice(TABLES), diners=rng.randint(2, 6), items=tuple(items), at=at))
