"""The model of `app.json`. docs/app-format.md describes it for those who edit one by hand."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

VERSION = 1
APP_FILE = "app.json"
MAX_PIXEL = 1_000_000


def _ordered(box: tuple[int, int, int, int]) -> tuple[int, int, int, int]:
    if not (-MAX_PIXEL < box[0] < box[2] < MAX_PIXEL and -MAX_PIXEL < box[1] < box[3] < MAX_PIXEL):
        raise ValueError("bounds are left, top, right and bottom, with left < right and top < bottom")
    return box


Bounds = Annotated[tuple[int, int, int, int], AfterValidator(_ordered)]
Color = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Name = Annotated[str, Field(min_length=1, max_length=400)]
Side = Annotated[int, Field(gt=0, lt=MAX_PIXEL)]
Offset = Annotated[int, Field(ge=0, lt=MAX_PIXEL)]
Values = dict[str, str]
Role = Literal["text", "image", "button", "input", "checkbox", "radio", "switch", "tab", "list"]
Kind = Literal["page", "layer", "launcher", "splash", "loading", "blank"]
Gesture = Literal[
    "tap",
    "long_press",
    "type",
    "enter",
    "back",
    "home",
    "recents",
    "swipe_up",
    "swipe_down",
    "swipe_left",
    "swipe_right",
    "wait",
    "open_app",
    "close_app",
]
ON = "on"
"""The value of a switch that is on. One that is off is empty."""


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Lettering(Model):
    """How to paint new text in place of recorded text."""

    bounds: Bounds
    cover: Bounds | None = None
    """The recorded letters, which are painted over."""
    size: Annotated[int, Field(gt=0, le=1000)]
    color: Color = "#202020"
    background: Color = "#ffffff"
    align: Literal["start", "center", "end"] = "start"


class Switch(Model):
    """The element is on while `value` equals `on`."""

    value: Name
    on: str = ON
    look: Literal["chip", "checkbox", "radio", "switch", "dial", "option", "tag", "picture"] = "checkbox"
    """A tag only shows that a switch is on, and is hidden while it is off."""
    bounds: Bounds | None = None
    """Of the tick box or knob, if that is only a part of the element."""
    background: Color = "#ffffff"
    pictures: tuple[Name, Name] | None = None
    """For the look `picture`: the screens that show it off and on."""


class Element(Model):
    id: Name
    """The same on each screen of the page that shows it. Links and steps name it."""
    role: Role = "button"
    text: str = ""
    bounds: Bounds
    disabled: bool = False
    selected: bool = False
    field: Name | None = None
    """The value that typing here changes."""
    hint: str = ""
    secret: bool = False
    shows: str | None = None
    """A template for its text."""
    lettering: Lettering | None = None
    switch: Switch | None = None
    row: Offset | None = None
    """Its row in the page's listing."""
    fixed: bool = False
    """It floats over a list that scrolls."""


class Results(Model):
    """A part of a screen that answers a search, and is empty for any other."""

    bounds: Bounds
    background: Color = "#ffffff"
    value: Name


class Screen(Model):
    """One recorded look of a page. All bounds on it are in the pixels of `size`."""

    id: Name
    image: Name
    size: tuple[Side, Side]
    loading: bool = False
    guessed: bool = False
    """No hierarchy said what can be tapped, so any element may be a control."""
    panel: Bounds | None = None
    under: Name | None = None
    focus: Name | None = None
    values: Values = {}
    """The values that the picture shows. One that is absent is empty."""
    rows: list[Values] = []
    """The rows of the page's listing that the picture shows."""
    selected_rows: list[Offset] = []
    results: Results | None = None
    scroll: Name | None = None
    offset: Offset = 0
    elements: list[Element] = []


class Strip(Model):
    screen: Name
    top: Offset
    bottom: Side


class Scroll(Model):
    """A tall page, made of strips of screens laid end to end, which moves within `bounds`."""

    bounds: Bounds
    strips: Annotated[list[Strip], Field(min_length=1)]


class Listing(Model):
    """The rows of a table on a page, each drawn like the row at `row` on `screen`."""

    table: Name
    where: list[Name] = []
    """Only rows whose cells equal the values of these names are shown."""
    order: Name | None = None
    counts: tuple[Name, Name] | None = None
    """Values that show how many rows are chosen, and how many listed."""
    bounds: Bounds
    background: Color = "#ffffff"
    screen: Name
    row: Bounds
    gap: Offset = 0
    plain: bool = False
    """The model row has a picture of its own item, so only its texts are drawn."""
    elements: list[Element]


class Link(Model):
    """What a gesture does on a page."""

    gesture: Gesture = "tap"
    on: str = ""
    screen: Name | None = None
    """Where it was recorded. A link on an element works on every screen of the page that shows the element."""
    to: Name | None = None
    back: bool = False
    mode: bool = False
    """It opens a menu or a mode within the page, which back closes."""
    when: Values = {}
    set: Values = {}
    unpack: Values = {}
    """Each key is a template whose placeholders are set from the text on the right."""
    row: Literal["open", "select"] | None = None
    save: Name | None = None
    delete: Name | None = None
    text: str = ""
    """What was typed."""
    travel: Offset = 0
    """How far the finger moved in a swipe, of 1000."""
    origin: Literal["recorded", "sibling", "inferred"] = "recorded"
    count: Offset = 0
    recordings: list[str] = []


class Page(Model):
    id: Name
    name: Name
    kind: Kind = "page"
    outside: bool = False
    """It belongs to the phone or to another app."""
    priority: Literal["P0", "P1", "P2"] = "P2"
    visits: Offset = 0
    listing: Listing | None = None
    links: list[Link] = []
    screens: Annotated[list[Screen], Field(min_length=1)]


class Table(Model):
    columns: list[Name]
    required: list[Name] = []
    rows: list[Values] = []


class Wording(Model):
    zh: str
    en: str


class Start(Model):
    screen: Name | None = None
    via: list[Name] = []
    """The screens under it, which back returns to."""
    recording: str = ""
    values: Values = {}
    rows: dict[str, list[Values]] = {}
    """In place of those tables' own rows."""


class Step(Model):
    gesture: Gesture | Literal["see"] = "tap"
    on: str = ""
    text: str = ""
    row: Values = {}
    """Cells that pick a row of the page's listing."""
    path: tuple[Annotated[int, Field(ge=0, le=1000)], ...] = ()
    """A swipe's x, y, x2 and y2, or in place of `on` the x and y of a touch."""


class RowGoal(Model):
    table: Name
    was: Values | None = None
    """Cells that pick an existing row. Absent for a new row."""
    now: Values | None = None
    """Its cells at the end. Absent for a deleted row."""


class Answer(Model):
    kind: Literal["number", "time", "name"]
    text: Name
    among: list[str] = []
    derived_from: list[str] = []


class Goal(Model):
    page: Name | None = None
    screen: Name | None = None
    values: Values = {}
    rows: list[RowGoal] = []
    answer: Answer | None = None
    free: list[Name] = []
    """Settings that may change on the way."""


class Case(Model):
    """Each group of `slots` offers choices of values, which fill the placeholders in every other field."""

    instruction: Annotated[str, Field(min_length=1)] | Wording
    user_knows: str = ""
    slots: list[Annotated[list[Values], Field(min_length=1)]] = []
    start: Start = Start()
    steps: list[Step]
    goal: Goal


class Task(Model):
    id: Name
    kind: Name
    level: Annotated[int, Field(ge=1, le=4)] = 1
    split: Literal["train", "test"] = "train"
    cases: Annotated[list[Case], Field(min_length=1)]


class AppSpec(Model):
    """An imported app: data only, with its pictures in the folder beside it."""

    version: Annotated[Literal[1], BeforeValidator(lambda given: 1 if given == "1" else given)]
    id: Annotated[str, Field(pattern=r"^[\w-]{1,60}$")]
    name: Name
    package: str = ""
    language: Literal["zh", "en"] = "en"
    color: Color = "#1a73e8"
    start: Name
    values: Values = {}
    """What is typed, picked or carried from page to page, as it is at first."""
    settings: Values = {}
    """Values that last. A change to one that a task does not ask for is a side effect."""
    tables: dict[str, Table] = {}
    scrolls: dict[str, Scroll] = {}
    pages: Annotated[list[Page], Field(min_length=1)]
    tasks: list[Task] = []
