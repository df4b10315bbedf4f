"""`dumpsys`: the lines of each service's report that agents and adb libraries read."""

from collections.abc import Callable

from phoneworld.adb_server.android_system import ACTIVITY, AndroidSystem
from phoneworld.adb_server.commands.call import AdbCall
from phoneworld.adb_server.commands.package_manager import installed, is_installed
from phoneworld.adb_server.commands.processes import process_id
from phoneworld.adb_server.commands.screen import density
from phoneworld.adb_server.commands.settings import all_settings
from phoneworld.shell import Failure

BATTERY_PERCENT = 80
"""As in the status bar."""


def _record(package: str) -> str:
    return f"ActivityRecord{{{process_id(package):x} u0 {package}/{ACTIVITY} t{process_id(package)}}}"


def _task(android: AndroidSystem, package: str) -> str:
    kind, id = "home" if package == android.launcher else "standard", process_id(package)
    return f"Task{{{id:x} #{id} type={kind} A=10100:{package} U=0 visible={str(package == android.package).lower()}}}"


def _window(call: AdbCall) -> str:
    package, (width, height) = call.host.package, call.host.device.size
    size, window = f"{width}x{height}", f"Window{{8d2f6b3 u0 {package}/{package}{ACTIVITY}}}"
    return f"""\
WINDOW MANAGER DISPLAY CONTENTS (dumpsys window displays)
  Display: mDisplayId=0
    init={size} {density(call.host)}dpi cur={size} app={size}
  mCurrentFocus={window}
  mFocusedApp={_record(package)}
    mRotation=0
    mCurrentRotation=ROTATION_0
    mAwake=true mScreenOnEarly=true mScreenOnFully=true
    mShowingDream=false mDreamingLockscreen=false
    isKeyguardShowing=false
WINDOW MANAGER WINDOWS (dumpsys window windows)
  Window #0 {window}:
    mOwnerUid=10100 showForAllUsers=false package={package} appop=NONE
    Requested w={width} h={height}
    mViewVisibility=0x0 mHaveFrame=true mObscured=false
    isOnScreen=true
    isVisible=true
"""


def _activities(android: AndroidSystem) -> str:
    """Android has named the resumed activity in several ways, and agents look for each."""
    tasks = "".join(
        f"  * {_task(android, package)}\n    * Hist #0: {_record(package)}\n      packageName={package}\n"
        f"      mActivityComponent={package}/{ACTIVITY}\n"
        for package in android.running()
    )
    front = _record(android.package)
    return f"""\
ACTIVITY MANAGER ACTIVITIES (dumpsys activity activities)
Display #0 (activities from top to bottom):
    topResumedActivity={front}
    mResumedActivity: {front}
{tasks}\
  mFocusedApp={front}
"""


def _recents(android: AndroidSystem) -> str:
    tasks = "".join(
        f"  * Recent #{place}: {_task(android, package)}\n    id={process_id(package)} userId=0\n"
        f"    realActivity={package}/{ACTIVITY}\n"
        for place, package in enumerate(android.running())
    )
    return f"ACTIVITY MANAGER RECENT TASKS (dumpsys activity recents)\n  Recent tasks:\n{tasks}"


def _top(android: AndroidSystem) -> str:
    package, id = android.package, process_id(android.package)
    return f"TASK {package} id={id} userId=0\n  ACTIVITY {package}/{ACTIVITY} {id:x} pid={id}\n"


def _activity(call: AdbCall) -> str:
    parts = {"activities": _activities, "recents": _recents, "top": _top}
    wanted = [part for name, part in parts.items() if call.operands()[:1] in ([name], [name[0]])]
    return "".join(part(call.host) for part in wanted or parts.values())


def _viewport(android: AndroidSystem, frame: str) -> str:
    width, height = android.device.size
    frame = frame.format(width, height)
    return f"orientation=0, logicalFrame={frame}, physicalFrame={frame}, deviceWidth={width}, deviceHeight={height}"


def _display(call: AdbCall) -> str:
    (width, height), dpi = call.host.device.size, density(call.host)
    return f"""\
DISPLAY MANAGER (dumpsys display)
  mViewports=[DisplayViewport{{type=INTERNAL, valid=true, isActive=true, displayId=0, uniqueId='local:0', \
physicalPort=0, {_viewport(call.host, "Rect(0, 0 - {}, {})")}}}]
  DisplayDeviceInfo{{"Built-in Screen": uniqueId="local:0", {width} x {height}, density {dpi}, rotation 0, state ON}}
    mBaseDisplayInfo=DisplayInfo{{"Built-in Screen", displayId 0, real {width} x {height}, rotation 0, density {dpi}}}
    mCurrentOrientation=0
  mScreenState=ON
"""


def _input(call: AdbCall) -> str:
    viewport = _viewport(call.host, "[0, 0, {}, {}]")
    return f"INPUT MANAGER (dumpsys input)\n  Viewport INTERNAL: displayId=0, {viewport}\n  SurfaceOrientation: 0\n"


def _input_method(call: AdbCall) -> str:
    field = call.host.editing.field
    hint = " ".join(field.text.split()) if field and "empty" in field.flags else "null"
    shown = "true" if field else "false"
    return f"""\
Current Input Method Manager state:
  mCurMethodId={call.host.keyboard}
  mShowRequested=false mShowExplicitlyRequested=false mShowForced=false mInputShown={shown}
  mIsInputViewShown={shown}
  mInputEditorInfo:
    hintText={hint} label=null
    packageName={call.host.package}
"""


def _package(call: AdbCall) -> str:
    def report(package: str) -> str:
        return f"""\
  Package [{package}] ({process_id(package):x}):
    userId=10100
    codePath=/data/app/{package}
    versionCode=1 minSdk=26 targetSdk=33
    versionName=1.0
    pkgFlags=[ HAS_CODE ]
    firstInstallTime=2026-01-01 00:00:00
    lastUpdateTime=2026-01-01 00:00:00
    User 0: installed=true hidden=false stopped={str(package not in running).lower()}
"""

    named, running = "".join(call.operands()[:1]), call.host.running()
    if named in ("", "packages"):
        return "Packages:\n" + "".join(map(report, installed(call.host)))
    if not is_installed(call.host, named):
        return f"Unable to find package: {named}\n"
    resolver = f"""\
Activity Resolver Table:
  Non-Data Actions:
      android.intent.action.MAIN:
        {process_id(named):x} {named}/{ACTIVITY} filter 1
          Action: "android.intent.action.MAIN"
          Category: "android.intent.category.LAUNCHER"

"""
    return f"{resolver if call.host.apps.find(named) else ''}Packages:\n{report(named)}"


def _wifi(call: AdbCall) -> str:
    return f"Wi-Fi is {'enabled' if all_settings(call.host)['global', 'wifi_on'] == '1' else 'disabled'}\n"


_BATTERY = f"""\
Current Battery Service state:
  AC powered: false
  USB powered: false
  Wireless powered: false
  status: 3
  health: 2
  present: true
  level: {BATTERY_PERCENT}
  scale: 100
  voltage: 4000
  temperature: 280
  technology: Li-ion
"""
_POWER = """\
POWER MANAGER (dumpsys power)
  mWakefulness=Awake
  mHoldingDisplaySuspendBlocker=true
Display Power: state=ON
"""
_SERVICES: dict[str, Callable[[AdbCall], str]] = {
    "SurfaceFlinger": lambda call: 'Display 0 (HWC display 0): port=0 displayName="Built-in Screen"\n',
    "activity": _activity,
    "battery": lambda call: _BATTERY,
    "deviceidle": lambda call: "  mScreenOn=true\n  mScreenLocked=false\n  mState=ACTIVE\n",
    "display": _display,
    "input": _input,
    "input_method": _input_method,
    "package": _package,
    "power": lambda call: _POWER,
    "wifi": _wifi,
    "window": _window,
}


def dumpsys(call: AdbCall) -> str:
    name = "".join(call.operands("-t")[:1])
    if not name:
        return "Currently running services:\n" + "".join(f"  {service}\n" for service in _SERVICES)
    if name not in _SERVICES:
        raise Failure(f"Can't find service: {name}", 0)
    return _SERVICES[name](call._replace(args=call.args[call.args.index(name) + 1 :]))
