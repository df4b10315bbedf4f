import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.actions import Action
from phoneworld.files import decode_image
from phoneworld.trace_importer.perception import exposures, find_personal, perceive, redact, redact_text
from support.drawn_screens import dialog, episode, menu

PERSONAL = {
    "phone number": [
        *("13800138000", "138 0013 8000", "138****8000", "+86 138-0013-8000", "１３８００１３８０００", "010-55550142"),
        *(
            "(415) 555-0142",
            "415.555.0142",
            "4155550142",
            "+1 (415) 555-0142",
            "+44 20 7946 0958",
            "020 7946 0958",
            "4 1 5 5 5 5 0 1 4 2",
        ),
    ],
    "email": ["mei.lin+shop@example.co.uk", "m***n@example.com"],
    "id number": ["11010119900307001X", "078-05-1120", "E12345678"],
    "card number": ["4111 1111 1111 1111"],
}


@pytest.mark.parametrize(("kind", "value"), [(kind, value) for kind, values in PERSONAL.items() for value in values])
@pytest.mark.parametrize("sentence", ["{}", "Reach me on {}, please.", "联系方式：{}。", "请拨打{}联系"])
def test_personal_data_is_found_and_nothing_around_it_is_lost(kind, value, sentence):
    text = sentence.format(value)
    assert [(found.kind, text[found.start : found.end]) for found in find_personal(text)] == [(kind, value)]
    assert redact_text(text) == sentence.format("•" * len(value))


@pytest.mark.parametrize(
    "text",
    [
        *("2025-04-09 20:43", "03:00 - 03:45", "$1,299,000.00", "¥13800138000", "320,571 results", "月售2000+ 人均28"),
        *("Order 2025040912345678901234", "4111 1111 1111 1112", "@maple", "+27 colours", "31.2304416, 121.4737010"),
    ],
)
def test_ordinary_numbers_are_left(text):
    assert redact_text(text) == text


@given(st.text("0138 5-+()@.acom电", max_size=60))
def test_redacted_text_keeps_its_length_and_holds_nothing_more(text):
    clean = redact_text(text)
    assert len(clean) == len(text) and find_personal(clean) == []


def test_redaction_reaches_every_text_and_the_page_behind_a_dialog(monkeypatch):
    monkeypatch.setitem(sys.modules, "rapidocr", None)
    email = "mei@example.com"
    steps = (menu("Account", [email]), Action("type", text=email)), dialog(menu("Account", [email]), "Sign out?")
    perception = perceive([episode(*steps, nodes=True, instruction=f"Sign in as {email}")], ocr=False)
    assert [found.file for found in exposures(perception)] == ["drawn/e", "e/0"]
    box = next(element.text_bounds for element in perception.screen_of["e/0"].elements if element.text == email)

    redact(perception)
    (recording,) = perception.recordings
    frames = [*recording.frames, *(screen.frame for screen in perception.screen_of.values())]
    said = [(frame.action, frame.read_nodes()) for frame in frames]
    seen = [(screen.page, screen.layout) for screen in perception.screen_of.values()]
    assert "example" not in repr([recording.instruction, said, seen])
    for frame in frames:
        darkest, lightest = decode_image(frame.read_image(), frame.name).crop(box).convert("L").getextrema()
        assert lightest - darkest < 16
    assert "only what the hierarchies name" in perception.notes[0]
