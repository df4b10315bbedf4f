"""The account at the start of an episode. It names content only by id, so that none has to be made."""

from phoneworld.apps.bilibili.app import bilibili
from phoneworld.apps.bilibili.content import FOLDER_NAMES, UPLOADER_COUNT, VIDEO_COUNT
from phoneworld.apps.bilibili.records import Account, Coin, Folder, Saved, Watch, followed, likes, watch_later
from phoneworld.features import Mark
from phoneworld.phone import World, fills


@bilibili.setup
@fills("bilibili", Mark)
def seed_account(world: World) -> None:
    rng, state = world.random("bilibili"), world.state
    state.add(Account(id=0, coins=rng.randint(20, 480)))
    videos = rng.sample(range(VIDEO_COUNT), 22)
    followed.add(world, *rng.sample(range(UPLOADER_COUNT), 5))
    watch_later.add(world, *videos[:5])
    likes.add(world, *videos[12:16])
    folders = [state.add(Folder(name=world.tr(name))) for name in rng.sample(FOLDER_NAMES, 3)]
    for at, video in enumerate(videos[5:14]):
        state.add(Saved(folder=folders[at % 3].id, video=video))
    for video in videos[14:20]:
        state.add(Watch(id=video, at_ms=rng.randint(35, 400) * 1000))
    for video in videos[20:]:
        state.add(Coin(video=video))


@bilibili.backlog
@fills("bilibili", Mark)
def add_earlier_viewing(world: World) -> None:
    rng = world.random("bilibili backlog")
    videos = [id for id in rng.sample(range(VIDEO_COUNT), 14) if not world.state.get(Watch, id)]
    watch_later.add(world, *videos[:6])
    for video in videos[6:]:
        world.state.add(Watch(id=video, at_ms=rng.randint(35, 400) * 1000))
