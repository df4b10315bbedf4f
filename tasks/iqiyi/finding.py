"""The library, the watchlist, the cast and the release calendar."""

from itertools import product
from random import Random

from phoneworld.apps.iqiyi import account, browsing, series
from phoneworld.apps.iqiyi.app import iqiyi
from phoneworld.apps.iqiyi.browsing import BY_RATING, FILTERS, SOON, filtered, on_day
from phoneworld.apps.iqiyi.content import ACTORS, GENRES, Show
from phoneworld.apps.iqiyi.parts import reminders, shows, watchlist
from phoneworld.apps.iqiyi.records import Download
from phoneworld.formats import tenths
from phoneworld.language import Say, join
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Press, See, Tap, Task, only_best, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.iqiyi.shared import a_show, download, downloaded, open_tab
from phoneworld.verifiers import AllOf, Answer, Check, Date, Deleted, Name


def _best_rated(found: list[Show]) -> Show | None:
    return only_best(found, lambda show: -show.rating)


@template(iqiyi, level=1)
def add_to_watchlist(world: World, rng: Random) -> Task:
    """Put a series on the watchlist."""
    return do.mark(
        watchlist,
        a_show(world, rng),
        ("在爱奇艺加追《{it}》", "Add “{it}” to my iQIYI Watchlist"),
        ("朋友推荐了《{it}》，帮我在爱奇艺加追", "A friend recommended “{it}”. Put it on my Watchlist in iQIYI"),
        ("爱奇艺里找到《{it}》，放进我的加追", "Find “{it}” on iQIYI and keep it in the Watchlist"),
    )


@template(iqiyi, level=3)
def best_in_library(world: World, rng: Random) -> Task:
    """Name the best rated series under three filters."""
    fields = ("channel", "genre", rng.choice(("region", "year", "is_free")))
    options = [dict(zip(fields, values, strict=True)) for values in product(*(FILTERS[field][1] for field in fields))]
    rng.shuffle(options)
    wanted, best = next((own, best) for own in options if (best := _best_rated(filtered(world, **own))))
    return Task(
        instruction=wording(
            rng,
            (
                "爱奇艺片库里筛选“{filters}”，评分最高的是哪部？",
                "Under “{filters}” in iQIYI's Library, which title is rated highest?",
            ),
            (
                "我想看“{filters}”的剧，爱奇艺片库里哪部分最高？",
                "I'm after “{filters}”. What is the top rated match in iQIYI's Library?",
            ),
            (
                "告诉我爱奇艺片库中符合“{filters}”且评分第一的剧名",
                "Name the best rated series in iQIYI's Library that fits “{filters}”",
            ),
            filters=join(*(FILTERS[field][1][value] for field, value in wanted.items()), by=Say("、", ", ")),
        ),
        verifier=Answer(Name(best.name, (show.name for show in shows.all(world)))),
        solution=[
            Tap(browsing.library),
            *(Tap(Set(*own)) for own in wanted.items()),
            Tap(Set("sort", BY_RATING)),
            See(best.name),
        ],
    )


@template(iqiyi, level=4)
def sample_three_genres(world: World, rng: Random) -> Task:
    """Follow the most popular finished series of three genres, and download its first episode."""
    genres, channel = rng.sample(range(len(GENRES)), 3), rng.randrange(3)
    moves: list[Move] = [Tap(browsing.library), Tap(Set("channel", channel)), Tap(Set("is_finished", 1))]
    checks: list[Check] = []
    for genre in genres:
        show = filtered(world, channel=channel, genre=genre, is_finished=1)[0]
        world.state.delete(*world.state.all(Download, show=show.id))
        checks += [do.marked(world, watchlist, show.id), downloaded(show, [1], 0)]
        moves += [Tap(Set("genre", genre)), Tap(shows.open(show)), Tap(Do(watchlist.toggle, show.id))]
        moves += [*download(show, [1], 0), Press("back")]
    instruction = wording(
        rng,
        (
            "在爱奇艺片库已完结的{channel}里，{genres}三个题材各挑最热的一部，加追并用480P下载第1集",
            "Among finished {channel} titles in iQIYI's Library, take the most popular one in each of {genres}. "
            "Add each to my Watchlist and download its episode 1 in 480P",
        ),
        (
            "想试几部新剧：爱奇艺片库选{channel}、已完结，{genres}各自最热的那部都加追，再下载第1集，要480P",
            "I want to try something new. In iQIYI's Library, under {channel} and Finished, find the most popular "
            "title for each of {genres}, put it on my Watchlist, and download episode 1 in 480P",
        ),
        (
            "爱奇艺上{genres}各有一部最热的已完结{channel}，把这三部加追，并各下载480P的第1集",
            "{genres} each have a most popular finished {channel} title on iQIYI. Add those three to my Watchlist, "
            "and download the first episode of each in 480P",
        ),
        channel=FILTERS["channel"][1][channel],
        genres=join(
            join(*(GENRES[id] for id in genres[:2]), by=Say("、", ", ")), GENRES[genres[2]], by=Say("和", " and ")
        ),
    )
    return Task(instruction=instruction, verifier=AllOf(*checks), solution=moves[:-1])


@template(iqiyi, level=3, split="test")
def follow_actors_best(world: World, rng: Random) -> Task:
    """Follow the best rated series of a cast member."""
    aired = {who: [show for show in series.works_of(world, who) if show.aired] for who in range(len(ACTORS))}
    best = {who: own for who, works in aired.items() if (own := _best_rated(works))}
    target = a_show(world, rng, lambda show: show.aired and best.get(show.cast[0], show) is not show)
    who = target.item.cast[0]
    wordings = (
        (
            "爱奇艺《{it}》演员表排第一的那位，把TA评分最高的作品加追",
            "Add the top rated title of the first-listed cast member of “{it}” to my iQIYI Watchlist",
        ),
        (
            "我喜欢《{it}》里排第一位的演员，在爱奇艺加追TA分最高的一部",
            "I like whoever is first in the cast of “{it}”. Put their highest rated series on my iQIYI Watchlist",
        ),
        (
            "在爱奇艺看《{it}》的第一位演员还演过什么，加追评分最高的那部",
            "See what else the first actor of “{it}” is in on iQIYI, and add the best rated one to my Watchlist",
        ),
    )
    moves = (
        Tap(series.details),
        Tap(Go(series.actor, who)),
        Tap(shows.open(best[who])),
        Tap(Do(watchlist.toggle, best[who].id)),
    )
    return target.task(wordings, do.marked(world, watchlist, best[who].id), *moves)


@template(iqiyi, level=2)
def premiere_date(world: World, rng: Random) -> Task:
    """Say when a coming series starts."""
    target = a_show(world, rng, lambda show: not show.aired)
    return do.look_up(
        target,
        Date(series.release_day(world, target.item), world.now.date()),
        ("《{it}》几月几日在爱奇艺首播？", "On what date does “{it}” premiere on iQIYI?"),
        ("爱奇艺的《{it}》哪天上线？", "What date does “{it}” come out on iQIYI?"),
        ("我在等《{it}》，查一下爱奇艺的首播日期", "I'm waiting for “{it}”. Look up its premiere date on iQIYI"),
        see=series.release(world, target.item),
    )


@template(iqiyi, level=2)
def remind_of_premiere(world: World, rng: Random) -> Task:
    """Set a reminder for a coming series."""
    show, *others = rng.sample(on_day(world, SOON), 3)
    route = [open_tab("calendar"), Tap(Set("day", SOON))]
    return do.mark(
        reminders,
        do.Target(world, rng, show, route, decoys=others, it=show.name),
        ("在爱奇艺预约即将上线的《{it}》", "Set a reminder for the upcoming “{it}” on iQIYI"),
        ("《{it}》快首播了，在爱奇艺帮我预约", "“{it}” premieres soon. Have iQIYI remind me"),
        ("不想错过《{it}》，去爱奇艺点个预约", "I don't want to miss “{it}”. Turn on its reminder in iQIYI"),
    )


@template(iqiyi, level=2, split="test")
def keep_one_reminder(world: World, rng: Random) -> Task:
    """Remove every reminder but one."""
    ids = reminders.subjects(world)
    kept = rng.choice(ids)
    dropped = sorted((shows.get(world, id) for id in ids if id != kept), key=lambda show: (show.days, show.minute))
    return Task(
        instruction=wording(
            rng,
            ("爱奇艺的预约只留《{it}》，其他都取消", "Keep only my iQIYI reminder for “{it}”, and remove the others"),
            (
                "预约太多了，把爱奇艺里《{it}》以外的预约全部取消",
                "I have too many reminders on iQIYI. Turn off all but “{it}”",
            ),
            ("除了《{it}》，取消我在爱奇艺的所有预约", "Cancel all my iQIYI reminders except the one for “{it}”"),
            it=shows.get(world, kept).name,
        ),
        verifier=AllOf(*(Deleted(row) for show in dropped for row in reminders.rows(world, show.id))),
        solution=[open_tab("me"), Tap(account.my_reminders), *(Tap(Do(reminders.toggle, show.id)) for show in dropped)],
    )


@template(iqiyi, level=4, split="test")
def plan_the_week(world: World, rng: Random) -> Task:
    """Set reminders for every well rated series in the week's calendar."""
    week = [on_day(world, day) for day in range(SOON)]
    least = sorted((show.rating for day in week for show in day), reverse=True)[rng.randint(18, 20)]
    moves: list[Move] = [open_tab("calendar")]
    checks: list[Check] = []
    for day, found in enumerate(week):
        moves += [Tap(Set("day", day))] * (day > 0)
        for show in found:
            if show.rating >= least:
                checks.append(do.marked(world, reminders, show.id))
                moves.append(Tap(Do(reminders.toggle, show.id)))
    instruction = wording(
        rng,
        (
            "爱奇艺追剧日历里从今天起7天内更新的剧，{n}分及以上的都预约上",
            "In iQIYI's calendar, set a reminder for every series rated {n} or more in the 7 days from today",
        ),
        (
            "把爱奇艺日历的七天都看一遍，评分不低于{n}的全部预约",
            "Go through all seven days of iQIYI's calendar, and turn on reminders for whatever is rated at least {n}",
        ),
        (
            "我只追{n}分及以上的剧。爱奇艺日历这7天里够格的都帮我预约",
            "I only watch series rated {n} and up. Set reminders for all of those in the 7 days of iQIYI's calendar",
        ),
        n=tenths(least),
    )
    return Task(instruction=instruction, verifier=AllOf(*checks), solution=moves)
