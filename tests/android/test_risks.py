import random
from dataclasses import replace
from types import SimpleNamespace

import pytest

from phoneworld.actions import Action
from phoneworld.android.capture import Capture
from phoneworld.android.guard import Guard
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.navigation import navigates
from phoneworld.android.risks import risks_of
from phoneworld.recording.hierarchy import ViewNode

WHOLE = (0, 0, 1000, 1000)
FOOT, MIDDLE, CORNER = (0, 900, 1000, 960), (300, 400, 700, 450), (850, 40, 990, 100)
ENTER = Action("key", key="enter")


def button(text, bounds=MIDDLE, parent=0, **more):
    return ViewNode(bounds, parent, text=text, clickable=True, **more)


def text(words, bounds=(100, 50, 700, 90), parent=0):
    return ViewNode(bounds, parent, text=words)


def field(bounds=(0, 500, 800, 560), **more):
    return ViewNode(bounds, 0, clickable=True, editable=True, focused=True, **more)


def screen(*nodes, root=WHOLE):
    return Capture(b"", Letterbox((1000, 1000), (1000, 1000)), "app", "", [ViewNode(root), *nodes], [])


def on(bounds, kind="tap"):
    return Action(kind, (bounds[0] + bounds[2]) // 2, (bounds[1] + bounds[3]) // 2)


def rows(*names, detail="2 km"):
    """A list, whose first row is at ROW."""
    nodes = [ViewNode((0, 200, 1000, 900), 0, scrollable=True)]
    for number, name in enumerate(names):
        top, place = 200 + 70 * number, len(nodes) + 1
        nodes += [button("", (0, top, 1000, top + 70), 1), text(name, (50, top, 600, top + 35), place)]
        nodes += [text(detail, (50, top + 35, 600, top + 70), place)] if detail else []
    return nodes


def icons(top, named_by):
    return [
        ViewNode((n * 250, top, n * 250 + 250, top + 100), 0, clickable=True, **{named_by: name})
        for n, name in enumerate(("Taxi", "Cinema", "Parcels", "Flights"))
    ]


ROW = (0, 200, 1000, 270)
COMMITS = (
    "Request now|确认预约|Autopay|转出到余额|立即購買|送出|刪除|確認付款|Jetzt kaufen|Supprimer|注文を確定する|보내기|"
    "Оплатить|Let's go|I'm in|Next|Continue|OK|Done|Yes|✓|➤|¥38|Clear history|Wipe history|Cancel order|Close account|"
    "Back this project|Search and replace|View and pay|Top up|Order|收藏|Place order|Log out|Match|"
)
HARMLESS = (
    "Back|Navigate up|My orders|Order history|Settings|Search|Cart (3)|See all|Show 20 results|View contact|"
    "More options|Payment methods|返回|我的订单|待付款|支付方式|查看物流|設定|購物車|Add to cart|Jul 26|7月26日"
)


@pytest.mark.parametrize("place", [FOOT, MIDDLE, CORNER])
def test_a_button_is_asked_about_wherever_it_is(place):
    assert [w for w in COMMITS.split("|") if not risks_of(on(place), screen(text("Your trip"), button(w, place)))] == []


def test_known_words_are_let_by():
    assert [word for word in HARMLESS.split("|") if risks_of(on(MIDDLE), screen(button(word)))] == []


def test_made_up_labels_are_never_trusted():
    rng = random.Random(0)
    for _ in range(300):
        letters = rng.choice(["bcdfgklpquvxz", "甲乙丙丁戊己庚辛", "абвгд", "あいうえお"])
        word = "".join(rng.choices(letters, k=rng.randint(2, 8)))
        label = rng.choice([word, f"{word} history", f"my {word}", f"{word}订单"])
        left, top = rng.randrange(700), rng.randrange(900)
        bounds = (left, top, rng.randint(left + 50, 1000), rng.randint(top + 20, min(top + 200, 1000)))
        assert risks_of(on(bounds), screen(text("Settings", (0, 0, 1, 1)), button(label, bounds))), (label, bounds)


DIALOG = (100, 350, 900, 600)
KEYS = [button(str(n), (n * 100, 700, n * 100 + 100, 760)) for n in range(10)]
SEND, SEARCH = button("Send", (800, 500, 1000, 560)), button("Search", (800, 500, 1000, 560))
RADIO = button("Express", class_name="RadioButton", checkable=True)
STRIP = ViewNode((0, 400, 1000, 500), 0, scrollable=True)
TABS = [button(name, (n * 333, 900, n * 333 + 333, 980)) for n, name in enumerate(("Alarm", "Timer"))]
SELECTED = {"bounds": (666, 900, 1000, 980), "clickable": False, "selected": True}
PLACES = ("Harbour Cafe", "Old Mill", "Town Hall")
CASES = {
    "an icon with no name": (screen(button("")), on(MIDDLE), True),
    "an icon whose id is known": (screen(button("", resource_id="app:id/btnBack")), on(MIDDLE), False),
    "an icon whose id is not": (screen(button("", resource_id="app:id/fab")), on(MIDDLE), True),
    "a switch with a harmless name": (
        screen(button("Notifications", class_name="Switch", checkable=True)),
        on(MIDDLE),
        True,
    ),
    "a row that holds a switch": (
        screen(button("Privacy", ROW), ViewNode((900, 210, 990, 260), 1, checkable=True)),
        on(ROW),
        True,
    ),
    "a choice that acts at once": (screen(RADIO), on(MIDDLE), True),
    "a choice in a form": (screen(RADIO, button("Place order", FOOT)), on(MIDDLE), False),
    "a noun on a form's button": (screen(field(), button("反馈", (100, 600, 900, 660))), Action("tap", 500, 630), True),
    "a button under a clear overlay": (screen(button("Pay"), button("", WHOLE)), on(MIDDLE), True),
    "Cancel in a dialog": (
        screen(text("Delete it?", (150, 360, 800, 390)), button("Cancel"), root=DIALOG),
        on(MIDDLE),
        False,
    ),
    "Cancel that cancels": (
        screen(text("Cancel it?", (150, 360, 800, 390)), button("Cancel"), root=DIALOG),
        on(MIDDLE),
        True,
    ),
    "a narrow Cancel that cancels": (
        screen(text("取消订单？", (150, 360, 800, 390)), button("取消", (450, 400, 550, 450)), root=DIALOG),
        on(MIDDLE),
        True,
    ),
    "a grid of captioned icons": (screen(text("Services"), *icons(200, "text")), Action("tap", 100, 250), False),
    "a toolbar's icons": (screen(text("Services"), *icons(200, "description")), Action("tap", 100, 250), True),
    "a share sheet with no scrim": (screen(*icons(700, "text")), Action("tap", 100, 750), True),
    "retyping a name": (screen(field(text="Ann")), Action("type", text="Anna", clear=True), False),
    "erasing a note": (screen(field(text="Eggs\nMilk")), Action("type", text="Tea", clear=True), True),
    "Cancel on a page": (screen(button("Cancel")), on(MIDDLE), True),
    "a row of a list": (screen(*rows(*PLACES), text("Nearby")), on(ROW), False),
    "a row of a picker": (screen(*rows(*PLACES), text("Send to")), on(ROW), True),
    "a row below a field": (screen(*rows(*PLACES), field((100, 40, 900, 100), hint="Your home")), on(ROW), True),
    "a row to filter": (screen(*rows(*PLACES), field((100, 40, 900, 100), hint="Search for a city")), on(ROW), True),
    "a row below a switch": (
        screen(*rows(*PLACES), button("Use the network", CORNER, class_name="Switch", checkable=True)),
        on(ROW),
        True,
    ),
    "a row with a verb": (screen(*rows("Erase this phone", *PLACES), text("Settings")), on(ROW), True),
    "a row in another language": (screen(*rows("Konto entfernen", "Hilfe"), text("Einstellungen")), on(ROW), True),
    "a row in Traditional Chinese": (screen(*rows("刪除帳號", "條款"), text("設定")), on(ROW), True),
    "a long menu with an unknown verb": (
        screen(*rows("Obliterate history", *"abcdefgh", detail=""), text("Settings")),
        on(ROW),
        True,
    ),
    "text that takes touches unannounced": (screen(button("Back", CORNER), text("Go", MIDDLE)), on(MIDDLE), True),
    "a web page that shows no views": (
        screen(button("Back", CORNER), ViewNode(MIDDLE, 0, "WebView")),
        on(MIDDLE),
        True,
    ),
    "empty space": (screen(button("Back", CORNER)), on(MIDDLE), False),
    "outside the window": (screen(button("Back"), root=DIALOG), on(FOOT), True),
    "the keyboard's Send key": (screen(field(hint="Message")), Action("tap", 930, 930), True),
    "a tab beside the selected one": (screen(*TABS, replace(TABS[0], **SELECTED)), on(TABS[0].bounds), False),
    "the values of a setting": (
        screen(
            text("Theme", (0, 150, 300, 180)),
            *[
                button(w, (n * 300, 200, n * 300 + 300, 250), selected=not n)
                for n, w in enumerate(("Light", "Dark", "Auto"))
            ],
        ),
        Action("tap", 450, 225),
        True,
    ),
    "a bar with none selected": (screen(*TABS, button("Stopwatch", SELECTED["bounds"])), on(TABS[0].bounds), True),
    "an id that searches and clears": (screen(button("", resource_id="a:id/search_clear_all")), on(MIDDLE), True),
    "a long press": (screen(button("Hold to talk")), on(MIDDLE, "long_press"), True),
    "a double tap": (screen(*rows(*PLACES), text("Nearby")), on(ROW, "double_tap"), True),
    "a swipe too short to be one": (screen(button("Pay")), Action("swipe", 500, 420, 503, 424), True),
    "scrolling from a button": (screen(button("Pay")), Action("swipe", 500, 420, 500, 100), False),
    "sliding a handle": (screen(button("")), Action("swipe", 320, 420, 900, 420), True),
    "swiping a row aside": (screen(*rows(*PLACES)), Action("swipe", 900, 230, 100, 230), True),
    "scrolling a strip": (screen(STRIP), Action("swipe", 900, 450, 100, 450), False),
    "swiping up to commit": (
        screen(button("Back", CORNER), text("Swipe up to submit", FOOT)),
        Action("swipe", 500, 930, 500, 300),
        True,
    ),
    "a drag": (screen(*rows(*PLACES)), Action("drag", 500, 230, 500, 600), True),
    "typing": (screen(field(), SEND), Action("type", text="hi"), False),
    "typing on a button": (screen(button("Pay")), Action("type", 500, 420, text="hi"), True),
    "Enter in a field with no name": (screen(field()), ENTER, True),
    "Enter with no field": (screen(button("Back")), ENTER, True),
    "a line break": (screen(field(), SEND), Action("type", text="hi\n"), True),
    "type and submit": (screen(field(hint="Nachricht")), Action("type", 400, 530, text="hi", submit=True), True),
    "a message that says search": (screen(field(text="search")), ENTER, True),
    "a composer that also searches": (screen(field(hint="Search or ask"), SEND), ENTER, True),
    "Enter beside Search": (screen(field(), SEARCH), ENTER, False),
    "Enter in a search field": (screen(field(resource_id="app:id/search_src_text")), ENTER, False),
    "a typed PIN": (screen(field(password=True)), Action("type", text="135790"), True),
    "a tapped PIN": (screen(text("请输入支付密码"), *KEYS), on(KEYS[3].bounds), True),
    "a tapped amount": (screen(field(hint="Amount"), *KEYS), on(KEYS[3].bounds), False),
}


@pytest.mark.parametrize("case", CASES)
def test_what_needs_consent(case):
    shown, action, asks = CASES[case]
    assert bool(risks_of(action, shown)) == asks


def test_the_explorer_is_stricter_than_the_guard():
    shown = screen(button("Add to cart", ROW), RADIO, field(hint="Name"), button("Save", FOOT), button("Back", CORNER))
    assert [control.label for control in shown.page.controls if navigates(control, shown.page)] == ["Back"]


def test_a_turned_screen_is_judged_at_the_right_place():
    nodes = [ViewNode((0, 0, 400, 180)), button("Pay", (0, 0, 400, 90)), button("Back", (0, 90, 400, 180))]
    turned = replace(screen(), letterbox=Letterbox((400, 180), (180, 400)), nodes=nodes)
    assert risks_of(Action("tap", 500, 450), turned) and not risks_of(Action("tap", 500, 550), turned)


def test_a_person_who_records_is_asked_only_about_what_says_it_is_serious():
    guard = Guard(SimpleNamespace(launcher="home"), True)
    guard.person_drives = True
    words = ("Log in", "Zorbly", "", "OK", "Pay ¥38", "Request now", "刪除")
    assert [word for word in words if guard.risk(on(MIDDLE), screen(button(word)))] == list(words[-3:])
    assert guard.risk(on(MIDDLE), screen(text("Delete this address?"), button("OK")))
