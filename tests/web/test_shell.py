"""What every page stands on: headers, static files, the API client and the live feed."""

import pytest
from playwright.sync_api import expect

from tests.support.client import eventually

HTML = {"Accept": "text/html"}


def test_pages_forbid_inline_code_and_frames(api):
    headers = api.send("GET", "/").headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'" in policy and "frame-ancestors 'none'" in policy and "unsafe" not in policy
    assert (headers["referrer-policy"], headers["x-content-type-options"]) == ("no-referrer", "nosniff")


def test_a_static_file_is_sent_again_only_if_it_changed(api):
    path = "/static/js/shell/api.js"
    first = api.send("GET", path)
    assert first.headers["content-type"].startswith("text/javascript")
    assert api.send("GET", path, headers={"If-None-Match": first.headers["etag"]}).status_code == 304
    assert api.send("GET", path, headers={"If-None-Match": '"older"'}).content == first.content


@pytest.mark.parametrize("path", ["/nowhere", "/static/nothing.js", "/static/%2e%2e/pages.py"])
def test_a_wrong_address_gets_a_page_in_a_browser_and_a_problem_elsewhere(api, path):
    answer = api.send("GET", path, headers=HTML)
    assert answer.status_code == 404 and "<h1>Off the trail" in answer.text
    api.refused(404, "GET", path)


def test_the_api_never_answers_with_a_page(api):
    api.refused(404, "GET", "/v1/nowhere", headers=HTML)


def test_a_command_whose_answer_is_lost_is_made_once(visit, api):
    path, _ = api.new_match()
    before = api.get(path)
    page, sent = visit.phone("/"), []

    def lose_the_first_answer(route):
        sent.append(route.request.headers["idempotency-key"])
        if len(sent) > 1:
            return route.continue_()
        api.post(f"{path}/moves", before["legal_moves"][0], headers={"Idempotency-Key": sent[0]})
        return route.abort()

    page.route("**/moves", lose_the_first_answer)
    versions = page.evaluate(
        """async ([key, path, move]) => {
            const api = new (await import("/static/js/shell/api.js")).Api(key);
            const taps = await Promise.all([api.post(path, move), api.post(path, move)]);
            return taps.map((result) => result.match.version);
        }""",
        [api.server.organizer_key, f"{path}/moves", before["legal_moves"][0]],
    )
    assert page.evaluate("crypto.subtle") is None
    assert len(sent) == 2
    assert versions == [before["version"] + 1] * 2 == [api.get(path)["version"]] * 2


def test_a_dropped_feed_says_so_resumes_and_misses_nothing(visit, api):
    path, _ = api.new_match()
    page = visit.phone("/")
    page.evaluate(
        """async (path) => {
            const { follow } = await import("/static/js/shell/live.js");
            window.seen = [];
            follow({}, path, { onEntries: (entries) => seen.push(...entries.map((entry) => entry.version)) });
        }""",
        path,
    )
    eventually(lambda: page.evaluate("seen.length") == 2)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_contain_text("Connection lost")
    api.play(path, 3)
    page.context.set_offline(False)
    expect(page.locator("#connection")).to_be_empty()
    eventually(lambda: page.evaluate("seen.length") >= 5)
    assert page.evaluate("seen") == [1, 2, 3, 4, 5]
