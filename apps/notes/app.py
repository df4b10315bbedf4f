"""The app object, its tables and its starting state."""

from datetime import datetime, timedelta

from phoneworld.apps.notes.content import FOLDERS, LISTS, TEXTS
from phoneworld.describing import Shown, describe
from phoneworld.kit.material import SURFACE, TONAL
from phoneworld.language import Say, say
from phoneworld.phone import App, Record, World, fills
from phoneworld.ui import Style

UNFILED = -1

notes: App[None] = App(
    "notes",
    Say("便签", "Notes"),
    package="com.android.notes",
    icon="note_text",
    color="#d97706",
    colors={SURFACE: "#faf6ec", TONAL: "#efe8d6"},
    style=Style(
        density=1.1,
        corners=0.7,
        cards="raised",
        icons="tile",
        buttons="rounded",
        chips="solid",
        search="plain",
        title_bar="large",
        headings="marked",
    ),
)


class Folder(Record, table="notes.folders"):
    name: str


class Memo(Record, table="notes.notes", ignore=("edited",), derived=("checklist",)):
    title: str
    body: str = ""
    checklist: bool = False
    items: tuple[str, ...] = ()
    done: tuple[str, ...] = ()
    """The items that are ticked, in the list's order."""
    folder: int = UNFILED
    pinned: bool = False
    binned: bool = False
    edited: datetime


@notes.setup
@fills("notes")
def seed_notes(world: World) -> None:
    rng, tr = world.random("notes"), world.tr
    folders = [world.state.add(Folder(name=tr(name))) for name in FOLDERS]

    def some_time() -> datetime:
        return world.now - timedelta(minutes=rng.randint(200, 40_000))

    for place, (folder, title, body) in enumerate(rng.sample(TEXTS, 9)):
        text = tr(say(*body, n=rng.randint(12, 90)))
        world.state.add(
            Memo(
                title=tr(title),
                body=text,
                folder=folders[folder].id,
                pinned=place == 0,
                binned=place > 6,
                edited=some_time(),
            )
        )
    for title in rng.sample(list(LISTS), 2):
        items = tuple(map(tr, rng.sample(LISTS[title], 6)))
        done = tuple(items[place] for place in sorted(rng.sample(range(6), 2)))
        world.state.add(
            Memo(title=tr(title), checklist=True, items=items, done=done, folder=folders[1].id, edited=some_time())
        )


describe(
    Memo,
    "note",
    body="text",
    done="ticked",
    folder=Shown("in", Folder, special={UNFILED: "no folder"}),
    binned="in the bin",
)
