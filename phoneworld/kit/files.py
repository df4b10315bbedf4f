"""How the phone's files look, in any app."""

from phoneworld.formats import short_date
from phoneworld.kit.colors import GREY, INK, SLATE, WHITE
from phoneworld.kit.pictures import Picture
from phoneworld.kit.retouching import Retouched, retouch_of
from phoneworld.language import Words, join
from phoneworld.phone import Handler
from phoneworld.phone.files import File, file_size
from phoneworld.ui import Column, Icon, Row, Text, Widget

FILE_ICONS = {
    "picture": ("image", "#d9534a"),
    "video": ("movie", "#8e5bd0"),
    "audio": ("music_note", "#e08a1e"),
    "document": ("file_document", "#3b78e7"),
    "archive": ("folder_zip", "#8a6d4b"),
    "app": ("android", "#2e9e5b"),
    "other": ("file", "#78828c"),
}
"""The icon and colour of each kind of file."""
_LOOKS = {  # what lies around the words, what they are on, and their ink
    "receipt": ("#8b7355", "#fbf8ef", "#33302b"),
    "ticket": ("#4f5b66", "#d6ecf7", "#17324a"),
    "whiteboard": ("#b9bec4", "#fdfdfd", "#1f4fb8"),
    "screenshot": ("#20242b", "#eef2f8", INK),
}


def FilePicture(file: File, w: float, h: float | None = None, radius: float = 0) -> Widget:
    """A picture file, `w` dp wide and square unless `h` is given. Words drawn in it are not in the UI tree."""
    original, edits = retouch_of(file)
    return Retouched(_as_taken(file, original, w, h or w, radius), edits, w, h or w, radius)


def _as_taken(file: File, key: str, w: float, h: float, radius: float) -> Widget:
    if not file.look:
        return Picture(file.scene or "🌄", "#dcecf7", w, h, radius, key=key, always_drawn=True)
    around, paper, ink = _LOOKS[file.look]
    size = max(2, int(min(w / 22, h / (2.1 * len(file.drawn) + 5))))

    def line(place: int, words: str) -> Widget:
        left, _, right = words.partition("\t")
        main = Text(left, size, ink, place == 0, align="start" if right else "center", flex=1)
        return Row(main, Text(right, size, ink) if right else None)

    lines = (line(*own) for own in enumerate(file.drawn))
    sheet = Column(*lines, w=w * 0.84, gap=size * 0.4, pad=size, bg=paper)
    # The label stands in for the texts inside.
    return Column(sheet, w=w, h=h, bg=around, radius=radius, align="center", justify="center", label=file.name)


def Thumbnail(file: File, size: float = 44, radius: float = 8) -> Widget:
    """A square for any file: its picture, or else the icon of its kind."""
    if file.kind == "picture":
        return FilePicture(file, size, size, radius)
    icon, color = ("file_pdf_box", "#d93025") if file.path.endswith(".pdf") else FILE_ICONS[file.kind]
    return Row(Icon(icon, min(size * 0.6, 48), color), w=size, h=size, bg="#e9edf4", radius=radius, justify="center")


def file_note(file: File) -> Words:
    """Returns a file's size and date, as under its name: "3.2 MB · Feb 3"."""
    return join(file_size(file.bytes), short_date(file.modified))


def FileRow(
    file: File,
    on_tap: Handler | None,
    trail: Widget | None = None,
    note: Words = "",
    on_long_press: Handler | None = None,
) -> Widget:
    """A list's row for a file or attachment: its thumbnail, its name over its size and date, and a `trail` widget."""
    words = Column(Text(file.name, 14.5, lines=2), Text(note or file_note(file), 12, SLATE, lines=2), flex=1, gap=2)
    return Row(
        Thumbnail(file),
        words,
        trail,
        gap=14,
        pad=(16, 8, 8, 8),
        on_tap=on_tap,
        on_long_press=on_long_press,
        label=file.name if on_tap else None,
    )


def PageOfText(text: str, footer: Words = "") -> Widget:
    """A white sheet with a text on it, such as a page of a PDF. Its first line is a heading."""
    heading, _, rest = text.partition("\n")
    return Column(
        Text(heading, 17, bold=True, lines=6),
        Column(Text(rest, 14, lines=80), Row(h=max(20, 260 - 20 * rest.count("\n")))),
        Text(footer, 11, GREY, align="center"),
        gap=12,
        pad=(22, 26, 22, 10),
        margin=(12, 6),
        bg=WHITE,
    )
