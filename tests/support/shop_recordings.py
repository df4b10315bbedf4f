"""Recordings of a small made-up shop and a ticket form, drawn with their hierarchies, and a way to import them."""

import json
from unittest.mock import patch

from phoneworld.actions import Action
from phoneworld.recording.hierarchy import ViewNode
from phoneworld.trace_importer import importer
from phoneworld.trace_importer.recording import Reading
from support.drawn_screens import HEIGHT, WIDTH, Drawing, episode, menu, tap

FINISH, ENTER, BACK = Action("finish"), Action("key", key="enter"), Action("key", key="back")
KETTLES = {"Copper kettle": "$31.50", "Travel kettle": "$18.00", "Glass teapot": "$24.90"}
BOX, CART, FILTER = (80, 64, 420, 126), (400, 1100, 530, 1180), (20, 150, 160, 200)


def type_text(text):
    return Action("type", text=text)


def centre_of(box):
    return tap((box[0] + box[2]) // 2, (box[1] + box[3]) // 2)


def search_box(page, text=""):
    page.draw.rounded_rectangle(BOX, 20, outline="gray", width=2)
    page.draw.text((100, 82), text or "Search goods", "black" if text else "gray", font_size=24)
    page.node(BOX, "EditText", "query", text=text, hint="Search goods", editable=True, focused=not text)
    page.node((10, 66, 70, 126), "ImageButton", "up", description="Back", clickable=True)
    return page.button((430, 68, 530, 122), "Search")


def with_cart(page, count):
    page.button(CART, "Cart")
    return page.text(500, 1066, str(count), 20, name="badge")


def home():
    page = Drawing("#fff3c0").text(30, 200, "Corner Store", 48, name="brand")
    page.button(BOX, "Find goods").button((30, 400, 250, 480), "Offers").button((290, 400, 510, 480), "Help")
    return with_cart(page, 0)


def search_page(text=""):
    page = search_box(Drawing("#e8f0ff"), text)
    for place, words in enumerate([f"{text} lid"] if text else ["toaster", "kettle", "blender"]):
        page.button((20 + place * 170, 200, 170 + place * 170, 250), words, "#607080")
    return page


def card_box(place):
    return 0, 220 + place * 200, WIDTH, 420 + place * 200


def results(goods=KETTLES, count=0, prices=None):
    """`prices` is what the hierarchy says, where that is not what is drawn."""
    page = search_box(Drawing(), "kettle").button(FILTER, "Filters")
    rows = page.node((0, 220, WIDTH, 1060), "RecyclerView", "goods")
    for place, (name, price) in enumerate(goods.items()):
        top = card_box(place)[1]
        row = page.node(card_box(place), "ViewGroup", "good", rows, clickable=True)
        page.photo((20, top + 20, 180, top + 180), name, row).text(200, top + 20, name, 28, name="name", parent=row)
        page.text(200, top + 120, price, 28, name="price", parent=row)
        if prices:
            page.nodes[-1] = ViewNode(page.nodes[-1].bounds, row, "TextView", "app:id/price", text=prices[place])
    return with_cart(page, count)


def product(name, count=0):
    page = Drawing("#f4fff4").title("Product").photo((20, 160, 520, 560), name).text(30, 600, name, 34, name="heading")
    page.text(30, 660, KETTLES[name], 30, name="cost").button((30, 900, 510, 980), "Add to cart")
    return with_cart(page, count)


def cart(name):
    return Drawing("#ffe8e8").title("Your cart").text(30, 200, name, 28, name="line").text(30, 900, "1 item", 24)


def filters(*chosen):
    page = Drawing("#f0e8ff").title("Filter by")
    for place, label in enumerate(("Steel", "Cordless", "On sale")):
        box = (20, 200 + place * 90, 200, 260 + place * 90)
        page.draw.rounded_rectangle(box, 12, "#1565c0" if label in chosen else "white", "gray")
        page.draw.text((40, box[1] + 16), label, "white" if label in chosen else "black", font_size=24)
        page.node(box, "CheckBox", text=label, checkable=True, checked=label in chosen, clickable=True)
    return page.button((280, 1000, 520, 1080), "Show results")


def searching():
    return [(home(), centre_of(BOX)), (search_page(), type_text("kettle")), (search_page("kettle"), ENTER)]


def buying():
    name = "Copper kettle"
    steps = [(results(), centre_of(card_box(0))), (product(name), tap(270, 940)), (product(name, 1), centre_of(CART))]
    return recording("buy", "Add a kettle to my cart", *searching(), *steps, (cart(name), FINISH))


def filtering():
    steps = [(results(), centre_of(FILTER)), (filters(), tap(100, 230)), (filters("Steel"), tap(400, 1040))]
    steel = results({"Steel kettle": "$40.00", "Hob kettle": "$22.00"})
    return recording("filter", "Find kettles made of steel", *searching(), *steps, (steel, FINISH))


def ticket_form(start="Oakby", end="Pinmouth"):
    page = Drawing("#fff8e0").title("Tickets")
    for box, name, text in (((20, 200, 250, 280), "start", start), ((290, 200, 520, 280), "end", end)):
        page.draw.text((box[0] + 10, 220), text, "black", font_size=30)
        page.node(box, "TextView", name, text=text, clickable=True)
    return page.button((20, 400, 520, 480), "Find trains")


def towns(title):
    return menu(title, ["Ashford Vale", "Birchwick", "Cedarholm"], "#e0f4ff")


def trains():
    page = Drawing("#eaffea").title("Ashford Vale to Birchwick")
    page.draw.rectangle((0, 300, WIDTH, HEIGHT), "#203020")
    return page.text(30, 200, "Fare: $12", 30, name="fare")


def travelling(instruction="Find trains from Ashford Vale to Birchwick", finish=FINISH):
    return recording(
        "trip",
        instruction,
        (ticket_form(), tap(100, 240)),
        (towns("Choose a town"), tap(200, 200)),
        (ticket_form("Ashford Vale"), tap(400, 240)),
        (towns("Choose a town"), tap(200, 290)),
        (ticket_form("Ashford Vale", "Birchwick"), tap(270, 440)),
        (trains(), finish),
    )


def recording(name, instruction, *steps):
    return episode(*steps, name=name, nodes=True, success=True, instruction=instruction)


def import_drawn(folder, *recordings, ocr=False):
    """Returns what the import reports, and `app.json`."""
    with patch.object(importer, "read_recordings", lambda *_: Reading(list(recordings))):
        (result,) = importer.import_recordings([folder.parent / "drawn"], folder, importer.Options(ocr=ocr))
    return result, json.loads((folder / "app.json").read_bytes())
