"""What the server refuses. Every request goes to a server that the test has started on loopback."""

import json

import pytest
import urllib3
from hypothesis import given
from hypothesis import strategies as st

from phoneworld.errors import InputError
from phoneworld.web.api import CLIENT_OPTIONS
from phoneworld.web.client import RemoteEnv
from phoneworld.web.security import MAX_REQUEST_BYTES, check_exposure
from support.browser import serving
from support.groceries import groceries_env

TOKEN = "sixteen+letters/&more"
JSON = {"Content-Type": "application/json"}
POOL = urllib3.PoolManager(retries=False)


@pytest.fixture(scope="module")
def server():
    with serving(groceries_env, limit=1000) as server:
        yield server


def post(server, path="", body=b"{}", **headers):
    headers = JSON | {name.replace("_", "-"): value for name, value in headers.items()}
    return POOL.request("POST", f"{server.url}/api/sessions{path}", body=body, headers=headers)


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 201),
        ({"Host": "localhost:9", "Origin": "http://localhost:9", "Sec_Fetch_Site": "same-origin"}, 201),
        ({"Host": "[::1]:9", "Content_Type": "Application/JSON; charset=utf-8"}, 201),
        ({"Host": "site.example", "Origin": "http://site.example"}, 403),
        ({"Host": "127.0.0.1.site.example"}, 403),
        ({"Host": "site.example@localhost"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://site.example"}, 403),
        ({"Origin": "http://127.0.0.1:9"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec_Fetch_Site": "cross-site", "Sec_Fetch_Dest": "document"}, 403),
        ({"Sec_Fetch_Site": "same-site"}, 403),
        ({"Content_Type": "text/plain"}, 415),
        ({"Content_Type": "application/x-www-form-urlencoded"}, 415),
    ],
)
def test_cross_site_requests(server, headers, status):
    before = len(server.sessions)
    assert post(server, **headers).status == status
    assert len(server.sessions) - before == (status == 201)


def test_a_link_opens_the_page_but_no_site_may_frame_it(server):
    def get(destination):
        return POOL.request("GET", server.url, headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": destination})

    assert get("iframe").status == 403
    page = get("document")
    assert page.status == 200 and "frame-ancestors 'none'" in page.headers["Content-Security-Policy"]
    assert not any(name.lower().startswith("access-control") for name in page.headers)


def test_every_route_of_the_api_needs_the_token(monkeypatch):
    with serving(groceries_env, token=TOKEN) as server:
        session = post(server, Authorization=f"Bearer {TOKEN}", Host="trainer.example").json()["id"]
        rules = [rule for rule in server.app.url_map.iter_rules() if rule.rule.startswith("/api")]
        assert len(rules) > 10
        for rule in rules:
            [method] = rule.methods - {"HEAD", "OPTIONS"}
            for wrong in ({}, {"Authorization": f"Bearer {TOKEN}x"}, {"Authorization": "Bearer é"}):
                url = server.url + rule.rule.replace("<id>", session)
                assert POOL.request(method, url, headers=JSON | wrong).status == 401
        monkeypatch.delenv("PHONEWORLD_TOKEN", raising=False)
        with pytest.raises(InputError, match="token is missing or wrong"):
            RemoteEnv(server.url)
        RemoteEnv(server.url, token=TOKEN)
        RemoteEnv(server.page_url)
        monkeypatch.setenv("PHONEWORLD_TOKEN", TOKEN)
        RemoteEnv(server.url)
        assert len(server.sessions) == 4


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.1", "localhost.example"])
def test_any_address_but_loopback_needs_a_token(host):
    with pytest.raises(InputError, match="needs a token"):
        check_exposure(host, None)
    with pytest.raises(InputError, match="at least 16"):
        check_exposure(host, "")
    check_exposure(host, TOKEN)


@pytest.mark.parametrize("option", ["path", "apps", "renderer", "id", "disable_env_checker"])
def test_a_client_names_no_file_and_no_code(server, tmp_path, option):
    with pytest.raises(InputError, match=f"a client cannot set '{option}'"):
        RemoteEnv(server.url, **{option: str(tmp_path)})


@pytest.mark.parametrize("path", ["static/..%2Fpage.py", "static/..%5Cpage.py", "painter/..%2Fhtml.py", "painter/x"])
def test_only_the_packaged_files_are_served(server, path):
    assert POOL.request("GET", f"{server.url}/{path}").status == 404


def test_a_font_is_sent_once(server):
    first = POOL.request("GET", f"{server.url}/painter/icons.ttf")
    again = POOL.request("GET", f"{server.url}/painter/icons.ttf", headers={"If-None-Match": first.headers["ETag"]})
    assert (first.status, again.status, again.data) == (200, 304, b"")


def test_the_size_of_a_request(server):
    fits = b"{}".ljust(MAX_REQUEST_BYTES)
    assert post(server, body=fits).status == 201
    assert post(server, body=fits + b" ").status == 413
    assert post(server, body=iter([fits, b" "])).status == 413
    assert post(server, body=None, Content_Length=str(10**10)).status == 413  # refused before any of it is sent


@pytest.mark.parametrize(
    "body", [b'{"options":', b"[]", b"\xff\xfe\x00", b"[" * 60_000, b"9" * 60_000, b'{"options": 1}', b'{"x": 1}']
)
def test_a_bad_body_is_named(server, body):
    response = post(server, body=body)
    assert response.status == 400 and response.json()["error"].startswith("the request: ")


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["type", "task", "x"]), inner),
    max_leaves=5,
)


@given(st.sampled_from(CLIENT_OPTIONS), VALUES)
def test_no_json_crashes_the_server(server, option, value):
    assert post(server, body=json.dumps({"options": {option: value}})).status in (201, 400)
    session = post(server, body=json.dumps({"options": {"screenshot": False}})).json()["id"]
    post(server, f"/{session}/reset")
    for route, field in [("step", "action"), ("step", "unreadable"), ("reset", "seed"), ("reset", "options")]:
        assert post(server, f"/{session}/{route}", json.dumps({field: value})).status in (200, 400)
