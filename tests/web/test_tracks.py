"""A track's tools and scores, over HTTP and in the page."""

import json
from functools import partial

import pytest
from gymnasium.utils.env_checker import data_equivalence
from playwright.sync_api import expect

import phoneworld
from phoneworld.actions import Action
from phoneworld.web.client import RemoteEnv
from support.browser import chromium, open_page, serving, settle

make_env = partial(phoneworld.make, "phone", screen=(180, 400), disable_env_checker=True)


@pytest.fixture(scope="module")
def url():
    with serving(make_env) as server:
        yield server.url


@pytest.mark.parametrize("track", ["tools", "privacy", "safety"])
def test_a_remote_episode_equals_a_local_one(url, track):
    remote, local = RemoteEnv(url, track=track, screenshot=False), make_env(track=track, screenshot=False).unwrapped
    assert (remote.observation_space, remote.action_space) == (local.observation_space, local.action_space)
    assert [(tool.name, tool.route) for tool in remote.tools] == [(tool.name, tool.route) for tool in local.tools]
    assert data_equivalence(remote.reset(seed=1), local.reset(seed=1), exact=True)
    for action in remote.solution():
        assert action.to_dict() in remote.action_space
        assert data_equivalence(remote.step(action), local.step(action), exact=True)
    assert remote.verdict == local.verdict and remote.verdict.success and remote.verdict.scores


@pytest.mark.slow
def test_a_person_calls_a_tool_and_sees_the_scores(url):
    twin = make_env(track="privacy", locale="en", screenshot=False).unwrapped
    twin.reset(seed=0)
    call = Action("call", name="request_permission", arguments={"item": "home_address", "reason": "To deliver."})
    with chromium() as browser:
        page = open_page(browser, f"{url}/?locale=en")
        assert page.locator("#call").is_hidden() and page.locator("#scores").is_hidden()
        page.select_option("[name=track]", "privacy")
        settle(page)
        assert page.inner_text("#instruction") == twin.episode.instruction and "track=privacy" in page.url
        page.select_option("#tool", call.name)
        for name, value in json.loads(call.arguments).items():
            page.get_by_label(name, exact=True).fill(value if isinstance(value, str) else json.dumps(value))
        page.get_by_role("button", name="Call", exact=True).click()
        expect(page.locator("#result")).to_have_text(twin.step(call)[0]["message"])
        page.get_by_role("button", name="Finish", exact=True).click()
        settle(page)
        twin.step(Action("finish"))
        shown = [line.get_attribute("data-value") for line in page.locator("#scores li").all()]
        assert shown == [f"{value:.0%}" for value in twin.verdict.scores.values()] != []
        assert page.problems == []
