"""What the owner has at the start. It draws only ids that every seed has, so the city need not be made."""

from phoneworld.apps.beike.app import beike
from phoneworld.apps.beike.content import ESTATES, FIRST_RENTAL
from phoneworld.apps.beike.records import Compared, Followed, FollowedEstate, OwnHome, Plan, SavedSearch, Seen, Viewing
from phoneworld.phone import World, fills
from phoneworld.world import DISTRICTS


@beike.setup
@fills("beike")
def seed(world: World) -> None:
    rng, state = world.random("beike"), world.state
    estates = rng.sample(range(ESTATES), 16)
    homes = [estate * 10 + rng.randrange(2) for estate in estates]
    for home in (*homes[:6], estates[6] * 10 + FIRST_RENTAL):
        state.add(Followed(home=home))
    for home in homes[3:11]:
        state.add(Seen(subject=home))
    for home in homes[:2]:
        state.add(Compared(home=home))
    for estate in estates[11:14]:
        state.add(FollowedEstate(estate=estate))
    for home, ahead in zip(homes[5:9], rng.sample(range(1, 8), 4), strict=True):
        state.add(Viewing(home=home, day=world.start.toordinal() + ahead, minute=rng.choice((540, 660, 900))))
    first, second = rng.sample(range(len(DISTRICTS)), 2)
    searches = [(0, first, 1), (0, first, 2), (1, first, 1), (0, second, 1)]
    for kind, district, beds in rng.sample(searches, len(searches)):
        state.add(SavedSearch(kind=kind, rules=(f"beds:{beds}", f"district:{district}")))
    for price, years in zip(rng.sample(range(160, 400, 10), 3), (20, 25, 30), strict=True):
        state.add(Plan(price=price, years=years, down=rng.choice((20, 30, 40))))
    for estate in estates[14:]:
        area = rng.randint(66, 92) * 10
        state.add(
            OwnHome(
                estate=estate,
                area=area,
                beds=2,
                facing=rng.randrange(5),
                floor=rng.randrange(3),
                finish=rng.randrange(2),
            )
        )
