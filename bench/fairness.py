"""Win rate against lag, simulated and through real sockets: `python -m bench.fairness`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from cheppalle.table import phases
from tests.support.racing import real_wins, simulated_win_rate
from tests.support.server import serving

PLOT = Path(__file__).parents[1] / "docs" / "images" / "fairness.svg"
RIVAL_LAG, JITTER, LEAD = 0.02, 0.02, 0.04
LAGS = (0.02, 0.04, 0.06, 0.08, 0.1, 0.15, 0.2, 0.25, 0.275, 0.3, 0.35)
SIMULATED_RACES, REAL_TABLES = 1000, 50
CURVES = (
    ("40 ms sooner, Cheppalle", LEAD, True, "#1b3c8f", ""),
    ("equal hands, Cheppalle", 0, True, "#1b3c8f", "6 4"),
    ("40 ms sooner, by arrival", LEAD, False, "#d2552f", ""),
    ("equal hands, by arrival", 0, False, "#d2552f", "6 4"),
)


def plot(rates):
    def x(lag):
        return round(60 + 1300 * lag)

    def y(rate):
        return round(260 - 240 * rate)

    parts = ['<rect width="740" height="310" fill="#fff"/>']
    for rate in (0, 0.25, 0.5, 0.75, 1):
        parts.append(f'<path d="M60 {y(rate)}H{x(LAGS[-1])}" stroke="#ddd"/>')
        parts.append(f'<text x="52" y="{y(rate) + 4}" text-anchor="end">{rate:.0%}</text>')
    for ms in range(0, 351, 50):
        parts.append(f'<text x="{x(ms / 1000)}" y="278" text-anchor="middle">{ms}</text>')
    caption = "races won, against this hand's round trip in ms (its rival's is 20 ms)"
    parts.append(f'<text x="290" y="300" text-anchor="middle">{caption}</text>')
    for row, ((label, _, _, colour, dashes), curve) in enumerate(zip(CURVES, rates, strict=True)):
        pen = f'fill="none" stroke="{colour}" stroke-width="2.5" stroke-dasharray="{dashes}"'
        points = " ".join(f"{x(lag)},{y(rate)}" for lag, rate in zip(LAGS, curve, strict=True))
        parts.append(
            f'<polyline points="{points}" {pen}/><path d="M530 {90 + 24 * row}h28" {pen}/>'
        )
        parts.append(f'<text x="566" y="{94 + 24 * row}">{label}</text>')
    frame = 'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 740 310" font-family="sans-serif"'
    return f'<svg {frame} font-size="13">\n' + "\n".join(parts) + "\n</svg>\n"


async def races_won(lags, lead, jitter, polls=(False, False), seconds_apart=0.13):
    phases.COUNTDOWN_SECONDS = 0.1
    with TemporaryDirectory() as data:
        async with serving(Path(data)) as server:

            async def table(seed):
                await asyncio.sleep(seconds_apart * seed)
                return await real_wins(server, lags, lead, jitter, seed, pings=10, polls=polls)

            wins = sum(await asyncio.gather(*map(table, range(REAL_TABLES))))
    return f"{wins}/{4 * REAL_TABLES}"


async def through_sockets():
    for lags, lead, jitter in (
        ((0.25, 0.02), LEAD, 0),
        ((0.02, 0.25), LEAD, 0),
        ((0.23, 0.02), LEAD, JITTER),
        ((0.23, 0.02), 0, JITTER),
    ):
        won = await races_won(lags, lead, jitter)
        print(f"sockets: round trips {lags}, ±{jitter}, {lead} s sooner: {won}")


def main():
    rates = []
    for label, lead, measured, *_ in CURVES:
        curve = [
            simulated_win_rate(
                (lag, RIVAL_LAG), lead, JITTER, SIMULATED_RACES, measured=measured, seed=n
            )
            for n, lag in enumerate(LAGS)
        ]
        rates.append(curve)
        print(
            f"{label:25}",
            *(f"{lag * 1000:.0f}:{r:.1%}" for lag, r in zip(LAGS, curve, strict=True)),
        )
    PLOT.write_text(plot(rates))
    asyncio.run(through_sockets())


if __name__ == "__main__":
    main()
