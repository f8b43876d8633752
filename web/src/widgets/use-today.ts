import { useState } from "preact/hooks";
import { dateOf } from "../device/dates";
import { useRepeat } from "../ui/use-repeat";

/** It changes on a page that is left open past midnight. */
export function useToday(): string {
  const [today, setToday] = useState(dateOf());
  useRepeat(() => setToday(dateOf()), 5000);
  return today;
}
