"""Questions about scores, credits, charts, the owner's shelves and statistics."""

from collections import Counter
from datetime import date
from random import Random

from phoneworld.apps.douban import account, words
from phoneworld.apps.douban.app import douban, library
from phoneworld.apps.douban.content import ACTORS, BOOK, DECADES, FILM, REMAKES, distribution
from phoneworld.apps.douban.discover import decade_name
from phoneworld.apps.douban.parts import day_text, subjects
from phoneworld.apps.douban.records import DONE, done_in
from phoneworld.formats import tenths
from phoneworld.phone import Set, World
from phoneworld.tasks import Move, See, Tap, Task, only_best, template
from phoneworld.tasks import families as do
from phoneworld.tasks.douban import shared
from phoneworld.verifiers import Answer, Date, Name, Number, shown_answer


@template(douban, level=1)
def five_star_share(world: World, rng: Random) -> Task:
    """Read one bar of a score's distribution."""
    own = rng.choice(shared.unique(world))
    return do.look_up(
        shared.aim_at(world, rng, own),
        shown_answer(f"{tenths(distribution(own.score, own.votes)[0])}%"),
        ("豆瓣上《{it}》的五星占比是百分之多少？", "What percentage of Douban's ratings of “{it}” are five stars?"),
        ("《{it}》在豆瓣有百分之几的人打了五星？", "On Douban, what percent of raters gave “{it}” five stars?"),
        (
            "看看豆瓣《{it}》的评分分布，告诉我五星的百分比",
            "Look at the rating bars of “{it}” on Douban and tell me the five-star percentage",
        ),
    )


@template(douban, level=2, split="test")
def who_directed_original(world: World, rng: Random) -> Task:
    """Name the director of the older of two films of one name."""
    own = subjects.get(world, rng.choice(REMAKES) - REMAKES.start)
    maker = own.people[0]
    return do.look_up(
        shared.aim_at(world, rng, own),
        Name(maker.name, [it.name for it in library(world).people]),
        (
            "电影《{it}》拍过两版，豆瓣上较早那版的导演是谁？",
            "“{it}” was filmed twice. On Douban, who directed the earlier one?",
        ),
        (
            "查豆瓣：《{it}》的原版是谁导演的？不是翻拍版",
            "Check Douban: who directed the original “{it}”, not the remake?",
        ),
        ("豆瓣里老版《{it}》的导演叫什么？", "What is the name of the director of the older “{it}” on Douban?"),
        see=maker.name,
    )


@template(douban, level=2)
def best_of_actor(world: World, rng: Random) -> Task:
    """Name an actor's film with the highest score."""
    content = library(world)
    careers = [(content.people[id], content.works(content.people[id])) for id in ACTORS]
    who, works = rng.choice([(who, works) for who, works in careers if only_best(works, lambda it: -it.score)])
    best = max(works, key=lambda it: it.score)
    route = [*shared.open_person(who), Tap(Set("order", "best")), See(best.title)]
    return do.compare(
        do.Target(world, rng, best, route, rivals=works, who=who.name),
        subjects.name,
        ("演员{who}在豆瓣评分最高的作品是哪部？", "Which film with the actor {who} has the highest Douban score?"),
        (
            "想看{who}演的电影，豆瓣上哪部分最高？",
            "I'd like to see something with {who}. Which of their films scores best on Douban?",
        ),
        ("查一下豆瓣，告诉我{who}参演的最高分电影的名字", "Tell me the name of {who}'s top-rated film on Douban"),
    )


@template(douban, level=2)
def chart_place(world: World, rng: Random) -> Task:
    """Name the film at a place of a chart."""
    genre, decade, place = rng.randrange(6), rng.choice(DECADES), rng.randint(2, 4)
    ranked = library(world).chart(FILM, genre, decade)
    target = do.Target(
        world, rng, ranked[place - 1], [*shared.open_chart(genre, decade), See(ranked[place - 1].title)], rivals=ranked
    )
    return do.compare(
        target.then(genre=words.GENRES[FILM][genre], decade=decade_name(decade), n=place),
        subjects.name,
        (
            "豆瓣电影总榜里，{decade}的{genre}片第{n}名是哪部？",
            "In Douban's Top Films, which is number {n} for {genre} of the {decade}?",
        ),
        (
            "把豆瓣电影榜单筛成{genre}、{decade}，排第{n}的叫什么？",
            "With Douban's film chart filtered to {genre} and the {decade}, what is at number {n}?",
        ),
        (
            "{decade}的{genre}电影，豆瓣榜单上排第{n}的是哪一部？",
            "Which {genre} film of the {decade} ranks number {n} on Douban's chart?",
        ),
    )


@template(douban, level=1)
def when_read(world: World, rng: Random) -> Task:
    """Say when a book was marked as read."""
    own = rng.choice(shared.unique(world, BOOK))
    day = shared.plant_mark(world, rng, own, DONE, stars=rng.randint(3, 5)).day
    return do.look_up(
        shared.aim_at(world, rng, own),
        Date(date.fromordinal(day), world.start.date()),
        ("按豆瓣的标记，我是哪天读完《{it}》的？", "By my Douban mark, on what date did I finish reading “{it}”?"),
        ("我在豆瓣把《{it}》标为读过的日期是哪天？", "What is the date of my Read mark on “{it}” on Douban?"),
        (
            "忘了《{it}》是什么时候读的，查下豆瓣告诉我日期",
            "I forget when I read “{it}”. Check Douban and give me the date",
        ),
        derived_from=[day_text(day)],
    )


@template(douban, level=2, split="test")
def pages_last_year(world: World, rng: Random) -> Task:
    """Say how many pages were read last year."""
    year = world.start.year - 1
    planted = shared.plant_mark(world, rng, rng.choice(shared.unmarked(world, BOOK)), DONE, stars=4)
    world.state.update(planted, day=date(year, rng.randint(1, 12), 9).toordinal())
    pages = sum(subjects.get(world, row.id).length for row in done_in(world.state, BOOK, year))
    route = [shared.ME, Tap(account.stats), Tap(Set("kind", BOOK)), Tap(Set("year", year))]
    return do.look_up(
        do.Target(world, rng, year, route, year=year),
        Number(pages),
        (
            "按豆瓣的年度统计，我{year}年一共读了多少页书？",
            "According to My year on Douban, how many pages did I read in {year}?",
        ),
        (
            "我{year}年读过的书加起来有多少页？看豆瓣",
            "How many pages do the books I read in {year} add up to on Douban?",
        ),
        ("查豆瓣：{year}年我的累计阅读页数是多少？", "Check Douban: how many pages in all did I read in {year}?"),
    )


@template(douban, level=2)
def favourite_genre(world: World, rng: Random) -> Task:
    """Name the genre that was watched most last year."""
    year, genre = world.start.year - 1, rng.choice(words.GENRES[FILM])
    counts = Counter(subjects.get(world, row.id).genre for row in done_in(world.state, FILM, year))
    counted = {row.id for row in done_in(world.state, FILM, year)}
    spare = [it for it in library(world).chart(FILM) if it.genre == genre and it.id not in counted]
    for own in rng.sample(spare, max(counts.values(), default=0) + 1 - counts[genre]):
        world.state.update(
            shared.plant_mark(world, rng, own, DONE, stars=4), day=date(year, rng.randint(1, 12), 17).toordinal()
        )
    wordings = [
        (
            "豆瓣统计里，我{year}年看得最多的电影类型是什么？",
            "By Douban's statistics, which film genre did I watch most in {year}?",
        ),
        (
            "{year}年我最常看哪类电影？查豆瓣的年度统计",
            "What genre of film did I see most often in {year}? Check My year on Douban",
        ),
        (
            "看看豆瓣，告诉我{year}年看过的电影里哪个类型最多",
            "Look on Douban and tell me the commonest genre of the films I watched in {year}",
        ),
    ]
    route: list[Move] = [shared.ME, Tap(account.stats), Tap(Set("year", year)), See(genre)]
    return do.Target(world, rng, year, route, year=year).task(wordings, Answer(Name(genre, words.GENRES[FILM])))
