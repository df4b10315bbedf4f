"""Which physical display to capture. A foldable has two, and `screencap` by itself may take the dark one."""

import re

from phoneworld.android.adb import Link

_REPORT = "dumpsys display | grep -E 'DisplayViewport|DisplayDeviceInfo'; dumpsys SurfaceFlinger --display-id"
_ANY = re.compile(r"local:(\d+)|^Display (\d+) \(HWC", re.MULTILINE)
_VIEWPORT = re.compile(r"DisplayViewport\{([^}]*?)uniqueId='local:(\d+)'")
_LIT = re.compile(r'DisplayDeviceInfo\{.*?uniqueId="local:(\d+)".*?\bstate ON\b')


class Panels:
    def __init__(self, link: Link) -> None:
        self._link = link
        self.may_be_several = True
        """False once the phone is known to have one display, which then costs no question."""

    def candidates(self) -> list[str]:
        """The ids that may be that of the display which takes touches. Empty on a phone that has only one.

        It asks each time, since the phone may have been folded.
        """
        if not self.may_be_several:
            return []
        report = self._link.read(_REPORT).text
        every = list(dict.fromkeys("".join(ids) for ids in _ANY.findall(report)))
        self.may_be_several = len(every) > 1
        viewports = _VIEWPORT.findall(report)
        default = [id for about, id in viewports if "displayId=0," in about and "isActive=false" not in about]
        return (default or _LIT.findall(report) or every) if self.may_be_several else []
