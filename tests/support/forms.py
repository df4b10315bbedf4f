"""An English app with a note and a form that is longer than the room above the keyboard."""

from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.kit import ActionBar, Button, FormRow, Group, Input, Page, TextArea, TitleBar
from phoneworld.phone import App, Do, Record
from phoneworld.tasks import Tap, Task, Type, template
from phoneworld.ui import List
from phoneworld.verifiers import Inserted

forms = App("forms", "Forms", locale="en")
INPUTS = [Input(f"line{number}", f"Line {number}", "Optional") for number in range(10)]


class Sheet(Record, table="forms.sheets"):
    text: str


def save(ctx):
    ctx.state.add(Sheet(text=" ".join([ctx.get("note", ""), *(input.value(ctx) for input in INPUTS)]).strip()))


@forms.screen
def home(view):
    rows = Group(*(FormRow(view, input) for input in INPUTS))
    return Page(
        TitleBar(forms.name, back=False),
        List(TextArea(view, "note", "Note"), rows),
        ActionBar(Button("Save", Do(save), flex=1)),
    )


@template(forms, level=1)
def write(world, rng):
    """Save a <b>note</b>."""
    verifier = Inserted(Sheet, text="<i>hi</i>")
    return Task(
        instruction="Save the note <i>hi</i>", verifier=verifier, solution=[Type("note", "<i>hi</i>"), Tap(save)]
    )


def forms_env(**options):
    return SimulatedEnv([forms], **options)
