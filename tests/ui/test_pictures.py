"""Drawn pictures, avatars and QR codes."""

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.kit import Avatar, Cover, Picture
from phoneworld.language import Say
from phoneworld.painters.raster import RasterPainter
from phoneworld.ui import Column, QrCode
from phoneworld.ui.assets import emoji_file
from phoneworld.ui.display import Display, Run
from phoneworld.ui.layout import Layout
from phoneworld.ui.look import Look
from phoneworld.ui.subjects import lineage, named, subject_of, subjects

TINT, BEHIND = "#ffe9dc", "#ff00ff"


def laid_out(widget, size=(100, 100), **look):
    return Display(Layout(Look(**look), {}).block(Column(widget, bg=BEHIND), *size))


def painted(widget, size=(100, 100), **look):
    return RasterPainter(size).paint(laid_out(widget, size, **look))


@pytest.mark.parametrize(
    ("name", "subject"),
    [
        ("牛肉面", "noodles"),
        ("油泼面(大碗)", "noodles"),
        ("Beef Noodles", "noodles"),
        ("ＦＲＩＥＤ_rice-02", "fried-rice"),
        ("Fish with Pickled Greens", "fish-dish"),
        ("鲜切牛肉火锅双人餐", "hot-pot"),
        ("牛奶面包", "bread"),
        ("纯棉T恤", "t-shirt"),
        ("fresh strawberries", "strawberry"),
        ("跑鞋男", "shoes"),
        ("jacket women", "coat"),
        ("female", "woman"),
        ("hot dog", "sandwich"),
        *(
            (name, None)
            for name in ("cat food", "apple store", "桌面", "熊猫", "牛腩焯水", "钱包", "location", "", "12")
        ),
    ],
)
def test_a_name_is_of_the_subject_that_it_ends_in(name, subject):
    assert getattr(named(name), "id", None) == subject


@given(st.text())
def test_any_text_can_be_a_name(name):
    assert named(name) in (None, *subjects().values())
    assert named(f"{name} () 牛肉面").id == "noodles"


def test_the_name_decides_before_the_emoji():
    assert [subject_of("🍊", name).id for name in ("", "鲜榨橙汁", "维生素C")] == ["orange", "fruit-drink", "medicine"]


def test_each_word_and_emoji_leads_to_its_own_subject():
    for id, subject in subjects().items():
        assert lineage(id)[0] == id
        assert {named(word.replace("-", " ")).id for word in subject.words if word != subject.description.lower()} <= {
            id
        }
        assert all(emoji_file(f"{own}\ufe0f") and subject_of(own).id == id for own in subject.emoji)


@pytest.mark.parametrize("size", [(40, 40), (90, 24), (24, 60), (1, 1)])
def test_every_setting_fills_its_frame(size):
    by_setting = {subject.setting: subject.emoji[0] for subject in subjects().values() if subject.emoji}
    for emoji in (*by_setting.values(), "🌄", "🧩"):
        pixels = painted(Picture(emoji, TINT, *size, 0), size)
        assert not (pixels == (255, 0, 255)).all(axis=2).any(), emoji
        commonest = np.unique(pixels.reshape(-1, 3), axis=0, return_counts=True)[1].max()
        assert commonest <= max(1, pixels.size // 3 * 0.5), emoji


def test_a_picture_stays_inside_its_round_corners():
    pixels = painted(Picture("🍉", TINT, 60, radius=(20, 0, 20, 0)))
    behind = (pixels == (255, 0, 255)).all(axis=2)
    assert behind[60:].all() and behind[:, 60:].all() and behind[2, 2] and behind[57, 57]
    assert not behind[2, 57] and not behind[57, 2]


def test_printed_words_are_drawn_in_the_locale_and_stay_out_of_the_tree():
    picture = Picture("🍜", TINT, 100, headline=Say("招牌", "Best"), banner=Say("面馆", "Noodle Bar"), price=1850)
    for locale, words in (("zh", ["招牌", "面馆", "¥18.5"]), ("en", ["Best", "Noodle Bar", "¥18.5"])):
        display = laid_out(picture, locale=locale)
        assert [mark.text for mark, *_ in display.root.ops if isinstance(mark, Run)] == words
        assert display.elements() == []


@given(st.text("面W i😀\n", max_size=30), st.integers(10, 200), st.integers(10, 200))
def test_printed_words_never_leave_the_picture(words, w, h):
    ops = laid_out(Picture("🍜", TINT, w, h, 4, headline=words, banner=words, price=123456), (200, 200)).root.ops
    assert all(
        x >= 0 and y >= 0 and x + across <= w + 1e-6 and y + down <= h + 1e-6 for _, x, y, across, down in ops[1:]
    )


def test_a_covers_caption_is_in_the_tree():
    assert [element.text for element in laid_out(Cover("🍰", 1, None, 90, caption="蛋糕")).elements()] == ["蛋糕"]


def test_people_have_their_own_avatars_in_both_locales():
    people = [Say(f"林{n}", f"Lin {n}") for n in range(30)]
    faces = [painted(Avatar("👩", 32, of=who), (32, 32)).tobytes() for who in people]
    assert len(set(faces)) == len(people)
    assert painted(Avatar("👩", 32, of=people[0]), (32, 32), locale="en").tobytes() == faces[0]


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("text", ["51106549", "1966184633283034", "取票码 E42"])
def test_a_qr_code_holds_its_text(text, theme):
    pixels = painted(QrCode(text, 200), (200, 200), theme=theme)
    assert cv2.QRCodeDetector().detectAndDecode(pixels)[0] == text
