/** By the player's own calendar, as in 2026-12-25. */
export function dateOf(day = new Date()): string {
  const parts = [day.getFullYear(), day.getMonth() + 1, day.getDate()];
  return parts.map((each) => `${each}`.padStart(2, "0")).join("-");
}

export const middayOf = (date: string): Date => new Date(`${date}T12:00`);

/** A daily deal is named by one. */
export const isDate = (name?: string | null): name is string =>
  /^\d{4}-\d\d-\d\d$/.test(name ?? "");

export const DAILY_HANDS = 3;
