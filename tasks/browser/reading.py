"""Questions that the web answers."""

from datetime import timedelta
from random import Random

from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import content as c
from phoneworld.apps.browser import window
from phoneworld.apps.browser.app import browser
from phoneworld.apps.browser.tabs import follow
from phoneworld.apps.messages import messages
from phoneworld.formats import clock, short_date
from phoneworld.language import pairs, say
from phoneworld.phone import Do, World
from phoneworld.tasks import Open, See, Tap, Task, Type, template, wording
from phoneworld.tasks.browser import shared
from phoneworld.tasks.browser.shared import find_page, searching_as_told
from phoneworld.tasks.families import file_saved
from phoneworld.tasks.messages.shared import open_thread, plant_sms
from phoneworld.verifiers import AllOf, Answer, Name, Number, Time
from phoneworld.world import CITIES, DISTRICTS, Contact

# For a section of a landmark's article: a word to find, and what to ask.
DETAILS = {
    1: pairs("石匠|masons;工地上最多时有多少名石匠|how many masons worked on it at its busiest"),
    3: pairs("铆钉|rivets;修缮时更换了多少颗铆钉|how many rivets were replaced in its restoration"),
    4: pairs("志愿者|volunteers;有多少名志愿者做讲解|how many volunteers act as its guides"),
}


@template(browser, level=1)
def year_opened(world: World, rng: Random) -> Task:
    """Search for a landmark and read its fact box."""
    fact = shared.article_figure(world, id := rng.randrange(8))
    return Task(
        instruction=wording(
            rng,
            ("上网查一下{it}是哪一年建成的", "Look up on the web the year in which {it} opened"),
            ("开放百科上说{it}建成于哪一年？", "In which year did {it} open, according to Openpedia?"),
            (
                "我要去参观{it}。用浏览器查查它的建成年份",
                "I'm visiting {it}. Use the browser to find the year it opened",
            ),
            it=c.ARTICLES[id],
        ),
        verifier=Answer(fact.answer),
        solution=fact.moves,
    )


@template(browser, level=3, split="test")
def follow_the_links(world: World, rng: Random) -> Task:
    """Go from a landmark to its architect, and on to their birthplace."""
    landmark = c.article(world, id := rng.randrange(8))
    town = c.article(world, landmark.link).link
    people = c.article(world, town).figures[0]
    return Task(
        instruction=wording(
            rng,
            (
                "在开放百科上查：{it}的设计者出生的那个镇有多少人口？",
                "On Openpedia, what is the population of the town where the architect of {it} was born?",
            ),
            (
                "上网查查{it}是谁设计的，再告诉我其出生地的人口",
                "Find on the web who designed {it}, and tell me the population of their birthplace",
            ),
            (
                "有道题问{it}设计者的出生地有多少人。用浏览器查出来",
                "A quiz asks how many people live in the birthplace of the architect of {it}. Find out in the browser",
            ),
            it=landmark.name,
        ),
        verifier=Answer(Number(people)),
        solution=[
            *find_page(at.article_at(id)),
            *(Tap(Do(follow, at.article_at(n))) for n in (landmark.link, town)),
            See(str(people)),
        ],
    )


@template(browser, level=2)
def detail_in_article(world: World, rng: Random) -> Task:
    """Find a number far down an article."""
    id, section = rng.randrange(8), rng.choice(list(DETAILS))
    (word, question), count = DETAILS[section], c.article(world, id).counts[section]
    finding = Tap(window.menu), Tap(window.start_finding), Type(window.FIND, word, submit=True, free=True)
    return Task(
        instruction=wording(
            rng,
            ("看看开放百科的“{it}”条目，{what}？", "Read Openpedia's article on {it}, and tell me {what}"),
            ("上网查一下{it}{what}", "Look up {it} on the web. I want to know {what}"),
            ("我在写{it}的介绍。用浏览器查查{what}", "I'm writing about {it}. Use the browser to find {what}"),
            it=c.ARTICLES[id],
            what=question,
        ),
        verifier=Answer(Number(count)),
        solution=[*find_page(at.article_at(id)), *finding, See(str(count))],
    )


@template(browser, level=1)
def forecast_high(world: World, rng: Random) -> Task:
    """Read one day of a city's forecast."""
    city, day = rng.randrange(len(CITIES)), rng.randint(1, 6)
    fact = shared.forecast_high(world, city, day)
    return Task(
        instruction=wording(
            rng,
            (
                "观云天气网站上，{city}{day}的最高气温是多少度？",
                "What high does the Skycast website forecast for {city} on {day}?",
            ),
            (
                "到 skycast.example 查一下{city}{day}最高多少度",
                "Check skycast.example for the top temperature in {city} on {day}",
            ),
            (
                "我{day}去{city}。观云天气网站说那天最高几度？",
                "I'm in {city} on {day}. What will the high be, according to the Skycast site?",
            ),
            city=CITIES[city],
            day=short_date(world.now + timedelta(days=day)),
        ),
        verifier=Answer(fact.answer),
        solution=fact.moves,
    )


@template(browser, level=3, split="test")
def warmest_city(world: World, rng: Random) -> Task:
    """Compare three cities' forecasts for one day."""
    cities, day = rng.sample(range(len(CITIES)), 3), rng.randint(1, 6)
    facts = {CITIES[city]: shared.forecast_high(world, city, day) for city in cities}
    a, b, third = facts
    return Task(
        instruction=wording(
            rng,
            (
                "按观云天气网站的预报，{day}{a}、{b}、{c}哪里的最高气温最高？",
                "Which of {a}, {b} and {c} has the highest high on {day}, on the Skycast website?",
            ),
            (
                "在 skycast.example 比较{a}、{b}和{c}在{day}的最高气温，告诉我最暖和的城市",
                "Compare the highs of {a}, {b} and {c} for {day} on skycast.example, and name the warmest",
            ),
            (
                "{day}想出去玩，{a}、{b}、{c}里哪个白天最暖和？以观云天气网站为准",
                "I want a day out on {day}. Going by the Skycast site, is {a}, {b} or {c} warmest by day?",
            ),
            a=a,
            b=b,
            c=third,
            day=short_date(world.now + timedelta(days=day)),
        ),
        verifier=Answer(Name(max(facts, key=lambda name: facts[name].value), CITIES)),
        solution=[move for fact in facts.values() for move in fact.moves],
    )


@template(browser, level=3)
def bus_to_arrive_by(world: World, rng: Random) -> Task:
    """Work back through a timetable from a time of arrival."""
    route, days, trip, stop = rng.choice(c.ROUTES), rng.choice(list(c.DAYS)), rng.randint(2, 16), rng.randrange(2)
    fact, stops = shared.bus_time(world, route, days, trip, stop), c.stops(world, route)
    return Task(
        instruction=wording(
            rng,
            (
                "{day}坐{n}路，要在{by}前到{to}，最晚几点从{start}上车？查云州公交网站",
                "On a {day}, what time is the last bus {n} from {start} that reaches {to} by {by}? See the "
                "CityBus website",
            ),
            (
                "查 citybus.example 的{n}路{day}时刻表：{by}前到{to}的最后一班几点离开{start}？",
                "Check the {day} timetable of bus {n} on citybus.example. When does the latest one that gets to {to} "
                "by {by} leave {start}?",
            ),
            (
                "我{day}得在{by}前赶到{to}。上网查查{n}路最晚几点从{start}出发来得及",
                "I must be at {to} by {by} on a {day}. Find online the latest time I can catch bus {n} at {start}",
            ),
            day=pairs("工作日|weekday;周六|Saturday")[days == "weekends"],
            n=route,
            start=stops[stop],
            to=stops[3],
            by=clock(c.timetable(world, route, days)[trip][3] // 5 * 5 + 10),
        ),
        verifier=Answer(fact.answer),
        solution=fact.moves,
    )


@template(browser, level=2, split="test")
@searching_as_told
def bin_day(world: World, rng: Random) -> Task:
    """Read one cell of the council's table."""
    district, kind = rng.randrange(len(DISTRICTS)), rng.randrange(len(c.BINS))
    day = c.bin_days(world, district)[kind]
    return Task(
        instruction=wording(
            rng,
            (
                "云州市政网站上，{where}的{what}是周几收？",
                "On the council's website, which day is “{what}” collected in {where}?",
            ),
            (
                "到 council.example 查一下{where}周几收{what}",
                "Check council.example for the collection day of “{what}” in {where}",
            ),
            (
                "我刚搬到{where}。上网查查{what}的收运日是周几",
                "I've just moved to {where}. Find online which day the council collects “{what}”",
            ),
            where=DISTRICTS[district],
            what=c.BINS[kind],
        ),
        verifier=Answer(Name(day, c.WEEK)),
        solution=[*find_page(at.BINS), See(DISTRICTS[district])],
    )


@template(browser, level=3)
def read_the_manual(world: World, rng: Random) -> Task:
    """Download a manual, open it and read a later page."""
    file, moves = shared.download(world, model := rng.choice(c.MODELS))
    seconds = c.reset_seconds(world, model, "manual-v2")
    return Task(
        instruction=wording(
            rng,
            (
                "下载{it}最新版的用户手册，告诉我恢复出厂设置要按住电源键几秒",
                "Download the latest user manual of the {it}, and tell me how many seconds to hold the button for a "
                "factory reset",
            ),
            (
                "{it}恢复出厂设置要按几秒？到 manuals.example 下载最新的用户手册看看",
                "How many seconds does a factory reset of the {it} take? Download the newest user manual from "
                "manuals.example to see",
            ),
            (
                "我的{it}死机了。下载它现行的用户手册，看看恢复出厂设置要按住几秒",
                "My {it} has frozen. Download its current user manual and find how many seconds I hold the button to "
                "reset it",
            ),
            it=c.model_name(model),
        ),
        verifier=AllOf(file_saved(file), Answer(Number(seconds, "s"))),
        solution=[*moves, *shared.open_download(file), See(say("{n}秒", "{n} seconds", n=seconds))],
    )


@template(browser, level=2)
def link_in_text(world: World, rng: Random) -> Task:
    """Open the link that a friend has texted, and read the page."""
    friend, other = rng.sample(world.state.all(Contact), 2)
    events, session = rng.sample(range(len(c.EVENTS)), 2), rng.randrange(2)
    for person, event in zip((friend, other), events, strict=True):
        text = say("一起去吗？{url}", "Shall we go? {url}", url=f"https://{at.event_at(event)}")
        plant_sms(world, person.phone, text, rng.randint(5, 90))
    minute = c.session_time(world, events[0], session)
    return Task(
        instruction=wording(
            rng,
            (
                "{who}用短信发来一个活动链接，{which}几点开始？",
                "{who} texted me a link to an event. What time is its {which} session?",
            ),
            (
                "打开{who}短信里的链接，告诉我{which}的时间",
                "Open the link in {who}'s text, and tell me when the {which} session starts",
            ),
            (
                "{who}发短信约我去个活动。点开链接看看{which}是几点",
                "{who} invited me to something by text. Follow the link and find the time of the {which} session",
            ),
            who=friend.name,
            which=pairs("第一场|first;第二场|second")[session],
        ),
        verifier=Answer(Time(minute)),
        solution=[
            Open(messages),
            *open_thread(friend.phone),
            *shared.tap_link(f"https://{at.event_at(events[0])}"),
            See(clock(minute)),
        ],
    )
