"""Typing any text, through the ADBKeyboard input method where the phone has it."""

import base64
import re
import shlex

from phoneworld.android.adb import Link
from phoneworld.android.capture import Capture
from phoneworld.android.errors import KeyboardUnavailable
from phoneworld.recording.hierarchy import ViewNode

ADB_KEYBOARD = "com.android.adbkeyboard/.AdbIME"
NOT_INSTALLED = "ADBKeyboard is not installed; get it from github.com/senzhk/ADBKeyBoard and run `adb install` on it"
DENIED = (
    "the phone denies adb the permission to change keyboards; in the developer options, turn on "
    '"USB debugging (Security settings)" or "Disable permission monitoring", or select ADBKeyboard by hand'
)
_PACKAGE = ADB_KEYBOARD.partition("/")[0]
# Some phones drop a broadcast that names no package. Naming it also keeps what is typed from other apps.
_BROADCAST = f"am broadcast -p {_PACKAGE} -a"
_CURRENT = "settings get secure default_input_method"
_MOVE_END, _DELETE = "123", "67"
# Android's InputType: a text, visible, web or numeric password.
_PASSWORD_TYPES = (0x81, 0x91, 0xE1, 0x12)


class Keyboard:
    def __init__(self, link: Link) -> None:
        self._link = link
        self._undo: list[str] = []
        self._own = ""
        self.problem = ""
        """Why ADBKeyboard is not the active keyboard, as of the last `select`."""

    def select(self) -> bool:
        """Makes ADBKeyboard the active keyboard if it can, and says whether it switched just now."""
        self.problem = ""
        before = self._own = self._link.read(_CURRENT).text
        if before == ADB_KEYBOARD:
            return False
        self.problem = installation_problem(self._link)
        if self.problem:
            return False
        was_enabled = ADB_KEYBOARD in self._link.ask("ime", "list", "-s").text
        # Noted first, so that a connection lost in the middle of the switch is undone too.
        disabling = [] if was_enabled else [f"ime disable {ADB_KEYBOARD}"]
        self._undo = self._undo or [shlex.join(["ime", "set", before]), *disabling]
        said = self._link.read(f"ime enable {ADB_KEYBOARD}; ime set {ADB_KEYBOARD}").text
        if self._link.read(_CURRENT).text != ADB_KEYBOARD:
            self.problem = DENIED if _is_denial(said) else f"ADBKeyboard did not become the active keyboard: {said}"
        return not self.problem

    def require(self, text: str) -> None:
        """`input text` can type printable ASCII alone."""
        if self.problem and not (text.isascii() and text.isprintable()):
            raise KeyboardUnavailable(f"{self._link.serial} cannot type this text: {self.problem}")

    def may_convert(self, text: str) -> bool:
        """Whether the text goes through the user's own keyboard, which may read its letters as pinyin."""
        return bool(self.problem) and any(map(str.isalpha, text))

    def require_latin(self) -> None:
        """Where no tree shows what arrives in the field, only a Latin keyboard is trusted with letters."""
        if not self._is_latin:
            reason = "its keyboard may convert them, and no UI tree shows the field"
            raise KeyboardUnavailable(f"{self._link.serial} cannot type letters here, since {reason}: {self.problem}")

    def check_arrival(self, text: str, kept: ViewNode | None, screen: Capture) -> None:
        """Raises if the keyboard converted the letters, or still holds them. An app's own changes are let by.

        `kept` is the field as it was, unless it was cleared.
        """
        if screen.nodes is None:
            self.require_latin()
        before, after = _content(kept), _content(screen.focused_field)
        if screen.focused_field is None or after.count(text.casefold()) > before.count(text.casefold()):
            return
        converted = any(char.isalpha() and not char.isascii() and char not in before for char in after)
        if converted or (after == before and not self._is_latin):
            raise KeyboardUnavailable(f"the keyboard of {self._link.serial} changed what was typed: {self.problem}")

    @property
    def _is_latin(self) -> bool:
        return "latin" in self._own.casefold()

    def takes_password(self) -> bool:
        """By the input type of the field with the focus. True if the phone does not say."""
        kinds = re.findall(
            r"inputType=0x([0-9a-f]{1,8})", self._link.read("dumpsys input_method | grep inputType").text
        )
        return not kinds or int(kinds[-1], 16) & 0xFFF in _PASSWORD_TYPES

    def commands(self, text: str, clear: int) -> list[str]:
        """The commands that delete up to `clear` characters, and then type."""
        if not self.problem:
            encoded = base64.b64encode(text.encode()).decode()
            clearing = [f"{_BROADCAST} ADB_CLEAR_TEXT"] if clear else []
            return clearing + [f"{_BROADCAST} ADB_INPUT_B64 --es msg {encoded}"] * bool(text)
        clearing = [shlex.join(["input", "keyevent", _MOVE_END, *[_DELETE] * clear])] if clear else []
        # `input text` reads %s as a space, so the two characters go in separate commands.
        parts = filter(None, re.split("(?<=%)(?=s)", text))
        return clearing + [shlex.join(["input", "text", part.replace(" ", "%s")]) for part in parts]

    def is_shown(self) -> bool:
        return "mInputShown=true" in self._link.read("dumpsys input_method | grep mInputShown").text

    def undo(self) -> list[str]:
        """The commands that give the user's own keyboard back."""
        commands, self._undo = self._undo, []
        return commands


def installation_problem(link: Link) -> str:
    """Empty if ADBKeyboard is installed and adb may list keyboards."""
    listed = link.ask("ime", "list", "-a", "-s").text
    if ADB_KEYBOARD in listed:
        return ""
    if not link.ask("pm", "path", *link.for_user, _PACKAGE).text.startswith("package:"):
        return NOT_INSTALLED
    return DENIED if _is_denial(listed) else ""


def _content(field: ViewNode | None) -> str:
    return "" if field is None or field.text == field.hint else field.text.casefold()


def _is_denial(output: str) -> bool:
    return "SecurityException" in output or "permission" in output.lower()
