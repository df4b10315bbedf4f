"""Channels, the city, blocking, text size, the voice and push settings."""

from random import Random

from phoneworld.apps.toutiao import account, arranging, feed, listening, reading
from phoneworld.apps.toutiao.app import toutiao
from phoneworld.apps.toutiao.arranging import FIRST, lineup, moved
from phoneworld.apps.toutiao.content import CHANNELS, TOPICS, TOWNS
from phoneworld.apps.toutiao.parts import blocked, preferences, pushes
from phoneworld.apps.toutiao.records import (
    LIMITS,
    PUSHES,
    REASONS,
    SIZES,
    SPEEDS,
    VOICES,
    BlockedWord,
    Dismissed,
    Lineup,
)
from phoneworld.formats import clock
from phoneworld.language import pairs, say
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Move, Tap, Task, after_asking, template, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.toutiao.shared import (
    BACK,
    block_word,
    choose_town,
    extended,
    in_feed,
    in_quotes,
    move_channel,
    open_tab,
    set_quiet,
)
from phoneworld.verifiers import AllOf, Deleted, Inserted, SameText, Updated

_WORDS = pairs("装修|renovation;夜市|night market;钢琴|piano;章鱼|octopus;机器人|robot;决赛|final;仙人掌|cacti")
_EDIT = Tap(arranging.channels), Tap(arranging.toggle_editing)
_TO_BLOCKING, _TO_PUSH = (open_tab("me"), Tap(account.blocking)), (open_tab("me"), Tap(account.push))


def _spare(world: World) -> list[int]:
    return [id for id in range(len(TOPICS)) if id not in lineup(world)]


def _night(rng: Random) -> tuple[int, int]:
    return rng.choice((20, 21, 22)) * 60 + rng.choice((15, 30, 45)), rng.choice((6, 7, 9)) * 60 + rng.choice(
        (10, 20, 50)
    )


@template(toutiao, level=1)
def add_channel(world: World, rng: Random) -> Task:
    """Add a channel."""
    id = rng.choice(_spare(world))
    wordings = (
        ("在今日头条添加“{it}”频道", "Add the “{it}” channel in Toutiao"),
        ("我的头条频道里没有“{it}”，加上它", "“{it}” is missing from my Toutiao channels. Add it"),
        ("我想在今日头条的频道栏里看到“{it}”", "I want “{it}” among my channels in Toutiao"),
    )
    check = Updated(
        world.state.row(Lineup), channels=extended(lineup(world), [id], f"as before, with {world.tr(CHANNELS[id])}")
    )
    return Task(
        instruction=wording(rng, *wordings, it=CHANNELS[id]),
        verifier=check,
        solution=[Tap(arranging.channels), Tap(Do(arranging.add_channel, id))],
    )


@template(toutiao, level=2)
def move_a_channel(world: World, rng: Random) -> Task:
    """Put one channel straight after another."""
    order = lineup(world)
    place, id = rng.randint(0, 2), rng.choice(order[4:])
    wordings = (
        ("把今日头条的“{it}”频道移到紧跟“{other}”之后", "Move Toutiao's “{it}” channel to straight after “{other}”"),
        (
            "头条的“{it}”频道太靠后了，挪到“{other}”的后一位",
            "“{it}” is too far along my Toutiao channels. Put it right after “{other}”",
        ),
        (
            "调整头条频道：“{it}”紧排在“{other}”后面，其他顺序不变",
            "In Toutiao, make “{it}” the next channel after “{other}”, and keep the rest in order",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, it=CHANNELS[id], other=CHANNELS[order[place]]),
        verifier=Updated(
            world.state.row(Lineup), channels=(*order[: place + 1], id, *(it for it in order[place + 1 :] if it != id))
        ),
        solution=[*_EDIT, *move_channel(id, FIRST + place + 1)],
    )


@template(toutiao, level=3, split="test")
def rebuild_channels(world: World, rng: Random) -> Task:
    """Add, remove and reorder channels to match a list."""
    order, new = lineup(world), rng.sample(_spare(world), 2)
    gone = rng.sample(order[2:], 3)
    now = (*(id for id in order if id not in gone), *new)
    wanted = tuple(rng.sample(now, len(now)))
    moves: list[Move] = [*_EDIT, *(Tap(Do(arranging.add_channel, id)) for id in new)]
    for id in gone:
        moves += [Tap(Set("chosen", id)), Tap(Do(arranging.remove_channel, id))]
    for place, id in enumerate(wanted):
        if now[place] != id:
            moves += move_channel(id, FIRST + place)
            now = moved(now, id, place)
    wordings = (
        (
            "整理今日头条的频道：“推荐”之后只留{all}，按这个顺序",
            "Arrange my Toutiao channels so that after “For you” come only {all}, in that order",
        ),
        (
            "头条“推荐”后面的频道我只要这些，依次是{all}",
            "After “For you” in Toutiao I want just these channels, in order: {all}",
        ),
        (
            "把头条“推荐”后的频道依次设为{all}，其余移除",
            "Make the Toutiao channels after “For you” run {all}, and remove the others",
        ),
    )
    instruction = wording(rng, *wordings, all=in_quotes(*(CHANNELS[id] for id in wanted)))
    return Task(instruction=instruction, verifier=Updated(world.state.row(Lineup), channels=wanted), solution=moves)


@template(toutiao, level=2)
def change_city(world: World, rng: Random) -> Task:
    """Set the local channel to a city that only the user knows."""
    town = rng.randrange(1, len(TOWNS))
    instruction = wording(
        rng,
        (
            "把今日头条的本地频道切到我下周出差的城市",
            "Switch Toutiao's Local channel to the city I am visiting next week",
        ),
        (
            "我要搬家了，头条的本地城市换成我要去的那个",
            "I am moving. Set my local city in Toutiao to the one I am moving to",
        ),
        (
            "我想在头条本地频道看老家的新闻，改一下城市",
            "I want my home town's news in Toutiao's Local channel. Change the city",
        ),
    )
    task = Task(
        instruction=instruction, verifier=Updated(preferences.row(world), town=town), solution=choose_town(town)
    )
    return after_asking(task, say("是哪个城市？", "Which city is that?"), TOWNS[town])


@template(toutiao, level=2)
def not_interested(world: World, rng: Random) -> Task:
    """Dismiss a card with a reason."""
    own, reason = in_feed(world, rng), rng.randrange(len(REASONS))
    wordings = (
        (
            "把头条推荐里的“{it}”标为不感兴趣，理由选“{why}”",
            "Mark “{it}” in Toutiao's For you as not interested, for the reason “{why}”",
        ),
        ("头条推荐里那条“{it}”别再给我看了，原因：{why}", "Get “{it}” out of my Toutiao For you feed. Reason: {why}"),
        (
            "告诉今日头条我对推荐里的“{it}”不感兴趣，选“{why}”",
            "Tell Toutiao that I am not interested in “{it}” in For you, choosing “{why}”",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, it=own.name, why=REASONS[reason]),
        verifier=Inserted(Dismissed, article=own.id, reason=reason),
        solution=[Tap(Go(feed.not_interested, own.id)), Tap(Do(feed.dismiss, own.id, reason))],
    )


@template(toutiao, level=2, split="test")
def block_publisher(world: World, rng: Random) -> Task:
    """Block the source of a card."""
    own = in_feed(world, rng)
    wordings = (
        ("屏蔽头条推荐里“{it}”这篇的来源", "Block the source of “{it}” in Toutiao's For you"),
        (
            "头条推荐里发“{it}”的那个号，我不想再看到，屏蔽它",
            "I have had enough of whoever published “{it}” in For you on Toutiao. Block them",
        ),
        ("在今日头条推荐找到“{it}”，把它的来源屏蔽掉", "Find “{it}” in For you on Toutiao and block its source"),
    )
    return Task(
        instruction=wording(rng, *wordings, it=own.name),
        verifier=do.marked(world, blocked, own.source),
        solution=[Tap(Go(feed.not_interested, own.id)), Tap(Do(feed.block_source, own.source))],
    )


@template(toutiao, level=2)
def swap_blocked_word(world: World, rng: Random) -> Task:
    """Unblock one word, and block another."""
    old, new = rng.choice(world.state.all(BlockedWord)), rng.choice(_WORDS)
    wordings = (
        (
            "在今日头条解除屏蔽词“{old}”，改为屏蔽“{new}”",
            "In Toutiao, unblock the word “{old}” and block “{new}” instead",
        ),
        (
            "头条的屏蔽关键词里加上“{new}”，去掉“{old}”",
            "Add “{new}” to my blocked words in Toutiao, and take “{old}” off",
        ),
        (
            "我不想在头条看到带“{new}”的标题，屏蔽这个词；“{old}”不用再屏蔽",
            "I don't want headlines with “{new}” on Toutiao, so block that word. Stop blocking “{old}”",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, old=old.word, new=new),
        verifier=AllOf(Deleted(old), Inserted(BlockedWord, word=SameText(new))),
        solution=[*_TO_BLOCKING, Tap(Do(account.unblock_word, old.id)), *block_word(new)],
    )


@template(toutiao, level=3, split="test")
def undo_by_reason(world: World, rng: Random) -> Task:
    """Undo every "not interested" that has one reason."""
    reason = rng.choice(world.state.all(Dismissed)).reason
    rows = world.state.all(Dismissed, reason=reason)
    wordings = (
        ("撤销头条里所有理由为“{why}”的不感兴趣", "Undo every Not interested in Toutiao whose reason is “{why}”"),
        (
            "我在头条以“{why}”为由标过不感兴趣的文章，全部恢复",
            "Bring back all the Toutiao articles that I marked not interested as “{why}”",
        ),
        (
            "头条屏蔽管理里，不感兴趣的原因是“{why}”的都撤销掉",
            "Under Blocking in Toutiao, undo the Not interested entries that say “{why}”",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, why=REASONS[reason]),
        verifier=AllOf(*map(Deleted, rows)),
        solution=[*_TO_BLOCKING, Tap(Set("tab", "articles")), *(Tap(Do(account.restore, it.article)) for it in rows)],
    )


@template(toutiao, level=1)
def set_text_size(world: World, rng: Random) -> Task:
    """Change the text size."""
    size = rng.choice([it for it in SIZES if it != preferences.row(world).size])
    wordings = (
        ("把今日头条的字体大小设为“{it}”", "Set Toutiao's text size to “{it}”"),
        ("头条的字看着不舒服，调成“{it}”", "The text in Toutiao is not comfortable. Make it “{it}”"),
        ("我想用“{it}”字号看头条文章", "I want to read Toutiao's articles in the “{it}” size"),
    )
    return Task(
        instruction=wording(rng, *wordings, it=SIZES[size]),
        verifier=Updated(preferences.row(world), size=size),
        solution=[open_tab("me"), Tap(reading.text_size), Tap(Do(preferences.set, "size", size))],
    )


@template(toutiao, level=2)
def set_voice(world: World, rng: Random) -> Task:
    """Change the voice and speed of reading aloud."""
    voice, speed = rng.randrange(1, len(VOICES)), rng.choice([it for it in SPEEDS if it != 100])
    wordings = (
        ("把头条朗读的音色换成“{who}”，语速{x}", "Have Toutiao read aloud in the “{who}” voice at {x}"),
        ("我想用“{who}”、{x}的速度听头条", "I want to listen to Toutiao at {x}, with the voice “{who}”"),
        (
            "听头条的语速调到{x}，音色选“{who}”",
            "Under Listen in Toutiao, set the speed to {x} and the voice to “{who}”",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, who=VOICES[voice], x=SPEEDS[speed]),
        verifier=Updated(preferences.row(world), voice=voice, speed=speed),
        solution=[
            open_tab("listen"),
            Tap(listening.voice),
            Tap(Do(listening.tune, "voice", voice)),
            Tap(Do(listening.tune, "speed", speed)),
        ],
    )


@template(toutiao, level=2)
def push_switches(world: World, rng: Random) -> Task:
    """Flip two kinds of push."""
    return do.toggle(
        world,
        rng,
        pushes,
        _TO_PUSH,
        ("在今日头条的推送设置里{a}，并{b}", "In Toutiao's push settings, {a} and {b}"),
        ("改一下头条的推送：{a}，{b}", "Change what Toutiao pushes to me: {a}, and {b}"),
        ("头条推送不太合适，{a}，再{b}", "Toutiao's pushes don't suit me, so {a} and then {b}"),
    )


@template(toutiao, level=3)
def quiet_hours(world: World, rng: Random) -> Task:
    """Turn on quiet hours over a night."""
    start, end = _night(rng)
    wordings = (
        ("开启今日头条的免打扰时段，{a}到次日{b}", "Turn on Toutiao's quiet hours, from {a} to {b} the next day"),
        ("每天{a}到第二天{b}别让头条给我推送", "Stop Toutiao from pushing anything between {a} and {b} each night"),
        (
            "我{a}睡、{b}起，按这个时间开启头条免打扰",
            "I sleep from {a} until {b}. Turn on quiet hours in Toutiao to match",
        ),
    )
    return Task(
        instruction=wording(rng, *wordings, a=clock(start), b=clock(end)),
        verifier=Updated(pushes.row(world), quiet=True, start=start, end=end),
        solution=[*_TO_PUSH, *set_quiet(start, end)],
    )


@template(toutiao, level=4)
def calm_down(world: World, rng: Random) -> Task:
    """Leave one kind of push, with a limit and quiet hours, and block three words."""
    (start, end), words = _night(rng), rng.sample(_WORDS, 3)
    kept, limit, row = rng.choice(list(PUSHES)), rng.choice([it for it in LIMITS if it]), pushes.row(world)
    flips = {field: field == kept for field in PUSHES if getattr(row, field) != (field == kept)}
    wordings = (
        (
            "头条太吵了：推送只开“{it}”，每天最多{n}条，{a}到{b}免打扰，再屏蔽关键词{all}",
            "Toutiao is too noisy. Have only “{it}” pushes on, at most {n} a day, with quiet hours from {a} to "
            "{b}, and block the words {all}",
        ),
        (
            "在今日头条屏蔽{all}这几个词；推送只开“{it}”，上限每天{n}条，并开启{a}至{b}的免打扰",
            "In Toutiao, block the words {all}. Make “{it}” the only push that is on, limit pushes to {n} a "
            "day, and turn on quiet hours from {a} to {b}",
        ),
        (
            "设置头条：免打扰{a}到{b}，每日推送上限{n}条，打开“{it}”并关闭其他推送，屏蔽词加上{all}",
            "Set up Toutiao: quiet hours {a} to {b}, a daily limit of {n}, “{it}” on and every other push off, "
            "and {all} added to the blocked words",
        ),
    )
    return Task(
        instruction=wording(
            rng, *wordings, it=PUSHES[kept], n=limit, a=clock(start), b=clock(end), all=in_quotes(*words)
        ),
        verifier=AllOf(
            Updated(row, **flips, limit=limit, quiet=True, start=start, end=end),
            *(Inserted(BlockedWord, word=SameText(word)) for word in words),
        ),
        solution=[
            *_TO_PUSH,
            *(Tap(Do(pushes.flip, field)) for field in flips),
            Tap(account.daily_limit),
            Tap(Do(pushes.choose, "limit", limit)),
            *set_quiet(start, end),
            BACK,
            Tap(account.blocking),
            *(move for word in words for move in block_word(word)),
        ],
    )
