"""What a relay, and a guest with a page of their own making, can learn and do."""

import json
import re

from playwright.async_api import expect

from tests.support.cloudflared import eventually
from tests.support.phones import deal, flip_seen, give_name
from tests.support.player_data import load_whole, saved

# The page's latest connection and all that it hears, for the test to use as a forged page would.
EXPOSE = """{
    window.heard = [];
    const create = RTCPeerConnection.prototype.createDataChannel;
    RTCPeerConnection.prototype.createDataChannel = function (...given) {
        window.line = this;
        const channel = create.apply(this, given);
        channel.addEventListener("message", ({ data }) => heard.push(data));
        return channel;
    };
}"""
ABUSE = """async (way) => {
    const { line } = window;
    const open = (label) => new Promise((done) => {
        const channel = line.createDataChannel(label);
        channel.onopen = () => done(channel);
    });
    const channel = await open(way === "questions" ? "question" : "table");
    const closed = new Promise((done) => { channel.onclose = done });
    const repeat = (times, send) => { for (let n = 0; n < times; n++) send() };
    const question = JSON.stringify({ question: { type: "standings" }, token: null });
    ({
        large: () => channel.send("x".repeat(100000)),
        binary: () => channel.send(new Uint8Array(10)),
        many: () => repeat(20000, () => channel.send('{"type":"echo","id":1}')),
        channels: () => repeat(50, () => open("table")),
        questions: () => repeat(50, () => channel.send(question)),
    })[way]();
    await closed;
}"""
BASE58 = "123456789ABCDEFGHJKLMNPQRSTUVWXYZabcdefghijkmnopqrstuvwxyz"


def key_in(link):
    number = 0
    for digit in link.rpartition("/")[2]:
        number = 58 * number + BASE58.index(digit)
    return f"{number:x}"[2:60]


async def test_nothing_is_contacted_before_invite_and_relays_hear_little_and_no_secret(
    phones, relay
):
    ada, sockets = await phones.new(), []
    ada.page.on("websocket", lambda socket: sockets.append(socket.url))
    await ada.go("/")
    await expect(ada.page.get_by_text("Ready to play offline")).to_be_visible()
    policy = await ada.page.locator("meta[http-equiv]").get_attribute("content")
    assert (re.search("connect-src (.*?);", policy)[1], sockets) == (f"'self' {relay.url}", [])
    await ada.activate("invite")
    await expect(ada.action("invite")).to_be_hidden()
    await give_name(ada, "Adalgisa")
    phones.link = await ada.page.locator("[data-link]").get_attribute("data-link")
    await eventually(lambda: ada.sent)
    bea = await phones.guest("Beatrice")
    await deal(ada, bea)
    await flip_seen(bea, ada)
    assert [each[0] for each in ada.sent[:2]] == ["REQ", "EVENT"]
    assert 2 <= len(relay.events) <= 6
    # The guest spoke first.
    assert relay.events[0]["pubkey"] in bea.sent[0][2]["#t"]
    everything = json.dumps([ada.sent, bea.sent])
    secrets = ("Adalgisa", "Beatrice", "flip", "candidate", "127.0.0.1", key_in(phones.link))
    assert [each for each in secrets if each in everything] == []


async def test_someone_with_the_invitation_cannot_answer_as_the_host(phones, relay):
    ada = await phones.host()
    await ada.go("/")
    data = await saved(ada)
    data["games"][0]["hosting"]["secret"] = "11" * 32
    impostor = await phones.new()
    await impostor.go("/")
    await load_whole(impostor, data)
    await impostor.page.goto(phones.link)
    await expect(impostor.page.locator("[data-link]")).to_be_visible()
    bea = await phones.arrive("Bea")
    await expect(bea.page.get_by_role("heading")).to_have_text("Waiting for Ada…")
    await ada.page.goto(phones.link)
    await expect(ada.page.locator(".who bdi")).to_have_text(["Ada", "Bea"])
    await expect(impostor.page.locator(".who bdi")).to_have_text(["Ada"])
    assert sum(each[0] == "EVENT" for each in impostor.sent) == 1


async def test_a_guest_is_sent_no_hidden_card_and_a_flood_costs_only_their_own_connection(phones):
    ada = await phones.host(rules={})
    bea, carlo = await phones.guest("Bea", EXPOSE), await phones.guest("Carlo")
    await deal(ada, bea, carlo)
    view = next(json.loads(t) for t in await bea.page.evaluate("() => heard") if '"own"' in t)
    del view["own"]
    assert len(re.findall(r'"[A2-9TJQK][SHDC]"', json.dumps(view))) == 3 * 5
    for way in ("large", "binary", "many", "channels", "questions"):
        await bea.page.evaluate(ABUSE, way)
        await flip_seen(carlo, ada)
        # Their own page finds the host again.
        await eventually(lambda: bea.page.evaluate("() => line.connectionState === 'connected'"))
        await expect(bea.page.locator("[data-outage]")).to_be_hidden()
        await flip_seen(ada, bea)
