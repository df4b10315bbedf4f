"""A person at the web view: a real browser against a real server."""

import pytest
from playwright.sync_api import expect

from phoneworld.envs.env import PhoneEnv
from phoneworld.web.app import env_app
from phoneworld.web.server import Server
from support.browser import chromium, open_page, press, serving, settle
from support.groceries import groceries, groceries_env

TOKEN = "a-token/for+the&page"


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def server():
    with serving(groceries_env, token=TOKEN) as server:
        yield server


@pytest.fixture(scope="module")
def opened(browser, server):
    page = open_page(browser, server.page_url.replace("/#", "/?task=groceries.how_many&seed=7&locale=en#"))
    page.at_first = (page.url, page.inner_text("#instruction"))
    return page


@pytest.fixture
def page(opened):
    yield opened
    assert opened.problems == []
    assert opened.locator("#fault").is_hidden()


def begin(page, task, seed=1, locale="zh", variation=False, limit=False):
    """Returns a local env in the same state."""
    page.select_option("[name=locale]", locale)
    page.locator("[name=variation]").set_checked(variation)
    page.locator("[name=limit]").set_checked(limit)
    settle(page)
    page.select_option("[name=task]", f"groceries.{task}")
    page.fill("[name=seed]", str(seed))
    press(page, "New episode")
    twin = groceries_env(locale=locale, variation=variation)
    twin.begin(seed, {"task": f"groceries.{task}"})
    assert page.inner_text("#instruction") == twin.episode.instruction
    return twin


def focus_field(page, number):
    page.locator("#screen input").nth(number).click()
    settle(page)


def log(page):
    return page.locator("#log li").all_text_contents()


def at(page, x, y):
    box = page.locator("#glass").bounding_box()
    return box["x"] + box["width"] * x / 1000, box["y"] + box["height"] * y / 1000


def items(env):
    return env.device.world.state.all(groceries.Item)


def test_the_address_picks_the_episode_and_the_token_leaves_it(page):
    url, instruction = page.at_first
    assert instruction == groceries_env(locale="en", task="*.how_many").reset(seed=7)[0]["instruction"]
    assert "seed=7" in url and "token" not in url


def test_a_task_done_with_mouse_input_method_and_keys(page):
    twin = begin(page, "add_item")
    name, count = twin.referee.instruction.removeprefix("在清单里添加").split("，数量")
    press(page, "添加")
    focus_field(page, 0)
    keyboard = page.context.new_cdp_session(page)
    keyboard.send("Input.imeSetComposition", {"text": "pinyin", "selectionStart": 6, "selectionEnd": 6})
    page.wait_for_timeout(1200)  # longer than the pause after which plain typing is sent
    assert page.locator("#screen .draft").input_value() == "pinyin"
    keyboard.send("Input.insertText", {"text": name})
    expect(page.locator("#screen .pw-text", has_text=name)).to_be_attached()
    focus_field(page, 1)
    page.keyboard.type(count + "0")
    page.keyboard.press("Backspace")
    press(page, "保存")
    assert log(page)[2] == f'type text="{name}"'
    assert f"name “{name}”, count {count}" in page.inner_text("#changes")
    assert page.inner_text("#outcome") == "In progress"
    press(page, "Finish")
    assert page.inner_text("#outcome") == "Success"


def test_pasted_markup_stays_text_and_a_failure_gives_its_reasons(page):
    text = """<img src=x onerror=f()> it's $5 & 少辣😀"""
    begin(page, "mark_urgent")
    page.get_by_label("Question").fill(text)
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("ControlOrMeta+x")
    press(page, "添加")
    focus_field(page, 0)
    page.keyboard.press("ControlOrMeta+v")
    page.keyboard.press("Enter")
    settle(page)
    assert page.locator("#screen input").first.input_value() == text
    focus_field(page, 1)
    page.keyboard.type("x")
    expect(page.locator("#error")).to_have_text("this field takes only a number")
    assert page.locator("#screen input").nth(1).input_value() == ""
    press(page, "3")
    press(page, "保存")
    press(page, "Finish")
    assert page.inner_text("#outcome") == "Failed"
    reasons = page.inner_text("#findings")
    assert "expected urgent: yes, found urgent: no" in reasons and "Side effect" in reasons and text in reasons
    assert text in page.inner_text("#changes") and page.locator("img[src=x]").count() == 0


@pytest.mark.slow
def test_editing_the_middle_of_a_field_and_typing_on_after_a_pause(page):
    twin = begin(page, "mark_urgent", locale="en")
    name = items(twin)[0].name
    press(page, name)
    focus_field(page, 0)
    page.keyboard.press("Home")
    for typed in ("A", "AB"):
        page.keyboard.type(typed[-1])
        expect(page.locator("#log li").last).to_have_text(f'type text="{typed}{name}" clear=true')


def test_gestures_become_actions(page):
    begin(page, "how_many")
    mouse, tree = page.mouse, page.text_content("#tree")

    def stroke(start, end, hold=0, rest=300):
        mouse.move(*at(page, *start))
        mouse.down()
        page.wait_for_timeout(hold)
        mouse.move(*at(page, *end))
        page.wait_for_timeout(rest)
        mouse.up()

    def last_is(*kinds):
        expect(page.locator("#log li")).to_have_count(len(done) + 1)
        settle(page)
        done.append(log(page)[-1])
        assert done[-1].split()[0] in kinds, done

    done = []
    stroke((500, 700), (500, 300))
    last_is("swipe", "drag")  # a loaded machine may hold the button for long
    assert done[-1].endswith("x=500 y=700 x2=500 y2=300") and page.text_content("#tree") != tree
    mouse.wheel(0, -2000)
    last_is("swipe")
    assert page.text_content("#tree") == tree
    page.keyboard.press("PageDown")
    last_is("swipe")
    assert page.text_content("#tree") != tree
    # With the page's clock stopped, the stroke is a flick however busy the machine is.
    page.evaluate("Object.defineProperty(PointerEvent.prototype, 'timeStamp', {value: 0, configurable: true})")
    stroke((500, 300), (500, 600), rest=0)
    last_is("swipe")
    assert done[-1].endswith("y2=600 ms=0")
    page.evaluate("delete PointerEvent.prototype.timeStamp")
    stroke((500, 300), (500, 600), hold=600)
    last_is("drag")
    stroke((500, 70), (500, 70), hold=600)
    last_is("long_press")
    mouse.click(*at(page, 500, 70), button="right")
    last_is("long_press")
    page.locator("#screen").get_by_role("button", name="添加").press("Enter")
    last_is("tap")
    page.keyboard.press("Escape")
    for name in ("Home", "Recents", "Back", "Wait"):
        press(page, name)
    assert log(page)[len(done) :] == [*(f'key key="{key}"' for key in ("back", "home", "recents", "back")), "wait"]


def test_asking_answering_and_declaring_infeasible(page):
    twin = begin(page, "how_many", locale="en")
    item = next(item for item in items(twin) if f" {item.name} on" in twin.episode.instruction)
    assert str(item.count) not in page.inner_text("#findings")
    page.get_by_label("Question").fill("Which?")
    press(page, "Ask")
    assert page.inner_text("#reply") == twin.referee.reply("Which?")
    page.get_by_label("Answer").fill(str(item.count))
    page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_have_text("Success")
    twin = begin(page, "delete_missing")
    while page.inner_text("#outcome") == "In progress" and items(twin)[-1].name not in page.text_content("#tree"):
        press(page, "Next step")
    press(page, "Infeasible")
    assert page.inner_text("#outcome") == "Success"


def test_watching_the_solution_takes_its_actions(page):
    twin = begin(page, "mark_urgent", seed=3, variation=True, limit=True)
    press(page, "Home")
    page.click("#watch")
    expect(page.locator("#outcome")).to_have_text("Success")
    steps = [twin.act(action) for action in twin.solution()]
    assert page.inner_text("#steps").endswith(f"step {len(steps)} of {twin.episode.max_steps}")


def test_a_page_holds_one_session_and_a_new_episode_replaces_an_expired_one(page, server):
    begin(page, "how_many")
    assert len(server.sessions) == 1
    server.sessions.close_all()
    press(page, "New episode")
    assert len(server.sessions) == 1


def test_another_sites_page_opens_no_session(browser):
    with serving(groceries_env) as target, serving(groceries_env) as other:
        page = browser.new_page(bypass_csp=True)
        page.goto(f"{other.url}/api/about")
        attempt = """async url => {
          const json = {method: "POST", body: "{}", headers: {"Content-Type": "application/json"}};
          const tries = [fetch(url, json), fetch(url, {...json, mode: "no-cors"})];
          return (await Promise.allSettled(tries)).map(result => result.value?.status ?? 0);
        }"""
        assert page.evaluate(attempt, f"{target.url}/api/sessions") == [0, 0]
        assert len(target.sessions) == 0
        assert page.evaluate(attempt, f"{other.url}/api/sessions")[0] == 201
        page.close()


class Opaque:
    """Passes every call on, and hides what class takes it."""

    def __init__(self, inner):
        self._inner = inner

    def __getattr__(self, name):
        return getattr(self._inner, name)


@pytest.mark.slow
def test_a_device_that_is_not_simulated_shows_as_a_screenshot_and_each_step_calls_the_hook(browser):
    inner, taken = groceries_env(), []
    env = PhoneEnv(Opaque(inner.device), Opaque(inner.referee))
    with Server(env_app(env, "<b>phone</b>", lambda: taken.append(env.episode.action))) as server:
        page = open_page(browser, server.page_url)
        assert page.inner_text("#title") == "<b>phone</b>"
        assert page.locator("#screen .pw-marks > *").evaluate_all("all => all.map(e => e.tagName)") == ["IMG"]
        assert page.locator("#solver").is_hidden() and page.locator("#diff").is_hidden()
        press(page, "添加")
        focus_field(page, 0)
        page.get_by_label("Text to type").fill("茶")
        press(page, "Type")
        assert page.locator("#screen input").first.input_value() == "茶"
        assert len(taken) == 3 and taken[-1] == '{"type": "type", "text": "茶"}' and page.problems == []
        page.close()
