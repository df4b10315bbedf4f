"""Lists, groups, votes, follows and settings."""

from random import Random

from phoneworld.apps.douban import account, groups, lists, words
from phoneworld.apps.douban import subjects as pages
from phoneworld.apps.douban.app import douban, library
from phoneworld.apps.douban.content import DECADES, FILM
from phoneworld.apps.douban.discover import decade_name
from phoneworld.apps.douban.parts import followed, joined, people, subjects, useful
from phoneworld.apps.douban.records import DONE, Doulist, Interest, Joined, Listed, Post
from phoneworld.phone import Do, Event, Go, Set, World
from phoneworld.tasks import Move, See, Tap, Task, Type, template, twin_templates, wording
from phoneworld.tasks import families as do
from phoneworld.tasks.douban import shared
from phoneworld.verifiers import AllOf, Deleted, Infeasible, Inserted, Like, SameText, UpdatedOrRemade


def _a_list(world: World, rng: Random) -> Doulist:
    return rng.choice(world.state.all(Doulist))


@template(douban, level=2)
def add_with_note(world: World, rng: Random) -> Task:
    """Add a film to a list, with a note."""
    into, note = _a_list(world, rng), rng.choice(words.NOTES)
    own = rng.choice([it for it in shared.unique(world) if not world.state.find(Listed, subject=it.id)])
    wordings = [
        (
            "把《{it}》加入我的豆瓣豆列“{list}”，备注“{note}”",
            "Add “{it}” to my Douban list “{list}” with the note “{note}”",
        ),
        (
            "豆瓣豆列“{list}”里还缺《{it}》，加进去并备注“{note}”",
            "My Douban list “{list}” is missing “{it}”. Add it, noting “{note}”",
        ),
        (
            "在豆瓣把电影《{it}》收进“{list}”，备注写“{note}”",
            "On Douban, put the film “{it}” in “{list}”, and write “{note}” as its note",
        ),
    ]
    check = Inserted(Listed, doulist=into.id, subject=own.id, note=SameText(note))
    return shared.aim_at(world, rng, own).task(
        wordings, check, *shared.add_to_list(into.id, note), list=into.name, note=note
    )


@template(douban, level=2, split="test")
def rewrite_note(world: World, rng: Random) -> Task:
    """Change the note of a film in one of two lists that hold it."""
    into, other = rng.sample(world.state.all(Doulist), 2)
    own = rng.choice([it for it in shared.unique(world) if not world.state.find(Listed, subject=it.id)])
    before, note = rng.sample(words.NOTES, 2)
    old, _ = (world.state.add(Listed(doulist=it.id, subject=own.id, note=world.tr(before))) for it in (into, other))
    wordings = [
        (
            "把豆瓣豆列“{list}”里《{it}》的备注改成“{note}”",
            "In my Douban list “{list}”, change the note on “{it}” to “{note}”",
        ),
        (
            "豆瓣“{list}”豆列中《{it}》的备注过时了，换成“{note}”",
            "The note on “{it}” in my Douban list “{list}” is out of date. Replace it with “{note}”",
        ),
        (
            "我的豆列“{list}”里，《{it}》的备注应该是“{note}”，去豆瓣改一下",
            "On Douban, the note for “{it}” in “{list}” should read “{note}”. Fix it",
        ),
    ]
    target = do.Target(world, rng, old, shared.open_list(into), it=own.name, list=into.name, note=note)
    moves = (Tap(Go(lists.edit_note, old.id)), Type("note", note), Tap(lists.save_note))
    return target.task(wordings, UpdatedOrRemade(old, note=SameText(note)), *moves)


@template(douban, level=3)
def prune_watched(world: World, rng: Random) -> Task:
    """Take the watched films out of a list."""
    own = _a_list(world, rng)
    entries = world.state.all(Listed, doulist=own.id)
    for row in rng.sample(entries, 2):
        shared.plant_mark(world, rng, subjects.get(world, row.subject), DONE, stars=rng.randint(3, 5))
    seen = [row for row in entries if world.state.find(Interest, id=row.subject, status=DONE)]
    wordings = [
        ("把豆瓣豆列“{it}”里我看过的电影都移出去", "Remove every film I have watched from my Douban list “{it}”"),
        (
            "整理豆瓣的“{it}”豆列：标了看过的移出，其余保留",
            "Tidy my Douban list “{it}”: take out those marked Watched, and keep the rest",
        ),
        (
            "豆瓣豆列“{it}”里有些片子我已经看过了，把它们从豆列移出",
            "I've already watched some of the films in “{it}” on Douban. Take them off that list",
        ),
    ]
    target = do.Target(world, rng, own, shared.open_list(own), it=own.name)
    return target.task(wordings, AllOf(*map(Deleted, seen)), *(Tap(Do(lists.take_out, row.id)) for row in seen))


@template(douban, level=2)
def hide_list(world: World, rng: Random) -> Task:
    """Make a list private."""
    own = _a_list(world, rng)
    return do.edit(
        do.Target(world, rng, own, shared.open_list(own), it=own.name),
        {"private": True},
        ("把豆瓣豆列“{it}”设为仅自己可见", "Make my Douban list “{it}” visible only to me"),
        (
            "我不想让别人看到豆列“{it}”，在豆瓣改成私密",
            "I don't want others to see my list “{it}” on Douban. Make it private",
        ),
        ("豆瓣的“{it}”豆列别公开了", "Stop showing my Douban list “{it}” to other people"),
        by=lists.editor,
        implied=("private",),
    )


@template(douban, level=4)
def list_from_chart(world: World, rng: Random) -> Task:
    """Make a list of a chart's first four films, with a note on the first."""
    genre, decade = rng.randrange(6), rng.choice(DECADES)
    name, note = rng.choice(words.NEW_LISTS), rng.choice(words.NOTES)
    films, old = library(world).chart(FILM, genre, decade)[:4], {it.id for it in world.state.all(Doulist)}
    moves: list[Move] = [
        shared.ME,
        Tap(lists.doulists),
        Tap(lists.editor.open()),
        Type("name", name),
        Tap(lists.editor.save),
        shared.BACK,
    ]
    moves += shared.open_chart(genre, decade)
    for n, own in enumerate(films):
        moves += [
            *[shared.BACK] * bool(n),
            Tap(subjects.open(own)),
            *shared.add_to_list(world.tr(name), "" if n else note),
        ]
    # Only one new list is allowed, and its id depends on how many were made and deleted on the way.
    new = Like("the new list", lambda id: id not in old)
    entries = (
        Inserted(Listed, doulist=new, subject=own.id, note="" if n else SameText(note)) for n, own in enumerate(films)
    )
    return Task(
        instruction=wording(
            rng,
            (
                "在豆瓣新建豆列“{name}”，放入电影总榜{decade}{genre}片的前四名，给第一名备注“{note}”",
                "On Douban, make a list “{name}” of the first four in Top Films for {genre} of the "
                "{decade}, with the note “{note}” on number one",
            ),
            (
                "豆瓣榜单上{decade}的{genre}电影，前四部收进一个新豆列“{name}”，只有榜首备注“{note}”",
                "Collect the top four {genre} films of the {decade} from Douban's chart in a new "
                "list called “{name}”. Only the first gets a note: “{note}”",
            ),
            (
                "我要一个叫“{name}”的豆瓣豆列，内容是电影榜单筛选{genre}、{decade}后的前四名，第一名的备注写“{note}”",
                "I'd like a Douban list named “{name}” that holds the film chart's top four for "
                "{genre} and the {decade}, with “{note}” as the note of the first",
            ),
            name=name,
            note=note,
            genre=words.GENRES[FILM][genre],
            decade=decade_name(decade),
        ),
        verifier=AllOf(Inserted(Doulist, name=SameText(name)), *entries),
        solution=moves,
    )


@twin_templates(douban, infeasible="join_closed_group", level=1)
def join_group(world: World, rng: Random, feasible: bool) -> Task:
    """Join a group, unless it takes no new members."""
    own = rng.choice([it for it in library(world).groups if it.closed != feasible and not joined.has(world, it.id)])
    wordings = [
        ("加入豆瓣小组“{it}”", "Join the Douban group “{it}”"),
        ("我想成为豆瓣“{it}”小组的成员", "I'd like to be a member of “{it}” on Douban"),
        ("在豆瓣找到“{it}”小组并加入", "Find the group “{it}” on Douban and join it"),
    ]
    target, notice = do.Target(world, rng, own, shared.open_group(own), it=own.name), groups.closed_notice(own)
    if feasible:
        return target.task(wordings, Inserted(Joined, id=own.id), Tap(groups.flip_membership))
    return target.task(wordings, Infeasible(notice), See(notice))


@template(douban, level=3, split="test")
def join_and_post(world: World, rng: Random) -> Task:
    """Start a discussion in a group that must be joined first."""
    own = rng.choice([it for it in library(world).groups if not it.closed and not joined.has(world, it.id)])
    title, text = rng.choice(words.MY_TITLES), rng.choice(words.MY_BODIES)
    wordings = [
        (
            "加入豆瓣小组“{it}”并发帖，标题“{title}”，正文“{text}”",
            "Join the Douban group “{it}” and post there, with the title “{title}” and the text “{text}”",
        ),
        (
            "我想进豆瓣的“{it}”小组，进去后发一篇“{title}”，内容是“{text}”",
            "Get me into “{it}” on Douban, then start a discussion “{title}” that says “{text}”",
        ),
        (
            "在豆瓣“{it}”小组发帖“{title}”，正文写“{text}”，没加入就先加入",
            "Post “{title}” in the Douban group “{it}”, with the text “{text}”. Join it first if I haven't",
        ),
    ]
    check = AllOf(
        Inserted(Joined, id=own.id),
        Inserted(Post, group=own.id, title=SameText(title), text=SameText(text)),
        Inserted(Event, app=douban.id, kind="post", subject=str(own.id)),
    )
    moves = (
        Tap(groups.flip_membership),
        Tap(groups.start_post),
        Type("title", title),
        Type("text", text),
        Tap(groups.publish),
    )
    return do.Target(world, rng, own, shared.open_group(own), it=own.name).task(
        wordings, check, *moves, title=title, text=text
    )


@template(douban, level=3)
def reply_to_busiest(world: World, rng: Random) -> Task:
    """Comment on a group's discussion with the most replies."""
    own = library(world).groups[rng.choice(joined.subjects(world))]
    topic = max(library(world).topics(own.id), key=lambda it: it.replies)
    route = [*shared.open_group(own), Tap(Set("topics", "hot")), Tap(Go(groups.topic, topic.id))]
    return do.comment(
        groups.comments,
        do.Target(world, rng, topic, route, it=own.name),
        rng.choice(words.MY_REPLIES),
        (
            "在豆瓣小组“{it}”回复最多的讨论下评论“{text}”",
            "In the Douban group “{it}”, comment “{text}” on the discussion with the most replies",
        ),
        (
            "找到豆瓣“{it}”小组里回复数最高的帖子，留言“{text}”",
            "Find the most replied-to discussion of “{it}” on Douban and leave the comment “{text}”",
        ),
        (
            "豆瓣“{it}”小组哪个帖子回复最多，就在那里评论“{text}”",
            "Whichever discussion in Douban's “{it}” has the most replies, comment “{text}” on it",
        ),
    )


@template(douban, level=3, split="test")
def vote_for_critic(world: World, rng: Random) -> Task:
    """Vote for the negative review that most people found useful."""
    own = rng.choice(shared.unique(world))
    review = next(it for it in library(world).reviews(own.id) if it.stars < 3)
    route = [*shared.open_subject(own), Tap(pages.reviews), Tap(Set("tone", "bad"))]
    return do.mark(
        useful,
        do.Target(world, rng, review, route, it=own.name),
        (
            "给豆瓣上《{it}》点赞最多的那条差评点个赞",
            "On Douban, give a thumbs-up to the most liked negative review of “{it}”",
        ),
        (
            "《{it}》的豆瓣短评里，差评中赞数最高的那条我同意，点个赞",
            "I agree with the negative review of “{it}” that has the most thumbs-up on Douban. Add mine",
        ),
        (
            "打开豆瓣《{it}》的差评，给赞最多的一条点赞",
            "Open the negative reviews of “{it}” on Douban and like the one with the most likes",
        ),
    )


@template(douban, level=2)
def follow_director(world: World, rng: Random) -> Task:
    """Follow the director of a film."""
    own = rng.choice(shared.unique(world))
    return do.mark(
        followed,
        do.Target(world, rng, own.people[0], [*shared.open_subject(own), Tap(people.open(own.people[0]))], it=own.name),
        ("在豆瓣关注《{it}》的导演", "Follow the director of “{it}” on Douban"),
        ("《{it}》拍得真好，在豆瓣关注一下它的导演", "I loved “{it}”. Follow its director on Douban"),
        ("查查豆瓣上《{it}》是谁导演的，关注这个人", "See who directed “{it}” on Douban, and follow them"),
    )


@template(douban, level=1)
def change_settings(world: World, rng: Random) -> Task:
    """Flip two switches."""
    return do.toggle(world, rng, account.preferences, [shared.ME, Tap(douban.screens["settings"])])
