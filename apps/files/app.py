"""The app object, its one table, and what its screens ask of the files."""

from collections.abc import Iterable

from phoneworld.features import FileAccess, MainTabs, Tab
from phoneworld.kit.material import SURFACE, TONAL, NavTab, NavTabs
from phoneworld.language import Say, Words, say
from phoneworld.phone import App, Record, World, fills
from phoneworld.ui import Style
from phoneworld.world import STORAGE, File, Folder, file_at, find_files

Paths = tuple[str, ...]
INTERNAL = Say("内部存储", "Internal storage")
KINDS = {
    "picture": Say("图片", "Images"),
    "video": Say("视频", "Videos"),
    "audio": Say("音频", "Audio"),
    "document": Say("文档", "Documents"),
    "archive": Say("压缩包", "Archives"),
    "app": Say("安装包", "Installers"),
}

files: App[None] = App(
    "files",
    Say("文件", "Files"),
    package="com.google.android.apps.nbu.files",
    icon="folder",
    color="#1a73e8",
    colors={SURFACE: "#f8fafd", TONAL: "#e6edf8"},
    style=Style(
        density=0.95, corners=1.2, icons="wash", buttons="rounded", chips="outlined", title_bar="left", tab_bar="pill"
    ),
)
access = FileAccess(files, files=False, photos=False)
tabs = MainTabs(
    files,
    Tab("folder_search", Say("浏览", "Browse"), "home"),
    Tab("clock_outline", Say("最近", "Recent"), "recent"),
    Tab("broom", Say("清理", "Clean"), "clean"),
    look=NavTab,
    bar=NavTabs,
)


class Viewing(Record, table="files.viewing", harmless=True):
    """How lists are shown."""

    order: str = "newest"
    grid: bool = False


@files.setup
@fills("files")
def seed_viewing(world: World) -> None:
    world.state.add(Viewing(id=0))


def name_of(path: str) -> Words:
    return INTERNAL if path == STORAGE else path.rpartition("/")[2]


def parent_of(path: str) -> str:
    return path.rpartition("/")[0]


def folders_in(world: World, path: str) -> list[str]:
    return sorted((row.path for row in world.state.all(Folder) if parent_of(row.path) == path), key=str.casefold)


def folders_under(world: World, path: str) -> list[Folder]:
    """The folder itself, and all below it."""
    return [row for row in world.state.all(Folder) if f"{row.path}/".startswith(f"{path}/")]


def files_of(world: World, paths: Iterable[str]) -> list[File]:
    """These files, and all that are in these folders."""
    found: list[File] = []
    for path in paths:
        found += [file] if (file := file_at(world, path)) else find_files(world, path)
    return list(dict.fromkeys(found))


def items(count: int) -> Say:
    return say("{n}项", "{n} item" + "s" * (count != 1), n=count)
