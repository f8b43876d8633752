"""Plays a page as a learner would: whatever is highlighted, or else a flip."""

import asyncio

LOOK = """(seat) => {
    const own = (selector) => document.querySelector(`[data-seat="${seat}"] ${selector}`);
    const button = (name) => document.querySelector(`[data-action="${name}"]`);
    const spot = (element, down) => {
        const box = element.getBoundingClientRect();
        return [box.x + box.width / 2, box.y + (down ?? box.height / 2)];
    };
    if (document.querySelector(".track_lanes:not([data-counting])")) return { pile: "over" };
    if (!button("stuck")) return { pile: "wait" };
    if (button("call")) return { pile: "call", at: spot(button("call")) };
    const card = own('[data-pile="nerts"] [data-glow=marked]')
        ?? own(".board_card[data-glow=marked]");
    if (card) return { pile: card.parentNode.dataset.pile, at: spot(card, 6) };
    if (button("stuck").matches(".play_declared")) return { pile: "wait" };
    if (button("stuck").matches(".play_offered"))
        return { pile: "stuck", at: spot(button("stuck")) };
    return { pile: "stock", at: spot(own('[data-pile="stock"]')) };
}"""

QUICK_GAME = """
localStorage["cheppalle:houseRules"] = '{"nerts_size": 2, "work_piles": 6, "flip": 1}';
localStorage["cheppalle:bots"] = "[7]";
localStorage["cheppalle:hadLesson"] = "true";
"""

KEYS = {"stock": "Space", "nerts": "q", "waste": "w", "call": "n", "stuck": "s"}


async def play_hand(tab, by, seconds_per_move=0.04):
    """`by` is "mouse", "touch", "thumb" or "keyboard". Returns at the score sheet."""
    page = tab.page
    taps = {"mouse": page.mouse.click, "touch": page.touchscreen.tap, "thumb": tab.thumb}
    await tab.in_play()
    async with asyncio.timeout(240):
        while (seen := await page.evaluate(LOOK, tab.seat))["pile"] != "over":
            pile = seen["pile"]
            if pile == "wait":
                pass
            elif by == "keyboard":
                await page.keyboard.press(KEYS.get(pile) or f"Digit{int(pile[1]) + 1}")
            else:
                await taps[by](*seen["at"])
            await asyncio.sleep(seconds_per_move)


async def totals_shown(tab):
    """Of each player or team, in the order of their seats."""
    totals = await tab.page.locator(".track_lane .track_total").all_text_contents()
    return [int(total.replace("−", "-")) for total in totals]
