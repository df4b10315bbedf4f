"""The editor, which crops, filters and brightens a picture, and saves the result beside it."""

import posixpath
from dataclasses import replace

from phoneworld.apps.photos.acting import has_room
from phoneworld.apps.photos.app import photos
from phoneworld.kit import IconButton, Page, Slider, TextAction, TopBar, selected
from phoneworld.kit.colors import ACCENT_INK, INK, SLATE, WHITE
from phoneworld.kit.files import FilePicture
from phoneworld.kit.material import SURFACE, TONAL, GonePage
from phoneworld.kit.retouching import BRIGHTNESS, CROPS, Retouch, retouch_of, retouched_text
from phoneworld.language import Say, Words, say
from phoneworld.phone import Back, Context, Do, Handler, Set, View
from phoneworld.ui import Column, Icon, Row, Text, Widget
from phoneworld.world import File, save_file

BLACK = "#000000"
TOOL = "tool"
TOOLS = {"filter": Say("滤镜", "Filters"), "crop": Say("裁剪", "Crop"), "brightness": Say("亮度", "Brightness")}
FILTER_NAMES = {
    "none": Say("无", "None"),
    "warm": Say("暖阳", "Warm"),
    "cool": Say("冷调", "Cool"),
    "rose": Say("玫瑰", "Rose"),
    "faded": Say("褪色", "Faded"),
}
CROP_NAMES: dict[str, Words] = {
    "original": Say("原始", "Original"),
    "square": Say("正方形", "Square"),
    "wide": "16:9",
    "portrait": "3:4",
}
_CROP_ICONS = {"original": "crop_free", "square": "crop_square", "wide": "crop_landscape", "portrait": "crop_portrait"}


def Whole(view: View, file: File, taken: float) -> Widget:
    """A picture in its own shape, as large as the screen allows when bars have `taken` some dp of its height."""
    crop, (width, height) = retouch_of(file)[1].crop, view.world.screen
    shape = (1.4 if file.look else 1.2) if crop == "original" else CROPS[crop]
    w = int(min(width, max(60, height - taken) / shape))
    return FilePicture(file, w, int(w * shape))


def _draft(view: View, file: File) -> Retouch:
    own = retouch_of(file)[1]
    return Retouch(view.get("crop", own.crop), view.get("filter", own.filter), view.get("brightness", own.brightness))


def edited(file: File, edits: Retouch) -> File:
    return replace(file, text=retouched_text(file, edits))


def save_copy(ctx: Context, id: int) -> None:
    file = ctx.state.row(File, id)
    if (copy := edited(file, _draft(ctx, file))) == file:
        ctx.toast(Say("还没有任何修改", "Nothing has been changed"))
    elif has_room(ctx):
        stem, suffix = posixpath.splitext(file.path)
        saved = save_file(ctx.world, copy, f"{stem}-edited{suffix}")
        ctx.back()
        ctx.set(at=saved.id)
        ctx.toast(say("已保存副本 {it}", "Copy saved as {it}", it=saved.name))


def _Option(face: Widget, name: Words, on_tap: Handler, on: bool) -> Widget:
    words = Text(name, 12, ACCENT_INK if on else INK, on)
    bg = TONAL if on else None
    return Column(
        face, words, flex=1, gap=4, pad=(0, 6), align="center", bg=bg, radius=12, on_tap=on_tap, flags=selected(on)
    )


@photos.screen_with(dark=True)
def editor(view: View, id: int) -> Widget:
    if (file := view.state.get(File, id)) is None:
        return GonePage()
    draft, tool = _draft(view, file), view.get(TOOL, "filter")

    def filter(key: str) -> Widget:
        face = FilePicture(edited(file, Retouch(filter=key)), 52, radius=8)
        return _Option(face, FILTER_NAMES[key], Set("filter", key), key == draft.filter)

    def crop(key: str) -> Widget:
        return _Option(Icon(_CROP_ICONS[key], 36, SLATE), CROP_NAMES[key], Set("crop", key), key == draft.crop)

    def tab(key: str) -> Widget:
        on = key == tool
        words, bg = Text(TOOLS[key], 14, bold=on), TONAL if on else None
        return Row(
            words,
            flex=1,
            h=36,
            justify="center",
            bg=bg,
            radius=18,
            on_tap=Set(TOOL, key),
            role="tab",
            flags=selected(on),
        )

    if tool == "brightness":
        panel = Slider(TOOLS[tool], BRIGHTNESS, draft.brightness, lambda level: Set("brightness", level))
        panel = Column(Text(f"{draft.brightness:+}" if draft.brightness else "0", 15, align="center"), panel)
    else:
        panel = Row(*(map(filter, FILTER_NAMES) if tool == "filter" else map(crop, CROP_NAMES)), gap=2)
    close = IconButton("close", Say("放弃修改", "Discard"), Back(), WHITE)
    save = TextAction(Say("保存副本", "Save copy"), Do(save_copy, id), "#ffb899")
    return Page(
        TopBar(close, Text(Say("编辑", "Edit"), 18, WHITE, flex=1), save, bg=BLACK),
        Column(Whole(view, edited(file, draft), 280), flex=1, align="center", justify="center", bg=BLACK),
        Column(Column(panel, h=96, justify="center"), Row(*map(tab, TOOLS)), gap=6, pad=12, bg=SURFACE),
        bg=BLACK,
    )
