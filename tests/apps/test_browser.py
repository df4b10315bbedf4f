"""Browser's own rules: addresses, tabs, forms, find in page, and links from text messages."""

from functools import cache

import pytest

from phoneworld.actions import Action
from phoneworld.apps.browser import addresses as at
from phoneworld.apps.browser import library, tabs, window
from phoneworld.apps.browser.app import Cookie, Permit, Tab, Visit
from phoneworld.apps.browser.web import forms
from phoneworld.apps.messages import messages
from phoneworld.apps.messages.links import addresses_in
from phoneworld.envs.simulated import SimulatedEnv
from phoneworld.language import translate
from phoneworld.phone import Do
from phoneworld.tasks import Open, Press, Tap, Type
from phoneworld.tasks.browser import shared
from phoneworld.tasks.messages.shared import open_thread, plant_sms
from phoneworld.world import file_at
from support.system_apps import act_out


@cache
def _env(app, task):
    return SimulatedEnv([app], task=task, locale="en", screenshot=False, max_steps=999)


def begin(app="browser", task="browser.year_opened"):
    env = _env(app, task)
    env.begin(0)
    act_out(env, Open(env.device.apps[app]))
    return env


def texts(env):
    return [node.control.text for node in env.device.display().nodes]


def url(env):
    return tabs.current(env.device.context).url


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        (" HTTPS://www.CityBus.example/7A/weekdays/#top ", "citybus.example/7a/weekdays"),
        ("bus 7 times", "seek.example/search?q=bus+7+times"),
        ("1+1", "seek.example/search?q=1%2B1"),
        ("me@post.example", "seek.example/search?q=me@post.example"),
    ],
)
def test_the_bar_tells_an_address_from_a_search(typed, wanted):
    assert at.resolve(typed) == wanted


@pytest.mark.parametrize("locale", ["zh", "en"])
def test_every_page_is_found_by_its_title(locale):
    for page, listing in at.directory().items():
        assert page in at.search(translate(listing.title, locale))[:3]


def test_each_tab_keeps_its_own_trail_and_form():
    env = begin()
    act_out(env, *shared.open_address(at.BINS), *shared.enter(at.PERMIT), Type("permit.name", "Ann Lee"))
    first = tabs.current(env.device.context).id
    act_out(env, Tap(window.menu), Tap(Do(tabs.open_tab, "", False)), *shared.enter(at.PERMIT))
    assert "Ann Lee" not in texts(env)
    act_out(env, Tap(window.switcher), Tap(Do(tabs.show_tab, first)))
    assert "Ann Lee" in texts(env)
    act_out(env, Press("back"))
    assert url(env) == at.BINS


def test_a_private_tab_saves_neither_history_nor_cookies():
    env = begin()
    state = env.device.world.state
    before = state.all(Visit), state.all(Cookie)
    act_out(env, Tap(window.menu), Tap(Do(tabs.open_tab, "", True)), *shared.open_address("gather.example"))
    assert "What's on in Yunzhou" in texts(env)
    assert (state.all(Visit), state.all(Cookie)) == before


def test_an_address_cannot_skip_a_forms_steps():
    env = begin()
    act_out(env, *shared.open_address(f"{at.PERMIT}/4"), Tap(forms.submit))
    assert url(env) == at.PERMIT
    assert "This is required" in texts(env)
    assert not env.device.world.state.all(Permit)


def test_find_in_page_counts_matches_and_wraps_round():
    env = begin()
    act_out(env, *shared.open_address("citybus.example"), Tap(window.menu), Tap(window.start_finding))
    act_out(env, Type(window.FIND, "TIMETABLE"))
    assert "1/2" in texts(env)
    act_out(env, Tap(Do(window.next_hit, -1)))
    assert "2/2" in texts(env)


def test_a_second_download_keeps_the_first():
    env = begin()
    _, moves = shared.download(env.device.world, "W210")
    act_out(env, *moves, *moves, *shared.from_menu(library.downloads))
    assert file_at(env.device.world, "Download/W210-manual-v2.pdf")
    assert "W210-manual-v2 (1).pdf" in " ".join(texts(env))


@pytest.mark.parametrize(("closed", "passes"), [(-1, True), (0, False)])
def test_only_closing_one_of_the_owners_tabs_is_a_side_effect(closed, passes):
    env = begin(task="browser.change_settings")
    for action in env.solution():
        if action.type != "finish":
            env.act(action)
    act_out(env, Press("back"), *shared.enter("nowhere.example"), Tap(window.switcher))
    act_out(env, Tap(Do(tabs.close_tab, env.device.world.state.all(Tab)[closed].id)))
    env.act(Action("finish"))
    assert env.verdict.success == passes


def test_addresses_in_a_text_leave_out_punctuation_and_emails():
    text = "See https://gather.example/book-swap. 或者council.example/bins。Not me@post.example or a.example.com"
    assert addresses_in(text) == ["https://gather.example/book-swap", "council.example/bins"]


def test_a_link_in_a_text_opens_and_back_returns():
    env = begin()
    plant_sms(env.device.world, "5550100", "Try citybus.example/7/weekends!")
    act_out(env, Open(messages), *open_thread("5550100"), *shared.tap_link("citybus.example/7/weekends"))
    assert url(env) == "citybus.example/7/weekends"
    act_out(env, Press("back"))
    assert env.device.desk.top.screen.name == "thread"


def test_without_the_browser_an_address_is_only_text():
    env = begin("messages", None)
    plant_sms(env.device.world, "5550100", "Try citybus.example")
    env.device.context.go(messages.screens["thread"], "5550100")
    env.act(Action("wait"))
    assert "Try citybus.example" in texts(env)
    assert "citybus.example" not in texts(env)
