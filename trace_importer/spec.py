"""The model of `app.json`. docs/app-format.md describes it for those who edit one by hand."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from phoneworld.trace_importer.instructions import asks_to_open

VERSION = 2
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


class Agenda(Model):
    """Lists one cell of each matching row inside an element, as a day of a month's grid lists its events."""

    table: Name
    where: Values
    column: Name
    bounds: Bounds
    background: Color = "#ffffff"


class Element(Model):
    id: Name
    """The same on each screen of the page that shows it. Links and steps name it."""
    role: Role = "button"
    text: str = ""
    bounds: Bounds
    disabled: bool = False
    enabled_by: Name | None = None
    """It is disabled exactly while this value is empty."""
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
    card: Name | None = None
    """The id of the card that it is, or lies in."""
    agenda: Agenda | None = None

    @property
    def is_control(self) -> bool:
        return self.role not in ("text", "image", "list")


class Results(Model):
    """A part of a screen that answers a search, and is empty for any other."""

    bounds: Bounds
    background: Color = "#ffffff"
    value: Name


class ScreenSpec(Model):
    """One recorded look of a page. All bounds on it are in the pixels of `size`."""

    id: Name
    image: Name
    size: tuple[Side, Side]
    loading: bool = False
    guessed: bool = False
    """No hierarchy said what can be tapped, so a tap on any element is flagged as unexplained."""
    needs: Values = {}
    """The choices that the picture depends on. It is opened only while they hold."""
    sets: Values = {}
    """Values that are set when it is opened."""
    panel: Bounds | None = None
    under: Name | None = None
    focus: Name | None = None
    values: Values = {}
    """The values that the picture shows. One that is absent is empty."""
    rows: list[Values] = []
    """The rows of the page's listing that the picture shows."""
    without: list[Values] = []
    """Rows that had been deleted. The picture's list is true only while they are gone."""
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
    jumps: bool = False
    """The listing that it leads to moves to where `to` shows it, instead of staying where it was scrolled to."""
    search: Name | None = None
    """It submits this query, unless `to` shows the results already."""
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
    resets: list[Name] = []
    """Values that return to their defaults when it is opened anew."""
    drafts: list[Name] = []
    """Values that going back leaves as they were before it opened."""
    listing: Listing | None = None
    links: list[Link] = []
    screens: Annotated[list[ScreenSpec], Field(min_length=1)]


class Table(Model):
    columns: list[Name]
    required: list[Name] = []
    rows: list[Values] = []
    added: Name | None = None
    """A value that lists the first cell of each row added, one to a line, so that screens can depend on it."""
    count: Name | None = None
    """A value that goes up and down with its rows, as a cart's badge does."""


class Card(Model):
    """An item that the recordings showed in a list or feed."""

    id: Name
    title: Name
    fields: Values = {}
    """Its other texts. `price` and `rating` are named so; the rest are `text1`, `text2` and so on."""
    screen: Name
    picture: Bounds | None = None
    """Its own picture, on `screen`."""


class CardAction(Model):
    """A button, such as Add to cart, that saves a card's title as a row."""

    label: Name
    save: Name


class CardTable(Model):
    rows: list[Card]
    action: CardAction | None = None


class Search(Model):
    """A search that was recorded, and the link that went on from it."""

    words: Name
    suggestion: str = ""
    """The label that was tapped, where that was not a search for the words themselves."""
    link: Link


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
    has: Values = {}
    """Words that other cells of a new row must contain."""


class Answer(Model):
    kind: Literal["shown", "number", "time", "name"] = "shown"
    """With `shown`, the type and unit are read from `text`, as in "¥38" or "1.8K"."""
    text: Name
    unless: Values = {}
    """No answer is needed where these values hold, but a wrong one still fails."""
    among: list[str] = []
    derived_from: list[str] = []


class Goal(Model):
    page: Name | None = None
    screen: Name | None = None
    card: Name | None = None
    """The title of the card whose stand-in page is open."""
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

    version: Annotated[Literal[1, 2], BeforeValidator(lambda given: int(given) if given in ("1", "2") else given)]
    id: Annotated[str, Field(pattern=r"^[\w-]{1,60}$")]
    name: Name
    package: str = ""
    aliases: list[Annotated[Name, Field(pattern=r"\S")]] = []
    """Other names that `open_app` takes."""
    language: Literal["zh", "en"] = "en"
    color: Color = "#1a73e8"
    start: Name
    values: Values = {}
    """What is typed, picked or carried from page to page, as it is at first."""
    settings: Values = {}
    """Values that last. A change to one that a task does not ask for is a side effect."""
    labels: Values = {}
    """What a person would call each value, for verdicts and stand-in pages."""
    tables: dict[str, Table] = {}
    cards: dict[str, CardTable] = {}
    """By the page that shows them."""
    searches: dict[str, list[Search]] = {}
    """By the value that holds the query. A search box that nobody used has an empty list."""
    scrolls: dict[str, Scroll] = {}
    pages: Annotated[list[Page], Field(min_length=1)]
    tasks: list[Task] = []

    @model_validator(mode="after")
    def _from_version_1(self) -> Self:
        """The last element is on top. In version 1 one that does something was, wherever it stood."""
        for page in self.pages if self.version == 1 else ():
            linked = {link.on for link in page.links}
            for elements in (*(s.elements for s in page.screens), page.listing.elements if page.listing else []):
                live = [e for e in elements if e.id in linked or e.field or e.switch]
                lowered = [e for e in elements if e.is_control and e not in live and _covers(e, live)]
                elements[:] = lowered + [e for e in elements if e not in lowered]
        for case in (case for task in self.tasks for case in task.cases) if self.version == 1 else ():
            # A recorded errand also wanted its last page, so that going back after it was done lost the reward.
            goal = case.goal
            is_done = goal.rows or goal.answer or goal.values.keys() & self.settings.keys()
            if (
                is_done
                and case.start.recording
                and isinstance(case.instruction, str)
                and not asks_to_open(case.instruction)
            ):
                goal.page = goal.screen = None
        self.version = 2
        return self


def _covers(element: Element, others: list[Element]) -> bool:
    left, top, right, bottom = element.bounds
    return any(left < b[2] and b[0] < right and top < b[3] and b[1] < bottom for b in (e.bounds for e in others))
