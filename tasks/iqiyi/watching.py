"""Episodes, the player, the history and comments."""

from random import Random

from phoneworld.apps.iqiyi import account, playback, series
from phoneworld.apps.iqiyi.app import iqiyi
from phoneworld.apps.iqiyi.parts import comments, preferences, range_of, shows
from phoneworld.apps.iqiyi.records import CHOICES, Kept, Watched
from phoneworld.kit import timecode
from phoneworld.language import pairs
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.iqiyi.shared import (
    TO_DISCUSSION,
    a_show,
    from_history,
    open_tab,
    play_episode,
    playing,
    set_member,
)
from phoneworld.verifiers import AllOf, Answer, Deleted, Holds, Number, Updated

_PRAISE = pairs(
    "真是太好看了|This is so good;演技全员在线|The whole cast is great;已经开始二刷了|Already on my second watch"
)
_REPLIES = pairs("我也这么觉得|I think so too;说到我心里了|You read my mind;完全同意|Could not agree more")


@template(iqiyi, level=2)
def post_comment(world: World, rng: Random) -> Task:
    """Comment in a series' discussion."""
    return do.comment(
        comments,
        a_show(world, rng).then(Tap(Set("tab", "talk"), free=True)),
        rng.choice(_PRAISE),
        ("去爱奇艺打开《{it}》的讨论区，发布评论“{text}”", "Open the discussion of “{it}” on iQIYI and post “{text}”"),
        ("在爱奇艺给《{it}》评论一句“{text}”", "Comment “{text}” on “{it}” in iQIYI"),
        ("我想夸夸《{it}》，在爱奇艺发条评论：“{text}”", "I loved “{it}”. Leave the comment “{text}” on iQIYI"),
    )


@template(iqiyi, level=3, split="test")
def reply_to_top_comment(world: World, rng: Random) -> Task:
    """Reply to the most liked comment on a series."""
    target = a_show(world, rng).then(TO_DISCUSSION, Tap(Set("hottest", True)))
    return do.comment(
        comments,
        target,
        rng.choice(_REPLIES),
        ("在爱奇艺回复《{it}》点赞最多的评论：“{text}”", "Reply “{text}” to the most liked comment on “{it}” in iQIYI"),
        (
            "爱奇艺《{it}》讨论里哪条赞最多，就回它“{text}”",
            "Find the comment with the most likes under “{it}” on iQIYI, and answer “{text}”",
        ),
        (
            "给爱奇艺《{it}》获赞最高的评论回一句“{text}”",
            "On iQIYI, send “{text}” as a reply to the best-liked comment on “{it}”",
        ),
        reply_to=max(comments.remarks(world, target.key), key=lambda remark: remark.likes).id,
    )


@template(iqiyi, level=2)
def watch_episode(world: World, rng: Random) -> Task:
    """Play an episode of a later range."""
    set_member(world, True)
    target = a_show(world, rng, lambda show: show.aired > 22)
    episode = rng.randint(21, target.item.aired)
    wordings = (
        ("用爱奇艺播放《{it}》第{n}集", "Play episode {n} of “{it}” on iQIYI"),
        ("我想看《{it}》第{n}集，在爱奇艺放一下", "I want to watch “{it}”, episode {n}. Put it on in iQIYI"),
        ("爱奇艺里找到《{it}》，从第{n}集放起", "Find “{it}” in iQIYI and start it at episode {n}"),
    )
    return target.task(wordings, playing(target.item, episode), *play_episode(target.item, episode), n=episode)


@template(iqiyi, level=2, split="test")
def watch_trailer(world: World, rng: Random) -> Task:
    """Play the trailer of the next episode to air."""
    target = a_show(world, rng, lambda show: show.is_airing)
    episode = target.item.aired + 1
    wordings = (
        (
            "在爱奇艺播放《{it}》即将更新的那一集的预告",
            "Play the trailer for the next episode of “{it}” to air on iQIYI",
        ),
        (
            "《{it}》还没播的第一集有预告，用爱奇艺放一下",
            "The first unaired episode of “{it}” has a trailer. Play it on iQIYI",
        ),
        (
            "等不及《{it}》更新了，在爱奇艺放下次更新那集的预告",
            "I can't wait for more “{it}”. Put on the trailer of the episode that airs next on iQIYI",
        ),
    )
    return target.task(wordings, playing(target.item, episode), *play_episode(target.item, episode))


@template(iqiyi, level=1)
def resume_watching(world: World, rng: Random) -> Task:
    """Play on from where the history left a series."""
    set_member(world, True)
    target = from_history(world, rng)
    row, show = target.item, shows.get(world, target.item.show)
    wordings = (
        ("在爱奇艺接着上次的地方看《{it}》", "Resume “{it}” on iQIYI where I left off"),
        ("《{it}》上次没看完，用爱奇艺继续播放", "I didn't finish “{it}”. Carry on playing it in iQIYI"),
        ("从爱奇艺的观看历史里续播《{it}》", "Pick “{it}” up again from my iQIYI history"),
    )
    return target.task(wordings, playing(show, row.episode), Tap(shows.open(show)))


@template(iqiyi, level=2)
def next_episode(world: World, rng: Random) -> Task:
    """Play the episode after the one in the history."""
    set_member(world, True)
    target = from_history(world, rng)
    show, after = shows.get(world, target.item.show), target.item.episode + 1
    wordings = (
        (
            "爱奇艺里《{it}》上次那集不看了，直接放下一集",
            "Skip the episode of “{it}” that I was on in iQIYI, and play the next",
        ),
        (
            "在爱奇艺播放《{it}》，要我上次看的那集的后一集",
            "On iQIYI, play the episode of “{it}” after the one I last watched",
        ),
        (
            "《{it}》那集我在电视上看完了，爱奇艺里切到下一集",
            "I finished my episode of “{it}” on TV. Move iQIYI on to the next one",
        ),
    )
    return target.task(wordings, playing(show, after), Tap(shows.open(show)), Tap(Do(playback.play, show.id, after)))


@template(iqiyi, level=1, split="test")
def where_i_stopped(world: World, rng: Random) -> Task:
    """Say which episode the history has reached."""
    target = from_history(world, rng)
    return do.look_up(
        target,
        Number(target.item.episode),
        ("我在爱奇艺看《{it}》看到第几集了？", "Which episode of “{it}” am I on in iQIYI?"),
        ("爱奇艺的观看历史里，《{it}》停在第几集？", "At which episode does my iQIYI history have “{it}”?"),
        ("《{it}》我上次在爱奇艺看的是第几集？", "What episode number of “{it}” did I last watch on iQIYI?"),
        see=account.stopped_at(target.item),
    )


@template(iqiyi, level=2)
def forget_series(world: World, rng: Random) -> Task:
    """Remove one series from the history."""
    target = from_history(world, rng)
    wordings = (
        ("把《{it}》从爱奇艺的观看历史里删掉", "Remove “{it}” from my iQIYI history"),
        (
            "不想让人知道我看过《{it}》，删掉爱奇艺里这条观看历史",
            "Nobody needs to know I watched “{it}”. Take it out of iQIYI's history",
        ),
        ("爱奇艺观看历史只删《{it}》这一条", "Delete just the entry for “{it}” in my iQIYI watch history"),
    )
    return target.task(
        wordings,
        AllOf(
            Deleted(world.state.all(Kept, show=target.item.show)[0]),
            Holds("it is not played again", lambda end: not end.world.state.get(Watched, target.key)),
        ),
        Tap(Go(account.confirm_forget, target.item.show)),
        Tap(account.forget),
    )


@template(iqiyi, level=3)
def seek_to_scene(world: World, rng: Random) -> Task:
    """Play an episode from a given time."""
    set_member(world, True)
    target = a_show(world, rng, lambda show: show.is_finished and show.channel == 0)
    show, episode = target.item, rng.randint(3, 20)
    second = show.seconds(episode) // 10 * rng.randint(2, 8)
    wordings = (
        (
            "在爱奇艺把《{it}》第{n}集拖到{time}，前后差一分钟以内就行",
            "On iQIYI, seek episode {n} of “{it}” to {time}, give or take a minute",
        ),
        (
            "《{it}》第{n}集{time}有个名场面，用爱奇艺跳过去，误差别超过一分钟",
            "There's a great scene at {time} in episode {n} of “{it}”. Jump to within a minute of it on iQIYI",
        ),
        (
            "用爱奇艺从{time}左右（一分钟以内）开始放《{it}》第{n}集",
            "Play “{it}”, episode {n}, from within a minute of {time} on iQIYI",
        ),
    )
    moves = *play_episode(show, episode), Tap(Do(playback.seek, second * 1000))
    return target.task(wordings, playing(show, episode, second), *moves, n=episode, time=timecode(second * 1000))


@template(iqiyi, level=2)
def set_up_player(world: World, rng: Random) -> Task:
    """Change the speed, the quality and the subtitles."""
    set_member(world, True)
    wanted = {"speed": rng.choice((75, 125, 150, 200)), "quality": rng.choice((0, 2)), "subtitles": rng.choice((2, 3))}
    return Task(
        instruction=wording(
            rng,
            (
                "把爱奇艺设成{speed}倍速、{quality}清晰度、{subtitles}字幕",
                "Set iQIYI to {speed} speed, {quality} and {subtitles} subtitles",
            ),
            (
                "我想在爱奇艺用{quality}、{speed}看剧，字幕要{subtitles}",
                "I want iQIYI to play in {quality} at {speed}, with {subtitles} subtitles",
            ),
            (
                "改一下爱奇艺的播放设置：字幕{subtitles}，倍速{speed}，清晰度{quality}",
                "Change iQIYI's playback: subtitles {subtitles}, speed {speed}, quality {quality}",
            ),
            **{field: CHOICES[field][1][value] for field, value in wanted.items()},
        ),
        verifier=Updated(preferences.row(world), **wanted),
        solution=[open_tab("me"), Tap(account.settings), *(Tap(Do(playback.set_up, *own)) for own in wanted.items())],
    )


@template(iqiyi, level=1)
def flip_switches(world: World, rng: Random) -> Task:
    """Flip two switches, such as skipping intros or Wi-Fi only."""
    return do.toggle(
        world,
        rng,
        preferences,
        [open_tab("me"), Tap(account.settings)],
        ("在{app}里{a}，再{b}", "In {app}, {a} and {b}"),
        ("改两个{app}的设置：{a}，{b}", "Change two settings of {app}: {a}, and {b}"),
        ("打开{app}的设置，{a}并{b}", "Open {app}'s settings, then {a} and {b}"),
    )


@template(iqiyi, level=3)
def episode_by_plot(world: World, rng: Random) -> Task:
    """Find an episode by its synopsis."""
    target = a_show(world, rng, lambda show: show.is_finished)
    episode = rng.randint(5, min(target.item.aired, 30))
    clue, site = target.item.find(episode)
    wordings = (
        (
            "爱奇艺上《{it}》第几集有人在{site}发现{clue}？",
            "In which episode of “{it}” on iQIYI does someone find {clue} {site}?",
        ),
        (
            "查查爱奇艺《{it}》的分集剧情，在{site}发现{clue}是第几集？",
            "Check the synopses of “{it}” on iQIYI: which episode has {clue} found {site}?",
        ),
        (
            "我记得《{it}》有一集在{site}发现了{clue}，在爱奇艺看看是第几集",
            "I remember {clue} turning up {site} in “{it}”. Which episode is that on iQIYI?",
        ),
    )
    moves: list[Move] = [
        Tap(series.synopses),
        *[Tap(Set("range", 1))] * range_of(episode),
        See(target.item.synopsis(episode)),
    ]
    return target.task(wordings, Answer(Number(episode)), *moves, clue=clue, site=site)


@template(iqiyi, level=2, split="test")
def first_vip_episode(world: World, rng: Random) -> Task:
    """Say where a series stops being free."""
    target = a_show(world, rng, lambda show: show.aired > show.free).then(Tap(playback.episodes))
    return do.look_up(
        target,
        Number(target.item.free + 1),
        ("爱奇艺上《{it}》从第几集开始要VIP？", "From which episode on does “{it}” need VIP on iQIYI?"),
        ("《{it}》在爱奇艺第一个VIP专享的是第几集？", "Which is the first VIP-only episode of “{it}” on iQIYI?"),
        (
            "不是会员的话，爱奇艺的《{it}》从第几集起就看不了了？",
            "Which is the first episode of “{it}” that non-members can't watch on iQIYI?",
        ),
    )
