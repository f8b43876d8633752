"""The static site, and the game in the browser's own engine."""

import json
import shutil

from playwright.async_api import expect

from cheppalle.server.http.assets import PAGE_FOLDER, Assets
from cheppalle.table import phases
from tests.support.autoplay import play_hand, totals_shown
from tests.support.cloudflared import eventually
from tests.support.engine import Device
from tests.support.process import run
from tests.support.worker import engine_files

SLOW_BOT = {"bots": [1]}
KEPT = """async () => {
    const kept = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    return (await Promise.all(kept)).flat().map(({ url }) => url.split("/").pop());
}"""
CALL_ENGINE = """async ([names, calls]) => {
    const [script, ...others] = names.map((name) => `/assets/${name}`);
    const worker = new Worker(script, { type: "module" });
    const ask = (message) => new Promise((done) => {
        worker.onmessage = ({ data }) => done(data.error ?? data.refusal ?? data.text);
        worker.postMessage(message);
    });
    await ask({ files: await Promise.all(others.map(async (url) => (await fetch(url)).blob())) });
    const answers = [];
    for (const call of calls) answers.push(await ask({ call }));
    return answers;
}"""


async def start(tab):
    await tab.go("/")
    await tab.action("play-bots").tap()
    await tab.in_play()


async def flip(tab):
    await tab.page.keyboard.press("Space")
    # The pause comes back through the same log, so the flip is stored by then.
    waste = await tab.cards_in("waste")
    await tab.page.keyboard.press("p")
    await expect(tab.action("ready")).to_be_visible()
    return waste


async def test_with_the_file_server_gone_a_hand_resumes_and_the_match_replays(site, new_tab):
    rules = {"nerts_size": 4, "hands": 2, "flip": 1}
    tab = await new_tab(origin=site.url, settings={"houseRules": rules, "bots": [8, 3]})
    await tab.go("/")
    await expect(tab.page.get_by_text("Ready to play offline")).to_be_visible()
    await expect(tab.page.get_by_text("Invite friends")).to_be_visible()
    assert {status for _, status in site.fetched} <= {200, 304}
    engine = [path for path, status in site.fetched if "engine-" in path and status == 200]
    assert len(engine) == len(set(engine)) == 4
    site.stop()
    await start(tab)
    waste = await flip(tab)
    await tab.go("/")
    await tab.action("resume").tap()
    await expect(tab.action("ready")).to_be_visible()
    await tab.page.reload()
    await tab.activate("ready")
    await tab.in_play()
    assert await tab.cards_in("waste") == waste != []
    await play_hand(tab, "keyboard")
    await tab.activate("ready")
    await play_hand(tab, "touch")
    await expect(tab.action("ready")).to_contain_text("these cards again")
    summary = json.loads(run("replay", await tab.download_record(), "--json").stdout)
    assert (summary["totals"], len(summary["hands"])) == (await totals_shown(tab), 2)
    await tab.from_menu("standings")
    assert "Limone,1," in (await tab.download("csv")).read_text()
    await tab.activate("replay-match")
    await expect(tab.page.get_by_role("slider")).to_have_value("0")
    await tab.go("/")
    await expect(tab.page.locator(".recent-tables_recent")).to_contain_text("On this device")
    await expect(tab.action("resume")).to_have_count(0)
    await tab.activate("delete-game")
    await tab.activate("confirm")
    await expect(tab.page.locator(".recent-tables_recent a")).to_have_count(0)


async def test_a_seeded_game_gives_the_same_log_in_cpython_and_in_the_browser(tab, monkeypatch):
    # Other tests shorten it, which the browser would not know.
    monkeypatch.setattr(phases, "COUNTDOWN_SECONDS", 3.0)
    device = Device(rules={"hands": 3, "winner_takes_more": True}, seed=2026)
    device.send("configure", even_match=True)
    for levels in ((2, 5, 6, 8, 10), (), ()):
        device.start(*levels).play_hand()
    assert (device.view["phase"], len(device.log) > 500) == ("finished", True)
    events = len(device.calls)
    files = [device.ask("record"), device.ask("steps"), device.ask("standings")]
    names = [each.name for each in engine_files()]
    await tab.go("/")
    answers = await tab.page.evaluate(CALL_ENGINE, [names, device.calls])
    commits = [json.loads(answer)["commit"] for answer in answers[:events]]
    assert [entry for each in commits if each for entry in each["entries"]] == device.log
    assert answers[events:] == files


async def test_two_tabs_never_run_one_game(site, new_tab):
    tab = await new_tab(origin=site.url, settings=SLOW_BOT)
    await start(tab)
    second = await tab.twin()
    await second.page.goto(tab.page.url)
    await expect(tab.page.get_by_role("heading")).to_contain_text("open in another tab")
    await second.activate("ready")
    await second.in_play()
    waste = await flip(second)
    # Even a tab that hears nothing cannot write.
    await tab.page.evaluate("() => { BroadcastChannel.prototype.postMessage = () => {} }")
    await tab.activate("again")
    await expect(tab.action("ready")).to_be_visible()
    await second.activate("ready")
    await expect(second.page.get_by_text("open in another tab")).to_be_visible()
    await tab.activate("ready")
    await tab.in_play()
    assert await tab.cards_in("waste") == waste


async def test_with_storage_blocked_at_a_plain_address_the_game_goes_on_unsaved(site, new_tab):
    tab = await new_tab(origin=site.url.replace("127.0.0.1", "table.test"), settings=SLOW_BOT)
    await tab.page.add_init_script("IDBFactory.prototype.open = () => { throw new Error('no') }")
    await start(tab)
    assert await flip(tab)
    await expect(tab.page.get_by_role("alert")).to_contain_text("not being saved")


async def test_what_a_full_disk_refused_is_written_once_there_is_room(site, new_tab):
    tab = await new_tab(origin=site.url, settings=SLOW_BOT)
    await start(tab)
    await tab.page.evaluate("""() => {
        const put = IDBObjectStore.prototype.put;
        window.isFull = true;
        IDBObjectStore.prototype.put = function (...given) {
            const request = put.apply(this, given);
            if (isFull && this.name === "games") this.transaction.abort();
            return request;
        };
    }""")
    await flip(tab)
    await expect(tab.page.get_by_role("alert")).to_contain_text("not being saved")
    await tab.page.evaluate("() => { isFull = false }")
    await tab.activate("ready")
    await tab.in_play()
    waste = await flip(tab)
    await expect(tab.page.get_by_role("alert")).to_have_count(0)
    await tab.page.reload()
    await tab.activate("ready")
    await tab.in_play()
    assert await tab.cards_in("waste") == waste


async def test_an_update_waits_for_the_next_visit_and_keeps_the_engine(site, new_tab, tmp_path):
    tab = await new_tab(origin=site.url, settings=SLOW_BOT)
    await tab.go("/")
    await expect(tab.page.get_by_text("Ready to play offline")).to_be_visible()
    await tab.action("play-bots").tap()
    await tab.in_play()
    shell = shutil.copytree(PAGE_FOLDER, tmp_path / "page") / "index.html"
    shell.write_text(shell.read_text().replace("<title>Cheppalle", "<title>Newer"))
    site.publish(Assets(shell.parent))
    site.fetched.clear()
    await tab.page.evaluate("""async () => {
        const changed = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
        await (await navigator.serviceWorker.ready).update();
        await changed;
    }""")
    assert not [path for path, _ in site.fetched if "assets" in path]
    site.stop()
    second = await tab.twin()
    await second.go("/")
    await expect(second.page).to_have_title("Newer")
    await expect(tab.page).to_have_title("Cheppalle")
    assert await flip(tab)
    assert len(await tab.page.evaluate("() => caches.keys()")) == 2
    await tab.page.close()
    await second.go("/")
    await second.action("resume").tap()
    await expect(second.action("ready")).to_be_visible()
    await second.page.reload()
    await expect(second.action("ready")).to_be_visible()
    assert len(await second.page.evaluate("() => caches.keys()")) == 1


async def test_a_browser_with_no_webassembly_is_told_so_and_shown_the_server(site, new_tab, server):
    site.publish(server=server.url)
    tab = await new_tab(origin=site.url)
    await tab.page.add_init_script("delete window.WebAssembly")
    await tab.go("/")
    await expect(tab.page.get_by_text("cannot run the game")).to_be_visible()
    await tab.page.get_by_role("textbox").fill(code := await server.create())
    await tab.page.keyboard.press("Enter")
    await expect(tab.page).to_have_url(f"{server.url}/t/{code}")


async def test_any_way_in_keeps_the_site_and_caches_that_were_cleared_fill_again(site, new_tab):
    tab = await new_tab(origin=site.url)
    files = {each.name for each in site.folder.glob("assets/*") if each.suffix in (".js", ".bin")}

    async def is_all_kept():
        return set(await tab.page.evaluate(KEPT)) >= files

    await tab.go("/#/daily")
    await eventually(is_all_kept, patience=60)
    await tab.page.evaluate(
        "async () => { for (const n of await caches.keys()) await caches.delete(n) }"
    )
    await tab.page.reload()
    await tab.page.locator(".brand").tap()
    await expect(tab.page.get_by_text("Ready to play offline")).to_be_visible()
    assert await is_all_kept()
    site.stop()
    await tab.page.reload()
    await expect(tab.page.get_by_text("Ready to play offline")).to_be_visible()
