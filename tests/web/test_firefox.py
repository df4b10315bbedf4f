"""The web view in Firefox, which Playwright drives only in a build of its own. It needs Selenium and geckodriver."""

import os
import shutil

import pytest

from support.browser import PATIENCE_MS, serving
from support.forms import forms_env
from support.groceries import groceries_env

webdriver = pytest.importorskip("selenium.webdriver")
Keys, Chain = webdriver.Keys, webdriver.ActionChains
FIREFOX, DRIVER = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
pytestmark = [pytest.mark.slow, pytest.mark.skipif(not (FIREFOX and DRIVER), reason="needs Firefox and geckodriver")]
SWITCHED_OFF = """
    app.normandy.enabled app.update.auto browser.region.update.enabled browser.search.update
    browser.safebrowsing.downloads.enabled browser.safebrowsing.malware.enabled browser.safebrowsing.phishing.enabled
    browser.newtabpage.enabled datareporting.healthreport.uploadEnabled datareporting.policy.dataSubmissionEnabled
    datareporting.usage.uploadEnabled dom.push.connection.enabled extensions.blocklist.enabled
    extensions.getAddons.cache.enabled extensions.systemAddon.update.enabled extensions.update.enabled
    media.gmp-manager.updateEnabled network.captive-portal-service.enabled network.connectivity-service.enabled
    network.prefetch-next toolkit.telemetry.enabled toolkit.telemetry.unified
"""
QUIET = dict.fromkeys(SWITCHED_OFF.split(), False) | {
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}


class Page:
    def __init__(self, driver):
        self.driver = driver

    def find(self, selector):
        return self.driver.find_elements("css selector", selector)

    def wait_for(self, selector):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.driver, PATIENCE_MS / 1000, 0.05).until(lambda _: self.find(selector))

    def settle(self):
        self.wait_for('body[aria-busy="false"]')

    def open(self, url):
        self.driver.get(url)
        self.settle()

    def at(self, selector):
        return Chain(self.driver, duration=0).move_to_element(self.find(selector)[0])

    def do(self, chain):
        chain.perform()
        self.settle()

    def click(self, selector):
        self.do(self.at(selector).click())

    def texts(self, selector):
        return [element.get_property("textContent") for element in self.find(selector)]

    def fields(self):
        return [field.get_property("value") for field in self.find("#screen :is(input, textarea)")]


@pytest.fixture(scope="module")
def page():
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("-headless")
    for name, value in QUIET.items():
        options.set_preference(name, value)
    # With both programs named, Selenium neither downloads nor reports anything.
    service = webdriver.FirefoxService(DRIVER, env=os.environ | {"MOZ_CRASHREPORTER_DISABLE": "1"})
    with webdriver.Firefox(options, service) as driver:
        driver.set_window_size(1360, 950)
        yield Page(driver)


@pytest.fixture(scope="module")
def url():
    with serving(groceries_env) as server:
        yield server.url


def test_a_form_is_filled_without_a_pause_and_survives_a_reload(page, url):
    page.open(f"{url}/?task=groceries.add_item&seed=1&locale=en")
    page.click("#screen [aria-label=Add]")
    page.do(page.at("#screen input").click().send_keys("<b>茶x", Keys.BACKSPACE, Keys.TAB, "12"))
    assert page.fields() == ["<b>茶", "12"]
    page.driver.refresh()
    page.settle()
    assert page.fields() == ["<b>茶", "12"]
    page.click("#screen [aria-label=Save]")
    assert "name “<b>茶”, count 12" in page.texts("#changes")[0]


def test_a_note_takes_lines_and_tab_walks_a_long_form(page):
    with serving(forms_env) as server:
        page.open(server.url)
        keys = [key for letter in "abcdefghij" for key in (Keys.TAB, letter)]
        page.do(page.at("#screen textarea").click().send_keys("one", Keys.ENTER, "two"))
        assert page.fields()[0] == "one\ntwo"
        page.do(Chain(page.driver).send_keys(*keys, Keys.TAB, Keys.ENTER))
        assert "two a b c d e f g h i j" in page.texts("#changes")[0]


def test_gestures_become_actions(page, url):
    page.open(f"{url}/?task=groceries.how_many&locale=en")
    page.do(page.at("#glass").click_and_hold().move_by_offset(0, -60).move_by_offset(0, -120).release())
    origin = webdriver.common.actions.wheel_input.ScrollOrigin.from_element(page.find("#glass")[0])
    page.do(Chain(page.driver).scroll_from_origin(origin, 0, -200).pause(0.5))
    page.do(Chain(page.driver).send_keys(Keys.PAGE_DOWN))
    page.do(page.at("#screen p").context_click())
    page.do(page.at("#screen p").key_down(Keys.SHIFT).click().key_up(Keys.SHIFT))
    page.do(Chain(page.driver).send_keys(Keys.ESCAPE))
    kinds = [line.split()[0].replace("drag", "swipe") for line in page.texts("#log li")]
    assert kinds == ["swipe", "swipe", "swipe", "long_press", "double_tap", "key"]


def test_a_task_is_found_and_solved_and_a_reload_leaves_the_form_true(page, url):
    page.open(f"{url}/?locale=en")
    page.click("#browse")
    page.wait_for("#cards img[src^='data:image/jpeg']")
    page.do(page.at("#search input").click().send_keys("urgent"))
    page.click("#cards > button")
    while page.texts("#outcome") == ["In progress"]:
        page.click("#next")
    assert page.texts("#outcome") == ["Success"] and "mark_urgent" in page.texts("#steps")[0]
    page.driver.refresh()  # Firefox restores a form's values, and which controls were disabled
    page.settle()
    assert page.texts("#outcome") == ["Success"]
    page.click("#restart")
    assert page.find("#next")[0].is_enabled() and "mark_urgent · step 0" in page.texts("#steps")[0]
