"""A server's page, kept for offline play."""

import shutil

from playwright.async_api import expect

from cheppalle.server.http.assets import PAGE_FOLDER, Assets
from tests.support.records import BAD_RECORDS, RECORD, text_of


async def keep(tab):
    await tab.go("/")
    await tab.from_menu("keep-offline")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("Ready to play offline")


async def test_a_game_runs_on_the_server_until_the_engine_is_asked_for(server, new_tab):
    tab, urls = await new_tab(origin=server.url), []
    tab.page.context.on("request", lambda request: urls.append(request.url))
    await tab.go("/")
    await tab.activate("menu")
    await expect(tab.action("keep-offline")).to_contain_text("MB")
    await tab.activate("close")
    await tab.action("play-bots").tap()
    await tab.in_play()
    assert ("/t/" in tab.page.url, [url for url in urls if "engine-" in url]) == (True, [])
    await keep(tab)
    await server.stop()
    await tab.go("/")
    await tab.action("play-bots").tap()
    await tab.in_play()
    assert "#/game/" in tab.page.url
    await server.run()


async def test_a_kept_page_never_stays_on_an_older_client_than_the_servers(
    server, new_tab, tmp_path
):
    tab = await new_tab(origin=server.url)
    code = await server.create()
    await tab.join(code, "Ada")
    await keep(tab)
    shell = shutil.copytree(PAGE_FOLDER, tmp_path / "page") / "index.html"
    shell.write_text(shell.read_text().replace("<title>Cheppalle", "<title>Newer"))
    await server.stop()
    await tab.go("/")
    await expect(tab.page).to_have_title("Cheppalle")
    await server.run(Assets(shell.parent))
    await tab.page.locator(".recent-tables_recent a").tap()
    await expect(tab.page).to_have_title("Newer")
    await expect(tab.action("ready")).to_be_visible()


async def test_at_a_plain_address_nothing_is_offered(tab):
    await tab.go("/")
    await tab.activate("menu")
    await expect(tab.action("data")).to_be_visible()
    await expect(tab.action("keep-offline")).to_have_count(0)


async def test_a_download_that_fails_says_so_and_an_engine_that_will_not_start_uses_the_server(
    server, new_tab
):
    tab = await new_tab(origin=server.url)
    await tab.go("/")
    await tab.page.context.route("**/engine-game-*", lambda r: r.fulfill(body="Log in"), times=1)
    await tab.from_menu("keep-offline")
    await expect(tab.page.get_by_role("dialog")).to_contain_text("could not be downloaded")
    await keep(tab)
    await tab.page.add_init_script("""
        Worker.prototype.postMessage = function ({ id }) {
            window.refuse = () => this.onmessage({ data: { id, error: "out of memory" } });
        }""")
    await tab.go("/")
    await tab.action("play-bots").tap()
    await expect(tab.page.locator(".overlays_medallion")).to_be_visible()
    await tab.page.wait_for_function("() => window.refuse")
    await tab.page.evaluate("() => refuse()")
    await expect(tab.page.locator(".notice")).to_contain_text("runs on the server")
    await tab.in_play()


async def test_the_engine_and_the_server_judge_a_file_alike(server, new_tab):
    said = []
    for has_engine in (False, True):
        tab = await new_tab(origin=server.url, locale="en")
        await (keep(tab) if has_engine else tab.go("/"))
        if not has_engine:
            await tab.activate("menu")
        if has_engine:
            await tab.page.route("**/api/steps", lambda route: route.abort())
        field, alert = tab.page.get_by_label("Replay a match"), tab.page.locator(".home_withDetail")
        file = {"name": "match.jsonl", "mimeType": "text/plain"}
        for lines, line, _ in BAD_RECORDS:
            await field.set_input_files(file | {"buffer": text_of(*lines).encode("utf-32")})
            await expect(alert).to_contain_text(f"at line {line}:")
            said.append(await alert.inner_text())
        unfinished = "".join(RECORD.splitlines(keepends=True)[:-1])
        await field.set_input_files(file | {"buffer": unfinished.encode("utf-16")})
        await expect(tab.page.get_by_role("combobox").first).to_have_text("Hand 1 (unfinished)")
    assert said[: len(BAD_RECORDS)] == said[len(BAD_RECORDS) :]
    assert len(set(said)) == len(BAD_RECORDS)


async def test_only_the_engines_worker_may_compile_webassembly(server):
    worker, icon = (next(PAGE_FOLDER.glob(each)).name for each in ("engine-worker-*", "*.svg"))
    paths = f"/assets/{worker}", "/", "/service-worker.js", f"/assets/{icon}"
    own, *others = [
        (await server.http.get(server.url + path)).headers["Content-Security-Policy"]
        for path in paths
    ]
    assert own == "default-src 'none'; script-src 'wasm-unsafe-eval'"
    assert all(each.startswith("default-src 'none'") and "unsafe" not in each for each in others)
