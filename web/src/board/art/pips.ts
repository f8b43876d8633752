// Where the pips of a card from 2 to 10 lie, in a box 100 wide and 100 high.
const pair = (y: number, x = 25) => [50 - x, y, 50 + x, y];
const SIX = [...pair(16, 31), ...pair(50, 31), ...pair(84, 31)];
const EIGHT = [12, 37.3, 62.7, 88].flatMap((y) => pair(y, 30));

/** Their size, and then each one's middle. */
const PIPS: Record<string, number[]> = {
  2: [46, 50, 24, 50, 76],
  3: [32, 50, 16, 50, 50, 50, 84],
  4: [40, ...pair(25), ...pair(75)],
  5: [34, ...pair(19, 29), 50, 50, ...pair(81, 29)],
  6: [31, ...pair(16), ...pair(50), ...pair(84)],
  7: [29, ...SIX, 50, 33],
  8: [29, ...SIX, 50, 33, 50, 67],
  9: [24.5, ...EIGHT, 50, 50],
  T: [24.5, ...EIGHT, 50, 25, 50, 75],
};

export function pipsOf(rank: string): { size: number; places: number[][] } | undefined {
  const [size, ...rest] = PIPS[rank] ?? [];
  const places = rest.flatMap((_, n) => (n % 2 ? [] : [rest.slice(n, n + 2)]));
  return size ? { size, places } : undefined;
}
