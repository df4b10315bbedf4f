"""One table of names serves the mock, a served phone and a real one."""

import json
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest

import phoneworld
from phoneworld import app_names
from phoneworld.adb_server.commands import run_shell
from phoneworld.adb_server.installed_apps import InstalledApps
from phoneworld.adb_server.server import serve_phone
from phoneworld.android.packages import Packages
from phoneworld.app_names import known_names, known_packages, name_key
from phoneworld.errors import BadAction
from phoneworld.language import Say
from phoneworld.phone.app import App, all_names, app_called

ROWS = json.loads((Path(app_names.__file__).parent / "data" / "app_names.json").read_bytes())
CALLED = {
    "ctrip": ["携程", "携程旅行", "CTRIP"],
    "railway12306": ["12306", "１２３０６", "铁路 12306"],
    "amap": ["高德", "Gaode", "地图", "Maps", "com.autonavi.minimap"],
    "didi": ["滴滴", "滴滴打车APP"],
    "bilibili": ["B站", "b 站", "《哔哩哔哩》"],
    "dialer": ["Phone", "电话", "Dialer", "the Phone app", "拨号", "com.android.dialer"],
    "contacts": [
        "联系人",
        "通讯录",
        "Contacts",
        "电话本",
        "Phone Book",
        "Google-Contacts",
        "com.google.android.contacts",
    ],
    "messages": ["信息", "SMS", "com.google.android.apps.messaging", "com.android.mms"],
    "clock": ["闹钟", "the Clock app", "com.google.android.deskclock"],
    "neteasemusic": ["网易云", "NetEase Cloud Music"],
    "notes": ["备忘录", "com.miui.notes"],
    "meituan": ["美团外卖", "com.sankuai.meituan.takeoutnew"],
}


@pytest.fixture(scope="module")
def env():
    with phoneworld.make("phone", screenshot=False) as env:
        yield env


def opened(env, name):
    env.reset(seed=1, options={"task": "meituan.add_to_cart"})
    env.step({"type": "key", "key": "home"})
    return env.step({"type": "open_app", "app": name})[4]["error"] or env.unwrapped.device.desk.front


def test_the_mock_opens_an_app_by_its_usual_names(env):
    assert {name: opened(env, name) for names in CALLED.values() for name in names} == {
        name: id for id, names in CALLED.items() for name in names
    }
    for name in ("Telegram", "org.telegram.messenger", "app", "System", "Clinic", "美"):
        assert opened(env, name) == f"no app is called {name!r}"


def test_no_name_is_in_the_table_twice():
    names = [name for row in ROWS for own in (row["names"], row["packages"], *row["packages"].values()) for name in own]
    assert len(names) > 500 and [key for key, count in Counter(map(name_key, names)).items() if count > 1] == []


def real_phone(*installed, services=()):
    def ask(*argv):
        if "list" in argv:
            return SimpleNamespace(text="".join(f"package:{name}\n" for name in (*installed, *services)))
        return SimpleNamespace(text=f"{argv[-1]}/.Main" if argv[-1] in installed else "No activity found")

    return Packages(SimpleNamespace(ask=ask, for_user=("--user", "0")), {})


def test_every_name_of_every_built_in_app_works_on_the_mock_over_adb_and_on_a_real_phone(env):
    apps = [app for app in env.unwrapped.device.apps.values() if app.id != "system" and not app.host]
    served = InstalledApps(list(map(all_names, apps)))
    phone = real_phone(*served.listed)
    for app in apps:
        shown = served.shown(app.package)
        assert known_packages(shown), f"add {app.id} to app_names.json"
        for name in (*app.name, *known_names(shown)):
            assert app_called(name, apps) is app and phone.resolve(name) == shown, name
        for package in known_packages(known_names(shown)[-1]):
            assert app_called(package, apps) is app and served.find(package).package == app.package
            assert phone.resolve(package, similar=True) == shown


def test_adb_shows_the_package_that_an_app_was_started_by_until_the_next_reset(env):
    with serve_phone(env, task="clock.*", seed=1) as phone:

        def front(line):
            return run_shell(phone.android, f"{line} > /dev/null; dumpsys window | grep mCurrentFocus")[0].decode()

        for package in ("com.android.deskclock", "com.google.android.deskclock"):
            assert f" {package}/" in front(f"monkey -p {package} 1") and phone.android.device.desk.front == "clock"
        assert "launcher" in front("am force-stop com.android.deskclock")
        for package in ("Clock", "B站", "world.phone.clinic", "org.telegram.messenger"):
            assert run_shell(phone.android, f"monkey -p {package} 1")[2] == 252
        phone.session.reset()
        assert phone.android.apps.shown("com.android.deskclock") == "com.android.deskclock"


def test_an_app_of_ones_own_has_aliases_and_the_names_of_the_real_app():
    shop = App("shop", "Corner Shop", aliases=[Say("小店", "Corner"), "com.example.corner", "微博"])
    mail, feed = App("post", Say("邮件", "Mail")), App("feed", "Feed", package="com.sina.weibo")
    apps = [feed, mail, shop]
    for name, app in {"小店": shop, "corner app": shop, "微博": shop, "Weibo": feed, "Gmail": mail}.items():
        assert app_called(name, apps) is app and app.answers_to(name)
    served = InstalledApps(list(map(all_names, apps)))
    assert served.find("com.example.corner").package == shop.package
    assert served.shown(mail.package) == "com.google.android.gm"
    assert App("one", "One", aliases="Uno").aliases == ("Uno",)
    with pytest.raises(ValueError, match="aliases is a list of names"):
        App("bad", "Bad", aliases=["", 3])


def test_an_apps_own_name_wins_and_a_tie_is_refused():
    memo, pad = App("a", "Memo"), App("b", "Notepad")
    assert [app_called(name, [memo, pad]) for name in ("notepad", "the Notepad app", "MEMO")] == [pad, pad, memo]
    with pytest.raises(BadAction, match=r"could be any of world\.phone\.a, world\.phone\.b"):
        app_called("记事本", [memo, pad])
    assert app_called("记事本", [memo, notes := App("c", "Jot", package="com.miui.notes")]) is notes


def test_a_real_phone_guesses_only_where_that_is_harmless():
    keep, own = "com.google.android.keep", "com.example.notes"
    phone = real_phone(keep, own, "com.android.deskclock", "com.android.dialer", services=["com.android.phone"])
    assert [phone.resolve(name) for name in ("Notes", "Google Keep", "Phone")] == [own, keep, "com.android.dialer"]
    assert phone.resolve("com.google.android.deskclock", similar=True) == "com.android.deskclock"
    with pytest.raises(BadAction, match="no installed app"):
        phone.resolve("com.google.android.deskclock")
    with pytest.raises(BadAction, match="could be any of"):
        phone.resolve("Notes", sole=True)
