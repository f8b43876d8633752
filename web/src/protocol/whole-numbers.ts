import * as v from "valibot";

/** For checking a file or a link. */
export const between = (low: number, high: number) =>
  v.pipe(v.number(), v.integer(), v.minValue(low), v.maxValue(high));
