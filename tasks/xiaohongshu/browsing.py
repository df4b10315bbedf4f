"""Other people's notes: likes, collections, follows, comments and questions."""

from random import Random

from phoneworld.apps.xiaohongshu.app import xiaohongshu
from phoneworld.apps.xiaohongshu.content import REQUESTS, VISITS
from phoneworld.apps.xiaohongshu.records import Board, Collected, Letter
from phoneworld.apps.xiaohongshu.screens import people, reading
from phoneworld.features.marks import FOLLOW, LIKE
from phoneworld.kit import DRAFT
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import See, Tap, Task, Type, template, twin_templates
from phoneworld.tasks.families.old_community import (
    COMMENTS,
    LIST_NAMES,
    any_mark,
    commented,
    named,
    open_tab,
    search_for,
    tap_mark,
    to_mark,
    write_comment,
)
from phoneworld.tasks.xiaohongshu.shared import (
    in_app,
    open_author,
    open_note,
    pick_author,
    pick_note,
    read_comments,
    top_recommendation,
)
from phoneworld.verifiers import AllOf, Answer, Deleted, Infeasible, Inserted, Money, Name, OnScreen, SameText, shown_on
from phoneworld.world import places


@template(xiaohongshu, level=1)
def like_note(world: World, rng: Random) -> Task:
    """Like a note."""
    note = pick_note(world, rng)
    return Task(
        instruction=in_app(
            rng,
            ("给笔记“{it}”点个赞", "like the note “{it}”"),
            ("找到“{it}”这篇笔记并点赞", "find “{it}” and give it a like"),
            it=note.title,
        ),
        verifier=to_mark(world, xiaohongshu, LIKE, note.id),
        solution=[*search_for(xiaohongshu, note.title), tap_mark(LIKE, note.id)],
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
            it=note.title,
            to=board.name,
        ),
        verifier=Inserted(Collected, note=note.id, board=board.id),
        solution=[
            *open_note(note),
            Tap(reading.collect),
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
            it=note.title,
            to=name,
        ),
        verifier=AllOf(
            Inserted(Board, name=SameText(name)), Inserted(Collected, note=note.id, board=named(Board, name, world))
        ),
        solution=[
            *open_note(note),
            Tap(reading.collect),
            Tap(reading.choose_board),
            Tap(reading.new_board),
            Type("name", name, submit=True),
        ],
    )


@template(xiaohongshu, level=3)
def uncollect_least_liked(world: World, rng: Random) -> Task:
    """Remove a board's least liked note from the collection."""
    board, notes = rng.choice(world.state.all(Board)), xiaohongshu.content(world).notes
    kept = min(world.state.all(Collected, board=board.id), key=lambda row: notes[row.note].likes)
    return Task(
        instruction=in_app(
            rng,
            ("把我的专辑“{it}”里点赞最少的笔记取消收藏", "uncollect the note with the fewest likes in my board “{it}”"),
            (
                "我的“{it}”专辑里赞数最低的那篇不要了，取消收藏",
                "find the least liked note in my board “{it}” and stop collecting it",
            ),
            it=board.name,
        ),
        verifier=Deleted(kept),
        solution=[
            open_tab(people.me),
            Tap(Set("tab", "boards")),
            Tap(Go(reading.board, board.id)),
            Tap(Go(reading.note, kept.note)),
            Tap(reading.collect),
        ],
    )


@template(xiaohongshu, level=2)
def follow_author(world: World, rng: Random) -> Task:
    """Follow whoever wrote a note."""
    note = pick_note(world, rng)
    return Task(
        instruction=in_app(
            rng,
            ("关注“{it}”的作者", "follow the author of “{it}”"),
            ("写“{it}”的博主不错，帮我关注", "follow whoever wrote the note “{it}”"),
            it=note.title,
        ),
        verifier=to_mark(world, xiaohongshu, FOLLOW, note.author),
        solution=[*open_note(note), tap_mark(FOLLOW, note.author)],
    )


@template(xiaohongshu, level=1, split="test")
def unfollow(world: World, rng: Random) -> Task:
    """Stop following someone."""
    mark = any_mark(world, rng, xiaohongshu, FOLLOW)
    return Task(
        instruction=in_app(
            rng,
            ("取消关注{it}", "unfollow {it}"),
            ("把{it}从我的关注里去掉", "take {it} off the people I follow"),
            it=xiaohongshu.content(world).authors[mark.subject].name,
        ),
        verifier=Deleted(mark),
        solution=[open_tab(people.me), Tap(people.follows), tap_mark(FOLLOW, mark.subject)],
    )


@twin_templates(xiaohongshu, infeasible="comment_on_closed_note", level=2)
def comment_on_note(world: World, rng: Random, feasible: bool) -> Task:
    """Comment on a note, unless its comments are turned off."""
    note, text = pick_note(world, rng, closed=not feasible), rng.choice(COMMENTS)
    instruction = in_app(
        rng,
        ("在“{it}”下面评论“{text}”", "comment “{text}” on the note “{it}”"),
        ("给笔记“{it}”留一条评论：“{text}”", "leave a comment under “{it}” that says “{text}”"),
        it=note.title,
        text=text,
    )
    if not feasible:
        return Task(
            instruction=instruction,
            verifier=Infeasible(shown_on(reading.CLOSED, OnScreen(reading.note, note.id))),
            solution=open_note(note),
        )
    return Task(
        instruction=instruction,
        verifier=commented(xiaohongshu, note.id, text),
        solution=[*open_note(note), *write_comment(xiaohongshu, note.id, text)],
    )


@template(xiaohongshu, level=3, split="test")
def reply_to_recommendation(world: World, rng: Random) -> Task:
    """Reply to the comment that recommends a place."""
    note, text = pick_note(world, rng, REQUESTS), rng.choice(COMMENTS[:2])
    remark, place = rng.choice(list(enumerate(xiaohongshu.content(world).recommended(world, note))))
    return Task(
        instruction=in_app(
            rng,
            (
                "“{it}”下有人推荐了{place}，回复那条评论“{text}”",
                "someone recommends {place} under “{it}”. Reply “{text}” to that comment",
            ),
            (
                "打开“{it}”，对提到{place}的评论回复“{text}”",
                "open “{it}” and answer the comment about {place} with “{text}”",
            ),
            it=note.title,
            place=place.name,
            text=text,
        ),
        verifier=commented(xiaohongshu, note.id, text, remark),
        solution=[*open_note(note), *write_comment(xiaohongshu, note.id, text, remark)],
    )


@template(xiaohongshu, level=3)
def most_recommended_place(world: World, rng: Random) -> Task:
    """Say which place the most liked comment recommends."""
    note = pick_note(world, rng, REQUESTS)
    best = top_recommendation(world, note)
    return Task(
        instruction=in_app(
            rng,
            ("“{it}”下点赞最多的评论推荐了哪里？", "which place does the most liked comment under “{it}” recommend?"),
            (
                "看看“{it}”的评论，获赞最高的那条说的是哪个地方？",
                "read the comments on “{it}”. Which place is named in the one with the most likes?",
            ),
            it=note.title,
        ),
        verifier=Answer(Name(best.name, [place.name for place in places(world)])),
        solution=[*read_comments(world, note), See(best.name)],
    )


@template(xiaohongshu, level=2, split="test")
def cost_of_visit(world: World, rng: Random) -> Task:
    """Say what a visit cost its author."""
    note = pick_note(world, rng, VISITS)
    return Task(
        instruction=in_app(
            rng,
            ("笔记“{it}”里说人均多少钱？", "how much a head does the note “{it}” say it cost?"),
            ("查一下“{it}”写的人均消费", "look up the cost per person in “{it}”"),
            it=note.title,
        ),
        verifier=Answer(Money(note.cost)),
        solution=[*open_note(note), See(note.body)],
    )


@template(xiaohongshu, level=3, split="test")
def collect_authors_best(world: World, rng: Random) -> Task:
    """Collect an author's most liked note."""
    author = pick_author(world, rng)
    best = max((n for n in xiaohongshu.content(world).notes if n.author == author.id), key=lambda note: note.likes)
    world.state.delete(*world.state.all(Collected, note=best.id))
    return Task(
        instruction=in_app(
            rng,
            ("收藏{it}点赞最多的那篇笔记", "collect the most liked note by {it}"),
            ("{it}哪篇笔记赞最多？把它收藏了", "find which of {it}'s notes has the most likes, and collect it"),
            it=author.name,
        ),
        verifier=Inserted(Collected, note=best.id),
        solution=[*open_author(author), Tap(Go(reading.note, best.id)), Tap(reading.collect)],
    )


@template(xiaohongshu, level=2)
def message_author(world: World, rng: Random) -> Task:
    """Send an author a private message."""
    author, text = pick_author(world, rng), rng.choice(COMMENTS)
    return Task(
        instruction=in_app(
            rng,
            ("私信{it}：“{text}”", "send {it} the private message “{text}”"),
            ("给博主{it}发私信，内容是“{text}”", "message {it} privately, saying “{text}”"),
            it=author.name,
            text=text,
        ),
        verifier=Inserted(Letter, author=author.id, text=SameText(text)),
        solution=[*open_author(author), Tap(people.chat), Type(DRAFT, text, submit=True)],
    )
