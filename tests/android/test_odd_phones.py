"""The real-phone driver on phones with a second profile, two displays or no hardware keys, staged on a served one."""

import numpy as np
import pytest

from phoneworld.adb_server.android_system import KEYBOARDS
from phoneworld.adb_server.png import encode_png
from phoneworld.android.adb import AdbServer
from phoneworld.android.errors import CommandFailed
from phoneworld.android.screen_grabber import focused_package
from phoneworld.errors import InputError
from phoneworld.shell import Failure
from support.adb import FIELD, MENU, NOTES, SHOP, tap, typing

DENIAL = "java.lang.SecurityException: Shell does not have permission to access user 150"
INNER, COVER = "4619827677550801152", "4619827677550801153"


@pytest.mark.parametrize(
    ("variables", "port", "address"),
    [
        ({"ADB_SERVER_SOCKET": "tcp:localhost:45037", "ANDROID_ADB_SERVER_PORT": "1"}, None, ("127.0.0.1", 45037)),
        ({"ADB_SERVER_SOCKET": "tcp:45037", "ANDROID_ADB_SERVER_ADDRESS": "lab.invalid"}, None, ("127.0.0.1", 45037)),
        ({"ADB_SERVER_SOCKET": "tcp:lab.invalid:5038"}, None, ("lab.invalid", 5038)),
        ({"ADB_SERVER_SOCKET": "tcp:lab.invalid:5038"}, 7000, ("127.0.0.1", 7000)),
        ({"ANDROID_ADB_SERVER_ADDRESS": "lab.invalid", "ADB_SERVER_SOCKET": ""}, None, ("lab.invalid", 5037)),
        ({"ADB_SERVER_SOCKET": "localfilesystem:/run/adb"}, None, None),
        ({"ADB_SERVER_SOCKET": "tcp:lab.invalid"}, None, None),
    ],
)
def test_the_server_is_the_one_that_adb_would_use(monkeypatch, variables, port, address):
    """Nothing is connected to."""
    monkeypatch.setattr("os.environ", variables)
    if address is None:
        with pytest.raises(InputError, match="must be"):
            AdbServer(port)
    else:
        assert ((server := AdbServer(port)).host, server.port) == address


@pytest.mark.parametrize("user", ["0", "10"])
def test_every_question_about_apps_names_the_user_in_front(make, phone, slate, stage, user):
    def for_that_user(call, real):
        if call.args[0] == "get-current-user":
            return f"{user}\n"
        if call.args[0] != "broadcast" and call.option("--user") != user:
            raise Failure(DENIAL, 255)
        return "Success" if call.args[0] == "clear" else real(call)

    for command in ("pm", "cmd", "am"):
        stage(command, for_that_user)
    stage("ime", lambda call, real: "" if "-a" in call.args else real(call))
    phone.android.keyboard = KEYBOARDS[1]
    env = make(clear_data=True, guard=False, allow_apps=["notes"])
    assert [env.step(step)[4]["error"] for step in (typing("茶", FIELD), {"type": "open_app", "app": "notes"})] == [
        "",
        "",
    ]
    assert (slate.text, slate.package) == ("茶", NOTES)


def test_a_listing_that_is_denied_is_not_taken_for_an_empty_phone(make, stage):
    stage("pm", lambda call, real: DENIAL)
    with pytest.raises(CommandFailed, match=r"did not list its apps: .*SecurityException"):
        make()


def viewports(lit):
    return "".join(
        f"DisplayViewport{{type=INTERNAL, valid=true, isActive={str(id == lit).lower()}, displayId={int(id != lit)}, "
        f"uniqueId='local:{id}', physicalPort=0}}, "
        for id in (INNER, COVER)
    )


def devices(lit):
    states = {id: "ON" if id == lit else "OFF" for id in (INNER, COVER)}
    return "".join(f'DisplayDeviceInfo{{"Panel": uniqueId="local:{id}", state {states[id]}}}\n' for id in states)


@pytest.mark.parametrize("report", [viewports, devices, lambda lit: ""])
def test_a_foldable_is_captured_on_its_lit_panel_as_it_is_folded(make, stage, report):
    lit, dark = [COVER], encode_png(np.zeros((300, 280, 3), np.uint8))

    def dumpsys(call, real):
        listed = "".join(f"Display {id} (HWC display {n}): port={n}\n" for n, id in enumerate((INNER, COVER)))
        return {"display": report(lit[0]), "SurfaceFlinger": listed}.get(call.args[0], real(call))

    stage("dumpsys", dumpsys)
    stage("screencap", lambda call, real: real(call) if call.option("-d") == lit[0] else dark)
    env = make(guard=False)
    for lit[0] in (COVER, INNER, COVER):
        observation, *_, info = env.step(tap(MENU))
        assert not info["black_frame"] and observation["screenshot"][200, 170].tolist() == [200] * 3


def test_the_window_with_the_focus_wins_over_the_app_of_a_dark_display():
    dark = "mCurrentFocus=null\nmFocusedApp=ActivityRecord{1 u0 com.example.cover/.Main t1}\n"
    assert focused_package(f"{dark}mCurrentFocus=Window{{2 u10 {SHOP}/.Main}}") == SHOP
    assert focused_package(dark) == "com.example.cover"


def test_a_phone_with_no_hardware_keys_that_drops_broadcasts_without_a_package(make, slate, stage):
    def monkey(call, real):
        if call.option("--pct-syskeys") != "0":
            raise Failure("** SYS_KEYS has no physical keys but with factor 2.0%.", 251)
        return real(call)

    stage("cmd", lambda call, real: "android/com.android.internal.app.ResolverActivity\n")
    stage("monkey", monkey)
    stage("am", lambda call, real: "" if call.args[0] == "broadcast" and "-p" not in call.args else real(call))
    slate.text = "old"
    make(app="notes", guard=False).step(typing("少辣", FIELD, clear=True))
    assert (slate.package, slate.text) == (NOTES, "少辣")
