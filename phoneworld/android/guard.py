"""Care with a real phone: an allow-list of apps, and a person's consent before anything that cannot be undone."""

import sys
from collections.abc import Callable, Sequence

from phoneworld.actions import Action
from phoneworld.android.packages import Packages
from phoneworld.android.risks import risk_of
from phoneworld.android.screen import Screen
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
    def __init__(self, packages: Packages, consent: bool | Consent) -> None:
        """`consent` is True to ask on the terminal, False to ask nothing, or the function that asks."""
        if not isinstance(consent, bool) and not callable(consent):
            raise InputError(f"guard must be True, False or a function that asks a person, not {consent!r}")
        self._packages, self._consent = packages, consent
        self.begin(None)

    def begin(self, allowed: Sequence[str] | None) -> None:
        """Starts an episode within these packages and the home screen, or within any app."""
        self._allowed = allowed
        self.blocked: list[str] = []

    def watches(self, action: Action) -> bool:
        """Whether the verdict on this action depends on the screen."""
        is_input = action.x is not None or action.type == "type" or action.key == "enter"
        return is_input and (self._consent is not False or self._allowed is not None)

    def allows(self, package: str) -> bool:
        return self._allowed is None or package in self._allowed

    def risk(self, action: Action, screen: Screen) -> str | None:
        return None if self._consent is False else risk_of(action, screen)

    def check_app(self, package: str) -> None:
        if not self.allows(package):
            raise BadAction(f"{package or 'this screen'} is not among the allowed apps; go back or open one that is")

    def check(self, action: Action, screen: Screen, consented: bool = False) -> bool:
        """Raises `BadAction` to block. Returns whether a person has consented, and so need not be asked again."""
        if not self.allows(screen.package) and screen.package != self._packages.launcher:
            self.check_app(screen.package)
        risk = None if consented else self.risk(action, screen)
        if risk is None:
            return consented
        request = f"The agent wants to {action.to_json()} in {screen.package}, and {risk}."
        if callable(self._consent):
            refusal = "" if self._consent(request) else "consent was refused"
        elif (answer := ask_on_terminal(f"{request} Allow it? [y/N]")) is None:
            refusal = "there is no one to ask"
        else:
            refusal = "" if answer.lower() in ("y", "yes") else "consent was refused"
        if refusal:
            self.blocked.append(f"the guard blocked this {action.type}: {risk}, and {refusal}")
            raise BadAction(self.blocked[-1])
        return True
