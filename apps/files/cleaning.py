"""Freeing space: what takes it, suggestions, and the bin."""

from collections import Counter

from phoneworld.apps.files.app import KINDS, files, items, tabs
from phoneworld.apps.files.browsing import BIN, Bar, Listing, category
from phoneworld.apps.files.parts import end_selection
from phoneworld.kit import Empty, IconButton, TextAction
from phoneworld.kit.colors import ACCENT_INK, SLATE
from phoneworld.kit.files import FILE_ICONS, FileRow, file_note
from phoneworld.kit.material import DELETE, AppBar, Confirm, ListRow, MaterialPage, Meter, Panel, Section
from phoneworld.language import Say, join, say
from phoneworld.phone import Context, Do, Go, View, World
from phoneworld.ui import Column, Icon, Lazy, List, Row, Text, Widget
from phoneworld.world import BinnedFile, File, file_size, find_files, move_file, short_path

LARGE = 100_000_000
SUGGESTIONS = {
    "duplicates": ("content_duplicate", Say("重复文件", "Duplicate files")),
    "large": ("harddisk", Say("100 MB以上的文件", "Files over 100 MB")),
    "screenshots": ("cellphone_screenshot", Say("截屏", "Screenshots")),
}


def suggested(world: World, key: str) -> list[File]:
    every = find_files(world, "Pictures/Screenshots" if key == "screenshots" else "")
    if key == "duplicates":
        counts = Counter((file.text, file.size) for file in every)
        return [file for file in every if counts[file.text, file.size] > 1]
    return [file for file in every if key != "large" or file.bytes > LARGE]


@files.screen
def clean(view: View) -> Widget:
    every, binned = view.state.all(File), view.state.all(BinnedFile)
    total = sum(file.bytes for file in every)

    def share(kind: str) -> Widget:
        size, (icon, color) = sum(file.bytes for file in every if file.kind == kind), FILE_ICONS[kind]
        words = Row(Text(KINDS[kind], 14, flex=1), Text(file_size(size), 12.5, SLATE))
        meter = Column(words, Meter(size / max(total, 1)), flex=1, gap=4)
        return Row(Icon(icon, 22, color), meter, gap=16, pad=(16, 7), on_tap=Go(category, kind))

    def offer(key: str) -> Widget:
        found = suggested(view.world, key)
        note = join(items(len(found)), file_size(sum(file.bytes for file in found)))
        return ListRow(*SUGGESTIONS[key], note, Go(suggestion, key))

    used = Row(
        Text(file_size(total), 28),
        Text(Say("文件占用", "used by files"), 13, SLATE),
        gap=8,
        pad=(16, 8),
        align="baseline",
    )
    in_bin = join(items(len(binned)), file_size(sum(file.bytes for file in binned)))
    return MaterialPage(
        Bar(Say("清理", "Clean"), back=False),
        List(
            Panel(used, *map(share, KINDS)),
            Section(Say("清理建议", "Cleaning suggestions")),
            Panel(*map(offer, SUGGESTIONS), ListRow("delete_outline", BIN, in_bin, Go(bin_screen))),
        ),
        tabs=tabs.Bar(view),
    )


@files.screen_with(on_back=end_selection)
def suggestion(view: View, key: str) -> Widget:
    return Listing(
        view, AppBar(SUGGESTIONS[key][1]), suggested(view.world, key), empty=Say("无需清理", "Nothing to clean")
    )


def restore(ctx: Context, id: int) -> None:
    file = ctx.state.row(BinnedFile, id)
    ctx.toast(say("已恢复到 {path}", "Restored to {path}", path=short_path(move_file(ctx.world, file, file.path).path)))


def erase(ctx: Context, ids: tuple[int, ...]) -> None:
    ctx.state.delete(*(file for file in ctx.state.all(BinnedFile) if file.id in ids))
    ctx.back()


@files.layer
def confirm_erase(view: View, ids: tuple[int, ...]) -> Widget:
    names = ", ".join(file.name for file in view.state.all(BinnedFile) if file.id in ids)
    return Confirm(say("永久删除{n}？", "Delete {n} for ever?", n=items(len(ids))), names, DELETE, Do(erase, ids))


@files.screen_with(name="bin")
def bin_screen(view: View) -> Widget:
    binned = view.state.all(BinnedFile)[::-1]

    def row(file: BinnedFile) -> Widget:
        back = TextAction(Say("恢复", "Restore"), Do(restore, file.id), ACCENT_INK)
        gone = IconButton(
            "delete_forever_outline", Say("永久删除", "Delete for ever"), Go(confirm_erase, (file.id,)), SLATE
        )
        return FileRow(file, None, Row(back, gone), join(file_note(file), short_path(file.folder)))

    empty = TextAction(Say("清空", "Empty bin"), Go(confirm_erase, tuple(file.id for file in binned)), ACCENT_INK)
    rows = Lazy(binned, row) if binned else Empty(Say("回收站是空的", "The bin is empty"), "🗑")
    return MaterialPage(AppBar(BIN, empty if binned else None), List(rows))
