"""An Android phone or emulator as a `Device`. It connects at first use."""

import atexit
from collections.abc import Mapping, Sequence
from dataclasses import replace

from phoneworld.actions import Action
from phoneworld.android import gestures
from phoneworld.android.adb import SCRATCH, Link
from phoneworld.android.capture import Capture
from phoneworld.android.errors import CommandFailed
from phoneworld.android.guard import Consent, Guard
from phoneworld.android.keyboard import Keyboard
from phoneworld.android.packages import Packages
from phoneworld.android.passwords import Passwords
from phoneworld.android.screen_grabber import ScreenGrabber, Shot
from phoneworld.device import Pixels
from phoneworld.elements import Element
from phoneworld.errors import BadAction, InputError

DEFAULT_WAIT_MS = 2000
UNSEEN_TEXT = 200
"""How many characters to delete from a field whose text the tree does not give."""
KEYS_PER_SECOND = 10

_LOCK_SCREEN = "com.android.systemui"


class AndroidDevice:
    def __init__(
        self,
        link: Link,
        size: tuple[int, int],
        *,
        settle: float,
        max_wait_ms: int,
        guard: bool | Consent,
        allow_controls: Sequence[str],
        app_names: Mapping[str, str],
    ) -> None:
        self.link, self._size, self._max_wait_ms = link, size, max_wait_ms
        self.packages = Packages(link, app_names)
        self.guard = Guard(self.packages, guard, allow_controls)
        self.passwords = Passwords()
        self.history: list[Capture] = []
        """The episode's actions so far, each on the screen that it was taken on. They hold no password."""
        self._typed: Action | None = None
        self._grabber, self._keyboard = ScreenGrabber(link, size, settle), Keyboard(link)
        self._shot: Shot | None = None
        self._used = False

    @property
    def size(self) -> tuple[int, int]:
        return self._size

    @property
    def screen(self) -> Capture:
        return self._look().screen

    @property
    def package(self) -> str:
        return self.screen.package

    def screenshot(self, out: Pixels | None = None) -> Pixels:
        if out is None:
            return self._look().pixels.copy()
        out[...] = self._look().pixels
        return out

    def elements(self) -> Sequence[Element]:
        return self.screen.elements or []

    def notes(self) -> dict[str, bool]:
        shot = self._look()
        return {
            "tree_missing": shot.screen.nodes is None,
            "black_frame": shot.black,
            "unsettled": not shot.settled,
            "text_differs": _text_differs(self._typed, shot.screen),
            "blocked": bool(self.guard.blocked),
        }

    def shell(self, *argv: str) -> str:
        return self.link.ask(*argv).text

    def forget_screen(self) -> None:
        """Something other than `perform` may have changed the phone."""
        self._shot = None

    def begin(self, allow_apps: Sequence[str] | None) -> None:
        self.history, self._shot, self._typed = [], None, None
        self.passwords.begin()
        self.packages.forget()
        self.guard.begin(None if allow_apps is None else [self.installed(name) for name in allow_apps])

    def restart(self, app: str | None, clear_data: bool = False) -> None:
        """Starts the app afresh, or goes to the home screen."""
        self._shot = None
        if app is None:
            self._act(gestures.key_press("home"))
            return
        package = self.installed(app, sole=clear_data)
        self._act(self.packages.stop_command(package, clear_data))
        try:
            self._act(self.packages.launch_command(package))
        except BadAction as error:
            raise InputError(str(error)) from None
        # Another app's dialog, as for a permission, is the agent's to deal with.
        if self.package != package and self.package in (_LOCK_SCREEN, self.packages.launcher):
            raise CommandFailed(f"{package} did not come to the front of {self.link.serial}; is the phone unlocked?")

    def installed(self, name: str, sole: bool = False) -> str:
        """The package of an app that the user, not the agent, has named."""
        try:
            return self.packages.resolve(name, sole=sole)
        except BadAction as error:
            raise InputError(f"{self.link.serial}: {error}") from None

    def perform(self, action: Action) -> None:
        shot, self._typed, known = self._look(), None, self.passwords.known
        try:
            if self.guard.watches(action) and self._grabber.has_moved(shot):
                # The agent may have thought for a long time since this screen was taken.
                shot = self._grabber.shoot()
            screen = self.passwords.conceal(shot.screen)
            self.passwords.note(action, shot.screen)
            if self.guard.watches(action):
                self.guard.check(action, shot.screen, self.passwords.stored(action))
            if action.type == "type":
                self._type(action, shot.screen)
            else:
                self._send(action, shot.screen)
            self.history.append(replace(screen, action=self.passwords.stored(action)))
        finally:
            self._shot = None
            if self.passwords.known != known:
                # An earlier screen may have shown it, as a message shows a PIN.
                self.history = [self.passwords.conceal_known(earlier) for earlier in self.history]

    def close(self) -> None:
        if self._used:
            self._used, self._shot = False, None
            atexit.unregister(self.close)
            self.link.tidy("; ".join([*self._keyboard.undo(), f"rm -f {SCRATCH}*"]))

    def _look(self) -> Shot:
        if self._shot is None:
            self._shot = self._grabber.shoot()
            self._mark_used()
        return self._shot

    def _act(self, line: str, extra_seconds: float = 0, name: str = "") -> None:
        self.link.act(line, extra_seconds, name)
        self._mark_used()

    def _mark_used(self) -> None:
        if not self._used:
            self._used = True
            # A script that ends without closing must still give the user's keyboard back.
            atexit.register(self.close)

    def _send(self, action: Action, screen: Capture) -> None:
        if action.app is not None:
            package = self.packages.resolve(action.app, similar=True)
            self.guard.check_app(package)
            if action.type == "open_app":
                self._act(self.packages.launch_command(package))
            else:
                self._act(self.packages.stop_command(package))
        elif action.type == "wait":
            seconds = min(DEFAULT_WAIT_MS if action.ms is None else action.ms, self._max_wait_ms) / 1000
            self._act(f"sleep {seconds:.3f}", seconds)
        elif action.key is not None:
            self._act(gestures.key_press(action.key))
        else:
            self._act(gestures.touch(action, screen.letterbox))

    def _type(self, action: Action, start: Capture) -> None:
        text, screen = action.text or "", start
        tap = None if action.x is None else gestures.touch(action, screen.letterbox)
        switched = self._keyboard.select()
        self._keyboard.require(text)
        if tap:
            self._act(tap)
        try:
            if tap or switched:
                # This wait also lets a new keyboard attach to the field.
                screen = self._grabber.shoot().screen
            self.passwords.note(action, screen, tapped=True)
            if screen is not start and not self._was_asked(action, start):
                typing = Action("type", text=text, submit=action.submit)
                self.guard.check(typing, screen, self.passwords.stored(action))
            field = screen.focused_field
            if field is None and not self._keyboard.is_shown():
                raise BadAction("no text field has the focus; tap one first")
        except BadAction:
            if tap:
                self.history.append(replace(self.passwords.conceal(start), action=Action("tap", *action.point)))
            raise
        if field is None:
            self.passwords.note_unseen_field(action, screen, self._keyboard.takes_password())
            if self._keyboard.may_convert(text):
                self._keyboard.require_latin()
        to_clear = max(len(field.text) if field else 0, UNSEEN_TEXT) if action.clear else 0
        if commands := self._keyboard.commands(text, to_clear):
            self._act(" && ".join(commands), (len(text) + to_clear) / KEYS_PER_SECOND, "typing")
        if field and not field.password and self._keyboard.may_convert(text):
            self._keyboard.check_arrival(text, None if action.clear else field, self._grabber.shoot().screen)
        if action.submit:
            self._act(gestures.key_press("enter"))
        self._typed = action

    def _was_asked(self, action: Action, screen: Capture) -> bool:
        """Whether the consent that was just given covered the typing, and not only the tap before it."""
        risk = self.guard.risk(action, screen)
        return risk is not None and (risk.is_typing or screen.page is None)


def _text_differs(action: Action | None, screen: Capture) -> bool:
    """Whether the field lacks what was just typed. The keyboard may have lost it, or the app changed it."""
    field = screen.focused_field
    if action is None or action.type != "type" or action.submit or field is None or field.password:
        return False
    return "".join((action.text or "").split()) not in "".join(field.text.split())
