import pytest

from phoneworld.actions import Action
from phoneworld.buddy.policy import Reply
from phoneworld.buddy.step_reward import same_action, well_formed
from phoneworld.dialects import Screen, get_dialect

SCREEN = Screen((360, 800), '[0] button "Pay" (0,100,900,150)\n[1] button "Cancel" (0,151,900,200)')


@pytest.mark.parametrize(
    ("tried", "shown", "same"),
    [
        (Action("tap", 880, 110), Action("tap", 20, 145), True),
        (Action("tap", 20, 155), Action("tap", 20, 145), False),
        (Action("tap", 540, 740), Action("tap", 500, 700), True),
        (Action("tap", 560, 760), Action("tap", 500, 700), False),
        (Action("long_press", 20, 145), Action("tap", 20, 145), False),
        (Action("swipe", 100, 900, 120, 700), Action("swipe", 500, 600, 500, 100), True),
        (Action("swipe", 500, 100, 500, 600), Action("swipe", 500, 600, 500, 100), False),
        (Action("type", text="tea "), Action("type", text="tea"), True),
        (Action("type", text="1000"), Action("type", text="100"), False),
        (Action("key", key="home"), Action("key", key="back"), False),
        (Action("finish", text="Done!"), Action("finish"), True),
        (Action("finish"), Action("finish", text="38"), False),
        (Action("finish"), Action("finish", status="infeasible"), False),
        (None, Action("finish"), False),
    ],
)
def test_same_action(tried, shown, same):
    assert same_action(tried, shown, SCREEN) is same


def test_a_memory_dialect_needs_its_assessment():
    def formed(action, text, history):
        return well_formed(Reply(action, reply=text, prompt=None, tokens=()), get_dialect("openphone", history=history))

    assert formed(Action("wait"), "wait()", "actions")
    assert formed(Action("wait"), "<STATE_ASSESSMENT>Home</STATE_ASSESSMENT>wait()", "memory")
    assert not formed(Action("wait"), "wait()", "memory")
    assert not formed(None, "<STATE_ASSESSMENT>Home</STATE_ASSESSMENT>", "memory")
