"""`dumpsys`: the lines of each service's report that agents and adb libraries read."""

from phoneworld.adb_server.android_system import ACTIVITY, AndroidSystem
from phoneworld.adb_server.commands.call import AdbCall
from phoneworld.adb_server.commands.screen import density
from phoneworld.shell import Failure


def _record(android: AndroidSystem) -> str:
    return f"ActivityRecord{{5c1e0a7 u0 {android.package}/{ACTIVITY} t12}}"


def _window(android: AndroidSystem) -> str:
    package, size = android.package, "{}x{}".format(*android.device.size)
    return f"""\
WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)
  Display: mDisplayId=0
    init={size} {density(android)}dpi cur={size} app={size}
  mCurrentFocus=Window{{8d2f6b3 u0 {package}/{package}{ACTIVITY}}}
  mFocusedApp={_record(android)}
    mRotation=0
    mAwake=true mScreenOnEarly=true mScreenOnFully=true
    mShowingDream=false mDreamingLockscreen=false
"""


def _activity(android: AndroidSystem) -> str:
    """Android has named the resumed activity in two ways, and agents look for either."""
    return f"""\
ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)
Display #0 (activities from top to bottom):
    topResumedActivity={_record(android)}
    mResumedActivity: {_record(android)}
  mFocusedApp={_record(android)}
TASK {android.package} id=12 userId=0
  ACTIVITY {android.package}/{ACTIVITY} 5c1e0a7 pid=4242
"""


def _display(android: AndroidSystem) -> str:
    width, height = android.device.size
    frame = f"Rect(0, 0 - {width}, {height})"
    return f"""\
DISPLAY MANAGER (dumpsys display)
  mViewports=[DisplayViewport{{type=INTERNAL, valid=true, isActive=true, displayId=0, uniqueId='local:0', \
physicalPort=0, orientation=0, logicalFrame={frame}, physicalFrame={frame}, \
deviceWidth={width}, deviceHeight={height}}}]
    mCurrentOrientation=0
  mScreenState=ON
"""


def _input_method(android: AndroidSystem) -> str:
    field = android.focused_field()
    hint = " ".join(field.text.split()) if field and "empty" in field.flags else "null"
    return f"""\
Current Input Method Manager state:
  mCurMethodId={android.keyboard}
  mShowRequested=false mShowExplicitlyRequested=false mShowForced=false mInputShown={"true" if field else "false"}
  mInputEditorInfo:
    hintText={hint} label=null
    packageName={android.package}
"""


def _power(android: AndroidSystem) -> str:
    return "POWER MANAGER (dumpsys power)\n  mWakefulness=Awake\n  mHoldingDisplaySuspendBlocker=true\n"


_SERVICES = {
    "activity": _activity,
    "display": _display,
    "input_method": _input_method,
    "power": _power,
    "window": _window,
}


def dumpsys(call: AdbCall) -> str:
    name = "".join(call.operands("-t")[:1])
    if not name:
        return "Currently running services:\n" + "".join(f"  {service}\n" for service in _SERVICES)
    if name not in _SERVICES:
        raise Failure(f"Can't find service: {name}", 0)
    return _SERVICES[name](call.host)
