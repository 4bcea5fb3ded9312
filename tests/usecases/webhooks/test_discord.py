import json
import re

import pytest

from service.usecases.notices.views import FeedData, FeedEntrant, FeedEvent
from service.usecases.webhooks import discord
from tests.support.brackets import NOW

ID = "80351110224678912"


def message(text, type="series.called", external_ids=(), **data):
    entrants = [FeedEntrant(id="e", name="Al", external_id=id, player=None) for id in external_ids]
    data = FeedData(entrants=entrants, version=1, tournament_name="Cup", **data)
    event = FeedEvent(id="1-1", type=type, at=NOW, tournament="t", data=data, text=text, url="URL")
    return json.loads(discord.message([event])[0])


@pytest.mark.parametrize(
    "name",
    [
        "**x** __y__ ~~z~~ ||s|| `c`",
        f"<@{ID}> <@&1> <#2> @here",
        "[a](https://b.test)",
        "# Big",
        "> q",
        "- a",
        ":x:",
        "\\",
    ],
)
def test_a_name_stays_text_and_pings_nobody(name):
    sent = message(name)
    content = sent["content"].removesuffix(" <URL>")
    assert re.sub(r"\\(.)", r"\1", content).replace("\u200b", "") == name
    assert not re.search(r"[*_~|`<>\[\]/\\]|^[#-]|:x:|@\w", re.sub(r"\\.", "", content))
    assert sent["allowed_mentions"] == {"parse": [], "users": []}


def test_only_a_call_mentions_and_only_what_is_a_discord_id():
    ids = [ID, f"<@!{ID}1>", f"<@{ID}>", "1234", "9" * 19, f"{ID}> @everyone", "８" * 18, None]
    called = message("Play.", external_ids=ids)
    assert called["content"] == f"Play. <@{ID}> <@{ID}1> <URL>"
    assert called["allowed_mentions"] == {"parse": [], "users": [ID, f"{ID}1"]}
    assert message("Won.", "series.finished", ids)["allowed_mentions"]["users"] == []


@pytest.mark.parametrize("text", ["*" * 2000, "a" + "*" * 2000, "😀" * 2000, "a\n# b " * 999])
def test_a_long_reason_is_cut_to_fit_and_keeps_its_link(text):
    content = message(text, "ruling.made")["content"]
    assert 1900 < len(content.encode("utf-16-le")) // 2 <= 2000
    assert content.endswith("… <URL>") and "\n" not in content


def test_a_stranger_without_a_place_is_not_named():
    assert message("Cup: Spam signs up.", "sign_up.received", status="pending")["content"] == (
        "Cup: someone new asks for a place. <URL>"
    )
