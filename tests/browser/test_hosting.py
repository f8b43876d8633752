import ifaddr
from playwright.async_api import expect

from cheppalle.server.hosting.cloudflared import install_command
from tests.support.cloudflared import address
from tests.support.server import KEY, serving


async def test_the_operator_alone_shares_with_one_button_and_every_invitation_follows(
    server, new_tab, cloudflared
):
    operator, guest = await new_tab(settings={"key": KEY}), await new_tab(settings={"key": "old"})
    code = await server.create()
    await guest.join(code, "Bea")
    await operator.join(code, "Ada")
    await operator.page.get_by_text("Inviting someone far away?").click()
    await expect(operator.page.locator("code")).to_have_text(install_command())
    cloudflared.install()
    await expect(operator.page.locator(".hosting_hosting")).to_contain_text(
        "internet, through Cloudflare"
    )
    await expect(guest.page.locator("code")).to_have_text("cheppalle --share")
    assert (await guest.action("share").count(), cloudflared.runs) == (0, 0)
    picture = await operator.page.locator(".qr-code_qrCode img").screenshot()
    await operator.action("share").tap()
    for tab in (operator, guest):
        await expect(tab.page.locator(".link")).to_have_text(f"{address(1)}/t/{code}")
    assert await operator.page.locator(".qr-code_qrCode img").screenshot() != picture
    cloudflared.set("offline")
    cloudflared.kill(1)
    await expect(operator.page.locator("code")).to_contain_text("failed to request")
    await operator.action("stop-sharing").tap()
    await expect(operator.action("share")).to_be_visible()
    await expect(operator.page.locator(".link")).to_have_text(f"{operator.origin}/t/{code}")


async def test_the_operator_picks_the_address_of_the_link(new_tab, tmp_path, monkeypatch):
    networks = [("eth0", "192.168.1.20"), ("wlan0", "10.0.0.7")]
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in networks]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    async with serving(tmp_path / "own", host="0.0.0.0") as server:
        tab = await new_tab(port=server.port, settings={"key": KEY})
        await tab.join(await server.create(), "Ada")
        await tab.page.locator('[name="address"]').select_option("10.0.0.7")
        await expect(tab.page.locator(".link")).to_contain_text(f"http://10.0.0.7:{server.port}/")


async def test_a_listed_table_appears_at_home_and_is_joined_with_no_code(server, new_tab):
    host, friend = await new_tab(), await new_tab()
    await friend.go("/")
    await host.join(code := await server.create(), "<b>Ada</b>")
    await host.switch("listed")
    row = friend.page.locator(f'[data-listed="{code}"]')
    await expect(row).to_contain_text("<b>Ada</b>5 free seats")
    await row.tap()
    await expect(friend.action("member")).to_have_text("<b>Ada</b>")
    await friend.page.go_back()
    await expect(row).to_be_visible()
    await host.switch("listed")
    await expect(row).to_have_count(0)
