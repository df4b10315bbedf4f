"""A form's labels and units."""

import pytest

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.kit import FormRow, Group, Input, Page
from phoneworld.phone import App
from phoneworld.tasks import Task, template
from phoneworld.ui.display import Placed, Run
from phoneworld.ui.style import Style
from phoneworld.verifiers import Infeasible

LONG = ["Confirmation", "Date of birth", "Emergency contact number", "紧急联系人电话", "纳税人识别号或统一社会信用代码"]


def drawn(inputs, seed=0, variation=False, **style):
    """The lines of text, and the fields."""
    app = App("sheet", "Sheet", style=Style(**style))

    @app.screen
    def home(view):
        return Page(Group(*(FormRow(view, input) for input in inputs)))

    @template(app, level=1)
    def look(world, rng):
        return Task(instruction="Look", verifier=Infeasible(), solution=[])

    def lines(ops):
        for mark, *_ in ops:
            yield from (
                lines(mark.block.ops) if isinstance(mark, Placed) else [mark.text] if isinstance(mark, Run) else []
            )

    env = SimulatedEnv([app], variation=variation, screenshot=False)
    env.reset(seed=seed)
    return list(lines(env.device.display().root.ops)), [it for it in env.elements() if it.role == "input"]


@pytest.mark.parametrize("style", [{}, {"text_scale": 1.1}, {"text_scale": 0.85, "weight": "light"}])
def test_a_long_label_shows_whole_at_every_font_size(style):
    for seed in range(10):
        lines, _ = drawn([Input(name, name, "-") for name in LONG[: 4 if style else 5]], seed, True, **style)
        assert not any("…" in line for line in lines) and "Confirmation" in lines


def test_only_a_label_that_needs_room_moves_its_field():
    _, fields = drawn([Input(name, name, "-") for name in ("To", "收货人姓名", "Date of birth", "Confirmation")])
    short, full, wrapped, wide = (field.bounds[0] for field in fields)
    assert short == full == wrapped < wide


def test_a_unit_shows_beside_the_field_and_is_not_its_text():
    lines, (field,) = drawn([Input("weight", "Weight", "0", "61.5", unit="kg")])
    assert "kg" in lines and field.text == "61.5"
    assert field.bounds[2] < drawn([Input("weight", "Weight", "0")])[1][0].bounds[2]
