"""Subscriptions, downloads, purchases, rankings, hosts and listening time."""

from datetime import timedelta
from random import Random

from phoneworld.apps.ximalaya import albums, discover, library
from phoneworld.apps.ximalaya.app import archive, ximalaya
from phoneworld.apps.ximalaya.content import CATEGORIES, CHARTS, FREE_TRACKS, PLANS, Album, track_id
from phoneworld.apps.ximalaya.parts import catalogue, main_tabs
from phoneworld.apps.ximalaya.records import (
    Day,
    Download,
    Followed,
    Heard,
    Membership,
    Purchase,
    Subscription,
    comments,
    downloads,
    follows,
    heard_ms,
    next_up,
    subscribed,
)
from phoneworld.formats import long_date, short_date
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, only_best, paid, template, twin_templates
from phoneworld.tasks import families as do
from phoneworld.tasks.ximalaya.shared import (
    BACK,
    ME,
    at_album,
    download_tracks,
    downloaded,
    in_app,
    is_playing,
    my_albums,
    new_album,
    open_album,
    open_chart,
    play_track,
    some_track,
    tick,
)
from phoneworld.verifiers import (
    AllOf,
    Answer,
    Check,
    Deleted,
    Infeasible,
    Inserted,
    Name,
    Number,
    OnScreen,
    Updated,
    shown_on,
)


def _chart(world: World, rng: Random) -> tuple[list[Album], Say, list[Move]]:
    """A chart's albums, its name and the way to it."""
    kind, category = rng.randrange(len(CHARTS)), rng.randrange(len(CATEGORIES))
    name = say("{a}类{b}", "“{b}” ranking for {a}", a=CATEGORIES[category].name, b=CHARTS[kind][0])
    return archive(world).chart(kind, category), name, open_chart(kind, category)


def _pin(album: Album) -> list[Move]:
    return [Tap(Go(library.subscription_menu, album.id)), Tap(library.pin)]


@template(ximalaya, level=1)
def subscribe(world: World, rng: Random) -> Task:
    """Subscribe to the right edition of a work."""
    return do.mark(
        subscribed,
        at_album(world, rng),
        ("订阅《{it}》", "subscribe to “{it}”"),
        ("把《{it}》加入我的订阅", "add “{it}” to my subscriptions"),
        ("《{it}》我想追，订阅一下", "I want to keep up with “{it}”. Subscribe me"),
    )


@template(ximalaya, level=2)
def comment_on_album(world: World, rng: Random) -> Task:
    """Comment on an album."""
    text = rng.choice((Say("一口气听了十集", "Ten episodes in one go"), Say("主播辛苦了", "Thanks to the host")))
    return do.comment(
        comments,
        at_album(world, rng).then(Tap(Set("tab", "comments"))),
        text,
        ("在专辑《{it}》下评论“{text}”", "comment “{text}” on the album “{it}”"),
        ("给《{it}》留言：“{text}”", "leave “{text}” in the comments of “{it}”"),
        ("《{it}》很好听，发条评论“{text}”", "I enjoyed “{it}”. Post the comment “{text}”"),
    )


@template(ximalaya, level=2)
def pin_most_updated(world: World, rng: Random) -> Task:
    """Pin the subscription with the most new tracks."""
    album = rng.choice(
        [album for album in my_albums(world) if album.fresh > 1] or [max(my_albums(world), key=lambda it: it.fresh)]
    )
    # The owner has caught up with enough of the others that this one leads.
    for other in my_albums(world):
        for back in range(album.fresh - 1, other.fresh if other != album else 0):
            track = archive(world).track(track_id(other.id, other.track_count - back))
            world.state.add(Heard(id=track.id, ms=track.ms))
    return Task(
        instruction=in_app(
            rng,
            ("把我的订阅里更新集数最多的专辑置顶", "pin the subscription with the most new tracks"),
            (
                "我订阅的专辑哪张攒的更新最多？把它置顶",
                "find which of my subscriptions has most new episodes waiting, and pin it",
            ),
            (
                "订阅列表里，新更新最多的那张设为置顶",
                "in my subscriptions, pin the one with the highest count of new tracks to the top",
            ),
        ),
        verifier=Updated(world.state.row(Subscription, album.id), pinned=True),
        solution=[ME, *_pin(album)],
    )


@template(ximalaya, level=3, split="test")
def drop_complete_albums(world: World, rng: Random) -> Task:
    """Unsubscribe from every album that is complete."""
    done = [album for album in my_albums(world) if album.finished]
    return Task(
        instruction=in_app(
            rng,
            ("取消订阅所有已完结的专辑", "unsubscribe from every album that is marked Complete"),
            ("我的订阅只留连载中的，完结的都退订", "keep only my Ongoing subscriptions, and drop the Complete ones"),
            (
                "完结的专辑不会再更新了，把它们从订阅里去掉",
                "albums marked Complete get no more updates. Take them out of my subscriptions",
            ),
        ),
        verifier=AllOf(*(Deleted(world.state.row(Subscription, album.id)) for album in done)),
        solution=[
            ME,
            *(
                move
                for album in done
                for move in (Tap(Go(library.subscription_menu, album.id)), Tap(library.unsubscribe))
            ),
        ],
    )


@twin_templates(ximalaya, infeasible="download_restricted_album", level=3)
def download_range(world: World, rng: Random, feasible: bool) -> Task:
    """Download a run of tracks, unless the album may not be downloaded."""
    album, first = new_album(world, rng, downloadable=feasible), rng.randint(25, 100)
    numbers = range(first, first + rng.randint(3, 5))
    instruction = in_app(
        rng,
        ("下载《{it}》第{a}到{b}集", "download episodes {a} to {b} of “{it}”"),
        (
            "路上没网，把《{it}》的第{a}至{b}集下载好",
            "I'll be offline. Get episodes {a} through {b} of “{it}” downloaded",
        ),
        ("《{it}》从第{a}集到第{b}集，批量下载", "batch download “{it}”, from episode {a} to episode {b}"),
        it=album.name,
        a=first,
        b=numbers[-1],
    )
    if not feasible:
        refusal = shown_on(albums.NO_DOWNLOADS, OnScreen(albums.batch, album.id), OnScreen(albums.album, album.id))
        return Task(
            instruction=instruction,
            verifier=Infeasible(refusal),
            solution=[*open_album(album), Tap(Go(albums.batch, album.id, "download"))],
        )
    return Task(
        instruction=instruction,
        verifier=AllOf(*downloaded(album, numbers)),
        solution=[*open_album(album), *download_tracks(album, numbers)],
    )


@template(ximalaya, level=2, split="test")
def delete_finished_downloads(world: World, rng: Random) -> Task:
    """Delete an album's downloads that have been heard to the end."""
    tracks = [archive(world).track(id) for id in sorted(downloads.subjects(world))]
    album = rng.choice(tracks).album
    done = [track.id for track in tracks if track.album == album and heard_ms(world, track) == track.ms]
    return Task(
        instruction=in_app(
            rng,
            (
                "删除《{it}》已播完的下载，没听完的留着",
                "delete the downloads of “{it}” that I have finished, and keep the rest",
            ),
            (
                "手机快满了，《{it}》下载的声音里，已播完的都删掉",
                "my phone is nearly full. Remove the finished tracks of “{it}” from my downloads",
            ),
            ("《{it}》的下载只保留还没播完的", "of my downloads of “{it}”, keep only what I have not finished"),
            it=album.name,
        ),
        verifier=AllOf(*(Deleted(world.state.row(Download, id)) for id in done)),
        solution=[
            ME,
            Tap(library.download_list),
            Tap(Go(library.downloaded, album.id)),
            *(Tap(Do(downloads.remove, id)) for id in done),
        ],
    )


@template(ximalaya, level=3)
def buy_first_paid_tracks(world: World, rng: Random) -> Task:
    """Buy the tracks that follow an album's free ones."""
    album, count = new_album(world, rng, "paid"), rng.randint(2, 4)
    numbers = range(FREE_TRACKS + 1, FREE_TRACKS + 1 + count)
    return Task(
        instruction=in_app(
            rng,
            ("购买《{it}》最前面的{n}集付费声音", "buy the first {n} paid tracks of “{it}”"),
            (
                "《{it}》免费部分之后紧接着的{n}集，帮我买下",
                "buy me the {n} episodes of “{it}” that come right after the free ones",
            ),
            (
                "《{it}》从开始收费的那集算起，买{n}集",
                "in “{it}”, buy {n} episodes in a row, starting with the first that costs money",
            ),
            it=album.name,
            n=count,
        ),
        verifier=AllOf(
            *(Inserted(Purchase, id=track_id(album.id, number)) for number in numbers),
            paid(world, ximalaya.name, cents=album.cents * count),
        ),
        solution=[
            *open_album(album),
            Tap(Go(albums.batch, album.id, "buy")),
            *tick(album, numbers),
            Tap(albums.track_payment.page),
            Tap(albums.track_payment.pay),
        ],
    )


@template(ximalaya, level=3, split="test")
def join_vip_to_listen(world: World, rng: Random) -> Task:
    """Become a member, and play a track that needs it."""
    track, plan = some_track(world, rng, new_album(world, rng, "vip")), rng.randrange(len(PLANS))
    choosing = [Tap(Set("plan", plan))] if plan else []
    return Task(
        instruction=in_app(
            rng,
            ("开通VIP{plan}，然后播放《{it}》第{n}集", "buy {plan} VIP, then play episode {n} of “{it}”"),
            (
                "《{it}》第{n}集要会员，买个{plan}再放给我听",
                "episode {n} of “{it}” needs VIP. Get the {plan} plan and put it on",
            ),
            (
                "我要听《{it}》第{n}集，先办VIP{plan}，再播放",
                "I want to hear episode {n} of “{it}”. Join VIP on the {plan} plan, and play it",
            ),
            it=track.album.name,
            n=track.number,
            plan=PLANS[plan].name,
        ),
        verifier=AllOf(
            Inserted(Membership, plan=plan),
            paid(world, ximalaya.name, cents=PLANS[plan].cents),
            is_playing(world, track),
        ),
        solution=[
            Tap(main_tabs.open("vip")),
            *choosing,
            Tap(discover.vip_payment.page),
            Tap(discover.vip_payment.pay),
            Tap(catalogue.open(track.album)),
            *play_track(track),
        ],
    )


@template(ximalaya, level=1)
def album_in_ranking(world: World, rng: Random) -> Task:
    """Name the album at a place in a ranking."""
    (chart, name, moves), place = _chart(world, rng), rng.randint(2, 6)
    album = chart[place - 1]
    return Task(
        instruction=in_app(
            rng,
            ("{it}第{n}名是哪张专辑？说出完整名称", "which album is number {n} in the {it}? Give its full name"),
            ("看看排行榜，{it}排第{n}的专辑全名叫什么？", "look at the {it}: what is the full title in place {n}?"),
            ("告诉我{it}第{n}位专辑的全名", "tell me the full name of the album ranked {n} in the {it}"),
            it=name,
            n=place,
        ),
        verifier=Answer(Name(album.name, [it.name for it in archive(world).albums])),
        solution=[*moves, See(album.name)],
    )


@template(ximalaya, level=2)
def follow_ranked_host(world: World, rng: Random) -> Task:
    """Follow the host of an album in a ranking."""
    (chart, name, moves), place = _chart(world, rng), rng.randint(1, 5)
    album = chart[place - 1]
    follows.remove(world, album.host.id)
    return Task(
        instruction=in_app(
            rng,
            ("关注{it}第{n}名专辑的主播", "follow the host of number {n} in the {it}"),
            (
                "{it}排第{n}的专辑是谁播的？关注这位主播",
                "see who hosts the album in place {n} of the {it}, and follow them",
            ),
            ("找到{it}第{n}位，把它的主播加关注", "find the album ranked {n} in the {it}, and follow its host"),
            it=name,
            n=place,
        ),
        verifier=Inserted(Followed, id=album.host.id),
        solution=[*moves, Tap(catalogue.open(album)), Tap(albums.host), Tap(Do(follows.toggle, album.host.id))],
    )


@template(ximalaya, level=2, split="test")
def hosts_most_played(world: World, rng: Random) -> Task:
    """Say how long a host's most played album is."""
    host = rng.choice(archive(world).hosts)
    album = max(archive(world).albums_of(host.id), key=lambda it: it.plays)
    return Task(
        instruction=in_app(
            rng,
            ("主播“{it}”播放量最高的专辑有多少集？", "how many tracks has the most played album of the host “{it}”?"),
            (
                "“{it}”的专辑里播放最多的那张，一共几集？",
                "among the albums hosted by “{it}”, how many tracks are in the one with most plays?",
            ),
            (
                "查一下主播“{it}”播放最多的专辑的集数",
                "find the number of tracks in the host “{it}”'s album with the most plays",
            ),
            it=host.name,
        ),
        verifier=Answer(Number(album.track_count, "count")),
        solution=[
            *do.search_for(discover.search, host.name, free=True),
            Tap(Go(albums.host, host.id)),
            See(album.name),
        ],
    )


@template(ximalaya, level=2)
def minutes_on_a_day(world: World, rng: Random) -> Task:
    """Say how long the owner listened on a day over a week ago."""
    day = world.start - timedelta(days=rng.randint(7, 12))
    return Task(
        instruction=in_app(
            rng,
            ("我{day}收听了多少分钟？", "how many minutes did I listen on {day}?"),
            ("查一下{day}的收听时长是几分钟", "look up my listening time for {day}, in minutes"),
            ("{day}那天我听了几分钟？", "on {day}, how many minutes did I spend listening?"),
            day=short_date(day),
        ),
        verifier=Answer(Number(world.state.row(Day, day.toordinal()).ms // 60_000, "min")),
        solution=[ME, Tap(library.listening_time), Tap(Set("week", 1)), See(long_date(day))],
    )


@template(ximalaya, level=1)
def episode_reached(world: World, rng: Random) -> Task:
    """Say which track of an album was played last."""
    track = next_up(world, rng.choice(my_albums(world)))
    return Task(
        instruction=in_app(
            rng,
            ("《{it}》我听到第几集了？", "which episode number am I up to in “{it}”?"),
            ("我上次听《{it}》是第几集？", "what is the number of the episode of “{it}” that I last played?"),
            ("查一下《{it}》我的进度在第几集", "find the number of the episode where I left “{it}”"),
            it=track.album.name,
        ),
        verifier=Answer(Number(track.number)),
        solution=[ME, Tap(library.history), See(track.name)],
    )


@template(ximalaya, level=4)
def stock_up_for_trip(world: World, rng: Random) -> Task:
    """Download what comes next in each of three albums."""
    mine, count = my_albums(world), rng.randint(3, 4)
    chosen = [mine[at] for at in sorted(rng.sample(range(len(mine)), 3))]
    checks, moves = list[Check](), list[Move]([ME])
    for album in chosen:
        first = next_up(world, album).number + 1
        numbers = range(first, first + count)
        moves += [*([BACK, BACK] if checks else []), Tap(catalogue.open(album)), *download_tracks(album, numbers)]
        checks += downloaded(album, numbers)
    return Task(
        instruction=in_app(
            rng,
            (
                "我要出远门。{all}，各下载上次听到那集之后的{n}集（不含那集）",
                "I'm going on a trip. For each of {all}, download the {n} episodes after the one I last played",
            ),
            (
                "给{all}各下载{n}集，从我上次听到那集的下一集算起",
                "download {n} episodes each of {all}, starting with the one after my last played episode",
            ),
            (
                "看看{all}分别听到第几集，把紧接其后的{n}集都下载下来",
                "see which episode I am up to in {all}, and download the {n} that follow it in each",
            ),
            all=join(*(say("《{it}》", "“{it}”", it=album.name) for album in chosen), by=Say("、", ", ")),
            n=count,
        ),
        verifier=AllOf(*checks),
        solution=moves,
    )


@template(ximalaya, level=4)
def sample_top_three(world: World, rng: Random) -> Task:
    """Subscribe to a ranking's top three, download their openings, and pin the shortest."""
    for _ in range(500):
        chart, name, moves = _chart(world, rng)
        top = chart[:3]
        shortest = only_best(top, lambda album: album.track_count)
        if shortest and all(album.downloadable for album in top):
            break
    assert shortest is not None, "every ranking ties"
    ids = [album.id for album in top]
    subscribed.remove(world, *ids)
    checks = list[Check]()
    for album in top:
        downloads.remove(world, track_id(album.id, 1), track_id(album.id, 2))
        moves += [
            Tap(catalogue.open(album)),
            Tap(Do(subscribed.toggle, album.id)),
            *download_tracks(album, (1, 2)),
            BACK,
            BACK,
        ]
        checks += [Inserted(Subscription, id=album.id, pinned=album == shortest), *downloaded(album, (1, 2))]
    return Task(
        instruction=in_app(
            rng,
            (
                "订阅{it}前三名，各下载第1、2集，再把三张里集数最少的置顶",
                "subscribe to the top three of the {it}, download episodes 1 and 2 of each, and pin the one of them "
                "with fewest tracks",
            ),
            (
                "我想试听{it}的前三张：都订阅，都下载头两集，其中集数最少的在订阅里置顶",
                "I'd like to try the first three in the {it}. Subscribe to them, download their first two episodes, "
                "and pin the one with the fewest tracks",
            ),
            (
                "把{it}第1到3名的前两集下载好并订阅这三张，集数最少的那张置顶",
                "for places 1 to 3 of the {it}, download the first two episodes and subscribe. Pin whichever of the "
                "three has fewest tracks",
            ),
            it=name,
        ),
        verifier=AllOf(*checks),
        solution=[*moves, BACK, ME, *_pin(shortest)],
    )
