const [IN_A_RUN, FEWEST_RUNS_APART] = [4, 5];

/** The player's own misses for one run. Each of them comes back in turn, however many there are. */
export function comingBack<T>(misses: T[], run: number): T[] {
  const runsApart = Math.max(FEWEST_RUNS_APART, Math.ceil(misses.length / IN_A_RUN));
  return misses.filter((_, n) => n % runsApart === run % runsApart);
}
