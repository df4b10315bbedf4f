import sys

import pytest

from phoneworld.storage.files import decode_image
from phoneworld.trace_importer.perception import perceive, tap_target
from phoneworld.trace_importer.perception.ocr import CACHE_VARIABLE, TextReader
from support.drawn_screens import episode, menu, shops, tap


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))


def test_a_screenshot_alone_gives_text_and_a_name(monkeypatch):
    perception = perceive([episode(menu("Account", ["Change password", "Call 415-555-0142", "Sign out"]))])
    (screen,) = perception.screen_of.values()
    assert (perception.pages[screen.page].name, perception.notes) == ("Account", [])
    assert tap_target(screen, tap(350, 200).point).text == "Change password"

    monkeypatch.delattr(TextReader, "_read")  # The cache must serve.
    lines = TextReader().read(decode_image(screen.frame.read_image(), "again"))
    assert [line.text for line in lines if line.bounds[1] > 140] == ["Change password", "Call 415-555-0142", "Sign out"]


def test_every_screen_without_a_hierarchy_is_read_with_progress(monkeypatch):
    monkeypatch.setattr(TextReader, "_read", lambda self, image: [])
    calls = []
    recordings = [episode(shops(1), shops(2), menu("Sound", ["Alarm tone"])), episode(shops(3), name="f", nodes=True)]
    perception = perceive(recordings, on_progress=lambda *call: calls.append(call))
    assert [screen.layout.source for screen in perception.screen_of.values()] == ["ocr", "ocr", "ocr", "hierarchy"]
    assert calls[-4:] == [("Reading screens", done, 4) for done in (1, 2, 3, 4)]


def test_with_ocr_turned_off_it_is_not_loaded_and_a_note_says_what_is_lost(without_ocr):
    perception = perceive([episode(shops())], ocr=False)
    assert perception.screen_of["e/0"].elements and "no text" in perception.notes[0]
    assert perceive([episode(shops(), nodes=True)]).notes == []
