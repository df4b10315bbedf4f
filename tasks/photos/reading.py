"""Questions: about a photo, and about what is written in one."""

from datetime import timedelta
from random import Random

from phoneworld.apps.photos import browsing, viewing
from phoneworld.apps.photos.app import Album, Captioned, key_of, photos, pictures
from phoneworld.formats import date_and_time
from phoneworld.language import Say, pairs, say
from phoneworld.phone import World
from phoneworld.tasks import See, Tap, Task, template, wording
from phoneworld.tasks.families import plant_photo
from phoneworld.tasks.photos import shared
from phoneworld.tasks.photos.shared import SHOPS, open_shot, plant_receipts, plant_shot, read_through
from phoneworld.verifiers import Answer, Code, Date, Money, Name, Number
from phoneworld.world import CITIES

MOMENTS = pairs("等了一早上|Waited all morning;意外的收获|A lucky find;差点错过|Nearly missed it")
PROJECTS = pairs("灯塔项目|Project Beacon;港湾项目|Project Harbour;山脊项目|Project Ridge")
JOBS = pairs("预算|Budget;测试|Testing;海报|Posters;场地|Venue")
TEAM = pairs("阿岚|Nora;老柯|Felix;小满|Iris;大川|Owen;青青|Tessa;子墨|Hugo")


@template(photos, level=1)
def date_taken(world: World, rng: Random) -> Task:
    """Say on what day a photo was taken."""
    shot = plant_shot(world, rng)
    when = shot.file.modified
    return Task(
        instruction=wording(
            rng,
            ("相册里{it}是几月几日拍的？", "On what date did I take {it}? It is in Photos"),
            ("在相册里查一下{it}的拍摄日期", "Look up the date of {it} in Photos"),
            ("相册里有张{it}，那是哪一天？告诉我日期", "Find {it} in Photos, and tell me the date it was taken"),
            it=shot.name,
        ),
        verifier=Answer(Date(when.date(), world.start.date()), (date_and_time(when),)),
        solution=[*open_shot(shot), Tap(viewing.info)],
    )


@template(photos, level=2, split="test")
def place_by_caption(world: World, rng: Random) -> Task:
    """Say where the photo with a caption was taken."""
    shot, captions = plant_shot(world, rng), rng.sample(MOMENTS, 3)
    for file, text in zip((shot.file, *shot.others), captions, strict=True):
        world.state.add(Captioned(id=key_of(file), photo=key_of(file), text=world.tr(text)))
    return Task(
        instruction=wording(
            rng,
            ("相册里说明写着“{text}”的照片是在哪里拍的？", "Where did I take the photo captioned “{text}” in Photos?"),
            (
                "我给相册里一张照片写过“{text}”，它的地点是哪儿？",
                "I wrote “{text}” on a picture in Photos. What place is it from?",
            ),
            (
                "在相册里找到说明为“{text}”的照片，告诉我拍摄城市",
                "In Photos, find the caption “{text}” and name that photo's city",
            ),
            text=captions[0],
        ),
        verifier=Answer(Name(shot.place, CITIES)),
        solution=[*shared.find(captions[0]), shared.look_at(shot.file), Tap(viewing.info)],
    )


@template(photos, level=1)
def count_at_place(world: World, rng: Random) -> Task:
    """Say how many photos are from a place."""
    place = rng.choice(shared.trips(world))
    return Task(
        instruction=wording(
            rng,
            ("相册里有多少张在{place}拍的照片？", "How many pictures in Photos were taken in {place}?"),
            ("我在{place}一共拍了几张照片？看看相册", "How many photos did I take in {place} in all? Check Photos"),
            ("数一下相册里地点是{place}的照片", "Count my pictures from {place} in Photos"),
            place=place,
        ),
        verifier=Answer(Number(len(shared.taken_in(world, place)), "count")),
        solution=[shared.TO_COLLECTIONS, Tap(browsing.places), See(place)],
    )


@template(photos, level=2)
def which_album(world: World, rng: Random) -> Task:
    """Name the album that holds a photo."""
    shot, names = plant_shot(world, rng), rng.sample(shared.ALBUM_NAMES, 3)
    rows = list(zip((shot.file, *shot.others), names, strict=True))
    for file, name in rng.sample(rows, 3):
        fellows = shared.taken_in(world, rng.choice(shared.trips(world)))
        keys = {key_of(file), *(key_of(own) for own in fellows[-4:] if own.scene != file.scene)}
        world.state.add(Album(name=world.tr(name), photos=tuple(sorted(keys))))
    return Task(
        instruction=wording(
            rng,
            ("{it}在哪个影集里？", "Which album is {it} in?"),
            ("我把{it}放进了哪个影集？", "What album did I put {it} into?"),
            ("找到{it}，告诉我它所在影集的名字", "Find {it}, and tell me the name of its album"),
            it=shot.name,
        ),
        verifier=Answer(Name(names[0], [*names, *(row.name for row in world.state.all(Album)[:-3])])),
        solution=[*open_shot(shot), Tap(viewing.info), See(names[0])],
    )


@template(photos, level=2)
def price_on_receipt(world: World, rng: Random) -> Task:
    """Read one line of a photographed receipt."""
    shops = rng.sample(SHOPS, 4)
    receipt = plant_receipts(world, rng, shops)[0]
    name, cents = rng.choice(receipt.items)
    return Task(
        instruction=wording(
            rng,
            ("相册里{shop}的小票上，“{it}”多少钱？", "On the {shop} receipt in Photos, how much was “{it}”?"),
            (
                "我拍过{shop}的小票，查一下“{it}”花了多少",
                "I photographed a receipt from {shop}. What did I pay for “{it}”?",
            ),
            (
                "找到{shop}小票的照片，告诉我“{it}”的价格",
                "Find the photo of my {shop} receipt, and give me the price of “{it}”",
            ),
            shop=shops[0],
            it=name,
        ),
        verifier=Answer(Money(cents), (receipt.file.name,)),
        solution=read_through(world, "receipt", [receipt.file]),
    )


@template(photos, level=3, split="test")
def spent_at_shop(world: World, rng: Random) -> Task:
    """Add up the totals of one shop's receipts."""
    shop, *others = rng.sample(SHOPS, 3)
    count = rng.randint(2, 3)
    own = plant_receipts(world, rng, [*[shop] * count, *others])[:count]
    every = pictures(world, ("look", "receipt"))
    return Task(
        instruction=wording(
            rng,
            ("相册里{shop}的小票加起来一共多少钱？", "What do my {shop} receipts in Photos add up to?"),
            (
                "{shop}的小票我都拍了照，算算总共花了多少",
                "I photographed every receipt from {shop}. How much did I spend there in all?",
            ),
            (
                "把相册里每张{shop}小票的合计相加，告诉我结果",
                "Add up the totals of all the {shop} receipts in Photos for me",
            ),
            shop=shop,
        ),
        verifier=Answer(Money(sum(it.total for it in own)), tuple(it.file.name for it in own)),
        solution=read_through(world, "receipt", every),
    )


@template(photos, level=2)
def train_on_ticket(world: World, rng: Random) -> Task:
    """Read the train's number from one of several photographed tickets."""
    a, b, c = rng.sample(CITIES, 3)
    trains, ages = rng.sample(range(2000, 9000), 4), rng.sample(range(1, 20), 4)
    tickets = [
        shared.plant_ticket(
            world, start, end, world.now.date() + timedelta(rng.randint(2, 20)), f"{rng.randint(1, 18)}F", train, days
        )
        for (start, end), train, days in zip(((a, b), (b, a), (a, c), (c, b)), trains, ages, strict=True)
    ]
    return Task(
        instruction=wording(
            rng,
            (
                "相册里从{a}到{b}的火车票是哪个车次？",
                "Which train is on my ticket from {a} to {b}? There is a photo of it",
            ),
            (
                "我拍了{a}去{b}的车票，帮我看看车次",
                "I photographed my ticket from {a} to {b}. What is the train's number?",
            ),
            (
                "在相册里找到{a}出发、到{b}的车票，告诉我车次",
                "In Photos, find the ticket from {a} to {b} and read me its train number",
            ),
            a=a,
            b=b,
        ),
        verifier=Answer(Code(trains[0], prefix="D"), (tickets[0].name,)),
        solution=read_through(world, "ticket", tickets[:1]),
    )


@template(photos, level=3, split="test")
def owner_on_whiteboard(world: World, rng: Random) -> Task:
    """Read a name from the latest of a project's whiteboards."""
    (project, other), job = rng.sample(PROJECTS, 2), rng.randrange(len(JOBS))
    team, ages = rng.sample(TEAM, len(TEAM)), sorted(rng.sample(range(1, 40), 4))
    ages.append(ages.pop(rng.randrange(2)))
    boards = []
    for turn, (name, days) in enumerate(zip((project, project, project, other), ages, strict=True)):
        lines = (
            say("{job}\t{who}", "{job}\t{who}", job=own, who=team[(at + turn) % len(team)])
            for at, own in enumerate(JOBS)
        )
        boards.append(
            plant_photo(world, "", name, Say("分工", "Who does what"), *lines, look="whiteboard", days_ago=days)
        )
    return Task(
        instruction=wording(
            rng,
            ("{it}最新的白板照片上，“{job}”由谁负责？", "On the latest whiteboard photo for {it}, who has “{job}”?"),
            (
                "{it}的分工改过几次。按最近拍的白板，谁管“{job}”？",
                "The jobs in {it} keep changing. Going by its newest whiteboard photo, who does “{job}”?",
            ),
            (
                "在相册里找{it}最近的一张白板，告诉我“{job}”后面的名字",
                "In Photos, find the most recent {it} whiteboard and give me the name beside “{job}”",
            ),
            it=project,
            job=JOBS[job],
        ),
        verifier=Answer(Name(team[job], TEAM), (boards[0].name,)),
        solution=read_through(world, "whiteboard", boards[:1]),
    )
