"""The app while it is being worked out: parts of `app.json`, each beside the evidence for it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from phoneworld.actions import Action
from phoneworld.elements import Bounds
from phoneworld.trace_importer import perception as seen
from phoneworld.trace_importer.boxes import centre, holds
from phoneworld.trace_importer.inference.vocabulary import humanised
from phoneworld.trace_importer.instructions import bare, weight
from phoneworld.trace_importer.pictures import Pictures
from phoneworld.trace_importer.placeholders import names_in
from phoneworld.trace_importer.recording import Recording, Skipped
from phoneworld.trace_importer.spec import AppSpec, Card, Element, Link, Page, ScreenSpec, Values


@dataclass(eq=False, slots=True)
class Item:
    element: Element
    seen: seen.SeenElement
    look: "DraftScreen"
    box: Bounds
    """On the tall page, if the item scrolls."""
    member: "Member | None" = None
    stem: str = ""
    """What it has in common with its counterparts in other members."""
    scrolls: bool = False

    @property
    def id(self) -> str:
        return self.element.id

    @property
    def base_id(self) -> str:
        """Without the suffix that tells it from its like on other screens."""
        return self.id.partition("~")[0]

    @property
    def text(self) -> str:
        return self.element.text

    @property
    def painted(self) -> bool:
        return bool(self.text) and self.seen.text_bounds is not None

    @property
    def label(self) -> str:
        return self.text or humanised(self.seen.view_id)

    @property
    def name(self) -> str:
        """What a person sees it called, or nothing if that is not sure."""
        is_legible = not self.seen.doubtful and (
            self.look.has_hierarchy or weight(bare(self.text)) > 1 or self.text.isdecimal()
        )
        return self.text if is_legible and bare(self.text) else ""

    @property
    def is_bound(self) -> bool:
        return bool(self.element.field or self.element.shows or self.element.switch or self.element.row is not None)


@dataclass(eq=False, slots=True)
class Member:
    """One of a group of repeated siblings: a row of a list, a cell of a grid or a tab of a bar."""

    group: str
    place: int
    of: int
    box: Bounds
    items: list[Item] = field(default_factory=list)
    title: Item | None = None

    @property
    def texts(self) -> list[Item]:
        return [item for item in self.items if item.painted]


@dataclass(eq=False, slots=True)
class DraftScreen:
    """A screen of the app being inferred: `source` is what perception saw, and `screen` goes into `app.json`."""

    source: seen.Screen
    screen: ScreenSpec
    page: Page
    items: list[Item] = field(default_factory=list)
    members: list[Member] = field(default_factory=list)
    """Where the screen is a stop on a tall page, they are that page's, and hold items of its other screens."""
    own_members: list[Member] = field(default_factory=list)
    """As this screen alone shows them, in its own pixels."""
    observed: Values = field(default_factory=dict)
    """The values that can be read off the picture."""

    @property
    def id(self) -> str:
        return self.screen.id

    @property
    def has_hierarchy(self) -> bool:
        return self.source.layout.source == "hierarchy"

    def find(self, id: str) -> Item | None:
        return next((item for item in self.items if item.id == id), None)

    def own_member(self, item: Item) -> Member | None:
        listed = (member for member in self.own_members if item in member.items)
        # A control that was added for a recorded tap is known only to the tall page.
        around = (m for m in self.own_members if item.member and holds(m.box, centre(item.seen.bounds)))
        return next(listed, None) or next(around, None)

    def box_for(self, value: str) -> Item | None:
        """The field that holds a value."""
        return next((item for item in self.items if item.element.field == value), None)


class Opened(NamedTuple):
    page: Page
    by: "Move | None"
    """None where the recording starts on it, or comes to it over a gap."""


@dataclass(eq=False, slots=True)
class Move:
    """One recorded step."""

    before: DraftScreen
    after: DraftScreen
    action: Action
    link: Link
    item: Item | None
    way: Literal["forward", "stays", "returns"]
    rows: Values | None = None
    """The cells of the listed row that was touched."""
    trail_before: tuple[Opened, ...] = ()
    trail: tuple[Opened, ...] = ()
    """The pages that the recording has gone through and not returned from, before this step and after it."""
    searched: str = ""
    """The query that it goes on from, by submitting it or by taking a suggestion."""
    subject: str = ""
    """What the page that it opens is about."""
    subjects: Values = field(default_factory=dict)
    """What the page that it acts on is about, by the values that hold that."""
    card: Card | None = None
    """The item that it adds to a table."""

    @property
    def label(self) -> str:
        return self.item.label if self.item else ""

    @property
    def typed_in(self) -> str | None:
        """The value of the field that it types in."""
        return self.item.element.field if self.item and self.link.gesture == "type" else None

    @property
    def is_plain_tap(self) -> bool:
        """A tap that nothing explains so far."""
        link = self.link
        bound = self.item is None or bool(self.item.element.field or self.item.element.switch)
        return link.gesture == "tap" and not (bound or link.set or link.row or link.save or link.delete)


@dataclass(eq=False, slots=True)
class DraftEpisode:
    """A recording, with the screen of each frame and the moves between them."""

    recording: Recording
    looks: list[DraftScreen]
    moves: list[Move] = field(default_factory=list)
    move_at: dict[int, Move] = field(default_factory=dict)
    """By the number of its frame."""
    values: Values = field(default_factory=dict)
    """The app's values when the recording starts."""
    rows: dict[str, list[Values]] = field(default_factory=dict)
    doubt: str = ""
    """Why its goal cannot be trusted."""

    @property
    def name(self) -> str:
        return f"{self.recording.source}.{self.recording.episode}"

    @property
    def first_inside(self) -> int:
        """The place of its first screen in the app, or 0 if it has none."""
        return next((place for place, look in enumerate(self.looks) if not look.page.outside), 0)

    @property
    def has_goal(self) -> bool:
        recording = self.recording
        last = recording.frames[-1].action
        finished = last is None or (last.type == "finish" and last.status == "done")
        return finished and bool(recording.success or (recording.success is None and recording.instruction))


ValueKind = Literal[
    "query",  # typed in a search box
    "field",  # typed in any other
    "secret",  # typed in a password's
    "switch",  # a switch, tick box or chip, which is painted
    "tab",
    "option",  # any other control that changes its page in place
    "picked",  # given back by a picker, and painted on the control that opened it
    "pick",  # the same, where nothing shows it
    "draft",  # a dialog's own working value
    "date",
    "subject",  # the item or control that opened a page
    "applied",  # whether a sheet's options were confirmed
    "item",  # a cell of a row
    "detail",
    "flag",  # a change for good that no table holds
    "added",
    "count",
    "mark",  # set on reaching a screen, for a goal to read
]


@dataclass(slots=True)
class Meaning:
    kind: ValueKind
    page: str
    label: str
    choices: list[str] = field(default_factory=list)
    owner: str = ""
    """The page that it is a choice for, if it is made on a sheet over that page."""


class Dial(NamedTuple):
    """One set of a picker's options."""

    value: str
    readout: str
    """The id of what to tap to see them, if they do not show by themselves."""
    options: dict[str, str]
    """Each option's id, by its text."""


class Recipe(NamedTuple):
    """How a picked value is set."""

    opener: str
    dials: list[Dial]
    pattern: str
    closer: str


@dataclass(slots=True)
class Draft:
    spec: AppSpec
    pictures: Pictures
    looks: dict[str, DraftScreen]
    looks_of: dict[str, list[DraftScreen]]
    episodes: list[DraftEpisode] = field(default_factory=list)
    meanings: dict[str, Meaning] = field(default_factory=dict)
    recipes: dict[str, Recipe] = field(default_factory=dict)
    named: set[str] = field(default_factory=set)
    cards: dict[str, Card] = field(default_factory=dict)
    subjects: dict[str, str] = field(default_factory=dict)
    """By page: the value that says what it is about."""
    choosers: dict[str, str] = field(default_factory=dict)
    """By picker or sheet of options: the page that it gives its choice to."""
    remarks: list[Skipped] = field(default_factory=list)
    """For the report: actions that were dropped, and typed text that the screenshots contradict."""

    def moves(self) -> Iterator[Move]:
        return (move for episode in self.episodes for move in episode.moves)

    def is_named(self, page: Page) -> bool:
        """Whether a person could find it by its name."""
        return page.id in self.named

    def items_of(self, page: Page) -> Iterator[Item]:
        return (item for look in self.looks_of[page.id] for item in look.items)

    def twins(self, item: Item) -> list[Item]:
        """The item on each screen of its page that shows it."""
        return [other for other in self.items_of(item.look.page) if other.element.id == item.element.id]

    def declare(self, kind: ValueKind, page: Page, name: str, label: str = "", lasting: bool = False) -> str:
        full = f"{page.id}.{name}".replace("{", "(").replace("}", ")")[:300]
        self.meanings.setdefault(full, Meaning(kind, page.id, label or ""))
        (self.spec.settings if lasting else self.spec.values).setdefault(full, "")
        return full


def values_of(element: Element) -> list[str]:
    """The values that an element shows."""
    switch = element.switch
    shown = names_in(element.shows or "") if element.row is None else ()
    return [*filter(None, (element.field, switch.value if switch else None)), *shown]
