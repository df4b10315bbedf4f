"""Posts, reposts, photos and polls of the owner's."""

from dataclasses import replace
from random import Random

from phoneworld.apps.weibo import composing, discover, inbox, timeline
from phoneworld.apps.weibo.app import square, weibo
from phoneworld.apps.weibo.composing import TEXT
from phoneworld.apps.weibo.content import CIRCLES, NAMES, NONE, TOPICS, tag
from phoneworld.apps.weibo.model import chats, comments, files, joined, liked
from phoneworld.apps.weibo.records import AUDIENCES, POLL_DAYS, CheckIn, Message
from phoneworld.apps.weibo.timeline import quick_repost, repost_menu
from phoneworld.features import share_files
from phoneworld.language import Say, join, pairs, say
from phoneworld.phone import Do, Go, Set, Swap, World
from phoneworld.tasks import Move, Tap, Task, Type, after_asking, template
from phoneworld.tasks import families as do
from phoneworld.tasks.weibo.shared import (
    BACK,
    NEWS,
    REACTIONS,
    SEND,
    WRITE,
    a_status,
    add_mention,
    add_topic,
    open_status,
    open_tab,
    originals,
    posted,
    quotes,
    saying,
    set_audience,
    write_repost,
)
from phoneworld.verifiers import AllOf, Allow, Check, Inserted, Like, SameText
from phoneworld.world import SCENES, File, attach, find_files, make_file

_POLLS = (
    pairs("周五聚餐吃什么|What to eat on Friday;火锅|Hotpot;烧烤|Barbecue;日料|Sushi;饺子|Dumplings"),
    pairs("假期去哪里玩|Where to go on holiday;海边|Seaside;古镇|Old town;草原|Grassland;雪山|Mountains"),
    pairs("新学哪种乐器|Which instrument to learn;钢琴|Piano;吉他|Guitar;笛子|Flute;架子鼓|Drums"),
)
_THEN = Say("；", "; ")


@template(weibo, level=1)
def post_with_visibility(world: World, rng: Random) -> Task:
    """Post a text for a limited audience."""
    text, audience = rng.choice(NEWS), rng.choice(("fans", "friends", "me"))
    wordings = (
        ("发一条微博“{text}”，可见范围选“{to}”", "Post “{text}” on Weibo with the visibility “{to}”"),
        ("我想发微博说“{text}”，不要公开，设成“{to}”", "I want to say “{text}” on Weibo, not in public but for “{to}”"),
        ("用“{to}”的可见范围发微博：“{text}”", "With visibility set to “{to}”, put this on Weibo: “{text}”"),
    )
    target = do.Target(world, rng, text, WRITE, text=text, to=AUDIENCES[audience])
    return target.task(
        wordings, posted(saying(text), audience=audience), Type(TEXT, text), *set_audience(audience), SEND
    )


@template(weibo, level=2)
def mention_after_asking(world: World, rng: Random) -> Task:
    """Post with a mention of someone whose name only the user knows."""
    text, user = rng.choice(NEWS), rng.randrange(len(NAMES))
    wordings = (
        ("发微博“{text}”，并@我表姐", "Post “{text}” on Weibo and @mention my cousin"),
        ("在微博上说“{text}”，记得@一下我表姐的账号", "Say “{text}” on Weibo, with a mention of my cousin's account"),
        ("我想发条@表姐的微博，内容是“{text}”", "I want a Weibo post that mentions my cousin and reads “{text}”"),
    )
    task = do.Target(world, rng, user, WRITE, text=text).task(
        wordings, posted(saying(text, mentions=[user])), Type(TEXT, text), *add_mention(user), SEND
    )
    return after_asking(
        task,
        Say("你表姐的微博叫什么？", "What is your cousin called on Weibo?"),
        say("她叫{it}", "She is {it}", it=NAMES[user]),
    )


@template(weibo, level=3, split="test")
def post_under_trend(world: World, rng: Random) -> Task:
    """Post under the topic at some rank of the hot searches."""
    place, text = rng.randint(3, 12), rng.choice(NEWS)
    topic = square(world).trends[place].topic
    wordings = (
        (
            "带上微博热搜第{n}名的话题发一条“{text}”",
            "Post “{text}” on Weibo under the topic ranked {n} in the hot searches",
        ),
        (
            "看看微博热搜第{n}位是什么，参与那个话题，写“{text}”",
            "See what is No. {n} in Weibo's hot searches, and join that topic with “{text}”",
        ),
        ("发微博“{text}”，话题用热搜榜排第{n}的那个", "Put “{text}” on Weibo, tagged with hot search number {n}"),
    )
    route = (
        open_tab("discover"),
        Tap(discover.hot_searches),
        Tap(Go(discover.topic, world.tr(TOPICS[topic]))),
        Tap(composing.compose),
    )
    typed = Type(TEXT, join(tag(TOPICS[topic]), text, by=" "), derived_from=(TOPICS[topic], text))
    return do.Target(world, rng, topic, route, n=place + 1, text=text).task(
        wordings, posted(saying(text, [topic])), typed, SEND
    )


@template(weibo, level=3)
def post_photos(world: World, rng: Random) -> Task:
    """Post two photos from the phone, under a topic."""
    scenes, text, topic = rng.sample(list(SCENES), 2), rng.choice(NEWS), rng.randrange(len(TOPICS))
    photos = [next(it for it in find_files(world, "", "picture") if it.scene == scene) for scene in scenes]
    wordings = (
        (
            "把相册里{a}和{b}的照片发一条微博，配文“{text}”，带话题{tag}",
            "Post my {a} and {b} photos together on Weibo with “{text}” and the topic {tag}",
        ),
        (
            "发微博“{text}”，加话题{tag}，配两张图：{a}和{b}",
            "Put “{text}” on Weibo under {tag}, with two photos: the {a} and the {b}",
        ),
        (
            "我拍了{a}和{b}，想一起发到微博话题{tag}，文字写“{text}”",
            "I photographed the {a} and the {b}. Share both in one Weibo post under {tag}, saying “{text}”",
        ),
    )
    moves = Type(TEXT, text), *add_topic(topic), Tap(files.pick_photos("files", 9)), *do.pick_photos(*photos), SEND
    target = do.Target(
        world, rng, text, WRITE, a=SCENES[scenes[0]], b=SCENES[scenes[1]], text=text, tag=tag(TOPICS[topic])
    )
    return target.task(wordings, posted(saying(text, [topic]), files=do.attached(world, *photos)), *moves)


@template(weibo, level=3, split="test")
def post_received_photo(world: World, rng: Random) -> Task:
    """Post a photo that came in a message, by the share sheet or by saving it."""
    people, text = rng.sample(list(chats.latest(world)), 2), rng.choice(NEWS)
    photos = [
        make_file(world, f"Download/wb_{n}.jpg", scene=scene)
        for n, scene in zip(rng.sample(range(1000, 9999), 2), rng.sample("🌋🎡🐼🌈", 2), strict=True)
    ]
    for place in rng.sample(range(2), 2):
        world.state.add(Message(user=people[place], files=(attach(world, photos[place]),), mine=False))
    wordings = (
        (
            "把{who}在微博私信里发来的照片发成微博，配文“{text}”",
            "Post the photo that {who} messaged me on Weibo, with the text “{text}”",
        ),
        (
            "{who}微博私信了我一张图，用它发条微博，写“{text}”",
            "{who} sent me a picture in Weibo's messages. Make a post of it that says “{text}”",
        ),
        ("发微博“{text}”，配图用{who}私信给我的那张", "Put “{text}” on Weibo with the photo from my chat with {who}"),
    )
    route = (
        open_tab("inbox"),
        Tap(chats.open(people[0])),
        Tap(files.open(attach(world, photos[0]))),
        Tap(share_files),
        do.share_to(weibo.id),
    )
    check = posted(saying(text), files=do.attached(world, photos[0]))
    task = do.Target(world, rng, text, route, who=NAMES[people[0]], text=text).task(
        wordings, check, Type(TEXT, text), SEND
    )
    return replace(task, may_change=[Allow(File, path=photos[0].path)])


@template(weibo, level=2, split="test")
def message_a_photo(world: World, rng: Random) -> Task:
    """Send someone a photo from the phone."""
    user, scene = rng.choice(list(chats.latest(world))), rng.choice(list(SCENES))
    photo = next(it for it in find_files(world, "", "picture") if it.scene == scene)
    wordings = (
        ("把相册里{it}的照片用微博私信发给{who}", "Send my {it} photo to {who} in a Weibo message"),
        ("{who}想看我拍的{it}，在微博私信里发过去", "{who} wants to see my {it} photo. Message it to them on Weibo"),
        ("在微博给{who}私信一张图：{it}那张", "On Weibo, message {who} one picture: the one of the {it}"),
    )
    route = open_tab("inbox"), Tap(chats.open(user)), Tap(weibo.screens["pick_photo"]), *do.pick_photos(photo)
    target = do.Target(world, rng, user, route, it=SCENES[scene], who=NAMES[user])
    return target.task(wordings, Inserted(Message, user=user, files=do.attached(world, photo)), Tap(inbox.send_photos))


@template(weibo, level=3)
def make_poll(world: World, rng: Random) -> Task:
    """Start a poll with three options, a length and a kind."""
    question, *pool = rng.choice(_POLLS)
    options, days, multiple = rng.sample(pool, 3), rng.choice((3, 7)), rng.random() < 0.5

    def same(found: tuple[str, ...]) -> bool:
        return len(found) == len(options) and all(any(map(SameText(it).holds_for, found)) for it in options)

    wordings = (
        (
            "在微博发起{kind}投票“{it}”，选项为{all}，时长{days}",
            "Start a {kind} poll “{it}” on Weibo with the options {all}, lasting {days}",
        ),
        (
            "我想在微博问问“{it}”，做成{kind}投票，{days}后结束，选项是{all}",
            "Ask “{it}” in a {kind} Weibo poll that ends in {days}. The options are {all}",
        ),
        (
            "发个为期{days}的微博投票，{kind}，标题“{it}”，可选{all}",
            "I need a Weibo poll for {days}, {kind}, titled “{it}” and offering {all}",
        ),
    )
    moves: list[Move] = [
        *(Tap(timeline.create), Tap(Swap(composing.new_poll)), Type(TEXT, question), Tap(Set("count", 3))),
        *(Type(f"option{n}", it) for n, it in enumerate(options)),
        *[Tap(Set("multiple", True))] * multiple,
        *(Tap(Set("days", days)), SEND),
    ]
    kind = Say("多选", "multiple-choice") if multiple else Say("单选", "single-choice")
    check = posted(saying(question), options=Like(quotes(options), same), days=days, multiple=multiple)
    return do.Target(world, rng, question, it=question, all=quotes(options), days=POLL_DAYS[days], kind=kind).task(
        wordings, check, *moves
    )


@template(weibo, level=1)
def repost_quickly(world: World, rng: Random) -> Task:
    """Repost with no comment."""
    target = a_status(world, rng)
    wordings = (
        ("快转{who}的微博“{it}”", "Quick-repost {who}'s Weibo post “{it}”"),
        ("把{who}发的微博“{it}”转发一下，不用写字", "Repost “{it}” by {who} on Weibo without adding any words"),
        ("{who}那条“{it}”不错，在微博直接转发，不加评语", "I like “{it}” by {who} on Weibo. Repost it with no comment"),
    )
    return target.task(wordings, posted("", source=target.key), Tap(Go(repost_menu, target.key)), Tap(quick_repost))


@template(weibo, level=2)
def repost_and_comment(world: World, rng: Random) -> Task:
    """Repost with words that are also left as a comment."""
    target, text = a_status(world, rng), rng.choice(REACTIONS)
    wordings = (
        (
            "转发{who}的微博“{it}”，写“{text}”，同时评论给原微博",
            "Repost {who}'s Weibo post “{it}” with “{text}”, and also leave that as a comment on it",
        ),
        (
            "在微博给{who}的“{it}”评论“{text}”，并用同一句话转发",
            "On Weibo, comment “{text}” on “{it}” by {who}, and repost it with the same words",
        ),
        (
            "{who}发了微博“{it}”，我要转发加评论，都写“{text}”",
            "{who} posted “{it}” on Weibo. I want both a repost and a comment that say “{text}”",
        ),
    )
    check = AllOf(posted(saying(text), source=target.key), do.commented(comments, target.key, text))
    return target.task(wordings, check, *write_repost(target.key, text), Tap(Set("also", True)), SEND, text=text)


@template(weibo, level=3, split="test")
def repost_the_original(world: World, rng: Random) -> Task:
    """Follow a chain of reposts to its original, and repost that."""
    statuses, text = square(world).statuses, rng.choice(REACTIONS)
    target = a_status(world, rng, [it for it in statuses if it.source != NONE and statuses[it.source].source != NONE])
    original = statuses[target.item.source].source
    wordings = (
        (
            "{who}转发微博时说了“{it}”。找到最初的原微博，直接转发它并写“{text}”",
            "{who} reposted something on Weibo saying “{it}”. Repost the original post itself, with “{text}”",
        ),
        (
            "微博上{who}那条“{it}”是转发的，我要转原博而不是TA这条，评语“{text}”",
            "“{it}” by {who} on Weibo is a repost. Repost the original, not theirs, saying “{text}”",
        ),
        (
            "顺着{who}的微博“{it}”打开原微博，从那里转发，写“{text}”",
            "Go from {who}'s Weibo repost “{it}” to the original, and repost from there with “{text}”",
        ),
    )
    moves = Tap(Go(timeline.status, original)), *write_repost(original, text), SEND
    return target.task(wordings, posted(saying(text), source=original), *moves, text=text)


@template(weibo, level=4)
def boost_three_posts(world: World, rng: Random) -> Task:
    """Like three posts, and repost each with its own words."""
    moves: list[Move] = []
    checks: list[Check] = []
    briefs = []
    for own, text in zip(rng.sample(originals(world), 3), rng.sample(REACTIONS, 3), strict=True):
        moves += [BACK, BACK] * bool(moves)
        moves += [*open_status(own), Tap(Do(liked.toggle, own.id)), *write_repost(own.id, text), SEND]
        checks += [do.marked(world, liked, own.id), posted(saying(text), source=own.id)]
        briefs.append(
            say(
                "{who}的“{it}”写“{text}”",
                "“{it}” by {who} with “{text}”",
                who=NAMES[own.author],
                it=own.name,
                text=text,
            )
        )
    wordings = (
        ("给这三条微博点赞并转发：{all}", "Like and repost these three on Weibo: {all}"),
        ("在微博转发三条，每条原微博也点个赞：{all}", "Make three reposts on Weibo, and like each original too: {all}"),
        (
            "我想支持几位微博博主，逐条点赞再转发：{all}",
            "I want to back some people on Weibo. Like each post, then repost it: {all}",
        ),
    )
    return do.Target(world, rng, 0, all=join(*briefs, by=_THEN)).task(wordings, AllOf(*checks), *moves)


@template(weibo, level=4, split="test")
def greet_super_topics(world: World, rng: Random) -> Task:
    """Follow three super topics, check in to each, and post in each."""
    moves: list[Move] = [open_tab("super_topics")]
    checks: list[Check] = []
    briefs = []
    chosen = rng.sample([id for id in range(len(CIRCLES)) if not joined.has(world, id)], 3)
    for circle, text, user in zip(chosen, rng.sample(NEWS, 3), rng.sample(range(len(NAMES)), 3), strict=True):
        moves += [BACK] * bool(checks)
        moves += [
            Tap(Go(discover.super_topic, circle)),
            Tap(Do(joined.toggle, circle)),
            Tap(Do(discover.check_in, circle)),
        ]
        moves += [Tap(composing.compose), Type(TEXT, text), *add_mention(user), SEND]
        checks += [
            do.marked(world, joined, circle),
            Inserted(CheckIn, circle=circle),
            posted(saying(text, mentions=[user]), circle),
        ]
        briefs.append(
            say(
                "在“{it}”发“{text}”并@{who}",
                "in “{it}”, “{text}” mentioning @{who}",
                it=CIRCLES[circle],
                text=text,
                who=NAMES[user],
            )
        )
    wordings = (
        (
            "关注三个微博超话，各签到并发一帖：{all}",
            "Follow three Weibo super topics, check in to each, and post in each: {all}",
        ),
        (
            "我要加入这几个微博超话，每个都关注、签到、发帖：{all}",
            "I am joining some super topics on Weibo. Follow, check in and post: {all}",
        ),
        (
            "到微博超话发帖：{all}。这三个超话也都要关注和签到",
            "Post in Weibo's super topics: {all}. Follow all three and check in as well",
        ),
    )
    return do.Target(world, rng, 0, all=join(*briefs, by=_THEN)).task(wordings, AllOf(*checks), *moves)
