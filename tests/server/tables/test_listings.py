async def listed(server):
    return (await server.get("/api/tables"))["tables"]


async def change(client, kind, **fields):
    await client.send(kind, **fields)
    await client.send("echo", id=1)
    await client.next("echoed")


async def test_a_table_is_listed_only_while_its_host_asks_and_someone_is_there(server):
    code = await server.create()
    ada, bea = await server.join(code, name="Ada"), await server.join(code, name="Bea")
    await change(bea, "configure", listed=True)
    assert (bea.received("error")[0]["code"], await listed(server)) == ("host_only", [])
    await change(ada, "configure", listed=True, name="<b>Venerdì</b>")
    (table,) = await listed(server)
    assert (table["code"], table["name"]) == (code, "<b>Venerdì</b>")
    assert (table["players"], table["free_seats"]) == (["Ada", "Bea"], 4)
    await change(ada, "configure", listed=False)
    assert await listed(server) == []
    await change(ada, "configure", listed=True)
    await server.stop()
    await server.run()
    screen = await server.join(code, watch=True)
    assert (screen.view["listed"], await listed(server)) == (True, [])
    await server.join(code, token=bea.welcome["token"])
    assert [each["players"] for each in await listed(server)] == [["Bea"]]


async def test_a_full_table_is_not_shown_unless_a_bot_has_a_seat_to_give(server):
    code = await server.create()
    ada, *_ = [await server.join(code, name=name) for name in "ABCDE"]
    await change(ada, "configure", listed=True)
    await change(ada, "add_bot", level=1)
    assert [(each["free_seats"], each["bots"]) for each in await listed(server)] == [(0, 1)]
    await change(ada, "remove", player=ada.view["seats"][5]["player"])
    await server.join(code, name="F")
    assert await listed(server) == []
