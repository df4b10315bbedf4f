"""Downloads and the membership."""

from datetime import date
from random import Random

from phoneworld.apps.iqiyi import account, downloads, membership, playback, series
from phoneworld.apps.iqiyi.app import iqiyi, plans_of
from phoneworld.apps.iqiyi.content import GOLD_TIER, QUALITIES, TIERS
from phoneworld.apps.iqiyi.parts import episode_name, preferences, shows
from phoneworld.apps.iqiyi.records import NONE, Download, Purchase
from phoneworld.formats import counted, money
from phoneworld.language import Say, join, say
from phoneworld.phone import Do, Go, World
from phoneworld.tasks import Move, Press, Tap, Task, after_asking, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.iqiyi.shared import a_show, bought, buy_plan, download, downloaded, open_tab, set_member
from phoneworld.verifiers import AllOf, Check, Date, Deleted, Infeasible, Money, Number, OnScreen, Updated, shown_on

_TO_RENEWAL = (open_tab("vip"), Tap(membership.renewal))


def _a_folder(world: World, rng: Random) -> do.Target[list[Download]]:
    """The finished downloads of a series. The route ends on Downloads."""
    id = rng.choice(sorted({row.show for row in world.state.all(Download, percent=100)}))
    return do.Target(
        world, rng, world.state.all(Download, show=id), [Tap(downloads.downloads)], it=shows.get(world, id).name
    )


@twin_templates(iqiyi, infeasible="download_vip_episode", level=2)
def download_episode(world: World, rng: Random, feasible: bool) -> Task:
    """Download an episode without joining VIP, unless it is for members only."""
    set_member(world, False)
    episode, quality = rng.randint(5, 10), rng.randrange(2)
    target = a_show(world, rng, lambda show: show.aired and show.needs_vip(episode) != feasible)
    show = target.item
    wordings = (
        (
            "在爱奇艺用{quality}下载《{it}》第{n}集，不要开会员",
            "Download episode {n} of “{it}” in {quality} on iQIYI, without joining VIP",
        ),
        (
            "我不想买会员。把爱奇艺《{it}》第{n}集下载下来，要{quality}",
            "I won't pay for VIP. Get “{it}”, episode {n}, downloaded in {quality} on iQIYI",
        ),
        (
            "不花钱，把爱奇艺的《{it}》第{n}集以{quality}下载到手机",
            "Without spending anything, save episode {n} of “{it}” offline in {quality} on iQIYI",
        ),
    )
    moves = download(show, [episode], quality)
    target.then(n=episode, quality=QUALITIES[quality].name)
    if feasible:
        return target.task(wordings, downloaded(show, [episode], quality), *moves)
    # The episode's VIP corner is as good as the refusal.
    pages = [OnScreen(screen, show.id) for screen in (series.show, playback.episodes, downloads.choose_downloads)]
    evidence = (shown_on(words, *pages) for words in (playback.LOCKED, join(episode_name(episode), "VIP")))
    return target.task(wordings, Infeasible(*evidence), *moves[:-1])


@template(iqiyi, level=3)
def download_last_episodes(world: World, rng: Random) -> Task:
    """Download the newest episodes of a series on air, which lie before its trailers."""
    set_member(world, True)
    target = a_show(world, rng, lambda show: show.is_airing)
    show, count, quality = target.item, rng.randint(2, 4), rng.choice((0, 2))
    episodes = range(show.aired - count + 1, show.aired + 1)
    wordings = (
        (
            "在爱奇艺下载《{it}》最新的{n}集正片，清晰度{quality}",
            "Download the latest {n} full episodes of “{it}” in {quality} on iQIYI",
        ),
        (
            "《{it}》最近更新的{n}集我还没看，用爱奇艺下载{quality}的",
            "I missed the last {n} aired episodes of “{it}”. Download them in {quality} on iQIYI",
        ),
        (
            "爱奇艺《{it}》已播出的最后{n}集，按{quality}下载",
            "Save the {n} most recently aired episodes of “{it}” offline in iQIYI, in {quality}",
        ),
    )
    moves = download(show, episodes, quality)
    return target.task(wordings, downloaded(show, episodes, quality), *moves, n=count, quality=QUALITIES[quality].name)


@template(iqiyi, level=3, split="test")
def download_for_friend(world: World, rng: Random) -> Task:
    """Download an episode that only the user can name."""
    set_member(world, True)
    target = a_show(world, rng, lambda show: show.is_finished)
    show, episode = target.item, rng.randint(3, target.item.aired)
    wordings = (
        (
            "在爱奇艺用720P下载《{it}》里同事推荐的那一集",
            "Download the episode of “{it}” that my colleague recommended, in 720P, on iQIYI",
        ),
        (
            "同事说《{it}》有一集特别好，用爱奇艺下载那集，720P",
            "My colleague raved about one episode of “{it}”. Download that one in 720P on iQIYI",
        ),
        (
            "把爱奇艺《{it}》同事提到的那集按720P下载下来",
            "Save the episode of “{it}” that my colleague mentioned offline in iQIYI, in 720P",
        ),
    )
    task = target.task(wordings, downloaded(show, [episode], 1), *download(show, [episode], 1))
    return after_asking(task, Say("是第几集？", "Which episode?"), say("第{n}集", "Episode {n}", n=episode))


@template(iqiyi, level=4)
def pack_for_flight(world: World, rng: Random) -> Task:
    """Download what comes next in three series of the history."""
    set_member(world, True)
    rows, count, quality = rng.sample(account.recent(world)[:8], 3), rng.randint(3, 4), rng.choice((0, 2))
    moves: list[Move] = [Tap(account.history)]
    checks: list[Check] = []
    for row in rows:
        show, episodes = shows.get(world, row.show), range(row.episode + 1, row.episode + 1 + count)
        checks.append(downloaded(show, episodes, quality))
        moves += [Tap(shows.open(show)), *download(show, episodes, quality), Press("back")]
    instruction = wording(
        rng,
        (
            "要坐飞机了。爱奇艺里{them}，各用{quality}下载我看到的那集之后的{n}集",
            "I have a flight. For each of {them} on iQIYI, download the {n} episodes after the one I'm "
            "on, in {quality}",
        ),
        (
            "按爱奇艺的观看历史，给{them}各下载接下来的{n}集（不含正在看的那集），{quality}",
            "Going by my iQIYI history, download the next {n} episodes of {them} in {quality}, not "
            "counting the current one",
        ),
        (
            "{them}我都看到一半。在爱奇艺把每部当前那集后面的{n}集下成{quality}",
            "I'm partway through {them}. In iQIYI, save the {n} episodes that follow my current one in "
            "each, in {quality}",
        ),
        them=join(*(say("《{it}》", "“{it}”", it=shows.get(world, row.show).name) for row in rows), by=Say("", ", ")),
        n=count,
        quality=QUALITIES[quality].name,
    )
    return Task(instruction=instruction, verifier=AllOf(*checks), solution=moves[:-1])


@template(iqiyi, level=2)
def delete_watched(world: World, rng: Random) -> Task:
    """Delete the watched downloads of one series."""
    target = _a_folder(world, rng)
    watched = [row for row in target.item if row.watched]
    wordings = (
        (
            "删掉爱奇艺下载里《{it}》已看完的那几集",
            "Delete the downloaded episodes of “{it}” that I have watched on iQIYI",
        ),
        (
            "手机快满了，爱奇艺里《{it}》看完的下载删掉，别的留着",
            "My phone is filling up. Remove the watched downloads of “{it}” in iQIYI, and keep the rest",
        ),
        ("爱奇艺下载的《{it}》只留没看完的", "Of my iQIYI downloads of “{it}”, keep only those not watched"),
    )
    moves = Tap(Go(downloads.folder, watched[0].show)), Tap(downloads.deleting(watched)), Tap(downloads.erase)
    return target.task(wordings, AllOf(*map(Deleted, watched)), *moves)


@template(iqiyi, level=1)
def storage_of_series(world: World, rng: Random) -> Task:
    """Say how much room a series' downloads take."""
    target = _a_folder(world, rng)
    total = downloads.megabytes(world, target.item)
    return do.look_up(
        target,
        Number(total, "MB"),
        ("爱奇艺下载的《{it}》一共占多少MB？", "How many MB do my iQIYI downloads of “{it}” take?"),
        ("《{it}》在爱奇艺的下载占了多少MB空间？", "How much storage, in MB, is “{it}” using in iQIYI's Downloads?"),
        (
            "要是把爱奇艺里《{it}》的下载全删了，能腾出多少MB？先别删",
            "How many MB would deleting all of “{it}” from iQIYI's Downloads free? Don't delete it yet",
        ),
        see=downloads.size(total),
    )


@template(iqiyi, level=2, split="test")
def pause_download(world: World, rng: Random) -> Task:
    """Pause one episode in the queue."""
    row = rng.choice([row for row in world.state.all(Download, paused=False) if row.percent < 100])
    return Task(
        instruction=wording(
            rng,
            ("暂停爱奇艺里《{it}》第{n}集的下载", "Pause the download of “{it}”, episode {n}, in iQIYI"),
            (
                "《{it}》第{n}集不着急，在爱奇艺先暂停下载，别的照常",
                "Episode {n} of “{it}” can wait. Pause just that download on iQIYI",
            ),
            ("爱奇艺正在下《{it}》第{n}集，把它暂停", "iQIYI is downloading episode {n} of “{it}”. Put it on pause"),
            it=shows.get(world, row.show).name,
            n=row.episode,
        ),
        verifier=Updated(row, paused=True),
        solution=[Tap(downloads.downloads), Tap(downloads.queue), Tap(Do(downloads.set_paused, (row.id,), True))],
    )


@template(iqiyi, level=2)
def resume_on_mobile_data(world: World, rng: Random) -> Task:
    """Let downloads use mobile data, and resume the paused ones."""
    chosen = world.state.update(preferences.row(world), wifi_only=True)
    queued = [row for row in world.state.all(Download) if row.percent < 100]
    world.state.update(rng.choice([row for row in queued if not row.paused]), paused=True)
    resumed = (Updated(row, paused=False) for row in world.state.all(Download, paused=True))
    return Task(
        instruction=wording(
            rng,
            (
                "让爱奇艺用流量也能下载，再把暂停的下载都继续",
                "Let iQIYI download over mobile data too, and resume every paused download",
            ),
            (
                "要出门了，关掉爱奇艺的仅Wi-Fi下载，暂停的全部开始",
                "I'm heading out. Turn off Wi-Fi only in iQIYI, and restart the paused downloads",
            ),
            (
                "爱奇艺里暂停的下载都恢复，并且别限制只在Wi-Fi下载",
                "Resume all paused downloads in iQIYI, and stop limiting downloads to Wi-Fi",
            ),
        ),
        verifier=AllOf(Updated(chosen, wifi_only=False), *resumed),
        solution=[
            Tap(downloads.downloads),
            Tap(Do(preferences.flip, "wifi_only")),
            Tap(downloads.queue),
            Tap(Do(downloads.set_paused, tuple(row.id for row in queued), False)),
        ],
    )


@template(iqiyi, level=3)
def buy_pass(world: World, rng: Random) -> Task:
    """Buy a membership that does not renew, although one that does is cheaper."""
    set_member(world, False)
    plan = rng.choice([plan for plan in plans_of(world) if not plan.renews])
    return Task(
        instruction=wording(
            rng,
            (
                "买{n}个月的爱奇艺{tier}，不要自动续费的",
                "Buy {months} of iQIYI {tier}, the kind that does not auto-renew",
            ),
            (
                "我想开爱奇艺{tier}，一次买{n}个月，到期别自动扣钱",
                "I want iQIYI {tier} for {months} in one purchase, with no charge when it ends",
            ),
            (
                "给爱奇艺充{n}个月{tier}，选不自动续费的套餐",
                "Get me {tier} on iQIYI for {months}, on a plan with no renewal",
            ),
            n=round(plan.days / 31),
            months=counted(round(plan.days / 31), "month"),
            tier=TIERS[plan.tier],
        ),
        verifier=bought(world, plan),
        solution=buy_plan(plan),
    )


@template(iqiyi, level=4, split="test")
def join_and_download(world: World, rng: Random) -> Task:
    """Take out the cheapest plan that allows 4K, turn its renewal off, and download a finale."""
    set_member(world, False)
    plan = min((plan for plan in plans_of(world) if plan.tier == QUALITIES[3].tier), key=lambda plan: plan.price)
    target = a_show(world, rng, lambda show: show.is_finished and not show.is_free)
    show = target.item
    wordings = (
        (
            "开通爱奇艺能看4K的会员里付款最少的套餐，随后取消自动续费，再用4K下载《{it}》的最后一集",
            "Buy the lowest-priced iQIYI plan that allows 4K, turn its auto-renewal off, and download "
            "the last episode of “{it}” in 4K",
        ),
        (
            "我要下载《{it}》最后一集的4K版。先在爱奇艺买支持4K且标价最低的套餐，下载好，并关掉自动续费",
            "I want the final episode of “{it}” downloaded in 4K. Join iQIYI on the lowest-priced plan "
            "with 4K, download it, and switch off auto-renewal",
        ),
        (
            "在爱奇艺买标价最低的4K会员套餐，别让它续费，然后把《{it}》最后一集按4K下载",
            "Get the iQIYI plan with 4K that costs least today, stop it from renewing, then download the "
            "finale of “{it}” in 4K",
        ),
    )
    cancelling = Tap(membership.renewal), Tap(membership.confirm_cancel), Tap(membership.renew_as), Press("back")
    target.route[:0] = [*buy_plan(plan), *cancelling, open_tab("home")]
    verifier = AllOf(bought(world, plan, renewal=NONE), downloaded(show, [show.episodes], 3))
    return target.task(wordings, verifier, *download(show, [show.episodes], 3))


@template(iqiyi, level=2)
def cancel_renewal(world: World, rng: Random) -> Task:
    """Turn auto-renewal off."""
    return Task(
        instruction=wording(
            rng,
            ("取消爱奇艺会员的自动续费", "Turn off auto-renewal of my iQIYI membership"),
            (
                "爱奇艺会员到期就不用了，别再自动扣费",
                "I'm done with iQIYI VIP once it expires. Stop it from charging me again",
            ),
            ("把爱奇艺的连续包月关掉", "Cancel my monthly iQIYI subscription"),
        ),
        verifier=Updated(set_member(world, True), renewal=NONE),
        solution=[*_TO_RENEWAL, Tap(membership.confirm_cancel), Tap(membership.renew_as)],
    )


@template(iqiyi, level=2, split="test")
def change_renewal(world: World, rng: Random) -> Task:
    """Renew on another plan, without paying now."""
    plan = plans_of(world)[rng.randint(1, 2)]
    return Task(
        instruction=wording(
            rng,
            (
                "把爱奇艺的自动续费换成{term}，现在先不付钱",
                "Switch my iQIYI auto-renewal to {term}, without paying anything now",
            ),
            ("爱奇艺会员从下次扣费起改成{term}", "From the next charge on, make my iQIYI membership {term}"),
            (
                "爱奇艺下次续费我想按{term}续，今天别扣款",
                "I want iQIYI to renew on the {term} plan next time, with no charge today",
            ),
            term=plan.term,
        ),
        verifier=Updated(set_member(world, True), renewal=plan.id),
        solution=[*_TO_RENEWAL, Tap(membership.change_plan), Tap(Do(membership.renew_as, GOLD_TIER, plan.id))],
    )


@template(iqiyi, level=1)
def next_charge(world: World, rng: Random) -> Task:
    """Say when the membership renews."""
    row = set_member(world, True)
    return do.look_up(
        do.Target(world, rng, row, _TO_RENEWAL),
        Date(date.fromordinal(row.until), world.now.date()),
        ("爱奇艺会员下次哪天扣费？", "On what date will iQIYI next charge me?"),
        ("查一下爱奇艺自动续费的下次扣费日期", "Look up the date of my next iQIYI auto-renewal"),
        ("我的爱奇艺会员几月几日自动续费？", "What date does my iQIYI membership renew?"),
    )


@template(iqiyi, level=3)
def spent_on_vip(world: World, rng: Random) -> Task:
    """Add up the latest orders."""
    count = rng.randint(3, 6)
    prices = [plans_of(world)[row.plan].price for row in world.state.all(Purchase)[-count:]]
    return do.look_up(
        do.Target(world, rng, count, [open_tab("vip"), Tap(membership.orders)], n=count),
        Money(sum(prices)),
        ("爱奇艺最近{n}笔会员交易一共多少钱？", "What do my last {n} iQIYI VIP orders add up to?"),
        ("算一下我在爱奇艺最近{n}次买会员总共花了多少", "Work out the total of my {n} latest VIP orders on iQIYI"),
        (
            "爱奇艺交易记录里最新的{n}笔合计多少元？",
            "How much did I pay in all for the newest {n} of my iQIYI VIP orders?",
        ),
        derived_from=[money(price) for price in prices],
    )
