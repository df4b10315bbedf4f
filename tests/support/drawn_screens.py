"""Screens of a made-up app, drawn with their hierarchies, for testing what looks at frames."""

from functools import cache
from io import BytesIO
from random import Random

from PIL import Image, ImageDraw, ImageFont

from phoneworld.actions import Action
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer.perception import perceive
from phoneworld.trace_importer.recording import Frame, Recording

WIDTH, HEIGHT = SIZE = (540, 1200)
TOP, BOTTOM = 140, 1090
ROW = 130
TABS = ("Home", "Orders", "Saved", "Me")
WORDS = ("amber", "basil", "cedar", "dune", "ember", "fjord", "grove", "harbor", "iris", "juniper", "kelp", "lotus")


@cache
def font(size):
    return ImageFont.load_default(size)


class Drawing:
    def __init__(self, background="white", size=SIZE, clock="9:41"):
        self.image = Image.new("RGB", size, background)
        self.draw = ImageDraw.Draw(self.image)
        self.nodes = [ViewNode((0, 0, *size), class_name="FrameLayout")]
        self.draw.text((20, 12), clock, fill="gray", font=font(20))

    def node(self, bounds, class_name="View", name="", parent=0, **flags):
        self.nodes.append(ViewNode(bounds, parent, class_name, f"app:id/{name}" if name else "", **flags))
        return len(self.nodes) - 1

    def text(self, x, y, text, size=24, fill="black", name="", parent=0, anchor="la"):
        self.draw.text((x, y), text, fill=fill, font=font(size), anchor=anchor)
        left, top, right, bottom = map(round, self.draw.textbbox((x, y), text, font=font(size), anchor=anchor))
        self.node((left - 2, top - 4, right + 2, bottom + 4), "TextView", name, parent, text=text)
        return self

    def button(self, bounds, label, fill="#1565c0", parent=0):
        self.draw.rounded_rectangle(bounds, 12, fill=fill)
        middle = (bounds[0] + bounds[2]) // 2, (bounds[1] + bounds[3]) // 2
        self.draw.text(middle, label, fill="white", font=font(22), anchor="mm")
        self.node(bounds, "Button", parent=parent, text=label, clickable=True)
        return self

    def photo(self, bounds, seed, parent=0):
        size = bounds[2] - bounds[0], bounds[3] - bounds[1]
        coarse = size[0] // 8, size[1] // 8
        noise = Image.frombytes("RGB", coarse, Random(seed).randbytes(coarse[0] * coarse[1] * 3))
        self.image.paste(noise.resize(size, Image.Resampling.BILINEAR), bounds[:2])
        self.node(bounds, "ImageView", "photo", parent)
        return self

    def title(self, text):
        self.draw.rectangle((0, 54, WIDTH, TOP - 1), fill="#ffd54f")
        self.draw.line((44, 82, 28, 96, 44, 110), fill="black", width=4)
        self.node((10, 66, 70, 126), "ImageButton", "up", description="Back", clickable=True)
        return self.text(90, 78, text, 32, name="title")

    def tabs(self, chosen):
        self.draw.rectangle((0, BOTTOM, WIDTH, HEIGHT), fill="#f0f0f0")
        bar = self.node((0, BOTTOM, WIDTH, 1176), "LinearLayout", "tabs")
        for place, label in enumerate(TABS):
            x, colour = place * 135 + 67, "#e53935" if label == chosen else "#707070"
            tab = self.node((x - 67, BOTTOM, x + 68, 1176), "", "tab", bar, clickable=True, selected=label == chosen)
            self.draw.ellipse((x - 17, 1102, x + 17, 1136), outline=colour, width=5)
            self.text(x, 1144, label, 18, colour, parent=tab, anchor="ma")
        return self

    def dimmed(self, opacity=0.6):
        self.image.paste(Image.blend(self.image, Image.new("RGB", self.image.size), opacity))
        return self

    def frame(self, name="0.png", action=None, *, nodes=False, quality=None, **fields):
        encoded = BytesIO()
        self.image.save(encoded, "JPEG", quality=quality) if quality else self.image.save(encoded, "BMP")
        read_nodes = (lambda: self.nodes) if nodes else None
        return Frame(name, self.image.size, encoded.getvalue, read_nodes, action, **fields)


def shop_name(seed, place):
    rng = Random(f"{seed}-{place}")
    return f"{rng.choice(WORDS).title()} {rng.choice(WORDS)} {place}"


def shops(seed=0, offset=0, clock="9:41", tab="Home"):
    """A list of shops between a title bar and a bar of tabs, scrolled by `offset`."""
    page = Drawing()
    rows = page.node((0, TOP, WIDTH, BOTTOM), "RecyclerView", "shops", scrollable=True)
    for place in range(offset // ROW, (offset + BOTTOM - TOP) // ROW + 1):
        top = TOP + place * ROW - offset
        row = page.node((0, top, WIDTH, top + ROW), "ViewGroup", "shop", rows, clickable=True)
        page.photo((20, top + 15, 120, top + 115), f"{seed}-{place}", row)
        page.text(140, top + 16, shop_name(seed, place), 26, name="name", parent=row)
        page.text(140, top + 66, f"{place + 2} km away", 18, "#606060", "distance", row)
        page.button((420, top + 60, 520, top + 110), "Add", parent=row)
    page.draw.rectangle((0, 0, WIDTH, 54), fill="white")
    page.draw.text((20, 12), clock, fill="gray", font=font(20))
    return page.title("Shops nearby").tabs(tab)


def menu(title, labels, background="white", ink="black"):
    """Rows of settings, each with an arrow."""
    page = Drawing(background).title(title)
    rows = page.node((0, TOP, WIDTH, 1176), "RecyclerView", "settings")
    for place, label in enumerate(labels):
        top = TOP + 20 + place * 84
        row = page.node((0, top, WIDTH, top + 84), "LinearLayout", "setting", rows, clickable=True)
        page.text(30, top + 28, label, fill=ink, name="label", parent=row)
        page.draw.line((496, top + 30, 508, top + 42, 496, top + 54), fill="gray", width=3)
    return page


def dialog(page, question, fill="white", ink="black"):
    page.dimmed()
    page.draw.rounded_rectangle(bounds := (60, 480, 480, 720), 16, fill=fill)
    page.nodes = [ViewNode(bounds, class_name="FrameLayout")]
    return page.text(90, 510, question, 28, ink).button((300, 640, 450, 696), "Delete")


def with_keyboard(page):
    page.draw.rectangle((0, 780, WIDTH, HEIGHT), fill="#d5d8de")
    for line, (letters, start) in enumerate((("qwertyuiop", 27), ("asdfghjkl", 54), ("zxcvbnm", 108))):
        for place, letter in enumerate(letters):
            x, y = start + place * 54, 890 + line * 76
            page.draw.rounded_rectangle((x - 23, y - 32, x + 23, y + 32), 6, fill="white")
            page.draw.text((x, y), letter, fill="black", font=font(28), anchor="mm")
    return page


def tap(x, y):
    """In the drawing's pixels."""
    return Action("tap", x * 1000 // WIDTH, y * 1000 // HEIGHT)


def swipe(distance):
    return Action("swipe", 500, 500, 500, 300 if distance > 0 else 700)


def episode(*steps, name="e", nodes=False, quality=None, **fields):
    """Each step is a drawing, or a drawing and the action taken on it."""
    pairs = [step if isinstance(step, tuple) else (step, None) for step in steps]
    frames = [
        drawing.frame(f"{name}/{place}", action, nodes=nodes, quality=quality)
        for place, (drawing, action) in enumerate(pairs)
    ]
    return Recording("drawn", name, "phoneworld", frames, **fields)


def screens_of(*steps, **options):
    """The screen of each step, without OCR."""
    return list(perceive([episode(*steps, **options)], ocr=False).screen_of.values())
