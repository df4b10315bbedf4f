import numpy as np
import pytest
from PIL import Image, ImageDraw

from phoneworld.trace_importer.perception import measure_text
from support.drawn_screens import font

BOX = (20, 20, 520, 120)


def field(background, text="", ink="black", size=30, x=50, anchor="lm", outline=None):
    image = Image.new("RGB", (540, 1200), "white")
    draw = ImageDraw.Draw(image)
    draw.rounded_rectangle((20, 20, 519, 119), 24, fill=background, outline=outline, width=2)
    draw.text((x, 70), text, fill=ink, font=font(size), anchor=anchor)
    return image


@pytest.mark.parametrize("text", ["Meeting with Alex", "16:00", "summer"])
@pytest.mark.parametrize("size", [22, 48])
@pytest.mark.parametrize(("background", "ink"), [((255, 255, 255), (30, 30, 30)), ((21, 101, 192), (255, 213, 79))])
def test_colours_and_size_are_measured(text, size, background, ink):
    style = measure_text(field(background, text, ink, size), BOX, text)
    assert (style.background, style.lines, style.align) == (background, 1, "left")
    assert np.abs(np.subtract(style.ink, ink)).max() < 25
    assert style.size == pytest.approx(size, rel=0.12)


def test_a_swatch_beside_the_letters_changes_neither_ink_nor_size():
    image = field("white", "Maroon", x=130)
    plain = measure_text(image, BOX, "Maroon")
    image.paste("darkred", (40, 35, 110, 105))
    assert measure_text(image, BOX, "Maroon") == plain


@pytest.mark.parametrize(("x", "anchor", "align"), [(270, "mm", "center"), (490, "rm", "right")])
def test_alignment_is_measured(x, anchor, align):
    assert measure_text(field("white", "Save", x=x, anchor=anchor), BOX).align == align


def test_a_broken_border_and_its_far_end_are_no_letters():
    image = field("white", "Weekly jogging", size=26)
    plain = measure_text(image, BOX, "Weekly jogging")
    for box in ((20, 48, 240, 50), (250, 48, 260, 50), (270, 48, 280, 50), (505, 52, 508, 84)):
        image.paste("#707070", box)
    assert measure_text(image, BOX, "Weekly jogging") == plain


@pytest.mark.parametrize("box", [BOX, (600, 0, 700, 50), (30, 30, 30, 30)], ids=["empty", "outside", "no area"])
def test_a_box_without_letters_gets_a_readable_style(box):
    image = field("#202020")
    style = measure_text(image, box)
    assert style.lines == 0 and abs(sum(style.ink) - sum(style.background)) > 400
