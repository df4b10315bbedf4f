import sys

import pytest

from phoneworld.errors import MissingExtra
from phoneworld.files import decode_image
from phoneworld.trace_importer.perception import exposures, perceive, pipeline, redact, tap_target
from phoneworld.trace_importer.perception.ocr import CACHE_VARIABLE, TextReader, ocr_installed
from support.drawn_screens import episode, menu, shops, tap

needs_ocr = pytest.mark.skipif(not ocr_installed(), reason="the ocr extra is not installed")


@pytest.fixture
def without_ocr(monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)


@pytest.fixture(autouse=True)
def own_cache(monkeypatch, tmp_path):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))


@needs_ocr
def test_a_screenshot_alone_gives_text_a_name_and_redaction(monkeypatch):
    perception = perceive([episode(menu("Account", ["Change password", "Call 415-555-0142", "Sign out"]))])
    (screen,) = perception.screen_of.values()
    assert (perception.pages[screen.page].name, perception.notes) == ("Account", [])
    assert tap_target(screen, tap(350, 200).point).text == "Change password"
    assert [(found.kind, found.hint) for found in exposures(perception)] == [("phone number", "…42")]

    with monkeypatch.context() as patch:
        patch.delattr(TextReader, "_read")  # The cache must serve.
        redact(perception)
    assert exposures(perception) == []
    lines = TextReader().read(decode_image(screen.frame.read_image(), "redacted"))
    assert [line.text for line in lines if line.bounds[1] > 140] == ["Change password", "Sign out"]


def test_automatic_ocr_reads_one_screen_of_each_page_first(monkeypatch):
    monkeypatch.setattr(pipeline, "ocr_installed", lambda: True)
    monkeypatch.setattr(pipeline, "AUTOMATIC_OCR_SCREENS", 2)
    monkeypatch.setattr(TextReader, "_read", lambda self, image: [])
    perception = perceive([episode(shops(1), shops(2), menu("Sound", ["Alarm tone"]))])
    assert [screen.layout.source for screen in perception.screen_of.values()] == ["ocr", "pixels", "ocr"]
    assert "1 screen has" in perception.notes[0] and "--ocr" in perception.notes[0]


def test_without_the_extra_a_note_says_what_is_lost(without_ocr):
    perception = perceive([episode(shops())])
    assert perception.screen_of["e/0"].elements
    assert "no text" in perception.notes[0] and 'Install the "ocr" extra' in perception.notes[0]
    assert perceive([episode(shops(), nodes=True)]).notes == []


def test_without_the_extra_what_needs_it_is_refused(without_ocr):
    with pytest.raises(MissingExtra):
        perceive([episode(shops())], ocr=True)
    with pytest.raises(MissingExtra):
        redact(perceive([episode(shops())]))
