"""Giving a screen its final layout, from its hierarchy, its pixels and the taps that were recorded on it."""

from collections.abc import Sequence

from phoneworld.storage.files import decode_image
from phoneworld.trace_importer.boxes import clip
from phoneworld.trace_importer.perception.cards import find_cards
from phoneworld.trace_importer.perception.keys import assign_keys
from phoneworld.trace_importer.perception.kinds import says_something
from phoneworld.trace_importer.perception.layers import without_scrim
from phoneworld.trace_importer.perception.ocr import TextReader
from phoneworld.trace_importer.perception.screens import ScreenEvidence, open_area
from phoneworld.trace_importer.perception.tabs import bottom_bar
from phoneworld.trace_importer.perception.targets import add_tapped
from phoneworld.trace_importer.perception.view_checks import checked_layout
from phoneworld.trace_importer.perception.view_controls import finish_controls
from phoneworld.trace_importer.recording import Frame


def lay_out(look: ScreenEvidence, acted_on: Sequence[Frame], reader: TextReader | None) -> None:
    """Sets the layout of the look's screen. `acted_on` are its frames; without a `reader`, no text is read."""
    # It loads OpenCV, which playing an imported app does not need.
    from phoneworld.trace_importer.perception.pixels.layout import pixel_layout

    screen, layout = look.screen, look.screen.layout
    image = decode_image(screen.frame.read_image(), screen.frame.name)
    within = open_area(screen.size, screen.keyboard, screen.panel)
    if layout.source == "hierarchy":
        if reader and look.needs_reading:
            lines = reader.read(image)
            layout = checked_layout(layout, pixel_layout(image, clip(within, look.body), lines), lines, within)
        if layout.source == "hierarchy":
            finish_controls(layout, image, within)
    elif screen.kind != "blank":
        # A data set's own text boxes are read again, as they are often worse.
        read = reader.read(image) if reader else look.lines
        if screen.panel:
            image, read = without_scrim(image, screen.panel, read)
        layout = pixel_layout(image, clip(within, look.body), read)
        if screen.kind == "loading" and says_something(layout, screen.size[1]):
            screen.kind = "page"
        # A dark list with a bar of tabs looks like a wallpaper with a dock, but a dock has no selection.
        if (
            screen.kind == "launcher"
            and not screen.package
            and any(e.selected for e in bottom_bar(layout, screen.size))
        ):
            screen.kind = "page"
    screen.layout = layout
    add_tapped(screen, acted_on, within)
    assign_keys(layout)
    layout.cards = find_cards(layout, within, min(screen.size))
