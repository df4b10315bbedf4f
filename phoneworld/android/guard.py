"""Care with a real phone: an allow-list of apps, and a person's consent before all that may commit something."""

import shlex
import sys
import unicodedata
from collections.abc import Callable, Sequence

from phoneworld.actions import Action
from phoneworld.android import labels
from phoneworld.android.capture import Capture
from phoneworld.android.packages import Packages
from phoneworld.android.risks import Risk, only_reads, risks_of
from phoneworld.errors import BadAction, InputError

Consent = Callable[[str], bool]
"""Given what is about to happen, says whether it may."""


def ask_on_terminal(question: str) -> str | None:
    """None where there is no one to ask."""
    if sys.stdin is None or sys.stdin.closed or not sys.stdin.isatty():
        return None
    printable = "".join(char if char.isprintable() else " " for char in question)
    print(printable, end=" ", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip()


class Guard:
    def __init__(self, packages: Packages, consent: bool | Consent, allow_controls: Sequence[str] = ()) -> None:
        """`consent` is True to ask on the terminal, False to ask nothing, or the function that asks.

        `allow_controls` are the labels of controls that need no consent.
        """
        if not isinstance(consent, bool) and not callable(consent):
            raise InputError(f"guard must be True, False or a function that asks a person, not {consent!r}")
        if not all(isinstance(label, str) and label.strip() for label in allow_controls):
            raise InputError(f"a control is allowed by its label, such as 'Next', not by {allow_controls!r}")
        self._packages, self._consent = packages, consent
        self._allowed_labels = set(map(_folded, allow_controls))
        self._always: set[tuple[str, ...]] = set()
        self._commands: set[tuple[str, ...]] = set()
        self.person_drives = False
        """A person has read each control, so the guard asks only about one that says it is serious."""
        self.begin(None)

    def begin(self, allowed: Sequence[str] | None) -> None:
        """Starts an episode within these packages and the home screen, or within any app."""
        self._allowed = allowed
        self.blocked: list[str] = []

    @property
    def is_on(self) -> bool:
        return self._consent is not False

    def watches(self, action: Action) -> bool:
        """Whether the verdict on this action depends on the screen."""
        is_input = action.x is not None or action.type == "type" or action.key == "enter"
        return is_input and (self.is_on or self._allowed is not None)

    def allows(self, package: str) -> bool:
        return self._allowed is None or package in self._allowed

    def allows_control(self, label: str) -> bool:
        return _folded(label) in self._allowed_labels

    def risk(self, action: Action, screen: Capture) -> Risk | None:
        """Why the action needs consent that it does not have yet."""
        if not self.is_on:
            return None
        risks = [risk for risk in risks_of(action, screen) if risk.is_stated or not self.person_drives]
        if action.type == "tap" and risks and screen.package == self._packages.launcher:
            # An app's icon may have any name.
            risks = [
                risk for risk in risks if not risk.label or labels.has_verb(risk.label) or not _is_icon(action, screen)
            ]
        unasked = (risk for risk in risks if _occasion(risk, action, screen) not in self._always)
        return next((risk for risk in unasked if not self.allows_control(risk.label)), None)

    def check_app(self, package: str) -> None:
        if not self.allows(package):
            raise BadAction(f"{package or 'this screen'} is not among the allowed apps; go back or open one that is")

    def check_command(self, argv: Sequence[str]) -> None:
        """Raises `InputError` unless a task file's command only reads, or has consent, which is asked for once."""
        if not self.is_on or only_reads(argv) or self.allows_control(argv[0]) or tuple(argv) in self._commands:
            return
        request = f"A task's check runs `{shlex.join(argv)}` on the phone at each step, which may change something."
        if callable(self._consent):
            is_allowed = self._consent(request)
        else:
            is_allowed = (ask_on_terminal(f"{request} Allow it? [y/N]") or "").lower() in ("y", "yes")
        if not is_allowed:
            raise InputError(f"{request} To allow it, name {argv[0]!r} in allow_controls or --allow-control")
        self._commands.add(tuple(argv))

    def check(self, action: Action, screen: Capture, shown: Action) -> None:
        """Raises `BadAction` to block. `shown` is the action for the question, without any password."""
        if not self.allows(screen.package) and screen.package != self._packages.launcher:
            self.check_app(screen.package)
        if (risk := self.risk(action, screen)) is None:
            return
        request = f"The agent wants to {shown.to_json()} in {screen.package}, and {risk.reason}."
        if callable(self._consent):
            answer: str | None = "y" if self._consent(request) else "n"
        else:
            answer = ask_on_terminal(f"{request} Allow it? {'[y/N/a = always in this run]' if risk.label else '[y/N]'}")
        if answer is not None and answer.lower() in ("y", "yes", "a", "always"):
            if risk.label and answer.lower().startswith("a"):
                self._always.add(_occasion(risk, action, screen))
            return
        refusal = "there is no one to ask" if answer is None else "consent was refused"
        self.blocked.append(f"the guard blocked this {action.type}: {risk.reason}, and {refusal}")
        raise BadAction(self.blocked[-1])


def _folded(label: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", label).casefold().split())


def _occasion(risk: Risk, action: Action, screen: Capture) -> tuple[str, ...]:
    """What "always" covers. OK in one dialog is not OK in another."""
    return screen.package, screen.page.title if screen.page else "", action.type, risk.label


def _is_icon(action: Action, screen: Capture) -> bool:
    page = screen.page
    assert page is not None
    return not page.is_layer and all(control.width < 350 for control in page.under(screen.on_phone(action.point)))
