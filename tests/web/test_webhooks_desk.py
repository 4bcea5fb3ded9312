"""The desk's page for webhooks, with a stand-in for Discord on loopback."""

from playwright.sync_api import expect
from standardwebhooks import Webhook

from tests.support.browser import overflows, press
from tests.support.feed import Organizer
from tests.support.receiver import DISCORD_PATH, Receiver
from tests.support.tournaments import Cup
from tests.web.test_desk_stale import in_dialog


def test_a_pasted_address_works_is_turned_off_and_on_again_and_deleted(visit, server):
    org = Organizer(server)
    with Receiver() as discord:
        desk = visit.desk(server=org.server)
        desk.get_by_role("link", name="Discord and webhooks").click()
        desk.get_by_label("Address").fill("my channel")
        press(desk, "Add the webhook")
        expect(desk.get_by_role("alert")).to_contain_text("cannot hold spaces")
        desk.get_by_label("Address").fill(discord.url + DISCORD_PATH)
        desk.get_by_label("Starts and champions").uncheck()
        press(desk, "Add the webhook")
        card = desk.get_by_role("region", name="Discord …oken")
        expect(card).to_contain_text("The test arrived.")
        cup = Cup(org, 2)
        assert "time to play" in discord.taken(2)[1].json["content"]

        discord.answer = lambda request: 404
        cup.enter_all()
        expect(card).to_contain_text("the webhook was deleted there")
        expect(card).not_to_contain_text("The test arrived.")
        desk.get_by_role("link", name="All your events").click()
        expect(desk.get_by_text("Announcements to Discord …oken were turned off.")).to_be_visible()
        desk.get_by_role("link", name="See why").click()
        press(desk, "Attempts")
        expect(desk.get_by_role("dialog").get_by_role("listitem")).to_contain_text(
            ["It answered 404.", "series.called", "webhook.test"]
        )
        in_dialog(desk, "Close")

        discord.answer = lambda request: 204
        press(desk, "Turn on again")
        desk.get_by_label("Send them all").check()
        in_dialog(desk, "Turn it on")
        assert "Player 1 beats Player 2" in discord.taken(3)[2].json["content"]
        expect(card.locator(".badge")).to_have_text("On")
        press(desk, "Delete")
        in_dialog(desk, "Delete")
        expect(desk.get_by_text("No webhook yet.")).to_be_visible()

        desk.set_viewport_size({"width": 375, "height": 553})
        desk.get_by_label("Address").fill(f"{discord.url}/bot")
        press(desk, "Add the webhook")
        secret = desk.get_by_role("textbox", name="Secret").input_value()
        in_dialog(desk, "Close")
        expect(desk.get_by_role("button", name="Send a test")).to_be_in_viewport()
        press(desk, "Send a test")
        test = discord.taken(4)[3]
        assert Webhook(secret).verify(test.body, test.headers)["type"] == "webhook.test"
        expect(desk.get_by_text("The test arrived.")).to_be_visible()
        assert not overflows(desk)
        org.delete_hooks()
