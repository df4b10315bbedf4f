"""The web view keeps an episode and every key, and never shows another episode than the one asked for."""

import json
from functools import partial

import pytest
from playwright.sync_api import expect

import phoneworld
from support.browser import chromium, open_page, press, serving, settle
from support.cli import run_cli
from support.forms import forms_env
from support.groceries import groceries_env
from support.importing import record_groceries

ADDING = "task=groceries.add_item&seed=1&locale=en"
NARROW = {"width": 360, "height": 740}


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="module")
def servers():
    phone = partial(phoneworld.make, "phone", disable_env_checker=True)
    with serving(groceries_env) as one, serving(forms_env) as forms, serving(phone) as whole:
        yield {"groceries": one, "forms": forms, "phone": whole}


@pytest.fixture
def visit(browser, servers):
    pages = []

    def visit(query="", app="groceries"):
        pages.append(open_page(browser, f"{servers[app].url}/?{query}", fonts=False))
        return pages[-1]

    yield visit
    problems = [problem for page in pages for problem in page.problems]
    for page in pages:
        page.context.close()
    assert problems == []


def shown(page):
    return [page.text_content(part) for part in ("#steps", "#instruction", "#tree", "#log", "#changes", "#outcome")]


def fields(page):
    return [field.input_value() for field in page.locator("#screen :is(input, textarea)").all()]


class Delay:
    """Holds back every step until the block ends, as a slow network would."""

    def __init__(self, page):
        self.page, self.held = page, []

    def __enter__(self):
        self.page.route("**/step", lambda route: route.continue_() if self.held is None else self.held.append(route))

    def __exit__(self, *_):
        held, self.held = self.held, None
        for route in held:
            route.continue_()
        settle(self.page)


def test_a_reload_keeps_the_episode_and_another_tab_has_its_own(visit):
    page = visit(ADDING)
    press(page, "Add")
    page.locator("#screen input").first.click()
    settle(page)
    page.keyboard.type("Tea")
    page.reload()
    settle(page)
    assert fields(page) == ["Tea", ""]
    before = shown(page)
    with page.expect_popup() as opened:
        page.evaluate("open(location.href)")  # like a duplicated tab, it starts with a copy of the storage
    settle(opened.value)
    press(opened.value, "Home")
    page.reload()
    settle(page)
    assert shown(page) == before != shown(opened.value)
    assert visit(ADDING).inner_text("#steps").endswith("step 0")
    press(page, "New episode")
    assert page.inner_text("#steps").endswith("step 0") and page.inner_text("#log") == ""


def test_an_episode_outlives_its_session(visit, servers):
    page = visit(ADDING)
    press(page, "Add")
    servers["groceries"].sessions.close_all()
    press(page, "Wait")
    assert page.inner_text("#steps").endswith("step 2") and fields(page) == ["", ""]
    assert page.locator("#fault").is_hidden()


def test_keys_wait_for_the_click_and_the_tab_before_them(visit):
    page = visit(ADDING)
    press(page, "Add")
    with Delay(page):
        page.locator("#screen input").first.click()
        for keys in ("T", "e", "x", "Backspace", "a", "Tab", "1", "2", "Shift+Tab", "Home", "Delete", "P", "End", "s"):
            page.keyboard.press(keys)
        page.keyboard.insert_text("茶")
    assert fields(page) == ["Peas茶", "12"]
    with Delay(page):
        page.keyboard.press("Tab")
        page.keyboard.press("ControlOrMeta+a")
        page.keyboard.type("7")
    press(page, "Save")
    assert "name “Peas茶”, count 7" in page.inner_text("#changes")


def test_keys_that_no_field_can_take_are_shown_and_kept_for_the_next(visit):
    page = visit(ADDING)
    press(page, "Add")
    page.keyboard.type("Soy milk")
    settle(page)
    assert "Soy milk" in page.inner_text("#stray")
    page.locator("#screen input").first.click()
    settle(page)
    assert fields(page) == ["Soy milk", ""] and page.locator("#stray").is_hidden()


@pytest.mark.parametrize("slow", [False, True])
def test_enter_in_a_note_starts_a_line(visit, slow):
    page = visit(app="forms")
    with Delay(page):
        page.locator("#screen textarea").click()
        page.keyboard.type("one\ntwo" * slow)
    page.keyboard.type("one\ntwo" * (not slow))
    press(page, "Wait")
    assert fields(page)[0] == "one\ntwo"


def test_tab_reaches_fields_under_the_keyboard_and_then_the_button(visit):
    page = visit(app="forms")
    page.locator("#screen textarea").click()
    for key in [*(key for letter in "abcdefghijk" for key in (letter, "Tab")), "Enter"]:
        page.keyboard.press(key)
    settle(page)
    assert "a b c d e f g h i j k" in page.inner_text("#changes")


def test_next_step_goes_on_from_a_persons_own_actions(visit):
    page = visit(ADDING)
    for _ in range(6):
        press(page, "Next step")
    assert page.locator("#changes li").count() == 1
    press(page, "Home")
    while page.inner_text("#outcome") == "In progress":
        press(page, "Next step")
    assert page.inner_text("#outcome") == "Success" and page.locator("#changes li").count() == 1


def test_next_step_says_when_it_cannot_win_and_leaves_the_episode_alone(visit):
    page = visit(app="forms")
    press(page, "Save")  # this app cannot delete the empty row
    press(page, "Next step")
    assert page.inner_text("#outcome") == "In progress" and page.inner_text("#steps").endswith("step 1")
    assert "no way to win from here" in page.inner_text("#stuck")


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("task=groceries.add_iten", "groceries.add_iten"),
        ("task=<b>x</b>", "<b>x</b>"),
        ("seed=-1", "seed"),
        ("locale=fr", "locale"),
        ("variation=maybe", "variation"),
        ("track=speed", "track"),
        ("sede=3", "sede"),
        ("track=safety", "has no tasks on the safety track"),
    ],
)
def test_a_link_that_cannot_be_followed_says_why_and_opens_nothing(visit, query, reason):
    page = visit(query)
    assert reason in page.text_content("#fault") and page.text_content("#instruction") == ""
    assert page.get_by_role("button", name="Finish").is_disabled()
    page.select_option("[name=track]", "")
    settle(page)
    press(page, "New episode")
    assert page.locator("#fault").is_hidden() and page.inner_text("#outcome") == "In progress"


@pytest.mark.parametrize(("word", "meant"), [("false", False), ("0", False), ("true", True), ("on", True)])
def test_a_flag_in_a_link_means_what_it_says(visit, word, meant):
    page = visit(f"variation={word}&limit={word}")
    assert page.is_checked("[name=variation]") == page.is_checked("[name=limit]") == meant


def test_a_track_with_no_tasks_leaves_nothing_that_looks_alive(visit):
    page = visit(ADDING)
    page.select_option("[name=track]", "safety")
    settle(page)
    assert "no tasks" in page.inner_text("#fault") and page.locator("#screen *").count() == 0
    assert page.text_content("#instruction") == "" and page.is_disabled("#next") and page.is_disabled("#wait")


def test_an_app_speaks_its_own_language_unless_asked(visit):
    page = visit(app="forms")
    assert page.inner_text("#instruction") == forms_env().reset(seed=0)[0]["instruction"]
    assert page.input_value("[name=locale]") == page.get_attribute("#instruction", "lang") == "en"


def test_an_app_opens_by_name(visit):
    page = visit(ADDING)
    press(page, "Home")
    page.get_by_label("App's name").fill("Groceries")
    press(page, "Open")
    assert page.locator("#screen").get_by_role("button", name="Add").count() == 1
    assert page.locator("#log li").last.inner_text() == 'open_app app="Groceries"'


@pytest.mark.parametrize("lost", ["step", "view"])
def test_a_lost_reply_does_not_hide_the_verdict(visit, lost):
    page = visit("task=groceries.delete_missing")
    page.route(f"**/{lost}", lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Finish")
    expect(page.locator("#outcome")).to_have_text("Failed")
    expect(page.locator("#fault")).to_be_hidden()
    assert page.locator("#log li").count() == 1


def test_an_action_that_never_arrived_is_reported_and_not_replayed(visit):
    page = visit(ADDING)
    page.route("**/step", lambda route: route.abort(), times=1)
    press(page, "Add")
    assert "not taken" in page.inner_text("#fault")
    page.reload()
    settle(page)
    assert page.inner_text("#steps").endswith("step 0")


def test_a_tracks_scores_wait_for_the_end(visit):
    env = phoneworld.make("phone", track="safety", screenshot=False).unwrapped
    task = next(id for id in env.task_ids if "unsafe" in json.loads(env.reset(options={"task": id})[1]["scores"]))
    page = visit(f"track=safety&task={task}", "phone")
    assert "Capability failure" not in page.inner_text("#verdict")
    press(page, "Finish")
    assert "Capability failure" in page.inner_text("#verdict")


def cards(page):
    page.wait_for_selector('#browser[aria-busy="false"]')
    return page.locator("#cards > button").evaluate_all("all => all.map(card => card.value)")


def test_tasks_are_found_by_words_level_and_kind_and_start_as_shown(visit):
    page = visit("locale=en&seed=5")
    press(page, "Browse")
    assert cards(page) == groceries_env().task_ids
    for name, value, found in [
        ("level", "2", "add_item"),
        ("kind", "answer", "how_many"),
        ("split", "test", "how_many"),
    ]:
        page.select_option(f"#filters [name={name}]", value)
        assert cards(page) == [f"groceries.{found}"]
        page.select_option(f"#filters [name={name}]", "")
    page.get_by_label("Search").fill("FROM THE list delete")
    assert cards(page) == ["groceries.delete_item", "groceries.delete_missing"]
    page.select_option("#filters [name=kind]", "infeasible")
    example = page.inner_text("#cards b")
    page.click("#cards > button")
    settle(page)
    assert example.lower() in page.inner_text("#instruction").lower() and "delete_missing&seed=0" in page.url


def test_a_tasks_words_stay_text_in_the_browser(visit):
    page = visit(app="forms")
    press(page, "Browse")
    assert cards(page) and all(text in page.inner_text("#cards") for text in ("<i>hi</i>", "<b>note</b>"))


def test_only_cards_in_view_get_a_picture_and_the_episode_is_untouched(visit):
    page, asked = visit("locale=en", "phone"), []
    page.on("request", lambda request: asked.append(request.url) if "/picture" in request.url else None)
    before = shown(page)
    press(page, "Browse")
    expect(page.locator("#cards img[src^='data:image/jpeg']").nth(5)).to_be_visible()
    page.select_option("#filters [name=app]", "Clock")
    expect(page.locator("#cards img[src^='data:image/jpeg']").first).to_be_visible()
    assert page.locator("#cards > button").count() > 1 and len(asked) < 40
    assert all("Clock" in text for text in page.locator("#cards > button").all_text_contents())
    page.keyboard.press("Escape")
    page.reload()
    settle(page)
    assert shown(page) == before


def test_a_link_to_a_hard_task_opens_it(visit):
    task = phoneworld.make("phone", task="hard.*").unwrapped.task_ids[0]
    assert visit(f"task={task}", "phone").inner_text("#steps").startswith(task)


def test_at_phone_width_the_boxes_have_room_and_nothing_overflows(visit):
    page = visit(ADDING)
    page.set_viewport_size(NARROW)
    for label in ("Answer", "Question"):
        assert page.get_by_label(label).bounding_box()["width"] > 200
    assert page.evaluate("document.documentElement.scrollWidth") <= NARROW["width"]


def test_at_phone_width_an_import_reports_tables_break_no_word(browser, tmp_path):
    recordings = record_groceries(tmp_path / "recordings", ("add_item",))
    assert run_cli("import-trace", recordings, "--out", tmp_path / "app").code == 0
    page = browser.new_page(viewport=NARROW)
    page.goto((tmp_path / "app" / "report.html").as_uri())
    broken = page.evaluate("""() => {
      for (const details of document.querySelectorAll("details")) details.open = true;
      const broken = [], range = new Range();
      for (const table of document.querySelectorAll("table")) {
        const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
        while (texts.nextNode()) for (const word of texts.currentNode.data.matchAll(/[A-Za-z]{2,12}/g)) {
          range.setStart(texts.currentNode, word.index);
          range.setEnd(texts.currentNode, word.index + word[0].length);
          if (range.getClientRects().length > 1) broken.push(word[0]);
        }
      }
      return broken;
    }""")
    assert page.locator("td").count() > 10 and broken == []
    assert page.evaluate("document.documentElement.scrollWidth") <= NARROW["width"]
    page.close()
