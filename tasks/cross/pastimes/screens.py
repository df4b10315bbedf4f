"""Short videos, series and films: Douyin, iQIYI and Douban."""

from random import Random

from phoneworld.apps.douban import douban
from phoneworld.apps.douban import lists as doulists
from phoneworld.apps.douban.app import library as douban_library
from phoneworld.apps.douban.content import BOOK, DECADES, FILM, REMAKES
from phoneworld.apps.douban.discover import decade_name
from phoneworld.apps.douban.parts import subjects
from phoneworld.apps.douban.records import DONE, Doulist, Listed
from phoneworld.apps.douban.words import GENRES
from phoneworld.apps.douyin import creators as creator_pages
from phoneworld.apps.douyin import douyin
from phoneworld.apps.douyin.app import library as douyin_library
from phoneworld.apps.douyin.content import CAPTIONS, CLIPS, SOUNDS
from phoneworld.apps.douyin.discover import search as douyin_search
from phoneworld.apps.douyin.parts import blocked as douyin_blocked
from phoneworld.apps.douyin.parts import creators
from phoneworld.apps.douyin.parts import folders as douyin_folders
from phoneworld.apps.douyin.parts import follows as douyin_follows
from phoneworld.apps.douyin.records import Collection, Filed
from phoneworld.apps.iqiyi import iqiyi, series
from phoneworld.apps.iqiyi.browsing import search as show_search
from phoneworld.apps.iqiyi.content import QUALITIES
from phoneworld.apps.iqiyi.parts import shows as all_shows
from phoneworld.apps.iqiyi.parts import watchlist
from phoneworld.apps.mail import mail
from phoneworld.apps.messages import messages
from phoneworld.apps.notes import notes
from phoneworld.apps.photos import photos
from phoneworld.apps.wechat import wechat
from phoneworld.apps.weibo import composing, timeline, weibo
from phoneworld.apps.weibo.content import NAMES
from phoneworld.apps.weibo.model import chats as direct_chats
from phoneworld.apps.weibo.records import AUDIENCES
from phoneworld.apps.weibo.records import Message as DirectMessage
from phoneworld.features import NEW
from phoneworld.language import Say, pairs, say
from phoneworld.phone import Back, Do, Set, Swap, World
from phoneworld.tasks import Move, Open, Tap, Task, Type, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.calendar import shared as events
from phoneworld.tasks.cross.parts import Part, chain, reading
from phoneworld.tasks.cross.pastimes.shared import (
    after,
    in_group,
    in_picture,
    into_calendar,
    mailed,
    read_off,
    tell,
    titles,
)
from phoneworld.tasks.cross.registry import cross_template
from phoneworld.tasks.cross.sources import text_message, wechat_message
from phoneworld.tasks.douban import shared as marks
from phoneworld.tasks.douyin import shared as clips
from phoneworld.tasks.iqiyi import shared as shows
from phoneworld.tasks.notes import shared as memos
from phoneworld.tasks.weibo import shared as blog
from phoneworld.verifiers import AllOf, Inserted, Like, Name, SameText, Saying

_OPINIONS = pairs(
    "最后十分钟值回票价|The last ten minutes are worth the ticket;配乐比故事更动人|The score moved me more than the "
    "story;"
    "慢热，但看完很久都忘不掉|Slow to start, and hard to forget;每个配角都有自己的人生|Every minor part has a life of "
    "its own"
)


@cross_template(wechat, level=3)
def post_with_suggested_sound(world: World, rng: Random) -> Task:
    """Post a clip on Douyin with the sound of the video that a friend names."""
    video = rng.choice(douyin_library(world).videos)
    other = rng.choice([it for it in douyin_library(world).videos if it.sound != video.sound])
    text, decoy = (
        say("“{it}”的配乐很适合你", "“{it}” has just the music for your clip", it=it.name) for it in (video, other)
    )
    lead, clip, caption = wechat_message(world, rng, text, decoy), rng.randrange(len(CLIPS)), rng.choice(CAPTIONS)
    draft = (clip, caption, (), "all", video.sound)
    return chain(
        after(
            lead,
            rng,
            (
                "用那条抖音视频的音乐发我的“{clip}”片段，文案“{text}”，不加话题",
                "Post my “{clip}” clip on Douyin with that video's sound, the caption “{text}” and no topic",
            ),
            (
                "在抖音查那条视频用的什么音乐，配到“{clip}”片段上发布，只写“{text}”，话题不选",
                "See which sound that Douyin video uses, and publish my “{clip}” clip with it, captioned “{text}”, "
                "without topics",
            ),
            (
                "把我的“{clip}”片段发到抖音，音乐和那条视频一样，文案写“{text}”，不带话题",
                "Put my “{clip}” clip up on Douyin, using the same sound as that video. Caption it “{text}”, and "
                "add no topic",
            ),
            clip=CLIPS[clip][1],
            text=caption,
        ),
        lead.showing(video.name),
        reading(douyin, clips.open_video(video), SOUNDS[video.sound]),
        Part(douyin, clips.publish(*draft), clips.published(*draft)),
        carried=[video.name, SOUNDS[video.sound]],
    )


@cross_template(weibo, level=3, split="test")
def follow_real_douyin_account(world: World, rng: Random) -> Task:
    """Follow the Douyin account that a Weibo blogger says is theirs, and block its copy."""
    everyone, user = douyin_library(world).creators, rng.randrange(len(NAMES))
    real = rng.choice(everyone)
    fake = everyone[real.id ^ 1]
    text = say("我的抖音是“{a}”，“{b}”是冒充的", "On Douyin I am “{a}”. “{b}” is an impostor", a=real.name, b=fake.name)
    world.state.add(DirectMessage(user=user, text=world.tr(text), mine=False))
    douyin_follows.remove(world, fake.id)
    words = wording(
        rng,
        (
            "{who}在微博私信里说了抖音号的事。去抖音关注真的，拉黑冒充的",
            "{who} messaged me on Weibo about their Douyin account. Follow the real one on Douyin, and block the "
            "impostor",
        ),
        (
            "看{who}的微博私信，在抖音关注TA本人的号，把假号拉黑",
            "Read my Weibo message from {who}, then follow their own account on Douyin and block the fake",
        ),
        (
            "抖音上有人冒充{who}，哪个是真的TA在微博私信告诉我了。真的关注，假的拉黑",
            "Someone poses as {who} on Douyin, and their Weibo message tells me which is which. Follow the true "
            "account and block the other",
        ),
        who=NAMES[user],
    )
    moves = [
        *do.search_for(douyin_search, real.name),
        Tap(creators.open(real)),
        Tap(Do(douyin_follows.toggle, real.id)),
        Open(douyin),
        *do.search_for(douyin_search, fake.name),
        Tap(creators.open(fake)),
        Tap(creator_pages.confirm_block),
        Tap(creator_pages.block),
    ]
    done = AllOf(do.marked(world, douyin_follows, real.id), do.marked(world, douyin_blocked, fake.id))
    return chain(
        words,
        reading(weibo, [blog.open_tab("inbox"), Tap(direct_chats.open(user))], text),
        Part(douyin, moves, done),
        carried=[text],
    )


@cross_template(notes, level=4)
def noted_videos_into_collection(world: World, rng: Random) -> Task:
    """Add the unticked videos of a checklist to a Douyin collection."""
    own, title = rng.choice(world.state.all(Collection)), Say("要看的视频", "Videos to watch")
    listed = rng.sample(
        [it for it in douyin_library(world).videos if it.id not in douyin_folders.contents(world, own.id)], 6
    )
    seen = sorted(rng.sample(range(6), 2))
    done = tuple(world.tr(listed[at].name) for at in seen)
    memo = world.state.update(memos.plant_checklist(world, title, [it.name for it in listed]), done=done)
    wanted = [it for at, it in enumerate(listed) if at not in seen]
    words = wording(
        rng,
        (
            "把{app}清单“{it}”里没打勾的视频都加进抖音收藏夹“{to}”",
            "Add every unticked video on my {app} checklist “{it}” to my Douyin collection “{to}”",
        ),
        (
            "{app}的“{it}”里打勾的我看过了，剩下的在抖音找到，放进收藏夹“{to}”",
            "I have seen the ticked ones on “{it}” in {app}. Find the rest on Douyin and put them in the collection "
            "“{to}”",
        ),
        (
            "抖音收藏夹“{to}”要补几条视频，就是{app}里“{it}”还没勾掉的那些",
            "My Douyin collection “{to}” needs some more videos: those not yet ticked off on “{it}” in {app}",
        ),
        app=notes.name,
        it=title,
        to=own.name,
    )
    moves: list[Move] = []
    for video in wanted:
        moves += [
            *clips.open_video(video),
            *clips.open_collections(video),
            Tap(Do(douyin_folders.toggle, own.id, video.id)),
            Tap(Back(), free=True),
        ]
    filed = AllOf(*(Inserted(Filed, collection=own.id, video=it.id) for it in wanted))
    return chain(
        words,
        reading(notes, memos.open_note(memo), wanted[-1].name),
        Part(douyin, moves[:-1], filed, [clips.may_star(it) for it in wanted]),
        carried=[it.name for it in wanted],
    )


@cross_template(iqiyi, level=3)
def premiere_into_calendar(world: World, rng: Random) -> Task:
    """Put the premiere of an iQIYI series in Calendar."""
    target, title = shows.a_show(world, rng, lambda show: not show.aired), Say("新剧开播", "Premiere night")
    show = target.item
    words = wording(
        rng,
        (
            "查爱奇艺《{it}》的首播日期和时间，在日历里建“{title}”",
            "Look up the day and time that “{it}” premieres on iQIYI, and put it in Calendar as “{title}”",
        ),
        (
            "《{it}》一上线我就要看。按爱奇艺的首播时间在日历加一条“{title}”",
            "I want to watch “{it}” the moment it is out. Add “{title}” to Calendar for its premiere on iQIYI",
        ),
        (
            "日历里记一个“{title}”，从爱奇艺《{it}》首播那一刻开始",
            "Make a Calendar event “{title}” that starts when “{it}” premieres on iQIYI",
        ),
        it=show.name,
        title=title,
    )
    return chain(
        words,
        reading(iqiyi, target.route, series.release(world, show)),
        into_calendar(world, title, series.release_day(world, show), show.minute, Say("家 看", "home watch")),
        carried=[series.release(world, show)],
    )


@cross_template(messages, level=3, split="test")
def download_episodes_for_friend(world: World, rng: Random) -> Task:
    """Download the three episodes that follow the one that a friend has reached."""
    target = shows.a_show(world, rng, lambda show: show.is_finished and show.is_free)
    show, (reached, wrong) = target.item, rng.sample(range(3, 19), 2)
    text, decoy = (
        say("《{it}》我看完第{n}集了", "I have finished episode {n} of “{it}”", it=show.name, n=n)
        for n in (reached, wrong)
    )
    lead, episodes, quality = text_message(world, rng, text, decoy), range(reached + 1, reached + 4), rng.randrange(2)
    return chain(
        after(
            lead,
            rng,
            (
                "我们路上接着看，在爱奇艺用{q}下载那部剧接下来的三集",
                "We'll carry on during the trip, so download that series' next three episodes on iQIYI in {q}",
            ),
            (
                "在爱奇艺把TA还没看的头三集下载好，清晰度{q}",
                "On iQIYI, download the first three episodes that they have not seen, in {q}",
            ),
            (
                "从TA看到的地方往后数三集，在爱奇艺按{q}下载下来",
                "Download the three episodes after the last one they watched, in {q}, on iQIYI",
            ),
            q=QUALITIES[quality].name,
        ),
        lead.showing(show.name),
        Part(
            iqiyi, [*target.route, *shows.download(show, episodes, quality)], shows.downloaded(show, episodes, quality)
        ),
        carried=[show.name],
    )


@cross_template(wechat, level=4)
def pick_series_for_group(world: World, rng: Random) -> Task:
    """Find the best rated of a group's four series on iQIYI, follow it, and tell the group."""
    firsts = [it for it in all_shows.all(world) if it.id % 3 == 0]
    by_rating = {it.rating: it for it in rng.sample(firsts, len(firsts))}
    five = rng.sample(list(by_rating.values()), 5)
    # The one that the correction drops would have won.
    dropped = max(five, key=lambda it: it.rating)
    four = [it for it in five if it != dropped]
    best = max(four, key=lambda it: it.rating)
    text, decoy = (
        say("候选是{all}", "The choices are {all}", all=titles(it.name for it in own))
        for own in (four, [dropped, *four[1:]])
    )
    lead, group = in_group(world, rng, text, decoy)
    moves: list[Move] = []
    for show in (*four, *[best] * (best != four[-1])):
        moves += [Open(iqiyi), *do.search_for(show_search, show.name, free=True), Tap(all_shows.open(show), free=True)]
    name = Saying(Name(best.name, [it.name for it in five]), about=Say("看 选 吧", "watch pick winner"))
    return chain(
        after(
            lead,
            rng,
            (
                "在爱奇艺比一比这几部（不算同系列的其他剧），加追评分最高的，并把剧名发到群里",
                "Compare those series on iQIYI, not their sequels. Add the best rated to my Watchlist, and post its "
                "title in the group",
            ),
            (
                "候选里哪部在爱奇艺评分最高（续集不算）就加追哪部，再在群里说一下剧名",
                "Whichever of them is rated highest on iQIYI, sequels aside, put it on my Watchlist and tell the "
                "group its title",
            ),
            (
                "查查这几部在爱奇艺的评分，续集不用看，最高的那部加追，剧名告诉群里",
                "Look up those series' ratings on iQIYI, ignoring sequels. Save the top one to my Watchlist, and "
                "let the group know its title",
            ),
        ),
        lead.showing(four[-1].name),
        Part(iqiyi, [*moves[1:], Tap(Do(watchlist.toggle, best.id))], do.marked(world, watchlist, best.id)),
        tell(world, group, best.name, name),
        carried=[best.name],
    )


@cross_template(mail, level=4, split="test")
def book_club_list_into_douban(world: World, rng: Random) -> Task:
    """Make a Douban list of the books in a book club's email."""
    *wanted, dropped = rng.sample(marks.unique(world, BOOK), 4)
    name = Say("读书会书单", "Book club picks")
    text, old = (
        say("这一季读{all}", "This season we read {all}", all=titles(it.name for it in own))
        for own in (wanted, [dropped, *wanted[:2]])
    )
    asked, new = (
        mailed(world, rng, Say("读书会", "Book club"), text, old),
        max(it.id for it in world.state.all(Doulist)) + 1,
    )
    moves: list[Move] = [marks.ME, Tap(doulists.doulists), *do.fill_form(doulists.editor, NEW, {"name": name})]
    for book in wanted:
        moves += [Open(douban), *marks.open_subject(book), *marks.add_to_list(new)]
    into = Like("the new list", lambda id: id >= new)
    made = AllOf(
        Inserted(Doulist, name=SameText(name)), *(Inserted(Listed, doulist=into, subject=it.id) for it in wanted)
    )
    return chain(
        after(
            asked,
            rng,
            (
                "在豆瓣新建豆列“{it}”，把要读的书都放进去",
                "Make a Douban list “{it}” with the books that we are to read",
            ),
            ("把那几本书收进豆瓣的新豆列，名字叫“{it}”", "Collect those books in a new list on Douban, called “{it}”"),
            (
                "要读的书用一个豆瓣豆列存起来，新建一个，取名“{it}”",
                "Start a list named “{it}” on Douban, and add each of the books to be read",
            ),
            it=name,
        ),
        asked.showing(wanted[-1].name),
        Part(douban, moves, made),
        carried=[it.name for it in wanted],
    )


@cross_template(photos, level=3)
def ticket_stub_into_douban(world: World, rng: Random) -> Task:
    """Mark the film on a photographed ticket as watched, on the ticket's date."""
    films, cinemas = (
        rng.sample(marks.unmarked(world), 2),
        rng.sample(pairs("月台影城|Platform Pictures;灯塔影院|Beacon Cinema;银杏影城|Ginkgo Screens"), 2),
    )
    ages, stars, today = rng.sample(range(2, 25), 2), rng.randint(3, 5), world.now.toordinal()
    stub, _ = (
        do.plant_photo(
            world,
            "",
            cinema,
            say("影片\t{it}", "Film\t{it}", it=film.name),
            say("日期\t{it}", "Date\t{it}", it=str(events.days_ahead(world, -ago))),
            look="ticket",
            days_ago=ago,
        )
        for cinema, film, ago in zip(cinemas, films, ages, strict=True)
    )
    words = wording(
        rng,
        (
            "{app}里有{place}的电影票根。在豆瓣把那部片标为看过，{n}星，日期按票上的",
            "{app} has my ticket stub from {place}. Mark that film as Watched on Douban with {n} stars, dated as the "
            "ticket is",
        ),
        (
            "我在{place}看的电影忘了标豆瓣。片名和日期看{app}里的票，标看过，打{n}星",
            "I forgot to log the film I saw at {place} on Douban. The ticket in {app} has its title and date. Mark it "
            "Watched, {n} stars",
        ),
        (
            "照{app}里{place}那张票，在豆瓣补一条当天的看过，给{n}星",
            "Going by the {place} ticket in {app}, add a Watched mark on Douban for that day, with {n} stars",
        ),
        app=photos.name,
        place=cinemas[0],
        n=stars,
    )
    film, day = films[0], today - ages[0]
    moves = [
        *read_off(stub, marks.open_subject(film)),
        marks.open_form(film, DONE),
        Tap(Set("stars", stars)),
        *marks.choose_day(today, day),
        marks.SAVE,
    ]
    return chain(
        words,
        in_picture(world, stub),
        Part(douban, moves, marks.marked(film, DONE, stars=stars, day=day)),
        carried=[film.name],
    )


@cross_template(douban, level=2)
def douban_review_onto_weibo(world: World, rng: Random) -> Task:
    """Post the owner's short review of one of two films of a name on Weibo."""
    remake, audience = rng.choice(REMAKES), rng.choice(("fans", "friends"))
    film, other = (subjects.get(world, id) for id in rng.sample((remake, remake - REMAKES.start), 2))
    text, decoy = rng.sample(_OPINIONS, 2)
    for own, review in ((film, text), (other, decoy)):
        marks.plant_mark(world, rng, own, DONE, stars=4, text=world.tr(review))
    words = wording(
        rng,
        (
            "把我在豆瓣给{year}年版《{it}》写的短评原样发成微博，范围选{who}，不加别的字",
            "Post my Douban short review of the {year} “{it}” on Weibo, word for word and with nothing added, visible "
            "to {who}",
        ),
        (
            "我在豆瓣评过{year}年的电影《{it}》。发条微博，内容就是那句短评，{who}可见",
            "I reviewed the {year} film “{it}” on Douban. Make a Weibo post of just that review, for {who} only",
        ),
        (
            "发一条{who}可见的微博，只照抄我豆瓣上《{it}》（{year}）的短评",
            "Write a Weibo post for {who} that only copies what I said of “{it}” ({year}) on Douban",
        ),
        it=film.name,
        year=film.year,
        who=AUDIENCES[audience],
    )
    moves = [*blog.WRITE, Type(composing.TEXT, text), *blog.set_audience(audience), blog.SEND]
    return chain(
        words,
        reading(douban, marks.open_subject(film), text),
        Part(weibo, moves, blog.posted(blog.saying(text), audience=audience)),
        carried=[text],
    )


@cross_template(douban, level=3, split="test")
def film_poll_from_chart(world: World, rng: Random) -> Task:
    """Start a Weibo poll on the top three films of a Douban chart."""
    genre, decade, question = rng.randrange(6), rng.choice(DECADES), Say("周末看哪部", "Which film this weekend")
    top = douban_library(world).chart(FILM, genre, decade)[:3]
    words = wording(
        rng,
        (
            "在微博发起投票“{it}”，三个选项是豆瓣电影榜单里{decade}{genre}片的前三名，只写片名",
            "Start a Weibo poll “{it}” whose three options are the top three {genre} films of the {decade} on "
            "Douban's chart, titles only",
        ),
        (
            "把豆瓣电影总榜筛成{genre}、{decade}，用前三名的片名做选项，发个微博投票“{it}”",
            "Filter Douban's Top Films to {genre} and the {decade}, and use the first three titles as the options of "
            "a Weibo poll “{it}”",
        ),
        (
            "我想让大家在{decade}的{genre}片里选一部。取豆瓣榜单前三的片名，在微博建投票“{it}”",
            "I want people to pick a {genre} film of the {decade}. Take the three highest titles on Douban's chart, "
            "and put them in a Weibo poll “{it}”",
        ),
        it=question,
        genre=GENRES[FILM][genre],
        decade=decade_name(decade),
    )

    def are_top(found: tuple[str, ...]) -> bool:
        forms = [(SameText(it.name), SameText(it.title)) for it in top]
        return len(found) == len(top) and all(
            any(form.holds_for(text) for form in own for text in found) for own in forms
        )

    moves: list[Move] = [
        Tap(timeline.create),
        Tap(Swap(composing.new_poll)),
        Type(composing.TEXT, question),
        Tap(Set("count", 3)),
        *(Type(f"option{n}", it.name) for n, it in enumerate(top)),
        blog.SEND,
    ]
    poll = blog.posted(blog.saying(question), options=Like(titles(it.name for it in top), are_top))
    return chain(
        words,
        reading(douban, marks.open_chart(genre, decade), top[-1].title),
        Part(weibo, moves, poll),
        carried=[it.name for it in top],
    )
