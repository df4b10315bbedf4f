"""Following homes, saved searches, viewings and agents."""

from datetime import date
from random import Random

from phoneworld.apps.beike import calculators, finding, listings, mapping, viewings
from phoneworld.apps.beike.app import beike, city
from phoneworld.apps.beike.content import RENT, SALE, Home
from phoneworld.apps.beike.filters import CHEAPEST, LARGEST, LINE_NAMES, PRICE_BANDS, found
from phoneworld.apps.beike.parts import chats, followed, followed_estates
from phoneworld.apps.beike.records import Followed, FollowedEstate, SavedSearch, Viewing
from phoneworld.apps.beike.words import NOTES, QUESTIONS, WEEKENDS_ONLY
from phoneworld.formats import clock, long_date
from phoneworld.kit import DRAFT
from phoneworld.language import Say, say
from phoneworld.phone import Do, Go, Handler, World
from phoneworld.tasks import Move, See, Tap, Task, Type, after_asking, only_best, template, twin_templates, wording
from phoneworld.tasks.beike.budgeting import a_loan, terms
from phoneworld.tasks.beike.shared import (
    BACK,
    FOLLOWING,
    a_home,
    book,
    browse,
    called,
    choose,
    free_slot,
    open_estate,
    open_home,
    open_map,
    planned,
    shortlists,
    show,
    slot_for,
    untouched,
    work_out,
)
from phoneworld.verifiers import AllOf, Deleted, Infeasible, Inserted, OnScreen, SameText, UpdatedOrRemade, shown_on
from phoneworld.world import DISTRICTS


def at(day: int, minute: int) -> Say:
    return say("{day} {time}", "{day} at {time}", day=long_date(date.fromordinal(day)), time=clock(minute))


def follow(home: Home) -> Tap:
    return Tap(Do(followed.toggle, home.id))


def free_up(world: World, home: Home) -> None:
    """For a home that is the best at something, and so cannot be drawn among the untouched."""
    followed.remove(world, home.id)
    world.state.delete(*world.state.all(Viewing, home=home.id))


@template(beike, level=1, split="test")
def follow_estate(world: World, rng: Random) -> Task:
    """Follow an estate, among others with like names."""
    own = rng.choice([each for each in city(world).estates if not followed_estates.has(world, each.id)])
    words = wording(
        rng,
        ("关注小区“{it}”", "Follow the estate {it}"),
        ("我想留意{it}的行情，关注这个小区", "I want to keep an eye on {it}. Follow that estate"),
        ("把{it}加到我关注的小区里", "Add {it} to the estates that I follow"),
        it=own.name,
    )
    return Task(
        instruction=words,
        verifier=Inserted(FollowedEstate, estate=own.id),
        solution=[*open_estate(own), Tap(Do(followed_estates.toggle, own.id))],
    )


@template(beike, level=3, split="test")
def follow_largest_on_line(world: World, rng: Random) -> Task:
    """Follow the largest rental in a price band along a metro line."""
    choices = [(line, band, (f"line:{line}", f"price:{band}")) for line in range(len(LINE_NAMES)) for band in range(4)]
    bests = [(*choice, only_best(found(city(world), RENT, choice[2]), lambda home: -home.area)) for choice in choices]
    line, band, rules, best = rng.choice([(line, band, rules, home) for line, band, rules, home in bests if home])
    free_up(world, best)
    words = wording(
        rng,
        (
            "{line}沿线、租金{band}的出租房里，关注面积最大的那套",
            "Follow the largest home to rent along {line} in the price band “{band}”",
        ),
        (
            "我想租{line}附近的房，价格选{band}，把最大的一套加关注",
            "I want to rent near {line}, priced “{band}”. Follow the biggest such home",
        ),
        (
            "租房筛选{line}和{band}，面积最大的帮我关注上",
            "Filter rentals by {line} and “{band}”, and follow the one with the most floor area",
        ),
        line=LINE_NAMES[line],
        band=PRICE_BANDS[RENT][band],
    )
    return Task(
        instruction=words,
        verifier=Inserted(Followed, home=best.id),
        solution=[*browse(RENT, rules, LARGEST), show(best), follow(best)],
    )


@template(beike, level=2, split="test")
def unfollow_dearest(world: World, rng: Random) -> Task:
    """Stop following the home that costs most a square metre."""
    homes = [home for home in map(city(world).home, followed.subjects(world)) if home.kind == SALE]
    worst = max(homes, key=lambda home: home.unit_price)
    followed.remove(world, *(home.id for home in homes if home != worst and home.unit_price == worst.unit_price))
    words = wording(
        rng,
        (
            "我关注的二手房里，取消关注单价最高的那套",
            "Of the homes for sale that I follow, unfollow the one with the highest price per m²",
        ),
        (
            "关注的二手房中每平米最贵的不考虑了，取关",
            "I have ruled out the followed home for sale that is dearest per square metre. Unfollow it",
        ),
        ("把关注列表里单价最贵的二手房去掉", "Take the home for sale with the top price per m² off my Following list"),
    )
    return Task(
        instruction=words,
        verifier=Deleted(world.state.all(Followed, home=worst.id)[0]),
        solution=[FOLLOWING, show(worst), follow(worst)],
    )


@template(beike, level=3, split="test")
def save_search(world: World, rng: Random) -> Task:
    """Save a search that needs every filter panel."""
    first, second = rng.sample(range(len(DISTRICTS)), 2)
    band, beds = rng.randint(1, 3), rng.randint(2, 3)
    rules = tuple(sorted((f"district:{first}", f"district:{second}", f"price:{band}", f"beds:{beds - 1}", "lift:0")))
    words = wording(
        rng,
        (
            "订阅一个二手房条件：{a}或{b}，{band}，{n}室，有电梯，每周提醒",
            "Save one search for homes for sale: {a} or {b}, {band}, {n}-bed, with a lift, and weekly alerts",
        ),
        (
            "我想买{a}或{b}有电梯的{n}室，{band}。存成一条订阅，每周提醒我",
            "I want to buy a {n}-bed with a lift in {a} or {b}, for {band}. Save that as one search that alerts me "
            "weekly",
        ),
        (
            "二手房筛选{a}和{b}、{band}、{n}室、有电梯，然后订阅，提醒选每周",
            "Filter homes for sale by {a} and {b}, {band}, {n}-bed and with lift, then save the search with weekly "
            "alerts",
        ),
        a=DISTRICTS[first],
        b=DISTRICTS[second],
        band=PRICE_BANDS[SALE][band],
        n=beds,
    )
    route = [*browse(SALE, rules, free=False), Tap(finding.subscribe), *choose(frequency=1), Tap(finding.save_search)]
    return Task(instruction=words, verifier=Inserted(SavedSearch, kind=SALE, rules=rules, frequency=1), solution=route)


@template(beike, level=1, split="test")
def alert_at_once(world: World, rng: Random) -> Task:
    """Change how often one of several like searches alerts."""
    row = rng.choice(world.state.all(SavedSearch))
    words = wording(
        rng,
        ("把订阅“{it}”的提醒改成实时", "Make my saved search “{it}” alert me instantly"),
        (
            "“{it}”这条订阅一有新房就要告诉我，改为实时提醒",
            "I want to hear at once of new homes in the search “{it}”. Set its alerts to Instantly",
        ),
        ("我的订阅里，“{it}”改用实时提醒", "In my saved searches, switch “{it}” to instant alerts"),
        it=finding.search_name(row.kind, row.rules, ""),
    )
    route = [
        Tap(finding.searches),
        Tap(Handler(finding.subscribe, (row.kind, row.rules))),
        *choose(frequency=2),
        Tap(finding.save_search),
    ]
    return Task(instruction=words, verifier=UpdatedOrRemade(row, frequency=2), solution=route)


@twin_templates(beike, infeasible="book_closed_day", level=2, split="test")
def book_viewing(world: World, rng: Random, feasible: bool) -> Task:
    """Book a weekday viewing, unless the owner shows the home only at weekends."""
    home = a_home(world, rng, where=lambda own: own.weekends_only != feasible)
    day, minute = free_slot(
        world, rng, (day for day in viewings.coming_days(world) if date.fromordinal(day).weekday() < 5)
    )
    words = wording(
        rng,
        ("预约{when}看{it}", "Book a viewing of {it} on {when}"),
        ("我只有{when}有空，约一下{it}", "I am free only on {when}. Arrange to see {it} then"),
        ("{it}我想去看看，时间定在{when}", "I would like to view {it}. Make it {when}"),
        it=called(home),
        when=at(day, minute),
    )
    if feasible:
        return Task(
            instruction=words,
            verifier=Inserted(Viewing, home=home.id, day=day, minute=minute),
            solution=[*open_home(home), *book(day, minute)],
        )
    evidence = shown_on(WEEKENDS_ONLY, OnScreen(listings.listing, home.id), OnScreen(viewings.book, home.id))
    return Task(instruction=words, verifier=Infeasible(evidence), solution=[*open_home(home), See(WEEKENDS_ONLY)])


@template(beike, level=2, split="test")
def move_viewing(world: World, rng: Random) -> Task:
    """Move a viewing to a time that only the user knows."""
    row = rng.choice(world.state.all(Viewing))
    day, minute = free_slot(world, rng, (day for day in viewings.coming_days(world) if day != row.day))
    words = wording(
        rng,
        ("把{it}的约看改到我有空的时间", "Move my viewing in {it} to when I am free"),
        (
            "{it}那次看房我去不了，换成我方便的时间",
            "I cannot make the viewing in {it}. Change it to the time that suits me",
        ),
        (
            "{it}的看房要改期，改到我想好的那个时间",
            "The viewing in {it} needs rescheduling to the time that I have in mind",
        ),
        it=city(world).home(row.home).estate.name,
    )
    changes = choose(day=day) if minute == row.minute else choose(day=day, minute=minute)
    route = [Tap(viewings.viewings), Tap(Go(viewings.book, row.home)), *changes, Tap(viewings.confirm)]
    task = Task(instruction=words, verifier=UpdatedOrRemade(row, day=day, minute=minute), solution=route)
    return after_asking(task, Say("改到什么时间？", "When should it be?"), at(day, minute))


@template(beike, level=1, split="test")
def cancel_viewing(world: World, rng: Random) -> Task:
    """Cancel the viewing on a day."""
    row = rng.choice(world.state.all(Viewing))
    words = wording(
        rng,
        ("取消{day}的约看", "Cancel my viewing on {day}"),
        ("{day}我要加班，那天的看房取消掉", "I have to work on {day}. Call off that day's viewing"),
        ("{day}那次看房不去了，取消预约", "I will not go to the viewing on {day}, so cancel it"),
        day=long_date(date.fromordinal(row.day)),
    )
    return Task(
        instruction=words,
        verifier=Deleted(row),
        solution=[Tap(viewings.viewings), Tap(Go(viewings.confirm_cancel, row.home)), Tap(viewings.cancel)],
    )


@template(beike, level=2, split="test")
def ask_best_agent(world: World, rng: Random) -> Task:
    """Write to the best rated of a home's agents."""
    town, text = city(world), rng.choice(QUESTIONS)
    home = a_home(world, rng, where=lambda own: max(town.team(own), key=lambda each: each.rating) != town.team(own)[0])
    best = max(town.team(home), key=lambda each: each.rating)
    words = wording(
        rng,
        ("{it}的经纪人里，给评分最高的发消息“{text}”", "Among the agents of {it}, message the best rated: “{text}”"),
        ("找{it}评分最高的经纪人，问“{text}”", "Ask the top rated agent of {it} “{text}”"),
        (
            "把“{text}”发给{it}页面上评分最高的经纪人",
            "Send “{text}” to the agent with the highest rating on the page of {it}",
        ),
        it=called(home),
        text=text,
    )
    sent = Inserted(chats.table, **chats.fields(best.id), text=SameText(text))
    return Task(
        instruction=words,
        verifier=sent,
        solution=[*open_home(home), Tap(chats.open(best.id)), Type(DRAFT, text, submit=True)],
    )


@template(beike, level=4, split="test")
def biggest_kitchen(world: World, rng: Random) -> Task:
    """Compare the floor plans of an estate's homes, and book the one with the largest kitchen."""
    town = city(world)
    offers = [town.homes_in(own.id) for own in town.estates]
    bests = [(homes, only_best(homes, lambda home: -home.rooms[2])) for homes in offers if len(homes) in (4, 5)]
    fair = [(homes, best) for homes, best in bests if best and untouched(world, best)]
    # The largest home would be a good guess, so prefer an estate where it is a wrong one.
    homes, best = rng.choice([pair for pair in fair if pair[1].area < max(home.area for home in pair[0])] or fair)
    (day, minute), note = slot_for(world, rng, best), rng.choice(NOTES)
    words = wording(
        rng,
        (
            "{it}在售的房子里，关注厨房最大的那套，并预约{when}看房，留言“{note}”",
            "Of the homes for sale in {it}, follow the one with the largest kitchen, and book it for {when} with the "
            "note “{note}”",
        ),
        (
            "我爱做饭。比一比{it}各套二手房的户型图，厨房最大的加关注，约{when}，留言写“{note}”",
            "I love cooking. Compare the floor plans of the homes for sale in {it}. Follow the one with the biggest "
            "kitchen and book a viewing on {when}, noting “{note}”",
        ),
        (
            "{when}我想去{it}看厨房面积最大的那套二手房，预约时留言“{note}”，再关注它",
            "On {when} I want to view whichever home for sale in {it} has the most kitchen space. Book it with the "
            "note “{note}”, and follow it",
        ),
        it=best.estate.name,
        when=at(day, minute),
        note=note,
    )
    looks: list[Move] = [
        move
        for home in homes
        for move in (Tap(Go(listings.listing, home.id), free=True), Tap(listings.floor_plan, free=True), BACK, BACK)
    ]
    return Task(
        instruction=words,
        verifier=AllOf(
            Inserted(Followed, home=best.id),
            Inserted(Viewing, home=best.id, day=day, minute=minute, note=SameText(note)),
        ),
        solution=[*open_home(best)[:-1], *looks, show(best), follow(best), *book(day, minute, Type("note", note))],
    )


@template(beike, level=4, split="test")
def find_book_and_budget(world: World, rng: Random) -> Task:
    """Save a search, and for its cheapest home book a viewing with the best agent and save a loan."""
    lists = [each for each in shortlists(world, SALE) if not world.state.find(SavedSearch, kind=SALE, rules=each[2])]
    bests = [
        (district, beds, rules, only_best(homes, lambda home: home.price)) for district, beds, rules, homes in lists
    ]
    district, beds, rules, best = rng.choice(
        [(d, n, rules, home) for d, n, rules, home in bests if home and home.price > 80]
    )
    free_up(world, best)
    (day, minute), loan = slot_for(world, rng, best), a_loan(rng, best.price, combined=True)
    team = city(world).team(best)
    agent = team.index(max(team, key=lambda each: each.rating))
    words = wording(
        rng,
        (
            "订阅{it}的{n}室二手房。其中总价最低的那套，约{when}由评分最高的经纪人带看，并保存贷款方案：{terms}，"
            "默认利率",
            "Save a search for {n}-bed homes for sale in {it}. For the cheapest, book a viewing on {when} with the "
            "best rated agent, and save a loan plan: {terms}, at the default rates",
        ),
        (
            "我想在{it}买{n}室，先订阅这个条件。最便宜的一套约{when}看，选评分最高的经纪人；"
            "再按{terms}和默认利率给它存个方案",
            "I want to buy a {n}-bed in {it}, so save that search. Book the lowest priced one for {when} with its "
            "top rated agent, and save a plan for it with {terms} at the default rates",
        ),
        (
            "二手房筛选{it}、{n}室并订阅。给总价最低的房保存{terms}的方案（利率不改），再请评分最高的经纪人{when}带看",
            "Filter homes for sale by {it} and {n}-bed, and save the search. For the cheapest, save a plan with "
            "{terms} (rates unchanged), and have the highest rated agent show it on {when}",
        ),
        it=DISTRICTS[district],
        n=beds,
        when=at(day, minute),
        terms=terms(loan),
    )
    return Task(
        instruction=words,
        verifier=AllOf(
            Inserted(SavedSearch, kind=SALE, rules=rules),
            Inserted(Viewing, home=best.id, day=day, minute=minute, agent=agent),
            planned(loan),
        ),
        solution=[
            *browse(SALE, rules, CHEAPEST, free=False),
            Tap(finding.subscribe),
            Tap(finding.save_search),
            show(best),
            *book(day, minute, *(choose(agent=agent) if agent else ())),
            *work_out(loan),
            Tap(calculators.save_plan),
        ],
    )


@template(beike, level=4, split="test")
def tour_of_rentals(world: World, rng: Random) -> Task:
    """Follow and book the cheapest rental at each of two metro stations."""
    town = city(world)
    rentals = found(town, RENT)
    bests = {id: only_best(mapping.near_station(rentals, id), lambda home: home.price) for id in range(len(DISTRICTS))}
    stops = rng.sample([(id, home) for id, home in bests.items() if home], 2)
    weekend = [day for day in viewings.coming_days(world) if date.fromordinal(day).weekday() >= 5]
    slots = [free_slot(world, rng, [day]) for day in weekend]
    lines = [next(n for n, line in enumerate(town.lines) if id in line) for id, _ in stops]
    first, second = (
        say("{line}{it}", "{it} on {line}", line=LINE_NAMES[n], it=town.stations[id].name)
        for n, (id, _) in zip(lines, stops, strict=True)
    )
    words = wording(
        rng,
        (
            "在地图上找{a}和{b}各自租金最低的出租房，都加关注；前者约{x}看，后者约{y}",
            "On the map, find the cheapest rental at {a} and the cheapest at {b}. Follow both, and book the first "
            "for {x} and the second for {y}",
        ),
        (
            "周末去看租房：{x}看地图里{a}最便宜的，{y}看{b}最便宜的。两套都预约并关注",
            "I am viewing rentals at the weekend: on {x} the cheapest that the map lists at {a}, and on {y} the "
            "cheapest at {b}. Book and follow both",
        ),
        (
            "用地图的地铁找房，关注并预约两套月租最低的房：{a}的约{x}，{b}的约{y}",
            "Using the map's metro lines, follow and book the home with the lowest rent at each of two stations: {a} "
            "for {x}, and {b} for {y}",
        ),
        a=first,
        b=second,
        x=at(*slots[0]),
        y=at(*slots[1]),
    )
    moves, checks = open_map(RENT), []
    for place, ((id, home), line, (day, minute)) in enumerate(zip(stops, lines, slots, strict=True)):
        free_up(world, home)
        moves += [BACK, BACK] if place else []
        moves += [
            Tap(Do(mapping.show_line, line), free=True),
            Tap(Handler(mapping.station_homes, (id,))),
            show(home),
            follow(home),
            *book(day, minute),
        ]
        checks += [Inserted(Followed, home=home.id), Inserted(Viewing, home=home.id, day=day, minute=minute)]
    return Task(instruction=words, verifier=AllOf(*checks), solution=moves)
