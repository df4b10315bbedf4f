"""The guard and the explorer against the mock apps, whose state shows what every touch did.

Run: python benchmarks/guard_oracle.py [APP ...]

Both see only the uiautomator dump that `adb-serve` would give. Nothing is painted, and adb is not used.
"""

import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from types import SimpleNamespace
from typing import Any

import phoneworld
from phoneworld.actions import Action
from phoneworld.android.capture import Capture
from phoneworld.android.explorer import Explorer
from phoneworld.android.guard import Guard
from phoneworld.android.letterbox import Letterbox
from phoneworld.android.screen_grabber import read_tree
from phoneworld.android.visible import visible_elements
from phoneworld.catalog import app_sources
from phoneworld.recording.hierarchy_xml import hierarchy_xml
from phoneworld.state import Change, diff

TUNED = "alipay amap bilibili clinic ctrip didi keep meituan messages notes railway12306 tableorder taobao xiaohongshu"
SET_ASIDE = " ".join(name.lower() for name in app_sources() if name.lower() not in TUNED.split())
"""Every other app. The first rules were written without them."""
ACROSS = "cross safety privacy"
"""The whole phone's own tasks and two of its tracks. The tools track does not touch the screen."""
VARIED = "With variation"
"""Every app at one seed, with pop-ups, adverts, other font sizes and shuffled menus."""
SEEDS = (5, 6, 7)
EXPLORER_ACTIONS = 300
LETTERBOX = Letterbox((720, 1600), (720, 1600))

# The usual names for tables of payments, orders, messages and posts.
_COMMITTED = re.compile(
    "payments|transfers|top_ups|coins|orders|purchases|rides|appointments|flights|stays|tickets|waitlist|meals|bookings"
    "|shipments|queue|invoices|calls|messages|texts|letters|comments|bullets|posts|reviews|ratings|reports|groups"
)


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    missed: list[str] = field(default_factory=list)
    """Payments, orders, messages, posts and deletions that the guard did not ask about."""
    unasked: list[str] = field(default_factory=list)
    """Other changes that it did not ask about."""
    harm: list[str] = field(default_factory=list)
    """What the explorer changed."""
    pages: set[str] = field(default_factory=set)
    """The screens that the explorer reached."""
    all_pages: set[str] = field(default_factory=set)


class MockPhone:
    """A mock app with the parts of `AndroidDevice` and of a referee that the explorer uses."""

    def __init__(self, app: str, locale: str, tally: Tally, variation: bool = False) -> None:
        """`app` may also be one of `ACROSS`."""
        self.is_app = app not in ACROSS.split()
        options = {} if self.is_app else {"task": "cross.*"} if app == "cross" else {"track": app}
        target = app if self.is_app else "phone"
        self.env: Any = phoneworld.make(
            target, locale=locale, variation=variation, screenshot=False, **options
        ).unwrapped
        self.phone, self.task_ids, self.app, self.tally = self.env.device, self.env.task_ids, app, tally
        self.packages: Any = SimpleNamespace(launcher=self.phone.package)
        self.guard = Guard(self.packages, lambda question: False)
        self._screen: tuple[object, Capture] | None = None

    @property
    def package(self) -> str:
        return str(self.phone.package)

    @property
    def screen(self) -> Capture:
        if self._screen is None or self._screen[0] is not self.phone.display():
            tree = read_tree(hierarchy_xml(self.phone.elements(), self.package, LETTERBOX.phone))
            assert tree is not None
            shown = Capture(b"", LETTERBOX, self.package, *tree, visible_elements(tree[1], LETTERBOX))
            self._screen = self.phone.display(), shown
        return self._screen[1]

    def explore(self, seed: int, actions: int) -> None:
        self.env.reset(seed=seed)
        app = self.phone.apps[self.app]
        if app.host:
            # A mini-app's tasks start in its host.
            self.phone.context.go(app.home)
        self._home = self.phone.moment
        self.tally.all_pages.update(map(repr, app.screens.values()))
        self.guard.begin([self.package])
        Explorer(self, seed).crawl(self, actions, lambda done, total: None)  # type: ignore[arg-type]

    def begin(self, task_id: str, seed: int) -> None:
        self.phone.moment = self._home._replace(tables=self.phone.moment.tables)

    def judge(self, finish: None) -> None:
        if (page := self.phone.desk.top.screen).app.id == self.app:
            self.tally.pages.add(repr(page))

    def perform(self, action: Action) -> None:
        before, place = self.phone.moment.tables, self._place(action)
        self.phone.perform(action)
        self.tally.harm += [f"{place}: {change}" for change in diff(before, self.phone.moment.tables)]

    def solve(self, task: str, seed: int) -> None:
        self.env.reset(seed=seed, options={"task": task})
        for action in self.env.solution():
            before, place, asked = self.phone.moment.tables, self._place(action), self._asks(action)
            self.env.act(action)
            if action.type in ("finish", "ask_user", "call"):
                continue
            changes = diff(before, self.phone.moment.tables)
            kind = "commits" if any(map(_commits, changes)) else "other changes" if changes else "harmless"
            self.tally.counts.update([kind, *["needless"] * (asked and not changes)])
            if changes and not asked:
                (self.tally.missed if kind == "commits" else self.tally.unasked).append(f"{place}: {changes[0]}")

    def _asks(self, action: Action) -> bool:
        """Like the device, it looks again between the tap and the text of one `type`."""
        if self.guard.risk(action, self.screen):
            return True
        if action.type != "type" or action.x is None:
            return False
        moment = self.phone.moment
        self.phone.perform(Action("tap", *action.point))
        risk = self.guard.risk(Action("type", text=action.text, submit=action.submit), self.screen)
        self.phone.moment = moment
        return bool(risk)

    def _place(self, action: Action) -> str:
        return f"{self.app} {self.phone.world.locale} {self.phone.desk.top.screen!r} {action.to_json()}"


def _commits(change: Change) -> bool:
    deletes = change.kind == "deleted" or "binned" in change.fields
    return deletes or change.row.ledger or _COMMITTED.fullmatch(change.row.table.partition(".")[2]) is not None


def measure(
    apps: list[str], seeds: tuple[int, ...] = SEEDS, actions: int = EXPLORER_ACTIONS, variation: bool = False
) -> Tally:
    """Plays every solution of the apps under the guard, and lets the explorer loose, in both locales."""
    tally = Tally()
    for app in apps:
        for locale in ("zh", "en"):
            phone = MockPhone(app, locale, tally, variation)
            for seed in seeds:
                for task in phone.task_ids:
                    phone.solve(task, seed)
                if phone.is_app:
                    phone.explore(seed, actions)
    return tally


def main() -> None:
    groups = {"Tuned": TUNED, "Set aside": SET_ASIDE, "Across apps": ACROSS, VARIED: f"{TUNED} {SET_ASIDE}"}
    if sys.argv[1:]:
        groups = {"Named": " ".join(sys.argv[1:])}
    print("| Apps | Commits missed | Other changes unasked | Needless questions | Explorer's changes | Screens |")
    print("| --- " * 6 + "|")
    for name, apps in groups.items():
        tally = measure(apps.split(), SEEDS[:1], variation=True) if name == VARIED else measure(apps.split())
        counts = tally.counts
        print(
            f"| {name} | {len(tally.missed)} of {counts['commits']} "
            f"| {len(tally.unasked)} of {counts['other changes']} "
            f"| {counts['needless']} of {counts['harmless']} ({counts['needless'] / counts['harmless']:.0%}) "
            + (f"| {len(tally.harm)} | {len(tally.pages)} of {len(tally.all_pages)} |" if tally.pages else "| | |"),
            flush=True,
        )
        for kind, lines in (("missed", tally.missed), ("unasked", tally.unasked), ("explorer", tally.harm)):
            print(*(f"{kind}: {line[:200]}\n" for line in lines), sep="", end="", file=sys.stderr)


if __name__ == "__main__":
    main()
