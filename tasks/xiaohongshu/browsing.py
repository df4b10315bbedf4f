"""Other people's notes: likes, collections, follows, comments and questions."""

from random import Random

from phoneworld.apps.xiaohongshu.app import xiaohongshu
from phoneworld.apps.xiaohongshu.content import REQUESTS, VISITS
from phoneworld.apps.xiaohongshu.records import Board, Collected, boards, chats, collected, comments, followed, likes
from phoneworld.apps.xiaohongshu.screens import people, reading
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Tap, Task, Type, template, twin_templates
from phoneworld.tasks import families as do
from phoneworld.tasks.families import Target
from phoneworld.tasks.families.community import COMMENTS, LIST_NAMES, new_folder_id
from phoneworld.tasks.xiaohongshu.shared import (
    PREFIX,
    at_note,
    in_app,
    open_author,
    open_note,
    open_tab,
    pick_author,
    pick_note,
    read_comments,
    search_for,
    top_recommendation,
)
from phoneworld.verifiers import AllOf, Infeasible, Inserted, Money, Name, OnScreen, SameText, shown_on
from phoneworld.world import places


@template(xiaohongshu, level=1)
def like_note(world: World, rng: Random) -> Task:
    """Like a note."""
    note = pick_note(world, rng)
    target = Target(world, rng, note, search_for(note.title), prefix=PREFIX, it=note.title)
    return do.mark(
        likes,
        target,
        ("给笔记“{it}”点个赞", "like the note “{it}”"),
        ("找到“{it}”这篇笔记并点赞", "find “{it}” and give it a like"),
        ("“{it}”这篇写得真好，点个赞", "I enjoyed the note “{it}”. Hit like on it"),
    )


@template(xiaohongshu, level=2)
def collect_to_board(world: World, rng: Random) -> Task:
    """Collect a note in an existing board."""
    note, board = pick_note(world, rng), rng.choice(world.state.all(Board))
    return Task(
        instruction=in_app(
            rng,
            ("把“{it}”收藏到专辑“{to}”", "collect “{it}” in my board “{to}”"),
            ("收藏笔记“{it}”，放进“{to}”专辑", "save the note “{it}” to the board “{to}”"),
            ("“{it}”我想留着看，存进我的“{to}”专辑", "I want to come back to “{it}”. Keep it in my board “{to}”"),
            it=note.title,
            to=board.name,
        ),
        verifier=Inserted(Collected, note=note.id, board=board.id),
        solution=[
            *open_note(note),
            Tap(Do(collected.toggle, note.id)),
            Tap(reading.choose_board),
            Tap(Do(reading.file_note, board.id, note.id)),
        ],
    )


@template(xiaohongshu, level=3, split="test")
def collect_to_new_board(world: World, rng: Random) -> Task:
    """Make a board and collect a note in it."""
    note, name = pick_note(world, rng), rng.choice(LIST_NAMES)
    return Task(
        instruction=in_app(
            rng,
            ("新建专辑“{to}”，把“{it}”收藏进去", "make a board called “{to}” and collect “{it}” in it"),
            ("把笔记“{it}”收藏到一个叫“{to}”的新专辑", "save “{it}” to a new board named “{to}”"),
            (
                "“{it}”我想单独归一类，建个专辑“{to}”收进去",
                "“{it}” needs a board of its own. Create “{to}” and collect the note there",
            ),
            it=note.title,
            to=name,
        ),
        verifier=AllOf(
            Inserted(Board, name=SameText(name)),
            Inserted(Collected, note=note.id, board=new_folder_id(world, Board, name)),
        ),
        solution=[
            *open_note(note),
            Tap(Do(collected.toggle, note.id)),
            Tap(reading.choose_board),
            Tap(reading.new_board),
            Type("name", name, submit=True),
        ],
    )


@template(xiaohongshu, level=3)
def uncollect_least_liked(world: World, rng: Random) -> Task:
    """Remove a board's least liked note from the collection."""
    board, notes = rng.choice(world.state.all(Board)), xiaohongshu.content(world).notes
    least = min(boards.contents(world, board.id), key=lambda id: notes[id].likes)
    route = [open_tab("me"), Tap(Set("tab", "boards")), Tap(Go(reading.board, board.id)), Tap(Go(reading.note, least))]
    return do.unmark(
        collected,
        Target(world, rng, least, route, prefix=PREFIX, it=board.name),
        ("把我的专辑“{it}”里点赞最少的笔记取消收藏", "uncollect the note with the fewest likes in my board “{it}”"),
        (
            "我的“{it}”专辑里赞数最低的那篇不要了，取消收藏",
            "find the least liked note in my board “{it}” and stop collecting it",
        ),
        (
            "看看专辑“{it}”里哪篇赞最少，取消收藏",
            "my board “{it}” needs thinning out. Uncollect whichever note has the fewest likes",
        ),
    )


@template(xiaohongshu, level=2)
def follow_author(world: World, rng: Random) -> Task:
    """Follow whoever wrote a note."""
    note = pick_note(world, rng)
    return do.mark(
        followed,
        Target(world, rng, note.author, open_note(note), prefix=PREFIX, it=note.title),
        ("关注“{it}”的作者", "follow the author of “{it}”"),
        ("写“{it}”的博主不错，帮我关注", "follow whoever wrote the note “{it}”"),
        ("“{it}”是谁写的？我想关注这个人", "I want to see more from the person behind “{it}”. Follow them"),
    )


@template(xiaohongshu, level=1, split="test")
def unfollow(world: World, rng: Random) -> Task:
    """Stop following someone."""
    author = xiaohongshu.content(world).authors[rng.choice(followed.subjects(world)[::-1])]
    target = Target(world, rng, author, [open_tab("me"), Tap(people.follows)], prefix=PREFIX, it=author.name)
    return do.unmark(
        followed,
        target,
        ("取消关注{it}", "unfollow {it}"),
        ("把{it}从我的关注里去掉", "take {it} off the people I follow"),
        ("{it}发的东西我不爱看了，取关吧", "I've gone off {it}'s notes. Stop following them"),
    )


@twin_templates(xiaohongshu, infeasible="comment_on_closed_note", level=2)
def comment_on_note(world: World, rng: Random, feasible: bool) -> Task:
    """Comment on a note, unless its comments are turned off."""
    target, text = at_note(world, rng, pick_note(world, rng, closed=not feasible)), rng.choice(COMMENTS)
    wordings = (
        ("在“{it}”下面评论“{text}”", "comment “{text}” on the note “{it}”"),
        ("给笔记“{it}”留一条评论：“{text}”", "leave a comment under “{it}” that says “{text}”"),
        ("刚看完“{it}”，我想评论一句“{text}”", "I've just read “{it}”. Put “{text}” in its comments"),
    )
    if not feasible:
        evidence = shown_on(reading.CLOSED, OnScreen(reading.note, target.key))
        return target.task(wordings, Infeasible(evidence), text=text)
    return do.comment(comments, target, text, *wordings)


@template(xiaohongshu, level=3, split="test")
def reply_to_recommendation(world: World, rng: Random) -> Task:
    """Reply to the comment that recommends a place."""
    note, text = pick_note(world, rng, REQUESTS), rng.choice(COMMENTS[:2])
    remark, place = rng.choice(list(enumerate(xiaohongshu.content(world).recommended(world, note))))
    return do.comment(
        comments,
        at_note(world, rng, note).then(place=place.name),
        text,
        (
            "“{it}”下有人推荐了{place}，回复那条评论“{text}”",
            "someone recommends {place} under “{it}”. Reply “{text}” to that comment",
        ),
        (
            "打开“{it}”，对提到{place}的评论回复“{text}”",
            "open “{it}” and answer the comment about {place} with “{text}”",
        ),
        (
            "“{it}”的评论区有人提到{place}，我想回复“{text}”",
            "there's a comment about {place} under “{it}”. Write back “{text}” to it",
        ),
        reply_to=remark,
    )


@template(xiaohongshu, level=3)
def most_recommended_place(world: World, rng: Random) -> Task:
    """Say which place the most liked comment recommends."""
    note = pick_note(world, rng, REQUESTS)
    best = top_recommendation(world, note)
    return do.look_up(
        Target(world, rng, note, read_comments(world, note), prefix=PREFIX, it=note.title),
        Name(best.name, [place.name for place in places(world)]),
        ("“{it}”下点赞最多的评论推荐了哪里？", "which place does the most liked comment under “{it}” recommend?"),
        (
            "看看“{it}”的评论，获赞最高的那条说的是哪个地方？",
            "read the comments on “{it}”. Which place is named in the one with the most likes?",
        ),
        (
            "“{it}”评论区赞最多的那条安利了个地方，叫什么？",
            "the most liked comment on “{it}” recommends somewhere. What's it called?",
        ),
        see=best.name,
    )


@template(xiaohongshu, level=2, split="test")
def cost_of_visit(world: World, rng: Random) -> Task:
    """Say what a visit cost its author."""
    note = pick_note(world, rng, VISITS)
    return do.look_up(
        at_note(world, rng, note),
        Money(note.cost),
        ("笔记“{it}”里说人均多少钱？", "how much a head does the note “{it}” say it cost?"),
        ("查一下“{it}”写的人均消费", "look up the cost per person in “{it}”"),
        (
            "我想照着“{it}”去一趟，里面写的人均是多少钱？",
            "I'm tempted by the place in “{it}”. What does the note give as the cost per person?",
        ),
        see=note.body,
    )


@template(xiaohongshu, level=3, split="test")
def collect_authors_best(world: World, rng: Random) -> Task:
    """Collect an author's most liked note."""
    author = pick_author(world, rng)
    best = max((n for n in xiaohongshu.content(world).notes if n.author == author.id), key=lambda note: note.likes)
    route = [*open_author(author), Tap(Go(reading.note, best.id))]
    return do.mark(
        collected,
        Target(world, rng, best, route, prefix=PREFIX, it=author.name),
        ("收藏{it}点赞最多的那篇笔记", "collect the most liked note by {it}"),
        ("{it}哪篇笔记赞最多？把它收藏了", "find which of {it}'s notes has the most likes, and collect it"),
        (
            "我想存一篇{it}的笔记，就收藏赞最多的那篇",
            "I'd like to keep one of {it}'s notes. Collect the one with the most likes",
        ),
    )


@template(xiaohongshu, level=2)
def message_author(world: World, rng: Random) -> Task:
    """Send an author a private message."""
    author, text = pick_author(world, rng), rng.choice(COMMENTS)
    return do.message(
        chats,
        Target(world, rng, author, open_author(author), prefix=PREFIX, it=author.name),
        text,
        ("私信{it}：“{text}”", "send {it} the private message “{text}”"),
        ("给博主{it}发私信，内容是“{text}”", "message {it} privately, saying “{text}”"),
        ("我想跟{it}说“{text}”，发私信", "I want to say “{text}” to {it}. Send it as a private message"),
    )
