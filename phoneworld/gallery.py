"""Contact sheets of an app's screens."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.tour import tour
from phoneworld.ui.text import break_lines
from phoneworld.ui.writing import write

GAP = 8
CAPTION = 22


def screens_of(env: SimulatedEnv, seed: int = 0) -> dict[str, Image.Image]:
    """A picture of each screen that a tour reaches, by name, in the order in which they are declared."""
    stops = tour(env, seed).stops
    declared = [screen for app in env.device.apps.values() for screen in app.screens.values() if screen in stops]
    declared += [own.interruption for own in env.device.disturbances if own.interruption in stops]
    pictures = {}
    for screen in declared:
        env.restore(stops[screen])
        try:
            pictures[repr(screen)] = Image.fromarray(env.device.screenshot())
        except Exception as error:
            error.add_note(f"while painting the screen {screen}")
            raise
    return pictures


def contact_sheet(pictures: Sequence[tuple[str, Image.Image]], columns: int) -> Image.Image:
    width, height = pictures[0][1].width + GAP, pictures[0][1].height + CAPTION + GAP
    columns = min(columns, len(pictures))
    sheet = Image.new("RGB", (columns * width + GAP, -(-len(pictures) // columns) * height + GAP), "#d9dbe0")
    draw = ImageDraw.Draw(sheet)
    for place, (name, picture) in enumerate(pictures):
        x, y = GAP + place % columns * width, GAP + place // columns * height
        write(draw, (x, y + 15), break_lines(name, 13, False, picture.width, 1)[0].text, "#222222", 13)
        sheet.paste(picture, (x, y + CAPTION))
    return sheet
