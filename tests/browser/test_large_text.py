from tests.support.decks import stacked

SHOWN_LETTERS = """(name) => [...name.children].flatMap((part) => {
    const { right } = part.getBoundingClientRect();
    return [...part.textContent].filter((_, n) => {
        const range = document.createRange();
        range.setStart(part.firstChild, n);
        range.setEnd(part.firstChild, n + 1);
        return range.getBoundingClientRect().right <= right + 1;
    });
}).join("")"""


async def test_long_names_that_begin_alike_are_told_apart_on_a_narrow_table(server, new_tab):
    names = ["Ada", "Alessandro", "Alessandra", "Alessia", "Mariagrazia B.", "Mariagrazia C."]
    tab = await new_tab((320, 568))
    code = await server.stage(([stacked()] * 6, []), names=names)
    rivals = [await server.join(code, token=f"token-{n}") for n in range(1, 6)]
    await tab.resume(code, 0, rivals)
    shown = [
        await each.evaluate(SHOWN_LETTERS) for each in await tab.page.locator(".board_name").all()
    ]
    assert len(set(shown)) == 6
    assert set(shown) != set(names)


async def test_the_tables_own_text_grows_with_the_browsers(tab, sit_down):
    await sit_down(tab, stacked(), stacked())
    sizes = """() => [".board_own .board_label", ".board_seat:not(.board_own) .board_label",
        "[data-action=stuck]"].map((each) =>
        parseFloat(getComputedStyle(document.querySelector(each)).fontSize))"""
    usual = await tab.page.evaluate(sizes)
    await tab.set_text_size(150)
    await tab.settle()
    assert all(a > 1.25 * b for a, b in zip(await tab.page.evaluate(sizes), usual, strict=True))
