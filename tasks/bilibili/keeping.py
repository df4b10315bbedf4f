"""The owner's lists: watch later, folders, history and settings."""

from random import Random

from phoneworld.apps.bilibili.app import bilibili
from phoneworld.apps.bilibili.records import (
    QUALITIES,
    Folder,
    Saved,
    Watch,
    account,
    coins_left,
    favourites,
    watch_later,
)
from phoneworld.apps.bilibili.screens import feed, library, watching
from phoneworld.describing import listed, quoted
from phoneworld.language import Say, join
from phoneworld.phone import Do, Go, Set, World
from phoneworld.tasks import Tap, Task, Type, after_asking, template
from phoneworld.tasks import families as do
from phoneworld.tasks.bilibili.shared import (
    PREFIX,
    in_app,
    open_mine,
    open_tab,
    open_video,
    pick_video,
    save_to,
    search_for,
    video_of,
)
from phoneworld.tasks.families import Target
from phoneworld.tasks.families.community import LIST_NAMES, new_folder_id
from phoneworld.verifiers import AllOf, Deleted, Holds, Inserted, Number, Outcome, SameText


@template(bilibili, level=1)
def add_to_watch_later(world: World, rng: Random) -> Task:
    """Add a video to Watch later."""
    video = pick_video(world, rng)
    return do.mark(
        watch_later,
        Target(world, rng, video, search_for(video.title), prefix=PREFIX, it=video.title),
        ("把“{it}”加入稍后再看", "add “{it}” to Watch later"),
        ("“{it}”现在没空看，放进稍后再看", "put the video “{it}” on my Watch later list"),
        ("我想晚点再看“{it}”，先加到稍后再看", "I'll get to “{it}” another time, so stick it in Watch later"),
        by=[Tap(Go(feed.video_menu, video.id)), Tap(feed.toggle_later)],
    )


@template(bilibili, level=3, split="test")
def trim_watch_later(world: World, rng: Random) -> Task:
    """Remove the two least played videos from Watch later."""
    least = sorted(watch_later.subjects(world), key=lambda id: video_of(world, id).views)[:2]
    return Task(
        instruction=in_app(
            rng,
            ("把稍后再看里播放量最低的两个视频移除", "remove the two least played videos from Watch later"),
            (
                "稍后再看太多了，去掉播放最少的两个",
                "my Watch later list is too long. Drop the two with the fewest plays",
            ),
            (
                "看看稍后再看里哪两个视频播放量最低，把它们移出去",
                "see which two videos in Watch later have the fewest plays, and take them off",
            ),
        ),
        verifier=AllOf(*(Deleted(row) for id in least for row in watch_later.rows(world, id))),
        solution=[*open_mine(library.later), *(Tap(Do(watch_later.remove, id)) for id in least)],
    )


@template(bilibili, level=2)
def save_to_some_folder(world: World, rng: Random) -> Task:
    """Save a video, after asking to which folder."""
    video, folder = pick_video(world, rng), rng.choice(world.state.all(Folder))
    task = Task(
        instruction=in_app(
            rng,
            ("把“{it}”收藏到我想放的那个收藏夹", "save “{it}” to the folder that I have in mind"),
            ("收藏“{it}”，放哪个收藏夹听我的", "add “{it}” to one of my folders. I will say which"),
            (
                "“{it}”我想收藏，放进哪个收藏夹你问我一下",
                "I want “{it}” in one of my folders. Ask me which, then save it there",
            ),
            it=video.title,
        ),
        verifier=Inserted(Saved, folder=folder.id, video=video.id),
        solution=[*open_video(video), *save_to(folder, video)],
    )
    return after_asking(task, Say("放进哪个收藏夹？", "Which folder?"), folder.name)


@template(bilibili, level=3)
def save_to_new_folder(world: World, rng: Random) -> Task:
    """Make a private folder and save a video in it."""
    video, name = pick_video(world, rng), rng.choice(LIST_NAMES)
    return Task(
        instruction=in_app(
            rng,
            ("新建私密收藏夹“{to}”，把“{it}”收藏进去", "make a private folder called “{to}” and save “{it}” in it"),
            (
                "把“{it}”收藏到新的收藏夹“{to}”，收藏夹设为私密",
                "save “{it}” to a new folder, “{to}”, which should be private",
            ),
            (
                "“{it}”我想单独存着，建个叫“{to}”的私密收藏夹放进去",
                "I want “{it}” kept apart. Put it in a new private folder named “{to}”",
            ),
            it=video.title,
            to=name,
        ),
        verifier=AllOf(
            Inserted(Folder, name=SameText(name), private=True),
            Inserted(Saved, video=video.id, folder=new_folder_id(world, Folder, name)),
        ),
        solution=[
            *open_video(video),
            Tap(watching.choose_folders),
            Tap(watching.new_folder),
            Tap(Set("private", True)),
            Type("name", name, submit=True),
        ],
    )


@template(bilibili, level=3, split="test")
def move_between_folders(world: World, rng: Random) -> Task:
    """Move a video from one folder to another."""
    old, new = rng.sample(world.state.all(Folder), 2)
    saved = rng.choice(world.state.all(Saved, folder=old.id))
    video = video_of(world, saved.video)
    return Task(
        instruction=in_app(
            rng,
            ("把“{it}”从收藏夹“{old}”移到“{new}”", "move “{it}” from my folder “{old}” to “{new}”"),
            (
                "“{it}”不该放在“{old}”，改收藏到“{new}”",
                "“{it}” belongs in the folder “{new}”, not in “{old}”. Put that right",
            ),
            (
                "“{it}”我收藏错地方了，从“{old}”挪到“{new}”",
                "I saved “{it}” in “{old}” by mistake. It should be in “{new}” instead",
            ),
            it=video.title,
            old=old.name,
            new=new.name,
        ),
        verifier=AllOf(Deleted(saved), Inserted(Saved, folder=new.id, video=video.id)),
        solution=[*open_video(video), *save_to(new, video), Tap(Do(favourites.toggle, old.id, video.id))],
    )


@template(bilibili, level=2)
def delete_folder(world: World, rng: Random) -> Task:
    """Delete a folder with what is in it."""
    folder = rng.choice(world.state.all(Folder))
    route = [*open_mine(library.folders), Tap(Go(library.folder, folder.id))]
    return do.delete(
        Target(world, rng, folder, route, prefix=PREFIX, it=folder.name),
        ("删除收藏夹“{it}”", "delete my folder “{it}”"),
        ("“{it}”这个收藏夹连同内容都不要了", "get rid of the favourites folder “{it}” and all that is in it"),
        ("我用不着“{it}”这个收藏夹了，整个删掉", "I'm done with my folder “{it}”. Delete the whole thing"),
        by=[Tap(library.confirm_delete), Tap(library.delete_folder)],
        along=favourites.rows_in(world, folder.id),
    )


@template(bilibili, level=1)
def forget_video(world: World, rng: Random) -> Task:
    """Remove one video from the history."""
    watched = {watch.id for watch in world.state.all(Watch)}
    id = rng.choice(sorted(watched))

    def removed(outcome: Outcome) -> set[int]:
        return watched - {watch.id for watch in outcome.world.state.all(Watch)}

    def found(outcome: Outcome) -> Say:
        titles = [quoted(video_of(world, gone).title) for gone in sorted(removed(outcome))]
        return join(listed(titles or ["nothing"]), "removed", by=" ")

    return Task(
        instruction=in_app(
            rng,
            ("从历史记录里删掉“{it}”", "remove “{it}” from my history"),
            ("删除“{it}”的观看记录，别的保留", "delete the history entry for “{it}” and keep the rest"),
            (
                "我不想让人看到我看过“{it}”，把这一条历史记录删了",
                "I'd rather “{it}” didn't show in my history. Delete just that entry",
            ),
            it=video_of(world, id).title,
        ),
        verifier=Holds(
            join("only", quoted(video_of(world, id).title), "has left the history", by=" "),
            lambda outcome: removed(outcome) == {id},
            found,
        ),
        solution=[Tap(library.history), Tap(Do(library.forget, id))],
    )


@template(bilibili, level=1, split="test")
def coin_balance(world: World, rng: Random) -> Task:
    """Say how many coins are left."""
    return do.look_up(
        Target(world, rng, None, [open_tab("me")], prefix=PREFIX),
        Number(coins_left(world), "count"),
        ("我还剩多少硬币？", "how many coins do I have left?"),
        ("查一下我的硬币余额", "check my coin balance"),
        ("我想给人投币，账上还有几个硬币？", "I'm thinking of tipping a video. How many coins have I got?"),
    )


@template(bilibili, level=1)
def change_playback_settings(world: World, rng: Random) -> Task:
    """Set the default quality, and stop videos from playing on opening."""
    quality = rng.choice((360, 480, 1080))
    return do.edit(
        Target(world, rng, account.row(world), open_mine(library.settings), prefix=PREFIX, q=QUALITIES[quality]),
        {"quality": quality, "autoplay": False},
        (
            "把默认清晰度设为{q}，并关掉自动播放",
            "set the default quality to {q}, and stop videos playing as soon as they open",
        ),
        (
            "设置里关闭进入详情页自动播放，默认清晰度改成{q}",
            "in the settings, stop videos playing when opened, and make {q} the default",
        ),
        (
            "我不想一点进视频就自动播放，关掉它，默认清晰度也换成{q}",
            "I don't like videos starting as soon as I open them. Turn that off, and default to {q}",
        ),
        by=[Tap(Do(account.flip, "autoplay")), Tap(Do(account.set, "quality", quality))],
    )
